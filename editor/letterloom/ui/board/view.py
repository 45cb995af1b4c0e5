"""The board as something to work on. It passes the mouse and keys to its tool."""

from functools import partial

from PySide6.QtCore import QEvent, QPointF, Qt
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
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QMenu

from letterloom.base.translation import tr
from letterloom.puzzle.geometry import Cell
from letterloom.puzzle.values import WordId
from letterloom.text.letters import without_punctuation
from letterloom.ui.board.canvas import Canvas, Drag
from letterloom.ui.board.crossing import Crosser
from letterloom.ui.board.hand import Hand
from letterloom.ui.board.model import BoardModel
from letterloom.ui.board.painter import Layer
from letterloom.ui.board.place_tool import PlaceTool
from letterloom.ui.board.tools import Tool
from letterloom.ui.widgets.models import Index
from letterloom.ui.widgets.speech import announce
from letterloom.ui.words.model import dragged_word_id
from letterloom.ui.workspace.workspace import Workspace

_NOTCH = 120


class BoardView(Canvas):
    def __init__(self, workspace: Workspace, model: BoardModel | None = None) -> None:
        super().__init__(model or BoardModel(workspace))
        self._workspace = workspace
        self.hand = Hand(workspace)
        self.crosser = Crosser(workspace, self.hand)
        self.place_tool = PlaceTool(self, workspace, self.hand, self.crosser, self.draw_route)
        self.tool: Tool = self.place_tool
        self._wheel = 0
        self.marked: tuple[Cell, ...] = ()
        self._pressed_at: QPointF | None = None  # until the press has become a drag
        self._drag: Drag | None = None
        self.setAccessibleName(tr("Board"))
        self.setAcceptDrops(True)
        self.setAutoScroll(False)
        self.viewport().setMouseTracking(True)
        self.hand.changed.connect(self.viewport().update)
        self.selectionModel().currentChanged.connect(self._follow_cursor)
        workspace.selection.words_changed.connect(lambda: self.mark(()))
        workspace.changed.connect(self._forget_gesture)

    def mark(self, cells: tuple[Cell, ...]) -> None:
        """Mark these cells as a problem and scroll to them, in place of any marked before."""
        self.marked = cells
        if cells:
            self.scrollTo(self.board_model.index(*cells[0]))
        self.viewport().update()

    def show_answers(self, shown: bool) -> None:
        self.shows_answers = shown
        self.overlay_changed.emit()

    def use_tool(self, tool: Tool) -> None:
        self._forget_gesture()
        self.tool, self.shows_all_cells = tool, tool.shows_all_cells
        self.overlay_changed.emit()

    def selected_words(self) -> tuple[WordId, ...]:
        return () if self.board_model.is_preview else self.tool.selected_words()

    def layer(self) -> Layer | None:
        return None if self.board_model.is_preview else self.tool.layer()

    def paint_overlay(self) -> None:
        if self.board_model.is_preview:
            return
        painter = self.board_painter
        self.tool.paint(painter)
        painter.draw_problem_cells(self.marked)
        if (
            self.tool.shows_cursor
            and not self.hand.ghost
            and self.hasFocus()
            and (self.shows_all_cells or self.board_model.board.area.has(self.cursor_cell()))
            and self.currentIndex().isValid()
        ):
            painter.draw_cursor(self.cursor_cell())

    def currentChanged(self, current: Index, previous: Index) -> None:
        """Do nothing, since Qt's own version would switch the input method off."""

    def draw_route(self) -> None:
        """Let the user draw the selected word's route, cell by cell."""
        from letterloom.ui.board.draw_tool import DrawTool  # late, to keep start-up light

        def leave() -> None:
            if self.tool is tool:
                self.tool = self.place_tool
                self.hand.changed.emit()

        word = self._workspace.selection.word
        if word is not None and self.tool is self.place_tool and not self._workspace.is_running:
            self.use_tool(tool := DrawTool(self, self._workspace, self.hand, word, leave))
            self.setFocus()
            self.hand.changed.emit()

    def _follow_cursor(self) -> None:
        """Tell the screen reader and the tool that the keyboard's cursor is on another cell."""
        self.setAccessibleDescription(text := self.tool.describe(self.cursor_cell()))
        if self.hasFocus():
            announce(self, text)
        self.tool.cursor_moved()
        self.viewport().update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)  # for accents and kana

    def focusOutEvent(self, event: QFocusEvent) -> None:
        reasons = Qt.FocusReason
        if event.reason() not in (reasons.PopupFocusReason, reasons.MenuBarFocusReason):
            self.hand.let_go()
        super().focusOutEvent(event)

    def _forget_gesture(self) -> None:
        self.marked, self._drag = (), None
        self.tool.cancel()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.board_model.is_preview or self._workspace.is_running:
            # What was clicked is not what will be there.
            self._workspace.live.replay.skip()
            return
        if self._drag and event.button() == Qt.MouseButton.RightButton:
            if self.hand.turn_at_pointer:
                self.hand.turn_at_pointer(1)
            return
        self.hand.let_go()
        self.tool.hover(None)
        self._pressed_at = at = event.position()
        if event.button() == Qt.MouseButton.MiddleButton:
            self._drag = self.pan_from(at)
            return
        self.put_cursor(self.cell_at(at))
        self.mark(())
        self._drag = self.tool.press(event, self.cell_at(at))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at, least = event.position(), min(QApplication.startDragDistance(), self.cell_size / 2)
        if self._drag is None:
            self.viewport().setCursor(self.tool.pointer_shape_at(self.cell_at(at)))
            if not self.board_model.is_preview:
                self.tool.hover(self.cell_at(at))
        elif self._pressed_at is None or (at - self._pressed_at).manhattanLength() >= least:
            self._pressed_at = None
            self._drag(at)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            return
        drag, self._drag = self._drag, None
        if drag and event.button() == Qt.MouseButton.LeftButton:
            was_click = self._pressed_at is not None
            self.tool.release(self.cell_at(event.position()), was_click)

    def event(self, event: QEvent) -> bool:
        # Backspace releases a typed letter. Elsewhere, on macOS, it is the shortcut for Delete.
        is_backspace = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Backspace
        if is_backspace and event.type() == QEvent.Type.ShortcutOverride:
            event.setAccepted(self.place_tool.typist.can_erase)
            return True
        return super().event(event)

    def leaveEvent(self, event: QEvent) -> None:
        if self._drag is None:
            self.tool.hover(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self.hand.turn_at_pointer:
            super().wheelEvent(event)
            return
        self._wheel -= event.angleDelta().y() or event.angleDelta().x()
        if notches := int(self._wheel / _NOTCH):  # a touchpad comes in small parts of one
            self._wheel -= notches * _NOTCH
            self.hand.turn_at_pointer(notches)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._workspace.live.replay.skip()
        is_taken = self.tool.key(event)
        is_letter = bool(without_punctuation(event.text()))  # a vowel sign is not `isalnum`
        if event.key() == Qt.Key.Key_Escape:
            self._drag = None
            self.tool.cancel()
        elif is_taken:
            return
        elif is_letter and event.modifiers() != Qt.KeyboardModifier.ControlModifier:
            self.tool.type_text(event.text())
        elif not event.text():
            super().keyPressEvent(event)
            self.scrollTo(self.currentIndex())
        else:
            event.ignore()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString():
            self.tool.type_text(event.commitString())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self._drag:
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(self.actions())
        if (cell := self.cursor_cell()) in self._workspace.puzzle.typed:
            release = partial(self.board_model.release_typed_letter, cell)
            menu.addAction(tr("Release Typed Letter"), release)
        menu.popup(event.globalPos())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self._workspace.live.replay.skip()
        is_word = dragged_word_id(event.mimeData()) is not None
        event.setAccepted(
            is_word and not self._workspace.is_running and isinstance(self.tool, PlaceTool)
        )

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._follow_dragged_word(event)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.tool.cancel()

    def dropEvent(self, event: QDropEvent) -> None:
        self._follow_dragged_word(event)
        self.hand.drop()
        self.tool.cancel()

    def _follow_dragged_word(self, event: QDropEvent) -> None:
        word = dragged_word_id(event.mimeData())
        if word in self.hand.board.words and word is not None and isinstance(self.tool, PlaceTool):
            is_shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self.tool.drag_from_table(word, event.position(), is_shifted)
            event.acceptProposedAction()
