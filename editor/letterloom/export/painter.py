"""The one painter of pages, for the preview, the printer, PDF and PNG."""

from math import atan2, degrees, dist

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

from letterloom.export.glyphs import LetterStamps
from letterloom.export.typesetter import EM, Typesetter
from letterloom.sheet.primitives import CAPSULE_GREY, Capsules, Grid, Line, Page, Point, Text

_SHARE_OF_SLACK = {"left": 0.0, "centre": 0.5, "right": 1.0}


class PagePainter:
    def __init__(self, typesetter: Typesetter) -> None:
        self._typesetter = typesetter
        self._stamps: dict[str, LetterStamps] = {}

    def paint(self, painter: QPainter, page: Page) -> None:
        """`painter` must be scaled to points, with its origin at the corner of the paper."""
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(*page.origin)
        for part in page.flattened():
            painter.setPen(_pen(1))
            if isinstance(part, Text):
                self._text(painter, part, page.font)
            elif isinstance(part, Grid):
                self._letters(painter, part, page.font)
            elif isinstance(part, Line):
                _line(painter, part)
            else:
                _capsules(painter, part)
        painter.restore()

    def _text(self, painter: QPainter, text: Text, font: str) -> None:
        scale = text.size / EM
        painter.save()
        painter.scale(scale, scale)
        for line, baseline in text.baselines():
            shaped = self._typesetter.shape(line, font, text.bold, text.align == "right")
            left = text.x + _SHARE_OF_SLACK[text.align] * (text.width - shaped.width * text.size)
            for run in shaped.runs:
                painter.drawGlyphRun(QPointF(left / scale, baseline / scale), run)
        painter.restore()

    def _letters(self, painter: QPainter, grid: Grid, font: str) -> None:
        if font not in self._stamps:
            self._stamps[font] = LetterStamps(self._typesetter, font)
        self._stamps[font].draw(painter, grid.placed_letters(), grid.size)


def capsule_path(start: Point, end: Point, radius: float) -> QPainterPath:
    path = QPainterPath()
    box = QRectF(-radius, -radius, dist(start, end) + 2 * radius, 2 * radius)
    path.addRoundedRect(box, radius, radius)
    angle = degrees(atan2(end[1] - start[1], end[0] - start[0]))
    return QTransform().translate(*start).rotate(angle).map(path)


def _grey(level: float) -> QColor:
    return QColor.fromRgbF(level, level, level)


def _pen(weight: float, grey: float = 0) -> QPen:
    pen = QPen(_grey(grey), weight)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return pen


def _line(painter: QPainter, line: Line) -> None:
    painter.setPen(_pen(line.weight, line.grey))
    points = [QPointF(*point) for point in line.points]
    (painter.drawPolygon if line.closed else painter.drawPolyline)(points)


def _capsules(painter: QPainter, capsules: Capsules) -> None:
    paths = [capsule_path(start, end, capsules.radius) for start, end in capsules.ends]
    fill, pen = _grey(CAPSULE_GREY), _pen(capsules.weight)
    for path in paths:
        painter.fillPath(path, fill)
    for path in paths:
        painter.strokePath(path, pen)
