import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from driver import LEFT, press_button
from letterloom.book.settings.designs import design_name
from samples import problems

FARM = ["sheep", "horse", "goat", "tractor", "meadow"]


@pytest.fixture
def fresh(editor):
    editor.press("Ctrl+N")
    return editor


def begin(editor, name):
    cards = editor.window.start_page.findChildren(QPushButton)
    QTest.mouseClick(next(card for card in cards if card.accessibleName() == name), LEFT)
    editor.settle()


def test_someone_who_just_pastes_a_list_is_asked_nothing(fresh, tmp_path):
    assert fresh.window.start_page.isVisible()
    fresh.paste(FARM)
    assert (fresh.window.start_page.isVisible(), fresh.texts(), fresh.messages) == (False, FARM, [])
    assert fresh.offers() == []


@pytest.mark.parametrize("name", ["Worksheet", "Class set", "Book", "Gift"])
def test_a_choice_is_no_change_to_save_and_none_of_it_reaches_the_next_document(fresh, name):
    plain = fresh.document.book
    begin(fresh, name)
    assert (fresh.document.is_modified, fresh.window.words.box.hasFocus()) == (False, True)
    fresh.press("Ctrl+N")
    fresh.paste(FARM)
    book = fresh.document.book
    assert (book.look, book.matter, fresh.puzzle.shape) == (plain.look, plain.matter, None)
    assert (fresh.offers(), fresh.messages) == ([], [])


def test_a_class_set_asks_for_words_and_then_for_pupils_until_it_has_them(fresh):
    begin(fresh, "Class set")
    assert fresh.offers() == ["Choose a Ready-Made List…"]
    fresh.paste(FARM)
    fresh.will_answer("Cancel")
    fresh.take_offer("Next: Add the Pupils…")
    fresh.will_answer(lambda dialog: press_button(dialog, "Make the Sheets"))
    fresh.take_offer("Next: Add the Pupils…")
    assert (fresh.document.book.is_for_a_class, fresh.offers()) == (True, [])


def test_a_book_is_bound_and_offers_a_second_puzzle(fresh):
    begin(fresh, "Book")
    fresh.paste(FARM)
    fresh.take_offer("Add an Empty Puzzle")
    book = fresh.document.book
    assert (book.look.mirror_margins, book.matter.title_page, book.matter.contents) == (True,) * 3
    assert (len(book.items), fresh.offers()) == (2, ["Choose a Ready-Made List…"])


def test_a_gift_is_a_fair_heart_in_a_design(fresh):
    begin(fresh, "Gift")
    assert (fresh.puzzle.area.columns, fresh.workspace.board.has_unfilled_cells()) == (13, False)
    fresh.paste(FARM)
    assert (design_name(fresh.document.book), fresh.puzzle.shape.name) == ("elegant", "heart")
    assert not problems(fresh.puzzle)


def test_the_cards_and_a_recent_document_are_reached_by_keyboard(editor, tmp_path):
    editor.paste(FARM)
    editor.will_answer(tmp_path / "farm.loom")
    editor.press("Ctrl+S")
    editor.press("Ctrl+N")
    visited = []
    while not editor.window.start_page.recent.hasFocus() and len(visited) < 15:
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
        visited.append(QApplication.focusWidget().accessibleName())
    assert visited[-5:] == ["Worksheet", "Class set", "Book", "Gift", "Recent documents"]
    editor.press("Return")
    assert (editor.document.path, editor.texts()) == (tmp_path / "farm.loom", FARM)
    assert not editor.window.start_page.isVisible()


def test_clearing_the_example_offers_the_same_and_undo_takes_it_away(editor):
    press_button(editor.window.words, "Clear the Example")
    editor.settle()
    assert editor.window.start_page.isVisible()
    editor.press("Ctrl+Z")
    assert (editor.window.start_page.isVisible(), len(editor.texts())) == (False, 9)


@pytest.mark.parametrize("name", ["Worksheet", "Class set", "Book", "Gift"])
def test_only_a_book_keeps_a_books_paper_and_a_new_document_names_it(editor, name):
    usual = editor.document.book.look.paper
    editor.choose("Paper", "6 × 9 in book")
    editor.will_answer("Don't Save")
    editor.press("Ctrl+N")
    assert editor.notice == "The paper is the last document’s: 6 × 9 in book."
    begin(editor, name)
    assert editor.document.book.look.paper == ("6x9" if name == "Book" else usual)


def test_a_card_that_has_the_keys_stays_readable_and_enter_presses_it(fresh):
    card = fresh.window.start_page.findChildren(QPushButton)[-1]
    usual = card.grab().toImage().pixelColor(card.width() - 10, 10)
    card.setFocus(Qt.FocusReason.TabFocusReason)
    assert card.grab().toImage().pixelColor(card.width() - 10, 10) == usual
    fresh.press("Return")
    assert fresh.puzzle.shape.name == "heart"
