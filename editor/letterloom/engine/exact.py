"""Leave no filler: the unused cells must be exactly the hidden message, or there must be none."""

from dataclasses import replace
from itertools import islice
from math import sqrt

from letterloom.base.limits import MAX_SIDE
from letterloom.engine.filler import fill
from letterloom.engine.pool import USUAL_SIDE, shuffled_pool
from letterloom.engine.sizing import resized_if_possible
from letterloom.engine.steps import Steps, Stopped
from letterloom.engine.straight.exact_search import ExactSearch
from letterloom.engine.straight.search import Search
from letterloom.puzzle.edits.placing import lift_unpinned
from letterloom.puzzle.shapes.shape import size_for_side
from letterloom.puzzle.values import Puzzle, WordId

_MOST_POOL_WORDS = 160
_MOVES = 20_000
_SIZES_TRIED = 4
# Crossings per word: the number at which an exact layout is easiest to find, and the most to try.
_EASY_CROSSINGS, _MOST_CROSSINGS = 0.8, 1.5


def place_without_filler(puzzle: Puzzle, may_resize: bool, stopped: Stopped) -> Steps[Puzzle]:
    """Place words until only the message's cells are unused, or return the nearest attempt.

    The search starts from the words already placed, unless `may_resize` lets it try other boards.
    """
    boards = _likely_boards(puzzle) if may_resize else []
    best: tuple[float, Puzzle] | None = None
    for board in boards or [puzzle]:
        moves = _MOVES * puzzle.settings.effort // max(1, len(boards) // 2)
        found = yield from _search_board(board, moves, stopped)
        best = found if best is None or found[0] < best[0] else best
        if not best[0] or stopped():
            break
    assert best is not None
    return best[1]


def _search_board(puzzle: Puzzle, moves: int, stopped: Stopped) -> Steps[tuple[float, Puzzle]]:
    """Look for a layout that needs no filler, at the puzzle's size and within `moves` moves.

    Returns the best layout's cost, which is 0 if it needs none, and the puzzle with that layout.
    """
    pool = islice(shuffled_pool(puzzle, max(puzzle.area[:2])), _MOST_POOL_WORDS)
    search = Search(puzzle, 0, stopped, {word.id for word in pool})

    def unfair_word() -> WordId | None:
        """A word to lift, if a listed or blocked word reads where it should not."""
        check = Search(replace(puzzle, routes=search.layout.routes(), unplaced={}), 0, stopped)
        faults, movable = fill(check).faults, check.movable()
        involved = check.movable_in(faults)
        return search.rng.choice(involved or movable) if faults and movable else None

    cost, layout = yield from ExactSearch(search).run(moves, unfair_word)
    return cost, replace(puzzle, routes=layout.routes(), unplaced={})


def _likely_boards(puzzle: Puzzle) -> list[Puzzle]:
    """A few nearly square boards that the letters could fill exactly, the likeliest first."""
    lengths = [
        len(w.letters) for w in puzzle.words if w.role != "optional" and len(w.letters) <= MAX_SIDE
    ]
    pool = islice(shuffled_pool(puzzle, USUAL_SIDE), _MOST_POOL_WORDS)
    pool_letters = sum(len(word.letters) for word in pool)
    letters, message, settings = sum(lengths), len(puzzle.message.letters), puzzle.settings
    crossings = min(len(lengths), _repeated_letter_count(puzzle)) if settings.may_cross else 0
    coverage = puzzle.shape.coverage() if puzzle.shape else 1
    wanted = letters - _EASY_CROSSINGS * crossings + message
    if pool_letters:  # leave the search at least half of the pool to choose from
        usual = max(USUAL_SIDE**2 * coverage, 1.4 * letters + message)
        wanted = min(usual, letters + message + pool_letters / 2)
    middle = round(sqrt(max(wanted, 4) / coverage))
    sides = range(max(2, middle - 3), min(MAX_SIDE, max(middle + 3, *lengths, 0)) + 1)
    if puzzle.shape:
        sizes = [size_for_side(puzzle.shape, side) for side in sides]
    else:
        sizes = [(r, c) for r in sides for c in sides if 0 <= c - r <= 3]
    emptied, longest = lift_unpinned(puzzle), max(lengths, default=0)
    resized = (resized_if_possible(emptied, size) for size in sizes if max(size) >= longest)
    boards = [board for board in resized if board]

    def unlikeliness(board: Puzzle) -> float:
        oblong_cost = (board.area.columns - board.area.rows) * (20 if pool_letters else 1)
        return abs(board.area.cell_count() - wanted) + oblong_cost

    fewest_crossings = crossings / 2 if settings.all_cross else 0

    def is_possible(board: Puzzle) -> bool:
        needed = letters + message - board.area.cell_count()
        return pool_letters > 0 or fewest_crossings <= needed <= _MOST_CROSSINGS * crossings

    boards.sort(key=unlikeliness)
    return list(filter(is_possible, boards))[:_SIZES_TRIED] or boards[:1]


def _repeated_letter_count(puzzle: Puzzle) -> int:
    """How many of the words' letters repeat an earlier one, which limits their crossings."""
    letters = [x for w in puzzle.words if w.role != "optional" and w.letters[1:] for x in w.letters]
    return len(letters) - len(set(letters))
