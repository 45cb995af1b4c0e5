"""The default method: longest first, preferring crossings, balance and spread; then repair."""

from functools import lru_cache, partial

from letterloom.engine.lanes import Lanes, random_bit
from letterloom.engine.repair import repair
from letterloom.engine.search import Search
from letterloom.engine.steps import Steps
from letterloom.puzzle.geometry import Direction, is_diagonal
from letterloom.puzzle.values import WordId

# Above this many letters a cell, balance gives way to fit.
_TIGHT = 0.72
_DIAGONAL_FAVOUR = 3
_CROSSING_WORTH = 2.5
_SAMPLES = 2
_TRIES = 150


def weave(search: Search, can_grow: bool) -> Steps[None]:
    # Strays are rare, so on a fresh board one look at the end is cheaper than one a word.
    is_fresh = not search.movable()
    yield from place_greedily(search, search.waiting(), check_strays=not is_fresh)
    if is_fresh and search.lift_offenders():
        yield from place_greedily(search, search.waiting())
    yield from repair(search)


def place_greedily(search: Search, words: list[WordId], check_strays: bool = True) -> Steps[None]:
    weaver = Weaver(search)
    for word in search.longest_first(words):
        if search.stopped():
            return
        weaver.place(word, search.layout.starts(word), check_strays)
        yield search.progress()


class Weaver:
    """Chooses among a word's valid places, with an eye to those already taken."""

    def __init__(self, search: Search) -> None:
        self.search = search
        puzzle, lanes = search.puzzle, search.layout.lanes
        letters = sum(map(len, search.codes.values())) + len(puzzle.message.letters)
        self.is_tight = letters > _TIGHT * puzzle.area.cell_count()
        self.zones = _zones(lanes)
        self.crowding = [0] * (max(self.zones) + 1)
        favour = _DIAGONAL_FAVOUR if puzzle.settings.favour_diagonals else 1
        self.cost_of_use = {way: 1 / favour if is_diagonal(way) else 1 for way in lanes.directions}
        self.uses = dict.fromkeys(lanes.directions, 0)
        # The lowest goes next. Its random part breaks ties, and is drawn again after each use.
        self.turn = {way: search.rng.random() * cost for way, cost in self.cost_of_use.items()}
        for word in search.layout.placements:
            self._count(word)

    def place(self, word: WordId, starts: int, check_strays: bool = True) -> bool:
        choose = partial(self._most_crossings if self.is_tight else self._best_spread, word)
        placed = self.search.place_fairly(word, starts, choose, _TRIES, check_strays)
        if placed:
            self._count(word)
        return placed

    def _most_crossings(self, word: WordId, starts: int) -> int:
        _, first, lane = self._least_used_lane(self.search.layout.by_crossings(word, starts)[-1])
        return first + random_bit(lane, self.search.rng)

    def _best_spread(self, word: WordId, starts: int) -> int:
        """Of a few places that cross and a few that need not, the one in the emptiest zone."""
        layout, rng = self.search.layout, self.search.rng
        direction, first, lane = self._least_used_lane(starts)
        levels = layout.by_crossings(word, lane << first)
        step, span = layout.lanes.steps[direction], layout.lanes.span
        middle, crossings = len(layout.codes[word]) // 2, len(levels) - 1
        costs: dict[int, float] = {}
        for candidates, worth in ((lane, 0), (levels[-1] >> first, _CROSSING_WORTH * crossings)):
            for _ in range(_SAMPLES if worth or not costs else 0):
                bit = random_bit(candidates, rng)
                costs[bit] = self.crowding[self.zones[(bit + middle) * step % span]] - worth
        return first + min(costs, key=costs.__getitem__)

    def _least_used_lane(self, starts: int) -> tuple[Direction, int, int]:
        """Its direction, its first bit, and its part of `starts` shifted down."""
        lanes = self.search.layout.lanes
        for direction in sorted(self.turn, key=self.turn.__getitem__):
            first = lanes.bit(0, direction)
            if lane := (starts >> first) & lanes.whole_lane:
                return direction, first, lane
        raise AssertionError("there are no starts to choose from")

    def _count(self, word: WordId) -> None:
        layout = self.search.layout
        direction, path = layout.placements[word].direction, layout.paths[word]
        if direction in self.uses:  # a pin may run in a direction that is switched off
            self.uses[direction] += 1
            uses = self.uses[direction] + self.search.rng.random()
            self.turn[direction] = uses * self.cost_of_use[direction]
        for cell in (path[0], path[len(path) // 2], path[-1]):
            self.crowding[self.zones[cell]] += 1


@lru_cache(maxsize=2)
def _zones(lanes: Lanes) -> list[int]:
    """For each cell, which patch of about five cells a side it is in."""
    rows, columns, _ = lanes.area
    across = max(2, round(max(rows, columns) / 5))
    zones = [0] * lanes.span
    for number in lanes.cells:
        row, column = lanes.cell(number)
        zones[number] = int((row + 0.5) / rows * across) * across + int(
            (column + 0.5) / columns * across
        )
    return zones
