"""Digraphs, written-out letters and words of one cluster, from the list to the saved puzzle."""

from dataclasses import replace

import pytest

import letterloom
from brute_force import broken_rules, readings_across_cells
from letterloom.base.errors import LetterloomError
from letterloom.book.book import Book
from letterloom.book.settings.request import Request
from letterloom.book.settings.table import SETTINGS
from letterloom.engine.runs import lay_out, settle
from letterloom.engine.steps import finish
from letterloom.lists.word_list import Entry
from letterloom.puzzle.board import Board
from letterloom.puzzle.existing_grids import puzzle_from_grid
from letterloom.puzzle.finished import finished
from letterloom.storage import documents
from samples import OWN_LETTERS, by_hand, filler_letters, made, problems, request

DUTCH = {"language": "nl", "digraphs": True}


def with_digraphs(language, **options):
    return made(OWN_LETTERS[language], language=language, digraphs=True, **options)


@pytest.mark.parametrize("language", OWN_LETTERS)
@pytest.mark.parametrize("filler", ["natural", "alphabet", "decoys"])
def test_the_grid_is_fair_and_its_filler_has_every_digraph_of_the_words(language, filler):
    puzzle = with_digraphs(language, filler=filler, size=14)
    used = {letter for word in puzzle.words for letter in word.letters if len(letter) > 1}
    assert used
    assert used <= set(filler_letters(puzzle))
    assert broken_rules(finished(Board(puzzle)), puzzle.blocked_words()) == set()


def test_filler_does_not_spell_a_word_with_its_digraph_in_two_cells():
    puzzle = letterloom.make(["ijs"], size=8, seed=1, filler_letters="i j s x", **DUTCH)
    assert readings_across_cells(puzzle, "IJS") == []


def test_the_audit_finds_a_word_whose_digraph_is_in_two_cells():
    puzzle = by_hand([["IJ", "S", "Q"], ["S", "J", "I"]], {"ijs": (0, 0, "E")}, **DUTCH)
    assert "“ijs” also reads at" in problems(puzzle)[0]
    puzzle = by_hand([["IJ", "S", "Q"], ["Q", "Q", "Q"], [*"SJI"]], {"ijs": (0, 0, "E")}, **DUTCH)
    assert problems(puzzle) == ["“ijs” also reads at row 3, column 3, going left."]


@pytest.mark.parametrize("row", ["B I T CH Q", "B I T C H", "FF U C K Q", "S H I TH Q"])
def test_a_blocked_word_is_found_however_it_lies_in_the_cells(row):
    rows = [[*"MAMQQ"], row.split()]
    puzzle = by_hand(rows, {"mam": (0, 0, "E")}, language="cy", digraphs=True)
    assert "The blocked word" in problems(puzzle)[0]


def test_switching_digraphs_on_draws_the_filler_again_and_off_leaves_none():
    puzzle = SETTINGS["digraphs"].set_in(made(OWN_LETTERS["nl"], language="nl", size=14), True)
    puzzle = finish(settle(puzzle))
    assert filler_letters(puzzle).count("IJ") > 5
    puzzle = replace(
        puzzle, typed={min({(0, x) for x in range(14)} - {*Board(puzzle).words_at}): "IJ"}
    )
    puzzle = finish(settle(SETTINGS["digraphs"].set_in(puzzle, False)))
    assert {len(letter) for row in Board(puzzle).letters for letter in row} == {1}


def test_a_choice_that_the_language_does_not_have_is_pointed_out():
    _, notices = Request({"digraphs": True}).puzzle([Entry("ijs"), Entry("kat")], "")
    assert notices[0].startswith(
        "No two letters share a cell in this language (English). If the words"
    )
    assert Request(DUTCH).puzzle([Entry("ijs")], "")[1] == []


def test_a_puzzle_with_digraphs_is_saved_and_reopened():
    puzzle = with_digraphs("hu", message="Ügyes vagy", digraph_exceptions="víz-sugár")
    assert " ".join(puzzle.message.letters) == "Ü GY E S V A GY"
    (reopened,) = documents.decode(documents.encode(Book.of([puzzle]))).puzzles
    assert (reopened, problems(reopened)) == (puzzle, [])


@pytest.mark.parametrize("language", OWN_LETTERS)
def test_a_grid_with_digraphs_is_solved_without_being_told(language):
    puzzle = with_digraphs(language)
    solved = puzzle_from_grid(str(finished(Board(puzzle))), list(map(Entry, OWN_LETTERS[language])))
    assert (solved.language, solved.routes) == (language, puzzle.routes)


@pytest.mark.parametrize(
    ("grid", "word"),
    [
        ("A S Sz O Ny\nQ Q Q Q Q", "asszony"),
        ("LL O N G\nQ Q Q Q", "llong"),
        ("Ĳ S\nQ Q", "ijs"),
        ("BAER\nQQQÄ", "Bär"),
        ("OEUFSALE\nQQQQQQQQ", "œuf salé"),
    ],
)
def test_a_grid_that_spells_in_its_own_way_is_solved(grid, word):
    assert problems(puzzle_from_grid(grid, [Entry(word)])) == []


def test_a_digraph_that_the_given_language_lacks_is_named():
    with pytest.raises(LetterloomError, match=r"“LL” in one cell.*Dutch"):
        puzzle_from_grid("LL A\nQ Q", [Entry("la")], "nl")


@pytest.mark.parametrize("filler", ["natural", "decoys"])
def test_a_word_of_one_cluster_has_one_cell_and_no_twin_in_the_filler(filler):
    puzzle = made(["माँ", "घी", "न", "माँगना", "पानी"], filler=filler, size=9)
    assert problems(puzzle) == []
    assert len(puzzle.routes[1]) == 1
    assert {"माँ", "घी", "न"}.isdisjoint(filler_letters(puzzle))
    assert any(letter.endswith("ाँ") for letter in filler_letters(puzzle))


def test_one_latin_letter_or_digraph_or_a_digit_is_still_too_short():
    puzzle = finish(lay_out(request(["a", "ij", "३", "ijs"], **DUTCH)))
    assert list(puzzle.unplaced.values()) == ["too short"] * 3
