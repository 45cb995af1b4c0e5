"""Paint cells into the board's shape, or out of it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from letterloom.base.translation import tr
from letterloom.puzzle.geometry import Cell
from letterloom.puzzle.resizing import paint_cells
from letterloom.ui.board.painter import BoardPainter
from letterloom.ui.board.tools import Drag, Tool, is_confirming
from letterloom.ui.widgets import colours
from letterloom.ui.workspace.workspace import Workspace

if TYPE_CHECKING:
    from letterloom.ui.board.view import BoardView


class PaintTool(Tool):
    shows_all_cells = True

    def __init__(self, view: "BoardView", workspace: Workspace) -> None:
        super().__init__(view, workspace)
        self._stroke: dict[Cell, None] = {}

    def press(self, event: QMouseEvent, cell: Cell) -> Drag | None:
        if event.button() != Qt.MouseButton.LeftButton:
            return None
        view, start = self.view, event.position()

        def brush(at: QPointF) -> None:
            nonlocal start
            # A quick hand skips cells between two mouse events.
            steps = int(2 * (at - start).manhattanLength() / view.cell_size) + 1
            for step in range(steps + 1):
                under = view.cell_at(start + (at - start) * step / steps)
                if view.board_model.hasIndex(*under):
                    self._stroke[under] = None
            start = at
            view.viewport().update()

        brush(start)
        return brush

    def release(self, cell: Cell, was_click: bool) -> None:
        stroke, self._stroke = list(self._stroke), {}
        if stroke:
            self._paint_cells(stroke)

    def key(self, event: QKeyEvent) -> bool:
        if is_confirming(event):
            self._paint_cells([self.view.cursor_cell()])
        return is_confirming(event)

    def cancel(self) -> None:
        self._stroke = {}

    def paint(self, painter: BoardPainter) -> None:
        accent = self.view.palette().highlight().color()
        painter.boxes(self._stroke, accent, colours.faded(accent, 90))

    def pointer_over(self, cell: Cell) -> Qt.CursorShape:
        return Qt.CursorShape.CrossCursor

    def hint(self) -> tuple[str, bool]:
        text = tr(
            "Drag over cells to take them out, or from an empty place to put them in. "
            "Press Paint Cells again when done."
        )
        return text, False

    def _paint_cells(self, cells: list[Cell]) -> None:
        """The first cell of a stroke decides whether it paints in or out."""
        self.workspace.edit(
            tr("Paint Cells"), lambda p: paint_cells(p, cells, not p.area.has(cells[0]))
        )
        self.view.viewport().update()
