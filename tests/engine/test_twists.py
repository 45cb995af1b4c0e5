import warnings
from dataclasses import replace
from statistics import mean

import pytest

import letterloom
from brute_force import broken_rules
from letterloom.base.errors import LetterloomError
from letterloom.book.book import Book
from letterloom.book.kept_layouts import with_layout_kept, with_layout_restored
from letterloom.engine import runs
from letterloom.engine.steps import finish
from letterloom.puzzle.board import Board
from letterloom.puzzle.difficulty import difficulty
from letterloom.puzzle.edits.entries import remove_words, rename_word
from letterloom.puzzle.edits.words import set_times
from random_puzzles import is_a_vowel
from samples import made, problems, word_list

every_kind = pytest.mark.parametrize("path", ["straight", "wrap", "bend", "snake"])
WORDS = word_list("spelling-20")


def with_times(puzzle, word, times):
    return finish(runs.settle(set_times(puzzle, [word], times)))


@every_kind
@pytest.mark.parametrize("seed", range(4))
def test_the_only_word_hides_among_its_own_letters(path, seed):
    puzzle = letterloom.make(["fox"], times={"fox": 4}, filler="own", size=10, path=path, seed=seed)
    assert {letter for row in puzzle.grid for letter in row} == set("FOX")
    assert len({frozenset(word.cells) for word in puzzle.words}) == 4
    assert broken_rules(puzzle) == set()


@every_kind
def test_an_absent_word_reads_nowhere_even_among_its_own_letters(path):
    puzzle = letterloom.make(
        ["stone", "notes"], absent=["ten"], filler="own", path=path, seed=1, size=8
    )
    assert [word.text for word in puzzle.absent] == ["ten"]
    assert broken_rules(puzzle) == set()


def test_an_absent_word_that_lies_in_a_listed_one_is_a_problem():
    with pytest.raises(letterloom.IncompleteError, match="“sun” is to be nowhere in the grid"):
        letterloom.make(["sunflower", "rose"], absent=["sun"], seed=1)


def test_copies_follow_their_word_through_a_rename_a_new_count_and_a_deletion():
    puzzle = with_times(made("months", size=13), 5, 3)
    renamed = finish(runs.settle(rename_word(puzzle, 5, "Mai")))
    board = Board(renamed)
    assert [board.words[x].text for x in board.routes].count("Mai") == 3
    assert (problems(renamed), len(with_times(renamed, 5, 2).routes)) == ([], 13)
    assert len(with_times(renamed, 5, 0).routes) == len(remove_words(renamed, [5]).routes) == 11


def test_a_kept_layout_comes_back_with_its_copies():
    puzzle = with_times(made("months", size=13), 5, 3)
    item = with_layout_kept(Book.of([puzzle]).items[0])
    other = replace(item, puzzle=finish(runs.reroll_all(puzzle, 7)))
    restored = with_layout_restored(other, 0)
    assert (restored.puzzle.routes, restored.jobs) == (puzzle.routes, ())


@every_kind
def test_with_every_vowel_blank_each_word_still_has_one_place(path):
    puzzle = letterloom.make(WORDS, blanks="vowels", path=path, seed=3)
    vowels = {
        (r, c) for r, row in enumerate(puzzle.grid) for c, x in enumerate(row) if x in "AEIOU"
    }
    assert set(puzzle.blanks) == vowels
    assert broken_rules(puzzle, blank_could_be=is_a_vowel) == set()
    assert not set(str(puzzle)) & set("AEIOU")


@every_kind
def test_blanks_fall_on_words_and_filler_alike_and_leave_each_word_one_place(path):
    puzzle = letterloom.make(WORDS, blanks=30, path=path, seed=3)
    used = {cell for word in puzzle.words for cell in word.cells}
    share_in_words = len(used & set(puzzle.blanks)) / 30
    assert len(puzzle.blanks) == 30
    assert abs(share_in_words - len(used) / puzzle.rows / puzzle.columns) < 0.2
    assert broken_rules(puzzle) == set()


def test_words_that_differ_only_in_their_blanks_are_named_or_kept_apart():
    with pytest.raises(letterloom.IncompleteError, match=r"“c.t” and “c.t” look the same"):
        letterloom.make(["cat", "cot"], blanks="vowels", seed=1)
    puzzle = letterloom.make(["cat", "cot"], blanks=99, seed=1)
    assert not {word.cells[1] for word in puzzle.words} & set(puzzle.blanks)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"times": {"cow": 2}}, "“cow” is not in the list"),
        ({"times": {"cat": 100}}, "99"),
        ({"times": {"cat": 2}, "absent": ["CAT"]}, "both absent and hidden"),
        ({"absent": ["cat", "dog"]}, "At least one word"),
        ({"blanks": "some"}, "vowels, or a number"),
        ({"difficulty": 40}, "from 1 to 15"),
    ],
)
def test_a_bad_twist_is_refused_by_name(options, cause):
    with pytest.raises(LetterloomError, match=cause):
        letterloom.make(["cat", "dog"], **options)


def test_the_rating_counts_the_kind_the_blanks_and_the_bank():
    def rating(bank="words", **options):
        return mean(difficulty(Board(made(WORDS, seed=x, **options)), bank) for x in range(3))

    harder = [rating(path=path) for path in ("wrap", "bend", "snake")]
    harder += [rating(blanks="vowels"), rating("clues"), rating("count")]
    assert min(harder) > rating() + 0.7


@pytest.mark.parametrize("aim", [3, 4.5, 6, 7.5, 8.5])
def test_a_puzzle_lands_near_the_difficulty_that_was_asked_for(aim):
    puzzle = letterloom.make(WORDS, difficulty=aim, seed=5)
    assert abs(puzzle.difficulty - aim) <= 0.5
    assert aim < 7 or not any(word.direction == "E" for word in puzzle.words)


def test_a_setting_that_was_given_stays_and_a_miss_says_why():
    with pytest.warns(UserWarning, match="not free to change: Directions, Size"):
        puzzle = letterloom.make(WORDS, difficulty=9, directions="medium", size=15, seed=1)
    assert (puzzle.rows, {word.direction for word in puzzle.words}) == (15, {"E", "SE", "S", "NE"})
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert letterloom.make(word_list("hebrew"), difficulty=2.5, seed=1).difficulty <= 3


@every_kind
def test_copies_of_a_word_share_no_cell(path):
    for seed in range(6):
        puzzle = letterloom.make(["egg", "nest"], times={"egg": 5}, path=path, seed=seed)
        assert len({cell for x in puzzle.words if x.text == "egg" for cell in x.cells}) == 15


def test_snakes_with_room_to_spare_do_not_meet():
    for seed in range(4):
        assert Board(made(WORDS, path="snake", seed=seed)).crossing_count() == 0
