"""The puzzles of a book: their list, and adding, copying, ordering and deleting them."""

from collections.abc import Sequence
from typing import Any, Literal

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QListView, QVBoxLayout, QWidget

from letterloom.base.translation import tr
from letterloom.engine.runs import settle
from letterloom.engine.seeds import draw_seed
from letterloom.puzzle.entries import set_title
from letterloom.ui.widgets.controls import plain_label, tool_button
from letterloom.ui.widgets.models import ROOT, Index, ItemRole
from letterloom.ui.workspace.workspace import Workspace


class PuzzleModel(QAbstractListModel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._rows: list[tuple[str, int]] = []
        workspace.document.changed.connect(self._follow_document)
        self._follow_document()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def flags(self, index: Index) -> Qt.ItemFlag:
        usual = super().flags(index)
        return usual | Qt.ItemFlag.ItemIsEditable if index.isValid() else usual

    def data(self, index: Index, role: int = ItemRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        title, unplaced = self._rows[index.row()]
        if role == ItemRole.DisplayRole:
            trouble = tr(" ({count} not placed)", count=unplaced) if unplaced else ""
            return f"{index.row() + 1}. {title or tr('Untitled')}{trouble}"
        return title if role == ItemRole.EditRole else None

    def setData(self, index: Index, value: Any, role: int = ItemRole.EditRole) -> bool:
        row = index.row()
        return (
            index.isValid()
            and role == ItemRole.EditRole
            and self._workspace.edit_book(
                tr("Rename Puzzle"),
                lambda book: book.with_puzzles(row, 1, [set_title(book.puzzles[row], value)]),
            )
        )

    def add(self) -> None:
        at, blank = (
            self._workspace.document.current + 1,
            self._workspace.document.book.defaults.blank_puzzle(draw_seed()),
        )
        self._workspace.edit_book(
            tr("Add Puzzle"), lambda s: s.with_puzzles(at, 0, [blank]), settle, current=at
        )

    def duplicate(self) -> None:
        at = self._workspace.document.current
        self._workspace.edit_book(
            tr("Duplicate Puzzle"),
            lambda s: s.with_puzzles(at + 1, 0, [s.puzzles[at]]),
            current=at + 1,
        )

    def delete(self) -> None:
        at = self._workspace.document.current
        self._workspace.edit_book(
            tr("Delete Puzzle"), lambda s: s.spliced(at, 1), current=max(0, at - 1)
        )

    def move(self, by: Literal[-1, 1]) -> None:
        at = self._workspace.document.current
        if 0 <= at + by < len(self._rows):
            self._workspace.edit_book(
                tr("Move Puzzle"), lambda s: s.moved({s.members[at].id}, by), current=at + by
            )

    def _follow_document(self) -> None:
        rows = [
            (puzzle.title, len(puzzle.unplaced)) for puzzle in self._workspace.document.book.puzzles
        ]
        had = len(self._rows)
        if len(rows) < had:
            self.beginRemoveRows(ROOT, len(rows), had - 1)
            del self._rows[len(rows) :]
            self.endRemoveRows()
        elif len(rows) > had:
            self.beginInsertRows(ROOT, had, len(rows) - 1)
            self._rows += rows[had:]
            self.endInsertRows()
        if rows != self._rows:
            self._rows = rows
            self.dataChanged.emit(self.index(0), self.index(len(rows) - 1))


class PuzzleList(QWidget):
    """Out of the way while there is only one puzzle."""

    def __init__(
        self, workspace: Workspace, model: PuzzleModel, actions: Sequence[QAction]
    ) -> None:
        super().__init__()
        self._workspace = workspace
        self._model = model
        self._heading = plain_label(wrap=False)
        self.view = QListView(self)
        self.view.setModel(model)
        self.view.setAccessibleName(tr("Puzzles"))
        self.view.setUniformItemSizes(True)
        self.view.setFixedHeight(6 * self.fontMetrics().lineSpacing() + 16)
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.view.addActions(actions)
        top = QHBoxLayout()
        top.setSpacing(0)
        top.addWidget(self._heading, 1)
        for action in actions:
            top.addWidget(tool_button(action))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 6)
        layout.setSpacing(2)
        layout.addLayout(top)
        layout.addWidget(self.view)
        self.view.selectionModel().currentChanged.connect(self._on_chosen)
        # Before rows go, or the view would pick a neighbour of its own accord.
        workspace.document.switched.connect(self._follow_document)
        workspace.document.changed.connect(self._follow_document)

    def _on_chosen(self, index: QModelIndex) -> None:
        if index.isValid() and index.row() != self._workspace.document.current:
            self._workspace.show_puzzle(index.row())

    def _follow_document(self) -> None:
        count = len(self._workspace.document.book.puzzles)
        self._heading.setText(tr("{count} puzzles", count=count))
        self.setVisible(count > 1)
        self.view.setCurrentIndex(self._model.index(self._workspace.document.current))
