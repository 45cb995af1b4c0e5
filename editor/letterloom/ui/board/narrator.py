"""Reads the board's results out to a screen reader, which can see nothing of what is painted."""

from PySide6.QtCore import QObject

from letterloom.base.translation import tr_plural
from letterloom.ui.board.view import BoardView
from letterloom.ui.widgets.speech import announce
from letterloom.ui.workspace.workspace import Workspace

_MOST_NAMED = 3


class Narrator(QObject):
    def __init__(self, view: BoardView, workspace: Workspace) -> None:
        super().__init__(view)
        self._view, self._workspace = view, workspace
        self._said = ""
        view.hand.changed.connect(self._say_what_is_held)
        workspace.selection.words_changed.connect(self._say_what_is_selected)
        workspace.changed.connect(self._say_what_is_selected)
        workspace.notices.changed.connect(lambda text, _: announce(view.window(), text))

    def _say_what_is_held(self) -> None:
        view = self._view
        if ghost := view.hand.ghost:
            place = view.board_model.describe_word(*ghost.first)
            self._say(f"{place} {view.hand.describe_drop(ghost)}")

    def _say_what_is_selected(self) -> None:
        words = self._workspace.selection.words
        if len(words) > _MOST_NAMED:
            self._say(
                tr_plural("{count} word is selected.", "{count} words are selected.", len(words))
            )
        elif not self._workspace.is_running:
            self._say(" ".join(map(self._view.board_model.describe_word, words)))

    def _say(self, text: str) -> None:
        if text != self._said:
            self._said = text
            announce(self._view, text)
