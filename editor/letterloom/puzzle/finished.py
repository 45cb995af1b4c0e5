"""A puzzle as other programs see it: the Python interface's result, and the JSON export."""

from dataclasses import dataclass

from letterloom.puzzle.board import Board
from letterloom.puzzle.difficulty import difficulty
from letterloom.puzzle.reasons import reason_for_programs
from letterloom.text.digraphs import longest_digraph


@dataclass(frozen=True)
class PlacedWord:
    """A word in the grid. `row` and `column` are those of its first letter, counted from 0.

    `cells` has the row and column of each letter, and `direction` is that of the first step.
    """

    text: str
    letters: tuple[str, ...]
    clue: str | None
    row: int
    column: int
    direction: str
    bonus: bool = False
    cells: tuple[tuple[int, int], ...] = ()
    group: str | None = None  # the subheading that it is listed under


@dataclass(frozen=True)
class UnplacedWord:
    text: str
    reason: str


@dataclass(frozen=True)
class AbsentWord:
    """A word that is listed, and is nowhere in the grid."""

    text: str
    letters: tuple[str, ...]


@dataclass(frozen=True)
class FinishedPuzzle:
    """A puzzle's letters and words, in list order. `grid` has None outside the shape.

    A word that is hidden several times is in `words` that often. `blanks` are the cells that are
    printed empty, and `grid` has their letters.
    """

    title: str
    rows: int
    columns: int
    seed: int
    grid: tuple[tuple[str | None, ...], ...]
    words: tuple[PlacedWord, ...]
    unplaced: tuple[UnplacedWord, ...]
    difficulty: float = 0.0
    path: str = "straight"
    absent: tuple[AbsentWord, ...] = ()
    blanks: tuple[tuple[int, int], ...] = ()

    def __str__(self) -> str:
        width = longest_digraph(self.grid)
        rows = [[letter or "." for letter in row] for row in self.grid]
        for row, column in self.blanks:
            rows[row][column] = "_"
        return "\n".join(" ".join(x.ljust(width) for x in row).rstrip() for row in rows)


def finished(board: Board, bank: str = "words") -> FinishedPuzzle:
    """Convert a board to the plain value that other programs are given."""
    puzzle = board.puzzle
    return FinishedPuzzle(
        puzzle.title,
        puzzle.area.rows,
        puzzle.area.columns,
        puzzle.seed,
        tuple(map(tuple, board.letters)),
        tuple(
            PlacedWord(
                word.text,
                word.letters,
                word.clue,
                *puzzle.routes[word.id][0],
                puzzle.reported_direction(word),
                word.role == "bonus",
                puzzle.routes[word.id],
                word.group or None,
            )
            for word in board.words.values()
            if word.id in puzzle.routes
        ),
        tuple(
            UnplacedWord(
                w.text, reason_for_programs(puzzle.unplaced.get(w.id), len(w.letters), puzzle.area)
            )
            for w in puzzle.waiting()
        ),
        difficulty(board, bank),
        puzzle.settings.path,
        tuple(AbsentWord(word.text, word.letters) for word in puzzle.absent_words()),
        tuple(sorted(board.blanks)),
    )
