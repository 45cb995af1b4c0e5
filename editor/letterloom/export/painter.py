"""The one painter of pages, for the preview, the printer, PDF and PNG."""

from functools import cache
from math import atan2, degrees, dist

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

from letterloom.export.glyphs import LetterStamps
from letterloom.export.typesetter import EM, Typesetter
from letterloom.sheet.outline import Point
from letterloom.sheet.primitives import Capsules, LetterRun, Line, Page, Text


class PagePainter:
    def __init__(self, typesetter: Typesetter) -> None:
        self._typesetter = typesetter
        self._stamps: dict[tuple[str, bool], LetterStamps] = {}

    def paint(self, painter: QPainter, page: Page) -> None:
        """`painter` must be scaled to points, with its origin at the corner of the paper."""
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(*page.origin)
        for part in page.parts():
            if isinstance(part, Text):
                self._text(painter, part, page.font)
            elif isinstance(part, LetterRun):
                self._letters(painter, part, page.font)
            elif isinstance(part, Line):
                _line(painter, part)
            else:
                _capsules(painter, part)
        painter.restore()

    def _text(self, painter: QPainter, text: Text, font: str) -> None:
        scale = text.size / EM
        painter.save()
        painter.setPen(_grey(0))
        painter.scale(scale, scale)
        for shaped, left, baseline in self._typesetter.shaped_lines(text, font):
            for run in shaped.runs:
                painter.drawGlyphRun(QPointF(left / scale, baseline / scale), run)
        painter.restore()

    def _letters(self, painter: QPainter, letters: LetterRun, font: str) -> None:
        if (face := (font, letters.bold)) not in self._stamps:
            self._stamps[face] = LetterStamps(self._typesetter, *face)
        painter.setPen(_grey(letters.grey))
        self._stamps[face].draw(painter, letters.places, letters.size)


def capsule_path(start: Point, end: Point, radius: float) -> QPainterPath:
    path = QPainterPath()
    box = QRectF(-radius, -radius, dist(start, end) + 2 * radius, 2 * radius)
    path.addRoundedRect(box, radius, radius)
    angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
    return QTransform().translate(*start).rotate(angle).map(path)


@cache
def _grey(level: float) -> QColor:
    return QColor.fromRgbF(level, level, level)


def _pen(weight: float, grey: float = 0) -> QPen:
    pen = QPen(_grey(grey), weight)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return pen


def _line(painter: QPainter, line: Line) -> None:
    pen = _pen(line.weight, line.grey)
    if line.dashes:
        pen.setDashPattern([length / line.weight for length in line.dashes])
    painter.setPen(pen)
    points = [QPointF(*point) for point in line.points]
    (painter.drawPolygon if line.closed else painter.drawPolyline)(points)


def _capsules(painter: QPainter, capsules: Capsules) -> None:
    paths = [capsule_path(start, end, capsules.radius) for start, end in capsules.ends]
    if capsules.fill is not None:
        for path in paths:
            painter.fillPath(path, _grey(capsules.fill))
    pen = _pen(capsules.weight)
    for path in paths:
        painter.strokePath(path, pen)
