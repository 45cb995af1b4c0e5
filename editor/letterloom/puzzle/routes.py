"""An answer is a route: its cells, in order. This module says which routes a word may take.

A word runs in one straight line. The code that checks, draws or writes a route takes it as any
sequence of cells, and asks here for whatever depends on that rule.
"""

from collections.abc import Collection
from itertools import takewhile
from math import atan2, pi

from letterloom.puzzle.directions import AXIS, DIRECTION_OF_STEP, DIRECTIONS, STEPS, Direction
from letterloom.puzzle.geometry import Area, Cell

Route = tuple[Cell, ...]


def straight_route(start: Cell, direction: Direction, length: int, before: int = 0) -> Route:
    """A straight route of `length` cells, in which `start` is the cell at index `before`."""
    (row, column), (down, across) = start, STEPS[direction]
    steps = range(-before, length - before)
    return tuple([(row + down * step, column + across * step) for step in steps])


def first_direction(route: Route) -> Direction | None:
    """The direction of the route's first step. A single cell has none."""
    return DIRECTION_OF_STEP[_step(route[0], route[1])] if len(route) > 1 else None


def is_allowed(route: Route, directions: Collection[Direction]) -> bool:
    """Whether a word may take this route in a puzzle that has these directions switched on."""
    direction = first_direction(route)
    return direction is None or direction in directions


def run_in_line(one: Route, other: Route) -> bool:
    """Whether two routes that meet lie along one line, as TEST and STAR do in TESTAR."""
    first, second = first_direction(one), first_direction(other)
    return first is not None and second is not None and AXIS[first] == AXIS[second]


def corners(route: Route) -> Route:
    """The first cell, each cell where the route turns, and the last: all that a drawing needs."""
    first, last, steps = route[0], route[-1], len(route) - 1
    down, across = _step(first, route[1]) if steps else (0, 0)
    # A short cut, since the board asks on every repaint: a straight route ends where it points.
    if last == (first[0] + down * steps, first[1] + across * steps):
        return first, last
    triples = zip(route, route[1:], route[2:], strict=False)
    turns = [cell for before, cell, after in triples if _step(before, cell) != _step(cell, after)]
    return first, *turns, last


def shifted_route(route: Route, down: int, across: int) -> Route:
    return tuple([(row + down, column + across) for row, column in route])


def turned_about(route: Route, index: int, direction: Direction) -> Route:
    """The route turned to run in `direction`, with the cell at `index` staying where it is."""
    return straight_route(route[index], direction, len(route), before=index)


def direction_towards(down: float, across: float) -> Direction:
    """The compass direction that is nearest to an offset of rows and columns."""
    return DIRECTIONS[round(4 * atan2(down, across) / pi) % 8]


def route_towards(start: Cell, down: float, across: float, area: Area) -> Route:
    """The route that a solver means by dragging this far from `start`. It stops at the edge."""
    direction = direction_towards(down, across)
    rows, columns = STEPS[direction]
    steps = round((down * rows + across * columns) / (rows**2 + columns**2))
    return tuple(takewhile(area.has, straight_route(start, direction, steps + 1)))


def longest_route(area: Area, directions: Collection[Direction]) -> int:
    """The most letters that a word can have on this area, running in one of `directions`."""
    longest = 0
    for down, across in {STEPS[DIRECTIONS[AXIS[direction]]] for direction in directions}:
        runs: dict[Cell, int] = {}
        for row, column in area.reading_order():
            runs[row, column] = runs.get((row - down, column - across), 0) + 1
        longest = max(longest, *runs.values())
    return longest


def _step(start: Cell, end: Cell) -> Cell:
    return end[0] - start[0], end[1] - start[1]
