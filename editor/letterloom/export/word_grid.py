"""A grid as a Word table of square cells."""

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import tr
from letterloom.export import word_xml as xml
from letterloom.export.word_styles import GRID
from letterloom.sheet.blocks import GridBlock
from letterloom.sheet.primitives import BAND_GREY, SHADED_ROW_GREY, tint

_MOST_COLUMNS = 63


def grid_table(grid: GridBlock, side: float, size: float, weight: float, colour: str) -> str:
    """A word processor cannot draw across cells, so a key shades them."""
    area = grid.area
    if area.columns > _MOST_COLUMNS:
        raise LetterloomError(
            tr(
                "A table in Word holds {most} columns, and a board of {area} needs more. "
                "Export it as a PDF.",
                most=_MOST_COLUMNS,
                area=area,
            )
        )
    answers = {cell for at, length in grid.answers for cell in at.cells(length)}
    shaded, boxed, line = (
        answers | {*grid.hinted},
        set(grid.boxed),
        colour[1:] or "000000",
    )
    has_outline = grid.ruling != "none" or bool(area.outside)
    band, pale = (bytes(tint(colour, grey)).hex() for grey in (BAND_GREY, SHADED_ROW_GREY))

    def one(row: int, column: int, letter: str | None) -> str:
        at, edges = (row, column), ""
        around = ((row - 1, column), (row, column - 1), (row + 1, column), (row, column + 1))
        for name, other in zip(xml.SIDES, around, strict=True):
            if (has_outline and area.has(at) != area.has(other)) or at in boxed or other in boxed:
                edges += xml.edge(name, weight, line)
            elif grid.ruling == "lines" and area.has(at):
                edges += xml.edge(name, 0.75, "8c8c8c")
        look = xml.BOLD * (grid.is_bold or at in answers)
        look += '<w:color w:val="808080"/>' * bool(
            answers and at not in answers and at not in boxed
        )
        content = xml.run(letter, look + xml.type_size(size)) if letter else ""
        is_pale = grid.shades_rows and row % 2 and area.has(at)
        fill = band if at in shaded else pale if is_pale else ""
        return xml.cell(side, xml.paragraph(GRID, content), edges, fill)

    rows = (
        xml.row((one(row, column, x) for column, x in enumerate(letters)), side, "exact")
        for row, letters in enumerate(grid.letters)
    )
    return xml.table([side] * area.columns, rows)
