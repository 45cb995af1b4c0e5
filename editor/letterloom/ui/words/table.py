"""The table of words, which also holds the selection that the board shares."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QAbstractItemModel,
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QRect,
    Qt,
    Signal,
)
from PySide6.QtGui import QDrag, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from letterloom.base.translation import tr
from letterloom.puzzle.values import WordId
from letterloom.ui.widgets.icons import faint_ink, icon
from letterloom.ui.widgets.models import Index
from letterloom.ui.words.model import CLUE, DIRECTION, PIN, STATUS, WORD, WordModel


class WordTable(QTableView):
    selection_changed = Signal()

    def __init__(self, model: WordModel) -> None:
        super().__init__()
        self._model = model
        self.setModel(model)
        self.setAccessibleName(tr("Words"))
        self.setItemDelegateForColumn(PIN, _PinDelegate(self))
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setEditTriggers(
            self.EditTrigger.DoubleClicked
            | self.EditTrigger.EditKeyPressed
            | self.EditTrigger.AnyKeyPressed
        )
        self.setDragDropMode(self.DragDropMode.DragOnly)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        header, letter = self.horizontalHeader(), self.fontMetrics().horizontalAdvance("0")
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)
        for column, width in (
            (PIN, 4 * letter + 2),
            (DIRECTION, 3 * letter + 30),
            (STATUS, 9 * letter + 26),
        ):
            header.resizeSection(column, width)
        header.setSectionResizeMode(WORD, QHeaderView.ResizeMode.Stretch)
        self._fit_clue_column()
        self.selectionModel().selectionChanged.connect(self.selection_changed)
        for signal in (model.dataChanged, model.rowsInserted, model.rowsRemoved):
            signal.connect(self._fit_clue_column)

    def selected_words(self) -> list[WordId]:
        spans = self.selectionModel().selection()
        ends = [(spans.at(at).top(), spans.at(at).bottom()) for at in range(spans.count())]
        rows = {row for top, bottom in ends for row in range(top, bottom + 1)}
        return [self._model.word_at(row) for row in sorted(rows)]

    def select_words(self, words: Sequence[WordId]) -> None:
        rows, selection = self._model.rows_of(words), QItemSelection()
        for row in rows:
            selection.select(self._model.index(row, PIN), self._model.index(row, STATUS))
        flags = QItemSelectionModel.SelectionFlag
        if rows:
            self.selectionModel().setCurrentIndex(self._model.index(rows[-1], WORD), flags.NoUpdate)
        self.selectionModel().select(selection, flags.ClearAndSelect)

    def startDrag(self, actions: Qt.DropAction) -> None:
        """With no picture of the row, which would cover the ghost on the board."""
        drag = QDrag(self)
        drag.setMimeData(self._model.mimeData([self.currentIndex()]))
        drag.exec(Qt.DropAction.CopyAction)

    def commit_editor(self) -> None:
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)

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
