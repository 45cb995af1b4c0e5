"""The one table of settings, which the panels, bulk edits and the command line all read."""

from typing import Any

from letterloom.book.settings import page_rows, print_rows, puzzle_rows
from letterloom.book.settings.setting import Part

# In the order in which they are shown, and in which the command line applies them.
SETTINGS = {row.name: row for row in (*puzzle_rows.ROWS, *page_rows.ROWS, *print_rows.ROWS)}
SECTIONS = puzzle_rows.HEADINGS | page_rows.HEADINGS | print_rows.HEADINGS


def check_part(part: Part, values: object) -> dict[str, Any]:
    """Refuse values from a file that no control could have set. Returns them, by field."""
    rows = (row for row in SETTINGS.values() if row.part == part)
    fields = ((row, row.field or row.name) for row in rows)
    return {name: row.parse(getattr(values, name)) for row, name in fields}
