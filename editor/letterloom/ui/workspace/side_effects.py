"""Say so when an edit did more than it was asked to."""

from letterloom.base.translation import quoted_list, tr
from letterloom.book.jobs import Job
from letterloom.puzzle.values import Puzzle


def lost_pins(before: Puzzle, after: Puzzle) -> str | None:
    old = {word.id: word.letters for word in before.words if word.id in before.pinned}
    lost = [
        word.text
        for word in (after.words if old else ())
        if word.id not in after.pinned and old.get(word.id, word.letters) != word.letters
    ]
    return (
        tr("{words} no longer fits where it was pinned.", words=quoted_list(lost)) if lost else None
    )


def unasked_moves(job: Job, before: Puzzle, after: Puzzle) -> str | None:
    if job.kind not in ("settle", "follow list", "reroll words") or after.settings.exact:
        return None
    staying = before.placements.keys() - before.pinned - set(job.words)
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
        if w.id in staying and after.placements.get(w.id) != before.placements[w.id]
    ]
    return (
        tr("{words} also had to move, to make room.", words=quoted_list(moved)) if moved else None
    )
