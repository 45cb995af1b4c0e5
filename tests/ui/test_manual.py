import importlib
import pkgutil
import shutil

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QColor, QImage, QKeySequence, QPalette, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QWidget

import letterloom.ui
from driver import press_button, wait_until
from letterloom.base.resources import guide_folder
from letterloom.ui import manual as manual_module
from letterloom.ui.guide_view import GuideView
from letterloom.ui.help_pages import PAGE_OF_CLASS, PAGES
from letterloom.ui.manual import Manual
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.dialogs import Dialog, DraftDialog


def press(keys):
    """Send keys as the system does, so that a modal dialog can block them."""
    QTest.keySequence(QApplication.activeWindow().windowHandle(), QKeySequence(keys))


def help_by_f1(editor):
    press("F1")
    manual = editor.window.findChild(Manual)
    wait_until(lambda: QApplication.activeWindow() is manual)
    return manual


def listed(manual):
    rows = (row for row in range(manual.contents.count()) if not manual.contents.isRowHidden(row))
    return [manual.contents.item(row).text() for row in rows]


def answers_a_click(manual):
    """Click another page in the contents as the system would, and say whether it opened."""
    before, contents = manual.shown, manual.contents
    row = contents.visualItemRect(contents.item(0 if contents.currentRow() else 1))
    point = contents.viewport().mapTo(manual, row.center())
    QTest.mouseClick(manual.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    return manual.shown != before


def test_f1_opens_the_page_for_what_is_on_screen(editor):
    def page():
        manual = help_by_f1(editor)
        press("Esc")
        assert not manual.isVisible()
        editor.activate()
        return manual.shown

    assert page() == "first-sheet"
    editor.table.setFocus()
    assert page() == "words"
    editor.board.setFocus()
    assert page() == "by-hand"
    editor.do("play")
    assert page() == "play"
    editor.do("play")
    editor.do("show_page")
    assert page() == "page"
    editor.do("show_board")
    editor.will_answer("Make the Sheets")
    editor.do("class_set")
    editor.window.words.box.setFocus()
    assert page() == "class-set"
    editor.do("undo")
    editor.do("duplicate_puzzle")
    editor.window.words.box.setFocus()
    assert page() == "book"


def test_f1_in_a_modal_dialog_opens_its_page_which_can_be_used(editor):
    seen = []

    def ask_for_help(dialog):
        wait_until(dialog.isActiveWindow)
        manual = help_by_f1(editor)
        seen.extend([manual.shown, answers_a_click(manual), dialog.isVisible()])
        press_button(dialog, "Cancel")

    editor.will_answer(ask_for_help)
    editor.do("export")
    manual = editor.window.findChild(Manual)
    assert seen == ["printing", True, True]
    assert manual.isVisible() and answers_a_click(manual)


def test_help_stays_usable_while_the_dialogs_that_it_speaks_of_come_and_go(editor):
    manual, seen = help_by_f1(editor), []

    def try_help(dialog):
        wait_until(lambda: manual.windowHandle().transientParent() is dialog.windowHandle())
        seen.append(answers_a_click(manual))

    editor.otherwise = lambda dialog: lambda _: None  # this test closes its own dialogs
    with prompts.temporary(QDialog(editor.window, modal=True)) as outer:
        outer.show()
        try_help(outer)
        with prompts.temporary(QDialog(outer, modal=True)) as inner:
            inner.show()
            try_help(inner)
            inner.reject()
        try_help(outer)
        outer.reject()
    editor.otherwise = lambda dialog: None
    try_help(editor.window)
    assert seen == [True] * 4


def test_every_dialog_has_a_page_and_the_table_names_only_real_classes():
    found = pkgutil.walk_packages(letterloom.ui.__path__, "letterloom.ui.")
    classes = {
        each
        for module in found
        for each in vars(importlib.import_module(module.name)).values()
        if isinstance(each, type) and issubclass(each, QWidget) and each.__module__ == module.name
    }
    dialogs = {x.__name__ for x in classes - {Dialog, DraftDialog} if issubclass(x, QDialog)}
    assert len(dialogs) > 20
    assert dialogs - PAGE_OF_CLASS.keys() == set()
    assert PAGE_OF_CLASS.keys() - {x.__name__ for x in classes} == set()


def test_a_search_lists_the_pages_with_the_text_and_enter_goes_through_them(editor):
    manual = help_by_f1(editor)
    press("Ctrl+F")
    QTest.keyClicks(QApplication.focusWidget(), "send home")
    found = {manual.shown}
    for _ in range(8):
        assert manual.page.textCursor().selectedText().lower() == "send home"
        press("Return")
        found.add(manual.shown)
    assert {"class-set", "play"} <= found
    assert len(listed(manual)) == len(found) < len(PAGES)


def test_a_search_that_finds_nothing_says_so_and_goes_back_to_its_page(editor):
    manual = help_by_f1(editor)
    QTest.keyClicks(manual.search, "spinet")
    assert (listed(manual), manual.shown) == (["Nothing was found"], "first-sheet")


def test_back_returns_to_the_place_where_a_link_was_followed(editor):
    manual = help_by_f1(editor)
    manual.resize(600, 300)
    assert not manual.back.isEnabled()
    manual.page.verticalScrollBar().setValue(40)
    manual.page.anchorClicked.emit(QUrl("gift.md"))
    assert (manual.shown, manual.page.verticalScrollBar().value()) == ("gift", 0)
    press(QKeySequence.StandardKey.Back)
    assert (manual.shown, manual.page.verticalScrollBar().value()) == ("first-sheet", 40)
    assert not manual.back.isEnabled()


def test_tab_reaches_a_link_and_enter_follows_it(editor):
    manual = help_by_f1(editor)
    press("Tab")
    link = manual.page.textCursor().charFormat().anchorHref()
    press("Return")
    assert f"{manual.shown}.md" == link


@pytest.mark.parametrize(
    ("language", "text", "typed", "direction"),
    [
        ("es", "PÁGINA", "pagina", Qt.LayoutDirection.LeftToRight),
        ("ar", "صدِّر", "صدر", Qt.LayoutDirection.RightToLeft),
    ],
)
def test_the_guide_is_in_the_interfaces_language(
    editor, tmp_path, monkeypatch, language, text, typed, direction
):
    folder = shutil.copytree(guide_folder("en"), tmp_path / language)
    (folder / "gift.md").write_text(f"# {text}\n\nPDF {text}\n", "utf-8")
    monkeypatch.setattr(manual_module, "interface_language", lambda: language)
    monkeypatch.setattr(manual_module, "guide_folder", lambda tag: tmp_path / tag)
    manual = help_by_f1(editor)
    manual.search.setText(typed)
    assert (listed(manual), manual.page.textCursor().selectedText()) == ([text], text)
    assert manual.page.document().lastBlock().textDirection() == direction


def test_a_picture_shrinks_to_the_view_but_is_never_enlarged(qtbot, tmp_path):
    picture = QImage(600, 300, QImage.Format.Format_RGB32)
    picture.fill(0)
    picture.save(str(tmp_path / "a.png"))
    qtbot.addWidget(view := GuideView(tmp_path, Qt.LayoutDirection.LeftToRight))
    view.show()
    view.show_markdown("# Title\n\n![A picture](a.png)")
    widths = []
    for width in (400, 900):
        view.resize(width, 300)
        wait_until(lambda: view.horizontalScrollBar().maximum() == 0, 5)
        view.moveCursor(QTextCursor.MoveOperation.End)
        widths.append(view.textCursor().charFormat().toImageFormat().width())
    assert 300 < widths[0] < 400 and widths[1] == 600


def test_links_follow_a_change_of_theme(qtbot, tmp_path):
    qtbot.addWidget(view := GuideView(tmp_path, Qt.LayoutDirection.LeftToRight))
    view.show_markdown("See [a gift](gift.md)")
    palette = view.palette()
    palette.setColor(QPalette.ColorRole.Link, QColor("#80e0d0"))
    view.setPalette(palette)
    view.moveCursor(QTextCursor.MoveOperation.End)
    assert view.textCursor().charFormat().foreground().color().name() == "#80e0d0"
