"""The table of words."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import (
    QAbstractItemModel,
    QEvent,
    QItemSelectionModel,
    QModelIndex,
    QRect,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QContextMenuEvent,
    QDrag,
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from letterloom.base.translation import tr
from letterloom.puzzle.values import WordId
from letterloom.ui.widgets.icons import accent_ink, faint_ink, icon
from letterloom.ui.widgets.models import Index
from letterloom.ui.widgets.system import is_mac
from letterloom.ui.widgets.tables import RowTable, may_precede_click
from letterloom.ui.words.clues import clear_clues, clues_on_clipboard, paste_clues
from letterloom.ui.words.model import (
    CLUE,
    DIRECTION,
    GROUP,
    HIDDEN,
    PIN,
    STATUS,
    WORD,
    WordModel,
    hidden_letters_tip,
)
from letterloom.ui.workspace.workspace import Workspace

_KEYS = QKeySequence.StandardKey
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_Trigger = QAbstractItemView.EditTrigger
_OPENS_A_CELL = _Trigger.DoubleClicked | _Trigger.EditKeyPressed | _Trigger.AnyKeyPressed
# Widths of columns, in letters.
_WIDEST_WORD, _CLUES_WIDTH = 20, 30
_CELL_MARGINS, _ICON_WIDTH = 12, 22  # pixels
_MARK_WIDTH = 10  # pixels more, so that a doubtful word is not cut short by its mark


class WordTable(RowTable):
    """The table of the puzzle's words and clues. Its keys work as a spreadsheet's do."""

    exited = Signal()  # by Enter in the last row, or because no row is left
    needs_width = Signal(int)

    def __init__(self, model: WordModel, workspace: Workspace) -> None:
        super().__init__(model, tr("Words"))
        self._model, self._workspace = model, workspace
        self._selection = workspace.selection
        self._was_accepted = True
        self._new_words = 0
        self._tabbed_in: int | None = None  # Enter then goes back to the words, a row down
        self._fitted_to: object = None
        self._widths = dict.fromkeys((PIN, DIRECTION, STATUS), _ICON_WIDTH + 8)
        self._flexible = WORD
        self._extra_columns_seen = 0
        self.needed_width = 0  # for clues and other extra columns, while there are any
        self.setItemDelegateForColumn(PIN, _PinDelegate(self))
        self.setEditTriggers(_OPENS_A_CELL)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.DefaultContextMenu)
        self.setDragDropMode(self.DragDropMode.DragOnly)
        header = self.horizontalHeader()
        header.setMinimumSectionSize(_ICON_WIDTH)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self._clear_sort()
        header.setSortIndicatorClearable(True)
        self.setSortingEnabled(True)
        header.sectionPressed.connect(self.commit_editor)
        model.sort_cleared.connect(self._clear_sort)
        self._fit_columns()
        self.selectionModel().selectionChanged.connect(self._send_selection)
        self._selection.words_changed.connect(self._follow_selection)
        workspace.commit_requested.connect(self.commit_editor)
        workspace.switched.connect(self.drop_editor)
        workspace.switched.connect(self._clear_sort)
        workspace.words_added.connect(self._bring_into_view)
        for signal in (
            self.verticalScrollBar().actionTriggered,
            self._selection.words_changed,
            workspace.switched,
            model.rowsRemoved,
        ):
            signal.connect(self._forget_new_words)
        workspace.changed.connect(self._fit_columns)
        model.dataChanged.connect(self._fit_status)
        model.rowsRemoved.connect(self._leave_if_empty)

    def select_all(self) -> None:
        """Select every word and take the focus, so that keys such as Delete act on them."""
        if self._model.rowCount():
            self.setFocus()
            first = self._model.index(max(0, self.currentIndex().row()), WORD)
            self.select_rows([True] * self._model.rowCount(), first)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and self._clue_command(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if command := self._clue_command(event):
            command()
        elif event.key() == Qt.Key.Key_Space and self.currentIndex().column() != PIN:
            # Left to Qt, it would be typed over the cell.
            flags = QItemSelectionModel.SelectionFlag
            change = flags.Toggle if event.modifiers() else flags.Select
            self.selectionModel().select(self.currentIndex(), change | flags.Rows)
        elif event.key() in _ENTER and self.state() != self.State.EditingState:
            if is_mac():  # which has no F2
                self.edit(self.currentIndex())
            else:
                self._step_down()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """Show the words' menu, with corrections at its top if the row has a doubtful spelling."""
        from letterloom.ui.spellcheck.menu import show_corrections  # late, to keep start-up light

        by_mouse = event.reason() == event.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        columns = (CLUE, WORD) if index.column() == CLUE else (WORD, CLUE)
        cells = map(index.siblingAtColumn, columns if index.isValid() else ())
        doubts = [doubt for cell in cells for doubt in self._model.doubts_at(cell)]
        show_corrections(self, event.globalPos(), self._workspace, doubts, self.actions())

    def focusInEvent(self, event: QFocusEvent) -> None:
        if may_precede_click(event):  # Qt chooses no cell for the mouse
            event = QFocusEvent(event.type(), Qt.FocusReason.MouseFocusReason)
        elif not self.currentIndex().isValid():  # Qt would start at the pin
            first = self._model.index(0, WORD)
            self.selectionModel().setCurrentIndex(first, QItemSelectionModel.SelectionFlag.NoUpdate)
        super().focusInEvent(event)

    def selectionCommand(
        self, index: Index, event: QEvent | None = None
    ) -> QItemSelectionModel.SelectionFlag:
        """Keep the arrows from changing the selection while a second word is being chosen."""
        if isinstance(event, QKeyEvent) and self._selection.awaits_second_word:
            return QItemSelectionModel.SelectionFlag.NoUpdate
        return super().selectionCommand(index, event)

    def moveCursor(
        self, action: QAbstractItemView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        """Make Tab in an open cell go from a word to its clue, and then to the next word."""
        current = self.currentIndex()
        step = {action.MoveNext: 1, action.MovePrevious: -1}.get(action)
        if step is None or current.column() not in (WORD, CLUE):
            return super().moveCursor(action, modifiers)
        row = current.row()
        if current.column() == WORD:
            self._tabbed_in = row if step > 0 else None
            return self._model.index(row if step > 0 else row - 1, CLUE)
        self._tabbed_in = None
        return self._model.index(row + 1 if step > 0 else row, WORD)

    def edit(self, index: Index, *how: Any) -> Any:
        if index.column() == HIDDEN and how and how[0] in list(_OPENS_A_CELL):
            self._workspace.notices.say(hidden_letters_tip())
        return super().edit(index, *how)

    def commitData(self, editor: QWidget) -> None:
        notices = self._workspace.notices.count
        super().commitData(editor)
        self._was_accepted = notices == self._workspace.notices.count

    def closeEditor(self, editor: QWidget, hint: QStyledItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        if hint == hint.SubmitModelCache and self._was_accepted:
            self._step_down()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep newly added words in view when a finding appears and makes the table shorter."""
        super().resizeEvent(event)
        self._share_width()
        self._scroll_to_new_words()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the table, and frame the current cell, since the selection shows only rows."""
        super().paintEvent(event)
        if self.hasFocus() and self.currentIndex().column() in (WORD, CLUE):
            with QPainter(self.viewport()) as painter:
                is_selected = self.selectionModel().isSelected(self.currentIndex())
                colours = self.palette()
                brush = colours.highlightedText() if is_selected else colours.accent()
                painter.setPen(brush.color())
                painter.drawRect(self.visualRect(self.currentIndex()).adjusted(1, 1, -2, -2))

    def _clue_command(self, event: QEvent) -> Callable[[], None] | None:
        """What Delete or Paste should do in a clue's cell, or None for other keys and cells."""
        if self.currentIndex().column() != CLUE or not isinstance(event, QKeyEvent):
            return None
        words = self.selected_words()
        if words and (event.matches(_KEYS.Delete) or event.key() == Qt.Key.Key_Backspace):
            return partial(clear_clues, self._workspace, words)
        if words and event.matches(_KEYS.Paste) and (clues := clues_on_clipboard()):
            below = map(self._model.word_at, range(self.selected_rows()[0], self._model.rowCount()))
            return partial(paste_clues, self._workspace, list(below), clues)
        return None

    def _step_down(self) -> None:
        """Move down a row, as Enter does. From the last row, leave the table."""
        current = self.currentIndex()
        column = WORD if self._tabbed_in == current.row() else current.column()
        self._tabbed_in = None
        if (below := self._model.index(current.row() + 1, column)).isValid():
            self.setCurrentIndex(below)
        else:
            self.clearSelection()
            self.exited.emit()

    def _leave_if_empty(self) -> None:
        if self.hasFocus() and not self._model.rowCount():
            self.exited.emit()

    def _clear_sort(self) -> None:
        self.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)

    def _bring_into_view(self, words: list[WordId]) -> None:
        self._new_words = len(words)
        self.updateGeometries()
        self._scroll_to_new_words()

    def _forget_new_words(self) -> None:
        self._new_words = 0

    def _scroll_to_new_words(self) -> None:
        """Scroll to the words just added. If they do not all fit, the first ones are shown."""
        if self._new_words:
            for back in (1, self._new_words):
                self.scrollTo(self._model.index(self._model.rowCount() - back, WORD))

    def selected_words(self) -> list[WordId]:
        return list(map(self._model.word_at, self.selected_rows()))

    def show_answers(self, shown: bool) -> None:
        self.setColumnHidden(DIRECTION, not shown)
        self._share_width()

    def _send_selection(self) -> None:
        """Make the workspace's selection of words match the selected rows."""
        if {*(words := self.selected_words())} != {*self._selection.listed}:  # keeps their order
            self._selection.select_rows(words)

    def _follow_selection(self) -> None:
        """Make the selected rows match the workspace's selection of words."""
        if (words := set(self._selection.listed)) != set(self.selected_words()):
            flags = [self._model.word_at(row) in words for row in range(self._model.rowCount())]
            row = self.currentIndex().row()
            is_astray = any(flags) and not (row >= 0 and flags[row])
            current = self._model.index(flags.index(True), WORD) if is_astray else None
            self.select_rows(flags, current)

    def startDrag(self, actions: Qt.DropAction) -> None:
        """Drag the current word, with no picture of its row to cover its preview on the board."""
        drag = QDrag(self)
        drag.setMimeData(self._model.mimeData([self.currentIndex()]))
        drag.exec(Qt.DropAction.CopyAction)

    def _fit_columns(self) -> None:
        """Find the width that each column's text needs, with space for clues if there are some."""
        model, words = self._model, self._workspace.word_list.words
        if self._fitted_to is words:
            return
        self._fitted_to = words
        extras = {HIDDEN: model.has_respelled_words(), GROUP: model.has_groups()}
        for column, is_used in extras.items():
            self.setColumnHidden(column, not is_used)
        used = [WORD, CLUE, *filter(extras.get, extras)]
        self._widths |= {column: self._width_of(column) for column in used}
        if has_clues := model.has_clues():
            self._widths[CLUE] = _CLUES_WIDTH * self.fontMetrics().horizontalAdvance("0")
        self._flexible = CLUE if has_clues else WORD
        self._fit_status()
        count = has_clues + sum(extras.values())
        wanted = sum(self._shown_widths().values()) + self.verticalScrollBar().sizeHint().width()
        self.needed_width = wanted if count else 0
        # Only once for each new column, so that a panel that was narrowed by hand stays so.
        if count > self._extra_columns_seen:
            self._extra_columns_seen = count
            self.needs_width.emit(self.needed_width)

    def _fit_status(self) -> None:
        """Make room for every status and its mark. The column never narrows, so it keeps still."""
        text, has_mark = self._model.widest_status()
        texts = text, self._model.headerData(STATUS, Qt.Orientation.Horizontal)
        needed = max(map(self.fontMetrics().horizontalAdvance, texts)) + _CELL_MARGINS
        self._widths[STATUS] = max(self._widths[STATUS], needed + _ICON_WIDTH * has_mark)
        self._share_width()

    def _shown_widths(self) -> dict[int, int]:
        return {at: width for at, width in self._widths.items() if not self.isColumnHidden(at)}

    def _share_width(self) -> None:
        """Give spare width to the clues, or else the words. Words are never cut to make it fit."""
        widths = self._shown_widths()
        least = widths[WORD] if self._flexible == WORD else widths[CLUE] // 4
        spare = self.viewport().width() - sum(widths.values())
        widths[self._flexible] = max(least, widths[self._flexible] + spare)
        for column, width in widths.items():
            self.setColumnWidth(column, width)

    def _width_of(self, column: int) -> int:
        advance = self.fontMetrics().horizontalAdvance
        heading = self._model.headerData(column, Qt.Orientation.Horizontal)
        texts = self._model.longest(column), heading
        spare = 3 * advance("0") + (_MARK_WIDTH if column == WORD else 0)
        return min(max(map(advance, texts)), _WIDEST_WORD * advance("0")) + spare


class _PinDelegate(QStyledItemDelegate):
    """A check box, drawn as a pin."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.features &= ~QStyleOptionViewItem.ViewItemFeature.HasCheckIndicator

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        box = QRect(0, 0, 16, 16)
        box.moveCenter(option.rect.center())
        faint_pin = icon("pin", colour=faint_ink())
        pin = icon("pin-filled", colour=accent_ink()) if _is_checked(index) else faint_pin
        pin.paint(painter, box)

    def editorEvent(
        self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        is_click = (
            isinstance(event, QMouseEvent)
            and event.type() == QEvent.Type.MouseButtonRelease
            and event.button() == Qt.MouseButton.LeftButton
        )
        if not (is_click or (isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space)):
            return False
        state = Qt.CheckState.Unchecked if _is_checked(index) else Qt.CheckState.Checked
        model.setData(index, state, Qt.ItemDataRole.CheckStateRole)
        return True


def _is_checked(index: Index) -> bool:
    return Qt.CheckState(index.data(Qt.ItemDataRole.CheckStateRole)) == Qt.CheckState.Checked
