"""Select words, move and turn them, and type over filler."""

from math import atan2, degrees
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from letterloom.base.translation import tr
from letterloom.puzzle.geometry import DIRECTIONS, Cell
from letterloom.puzzle.values import WordId
from letterloom.ui.board.painter import BoardPainter
from letterloom.ui.board.tools import Drag, Tool, is_confirming
from letterloom.ui.workspace.example import has_example_words
from letterloom.ui.workspace.workspace import Workspace

if TYPE_CHECKING:
    from letterloom.ui.board.view import BoardView

_ARROWS: dict[int, Cell] = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}
_HINTS_FROM = 10  # pixels a cell


class PlaceTool(Tool):
    def __init__(self, view: "BoardView", workspace: Workspace) -> None:
        super().__init__(view, workspace)
        self._selection = workspace.selection
        self._hand = view.hand
        self._was_selected = False

    def press(self, event: QMouseEvent, cell: Cell) -> Drag | None:
        words, selected = self._words_at(cell), self._selection.words
        self._was_selected = any(word in selected for word in words)
        if words and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._selection.select_words({*selected} ^ {words[0]})
            return None
        if not self._was_selected:
            self._selection.select_words(words[:1])
        if event.button() != Qt.MouseButton.LeftButton:
            return None
        if not words:
            return self.view.pan_from(event.position())
        return self._drag_word(next((word for word in words if word in selected), words[0]), cell)

    def release(self, cell: Cell, was_click: bool) -> None:
        if was_click and self._was_selected:
            self._select_next_at(cell)
        else:
            self._hand.drop()

    def key(self, event: QKeyEvent) -> bool:
        key, cell, ghost = event.key(), self.view.cursor_cell(), self._hand.ghost
        is_shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        held = ghost.word.id if ghost else self._selection.word if is_shifted else None
        if key in _ARROWS and held is not None:
            self._hand.nudge(held, _ARROWS[key], cell)
            if self._hand.ghost:
                self.view.scrollTo(self.view.board_model.index(*self._hand.ghost.placement[:2]))
        elif is_confirming(event) and ghost:
            self.view.put_cursor(ghost.placement[:2])
            self._hand.drop()
        elif is_confirming(event):
            self._select_next_at(cell)
        elif key == Qt.Key.Key_Escape and not ghost:
            self._selection.select_words([])
        elif key == Qt.Key.Key_Backspace:
            self.view.release_typed_letter()
        else:
            return False
        return True

    def type_text(self, text: str) -> None:
        model = self.view.board_model
        model.setData(model.index(*self.view.cursor_cell()), text)

    def cancel(self) -> None:
        self._hand.let_go()

    def paint(self, painter: BoardPainter) -> None:
        ghost = self._hand.ghost
        word = ghost.word.id if ghost else self._selection.word
        if (
            word is not None
            and self.view.cell_size >= _HINTS_FROM
            and not self.workspace.is_running
        ):
            painter.starts(self._hand.starts(word))

    def pointer_over(self, cell: Cell) -> Qt.CursorShape:
        can_grab = self._words_at(cell) and self.view.shows_answers
        return Qt.CursorShape.OpenHandCursor if can_grab else Qt.CursorShape.ArrowCursor

    def hint(self) -> tuple[str, bool]:
        if ghost := self._hand.ghost:
            how = tr("Let go, or press Enter, to drop it. Esc puts it back.")
            how = tr("Esc puts it back.") if ghost.fit.refusal else how
            return f"{self._hand.verdict()} {how}", bool(ghost.fit.refusal)
        if self._selection.word is not None:
            text = tr(
                "Drag the word to move it, or its last letter to turn it. "
                "Dots show where it could start, and diamonds where it would cross another word."
            )
        elif has_example_words(self.workspace.puzzle):
            text = tr("This is an example. Type or paste your own words to replace it.")
        else:
            text = tr("Drag a word to place and pin it. Click a filler letter and type to fix it.")
        return text, False

    def _words_at(self, cell: Cell) -> tuple[WordId, ...]:
        return self.view.board_model.board.words_at.get(cell, ())

    def _select_next_at(self, cell: Cell) -> None:
        """Where words cross, each time gives the other."""
        words, selected = self._words_at(cell), self._selection.word
        after = words.index(selected) + 1 if selected in words else 0
        self._selection.select_words([words[after % len(words)]] if words else [])

    def _drag_word(self, word: WordId, grabbed: Cell) -> Drag:
        """The last letter swings the word round its first. Any other carries it."""
        placement, home = (
            self.view.board_model.board.puzzle.placements[word],
            self.view.board_model.board.homes[word],
        )

        def carry(at: QPointF) -> None:
            row, column = self.view.cell_at(at)
            self._hand.hold(word, placement.shifted(row - grabbed[0], column - grabbed[1]))

        def swing(at: QPointF) -> None:
            point = self.view.point_in_cells(at)
            angle = degrees(
                atan2(point.y() - 0.5 - placement.row, point.x() - 0.5 - placement.column)
            )
            self._hand.hold(word, placement._replace(direction=DIRECTIONS[round(angle / 45) % 8]))

        return swing if grabbed == home[-1] != home[0] else carry
