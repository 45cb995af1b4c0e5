"""Say so when an edit did more than it was asked to."""

from collections.abc import Mapping

from letterloom.base.translation import filled, quoted_list, tr, tr_plural, with_commas
from letterloom.book.book import Book
from letterloom.book.items import PuzzleId
from letterloom.book.jobs.queue import Job
from letterloom.book.settings.page_parsing import number_ranges
from letterloom.puzzle.aims import Aim, why_missed
from letterloom.puzzle.board import Board
from letterloom.puzzle.difficulty import difficulty
from letterloom.puzzle.values import Puzzle

_MOST_RATINGS = 12
_SMALL_JOBS = ("settle", "follow list", "reroll words")


def respelling_notice(before: Puzzle, after: Puzzle) -> str:
    """When a pinned word's letters change, say that it lost its pin or which words it moved."""
    pinned = {word.id: word.letters for word in before.words if word.id in before.pinned}
    words = after.words if pinned and after.words is not before.words else ()
    respelled = {w.id for w in words if pinned.get(w.id, w.letters) != w.letters}
    if not respelled:
        return ""
    lifted = [w for w in after.words if w.id in before.routes and w.id not in after.routes]
    if lost := [word.text for word in lifted if word.id in respelled]:
        return tr_plural(
            "{words} no longer fits where it was pinned.",
            "{words} no longer fit where they were pinned.",
            len(lost),
            words=quoted_list(lost),
        )
    return _had_to_move([word.text for word in lifted])


def optional_words_notice(job: Job, before: Puzzle, after: Puzzle) -> str | None:
    """A notice that names the optional words that a small job began or ceased to use."""
    if job.kind not in _SMALL_JOBS:
        return None
    optional = [word for word in after.words if word.role == "optional"]
    came, went = (
        [word.text for word in optional if word.id in one.routes and word.id not in other.routes]
        for one, other in ((after, before), (before, after))
    )
    texts = [tr("Now used: {words}.", words=quoted_list(came))] if came else []
    texts += [tr("No longer used: {words}.", words=quoted_list(went))] if went else []
    return " ".join(texts)


def moved_words_notice(job: Job, before: Puzzle, after: Puzzle) -> str | None:
    """A notice that a small job had to move other words, or to resize the board."""
    if job.kind not in _SMALL_JOBS:
        return None
    staying = before.routes.keys() - before.pinned - set(job.words)
    resizing = ""
    if after.settings.exact:
        if not before.has_layout_to_repair() and any(
            after.routes.get(w) != before.routes[w] for w in staying
        ):
            return tr("Too few words were left to build on, so the grid was laid out again.")
        if after.area != before.area:
            resizing = tr("The board is now {size}.", size=after.area)
    elif after.area != before.area:
        # That the size follows the list is no news.
        if job.kind == "follow list" or not staying:
            return None
        return tr(
            "There was no room, so the board is now {size} and its unpinned words have new places.",
            size=after.area,
        )
    moved = [
        w.text
        for w in before.answers()
        if w.id in staying and after.routes.get(w.id, before.routes[w.id]) != before.routes[w.id]
    ]
    return f"{resizing} {_had_to_move(moved)}".strip()


def _had_to_move(words: list[str]) -> str:
    words = list(dict.fromkeys(words))  # copies of a word have one name
    if not words:
        return ""
    return tr_plural(
        "{words} also had to move, to make room.",
        "{words} also had to move, to make room.",
        len(words),
        words=quoted_list(words),
    )


def changed_sheets_notice(before: Book, after: Book) -> str:
    """Say which sheets of a class an edit to its list has changed, if it has spared some."""
    for new in after.class_sets:
        old = before.class_set_of(new.roster.pupils[0].id)
        if old and old.puzzle.words != new.puzzle.words and new.roster.pupils[1:]:
            changed = [
                pupil.number
                for pupil in new.roster.pupils
                if new.sheets[pupil.id].puzzle.words != old.sheets[pupil.id].puzzle.words
            ]
            if len(changed) == len(new.sheets):
                return tr("Every pupil’s sheet has changed.")
            if not changed:
                return tr("No pupil’s sheet has changed.")
            return tr("Only these sheets have changed: {numbers}.", numbers=number_ranges(changed))
    return ""


def aims_notice(book: Book, aims: Mapping[PuzzleId, Aim]) -> tuple[str, bool]:
    """The ratings that were reached, and why the first miss was one. Also returns if any was."""
    items = [(at, item) for at, item in enumerate(book.items) if item.id in aims]
    ratings, misses = [], []
    for at, item in items:
        bank = book.look_of(item).bank
        ratings.append(filled("{rating}", {"rating": difficulty(Board(item.puzzle), bank)}))
        if why := why_missed(item.puzzle, aims[item.id], bank):
            misses.append(f"{book.name_at(at)}: {why}" if items[1:] else why)
    if not items[1:]:
        reached = [tr("The difficulty is now {rating}.", rating=rating) for rating in ratings]
        return "".join(misses or reached), bool(misses)
    shown = ratings if len(ratings) <= _MOST_RATINGS else [*ratings[:5], "…", *ratings[-5:]]
    texts = [tr("The ratings are now {ratings}.", ratings=with_commas(shown)), *misses[:1]]
    if misses[1:]:
        texts.append(tr("Other puzzles that missed their aim: {count}.", count=len(misses) - 1))
    return " ".join(texts), bool(misses)
