"""The book's puzzles as a table: title, size, whether each is fair, how hard, and chapter.

A pupil's sheet shows their name and level instead, and nothing that reads as a grade.
"""

from typing import Any, Literal

from PySide6.QtCore import QAbstractTableModel, Qt, QTimer, Signal
from PySide6.QtGui import QIcon

from letterloom.base.translation import phrase_in, tr, translated
from letterloom.book.class_sets.handed_out import is_handed_out
from letterloom.book.class_sets.making import with_pupil_named
from letterloom.book.class_sets.needs import needs_name
from letterloom.book.class_sets.values import level_names
from letterloom.book.items import BookItem
from letterloom.book.settings.changes import with_list_edit
from letterloom.puzzle.difficulty import difficulty_name
from letterloom.puzzle.edits.entries import set_title
from letterloom.ui.widgets.controls import plain_tip
from letterloom.ui.widgets.icons import icon, verdict_icon
from letterloom.ui.widgets.models import ROOT, Index, ItemRole
from letterloom.ui.workspace.workspace import Workspace

TITLE, SIZE, STATUS, DIFFICULTY, CHAPTER = range(5)
PuzzleStatus = Literal[
    "waiting", "paused", "checking", "empty", "fair", "at fault", "ready", "given out", "to print"
]
_NAMES: dict[PuzzleStatus, str] = {
    "waiting": phrase_in("state of a puzzle", "Waiting"),
    "paused": phrase_in("state of a puzzle", "Paused"),
    "checking": phrase_in("state of a puzzle", "Checking"),
    "empty": phrase_in("state of a puzzle", "No words"),
    "fair": phrase_in("state of a puzzle", "Fair"),
    "at fault": phrase_in("state of a puzzle", "Problem"),
    "ready": phrase_in("state of a puzzle", "Ready"),
    "given out": phrase_in("state of a puzzle", "Printed"),
    "to print": phrase_in("state of a puzzle", "To print"),
}
_CATCH_UP_MS = 120
_READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _READ_ONLY | Qt.ItemFlag.ItemIsEditable
_USED_ROLES = {
    int(role)
    for role in (
        ItemRole.DisplayRole,
        ItemRole.EditRole,
        ItemRole.DecorationRole,
        ItemRole.ToolTipRole,
        ItemRole.AccessibleTextRole,
        ItemRole.UserRole,
    )
}


def status_of(workspace: Workspace, item: BookItem) -> PuzzleStatus:
    if item.has_work:
        return "waiting" if workspace.queue.is_due(item) else "paused"
    if not item.puzzle.words:
        return "empty"
    audit = workspace.audits.of(item)
    if audit is None or audit.problems:
        return "at fault" if audit else "checking"
    if not item.handout:
        return "fair"
    if not workspace.book.handed_out:
        return "ready"
    return "given out" if is_handed_out(workspace.book, item) else "to print"


class PuzzleModel(QAbstractTableModel):
    caught_up = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.items, self._book = workspace.book.items, workspace.book
        # Results come hundreds a second, and are shown a few times a second.
        self._timer = QTimer(self, singleShot=True, interval=_CATCH_UP_MS)
        self._timer.timeout.connect(self.catch_up)
        for signal in (
            workspace.document.changed,
            workspace.audits.checked,
            workspace.queue.activity_changed,
        ):
            signal.connect(self._catch_up_soon)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else CHAPTER + 1

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        return _EDITABLE if index.column() == TITLE else _READ_ONLY

    def data(self, index: Index, role: int = ItemRole.DisplayRole) -> Any:
        if role not in _USED_ROLES or not index.isValid():
            return None
        item, column = self.items[index.row()], index.column()
        if role == ItemRole.DecorationRole:
            return self._status_icon(item) if column == STATUS else None
        if role == ItemRole.UserRole:
            return status_of(self._workspace, item)
        if role == ItemRole.AccessibleTextRole and column == TITLE:  # the view hides the others
            cells = (self.index(index.row(), x).data() for x in range(self.columnCount()))
            return ", ".join(filter(None, cells))
        if role == ItemRole.EditRole:
            name = item.handout.pupil if item.handout else item.puzzle.title
            return name if column == TITLE else None
        if role == ItemRole.ToolTipRole:
            audit = self._workspace.audits.of(item)
            return plain_tip(
                audit.problems[0].text if audit and audit.problems else item.puzzle.title
            )
        if column == TITLE:
            return f"{self._book.numbers[index.row()]}. {self._name_of(item)}"
        if column == CHAPTER:
            return item.puzzle.presentation.chapter
        if column == DIFFICULTY and item.handout:
            return level_names().get(item.handout.level, "")
        if column == DIFFICULTY:
            estimate = self._workspace.audits.difficulty_of(item)
            return difficulty_name(estimate) if estimate else ""
        if column == SIZE:
            return "…" if item.has_work else str(item.puzzle.area)
        return translated(_NAMES[status_of(self._workspace, item)])

    def _name_of(self, item: BookItem) -> str:
        """A puzzle's title, or a sheet's pupil. Among other lists, a sheet has its title too."""
        title = item.puzzle.title or tr("Untitled")
        if not item.handout:
            return title
        name = item.handout.pupil or tr("No name")
        if needs := needs_name(item.look):
            name = f"{name} · {needs}"
        is_alone = self._book.is_for_a_class and not self._book.class_sets[1:]
        return name if is_alone else f"{name}: {title}"

    def setData(self, index: Index, value: Any, role: int = ItemRole.EditRole) -> bool:
        if not index.isValid() or (index.column(), role) != (TITLE, ItemRole.EditRole):
            return False
        item, edit = self.items[index.row()], self._workspace.edit_book
        if item.handout:
            return edit(tr("Rename Pupil"), lambda book: with_pupil_named(book, item.id, value))
        return edit(
            tr("Rename Puzzle"),
            lambda book: with_list_edit(
                book, book.items[index.row()], lambda p: set_title(p, value), None
            ),
        )

    def catch_up(self) -> None:
        """Update the rows to match the book at once, without waiting for the timer."""
        self._timer.stop()
        items, had = self._workspace.book.items, len(self.items)
        if len(items) < had:
            self.beginRemoveRows(ROOT, len(items), had - 1)
            self.items, self._book = items, self._workspace.book
            self.endRemoveRows()
        elif len(items) > had:
            self.beginInsertRows(ROOT, had, len(items) - 1)
            self.items, self._book = items, self._workspace.book
            self.endInsertRows()
        self.items, self._book = items, self._workspace.book
        self.dataChanged.emit(self.index(0, TITLE), self.index(len(items) - 1, CHAPTER))
        self.caught_up.emit()

    def _catch_up_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _status_icon(self, item: BookItem) -> QIcon | None:
        status = status_of(self._workspace, item)
        if status == "to print":
            return icon("printer")
        is_known = status in ("fair", "ready", "given out", "at fault")
        return verdict_icon(status != "at fault") if is_known else None
