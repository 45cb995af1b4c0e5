"""Ruin and recreate: lift a few words, and put them back together with those that wait.

A move is kept if it lowers the weight of the waiting words or frees cells, and sometimes if it
does not. Words gain weight while they wait, so the awkward ones get their turn.
"""

from math import log

from letterloom.engine.steps import Steps
from letterloom.engine.straight.lanes import Placement, random_bit
from letterloom.engine.straight.layout import Layout
from letterloom.engine.straight.search import Search
from letterloom.puzzle.values import WordId

# In letters: a word's weight starts as its length.
_UNUSED_CELL_WORTH = 0.41
_TEMPERATURE = 0.3
_WEIGHT_GAIN = 0.2
_ORDER_NOISE = 1.6
_CROSSING_WORTH = 1.7
# The share of its gained weight that a word loses at each step.
_WEIGHT_FADE = 0.01

_CLEARING_SHARE = 0.74
_MOST_CLEARED = 4
_PLACED_WORD_SHARE = 0.33
_NEIGHBOUR_CHANCE = 0.4
_PLACEMENTS_SAMPLED = 5
_CLASHES_ALLOWED = 2
_MOST_WAITING_TRIED = 12
_MOVES_PER_SNAPSHOT = 12
_LARGE_BOARD = 1_000


def repair(search: Search) -> Steps[None]:
    """Rearrange words until all are placed or the budget is spent, and keep the best layout."""
    least = search.shortfall()
    if not least or not search.may_go_on():
        return
    best, repairs = search.layout, _RepairSearch(search)
    is_large = search.puzzle.area.cell_count() > _LARGE_BOARD
    while least and repairs.movable and search.may_go_on():
        for _ in range(_MOVES_PER_SNAPSHOT):
            search.spend(1)
            if repairs.try_move() and (shortfall := search.shortfall(repairs.waiting)) < least:
                best, least = search.layout, shortfall
            if not least or search.stopped():
                break
            if is_large:  # a whole step would keep the caller waiting
                yield search.progress()
        repairs.update_weights()
        yield search.progress()
    search.layout = best


class _RepairSearch:
    """The moves of the repair search. Each works on a copy, so earlier layouts stay intact."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self.rng = search.rng
        self.waiting = search.waiting()
        self.movable = [*search.movable(), *self.waiting]
        self.weights = {word: float(len(code)) for word, code in search.codes.items()}
        self._have_waited: set[WordId] = set()

    def update_weights(self) -> None:
        """Make the waiting words heavier, and let the weight gained earlier fade."""
        self._have_waited.update(self.waiting)
        for word in self._have_waited:
            self.weights[word] -= _WEIGHT_FADE * (self.weights[word] - len(self.search.codes[word]))
        for word in self.waiting:
            self.weights[word] += _WEIGHT_GAIN

    def try_move(self) -> bool:
        """Lift a few words and place them again. Returns whether the new layout was kept."""
        search, rng, weight = self.search, self.rng, self.weights.__getitem__
        before = search.layout
        search.layout = layout = before.copy()
        is_clearing = rng.random() < _CLEARING_SHARE
        lifted = self._clear_a_patch() if is_clearing else self._force_a_word_in(before)
        if lifted is not None:
            waiting = self._place_again(lifted, before, must_differ=is_clearing)
            rise = sum(map(weight, waiting)) - sum(map(weight, self.waiting))
            rise -= _UNUSED_CELL_WORTH * (layout.unused_count - before.unused_count)
            # Fairness is the dearest check, so it comes last.
            moved = (w for w, at in layout.placements.items() if at != before.placements.get(w))
            if rise <= -_TEMPERATURE * log(1 - rng.random()) and all(map(search.is_fair, moved)):
                self.waiting = waiting
                return True
        search.layout = before
        return False

    def _clear_a_patch(self) -> list[WordId]:
        """Lift a few words near a random cell, and return them."""
        lifted: list[WordId] = []
        cell = self.rng.choice(self.search.layout.lanes.cells)
        wanted = 1 + int(self.rng.random() * _MOST_CLEARED)
        for _ in range(8 * wanted):
            cell = self._lift_next_to(cell, lifted)
            if len(lifted) == wanted:
                break
        return lifted

    def _lift_next_to(self, cell: int, lifted: list[WordId], keep: WordId | None = None) -> int:
        """Step to a neighbouring cell and return it, moving one of its words to `lifted`."""
        layout, random = self.search.layout, self.rng.random
        cell = layout.lanes.random_neighbour(cell, self.rng)
        if owners := layout.words_at[cell]:
            word = owners[int(random() * len(owners))]
            if word != keep and word not in self.search.puzzle.pinned:
                layout.lift(word)
                lifted.append(word)
        return cell

    def _force_a_word_in(self, before: Layout) -> list[WordId] | None:
        """Place a word over others. Returns those lifted for it, or None if it has no place."""
        layout, rng = self.search.layout, self.rng
        takes_waiting = self.waiting and rng.random() > _PLACED_WORD_SHARE
        word = rng.choice(self.waiting if takes_waiting else self.movable)
        if word in layout.placements:
            layout.lift(word)
        placement = self._cheapest_placement(word, before.placements.get(word))
        if placement is None:
            return None
        lifted = layout.words_in_the_way(word, placement)
        for other in lifted:
            layout.lift(other)
        layout.place(word, placement)
        while lifted and rng.random() < _NEIGHBOUR_CHANCE:
            self._lift_next_to(rng.choice(before.word_cells[rng.choice(lifted)]), lifted, keep=word)
        return lifted

    def _cheapest_placement(self, word: WordId, old: Placement | None) -> Placement | None:
        """Of a few placements other than `old`, the one that displaces the least weight."""
        layout, possible = self.search.layout, self.search.possible_starts(word)
        if not possible:
            return None
        near = layout.starts_with_few_clashes(word, possible, _CLASHES_ALLOWED)
        if near.bit_count() < 3:
            near = layout.starts_with_few_clashes(word, possible, 2 * _CLASHES_ALLOWED) or possible
        levels = layout.starts_by_crossings(word, near)
        costs = {}
        for _ in range(_PLACEMENTS_SAMPLED):
            crossings = int(self.rng.random() * len(levels))
            placement = layout.lanes.placement(random_bit(levels[crossings], self.rng))
            if placement != old:
                in_the_way = map(self.weights.__getitem__, layout.words_in_the_way(word, placement))
                costs[placement] = sum(in_the_way) - _CROSSING_WORTH * crossings
        return min(costs, key=costs.__getitem__, default=None)

    def _place_again(self, lifted: list[WordId], before: Layout, must_differ: bool) -> list[WordId]:
        """Place lifted and waiting words, heaviest first, and return those that still wait.

        Each goes where it crosses most. With `must_differ`, the first may not take its old place.
        """
        layout, rng = self.search.layout, self.rng
        others = [word for word in self.waiting if word not in layout.placements]
        if len(others) > _MOST_WAITING_TRIED:
            rng.shuffle(others)
        queue, waiting = lifted + others[:_MOST_WAITING_TRIED], others[_MOST_WAITING_TRIED:]
        queue.sort(key=lambda word: -self.weights[word] - _ORDER_NOISE * rng.random())
        for word in queue:
            starts = layout.starts(word)
            if starts and must_differ:
                # Left to themselves, the words would mostly drop back into their own gaps.
                must_differ = False
                old = before.placements.get(word)
                if old and old.direction in layout.lanes.directions:
                    starts &= ~(1 << layout.lanes.bit(before.word_cells[word][0], old.direction))
                    if not starts:
                        queue.append(word)
                        continue
            if not starts:
                waiting.append(word)
                continue
            if starts.bit_count() > 1:
                starts = layout.starts_by_crossings(word, starts)[-1]
            layout.place(word, layout.lanes.placement(random_bit(starts, rng)))
        return waiting
