"""The document, which is a book even when it has one puzzle."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count, filterfalse
from typing import Any, Literal

from letterloom.base.errors import user_error
from letterloom.base.limits import check_puzzle_count
from letterloom.base.translation import tr, tr_in
from letterloom.book.class_sets.values import ClassSet
from letterloom.book.defaults import Defaults
from letterloom.book.items import BookItem, PuzzleId
from letterloom.book.look import Look
from letterloom.book.wording import NO_MATTER, Matter, Metadata, Wording
from letterloom.lists.choices import Source
from letterloom.puzzle.picture import Picture
from letterloom.puzzle.values import Puzzle

DOCUMENT_SUFFIX = ".loom"
# A puzzle of its own, or the id of the pupil whose sheet comes at this place in the book.
Slot = BookItem | PuzzleId


@dataclass(frozen=True, kw_only=True)
class Book:
    """A document: its puzzles in order, defaults for new ones, and how its pages look and read."""

    slots: tuple[Slot, ...]
    class_sets: tuple[ClassSet, ...] = ()
    defaults: Defaults
    metadata: Metadata = field(default_factory=Metadata)
    look: Look = field(default_factory=Look)
    wording: Wording = field(default_factory=Wording)
    matter: Matter = field(default_factory=Matter)
    # For each pupil, a fingerprint of their sheet as it was last printed or exported.
    handed_out: Mapping[PuzzleId, int] = field(default_factory=dict)
    sources: tuple[Source, ...] = ()  # the files that its lists came from
    right_spellings: frozenset[str] = frozenset()  # words that the user says are spelt rightly

    def __post_init__(self) -> None:
        check_puzzle_count(len(self.slots))
        if not self.slots:
            raise user_error("A document needs at least one puzzle.")
        if len(self.slots) == 1:  # the only puzzle's settings are also the book's defaults
            object.__setattr__(self, "defaults", Defaults.of(self.items[0].puzzle))

    @classmethod
    def of(cls, puzzles: Sequence[Puzzle], **parts: Any) -> "Book":
        """A book of `puzzles` with ids from 1. `parts` gives other fields, such as `look`."""
        items = tuple(BookItem(id=number, puzzle=p) for number, p in enumerate(puzzles, 1))
        return cls(slots=items, defaults=Defaults.of(puzzles[0]), **parts)

    @cached_property
    def items(self) -> tuple[BookItem, ...]:
        """Every puzzle and every pupil's sheet, in order."""
        sheets = {at: sheet for each in self.class_sets for at, sheet in each.sheets.items()}
        return tuple(sheets[slot] if isinstance(slot, int) else slot for slot in self.slots)

    @cached_property
    def puzzles(self) -> tuple[Puzzle, ...]:
        return tuple(item.puzzle for item in self.items)

    @cached_property
    def positions(self) -> dict[PuzzleId, int]:
        return {item.id: position for position, item in enumerate(self.items)}

    @cached_property
    def numbers(self) -> tuple[int, ...]:
        """The number of each item. Pupils keep theirs, and other puzzles take the rest in order."""
        if self.look.mirror_margins:  # a bound book is read from front to back
            return tuple(range(1, len(self.slots) + 1))
        free = filterfalse(self.pupils_numbers().__contains__, count(1))
        return tuple((x.handout and x.handout.number) or next(free) for x in self.items)

    @cached_property
    def overridden_settings(self) -> frozenset[str]:
        """The settings of the look that some puzzle or pupil has its own value for."""
        return frozenset(name for item in self.items for name in item.look)

    @property
    def is_for_a_class(self) -> bool:
        """Whether the document holds only pupils' sheets."""
        return sum(len(each.sheets) for each in self.class_sets) == len(self.slots)

    def pupils_numbers(self) -> set[int]:
        """Every number that a pupil has, or had."""
        numbers = {pupil.number for each in self.class_sets for pupil in each.roster.pupils}
        return numbers.union(*(each.retired for each in self.class_sets))

    def title(self) -> str:
        """The book's own title or, if it has none, that of its first puzzle."""
        return self.metadata.title or self.items[0].puzzle.title

    def name_at(self, position: int) -> str:
        """What a message calls a puzzle: its pupil's name, or else its number."""
        number, handout = self.numbers[position], self.items[position].handout
        if handout:
            return handout.pupil or tr_in("a pupil’s worksheet", "Sheet {number}", number=number)
        return tr("Puzzle {number}", number=number)

    def word_lists(self) -> list[Puzzle]:
        """The puzzles that hold the book's titles and words. A class set has one."""
        own = [slot.puzzle for slot in self.slots if isinstance(slot, BookItem)]
        return own + [each.puzzle for each in self.class_sets]

    def word_list_of(self, item: BookItem) -> Puzzle:
        """The puzzle that holds an item's whole list. A pupil's sheet may have only a part."""
        class_set = self.class_set_of(item.id) if item.handout else None
        return class_set.puzzle if class_set else item.puzzle

    def images(self) -> set[Picture]:
        """The pictures in the book that came from the user's files and not from an emoji."""
        puzzles = self.word_lists()
        pictures = [word.picture for puzzle in puzzles for word in puzzle.words]
        pictures += [puzzle.presentation.picture for puzzle in puzzles]
        return {x for x in pictures if x is not None and x.image} | self.matter.images()

    def item(self, puzzle_id: PuzzleId) -> BookItem | None:
        position = self.positions.get(puzzle_id)
        return None if position is None else self.items[position]

    def class_set_of(self, puzzle_id: PuzzleId) -> ClassSet | None:
        return next((each for each in self.class_sets if puzzle_id in each.sheets), None)

    def look_of(self, item: BookItem) -> Look:
        """The book's look with the item's overrides applied."""
        return replace(self.look, **item.look) if item.look else self.look

    def unused_ids(self) -> Iterator[PuzzleId]:
        return count(max(self.positions) + 1)

    def updated(self, *items: BookItem) -> "Book":
        """The book with each of `items` in place of the one with its id.

        A pupil's sheet gives only its layout and jobs. The rest belongs to its class set.
        """
        slots, sheets = list(self.slots), list[BookItem]()
        for item in items:
            if isinstance(slots[at := self.positions[item.id]], BookItem):
                slots[at] = item
            else:
                sheets.append(item)
        class_sets = (
            each.with_layouts(own) if (own := [x for x in sheets if x.id in each.sheets]) else each
            for each in self.class_sets
        )
        book = replace(self, slots=tuple(slots), class_sets=tuple(class_sets))
        vars(book)["positions"] = self.positions  # keep the cache: the order has not changed
        return book

    def with_class_set(self, old: ClassSet, new: ClassSet) -> "Book":
        """The book with `new` in place of `old`, which has the same pupils."""
        return replace(self, class_sets=tuple(new if x is old else x for x in self.class_sets))

    def with_sources(self, sources: Sequence[Source]) -> "Book":
        """The book with these files among its sources, each in place of one with its path."""
        known = {source.path: source for source in (*self.sources, *sources)}
        return replace(self, sources=tuple(known.values()))

    def with_slots(self, slots: Iterable[Slot], added: Sequence[ClassSet] = ()) -> "Book":
        """The book with these slots, and any `added` class sets. Pupils without a slot leave."""
        slots = tuple(slots)
        staying = {slot for slot in slots if isinstance(slot, int)}
        class_sets = (each.only(staying) for each in (*self.class_sets, *added))
        return replace(self, slots=slots, class_sets=tuple(x for x in class_sets if x.sheets))

    def spliced(self, position: int, removed: int, added: Iterable[BookItem] = ()) -> "Book":
        """The book with `added` in place of the `removed` items that start at `position`."""
        return self.with_slots((*self.slots[:position], *added, *self.slots[position + removed :]))

    def in_order(self, ids: Iterable[PuzzleId]) -> "Book":
        """The book with only the puzzles of `ids`, in that order."""
        return self.with_slots(self.slots[self.positions[each]] for each in ids)

    def only(self, ids: Collection[PuzzleId]) -> "Book":
        return self.in_order(filter(ids.__contains__, self.positions))

    def extract(self, positions: Sequence[int], is_sampler: bool = False) -> "Book":
        """A book of only the puzzles at `positions`. A sampler keeps its front and back pages."""
        book, matter = self.with_slots(self.slots[at] for at in positions), NO_MATTER
        if is_sampler:  # a chapter's page would give it the wrong number, and the wrong puzzles
            matter = replace(self.matter, chapter_pages=False, chapter_openings=())
        return replace(book, matter=matter, sources=())

    def numbers_at(self, positions: Sequence[int]) -> list[int]:
        return [self.numbers[at] for at in positions]

    def moved(self, ids: Collection[PuzzleId], step: Literal[-1, 1]) -> "Book":
        """The book with the puzzles of `ids` moved one place earlier (-1) or later (1)."""
        order = list(self.positions)[::-step]
        for index in range(1, len(order)):
            if order[index] in ids and order[index - 1] not in ids:
                order[index - 1], order[index] = order[index], order[index - 1]
        return self.in_order(order[::-step])
