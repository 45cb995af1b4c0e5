"""The document, which is a book even when it has one puzzle."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import Any, Literal, NamedTuple

from letterloom.base.errors import LetterloomError
from letterloom.base.limits import check_puzzle_count
from letterloom.base.translation import tr
from letterloom.book.defaults import Defaults
from letterloom.book.jobs.queue import Change, Jobs
from letterloom.book.look import Look
from letterloom.book.wording import Matter, Metadata, Wording
from letterloom.puzzle.picture import Picture
from letterloom.puzzle.values import Puzzle

DOCUMENT_SUFFIX = ".loom"
PuzzleId = int
LevelName = Literal["", "easy", "medium", "hard"]


class Handout(NamedTuple):
    """What sets one sheet of a class set apart."""

    pupil: str = ""
    level: LevelName = ""
    group: int = 0  # the same for all the sheets of one set


@dataclass(frozen=True, kw_only=True, slots=True)
class BookItem:
    """A puzzle as one of a book's. Its id stays the same through every edit and move."""

    id: PuzzleId
    puzzle: Puzzle
    look: Mapping[str, Any] = field(default_factory=dict)  # where it differs from the book's
    handout: Handout | None = None
    changes: tuple[Change, ...] = ()  # made before any job runs
    jobs: Jobs = ()

    @property
    def has_work(self) -> bool:
        return bool(self.changes or self.jobs)


@dataclass(frozen=True, kw_only=True)
class Book:
    """A puzzle holds all of its settings. It overrides those that differ from the defaults."""

    items: tuple[BookItem, ...]
    defaults: Defaults
    metadata: Metadata = field(default_factory=Metadata)
    look: Look = field(default_factory=Look)
    wording: Wording = field(default_factory=Wording)
    matter: Matter = field(default_factory=Matter)

    def __post_init__(self) -> None:
        check_puzzle_count(len(self.items))
        if not self.items:
            raise LetterloomError(tr("A document needs at least one puzzle."))
        if len(self.items) == 1:  # whatever is set for the only puzzle is set for the book
            object.__setattr__(self, "defaults", Defaults.of(self.items[0].puzzle))

    @classmethod
    def of(cls, puzzles: Sequence[Puzzle], **parts: Any) -> "Book":
        items = tuple(BookItem(id=number, puzzle=p) for number, p in enumerate(puzzles, 1))
        return cls(items=items, defaults=Defaults.of(puzzles[0]), **parts)

    @cached_property
    def puzzles(self) -> tuple[Puzzle, ...]:
        return tuple(item.puzzle for item in self.items)

    @cached_property
    def positions(self) -> dict[PuzzleId, int]:
        return {item.id: position for position, item in enumerate(self.items)}

    def title(self) -> str:
        return self.metadata.title or self.items[0].puzzle.title

    def images(self) -> set[Picture]:
        """The pictures that came from files."""
        pictures = [word.picture for puzzle in self.puzzles for word in puzzle.words]
        pictures += [puzzle.presentation.picture for puzzle in self.puzzles]
        return {picture for picture in pictures if picture is not None and picture.image}

    def item(self, puzzle_id: PuzzleId) -> BookItem | None:
        position = self.positions.get(puzzle_id)
        return None if position is None else self.items[position]

    def look_of(self, item: BookItem) -> Look:
        return replace(self.look, **item.look) if item.look else self.look

    def unused_ids(self) -> Iterator[PuzzleId]:
        return count(max(self.positions) + 1)

    def unused_group(self) -> int:
        return max((item.handout.group for item in self.items if item.handout), default=0) + 1

    def updated(self, *items: BookItem) -> "Book":
        """Each of `items` takes the place of the one with its id."""
        changed = list(self.items)
        for item in items:
            changed[self.positions[item.id]] = item
        book = replace(self, items=tuple(changed))
        vars(book)["positions"] = self.positions  # the order is the same, and this is called often
        return book

    def spliced(self, position: int, removed: int, added: Iterable[BookItem] = ()) -> "Book":
        items = (*self.items[:position], *added, *self.items[position + removed :])
        return replace(self, items=items)

    def only(self, ids: Collection[PuzzleId]) -> "Book":
        return replace(self, items=tuple(item for item in self.items if item.id in ids))

    def extract(self, positions: Sequence[int]) -> "Book":
        """Just these puzzles, without the pages that stand around them all."""
        return replace(self, items=tuple(self.items[index] for index in positions), matter=Matter())

    def moved(self, ids: Collection[PuzzleId], step: Literal[-1, 1]) -> "Book":
        """Each of `puzzles` passes one that is not among them, if there is one to pass."""
        items = list(self.items[::-step])
        for index in range(1, len(items)):
            if items[index].id in ids and items[index - 1].id not in ids:
                items[index - 1], items[index] = items[index], items[index - 1]
        return replace(self, items=tuple(items[::-step]))
