import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from driver import press_button
from letterloom.ui import actions
from letterloom.ui.widgets.focus_ring import FocusRing
from letterloom.ui.words import table
from letterloom.ui.words.model import CLUE


def focused():
    return QApplication.focusWidget().accessibleName()


@pytest.fixture
def on_a_mac(monkeypatch):
    for module in (actions, table):
        monkeypatch.setattr(module, "is_mac", lambda: True)


def test_easy_is_a_few_keys_from_the_title(editor):
    editor.control("Title").setFocus()
    for keys in ("F6", "F6", "Tab", "Tab", "Tab", "Tab"):
        editor.press(keys)
    assert focused() == "Kind of puzzle"
    editor.press("Tab")
    assert focused() == "Easy"
    editor.press("F6")
    assert focused() == "Add words"
    editor.press("Ctrl+3")
    assert editor.puzzle.settings.directions == ("E", "S")


def test_method_effort_and_seed_are_explained_in_sight(editor):
    editor.click("More")
    shown = " ".join(
        x.text() for x in editor.window.panels.settings.findChildren(QLabel) if x.isVisible()
    )
    assert [
        x for x in ("Weave has", "left out of a small board", "layout's number") if x not in shown
    ] == []


def test_on_a_mac_return_edits_and_the_delete_key_deletes(on_a_mac, editor):
    editor.click_row("moon")
    editor.press("Return")
    QTest.keyClicks(QApplication.focusWidget(), "lunar")
    editor.press("Return")
    editor.click_row("orbit")
    editor.press("Backspace")
    assert ("lunar" in editor.texts(), "orbit" in editor.texts()) == (True, False)


def test_on_a_mac_the_delete_key_releases_a_typed_letter_and_spares_the_word(on_a_mac, roomy):
    roomy.click_cell((11, 11))
    roomy.press("Q")
    roomy.workspace.selection.select_words([roomy.id("dog")])
    roomy.press("Backspace")
    assert (roomy.puzzle.typed, "dog" in roomy.texts()) == ({}, True)


def test_on_a_mac_the_menus_have_the_names_and_leave_the_keys_that_it_needs(on_a_mac, editor):
    commands = editor.window.commands
    names = [commands[x].iconText() for x in ("cut", "copy", "paste", "select_all")]
    keys = [key.toString() for action in commands.values() for key in action.shortcuts()]
    assert (names, len(keys)) == (["Cut", "Copy", "Paste", "Select All"], len(set(keys)))
    assert {"Ctrl+H", "Ctrl+M", "Ctrl+Space", "F11", "F5", "F6", "F8"}.isdisjoint(keys)


@pytest.mark.parametrize("tab", ["show_board", "show_page"])
@pytest.mark.parametrize("key", ["Tab", "Shift+Backtab"])
def test_tab_goes_all_the_way_round(editor, tab, key):
    editor.do("duplicate_puzzle")
    editor.do(tab)
    editor.click_row("moon")
    editor.control("Title").setFocus()
    visited = []
    while len(visited) < 90 and "Title" not in visited:
        editor.press(key, wait=False)
        visited.append(focused())
    assert {"Title", "Words", "Board or page", "Size" if tab == "show_board" else "Design"} <= {
        *visited
    }


def test_the_control_that_has_the_keys_is_ringed(editor):
    ring = editor.window.focus_ring.ring
    for name in ("Board", "Size", "Add words"):
        editor.press("F6")
        assert (ring.widget().accessibleName(), ring.isVisible()) == (name, True)


def test_no_ring_shows_until_a_control_has_the_keys(qtbot):
    qtbot.addWidget(window := QWidget())
    ring = FocusRing(window).ring
    window.show()
    assert not ring.isVisible()


def test_space_in_the_list_selects_and_wipes_nothing(editor):
    editor.paste(["rose: A flower", "hedge: A fence"])
    editor.click_row("rose", CLUE)
    for keys in ("Space", "Down", "Up"):
        editor.press(keys)
    assert editor.puzzle.words[0].clue == "A flower"


def test_two_words_are_crossed_from_the_list_with_the_keys(editor):
    editor.paste(["rose", "hedge", "spade"])
    editor.control("Add words").setFocus()
    for keys in ("Tab", "Space", "Ctrl+J", "Down", "Space", "Ctrl+J"):
        editor.press(keys)
    assert (editor.pinned(), editor.table.currentIndex().row()) == ({"rose", "hedge"}, 1)


def test_a_clue_that_is_typed_brings_the_offer_to_print_it(editor):
    editor.type_into("Add words", "Martin: The groom")
    press_button(editor.window, "Print the clues instead of the words")
    assert editor.workspace.book.look.bank == "clues"


def test_every_action_has_a_handler(editor):
    editor.do("select_all")
    for name in sorted(editor.window.commands.keys() - {"quit", "new", "print"}):
        if editor.window.commands[name].isEnabled():
            editor.do(name)
        if editor.window.is_playing:
            editor.do("play")
        editor.do("select_all")
