"""The mouse over the pages: a part is outlined, a click goes to its settings, and a drag pans."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QWidget

from letterloom.sheet.layout.page_areas import Area, areas_of
from letterloom.ui.pages.view import PageView
from letterloom.ui.widgets.colours import faded
from letterloom.ui.workspace.history import PuzzleSelection
from letterloom.ui.workspace.workspace import Workspace

_REACH = 3  # in pixels, around an area


class Spot(NamedTuple):
    """An area of a page, as it lies in the viewport."""

    setting: str
    page: int
    rect: QRect


class _Outline(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        accent = self.palette().highlight().color()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(accent, 1.5))
            painter.setBrush(faded(accent, 22))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 3, 3)


class PagePointer(QObject):
    clicked = Signal(str)  # the name of a setting

    def __init__(self, view: PageView, workspace: Workspace) -> None:
        super().__init__(view)
        self._view, self._workspace = view, workspace
        self._spots: list[Spot] | None = None
        self._pressed_at: QPoint | None = None
        self._is_dragging = False
        self.outline = _Outline(view.viewport())
        self.outline.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.outline.hide()
        view.moved.connect(self._forget_spots)
        view.viewport().setMouseTracking(True)
        view.viewport().installEventFilter(self)

    def spots(self) -> list[Spot]:
        if self._spots is None:
            self._spots = [
                self._spot_of(area, index)
                for index in self._view.pages_in_view()
                for area in areas_of(self._view.page(index))
            ]
        return self._spots

    def _spot_of(self, area: Area, index: int) -> Spot:
        paper = self._view.page_rect(index)
        scale = paper.width() / self._view.page_width
        left, top, right, bottom = (scale * edge for edge in area[1:])
        rect = QRectF(left, top, right - left, bottom - top).translated(paper.topLeft())
        return Spot(area.setting, index, rect.toRect().adjusted(-_REACH, -_REACH, _REACH, _REACH))

    def _spot_at(self, point: QPoint) -> Spot | None:
        """The smallest spot under a point, since neighbours may overlap."""
        under = (spot for spot in self.spots() if spot.rect.contains(point))
        return min(under, key=lambda spot: spot.rect.width() * spot.rect.height(), default=None)

    def _forget_spots(self) -> None:
        self._spots = None
        self._show(None)

    def _show(self, spot: Spot | None) -> None:
        if spot:
            self.outline.setGeometry(spot.rect)
        self.outline.setVisible(spot is not None)
        shapes = Qt.CursorShape
        resting = shapes.PointingHandCursor if spot else shapes.ArrowCursor
        self._view.viewport().setCursor(shapes.ClosedHandCursor if self._is_dragging else resting)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind, kinds = event.type(), QEvent.Type
        if kind == kinds.Leave:
            self._show(None)
        elif isinstance(event, QMouseEvent):
            point, left = event.position().toPoint(), Qt.MouseButton.LeftButton
            if kind == kinds.MouseMove:
                self._move(point, bool(event.buttons() & left))
            elif kind == kinds.MouseButtonPress and event.button() == left:
                self._pressed_at = point
            elif kind == kinds.MouseButtonRelease and event.button() == left:
                self._release(point)
        return False

    def _move(self, point: QPoint, is_held: bool) -> None:
        if self._pressed_at is None or not is_held:
            self._show(self._spot_at(point))
            return
        step = self._pressed_at - point
        if self._is_dragging or step.manhattanLength() >= QApplication.startDragDistance():
            self._is_dragging, self._pressed_at = True, point
            across, down = self._view.horizontalScrollBar(), self._view.verticalScrollBar()
            across.setValue(across.value() + step.x())
            down.setValue(down.value() + step.y())
            self._show(None)

    def _release(self, point: QPoint) -> None:
        is_click = self._pressed_at is not None and not self._is_dragging
        self._pressed_at, self._is_dragging = None, False
        self._show(spot := self._spot_at(point))
        if is_click and spot:
            self._select_puzzle_at(spot)
            self.clicked.emit(spot.setting)

    def _select_puzzle_at(self, spot: Spot) -> None:
        """Select the puzzle that was clicked, or a setting for "This puzzle" would miss it."""
        workspace, puzzles = self._workspace, self._view.puzzles_on(spot.page)
        on_page = [x for x in self.spots() if x.page == spot.page]
        # A sheet's heading is painted before its grid, and the rest after it.
        grids = sum(x.setting == "ruling" for x in on_page[: on_page.index(spot)])
        slot = max(0, grids - 1) if spot.setting in ("bank", "footer", "key") else grids
        for puzzle in puzzles[: slot + 1][-1:]:
            if puzzle not in workspace.selection.puzzles and puzzle in workspace.book.positions:
                workspace.select(PuzzleSelection.only(puzzle))
