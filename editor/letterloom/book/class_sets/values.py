"""A class set is one value: a list, the levels and the pupils. Its sheets are derived from it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from letterloom.base.translation import tr_in
from letterloom.book.items import BookItem, Handout, LevelName, PuzzleId
from letterloom.book.jobs.queue import Change, Jobs
from letterloom.puzzle.directions import Direction
from letterloom.puzzle.values import Presentation, Puzzle, Word, WordId
from letterloom.text.letters import Letters

LEVELS: tuple[LevelName, ...] = ("easy", "medium", "hard")


def level_names() -> dict[LevelName, str]:
    return {
        "easy": tr_in("level of a sheet", "Easy"),
        "medium": tr_in("level of a sheet", "Medium"),
        "hard": tr_in("level of a sheet", "Hard"),
    }


@dataclass(frozen=True, kw_only=True)
class Level:
    """The support that the sheets of one level give."""

    directions: str | tuple[Direction, ...] = ""  # a preset or compass points; empty: the list's
    words: int = 0  # how many, from the top of the list; 0 for all
    look: Mapping[str, Any] = field(default_factory=dict)  # such as what the bank shows


@dataclass(frozen=True, kw_only=True)
class Layout:
    """Where a pupil's words lie, under which settings, and the work that is still to do."""

    board: Puzzle = field(default_factory=Puzzle)  # with no words or presentation
    letters: Mapping[WordId, Letters] = field(default_factory=dict)  # of each word on the sheet
    changes: tuple[Change, ...] = ()
    jobs: Jobs = ()

    @classmethod
    def of(cls, sheet: BookItem) -> "Layout":
        return cls(
            board=replace(sheet.puzzle, words=(), presentation=Presentation()),
            letters={word.id: word.letters for word in sheet.puzzle.words},
            changes=sheet.changes,
            jobs=sheet.jobs,
        )


@dataclass(frozen=True, kw_only=True)
class Pupil:
    """Someone who gets a sheet. A spare sheet is a pupil with no name."""

    name: str = ""
    level: LevelName = ""
    look: Mapping[str, Any] = field(default_factory=dict)  # their own, such as large print
    # These are given with a sheet, and stay through every change to the class.
    id: PuzzleId = 0
    number: int = 0
    layout: Layout = field(default_factory=Layout)


@dataclass(frozen=True, kw_only=True)
class Roster:
    """A class, as its teacher describes it. With no `levels`, the pupils' own are only kept."""

    name: str = ""
    pupils: tuple[Pupil, ...] = ()
    levels: Mapping[LevelName, Level] = field(default_factory=dict)
    alike: bool = False  # everyone at a level has the same grid

    def level_name(self, pupil: Pupil) -> LevelName:
        """The level that a pupil's sheet is at, or "" if levels are not in use."""
        return pupil.level if pupil.level in self.levels else ""

    def level_of(self, pupil: Pupil) -> Level:
        return self.levels.get(pupil.level) or Level()


@dataclass(frozen=True, kw_only=True)
class ClassSet:
    """One list for a class. A word has the same id in the list and on every sheet."""

    puzzle: Puzzle  # the title, words, settings and pins that each new sheet starts from
    roster: Roster
    chosen: frozenset[WordId] = frozenset()  # the optional words that the whole class gets
    look: Mapping[str, Any] = field(default_factory=dict)  # overrides of the book's look
    # The numbers of pupils who have left. Keys may have been printed with them, so none is reused.
    retired: frozenset[int] = frozenset()
    kept: tuple[Puzzle, ...] = ()  # the puzzle's kept layouts, for when it is one puzzle again

    @cached_property
    def sheets(self) -> Mapping[PuzzleId, BookItem]:
        return {pupil.id: self._sheet_of(pupil) for pupil in self.roster.pupils}

    @cached_property
    def words(self) -> Mapping[WordId, Word]:
        """The list's words as a sheet has them. Only an exact fit makes its own choice."""
        is_exact = self.puzzle.settings.exact
        return {
            w.id: replace(w, role="required") if w.role == "optional" and not is_exact else w
            for w in self.puzzle.words
        }

    def words_at(self, level: Level) -> list[Word]:
        """The words of a sheet at `level`. Its count leaves out no bonus word."""
        is_exact = self.puzzle.settings.exact
        words = [
            self.words[word.id]
            for word in self.puzzle.words
            if word.role != "optional" or is_exact or word.id in self.chosen
        ]
        counted = [word.id for word in words if word.role == "required"]
        left_out = set(counted[level.words :] if level.words else ())
        return [word for word in words if word.id not in left_out]

    def with_pupils(self, pupils: Iterable[Pupil]) -> "ClassSet":
        """The set with these pupils. Those who are unchanged keep the very same sheet."""
        revised = replace(self, roster=replace(self.roster, pupils=tuple(pupils)))
        known = {pupil.id: pupil for pupil in self.roster.pupils}
        vars(revised)["words"] = self.words
        vars(revised)["sheets"] = {
            x.id: self.sheets[x.id] if known.get(x.id) is x else revised._sheet_of(x)
            for x in revised.roster.pupils
        }
        return revised

    def with_layouts(self, sheets: Sequence[BookItem]) -> "ClassSet":
        """The set with the grids and jobs of `sheets`. Their words stay those of the list."""
        words = (word for sheet in sheets for word in sheet.puzzle.words)
        assert all(self.words[word.id].text == word.text for word in words), "edit the list instead"
        layouts = {sheet.id: Layout.of(sheet) for sheet in sheets}
        pupils = self.roster.pupils
        return self.with_pupils(
            replace(x, layout=layouts[x.id]) if x.id in layouts else x for x in pupils
        )

    def only(self, ids: Collection[PuzzleId]) -> "ClassSet":
        """The set without the pupils who are not among `ids`."""
        if not (gone := {pupil.number for pupil in self.roster.pupils if pupil.id not in ids}):
            return self
        left = replace(self, retired=self.retired | gone)
        vars(left)["sheets"] = self.sheets
        return left.with_pupils(pupil for pupil in self.roster.pupils if pupil.id in ids)

    def _sheet_of(self, pupil: Pupil) -> BookItem:
        layout, listed = pupil.layout, self.words
        words = (
            listed[word]
            if listed[word].letters == letters
            else replace(listed[word], letters=letters)
            for word, letters in layout.letters.items()
        )
        return BookItem(
            id=pupil.id,
            puzzle=replace(layout.board, presentation=self.puzzle.presentation, words=tuple(words)),
            look={**self.look, **self.roster.level_of(pupil).look, **pupil.look},
            handout=Handout(pupil.name, self.roster.level_name(pupil), pupil.number),
            changes=layout.changes,
            jobs=layout.jobs,
        )
