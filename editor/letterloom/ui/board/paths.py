"""The shapes that stand for a word on the board, in cells. They are cached, being slow to make."""

from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker, QPolygonF, QTransform

from letterloom.puzzle.directions import DIRECTIONS
from letterloom.puzzle.geometry import Cell
from letterloom.puzzle.routes import Route, corners, first_direction, strokes

_CACHED = 4096
_NUDGE = 0.001  # Qt draws nothing for a line with no length, as a single character's would be
_FINE = 100  # Qt flattens curves to about a unit, so outlines are worked out this much larger
# One side of a drawing pin, from its point to its head: how far along, and how far aside.
_PIN = (
    (0, 0),
    (0.14, 0.022),
    (0.14, 0.135),
    (0.18, 0.135),
    (0.24, 0.07),
    (0.33, 0.06),
    (0.355, 0.105),
    (0.4, 0.105),
)


@lru_cache(maxsize=_CACHED)
def ribbon_path(route: Route, width: float) -> QPainterPath:
    """The rounded outline of a route."""
    line, lines = QPainterPath(), strokes(route)
    for stroke in lines:
        points = [QPointF(column * _FINE, row * _FINE) for row, column in stroke]
        points[0] -= QPointF(_NUDGE * _FINE, 0)
        line.addPolygon(QPolygonF(points))
    stroker = QPainterPathStroker()
    stroker.setWidth(width * _FINE)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    outline = stroker.createStroke(line)
    if lines[0][2:]:  # the outline runs over itself inside each corner
        outline = outline.simplified()
    return QTransform(1 / _FINE, 0, 0, 1 / _FINE, 0.5, 0.5).map(outline)


@lru_cache(maxsize=_CACHED)
def centre_lines(route: Route, may_wrap: bool) -> list[QLineF]:
    """The lines along a route. Looking for a wrap takes most of the time, so it can be skipped."""
    return [
        QLineF(first[1] + 0.5 - _NUDGE, first[0] + 0.5, last[1] + 0.5, last[0] + 0.5)
        for stroke in (strokes(route) if may_wrap else [corners(route)])
        for first, last in pairwise(stroke)
    ]


@lru_cache(maxsize=_CACHED)
def cell_square(cell: Cell) -> QRectF:
    return QRectF(cell[1], cell[0], 1, 1)


@lru_cache(maxsize=_CACHED)
def drop_path(first_step: Route, radius: float) -> QPainterPath:
    """A disc round a route's first cell, drawn out to a point towards its second if it has one."""
    path, box = QPainterPath(), QRectF(-radius, -radius, 2 * radius, 2 * radius)
    row, column = first_step[0]
    place = QTransform.fromTranslate(column + 0.5, row + 0.5)
    if direction := first_direction(first_step):
        path.moveTo(radius * 2**0.5, 0)
        path.arcTo(box, 45, 270)
        path.closeSubpath()
        place.rotate(45 * DIRECTIONS.index(direction))
    else:
        path.addEllipse(box)
    return place.map(path)


@lru_cache(maxsize=_CACHED)
def pin_path(route: Route) -> QPainterPath:
    """A drawing pin that leans over a top corner of the first cell, away from the word."""
    points = [*_PIN, *((along, -aside) for along, aside in reversed(_PIN))]
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*point) for point in points]))
    row, column = route[0]
    place = QTransform.fromTranslate(column + 0.5, row + 0.5)
    place.rotate(-135 if first_direction(route) in ("NE", "E", "SE") else -45)
    return place.translate(0.42, 0).map(path)
