"""A smooth outline for a shape: its own curve, moved out until it clears every letter."""

from collections.abc import Callable
from functools import lru_cache
from math import dist

from letterloom.puzzle.geometry import Area
from letterloom.puzzle.shapes.shape import INSIDE, Shape
from letterloom.sheet.content.outline import Point

_PIXELS = 600
_CLEARANCE = 0.62  # in cells, from the middle of a letter
_SMOOTHING = 5  # pixels to each side
_TOLERANCE = 0.3  # pixels
_NEIGHBOURS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))


@lru_cache(maxsize=8)
def smooth_outline(shape: Shape, area: Area) -> tuple[Point, ...]:
    """A smooth loop around the shape, in cells from the board's corner."""
    from PIL import Image, ImageDraw

    rows = shape.silhouette
    height, width = len(rows), len(rows[0])
    scale = max(height / area.rows, width / area.columns)  # as `area_of` fits it

    def is_inside(x: int, y: int) -> bool:
        return 0 <= y < height and 0 <= x < width and rows[y][x] == INSIDE

    edge = [
        (
            (x + 0.5 - width / 2) / scale + area.columns / 2,
            (y + 0.5 - height / 2) / scale + area.rows / 2,
        )
        for x, y in _traced_edge(is_inside, (rows[0].index(INSIDE), 0))
    ]
    cell = _PIXELS / (max(area.rows, area.columns) + 4)
    picture = Image.new("1", (_PIXELS, _PIXELS))
    pen = ImageDraw.Draw(picture)
    curve = [((x + 2) * cell, (y + 2) * cell) for x, y in _smoothed(edge, 3)]
    pen.polygon(curve, fill=1)
    for point in curve:
        pen.circle(point, _CLEARANCE * cell, fill=1)
    for row, column in area.reading_order():
        pen.circle(((column + 2.5) * cell, (row + 2.5) * cell), 0.5 * cell, fill=1)
    pixels = picture.convert("L").tobytes()
    top, left = divmod(pixels.index(255), _PIXELS)
    edge = _traced_edge(lambda x, y: bool(pixels[y * _PIXELS + x]), (left, top))
    traced = _smoothed(edge, _SMOOTHING)
    half = len(traced) // 2
    points = _simplified(traced[: half + 1]) + _simplified([*traced[half:], traced[0]])
    return tuple(((x + 0.5) / cell - 2, (y + 0.5) / cell - 2) for x, y in points)


def _traced_edge(is_inside: Callable[[int, int], bool], start: tuple[int, int]) -> list[Point]:
    """Trace a blob's edge pixels clockwise from `start`, its first pixel in reading order."""
    (x, y), heading = start, 0
    border: list[Point] = []
    while (x, y) != start or not border:
        border.append((x, y))
        turns = ((heading + turn) % 8 for turn in range(-2, 6))
        heading = next(h for h in turns if is_inside(x + _NEIGHBOURS[h][0], y + _NEIGHBOURS[h][1]))
        x, y = x + _NEIGHBOURS[heading][0], y + _NEIGHBOURS[heading][1]
    return border


def _smoothed(loop: list[Point], reach: int) -> list[Point]:
    """Smooth a closed loop by averaging each point with `reach` neighbours on each side."""
    span = 2 * reach + 1
    for _ in range(2):
        xs, ys = zip(*loop[-reach:], *loop, *loop[:reach], strict=True)
        loop = [
            (sum(xs[at : at + span]) / span, sum(ys[at : at + span]) / span)
            for at in range(len(loop))
        ]
    return loop


def _simplified(path: list[Point]) -> list[Point]:
    """Drop a path's points that lie almost on a straight line, and also its last point."""
    (x1, y1), (x2, y2) = path[0], path[-1]
    offsets = [abs((x2 - x1) * (y1 - y) - (x1 - x) * (y2 - y1)) for x, y in path]
    if max(offsets) <= _TOLERANCE * dist(path[0], path[-1]):
        return path[:1]
    furthest = offsets.index(max(offsets))
    return _simplified(path[: furthest + 1]) + _simplified(path[furthest:])
