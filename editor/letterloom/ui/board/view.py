"""The board as something to work on: selecting, dragging, typing and painting."""

from collections.abc import Callable
from math import atan2, degrees

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QFocusEvent,
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
)
from PySide6.QtWidgets import QApplication, QMenu

from letterloom.base.translation import tr
from letterloom.puzzle.geometry import DIRECTIONS, Cell, Placement
from letterloom.puzzle.placing import release_letter
from letterloom.puzzle.resizing import paint_cells
from letterloom.puzzle.values import WordId
from letterloom.ui.board.canvas import Canvas
from letterloom.ui.board.hand import Hand
from letterloom.ui.board.model import BoardModel
from letterloom.ui.widgets import colours
from letterloom.ui.widgets.models import Index
from letterloom.ui.words.model import dragged_word
from letterloom.ui.workspace.workspace import Workspace

_ARROWS: dict[int, Cell] = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}
_HINTS_FROM = 10  # pixels a cell


class BoardView(Canvas):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(BoardModel(workspace))
        self._workspace = workspace
        self._selection = workspace.selection
        self.hand = Hand(workspace)
        self.marked: tuple[Cell, ...] = ()
        self._pressed_at: QPointF | None = None
        self._on_drag: Callable[[QPointF], None] | None = None
        self._was_selected = False
        self._stroke: dict[Cell, None] = {}
        self.setAccessibleName(tr("Board"))
        self.setAcceptDrops(True)
        self.setAutoScroll(False)
        self.viewport().setMouseTracking(True)
        self.hand.changed.connect(self.viewport().update)
        self._selection.words_changed.connect(self.viewport().update)
        workspace.changed.connect(self._forget_gesture)

    def mark(self, cells: tuple[Cell, ...]) -> None:
        self.marked = cells
        if cells:
            self.scrollTo(self.board_model.index(*cells[0]))
        self.viewport().update()

    def show_answers(self, shown: bool) -> None:
        self.shows_answers = shown
        self.viewport().update()

    def set_painting(self, painting: bool) -> None:
        self.shows_all_cells = painting
        self.viewport().update()

    def paint_overlay(self) -> None:
        if self.board_model.is_preview:
            return
        ghost, accent = self.hand.ghost, self.palette().highlight().color()
        self.board_painter.selection(self._selection.words)
        word = ghost.word.id if ghost else self._selection.word
        if word is not None and self.cell_size >= _HINTS_FROM and not self._workspace.is_running:
            self.board_painter.starts(self.hand.starts(word))
        self.board_painter.marked(self.marked)
        self.board_painter.boxes(self._stroke, accent, colours.faded(accent, 90))
        if ghost:
            self.board_painter.ghost(ghost)
        elif self.hasFocus() and self.currentIndex().isValid():
            self.board_painter.boxes([self.cursor_cell()], accent)

    def currentChanged(self, current: Index, previous: Index) -> None:
        self.setAccessibleDescription(self.board_model.describe(self.cursor_cell()))
        self.viewport().update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)  # for accents and kana

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() not in (
            Qt.FocusReason.PopupFocusReason,
            Qt.FocusReason.MenuBarFocusReason,
        ):
            self.hand.let_go()
        super().focusOutEvent(event)

    def _forget_gesture(self) -> None:
        self.marked, self._on_drag, self._stroke = (), None, {}

    def _words_at(self, cell: Cell) -> tuple[WordId, ...]:
        return self.board_model.board.words_at.get(cell, ())

    def _put_cursor(self, cell: Cell) -> None:
        if (index := self.board_model.index(*cell)).isValid():
            self.setCurrentIndex(index)

    def _select_next_at(self, cell: Cell) -> None:
        """Where words cross, each time gives the other."""
        words, selected = self._words_at(cell), self._selection.word
        after = words.index(selected) + 1 if selected in words else 0
        self._selection.select_words([words[after % len(words)]] if words else [])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.board_model.is_preview or self._workspace.is_running:
            # What was clicked is not what will be there.
            self._workspace.live.replay.skip()
            return
        at, button = event.position(), event.button()
        cell, selected = self.cell_at(at), self._selection.words
        words = self._words_at(cell)
        self.hand.let_go()
        self._on_drag, self._pressed_at, self._stroke = None, at, {}
        if button == Qt.MouseButton.MiddleButton:
            self._on_drag = self._panner(at)
            return
        self._put_cursor(cell)
        self.mark(())
        self._was_selected = any(word in selected for word in words)
        if self.shows_all_cells and button == Qt.MouseButton.LeftButton:
            self._pressed_at, self._on_drag = None, self._brush(at)
        elif words and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._was_selected = False
            self._selection.select_words(list({*selected} ^ {words[0]}))
        else:
            if not self._was_selected:
                self._selection.select_words(words[:1])
            if button == Qt.MouseButton.LeftButton:
                word = next(
                    (word for word in words if word in selected), words[0] if words else None
                )
                self._on_drag = self._panner(at) if word is None else self._mover(word, cell)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        if self._on_drag is None:
            self._show_what_a_drag_would_do(self.cell_at(at))
        elif self._pressed_at is None or (at - self._pressed_at).manhattanLength() >= min(
            QApplication.startDragDistance(), self.cell_size
        ):
            self._pressed_at = None
            self._on_drag(at)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_click, had_gesture = self._pressed_at is not None, self._on_drag is not None
        stroke, self._on_drag, self._stroke = list(self._stroke), None, {}
        if stroke:
            self._paint(stroke)
        elif (
            was_click
            and had_gesture
            and self._was_selected
            and event.button() == Qt.MouseButton.LeftButton
        ):
            self._select_next_at(self.cell_at(event.position()))
        else:
            self.hand.drop()

    def _show_what_a_drag_would_do(self, cell: Cell) -> None:
        shapes = Qt.CursorShape
        shape = (
            shapes.OpenHandCursor
            if self._words_at(cell) and self.shows_answers
            else shapes.ArrowCursor
        )
        self.viewport().setCursor(shapes.CrossCursor if self.shows_all_cells else shape)

    def _panner(self, start: QPointF) -> Callable[[QPointF], None]:
        def pan(at: QPointF) -> None:
            nonlocal start
            self.pan((at - start).toPoint())
            start = at

        return pan

    def _mover(self, word: WordId, grabbed: Cell) -> Callable[[QPointF], None]:
        """The last letter swings the word round its first. Any other carries it."""
        placement, home = (
            self.board_model.board.puzzle.placements[word],
            self.board_model.board.homes[word],
        )

        def carry(at: QPointF) -> None:
            row, column = self.cell_at(at)
            self.hand.hold(word, placement.shifted(row - grabbed[0], column - grabbed[1]))

        def swing(at: QPointF) -> None:
            point = self.point_in_cells(at)
            angle = degrees(
                atan2(point.y() - 0.5 - placement.row, point.x() - 0.5 - placement.column)
            )
            self.hand.hold(word, placement._replace(direction=DIRECTIONS[round(angle / 45) % 8]))

        return swing if grabbed == home[-1] else carry

    def _brush(self, start: QPointF) -> Callable[[QPointF], None]:
        def brush(at: QPointF) -> None:
            nonlocal start
            # A quick hand skips cells between two mouse events.
            steps = int(2 * (at - start).manhattanLength() / self.cell_size) + 1
            for step in range(steps + 1):
                cell = self.cell_at(start + (at - start) * step / steps)
                if self.board_model.hasIndex(*cell):
                    self._stroke[cell] = None
            start = at
            self.viewport().update()

        brush(start)
        return brush

    def _paint(self, cells: list[Cell]) -> None:
        """The first cell of a stroke decides whether it paints in or out."""
        self._workspace.edit(
            tr("Paint Cells"), lambda p: paint_cells(p, cells, not p.area.has(cells[0]))
        )
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._workspace.live.replay.skip()
        key, cell, word = event.key(), self.cursor_cell(), self._selection.word
        is_shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        ghost = self.hand.ghost
        held = ghost.word.id if ghost else word if is_shifted else None
        if key in _ARROWS and held is not None:
            self.hand.nudge(held, _ARROWS[key], cell)
            if self.hand.ghost:
                self.scrollTo(self.board_model.index(*self.hand.ghost.placement[:2]))
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            if ghost:
                self._put_cursor(ghost.placement[:2])
                self.hand.drop()
            elif self.shows_all_cells:
                self._paint([cell])
            else:
                self._select_next_at(cell)
        elif key == Qt.Key.Key_Escape:
            self._on_drag = None
            self.hand.let_go()
            if not ghost:
                self._selection.select_words([])
        elif key == Qt.Key.Key_Backspace:
            self.release_typed_letter()
        elif event.text().isalnum() and event.modifiers() != Qt.KeyboardModifier.ControlModifier:
            self._type(event.text())
        elif not event.text():
            super().keyPressEvent(event)
            self.scrollTo(self.currentIndex())
        else:
            event.ignore()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString():
            self._type(event.commitString())

    def _type(self, text: str) -> None:
        self.board_model.setData(self.board_model.index(*self.cursor_cell()), text)

    def release_typed_letter(self) -> None:
        cell = self.cursor_cell()
        self._workspace.edit(tr("Release Letter"), lambda puzzle: release_letter(puzzle, cell))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(self.actions())
        if self.cursor_cell() in self._workspace.puzzle.typed:
            menu.addAction(tr("Release Typed Letter"), self.release_typed_letter)
        menu.popup(event.globalPos())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self._workspace.live.replay.skip()
        is_word = dragged_word(event.mimeData()) is not None
        event.setAccepted(is_word and not self._workspace.is_running)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._hover(event)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.hand.let_go()

    def dropEvent(self, event: QDropEvent) -> None:
        self._hover(event)
        self.hand.drop()

    def _hover(self, event: QDropEvent) -> None:
        word, cell = dragged_word(event.mimeData()), self.cell_at(event.position())
        if word is not None:
            self.hand.hold(word, Placement(*cell, self.hand.resting_place(word, cell).direction))
            event.acceptProposedAction()
