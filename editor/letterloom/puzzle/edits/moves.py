"""Work out the new routes of words that are slid, turned, centred or made to cross."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import chain, product
from typing import NamedTuple

from letterloom.base.errors import user_error
from letterloom.base.limits import MAX_SIDE
from letterloom.base.translation import quoted
from letterloom.puzzle.board import Board
from letterloom.puzzle.directions import AXIS, Direction, preset_directions, turned
from letterloom.puzzle.edits.placing import Moves, move_by_hand, try_moves
from letterloom.puzzle.edits.resizing import CutPinError, resized
from letterloom.puzzle.geometry import Cell, offsets_within
from letterloom.puzzle.routes import (
    TURNS_FROM,
    Route,
    corners,
    directions_along,
    eighths_in_a_turn,
    held_at,
    on_board,
    route_along,
    shifted_route,
    turned_about,
    usual_route,
)
from letterloom.puzzle.shapes.shape import size_for_side
from letterloom.puzzle.values import Puzzle, Word, WordId

_FURTHEST_SLIDE = 6
_MOST_GROWTH = 8
_MOST_SHARED_LETTERS = 24  # a person could not choose among more crossing points


class Crossing(NamedTuple):
    """One arrangement in which a word crosses another word, called the anchor."""

    anchor_letter: int  # the index of the anchor's letter that both words use
    direction: Direction
    moves: Moves
    size: tuple[int, int]  # the rows and columns that the board needs


def shifted(moves: Moves, down: int, across: int) -> Moves:
    return {word: shifted_route(route, down, across) for word, route in moves.items()}


def slid_onto_board(board: Board, moves: Moves) -> Moves:
    """The routes shifted together, as little as brings them inside the board's edges.

    Words that wrap stay where they are, and come back at the opposite edge.
    """
    if (kind := board.puzzle.settings.path) == "wrap":
        return {word: on_board(route, kind, board.area) for word, route in moves.items()}
    down, across = (
        max(0, -least) or min(0, size - 1 - most)
        for (least, most), size in zip(_extent(moves), board.area[:2], strict=True)
    )
    return shifted(moves, down, across)


def nearest_fit(board: Board, moves: Moves) -> Moves | None:
    """The routes shifted as little as keeps them on the board and clear of pins, or None."""
    inside = slid_onto_board(board, moves)
    (top, bottom), (left, right) = _extent(inside)
    (rows, columns, _), wraps = board.area, board.puzzle.settings.path == "wrap"
    near = (
        slid_onto_board(board, shifted(inside, down, across))
        for down, across in offsets_within(_FURTHEST_SLIDE)
        if wraps or (-top <= down < rows - bottom and -left <= across < columns - right)
    )
    return next((each for each in near if not try_moves(board, each).refusal), None)


def next_turn(board: Board, word: Word, route: Route, eighths: int) -> Route:
    """The word's route turned about its middle, by steps of `eighths`, until it fits."""
    eighths *= eighths_in_a_turn(board.puzzle.settings.path)
    for turns in range(1, 8 // abs(eighths)):
        direction = turned(board.puzzle.direction_of(route), eighths * turns)
        wanted = turned_about(route, len(route) // 2, direction)
        if found := nearest_fit(board, {word.id: wanted}):
            return found[word.id]
    raise user_error("{word} has no room to turn here.", word=quoted(word.text))


def routes_of(board: Board, words: Collection[WordId]) -> Moves:
    return {word: route for word in words if (route := board.puzzle.routes.get(word))}


def off_centre_by(board: Board, moves: Moves) -> Cell:
    """How far the routes are off centre: free rows below less above, columns right less left."""
    (top, bottom), (left, right) = _extent(moves)
    return board.area.rows - 1 - bottom - top, board.area.columns - 1 - right - left


def centred(board: Board, moves: Moves, keeps_rows: bool = False) -> Moves:
    """The routes shifted together to the board's centre, or only sideways if `keeps_rows`."""
    moves = {word: route_along(x[0], directions_along(x)) for word, x in moves.items()}  # unwrapped
    below, right = off_centre_by(board, moves)
    moves = shifted(moves, 0 if keeps_rows else below // 2, right // 2)
    return {word: on_board(x, board.puzzle.settings.path, board.area) for word, x in moves.items()}


def crossings(board: Board, anchor: Word, other: Word) -> list[Crossing]:
    """The arrangements in which `other` can cross `anchor`, the easiest to read first.

    An automatic board grows if none fits. Raises if the two words cannot cross at all.
    """
    puzzle, names = board.puzzle, {"first": quoted(anchor.text), "second": quoted(other.text)}
    if not puzzle.settings.may_cross:
        raise user_error("Words cannot cross while the setting “Overlap” forbids it.")
    if not ({*anchor.letters} & {*other.letters} and anchor.letters[1:] and other.letters[1:]):
        raise user_error("{first} and {second} have no letter at which to cross.", **names)
    side = max(board.area[:2])
    largest = min(MAX_SIDE, side + _MOST_GROWTH) if puzzle.settings.grows else side
    larger = range(side + 1, largest + 1)
    for size in (board.area[:2], *(size_for_side(puzzle.shape, each) for each in larger)):
        with suppress(CutPinError):
            grown = board if size == board.area[:2] else Board(resized(puzzle, *size))
            if found := list(_crossings_that_fit(grown, anchor, other)):
                return _prefer_unmoved_anchor(found, grown.puzzle.routes.get(anchor.id), anchor.id)
    raise user_error(
        "{first} and {second} have no room to cross. Make the board larger, or unpin some words.",
        **names,
    )


def crossed(puzzle: Puzzle, crossing: Crossing) -> Puzzle:
    """The puzzle with both words of `crossing` placed and pinned, on a larger board if needed."""
    grown = puzzle if crossing.size == puzzle.area[:2] else resized(puzzle, *crossing.size)
    return move_by_hand(grown, crossing.moves)


def _crossings_that_fit(board: Board, anchor: Word, other: Word) -> Iterator[Crossing]:
    """Yield the crossings that fit this board. The anchor slides only to make space."""
    puzzle, pairs = board.puzzle, product(enumerate(anchor.letters), enumerate(other.letters))
    shared = [
        (index, other_index) for (index, one), (other_index, letter) in pairs if one == letter
    ]
    kind = puzzle.settings.path
    own, shape = (
        usual_route(kind, (0, 0), puzzle.forwards, len(x.letters)) for x in (anchor, other)
    )
    route = puzzle.routes.get(anchor.id) or centred(board, {anchor.id: own})[anchor.id]
    shape, directions = puzzle.routes.get(other.id, shape), puzzle.directions_for(other)
    if kind not in TURNS_FROM:
        directions = (*_crossing_directions(board, other, puzzle.direction_of(route)),)
    # A crossing at a corner leaves a doubt which word goes where, so it is the last resort.
    turns, other_turns = corners(route)[1:-1], corners(shape)[1:-1]
    clear = [(a, b) for a, b in shared if route[a] not in turns and shape[b] not in other_turns]
    shared = clear or shared
    for direction, (index, other_index) in product(directions, shared[:_MOST_SHARED_LETTERS]):
        across = held_at(turned_about(shape, 0, direction), other_index, route[index])
        if len({*route} & {*on_board(across, kind, board.area)}) > 1:
            continue
        if moves := nearest_fit(board, {anchor.id: route, other.id: across}):
            yield Crossing(index, direction, moves, board.area[:2])


def _prefer_unmoved_anchor(
    found: list[Crossing], route: Route | None, anchor: WordId
) -> list[Crossing]:
    """Drop the crossings that move the anchor off `route`, at letters where another does not."""
    steady = {x.anchor_letter for x in found if x.moves[anchor] == route}
    return [x for x in found if x.moves[anchor] == route or x.anchor_letter not in steady]


def _crossing_directions(board: Board, word: Word, direction: Direction) -> list[Direction]:
    """The directions in which `word` can cross `direction`: forwards first, then right angles."""
    forwards = preset_directions("medium", board.puzzle.right_to_left)
    allowed = [x for x in board.puzzle.directions_for(word) if AXIS[x] != AXIS[direction]]
    choices = allowed or [x for x in forwards if AXIS[x] != AXIS[direction]]
    return sorted(choices, key=lambda x: (x not in forwards, (AXIS[x] - AXIS[direction]) % 2))


def _extent(moves: Moves) -> Iterator[tuple[int, int]]:
    """The first and last row that the words cover, and then the first and last column."""
    return ((min(span), max(span)) for span in zip(*chain(*moves.values()), strict=True))
