"""The one table of settings, which the panels, bulk edits and the command line all read."""

from letterloom.book import page_settings, puzzle_settings
from letterloom.book.setting import Part

# In the order in which they are shown, and in which the command line applies them.
SETTINGS = {row.name: row for row in (*puzzle_settings.ROWS, *page_settings.ROWS)}
SECTIONS = puzzle_settings.HEADINGS | page_settings.HEADINGS


def check_part(part: Part, values: object) -> None:
    """Refuse values from a file that no control could have set."""
    for setting in SETTINGS.values():
        if setting.part == part:
            setting.parse(getattr(values, setting.field or setting.name))
