"""The one table of settings, which the panels, bulk edits and the command line all read."""

from typing import Any

from letterloom.book.settings import page_rows as page_settings
from letterloom.book.settings import print_rows as print_settings
from letterloom.book.settings import puzzle_rows as puzzle_settings
from letterloom.book.settings.setting import Part

# In the order in which they are shown, and in which the command line applies them.
SETTINGS = {
    row.name: row for row in (*puzzle_settings.ROWS, *page_settings.ROWS, *print_settings.ROWS)
}
SECTIONS = puzzle_settings.HEADINGS | page_settings.HEADINGS | print_settings.HEADINGS


def check_part(part: Part, values: object) -> dict[str, Any]:
    """Refuse values from a file that no control could have set. Returns them, by field."""
    rows = (row for row in SETTINGS.values() if row.part == part)
    fields = ((row, row.field or row.name) for row in rows)
    return {name: row.parse(getattr(values, name)) for row, name in fields}
