"""The list of a book's puzzles, in which several can be selected."""

from collections import Counter
from itertools import compress, count

from PySide6.QtCore import QEvent, QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QSizePolicy, QWidget

from letterloom.base.translation import tr, tr_plural, with_commas
from letterloom.ui.actions import BOOK_ACTIONS, Actions
from letterloom.ui.book.model import (
    TITLE,
    PuzzleModel,
    PuzzleStatus,
    status_of,
)
from letterloom.ui.book.puzzle_row import PADDING, PuzzleRow
from letterloom.ui.classes.save_button import SaveClassButton
from letterloom.ui.widgets.controls import make_bold, plain_label, tool_button
from letterloom.ui.widgets.layouts import side_by_side, stacked
from letterloom.ui.widgets.tables import RowTable
from letterloom.ui.workspace.history import PuzzleSelection
from letterloom.ui.workspace.workspace import Workspace

_KEYS = QKeySequence.StandardKey
_CLASS_ACTIONS = ("class_set", "puzzle_up", "puzzle_down", "delete_puzzle")


class PuzzleTable(RowTable):
    delete_pressed = Signal()

    def __init__(self, model: PuzzleModel) -> None:
        super().__init__(model, tr("Puzzles"))
        self.setEditTriggers(self.EditTrigger.DoubleClicked | self.EditTrigger.EditKeyPressed)
        self.setItemDelegate(PuzzleRow(self))
        self.setAlternatingRowColors(False)
        self.verticalHeader().setDefaultSectionSize(2 * (self.fontMetrics().height() + PADDING))
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(TITLE, QHeaderView.ResizeMode.Stretch)
        for column in range(TITLE + 1, model.columnCount()):
            self.hideColumn(column)

    def event(self, event: QEvent) -> bool:
        # Here these keys mean puzzles. The window would take them to mean words.
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and any(map(event.matches, (_KEYS.SelectAll, _KEYS.Delete)))
        ):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(_KEYS.Delete):
            self.delete_pressed.emit()
        else:
            super().keyPressEvent(event)

    def moveCursor(
        self, action: QAbstractItemView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        # Without Ctrl, a table's Home and End stay within the row.
        if action in (self.CursorAction.MoveHome, self.CursorAction.MoveEnd):
            modifiers |= Qt.KeyboardModifier.ControlModifier
        moved = super().moveCursor(action, modifiers)
        return moved.siblingAtColumn(TITLE)


class PuzzleList(QWidget):
    """The table of puzzles, with its buttons and summary. Hidden while there is only one."""

    appeared = Signal()

    def __init__(self, workspace: Workspace, actions: Actions) -> None:
        super().__init__()
        self._workspace = workspace
        self._is_following = False
        self.model = PuzzleModel(workspace)
        self.view = PuzzleTable(self.model)
        self.view.addActions(actions.named(f"select_puzzles reroll | {BOOK_ACTIONS}"))
        self.heading = plain_label(wrap=False)
        make_bold(self.heading)
        self.summary = plain_label()
        self.summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.heading.setSizePolicy(self.summary.sizePolicy())
        self._buttons = {x: tool_button(actions[x]) for x in f"class_set {BOOK_ACTIONS}".split()}
        buttons = side_by_side(*self._buttons.values())
        buttons.setSpacing(0)
        buttons.addStretch()
        parts = self.heading, self.summary, self.view, SaveClassButton(workspace), buttons
        self.setLayout(layout := stacked(*parts, grows=self.view))
        layout.setContentsMargins(3, 8, 3, 4)
        layout.setSpacing(4)
        self.view.selectionModel().selectionChanged.connect(self._select_chosen_puzzles)
        self.view.delete_pressed.connect(actions["delete_puzzle"].trigger)
        self.model.caught_up.connect(self._summarise)
        workspace.commit_requested.connect(self.view.commit_editor)
        workspace.switched.connect(self.view.drop_editor)

    def _select_chosen_puzzles(self) -> None:
        if self._is_following:
            return
        if rows := self.view.selected_rows():
            items, row = self.model.items, self.view.currentIndex().row()
            current = items[row if row in rows else rows[0]].id
            self._workspace.select(PuzzleSelection(current, frozenset(items[r].id for r in rows)))
        else:  # one is always on screen
            self.follow_workspace()

    def follow_workspace(self) -> None:
        """Update the rows and their selection to match the workspace."""
        workspace, view = self._workspace, self.view
        was_hidden = self.isHidden()
        self.setVisible(len(workspace.book.items) > 1)
        self._is_following = True  # the view picks a neighbour of its own accord when rows go
        try:
            self.model.catch_up()
            flags = [item.id in workspace.selection.puzzles for item in self.model.items]
            is_elsewhere = view.currentIndex().row() != workspace.position
            if is_elsewhere or view.selected_rows() != list(compress(count(), flags)):
                view.select_rows(flags, self.model.index(workspace.position, TITLE))
        finally:
            self._is_following = False
        if was_hidden and not self.isHidden():
            self.appeared.emit()

    def _summarise(self) -> None:
        """Update the count of puzzles, and of how many are fair, waiting and so on."""
        items = self.model.items
        counts = Counter(status_of(self._workspace, item) for item in items)
        texts: dict[PuzzleStatus, str] = {
            "fair": tr_plural("{count} fair", "{count} fair", counts["fair"]),
            "ready": tr_plural("{count} ready", "{count} ready", counts["ready"]),
            "given out": tr_plural(
                "{count} printed or exported", "{count} printed or exported", counts["given out"]
            ),
            "to print": tr_plural("{count} to print", "{count} to print", counts["to print"]),
            "at fault": tr_plural(
                "{count} with a problem", "{count} with a problem", counts["at fault"]
            ),
            "empty": tr_plural("{count} with no words", "{count} with no words", counts["empty"]),
            "waiting": tr_plural("{count} waiting", "{count} waiting", counts["waiting"]),
            "paused": tr_plural("{count} paused", "{count} paused", counts["paused"]),
            "checking": tr_plural(
                "{count} being checked", "{count} being checked", counts["checking"]
            ),
        }
        heading, book = (
            tr_plural("{count} puzzle", "{count} puzzles", len(items)),
            self._workspace.book,
        )
        if book.is_for_a_class:
            name = "" if book.class_sets[1:] else book.class_sets[0].roster.name
            sheets = tr_plural("{count} sheet", "{count} sheets", len(items))
            heading = " · ".join(filter(None, (sheets, name)))
        self.heading.setText(heading)
        for name, button in self._buttons.items():
            button.setAccessibleName(button.defaultAction().iconText())
            button.setVisible(
                (name in _CLASS_ACTIONS) if book.is_for_a_class else name != "class_set"
            )
        self.summary.setText(
            with_commas([text for status, text in texts.items() if counts[status]])
        )
