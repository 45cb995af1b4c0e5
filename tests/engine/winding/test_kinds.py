from dataclasses import replace

import pytest

import letterloom
from brute_force import broken_rules
from letterloom.base.errors import LetterloomError
from letterloom.book.book import Book
from letterloom.book.settings.table import SETTINGS
from letterloom.engine import runs
from letterloom.engine.steps import finish
from letterloom.lists.word_list import Entry
from letterloom.puzzle.board import Board
from letterloom.puzzle.edits.entries import add_entries, remove_words, rename_word
from letterloom.puzzle.edits.placing import pin
from letterloom.puzzle.edits.words import set_role, set_times
from letterloom.puzzle.finished import finished
from letterloom.puzzle.routes import wraps
from letterloom.storage import documents
from random_puzzles import outcome
from samples import class_set, id_of, made, problems, request, with_spare_words, word_list

every_kind = pytest.mark.parametrize("path", ["wrap", "bend", "snake"])


def assert_fair(puzzle):
    assert problems(puzzle) == []
    assert broken_rules(finished(Board(puzzle)), puzzle.blocked_words()) == set()


def moved(before, after):
    return {word for word, route in before.routes.items() if after.routes.get(word) != route}


def test_random_puzzles_of_every_kind_and_twist_are_fair_or_declined():
    outcomes = [outcome(seed)[1] for seed in range(200_000, 200_120)]
    assert not [kind for kind in outcomes if kind.startswith("FAULT")]
    assert outcomes.count("fair") >= 110


@every_kind
def test_the_same_seed_gives_the_same_puzzle_and_another_does_not(path):
    first = made("spelling-20", path=path, seed=4)
    assert_fair(first)
    assert first == made("spelling-20", path=path, seed=4)
    assert first.routes != made("spelling-20", path=path, seed=5).routes


@every_kind
def test_the_board_is_shown_growing_word_by_word(path):
    counts = []
    finish(runs.lay_out(request("months", path=path)), lambda x: counts.append(x.placed_count()))
    assert set(counts) >= set(range(13))


@every_kind
def test_a_reroll_leaves_pins_and_moves_only_what_was_asked(path):
    puzzle = pin(made("months", path=path), [1, 2])
    rerolled = finish(runs.reroll_all(puzzle, 9))
    assert moved(puzzle, rerolled) and moved(puzzle, rerolled).isdisjoint([1, 2])
    one = finish(runs.reroll_words(puzzle, [5], 3))
    refilled = finish(runs.reroll_filler(puzzle, 3))
    assert 5 in moved(puzzle, one) and len(moved(puzzle, one)) <= 2
    assert not moved(puzzle, refilled) and refilled.filler != puzzle.filler
    for each in (rerolled, one, refilled):
        assert_fair(each)


@every_kind
def test_an_added_or_renamed_word_moves_few_others(path):
    puzzle = made("months", path=path, size=13)
    edited = rename_word(add_entries(puzzle, [Entry("winter")])[0], 3, "Marches")
    settled = finish(runs.settle(edited, follows_list=True))
    assert_fair(settled)
    assert len(moved(puzzle, settled) - {3}) <= 1


@every_kind
def test_an_automatic_size_follows_the_list_and_can_shrink(path):
    puzzle = made("spelling-20", path=path)
    shorter = finish(runs.settle(remove_words(puzzle, range(7, 21)), follows_list=True))
    assert shorter.area.cell_count() < puzzle.area.cell_count()
    assert_fair(shorter)
    roomy = made(["apple", "pear", "plum", "cherry"], path=path, size=9)
    shrunk = finish(runs.shrink_to_fit(roomy))
    assert shrunk.area.cell_count() <= 36
    assert_fair(shrunk)


def test_a_third_of_the_words_still_wrap_once_those_that_did_are_deleted():
    puzzle = made("spelling-20", path="wrap", size=16)
    left = remove_words(puzzle, [word for word, route in puzzle.routes.items() if wraps(route)])
    assert "a third must" in " ".join(problems(left))
    assert_fair(finish(runs.settle(left)))


@pytest.mark.parametrize("path", ["bend", "snake"])
def test_a_shape_a_message_a_pool_and_a_bonus_word_work_together(path):
    puzzle = with_spare_words(["reader"], path=path, shape="heart", message="Well done")
    puzzle = finish(runs.settle(set_role(puzzle, [1], "bonus")))
    assert_fair(puzzle)
    assert len(puzzle.routes) > 8 and len(Board(puzzle).message_cells) == 8


@every_kind
def test_every_word_can_be_made_to_cross_or_to_keep_apart(path):
    assert problems(made("months", path=path, all_cross=True)) == []
    apart = made("months", path=path, overlap="apart")
    assert broken_rules(finished(Board(apart)), overlap="apart") == set()


@every_kind
def test_each_sheet_of_a_class_has_its_own_fair_grid(path):
    sheets = class_set(made("months", path=path), 3)
    assert len({tuple(sorted(sheet.routes.items())) for sheet in sheets}) == 3
    for sheet in sheets:
        assert_fair(sheet)


@every_kind
def test_a_document_keeps_every_route_copy_and_blank(path, tmp_path):
    draft = request("months", path=path, blanks=9)
    puzzle = finish(runs.lay_out(set_times(set_times(draft, [5], 3), [6], 0)))
    puzzle = pin(puzzle, puzzle.word(5).answer_ids()[1:2])
    documents.save(Book.of([puzzle]), tmp_path / "a.loom")
    assert documents.load(tmp_path / "a.loom").puzzles[0] == puzzle


@pytest.mark.parametrize("size", ["8x6", "10x10"])
@pytest.mark.parametrize("message", ["", "Good work"])
def test_snakes_fill_every_cell_but_the_message(size, message):
    pool = word_list("pool-books")[20:50]
    puzzle = letterloom.make(
        pool=pool, path="snake", exact=True, size=size, message=message, seed=2
    )
    used = {cell for word in puzzle.words for cell in word.cells}
    assert puzzle.rows * puzzle.columns - len(used) == len(message.replace(" ", ""))
    assert broken_rules(puzzle) == set()


def test_snakes_with_no_filler_and_no_pool_get_a_board_that_they_fill():
    puzzle = made("months", path="snake", exact=True)
    assert_fair(puzzle)
    assert Board(puzzle).unused_count() == 0


def test_a_grid_of_snakes_with_no_filler_is_repaired_and_not_rebuilt():
    puzzle = with_spare_words(path="snake", exact=True, size=10)
    gone = next(iter(puzzle.routes))
    repaired = finish(runs.settle(remove_words(puzzle, [gone]), follows_list=True))
    assert_fair(repaired)
    assert len(moved(puzzle, repaired)) <= len(puzzle.routes) / 3
    rerolled = finish(runs.reroll_words(puzzle, [gone], 1))
    assert_fair(rerolled)
    assert gone in moved(puzzle, rerolled) and gone in rerolled.routes


def test_a_word_with_no_room_is_reported_by_name():
    puzzle = made(["cat", "extraordinarily"], path="bend", size=5)
    assert problems(puzzle) == [
        "“extraordinarily” is not placed: 15 letters do not fit on a 5 × 5 board."
    ]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"path": "snake", "method": "scan"}, r"method \(scan\) .* “Snakes”"),
        ({"path": "bend", "method": "scatter"}, r"method \(scatter\) .* bend"),
        ({"path": "wrap", "shape": "heart"}, "wrap need a rectangle"),
        ({"path": "wrap", "size": "2x9"}, "at least 3 rows"),
        ({"path": "bend", "exact": True}, "bend” needs filler"),
    ],
)
def test_a_combination_that_cannot_work_is_refused_by_name(options, cause):
    with pytest.raises(LetterloomError, match=cause):
        letterloom.make(["cat", "horse"], **options)


def test_a_pin_that_breaks_the_new_rule_is_named_and_one_that_keeps_it_stays():
    puzzle = made("months")
    puzzle = pin(puzzle, [id_of(puzzle, "August")])
    with pytest.raises(LetterloomError, match="Unpin “August”"):
        SETTINGS["path"].set_in(puzzle, "snake")
    wrapping = finish(runs.lay_out(replace(SETTINGS["path"].set_in(puzzle, "wrap"), seed=3)))
    assert moved(puzzle, wrapping).isdisjoint(puzzle.pinned)
    assert_fair(wrapping)
