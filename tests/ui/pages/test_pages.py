from dataclasses import replace

import pytest
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QSignalSpy
from PySide6.QtWidgets import QApplication

from driver import press_button, wait_until
from letterloom.book.book import Book
from letterloom.sheet.pages import Pagination
from letterloom.sheet.primitives import Text
from letterloom.ui.pages.pager import Pager
from samples import made


@pytest.fixture
def long_book(editor):
    """Each sheet needs a second page on small paper."""
    puzzle = made("elements")
    editor.workspace.open(Book.of([replace(puzzle, title=f"Sheet {n}") for n in range(40)]))
    return editor


def lines_in_view(view):
    pages = (view.page(index) for index in view.pages_in_view())
    return [x for p in pages for part in p.items if isinstance(part, Text) for x in part.lines]


def when_counted(view):
    spy = QSignalSpy(view.summary_changed)
    wait_until(spy.count)


@pytest.mark.parametrize(
    ("name", "choice"), [("Paper", "A5"), ("Layout", "Landscape"), ("Style", "Large print")]
)
@pytest.mark.parametrize("scrolled", [0, -30, 450])
def test_the_page_tab_stays_on_the_selected_puzzle(long_book, name, choice, scrolled):
    view = long_book.window.stage.pages
    long_book.press("Ctrl+2")
    long_book.click_puzzle(25)
    view.verticalScrollBar().setValue(view.verticalScrollBar().value() + scrolled)
    long_book.choose(name, choice, wait=False)
    when_counted(view)
    assert any(line.endswith("Sheet 25") for line in lines_in_view(view))


def test_other_paper_brings_the_top_of_the_puzzle_into_view(long_book):
    view = long_book.window.stage.pages
    long_book.press("Ctrl+2")
    long_book.click_puzzle(25)
    bar = view.verticalScrollBar()
    bar.setValue(bar.value() + bar.pageStep() // 3)
    long_book.choose("Layout", "Landscape", wait=False)
    when_counted(view)
    before = bar.value()
    long_book.click_puzzle(3)
    long_book.click_puzzle(25)
    assert bar.value() == before


def test_it_stays_on_the_keys_if_that_is_where_the_user_went(long_book):
    view = long_book.window.stage.pages
    long_book.press("Ctrl+2")
    view.go_to_page(view.page_count - 5)
    long_book.choose("Answers", "Without filler", wait=False)
    when_counted(view)
    assert "Answer key" in lines_in_view(view)


def test_print_preview_lays_out_only_what_it_shows_and_leads_to_printing(long_book, monkeypatch):
    laid_out, real, seen = [], Pagination.lay_out, []
    monkeypatch.setattr(Pagination, "lay_out", lambda *a: (laid_out.append(a), real(*a))[1])
    monkeypatch.setattr(Pager, "check_next", lambda _: False)

    def look(dialog):
        seen.append(lines_in_view(dialog.pages))
        dialog.page_number.setValue(dialog.page_number.maximum())
        QApplication.processEvents()
        seen.append(lines_in_view(dialog.pages))
        press_button(dialog, "Print…")

    long_book.will_answer(look, lambda dialog: (seen.append(type(dialog)), dialog.close()))
    long_book.do("print_preview")
    assert ("Sheet 0" in seen[0], "Answer key" in seen[1], seen[2]) == (True, True, QPrintDialog)
    assert len(laid_out) < 12
