"""An item view of the board model that zooms, pans, and paints the board in one go."""

from collections.abc import Callable, Sequence
from math import floor, hypot

from PySide6.QtCore import (
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QRegion, QTransform, QWheelEvent
from PySide6.QtWidgets import QAbstractItemView

from letterloom.puzzle.geometry import Cell
from letterloom.puzzle.values import WordId
from letterloom.ui.board.model import BoardModel
from letterloom.ui.board.painter import BoardPainter, Layer
from letterloom.ui.widgets.models import Index

_MARGIN = 14
_CELL_RANGE = (2.0, 120.0)
_WELL_INSIDE = 0.46  # in cells, from the middle of one
ZOOM_STEP = 1.25

_Move = QAbstractItemView.CursorAction
_STEP_OF_MOVE = {
    _Move.MoveUp: (-1, 0),
    _Move.MoveDown: (1, 0),
    _Move.MoveLeft: (0, -1),
    _Move.MoveRight: (0, 1),
}


# Follows the pointer for as long as the button is held.
Drag = Callable[[QPointF], None]


def cell_well_under(point: QPointF) -> Cell | None:
    """The cell whose middle a point is near, so that a diagonal drag skips those beside it."""
    row, column = cell_of(point)
    is_near = hypot(point.x() - column - 0.5, point.y() - row - 0.5) < _WELL_INSIDE
    return (row, column) if is_near else None


def cell_of(point: QPointF) -> Cell:
    return floor(point.y()), floor(point.x())


class Canvas(QAbstractItemView):
    """Shows the board. It paints all cells at once, since asking the model for each is slow."""

    overlay_changed = Signal()  # the tool is another, or has something new to show

    def __init__(self, model: BoardModel) -> None:
        super().__init__()
        self.board_model = model
        self.board_painter = BoardPainter()
        self.shows_answers = True
        self.shows_all_cells = False
        self.largest_fitted_cell = 72.0
        self._zoomed_cell: float | None = None
        self._cached: tuple[object, QPixmap] = (None, QPixmap())
        self.setModel(model)
        self.setFrameShape(self.Shape.NoFrame)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        model.board_changed.connect(self._update_scroll_bars)
        self.overlay_changed.connect(self.viewport().update)

    @property
    def cell_size(self) -> float:
        """The side of a cell in pixels: as zoomed, or else as large as fits the view."""
        rows, columns, _ = self.board_model.board.area
        space = self.maximumViewportSize()
        fitted = min((space.width() - 2 * _MARGIN) / columns, (space.height() - 2 * _MARGIN) / rows)
        return self._zoomed_cell or max(0.5, min(fitted, self.largest_fitted_cell))

    def to_pixels(self) -> QTransform:
        """The transform from board coordinates, measured in cells, to the viewport's pixels."""
        rows, columns, _ = self.board_model.board.area
        size, port = self.cell_size, self.viewport()
        left = max(_MARGIN, (port.width() - columns * size) // 2) - self.horizontalOffset()
        top = max(_MARGIN, (port.height() - rows * size) // 2) - self.verticalOffset()
        return QTransform(size, 0, 0, size, left, top)

    def point_in_cells(self, position: QPointF) -> QPointF:
        """A point in the view as board coordinates, measured in cells."""
        return self.to_pixels().inverted()[0].map(position)

    def cell_at(self, position: QPointF) -> Cell:
        """The cell under a point in the view. It may lie off the board."""
        return cell_of(self.point_in_cells(position))

    def shows_whole_board(self) -> bool:
        return not (self.horizontalScrollBar().maximum() or self.verticalScrollBar().maximum())

    def cursor_cell(self) -> Cell:
        return max(0, self.currentIndex().row()), max(0, self.currentIndex().column())

    def put_cursor(self, cell: Cell) -> None:
        if (index := self.board_model.index(*cell)).isValid():
            self.setCurrentIndex(index)

    def zoom(self, factor: float, anchor: QPointF | None = None) -> None:
        """Magnify by `factor`, keeping the point `anchor`, or else the view's middle, in place."""
        anchor = QPointF(self.viewport().rect().center()) if anchor is None else anchor
        held = self.point_in_cells(anchor)
        self._zoomed_cell = min(max(self.cell_size * factor, _CELL_RANGE[0]), _CELL_RANGE[1])
        self._update_scroll_bars()
        self.pan((anchor - self.to_pixels().map(held)).toPoint())

    def fit(self) -> None:
        """Stop zooming, so that the whole board fits the view."""
        self._zoomed_cell = None
        self._update_scroll_bars()

    def pan(self, by: QPoint) -> None:
        self.horizontalScrollBar().setValue(self.horizontalOffset() - by.x())
        self.verticalScrollBar().setValue(self.verticalOffset() - by.y())

    def pan_from(self, start: QPointF) -> Drag:
        """Start a drag that scrolls the board along with the pointer."""

        def pan(at: QPointF) -> None:
            nonlocal start
            self.pan((at - start).toPoint())
            start = at

        return pan

    def selected_words(self) -> tuple[WordId, ...]:
        """The words that a subclass wants to stand out."""
        return ()

    def layer(self) -> Layer | None:
        """What a subclass draws under the letters, if anything."""
        return None

    def paint_overlay(self) -> None:
        """Draw over the board. Subclasses paint here whatever changes while the board does not."""

    def paintEvent(self, event: QPaintEvent) -> None:
        pixmap = self._board_pixmap()
        with QPainter(self.viewport()) as painter:
            painter.drawPixmap(0, 0, pixmap)
            self._begin(painter)
            self.paint_overlay()

    def _begin(self, painter: QPainter) -> None:
        transform = self.to_pixels()
        painter.setTransform(transform)
        visible = transform.inverted()[0].mapRect(QRectF(self.viewport().rect()))
        self.board_painter.begin(
            painter, self.palette(), self.board_model.board, self.cell_size, visible
        )

    def _board_pixmap(self) -> QPixmap:
        """The painted board, cached so that a drag repaints only the words being dragged."""
        size, ratio = self.viewport().size(), self.devicePixelRatioF()
        switches = self.shows_answers, self.shows_all_cells, self.selected_words()
        state, under = self.layer() or (None, None)
        key = (
            self.board_model.board,
            self.board_painter,
            self.to_pixels(),
            size,
            ratio,
            self.palette().cacheKey(),
            switches,
            state,
        )
        if key != self._cached[0]:
            pixmap = QPixmap(size * ratio)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(self.palette().window().color())
            with QPainter(pixmap) as painter:
                self._begin(painter)
                self.board_painter.draw_board(*switches, under)
            self._cached = key, pixmap
        return self._cached[1]

    def _update_scroll_bars(self) -> None:
        self.updateGeometries()
        self.viewport().update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())
        else:
            super().wheelEvent(event)

    def updateGeometries(self) -> None:
        rows, columns, _ = self.board_model.board.area
        for bar, cells, space in (
            (self.horizontalScrollBar(), columns, self.viewport().width()),
            (self.verticalScrollBar(), rows, self.viewport().height()),
        ):
            overflow = round(cells * self.cell_size) + 2 * _MARGIN - space
            bar.setRange(0, max(0, overflow) if self._zoomed_cell else 0)
            bar.setPageStep(space)
            bar.setSingleStep(24)

    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        self.viewport().update()  # Qt's own would ask for the rectangle of every cell

    def horizontalOffset(self) -> int:
        return self.horizontalScrollBar().value()

    def verticalOffset(self) -> int:
        return self.verticalScrollBar().value()

    def visualRect(self, index: Index) -> QRect:
        if not index.isValid():
            return QRect()
        return self.to_pixels().mapRect(QRectF(index.column(), index.row(), 1, 1)).toAlignedRect()

    def indexAt(self, point: QPoint) -> QModelIndex:
        return self.board_model.index(*self.cell_at(QPointF(point)))

    def scrollTo(
        self,
        index: Index,
        hint: QAbstractItemView.ScrollHint = QAbstractItemView.ScrollHint.EnsureVisible,
    ) -> None:
        cell, port = self.visualRect(index), self.viewport().rect()
        across = max(0, port.left() - cell.left()) or min(0, port.right() - cell.right())
        down = max(0, port.top() - cell.top()) or min(0, port.bottom() - cell.bottom())
        self.pan(QPoint(across, down))

    def moveCursor(self, action: _Move, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        (row, column), (down, across) = self.cursor_cell(), _STEP_OF_MOVE.get(action, (0, 0))
        rows, columns, _ = self.board_model.board.area
        column = {_Move.MoveHome: 0, _Move.MoveEnd: columns - 1}.get(action, column + across)
        row = {_Move.MovePageUp: 0, _Move.MovePageDown: rows - 1}.get(action, row + down)
        return self.board_model.index(min(max(row, 0), rows - 1), min(max(column, 0), columns - 1))

    def isIndexHidden(self, index: Index) -> bool:
        return False

    def setSelection(self, rect: QRect, command: QItemSelectionModel.SelectionFlag) -> None:
        self.selectionModel().select(self.indexAt(rect.center()), command)

    def visualRegionForSelection(self, selection: QItemSelection) -> QRegion:
        return QRegion(self.viewport().rect())
