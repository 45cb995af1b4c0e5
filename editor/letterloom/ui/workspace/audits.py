"""Knows whether each puzzle of the book is fair, and finds out in the background."""

from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from letterloom.book.book import BookItem, PuzzleId
from letterloom.puzzle.audit.fairness import audit_board
from letterloom.puzzle.audit.findings import Audit
from letterloom.puzzle.board import Board
from letterloom.puzzle.difficulty import difficulty
from letterloom.puzzle.values import Puzzle
from letterloom.ui.workspace.document import Document
from letterloom.ui.workspace.selection import Selection
from letterloom.ui.workspace.worker import Task, Worker

_DELAY_MS = 50
_BATCH = 40
# Up to this many cells, an audit is over before anyone could see it wait.
_QUICK_CELLS = 2_500


class _Known(NamedTuple):
    puzzle: Puzzle
    audit: Audit
    difficulty: float


def _examined(puzzle: Puzzle, board: Board) -> _Known:
    return _Known(puzzle, audit_board(board), difficulty(board))


class Audits(QObject):
    checked = Signal()

    def __init__(self, document: Document, selection: Selection, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._selection = selection
        self._known: dict[PuzzleId, _Known] = {}
        self.worker = Worker(self)
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._check_some)
        document.changed.connect(self._schedule)

    def of(self, item: BookItem) -> Audit | None:
        """None while the puzzle is still to be made, or to be checked."""
        known = self._known.get(item.id)
        if known is None or item.has_work:
            return None
        if known.puzzle is not item.puzzle:
            if not known.puzzle.has_board_of(item.puzzle):
                del self._known[item.id]
                return None
            self._known[item.id] = known._replace(puzzle=item.puzzle)
        return known.audit

    def difficulty_of(self, item: BookItem) -> float:
        """0 while it is not known."""
        return self._known[item.id].difficulty if self.of(item) else 0

    def at_once_if_quick(self, item: BookItem, board: Board) -> Audit | None:
        if not item.has_work and not self.of(item):
            if board.area.cell_count() <= _QUICK_CELLS:
                self._known[item.id] = _examined(item.puzzle, board)
            else:
                self._timer.start(0)
        return self.of(item)

    def unchecked(self) -> list[BookItem]:
        return [m for m in self._document.book.items if not m.has_work and self.of(m) is None]

    def shut_down(self) -> None:
        self._timer.stop()
        self.worker.shut_down()

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start(_DELAY_MS)

    def _check_some(self) -> None:
        if self.worker.is_busy:
            return
        positions = self._document.book.positions
        self._known = {
            puzzle: known for puzzle, known in self._known.items() if puzzle in positions
        }
        unchecked = self.unchecked()
        items = [m for m in unchecked if m.id == self._selection.current] or unchecked[:_BATCH]

        def work(task: Task) -> dict[PuzzleId, _Known]:
            found: dict[PuzzleId, _Known] = {}
            for item in items:
                task.report(len(found), len(items))
                found[item.id] = _examined(item.puzzle, Board(item.puzzle))
            return found

        if items:
            self.worker.start(work, self._take)

    def _take(self, found: dict[PuzzleId, _Known]) -> None:
        for puzzle, known in found.items():
            if (item := self._document.book.item(puzzle)) and not self.of(item):
                self._known[puzzle] = known
        self._timer.start(0)
        self.checked.emit()
