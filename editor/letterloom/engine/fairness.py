"""When no filler can make a board fair, move the words until one can."""

from letterloom.engine.filler import Filled, fill
from letterloom.engine.steps import Steps
from letterloom.engine.straight.repair import repair
from letterloom.engine.straight.search import Search
from letterloom.engine.straight.weaver import Weaver
from letterloom.puzzle.values import WordId

_SHAKES = 120
# Each shake fills the whole board again, so a large board gets fewer.
_CELLS_SHAKEN = 60_000
_MOVES_A_SHAKE = 150
# With this many faults, moving words one at a time will not get there.
_MOST_FAULTS = 12


def fill_fairly(search: Search) -> Steps[Filled]:
    """Fill the board. While strays remain, move a word that is part of one and fill again."""
    best = fill(search)
    best_layout, short = search.layout, search.shortfall()
    rng, area = search.rng, search.puzzle.area
    for _ in range(min(_SHAKES, _CELLS_SHAKEN // (area.rows * area.columns))):
        if not 0 < len(best.faults) <= _MOST_FAULTS or search.stopped():
            break
        fault = rng.choice(best.faults)
        layout = search.layout = best_layout.copy()
        movable = search.movable()
        if involved := [w for cell in fault for w in layout.owners[cell] if w in movable]:
            if not move_elsewhere(search, word := rng.choice(involved)):
                layout.lift(word)
        elif movable and search.puzzle.message.letters:
            # The message itself spells it, as CLASS does. A word laid across breaks it up.
            word = rng.choice(movable)
            if not move_elsewhere(search, word, over=fault[len(fault) // 2]):
                move_elsewhere(search, word)
        else:
            continue
        search.budget = _MOVES_A_SHAKE
        yield from repair(search)
        yield search.progress()
        filled = fill(search)
        if search.shortfall() <= short and len(filled.faults) <= len(best.faults):
            best, best_layout = filled, search.layout
    search.layout = best_layout
    return best


def move_elsewhere(search: Search, word: WordId, over: int | None = None) -> bool:
    """Give the word another fair place, which covers the cell `over` if that is given."""
    layout = search.layout
    old = layout.placements[word]
    taken = lift_from_its_place(search, word)
    starts = layout.starts(word) & ~taken
    if over is not None:
        starts &= layout.starts_over(over, word)
    if Weaver(search).place(word, starts):
        return True
    layout.place(word, old)
    return False


def lift_from_its_place(search: Search, word: WordId) -> int:
    """Returns the starts that would put it back as it was."""
    layout, code = search.layout, search.codes[word]
    old, path = layout.placements[word], layout.paths[word]
    layout.lift(word)
    if len(path) == 1:  # a single character is the same whichever way it runs
        return layout.lanes.masks[path[0]]
    bits = layout.lanes.axis_starts(path, old.direction)
    # A palindrome read backwards has not visibly moved.
    return sum(1 << bit for bit in bits if layout.lanes.placement(bit) == old or code == code[::-1])
