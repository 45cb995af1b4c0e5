"""Clear and paste a column of clues."""

from collections.abc import Sequence

from PySide6.QtGui import QGuiApplication

from letterloom.base.translation import tr, tr_plural
from letterloom.puzzle.values import WordId
from letterloom.ui.workspace.commands import change_clues
from letterloom.ui.workspace.workspace import Workspace

ENTRIES_MIME_TYPE = "application/x-letterloom-entries"


def clear_clues(workspace: Workspace, words: Sequence[WordId]) -> None:
    before = workspace.book
    change_clues(workspace, dict.fromkeys(words, ""))
    if workspace.book is before:
        workspace.notices.say(tr("There is no clue to clear. To delete the word, click it first."))


def clues_on_clipboard() -> list[str]:
    """The clipboard's lines, to paste as clues. Empty if it holds files or whole entries."""
    data = QGuiApplication.clipboard().mimeData()
    if not data or data.hasUrls() or data.hasFormat(ENTRIES_MIME_TYPE):
        return []
    lines = data.text().rstrip().splitlines()
    return [] if any("\t" in line for line in lines) else lines


def paste_clues(workspace: Workspace, words: Sequence[WordId], clues: Sequence[str]) -> None:
    if len(clues) > len(words):
        workspace.notices.refuse(
            tr(
                "There are more lines to paste as clues ({lines}) than rows from here on ({rows}). "
                "To add them as words, paste them into the box above the list.",
                lines=len(clues),
                rows=len(words),
            )
        )
    elif change_clues(workspace, dict(zip(words, clues, strict=False))) and len(clues) > 1:
        workspace.notices.say(
            tr_plural("{count} clue was pasted.", "{count} clues were pasted.", len(clues))
        )
