"""Make a class set: a sheet for each pupil from one list, at one level or at several."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, repeat

from letterloom.base.limits import MAX_TEXT, check_puzzle_count
from letterloom.base.translation import tr
from letterloom.book.book import Book, BookItem, Handout, LevelName, PuzzleId
from letterloom.book.jobs.queue import Job
from letterloom.book.look import BankContent
from letterloom.book.settings.changes import with_changes_applied
from letterloom.book.settings.puzzle_rows import resolve_directions
from letterloom.engine.seeds import seeds_after
from letterloom.puzzle.directions import Direction
from letterloom.puzzle.edits.placing import lift_unpinned, unpin
from letterloom.puzzle.edits.words import set_directions, set_words
from letterloom.puzzle.values import Puzzle


@dataclass(frozen=True, kw_only=True)
class Level:
    """A request for sheets of one difficulty. A level with no name leaves the puzzle as it is."""

    name: LevelName = ""
    sheets: int = 1
    pupils: tuple[str, ...] = ()  # each gets a sheet, if there are more of them than `sheets`
    directions: str | tuple[Direction, ...] = ""  # empty: the preset of its name
    words: int = 0  # how many, from the top of the list; 0 for all
    bank: BankContent | None = None
    marks_first_letters: bool | None = None

    @property
    def count(self) -> int:
        return max(self.sheets, len(self.pupils))


def level_names() -> dict[LevelName, str]:
    return {"easy": tr("Easy"), "medium": tr("Medium"), "hard": tr("Hard")}


def title_with_level(item: BookItem) -> str:
    """The puzzle's title with its level in brackets, for the teacher. It is never printed."""
    title = item.puzzle.title
    if not (item.handout and item.handout.level):
        return title
    name = level_names()[item.handout.level]
    return f"{title[: MAX_TEXT - 50]} ({name})" if title else name


def with_class_set(
    book: Book, puzzle_id: PuzzleId, levels: Sequence[Level], alike: bool = False
) -> Book:
    """Replace a puzzle with the sheets of each level, and queue the jobs that lay them out.

    Every layout differs, unless `alike` asks for one a level. Pinned words stay put on every sheet.
    """
    levels = [level for level in levels if level.count]
    check_puzzle_count(len(book.items) - 1 + sum(level.count for level in levels))
    position, ids, group = book.positions[puzzle_id], book.unused_ids(), book.unused_group()
    source, _ = with_changes_applied(book.items[position])
    items: list[BookItem] = []
    for level in levels:
        first = _adapted_to_level(source, level, book) if level.name else source
        if items:
            first = replace(first, id=next(ids))
            # The easiest level needs the largest board, and the others take its size.
            if first.puzzle.words == items[0].puzzle.words:
                job = Job(kind="lay out" if alike else "copy", original=puzzle_id)
                first = replace(first, jobs=(job,))
        copies = islice(_endless_copies(first, ids, alike), level.count - 1)
        sheets = zip((first, *copies), chain(level.pupils, repeat("")), strict=False)
        items += (replace(x, handout=Handout(pupil, level.name, group)) for x, pupil in sheets)
    return book.spliced(position, 1, items)


def _endless_copies(first: BookItem, ids: Iterator[PuzzleId], alike: bool) -> Iterator[BookItem]:
    """Yield copies of the sheet `first`, each with a new id and, unless `alike`, a new seed."""
    draft, jobs = draft_for_copy(first.puzzle), (Job(kind="copy", original=first.id),)
    for seed in seeds_after(draft.seed):
        if alike:  # the same job, from the same seed, ends in the same puzzle
            yield replace(first, id=next(ids))
        else:
            yield replace(first, id=next(ids), puzzle=replace(draft, seed=seed), jobs=jobs)


def draft_for_copy(puzzle: Puzzle) -> Puzzle:
    """The puzzle with its unpinned words lifted, ready to be laid out for another pupil.

    Words chosen from a pool become required, so that all pupils get the same ones. An exact fit
    keeps its pool, since it needs the choice.
    """
    has_pool = any(word.role == "optional" for word in puzzle.words)
    if has_pool and puzzle.routes and not puzzle.settings.exact:
        chosen = puzzle.words_to_hide()
        words = (replace(w, role="required") if w.role == "optional" else w for w in chosen)
        puzzle = replace(puzzle, words=tuple(words))
    return lift_unpinned(puzzle)


def _adapted_to_level(item: BookItem, level: Level, book: Book) -> BookItem:
    """The item with the level's number of words, directions and look, queued for layout."""
    puzzle = draft_for_copy(item.puzzle)
    listed = [word.id for word in puzzle.words if word.role == "required"]
    if left_out := set(listed[level.words :] if level.words else ()):
        puzzle = set_words(puzzle, [word for word in puzzle.words if word.id not in left_out])
    puzzle = set_directions(puzzle, resolve_directions(puzzle, level.directions or level.name))
    # A pin must not put a backwards word on a sheet that promises none.
    puzzle = lift_unpinned(unpin(puzzle, puzzle.in_forbidden_directions()))
    asked = {"bank": level.bank, "mark_first_letters": level.marks_first_letters}
    look = {**item.look, **{name: x for name, x in asked.items() if x is not None}}
    look = {name: x for name, x in look.items() if x != getattr(book.look, name)}
    return replace(item, puzzle=puzzle, look=look, jobs=(Job(kind="lay out"),))
