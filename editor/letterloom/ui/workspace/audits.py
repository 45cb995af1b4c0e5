"""Knows whether each puzzle of the book is fair, and finds out in the background."""

from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from letterloom.book.items import BookItem, PuzzleId
from letterloom.puzzle.audit.findings import Audit
from letterloom.puzzle.board import Board
from letterloom.puzzle.difficulty import difficulty, with_bank
from letterloom.puzzle.values import Puzzle
from letterloom.ui.workspace.document import Document
from letterloom.ui.workspace.selection import Selection
from letterloom.ui.workspace.worker import Task, Worker

_DELAY_MS = 50
_BATCH = 40
# Up to this many cells, an audit is over before anyone could see it wait.
_QUICK_CELLS = 2_500


class _Result(NamedTuple):
    puzzle: Puzzle
    audit: Audit
    difficulty: float


def _examine(puzzle: Puzzle, board: Board) -> _Result:
    from letterloom.puzzle.audit.fairness import audit_board  # late, to keep start-up light

    return _Result(puzzle, audit_board(board), difficulty(board))


class Audits(QObject):
    checked = Signal()

    def __init__(self, document: Document, selection: Selection, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._selection = selection
        self._results: dict[PuzzleId, _Result] = {}
        self.worker = Worker(self)
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._check_next_batch)
        document.changed.connect(self.check_soon)

    def of(self, item: BookItem) -> Audit | None:
        """A puzzle's audit, or None while the puzzle is still to be made or checked."""
        result = self._results.get(item.id)
        if result is None or item.has_work:
            return None
        if result.puzzle is not item.puzzle:
            if not result.puzzle.has_same_board_as(item.puzzle):
                del self._results[item.id]
                return None
            self._results[item.id] = result._replace(puzzle=item.puzzle)
        return result.audit

    def difficulty_of(self, item: BookItem) -> float:
        """A puzzle's estimated difficulty, or 0 while that is not known."""
        estimate = self._results[item.id].difficulty if self.of(item) else 0
        return estimate and with_bank(estimate, self._document.book.look_of(item).bank)

    def audit_now_if_small(self, item: BookItem, board: Board) -> Audit | None:
        """A puzzle's audit, made at once for a small board. None while a large one waits."""
        if not item.has_work and not self.of(item):
            if board.area.cell_count() <= _QUICK_CELLS:
                self._results[item.id] = _examine(item.puzzle, board)
            else:
                self._timer.start(0)
        return self.of(item)

    def unchecked(self) -> list[BookItem]:
        """The finished puzzles that have no audit yet."""
        return [
            item
            for item in self._document.book.items
            if not item.has_work and self.of(item) is None
        ]

    def shut_down(self) -> None:
        self._timer.stop()
        self.worker.shut_down()

    def check_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start(_DELAY_MS)

    def _check_next_batch(self) -> None:
        if self.worker.is_busy:
            return
        positions = self._document.book.positions
        self._results = {
            puzzle: result for puzzle, result in self._results.items() if puzzle in positions
        }
        unchecked = self.unchecked()
        on_screen = [item for item in unchecked if item.id == self._selection.current]
        items = on_screen or unchecked[:_BATCH]

        def work(task: Task) -> dict[PuzzleId, _Result]:
            found: dict[PuzzleId, _Result] = {}
            for item in items:
                task.report(len(found), len(items))
                found[item.id] = _examine(item.puzzle, Board(item.puzzle))
            return found

        if items:
            self.worker.start(work, self._store_results)

    def _store_results(self, found: dict[PuzzleId, _Result]) -> None:
        for puzzle, result in found.items():
            if (item := self._document.book.item(puzzle)) and not self.of(item):
                self._results[puzzle] = result
        self._timer.start(0)
        self.checked.emit()
