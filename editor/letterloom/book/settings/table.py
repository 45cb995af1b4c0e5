"""The one table of settings, which the panels, bulk edits and the command line all read."""

from dataclasses import fields
from typing import Any

from letterloom.book.look import Look
from letterloom.book.settings import page_rows, puzzle_rows
from letterloom.book.settings.setting import Part, Setting

SECTIONS = puzzle_rows.HEADINGS | page_rows.HEADINGS


def _all_rows() -> list[Setting]:
    """Every row, section by section. A section starts with the rows that `Look` declares."""
    rows = [Setting(name=each.name, part="look", **each.metadata) for each in fields(Look)]
    for row in (*puzzle_rows.ROWS, *page_rows.ROWS):
        names = [other.name for other in rows]
        rows.insert(names.index(row.stands_before) if row.stands_before else len(rows), row)
    return sorted(rows, key=lambda row: list(SECTIONS).index(row.section))


# In the order in which they are shown, and in which the command line applies them.
SETTINGS = {row.name: row for row in _all_rows()}


def check_part(part: Part, values: object) -> dict[str, Any]:
    """Refuse values from a file that no control could have set. Returns them, by field."""
    rows = (row for row in SETTINGS.values() if row.part == part)
    fields = ((row, row.field or row.name) for row in rows)
    return {name: row.parse(getattr(values, name)) for row, name in fields}
