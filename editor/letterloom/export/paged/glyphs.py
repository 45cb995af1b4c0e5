"""Draw a whole grid of letters in a few calls."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QPointF
from PySide6.QtGui import QGlyphRun, QPainter, QRawFont

from letterloom.export.paged.typesetter import EM, Typesetter


class LetterStamps:
    """Draws many single letters fast, shaping each only once. Use on the typesetter's thread."""

    def __init__(self, typesetter: Typesetter, font: str, bold: bool = False) -> None:
        self._typesetter = typesetter
        self._face = font, bold
        self._fonts: list[QRawFont] = []
        self._stamps: dict[str, list[tuple[int, int, float, float]]] = {}

    def width(self, letter: str) -> float:
        return self._typesetter.measure(letter, *self._face)

    def draw(
        self, painter: QPainter, letters: Iterable[tuple[str, float, float]], size: float
    ) -> None:
        """Draw letters in order, each centred on its x with its baseline at its y."""
        scale = size / EM
        batches: dict[int, tuple[list[int], list[QPointF]]] = {}
        for letter, x, y in letters:
            for font, glyph, right, down in self._stamps.get(letter) or self._stamp(letter):
                glyphs, positions = batches.get(font) or batches.setdefault(font, ([], []))
                glyphs.append(glyph)
                positions.append(QPointF(x / scale + right, y / scale + down))
        runs = [(font, QPointF(), *batch) for font, batch in batches.items()]
        self._draw_runs(painter, runs, scale)

    def draw_alike(
        self, painter: QPainter, places: Mapping[str, list[QPointF]], size: float
    ) -> None:
        """Draw each letter at all its points, given in units of `size / EM`. Faster than `draw`."""
        runs = [
            (font, QPointF(right, down), [glyph] * len(points), points)
            for letter, points in places.items()
            for font, glyph, right, down in self._stamps.get(letter) or self._stamp(letter)
        ]
        self._draw_runs(painter, runs, size / EM)

    def _draw_runs(
        self,
        painter: QPainter,
        runs: Iterable[tuple[int, QPointF, list[int], list[QPointF]]],
        scale: float,
    ) -> None:
        painter.save()
        painter.scale(scale, scale)
        for font, offset, glyphs, positions in runs:
            run = QGlyphRun()
            run.setRawFont(self._fonts[font])
            run.setGlyphIndexes(glyphs)
            run.setPositions(positions)
            painter.drawGlyphRun(offset, run)
        painter.restore()

    def _stamp(self, letter: str) -> list[tuple[int, int, float, float]]:
        """Shape a letter, and remember each of its glyphs as its font, index and offset."""
        shaped = self._typesetter.shape(letter, *self._face)
        stamp = self._stamps[letter] = []
        for run in shaped.runs:
            if run.rawFont() not in self._fonts:
                self._fonts.append(run.rawFont())
            font = self._fonts.index(run.rawFont())
            for glyph, at in zip(run.glyphIndexes(), run.positions(), strict=True):
                stamp.append((font, glyph, at.x() - shaped.width * EM / 2, at.y()))
        return stamp
