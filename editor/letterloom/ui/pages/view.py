"""The real pages, in rows, as the Page tab and the print preview show them."""

from math import ceil
from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea

from letterloom.base.translation import tr
from letterloom.book.book import PuzzleId
from letterloom.export.painter import PagePainter
from letterloom.export.typesetter import Typesetter
from letterloom.sheet.primitives import Page
from letterloom.ui.board.canvas import ZOOM_STEP
from letterloom.ui.pages.pager import Pager
from letterloom.ui.workspace.workspace import Workspace

_GAP = 16
_ZOOM_RANGE = (0.25, 6.0)
_COUNTING_SECONDS = 0.008
_CATCH_UP_MS = 250
# A sheet of this many words takes too long to lay out again after every key.
_SLOW_WORDS = 300


class _Anchor(NamedTuple):
    """What the view holds on to while pages change in size and number."""

    puzzle: PuzzleId
    kind: str = "sheet"
    rows_past: float = 0


class PageView(QAbstractScrollArea):
    summary_changed = Signal()

    def __init__(self, workspace: Workspace, follows_selection: bool = True) -> None:
        super().__init__()
        self._workspace = workspace
        self._follows_selection = follows_selection
        self._typesetter = Typesetter()
        self._painter = PagePainter(self._typesetter)
        self._pager = Pager(workspace.book, self._typesetter)
        self._anchor = _Anchor(workspace.book.members[0].id, "title")
        self._is_scrolling = False
        self._zoom = 1.0
        self._counter = QTimer(self, interval=0)
        self._counter.timeout.connect(self._count_some)
        self._catch_up = QTimer(self, singleShot=True, interval=_CATCH_UP_MS)
        self._catch_up.timeout.connect(self._follow_book)
        self.setAccessibleName(tr("Page preview"))
        self.setFrameShape(self.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().valueChanged.connect(self._on_scrolled)
        workspace.changed.connect(self._follow_edit)
        workspace.document.changed.connect(self._follow_soon)
        workspace.switched.connect(self._go_to_current_puzzle)

    @property
    def page_count(self) -> int:
        return self._pager.page_count

    def warnings(self) -> list[str]:
        return self._pager.warnings()

    def pages_in_view(self) -> range:
        top, pitch, across = self.verticalScrollBar().value(), self._pitch().y(), self._across()
        first, last = int((top + 1) / pitch), int((top + self.viewport().height() - _GAP) / pitch)
        return range(first * across, min((last + 1) * across, self.page_count))

    def page(self, index: int) -> Page | None:
        return self._pager.page(index)

    def go_to_page(self, index: int) -> None:
        self.verticalScrollBar().setValue(round(index // self._across() * self._pitch().y()))

    def zoom(self, factor: float) -> None:
        self._zoom = min(max(self._zoom * factor, _ZOOM_RANGE[0]), _ZOOM_RANGE[1])
        self._update_scroll_bars()

    def fit(self) -> None:
        self.zoom(1 / self._zoom)

    def _follow_edit(self) -> None:
        shown, book = self._pager.book, self._workspace.book
        if len(self._workspace.puzzle.words) > _SLOW_WORDS and shown.look == book.look:
            self._catch_up.start()
        else:
            self._follow_book()

    def _follow_soon(self) -> None:
        if self.isVisible() and not self._catch_up.isActive():
            self._catch_up.start()

    def _follow_book(self) -> None:
        if not self.isVisible():
            return
        before, book = self._pager.book, self._workspace.book
        if book is not before:
            self._pager = Pager(book, self._typesetter, self._pager)
            if book.look.page_size() != before.look.page_size():
                self._anchor = self._anchor._replace(rows_past=0)
            if (
                book.look == before.look
                and (book.metadata, book.matter) != (before.metadata, before.matter)
                and book.matter.title_page
            ):
                self._anchor = _Anchor(book.members[0].id, "title")  # show what is being changed
        self._counter.start()
        self._update_scroll_bars()

    def _go_to_current_puzzle(self) -> None:
        self._follow_book()
        if self._follows_selection and self.isVisible():
            self._anchor = _Anchor(self._workspace.selection.current)
            self._update_scroll_bars()

    def _on_scrolled(self, value: int) -> None:
        if self._is_scrolling or not (in_view := self.pages_in_view()):
            return
        pager, book = self._pager, self._pager.book
        runs = range(pager.run_at(in_view[0]), pager.run_at(in_view[-1]) + 1)
        position = book.positions.get(self._workspace.selection.current, -1)
        selected = (
            at
            for at in runs
            if position in pager.runs[at].puzzles and pager.runs[at].kind != "title"
        )
        run = next(selected, runs[0])
        kind, puzzles = pager.runs[run]
        puzzle = book.members[position if position in puzzles else puzzles[0]].id
        self._anchor = _Anchor(puzzle, kind, value / self._pitch().y() - self._row_of(run))

    def _row_of(self, run: int) -> int:
        return self._pager.first_page_of(run) // self._across()

    def _count_some(self) -> None:
        deadline, before = monotonic() + _COUNTING_SECONDS, self.page_count
        while (
            has_more := self.isVisible() and self._pager.check_next()
        ) and monotonic() < deadline:
            pass
        if self.page_count != before:
            self._update_scroll_bars()
        if not has_more:
            self._counter.stop()
            self.summary_changed.emit()

    def _scale(self) -> float:
        """At a zoom of 1, a whole page is in view."""
        width, height = self._pager.book.look.page_size()
        room = self.maximumViewportSize()
        return self._zoom * max(
            0.05, min((room.width() - 2 * _GAP) / width, (room.height() - 2 * _GAP) / height)
        )

    def _pitch(self) -> QPointF:
        return QPointF(*self._pager.book.look.page_size()) * self._scale() + QPointF(_GAP, _GAP)

    def _across(self) -> int:
        return max(
            1, min(self.page_count, int((self.viewport().width() - _GAP) / self._pitch().x()))
        )

    def _update_scroll_bars(self) -> None:
        pitch, across, port = self._pitch(), self._across(), self.viewport()
        self._is_scrolling = True
        for bar, length, room in (
            (self.horizontalScrollBar(), across * pitch.x(), port.width()),
            (self.verticalScrollBar(), ceil(self.page_count / across) * pitch.y(), port.height()),
        ):
            bar.setRange(0, max(0, int(length) + _GAP - room))
            bar.setSingleStep(40)
            bar.setPageStep(round(pitch.y()))
        puzzle, kind, rows_past = self._anchor
        if (position := self._pager.book.positions.get(puzzle)) is not None:
            row = self._row_of(self._pager.run_showing(position, kind)) + rows_past
            self.verticalScrollBar().setValue(round(row * pitch.y()))
        self._is_scrolling = False
        port.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch, across, port, scale = self._pitch(), self._across(), self.viewport(), self._scale()
        left = (
            max(_GAP, (port.width() - across * pitch.x() + _GAP) / 2)
            - self.horizontalScrollBar().value()
        )
        top, count = self.verticalScrollBar().value(), self.page_count
        with QPainter(port) as painter:
            painter.fillRect(port.rect(), self.palette().window().color().darker(125))
            for index in self.pages_in_view():
                if (page := self.page(index)) is None:
                    break
                painter.save()
                painter.translate(
                    left + index % across * pitch.x(), _GAP + index // across * pitch.y() - top
                )
                painter.scale(scale, scale)
                painter.fillRect(QRectF(0, 0, *page.size), Qt.GlobalColor.white)
                self._painter.paint(painter, page)
                painter.restore()
        if self.page_count != count:  # a sheet turned out to need more than one page
            QTimer.singleShot(0, self, self._update_scroll_bars)

    def showEvent(self, event: QShowEvent) -> None:
        self._go_to_current_puzzle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_scroll_bars()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(ZOOM_STEP ** (event.angleDelta().y() / 120))
        else:
            super().wheelEvent(event)
