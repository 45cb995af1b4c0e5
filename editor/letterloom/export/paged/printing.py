"""Send a document to a printer. A job that has begun cannot be called back on every system."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QPageLayout
from PySide6.QtPrintSupport import QPrinter

from letterloom.base.errors import LetterloomError
from letterloom.base.progress import Report, unreported
from letterloom.base.translation import tr
from letterloom.base.writing import write_whole
from letterloom.book.book import Book
from letterloom.book.papers import PAPERS
from letterloom.export.collation import dictionary_order
from letterloom.export.paged import devices, writers
from letterloom.export.paged.typesetter import Typesetter
from letterloom.sheet.content.sections import Content
from letterloom.sheet.layout.primitives import Page


class Prepared(NamedTuple):
    book: Book
    pages: list[Page]
    warnings: list[str]


def printer_for(book: Book) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setFullPage(True)  # the pages have margins of their own
    layout = devices.page_layout(book.look)
    printer.setPageSize(layout.pageSize())
    printer.setPageOrientation(layout.orientation())
    printer.setDocName(book.title())
    return printer


def on_paper(book: Book, layout: QPageLayout) -> Book:
    """On the nearest paper that Letterloom has. A bound book keeps its pages, as a proof must."""
    if book.look.mirror_margins:
        return book
    size = layout.pageSize().sizePoints()
    width, height = sorted((size.width(), size.height()))
    paper = min(PAPERS, key=lambda x: abs(PAPERS[x][0] - width) + abs(PAPERS[x][1] - height))
    whole = layout.fullRectPoints()
    return replace(
        book, look=replace(book.look, paper=paper, landscape=whole.width() > whole.height())
    )


def prepare(book: Book, positions: Sequence[int] = (), report: Report = unreported) -> Prepared:
    """All that can take long or be refused. Nothing reaches a printer yet."""
    book = book.extract(positions) if positions else book
    pagination = writers.checked_pages(Content(book, dictionary_order, positions), report)
    pages = list(writers.reported(list(pagination), report))
    return Prepared(book, pages, writers.warning_texts(pagination))


def prepare_again(
    before: Prepared, book: Book, positions: Sequence[int] = (), report: Report = unreported
) -> Prepared:
    """For other paper. Pages that would spill onto more are scaled down, unless in large print."""
    after = prepare(book, positions, report)
    if len(after.pages) <= len(before.pages) or book.look.large_print:
        return after
    scaled = tr("The pages were scaled down, to keep each sheet whole on that paper.")
    return Prepared(after.book, before.pages, [scaled, *before.warnings])


def print_to_file(
    prepared: Prepared, printer: QPrinter, path: Path, report: Report = unreported
) -> None:
    """With the same care as an export: whole, or not at all."""
    pages = writers.reported(_pages_to_print(prepared, printer), report)
    write_whole(path, devices.pdf(pages, prepared.book, Typesetter()))


def submit(prepared: Prepared, printer: QPrinter, report: Report = unreported) -> None:
    """`report` must not cancel: Windows and macOS would print the pages so far."""
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    pages = writers.reported(_pages_to_print(prepared, printer) * copies, report)
    devices.paint_pages(printer, pages, Typesetter())


def _pages_to_print(prepared: Prepared, printer: QPrinter) -> list[Page]:
    ranges, numbered = printer.pageRanges(), enumerate(prepared.pages, 1)
    pages = [page for number, page in numbered if ranges.isEmpty() or ranges.contains(number)]
    if not pages:
        raise LetterloomError(
            tr(
                "The document ends at page {count}. Choose another range.",
                count=len(prepared.pages),
            )
        )
    return pages[::-1] if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst else pages
