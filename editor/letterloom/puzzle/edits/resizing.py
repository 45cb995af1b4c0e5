"""Edits that change which cells the board has."""

from dataclasses import replace
from math import sqrt

from letterloom.base.errors import LetterloomError
from letterloom.base.limits import MAX_SIDE, check_size
from letterloom.base.translation import quoted_list, tr_plural
from letterloom.puzzle.edits.placing import lift_unpinned
from letterloom.puzzle.geometry import Area, Cell, offsets_within
from letterloom.puzzle.routes import is_unbroken, shifted_route
from letterloom.puzzle.settings import Size
from letterloom.puzzle.shapes.shape import Shape, area_of, size_for_side
from letterloom.puzzle.shapes.silhouettes import recognisable_side
from letterloom.puzzle.values import Puzzle

_FURTHEST_SHIFT = 40


class CutPinError(LetterloomError):
    """A size or shape leaves out a cell of a pinned word."""


def moved_to_area(puzzle: Puzzle, area: Area, offset: Cell = (0, 0)) -> Puzzle:
    """Move the puzzle onto `area`, by `offset`. Cut words are lifted, and a cut pin raises."""
    down, across = offset
    routes, cut, kind = {}, [], puzzle.settings.path
    for word in puzzle.answers():
        if route := puzzle.routes.get(word.id):
            route = shifted_route(route, down, across)
            if all(map(area.has, route)) and (kind != "wrap" or is_unbroken(route, kind, area)):
                routes[word.id] = route
            elif word.id in puzzle.pinned:
                cut.append(word.text)
    if cut:
        raise CutPinError(
            tr_plural(
                "That would cut the pinned word {words}. Move or unpin it first.",
                "That would cut the pinned words {words}. Move or unpin them first.",
                len(cut),
                words=quoted_list(cut),
            )
        )
    typed = {(r + down, c + across): letter for (r, c), letter in puzzle.typed.items()}
    before = puzzle.area
    filler = puzzle.filler and tuple(
        tuple(
            puzzle.filler[row - down][column - across]
            if area.has((row, column)) and before.has((row - down, column - across))
            else ""
            for column in range(area.columns)
        )
        for row in range(area.rows)
    )
    typed = {cell: letter for cell, letter in typed.items() if area.has(cell)}
    return replace(puzzle, area=area, routes=routes, typed=typed, filler=filler)


def resized(puzzle: Puzzle, rows: int, columns: int) -> Puzzle:
    """The puzzle on a board of a new size, keeping the words that still fit.

    A rectangle changes at its right and bottom edges, and a shape on all sides. A growing shape may
    also shift the words, to keep pinned ones out of its gaps.
    """
    area, offset = area_of(puzzle.shape, rows, columns), (0, 0)
    if puzzle.shape:
        is_growing = rows >= puzzle.area.rows and columns >= puzzle.area.columns
        reach = max(rows, columns) // 2 if is_growing else 0
        offset = _offset_holding_pins(puzzle, area, reach) or _centring_offset(puzzle.area, area)
    return moved_to_area(puzzle, area, offset)


def set_size(puzzle: Puzzle, size: Size) -> Puzzle:
    """Change the size setting, and lift the unpinned words unless the board has that size."""
    puzzle = replace(puzzle, settings=replace(puzzle.settings, size=size))
    if not isinstance(size, tuple):
        return lift_unpinned(puzzle)
    check_size(*size)
    return puzzle if size == puzzle.area[:2] else resized(lift_unpinned(puzzle), *size)


def set_shape(puzzle: Puzzle, shape: Shape | None) -> Puzzle:
    """Change the board's shape and lift the unpinned words. An automatic board is resized."""
    changed = replace(lift_unpinned(puzzle), shape=shape)
    rows, columns, _ = puzzle.area
    if puzzle.settings.grows and puzzle.pinned and shape:
        return moved_to_area(changed, *_area_around_pins(changed, shape))
    if puzzle.settings.grows and not (puzzle.pinned or puzzle.typed):
        rows, columns = size_for_side(shape, max(rows, columns))
    return moved_to_area(changed, area_of(shape, rows, columns))


def _area_around_pins(puzzle: Puzzle, shape: Shape) -> tuple[Area, Cell]:
    """An area in `shape` that is large enough for the pinned words, and how far to shift them."""
    as_many_cells = round(sqrt(puzzle.area.cell_count() / shape.coverage()))
    side = min(MAX_SIDE, max(recognisable_side(shape), min(as_many_cells, max(puzzle.area[:2]))))
    while side <= MAX_SIDE:
        area = area_of(shape, *size_for_side(shape, side))
        if offset := _offset_holding_pins(puzzle, area, max(side, *puzzle.area[:2]) // 2):
            return area, offset
        side += 1 + side // 20
    return area_of(shape, *puzzle.area[:2]), (0, 0)


def _offset_holding_pins(puzzle: Puzzle, area: Area, reach: int) -> Cell | None:
    """The shift, within `reach` of centred, that puts every pinned word inside `area`, or None."""
    cells = [cell for word in puzzle.pinned for cell in puzzle.routes[word]]
    top, left = _centring_offset(puzzle.area, area)
    for down, across in offsets_within(min(reach, _FURTHEST_SHIFT) if cells else 0):
        if all(area.has((row + top + down, column + left + across)) for row, column in cells):
            return top + down, left + across
    return None


def _centring_offset(before: Area, after: Area) -> Cell:
    return after.rows // 2 - before.rows // 2, after.columns // 2 - before.columns // 2
