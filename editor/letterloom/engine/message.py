"""Keep the hidden message whole, and out of plain view."""

from letterloom.engine.fairness import fill_fairly
from letterloom.engine.filler import FillResult
from letterloom.engine.steps import Steps
from letterloom.engine.straight.craft import READABLE_FROM, flaws_of
from letterloom.engine.straight.methods import method_of
from letterloom.engine.straight.moving import move_elsewhere
from letterloom.engine.straight.polish import MOST_WORDS_POLISHED
from letterloom.engine.straight.search import Search
from letterloom.puzzle.values import WordId

_MOST_MOVES = 60
_MOST_LEFT_OUT = 3


def reserve_message_cells(search: Search) -> None:
    """Lift unpinned words until the hidden message has enough cells, if it can have them."""
    layout, needed = search.layout, len(search.puzzle.message.letters)
    if layout.unused_count < needed:
        _lift_for_message(search, needed)
    if needed:  # or mending the board would trade the message's cells for these words again
        search.set_aside.update(search.waiting())


def _lift_for_message(search: Search, needed: int) -> None:
    """Lift as little as will leave `needed` cells unused, or nothing if that is impossible."""
    layout = search.layout
    search.layout = trial = layout.copy()

    def cells_freed(word: WordId) -> int:
        return sum(len(trial.words_at[cell]) == 1 for cell in trial.word_cells[word])

    while (missing := needed - trial.unused_count) > 0 and (movable := search.movable()):
        enough = [word for word in movable if cells_freed(word) >= missing]
        trial.lift(min(enough, key=cells_freed) if enough else max(movable, key=cells_freed))
    if missing > 0:
        search.layout = layout


def drop_words_until_fair(search: Search, filled: FillResult) -> Steps[FillResult]:
    """On a board too full for its words and message, leave out a few more to remove strays."""
    is_overfull = len(search.layout.word_cells) < len(search.codes)
    for _ in range(_MOST_LEFT_OUT if is_overfull and search.puzzle.message.letters else 0):
        involved = search.movable_in(filled.faults)
        if not involved:
            break
        search.layout.lift(involved[0])
        search.set_aside.add(involved[0])
        filled = yield from fill_fairly(search)
    return filled


def break_up_message(search: Search) -> Steps[None]:
    """After an edit, move words across the stretches of the message that can be read off."""
    is_polished = method_of(search.puzzle).polishes and len(search.codes) <= MOST_WORDS_POLISHED
    if not is_polished or len(search.puzzle.message.letters) < READABLE_FROM:
        return
    flaws, rng = flaws_of(search.layout, search.puzzle), search.rng
    for move in range(_MOST_MOVES if search.movable() else 0):
        if not flaws.readable_message or search.stopped():
            return
        before, shortfall = search.layout, search.shortfall()
        search.layout = before.copy()
        cell = max(1, rng.choice(flaws.readable_message) + rng.randint(-2, 2))
        if move_elsewhere(search, rng.choice(search.movable()), over=cell):
            found = flaws_of(search.layout, search.puzzle)
            # A move that adds flaws elsewhere is accepted only in the second half of the tries.
            is_cheap = found.cost() < flaws.cost() - 5 or move > _MOST_MOVES // 2
            hides_more = len(found.readable_message) < len(flaws.readable_message)
            if hides_more and is_cheap and search.shortfall() <= shortfall:
                flaws = found
                yield search.progress()
                continue
        search.layout = before
