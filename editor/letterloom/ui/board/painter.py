"""Draws the editing canvas. The painter's unit is one cell, with the board's corner at 0, 0."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPalette, QPen, QPolygonF

from letterloom.export.paged.glyphs import LetterStamps
from letterloom.export.paged.typesetter import EM, Typesetter
from letterloom.puzzle.board import Board
from letterloom.puzzle.geometry import Cell
from letterloom.puzzle.routes import Route, corners
from letterloom.puzzle.values import WordId
from letterloom.sheet.content.outline import (
    LETTER_SIZE,
    WIDEST_LETTER,
    inner_lines,
    outline,
)
from letterloom.text.digraphs import is_digraph
from letterloom.text.letters import half_height
from letterloom.ui.board import answers
from letterloom.ui.board.answers import Emphasis
from letterloom.ui.board.paths import ribbon_path
from letterloom.ui.widgets import colours

# Cell sizes in pixels below which a detail would be only noise.
_LINES_FROM = 9
_LETTERS_FROM = 5
_PINS_FROM = 14
# A cache key, and a function that draws under the letters. It is redrawn when the key changes.
Layer = tuple[object, Callable[["BoardPainter"], None]]


class _LetterPositions(dict[Cell, QPointF]):
    """The point at which each cell's letter is drawn, cached because making points is slow."""

    def __init__(self, metrics: tuple[float, float]) -> None:
        self.metrics = metrics

    def __missing__(self, cell: Cell) -> QPointF:
        size, drop = self.metrics
        self[cell] = QPointF((cell[1] + 0.5) * EM / size, (cell[0] + drop) * EM / size)
        return self[cell]


class BoardPainter:
    def __init__(self, font: str = "sans", bold: bool = False, size: float = LETTER_SIZE) -> None:
        self._stamps, self._size = LetterStamps(Typesetter(), font, bold), size
        self._positions = _LetterPositions((0, 0))

    def begin(
        self, painter: QPainter, palette: QPalette, board: Board, cell: float, visible: QRectF
    ) -> None:
        """Set what the `draw_` methods draw on and with. `cell` is a cell's side in pixels."""
        self.qt, self.palette, self.board, self.cell_size = painter, palette, board, cell
        self.ink = palette.text().color()
        rows, columns, _ = board.area
        self._rows = range(max(0, int(visible.top())), min(rows, int(visible.bottom()) + 1))
        self._columns = range(max(0, int(visible.left())), min(columns, int(visible.right()) + 1))

    def draw_board(
        self,
        shows_answers: bool,
        all_cells: bool,
        selected: Collection[WordId],
        under: Callable[["BoardPainter"], None] | None,
    ) -> None:
        """Draw the shape, its letters and, if `shows_answers`, the words and their pins.

        `all_cells` also shows the cells outside the shape. The `selected` words are always shown.
        `under` draws beneath the letters.
        """
        board, painter = self.board, self.qt
        if all_cells:
            self._draw_empty_grid()
        shape = QPainterPath()
        for loop in outline(board.area):
            shape.addPolygon(QPolygonF([QPointF(*corner) for corner in loop]))
            shape.closeSubpath()
        painter.fillPath(shape, self.palette.base())
        if self.cell_size >= _LINES_FROM:
            self._draw_lines(inner_lines(board.area), 16)
        painter.strokePath(shape, self.pen(colours.faded(self.ink, 130), 1))
        emphasis = Emphasis(board, selected, shows_answers)
        if board.puzzle.settings.path == "wrap":  # a word is cut where it goes over the edge
            painter.setClipRect(QRectF(0, 0, board.area.columns, board.area.rows))
        if shows_answers:
            answers.draw_unselected(self, emphasis)
            self._draw_special_cells()
        if under:
            under(self)
        answers.draw_selected(self, emphasis)
        painter.setClipping(False)
        if self.cell_size >= _LETTERS_FROM:
            self._draw_blanks()
            self._draw_board_letters(shows_answers, emphasis)
        if self.cell_size >= _PINS_FROM:
            shown = board.routes if shows_answers else emphasis.selected
            answers.draw_pins(self, board.puzzle.pinned.intersection(shown))

    def draw_blank(self) -> None:
        """Cover the board with an empty grid."""
        area = self.board.area
        self.qt.fillRect(QRectF(-1, -1, area.columns + 2, area.rows + 2), self.palette.window())
        self._draw_empty_grid()

    def _draw_empty_grid(self) -> None:
        area = self.board.area._replace(outside=frozenset())
        self._draw_lines(inner_lines(area), 30)
        self.qt.setBrush(Qt.BrushStyle.NoBrush)
        self.qt.drawRect(QRectF(0, 0, area.columns, area.rows))

    def draw_problem_cells(self, cells: Collection[Cell]) -> None:
        """Mark cells with a red box, and with a cross for those who cannot tell its colour."""
        colour = colours.problem_colour(self.palette)
        self.draw_boxes(cells, colour, colours.faded(colour, 40))
        self.draw_crosses(cells)

    def draw_crosses(self, cells: Iterable[Cell]) -> None:
        """Draw a small badge with a cross on a corner of each cell, to say that it is at fault."""
        qt, radius = self.qt, max(0.17, min(0.3, 5 / self.cell_size))
        arms = QPointF(radius, radius) * 0.42, QPointF(radius, -radius) * 0.42
        qt.setRenderHint(QPainter.RenderHint.Antialiasing)
        qt.setBrush(colours.problem_colour(self.palette))
        cross = QPen(self.palette.base().color(), radius * 0.28)
        for row, column in cells:
            point = QPointF(column + 0.88, row + 0.88)
            qt.setPen(Qt.PenStyle.NoPen)
            qt.drawEllipse(point, radius, radius)
            qt.setPen(cross)
            qt.drawLines([QLineF(point - arm, point + arm) for arm in arms])

    def draw_cursor(self, cell: Cell) -> None:
        """Frame the keyboard's cell in ink, with a halo so that it shows on a selected word too."""
        box = QRectF(cell[1] + 0.02, cell[0] + 0.02, 0.96, 0.96)
        self.qt.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.qt.setBrush(Qt.BrushStyle.NoBrush)
        for colour, pixels in ((self.palette.base().color(), 3.5), (self.ink, 1.5)):
            self.qt.setPen(self.pen(colour, pixels))
            self.qt.drawRoundedRect(box, 0.16, 0.16)

    def draw_boxes(self, cells: Iterable[Cell], edge: QColor, fill: QColor | None = None) -> None:
        self.qt.setPen(self.pen(edge, 2))
        self.qt.setBrush(fill or Qt.BrushStyle.NoBrush)
        for row, column in cells:
            self.qt.drawRect(QRectF(column + 0.05, row + 0.05, 0.9, 0.9))

    def pen(self, colour: QColor, pixels: float) -> QPen:
        """A pen that is `pixels` wide on the screen, whatever the zoom."""
        return QPen(colour, pixels / self.cell_size)

    def _draw_lines(self, lines: Iterable[tuple[Cell, Cell]], alpha: int) -> None:
        self.qt.setPen(QPen(colours.faded(self.ink, alpha), 0))
        self.qt.drawLines([QLineF(*start, *end) for start, end in lines])

    def is_visible(self, first: Cell, last: Cell) -> bool:
        """Whether any of the rectangle that has these two cells as its corners is in view."""
        if first[0] in self._rows and first[1] in self._columns:
            return True
        return _meets(self._rows, first[0], last[0]) and _meets(self._columns, first[1], last[1])

    def shows_part_of(self, route: Route) -> bool:
        return self.is_visible(route[0], route[0]) or any(
            self.is_visible(*leg) for leg in pairwise(corners(route))
        )

    def _draw_blanks(self) -> None:
        """Draw a light box in each cell that is printed empty."""
        self.qt.setPen(self.pen(colours.faded(self.ink, 150), 1))
        self.qt.setBrush(Qt.BrushStyle.NoBrush)
        for row, column in self.board.blanks:
            self.qt.drawRect(QRectF(column + 0.12, row + 0.12, 0.76, 0.76))

    def _draw_special_cells(self) -> None:
        """Underline the hidden message, and mark a corner of each cell that was typed in."""
        board, painter = self.board, self.qt
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(self.pen(self.ink, 1.5))
        painter.drawLines(
            [QLineF(c + 0.27, r + 0.82, c + 0.73, r + 0.82) for r, c in board.message_cells]
        )
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self.ink)
        for r, c in board.puzzle.typed:
            painter.drawPolygon([QPointF(c + 0.75, r), QPointF(c + 1, r), QPointF(c + 1, r + 0.25)])

    def _draw_board_letters(self, shows_answers: bool, emphasis: Emphasis) -> None:
        """Draw the letters in view. Beside the answers, the filler is fainter than the rest."""
        board = self.board
        faint, medium, strong, on_accent = (defaultdict[str, list[Cell]](list) for _ in range(4))
        group_at = {}
        if shows_answers:
            marked = *board.words_at, *board.message_cells, *board.puzzle.typed
            group_at = dict.fromkeys(marked, medium if emphasis.selected else strong)
        group_at |= {cell: strong for word in emphasis.crossing for cell in board.routes[word]}
        group_at |= dict.fromkeys(emphasis.selected_cells - emphasis.crossing_cells, on_accent)
        filler = faint if shows_answers else strong
        rows = board.letters if shows_answers else board.printed_letters()
        for row in self._rows:
            letters = rows[row]
            for column in self._columns:
                if letter := letters[column]:
                    cell = row, column
                    group_at.get(cell, filler)[letter].append(cell)
        for group, ink in (
            (faint, colours.faded(self.ink, 135)),
            (medium, colours.faded(self.ink, 195)),
            (strong, self.ink),
            (on_accent, self.palette.highlightedText().color()),
        ):
            if group:
                self.draw_letters(group, ink)

    def draw_letters(self, cells_of: Mapping[str, list[Cell]], ink: QColor) -> None:
        words = self.board.puzzle.words
        sample = {letter for word in words[:60] for letter in word.letters}
        sample.update(filter(is_digraph, self.board.puzzle.typed.values()))
        size = min(self._size, WIDEST_LETTER / max([0.1, *map(self._stamps.width, sample)]))
        drop = 0.5 + size * half_height([word.letters for word in words[:5]])
        if (size, drop) != self._positions.metrics:
            self._positions = _LetterPositions((size, drop))
        positions = {
            x: list(map(self._positions.__getitem__, cells)) for x, cells in cells_of.items()
        }
        self.qt.setPen(ink)
        self._stamps.draw_alike(self.qt, positions, size)


def _meets(span: range, one: int, other: int) -> bool:
    """Whether `span` holds any of the numbers from `one` to `other`."""
    return max(one, other) >= span.start and min(one, other) < span.stop


def capsule(route: Route, radius: float) -> QPainterPath:
    """The rounded outline of a route, in cells."""
    return ribbon_path(route, 2 * radius)
