"""Cells, and the area of a board."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from letterloom.base.translation import tr
from letterloom.puzzle.directions import STEPS

Cell = tuple[int, int]


def neighbours(cell: Cell) -> Iterator[Cell]:
    return ((cell[0] + down, cell[1] + across) for down, across in STEPS.values())


@lru_cache(maxsize=4)
def offsets_within(reach: int) -> list[Cell]:
    """The nearest first. Of two as near, the one that is less to the side."""
    span = range(-reach, reach + 1)
    return sorted(product(span, span), key=lambda x: (x[0] ** 2 + x[1] ** 2, abs(x[1])))


def cell_name(cell: Cell) -> str:
    """People count rows and columns from 1."""
    return tr("row {row}, column {column}", row=cell[0] + 1, column=cell[1] + 1)


class Area(NamedTuple):
    """The cells that a board has: a rectangle, less those outside its shape."""

    rows: int
    columns: int
    outside: frozenset[Cell] = frozenset()

    def has(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.columns and cell not in self.outside

    def cell_count(self) -> int:
        return self.rows * self.columns - len(self.outside)

    def reading_order(self, right_to_left: bool = False) -> Iterator[Cell]:
        columns = range(self.columns)[:: -1 if right_to_left else 1]
        cells = ((row, column) for row in range(self.rows) for column in columns)
        return (cell for cell in cells if cell not in self.outside)

    def __str__(self) -> str:
        return f"{self.rows} × {self.columns}"
