"""The pupils of a class as a table, in which one click sets a level."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractTableModel,
    QEvent,
    QObject,
    QRect,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionButton,
    QStyleOptionViewItem,
    QWidget,
)

from letterloom.base.limits import MAX_TEXT
from letterloom.base.translation import tr, tr_in
from letterloom.book.class_sets.needs import apart_from_needs, needs_in, needs_name, usual_needs
from letterloom.book.class_sets.values import LEVELS, Pupil, level_names
from letterloom.text.letters import tidy
from letterloom.ui.widgets.controls import named
from letterloom.ui.widgets.models import ROOT, Index, ItemRole
from letterloom.ui.widgets.tables import RowTable

NAME, NEEDS = 0, 4
LEVEL_COLUMNS = dict(enumerate(LEVELS, 1))


class PupilModel(QAbstractTableModel):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pupils: list[Pupil] = []
        for signal in (self.dataChanged, self.modelReset):
            signal.connect(self.changed)

    def show(self, pupils: Sequence[Pupil]) -> None:
        self.beginResetModel()
        self.pupils = list(pupils)
        self.endResetModel()

    def remove(self, rows: Collection[int]) -> None:
        self.show([pupil for row, pupil in enumerate(self.pupils) if row not in rows])

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.pupils)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else NEEDS + 1

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = ItemRole.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == ItemRole.TextAlignmentRole and section in LEVEL_COLUMNS:
            return Qt.AlignmentFlag.AlignCenter
        names = (
            tr("Pupil"),
            *level_names().values(),
            tr_in("of a pupil, such as large print", "Needs"),
        )
        return names[section] if role == ItemRole.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flag = Qt.ItemFlag
        if not index.isValid():
            return flag.NoItemFlags
        extra = flag.ItemIsUserCheckable if index.column() in LEVEL_COLUMNS else flag.ItemIsEditable
        return flag.ItemIsEnabled | flag.ItemIsSelectable | extra

    def data(self, index: Index, role: int = ItemRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        pupil, column = self.pupils[index.row()], index.column()
        if level := LEVEL_COLUMNS.get(column):
            is_on = (pupil.level or "medium") == level
            state = Qt.CheckState.Checked if is_on else Qt.CheckState.Unchecked
            said = {
                ItemRole.CheckStateRole: state,
                ItemRole.AccessibleTextRole: level_names()[level],
            }
            return said.get(ItemRole(role)) if role in said else None
        if role == ItemRole.EditRole:
            return pupil.name if column == NAME else needs_in(pupil.look)
        if role == ItemRole.DisplayRole:
            return (
                pupil.name
                if column == NAME
                else needs_name(pupil.look) or tr_in("a pupil’s needs", "None")
            )
        is_faint = role == ItemRole.ForegroundRole and column == NEEDS and not needs_in(pupil.look)
        return QGuiApplication.palette().placeholderText() if is_faint else None

    def setData(self, index: Index, value: Any, role: int = ItemRole.EditRole) -> bool:
        if not index.isValid():
            return False
        row, column = index.row(), index.column()
        pupil = self.pupils[row]
        if column in LEVEL_COLUMNS:
            pupil = replace(pupil, level=LEVEL_COLUMNS[column])
        elif column == NEEDS:
            pupil = replace(pupil, look={**apart_from_needs(pupil.look), **value})
        elif name := tidy(value)[:MAX_TEXT]:
            pupil = replace(pupil, name=name)
        self.pupils[row] = pupil
        self.dataChanged.emit(self.index(row, NAME), self.index(row, NEEDS))
        return True


class PupilTable(RowTable):
    def __init__(self, model: PupilModel) -> None:
        super().__init__(model, tr("Pupils"))
        self._model = model
        triggers = self.EditTrigger
        self.setEditTriggers(triggers.DoubleClicked | triggers.EditKeyPressed)
        header, letter = self.horizontalHeader(), self.fontMetrics().horizontalAdvance("0")
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        widest = max(map(self.fontMetrics().horizontalAdvance, usual_needs()))
        header.resizeSection(NEEDS, max(header.sectionSizeHint(NEEDS), widest + 6 * letter))
        self.setItemDelegateForColumn(NEEDS, _NeedsDelegate(self))
        for column in LEVEL_COLUMNS:
            self.setItemDelegateForColumn(column, _LevelDelegate(self))
            header.resizeSection(column, max(header.sectionSizeHint(column), 9 * letter))
        self.clicked.connect(self._open_needs)

    def show_levels(self, has_levels: bool) -> None:
        for column in LEVEL_COLUMNS:
            self.setColumnHidden(column, not has_levels)

    def remove_selected(self) -> None:
        self._model.remove(set(self.selected_rows()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Delete) or event.key() == Qt.Key.Key_Backspace:
            self.remove_selected()
        elif event.key() == Qt.Key.Key_Space and self.currentIndex().column() == NEEDS:
            self._open_needs(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _open_needs(self, index: Index) -> None:
        if index.column() == NEEDS and self.state() != self.State.EditingState:
            self.edit(index)


class _LevelDelegate(QStyledItemDelegate):
    """A check box, drawn as a radio button, that a click anywhere in its cell switches on."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.features &= ~QStyleOptionViewItem.ViewItemFeature.HasCheckIndicator

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        style, button, states = option.widget.style(), QStyleOptionButton(), QStyle.StateFlag
        is_on = Qt.CheckState(index.data(ItemRole.CheckStateRole)) == Qt.CheckState.Checked
        side = style.pixelMetric(QStyle.PixelMetric.PM_ExclusiveIndicatorWidth)
        box = QRect(0, 0, side, side)
        box.moveCenter(option.rect.center())
        button.rect, button.palette = box, option.palette
        button.state = states.State_Enabled | (states.State_On if is_on else states.State_Off)
        style.drawPrimitive(QStyle.PrimitiveElement.PE_IndicatorRadioButton, button, painter)

    def editorEvent(
        self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        is_click = isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonRelease
        if is_click or (isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space):
            return model.setData(index, Qt.CheckState.Checked, ItemRole.CheckStateRole)
        return False


class _NeedsDelegate(QStyledItemDelegate):
    """A list of needs, which opens at once and closes with the choice."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        arrow, side = QStyleOptionButton(), option.rect.height()
        box = option.rect.adjusted(option.rect.width() - side, side // 4, -4, -side // 4)
        arrow.rect = QStyle.visualRect(option.direction, option.rect, box)
        arrow.palette, arrow.state = option.palette, QStyle.StateFlag.State_Enabled
        down = QStyle.PrimitiveElement.PE_IndicatorArrowDown
        option.widget.style().drawPrimitive(down, arrow, painter)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        box = named(QComboBox(parent), tr_in("of a pupil, such as large print", "Needs"))
        box.addItem(tr_in("a pupil’s needs", "None"), {})
        own = index.data(ItemRole.EditRole)
        for name, needs in (usual_needs() | ({index.data(): own} if own else {})).items():
            box.addItem(name, needs)
        box.activated.connect(lambda: self.commitData.emit(box))
        box.activated.connect(lambda: self.closeEditor.emit(box))
        QTimer.singleShot(0, box, box.showPopup)
        return box

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        assert isinstance(editor, QComboBox)
        editor.setCurrentText(index.data())

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        assert isinstance(editor, QComboBox)
        model.setData(index, editor.currentData())
