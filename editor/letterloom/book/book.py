"""Everything that a document holds."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from letterloom.base.errors import LetterloomError
from letterloom.base.limits import check_puzzle_count
from letterloom.base.translation import tr
from letterloom.book.look import Look
from letterloom.puzzle.values import Puzzle

DOCUMENT_SUFFIX = ".loom"


@dataclass(frozen=True)
class Book:
    puzzles: tuple[Puzzle, ...]
    look: Look = field(default_factory=Look)

    def __post_init__(self) -> None:
        check_puzzle_count(len(self.puzzles))
        if not self.puzzles:
            raise LetterloomError(tr("A document needs at least one puzzle."))

    def title(self) -> str:
        return self.look.book_title or self.puzzles[0].title

    def spliced(self, index: int, removed: int, added: Sequence[Puzzle] = ()) -> "Book":
        puzzles = (*self.puzzles[:index], *added, *self.puzzles[index + removed :])
        return replace(self, puzzles=puzzles)

    def moved(self, index: int, target: int) -> "Book":
        puzzles = list(self.puzzles)
        puzzles.insert(target, puzzles.pop(index))
        return replace(self, puzzles=tuple(puzzles))
