"""Write a grid as a docx table of square cells."""

from collections.abc import Iterator

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import tr_plural
from letterloom.export.docx import xml
from letterloom.export.docx.shapes import drawing_behind
from letterloom.export.docx.styles import GRID, spacer
from letterloom.puzzle.geometry import Cell
from letterloom.sheet.content.grid import GridBlock
from letterloom.sheet.layout.primitives import (
    BAND_GREY,
    FILLER_GREY,
    GRID_LINE_GREY,
    SHADED_ROW_GREY,
    THIN,
    LetterRun,
    PlacedGrid,
    grid_pad,
)

_MOST_COLUMNS = 63


def grid_table(
    grid: GridBlock, side: float, size: float, weight: float, colour: str, ids: Iterator[int]
) -> str:
    """A grid whose cells are `side` points square, with letters of `size` and room for its outline.

    A table cannot draw across cells, so a grid with answers has a drawing behind it, numbered from
    `ids`. That has the grid's lines and shades too, since a shaded cell would hide it. So has a
    grid with blanks, whose boxes would otherwise seem to enclose the letters between them.
    """
    area = grid.area
    if area.columns > _MOST_COLUMNS:
        raise LetterloomError(
            tr_plural(
                "A table in Word holds {count} column, and a board of {area} needs more. Export "
                "it as a PDF.",
                "A table in Word holds {count} columns, and a board of {area} needs more. "
                "Export it as a PDF.",
                _MOST_COLUMNS,
                area=area,
            )
        )
    # The drawing must have the table's own measures, or the two would drift apart.
    side, pad = int(side * 20) / 20, max(1, int(grid_pad(grid) * side))
    drawing, boxed = "", set(grid.marked("box"))
    if grid.answers or any("" in letters for letters in grid.letters):
        placed = PlacedGrid(pad, pad, side, size, weight, grid)
        parts = (part for part in placed.parts() if not isinstance(part, LetterRun))
        extent = area.columns * side + 2 * pad, area.rows * side + 2 * pad
        words = ", ".join(answer.text for answer in grid.answers)
        drawing = drawing_behind(parts, extent, colour, next(ids), words)
    plain, faint = xml.type_size(size), f'<w:color w:val="{xml.hex_colour("", FILLER_GREY)}"/>'

    def cell(at: Cell, letter: str | None) -> str:
        style = grid.style(at)
        font = (xml.BOLD if style.is_bold else "") + (faint if style.is_faint else "") + plain
        paragraph = xml.paragraph(GRID, xml.run(letter, font) if letter else "")
        if drawing:
            return xml.cell(side, paragraph)
        grey = BAND_GREY if style.mark == "spot" else SHADED_ROW_GREY if style.is_shaded else None
        fill = "" if grey is None else xml.hex_colour(colour, grey)
        return xml.cell(side, paragraph, _edges(grid, at, boxed, weight, colour), fill)

    rows = (
        xml.row((cell((row, column), x) for column, x in enumerate(letters)), side, "exact")
        for row, letters in enumerate(grid.letters)
    )
    above = spacer(pad, "<w:keepNext/>", drawing)
    return above + xml.table([side] * area.columns, rows) + spacer(pad)


def _edges(grid: GridBlock, at: Cell, boxed: set[Cell], weight: float, colour: str) -> str:
    """A cell's borders: its share of the outline, of any boxes and of the grid's lines."""
    area, (row, column), edges = grid.area, at, ""
    has_outline = grid.ruling != "none" or bool(area.outside)
    around = ((row - 1, column), (row, column - 1), (row + 1, column), (row, column + 1))
    for name, other in zip(xml.SIDES, around, strict=True):
        if (has_outline and area.has(at) != area.has(other)) or at in boxed or other in boxed:
            edges += xml.edge(name, weight, xml.hex_colour(colour))
        elif grid.ruling == "lines" and area.has(at):
            edges += xml.edge(name, THIN, xml.hex_colour("", GRID_LINE_GREY))
    return edges
