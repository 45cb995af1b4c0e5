"""Write a document to files, in the formats that their names ask for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from letterloom.base.errors import LetterloomError
from letterloom.base.progress import Report, unreported
from letterloom.base.translation import tr
from letterloom.base.writing import Staging
from letterloom.book.book import DOCUMENT_SUFFIX, Book
from letterloom.export.options import PictureOptions
from letterloom.export.plain import as_json, as_text

PAGE_SUFFIXES = (".pdf", ".tex", ".png", ".svg")
SUFFIXES = (*PAGE_SUFFIXES, ".txt", ".json", DOCUMENT_SUFFIX)


@dataclass
class Exported:
    paths: list[Path] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def check_output(path: Path) -> None:
    if path.suffix.lower() not in SUFFIXES:
        raise LetterloomError(
            tr(
                "“{path}” does not name a format. End it with one of: {suffixes}.",
                path=path,
                suffixes=" ".join(SUFFIXES),
            )
        )


def export(
    book: Book,
    paths: Sequence[Path],
    options: PictureOptions | None = None,
    report: Report = unreported,
) -> Exported:
    """Either every file is written, or none is touched."""
    warnings: dict[str, None] = {}
    written = []
    with Staging() as staging:
        for path in dict.fromkeys(paths):
            check_output(path)
            for name, data in _files(book, path, options or PictureOptions(), report, warnings):
                staging.write(name, data)
                written.append(name)
        report(1, 1)
    return Exported(written, list(warnings))


def _files(
    book: Book, path: Path, options: PictureOptions, report: Report, warnings: dict[str, None]
) -> Iterator[tuple[Path, bytes]]:
    # Imported late: text and JSON must not pay for Qt.
    suffix = path.suffix.lower()
    if suffix in PAGE_SUFFIXES:
        from letterloom.export.paged import paged_files

        yield from paged_files(book, path, options, report, warnings)
    elif suffix == DOCUMENT_SUFFIX:
        from letterloom.storage.documents import encode_within_limit

        yield path, encode_within_limit(book)
    else:
        yield path, (as_json if suffix == ".json" else as_text)(book).encode()
