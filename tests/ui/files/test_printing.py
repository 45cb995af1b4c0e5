from types import SimpleNamespace

import pypdfium2
import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QPageLayout, QPageSize
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QDialog

from letterloom.book.book import Book
from letterloom.book.look import Look
from letterloom.export.paged import devices
from letterloom.ui.files import printing
from paper_trail import pdf_texts
from samples import made


@pytest.fixture
def system(monkeypatch, tmp_path):
    """Stands in for the system's dialog, whose answer is to do each of these to the printer."""
    choices = [lambda printer: printer.setOutputFileName(str(tmp_path / "a.pdf"))]

    class Dialog(QDialog):
        def __init__(self, printer, parent):
            super().__init__(parent)
            self.printer, self.setMinMax = printer, lambda *_: None

        def exec(self):
            for choose in choices:
                choose(self.printer)
            return 1

    monkeypatch.setattr(printing, "QPrintDialog", Dialog)
    monkeypatch.setattr(printing, "has_dialog", lambda _: True)
    return choices


def named(name):
    return lambda printer: setattr(printer, "outputFileName", lambda: name)


def print_it(editor, *answers, wait=True):
    editor.will_answer("Print…", *answers)
    editor.do("print", wait)


def first_page_size(path):
    return [round(side) for side in pypdfium2.PdfDocument(path.read_bytes())[0].get_size()]


def test_cancelling_sends_nothing(editor, system, tmp_path):
    system.append(named(""))
    editor.workspace.open(Book.of([made("months")] * 300))
    print_it(editor, wait=False)
    editor.window.output.progress.reject()
    editor.settle()
    assert (editor.notice, list(tmp_path.glob("*.pdf"))) == ("Cancelled. Nothing was written.", [])


def test_a_job_that_has_begun_offers_no_cancel_and_is_sent_whole(
    editor, system, tmp_path, monkeypatch
):
    def paint_under_protest(*arguments, paint=devices.paint_pages):
        editor.window.output.worker.stop()
        paint(*arguments)

    system.append(named(""))
    monkeypatch.setattr(devices, "paint_pages", paint_under_protest)
    print_it(editor)
    assert (editor.notice, len(pdf_texts(tmp_path / "a.pdf"))) == ("Sent to the printer.", 2)


@pytest.mark.parametrize(("is_bound", "size"), [(False, [1008, 612]), (True, [595, 842])])
def test_the_pages_follow_the_dialogs_paper_unless_bound(editor, system, tmp_path, is_bound, size):
    system.append(lambda printer: printer.setPageSize(QPageSize(QPageSize.PageSizeId.Legal)))
    system.append(lambda printer: printer.setPageOrientation(QPageLayout.Orientation.Landscape))
    editor.workspace.open(Book.of([made("months")], look=Look(mirror_margins=is_bound)))
    print_it(editor)
    assert (first_page_size(tmp_path / "a.pdf"), editor.workspace.book.look.paper) == (size, "a4")


def test_windows_print_to_file_asks_for_a_name_and_takes_the_chosen_pages(editor, system, tmp_path):
    system += [named("FILE:"), lambda printer: printer.setFromTo(2, 2)]
    print_it(editor, tmp_path / "named.pdf")
    (page,) = pdf_texts(tmp_path / "named.pdf")
    assert "Answer key" in page


@pytest.mark.parametrize("paper", [QPageSize.PageSizeId.Legal, None])
def test_the_file_is_whole_before_macos_opens_it_in_preview(
    editor, system, tmp_path, monkeypatch, paper
):
    def open_at_the_next_turn(printer):
        if paper:
            printer.setPageSize(QPageSize(paper))
        QTimer.singleShot(0, lambda: seen.append((tmp_path / "a.pdf").exists()))

    seen = []
    monkeypatch.setattr(printing, "is_mac", lambda: True)
    system.append(open_at_the_next_turn)
    print_it(editor)
    assert seen == [True]


def test_windows_with_no_printer_says_so(editor, monkeypatch):
    printer = QPrinter()
    printer.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
    monkeypatch.setattr(printing, "printer_for", lambda _: printer)
    monkeypatch.setattr(printing, "sys", SimpleNamespace(platform="win32"))
    print_it(editor, "OK")
    assert editor.messages[0].startswith("No printer is set up")


def test_smaller_paper_takes_no_more_pages(editor, system, tmp_path):
    system.append(lambda printer: printer.setPageSize(QPageSize(QPageSize.PageSizeId.A5)))
    editor.workspace.open(Book.of([made("us-states")]))
    print_it(editor)
    assert (first_page_size(tmp_path / "a.pdf"), len(pdf_texts(tmp_path / "a.pdf"))) == (
        [420, 595],
        2,
    )
    assert "scaled down" in editor.notice
