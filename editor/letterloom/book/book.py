"""Everything that a document holds."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from letterloom.base.errors import LetterloomError
from letterloom.base.limits import check_puzzle_count
from letterloom.base.translation import tr
from letterloom.book.look import Style
from letterloom.puzzle.values import Puzzle

DOCUMENT_SUFFIX = ".loom"


@dataclass(frozen=True)
class State:
    puzzles: tuple[Puzzle, ...]
    style: Style = field(default_factory=Style)

    def __post_init__(self) -> None:
        check_puzzle_count(len(self.puzzles))
        if not self.puzzles:
            raise LetterloomError(tr("A document needs at least one puzzle."))

    def title(self) -> str:
        return self.style.book_title or self.puzzles[0].title

    def spliced(self, index: int, removed: int, added: Sequence[Puzzle] = ()) -> "State":
        puzzles = (*self.puzzles[:index], *added, *self.puzzles[index + removed :])
        return replace(self, puzzles=puzzles)

    def moved(self, index: int, target: int) -> "State":
        puzzles = list(self.puzzles)
        puzzles.insert(target, puzzles.pop(index))
        return replace(self, puzzles=tuple(puzzles))
