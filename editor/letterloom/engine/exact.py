"""Leave no filler: the unused cells must be exactly the hidden message, or there must be none."""

from dataclasses import replace
from itertools import islice
from math import inf, log, sqrt

from letterloom.base.limits import MAX_SIDE
from letterloom.engine.filler import fill
from letterloom.engine.pool import USUAL_SIDE, shuffled_pool
from letterloom.engine.sizing import at_size
from letterloom.engine.steps import Steps, Stopped
from letterloom.engine.straight.lanes import random_bit
from letterloom.engine.straight.layout import Layout
from letterloom.engine.straight.search import Search
from letterloom.puzzle.edits.placing import lift_unpinned
from letterloom.puzzle.shapes.shape import size_for_side
from letterloom.puzzle.values import Puzzle, WordId
from letterloom.text.letters import can_be_hidden

_CANDIDATES = 160
_MOVES = 20_000
_TRIED_A_MOVE = 24
_TEMPERATURE = 0.35
_UNCROSSED_COST, _WAITING_COST = 2, 4
_MOVES_A_STEP = 10
_SIZES_TRIED = 4
# Crossings a word with which a board of required words is easiest to find, and the most to try.
_EASY_CROSSINGS, _MOST_CROSSINGS = 0.8, 1.5


def fit_exactly(puzzle: Puzzle, may_resize: bool, stopped: Stopped) -> Steps[Puzzle]:
    """Goes on from the words that are placed. If it fails, it returns the nearest that it came."""
    boards = _boards_for(puzzle) if may_resize else []
    best: tuple[float, Puzzle] | None = None
    for board in boards or [puzzle]:
        moves = _MOVES * puzzle.settings.effort // max(1, len(boards) // 2)
        found = yield from _ExactSearch(board, stopped).run(moves)
        best = found if best is None or found[0] < best[0] else best
        if not best[0] or stopped():
            break
    assert best is not None
    return best[1]


def _boards_for(puzzle: Puzzle) -> list[Puzzle]:
    """Nearly square boards on which the letters could come out even, the likeliest first."""
    lengths = [
        len(w.letters) for w in puzzle.words if w.role != "optional" and len(w.letters) <= MAX_SIDE
    ]
    spare = sum(
        len(word.letters) for word in islice(shuffled_pool(puzzle, USUAL_SIDE), _CANDIDATES)
    )
    letters, message, settings = sum(lengths), len(puzzle.message.letters), puzzle.settings
    crossings = min(len(lengths), _shared_letters(puzzle)) * settings.may_cross
    coverage = puzzle.shape.coverage() if puzzle.shape else 1
    wanted = letters - _EASY_CROSSINGS * crossings + message
    if spare:  # leave the search at least half of the pool to choose from
        wanted = min(
            max(USUAL_SIDE**2 * coverage, 1.4 * letters + message), letters + message + spare / 2
        )
    middle = round(sqrt(max(wanted, 4) / coverage))
    sides = range(max(2, middle - 3), min(MAX_SIDE, max(middle + 3, *lengths, 0)) + 1)
    sizes = (
        [size_for_side(puzzle.shape, side) for side in sides]
        if puzzle.shape
        else [(r, c) for r in sides for c in sides if 0 <= c - r <= 3]
    )
    blank = lift_unpinned(puzzle)
    boards = [
        board
        for size in sizes
        if max(size) >= max(lengths, default=0) and (board := at_size(blank, size))
    ]

    def misfit(board: Puzzle) -> float:
        rows, columns, _ = board.area
        return abs(board.area.cell_count() - wanted) + (columns - rows) * (20 if spare else 1)

    def is_possible(board: Puzzle) -> bool:
        needed = letters + message - board.area.cell_count()
        return (
            bool(spare)
            or crossings / 2 * settings.all_cross <= needed <= _MOST_CROSSINGS * crossings
        )

    boards.sort(key=misfit)
    return list(filter(is_possible, boards))[:_SIZES_TRIED] or boards[:1]


def _shared_letters(puzzle: Puzzle) -> int:
    """A bound on the crossings, which matters where words seldom share a character."""
    letters = [x for w in puzzle.words if w.role != "optional" and w.letters[1:] for x in w.letters]
    return len(letters) - len(set(letters))


class _ExactSearch:
    """Ruin and recreate, on how far the unused cells are from the message."""

    def __init__(self, puzzle: Puzzle, stopped: Stopped) -> None:
        self.puzzle = puzzle
        pool = islice(shuffled_pool(puzzle, max(puzzle.area[:2])), _CANDIDATES)
        self.search = search = Search(puzzle, 0, stopped, {word.id for word in pool})
        self.rng = search.rng
        fitting = [
            w
            for w, code in search.codes.items()
            if can_be_hidden(code) and (w in puzzle.pinned or search.room(w))
        ]
        self.required = [word for word in fitting if word not in search.optional]
        self.pool = [word for word in fitting if word in search.optional]
        self.wanted = len(puzzle.message.letters)
        self.must_cross = puzzle.settings.all_cross and puzzle.settings.may_cross

    def run(self, moves: int) -> Steps[tuple[float, Puzzle]]:
        search = self.search
        self._recreate(len(self.pool))
        cost = self._cost(search.layout)
        best, least = search.layout, inf
        for move in range(moves if self._could_come_out_even() else moves // 40):
            if not cost:
                if not (culprit := self._unfair_word()):
                    return 0, self._outcome(search.layout)
                best, least = (search.layout, 0.5) if least > 0.5 else (best, least)
                search.layout = search.layout.copy()
                search.layout.lift(culprit[0])
                cost = max(1, self._cost(search.layout))
            if cost < least:
                best, least = search.layout, cost
            if search.stopped():
                break
            before, search.layout = search.layout, search.layout.copy()
            self._ruin()
            self._recreate(_TRIED_A_MOVE)
            new_cost = self._cost(search.layout)
            if new_cost - cost <= -_TEMPERATURE * log(1 - self.rng.random()):
                cost = new_cost
            else:
                search.layout = before
            if move % _MOVES_A_STEP == 0:
                yield search.progress()
        return least, self._outcome(best)

    def _could_come_out_even(self) -> bool:
        letters = sum(len(self.search.codes[word]) for word in self.required + self.pool)
        return 0 <= len(self.search.layout.lanes.cells) - self.wanted <= letters

    def _outcome(self, layout: Layout) -> Puzzle:
        return replace(self.puzzle, routes=layout.routes(), unplaced={})

    def _cost(self, layout: Layout) -> float:
        waiting = [word for word in self.required if word not in layout.placements]
        # A word that waits will take about its length, less one cell for a crossing.
        spare = layout.unused - self.wanted - sum(len(layout.codes[word]) - 1 for word in waiting)
        uncrossed = len(self._uncrossed(layout)) if self.must_cross else 0
        return abs(spare) + _WAITING_COST * len(waiting) + _UNCROSSED_COST * uncrossed

    def _uncrossed(self, layout: Layout) -> list[WordId]:
        crossed = {word for owners in layout.owners if len(owners) > 1 for word in owners}
        return [word for word, path in layout.paths.items() if word not in crossed and path[1:]]

    def _unfair_word(self) -> list[WordId]:
        """One to lift, if a listed or blocked word reads where it should not."""
        check = Search(self._outcome(self.search.layout), 0, self.search.stopped)
        faults, movable = fill(check).faults, check.movable()
        involved = [
            w
            for fault in faults
            for cell in fault
            for w in check.layout.owners[cell]
            if w in movable
        ]
        return [self.rng.choice(involved or movable)] if faults and movable else []

    def _ruin(self) -> None:
        layout, rng, pinned = self.search.layout, self.rng, self.puzzle.pinned
        lanes, left = layout.lanes, 1 + int(rng.random() * 3)
        # Mostly beside an unused cell, since that is where something has to change.
        is_aimed = layout.empty and rng.random() < 0.8
        cell = (
            lanes.number(lanes.placement(random_bit(layout.empty, rng))[:2])
            if is_aimed
            else rng.choice(lanes.cells)
        )
        for _ in range(12):
            step = lanes.axis_steps[int(rng.random() * 4)]
            cell = (cell + step if rng.random() < 0.5 else cell - step) % lanes.span
            if (owners := layout.owners[cell]) and (word := rng.choice(owners)) not in pinned:
                layout.lift(word)
                if not (left := left - 1):
                    return

    def _recreate(self, tried: int) -> None:
        search, rng, layout = self.search, self.rng, self.search.layout
        unused = [word for word in self.pool if word not in layout.placements]
        waiting = [word for word in self.required if word not in layout.placements]
        for word in search.longest_first(waiting + rng.sample(unused, min(tried, len(unused)))):
            is_optional, spare = word in search.optional, layout.unused - self.wanted
            if is_optional and spare <= 0:
                return
            if not (starts := layout.starts(word)):
                continue
            levels = layout.by_crossings(word, starts)
            crossings = int(rng.random() * len(levels))
            if is_optional:
                least = len(layout.codes[word]) - spare
                crossings = max(least, min(len(levels) - 1, self.must_cross))
            if crossings < len(levels):
                layout.place(word, layout.lanes.placement(random_bit(levels[crossings], rng)))
                if layout.is_nested(word):
                    layout.lift(word)
