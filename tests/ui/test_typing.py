"""What is typed is part of the document before any action runs, whichever control it is in."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from letterloom.book.settings.changes import value_of
from letterloom.book.settings.table import SETTINGS
from letterloom.storage import documents
from letterloom.ui import preferences
from letterloom.ui.words.model import CLUE
from letterloom.ui.workspace import commands
from letterloom.ui.workspace.history import PuzzleSelection
from samples import DATA


def start_a_clue(editor, text):
    editor.click_row("moon", CLUE)
    editor.press("F2")
    QTest.keyClicks(QApplication.focusWidget(), text)


def type_without_enter(editor, name, text):
    (control := editor.control(name)).setFocus()
    control.selectAll()
    QTest.keyClicks(control, text)


def test_a_clue_being_typed_outlasts_the_end_of_a_search(editor):
    start_a_clue(editor, "It shines")
    commands.reroll_all(editor.workspace)
    editor.settle()
    QTest.keyClicks(QApplication.focusWidget(), " at night")
    editor.press("Return")
    assert editor.puzzle.word(editor.id("moon")).clue == "It shines at night"


def test_a_clue_being_typed_outlasts_a_reroll(editor):
    start_a_clue(editor, "It shines")
    editor.press("Ctrl+R")
    assert editor.puzzle.word(editor.id("moon")).clue == "It shines"
    QTest.keyClicks(QApplication.focusWidget(), " at night")
    editor.press("Return")
    assert editor.puzzle.word(editor.id("moon")).clue == "It shines at night"


@pytest.mark.parametrize(
    "leave",
    [
        lambda e: e.press("Ctrl+N", wait=False),
        lambda e: e.press("Ctrl+Q", wait=False),
        lambda e: e.window.close(),
        lambda e: e.drop_files(DATA / "format-1.loom"),
    ],
)
def test_a_clue_being_typed_is_a_change_to_ask_about(editor, tmp_path, leave):
    start_a_clue(editor, "It shines")
    editor.will_answer("Save", tmp_path / "a.loom")
    leave(editor)
    assert "It shines" in [
        word.clue for word in documents.load(tmp_path / "a.loom").puzzles[0].words
    ]


def test_typing_stays_with_its_own_puzzle_when_another_comes_on_screen(editor):
    editor.adopt_example()
    editor.do("duplicate_puzzle")
    start_a_clue(editor, "It shines")
    editor.window.words.box.setPlainText("nebula")
    editor.workspace.select(PuzzleSelection.only(1))
    assert editor.table.indexWidget(editor.table.currentIndex()) is None
    editor.settle()
    first, second = editor.document.book.puzzles
    assert (len(first.words), {word.clue for word in first.words}) == (9, {None})
    assert (second.words[-1].text, second.word(4).clue) == ("nebula", "It shines")


def test_a_number_being_typed_outlasts_a_change_of_size(editor):
    type_without_enter(editor, "Rows", "2")
    editor.window.importer.add_typed("constellations")
    editor.settle()
    QTest.keyClicks(editor.control("Rows"), "0")
    editor.press("Return")
    assert editor.puzzle.area[:2] == (20, 14)


@pytest.mark.parametrize(
    ("name", "text", "setting", "value"),
    [
        ("Also block", "zork", "blocked", ("zork",)),
        ("Rows", "14", "size", (14, 9)),
        ("Columns", "14", "size", (9, 14)),
        ("Effort", "7", "effort", 7),
        ("Seed", "123", "seed", 123),
        ("Width of the margins", "21", "margin", 21),
        ("Text size", "9", "text_size", 9),
    ],
)
def test_text_with_no_enter_after_it_is_in_the_next_save(
    editor, tmp_path, name, text, setting, value
):
    preferences.remember("unit", "mm")  # which otherwise follows the country
    editor.will_answer(tmp_path / "a.loom")
    editor.press("Ctrl+S")
    type_without_enter(editor, name, text)
    editor.do("save")
    book = documents.load(tmp_path / "a.loom")
    assert value_of(book, book.items[0], SETTINGS[setting]) == value


def test_a_title_being_typed_in_the_list_of_puzzles_is_in_the_next_save(editor, tmp_path):
    editor.do("duplicate_puzzle")
    editor.will_answer(tmp_path / "a.loom")
    editor.press("Ctrl+S")
    editor.click_puzzle(0)
    editor.press("F2")
    QTest.keyClicks(QApplication.focusWidget(), "Planets")
    editor.press("Ctrl+S")
    assert documents.load(tmp_path / "a.loom").puzzles[0].title == "Planets"


def test_typing_that_is_refused_is_still_explained_after_the_action(editor):
    type_without_enter(editor, "Rows", "999")
    editor.do("reroll")
    assert "limit of 250 cells a side" in editor.notice


def test_a_key_in_the_title_audits_and_rebuilds_nothing(editor):
    board, audit = editor.workspace.board, editor.workspace.audits.of(editor.workspace.item)
    editor.type_into("Title", "Planets")
    assert editor.workspace.board is board
    assert editor.workspace.audits.of(editor.workspace.item) is audit
