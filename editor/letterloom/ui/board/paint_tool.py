"""Paint cells into the board's shape, or out of it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from letterloom.base.translation import tr, tr_in, tr_plural
from letterloom.book.book import Book
from letterloom.book.jobs.queue import Job, queued
from letterloom.book.settings.changes import with_puzzle_setting
from letterloom.book.settings.table import SETTINGS
from letterloom.puzzle.board import Board
from letterloom.puzzle.edits import painting
from letterloom.puzzle.geometry import Area, Cell
from letterloom.ui.board.canvas import Canvas, Drag
from letterloom.ui.board.painter import BoardPainter
from letterloom.ui.board.tools import Tool, is_enter_or_space
from letterloom.ui.widgets import colours
from letterloom.ui.workspace.notices import Offer
from letterloom.ui.workspace.workspace import Workspace


class PaintTool(Tool):
    shows_all_cells = True

    def __init__(self, view: Canvas, workspace: Workspace) -> None:
        super().__init__(view, workspace)
        self._stroke: dict[Cell, None] = {}
        self._last_column = 0
        self._cleared: Board | None = None
        self._start = workspace.item
        # Each area that this painting has made, and whether cells were put in on the way to it.
        # It goes by area so that it stays right through undo and redo.
        self._has_grown: dict[Area, bool] = {}

    @property
    def _is_blank(self) -> bool:
        """Whether Clear was just pressed. A board needs cells, so it is only drawn as empty."""
        return self._cleared is self.workspace.board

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
        if is_enter_or_space(event):
            self._paint_cells([self.view.cursor_cell()])
        return is_enter_or_space(event)

    def cancel(self) -> None:
        self._stroke = {}

    def finish(self) -> None:
        """Spread the words over the painted shape, and give it to the other selected puzzles.

        Words stay put if cells were only taken out, since none is then left without words.
        """
        workspace, start = self.workspace, self._start.puzzle
        item, puzzle = workspace.item, workspace.puzzle
        is_as_it_was = (puzzle.area, puzzle.routes) == (start.area, start.routes)
        if item.id != self._start.id or puzzle.area not in self._has_grown or is_as_it_was:
            return
        selected = workspace.selection.puzzles

        def change(book: Book) -> Book:
            if self._has_grown[puzzle.area] and len(puzzle.pinned) < len(puzzle.words):
                book = book.updated(replace(item, jobs=queued(item.jobs, Job(kind="lay out"))))
            if len(selected) > 1:
                book = with_puzzle_setting(book, SETTINGS["size"], puzzle.area[:2], selected)
                book = with_puzzle_setting(book, SETTINGS["shape"], puzzle.shape, selected)
            return book

        workspace.edit_book(tr("Lay Out in the Shape"), change)

    def offers(self) -> list[Offer]:
        edits: list[tuple[str, Callable[[Area], set[Cell]]]] = [
            (tr_in("take every cell out of the shape", "Clear"), lambda _: set()),
            (tr_in("swap the cells inside and outside the shape", "Invert"), painting.inverted),
            (tr("Fill Inside"), painting.filled_in),
            (tr("Fill All"), painting.every_cell),
            (tr_in("copy one half of the shape to the other", "Mirror"), self._mirrored),
        ]
        return [Offer(label, partial(self._reshape, label, inside)) for label, inside in edits]

    def paint(self, painter: BoardPainter) -> None:
        if self._is_blank:
            painter.draw_blank()
        accent = self.view.palette().highlight().color()
        painter.draw_boxes(self._stroke, accent, colours.faded(accent, 90))

    def pointer_shape_at(self, cell: Cell) -> Qt.CursorShape:
        return Qt.CursorShape.CrossCursor

    def hint(self) -> tuple[str, bool]:
        if self._is_blank:
            return tr("Draw the shape, or its outline and then Fill Inside."), False
        text = tr(
            "Drag over cells to take them out, or from an empty place to put them in. Mirror "
            "copies the half that you painted last."
        )
        if self._has_grown.get(self.workspace.puzzle.area):
            text += " " + tr("Press Paint Cells again when done, to lay the words out afresh.")
        else:
            text += " " + tr("Press Paint Cells again when done.")
        if (count := len(self.workspace.selection.puzzles)) > 1:
            text += " " + tr_plural(
                "The selected puzzle then gets this shape.",
                "All {count} selected puzzles then get this shape.",
                count,
            )
        return text, False

    def _mirrored(self, area: Area) -> set[Cell]:
        """The shape's cells after the half that was last painted is mirrored onto the other."""
        return painting.mirrored(area, from_left=2 * self._last_column < area.columns)

    def _paint_cells(self, cells: list[Cell]) -> None:
        """Take a stroke's cells out of the shape if its first was inside, or else put them in."""

        def stroke(area: Area) -> set[Cell]:
            inside = set(area.reading_order())
            return inside.difference(cells) if area.has(cells[0]) else inside.union(cells)

        columns = self.workspace.puzzle.area.columns
        off_middle = (column for _, column in cells[::-1] if 2 * column + 1 != columns)
        self._last_column = next(off_middle, self._last_column)
        self._reshape(tr("Paint Cells"), stroke)

    def _reshape(self, label: str, inside: Callable[[Area], set[Cell]]) -> None:
        """Give the board the cells that `inside` works out from its present area, as one edit."""
        board = self.workspace.board
        area = board.area
        if self._is_blank:
            area = area._replace(outside=frozenset(painting.every_cell(area)))
        # If no cell would be left, those of pinned words stay, to be drawn around.
        cells = inside(area) or {x for word in board.puzzle.pinned for x in board.routes[word]}
        self._cleared = None if cells else board
        if cells and self.workspace.edit(label, lambda puzzle: painting.with_cells(puzzle, cells)):
            grows = not all(map(area.has, cells)) or self._has_grown.get(board.area, False)
            self._has_grown[self.workspace.puzzle.area] = grows
        self.view.overlay_changed.emit()
