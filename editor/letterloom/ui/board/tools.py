"""What the mouse and keys do on the board. The view passes its input to one tool at a time."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from letterloom.puzzle.geometry import Cell
from letterloom.ui.board.canvas import Canvas, Drag
from letterloom.ui.board.painter import BoardPainter, Layer
from letterloom.ui.workspace.notices import Offer
from letterloom.ui.workspace.workspace import Workspace


class Tool:
    shows_all_cells = False
    shows_cursor = True

    def __init__(self, view: Canvas, workspace: Workspace) -> None:
        self.view = view
        self.workspace = workspace

    def press(self, event: QMouseEvent, cell: Cell) -> Drag | None:
        return None

    def release(self, cell: Cell, was_click: bool) -> None:
        """The end of a drag that `press` began."""

    def hover(self, cell: Cell | None) -> None:
        """The pointer is over this cell with no button held, or has left the board."""

    def turn(self, eighths: int) -> None:
        """The wheel or the right button, during a drag."""

    def cursor_moved(self) -> None:
        pass

    def key(self, event: QKeyEvent) -> bool:
        """True if the tool took the key."""
        return False

    def type_text(self, text: str) -> None:
        pass

    def cancel(self) -> None:
        """Forget a gesture that is half done."""

    def layer(self) -> Layer | None:
        """It lies under the letters."""
        return None

    def paint(self, painter: BoardPainter) -> None:
        pass

    def describe(self, cell: Cell) -> str:
        """For a screen reader."""
        return self.view.board_model.describe(cell, self.view.shows_answers)

    def offers(self) -> list[Offer]:
        """Buttons for what it can do now."""
        return []

    def pointer_shape_at(self, cell: Cell) -> Qt.CursorShape:
        return Qt.CursorShape.ArrowCursor

    def hint(self) -> tuple[str, bool]:
        """What can be done now, and whether that is a warning."""
        return "", False


def is_enter_or_space(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
