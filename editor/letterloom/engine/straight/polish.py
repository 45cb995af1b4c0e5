"""Reduce a layout's flaws: lift a flawed word with a few others, and place them again."""

from math import log

from letterloom.engine.steps import Steps
from letterloom.engine.straight.craft import Flaws, flaws_of
from letterloom.engine.straight.lanes import random_bit
from letterloom.engine.straight.search import Search
from letterloom.engine.straight.weaver import Weaver
from letterloom.puzzle.values import WordId

# With more words, every move would be slow, and the first weaving is good enough.
MOST_WORDS_POLISHED = 300
_WAITING_COST = 12
_TEMPERATURE = 0.6
_MOVES_PER_SNAPSHOT = 8


def polish(search: Search, moves: int, tolerance: float = 0) -> Steps[float]:
    """Improve the layout for up to `moves` moves, or until its excess is within `tolerance`.

    Returns the excess that is left, which says how far the layout is from well made.
    """
    if len(search.codes) > MOST_WORDS_POLISHED:
        return 0
    rng = search.rng
    flaws, waiting = flaws_of(search.layout, search.puzzle), search.waiting()
    cost = least = _cost(search, flaws, waiting)
    best, best_flaws, excess = search.layout, flaws, _excess(search, flaws, waiting)
    movable = [*search.movable(), *waiting]
    for move in range(moves if movable else 0):
        must_cross = search.puzzle.settings.all_cross and best_flaws.uncrossed
        if (excess <= tolerance and not must_cross) or search.stopped():
            break
        before = search.layout
        search.layout = before.copy()
        placed, left = _reweave(search, flaws, waiting, movable)
        moved = (w for w in placed if search.layout.word_cells[w] != before.word_cells.get(w))
        found = flaws_of(search.layout, search.puzzle)
        new_cost = _cost(search, found, left)
        is_taken = new_cost - cost <= -_TEMPERATURE * log(1 - rng.random())
        if not is_taken or not all(map(search.is_fair, moved)):
            search.layout = before
        else:
            flaws, waiting, cost = found, left, new_cost
            new_excess = _excess(search, flaws, waiting)
            if cost < least or not new_excess:
                best, best_flaws, least, excess = search.layout, flaws, cost, new_excess
        if move % _MOVES_PER_SNAPSHOT == 0:
            yield search.progress()
    search.layout = best
    return excess


def _excess(search: Search, flaws: Flaws, waiting: list[WordId]) -> float:
    """How far the layout is from well made, with a penalty if anything is unplaced."""
    return flaws.excess + (_WAITING_COST if search.shortfall(waiting) else 0)


def _cost(search: Search, flaws: Flaws, waiting: list[WordId]) -> float:
    """The score that polishing lowers: the flaws, and far more for anything unplaced."""
    short = search.shortfall(waiting)
    return flaws.cost() + (3 * _WAITING_COST + _WAITING_COST * len(waiting) + short if short else 0)


def _reweave(
    search: Search, flaws: Flaws, waiting: list[WordId], movable: list[WordId]
) -> tuple[list[WordId], list[WordId]]:
    """Lift a few words and place them again. Returns those placed, and those still waiting."""
    layout, rng, pinned = search.layout, search.rng, search.puzzle.pinned
    flawed = [
        word for word in (*flaws.stacked, *flaws.uncrossed, *flaws.on_edge) if word not in pinned
    ]
    chosen = [rng.choice(flawed)] if flawed and rng.random() < 0.8 else []
    count = (2 if waiting else 1) + int(rng.random() * 2)
    chosen += rng.sample(movable, min(len(movable), count))
    lifted = [word for word in dict.fromkeys(chosen) if word in layout.placements]
    for word in lifted:
        layout.lift(word)
    weaver, moved, left = Weaver(search), list[WordId](), list[WordId]()
    over = _cell_to_cover(search, flaws)
    for word in search.longest_first(waiting) + lifted:
        starts = layout.starts(word)
        if over and (covering := starts & layout.starts_over(over, word)):
            starts, over = covering, 0
        (moved if weaver.place(word, starts, check_strays=False) else left).append(word)
    return moved, left


def _cell_to_cover(search: Search, flaws: Flaws) -> int:
    """A cell where a word would break up the message or a bare square, or 0 for none."""
    rng, stride = search.rng, search.layout.lanes.stride
    if flaws.readable_message and rng.random() < 0.7:
        return max(0, rng.choice(flaws.readable_message) + rng.randint(-2, 2))
    if flaws.bare_corners and rng.random() < 0.5:
        return random_bit(flaws.bare_corners, rng) - rng.randrange(3) * stride - rng.randrange(3)
    return 0
