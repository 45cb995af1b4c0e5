"""Print the book, or look through its pages first."""

from functools import partial

from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QWidget

from letterloom.base.translation import tr
from letterloom.book.book import Book
from letterloom.export.printing import print_document, printer_for
from letterloom.ui.files.handing_out import fit_to_hand_out
from letterloom.ui.files.output_lane import OutputLane
from letterloom.ui.pages.print_preview import PrintPreview
from letterloom.ui.widgets import prompts
from letterloom.ui.workspace.notices import Notices
from letterloom.ui.workspace.workspace import Workspace


def print_all(workspace: Workspace, window: QWidget, lane: OutputLane) -> None:
    if lane.is_free() and (book := fit_to_hand_out(workspace, window)):
        print_book(book, workspace.notices, window, lane)


def print_book(book: Book, notices: Notices, window: QWidget, lane: OutputLane) -> None:
    printer = printer_for(book)
    with prompts.temporary(QPrintDialog(printer, window)) as dialog:
        if not dialog.exec():
            return
    file = printer.outputFileName()
    news = tr("Printed to “{file}”.", file=file) if file else tr("Sent to the printer.")
    lane.start(
        tr("Printing…"), partial(print_document, book, printer), partial(notices.report, news)
    )


def preview(workspace: Workspace, window: QWidget, lane: OutputLane) -> None:
    with prompts.temporary(PrintPreview(workspace, window)) as dialog:
        if not dialog.exec():
            return
    print_all(workspace, window, lane)
