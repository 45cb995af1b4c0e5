"""Write a grid as a docx table of square cells."""

from letterloom.base.errors import user_error
from letterloom.export.docx import xml
from letterloom.export.docx.styles import GRID
from letterloom.sheet.content.grid import GridBlock
from letterloom.sheet.layout.primitives import BAND_GREY, SHADED_ROW_GREY, tint

_MOST_COLUMNS = 63
_TONE_GREYS = (0.9, 0.68, 0.79, 0.68)
_START_GREY = 0.25


def grid_table(grid: GridBlock, side: float, size: float, weight: float, colour: str) -> str:
    """A grid as a table whose cells are `side` points square, with letters of `size`.

    A table cannot draw across cells, so a key shades its answers. To keep touching answers apart,
    each starts in a dark cell and is shaded by its direction.
    """
    area = grid.area
    if area.columns > _MOST_COLUMNS:
        raise user_error(
            "A table in Word holds {most} columns, and a board of {area} needs more. "
            "Export it as a PDF.",
            most=_MOST_COLUMNS,
            area=area,
        )
    starts = {answer.route[0] for answer in grid.answers}
    greys = dict.fromkeys(grid.marked("spot"), BAND_GREY)
    for answer in grid.answers:
        greys |= dict.fromkeys(answer.route, _TONE_GREYS[answer.tone()])
    greys |= dict.fromkeys(starts, _START_GREY)
    boxed, line = set(grid.marked("box")), colour[1:] or "000000"
    has_outline = grid.ruling != "none" or bool(area.outside)

    def cell(row: int, column: int, letter: str | None) -> str:
        at, edges = (row, column), ""
        around = ((row - 1, column), (row, column - 1), (row + 1, column), (row, column + 1))
        for name, other in zip(xml.SIDES, around, strict=True):
            if (has_outline and area.has(at) != area.has(other)) or at in boxed or other in boxed:
                edges += xml.edge(name, weight, line)
            elif grid.ruling == "lines" and area.has(at):
                edges += xml.edge(name, 0.75, "8c8c8c")
        style = grid.style(at)
        properties = xml.BOLD if style.is_bold else ""
        if at in starts or style.is_faint:
            properties += f'<w:color w:val="{"ffffff" if at in starts else "8c8c8c"}"/>'
        content = xml.run(letter, properties + xml.type_size(size)) if letter else ""
        grey = greys.get(at, SHADED_ROW_GREY if style.is_shaded else None)
        fill = "" if grey is None else bytes(tint(colour, grey)).hex()
        return xml.cell(side, xml.paragraph(GRID, content), edges, fill)

    rows = (
        xml.row((cell(row, column, x) for column, x in enumerate(letters)), side, "exact")
        for row, letters in enumerate(grid.letters)
    )
    return xml.table([side] * area.columns, rows)
