"""Keep the hidden message whole, and out of plain view."""

from letterloom.engine.fairness import fill_fairly
from letterloom.engine.filler import Filled
from letterloom.engine.steps import Steps
from letterloom.engine.straight.craft import PLAIN_FROM, flaws_of
from letterloom.engine.straight.methods import method_of
from letterloom.engine.straight.moving import move_elsewhere
from letterloom.engine.straight.polish import MOST_WORDS
from letterloom.engine.straight.search import Search
from letterloom.puzzle.values import WordId

_MOST_MOVES = 60
_MOST_LEFT_OUT = 3


def reserve_message(search: Search) -> None:
    """The message's cells come before any unpinned word, if the board can hold it at all."""
    layout, needed = search.layout, len(search.puzzle.message.letters)
    if layout.unused < needed:
        _lift_for_message(search, needed)
    if needed:  # or mending the board would trade the message's cells for these words again
        search.left_out.update(search.waiting())


def _lift_for_message(search: Search, needed: int) -> None:
    layout = search.layout
    search.layout = trial = layout.copy()

    def frees(word: WordId) -> int:
        return sum(len(trial.owners[cell]) == 1 for cell in trial.paths[word])

    while (missing := needed - trial.unused) > 0 and (movable := search.movable()):
        enough = [word for word in movable if frees(word) >= missing]
        trial.lift(min(enough, key=frees) if enough else max(movable, key=frees))
    if missing > 0:
        search.layout = layout


def fill_around_message(search: Search, filled: Filled) -> Steps[Filled]:
    """Where words were left out for the message, leaving out one more is better than a stray."""
    is_overfull = len(search.layout.paths) < len(search.codes)
    for _ in range(_MOST_LEFT_OUT if is_overfull and search.puzzle.message.letters else 0):
        involved = search.movable_in(filled.faults)
        if not involved:
            break
        search.layout.lift(involved[0])
        search.left_out.add(involved[0])
        filled = yield from fill_fairly(search)
    return filled


def hide_message(search: Search) -> Steps[None]:
    """After an edit: lay a word across each stretch that can be read off, and move no other."""
    if (
        not method_of(search.puzzle).polishes
        or len(search.codes) > MOST_WORDS
        or len(search.puzzle.message.letters) < PLAIN_FROM
    ):
        return
    flaws, rng = flaws_of(search.layout, search.puzzle), search.rng
    for move in range(_MOST_MOVES if search.movable() else 0):
        if not flaws.plain or search.stopped():
            return
        before, short = search.layout, search.shortfall()
        search.layout = before.copy()
        cell = max(1, rng.choice(flaws.plain) + rng.randint(-2, 2))
        if move_elsewhere(search, rng.choice(search.movable()), over=cell):
            found = flaws_of(search.layout, search.puzzle)
            # Only late on is a flaw elsewhere a fair price.
            is_cheap = found.cost() < flaws.cost() - 5 or move > _MOST_MOVES // 2
            if len(found.plain) < len(flaws.plain) and is_cheap and search.shortfall() <= short:
                flaws = found
                yield search.progress()
                continue
        search.layout = before
