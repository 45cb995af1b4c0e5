"""A class set that a document already holds: finding it, and revising it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from letterloom.base.translation import quoted_list, tr
from letterloom.book.book import Book, BookItem, Handout, PuzzleId
from letterloom.book.class_sets.levels import Level, level_names, to_copy, with_class_set
from letterloom.book.jobs.queue import Job
from letterloom.book.settings.puzzle_rows import directions_meant
from letterloom.puzzle.values import Puzzle

_LEVEL_LOOK = ("bank", "mark_first_letters")


def set_around(book: Book, puzzle: PuzzleId) -> list[BookItem]:
    """The sheets of its set, or just this puzzle."""
    own = book.items[book.positions[puzzle]]
    if own.handout is None:
        return [own]
    return [x for x in book.items if x.handout and x.handout.group == own.handout.group]


def model_of(sheets: Sequence[BookItem], chosen: PuzzleId) -> BookItem:
    """The one that new sheets are made from. It has all of the words."""
    return max(sheets, key=lambda sheet: (len(sheet.puzzle.words), sheet.id == chosen))


def levels_in(book: Book) -> list[Level]:
    """Those that would make this set again. A puzzle that is not a set has none."""
    by_level: dict[str, list[tuple[Handout, BookItem]]] = {}
    for sheet in book.items:
        if sheet.handout:
            by_level.setdefault(sheet.handout.level, []).append((sheet.handout, sheet))
    levels = []
    for sheets in by_level.values():
        handout, first = sheets[0]
        puzzle, look = first.puzzle, book.look_of(first)
        ways = puzzle.settings.directions
        level = Level(
            name=handout.level,
            sheets=len(sheets),
            pupils=tuple(x.pupil for x, _ in sheets if x.pupil),
            directions=next((x for x in level_names() if directions_meant(puzzle, x) == ways), ""),
            words=sum(word.role != "bonus" for word in puzzle.words_in_play()),
            bank=look.bank,
            marks_first_letters=look.mark_first_letters,
        )
        levels.append(level)
    return levels


def has_alike_sheets(book: Book) -> bool:
    return len(_distinct(book.items)) < len(book.items)


def with_set_revised(book: Book, puzzle: PuzzleId, levels: Sequence[Level], alike: bool) -> Book:
    """Like `with_class_set`, but in place of the whole set that `puzzle` belongs to.

    Sheets that are still as asked for are kept, since they may have been printed.
    """
    old = set_around(book, puzzle)
    start, model = book.positions[old[0].id], model_of(old, puzzle)
    leaving = {sheet.id for sheet in old[1:]}
    book = book.only(book.positions.keys() - leaving).spliced(start, 1, [model])
    made = with_class_set(book, model.id, levels, alike)
    new = made.items[start : start + sum(level.count for level in levels)]
    kept: list[BookItem] = []
    for name, group in groupby(new, lambda sheet: sheet.handout and sheet.handout.level):
        sheets = list(group)
        asked = _design(sheets[0].puzzle)
        at_level = (x for x in old if x.handout and x.handout.level == name and not x.has_work)
        if usable := [x for x in at_level if _design(x.puzzle) == asked]:
            kept += [_as(x, usable[0]) for x in sheets] if alike else _dealt(sheets, usable)
    return made.updated(*kept)


def revision_notice(book: Book, sheets: Sequence[BookItem]) -> str:
    """Which of a revised set's `sheets` are not as they were in `book`, and so need printing."""
    known: dict[str, list[Puzzle]] = {}
    for old in book.items:
        known.setdefault(_pupil(old), []).append(old.puzzle)
    new = [x for x in sheets if x.has_work or x.puzzle not in known.get(_pupil(x), ())]
    if names := [_pupil(sheet) for sheet in new if _pupil(sheet)]:
        return tr("New sheets to print: {names}.", names=quoted_list(names))
    return (
        tr("New sheets to print: {count}.", count=len(new))
        if new
        else tr("All keep their puzzles.")
    )


def _design(puzzle: Puzzle) -> tuple[object, ...]:
    """All but where its words are."""
    return (
        to_copy(puzzle).words,
        puzzle.settings,
        puzzle.shape,
        puzzle.message,
        puzzle.presentation.picture,
    )


def _distinct(sheets: Sequence[BookItem]) -> list[BookItem]:
    first_with: dict[object, BookItem] = {}
    for sheet in sheets:
        board = frozenset(sheet.puzzle.routes.items()), sheet.puzzle.filler
        first_with.setdefault((board, sheet.handout and sheet.handout.level), sheet)
    return list(first_with.values())


def _dealt(sheets: Sequence[BookItem], old: Sequence[BookItem]) -> list[BookItem]:
    """Pupils get their own again, and newcomers get the spares before any more are made."""
    free, dealt = _distinct(old), dict[PuzzleId, BookItem]()
    for takes_any in (False, True):
        for sheet in sheets:
            suits = (at for at, x in enumerate(free) if takes_any or _pupil(x) == _pupil(sheet))
            if sheet.id not in dealt and (at := next(suits, None)) is not None:
                dealt[sheet.id] = _as(sheet, free.pop(at))
    draft, jobs = to_copy(old[0].puzzle), (Job(kind="copy", original=next(iter(dealt))),)
    return [
        dealt.get(x.id) or replace(x, puzzle=replace(draft, seed=x.puzzle.seed), jobs=jobs)
        for x in sheets
    ]


def _pupil(sheet: BookItem) -> str:
    return sheet.handout.pupil if sheet.handout else ""


def _as(sheet: BookItem, old: BookItem) -> BookItem:
    look = {name: x for name, x in old.look.items() if name not in _LEVEL_LOOK}
    look |= {name: x for name, x in sheet.look.items() if name in _LEVEL_LOOK}
    return replace(sheet, puzzle=old.puzzle, look=look, jobs=())
