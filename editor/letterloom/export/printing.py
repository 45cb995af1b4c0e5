"""Send a document to a printer."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtPrintSupport import QPrinter

from letterloom.base.errors import LetterloomError
from letterloom.base.progress import Report, unreported
from letterloom.base.translation import tr
from letterloom.base.writing import write_whole
from letterloom.book.book import Book
from letterloom.export import devices, paged
from letterloom.export.collation import dictionary_order
from letterloom.export.typesetter import Typesetter
from letterloom.sheet.content import Content


def printer_for(book: Book) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setFullPage(True)  # the pages have margins of their own
    layout = devices.page_layout(book.look)
    printer.setPageSize(layout.pageSize())
    printer.setPageOrientation(layout.orientation())
    printer.setDocName(book.title())
    return printer


def print_document(
    book: Book, printer: QPrinter, report: Report = unreported, positions: Sequence[int] = ()
) -> list[str]:
    """Returns warnings about the pages."""
    typesetter = Typesetter()
    book = book.extract(positions) if positions else book
    pagination = paged.checked_pages(Content(book, dictionary_order, positions), report)
    pages, warnings = list(pagination), paged.warning_texts(pagination)
    if not (ranges := printer.pageRanges()).isEmpty():
        chosen = [page for number, page in enumerate(pages, 1) if ranges.contains(number)]
        if not chosen:
            raise LetterloomError(tr("The document has only {count} pages.", count=len(pages)))
        pages = chosen
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    if printer.outputFileName():
        # "Print to file" gets the same care as an export: whole, or not at all.
        data = devices.pdf(paged.reported(pages, report), book, typesetter)
        write_whole(Path(printer.outputFileName()), data)
        return warnings

    def report_or_abort(done: int, total: int) -> None:
        try:
            report(done, total)
        except BaseException:
            printer.abort()
            raise

    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    devices.paint_pages(printer, paged.reported(pages * copies, report_or_abort), typesetter)
    return warnings
