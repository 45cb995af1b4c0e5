"""Tables and lists that stay still under a click, and keep what is being typed in a cell."""

from PySide6.QtCore import QAbstractItemModel, QItemSelection, QItemSelectionModel, QModelIndex, Qt
from PySide6.QtGui import QFocusEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QStyledItemDelegate, QTableView, QWidget

from letterloom.sheet.content.outline import runs_of
from letterloom.ui.widgets.models import Index, ItemRole


def may_precede_click(event: QFocusEvent) -> bool:
    """Whether the focus came by the mouse, or came back from another window or a menu.

    A click may be about to land, so the view must not scroll or choose a row of its own accord.
    """
    reasons = Qt.FocusReason
    return event.reason() in (
        reasons.MouseFocusReason,
        reasons.ActiveWindowFocusReason,
        reasons.PopupFocusReason,
        reasons.MenuBarFocusReason,
    )


class SteadyList(QListWidget):
    """A list that, unlike Qt's, does not choose its first row when its window is activated."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        by_mouse = QFocusEvent(event.type(), Qt.FocusReason.MouseFocusReason)
        super().focusInEvent(by_mouse if may_precede_click(event) else event)


class TypingDelegate(QStyledItemDelegate):
    def setEditorData(self, editor: QWidget, index: Index) -> None:
        # Qt calls this whenever the row changes, as it does when a search ends.
        if not isinstance(editor, QLineEdit) or not (
            editor.isModified() or editor.text() == index.data(ItemRole.EditRole)
        ):
            super().setEditorData(editor, index)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QLineEdit):
            editor.setModified(False)
        super().setModelData(editor, model, index)


class RowTable(QTableView):
    """A table that selects whole rows, and keeps typing in a cell when its data changes."""

    def __init__(self, model: QAbstractItemModel, name: str) -> None:
        super().__init__()
        self.setModel(model)
        self.setAccessibleName(name)
        self.setItemDelegate(TypingDelegate(self))
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Select without scrolling. A press can commit typing, which would scroll the row away."""
        self.setAutoScroll(False)
        super().mousePressEvent(event)
        self.setAutoScroll(True)

    def selected_rows(self) -> list[int]:
        """The selected rows' numbers, in order. Qt's own method is slow: it visits every cell."""
        spans = self.selectionModel().selection()
        ends = [(spans.at(at).top(), spans.at(at).bottom()) for at in range(spans.count())]
        return sorted({row for top, bottom in ends for row in range(top, bottom + 1)})

    def select_rows(self, flags: list[bool], current: QModelIndex | None) -> None:
        """Select just the rows whose flag is true, and move the cursor to `current` if given."""
        model, selection = self.model(), QItemSelection()
        commands = QItemSelectionModel.SelectionFlag
        for first, end in runs_of(flags):
            selection.select(model.index(first, 0), model.index(end - 1, model.columnCount() - 1))
        if current is not None:
            self.selectionModel().setCurrentIndex(current, commands.NoUpdate)
        self.selectionModel().select(selection, commands.ClearAndSelect)

    def commit_editor(self) -> None:
        """Pass what is being typed in a cell to the model, and leave the cell open."""
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)

    def drop_editor(self) -> None:
        """Close the cell that is being edited, and discard what was typed in it."""
        if editor := self.indexWidget(self.currentIndex()):
            self.closeEditor(editor, QStyledItemDelegate.EndEditHint.NoHint)
