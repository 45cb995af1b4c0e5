"""Find the class sets that a document already holds, and revise them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from letterloom.base.translation import quoted_list, tr
from letterloom.book.book import Book, BookItem, Handout, PuzzleId
from letterloom.book.class_sets.levels import Level, draft_for_copy, level_names, with_class_set
from letterloom.book.jobs.queue import Job
from letterloom.book.settings.puzzle_rows import resolve_directions
from letterloom.puzzle.values import Puzzle

_LOOK_SET_BY_LEVEL = ("bank", "mark_first_letters")


def class_set_of(book: Book, puzzle_id: PuzzleId) -> list[BookItem]:
    """All the sheets in the same class set as a puzzle, or only that puzzle if it is in none."""
    item = book.items[book.positions[puzzle_id]]
    if item.handout is None:
        return [item]
    return [x for x in book.items if x.handout and x.handout.group == item.handout.group]


def source_sheet(sheets: Sequence[BookItem], chosen: PuzzleId) -> BookItem:
    """The sheet to make new sheets from: the one with most words, or `chosen` in a tie."""
    return max(sheets, key=lambda sheet: (len(sheet.puzzle.words), sheet.id == chosen))


def levels_in(book: Book) -> list[Level]:
    """Work out the levels that would make the book's class-set sheets again, if it has any."""
    by_level: dict[str, list[tuple[Handout, BookItem]]] = {}
    for sheet in book.items:
        if sheet.handout:
            by_level.setdefault(sheet.handout.level, []).append((sheet.handout, sheet))
    levels = []
    for sheets in by_level.values():
        handout, first = sheets[0]
        puzzle, look = first.puzzle, book.look_of(first)
        allowed = puzzle.settings.directions
        level = Level(
            name=handout.level,
            sheets=len(sheets),
            pupils=tuple(x.pupil for x, _ in sheets if x.pupil),
            directions=next(
                (x for x in level_names() if resolve_directions(puzzle, x) == allowed), ""
            ),
            words=sum(word.role != "bonus" for word in puzzle.words_to_hide()),
            bank=look.bank,
            marks_first_letters=look.mark_first_letters,
        )
        levels.append(level)
    return levels


def has_alike_sheets(book: Book) -> bool:
    """Whether two sheets at the same level have the same grid."""
    return len(_distinct_sheets(book.items)) < len(book.items)


def with_set_revised(book: Book, puzzle_id: PuzzleId, levels: Sequence[Level], alike: bool) -> Book:
    """Make a puzzle's whole class set again, with new `levels`.

    Sheets that still match the request are kept, since they may have been printed.
    """
    old = class_set_of(book, puzzle_id)
    start, model = book.positions[old[0].id], source_sheet(old, puzzle_id)
    leaving = {sheet.id for sheet in old[1:]}
    book = book.only(book.positions.keys() - leaving).spliced(start, 1, [model])
    revised = with_class_set(book, model.id, levels, alike)
    new = revised.items[start : start + sum(level.count for level in levels)]
    kept: list[BookItem] = []
    for name, group in groupby(new, lambda sheet: sheet.handout and sheet.handout.level):
        sheets = list(group)
        wanted = _all_but_layout(sheets[0].puzzle)
        at_level = (x for x in old if x.handout and x.handout.level == name and not x.has_work)
        if usable := [x for x in at_level if _all_but_layout(x.puzzle) == wanted]:
            kept += (
                [_with_puzzle_of(x, usable[0]) for x in sheets]
                if alike
                else _reuse_layouts(sheets, usable)
            )
    return revised.updated(*kept)


def revision_notice(book: Book, sheets: Sequence[BookItem]) -> str:
    """A message that says which `sheets` need printing, being new or changed since `book`."""
    known: dict[str, list[Puzzle]] = {}
    for old in book.items:
        known.setdefault(_pupil(old), []).append(old.puzzle)
    new = [x for x in sheets if x.has_work or x.puzzle not in known.get(_pupil(x), ())]
    if names := [_pupil(sheet) for sheet in new if _pupil(sheet)]:
        return tr("New sheets to print: {names}.", names=quoted_list(names))
    if new:
        return tr("New sheets to print: {count}.", count=len(new))
    return tr("All keep their puzzles.")


def _all_but_layout(puzzle: Puzzle) -> tuple[object, ...]:
    """What two puzzles must share for the layout of one to serve for the other."""
    words, picture = draft_for_copy(puzzle).words, puzzle.presentation.picture
    return words, puzzle.settings, puzzle.shape, puzzle.message, picture


def _distinct_sheets(sheets: Sequence[BookItem]) -> list[BookItem]:
    """The sheets without those that repeat an earlier one's grid at the same level."""
    first_with: dict[object, BookItem] = {}
    for sheet in sheets:
        layout = frozenset(sheet.puzzle.routes.items()), sheet.puzzle.filler
        first_with.setdefault((layout, sheet.handout and sheet.handout.level), sheet)
    return list(first_with.values())


def _reuse_layouts(sheets: Sequence[BookItem], old: Sequence[BookItem]) -> list[BookItem]:
    """Give `sheets` the layouts in `old`: pupils get their own, then newcomers the spares.

    A sheet that is left without a layout gets a job to make one.
    """
    spare, reused = _distinct_sheets(old), dict[PuzzleId, BookItem]()
    for any_pupil in (False, True):
        for sheet in sheets:
            matches = (
                index for index, x in enumerate(spare) if any_pupil or _pupil(x) == _pupil(sheet)
            )
            if sheet.id not in reused and (index := next(matches, None)) is not None:
                reused[sheet.id] = _with_puzzle_of(sheet, spare.pop(index))
    draft, jobs = draft_for_copy(old[0].puzzle), (Job(kind="copy", original=next(iter(reused))),)
    return [
        reused.get(x.id) or replace(x, puzzle=replace(draft, seed=x.puzzle.seed), jobs=jobs)
        for x in sheets
    ]


def _pupil(sheet: BookItem) -> str:
    return sheet.handout.pupil if sheet.handout else ""


def _with_puzzle_of(sheet: BookItem, old: BookItem) -> BookItem:
    """`sheet` with the puzzle and look of `old`, but the look settings of its own level."""
    look = {name: x for name, x in old.look.items() if name not in _LOOK_SET_BY_LEVEL}
    look |= {name: x for name, x in sheet.look.items() if name in _LOOK_SET_BY_LEVEL}
    return replace(sheet, puzzle=old.puzzle, look=look, jobs=())
