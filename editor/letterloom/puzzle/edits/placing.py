"""Edits that put words and letters on the board by hand."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from letterloom.base.errors import LetterloomError, user_error
from letterloom.base.translation import quoted, quoted_list, tr, tr_plural
from letterloom.puzzle.board import Board
from letterloom.puzzle.geometry import Cell, neighbours
from letterloom.puzzle.kinds import rule_of
from letterloom.puzzle.routes import Route, is_of_kind, run_together
from letterloom.puzzle.values import Puzzle, Word, WordId
from letterloom.text.letters import can_be_hidden


class Fit(NamedTuple):
    """What would happen if a word were dropped along a route."""

    clashes: frozenset[Cell]
    in_the_way: tuple[WordId, ...]
    crossings: int
    refusal: str | None


# Words that move together, and where each goes.
Moves = Mapping[WordId, Route]


def try_route(board: Board, word: Word, route: Route, moving: Collection[WordId] = ()) -> Fit:
    """Work out what putting `word` on `route` would clash with, ignoring the `moving` words."""
    puzzle, overlap, lifted = board.puzzle, board.puzzle.settings.overlap, {word.id, *moving}
    kind = puzzle.settings.path
    shared = Counter(x for cell in route for x in board.words_at.get(cell, ()) if x not in lifted)
    off_board = [cell for cell in route if not board.area.has(cell)]
    clashes = set(off_board)
    in_the_way: dict[WordId, None] = {}
    for cell, letter in zip(route, word.letters, strict=True):
        for other in board.words_at.get(cell, ()):
            if other not in lifted and (
                board.letter(cell) != letter
                or not puzzle.settings.may_cross
                or (overlap == "cross" and run_together(route, board.routes[other], kind))
                or shared[other] == min(len(route), len(board.routes[other]))
            ):
                clashes.add(cell)
                in_the_way[other] = None
    for cell in route if overlap == "apart" else ():
        for other in chain(*(board.words_at.get(beside, ()) for beside in neighbours(cell))):
            if other not in lifted:
                clashes.add(cell)
                in_the_way[other] = None
    pins = [board.words[other].text for other in in_the_way if other in puzzle.pinned]
    refusal = None
    if not can_be_hidden(word.letters):
        refusal = tr("{word} needs at least two letters.", word=quoted(word.text))
    elif not word.times:
        refusal = tr("{word} is to be left out of the grid.", word=quoted(word.text))
    elif not is_of_kind(route, kind, board.area):
        refusal = tr("{word} cannot lie so. {rule}", word=quoted(word.text), rule=rule_of(kind))
    elif off_board:
        refusal = tr("{word} would run off the board.", word=quoted(word.text))
    elif pins:
        refusal = tr_plural(
            "{word} would clash with the pinned word {pins}. Unpin that first.",
            "{word} would clash with the pinned words {pins}. Unpin those first.",
            len(pins),
            word=quoted(word.text),
            pins=quoted_list(pins),
        )
    return Fit(frozenset(clashes), tuple(in_the_way), len(shared.keys() - in_the_way), refusal)


def try_moves(board: Board, moves: Moves) -> Fit:
    """Work out what moving several words would clash with. Clashes among them are not checked."""
    fits = [try_route(board, board.words[word], route, moves) for word, route in moves.items()]
    return Fit(
        frozenset(chain(*(fit.clashes for fit in fits))),
        tuple(dict.fromkeys(chain(*(fit.in_the_way for fit in fits)))),
        sum(fit.crossings for fit in fits),
        next((fit.refusal for fit in fits if fit.refusal), None),
    )


def move_by_hand(puzzle: Puzzle, moves: Moves) -> Puzzle:
    """Put each word of `moves` on its new route, and pin it."""
    puzzle = lift(puzzle, moves)
    for word, route in moves.items():
        puzzle = place_by_hand(puzzle, word, route)
    return puzzle


def place_by_hand(puzzle: Puzzle, word: WordId, route: Route) -> Puzzle:
    """Put `word` on `route` and pin it. Unpinned words in its way are lifted off the board."""
    placed = replace(puzzle.word(word), id=word)
    fit = try_route(Board(puzzle), placed, route)
    if fit.refusal:
        raise LetterloomError(fit.refusal)
    puzzle = lift(puzzle, fit.in_the_way)
    letters = dict(zip(route, placed.letters, strict=True))
    return replace(
        puzzle,
        routes={**puzzle.routes, word: route},
        unplaced={other: why for other, why in puzzle.unplaced.items() if other != word},
        pinned=puzzle.pinned | {word},
        typed={cell: x for cell, x in puzzle.typed.items() if letters.get(cell, x) == x},
    )


def lift(puzzle: Puzzle, words: Collection[WordId]) -> Puzzle:
    """Take `words` off the board and unpin them, so that the engine places them again."""
    gone = set(words)
    return replace(
        puzzle,
        routes={word: route for word, route in puzzle.routes.items() if word not in gone},
        unplaced={word: why for word, why in puzzle.unplaced.items() if word not in gone},
        pinned=puzzle.pinned - gone,
    )


def lift_unpinned(puzzle: Puzzle) -> Puzzle:
    """Take every unpinned word and all the filler off the board."""
    if len(puzzle.routes) == len(puzzle.pinned) and not (puzzle.unplaced or puzzle.filler):
        return puzzle
    unpinned = [word.id for word in puzzle.answers() if word.id not in puzzle.pinned]
    return replace(lift(puzzle, unpinned), filler=(), blanks=frozenset())


def pin(puzzle: Puzzle, words: Iterable[WordId]) -> Puzzle:
    """Keep `words` where they are through every reroll. Words with no route are ignored."""
    return replace(puzzle, pinned=puzzle.pinned | (puzzle.routes.keys() & words))


def unpin(puzzle: Puzzle, words: Iterable[WordId]) -> Puzzle:
    """Unpin `words`. Any that runs in a direction that is switched off is lifted off the board."""
    freed = puzzle.pinned.intersection(words)
    puzzle = replace(puzzle, pinned=puzzle.pinned - freed)
    return lift(puzzle, freed.intersection(puzzle.in_forbidden_directions()))


def type_letter(puzzle: Puzzle, cell: Cell, letter: str) -> Puzzle:
    """Put the user's own letter in a filler cell, where it survives rerolls."""
    board = Board(puzzle)
    if not board.area.has(cell):
        raise user_error("That cell is outside the shape.")
    if words := board.words_at.get(cell):
        raise user_error(
            "That cell belongs to {word}. Only filler letters can be typed over.",
            word=quoted(board.words[words[0]].text),
        )
    if cell in board.message_cells:
        raise user_error("That cell holds a letter of the hidden message.")
    return replace(puzzle, typed={**puzzle.typed, cell: letter})


def release_letter(puzzle: Puzzle, cell: Cell) -> Puzzle:
    """Forget the letter that the user typed in `cell`, so that filler takes its place."""
    return replace(puzzle, typed={c: letter for c, letter in puzzle.typed.items() if c != cell})
