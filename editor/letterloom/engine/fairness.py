"""When no filler can make a board fair, move the words until one can."""

from letterloom.engine.filler import FillResult, fill
from letterloom.engine.steps import Steps
from letterloom.engine.straight.moving import move_elsewhere
from letterloom.engine.straight.repair import repair
from letterloom.engine.straight.search import Search

_MOST_TRIES = 120
# Each try fills the whole board again, so a large board gets fewer.
_MOST_CELLS_REFILLED = 60_000
_MOVES_PER_TRY = 150
# With this many faults, moving words one at a time will not get there.
_MOST_FAULTS = 12


def fill_fairly(search: Search) -> Steps[FillResult]:
    """Fill the board. While a listed or blocked word reads by accident, move a word and refill."""
    best = fill(search)
    best_layout, shortfall = search.layout, search.shortfall()
    rng, area = search.rng, search.puzzle.area
    for _ in range(min(_MOST_TRIES, _MOST_CELLS_REFILLED // (area.rows * area.columns))):
        if not 0 < len(best.faults) <= _MOST_FAULTS or search.stopped():
            break
        fault = rng.choice(best.faults)
        layout = search.layout = best_layout.copy()
        movable = search.movable()
        if involved := search.movable_in([fault]):
            if not move_elsewhere(search, word := rng.choice(involved)):
                layout.lift(word)
        elif movable and search.puzzle.message.letters:
            # The message itself spells it, as CLASS does. A word laid across breaks it up.
            word = rng.choice(movable)
            if not move_elsewhere(search, word, over=fault[len(fault) // 2]):
                move_elsewhere(search, word)
        else:
            continue
        search.budget = _MOVES_PER_TRY
        yield from repair(search)
        yield search.progress()
        filled = fill(search)
        if search.shortfall() <= shortfall and len(filled.faults) <= len(best.faults):
            best, best_layout = filled, search.layout
    search.layout = best_layout
    return best
