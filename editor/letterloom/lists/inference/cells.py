"""Tidy rows of cells into a table, whether they came from text, a workbook or a Word document."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from letterloom.base.limits import MAX_FILE_CELLS, too_long_file
from letterloom.lists.inference.markers import is_marker, unquoted, without_markers
from letterloom.lists.inference.plausibility import has_no_letters
from letterloom.lists.rows import Row, Table
from letterloom.text.letters import tidy

# What a spreadsheet shows, and exports, for a formula that fails.
_ERROR = re.compile(r"#(?:N/A|NV|[A-ZÄÖÜ¡¿/0]{3,9}[!?])|Err:\d{3}")


@dataclass(frozen=True, kw_only=True)
class Tab:
    """One part of a file that could hold a list: a workbook's tab, or a docx's table or text."""

    name: str
    cells: list[list[str]]
    is_text: bool = False  # each row is one line of text
    title: str = ""  # from the text above it
    notices: list[str] = field(default_factory=list)


def is_error(cell: str) -> bool:
    """Whether a cell shows a spreadsheet's error, such as #N/A."""
    return bool(_ERROR.fullmatch(cell))


def cell_text(text: str) -> str:
    """A cell's text with each line tidied. Line breaks stay, since they may separate words."""
    if text.isascii() and text.isalnum():
        return text
    return "\n".join(filter(None, map(tidy, text.splitlines())))


def rows_of(table_cells: Sequence[Sequence[str]]) -> list[Row]:
    """A Row for each row of cells that is not empty, noting which follow an empty one."""
    rows: list[Row] = []
    after_gap = False
    for cells in table_cells:
        if any(cells):
            rows.append(Row(tuple(cells), "plain", after_gap, len(rows)))
        after_gap = not any(cells)
    return rows


def table_of(rows: list[Row]) -> Table:
    """A Table of the rows, without empty columns, and without bullets or numbering in cells."""
    content = [row for row in rows if row.is_content]
    width = max((len(row.cells) for row in content), default=0)
    if width * len(content) > 4 * MAX_FILE_CELLS:
        raise too_long_file()
    columns = [[row.cell(at) for row in content] for at in range(width)]
    columns = [column for column in columns if any(column)]
    for column, following in pairwise(columns):
        _move_merged_cells(column, following)
    cleaned = iter(zip(*map(_without_markers, columns), strict=True))
    kept = [_with_cleaned_cells(row, next(cleaned, ())) if row.is_content else row for row in rows]
    return Table([row for row in kept if any(row.cells)], is_saved_as_table=True)


def _with_cleaned_cells(row: Row, cells: tuple[str, ...]) -> Row:
    had, has = (next(filter(None, each), "") for each in (row.cells, cells))
    return Row(cells, "item" if had != has and had.endswith(has) else row.kind, *row[2:])


def is_numbering(cells: Sequence[str]) -> bool:
    return all(has_no_letters([cell]) or is_marker(cell) for cell in cells)


def _move_merged_cells(column: list[str], following: list[str]) -> None:
    """Move words from a column of numbers to the next column, where merged cells misplaced them."""
    beside = [cell for cell, other in zip(column, following, strict=True) if cell and other]
    if len(beside) > 1 and is_numbering(beside[1:]) and all(len(x) < 5 for x in beside[1:]):
        for at, cell in enumerate(column):
            if not following[at] and not is_numbering([cell]):
                column[at], following[at] = "", cell


def _without_markers(column: list[str]) -> list[str]:
    bare = iter(without_markers([cell for cell in column if cell and "\n" not in cell]))
    return [unquoted(next(bare)) if cell and "\n" not in cell else cell for cell in column]
