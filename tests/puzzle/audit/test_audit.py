from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brute_force import broken_rules
from letterloom.book.settings.table import SETTINGS
from letterloom.engine.runs import settle
from letterloom.engine.steps import finish
from letterloom.puzzle.audit.fairness import audit, audit_board
from letterloom.puzzle.audit.findings import Audit
from letterloom.puzzle.board import Board
from letterloom.puzzle.edits.entries import rename_word
from letterloom.puzzle.finished import finished
from letterloom.puzzle.values import Message
from letterloom.storage.documents import load
from samples import DATA, by_hand, made, problems


def test_a_repeat_is_found_backwards_and_named_with_its_place():
    puzzle = by_hand(["CATQ", "QQQQ", "QTAC"], {"cat": (0, 0, "E")}, directions=("E",))
    (problem,) = audit(Board(puzzle)).problems
    assert problem.text == "“cat” also reads at row 3, column 4, going left."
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
        "The blocked word “ASS” reads at row 1, column 2, going right."
    ]
    assert problems(by_hand(["GASS"], {"gas": (0, 0, "E")}, blocks_rude_words=False)) == []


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


@pytest.mark.parametrize(
    ("listed", "hidden"), [("horse", "cocoa"), ("año", "ano"), ("cats", "cat")]
)
def test_the_bank_must_say_what_the_grid_holds(listed, hidden):
    puzzle = made([hidden], screen=False)
    tampered = replace(puzzle, words=(replace(puzzle.words[0], text=listed),))
    assert problems(tampered) == [
        f"“{listed}” is hidden as “{hidden.upper()}”. Type the word again."
    ]
    assert problems(finish(settle(rename_word(tampered, 1, listed)))) == []


def test_the_key_must_say_the_message_that_the_grid_holds():
    puzzle = made(["cat"], message="Hello")
    (problem,) = problems(replace(puzzle, message=puzzle.message._replace(text="Goodbye")))
    assert "“Goodbye” is hidden as “HELLO”" in problem


def test_what_the_first_release_spelled_still_passes():
    puzzles = load(DATA / "format-1-spellings.loom").puzzles
    assert len({puzzle.language for puzzle in puzzles}) >= 9
    assert [problem for puzzle in puzzles for problem in problems(puzzle)] == []


@pytest.mark.parametrize(
    ("words", "before", "name", "value"),
    [
        (["papa", "papá"], {}, "accents", "fold"),
        (["Maße", "Masse"], {"sharp_s": "keep"}, "sharp_s", "ss"),
        (["kır", "kir"], {"language": "tr"}, "language", "en"),
    ],
)
def test_words_that_a_setting_makes_alike_are_a_fault(words, before, name, value):
    puzzle = made(words, size=9, **before)
    assert problems(puzzle) == []
    (problem,) = problems(finish(settle(SETTINGS[name].set_in(puzzle, value))))
    assert f"“{words[0]}” and “{words[1]}” are both hidden as" in problem


def test_a_word_blocked_since_a_puzzle_was_saved_is_noted_until_it_is_filled_again():
    old = replace(by_hand(["CATQ", "TURD"], {"cat": (0, 0, "E")}), blocked_edition=1)
    result = audit_board(Board(old))
    assert (result.problems, "“TURD”" in result.notes[0].text) == ((), True)
    assert "“TURD”" in problems(replace(old, blocked_edition=2))[0]
    assert audit_board(Board(finish(settle(old)))) == Audit((), ())


def test_words_that_must_lie_apart_may_not_even_touch_at_a_corner():
    places = {"cat": (0, 0, "E"), "owl": (1, 3, "E")}
    assert problems(by_hand(["CATQQQ", "QQQOWL"], places, overlap="none")) == []
    assert (
        "“cat” touches “owl”" in problems(by_hand(["CATQQQ", "QQQOWL"], places, overlap="apart"))[0]
    )
