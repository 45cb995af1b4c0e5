"""The one table of settings, which the panels, bulk edits and the command line all read."""

from dataclasses import fields

from letterloom.book.look import Look
from letterloom.book.settings import page_rows, puzzle_rows
from letterloom.book.settings.setting import Setting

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
