"""The sheets of a class set share their title and list, so an edit to one reaches them all."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from letterloom.book.book import Book, BookItem
from letterloom.book.class_sets.existing_sets import class_set_of
from letterloom.book.jobs.queue import Job, JobKind
from letterloom.book.settings.changes import edited
from letterloom.puzzle.edits.entries import adopt_words, rename_word, set_presentation
from letterloom.puzzle.edits.placing import lift_unpinned
from letterloom.puzzle.values import Puzzle, Word

Words = Sequence[Word]


def with_edit(
    book: Book, item: BookItem, edit: Callable[[Puzzle], Puzzle], job: JobKind | None
) -> Book:
    """Apply `edit` to a puzzle and queue `job`. Its class set shares any new title or words."""
    source = edited(item, edit, job)
    before, after = item.puzzle, source.puzzle
    is_shared = (before.presentation, before.words) != (after.presentation, after.words)
    if not (item.handout and is_shared):
        return book.updated(source)
    sheets = class_set_of(book, item.id)
    list_edit = _SharedListEdit(before.words, after.words, [sheet.puzzle.words for sheet in sheets])
    if list_edit.replaces_list:
        source = edited(source, partial(adopt_words, words=list_edit.words_for(before.words)), job)

    old_parts = vars(before.presentation)
    new_parts = {name: x for name, x in vars(after.presentation).items() if x != old_parts[name]}

    def repeat_edit(puzzle: Puzzle) -> Puzzle:
        return list_edit.apply_to(set_presentation(puzzle, **new_parts))

    others = [sheet for sheet in sheets if sheet.id != item.id]
    changed = [source, *(edited(sheet, repeat_edit, "follow list") for sheet in others)]
    return book.updated(*_with_layout_jobs([item, *others], changed))


class _SharedListEdit:
    """An edit to one sheet's word list, to repeat on sheets whose lists are longer or shorter."""

    def __init__(self, before: Words, after: Words, lists: Sequence[Words]) -> None:
        self._before, self._after, self._longest = before, after, max(lists, key=len)
        # Lists drawn from a pool differ by chance, so an edit cannot be matched across them.
        has_pool = any(word.role == "optional" for word in self._longest)
        self._reaches_others = before != after and not (has_pool and len(set(map(len, lists))) > 1)
        is_all_new = len(before) > 1 and _texts(before).isdisjoint(_texts(after))
        self.replaces_list = self._reaches_others and is_all_new
        seen = {text.casefold() for text in _texts([*before, *after])}
        rest = [] if is_all_new else [w for w in self._longest if w.text.casefold() not in seen]
        self._full_list = [*after, *rest]
        earlier = {} if is_all_new else {word.id: word.text for word in before}
        gone = _texts(before) - _texts(after)
        self._retyped = {earlier[w.id]: w for w in after if earlier.get(w.id) in gone}

    def words_for(self, old: Words) -> Words:
        """The new word list for a sheet that had `old`. A shortened list stays as short."""
        if _texts(old) == _texts(self._before) and not self.replaces_list:
            return self._after
        if len(old) == len(self._longest):
            return self._full_list
        listed = [word for word in self._full_list if word.role == "required"]
        left_out = _texts(listed[sum(word.role == "required" for word in old) :])
        return [word for word in self._full_list if word.text not in left_out]

    def apply_to(self, puzzle: Puzzle) -> Puzzle:
        """Another sheet's puzzle, with the edit made to its word list too."""
        if not self._reaches_others:
            return puzzle
        words = self.words_for(puzzle.words)
        for word in puzzle.words:  # renamed in place, so that a pin holds
            if (new := self._retyped.get(word.text)) and new.text not in _texts(puzzle.words):
                puzzle = rename_word(puzzle, word.id, new.text)
        return adopt_words(puzzle, words)


def _texts(words: Iterable[Word]) -> set[str]:
    return {word.text for word in words}


def _with_layout_jobs(old: Sequence[BookItem], new: Sequence[BookItem]) -> Iterator[BookItem]:
    """Yield the `new` sheets, with jobs for those whose hidden letters differ from `old`.

    The first such sheet of a level is repaired, and the others become its copies again.
    """
    first_at_level: dict[object, tuple[BookItem, BookItem]] = {}
    for before, sheet in zip(old, new, strict=True):
        if _letters_and_roles(before.puzzle) == _letters_and_roles(sheet.puzzle):
            yield sheet
            continue
        level = sheet.handout and sheet.handout.level
        if level not in first_at_level:
            jobs = tuple(replace(job, original=None) for job in sheet.jobs)
            first_at_level[level] = before, replace(sheet, jobs=jobs)
        first_before, first = first_at_level[level]
        if _share_a_layout(before, first_before):
            yield replace(sheet, puzzle=first.puzzle, jobs=first.jobs)
        else:
            jobs = (Job(kind="copy", original=first.id),)
            yield replace(sheet, puzzle=lift_unpinned(sheet.puzzle), jobs=jobs)


def _letters_and_roles(puzzle: Puzzle) -> set[object]:
    return {(word.letters, word.role) for word in puzzle.words}


def _share_a_layout(one: BookItem, other: BookItem) -> bool:
    """Whether two sheets have the same layout, or will have once their jobs are done."""
    is_unfinished = one.has_work or other.has_work
    has_same_routes = one.puzzle.routes == other.puzzle.routes
    return one.puzzle.seed == other.puzzle.seed and (is_unfinished or has_same_routes)
