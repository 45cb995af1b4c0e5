"""The Page tab: the real pages, laid out only as far as they are looked at."""

from bisect import bisect_right
from itertools import accumulate
from math import ceil
from time import monotonic

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea

from letterloom.base.translation import tr
from letterloom.export.painter import PagePainter
from letterloom.export.typesetter import Typesetter, missing_letters
from letterloom.sheet.pages import Pagination
from letterloom.sheet.primitives import Item, Page
from letterloom.ui.board.canvas import ZOOM_STEP
from letterloom.ui.workspace.document import Document

_GAP = 16
_ZOOM_RANGE = (0.25, 6.0)
_SECTIONS_KEPT = 12
_COUNTING_SECONDS = 0.008


class PageView(QAbstractScrollArea):
    """Until a section has been laid out it counts as one page. Idle time corrects that."""

    summary_changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._typesetter = Typesetter()
        self._painter = PagePainter(self._typesetter)
        self._zoom = 1.0
        self._counter = QTimer(self, interval=0)
        self._counter.timeout.connect(self._count_some)
        self.setAccessibleName(tr("Page preview"))
        self.setFrameShape(self.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._paginate()
        document.changed.connect(self._follow_document)
        document.switched.connect(self._go_to_current_puzzle)

    @property
    def page_count(self) -> int:
        return sum(self._counts)

    def warnings(self) -> list[str]:
        return list(self._pagination.warnings)

    def page(self, index: int) -> Page | None:
        starts = [0, *accumulate(self._counts)]
        section = bisect_right(starts, index) - 1
        if section >= len(self._counts):
            return None
        body = self._lay_out(section)[index - starts[section]]
        return self._pagination.page(self._pagination.runs[section], body, index + 1)

    def zoom(self, factor: float) -> None:
        bar = self.verticalScrollBar()
        top_page = bar.value() / self._pitch().y() * self._across()
        self._zoom = min(max(self._zoom * factor, _ZOOM_RANGE[0]), _ZOOM_RANGE[1])
        self._update_scroll_bars()
        bar.setValue(round(top_page / self._across() * self._pitch().y()))

    def fit(self) -> None:
        self.zoom(1 / self._zoom)

    def _paginate(self) -> None:
        self._book = book = self._document.book
        self._pagination = Pagination(book, self._typesetter.measure)
        self._counts = [1] * len(self._pagination.runs)
        self._counted = 0
        self._bodies: dict[int, list[list[Item]]] = {}

    def _follow_document(self) -> None:
        if self.isVisible():
            if self._book is not self._document.book:
                self._paginate()
            self._counter.start()
            self._update_scroll_bars()

    def _go_to_current_puzzle(self) -> None:
        if not self.isVisible():
            return
        self._follow_document()
        sections, current = self._pagination.runs, self._document.current
        section = next(
            i for i, s in enumerate(sections) if s.kind != "title" and current in s.puzzles
        )
        page = sum(self._counts[:section]) if current else 0
        self.verticalScrollBar().setValue(round(page // self._across() * self._pitch().y()))

    def _lay_out(self, section: int) -> list[list[Item]]:
        if section not in self._bodies:
            if len(self._bodies) >= _SECTIONS_KEPT:
                del self._bodies[next(iter(self._bodies))]
            self._bodies[section] = self._pagination.bodies(self._pagination.runs[section])
            self._counts[section] = len(self._bodies[section])
        return self._bodies[section]

    def _count_some(self) -> None:
        deadline, sections, before = (
            monotonic() + _COUNTING_SECONDS,
            self._pagination.runs,
            self.page_count,
        )
        while self._counted < len(sections) and monotonic() < deadline:
            section = sections[self._counted]
            bodies = self._bodies.get(self._counted) or self._pagination.bodies(section)
            self._counts[self._counted] = len(bodies)
            self._counted += 1
            pages = (self._pagination.page(section, body, 1) for body in bodies)
            if missing := missing_letters(pages, self._typesetter):
                self._pagination.warnings[missing] = None
        if self.page_count != before:
            self._update_scroll_bars()
        if self._counted == len(sections) or not self.isVisible():
            self._counter.stop()
            self.summary_changed.emit()

    def _scale(self) -> float:
        """At a zoom of 1, a whole page is in view."""
        width, height = self._book.look.page_size()
        room = self.maximumViewportSize()
        return self._zoom * max(
            0.05, min((room.width() - 2 * _GAP) / width, (room.height() - 2 * _GAP) / height)
        )

    def _pitch(self) -> QPointF:
        return QPointF(*self._book.look.page_size()) * self._scale() + QPointF(_GAP, _GAP)

    def _across(self) -> int:
        return max(
            1, min(self.page_count, int((self.viewport().width() - _GAP) / self._pitch().x()))
        )

    def _update_scroll_bars(self) -> None:
        pitch, across, port = self._pitch(), self._across(), self.viewport()
        for bar, length, room in (
            (self.horizontalScrollBar(), across * pitch.x(), port.width()),
            (self.verticalScrollBar(), ceil(self.page_count / across) * pitch.y(), port.height()),
        ):
            bar.setRange(0, max(0, int(length) + _GAP - room))
            bar.setSingleStep(40)
            bar.setPageStep(round(pitch.y()))
        port.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch, across, port, scale = self._pitch(), self._across(), self.viewport(), self._scale()
        left = (
            max(_GAP, (port.width() - across * pitch.x() + _GAP) / 2)
            - self.horizontalScrollBar().value()
        )
        top = self.verticalScrollBar().value()
        rows = range(int(top / pitch.y()), int((top + port.height() - _GAP) / pitch.y()) + 1)
        with QPainter(port) as painter:
            painter.fillRect(port.rect(), self.palette().window().color().darker(125))
            for index in range(rows.start * across, rows.stop * across):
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

    def showEvent(self, event: QShowEvent) -> None:
        self._go_to_current_puzzle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_scroll_bars()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(ZOOM_STEP ** (event.angleDelta().y() / 120))
        else:
            super().wheelEvent(event)
