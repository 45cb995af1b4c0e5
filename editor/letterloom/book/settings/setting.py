"""The class for a row of the settings table. The rows are gathered in `table`."""

import dataclasses
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, TypeVar, cast

from letterloom.base.errors import require_choice, require_range
from letterloom.base.translation import interface_language, translated
from letterloom.book.book import Book
from letterloom.book.jobs.queue import JobKind
from letterloom.book.settings.kinds import Choice, Kind, Number, Special, Switch, Typed
from letterloom.puzzle.edits.entries import set_spelling
from letterloom.puzzle.kinds import checked_kind
from letterloom.puzzle.values import Puzzle

# "puzzle": each puzzle has it, and the book has a default. "own": each has it, with no default.
# "sheet": part of the book's look, which a puzzle may override. "book": one for the whole book.
Scope = Literal["puzzle", "own", "sheet", "book"]
Part = Literal["settings", "look", "wording", "metadata", "matter"]
_Holder = TypeVar("_Holder", Puzzle, Book)


class Adjustment(NamedTuple):
    """A change to part of a value, such as one direction, so each puzzle keeps its other parts."""

    of: Callable[[Any, Puzzle], Any]  # from the puzzle's own value to its new one


@dataclass(frozen=True, kw_only=True)
class Setting:
    """One row of the settings table: how a setting is shown, checked, read and changed.

    The value is the field of the same name in `part`, unless `get` and `edit` are given. Those take
    a `Puzzle` if the scope is "puzzle" or "own", and otherwise the `Book`.
    """

    name: str
    scope: Scope
    section: str
    label: str
    takes: Kind
    tip: str = ""
    part: Part | None = None
    field: str = ""
    get: Callable[[Any], Any] | None = None
    edit: Callable[[Any, Any], Any] | None = None
    # Other fields of its part that change with it, given that part before and the new value.
    brings_along: Callable[[Any, Any], Mapping[str, Any]] | None = None
    stands_before: str = ""  # the row to show this one above; by default it ends its section
    # What the engine must do afterwards. A function is given the puzzle before, and the value.
    job: JobKind | Callable[[Puzzle, Any], JobKind] | None = None
    flag: str = ""  # the command line's option, if it differs from the name
    usage: str = ""  # what the command line's help says in place of the tip
    shows_tip: bool = False  # under the control, for a label that is no everyday word
    shows_label: bool = True
    shown_if: Callable[[Puzzle], bool] | None = None
    # Values of a choice that the panel lists only where they matter.
    offered_if: Mapping[Any, Callable[[Puzzle], bool]] = dataclasses.field(default_factory=dict)
    enabled_by: str = ""  # the name of a switch
    # Other settings, each with the values under which this one has no effect.
    idle_when: Mapping[str, Collection[Any]] = dataclasses.field(default_factory=dict)

    @property
    def is_of_puzzles(self) -> bool:
        """Whether the value is held by each puzzle, and not by the book's pages."""
        return self.scope in ("puzzle", "own")

    @property
    def comes_in_steps(self) -> bool:
        """Whether the value changes in small steps, such as keystrokes, to be undone together."""
        takes = self.takes
        if isinstance(takes, Special):
            return takes.comes_in_steps
        return isinstance(takes, Number) or (isinstance(takes, Typed) and takes.live)

    def parse(self, given: Any) -> Any:
        """Check `given` and return the value that it stands for. An error names the setting."""
        takes, is_english = self.takes, interface_language() == "en"
        # The name is what the command line's user has typed, but only the label is translated.
        what = self.name.replace("_", " ") if is_english else translated(self.label)
        if isinstance(takes, Choice):
            require_choice(what, given, takes.labels)
        elif isinstance(takes, Number):
            require_range(what, given, takes.least, takes.most)
        else:
            return bool(given) if isinstance(takes, Switch) else takes.parse(given)
        return given

    def value_in(self, holder: Puzzle | Book) -> Any:
        if self.get:
            return self.get(holder)
        return getattr(getattr(holder, str(self.part)), self.field or self.name)

    def set_in(self, holder: _Holder, value: Any) -> _Holder:
        """A copy of the puzzle or book with this setting changed to `value`."""
        changed = self._changed(holder, value)
        return checked_kind(changed) if isinstance(changed, Puzzle) else changed

    def _changed(self, holder: _Holder, value: Any) -> _Holder:
        if self.edit:
            return cast(_Holder, self.edit(holder, value))
        part = getattr(holder, str(self.part))
        others = self.brings_along(part, value) if self.brings_along else {}
        part = replace(part, **{self.field or self.name: value}, **others)
        if isinstance(holder, Puzzle):
            return set_spelling(holder, part)
        return replace(holder, **{str(self.part): part})
