"""What the board shows, judged by its pixels."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from letterloom.book.book import Book
from letterloom.puzzle.directions import DIRECTIONS
from letterloom.sheet.content.outline import LETTER_SIZE
from letterloom.ui.board.paths import pin_path, ribbon_path
from letterloom.ui.widgets.colours import board_colours
from samples import by_hand, line

ROWS = ["CATQJK", "OZXVQJ", "WKZXVQ", "JQKZXV", "VJQGOD", "XVJQKZ"]
WORDS = {"cat": (0, 0, "E"), "cow": (0, 0, "S"), "dog": (4, 5, "W")}


@pytest.fixture
def crossed(editor):
    editor.workspace.open(Book.of([by_hand(ROWS, WORDS, size=(6, 6))]))
    editor.settle()
    return editor


@pytest.fixture
def mirrored(qapp):
    qapp.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    yield
    qapp.setLayoutDirection(Qt.LayoutDirection.LeftToRight)


def ground(editor, row, column):
    """The colour just before a cell's letter."""
    at = editor.board.to_pixels().map(QPointF(column + 0.26, row + 0.5))
    return editor.board.viewport().grab().toImage().pixelColor(at.toPoint())


def test_a_selected_word_is_solid_its_crossing_amber_and_the_rest_paler(crossed):
    colours, at_rest = board_colours(crossed.board.palette()), ground(crossed, 4, 4)
    crossed.click_row("cat")
    assert ground(crossed, 0, 2).rgb() == colours.selected.fill.rgb()
    assert ground(crossed, 0, 0).rgb() == colours.crossing.start.rgb()
    assert abs(ground(crossed, 1, 0).hue() - colours.crossing.fill.hue()) < 5
    assert ground(crossed, 4, 4).lightness() > at_rest.lightness()


def test_with_answers_hidden_a_selected_word_gives_no_other_away(crossed):
    crossed.press("Ctrl+Shift+A")
    crossed.click_row("cat")
    palette = crossed.board.palette()
    assert ground(crossed, 0, 0).rgb() == palette.highlight().color().rgb()
    assert (
        ground(crossed, 1, 0).rgb() == ground(crossed, 4, 4).rgb() == palette.base().color().rgb()
    )


def test_a_straight_word_shows_which_end_is_its_first(crossed):
    assert ground(crossed, 4, 5).lightness() < ground(crossed, 4, 4).lightness() - 15


def test_a_pinned_word_has_a_pin(crossed):
    dog = crossed.id("dog")
    crossed.workspace.open(Book.of([replace(crossed.puzzle, pinned=frozenset({dog}))]))
    crossed.settle()
    at = crossed.board.to_pixels().map(pin_path(crossed.puzzle.routes[dog]).boundingRect().center())
    shown = crossed.board.viewport().grab().toImage().pixelColor(at.toPoint())
    assert shown.rgb() == board_colours(crossed.board.palette()).pin.rgb()


@pytest.mark.parametrize("direction", DIRECTIONS)
def test_a_pin_hides_no_letter(direction):
    pin, side = pin_path(line(1, 1, direction, 2)), LETTER_SIZE
    for row in range(3):
        for column in range(3):
            letter = QRectF(column + (1 - side) / 2, row + (1 - side) / 2, side, side)
            assert not pin.intersects(letter)


def test_a_word_of_one_character_has_a_ribbon():
    assert ribbon_path(((2, 3),), 0.6).contains(QPointF(3.7, 2.5))


def test_a_mirrored_window_leaves_the_grid_and_its_keys_as_they_are(mirrored, crossed):
    board = crossed.board
    assert crossed.window.isRightToLeft()
    assert crossed.point((0, 0)).x() < crossed.point((0, 5)).x()
    crossed.click_cell((4, 4))
    assert crossed.workspace.selection.word == crossed.id("dog")
    assert ground(crossed, 4, 3).rgb() == board.palette().highlight().color().rgb()
    crossed.press("Left")
    assert board.cursor_cell() == (4, 3)
    crossed.press("Shift+Left")
    crossed.press("Return")
    assert crossed.placements()["dog"] == (4, 4, "W")


def test_a_mirrored_window_scrolls_the_board_the_way_the_wheel_goes(mirrored, editor):
    editor.set_size(40)
    editor.board.zoom(4)
    before, at = editor.point((20, 20)).x(), QPointF(50, 50)
    rest = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    to_the_right = QWheelEvent(at, at, QPoint(), QPoint(-120, 0), *rest, False)
    QApplication.sendEvent(editor.board.viewport(), to_the_right)
    assert editor.point((20, 20)).x() < before
    assert not editor.board.horizontalScrollBar().isRightToLeft()
