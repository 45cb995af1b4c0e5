"""What the status bar and the strip under the board say is true, and stays in sight."""

from dataclasses import replace

from PySide6.QtCore import QPointF
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QApplication, QToolButton

from letterloom.book.book import Book
from letterloom.puzzle.audit.findings import Audit
from letterloom.puzzle.board import Board
from letterloom.ui.status import summary
from samples import made


def test_the_columns_of_a_right_to_left_grid_are_counted_from_the_right(editor):
    editor.workspace.open(Book.of([made(["שלום", "ספר"], size=8)]))
    editor.click_cell((2, 7))
    assert "row 3, column 1." in editor.board.accessibleDescription()


def test_a_refusal_does_not_follow_the_user_to_another_puzzle(editor):
    editor.workspace.open(Book.of([made(["cat", "dog"]), made(["owl", "hen"])]))
    editor.click_cell(editor.puzzle.routes[editor.id("cat")][0])
    editor.press("Q")
    assert "belongs to" in editor.notice
    editor.click_puzzle(1)
    assert "belongs to" not in editor.notice


def test_a_word_that_reads_inside_another_is_not_said_to_appear_only_once(editor):
    editor.paste(["lute", "flute", "harp"])
    assert editor.status.endswith("each word appears once, except inside a longer one")
    editor.click_row("flute")
    editor.press("Del")
    assert editor.status.endswith("each word appears once")


def test_one_unused_word_and_one_free_cell_are_not_plural():
    puzzle = made(["cat"], size="2x2", directions="E")
    spare = replace(puzzle.words[0], role="optional")
    assert "1 optional word not used" in summary(
        Board(replace(puzzle, words=(spare,))), Audit((), ())
    )
    tight = made(["cat", "ox"], size="2x3", directions="E", message="a")
    assert "1 cell left" in summary(Board(tight), Audit((), ()))


def test_the_status_stays_in_sight_while_the_pointer_rests_on_reroll(editor):
    at = QPointF(3, 3)
    QApplication.sendEvent(editor.control("Reroll", QToolButton), QEnterEvent(at, at, at))
    editor.click("Reroll")
    status = editor.window.status
    assert (status.currentMessage(), status.sentence.isVisible()) == ("", True)


def test_switching_a_direction_on_says_why_nothing_moved_and_offers_a_reroll(editor):
    editor.workspace.open(Book.of([made("officers", directions="E,S")]))
    before = editor.placements()
    editor.click("Up")
    assert (editor.placements(), "“Up” is now allowed" in editor.notice) == (before, True)
    editor.take_offer("Reroll Now")
    assert "N" in {direction for *_, direction in editor.placements().values()}
