"""The preview's table of a file's lines and columns, where the user corrects the reader's marks."""

from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QAction, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QComboBox, QMenu

from letterloom.base.translation import tr
from letterloom.lists.choices import Mark
from letterloom.lists.rows import Marks, Table
from letterloom.ui.widgets.controls import plain_tip
from letterloom.ui.widgets.models import ROOT, Index, ItemRole
from letterloom.ui.widgets.tables import RowTable

_MOST_COLUMNS = 60
_NARROWEST, _WIDEST = 5, 13  # columns, in heights of a line


def mark_names() -> dict[Mark, str]:
    return {"word": tr("Word"), "clue": tr("Clue"), "title": tr("Title"), "ignored": tr("Ignore")}


class _SourceModel(QAbstractTableModel):
    """A source's cells, after a column of line marks, and under a row for any column marks."""

    def __init__(self) -> None:
        super().__init__()
        self.table, self.marks = Table([]), Marks(lines=[], columns=[])

    @property
    def first_line(self) -> int:
        """The model's row that shows the source's first line."""
        return 1 if self.table.width > 1 else 0

    def show(self, table: Table, marks: Marks) -> None:
        if table.rows == self.table.rows:
            self.table, self.marks = table, marks
            last = self.index(self.rowCount() - 1, self.columnCount() - 1)
            if last.isValid():
                self.dataChanged.emit(self.index(0, 0), last)
            return
        self.beginResetModel()
        self.table, self.marks = table, marks
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.rows) + self.first_line

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 1 + min(self.table.width, _MOST_COLUMNS)

    def data(self, index: Index, role: int = ItemRole.DisplayRole) -> Any:
        line, column = index.row() - self.first_line, index.column() - 1
        if not index.isValid() or line < 0:
            return None
        row, mark = self.table.rows[line], self.marks.lines[line]
        text = row.cell(column).replace("\n", " / ")[:300] if column >= 0 else ""
        if role == ItemRole.DisplayRole:
            return text if column >= 0 else f"{mark_names()[mark]} ▾"
        if role == ItemRole.ToolTipRole:
            return plain_tip(text if column >= 0 else tr("Click to change what this line is"))
        if column >= 0 and mark == "word" and row.is_content:
            mark = self.marks.columns[column]
        if role == ItemRole.FontRole and column >= 0:
            font = QFont()
            font.setBold(mark == "title")
            font.setItalic(mark == "clue")
            font.setStrikeOut(mark == "ignored")
            return font
        if role == ItemRole.ForegroundRole and mark == "ignored":
            return QGuiApplication.palette().color(QPalette.ColorRole.PlaceholderText)
        return None


class SourceTable(RowTable):
    lines_marked = Signal(object, str)  # their positions, and a Mark
    column_marked = Signal(int, str)

    def __init__(self) -> None:
        self._model = _SourceModel()
        super().__init__(self._model, tr("The lines as they are in the file"))
        self._model.setParent(self)
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().setResizeContentsPrecision(60)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.column_boxes: list[QComboBox] = []
        self.marking = {mark: QAction(name, self) for mark, name in mark_names().items()}
        for mark, action in self.marking.items():
            action.triggered.connect(partial(self._mark_selected, mark))
            action.setEnabled(False)
            self.addAction(action)
        self.clicked.connect(self._show_mark_menu)
        self.selectionModel().selectionChanged.connect(self._enable_marking)
        self._model.modelReset.connect(self._make_column_boxes)

    def show_marks(self, table: Table | None, marks: Marks | None) -> None:
        self._model.show(table or Table([]), marks or Marks(lines=[], columns=[]))
        for box, mark in zip(self.column_boxes, self._model.marks.columns, strict=False):
            box.setCurrentIndex(box.findData(mark))

    def _make_column_boxes(self) -> None:
        model, self.column_boxes = self._model, []
        for at in range(model.columnCount() - 1 if model.table.width > 1 else 0):
            box = QComboBox()
            box.setAccessibleName(tr("Column {number}", number=at + 1))
            for mark, name in (
                mark_names() | {"chapter": tr("Chapter"), "note": tr("Note")}
            ).items():
                box.addItem(name, mark)
            box.activated.connect(partial(self._mark_column, at))
            self.setIndexWidget(model.index(0, at + 1), box)
            self.column_boxes.append(box)
        if self.column_boxes:
            self.setRowHeight(0, self.column_boxes[0].sizeHint().height() + 4)
        line = self.fontMetrics().height()
        # Any line can be given any mark, so their column is as wide as the longest.
        marks = max(map(self.fontMetrics().horizontalAdvance, mark_names().values())) + 2 * line
        self.setColumnWidth(0, marks)
        for at in range(1, model.columnCount()):
            width = max(_NARROWEST * line, self.sizeHintForColumn(at) + 12)
            self.setColumnWidth(at, min(_WIDEST * line, width))
        self._enable_marking()

    def _mark_column(self, at: int, _: int) -> None:
        self.column_marked.emit(at, self.column_boxes[at].currentData())

    def _selected_lines(self) -> list[int]:
        first = self._model.first_line
        return [row - first for row in self.selected_rows() if row >= first]

    def _enable_marking(self) -> None:
        for action in self.marking.values():
            action.setEnabled(bool(self._selected_lines()))

    def _mark_selected(self, mark: Mark, *_: object) -> None:
        self.lines_marked.emit(self._selected_lines(), mark)

    def _show_mark_menu(self, index: QModelIndex) -> None:
        is_extending = QGuiApplication.keyboardModifiers() != Qt.KeyboardModifier.NoModifier
        if index.column() == 0 and self._selected_lines() and not is_extending:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.addActions(self.actions())
            menu.popup(self.viewport().mapToGlobal(self.visualRect(index).bottomLeft()))
