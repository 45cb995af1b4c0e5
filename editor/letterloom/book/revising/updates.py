"""Work out how a book differs from its corrected file, and make the changes that are accepted."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import partial
from typing import Literal

from letterloom.base.progress import Report, unreported
from letterloom.base.translation import first_few, quoted_list, tr
from letterloom.book.book import Book, Slot
from letterloom.book.items import BookItem, PuzzleId
from letterloom.book.jobs.queue import Job
from letterloom.book.revising.corrections import corrected, differences
from letterloom.book.revising.lists import lists_of, name_of_list, with_corrected_lists
from letterloom.book.revising.own_edits import with_own_edits
from letterloom.book.revising.subheadings import joined_as_in_book
from letterloom.book.settings.changes import without_absent_passages
from letterloom.engine.seeds import seeds_after
from letterloom.lists.choices import Source
from letterloom.lists.pairing import Pairs, pair_lists
from letterloom.lists.word_list import Entry, WordList
from letterloom.puzzle.edits.entries import add_entries, in_language, set_heading, with_groups
from letterloom.puzzle.values import Puzzle


@dataclass(frozen=True, kw_only=True, eq=False)
class Difference:
    """One way in which the file differs from the book. It can be accepted by itself."""

    kind: Literal["corrected", "added", "missing", "reordered"]
    name: str
    details: Sequence[str]
    first: PuzzleId = 0  # as in `lists_of`
    puzzle: Puzzle | None = None  # as it would be
    undoes_edit: bool = False  # the file is as it was here, and the user changed the book

    @property
    def is_usual(self) -> bool:
        """Whether it is accepted unless the user says otherwise. Nothing that loses work is."""
        return self.kind != "missing" and not self.undoes_edit


@dataclass(frozen=True, kw_only=True)
class Update:
    book: Book
    differences: Sequence[Difference]
    order: Sequence[PuzzleId]  # of the file's lists, new ones included
    unchanged: int


def as_word_list(puzzle: Puzzle) -> WordList:
    listed = (word for word in puzzle.words if word.role == "required")
    entries, shown = [Entry(word.text, word.clue) for word in listed], puzzle.presentation
    groups = {word.text: word.group for word in puzzle.words if word.group}
    return WordList(entries, shown.title, chapter=shown.chapter, note=shown.note, groups=groups)


def plan_update(
    book: Book, lists: Sequence[WordList], pools: Sequence[WordList], report: Report = unreported
) -> Update:
    """Compare the book with `lists`, if any are given, and its optional words with `pools`."""
    old = lists_of(book)
    read: Sequence[WordList] = [
        WordList(list(x.entries), x.title, chapter=x.chapter, note=x.note)
        for source in book.sources
        for x in source.lists
    ]
    own = list(map(as_word_list, old.values()))
    lists, read = joined_as_in_book(own, lists, read), joined_as_in_book(own, read, read)
    earlier = pair_lists(read, lists)
    firsts = _partners(old, read, lists, earlier)
    with_list = partial(_with_list, columns=_columns_in(lists, read))
    ids, seeds = book.unused_ids(), seeds_after(book.puzzles[-1].seed)
    order, new, exact, deleted = [], dict(old), dict[PuzzleId, Puzzle](), set[PuzzleId]()
    for at, words in enumerate(lists):
        report(at, len(lists))
        order.append(first := firsts.get(at) or next(ids))
        if first not in old:
            blank = in_language(book.defaults.blank_puzzle(next(seeds)), words.language)
            new[first] = set_heading(add_entries(blank, words.entries)[0], words)
            deleted |= {first} if at in earlier else set()
            continue
        new[first] = exact[first] = with_list(old[first], words)
        if at in earlier and new[first] is not old[first]:
            merged = with_own_edits(read[earlier[at]], as_word_list(old[first]), words)
            new[first] = with_list(old[first], replace(merged, groups=words.groups))
    for first in _pool_takers(new) if pools else ():
        new[first] = _with_pool(new[first], pools)
        exact[first] = _with_pool(exact[first], pools) if first in exact else new[first]
    found = []
    for first, puzzle in new.items():
        if difference := _difference(book, first, old.get(first), puzzle):
            found.append(replace(difference, undoes_edit=first in deleted))
        if first in exact and (difference := _difference(book, first, puzzle, exact[first])):
            found.append(replace(difference, undoes_edit=True))
    in_file, missing = set(order) if lists else set(old), tr("It is not in the file.")
    found += (
        Difference(kind="missing", name=name_of_list(book, first), details=[missing], first=first)
        for first in old
        if first not in in_file
    )
    unchanged = len(old.keys() - {x.first for x in found if not x.undoes_edit})
    if moved := _moved([first for first in order if first in old], book):
        text = tr("These move: {names}.", names=first_few([name_of_list(book, x) for x in moved]))
        places = [earlier[at] for at in sorted(earlier)]
        is_own = bool(places) and places == sorted(places)
        found.append(
            Difference(
                kind="reordered",
                name=tr("The order of the puzzles"),
                details=[text],
                undoes_edit=is_own,
            )
        )
    return Update(book=book, differences=found, order=order, unchanged=unchanged)


def _partners(
    old: Mapping[PuzzleId, Puzzle],
    read: Sequence[WordList],
    lists: Sequence[WordList],
    earlier: Pairs,
) -> dict[int, PuzzleId]:
    """For the place of each of `lists`, the puzzle that was made from it, if there is one."""
    firsts, own = list(old), list(map(as_word_list, old.values()))
    pairs = {0: 0} if len(own) == len(lists) == 1 else pair_lists(own, lists)
    if len(pairs) < min(len(own), len(lists)):  # each may have changed, in a different way
        made, taken = pair_lists(own, read), set(pairs.values())
        through = {at: made[was] for at, was in earlier.items() if was in made}
        pairs = {at: x for at, x in through.items() if x not in taken} | pairs
    return {at: firsts[partner] for at, partner in pairs.items()}


def _columns_in(lists: Sequence[WordList], read: Sequence[WordList]) -> set[str]:
    """Which of clues, chapters and notes the file has. The book keeps its own of the others."""
    found = {x for x in ("chapter", "note") if any(getattr(each, x) for each in (*lists, *read))}
    return found | ({"clue"} if any(x.clue for each in lists for x in each.entries) else set())


def _with_list(puzzle: Puzzle, words: WordList, columns: Collection[str]) -> Puzzle:
    puzzle = corrected(puzzle, words.entries, "required", "clue" in columns)
    puzzle = with_groups(puzzle, words.groups)
    about = {x: getattr(words, x) for x in ("chapter", "note") if x in columns}
    shown = replace(puzzle.presentation, title=words.title or puzzle.title, **about)
    return puzzle if shown == puzzle.presentation else replace(puzzle, presentation=shown)


def _pool_takers(puzzles: Mapping[PuzzleId, Puzzle]) -> list[PuzzleId]:
    """The puzzles that have optional words, or all of them if none has."""
    having = [at for at, x in puzzles.items() if any(w.role == "optional" for w in x.words)]
    return having or list(puzzles)


def _with_pool(puzzle: Puzzle, pools: Sequence[WordList]) -> Puzzle:
    """The puzzle with the one of `pools` that has most of its words."""
    texts = {word.text for word in puzzle.words}
    pool = max(pools, key=lambda each: sum(entry.text in texts for entry in each.entries))
    return corrected(puzzle, pool.entries, "optional", any(entry.clue for entry in pool.entries))


def _difference(book: Book, first: PuzzleId, old: Puzzle | None, new: Puzzle) -> Difference | None:
    if old is None:
        words = quoted_list([word.text for word in new.words])
        details = [tr("A new puzzle, with these words: {words}.", words=words)]
        name = new.title or tr("Untitled")
        return Difference(kind="added", name=name, details=details, first=first, puzzle=new)
    if details := list(differences(old, new)):
        name = name_of_list(book, first)
        return Difference(kind="corrected", name=name, details=details, first=first, puzzle=new)
    return None


def _moved(order: Sequence[PuzzleId], book: Book) -> list[PuzzleId]:
    """The puzzles that must move for the book to have this order."""
    by_place = sorted(order, key=book.positions.__getitem__)
    blocks = SequenceMatcher(None, by_place, order, autojunk=False).get_matching_blocks()
    staying = {first for _, start, size in blocks for first in order[start : start + size]}
    return [first for first in order if first not in staying]


def with_update(
    update: Update, accepted: Collection[Difference], sources: Sequence[Source]
) -> Book:
    """The book with the `accepted` differences made. A missing puzzle that is accepted goes.

    The files in `sources` take the place of the book's, unless it has puzzles from others too.
    """
    book, taken = update.book, {x.first: x.puzzle for x in accepted if x.puzzle}
    is_partial = book.sources[1:] and any(x.kind == "missing" for x in update.differences)
    renewed = set() if is_partial else {source.choices.is_pool for source in sources}
    others = tuple(source for source in book.sources if source.choices.is_pool not in renewed)
    book = replace(book, sources=others).with_sources(sources)
    book = with_corrected_lists(book, {at: x for at, x in taken.items() if at in book.positions})
    added = {at: x for at, x in taken.items() if at not in book.positions}
    gone = {x.first for x in accepted if x.kind == "missing"}
    is_reordered = any(x.kind == "reordered" for x in accepted)
    if not (added or gone or is_reordered):
        return book
    slots: dict[PuzzleId, list[Slot]] = {}
    for first in lists_of(book):
        class_set = book.class_set_of(first)
        ids = sorted(class_set.sheets, key=book.positions.__getitem__) if class_set else [first]
        slots[first] = [book.slots[book.positions[each]] for each in ids]
    in_book = list(slots)
    slots |= {
        at: [BookItem(id=at, puzzle=x, jobs=(Job(kind="lay out"),))] for at, x in added.items()
    }
    in_file = [first for first in update.order if first in slots]
    order = _merged(in_file, in_book) if is_reordered else _merged(in_book, in_file)
    book = book.with_slots(slot for first in order if first not in gone for slot in slots[first])
    return without_absent_passages(book, added)


def _merged(leading: Sequence[PuzzleId], other: Sequence[PuzzleId]) -> list[PuzzleId]:
    """The order `leading`, with each id that only `other` has after the one it follows there."""
    followers = {each: [each] for each in leading}
    start: list[PuzzleId] = []
    last = start
    for each in other:
        if each in followers:
            last = followers[each]
        else:
            last.append(each)
    return start + [each for group in followers.values() for each in group]
