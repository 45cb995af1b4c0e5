"""Print the book, or look through its pages first."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QDialog, QFormLayout, QWidget

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import tr
from letterloom.book.book import Book
from letterloom.export.printing import print_document, printer_for
from letterloom.ui.files.choices import HandOutChoices
from letterloom.ui.files.handing_out import fit_to_hand_out
from letterloom.ui.files.output_lane import OutputLane
from letterloom.ui.pages.print_preview import PrintPreview
from letterloom.ui.widgets import prompts
from letterloom.ui.workspace.notices import Notices
from letterloom.ui.workspace.workspace import Workspace


class PrintChoicesDialog(QDialog):
    """The system's own dialog has no place for these."""

    def __init__(self, parent: QWidget, book: Book, selected: Sequence[int]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Print"))
        form = QFormLayout(self)
        self.choices = HandOutChoices(form, book, selected, to_files=False)
        form.addRow(prompts.confirm_buttons(self, tr("Print…"))[0])

    def accept(self) -> None:
        try:
            self.choices.positions()
        except LetterloomError as error:
            prompts.warn(self, str(error))
        else:
            super().accept()


def print_all(workspace: Workspace, window: QWidget, lane: OutputLane) -> None:
    if lane.is_free() and (book := fit_to_hand_out(workspace, window)):
        with prompts.temporary(
            PrintChoicesDialog(window, book, workspace.selected_positions())
        ) as dialog:
            if not dialog.exec():
                return
            book, positions = dialog.choices.book(), dialog.choices.positions()
        print_book(book, workspace.notices, window, lane, positions)


def print_book(
    book: Book, notices: Notices, window: QWidget, lane: OutputLane, positions: Sequence[int] = ()
) -> None:
    printer = printer_for(book)
    with prompts.temporary(QPrintDialog(printer, window)) as dialog:
        if not dialog.exec():
            return
    file = printer.outputFileName()
    news = tr("Printed to “{file}”.", file=file) if file else tr("Sent to the printer.")
    work = partial(print_document, book, printer, positions=positions)
    lane.start(tr("Printing…"), work, partial(notices.report, news))


def preview(workspace: Workspace, window: QWidget, lane: OutputLane) -> None:
    with prompts.temporary(PrintPreview(workspace, window)) as dialog:
        if not dialog.exec():
            return
    print_all(workspace, window, lane)
