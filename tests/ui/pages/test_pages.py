import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QSignalSpy, QTest
from PySide6.QtWidgets import QApplication

from driver import press_button, wait_until
from letterloom.book.book import Book
from letterloom.book.look import Look
from letterloom.book.wording import TextPage
from letterloom.puzzle.edits.entries import set_presentation
from letterloom.sheet.layout.pages import Pagination
from letterloom.sheet.layout.primitives import Text
from letterloom.storage import documents
from samples import made


@pytest.fixture
def long_book(editor):
    """Each sheet needs a second page on small paper."""
    puzzle = made("elements")
    editor.workspace.open(
        Book.of([set_presentation(puzzle, title=f"Sheet {n}") for n in range(40)])
    )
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
    assert {view.page(index).kind for index in view.pages_in_view()} == {"key"}


def test_print_preview_lays_out_only_what_it_shows_and_leads_to_printing(long_book, monkeypatch):
    laid_out, real, seen = [], Pagination.typeset_sheet, []
    monkeypatch.setattr(Pagination, "typeset_sheet", lambda *a: (laid_out.append(a), real(*a))[1])
    monkeypatch.setattr(Pagination, "step", lambda _: False)

    def look(dialog):
        seen.append(lines_in_view(dialog.pages))
        dialog.page_number.setValue(dialog.page_number.maximum())
        QApplication.processEvents()
        seen.append(lines_in_view(dialog.pages))
        press_button(dialog, "Print…")

    # It stops at the choices. What follows is the system's own dialog on Windows and macOS.
    long_book.will_answer(look, lambda dialog: (seen.append(dialog.windowTitle()), dialog.close()))
    long_book.do("print_preview")
    assert ("Sheet 0" in seen[0], "Answer key" in seen[1], seen[2]) == (True, True, "Print")
    assert len(laid_out) < 12


@pytest.fixture
def bound(editor):
    puzzle = made("officers")
    editor.workspace.open(
        Book.of([set_presentation(puzzle, title=f"Sheet {n}") for n in range(30)])
    )
    editor.press("Ctrl+2")
    editor.choose("Style", "Book")
    return editor


def test_a_bound_book_is_shown_as_facing_pages(bound):
    view = bound.window.stage.pages
    view.go_to_page(6)
    assert list(view.pages_in_view())[:2] == [5, 6]


def test_a_front_page_comes_into_view_as_it_is_written(bound):
    view = bound.window.stage.pages
    bound.click_puzzle(20)
    QTest.keyClicks(field := bound.control("Copyright page"), "Mine ")
    QTest.keyClick(field, Qt.Key.Key_Return)
    QTest.keyClicks(field, "ISBN 0")
    assert bound.workspace.book.matter.copyright == "Mine\nISBN 0"
    assert "ISBN 0" in lines_in_view(view)
    bound.click("How to play")
    assert "How to Play" in lines_in_view(view)


def test_pages_of_text_and_wording_are_edited_in_dialogs(bound):
    def write(dialog):
        for heading in ("Second", "First"):
            QTest.keyClicks(dialog.heading, heading)
            QTest.keyClicks(dialog.text, "<b>Hello")
            press_button(dialog, "Add" if heading == "Second" else "Up")
        press_button(dialog, "OK")

    def reword(dialog):
        dialog.fields["to-solution"].setText("See p. {page}")
        press_button(dialog, "OK")

    bound.will_answer(write, reword)
    bound.click("Pages at the front")
    bound.click("All wording")
    book = bound.workspace.book
    assert book.matter.front_pages == (
        TextPage("First", "<b>Hello"),
        TextPage("Second", "<b>Hello"),
    )
    assert book.wording.phrases == {"to-solution": "See p. {page}"}


def test_margins_are_set_in_inches_or_millimetres(bound):
    bound.choose("Unit of the margins", "in")
    bound.type_into("Width of the margins", "0.375")
    assert bound.workspace.book.look.margin == 9.525
    bound.choose("Unit of the margins", "mm")
    assert (bound.control("Width of the margins").value(), bound.workspace.book.look.margin) == (
        9.5,
        9.525,
    )


def test_a_look_is_saved_by_name_and_used_on_another_book(bound):
    def name_it(dialog):
        dialog.setTextValue("R&D")
        dialog.accept()

    def choose(text):
        (menu := bound.control("Save or Delete a Look").menu()).aboutToShow.emit()
        next(action for action in menu.actions() if action.text() == text).trigger()

    look = bound.workspace.book.look
    bound.will_answer(name_it)
    choose("Save This Look As…")
    bound.choose("Style", "Classroom")
    bound.choose("Saved looks", "R&D")
    assert (bound.workspace.book.look, bound.notice) == (
        look,
        "The look has changed the front pages.",
    )
    bound.choose("Paper", "A3")
    bound.choose("Saved looks", "R&D")
    assert bound.notice == "The look has changed the paper."


def test_a_book_whose_font_is_missing_says_so_and_keeps_the_name(editor, tmp_path):
    documents.save(Book.of([made("months")], look=Look(font="Gone")), tmp_path / "a.loom")
    editor.drop_files(tmp_path / "a.loom")
    assert "“Gone” is not installed" in editor.notice
    assert editor.control("Font").placeholderText() == "Gone (not installed)"


def test_export_checks_a_bound_book_and_a_click_goes_to_the_page(bound, tmp_path):
    view, seen = bound.window.stage.pages, []

    def look_at_it(dialog):
        row = next(
            n for n in range(dialog.list.count()) if "below 7 pt" in dialog.list.item(n).text()
        )
        at = dialog.list.visualItemRect(dialog.list.item(row)).center()
        QTest.mouseClick(dialog.list.viewport(), Qt.MouseButton.LeftButton, pos=at)
        when_counted(view)
        seen.extend(view.page(index).kind for index in view.pages_in_view())
        press_button(dialog, "Go Back")

    bound.workspace.open(Book.of([made("officers", size=26)] * 6, look=bound.workspace.book.look))
    bound.choose("Per page", "6")
    bound.press("Ctrl+1")
    bound.will_answer(tmp_path / "a.pdf", look_at_it)
    bound.press("Ctrl+E")
    assert ("key" in seen, (tmp_path / "a.pdf").exists()) == (True, False)
    bound.will_answer(tmp_path / "a.pdf", "Export Anyway")
    bound.press("Ctrl+E")
    assert (tmp_path / "a.pdf").exists()


def test_the_menu_leads_to_the_front_and_back_pages(editor):
    editor.do("matter")
    assert editor.window.stage.shows_pages
    assert editor.control("Title page").isVisible()
