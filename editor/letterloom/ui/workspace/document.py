"""The open document: its state, its undo history, and which puzzle is showing."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from letterloom.book.book import Book
from letterloom.puzzle.board import Board
from letterloom.puzzle.values import Puzzle

UNDO_STEPS = 200


class _Snapshot(NamedTuple):
    book: Book
    current: int


class Document(QObject):
    changed = Signal()
    switched = Signal()  # to another puzzle or document, in which word ids mean other words

    def __init__(self, book: Book, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.book = book
        self.current = 0
        self.path: Path | None = None
        self.undo_stack = QUndoStack(self)
        self.undo_stack.setUndoLimit(UNDO_STEPS)
        self._board = Board(self.puzzle)
        self._last: _Change | None = None

    @property
    def puzzle(self) -> Puzzle:
        return self.book.puzzles[self.current]

    @property
    def board(self) -> Board:
        if self._board.puzzle is not self.puzzle:
            self._board = Board(self.puzzle)
        return self._board

    @property
    def is_modified(self) -> bool:
        return not self.undo_stack.isClean()

    def apply(
        self, label: str, book: Book, step: object = None, current: int | None = None
    ) -> None:
        """The only way that state changes. Successive changes with one `step` undo together."""
        if book == self.book:
            return
        after = _Snapshot(book, self.current if current is None else current)
        # Merged here, because PySide leaks every command that QUndoStack merges away.
        last = self._last
        if last is None or not self.is_last_step(step) or not self.is_modified:
            self._last = _Change(self, label, after, step)
            self.undo_stack.push(self._last)
            return
        last.after = after
        self._restore(after)
        if book == last.before.book:
            self._last = None
            last.setObsolete(True)
            self.undo_stack.undo()

    def is_last_step(self, step: object) -> bool:
        last = self._last
        return (
            last is not None
            and step is not None
            and last.step == step
            and last.after.book is self.book
            and last.after.current == self.current
            and not self.undo_stack.canRedo()
        )

    def reset(self, book: Book, path: Path | None = None, modified: bool = False) -> None:
        self.path = path
        self.book, self.current, self._last = book, 0, None
        self.undo_stack.clear()
        if modified:
            self.undo_stack.resetClean()
        self.switched.emit()
        self.changed.emit()

    def mark_saved(self, path: Path) -> None:
        self.path = path
        self.undo_stack.setClean()
        self.changed.emit()

    def show(self, index: int) -> None:
        self._restore(_Snapshot(self.book, index))

    def _restore(self, snapshot: _Snapshot) -> None:
        is_other = snapshot.current != self.current or len(snapshot.book.puzzles) != len(
            self.book.puzzles
        )
        self.book, self.current = snapshot
        if is_other:
            self.switched.emit()
        self.changed.emit()


class _Change(QUndoCommand):
    def __init__(self, document: Document, label: str, after: _Snapshot, step: object) -> None:
        super().__init__(label)
        self._document = document
        self.before = _Snapshot(document.book, document.current)
        self.after = after
        self.step = step

    def redo(self) -> None:
        self._document._restore(self.after)

    def undo(self) -> None:
        self._document._restore(self.before)
