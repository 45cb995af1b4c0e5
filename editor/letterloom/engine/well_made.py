"""ChooseStart the smallest board on which the puzzle is well made."""

from math import ceil, inf, log, sqrt

from letterloom.base.limits import MAX_SIDE
from letterloom.engine.sizing import cells_needed, grow_until_all_fit, least_side, place_by_method
from letterloom.engine.steps import Steps
from letterloom.engine.straight.craft import flaws_of
from letterloom.engine.straight.making_room import MOST_WAITING, make_room
from letterloom.engine.straight.methods import method_of
from letterloom.engine.straight.polish import MOST_WORDS_POLISHED, polish
from letterloom.engine.straight.search import Search
from letterloom.puzzle.directions import AXIS
from letterloom.puzzle.values import Puzzle

# Letters a cell at which a short polish usually gets there, with four axes and 20 words.
_DENSITY = 0.72
_GAIN_WITH_WORDS = 0.05  # more words offer more crossings
_MOVES, _MOVES_PER_WORD = 50, 3
# A larger board is taken only if it is better made by this much, in words, for each step.
_SIDE_COST, _SIDE_COST_PER_WORD = 0.7, 0.06
_MOST_FURTHER_SIDES = 3
_FURTHER_POLISHES = 3


def polishing_moves(search: Search) -> int:
    return _MOVES + _MOVES_PER_WORD * min(len(search.codes), 80)


def well_made_density(puzzle: Puzzle, words: int = 20) -> float:
    axes = len({AXIS[direction] for direction in puzzle.settings.directions})
    density = _DENSITY * (1, 0.72, 0.84, 0.94, 1)[axes]
    density *= 1 + _GAIN_WITH_WORDS * log(min(max(words, 20), 200) / 20)
    return density * {"apart": 0.5, "none": 0.8}.get(puzzle.settings.overlap, 1)


def well_made_side(search: Search) -> int:
    """A first guess, from the letters alone."""
    puzzle = search.puzzle
    lengths = [len(code) for word, code in search.codes.items() if word not in search.set_aside]
    cells = cells_needed(puzzle, sum(lengths), well_made_density(puzzle, len(lengths)))
    return min(MAX_SIDE, max(least_side(search), ceil(sqrt(cells))))


def polish_at_fixed_size(search: Search) -> Steps[None]:
    """On a board of a given size, one flawed word in twenty more is not worth the time."""
    if method_of(search.puzzle).polishes and not search.shortfall():
        yield from polish(search, polishing_moves(search), len(search.codes) / 20)


def make_all_words_cross(search: Search) -> Steps[None]:
    """Whatever the method, if every word must cross another."""
    if search.puzzle.settings.all_cross and not search.shortfall():
        moves = 10 * polishing_moves(search) * search.puzzle.settings.effort
        yield from polish(search, moves, inf)


def grow_until_well_made(search: Search, at_least: int = 0) -> Steps[None]:
    """Lay out all unpinned words afresh."""
    if search.wants_smallest or not method_of(search.puzzle).polishes:
        yield from grow_until_all_fit(search, at_least)
        return
    side, best, first_fit = max(at_least, well_made_side(search)), None, MAX_SIDE
    side_cost = max(_SIDE_COST, _SIDE_COST_PER_WORD * len(search.codes))
    while True:
        yield from grow_until_all_fit(search, side if best else at_least, first_tried=side)
        side = max(search.puzzle.area[:2])
        if search.shortfall() or search.stopped():
            break
        excess = yield from polish(search, polishing_moves(search))
        for _ in range(_FURTHER_POLISHES):  # while it is too near to give up
            if side_cost < excess <= 3 * side_cost:
                excess = yield from polish(search, polishing_moves(search))
        first_fit = min(first_fit, side)
        cost = excess + side_cost * side
        if best is None or cost < best[0]:
            best = cost, search.puzzle, search.layout
        if best[0] <= side_cost * (side + 1) or side >= min(
            MAX_SIDE, first_fit + _MOST_FURTHER_SIDES
        ):
            break
        side += 1
    if best:
        search.return_to(*best[1:])


def place_or_grow(search: Search) -> Steps[None]:
    """Place the waiting words among the others. The board grows only if no room can be made."""
    yield from place_by_method(search, 0, can_grow=True)
    yield from make_room(search)
    if search.shortfall() and not search.stopped():
        is_few = len(search.waiting()) <= MOST_WAITING
        next_side = min(MAX_SIDE, max(search.puzzle.area[:2]) + 1)
        yield from grow_until_well_made(search, at_least=next_side if is_few else 0)


def resize_to_suit_list(search: Search) -> Steps[None]:
    """Let an automatic size follow the list. While it stays, so do the words that have a place."""
    side, list_has_grown = max(search.puzzle.area[:2]), bool(search.shortfall())
    polishes = method_of(search.puzzle).polishes
    wanted = well_made_side(search) if polishes else least_side(search)
    # The first guess may be short by this much, so only beyond it is a board known to be large.
    largest = wanted + 2 + wanted // 10 if polishes else side
    if side >= wanted:
        yield from place_by_method(search, 0, can_grow=True)
        if not search.shortfall() and (
            side <= largest and _is_well_made(search)
            if list_has_grown
            else side <= wanted + wanted // 25
        ):
            return
    kept = search.puzzle, search.layout
    yield from grow_until_well_made(search)
    fresh_side, fresh = max(search.puzzle.area[:2]), (search.puzzle, search.layout)
    # A longer list never gets a smaller board by chance, nor a shorter list a larger one.
    is_wrong_way = fresh_side < side <= largest if list_has_grown else fresh_side > side >= wanted
    if fresh_side == side or is_wrong_way or search.stopped():
        search.return_to(*kept)
        yield from place_by_method(search, 0, can_grow=True)
        yield from make_room(search)
        if search.shortfall() and not search.stopped():
            search.return_to(*fresh)


def _is_well_made(search: Search) -> bool:
    is_judged = method_of(search.puzzle).polishes and len(search.codes) <= MOST_WORDS_POLISHED
    return not is_judged or not flaws_of(search.layout, search.puzzle).excess
