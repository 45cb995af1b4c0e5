"""Placing by hand: the word that is picked up, where it hovers, and what dropping it does."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import quoted, quoted_list, tr
from letterloom.engine.hints import Hints
from letterloom.puzzle import placing
from letterloom.puzzle.board import Board
from letterloom.puzzle.geometry import Cell, Direction, Placement, turned
from letterloom.puzzle.values import Puzzle, Word, WordId
from letterloom.ui.workspace.workspace import Workspace


class Ghost(NamedTuple):
    word: Word
    placement: Placement
    fit: placing.Fit


class Hand(QObject):
    """Mouse, keyboard and drops from the table all move one ghost."""

    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._held: tuple[Board, Ghost] | None = None
        self._hints: Hints | None = None
        self._starts: dict[tuple[WordId, tuple[Direction, ...]], dict[Cell, bool]] = {}
        workspace.changed.connect(self._forget)

    @property
    def _board(self) -> Board:
        return self._workspace.board

    @property
    def ghost(self) -> Ghost | None:
        """It ends with the board that it was picked up from, whoever asks first."""
        return self._held[1] if self._held and self._held[0] is self._board else None

    def starts(self, word: WordId) -> dict[Cell, bool]:
        """Where the word could start, and whether it would cross another there."""
        puzzle = self._board.puzzle
        key = (
            word,
            (self.ghost.placement.direction,)
            if self.ghost
            else puzzle.directions_for(self._board.words[word]),
        )
        if key not in self._starts:
            self._hints = self._hints or Hints(puzzle)
            self._starts = {key: self._hints.starts(*key)}
        return self._starts[key]

    def resting_place(self, word: WordId, cell: Cell) -> Placement:
        """Where the word is, or for one with no place, reading forwards from `cell`."""
        puzzle = self._board.puzzle
        forwards: Direction = "W" if puzzle.right_to_left else "E"
        return puzzle.placements.get(word) or Placement(*cell, forwards)

    def hold(self, word: WordId, placement: Placement) -> None:
        if self.ghost and (self.ghost.word.id, self.ghost.placement) == (word, placement):
            return
        held = self._board.words.get(word)
        if held and held.letters:
            fit = placing.try_placement(self._board, held, placement)
            self._held = self._board, Ghost(held, placement, fit)
            self.changed.emit()

    def nudge(self, word: WordId, step: Cell, cursor: Cell) -> None:
        self._workspace.live.replay.skip()
        if self._workspace.is_running:
            return
        if self.ghost:
            word, placement = self.ghost.word.id, self.ghost.placement.shifted(*step)
        elif word in self._board.homes:
            placement = self.resting_place(word, cursor).shifted(*step)
        else:
            placement = self.resting_place(word, cursor)
        self.hold(word, placing.slid_onto_board(self._board, self._board.words[word], placement))

    def turn(self, word: WordId, eighths: int) -> None:
        if self.ghost:
            held, placement, _ = self.ghost
            placement = placement.turned_about(
                len(held.letters) // 2, turned(placement.direction, eighths)
            )
            self.hold(held.id, placing.slid_onto_board(self._board, held, placement))
        else:
            self._move_in_place(
                tr("Turn Word"), word, lambda b, w, at: placing.next_turn(b, w, at, eighths)
            )

    def reverse(self, word: WordId) -> None:
        if self.ghost:
            self.hold(self.ghost.word.id, placing.reversed_in_place(*self.ghost[:2]))
        else:
            self._move_in_place(
                tr("Reverse Word"), word, lambda _, w, at: placing.reversed_in_place(w, at)
            )

    def drop(self) -> None:
        ghost = self.ghost
        self.let_go()
        if ghost and ghost.placement != self._board.puzzle.placements.get(ghost.word.id):
            word, placement = ghost.word.id, ghost.placement
            self._workspace.edit(
                tr("Move Word"), lambda p: placing.place_by_hand(p, word, placement)
            )

    def let_go(self) -> None:
        if self._held:
            self._held = None
            self.changed.emit()

    def verdict(self) -> str:
        """What dropping the ghost would do, in words."""
        if self.ghost is None:
            return ""
        fit = self.ghost.fit
        if fit.refusal:
            return fit.refusal
        if fit.in_the_way:
            names = quoted_list([self._board.words[word].text for word in fit.in_the_way])
            return tr("This would move {words} out of the way.", words=names)
        name = quoted(self.ghost.word.text)
        return (
            tr("{word} fits here, and crosses {count}.", word=name, count=fit.crossings)
            if fit.crossings
            else tr("{word} fits here.", word=name)
        )

    def _move_in_place(
        self, label: str, word: WordId, move: Callable[[Board, Word, Placement], Placement]
    ) -> None:
        def change(puzzle: Puzzle) -> Puzzle:
            if word not in puzzle.placements:
                raise LetterloomError(tr("Drag the word onto the board first."))
            placement = move(self._board, puzzle.word(word), puzzle.placements[word])
            return placing.place_by_hand(puzzle, word, placement)

        self._workspace.edit(label, change)

    def _forget(self) -> None:
        self._hints, self._starts = None, {}
        self.let_go()
