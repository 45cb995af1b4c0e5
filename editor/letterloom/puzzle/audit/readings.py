"""Find where sequences of letters read on a grid, in all eight directions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, reduce
from itertools import chain, compress, count
from operator import itemgetter, or_
from typing import cast

from letterloom.puzzle.directions import STEPS, Direction
from letterloom.puzzle.geometry import Cell
from letterloom.puzzle.routes import Route
from letterloom.text.letters import Letters

LetterRows = Sequence[Sequence[str | None]]

_FORWARDS: tuple[Direction, ...] = ("E", "SE", "S", "SW")


class Openings(dict[tuple[str | None, ...], list[tuple[Letters, Letters, str | None]]]):
    """By first letters: the letters as they lie along a line, their word, and the next letter."""

    @cached_property
    def sizes(self) -> frozenset[int]:
        return frozenset(map(len, self))

    @cached_property
    def firsts(self) -> frozenset[tuple[str | None, ...]]:
        return frozenset(self)


def index_openings(words: Iterable[Letters]) -> Openings:
    openings = Openings()
    for word in dict.fromkeys(words):
        # A palindrome's two readings are one.
        for lying in dict.fromkeys((word, word[::-1])):
            openings.setdefault(lying[:3], []).append(
                (lying, word, lying[3] if lying[3:] else None)
            )
    return openings


def find_readings(grid: LetterRows, *indexes: Openings) -> Iterator[tuple[Letters, Route]]:
    """Each word of the indexes, once for every place where it reads."""
    path, in_order = _path_through(len(grid), len(grid[0]))
    end_of_rows = len(grid) * (len(grid[0]) + 1)
    line = in_order([*chain.from_iterable(grid), None])
    shifted, wanted = (line, line[1:], line[2:]), reduce(or_, (index.firsts for index in indexes))
    for size in sorted(reduce(or_, (index.sizes for index in indexes)), reverse=True):
        for at in compress(count(), map(wanted.__contains__, zip(*shifted[:size], strict=False))):
            if size == 1 and at >= end_of_rows:  # the path passes each cell four times
                break
            opening = line[at : at + size]
            for openings in indexes:
                for lying, word, following in openings.get(opening, ()):
                    if following and following != line[at + 3]:
                        continue
                    if line[at : (end := at + len(lying))] == lying:
                        route = cast(Route, tuple(path[at:end]))
                        yield word, route if lying == word else route[::-1]


@lru_cache(maxsize=2)
def _path_through(
    rows: int, columns: int
) -> tuple[list[Cell | None], Callable[[list[str | None]], tuple[str | None, ...]]]:
    """Every row, column and diagonal, end to end, with None after each.

    Also returns what picks those cells out of the rows laid end to end, with a None after them.
    """
    cells = {(row, column): (row, column) for row in range(rows) for column in range(columns)}
    path: list[Cell | None] = []
    for direction in _FORWARDS:
        down, across = STEPS[direction]
        for row, column in cells:
            if (row - down, column - across) in cells:
                continue
            while cell := cells.get((row, column)):
                path.append(cell)
                row, column = row + down, column + across
            path.append(None)
    return (
        path,
        itemgetter(*(cell[0] * columns + cell[1] if cell else -1 for cell in path)),
    )
