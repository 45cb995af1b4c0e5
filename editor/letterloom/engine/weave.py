"""The default method: longest first, preferring crossings, balance and spread; then repair."""

from collections import Counter
from functools import partial

from letterloom.engine.lanes import random_bit
from letterloom.engine.repair import repair
from letterloom.engine.search import Search, Steps
from letterloom.puzzle.geometry import Cell, Direction, is_diagonal
from letterloom.puzzle.values import WordId

# Above this many letters a cell, balance gives way to fit.
_TIGHT = 0.72
_DIAGONAL_FAVOUR = 3
_SAMPLES = 2
_TRIES = 150


def weave(search: Search, can_grow: bool) -> Steps[None]:
    yield from place_greedily(search, search.waiting())
    yield from repair(search)


def place_greedily(search: Search, words: list[WordId]) -> Steps[None]:
    weaver = Weaver(search)
    for word in search.longest_first(words):
        if search.stopped():
            return
        weaver.place(word, search.layout.starts(word))
        yield search.progress()


class Weaver:
    """Chooses among a word's valid places, with an eye to those already taken."""

    def __init__(self, search: Search) -> None:
        self.search = search
        area = search.puzzle.area
        letters = sum(map(len, search.codes.values())) + len(search.puzzle.message.letters)
        self.is_tight = letters > _TIGHT * area.cell_count()
        self.zones_a_side = max(2, round(max(area.rows, area.columns) / 5))
        self.uses: Counter[Direction] = Counter()
        self.crowding: Counter[Cell] = Counter()
        for word in search.layout.placements:
            self._count(word)

    def place(self, word: WordId, starts: int) -> bool:
        choose = self._most_crossings if self.is_tight else self._best_spread
        placed = self.search.place_fairly(word, starts, partial(choose, word), _TRIES)
        if placed:
            self._count(word)
        return placed

    def _most_crossings(self, word: WordId, starts: int) -> int:
        best = self.search.layout.by_crossings(word, starts)[-1]
        return random_bit(self._in_least_used_direction(best), self.search.rng)

    def _best_spread(self, word: WordId, starts: int) -> int:
        layout, rng = self.search.layout, self.search.rng
        levels = layout.by_crossings(word, self._in_least_used_direction(starts))
        middle = len(layout.codes[word]) // 2
        samples = []
        for crossings in {0, len(levels) - 1}:
            for _ in range(_SAMPLES):
                bit = random_bit(levels[crossings], rng)
                zone = self._zone(layout.lanes.placement(bit).cell(middle))
                samples.append((self.crowding[zone] - 2.5 * crossings, rng.random(), bit))
        return min(samples)[-1]

    def _in_least_used_direction(self, starts: int) -> int:
        lanes, rng = self.search.layout.lanes, self.search.rng
        favour = _DIAGONAL_FAVOUR if self.search.puzzle.settings.favour_diagonals else 1

        def use(direction: Direction) -> float:
            return (self.uses[direction] + rng.random()) / (favour if is_diagonal(direction) else 1)

        in_lanes = (
            starts & lanes.lane(direction) for direction in sorted(lanes.directions, key=use)
        )
        return next(filter(None, in_lanes))

    def _zone(self, cell: Cell) -> Cell:
        rows, columns, _ = self.search.puzzle.area
        return (
            (2 * cell[0] + 1) * self.zones_a_side // (2 * rows),
            (2 * cell[1] + 1) * self.zones_a_side // (2 * columns),
        )

    def _count(self, word: WordId) -> None:
        placement = self.search.layout.placements[word]
        self.uses[placement.direction] += 1
        if not self.is_tight:
            last = len(self.search.codes[word]) - 1
            for index in (0, last // 2, last):
                self.crowding[self._zone(placement.cell(index))] += 1
