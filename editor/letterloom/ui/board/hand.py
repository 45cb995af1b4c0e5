"""Placing by hand: the words that are picked up, where they hover, and what dropping them does."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from letterloom.base.errors import user_error
from letterloom.base.translation import quoted_list, tr, tr_in, tr_plural
from letterloom.book.items import BookItem
from letterloom.puzzle.board import Board
from letterloom.puzzle.directions import Direction, in_compass_order, turned
from letterloom.puzzle.edits import moves, placing
from letterloom.puzzle.edits.outcomes import outcome_of
from letterloom.puzzle.edits.placing import Moves
from letterloom.puzzle.geometry import Cell
from letterloom.puzzle.routes import (
    Route,
    RouteKind,
    eighths_in_a_turn,
    on_board,
    turned_about,
    usual_route,
)
from letterloom.puzzle.values import Puzzle, Word, WordId
from letterloom.ui.board.rehearsal import Rehearsal
from letterloom.ui.workspace.workspace import Workspace

if TYPE_CHECKING:
    from letterloom.engine.straight.hints import Hints, Starts


class Ghost(NamedTuple):
    """A preview of words that are being moved: their routes, and how they would fit there."""

    moves: Moves
    fit: placing.Fit

    @property
    def first(self) -> tuple[WordId, Route]:
        """The id and route of the first word that is held."""
        return next(iter(self.moves.items()))


class _Move(NamedTuple):
    """A move that waits for its job, and what is needed to say afterwards what it did."""

    before: Puzzle
    edited: Puzzle
    words: Collection[WordId]
    remark: str


class Hand(QObject):
    """Holds the words that the user is moving, by mouse or keys, until they are dropped."""

    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._held: tuple[Board, Ghost] | None = None
        self._hints: Hints | None = None
        self._starts: dict[tuple[WordId, tuple[Direction, ...]], Starts] = {}
        # While the pointer has a word, this turns it, so that it stays under the pointer.
        self.turn_at_pointer: Callable[[int], None] | None = None
        self._last_move: _Move | None = None
        self.rehearsal = Rehearsal(workspace)
        self.rehearsal.finished.connect(self.changed)
        workspace.changed.connect(self._reset)
        workspace.queue.result_applied.connect(self._say_what_moved)

    @property
    def board(self) -> Board:
        return self._workspace.board

    @property
    def kind(self) -> RouteKind:
        return self.board.puzzle.settings.path

    @property
    def ghost(self) -> Ghost | None:
        """The preview of the held words. None if none are held, or the board has since changed."""
        return self._held[1] if self._held and self._held[0] is self.board else None

    def starts(self, word: WordId, only: Direction | None = None) -> "Starts":
        """Each cell where the word could start, with the directions that fit (or just `only`)."""
        puzzle = self.board.puzzle
        if puzzle.settings.path != "straight":  # an arrow could not show such a route
            return {}
        own = map(self.board.puzzle.direction_of, moves.routes_of(self.board, [word]).values())
        allowed = puzzle.directions_for(self.board.words[word])
        key = word, (only,) if only else in_compass_order((*allowed, *own))
        if key not in self._starts:
            from letterloom.engine.straight.hints import Hints  # late, to keep start-up light

            self._hints = self._hints or Hints(puzzle)
            self._starts = {key: self._hints.starts(*key)}
        return self._starts[key]

    def route_or_default(self, word: WordId, cell: Cell) -> Route:
        """The word's route, or for an unplaced word one that reads forwards from `cell`."""
        puzzle = self.board.puzzle
        length = max(1, len(self.board.words[word].letters))
        return puzzle.routes.get(word) or usual_route(self.kind, cell, puzzle.forwards, length)

    def hold(self, wanted: Moves) -> None:
        """Preview words on the `wanted` routes, without changing the puzzle."""
        wanted = {word: on_board(x, self.kind, self.board.area) for word, x in wanted.items()}
        if self.ghost and self.ghost.moves == wanted:
            return
        words = self.board.words
        if wanted and all(word in words and words[word].letters for word in wanted):
            fit = placing.try_moves(self.board, wanted)
            self._held = self.board, Ghost(wanted, fit)
            is_a_move = not fit.refusal and wanted != moves.routes_of(self.board, wanted)
            self.rehearsal.begin(wanted if is_a_move else None)
            self.changed.emit()

    def nudge(self, words: Sequence[WordId], step: Cell, cursor: Cell) -> None:
        """Pick up the words and move them by `step`. An unplaced word starts at `cursor`."""
        self._workspace.live.replay.skip()
        if self._workspace.is_running:
            return
        routes = self.ghost.moves if self.ghost else moves.routes_of(self.board, words)
        wanted = moves.shifted(routes, *step) or {words[0]: self.route_or_default(words[0], cursor)}
        self.hold(moves.slid_onto_board(self.board, wanted))

    def turn(self, word: WordId, eighths: int) -> None:
        """Turn the held word, or else `word` on the board, clockwise by `eighths` of a circle."""
        if self.turn_at_pointer:
            self.turn_at_pointer(eighths)
        elif self.ghost:
            word, route = self.ghost.first
            eighths *= eighths_in_a_turn(self.kind)
            route = turned_about(
                route, len(route) // 2, turned(self.board.puzzle.direction_of(route), eighths)
            )
            self.hold(moves.slid_onto_board(self.board, {word: route}))
        else:
            self._move_in_place(
                tr("Turn Word"), word, lambda w, at: moves.next_turn(self.board, w, at, eighths)
            )

    def reverse(self, word: WordId) -> None:
        """Make the held word, or else `word` on the board, read the opposite way."""
        if self.turn_at_pointer:
            self.turn_at_pointer(4 // eighths_in_a_turn(self.kind))
        elif self.ghost:
            word, route = self.ghost.first
            self.hold({word: route[::-1]})
        else:
            self._move_in_place(tr("Reverse Word"), word, lambda _, route: route[::-1])

    def centre(self, words: Sequence[WordId], keeps_rows: bool = False) -> None:
        """Move words as near the board's centre as they fit. With `keeps_rows`, only sideways."""
        board = self.board
        routes = moves.routes_of(board, words) or {
            words[0]: self.route_or_default(words[0], (0, 0))
        }
        exact = moves.centred(board, routes, keeps_rows)
        wanted = moves.nearest_fit(board, exact) or exact
        remark = ""
        if wanted != exact:
            remark = tr("The centre has no room, so this is the nearest place.")
        elif moves.off_centre_by(board, wanted)[1]:
            remark = tr("That is half a cell left of centre. One more column would make it exact.")
        self.apply(
            tr_in("move words to the middle", "Centre"),
            wanted,
            partial(placing.move_by_hand, moves=wanted),
            remark,
        )

    def drop(self) -> None:
        """Place the held words where they are previewed, as an edit of the puzzle."""
        ghost = self.ghost
        self.let_go()
        if ghost and ghost.moves != moves.routes_of(self.board, ghost.moves):
            label = tr_plural("Move Word", "Move Words", len(ghost.moves))
            self.apply(label, ghost.moves, partial(placing.move_by_hand, moves=ghost.moves))

    def apply(
        self,
        label: str,
        words: Collection[WordId],
        move: Callable[[Puzzle], Puzzle],
        remark: str = "",
    ) -> None:
        """Make the edit that moves `words`. Once the others have settled, say which had to move."""
        workspace, before = self._workspace, self._workspace.puzzle
        if workspace.edit(label, move):
            self._last_move = _Move(before, workspace.puzzle, words, remark)
            workspace.notices.say(remark)

    def _say_what_moved(self, started: BookItem, result: Puzzle) -> None:
        """Give the whole outcome, in place of the job's notice, which misses the lifted words."""
        move, workspace = self._last_move, self._workspace
        if move and started.puzzle is move.edited and started.id == workspace.selection.current:
            self._last_move = None
            outcome = outcome_of(move.before, result, move.words).told()
            if workspace.notices.shows_problem:
                workspace.notices.append(outcome)
            else:
                workspace.notices.say(move.remark, outcome)

    def let_go(self) -> None:
        """Stop holding words, and leave the puzzle as it was."""
        self.turn_at_pointer = None
        if self._held:
            self._held = None
            self.rehearsal.begin(None)
            self.changed.emit()

    def describe_drop(self, ghost: Ghost) -> str:
        """A sentence that says what dropping the held words would do, or why it cannot be done."""
        held, fit = ghost
        if fit.refusal:
            return fit.refusal
        if forecast := self.rehearsal.forecast:
            return forecast
        if fit.in_the_way:
            return tr(
                "This would move {words} out of the way, and perhaps others…",
                words=self._quoted_words(fit.in_the_way),
            )
        name = self._quoted_words(list(held))
        if len(held) == 1 and fit.crossings:
            return tr_plural(
                "{word} fits here, and crosses {count} word.",
                "{word} fits here, and crosses {count} words.",
                fit.crossings,
                word=name,
            )
        return tr_plural("{words} fits here.", "{words} fit here.", len(held), words=name)

    def _quoted_words(self, words: Sequence[WordId]) -> str:
        return quoted_list([*dict.fromkeys(self.board.words[word].text for word in words)])

    def _move_in_place(
        self, label: str, word: WordId, move: Callable[[Word, Route], Route]
    ) -> None:
        """Give a placed word the route that `move` makes of its present one, as one edit."""

        def change(puzzle: Puzzle) -> Puzzle:
            if word not in puzzle.routes:
                raise user_error("Drag the word onto the board first.")
            route = move(puzzle.word(word), puzzle.routes[word])
            return placing.place_by_hand(puzzle, word, route)

        self.apply(label, [word], change)

    def _reset(self) -> None:
        self._hints, self._starts = None, {}
        self.let_go()
