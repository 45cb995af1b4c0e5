"""The word table, as someone who knows spreadsheets would try it."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QApplication

from driver import LEFT, press_button, wait_until
from letterloom.ui.words.model import CLUE, HIDDEN, STATUS, WORD
from samples import DATA, problems, word_list


@pytest.fixture
def pets(editor):
    editor.paste(["dog", "cat", "hen"])
    return editor


def clues(editor):
    return [word.clue for word in editor.puzzle.words]


def column(editor, which):
    model = editor.table.model()
    return [model.index(row, which).data() for row in range(model.rowCount())]


def type_line(editor, text):
    for character in text:  # the first opens the cell, and moves the focus
        QTest.keyClick(
            QApplication.focusWidget(), Qt.Key.Key_Tab if character == "\t" else character
        )
    editor.press("Return")


def click_header(editor, which):
    header = editor.table.horizontalHeader()
    QTest.mouseClick(
        header.viewport(), LEFT, pos=QPoint(header.sectionViewportPosition(which) + 12, 8)
    )


def test_enter_moves_down_the_clues_and_at_last_to_the_word_box(pets):
    pets.click_row("dog", CLUE)
    for clue in ("Barks", "Purrs", "Clucks"):
        type_line(pets, clue)
    assert clues(pets) == ["Barks", "Purrs", "Clucks"]
    assert pets.window.words.box.hasFocus()


def test_a_refused_word_keeps_the_cursor_in_its_row(pets):
    pets.click_row("dog")
    type_line(pets, "hen")
    assert (pets.table.currentIndex().row(), pets.texts()[0]) == (0, "dog")


@pytest.mark.parametrize("key", ["Del", "Backspace"])
def test_delete_in_a_clue_clears_only_the_clue(editor, key):
    editor.paste("dog: Barks\ncat: Purrs")
    editor.click_row("dog", CLUE)
    editor.press(key)
    assert clues(editor) == [None, "Purrs"]
    editor.press(key)
    assert (editor.texts(), "click it first" in editor.notice) == (["dog", "cat"], True)
    editor.click_row("dog")
    editor.press("Del")
    assert editor.texts() == ["cat"]


def test_lines_that_are_pasted_on_a_clue_fill_the_column(pets):
    pets.click_row("cat", CLUE)
    pets.paste("Purrs\nClucks\nToo many")
    assert (clues(pets), "rows from here on (2)" in pets.notice) == ([None] * 3, True)
    pets.paste("Purrs\nClucks\n")
    assert clues(pets) == [None, "Purrs", "Clucks"]


def test_copy_takes_every_selected_row_as_text(editor):
    editor.paste(["sum", "bold", "cat"])
    editor.edit_cell("sum", CLUE, "=1+1")
    editor.edit_cell("bold", CLUE, "<b>")
    editor.click_row("sum")
    editor.press("Shift+Down")
    editor.press("Ctrl+C")
    data = QApplication.clipboard().mimeData()
    assert data.text() == "sum\t'=1+1\nbold\t<b>\n"
    assert ">=1+1</td>" in data.html()
    assert ">&lt;b&gt;</td>" in data.html()
    editor.do("add_puzzle")
    editor.press("Ctrl+V")
    assert clues(editor) == ["=1+1", "<b>"]


def test_select_all_and_delete_work_from_the_word_box(pets):
    pets.click_row("dog", CLUE)
    pets.window.words.box.setFocus()
    pets.press("Ctrl+A")
    pets.press("Del")
    assert (pets.texts(), pets.window.words.box.hasFocus()) == ([], True)


@pytest.mark.parametrize("by_dialog", [False, True])
def test_next_weeks_list_keeps_the_look_and_the_settings(pets, by_dialog):
    def fill_in(dialog):
        dialog.words.setPlainText("red\ngreen")
        press_button(dialog, "Replace List")

    pets.type_into("Title", "Spelling")
    pets.click("Hard")
    pets.choose("Paper", "A5")
    pets.click_pin("dog")
    before = pets.document.book
    if by_dialog:
        pets.will_answer(fill_in)
        pets.do("replace_list")
    else:
        pets.press("Ctrl+A")
        pets.paste("red\ngreen")
    puzzle = pets.puzzle
    assert (pets.texts(), puzzle.title, problems(puzzle)) == (["red", "green"], "Spelling", [])
    assert (puzzle.settings, pets.document.book.look) == (before.puzzles[0].settings, before.look)
    assert not puzzle.pinned
    pets.press("Ctrl+Z")
    assert pets.document.book == before


def test_the_first_typed_word_replaces_the_example_and_the_second_joins_it(editor):
    type_line(editor, "rain")
    type_line(editor, "snow")
    assert (editor.texts(), editor.puzzle.title) == (["rain", "snow"], "")


def test_a_typed_line_is_one_entry_and_the_other_reading_is_a_click_away(pets):
    type_line(pets, "United States of America")
    assert pets.texts()[3:] == ["United States of America"]
    pets.take_offer("Split “United States of America” into 4 words")
    assert pets.texts()[3:] == ["United", "States", "of", "America"]
    type_line(pets, "Paris, Texas")
    assert pets.texts()[7:] == ["Paris", "Texas"]
    pets.take_offer("Keep “Paris, Texas” as one word")
    assert pets.texts()[7:] == ["Paris, Texas"]


def test_imported_clues_get_room_and_an_offer_to_print_them(editor):
    narrow = editor.table.columnWidth(CLUE)
    editor.paste("dog: It barks at the postman\ncat: It purrs")
    editor.settle()
    assert editor.table.columnWidth(CLUE) > max(3 * narrow, 2 * editor.table.columnWidth(WORD))
    editor.take_offer("Print the clues instead of the words")
    assert editor.document.book.look_of(editor.workspace.item).bank == "clues"


def test_added_words_come_into_view(editor):
    editor.paste(word_list("us-states"))
    editor.paste(["Guam", "Samoa"])
    last = editor.table.visualRect(editor.table.model().index(51, WORD))
    assert editor.table.viewport().rect().contains(last)


def test_the_cursor_goes_to_the_word_box_after_new_and_after_the_title(editor):
    editor.do("show_page")
    editor.control("Footer").setFocus()
    editor.press("Ctrl+N")
    assert editor.window.words.box.hasFocus()
    editor.type_into("Title", "Week 2")
    assert editor.window.words.box.hasFocus()


def test_columns_sort_without_changing_the_puzzle(pets):
    tester = QAbstractItemModelTester(pets.table.model())
    before = pets.document.book
    pets.click_row("dog")
    seen = []
    for _ in range(3):
        click_header(pets, WORD)
        seen.append(" ".join(column(pets, WORD)))
        assert pets.table.selected_words() == [pets.id("dog")]
    assert seen == ["cat dog hen", "hen dog cat", "dog cat hen"]
    assert (pets.document.book, tester.model().rowCount()) == (before, 3)


def test_a_sorted_table_edits_the_row_that_is_shown_and_holds_still(pets):
    click_header(pets, WORD)
    pets.table.setFocus()
    pets.table.setCurrentIndex(pets.table.model().index(0, WORD))
    type_line(pets, "zebra")
    pets.type_into("Add words", "ant")
    assert column(pets, WORD) == ["zebra", "dog", "hen", "ant"]
    assert pets.texts() == ["dog", "zebra", "hen", "ant"]
    pets.press("Ctrl+A")
    pets.paste(["red", "green", "blue"])
    assert column(pets, WORD) == ["red", "green", "blue"]
    assert pets.table.horizontalHeader().sortIndicatorSection() == -1


def test_the_hidden_letters_show_only_where_they_differ(editor):
    editor.paste(["ice cream", "café"])
    assert editor.table.isColumnHidden(HIDDEN)
    editor.paste(["(le) lapin"])
    assert (editor.table.isColumnHidden(HIDDEN), column(editor, HIDDEN)) == (
        False,
        ["", "", "LAPIN"],
    )
    editor.do("select_all")
    editor.paste((DATA / "french.txt").read_text("utf-8"))
    editor.choose("Articles", "Left out of the grid")
    assert column(editor, HIDDEN)[:2] == ["CHAT", "CHIEN"]


def test_one_letter_is_too_short_and_one_chinese_character_is_not(editor):
    editor.paste(["a", "山", "月亮"])
    assert column(editor, STATUS) == ["Too short", "Placed", "Placed"]
    assert "at least two letters" in editor.table.model().index(0, STATUS).data(
        Qt.ItemDataRole.ToolTipRole
    )
    editor.click_row("山")
    assert not editor.board.grab().isNull()


def test_tab_in_the_word_box_starts_the_clue_and_overwrites_nothing(pets):
    pets.click_row("dog")
    pets.window.words.box.setFocus()
    type_line(pets, "beau, belle\thandsome")
    type_line(pets, "owl\t")
    assert pets.texts() == ["dog", "cat", "hen", "beau, belle", "owl"]
    assert clues(pets)[3:] == ["handsome", None]


def test_tab_in_the_table_goes_to_the_clue_and_enter_to_the_next_word(editor):
    editor.paste(["(le) chat", "chien", "poule"])
    editor.click_row("(le) chat")
    type_line(editor, "(un) rat\trat")
    type_line(editor, "vache\tcow")
    assert (editor.texts(), clues(editor)) == (["(un) rat", "vache", "poule"], ["rat", "cow", None])


def test_typing_on_the_hidden_letters_says_how_to_change_them(editor):
    editor.paste(["(le) chat", "chien"])
    editor.click_row("(le) chat", HIDDEN)
    editor.press("X")
    assert "put it in brackets" in editor.notice


def test_a_language_list_comes_with_both_offers(editor):
    editor.paste("le chat: cat\nla poule: hen\nde la confiture: jam")
    editor.take_offer("Leave the articles out of the grid")
    editor.take_offer("Print the clues instead of the words")
    assert column(editor, HIDDEN) == ["CHAT", "POULE", "CONFITURE"]
    type_line(editor, "le lapin")
    assert not editor.window.words.offer.isVisible()


def test_cut_words_can_be_pasted_into_another_puzzle(pets):
    pets.click_row("cat")
    pets.press("Ctrl+X")
    pets.do("add_puzzle")
    pets.press("Ctrl+V")
    assert [len(puzzle.words) for puzzle in pets.document.book.puzzles] == [2, 1]


def test_tab_visits_every_button_of_replace_list(editor):
    visited = set()

    def tab_round(dialog):
        dialog.activateWindow()
        wait_until(dialog.isActiveWindow)
        QTest.keyClicks(dialog.words, "cat")
        for _ in range(3):
            QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Tab)
            visited.add(getattr(dialog.focusWidget(), "text", str)().replace("&", ""))
        dialog.words.clear()
        dialog.reject()

    editor.will_answer(tab_round)
    editor.do("replace_list")
    assert visited == {"From a File…", "Replace List", "Cancel"}


def test_an_offer_shows_that_a_long_line_is_cut_short(pets):
    type_line(pets, "Margaret, Harold, golden, Susan, David")
    assert pets.offers() == ["Keep “Margaret, Harold, golden, Sus…” as one word"]
