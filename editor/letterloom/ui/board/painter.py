"""Draws the editing canvas. The painter's unit is one cell, with the board's corner at 0, 0."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPalette, QPen, QPolygonF

from letterloom.export.glyphs import LetterStamps
from letterloom.export.painter import capsule_path
from letterloom.export.typesetter import EM, Typesetter
from letterloom.puzzle.board import Board
from letterloom.puzzle.geometry import Cell
from letterloom.puzzle.values import WordId
from letterloom.sheet.outline import (
    CAPSULE_RADIUS,
    LETTER_SIZE,
    WIDEST_LETTER,
    inner_lines,
    outline,
)
from letterloom.sheet.primitives import half_height
from letterloom.ui.board.hand import Ghost
from letterloom.ui.widgets import colours
from letterloom.ui.widgets.icons import icon

# Cell sizes in pixels below which a detail would be only noise.
_LINES_FROM = 9
_LETTERS_FROM = 5
_ROUND_FROM = 14


class _Points(dict[Cell, QPointF]):
    """Where each cell's letter goes, kept from frame to frame: making them is most of the work."""

    def __init__(self, look: tuple[float, float]) -> None:
        self.look = look

    def __missing__(self, cell: Cell) -> QPointF:
        size, drop = self.look
        self[cell] = QPointF((cell[1] + 0.5) * EM / size, (cell[0] + drop) * EM / size)
        return self[cell]


class BoardPainter:
    def __init__(self) -> None:
        self._stamps = LetterStamps(Typesetter(), "sans")
        self._points = _Points((0, 0))

    def begin(
        self, painter: QPainter, palette: QPalette, board: Board, cell: float, visible: QRectF
    ) -> None:
        self._painter, self._palette, self._board, self._cell = painter, palette, board, cell
        self._ink = palette.text().color()
        self._rows = range(
            max(0, int(visible.top())), min(board.area.rows, int(visible.bottom()) + 1)
        )
        self._columns = range(
            max(0, int(visible.left())), min(board.area.columns, int(visible.right()) + 1)
        )

    def board(self, answers: bool, all_cells: bool) -> None:
        """`all_cells` also shows those outside the shape, for painting them in."""
        board, painter = self._board, self._painter
        rows, columns, _ = board.area
        if all_cells:
            self._lines(inner_lines(board.area._replace(outside=frozenset())), 30)
            painter.drawRect(QRectF(0, 0, columns, rows))
        shape = QPainterPath()
        for loop in outline(board.area):
            shape.addPolygon(QPolygonF([QPointF(*corner) for corner in loop]))
            shape.closeSubpath()
        painter.fillPath(shape, self._palette.base())
        if self._cell >= _LINES_FROM:
            self._lines(inner_lines(board.area), 22)
        painter.strokePath(shape, self._pen(colours.faded(self._ink, 130), 1))
        if answers:
            self._capsules()
            self._special_cells()
        if self._cell >= _LETTERS_FROM:
            self._letters(answers)
        if answers:
            self._pins(board.puzzle.pinned, outlined=True)

    def selection(self, words: Collection[WordId]) -> None:
        homes = [self._board.homes[word] for word in words if word in self._board.homes]
        accent = self._palette.highlight().color()
        self._painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for home in homes:
            path = _capsule(home, CAPSULE_RADIUS + 0.05)
            self._painter.fillPath(path, colours.faded(accent, 40))
            self._painter.strokePath(path, self._pen(accent, min(3, self._cell / 5)))
        self._pins(self._board.puzzle.pinned.intersection(words), outlined=False)
        if len(homes) == 1 and homes[0][1:]:  # the handle that turns the word
            (row, column), (before_row, before_column) = homes[0][-1], homes[0][-2]
            reach = 0.4 / abs(complex(row - before_row, column - before_column))
            at = QPointF(
                column + 0.5 + reach * (column - before_column),
                row + 0.5 + reach * (row - before_row),
            )
            self._painter.setPen(self._pen(accent, 2))
            self._painter.setBrush(self._palette.base())
            self._painter.drawEllipse(at, 0.12, 0.12)

    def starts(self, starts: Mapping[Cell, bool]) -> None:
        """A dot where the word could start, and a diamond where it would also cross a word."""
        dots, diamonds = QPainterPath(), QPainterPath()
        for (row, column), crosses in starts.items():
            if row not in self._rows or column not in self._columns:
                continue
            x, y = column + 0.17, row + 0.17
            if crosses:
                corners = ((x, y - 0.14), (x + 0.14, y), (x, y + 0.14), (x - 0.14, y))
                diamonds.addPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
            else:
                dots.addEllipse(QPointF(x, y), 0.07, 0.07)
        self._painter.fillPath(dots, self._palette.highlight())
        self._painter.fillPath(diamonds, colours.good_colour(self._palette))

    def ghost(self, ghost: Ghost) -> None:
        painter, palette = self._painter, self._palette
        cells = ghost.placement.cells(len(ghost.word.letters))
        colour = (
            colours.problem_colour(palette) if ghost.fit.refusal else colours.good_colour(palette)
        )
        pen = self._pen(self._ink if ghost.fit.clashes and not ghost.fit.refusal else colour, 2.5)
        pen.setStyle(Qt.PenStyle.DashLine if ghost.fit.clashes else Qt.PenStyle.SolidLine)
        path = _capsule(cells, CAPSULE_RADIUS + 0.07)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(path, colours.faded(palette.base().color(), 240))
        self.marked(ghost.fit.clashes)
        painter.strokePath(path, pen)
        cells_of: defaultdict[str, list[Cell]] = defaultdict(list)
        for letter, cell in zip(ghost.word.letters, cells, strict=True):
            cells_of[letter].append(cell)
        self._stamp(cells_of, self._ink)

    def marked(self, cells: Collection[Cell]) -> None:
        """Boxed as well as tinted, for those who cannot tell the tint."""
        colour = colours.problem_colour(self._palette)
        self.boxes(cells, colour, colours.faded(colour, 55))

    def boxes(self, cells: Iterable[Cell], edge: QColor, fill: QColor | None = None) -> None:
        self._painter.setPen(self._pen(edge, 2))
        self._painter.setBrush(fill or Qt.BrushStyle.NoBrush)
        for row, column in cells:
            self._painter.drawRect(QRectF(column + 0.05, row + 0.05, 0.9, 0.9))

    def _pen(self, colour: QColor, pixels: float) -> QPen:
        return QPen(colour, pixels / self._cell)

    def _lines(self, lines: Iterable[tuple[Cell, Cell]], alpha: int) -> None:
        self._painter.setPen(QPen(colours.faded(self._ink, alpha), 0))
        self._painter.drawLines([QLineF(*start, *end) for start, end in lines])

    def _is_visible(self, home: Sequence[Cell]) -> bool:
        if home[0][0] in self._rows and home[0][1] in self._columns:
            return True
        (row, column), (last_row, last_column) = home[0], home[-1]
        return _meets(self._rows, row, last_row) and _meets(self._columns, column, last_column)

    def _capsules(self) -> None:
        painter, is_large = self._painter, self._cell >= _ROUND_FROM
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, is_large)
        alpha = 105 if colours.is_dark(self._palette) else 78
        by_colour: dict[int, list[QLineF]] = {}
        for word, home in self._board.homes.items():
            if self._is_visible(home):
                (row, column), (last_row, last_column) = home[0], home[-1]
                # Qt draws nothing for a line with no length, as a single character's would be.
                line = QLineF(column + 0.499, row + 0.5, last_column + 0.501, last_row + 0.5)
                by_colour.setdefault(word % colours.WORD_COLOURS, []).append(line)
        for number, lines in by_colour.items():
            pen = QPen(colours.word_colour(number, alpha), 2 * CAPSULE_RADIUS)
            pen.setCapStyle(Qt.PenCapStyle.RoundCap if is_large else Qt.PenCapStyle.SquareCap)
            painter.setPen(pen)
            painter.drawLines(lines)

    def _special_cells(self) -> None:
        """The hidden message is underlined, and a typed letter has its corner turned down."""
        board, painter = self._board, self._painter
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(self._pen(self._ink, 1.5))
        painter.drawLines(
            [QLineF(c + 0.27, r + 0.82, c + 0.73, r + 0.82) for r, c in board.message_cells]
        )
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self._ink)
        for r, c in board.puzzle.typed:
            painter.drawPolygon([QPointF(c + 0.75, r), QPointF(c + 1, r), QPointF(c + 1, r + 0.25)])

    def _letters(self, answers: bool) -> None:
        board = self._board
        marked = board.words_at.keys() | {*board.message_cells, *board.puzzle.typed}
        strong: defaultdict[str, list[Cell]] = defaultdict(list)
        faint: defaultdict[str, list[Cell]] = defaultdict(list) if answers else strong
        for row in self._rows:
            letters = board.letters[row]
            for column in self._columns:
                if letter := letters[column]:
                    cell = row, column
                    (strong if cell in marked else faint)[letter].append(cell)
        self._stamp(strong, self._ink)
        if answers and faint:
            self._stamp(faint, colours.faded(self._ink, 135))

    def _stamp(self, cells_of: Mapping[str, list[Cell]], ink: QColor) -> None:
        words = self._board.puzzle.words
        sample = {letter for word in words[:60] for letter in word.letters}
        size = min(LETTER_SIZE, WIDEST_LETTER / max([0.1, *map(self._stamps.width, sample)]))
        drop = 0.5 + size * half_height([word.letters for word in words[:5]])
        if (size, drop) != self._points.look:
            self._points = _Points((size, drop))
        places = {x: list(map(self._points.__getitem__, cells)) for x, cells in cells_of.items()}
        self._painter.setPen(ink)
        self._stamps.draw_alike(self._painter, places, size)

    def _pins(self, words: Collection[WordId], outlined: bool) -> None:
        painter, board = self._painter, self._board
        if not words:
            return
        badge = icon("pin-filled", colour=self._palette.base().color().name(), side=40).pixmap(40)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for word in words:
            home = board.homes[word]
            if not self._is_visible(home):
                continue
            if outlined:
                pen = self._pen(self._ink, min(1.6, self._cell / 12))
                painter.strokePath(_capsule(home, CAPSULE_RADIUS), pen)
            if self._cell >= _ROUND_FROM:
                box = QRectF(home[0][1] + 0.62, home[0][0] - 0.04, 0.42, 0.42)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(self._ink)
                painter.drawEllipse(box)
                painter.drawPixmap(
                    box.adjusted(0.06, 0.06, -0.06, -0.06), badge, QRectF(badge.rect())
                )


def _meets(span: range, one: int, other: int) -> bool:
    return max(one, other) >= span.start and min(one, other) < span.stop


def _capsule(cells: Sequence[Cell], radius: float) -> QPainterPath:
    (row, column), (last_row, last_column) = cells[0], cells[-1]
    return capsule_path((column + 0.5, row + 0.5), (last_column + 0.5, last_row + 0.5), radius)
