import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from driver import LEFT
from letterloom.book.settings.table import SETTINGS


def search(editor, text):
    """Type into the box, and return the first line of each result."""
    column = editor.window.panels.settings_column
    column.start_search()
    QApplication.clipboard().setText(text)
    editor.press("Ctrl+V", wait=False)
    found = column.results.list
    return [found.item(row).text().splitlines()[0] for row in range(found.count())]


def focused():
    return QApplication.focusWidget().accessibleName()


def test_the_page_settings_are_not_made_until_something_is_typed(editor):
    editor.window.panels.settings_column.start_search()
    assert (focused(), "page_settings" in vars(editor.window.panels)) == ("Find a setting", False)


def test_every_setting_is_found_by_its_label(editor):
    labels = {row.label for row in SETTINGS.values()}
    lost = [x for x in labels if not any(x in line for line in search(editor, x))]
    assert lost == []


@pytest.mark.parametrize(
    ("text", "control", "is_on_page"),
    [
        ("TÍCK box", "Tick boxes", True),
        ("landscape", "Layout", True),
        ("halloween", "Design", True),
        ("early reader", "Style", True),
        ("my default", "Save or Delete a Look", True),
        ("photocopier would", "Save ink: no colour at all", True),
        ("margins", "Width of the margins", True),
        ("decoys", "Filler", False),
        ("heart", "Shape", False),
        ("seed", "Seed", False),
    ],
)
def test_enter_goes_to_the_best_match_on_its_tab(editor, text, control, is_on_page):
    editor.do("show_board" if is_on_page else "show_page")
    search(editor, text)
    editor.press("Return")
    assert (focused(), editor.window.stage.shows_pages) == (control, is_on_page)
    assert not QApplication.focusWidget().visibleRegion().isEmpty()


def test_arrows_and_the_mouse_choose_among_the_matches(editor):
    found = search(editor, "font")
    editor.press("Down")
    editor.press("Return")
    assert (found[0], focused()) == ("Font", found[1])
    search(editor, "font")
    editor.settle()
    results = editor.window.panels.settings_column.results.list
    QTest.mouseClick(results.viewport(), LEFT, pos=results.visualItemRect(results.item(2)).center())
    assert focused() == found[2]


def test_no_match_is_said_and_escape_brings_the_settings_back(editor):
    assert search(editor, "<b>zebra") == []
    note = editor.window.panels.settings_column.results.note
    assert (note.isVisible(), "“<b>zebra”" in note.text()) == (True, True)
    editor.press("Return")
    editor.press("Escape")
    assert editor.window.panels.settings.isVisible()


@pytest.mark.parametrize(
    ("text", "reason"),
    [("smooth outline", "does not apply to this puzzle"), ("puzzle numbers", "two or more")],
)
def test_a_setting_that_cannot_be_used_now_says_why(editor, text, reason):
    search(editor, text)
    assert "Not available" in editor.window.panels.settings_column.results.list.item(0).text()
    editor.press("Return")
    assert reason in editor.notice


def test_editing_keys_stay_in_the_box(editor):
    editor.click_row("moon")
    before = editor.workspace.book, editor.workspace.selection.words
    search(editor, "cat\ndog")
    for keys in ("Ctrl+A", "Del", "Del", "Ctrl+A", "Ctrl+X", "Backspace"):
        editor.press(keys)
    assert editor.control("Find a setting").text() == ""
    assert (editor.workspace.book, editor.workspace.selection.words) == before


def test_the_compass_is_not_mirrored(editor):
    editor.window.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    editor.settle()
    points = editor.window.panels.settings.compass.points
    assert points["W"].x() < points["E"].x()
