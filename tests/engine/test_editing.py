"""The rules of editing: what an edit may move, and when it may change an automatic size."""

from dataclasses import replace
from functools import reduce
from random import Random

import pytest

from craft_figures import mean_figures, shows_its_message
from letterloom.engine import runs
from letterloom.engine.steps import finish
from letterloom.lists.word_list import Entry
from letterloom.puzzle.board import Board
from letterloom.puzzle.directions import DIRECTIONS
from letterloom.puzzle.edits.entries import add_entries, remove_words, set_message
from letterloom.puzzle.edits.placing import place_by_hand, try_route
from letterloom.puzzle.finished import finished
from letterloom.puzzle.routes import straight_route
from samples import made, problems

WEATHER = "rain snow wind cloud storm sunny frost hail fog thunder temperature precipitation"


def followed(puzzle):
    return finish(runs.settle(puzzle, follows_list=True))


def with_word(puzzle, text):
    return followed(add_entries(puzzle, [Entry(text)])[0])


def moved(before, after):
    return {word for word, at in before.routes.items() if after.routes.get(word) != at}


@pytest.mark.parametrize("order", [1, -1])
def test_a_list_typed_word_by_word_ends_as_well_made_as_one_pasted(order):
    words = WEATHER.split()[::order]
    typed = [reduce(with_word, words, made([], seed=seed)) for seed in range(12)]
    pasted = [made(words, seed=seed) for seed in range(12)]
    assert {puzzle.area for puzzle in typed} <= {puzzle.area for puzzle in pasted}
    found, best = (mean_figures(finished(Board(p)) for p in each) for each in (typed, pasted))
    assert found["bare"] <= best["bare"] + 1
    assert all(found[name] <= best[name] + 0.1 for name in ("stacked", "uncrossed", "on_edge"))


@pytest.mark.parametrize("method", ["weave", "scatter"])
def test_an_automatic_size_follows_the_list_up_and_down(method):
    before = made(WEATHER.split(), method=method)
    grown = with_word(before, "Declaration of Independence")
    shrunk = followed(remove_words(grown, [13]))
    assert (grown.area.rows, shrunk.area, problems(shrunk)) == (25, before.area, [])


@pytest.mark.parametrize("seed", range(8))
def test_while_the_size_stays_a_new_or_removed_word_moves_no_other(seed):
    before = made(WEATHER.split(), seed=seed)
    added, removed = with_word(before, "mist"), followed(remove_words(before, [2]))
    assert (added.area, removed.area) == (before.area, before.area)
    assert (moved(before, added), moved(before, removed)) == (set(), {2})


@pytest.mark.parametrize(("name", "shape"), [("us-states", None), ("spelling-20", "heart")])
def test_a_drag_keeps_the_size_and_moves_few_words_that_it_did_not_name(name, shape):
    before, rng, extra = made(name, shape=shape), Random(1), []
    named = 0
    while len(extra) < 15:
        word = rng.choice(before.words)
        at = straight_route(
            rng.choice(list(before.area.reading_order())), rng.choice(DIRECTIONS), len(word.letters)
        )
        if not (fit := try_route(Board(before), word, at)).refusal:
            after = finish(runs.settle(place_by_hand(before, word.id, at)))
            assert (after.area, problems(after)) == (before.area, [])
            named += len(fit.in_the_way)
            extra.append(len(moved(before, after) - {word.id, *fit.in_the_way}))
    assert sum(extra) <= named / 2


def test_rerolling_a_word_on_a_full_board_pushes_others_aside_and_keeps_the_size():
    before = made("months", size="9x9", directions="hard")
    before = replace(before, settings=replace(before.settings, size="auto"))
    for word in before.words:
        after = finish(runs.reroll_words(before, [word.id], 1))
        assert (after.area, word.id in moved(before, after), problems(after)) == (
            before.area,
            True,
            [],
        )


@pytest.mark.parametrize("seed", range(4))
def test_a_message_keeps_its_cells_when_there_are_too_many_words(seed):
    puzzle = made(
        "us-states", size=12, seed=seed, message="Every one of these many letters stays in place"
    )
    assert len(Board(puzzle).message_cells) == len(puzzle.message.letters) > 35
    assert all("is not placed" in problem for problem in problems(puzzle))


def test_a_message_typed_onto_a_finished_board_is_hidden_by_moving_a_few_words():
    pairs = [
        (p, followed(set_message(p, "Nice work")))
        for p in (made("months", size=15, seed=s) for s in range(20))
    ]
    assert sum(shows_its_message(finished(Board(after)), 8) for _, after in pairs) <= 1
    assert max(len(moved(*pair)) for pair in pairs) <= 2
