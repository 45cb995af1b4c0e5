"""Print the book, or look through its pages first."""

import sys
from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QFormLayout, QWidget

from letterloom.base.progress import Report
from letterloom.base.translation import tr, tr_in
from letterloom.book.book import Book
from letterloom.book.items import PuzzleId
from letterloom.export.paged.printing import (
    PrintJob,
    prepare,
    prepare_again,
    print_to_file,
    printer_for,
    send_to_printer,
    with_printer_paper,
)
from letterloom.ui.files.choices import HandOutChoices
from letterloom.ui.files.handing_out import book_to_hand_out
from letterloom.ui.files.output_runner import OutputRunner
from letterloom.ui.pages.print_preview import PrintPreview
from letterloom.ui.spellcheck.reminder import SpellingReminder
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.dialogs import Dialog
from letterloom.ui.widgets.system import is_mac
from letterloom.ui.workspace.workspace import Workspace

_UNNAMED_FILE = "FILE:"  # what Windows gives for Print to file


class PrintChoicesDialog(Dialog):
    """Asks which puzzles and keys to print, since the system's dialog cannot."""

    def __init__(
        self, parent: QWidget, book: Book, selected: Sequence[int], last: dict[str, str]
    ) -> None:
        super().__init__(parent, tr_in("verb", "Print"), tr("Print…"))
        form = QFormLayout(self)
        self.choices = HandOutChoices(form, book, selected, last, to_files=False)
        form.addRow(self.button_box)

    def accept(self) -> None:
        with prompts.warning_of_errors(self):
            self.choices.positions()
            self.choices.remember()
            super().accept()


def print_all(workspace: Workspace, window: QWidget, output: OutputRunner) -> None:
    """Finish and check the open book's puzzles, ask which to print, and print them."""
    if output.may_start() and (book := book_to_hand_out(workspace, window)):
        selected, last = workspace.selected_positions(), workspace.document.output_choices
        reminder = SpellingReminder(workspace)
        with prompts.temporary(PrintChoicesDialog(window, book, selected, last)) as dialog:
            if not reminder.run(dialog):
                return
            book, positions = dialog.choices.book(), dialog.choices.positions()
        print_book(book, workspace, window, output, positions, reminder)


def print_some(
    workspace: Workspace, window: QWidget, output: OutputRunner, ids: Collection[PuzzleId]
) -> None:
    """Finish, check and print these puzzles, with their keys as the document has them."""
    if output.may_start() and book_to_hand_out(workspace, window, ids):
        book = workspace.book
        positions = (
            sorted(map(book.positions.__getitem__, ids)) if len(ids) < len(book.items) else []
        )
        print_book(book, workspace, window, output, positions, SpellingReminder(workspace, ids))


def print_book(
    book: Book,
    workspace: Workspace,
    window: QWidget,
    output: OutputRunner,
    positions: Sequence[int],
    reminder: SpellingReminder,
) -> None:
    """Lay out the pages, which can be cancelled, and then show the system's print dialog."""

    history = workspace.document.history

    def finished(news: str, warnings: Sequence[str], is_whole: bool) -> None:
        if is_whole and history is workspace.document.history:
            workspace.note_handed_out(book, positions)
        workspace.notices.report(news, warnings)
        reminder.add_to_news()

    def ask(prepared: PrintJob) -> None:
        printer = printer_for(book)
        if not has_dialog(printer):
            prompts.warn(
                window,
                tr("No printer is set up on this computer. Add one, or use Export to make a PDF."),
            )
            return
        offered = printer.pageLayout().fullRectPoints()
        with prompts.temporary(QPrintDialog(printer, window)) as dialog:
            dialog.setMinMax(1, len(prepared.pages))
            if not dialog.exec():
                return
        send = partial(_send, printer, finished, window, output)
        layout = printer.pageLayout()
        chosen = book if layout.fullRectPoints() == offered else with_printer_paper(book, layout)
        if chosen is book:
            send(prepared)
        else:
            work = partial(prepare_again, prepared, chosen, positions)
            _run_print_work(output, printer, tr("Preparing the pages…"), work, send)

    output.start(tr("Preparing the pages…"), partial(prepare, book, positions), ask)


def has_dialog(printer: QPrinter) -> bool:
    """Whether a print dialog can open. On Windows and macOS that needs a real printer."""
    is_real = printer.outputFormat() == QPrinter.OutputFormat.NativeFormat
    return is_real or sys.platform not in ("win32", "darwin")


def _send(
    printer: QPrinter,
    finished: Callable[[str, Sequence[str], bool], None],
    window: QWidget,
    output: OutputRunner,
    prepared: PrintJob,
) -> None:
    """Send the prepared pages to the printer, or to a PDF file if the user chose that."""

    def say(news: str) -> Callable[[object], None]:
        is_whole = printer.printRange() == QPrinter.PrintRange.AllPages
        return lambda _: finished(news, prepared.warnings, is_whole)

    if not (name := printer.outputFileName()):
        work = partial(send_to_printer, prepared, printer)
        output.start(tr("Sending to the printer…"), work, say(tr("Sent to the printer.")), False)
        return
    path: Path | None = Path(name)
    if name == _UNNAMED_FILE:
        kinds = {".pdf": tr("PDF")}
        path = prompts.choose_save_path(window, tr("Print to File"), tr("Puzzle"), kinds)
    if path:
        work = partial(print_to_file, prepared, printer, path)
        then = say(tr("Printed to “{file}”.", file=path))
        _run_print_work(output, printer, tr("Printing…"), work, then)


def _run_print_work(
    output: OutputRunner,
    printer: QPrinter,
    label: str,
    work: Callable[[Report], Any],
    then: Callable[[Any], object],
) -> None:
    """Run `work` in the background, or at once when printing to a file on macOS.

    There, Open in Preview opens the file at the next turn of the event loop.
    """
    if is_mac() and printer.outputFileName():
        output.run_blocking(work, then)
    else:
        output.start(label, work, then)


def preview(workspace: Workspace, window: QWidget, output: OutputRunner) -> None:
    """Show the print preview, and go on to print if the user asks."""
    with prompts.temporary(PrintPreview(workspace, window)) as dialog:
        if not dialog.exec():
            return
    print_all(workspace, window, output)
