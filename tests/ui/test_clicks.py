"""A click lands on what was under the pointer, however the view comes to have the focus."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QApplication, QTreeWidget, QWidget

from driver import LEFT, wait_until
from letterloom.book.book import Book
from letterloom.book.wording import TextPage
from letterloom.lists.word_list import WordList
from letterloom.puzzle.audit.findings import Audit, Finding
from letterloom.sheet.layout.advice import Problem
from letterloom.ui.manual import Manual
from letterloom.ui.pages.print_check import PrintCheckDialog
from letterloom.ui.pages.text_pages_dialog import TextPagesDialog
from letterloom.ui.words.model import WORD
from letterloom.ui.words.pictures import PicturesDialog
from letterloom.ui.words.word_lists_dialog import WordListsDialog
from samples import made

WORDS = [f"{a}{b}{c}" for a in "bdlmr" for b in ("oa", "ee", "ui", "ai") for c in "lmnr"]
POINT = QPoint(110, 30)


@pytest.fixture
def crowded(editor):
    """A book of 40 puzzles, whose first has 80 words."""
    editor.workspace.open(Book.of([made("officers")] * 40))
    editor.do("select_all")
    editor.paste(WORDS)
    editor.settle()
    editor.table.selectionModel().clear()
    editor.window.words.box.setFocus()
    return editor


def activate(window):
    window.activateWindow()
    wait_until(window.isActiveWindow)


def leave_and_come_back(window):
    other = QWidget()
    other.show()
    activate(other)
    activate(window)
    other.close()


def scroll_down(view):
    QApplication.processEvents()
    bar = view.verticalScrollBar()
    bar.triggerAction(bar.SliderAction.SliderToMaximum)
    assert bar.value() > 0
    return bar.value()


def click(view, point=POINT):
    """Through the window, since a click sent to the widget does not bring the focus with it."""
    window = view.window()
    QTest.mouseClick(window.windowHandle(), LEFT, pos=view.viewport().mapTo(window, point))


def check_click(view, arrival):
    if arrival == "activation":
        view.setFocus(Qt.FocusReason.MouseFocusReason)
    else:
        view.clearFocus()
    scrolled = scroll_down(view)
    has_items = isinstance(view, QAbstractItemView)
    point = POINT
    if has_items:
        current = view.currentIndex()
        points = (POINT + QPoint(step, step) for step in range(30))
        point = next(each for each in points if view.indexAt(each).isValid())
        wanted = view.indexAt(point)
    if arrival == "activation":
        leave_and_come_back(view.window())
    click(view, point)
    assert view.hasFocus()
    assert view.verticalScrollBar().value() == scrolled
    if has_items:
        assert view.currentIndex() == wanted != current


def shown(dialog):
    dialog.resize(dialog.width(), 240)
    dialog.show()
    activate(dialog)
    return dialog


def findings(editor):
    notes = tuple(Finding("in another puzzle", w.text, (), w.id) for w in editor.puzzle.words)
    editor.window.words.findings.show_audit(Audit((), notes))
    editor.window.words.findings.notes.setChecked(True)
    return editor.window.words.findings


def zoomed(view):
    view.zoom(4)
    return view


def pages(editor):
    editor.do("show_page")
    wait_until(lambda: not editor.window.stage.pages._counter.isActive())
    return zoomed(editor.window.stage.pages)


def bank(editor):
    editor.do("play")
    view = editor.window.play.screen.bank
    view.setFixedHeight(90)
    return view


def manual_contents(editor):
    manual = shown(Manual(editor.window))
    manual.open_page("gift")
    manual.contents.setCurrentRow(-1)
    return manual.contents


def pictures(editor):
    dialog = shown(PicturesDialog(editor.window, editor.puzzle, None))
    dialog.chooser.search.clear()
    return dialog


VIEWS = {
    "words": lambda e: e.table,
    "puzzles": lambda e: e.window.panels.puzzles.view,
    "findings": findings,
    "board": lambda e: zoomed(e.board),
    "pages": pages,
    "bank": bank,
    "manual": manual_contents,
    "word lists": lambda e: shown(WordListsDialog(e.window, WordList([]))).lists,
    "pictured words": lambda e: pictures(e).list,
    "picture chooser": lambda e: pictures(e).chooser.view,
    "text pages": lambda e: shown(TextPagesDialog(e.window, "", [TextPage("A", "")] * 40)).list,
    "print check": lambda e: (
        shown(PrintCheckDialog(e.window.stage, [Problem("Thin", 0)] * 40, "")).list
    ),
}
arrivals = pytest.mark.parametrize("arrival", ["mouse", "activation"])


@arrivals
@pytest.mark.parametrize("name", VIEWS)
def test_a_click_in_a_scrolled_view_lands_where_it_was_aimed(crowded, name, arrival):
    check_click(VIEWS[name](crowded), arrival)


@arrivals
@pytest.mark.parametrize("name", ["source", "preview", "shortcuts"])
def test_a_click_in_a_modal_dialog_lands_where_it_was_aimed(editor, tmp_path, name, arrival):
    def check(dialog):
        try:
            activate(dialog)
            check_click(
                dialog.lines if name == "source" else dialog.findChild(QTreeWidget), arrival
            )
            checked.append(name)
        finally:
            dialog.reject()

    checked = []
    (path := tmp_path / "words.txt").write_text("\n".join(WORDS))
    editor.will_answer(check)
    if name == "shortcuts":
        editor.do("shortcuts")
    else:
        editor.window.importer.add_files([path], preview=True)
    assert checked == [name]


def test_coming_back_to_the_window_does_not_scroll_the_words(crowded):
    crowded.table.setFocus()
    crowded.table.selectionModel().clear()
    check_click(crowded.table, "activation")


def test_coming_back_to_the_window_chooses_no_finding(crowded):
    findings(crowded).setFocus(Qt.FocusReason.MouseFocusReason)
    scrolled = scroll_down(crowded.table)
    leave_and_come_back(crowded.window)
    assert crowded.workspace.selection.words == ()
    assert crowded.table.verticalScrollBar().value() == scrolled


def test_coming_back_to_the_manual_keeps_its_page(editor):
    contents = manual_contents(editor)
    contents.setFocus(Qt.FocusReason.MouseFocusReason)
    leave_and_come_back(contents.window())
    assert contents.window().shown == "gift"


def test_a_half_typed_word_does_not_move_the_puzzle_list_under_a_click(crowded):
    QTest.keyClicks(crowded.window.words.box, "bosun")
    view = crowded.window.panels.puzzles.view
    scroll_down(view)
    row = view.indexAt(POINT).row()
    click(view)
    assert crowded.workspace.position == view.indexAt(POINT).row() == row
    assert crowded.workspace.book.puzzles[0].words[-1].text == "bosun"


def test_tab_enters_a_scrolled_table_at_its_first_word(crowded):
    scroll_down(crowded.table)
    crowded.press("Tab")
    assert crowded.table.currentIndex() == crowded.table.model().index(0, WORD)
    assert crowded.table.verticalScrollBar().value() == 0
