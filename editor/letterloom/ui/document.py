"""The open document: its state, its undo history, and which puzzle is showing."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from letterloom.puzzle.board import Board
from letterloom.puzzle.values import Puzzle
from letterloom.state import State

UNDO_STEPS = 200


class _Snapshot(NamedTuple):
    state: State
    current: int


class Document(QObject):
    changed = Signal()
    switched = Signal()  # to another puzzle or document, in which word ids mean other words

    def __init__(self, state: State, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.state = state
        self.current = 0
        self.path: Path | None = None
        self.undo_stack = QUndoStack(self)
        self.undo_stack.setUndoLimit(UNDO_STEPS)
        self._board = Board(self.puzzle)

    @property
    def puzzle(self) -> Puzzle:
        return self.state.puzzles[self.current]

    @property
    def board(self) -> Board:
        if self._board.puzzle is not self.puzzle:
            self._board = Board(self.puzzle)
        return self._board

    @property
    def is_modified(self) -> bool:
        return not self.undo_stack.isClean()

    def apply(
        self, label: str, state: State, step: object = None, current: int | None = None
    ) -> None:
        """The only way that state changes. Successive changes with one `step` undo together."""
        if state != self.state:
            after = _Snapshot(state, self.current if current is None else current)
            self.undo_stack.push(_Change(self, label, after, step))

    def is_last_step(self, step: object) -> bool:
        last = self.undo_stack.command(self.undo_stack.index() - 1)
        return isinstance(last, _Change) and last._step == step

    def reset(self, state: State, path: Path | None = None, modified: bool = False) -> None:
        self.path = path
        self.state, self.current = state, 0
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
        self._restore(_Snapshot(self.state, index))

    def _restore(self, snapshot: _Snapshot) -> None:
        is_other = snapshot.current != self.current or len(snapshot.state.puzzles) != len(
            self.state.puzzles
        )
        self.state, self.current = snapshot
        if is_other:
            self.switched.emit()
        self.changed.emit()


class _Change(QUndoCommand):
    def __init__(self, document: Document, label: str, after: _Snapshot, step: object) -> None:
        super().__init__(label)
        self._document = document
        self._before = _Snapshot(document.state, document.current)
        self._after = after
        self._step = step

    def id(self) -> int:
        return 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        assert isinstance(other, _Change)
        is_same_step = self._step is not None and other._step == self._step
        if not is_same_step or other._before.current != self._after.current:
            return False
        self._after = other._after
        self.setObsolete(self._after.state == self._before.state)
        return True

    def redo(self) -> None:
        self._document._restore(self._after)

    def undo(self) -> None:
        self._document._restore(self._before)
