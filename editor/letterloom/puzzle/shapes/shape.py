"""Silhouettes, and the cells that they cover at a given size."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import Literal

from letterloom.base.errors import user_error
from letterloom.base.limits import check_size
from letterloom.puzzle.geometry import Area

INSIDE, OUTSIDE = "#", "."
_LEAST_SHARE = 0.45
ShapeKind = Literal["built-in", "image", "painted"]


@dataclass(frozen=True)
class Shape:
    kind: ShapeKind
    name: str
    silhouette: tuple[str, ...]

    def __post_init__(self) -> None:
        marks = set("".join(self.silhouette))
        if INSIDE not in marks:
            raise user_error("A shape needs at least one cell.")
        if marks - {INSIDE, OUTSIDE} or len(set(map(len, self.silhouette))) != 1:
            raise user_error("A shape must be rows of “#” and “.” of equal length.")
        check_size(len(self.silhouette), len(self.silhouette[0]))

    def coverage(self) -> float:
        """The fraction of its bounding square that the shape covers."""
        side = max(len(self.silhouette), len(self.silhouette[0]))
        return sum(row.count(INSIDE) for row in self.silhouette) / side**2


def painted_shape(area: Area) -> Shape:
    """A hand-painted shape that has exactly the cells of `area`."""
    rows = (
        "".join(INSIDE if area.has((row, column)) else OUTSIDE for column in range(area.columns))
        for row in range(area.rows)
    )
    return Shape("painted", "", tuple(rows))


def size_for_side(shape: Shape | None, side: int) -> tuple[int, int]:
    """Rows and columns in the shape's own proportions, the larger of them being `side`."""
    if shape is None:
        return side, side
    height, width = len(shape.silhouette), len(shape.silhouette[0])
    scale = side / max(height, width)
    return max(1, round(height * scale)), max(1, round(width * scale))


@lru_cache(maxsize=16)
def area_of(shape: Shape | None, rows: int, columns: int) -> Area:
    """The cells of a board in this shape, undistorted. A cell is in if about half is covered."""
    if shape is None:
        return Area(rows, columns)
    height, width = len(shape.silhouette), len(shape.silhouette[0])
    scale = max(height / rows, width / columns)
    covered_before = [[0, *accumulate(mark == INSIDE for mark in row)] for row in shape.silhouette]
    across = _pixel_spans(columns, width, scale)
    shares = {}
    for row, (top, bottom, tall) in enumerate(_pixel_spans(rows, height, scale)):
        band = [sum(sums) for sums in zip(*covered_before[top:bottom], strict=True)]
        for column, (left, right, wide) in enumerate(across):
            shares[row, column] = (band[right] - band[left]) / (tall * wide) if band else 0
    # On a tiny board a thin shape may cover no cell by half, but a board needs cells.
    least = min(_LEAST_SHARE, max(shares.values()))
    return Area(rows, columns, frozenset(cell for cell, share in shares.items() if share < least))


def likeness(shape: Shape, side: int) -> float:
    """How closely a board with this `side` matches the shape, from 0 to 1."""
    area = area_of(shape, *size_for_side(shape, side))
    height, width = len(shape.silhouette), len(shape.silhouette[0])
    scale = max(height / area.rows, width / area.columns)
    across = _pixel_spans(area.columns, width, scale)
    both = either = 0
    for row, (top, bottom, tall) in enumerate(_pixel_spans(area.rows, height, scale)):
        for column, (left, right, wide) in enumerate(across):
            covered = sum(line.count(INSIDE, left, right) for line in shape.silhouette[top:bottom])
            if area.has((row, column)):
                both, either = both + covered, either + tall * wide
            else:
                either += covered
    return both / either


def _pixel_spans(cells: int, pixels: int, scale: float) -> list[tuple[int, int, int]]:
    """For each cell along one axis: its first pixel, its end pixel and its unclipped length."""
    spans = []
    for index in range(cells):
        # Measured from the middle, so that a symmetrical shape stays symmetrical.
        middle = pixels / 2 + (index + 0.5 - cells / 2) * scale
        reach = max(scale, 1) / 2 + 1e-6
        start, end = -int((0.5 + reach - middle) // 1), int((middle + reach + 0.5) // 1)
        spans.append((min(max(start, 0), pixels), max(min(end, pixels), 0), end - start))
    return spans
