"""The two published methods: `scatter`, after SearchGen, and `scan`, after Cryptolexo."""

from collections.abc import Callable
from functools import partial

from letterloom.engine.steps import Steps
from letterloom.engine.straight.lanes import random_bit, set_bits
from letterloom.engine.straight.search import Search
from letterloom.puzzle.directions import STEPS, is_diagonal
from letterloom.puzzle.values import WordId

_RANDOM_LINES = 5
# An attempt learns nothing from the one before, so more than this seldom helps.
_MOST_ATTEMPTS = 100


def scatter(search: Search, can_grow: bool) -> Steps[None]:
    """Place each word, in the order listed, at a random cell and direction where it fits."""
    yield from _best_of_attempts(search, can_grow, search.waiting(), _scatter_word)


def scan(search: Search, can_grow: bool) -> Steps[None]:
    """Place each word, longest first, on one of a few random lines, or else where it first fits."""
    words = search.longest_first(search.waiting())
    yield from _best_of_attempts(search, can_grow, words, _scan_word)


def _best_of_attempts(
    search: Search, can_grow: bool, words: list[WordId], place: Callable[[Search, WordId], bool]
) -> Steps[None]:
    """Keep the best of many attempts to `place` every word, or of one if the board can grow."""
    start = search.layout
    best, least_shortfall = start, None
    for _ in range(1 if can_grow else _MOST_ATTEMPTS * search.puzzle.settings.effort):
        search.layout = start.copy()
        for word in words:
            if search.stopped() or (not place(search, word) and can_grow):
                break
            yield search.progress()
        search.spend(len(words))
        if least_shortfall is None or search.shortfall() < least_shortfall:
            best, least_shortfall = search.layout, search.shortfall()
        if not least_shortfall or not search.may_go_on():
            break
    search.layout = best


def _scatter_word(search: Search, word: WordId) -> bool:
    """Place one word at a random start. Returns whether it was placed."""
    return search.place_fairly(word, search.layout.starts(word), partial(_random_start, search))


def _random_start(search: Search, starts: int) -> int:
    """One of `starts` at random, more often a diagonal one if the settings favour those."""
    lanes = search.layout.lanes
    if search.puzzle.settings.favour_diagonals and search.rng.random() < 0.6:
        diagonals = sum(map(lanes.lane_mask, filter(is_diagonal, lanes.directions)))
        starts = starts & diagonals or starts
    return random_bit(starts, search.rng)


def _scan_word(search: Search, word: WordId) -> bool:
    """Place one word on a random line, or at its first start. Returns whether it was placed."""
    lanes, starts = search.layout.lanes, search.layout.starts(word)
    for _ in range(_RANDOM_LINES):
        on_line = starts & _line_through(search, _random_start(search, lanes.on_board))
        if search.place_fairly(word, on_line, partial(random_bit, rng=search.rng)):
            return True
    in_reading_order = iter(sorted(set_bits(starts), key=lanes.placement))
    return search.place_fairly(word, starts, lambda _: next(in_reading_order))


def _line_through(search: Search, bit: int) -> int:
    """The bits of the whole row, column or diagonal that `bit` is on."""
    lanes = search.layout.lanes
    row, column, direction = lanes.placement(bit)
    behind, ahead = [], []
    for at, size, step in zip((row, column), lanes.area[:2], STEPS[direction], strict=True):
        if step:
            behind.append(at if step > 0 else size - 1 - at)
            ahead.append(size - 1 - behind[-1])
    return ((1 << (min(behind) + 1 + min(ahead))) - 1) << (bit - min(behind))
