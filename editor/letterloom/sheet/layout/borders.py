"""Borders around a sheet, and the rounded box that some text stands in."""

from itertools import pairwise
from math import cos, dist, pi, sin, tau

from letterloom.book.look import Border
from letterloom.sheet.content.outline import Point
from letterloom.sheet.layout.primitives import THIN, Line, Ornament

INSET = 17.0  # from a border's outer edge to what it holds
_WAVE_HEIGHT, _WAVE_LENGTH = 2.2, 17.0
_DOT_PITCH = 9.0


def border(kind: Border, width: float, height: float) -> Ornament:
    def loop(inset: float, radius: float) -> tuple[Point, ...]:
        return rounded(inset, inset, width - inset, height - inset, radius)

    if kind == "double":
        lines = [Line(loop(1, 0), 2, True), Line(loop(4.5, 0), THIN, True)]
    elif kind == "dots":
        pitch = (length := _perimeter(loop(2, 14))) / round(length / _DOT_PITCH)
        lines = [Line(loop(2, 14), 3.4, True, dashes=(0.01, pitch - 0.01))]
    elif kind == "wave":
        lines = [Line(_waved(loop(_WAVE_HEIGHT + 0.7, 16)), 1.3, True)]
    else:
        lines = [Line(loop(1, 14), 1.8, True)]
    return Ornament(tuple(line._replace(is_accented=True) for line in lines))


def rounded(
    left: float, top: float, right: float, bottom: float, radius: float
) -> tuple[Point, ...]:
    """The points of a rounded rectangle, clockwise."""
    left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
    centres = (right, bottom), (left, bottom), (left, top), (right, top)
    turns = [step / 8 for step in range(9)] if radius else [0.0]
    return tuple(
        (x + radius * cos((corner + turn) * pi / 2), y + radius * sin((corner + turn) * pi / 2))
        for corner, (x, y) in enumerate(centres)
        for turn in turns
    )


def _perimeter(loop: tuple[Point, ...]) -> float:
    return sum(dist(*edge) for edge in pairwise((*loop, loop[0])))


def _waved(loop: tuple[Point, ...]) -> tuple[Point, ...]:
    """Turn a closed loop into a wavy line with a whole number of waves."""
    wavelength = (length := _perimeter(loop)) / round(length / _WAVE_LENGTH)
    points, travelled = [], 0.0
    for (x1, y1), (x2, y2) in pairwise((*loop, loop[0])):
        edge = dist((x1, y1), (x2, y2))
        steps = max(1, round(edge / 1.7))
        for along in ((step + 0.5) / steps for step in range(steps)):
            out = _WAVE_HEIGHT * sin(tau * (travelled + along * edge) / wavelength) / edge
            points.append(
                (x1 + along * (x2 - x1) + out * (y2 - y1), y1 + along * (y2 - y1) - out * (x2 - x1))
            )
        travelled += edge
    return tuple(points)
