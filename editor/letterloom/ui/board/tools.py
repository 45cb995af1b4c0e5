"""What the mouse and keys do on the board. The view passes its input to one tool at a time."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from letterloom.puzzle.geometry import Cell
from letterloom.puzzle.values import WordId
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
        """Handle a press on `cell`. Returns a function to follow the drag, if one begins."""
        return None

    def release(self, cell: Cell, was_click: bool) -> None:
        """Finish the drag that `press` began. `was_click` says that the pointer hardly moved."""

    def hover(self, cell: Cell | None) -> None:
        """Respond to the pointer moving over `cell` with no button held. None means it has left."""

    def cursor_moved(self) -> None:
        pass

    def key(self, event: QKeyEvent) -> bool:
        """Handle a key press, and return True if it was used."""
        return False

    def type_text(self, text: str) -> None:
        pass

    def cancel(self) -> None:
        """Forget a gesture that is half done."""

    def selected_words(self) -> tuple[WordId, ...]:
        """The words that stand out on the board while this tool is in use."""
        return ()

    def layer(self) -> Layer | None:
        """What the tool draws under the letters, if anything."""
        return None

    def paint(self, painter: BoardPainter) -> None:
        pass

    def describe(self, cell: Cell) -> str:
        """What a screen reader says about a cell."""
        return self.view.board_model.describe(cell, self.view.shows_answers)

    def offers(self) -> list[Offer]:
        """The buttons to show over the board, for what the tool can do now."""
        return []

    def pointer_shape_at(self, cell: Cell) -> Qt.CursorShape:
        return Qt.CursorShape.ArrowCursor

    def hint(self) -> tuple[str, bool]:
        """The text to show under the board, and whether it is a warning."""
        return "", False


def is_enter_or_space(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
