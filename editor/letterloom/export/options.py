"""What a writer is given, and what it gives back."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from letterloom.base.errors import require_range
from letterloom.base.progress import Report
from letterloom.base.translation import tr
from letterloom.book.book import Book

DPI_RANGE = (30, 1200)


@dataclass(frozen=True)
class PictureOptions:
    dpi: int = 300
    grid_only: bool = False
    transparent: bool = False

    def __post_init__(self) -> None:
        require_range(tr("resolution in dpi"), self.dpi, *DPI_RANGE)


class Order(NamedTuple):
    book: Book
    path: Path
    options: PictureOptions
    report: Report


class Output(NamedTuple):
    """Every file that a writer will make. Nothing is made until `contents` is called.

    That may happen on another thread, so it must not keep a typesetter from this one.
    """

    paths: Sequence[Path]
    contents: Callable[[Report], Iterable[bytes]]
    warnings: Sequence[str] = ()
