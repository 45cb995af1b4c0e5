"""Small pictures of the puzzle on screen in other looks, made one by one on another thread."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QImage

from letterloom.book.book import Book
from letterloom.book.papers import INCH
from letterloom.export.collation import dictionary_order
from letterloom.export.paged import devices
from letterloom.export.paged.painter import PagePainter
from letterloom.export.paged.typesetter import Typesetter, load_fonts
from letterloom.sheet.content.blocks import Target
from letterloom.sheet.content.sections import Content
from letterloom.sheet.layout.pages import Fonts, Pagination
from letterloom.sheet.layout.primitives import Page
from letterloom.ui.pages.look_choices import LookChoice, Only
from letterloom.ui.workspace.worker import CancelledError, Task, Worker

_AFTER_EDIT_MS = 250
# The sheets of a bound book line up with each other. A longer book would take too long to measure.
_MOST_LINED_UP = 12


class Subject(NamedTuple):
    """All that a thumbnail depends on, apart from its look."""

    book: Book
    position: int
    only: Only
    pixels: int  # along the page's longer side

    def is_same_as(self, other: "Subject | None") -> bool:
        return other is not None and self.book is other.book and self[1:] == other[1:]


def page_in(choice: LookChoice, subject: Subject, fonts: Fonts) -> Page:
    """The page that the puzzle would be on if this look were chosen."""
    book = choice.applied(subject.book, subject.only)
    content = Content(book, dictionary_order)
    pages = Pagination(content, fonts)
    if book.look.mirror_margins and len(book.items) <= _MOST_LINED_UP:
        pages.finish()
    target = Target("sheet", subject.position)
    if book.look.key == "only":
        target = Target("key", content.source(subject.position).key_position)
    pages.typeset_section(pages.section_of[target])  # which settles where its sheets start
    return pages.page(pages.page_of(target))


class _YieldingTypesetter(Typesetter):
    """Lets the window catch up between measurements, and gives up when its task is stopped."""

    def __init__(self, task: Task) -> None:
        super().__init__()
        self._task = task

    def measure(self, text: str, font: str, bold: bool) -> float:
        self._task.report(0, 0)
        return super().measure(text, font, bold)


def _thumbnail(choice: LookChoice, subject: Subject, task: Task) -> QImage:
    typesetter = _YieldingTypesetter(task)
    page = page_in(choice, subject, typesetter)
    task.report(0, 0)
    # Painted larger and then reduced, since very small glyphs and lines come out uneven.
    image = devices.picture(
        page, PagePainter(typesetter), 3 * subject.pixels * INCH / max(page.size)
    )
    keep, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    return image.scaled(subject.pixels, subject.pixels, keep, smooth)


class Thumbnails(QObject):
    """Keeps the latest picture of each look. An old one stays until its successor is ready."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        load_fonts()
        self.images: dict[LookChoice, QImage] = {}
        self._subject: Subject | None = None
        self._wanted: Sequence[LookChoice] = ()
        self._fresh: set[LookChoice] = set()
        self._worker = Worker(self)
        self._worker.ended.connect(self._make_next)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._make_next)

    @property
    def is_busy(self) -> bool:
        return self._worker.is_busy or not self._fresh.issuperset(self._wanted)

    def want(self, choices: Sequence[LookChoice], subject: Subject) -> None:
        """Make the pictures of `choices` that are missing, or were made of something else."""
        if not subject.is_same_as(self._subject):
            self._subject, self._fresh = subject, set()
            self._worker.stop()
            self._pause.start(_AFTER_EDIT_MS if self.images else 0)
        self._wanted = choices
        self._make_next()

    def forget(self) -> None:
        """Drop every picture, because they are of another puzzle."""
        self.rest()
        self.images, self._subject = {}, None

    def rest(self) -> None:
        self._wanted = ()
        self._worker.stop()

    def _make_next(self) -> None:
        choice = next((x for x in self._wanted if x not in self._fresh), None)
        if choice and self._subject and not (self._worker.is_busy or self._pause.isActive()):
            self._fresh.add(choice)  # already, so that a fault is not met over and over
            take = partial(self._take, choice, self._subject)
            self._worker.start(partial(_thumbnail, choice, self._subject), take, take)

    def _take(self, choice: LookChoice, subject: Subject, outcome: QImage | Exception) -> None:
        if isinstance(outcome, CancelledError):
            self._fresh.discard(choice)
        elif subject is self._subject:
            self.images[choice] = outcome if isinstance(outcome, QImage) else QImage()
            self.changed.emit()
