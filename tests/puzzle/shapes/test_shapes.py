from random import Random

import pytest
from PIL import Image, ImageDraw

from letterloom.base.errors import LetterloomError
from letterloom.engine.runs import lay_out, settle
from letterloom.engine.steps import finish
from letterloom.puzzle.audit.fairness import audit_board
from letterloom.puzzle.board import Board
from letterloom.puzzle.edits.entries import set_message
from letterloom.puzzle.edits.placing import pin
from letterloom.puzzle.edits.resizing import set_shape
from letterloom.puzzle.shapes.silhouettes import find_shape, shape_names
from samples import by_hand, made, problems, word_list

EIGHT = ["snow", "ice", "scarf", "hat", "cold", "sled", "coal", "frost"]


def pieces(cells):
    left, count = set(cells), 0
    while left:
        reached, count = [left.pop()], count + 1
        for row, column in reached:
            beside = left & {
                (row + 1, column),
                (row - 1, column),
                (row, column + 1),
                (row, column - 1),
            }
            left -= beside
            reached += beside
    return count


@pytest.mark.parametrize("name", [*shape_names(), "text:50", "text:O"])
def test_an_automatic_board_grows_round_its_pins_for_every_shape(name):
    puzzle = made("months", seed=len(name))
    pins = Random(name).sample(sorted(puzzle.routes), 2)
    shaped = finish(lay_out(set_shape(pin(puzzle, pins), find_shape(name))))
    shifts = {
        (now[0] - old[0], now[1] - old[1])
        for x in pins
        for now, old in zip(shaped.routes[x], puzzle.routes[x], strict=True)
    }
    assert (len(shifts), shaped.pinned, problems(shaped)) == (1, set(pins), [])


def test_a_snowman_for_eight_words_has_a_head_a_neck_and_a_body():
    area = made(EIGHT, shape="snowman").area
    widths = [sum(area.has((row, x)) for x in range(area.columns)) for row in range(area.rows)]
    third = area.rows // 3
    assert min(widths[third - 1 : third + 3]) < max(widths[:third]) < max(widths)
    assert area.rows > 18


def test_a_50_has_two_figures_and_a_hole():
    area = made(EIGHT, shape="text:50").area
    around = {(r, c) for r in range(-1, area.rows + 1) for c in range(-1, area.columns + 1)}
    inside = set(area.reading_order())
    assert (pieces(inside), pieces(around - inside)) == (2, 2)


@pytest.mark.parametrize(
    ("text", "cause"), [("", "not 0"), ("far too long", "not 12"), ("猫", "cannot be drawn")]
)
def test_text_that_makes_no_shape_is_refused_with_the_cause(text, cause):
    with pytest.raises(LetterloomError, match=cause):
        find_shape(f"text:{text}")


def test_a_thin_picture_that_makes_a_huge_board_is_pointed_out(tmp_path):
    picture = Image.new("L", (300, 300), 255)
    ImageDraw.Draw(picture).ellipse((0, 0, 299, 299), outline=0, width=9)
    picture.save(tmp_path / "ring.png")
    for shape, is_thin in ((tmp_path / "ring.png", True), ("text:50", False), ("star", False)):
        notes = audit_board(Board(made(word_list("months"), shape=shape))).notes
        assert ("thin shape" in [note.kind for note in notes]) == is_thin


@pytest.mark.parametrize("seed", range(4))
def test_a_shape_with_pins_in_both_figures_grows_if_it_can_and_else_says_so(seed):
    puzzle = pin(made("months", shape="text:40", seed=seed), [1, 2, 3, 6])
    asked = set_message(puzzle, "Grow old along with me, the best is yet to be. " * 5)
    grown = finish(settle(asked, follows_list=True))
    reasons = [grown.why_unplaced(word) for word in grown.waiting()]
    assert (grown.pinned, max(grown.area[:2]) < 70) == ({1, 2, 3, 6}, True)
    assert [x for x in reasons if "message takes 170" not in x or "unpin some" not in x] == []


def test_a_blocked_word_that_the_message_spells_is_put_down_to_it():
    puzzle = set_message(by_hand(["CAT", "QQQ", "QQQ"], {"cat": (0, 0, "E")}), "w t f")
    assert "The hidden message spells it" in problems(puzzle)[0]
