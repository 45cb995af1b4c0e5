"""Select words, move and turn them, and type over filler."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent

from letterloom.base.translation import tr, tr_in
from letterloom.puzzle.edits.moves import routes_of
from letterloom.puzzle.geometry import Cell
from letterloom.puzzle.tracing import can_be_pulled
from letterloom.puzzle.values import WordId
from letterloom.ui.board import marks
from letterloom.ui.board.canvas import Canvas, Drag
from letterloom.ui.board.crossing import Crosser
from letterloom.ui.board.grips import CornerGrip, Grip, GroupGrip, MoveGrip, TurnGrip
from letterloom.ui.board.hand import Ghost, Hand
from letterloom.ui.board.painter import BoardPainter, Layer
from letterloom.ui.board.tools import Tool, is_enter_or_space
from letterloom.ui.board.typist import Typist
from letterloom.ui.workspace.example import has_example_words
from letterloom.ui.workspace.notices import Offer
from letterloom.ui.workspace.workspace import Workspace

_ARROWS: dict[int, Cell] = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}
_MARKS_FROM = 12  # pixels a cell
_ADDS_TO_SELECTION = Qt.KeyboardModifier.ControlModifier


class PlaceTool(Tool):
    def __init__(
        self,
        view: Canvas,
        workspace: Workspace,
        hand: Hand,
        crosser: Crosser,
        draw: Callable[[], None],
    ) -> None:
        super().__init__(view, workspace)
        self._selection = workspace.selection
        self._hand, self._crosser, self._draw = hand, crosser, draw
        self.typist = Typist(view, workspace)
        self._was_selected = False
        self._grip: Grip | None = None
        self._lasso_box: QRectF | None = None  # the rectangle being dragged to select words
        self._is_previewing = False

    def press(self, event: QMouseEvent, cell: Cell) -> Drag | None:
        self.typist.end_run()
        words, selected = self._words_at(cell), self._selection.words
        self._was_selected = any(word in selected for word in words)
        if words and event.modifiers() & _ADDS_TO_SELECTION:
            others = [word for word in selected if word != words[0]]
            self._selection.select_words(others if words[0] in selected else [*others, words[0]])
            return None
        if not self._was_selected:
            self._selection.select_words(words[:1])
        if event.button() != Qt.MouseButton.LeftButton:
            return None
        if not words:
            is_whole = self.view.shows_whole_board() and self.view.shows_answers
            return partial(self._lasso, cell) if is_whole else self.view.pan_from(event.position())
        self._grip = self._grip_on(next((x for x in words if x in selected), words[0]), cell)
        return self._move_grip

    def release(self, cell: Cell, was_click: bool) -> None:
        self._grip, self._lasso_box = None, None
        self.view.viewport().update()
        if not (was_click and self._was_selected):
            self._hand.drop()
        elif cell in self._crosser.crossings_by_cell():
            self._crosser.cross(cell)
        else:
            self._select_next_at(cell)

    def hover(self, cell: Cell | None) -> None:
        """Preview the crossing that a click on this ringed letter would make."""
        if self._hand.ghost and not self._is_previewing:
            return  # a word is being moved with the keys
        is_idle = not self.workspace.is_running
        crossing = self._crosser.next_crossing(cell) if cell and is_idle else None
        board = self.view.board_model.board
        # Where they cross already, another way would hide the one that was just chosen.
        is_new = cell and crossing and not crossing.moves.keys() <= {*board.words_at.get(cell, ())}
        if crossing and is_new and crossing.size == board.area[:2]:
            self._is_previewing = True
            self._hand.hold(crossing.moves)
        else:
            self.cancel()

    def drag_from_table(self, word: WordId, at: QPointF, keeps_direction: bool) -> None:
        """Preview a word that is being dragged from the word table, at the point `at`."""
        if not (isinstance(self._grip, MoveGrip) and self._grip.word == word):
            self._grip = MoveGrip(self._hand, word)
        self._grip.move(self.view.point_in_cells(at), keeps_direction)

    def key(self, event: QKeyEvent) -> bool:
        if event.key() in (*_ARROWS, Qt.Key.Key_Escape) or is_enter_or_space(event):
            self.hover(None)
        key, cell, ghost = event.key(), self.view.cursor_cell(), self._hand.ghost
        is_shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if key in _ARROWS and (ghost or (is_shifted and self._selection.words)):
            self._hand.nudge(self._selection.words, _ARROWS[key], cell)
            if self._hand.ghost:
                self.view.scrollTo(self.view.board_model.index(*self._hand.ghost.first[1][0]))
        elif is_enter_or_space(event) and ghost:
            self.view.put_cursor(ghost.first[1][0])
            self._hand.drop()
        elif is_enter_or_space(event) and is_shifted:
            self._selection.select_words(
                dict.fromkeys((*self._selection.words, *self._words_at(cell)))
            )
        elif is_enter_or_space(event):
            self._select_next_at(cell)
        elif key == Qt.Key.Key_Escape and not ghost:
            self._selection.select_words([])
        elif key == Qt.Key.Key_Backspace:
            self.typist.erase()
        else:
            return False
        return True

    def type_text(self, text: str) -> None:
        self.typist.type_text(text)

    def cursor_moved(self) -> None:
        self.typist.end_run()

    def cancel(self) -> None:
        self._grip, self._lasso_box, self._is_previewing = None, None, False
        self._hand.let_go()

    def selected_words(self) -> tuple[WordId, ...]:
        # While words are moved, their preview is what should stand out.
        return () if self._hand.ghost and not self._is_previewing else self._selection.words

    def layer(self) -> Layer | None:
        """The arrows that show where the selected or dragged word could start."""
        grip, ghost, view = self._grip, self._hand.ghost, self.view
        word = grip.word if isinstance(grip, MoveGrip) else self._selection.word
        if word is None or word not in self._hand.board.words or self._lasso_box:
            return None
        if self.workspace.is_running or not view.shows_answers or view.cell_size < _MARKS_FROM:
            return None
        # A held word that will not turn to follow an arrow gets arrows for its own direction only.
        turns = isinstance(grip, TurnGrip) or (isinstance(grip, MoveGrip) and grip.follows_marks)
        only = self._hand.board.puzzle.direction_of(ghost.first[1]) if ghost and not turns else None
        key = word, only
        return key, lambda painter: marks.draw_starts(painter, self._hand.starts(*key))

    def paint(self, painter: BoardPainter) -> None:
        routes, word = painter.board.routes, self._selection.word
        if word is not None and word in routes and not self._hand.ghost:
            marks.draw_handles(painter, routes[word])
        if self._lasso_box:
            marks.draw_lasso(painter, self._lasso_box)
        if self._hand.ghost:
            marks.draw_ghost(painter, self._hand.ghost)
        if self._is_previewing or not self._hand.ghost:
            marks.draw_rings(painter, self._crosser.crossings_by_cell())

    def pointer_shape_at(self, cell: Cell) -> Qt.CursorShape:
        if cell in self._crosser.crossings_by_cell():
            return Qt.CursorShape.PointingHandCursor
        return Qt.CursorShape.OpenHandCursor if self._words_at(cell) else Qt.CursorShape.ArrowCursor

    def offers(self) -> list[Offer]:
        words, hand = self._selection.words, self._hand
        if not words:
            return []
        centre = Offer(tr_in("move words to the middle", "Centre"), lambda: hand.centre(words))
        if len(words) == 1:
            turn = Offer(tr_in("rotate a word", "Turn"), lambda: hand.turn(words[0], 1))
            draw = [] if hand.kind == "straight" else [Offer(tr("Draw Its Route"), self._draw)]
            return [*draw, turn, centre, Offer(tr("Cross with Another"), self._crosser.cross)]
        if len(words) == 2:
            return [centre, Offer(tr("Cross Them"), self._crosser.cross)]
        return [centre]

    def hint(self) -> tuple[str, bool]:
        ghost, count = self._hand.ghost, len(self._selection.words)
        if ghost:
            text = f"{self._hand.describe_drop(ghost)} {self._next_step_hint(ghost)}"
            return text, bool(ghost.fit.refusal)
        if not self.view.shows_answers:
            text = tr("The answers are hidden, so words stay put. Press Play to solve the puzzle.")
        elif count == 2:
            text = self._crosser.hint()
        elif count > 2:
            text = tr("Drag any of these words to move them all together.")
        elif count and self._hand.kind == "wrap":
            text = tr("Drag the word to move it, also over an edge, or its last letter to turn it.")
        elif count and self._hand.kind != "straight":
            text = tr("Drag its first letter to move the word, or a handle to change its shape.")
        elif count:
            text = tr(
                "Drag the word to move it, or its last letter to turn it. Drop its first letter "
                "on an arrow to start there: the large ones cross another word."
            )
        elif has_example_words(self.workspace.puzzle):
            text = tr("This is an example. Type or paste your own words to replace it.")
        elif not self.workspace.puzzle.words:
            text = ""
        else:
            text = tr(
                "Drag a word to place and pin it. Click a filler letter and type to change it."
            )
        return text, False

    def _next_step_hint(self, ghost: Ghost) -> str:
        if self._is_previewing:
            return tr("Click to cross them like this.")
        if isinstance(self._grip, MoveGrip):
            keep = tr("Shift keeps its direction.") if self._grip.follows_marks else ""
            return f"{tr('The wheel or the right button turns it.')} {keep}"
        if ghost.fit.refusal:
            return tr("Esc puts it back.")
        return tr("Let go, or press Enter, to drop it. Esc puts it back.")

    def _words_at(self, cell: Cell) -> tuple[WordId, ...]:
        """The words through `cell` that can be clicked. With answers hidden, only selected ones."""
        words, selected = self.view.board_model.board.words_at.get(cell, ()), self._selection.words
        return words if self.view.shows_answers else tuple(x for x in words if x in selected)

    def _select_next_at(self, cell: Cell) -> None:
        """Select the word through `cell`. Where words cross, each call selects the next."""
        words, selected = self._words_at(cell), self._selection.word
        after = words.index(selected) + 1 if selected in words else 0
        self._selection.select_words([words[after % len(words)]] if words else [])

    def _grip_on(self, word: WordId, cell: Cell) -> Grip:
        """Choose how a drag from `cell` acts: it moves words, or turns or reshapes one."""
        board = self.view.board_model.board
        route, group = board.routes[word], routes_of(board, self._selection.words)
        if len(group) > 1:
            return GroupGrip(self._hand, group, cell)
        if can_be_pulled(route, cell, self._hand.kind):
            return CornerGrip(self._hand, word, route.index(cell))
        if cell == route[-1] != route[0] and self._hand.kind in ("straight", "wrap"):
            return TurnGrip(self._hand, word)
        return MoveGrip(self._hand, word, route.index(cell))

    def _lasso(self, start: Cell, at: QPointF) -> None:
        """Select the words that lie wholly in the rectangle from `start` to the pointer."""
        row, column = self.view.cell_at(at)
        box = self._lasso_box = QRectF(start[1], start[0], 1, 1).united(QRectF(column, row, 1, 1))
        self._selection.select_words(
            word
            for word, route in self.view.board_model.board.routes.items()
            if all(box.contains(x + 0.5, y + 0.5) for y, x in route)
        )
        self.view.viewport().update()

    def _move_grip(self, at: QPointF) -> None:
        if self._grip:
            is_shifted = QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier
            self._grip.move(self.view.point_in_cells(at), bool(is_shifted))
