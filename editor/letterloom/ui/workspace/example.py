"""The puzzle that the editor opens on, so that its window is never blank."""

from dataclasses import replace

from letterloom.base.translation import tr
from letterloom.engine.seeds import draw_seed
from letterloom.lists.word_list import Entry
from letterloom.puzzle.directions import Direction
from letterloom.puzzle.edits.entries import add_entries, remove_words, set_title
from letterloom.puzzle.geometry import Area
from letterloom.puzzle.routes import straight_route
from letterloom.puzzle.values import Puzzle

# Laid out beforehand, to keep the engine out of start-up.
_STARTS: dict[str, tuple[int, int, Direction]] = {
    "comet": (5, 3, "NE"),
    "galaxy": (1, 1, "E"),
    "meteor": (8, 2, "NE"),
    "moon": (5, 4, "SE"),
    "orbit": (2, 7, "S"),
    "planet": (3, 1, "S"),
    "rocket": (3, 3, "S"),
    "Saturn": (0, 1, "SE"),
    "telescope": (7, 0, "E"),
}
_FILLER = (
    "E.CTTKRZN E.......E EHR.EM..O T.T...W.O C.R.....L E.P.....P L.E...N.O ......... O...MLG.A"
)
_WORDS = tuple(_STARTS)


def example_puzzle() -> Puzzle:
    puzzle, _ = add_entries(set_title(Puzzle(seed=4), tr("Space")), list(map(Entry, _WORDS)))
    routes = {
        word.id: straight_route((row, column), direction, len(word.letters))
        for word, (row, column, direction) in zip(puzzle.words, _STARTS.values(), strict=True)
    }
    filler = tuple(tuple(cell.strip(".") for cell in row) for row in _FILLER.split())
    return replace(puzzle, area=Area(9, 9), routes=routes, filler=filler)


def has_example_words(puzzle: Puzzle) -> bool:
    return tuple(word.text for word in puzzle.words) == _WORDS


def without_example(puzzle: Puzzle) -> Puzzle:
    """The puzzle without the example's words and title, if it has them. Settings stay."""
    if not has_example_words(puzzle):
        return puzzle
    title = "" if puzzle.title == tr("Space") else puzzle.title
    emptied = remove_words(puzzle, [word.id for word in puzzle.words])
    return set_title(replace(emptied, seed=draw_seed()), title)
