"""Chooses among a word's valid places, with an eye to the words that are there already."""

from collections.abc import Sequence
from functools import lru_cache, partial, reduce
from math import inf
from operator import or_

from letterloom.engine.straight.craft import (
    STACKED_FROM,
    bare_side,
    bare_squares,
    cells_of,
    line_of,
    outline_of,
)
from letterloom.engine.straight.lanes import Lanes, random_bit, set_bits
from letterloom.engine.straight.layout import CellNumbers, run_starts
from letterloom.engine.straight.search import Search
from letterloom.puzzle.directions import STEPS, Direction, is_diagonal
from letterloom.puzzle.values import WordId

# Above this many letters a cell, the words are packed, and everything else gives way to fit.
_TIGHT = 0.95
# Below this, words must be spread on purpose. Above it, that only wastes room.
_ROOMY = 0.6
_DIAGONAL_FAVOUR = 3
_TRIES = 150
_SAMPLES = 4
# What a place costs or is worth, in turns of a direction.
_A_CROSSING = 0.5
_A_LONER_CROSSED = 2.0
_CROSSES_NOTHING = 2.0
_ON_EDGE = 1.5
_STACKED = 3.0
# Lying apart costs nothing at first, and all of the above after one word in this many.
_EARLY_WORDS = 2.5
_Costs = Sequence[tuple[float, int]]


class Weaver:
    """Whole classes of poor places are ruled out at once, as masks over all the starts."""

    def __init__(self, search: Search, packs: bool = False) -> None:
        self.search = search
        puzzle, layout = search.puzzle, search.layout
        lanes = self.lanes = layout.lanes
        letters = sum(map(len, search.codes.values())) + len(puzzle.message.letters)
        self.packs = packs or letters > _TIGHT * len(lanes.cells)
        self.is_roomy = letters < _ROOMY * len(lanes.cells)
        favour = _DIAGONAL_FAVOUR if puzzle.settings.favour_diagonals else 1
        self.cost_of_use = {way: 1 / favour if is_diagonal(way) else 1 for way in lanes.directions}
        self.uses = dict.fromkeys(lanes.directions, 0)
        # The lowest goes next. Its random part breaks ties, and is drawn again after each use.
        self.turn = {way: search.rng.random() * cost for way, cost in self.cost_of_use.items()}
        self.unstacked = lanes.inside  # the bits that no word may run along without stacking
        self.free = outline_of(lanes).inside
        self.bare_side = bare_side(layout)
        self.loners: dict[WordId, int] = {}  # the bits of each word that crosses no other
        self.can_cross = lanes.can_cross and layout.may_cross
        for word in layout.placements:
            self._count(word)

    def place(self, word: WordId, starts: int, check_strays: bool = True) -> bool:
        choose = partial(self._most_crossings if self.packs else self._best_made, word)
        placed = self.search.place_fairly(word, starts, choose, _TRIES, check_strays)
        if placed:
            self._count(word)
        return placed

    def _most_crossings(self, word: WordId, starts: int) -> int:
        first, lane = self._cheapest([(0, self.search.layout.by_crossings(word, starts)[-1])])
        return first + random_bit(lane, self.search.rng)

    def _best_made(self, word: WordId, starts: int) -> int:
        layout, lanes = self.search.layout, self.lanes
        length = len(layout.codes[word])
        one, two, three = layout.crossing_starts(word, starts)
        crossings = [(-3 * _A_CROSSING, three), (-2 * _A_CROSSING, two), (-_A_CROSSING, one)]
        crossings = crossings[(not three) + (not two) + (not one) :]
        if one and self.loners:
            over = one & ~run_starts(lanes.inside ^ reduce(or_, self.loners.values()), length)
            if over:
                crossings[:0] = [(cost - _A_LONER_CROSSED, x & over) for cost, x in crossings]
        # The first words may well lie apart, since later ones will cross them.
        progress = _EARLY_WORDS * len(layout.placements) / len(layout.codes)
        crossings.append(
            (_CROSSES_NOTHING * self.can_cross * (progress**2 if progress < 1 else 1), starts)
        )
        unstacked = run_starts(self.unstacked, length)
        clean = unstacked & _off_the_edge(lanes, length)
        first, lane = self._cheapest(
            crossings, ((0, clean), (_ON_EDGE, unstacked), (_STACKED, starts))
        )
        return first + (
            self._least_bare(first, lane, length)
            if self.is_roomy
            else random_bit(lane, self.search.rng)
        )

    def _cheapest(self, crossings: _Costs, flaws: _Costs = ((0, -1),)) -> tuple[int, int]:
        """The best place to look, given two rising lists of costs with the starts that have them.

        Returns a lane's first bit, and those of its starts that cost least, shifted down.
        """
        turn, firsts, whole = self.turn, self.lanes.firsts, self.lanes.whole_lane
        ways = sorted(turn, key=turn.__getitem__)
        best, least, soonest = (0, 0), inf, turn[ways[0]]
        for flaw, allowed in flaws:
            if flaw + crossings[0][0] + soonest >= least:
                break
            for cost, starts in crossings:
                cost += flaw
                if cost + soonest < least and (starts := starts & allowed):
                    for way in ways:
                        if cost + turn[way] >= least:
                            break
                        if lane := (starts >> firsts[way]) & whole:
                            best, least = (firsts[way], lane), cost + turn[way]
        return best

    def _least_bare(self, first: int, lane: int, length: int) -> int:
        """Of a few of the lane's starts, the one that breaks up most of the empty squares."""
        lanes, rng = self.lanes, self.search.rng
        squares = bare_squares(self.free, lanes.stride, self.bare_side)
        if not squares or not lane & (lane - 1):
            return random_bit(lane, rng)
        step = lanes.steps[lanes.directions[first // lanes.span]]
        shadow = _shadow(abs(step), length, lanes.stride, self.bare_side)
        back, best, most = min(0, step * (length - 1)), 0, -1
        for _ in range(_SAMPLES):
            bit = random_bit(lane, rng)
            broken = (squares >> (bit * step % lanes.span + back) & shadow).bit_count()
            if broken > most:
                best, most = bit, broken
            if not (lane := lane ^ (1 << bit)):
                break
        return best

    def _count(self, word: WordId) -> None:
        layout, lanes = self.search.layout, self.lanes
        direction, path = layout.placements[word].direction, layout.paths[word]
        if direction in self.uses:  # a pin may run in a direction that is switched off
            self.uses[direction] += 1
            uses = self.uses[direction] + self.search.rng.random()
            self.turn[direction] = uses * self.cost_of_use[direction]
        if self.packs:
            return
        if self.is_roomy:
            self.free &= ~cells_of(path)
        self.unstacked &= _not_beside(lanes, path, direction)
        if not (self.can_cross and lanes.keeps_masks):
            return
        owners = sum(map(layout.owners.__getitem__, path), ())
        if len(owners) == len(path):
            self.loners[word] = reduce(or_, map(lanes.masks.__getitem__, path))
        elif self.loners:
            for other in self.loners.keys() & owners:
                del self.loners[other]


@lru_cache(maxsize=256)
def _not_beside(lanes: Lanes, path: CellNumbers, direction: Direction) -> int:
    """All but the bits through which a parallel word would run beside this one for too long.

    Those are the two neighbouring lines, less their ends, which a word may overlap a little.
    """
    length, ends = len(path), STACKED_FROM - 1
    if length < STACKED_FROM:
        return lanes.inside
    step, (down, across) = path[1] - path[0], STEPS[direction]
    if down and across:  # the neighbouring diagonals touch it with one cell more
        sides, length = (-across, -down * lanes.stride), length + 1
    else:
        sides = (1, -1) if down else (lanes.stride, -lanes.stride)
    ends -= length <= 2 * ends
    run, mask = (1 << (length - 2 * ends)) - 1, 0
    for side in sides:
        core = (path[0] + side + ends * step, path[0] + side + (length - 1 - ends) * step)
        for start in lanes.axis_starts(core, direction):
            mask |= run << start
    return lanes.inside ^ (lanes.inside & mask)


@lru_cache(maxsize=64)
def _off_the_edge(lanes: Lanes, length: int) -> int:
    """The starts from which a word of this length would not lie wholly along the outline."""
    return lanes.inside & ~reduce(or_, (run_starts(edge, length) for edge in _edges(lanes)))


@lru_cache(maxsize=3)
def _edges(lanes: Lanes) -> list[int]:
    return [lanes.mask_of(set_bits(edge)) for edge in outline_of(lanes).edges]


@lru_cache(maxsize=256)
def _shadow(step: int, length: int, stride: int, side: int) -> int:
    """The corners of the squares that a line from cell 0 passes through."""
    line = line_of(step, length)
    return reduce(
        or_, (line << (down * stride + across) for down in range(side) for across in range(side))
    )
