"""Every control under Apply to obeys it, and one that is disabled says why and takes no keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from driver import LEFT, press_button
from letterloom.book.settings.table import SETTINGS
from letterloom.puzzle.images import parse_picture
from letterloom.ui.widgets.panel import PanelSection

SENTENCE = "Find every word, and circle it, before the bell rings"


def really_click(editor, name):
    """Click through the window, which also moves the focus as a real click does."""
    control, window = editor.control(name), editor.window
    for section in window.findChildren(PanelSection):
        if section.isAncestorOf(control):
            section.unfold()
    editor.settle()
    for panel in (window.panels.settings, window.panels.page_settings):
        panel.ensureWidgetVisible(control)
    editor.settle()
    at = control.mapTo(window, control.rect().center())
    QTest.mouseClick(window.windowHandle(), LEFT, Qt.KeyboardModifier.NoModifier, at)
    editor.settle()


@pytest.fixture
def pages(shelf):
    shelf.do("show_page")
    return shelf


@pytest.mark.parametrize(("scope", "count"), [("Whole book (5)", 5), ("This puzzle", 1)])
def test_a_titles_picture_goes_to_the_puzzles_under_apply_to(pages, scope, count):
    def choose(dialog):
        dialog.chooser.chosen.emit(parse_picture("🐈"))
        press_button(dialog, "OK")

    pages.choose("Apply to", scope)
    pages.will_answer(choose)
    pages.click("By the title")
    assert sum(bool(x.presentation.picture) for x in pages.workspace.book.puzzles) == count
    pages.do("undo")
    assert not any(x.presentation.picture for x in pages.workspace.book.puzzles)


def test_the_offer_for_early_readers_obeys_apply_to(pages):
    pages.choose("Style", "Early reader")
    pages.choose("Apply to", "This puzzle")
    pages.click("Use Lower Case and Easy Directions")
    assert [x.settings.case for x in pages.workspace.book.puzzles] == ["lower"] + 4 * ["upper"]


def test_keys_after_a_click_on_a_disabled_box_leave_the_words_alone(pages):
    pages.choose("Apply to", "This puzzle")
    pages.window.words.box.setFocus()
    before = pages.workspace.book
    really_click(pages, "Instructions: text")
    assert "set Apply to at Whole book" in pages.notice
    QTest.keyClicks(QApplication.focusWidget(), "Find")
    for keys in ("Return", "Ctrl+A", "Del"):
        pages.press(keys)
    pages.paste(SENTENCE)
    assert (pages.workspace.book, "Nothing was pasted" in pages.notice) == (before, True)


def test_a_list_that_is_pasted_on_a_button_is_one_click_from_the_word_list(editor):
    before = editor.texts()
    really_click(editor, "Easy")
    editor.paste(["cat", "dog"])
    assert editor.texts() == before
    editor.take_offer("Paste as Words")
    assert editor.texts() == ["cat", "dog"]


def test_the_paste_command_goes_to_the_text_setting_that_has_the_focus(editor):
    before = editor.texts()
    really_click(editor, "Hidden message")
    QApplication.clipboard().setText("well done")
    editor.do("paste")
    assert (editor.texts(), editor.puzzle.message.text) == (before, "well done")


def test_a_disabled_control_gives_its_reason_as_its_tip(pages):
    for name, value in (("show_footer", False), ("bank", "clues"), ("directions", "easy")):
        pages.workspace.change_setting(SETTINGS[name], value)
    assert "Tick “Footer”" in pages.control("Footer: text").toolTip()
    assert "“Show” is set to “Clues with blanks”" in pages.control("Tick boxes").toolTip()
    assert "is set to “Easy”" in pages.control("Favour diagonals").toolTip()
    pages.do("undo")
    assert "no effect" not in pages.control("Favour diagonals").toolTip()


def test_a_puzzle_stays_selected_if_the_chapter_is_chosen_where_there_is_none(shelf):
    box = shelf.control("Apply to")
    box.setCurrentIndex(box.count() - 1)
    assert shelf.workspace.selection.puzzles == {shelf.workspace.item.id}
