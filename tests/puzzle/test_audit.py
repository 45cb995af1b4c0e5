from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brute_force import broken_rules
from letterloom.puzzle.audit import audit
from letterloom.puzzle.board import Board
from letterloom.puzzle.finished import finished
from letterloom.puzzle.values import Message
from samples import by_hand, made, problems


def test_a_repeat_is_found_backwards_and_named_with_its_place():
    puzzle = by_hand(["CATQ", "QQQQ", "QTAC"], {"cat": (0, 0, "E")}, directions=("E",))
    (problem,) = audit(Board(puzzle)).problems
    assert problem.text == "“cat” also reads at row 3, column 4, going W."
    assert problem.cells == ((2, 3), (2, 2), (2, 1))


def test_a_reading_inside_another_word_is_pointed_out_but_fair():
    puzzle = by_hand(["STARQ", "QQQQQ", "RATSQ"], {"star": (0, 0, "E"), "rats": (2, 0, "E")})
    result = audit(Board(puzzle))
    assert not result.problems
    assert "“rats” can also be read inside “star”." in [note.text for note in result.notes]


def test_a_palindrome_reads_once():
    assert problems(by_hand(["LEVEL"], {"level": (0, 0, "E")})) == []


def test_a_blocked_word_is_excused_only_inside_one_listed_word():
    assert problems(by_hand(["CLASS"], {"class": (0, 0, "E")})) == []
    assert problems(by_hand(["GASS"], {"gas": (0, 0, "E")})) == [
        "The blocked word “ASS” reads at row 1, column 2, going E."
    ]
    assert problems(by_hand(["GASS"], {"gas": (0, 0, "E")}, screen=False)) == []


@pytest.mark.parametrize(("overlap", "fair"), [("none", False), ("cross", False), ("merge", True)])
def test_only_merge_lets_words_share_their_ends(overlap, fair):
    puzzle = by_hand(["TESTAR"], {"test": (0, 0, "E"), "star": (0, 2, "E")}, overlap=overlap)
    assert (problems(puzzle) == []) == fair


def test_no_word_may_lie_inside_another_even_when_merging():
    puzzle = by_hand(["SUNNY"], {"sunny": (0, 0, "E"), "sun": (0, 0, "E")}, overlap="merge")
    assert "one inside the other" in problems(puzzle)[0]


def test_a_message_that_is_too_long_says_how_many_cells_are_missing():
    puzzle = replace(
        by_hand(["CATQQ"], {"cat": (0, 0, "E")}), message=Message("hello", tuple("HELLO"))
    )
    assert "3 cells are missing" in problems(puzzle)[0]


@given(st.lists(st.text("ABC", min_size=2, max_size=4), min_size=1, max_size=4), st.randoms())
def test_the_audit_agrees_with_brute_force_on_spoiled_boards(words, rng):
    puzzle = made(words, size=6, directions="hard", filler="custom", filler_letters="Q")
    filler = tuple(tuple(rng.choice("ABCQQQQQQQQQQQ") for _ in row) for row in puzzle.filler)
    board, blocked = Board(replace(puzzle, filler=filler)), (tuple("CQB"),)
    found = {problem.kind for problem in audit(board, blocked).problems}
    assert found == broken_rules(finished(board), blocked)
