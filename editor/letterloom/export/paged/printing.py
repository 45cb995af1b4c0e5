"""Send a book to a printer. All checks come first, since not every system can cancel a job."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QPageLayout
from PySide6.QtPrintSupport import QPrinter

from letterloom.base.errors import user_error
from letterloom.base.progress import Report, unreported
from letterloom.base.translation import tr
from letterloom.base.writing import write_whole
from letterloom.book.book import Book
from letterloom.book.papers import PAPERS
from letterloom.export.collation import dictionary_order
from letterloom.export.paged import devices, writers
from letterloom.export.paged.typesetter import Typesetter
from letterloom.sheet.content.sections import Content, keys_for_extract
from letterloom.sheet.layout.primitives import Page


class PrintJob(NamedTuple):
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


def with_printer_paper(book: Book, layout: QPageLayout) -> Book:
    """Switch the book to the known paper nearest the printer's. A bound book is left as it is."""
    if book.look.mirror_margins:
        return book
    size = layout.pageSize().sizePoints()
    width, height = sorted((size.width(), size.height()))
    paper = min(PAPERS, key=lambda x: abs(PAPERS[x][0] - width) + abs(PAPERS[x][1] - height))
    whole = layout.fullRectPoints()
    look = replace(book.look, paper=paper, landscape=whole.width() > whole.height())
    return replace(book, look=look)


def prepare(book: Book, positions: Sequence[int] = (), report: Report = unreported) -> PrintJob:
    """Lay out and check the pages for printing. Nothing is sent to a printer yet."""
    given = keys_for_extract(book, positions, dictionary_order)
    numbers, book = book.numbers_at(positions), book.extract(positions) if positions else book
    pagination = writers.drawable_pages(Content(book, dictionary_order, numbers, given), report)
    pages = list(writers.reported(list(pagination), report))
    return PrintJob(book, pages, writers.warning_texts(pagination))


def prepare_again(
    before: PrintJob, book: Book, positions: Sequence[int] = (), report: Report = unreported
) -> PrintJob:
    """Lay out for other paper. If that adds pages, scale the old ones, except in large print."""
    after = prepare(book, positions, report)
    has_large_print = any(after.book.look_of(item).large_print for item in after.book.items)
    if len(after.pages) <= len(before.pages) or has_large_print:
        return after
    scaled = tr("The pages were scaled down, to keep each sheet whole on that paper.")
    return PrintJob(after.book, before.pages, [scaled, *before.warnings])


def print_to_file(
    prepared: PrintJob, printer: QPrinter, path: Path, report: Report = unreported
) -> None:
    """Write the pages chosen in the print dialog to a PDF, either whole or not at all."""
    pages = writers.reported(_pages_to_print(prepared, printer), report)
    write_whole(path, devices.pdf(pages, prepared.book, Typesetter()))


def send_to_printer(prepared: PrintJob, printer: QPrinter, report: Report = unreported) -> None:
    """Send the pages to the printer. `report` must not cancel, or part of the job may print."""
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    pages = writers.reported(_pages_to_print(prepared, printer) * copies, report)
    devices.paint_pages(printer, pages, Typesetter())


def _pages_to_print(prepared: PrintJob, printer: QPrinter) -> list[Page]:
    ranges, numbered = printer.pageRanges(), enumerate(prepared.pages, 1)
    pages = [page for number, page in numbered if ranges.isEmpty() or ranges.contains(number)]
    if not pages:
        raise user_error(
            "The document ends at page {page}. Choose another range.", page=len(prepared.pages)
        )
    return pages[::-1] if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst else pages
