"""An estimate of how hard a puzzle is to solve. It has not been checked against people."""

from itertools import chain
from math import inf, log2

from letterloom.base.translation import phrase, translated
from letterloom.puzzle.board import Board
from letterloom.puzzle.directions import DIRECTION_OF_STEP, STEPS, Direction
from letterloom.puzzle.geometry import Cell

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
_NAMES = (
    (2.5, phrase("very easy")),
    (4.0, phrase("easy")),
    (5.5, phrase("medium")),
    (7.0, phrase("hard")),
    (inf, phrase("very hard")),
)
GRADES = len(_NAMES)


def difficulty(board: Board) -> float:
    """Estimate difficulty: about 1 for a first puzzle, 10 for a large one in all directions."""
    puzzle = board.puzzle
    if not board.routes:
        return 0.0
    flip = -1 if puzzle.right_to_left else 1
    steps = [STEPS[puzzle.direction_of(route)] for route in board.routes.values()]
    directions = sum(_EFFORT[DIRECTION_OF_STEP[down, across * flip]] for down, across in steps)
    shortness = sum(1 / len(route) for route in board.routes.values())  # a short word hides better
    per_word = 3.2 * directions + 4 * shortness
    false_starts = _count_false_starts(board, {max(step, (-step[0], -step[1])) for step in steps})
    size = log2(max(board.area.cell_count(), 50) / 50)
    estimate = 0.5 + per_word / len(steps) + 0.7 * size + 0.4 * log2(1 + false_starts / len(steps))
    return round(estimate, 1)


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
