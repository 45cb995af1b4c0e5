"""An estimate of how hard a puzzle is to solve. It has not been checked against people."""

from itertools import chain
from math import inf, log2

from letterloom.base.translation import phrase_in, translated
from letterloom.puzzle.board import Board
from letterloom.puzzle.directions import DIRECTION_OF_STEP, STEPS, Direction
from letterloom.puzzle.geometry import Cell
from letterloom.puzzle.routes import TURNS_FROM, Route, RouteKind, corners, directions_along, wraps

# How much each direction slows a solver whose script runs left to right.
_EFFORT: dict[Direction, float] = {
    "E": 0,
    "S": 0.25,
    "SE": 0.7,
    "NE": 0.95,
    "W": 1.2,
    "N": 1.2,
    "SW": 1.5,
    "NW": 1.6,
}
# What each of these adds to the estimate. A plain list of the words adds nothing.
_BANK_EFFORT = {
    "pictures": 0.5,
    "clues-and-words": 0.5,
    "scrambled": 1.0,
    "clues": 1.3,
    "count": 2.0,
}
_WRAP, _FIRST_TURN, _ALL_BLANK, _ABSENT_WORD = 2.4, 1.3, 4.5, 0.5
_NAMES = (
    (2.5, phrase_in("difficulty of a puzzle", "very easy")),
    (4.0, phrase_in("difficulty of a puzzle", "easy")),
    (5.5, phrase_in("difficulty of a puzzle", "medium")),
    (7.0, phrase_in("difficulty of a puzzle", "hard")),
    (inf, phrase_in("difficulty of a puzzle", "very hard")),
)
GRADES = len(_NAMES)


def difficulty(board: Board, bank: str = "words") -> float:
    """Estimate difficulty: about 1 for a first puzzle, 10 for a large one in all directions.

    `bank` says what the sheet gives the solver to go on, as the setting of that name does.
    """
    puzzle, routes = board.puzzle, list(board.routes.values())
    if not routes:
        return 0.0
    kind, flip = puzzle.settings.path, -1 if puzzle.right_to_left else 1
    steps = [STEPS[puzzle.direction_of(route)] for route in routes]
    effort = {step: _EFFORT[DIRECTION_OF_STEP[step[0], step[1] * flip]] for step in STEPS.values()}
    if kind in TURNS_FROM:  # every step counts, and not only the first
        along = (directions_along(route) or (puzzle.forwards,) for route in routes)
        directions = sum(sum(effort[STEPS[x]] for x in each) / len(each) for each in along)
    else:
        directions = sum(map(effort.__getitem__, steps))
    shortness = sum(1 / len(route) for route in routes)  # a short word hides better
    per_word = 3.2 * directions + 4 * shortness + sum(_detours(route, kind) for route in routes)
    false_starts = _count_false_starts(board, {max(step, (-step[0], -step[1])) for step in steps})
    size = log2(max(board.area.cell_count(), 50) / 50)
    estimate = 0.5 + per_word / len(steps) + 0.7 * size + 0.4 * log2(1 + false_starts / len(steps))
    blank_share = len(board.blanks & board.words_at.keys()) / len(board.words_at)
    twists = _ALL_BLANK * blank_share + (_ABSENT_WORD if puzzle.absent_words() else 0)
    return with_bank(round(estimate + twists, 1), bank)


def with_bank(estimate: float, bank: str) -> float:
    """Adjust the estimate for a puzzle with a plain list of words to one with this `bank`."""
    return round(estimate + _BANK_EFFORT.get(bank, 0), 1)


def _detours(route: Route, kind: RouteKind) -> float:
    """How much a route's turns, or its step over the edge, slow a solver."""
    if kind == "wrap":
        return _WRAP if wraps(route) else 0
    return _FIRST_TURN * log2(len(corners(route)) - 1) if kind in TURNS_FROM else 0


def difficulty_grade(estimate: float) -> int:
    """Turn an estimate of difficulty into a grade from 1 to `GRADES`."""
    return 1 + sum(estimate >= below for below, _ in _NAMES)


def difficulty_name(estimate: float) -> str:
    return translated(_NAMES[difficulty_grade(estimate) - 1][1])


def _count_false_starts(board: Board, axes: set[Cell]) -> int:
    """How often a word's first two letters stand together where no word begins with them."""
    openings = {board.words[word].letters[:2] for word in board.routes}
    openings |= {pair[::-1] for pair in openings}
    cells = list(chain.from_iterable([*row, None] for row in board.letters))
    stride = board.area.columns + 1
    pairs = (zip(cells, cells[down * stride + across :], strict=False) for down, across in axes)
    return max(0, sum(map(openings.__contains__, chain(*pairs))) - len(board.routes))
