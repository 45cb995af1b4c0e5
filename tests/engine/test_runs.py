from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from letterloom.base.errors import LetterloomError
from letterloom.engine import runs
from letterloom.engine.steps import finish
from letterloom.engine.straight.hints import Hints
from letterloom.lists.word_list import Entry
from letterloom.puzzle.board import Board
from letterloom.puzzle.edits.entries import add_entries, remove_words, rename_word
from letterloom.puzzle.edits.placing import pin, type_letter
from letterloom.puzzle.edits.words import set_directions
from letterloom.puzzle.routes import first_direction
from letterloom.text.languages import script_of
from samples import (
    by_hand,
    class_set,
    directions_in,
    filler_letters,
    id_of,
    made,
    problems,
    request,
)


def after_steps(number):
    asked = count()
    return lambda: next(asked) >= number


def test_a_fixed_size_gets_the_repair_search():
    assert all(
        not problems(made("months", size="8x9", directions="hard", seed=s)) for s in range(5)
    )
    assert not problems(made("spelling-20", size=12, directions="hard"))


def test_smallest_goes_below_automatic():
    smallest = made("months", size="smallest", directions="medium", overlap="none")
    assert smallest.area[:2] == (9, 9)
    assert made("months", directions="medium", overlap="none", method="scatter").area.rows > 9
    assert problems(smallest) == []


def test_shrinking_shows_each_smaller_board_and_keeps_the_best_when_stopped():
    sizes = []
    steps = runs.shrink_to_fit(made("spelling-20", size=17), lambda: 13 in sizes)
    puzzle = finish(steps, lambda frame: sizes.append(frame.base.area.rows))
    assert list(dict.fromkeys(sizes)) == [16, 15, 14, 13]
    assert puzzle.settings.size == (14, 14)
    assert problems(puzzle) == []


@pytest.mark.parametrize(
    ("words", "options", "reason"),
    [
        (["photosynthesis", "leaf"], {"size": 12}, "14 letters do not fit on a 12 × 12 board"),
        (["photosynthesis", "leaf"], {"size": "4x20", "directions": "S"}, "no line in the allowed"),
        (["a", "leaf"], {}, "at least two letters"),
        (["ab" * 130, "leaf"], {}, "limit of 250 cells a side"),
    ],
)
def test_a_hopeless_word_is_answered_without_a_search(words, options, reason):
    frames = []
    puzzle = finish(runs.lay_out(request(words, **options)), frames.append)
    assert puzzle.unplaced[1] not in ("gave up", "stopped")
    assert reason in puzzle.why_unplaced(puzzle.word(1))
    assert 2 in puzzle.routes
    assert len(frames) < 10


def test_giving_up_is_not_the_same_as_cannot_fit():
    puzzle = made("spelling-20", size=9)
    assert set(puzzle.unplaced.values()) == {"gave up"}


@pytest.mark.parametrize("steps", [0, 3, 40])
@pytest.mark.parametrize("size", ["auto", "smallest", 18])
def test_a_stopped_run_ends_in_a_filled_board_and_can_be_taken_up_again(size, steps):
    puzzle = finish(runs.lay_out(request("us-states", size=size), after_steps(steps)))
    assert all(map(all, Board(puzzle).letters))
    assert set(puzzle.unplaced.values()) == {"stopped"}
    if size == "auto":
        assert problems(finish(runs.settle(puzzle))) == []


@pytest.mark.parametrize("size", ["auto", 20])
@pytest.mark.parametrize(
    "edit",
    [
        lambda puzzle: add_entries(
            puzzle, [Entry("zigzagging" if puzzle.area.rows == 20 else "zig")]
        )[0],
        lambda puzzle: remove_words(puzzle, [3]),
        lambda puzzle: rename_word(puzzle, 3, "quiz"),
    ],
)
def test_an_edit_to_one_word_moves_no_other_while_there_is_room(edit, size):
    before = made("spelling-20", size=size)
    after = finish(runs.settle(edit(before)))
    assert problems(after) == []
    assert all(after.routes[word] == at for word, at in before.routes.items() if word != 3)


def test_a_removed_word_does_not_linger_as_filler():
    before = made("spelling-20")
    after = finish(runs.settle(remove_words(before, [1])))
    assert [Board(after).letter(cell) for cell in Board(before).routes[1]] != list("BECAUSE")


def test_switching_diagonals_off_keeps_the_straight_words_while_there_is_room():
    before = made("spelling-20", size=20)
    after = finish(runs.settle(set_directions(before, ["E", "S"])))
    assert set(directions_in(after)) == {"E", "S"}
    assert all(
        after.routes[w] == at
        for w, at in before.routes.items()
        if first_direction(at) in ("E", "S")
    )


@given(st.integers(0, 10**6), st.integers(1, 20))
def test_rerolling_one_word_moves_it_and_no_other(salt, word):
    before = made("spelling-20", size=19, seed=salt % 5)  # where every word has a free place
    after = finish(runs.reroll_words(before, [word], salt))
    assert {w for w in before.routes if before.routes[w] != after.routes[w]} == {word}
    assert problems(after) == []


def test_a_reroll_that_can_change_nothing_says_why():
    full = made(["cat"], size="1x3", directions="E")
    for steps, reason in [
        (runs.reroll_all(full, 5), "no other place"),
        (runs.reroll_all(pin(full, [1]), 5), "Every word is pinned"),
        (runs.reroll_words(full, [1], 5), "no other place for “cat”"),
        (runs.reroll_words(pin(full, [1]), [1], 5), "Unpin it"),
        (runs.reroll_filler(full, 5), "no filler cells"),
    ]:
        with pytest.raises(LetterloomError, match=reason):
            finish(steps)


def test_a_typed_letter_survives_rerolls():
    puzzle = made("officers", size=12)
    cell = next(cell for cell in puzzle.area.reading_order() if cell not in Board(puzzle).words_at)
    puzzle = type_letter(puzzle, cell, "Ж")
    for seed in range(5):
        puzzle = finish(runs.reroll_filler(finish(runs.reroll_all(puzzle, seed * 100)), seed))
        assert Board(puzzle).letter(cell) == "Ж"


def test_rules_that_cannot_be_met_are_reported_with_word_and_place():
    assert (
        "“aaa” also reads at row"
        in problems(made(["aaa"], size=6, filler="custom", filler_letters="a"))[0]
    )
    places = {"cab": (0, 0, "S"), "ant": (0, 1, "S"), "tub": (0, 2, "S"), "cat": (4, 0, "E")}
    pinned = pin(by_hand(["CAT", "ANU", "BTB", "QQQ", "CAT"], places), [1, 2, 3, 4])
    assert problems(finish(runs.settle(pinned))) == [
        "“cat” also reads at row 1, column 1, going right."
    ]


def test_the_users_own_blocked_words_are_kept_out():
    options = {"size": 12, "filler": "custom", "filler_letters": "zorq"}
    assert problems(made(["cat"], blocked=("zor",), **options)) == []
    careless = made(["cat"], **options)
    assert problems(replace(careless, settings=replace(careless.settings, blocked=("zor",))))


@pytest.mark.parametrize("filler", ["natural", "alphabet", "decoys"])
@pytest.mark.parametrize("name", ["german", "spanish", "turkish", "phrases"])
def test_no_accented_letter_or_digit_marks_an_answer(name, filler):
    for seed in range(5):
        puzzle = made(name, filler=filler, seed=seed)
        special = {x for word in puzzle.words for x in word.letters if not "A" <= x <= "Z"}
        assert special <= set(filler_letters(puzzle))
        assert problems(puzzle) == []


@pytest.mark.parametrize(
    "words",
    [
        "greek",
        "russian",
        "hebrew",
        "arabic",
        "hindi",
        "japanese",
        ["արև", "լուսին"],
        ["1492", "1776"],
    ],
)
def test_filler_is_in_the_words_own_script_and_case(words):
    puzzle = made(words, size=12)
    assert {script_of(x) for x in filler_letters(puzzle)} == {script_of(puzzle.words[0].letters[0])}
    assert all(letter == letter.upper() for letter in filler_letters(puzzle))
    assert problems(puzzle) == []


def test_natural_filler_leans_towards_the_words_and_decoys_begin_like_them():
    natural, plain, decoys = (
        made(["banana", "bandana"], size=20, filler=kind)
        for kind in ("natural", "alphabet", "decoys")
    )
    assert filler_letters(natural).count("A") > 3 * filler_letters(plain).count("A")
    longer = replace(
        decoys,
        words=(replace(decoys.words[0], text="banan", letters=tuple("BANAN")), decoys.words[1]),
        routes={**decoys.routes, 1: decoys.routes[1][:5]},
    )
    assert "also reads" in problems(longer)[0]


@pytest.mark.parametrize("name", ["spelling-20", "hebrew"])
@pytest.mark.parametrize("shape", [None, "heart"])
def test_the_unused_cells_start_with_the_message(name, shape):
    message = "Well done, class: you found the school!" if name == "spelling-20" else "כל הכבוד לכם"
    puzzle = made(name, shape=shape, message=message)
    board, step = Board(puzzle), -1 if name == "hebrew" else 1
    unused = [
        letter
        for row, letters in enumerate(board.letters)
        for column, letter in list(enumerate(letters))[::step]
        if letter and (row, column) not in board.words_at
    ]
    assert tuple(unused[: len(puzzle.message.letters)]) == puzzle.message.letters
    assert problems(puzzle) == []


@pytest.mark.parametrize("seed", range(10))
def test_a_message_that_spells_a_blocked_or_listed_word_is_broken_up_on_a_roomy_board(seed):
    assert problems(made("officers", size=22, message="Top of the class, pilot", seed=seed)) == []


def test_an_automatic_board_gives_words_that_are_much_alike_more_room():
    assert problems(made([str(year) for year in range(1930, 1990)])) == []


def test_a_class_set_has_different_layouts_of_one_size_and_keeps_pins():
    first = made("spelling-20")
    word = id_of(first, "friend")
    copies = class_set(pin(first, [word]), 12)
    assert len({tuple(sorted(copy.routes.items())) for copy in copies}) == 12
    assert {(copy.area, copy.routes[word]) for copy in copies} == {(first.area, first.routes[word])}
    assert not any(map(problems, copies))


def test_levels_make_the_same_words_easy_medium_and_hard():
    puzzles = class_set(request("spelling-20", title="Week 5"), 1, levels=True)
    assert [len(p.settings.directions) for p in puzzles] == [2, 4, 8]


def test_hints_tell_starts_that_cross_from_those_that_do_not():
    puzzle = by_hand(["CAT", "QQQ", "QQQ"], {"cat": (0, 0, "E"), "toe": None})
    assert Hints(puzzle).starts(2, ("S", "E")) == {
        (0, 2): {"S": True},
        (1, 0): {"E": False},
        (2, 0): {"E": False},
    }


def test_smallest_tries_rectangles_that_are_nearly_square():
    puzzle = made("months", size="smallest", directions="hard")
    assert (puzzle.area[:2], problems(puzzle)) == ((8, 9), [])


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("words", "options"),
    [
        ([str(n) for n in range(14, 85, 7)], {}),
        ("months", {"message": "Top of the class, all of you"}),
    ],
)
def test_a_class_set_is_fair_whenever_its_first_sheet_is(words, options, seed):
    first = made(words, seed=seed, **options)
    copies = class_set(first, 10)
    assert [problems(copy) for copy in copies] == [[]] * 10
    assert len({(copy.area, str(copy.routes), copy.filler) for copy in copies}) == 10
    assert {copy.area for copy in copies} == {first.area}


def test_the_easy_level_never_has_the_larger_board():
    easy, *harder = class_set(request("spelling-20"), 1, levels=True)
    assert all(puzzle.area.rows >= easy.area.rows for puzzle in harder)


def test_numbers_that_digits_cannot_hide_are_refused_with_a_remedy_that_works():
    tens = [str(n) for n in range(10, 101, 10)]
    assert "Use letters as filler" in problems(made(tens))[-1]
    assert problems(made(tens, filler_letters="abcdefgh")) == []


def test_the_smallest_board_for_a_message_alone_is_found():
    assert made(["a"], size="smallest", message="Hello there").area.cell_count() >= 10


def test_a_board_grows_when_its_message_makes_short_words_read_twice():
    words = ["we", "am", "be", "is", "bat", "hat", "he", "sat", "in", "me"]
    options = {"directions": "E,S,W", "overlap": "merge", "filler": "alphabet", "case": "lower"}
    assert problems(made(words, message="You found them all", seed=902, **options)) == []
