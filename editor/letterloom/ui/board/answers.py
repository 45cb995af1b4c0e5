"""Draws the placed words as ribbons, each from a drop shape that points along its word.

Ribbons pass over and under one another, and each axis has its own tone, so a crowded board needs
no colour for each word. Strong colour is kept for the selection.
"""

from collections.abc import Collection, Iterable
from typing import Protocol

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPalette, QPen

from letterloom.puzzle.board import Board
from letterloom.puzzle.directions import AXIS
from letterloom.puzzle.edits.moves import routes_of
from letterloom.puzzle.geometry import Cell
from letterloom.puzzle.routes import Route, first_direction
from letterloom.puzzle.values import WordId
from letterloom.ui.board.paths import cell_square, centre_lines, drop_path, pin_path, ribbon_path
from letterloom.ui.widgets.colours import Ribbon, board_colours, faded, mixed

# Cell sizes in pixels below which a detail would be only noise.
_DETAIL_FROM = 14
_STARTS_FROM = 8
# Widths and radii in cells. Diagonals lie 0.71 apart, and their ribbons need a gap between them.
_WIDTH = 0.62
_SELECTED_WIDTH = 0.76  # any wider, and a diagonal would touch the letters beside it
_START_RADIUS = 0.37
_SELECTED_START_RADIUS = 0.48
_CROSSING_RADIUS = 0.41
_AXES_FROM_BELOW = (1, 3, 2, 0)  # the diagonals, then down, then across


class Surface(Protocol):
    """What the board's painter offers while it paints."""

    board: Board
    palette: QPalette
    qt: QPainter
    cell_size: float

    def pen(self, colour: QColor, pixels: float, /) -> QPen: ...

    def shows_part_of(self, route: Route, /) -> bool: ...


class Emphasis:
    """What stands out: the selected words and, around a single one, the words that cross it."""

    def __init__(self, board: Board, selected: Collection[WordId], shows_answers: bool) -> None:
        self.selected = [word for word in selected if word in board.routes]
        self.selected_cells = {cell for word in self.selected for cell in board.routes[word]}
        self.crossing_cells: set[Cell] = set()
        if shows_answers and len(self.selected) == 1:
            self.crossing_cells = {x for x in self.selected_cells if board.words_at[x][1:]}
        met = {word for cell in self.crossing_cells for word in board.words_at[cell]}
        self.crossing = sorted(met.difference(self.selected))


def draw_unselected(painter: Surface, emphasis: Emphasis) -> None:
    """Draw the words that are not selected. Beside a selection, only its crossings are strong."""
    board, colours = painter.board, board_colours(painter.palette)
    standing_out = {*emphasis.selected, *emphasis.crossing}
    by_axis: dict[int, list[Route]] = {axis: [] for axis in _AXES_FROM_BELOW}
    for word, route in board.routes.items():
        if word not in standing_out and painter.shows_part_of(route):
            by_axis[AXIS[first_direction(route) or "E"]].append(route)
    tones = colours.receding if emphasis.selected else colours.plain
    is_large = painter.cell_size >= _DETAIL_FROM
    for axis, routes in by_axis.items():
        if is_large:
            _draw_ribbons(painter, routes, tones[axis], 1, _WIDTH)
        else:
            _draw_bars(painter, routes, mixed(tones[axis].fill, tones[axis].start, 0.5), _WIDTH)
    if not emphasis.selected:
        _draw_outlines(painter, _routes_in_view(painter, board.puzzle.pinned), colours.pin)
    for axis, routes in by_axis.items():
        _draw_starts(painter, routes, tones[axis], 1, _START_RADIUS)
    crossing = [board.routes[word] for word in emphasis.crossing]
    _draw_ribbons(painter, crossing, colours.crossing, 1.6, _WIDTH + 0.06)
    _draw_starts(painter, crossing, colours.crossing, 1.6, _START_RADIUS)


def draw_selected(painter: Surface, emphasis: Emphasis) -> None:
    """Draw the selected words solid, with an amber disc wherever another word crosses."""
    colours, qt = board_colours(painter.palette), painter.qt
    routes = _routes_in_view(painter, emphasis.selected)
    if painter.cell_size < _DETAIL_FROM:
        _draw_bars(painter, routes, colours.selected.fill, _SELECTED_WIDTH)
    else:
        _draw_ribbons(painter, routes, colours.selected, 1, _SELECTED_WIDTH)
    _draw_starts(painter, routes, colours.selected, 1.5, _SELECTED_START_RADIUS)
    _set_pen_and_brush(painter, colours.crossing.edge, 2, colours.crossing.start)
    for row, column in emphasis.crossing_cells:
        qt.drawEllipse(QPointF(column + 0.5, row + 0.5), _CROSSING_RADIUS, _CROSSING_RADIUS)


def draw_pins(painter: Surface, words: Collection[WordId]) -> None:
    """Stick a pin in a corner of each word's first cell, clear of the letters."""
    colours, qt = board_colours(painter.palette), painter.qt
    halo = painter.pen(painter.palette.base().color(), 2.5)
    qt.setRenderHint(QPainter.RenderHint.Antialiasing)
    for route in _routes_in_view(painter, words):
        pin = pin_path(route)
        qt.strokePath(pin, halo)
        qt.fillPath(pin, colours.pin)


def _routes_in_view(painter: Surface, words: Collection[WordId]) -> list[Route]:
    return [*filter(painter.shows_part_of, routes_of(painter.board, words).values())]


def _set_pen_and_brush(painter: Surface, edge: QColor, pixels: float, fill: QColor) -> None:
    """The pen is cosmetic, since Qt draws such a line of one pixel much faster."""
    pen = QPen(
        edge, min(pixels, max(1, painter.cell_size / 12)) * painter.qt.device().devicePixelRatioF()
    )
    pen.setCosmetic(True)
    painter.qt.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.qt.setPen(pen)
    painter.qt.setBrush(fill)


def _draw_ribbons(
    painter: Surface,
    routes: Iterable[Route],
    colours: Ribbon,
    edge_pixels: float,
    width: float,
) -> None:
    _set_pen_and_brush(painter, colours.edge, edge_pixels, colours.fill)
    for route in routes:
        painter.qt.drawPath(ribbon_path(route, width))


def _draw_outlines(painter: Surface, routes: Iterable[Route], colour: QColor) -> None:
    clear = faded(colour, 0)
    _draw_ribbons(painter, routes, Ribbon(clear, colour, clear), 1, _WIDTH)


def _draw_starts(
    painter: Surface,
    routes: Iterable[Route],
    colours: Ribbon,
    edge_pixels: float,
    radius: float,
) -> None:
    qt = painter.qt
    if painter.cell_size >= _DETAIL_FROM:
        _set_pen_and_brush(painter, colours.edge, edge_pixels, colours.start)
        for route in routes:
            qt.drawPath(drop_path(route[:2], radius))
    elif painter.cell_size >= _STARTS_FROM:
        qt.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        qt.setPen(Qt.PenStyle.NoPen)
        qt.setBrush(colours.start)
        qt.drawRects([cell_square(route[0]) for route in routes])


def _draw_bars(painter: Surface, routes: Collection[Route], colour: QColor, width: float) -> None:
    """Draw words as plain bars, for cells that are too small for ribbons."""
    qt = painter.qt
    qt.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    qt.setPen(QPen(colour, width))
    may_wrap = painter.board.puzzle.settings.path == "wrap"
    qt.drawLines([line for route in routes for line in centre_lines(route, may_wrap)])
