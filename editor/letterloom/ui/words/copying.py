"""Words on the clipboard: as cells for a spreadsheet, and exactly for Letterloom itself."""

import json
from collections.abc import Sequence
from contextlib import suppress
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import tr_plural
from letterloom.lists.word_list import Entry
from letterloom.text.letters import checked_line
from letterloom.ui.words.clues import ENTRIES_MIME_TYPE
from letterloom.ui.workspace.workspace import Workspace

# Each spreadsheet has its own way to be told that a cell is text.
_TEXT_CELL = '<td style="mso-number-format:\'\\@\'" sdnum="1033;0;@">{}</td>'


class Pasted(NamedTuple):
    text: str
    entries: list[Entry]  # if Letterloom copied them


def copy_words(workspace: Workspace, order: Sequence[int]) -> None:
    """Put the words with the ids in `order` on the clipboard, with their clues."""
    words = {word.id: word for word in workspace.word_list.words}
    entries = [Entry(words[word].text, words[word].clue) for word in order]
    has_clues = any(entry.clue for entry in entries)
    rows = [[text, clue or ""] if has_clues else [text] for text, clue in entries]
    cells = ("".join(_TEXT_CELL.format(escape(cell)) for cell in row) for row in rows)
    data = QMimeData()
    data.setText("".join("\t".join(map(_escaped_for_spreadsheet, row)) + "\n" for row in rows))
    data.setHtml(f'<meta charset="utf-8"><table><tr>{"</tr><tr>".join(cells)}</tr></table>')
    data.setData(ENTRIES_MIME_TYPE, json.dumps(entries).encode())
    QGuiApplication.clipboard().setMimeData(data)
    workspace.notices.say(
        tr_plural("{count} word was copied.", "{count} words were copied.", len(entries))
    )


def _escaped_for_spreadsheet(cell: str) -> str:
    """Escape a text so that a spreadsheet neither takes it for a formula nor unquotes it."""
    if cell.startswith(("=", "+", "-", "@")):
        cell = "'" + cell
    return '"' + cell.replace('"', '""') + '"' if cell.startswith('"') else cell


def pasted(data: QMimeData | None) -> Pasted:
    """The text in clipboard data, and the exact entries too if Letterloom copied them."""
    entries = []
    if data and data.hasFormat(ENTRIES_MIME_TYPE):
        with suppress(ValueError, TypeError, AttributeError, LetterloomError):
            pairs = json.loads(bytes(data.data(ENTRIES_MIME_TYPE).data()))
            entries = [
                Entry(checked_line(text), clue and checked_line(clue)) for text, clue in pairs
            ]
    return Pasted(data.text() if data else "", entries)
