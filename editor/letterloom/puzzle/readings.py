"""Find where sequences of letters read on a grid, in all eight directions."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import compress

from letterloom.puzzle.geometry import STEPS, Cell, Direction, Placement, turned
from letterloom.text.letters import Letters

LetterRows = Sequence[Sequence[str | None]]
# By first letters: the letters as they lie along a line, and the word that they spell.
Openings = dict[tuple[str | None, ...], list[tuple[Letters, Letters]]]

_FORWARDS: tuple[Direction, ...] = ("E", "SE", "S", "SW")


def index_openings(words: Iterable[Letters]) -> Openings:
    openings: Openings = {}
    for word in dict.fromkeys(words):
        # A palindrome's two readings are one.
        for lying in dict.fromkeys((word, word[::-1])):
            openings.setdefault(lying[:3], []).append((lying, word))
    return openings


def find_readings(grid: LetterRows, *indexes: Openings) -> Iterator[tuple[Letters, Placement]]:
    """Each word of the indexes, once for every place where it reads."""
    path, directions = _path_through(len(grid), len(grid[0]))
    line = tuple([grid[cell[0]][cell[1]] if cell else None for cell in path])
    windows: list[tuple[str | None, ...]] = list(zip(line, line[1:], line[2:], strict=False))
    for openings in indexes:
        starts = list(compress(enumerate(windows), map(openings.__contains__, windows)))
        if 2 in map(len, openings):
            starts += [(at, three[:2]) for at, three in enumerate(windows) if three[:2] in openings]
        for at, opening in starts:
            for lying, word in openings[opening]:
                end = at + len(lying)
                if line[at:end] == lying:
                    first = path[at if lying == word else end - 1]
                    assert first is not None
                    yield word, Placement(*first, turned(directions[at], 0 if lying == word else 4))


@lru_cache(maxsize=2)
def _path_through(rows: int, columns: int) -> tuple[list[Cell | None], list[Direction]]:
    """Every row, column and diagonal, end to end, with None after each."""
    cells = {(row, column): (row, column) for row in range(rows) for column in range(columns)}
    path: list[Cell | None] = []
    directions: list[Direction] = []
    for direction in _FORWARDS:
        down, across = STEPS[direction]
        for row, column in cells:
            if (row - down, column - across) in cells:
                continue
            while cell := cells.get((row, column)):
                path.append(cell)
                row, column = row + down, column + across
            path.append(None)
        directions += [direction] * (len(path) - len(directions))
    return path, directions
