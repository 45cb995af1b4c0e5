"""What a writer is given, and what it gives back."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from letterloom.base.errors import require_range, user_error
from letterloom.base.files import quoted_path
from letterloom.base.progress import Report
from letterloom.base.translation import tr
from letterloom.book.book import Book
from letterloom.export.collation import dictionary_order
from letterloom.sheet.content.blocks import SmallKey
from letterloom.sheet.content.sections import Content

DPI_RANGE = (30, 1200)
HINTS_RANGE = (0, 999)
COVER_SUFFIXES = (".pdf", ".png")


@dataclass(frozen=True)
class ExportOptions:
    dpi: int = 300
    grid_only: bool = False
    transparent: bool = False
    outlines: bool = False  # draw an SVG's text as shapes
    tex_fragment: bool = False
    positions: Sequence[int] = ()  # the puzzles to export; empty means all
    each: bool = False  # a file for each puzzle or pupil
    key_file: Path | None = None  # if given, the keys go only in this file
    first_release_names: bool = False  # a book's pictures also get their names from Letterloom 1.0
    no_reveal: bool = False  # a web page offers no answers
    sampler: bool = False  # the puzzles at `positions` come with the book's front and back pages
    for_printer: bool = False  # a PDF has no bookmarks or metadata
    cover: Path | None = None
    cover_template: Path | None = None
    hints: int | None = None  # how many each puzzle on a web page allows; None is no limit

    def __post_init__(self) -> None:
        require_range(tr("resolution in dpi"), self.dpi, *DPI_RANGE)
        for path in filter(None, (self.cover, self.cover_template)):
            if path.suffix.lower() not in COVER_SUFFIXES:
                raise user_error(
                    "A cover is a PDF or a PNG, so {path} must end in .pdf or .png.",
                    path=quoted_path(path),
                )
        if self.hints is not None:
            require_range(tr("number of hints"), self.hints, *HINTS_RANGE)


class ExportTask(NamedTuple):
    book: Book
    path: Path
    options: ExportOptions
    report: Report
    numbers: Sequence[int] = ()  # those of an extract's puzzles in the whole book
    given_keys: Sequence[SmallKey | None] = ()  # and the earlier keys that they carry there

    def content(self) -> Content:
        return Content(self.book, dictionary_order, self.numbers, self.given_keys)


class Output(NamedTuple):
    """The files that a writer will make. Their bytes come from calling `contents`.

    `contents` may run on another thread, so it must make its own typesetter.
    """

    paths: Sequence[Path]
    contents: Callable[[Report], Iterable[bytes]]
    warnings: Sequence[str] = ()
    shared: Mapping[Path, bytes] = {}  # supporting files, which several outputs may have in common
