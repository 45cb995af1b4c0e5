"""The window at the size of a small laptop's screen, less its title bar and task bar."""

from functools import partial

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QPushButton, QToolButton

from letterloom.ui.words.model import WORD
from letterloom.ui.workspace.notices import Offer
from samples import DATA


@pytest.fixture
def laptop(editor, tmp_path):
    lists = (DATA / "book-60.txt").read_text("utf-8").split("\n\n")[:14]
    (path := tmp_path / "book.txt").write_text("\n\n".join(lists), "utf-8")
    editor.window.resize(1366, 700)
    editor.otherwise = lambda dialog: lambda dialog: dialog.accept()
    editor.drop_files(path)
    editor.settle()
    return editor


def whole_rows(view):
    return min(view.model().rowCount(), view.viewport().height() // view.rowHeight(0))


def test_a_book_shows_15_words_and_10_puzzles_beside_a_large_board(laptop):
    assert (laptop.window.width(), laptop.window.height()) == (1366, 700)
    assert whole_rows(laptop.table) == len(laptop.puzzle.words) == 15
    assert whole_rows(laptop.window.panels.puzzles.view) >= 10
    assert min(laptop.board.width(), laptop.board.height()) >= 460


def test_notes_take_one_line_until_they_are_opened(editor):
    editor.paste(["blossom", "moss", "antenna", "ant"])
    findings = editor.window.words.findings
    assert (findings.isVisible(), findings.notes.text()[:7]) == (False, "2 notes")
    assert findings.notes.height() < 2 * findings.fontMetrics().height()
    QTest.mouseClick(findings.notes, Qt.MouseButton.LeftButton)
    assert findings.isVisible()
    assert [findings.isRowHidden(row) for row in range(findings.count())] == [False, False]


def test_a_problem_is_shown_though_the_notes_are_folded(editor):
    editor.paste(["blossom", "moss", "a"])
    findings = editor.window.words.findings
    assert findings.isVisible()
    assert [findings.isRowHidden(row) for row in range(findings.count())] == [False, True]
    editor.do("next_problem")
    editor.do("next_problem")
    assert (findings.currentRow(), findings.isRowHidden(1)) == (1, False)


def test_a_screen_reader_hears_all_of_a_puzzles_row(laptop):
    (model := laptop.window.panels.puzzles.model).catch_up()
    heard = model.index(0, 0).data(Qt.ItemDataRole.AccessibleTextRole)
    assert heard.startswith(f"1. In the Garden, {laptop.puzzle.area}, Fair, ")


@pytest.fixture
def large_text(qapp):
    usual, large = qapp.font(), qapp.font()
    large.setPointSize(14)
    qapp.setFont(large)
    yield
    qapp.setFont(usual)


def test_large_text_cuts_no_word_and_hides_neither_tab(large_text, laptop):
    laptop.click_row(longest := max(laptop.texts(), key=len))
    assert laptop.table.font().pointSize() == 14
    assert laptop.table.columnWidth(WORD) > laptop.table.fontMetrics().horizontalAdvance(longest)
    tabs = laptop.window.stage.tabs.tabBar()
    assert (laptop.window.width(), tabs.width() >= tabs.sizeHint().width()) == (1366, True)
    bar = laptop.window.stage.offer_bar
    shown = [x.text() for x in bar.findChildren(QToolButton) if x.isVisible() and not x.menu()]
    bar.findChild(QMenu).aboutToShow.emit()
    in_menu = [action.text() for action in bar.findChild(QMenu).actions()]
    assert shown + in_menu == ["Turn", "Centre", "Cross with Another"]


def test_a_long_offer_takes_two_lines_and_is_not_cut(editor):
    editor.workspace.notices.offer("Keep “Carmen, Pilar, Javier, Marta” and more " * 2, print)
    editor.settle()
    (button,) = editor.window.words.offer.findChildren(QPushButton)
    assert button.sizeHint().width() <= button.width()
    assert button.sizeHint().height() <= button.height()


def test_the_menu_of_more_commands_keeps_still_while_it_is_open(editor):
    bar, done = editor.window.stage.offer_bar, []
    bar.show_offers([Offer(name, partial(done.append, name)) for name in ("Turn", "Centre")], 0)
    (menu := bar.findChild(QMenu)).popup(QPoint())
    bar.show_offers([], 0)  # as it does when a search ends
    QApplication.processEvents()
    menu.actions()[1].trigger()
    menu.close()
    assert done == ["Centre"]
