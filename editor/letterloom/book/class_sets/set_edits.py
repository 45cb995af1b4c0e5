"""The sheets of a class set share their title and list, so an edit to one reaches them all."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from letterloom.book.book import Book, BookItem
from letterloom.book.class_sets.kept_sets import set_around
from letterloom.book.jobs.queue import Job, JobKind
from letterloom.book.settings.changes import edited
from letterloom.puzzle.edits.entries import rename_word, set_list, set_presentation
from letterloom.puzzle.edits.placing import lift_unpinned
from letterloom.puzzle.values import Puzzle, Word

Words = Sequence[Word]


def with_edit(
    book: Book, item: BookItem, edit: Callable[[Puzzle], Puzzle], job: JobKind | None
) -> Book:
    own = edited(item, edit, job)
    before, after = item.puzzle, own.puzzle
    is_shared = (before.presentation, before.words) != (after.presentation, after.words)
    if not (item.handout and is_shared):
        return book.updated(own)
    sheets = set_around(book, item.id)
    follow = _ListChange(before.words, after.words, [sheet.puzzle.words for sheet in sheets])
    if follow.is_new_list:
        own = edited(own, partial(set_list, words=follow.words_for(before.words)), job)

    old_parts = vars(before.presentation)
    new_parts = {name: x for name, x in vars(after.presentation).items() if x != old_parts[name]}

    def take_change(puzzle: Puzzle) -> Puzzle:
        return follow.applied(set_presentation(puzzle, **new_parts))

    others = [sheet for sheet in sheets if sheet.id != item.id]
    changed = [own, *(edited(sheet, take_change, "follow list") for sheet in others)]
    return book.updated(*_in_step([item, *others], changed))


class _ListChange:
    """What a change to one sheet's list means for sheets that have more of it, or less."""

    def __init__(self, before: Words, after: Words, lists: Sequence[Words]) -> None:
        self._before, self._after, self._fullest = before, after, max(lists, key=len)
        # Which words a pool gave to which sheet cannot be worked out again.
        has_pool = any(word.role == "optional" for word in self._fullest)
        self._is_followed = before != after and not (has_pool and len(set(map(len, lists))) > 1)
        is_all_new = len(before) > 1 and _texts(before).isdisjoint(_texts(after))
        self.is_new_list = self._is_followed and is_all_new
        seen = {text.casefold() for text in _texts([*before, *after])}
        rest = [] if is_all_new else [w for w in self._fullest if w.text.casefold() not in seen]
        self._whole = [*after, *rest]
        earlier = {} if is_all_new else {word.id: word.text for word in before}
        gone = _texts(before) - _texts(after)
        self._retyped = {earlier[w.id]: w for w in after if earlier.get(w.id) in gone}

    def words_for(self, old: Words) -> Words:
        if _texts(old) == _texts(self._before) and not self.is_new_list:
            return self._after
        if len(old) == len(self._fullest):
            return self._whole
        listed = [word for word in self._whole if word.role == "required"]
        left_out = _texts(listed[sum(word.role == "required" for word in old) :])
        return [word for word in self._whole if word.text not in left_out]

    def applied(self, puzzle: Puzzle) -> Puzzle:
        if not self._is_followed:
            return puzzle
        words = self.words_for(puzzle.words)
        for word in puzzle.words:  # renamed in place, so that a pin holds
            if (new := self._retyped.get(word.text)) and new.text not in _texts(puzzle.words):
                puzzle = rename_word(puzzle, word.id, new.text)
        return set_list(puzzle, words)


def _texts(words: Iterable[Word]) -> set[str]:
    return {word.text for word in words}


def _in_step(old: Sequence[BookItem], new: Sequence[BookItem]) -> Iterator[BookItem]:
    """Where letters changed, a level's first sheet settles and the others are its copies again."""
    leaders: dict[object, tuple[BookItem, BookItem]] = {}
    for was, sheet in zip(old, new, strict=True):
        if _hidden(was.puzzle) == _hidden(sheet.puzzle):
            yield sheet
            continue
        level = sheet.handout and sheet.handout.level
        if level not in leaders:
            jobs = tuple(replace(job, original=None) for job in sheet.jobs)
            leaders[level] = was, replace(sheet, jobs=jobs)
        leader_was, leader = leaders[level]
        if _are_alike(was, leader_was):
            yield replace(sheet, puzzle=leader.puzzle, jobs=leader.jobs)
        else:
            jobs = (Job(kind="copy", original=leader.id),)
            yield replace(sheet, puzzle=lift_unpinned(sheet.puzzle), jobs=jobs)


def _hidden(puzzle: Puzzle) -> set[object]:
    return {(word.letters, word.role) for word in puzzle.words}


def _are_alike(one: BookItem, other: BookItem) -> bool:
    is_unknown = one.has_work or other.has_work
    is_same = one.puzzle.routes == other.puzzle.routes
    return one.puzzle.seed == other.puzzle.seed and (is_unknown or is_same)
