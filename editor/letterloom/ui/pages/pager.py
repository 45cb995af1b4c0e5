"""A book's pages by number, laid out only as far as they are asked for."""

import operator
from bisect import bisect_right
from itertools import accumulate, chain
from typing import NamedTuple

from letterloom.book.book import Book, Member
from letterloom.export.collation import dictionary_order
from letterloom.export.typesetter import Typesetter, missing_letters
from letterloom.sheet.pages import Pagination
from letterloom.sheet.primitives import Item, Page

_RUNS_KEPT = 12


class _Known(NamedTuple):
    members: tuple[Member, ...]
    pages: int
    warnings: list[str]


class Pager:
    """Until a run of pages has been laid out, it counts as one page."""

    def __init__(self, book: Book, typesetter: Typesetter, earlier: "Pager | None" = None) -> None:
        """What `earlier` found out is kept for the puzzles that have not changed."""
        self.book = book
        self._typesetter = typesetter
        self._pagination = Pagination(book, typesetter.measure, dictionary_order)
        self.runs = self._pagination.runs
        self._bodies: dict[int, list[list[Item]]] = {}
        self._known: dict[int, _Known] = {}
        self._unchecked = dict.fromkeys(range(len(self.runs)))
        if earlier and _frame_of(earlier.book) == _frame_of(book):
            for run, known in earlier._known.items():
                if all(map(operator.is_, known.members, self._members_of(run))):
                    self._known[run] = known
                    if run not in earlier._unchecked:
                        del self._unchecked[run]
        self._counts = [
            self._known[run].pages if run in self._known else 1 for run in range(len(self.runs))
        ]

    @property
    def page_count(self) -> int:
        return sum(self._counts)

    def warnings(self) -> list[str]:
        own = (text for run in sorted(self._known) for text in self._known[run].warnings)
        return list(dict.fromkeys(chain(own, self._pagination.warnings)))

    def first_page_of(self, run: int) -> int:
        return sum(self._counts[:run])

    def run_at(self, page: int) -> int:
        return min(bisect_right(list(accumulate(self._counts)), page), len(self.runs) - 1)

    def run_showing(self, position: int, kind: str = "sheet") -> int:
        """The puzzle's run of that kind, or else of the kind that there is."""
        runs = [at for at, run in enumerate(self.runs) if position in run.puzzles]
        return min(runs, key=lambda at: (self.runs[at].kind != kind, self.runs[at].kind == "title"))

    def page(self, index: int) -> Page | None:
        run = self.run_at(index)
        if run not in self._bodies:
            if len(self._bodies) >= _RUNS_KEPT:
                del self._bodies[next(iter(self._bodies))]
            self._bodies[run] = self._lay_out(run)
        bodies, offset = self._bodies[run], index - self.first_page_of(run)
        return (
            self._pagination.page(self.runs[run], bodies[offset], index + 1)
            if offset < len(bodies)
            else None
        )

    def check_next(self) -> bool:
        """Count one more run's pages, and look for letters with no font. False if none is left."""
        if not self._unchecked:
            return False
        del self._unchecked[run := next(iter(self._unchecked))]
        if not any(member.has_work for member in self._members_of(run)):
            bodies = self._bodies.get(run) or self._lay_out(run)
            pages = (self._pagination.page(self.runs[run], body, 1) for body in bodies)
            if missing := missing_letters(pages, self._typesetter):
                self._known[run].warnings.append(missing)
        return True

    def _members_of(self, run: int) -> tuple[Member, ...]:
        puzzles = self.runs[run].puzzles
        return self.book.members[puzzles.start : puzzles.stop]

    def _lay_out(self, run: int) -> list[list[Item]]:
        bodies, warnings = self._pagination.lay_out(self.runs[run])
        self._known.setdefault(run, _Known(self._members_of(run), len(bodies), warnings))
        self._counts[run] = len(bodies)
        return bodies


def _frame_of(book: Book) -> object:
    """All that a run's pages depend on, apart from its own puzzles."""
    return book.look, book.wording, book.metadata, book.matter, len(book.members)
