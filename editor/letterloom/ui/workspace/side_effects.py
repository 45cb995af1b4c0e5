"""Say so when an edit did more than it was asked to."""

from letterloom.base.translation import quoted_list, tr
from letterloom.book.jobs.queue import Job
from letterloom.puzzle.values import Puzzle

_SMALL_JOBS = ("settle", "follow list", "reroll words")


def lost_pins_notice(before: Puzzle, after: Puzzle) -> str | None:
    """A notice that names the words that lost their pins when their letters changed."""
    old = {word.id: word.letters for word in before.words if word.id in before.pinned}
    lost = [
        word.text
        for word in (after.words if old else ())
        if word.id not in after.pinned and old.get(word.id, word.letters) != word.letters
    ]
    return (
        tr("{words} no longer fits where it was pinned.", words=quoted_list(lost)) if lost else None
    )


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
    if job.kind not in _SMALL_JOBS or after.settings.exact:
        return None
    staying = before.routes.keys() - before.pinned - set(job.words)
    if after.area != before.area:
        # That the size follows the list is no news.
        if job.kind == "follow list" or not staying:
            return None
        return tr(
            "There was no room, so the board is now {size} and its unpinned words have new places.",
            size=after.area,
        )
    moved = [
        w.text
        for w in before.words
        if w.id in staying and after.routes.get(w.id, before.routes[w.id]) != before.routes[w.id]
    ]
    return (
        tr("{words} also had to move, to make room.", words=quoted_list(moved)) if moved else None
    )
