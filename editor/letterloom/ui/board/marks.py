"""What is drawn on the board while words are placed by hand."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from letterloom.puzzle.directions import STEPS, Direction
from letterloom.puzzle.geometry import Cell
from letterloom.puzzle.routes import Route, corners, directions_along
from letterloom.sheet.content.outline import CAPSULE_RADIUS
from letterloom.text.letters import Letters
from letterloom.ui.board.grips import MARK_REACH
from letterloom.ui.board.hand import Ghost
from letterloom.ui.board.painter import BoardPainter, capsule
from letterloom.ui.widgets import colours

if TYPE_CHECKING:
    from letterloom.engine.straight.hints import Starts

# Cell sizes in pixels below which a mark would be only noise.
_PLAIN_STARTS_FROM = 18
_HANDLES_FROM = 12


def draw_handles(painter: BoardPainter, route: Route) -> None:
    """Draw the handles that turn or reshape a word: at each corner, and at its end."""
    if not route[1:] or painter.cell_size < _HANDLES_FROM:
        return
    qt, steps = painter.qt, directions_along(route)
    qt.setRenderHint(QPainter.RenderHint.Antialiasing)
    qt.setPen(painter.pen(painter.palette.highlight().color(), 1.5))
    qt.setBrush(painter.palette.base())
    for row, column in corners(route)[1:]:
        at = route.index((row, column))
        headings = [complex(*STEPS[x][::-1]) for x in steps[at - 1 : at + 1]]
        outwards = headings[0] - sum(headings[1:])
        handle = complex(column + 0.5, row + 0.5) + 0.42 * outwards / abs(outwards)
        qt.drawEllipse(QPointF(handle.real, handle.imag), 0.12, 0.12)


def draw_starts(painter: BoardPainter, found: "Starts") -> None:
    """Draw an arrow wherever a word could start: a large one if it would cross a word."""
    crossing, accent = colours.doubt_colour(painter.palette), painter.palette.highlight().color()
    # Each arrow's colour and size in cells, kept large enough to see which way it points.
    kinds = {
        True: (crossing, round(min(0.24, max(0.14, 6 / painter.cell_size)), 2)),
        False: (colours.faded(accent, 150), round(max(0.085, 3.4 / painter.cell_size), 2)),
    }
    painter.qt.setRenderHint(QPainter.RenderHint.Antialiasing)
    for cell, directions in found.items():
        if not painter.is_visible(cell, cell):
            continue
        for crosses, (colour, size) in kinds.items():
            own = tuple(heading for heading in directions if directions[heading] == crosses)
            if own and (crosses or painter.cell_size >= _PLAIN_STARTS_FROM):
                painter.qt.fillPath(_arrows(own, size).translated(cell[1], cell[0]), colour)


def draw_lasso(painter: BoardPainter, around: QRectF) -> None:
    accent = painter.palette.highlight().color()
    painter.qt.setPen(painter.pen(accent, 1))
    painter.qt.setBrush(colours.faded(accent, 30))
    painter.qt.drawRect(around)


def draw_rings(painter: BoardPainter, cells: Iterable[Cell]) -> None:
    """Ring cells in amber, between two lines so that the ring shows on any colour."""
    qt, amber = painter.qt, colours.board_colours(painter.palette).crossing
    centres = [QPointF(column + 0.5, row + 0.5) for row, column in cells]
    pixels = min(3.5, painter.cell_size / 10)
    qt.setRenderHint(QPainter.RenderHint.Antialiasing)
    qt.setBrush(Qt.BrushStyle.NoBrush)
    for pen in (painter.pen(amber.edge, pixels + 2), painter.pen(amber.start, pixels)):
        qt.setPen(pen)
        for centre in centres:
            qt.drawEllipse(centre, 0.47, 0.47)


def draw_ghost(painter: BoardPainter, held: Ghost) -> None:
    """Draw the held words at their previewed routes, with any clashing cells marked."""
    for word, route in held.moves.items():
        clashes = held.fit.clashes.intersection(route)
        draw_route(
            painter, route, painter.board.words[word].letters, bool(held.fit.refusal), clashes
        )


def draw_route(
    painter: BoardPainter,
    route: Route,
    letters: Letters,
    is_refused: bool,
    clashes: Collection[Cell] = (),
) -> None:
    """Draw a word's letters over the board's, as far as its route goes.

    The outline is dashed unless the word simply fits. A route that is refused also has crosses.
    """
    qt, palette = painter.qt, painter.palette
    colour = colours.problem_colour(palette) if is_refused else palette.highlight().color()
    pen = painter.pen(colour, 2.5)
    pen.setStyle(Qt.PenStyle.DashLine if clashes or is_refused else Qt.PenStyle.SolidLine)
    path = capsule(route, CAPSULE_RADIUS + 0.07)
    qt.setRenderHint(QPainter.RenderHint.Antialiasing)
    qt.fillPath(path, colours.faded(colours.mixed(palette.base().color(), colour, 0.08), 245))
    qt.strokePath(path, pen)
    if is_refused:
        painter.draw_problem_cells(clashes)
        painter.draw_crosses({route[0], route[-1]}.difference(clashes))
    else:
        doubt = colours.doubt_colour(palette)
        painter.draw_boxes(clashes, doubt, colours.faded(doubt, 40))
    cells_of: defaultdict[str, list[Cell]] = defaultdict(list)
    for cell, letter in zip(route, letters, strict=False):
        cells_of[letter].append(cell)
    painter.draw_letters(cells_of, painter.ink)


@lru_cache(maxsize=512)
def _arrows(directions: tuple[Direction, ...], size: float) -> QPainterPath:
    """The arrowheads for these directions, as a path within a cell at the origin."""
    path = QPainterPath()
    for down, across in map(STEPS.__getitem__, directions):
        heading = complex(across, down) / abs(complex(across, down))
        tips = (MARK_REACH + size * corner for corner in (1, -0.8 + 0.7j, -0.8 - 0.7j))
        corners = (0.5 + 0.5j + heading * tip for tip in tips)
        path.addPolygon(QPolygonF([QPointF(corner.real, corner.imag) for corner in corners]))
        path.closeSubpath()
    return path
