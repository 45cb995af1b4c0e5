"""The document, which is a book even when it has one puzzle."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import Any, Literal, NamedTuple

from letterloom.base.errors import user_error
from letterloom.base.limits import check_puzzle_count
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
    """Whom a sheet of a class set is for, at which level, and which set it belongs to."""

    pupil: str = ""
    level: LevelName = ""
    group: int = 0  # the same for all the sheets of one set


@dataclass(frozen=True, kw_only=True, slots=True)
class BookItem:
    """A puzzle in a book, with its look and pending work. The id survives edits and moves."""

    id: PuzzleId
    puzzle: Puzzle
    look: Mapping[str, Any] = field(default_factory=dict)  # overrides of the book's look
    handout: Handout | None = None
    changes: tuple[Change, ...] = ()  # pending settings, applied before any job runs
    jobs: Jobs = ()

    @property
    def has_work(self) -> bool:
        return bool(self.changes or self.jobs)


@dataclass(frozen=True, kw_only=True)
class Book:
    """A document: its puzzles in order, defaults for new ones, and how its pages look and read."""

    items: tuple[BookItem, ...]
    defaults: Defaults
    metadata: Metadata = field(default_factory=Metadata)
    look: Look = field(default_factory=Look)
    wording: Wording = field(default_factory=Wording)
    matter: Matter = field(default_factory=Matter)

    def __post_init__(self) -> None:
        check_puzzle_count(len(self.items))
        if not self.items:
            raise user_error("A document needs at least one puzzle.")
        if len(self.items) == 1:  # the only puzzle's settings are also the book's defaults
            object.__setattr__(self, "defaults", Defaults.of(self.items[0].puzzle))

    @classmethod
    def of(cls, puzzles: Sequence[Puzzle], **parts: Any) -> "Book":
        """A book of `puzzles` with ids from 1. `parts` gives other fields, such as `look`."""
        items = tuple(BookItem(id=number, puzzle=p) for number, p in enumerate(puzzles, 1))
        return cls(items=items, defaults=Defaults.of(puzzles[0]), **parts)

    @cached_property
    def puzzles(self) -> tuple[Puzzle, ...]:
        return tuple(item.puzzle for item in self.items)

    @cached_property
    def positions(self) -> dict[PuzzleId, int]:
        return {item.id: position for position, item in enumerate(self.items)}

    def title(self) -> str:
        """The book's own title or, if it has none, that of its first puzzle."""
        return self.metadata.title or self.items[0].puzzle.title

    def images(self) -> set[Picture]:
        """The pictures in the book that came from the user's files and not from an emoji."""
        pictures = [word.picture for puzzle in self.puzzles for word in puzzle.words]
        pictures += [puzzle.presentation.picture for puzzle in self.puzzles]
        return {picture for picture in pictures if picture is not None and picture.image}

    def item(self, puzzle_id: PuzzleId) -> BookItem | None:
        position = self.positions.get(puzzle_id)
        return None if position is None else self.items[position]

    def look_of(self, item: BookItem) -> Look:
        """The book's look with the item's overrides applied."""
        return replace(self.look, **item.look) if item.look else self.look

    def unused_ids(self) -> Iterator[PuzzleId]:
        return count(max(self.positions) + 1)

    def unused_group(self) -> int:
        """A group number for a new class set."""
        return max((item.handout.group for item in self.items if item.handout), default=0) + 1

    def updated(self, *items: BookItem) -> "Book":
        """The book with each of `items` replacing the item that has the same id."""
        changed = list(self.items)
        for item in items:
            changed[self.positions[item.id]] = item
        book = replace(self, items=tuple(changed))
        vars(book)["positions"] = self.positions  # keep the cache: the order has not changed
        return book

    def spliced(self, position: int, removed: int, added: Iterable[BookItem] = ()) -> "Book":
        """The book with `added` in place of the `removed` items that start at `position`."""
        items = (*self.items[:position], *added, *self.items[position + removed :])
        return replace(self, items=items)

    def only(self, ids: Collection[PuzzleId]) -> "Book":
        return replace(self, items=tuple(item for item in self.items if item.id in ids))

    def extract(self, positions: Sequence[int]) -> "Book":
        """A book of only the puzzles at `positions`, without its front and back pages."""
        return replace(self, items=tuple(self.items[index] for index in positions), matter=Matter())

    def moved(self, ids: Collection[PuzzleId], step: Literal[-1, 1]) -> "Book":
        """The book with the puzzles of `ids` moved one place earlier (-1) or later (1)."""
        items = list(self.items[::-step])
        for index in range(1, len(items)):
            if items[index].id in ids and items[index - 1].id not in ids:
                items[index - 1], items[index] = items[index], items[index - 1]
        return replace(self, items=tuple(items[::-step]))
