import os
import subprocess
import sys
from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brute_force import broken_rules, walk
from letterloom.engine.runs import lay_out
from letterloom.engine.steps import finish, never
from letterloom.engine.straight.lanes import Placement, random_bit, set_bits
from letterloom.engine.straight.search import Search
from letterloom.puzzle.board import Board
from letterloom.puzzle.directions import DIRECTIONS
from letterloom.puzzle.edits.placing import lift, place_by_hand, try_route
from letterloom.puzzle.finished import finished
from samples import LISTS, directions_in, line, list_path, made, problems, request, word_list

METHODS = ["weave", "scatter", "scan"]
OVERLAPS = ["apart", "none", "cross", "merge"]
WORDS = st.lists(st.text("AEINST", min_size=3, max_size=7), min_size=1, max_size=8)
SOME_DIRECTIONS = st.lists(st.sampled_from(DIRECTIONS), min_size=1, unique=True)


def faults(puzzle):
    return broken_rules(finished(Board(puzzle)), puzzle.blocked_words(), puzzle.settings.overlap)


@given(
    WORDS,
    SOME_DIRECTIONS,
    st.sampled_from(METHODS),
    st.sampled_from(OVERLAPS),
    st.sampled_from([None, "heart", "star"]),
    st.integers(),
)
def test_every_automatic_puzzle_is_fair(words, directions, method, overlap, shape, seed):
    puzzle = made(
        words, directions=directions, method=method, overlap=overlap, shape=shape, seed=seed
    )
    assert problems(puzzle) == []
    assert faults(puzzle) == set()


@given(
    WORDS, st.integers(1, 7), st.integers(1, 7), st.sampled_from(METHODS), st.sampled_from(OVERLAPS)
)
def test_a_fixed_size_never_changes_and_loses_no_word(words, rows, columns, method, overlap):
    steps = iter(range(200, 0, -1))
    wanted = request(words, size=(rows, columns), method=method, overlap=overlap)
    puzzle = finish(lay_out(wanted, lambda: not next(steps, 0)))
    assert puzzle.area[:2] == (rows, columns)
    assert sorted([*puzzle.routes, *puzzle.unplaced]) == [word.id for word in puzzle.words]
    assert faults(puzzle) <= {"unplaced"}


@given(
    WORDS,
    SOME_DIRECTIONS,
    st.sampled_from(["apart", "none", "cross"]),
    st.sampled_from([None, "heart"]),
)
def test_the_finder_offers_exactly_the_places_that_fit(words, directions, overlap, shape):
    puzzle = made(words, directions=directions, overlap=overlap, shape=shape)
    word = puzzle.words[0]
    puzzle = lift(puzzle, [word.id])
    layout, board = Search(puzzle, 0, never).layout, Board(puzzle)
    offered = set(map(layout.lanes.placement, set_bits(layout.starts(word.id))))
    everywhere = (
        Placement(*cell, way) for cell, way in product(puzzle.area.reading_order(), directions)
    )
    assert offered == {
        at for at in everywhere if not try_route(board, word, line(*at, len(word.letters))).clashes
    }


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("name", LISTS)
def test_every_sample_list_gives_a_fair_puzzle(name, method):
    assert faults(made(name, method=method)) == set()


@pytest.mark.parametrize("name", ["short-words", "word-families", "spelling-20", "us-states"])
def test_the_awkward_lists_are_fair_for_many_seeds(name):
    assert [seed for seed in range(25) if faults(made(name, seed=seed))] == []


def test_scatter_is_unbiased_among_valid_places():
    # 4 × 5 has 12 + 10 + 6 places for three letters; a draw by direction first would favour SE.
    options = {"size": (4, 5), "directions": "E,S,SE", "method": "scatter", "screen": False}
    runs = 28 * 60
    counts = Counter(made(["owl"], seed=seed, **options).routes[1] for seed in range(runs))
    assert len(counts) == 28
    chi_squared = sum((count - 60) ** 2 / 60 for count in counts.values())
    assert chi_squared < 55.5  # the 99.9th percentile with 27 degrees of freedom


def test_random_bit_is_unbiased_however_the_bits_are_spread():
    bits, rng = [0, 1, 2, 3, 4, 5, 6, 7, 900, 5000], Random(1)
    counts = Counter(random_bit(sum(1 << bit for bit in bits), rng) for _ in range(10_000))
    assert sorted(counts) == bits
    assert all(880 < count < 1120 for count in counts.values())


def test_scatter_starts_as_wide_as_the_longest_word_and_clears_as_it_grows_by_one():
    frames = []
    finish(lay_out(request("spelling-20", method="scatter")), frames.append)
    first_on = {}
    for frame in frames[1:]:
        first_on.setdefault(frame.base.area.rows, frame)
    assert list(first_on) == list(range(9, 9 + len(first_on)))
    assert len(first_on) > 2
    assert not any(frame.placed_count() for frame in first_on.values())


def test_scan_takes_the_longest_word_first():
    puzzle = made("officers", method="scan", size=12, directions="easy")
    lengths = [len(puzzle.word(word).letters) for word in puzzle.routes]
    assert lengths == sorted(lengths, reverse=True)


@pytest.mark.parametrize("method", METHODS)
def test_every_method_merges_ends_when_that_is_the_only_way(method):
    puzzle = made(["test", "star"], size=(1, 6), directions="E", overlap="merge", method=method)
    assert str(finished(Board(puzzle))) == "T E S T A R"


@pytest.mark.parametrize("method", METHODS)
def test_growth_leaves_pins_on_their_cells(method):
    at = line(1, 6, "W", 7)
    puzzle = finish(lay_out(place_by_hand(request("spelling-20", method=method), 1, at)))
    assert puzzle.area.rows > 8
    assert puzzle.routes[1] == at
    assert problems(puzzle) == []


def test_a_growing_shape_keeps_a_pinned_word_across_its_middle():
    start = place_by_hand(
        request(["Granny", *word_list("us-states")], shape="diamond"), 1, line(4, 1, "E", 6)
    )
    puzzle = finish(lay_out(start))
    assert puzzle.routes[1] == line(puzzle.area.rows // 2, puzzle.area.columns // 2 - 3, "E", 6)
    assert problems(puzzle) == []


def test_weave_favours_no_direction_and_no_corner():
    directions, quadrants = Counter(), Counter()
    for seed in range(100):
        for word in finished(
            Board(made("spelling-20", size=15, directions="hard", seed=seed))
        ).words:
            directions[word.direction] += 1
            cells = walk(word.row, word.column, word.direction, len(word.letters))
            quadrants.update((r < 7, c < 7) for r, c in cells if 7 not in (r, c))
    assert len(directions) == 8
    assert all(0.8 <= count / 250 <= 1.2 for count in directions.values())
    assert max(quadrants.values()) <= 1.2 * min(quadrants.values())


@pytest.mark.parametrize("method", METHODS)
def test_diagonals_can_be_favoured(method):
    def diagonals(favoured):
        options = {"size": 18, "directions": "hard", "method": method, "favour_diagonals": favoured}
        puzzles = (made("spelling-20", seed=seed, **options) for seed in range(10))
        return sum(len(way) == 2 for p in puzzles for way in directions_in(p))

    assert diagonals(True) > 1.25 * diagonals(False)


def test_a_seed_gives_the_same_puzzle_under_any_hash_seed():
    def output(hash_seed):
        lists = [str(list_path(name)) for name in ("german", "hindi", "short-words", "months")]
        command = [
            sys.executable,
            "-m",
            "letterloom",
            "make",
            *lists,
            "--seed",
            "-7",
            "--copies",
            "2",
        ]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.run(command, env=environment, capture_output=True, check=True).stdout

    assert output("1") == output("2") == output("random")
    assert made("months", seed=7).routes != made("months", seed=-7).routes
