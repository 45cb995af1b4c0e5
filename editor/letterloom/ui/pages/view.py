"""The real pages, in rows, as the Page tab and the print preview show them."""

from itertools import chain, zip_longest
from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea

from letterloom.base.translation import tr
from letterloom.book.book import Book
from letterloom.book.chapters import chapters_of
from letterloom.book.items import PuzzleId
from letterloom.export.collation import dictionary_order
from letterloom.export.paged.painter import PagePainter
from letterloom.export.paged.typesetter import Typesetter
from letterloom.sheet.content.blocks import SectionKind, Target
from letterloom.sheet.content.sections import Content
from letterloom.sheet.layout.advice import Problem, missing_letters, warnings
from letterloom.sheet.layout.pages import Pagination
from letterloom.sheet.layout.primitives import Page
from letterloom.ui.board.canvas import ZOOM_STEP
from letterloom.ui.workspace.workspace import Workspace

_GAP = 16
_ZOOM_RANGE = (0.25, 6.0)
_COUNTING_SECONDS = 0.008
_FIRST_SECONDS = 0.015  # enough for a short book to be shown as it will be
_OF_PUZZLES: tuple[SectionKind, ...] = ("sheet", "key")
_CATCH_UP_MS = 250
# A sheet of this many words takes too long to lay out again after every key.
_SLOW_WORDS = 300


class _Anchor(NamedTuple):
    """The place in the book that stays in view while pages change in size and number."""

    kind: SectionKind
    which: int  # a puzzle's id, or the position of a page of text
    rows_past: float = 0


class PageView(QAbstractScrollArea):
    summary_changed = Signal()
    moved = Signal()  # the pages have other places on screen, or other contents

    def __init__(self, workspace: Workspace, follows_selection: bool = True) -> None:
        super().__init__()
        self._workspace = workspace
        self._follows_selection = follows_selection
        self._typesetter = Typesetter()
        self._painter = PagePainter(self._typesetter)
        self._pages = Pagination(Content(workspace.book, dictionary_order), self._typesetter)
        self._anchor: _Anchor | None = None
        self._wanted_page: int | None = None
        self._warnings: list[Problem] = []
        self._is_scrolling = False
        self._zoom = 1.0
        self._counter = QTimer(self, interval=0)
        self._counter.timeout.connect(self._count_more_pages)
        self._catch_up = QTimer(self, singleShot=True, interval=_CATCH_UP_MS)
        self._catch_up.timeout.connect(self._follow_book)
        self.setAccessibleName(tr("Page preview"))
        # Pages follow the book's own direction, and not the interface's.
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setFrameShape(self.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().valueChanged.connect(self._on_scrolled)
        for bar in (self.verticalScrollBar(), self.horizontalScrollBar()):
            bar.valueChanged.connect(self.moved)
        workspace.changed.connect(self._follow_edit)
        workspace.document.changed.connect(self._follow_soon)
        workspace.switched.connect(self._go_to_current_puzzle)

    @property
    def page_count(self) -> int:
        return self._pages.numbering.count

    @property
    def page_width(self) -> float:
        """The width of the paper, in points."""
        return self._book.look.page_size()[0]

    def warnings(self) -> list[str]:
        return [problem.text for problem in self._warnings]

    def pages_in_view(self) -> range:
        top = self.verticalScrollBar().value()
        pitch, across = self._pitch().y(), self._pages_per_row()
        first, last = int((top + 1) / pitch), int((top + self.viewport().height() - _GAP) / pitch)
        start, stop = (row * across - self._empty_slots for row in (first, last + 1))
        return range(max(0, start), min(stop, self.page_count))

    def page(self, index: int) -> Page:
        return self._pages.page(index)

    def page_rect(self, index: int) -> QRectF:
        """Where a page is in the viewport."""
        pitch = self._pitch()
        margin = (self.viewport().width() - self._pages_per_row() * pitch.x() + _GAP) / 2
        left = max(_GAP, margin) + self._x_of(index) - self.horizontalScrollBar().value()
        top = _GAP + self._row_of(index) * pitch.y() - self.verticalScrollBar().value()
        return QRectF(left, top, pitch.x() - _GAP, pitch.y() - _GAP)

    def puzzles_on(self, index: int) -> list[PuzzleId]:
        """The puzzles whose sheets are on a page, or on the pages that go with it."""
        section = self._pages.sections[self._pages.numbering.section_at(index)]
        positions = section.positions if section.kind == "sheet" else ()
        return [self._book.items[at].id for at in positions]

    def go_to_page(self, index: int) -> None:
        """Scroll to a page. If the pages are still being counted, do so again afterwards."""
        self._wanted_page = index if self._counter.isActive() else None
        self.verticalScrollBar().setValue(round(self._row_of(index) * self._pitch().y()))

    @property
    def _book(self) -> Book:
        return self._pages.content.book

    @property
    def _is_bound(self) -> bool:
        """Whether the book is to be bound, and so shown as facing pages."""
        return self._book.look.mirror_margins

    @property
    def _empty_slots(self) -> int:
        """The places left empty before page 1, which in a bound book faces no other page."""
        return 1 if self._is_bound else 0

    def zoom(self, factor: float) -> None:
        self._zoom = min(max(self._zoom * factor, _ZOOM_RANGE[0]), _ZOOM_RANGE[1])
        self._update_scroll_bars()

    def fit(self) -> None:
        self.zoom(1 / self._zoom)

    def _follow_edit(self) -> None:
        """Show an edit at once, or after a short delay if the puzzle is slow to lay out."""
        shown, book = self._book, self._workspace.book
        if len(self._workspace.puzzle.words) > _SLOW_WORDS and shown.look == book.look:
            self._catch_up.start()
        else:
            self._follow_book()

    def _follow_soon(self) -> None:
        if self.isVisible() and not self._catch_up.isActive():
            self._catch_up.start()

    def _follow_book(self) -> None:
        """Start laying out the book again, if it has changed and the view is visible."""
        if not self.isVisible():
            return
        before, book = self._book, self._workspace.book
        if book is not before:
            content = Content(book, dictionary_order)
            self._pages = Pagination(content, self._typesetter, self._pages)
            if self._anchor and book.look.page_size() != before.look.page_size():
                self._anchor = self._anchor._replace(rows_past=0)
            if book.items == before.items:
                self._anchor = _changed_page(before, book) or self._anchor
            self._paginate_for(_FIRST_SECONDS)
        self._counter.start()
        self._update_scroll_bars()

    def _go_to_current_puzzle(self) -> None:
        self._follow_book()
        if self._follows_selection and self.isVisible():
            self._anchor = _Anchor("sheet", self._workspace.selection.current)
            self._update_scroll_bars()

    def _on_scrolled(self, value: int) -> None:
        """Record the place that the user has scrolled to, as the anchor to keep in view."""
        if self._is_scrolling or not (in_view := self.pages_in_view()):
            return
        numbering, book = self._pages.numbering, self._book
        first, last = numbering.section_at(in_view[0]), numbering.section_at(in_view[-1])
        shown = [t for section in self._pages.sections[first : last + 1] for t in section.targets()]
        position = book.positions.get(self._workspace.selection.current)
        own = (t for t in shown if t.position == position and t.kind in _OF_PUZZLES)
        kind, at = target = next(own, shown[0])
        rows_past = value / self._pitch().y() - self._row_of(self._pages.page_of(target))
        self._anchor = _Anchor(kind, book.items[at].id if kind in _OF_PUZZLES else at, rows_past)

    def _anchored_page(self) -> int | None:
        """The index of the page that the anchor is on now, if the book still has it."""
        if self._anchor is None:
            return None
        kind, which, _ = self._anchor
        targets = [Target(kind, which)]
        if kind in _OF_PUZZLES:
            targets = [Target(k, self._book.positions.get(which, -1)) for k in (kind, *_OF_PUZZLES)]
        return next((self._pages.page_of(t) for t in targets if t in self._pages.section_of), None)

    def _row_of(self, page: int) -> int:
        return (page + self._empty_slots) // self._pages_per_row()

    def _paginate_for(self, seconds: float) -> bool:
        """Lay out more pages for about this long. Returns False if no work is left."""
        deadline = monotonic() + seconds
        while (has_more := self._pages.step()) and monotonic() < deadline:
            pass
        return has_more

    def _count_more_pages(self) -> None:
        """Do a slice of the layout, and when it is complete publish the count and warnings."""
        before = self.page_count
        has_more = self.isVisible() and self._paginate_for(_COUNTING_SECONDS)
        if self.page_count != before or not has_more:
            self._update_scroll_bars()
        if not has_more:
            self._counter.stop()
            if self._wanted_page is not None:
                self.go_to_page(self._wanted_page)
            self._warnings = [*filter(None, [missing_letters(self._pages)]), *warnings(self._pages)]
            self.summary_changed.emit()

    def _scale(self) -> float:
        """Pixels for each point of a page. At a zoom of 1 a whole page fits, or two facing ones."""
        width, height = self._book.look.page_size()
        space, pages = self.maximumViewportSize(), 2 if self._is_bound else 1
        fit = (
            (space.width() - (pages + 1) * _GAP - 1) / pages / width,
            (space.height() - 2 * _GAP) / height,
        )
        return self._zoom * max(0.05, min(fit))

    def _pitch(self) -> QPointF:
        """The distance in pixels from one page to the next, across and down."""
        return QPointF(*self._book.look.page_size()) * self._scale() + QPointF(_GAP, _GAP)

    def _pages_per_row(self) -> int:
        most = int((self.viewport().width() - _GAP) / self._pitch().x())
        return max(2, most - most % 2) if self._is_bound else max(1, min(self.page_count, most))

    def _x_of(self, page: int) -> float:
        """A page's distance in pixels from the left of its row. Facing pages meet at the spine."""
        column = (page + self._empty_slots) % self._pages_per_row()
        if not self._is_bound:
            return column * self._pitch().x()
        if self._pages.content.right_to_left:
            column = self._pages_per_row() - 1 - column
        to_spine = _GAP / 2 - 1
        return column * self._pitch().x() + (-to_spine if column % 2 else to_spine)

    def _update_scroll_bars(self) -> None:
        pitch, across, port = self._pitch(), self._pages_per_row(), self.viewport()
        rows = self._row_of(self.page_count - 1) + 1
        self._is_scrolling = True
        for bar, length, space in (
            (self.horizontalScrollBar(), across * pitch.x(), port.width()),
            (self.verticalScrollBar(), rows * pitch.y(), port.height()),
        ):
            bar.setRange(0, max(0, int(length) + _GAP - space))
            bar.setSingleStep(40)
            bar.setPageStep(round(pitch.y()))
        if self._anchor and (page := self._anchored_page()) is not None:
            row = self._row_of(page) + self._anchor.rows_past
            self.verticalScrollBar().setValue(round(row * pitch.y()))
        self._is_scrolling = False
        port.update()
        self.moved.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, port, count = self._scale(), self.viewport(), self.page_count
        with QPainter(port) as painter:
            painter.fillRect(port.rect(), self.palette().window().color().darker(125))
            for index in self.pages_in_view():
                page = self.page(index)
                painter.save()
                painter.translate(self.page_rect(index).topLeft())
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


def _changed_page(before: Book, after: Book) -> _Anchor | None:
    """The front or back page that an edit changed, if any, so that the view can go to it."""
    if before.look != after.look and before.matter.contents == after.matter.contents:
        return None
    old, new = before.matter, after.matter
    changes: dict[SectionKind, object] = {
        "title": new.title_page
        and (
            not old.title_page
            or before.metadata != after.metadata
            or old.title_page_picture != new.title_page_picture
        ),
        "copyright": new.copyright and new.copyright != old.copyright,
        "contents": new.contents and not old.contents,
        "how to play": new.how_to_play and not old.how_to_play,
        "divider": new.divider and not old.divider,
    }
    texts = zip_longest(new.front_pages + new.back_pages, old.front_pages + old.back_pages)
    edited = (_Anchor("text", at) for at, (now, then) in enumerate(texts) if now and now != then)
    opened = (
        _Anchor("chapter", positions[0])
        for name, _, positions in (
            chapters_of(after) if old.chapter_openings != new.chapter_openings else ()
        )
        if old.opening_of(name) != new.opening_of(name)
    )
    return next(
        chain((_Anchor(kind, 0) for kind in changes if changes[kind]), edited, opened), None
    )
