"""The table of words."""

from PySide6.QtCore import (
    QAbstractItemModel,
    QEvent,
    QRect,
    Qt,
)
from PySide6.QtGui import QDrag, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem

from letterloom.base.translation import tr
from letterloom.puzzle.values import WordId
from letterloom.ui.widgets.icons import faint_ink, icon
from letterloom.ui.widgets.models import Index
from letterloom.ui.widgets.tables import RowTable
from letterloom.ui.words.model import CLUE, DIRECTION, PIN, STATUS, WORD, WordModel
from letterloom.ui.workspace.workspace import Workspace


class WordTable(RowTable):
    def __init__(self, model: WordModel, workspace: Workspace) -> None:
        super().__init__(model, tr("Words"))
        self._model = model
        self._selection = workspace.selection
        self.setItemDelegateForColumn(PIN, _PinDelegate(self))
        self.setEditTriggers(
            self.EditTrigger.DoubleClicked
            | self.EditTrigger.EditKeyPressed
            | self.EditTrigger.AnyKeyPressed
        )
        self.setDragDropMode(self.DragDropMode.DragOnly)
        header, letter = self.horizontalHeader(), self.fontMetrics().horizontalAdvance("0")
        for column, width in (
            (PIN, 4 * letter + 2),
            (DIRECTION, 3 * letter + 30),
            (STATUS, 9 * letter + 26),
        ):
            header.resizeSection(column, width)
        header.setSectionResizeMode(WORD, QHeaderView.ResizeMode.Stretch)
        self._fit_clue_column()
        self.selectionModel().selectionChanged.connect(
            lambda: self._selection.select_words(self.selected_words())
        )
        self._selection.words_changed.connect(self._follow_selection)
        workspace.typing_wanted.connect(self.commit_editor)
        workspace.switched.connect(self.drop_editor)
        for signal in (model.dataChanged, model.rowsInserted, model.rowsRemoved):
            signal.connect(self._fit_clue_column)

    def selected_words(self) -> list[WordId]:
        return list(map(self._model.word_at, self.selected_rows()))

    def _follow_selection(self) -> None:
        if (words := set(self._selection.words)) != set(self.selected_words()):
            flags = [self._model.word_at(row) in words for row in range(self._model.rowCount())]
            self.select_rows(
                flags, self._model.index(flags.index(True), WORD) if any(flags) else None
            )

    def startDrag(self, actions: Qt.DropAction) -> None:
        """With no picture of the row, which would cover the ghost on the board."""
        drag = QDrag(self)
        drag.setMimeData(self._model.mimeData([self.currentIndex()]))
        drag.exec(Qt.DropAction.CopyAction)

    def _fit_clue_column(self) -> None:
        """Clues take room from the words only once there are some."""
        header, modes = self.horizontalHeader(), QHeaderView.ResizeMode
        mode = modes.Stretch if self._model.has_clues() else modes.Fixed
        if header.sectionResizeMode(CLUE) != mode:
            header.setSectionResizeMode(CLUE, mode)
            header.resizeSection(CLUE, 6 * self.fontMetrics().horizontalAdvance("0"))


class _PinDelegate(QStyledItemDelegate):
    """A check box, drawn as a pin."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.features &= ~QStyleOptionViewItem.ViewItemFeature.HasCheckIndicator

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        box = QRect(0, 0, 16, 16)
        box.moveCenter(option.rect.center())
        (icon("pin-filled") if _is_checked(index) else icon("pin", colour=faint_ink())).paint(
            painter, box
        )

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
