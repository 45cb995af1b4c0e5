"""Find places for a few words by moving as few others as possible."""

from letterloom.engine.steps import Steps
from letterloom.engine.straight.lanes import Placement, set_bits
from letterloom.engine.straight.layout import Layout
from letterloom.engine.straight.repair import repair
from letterloom.engine.straight.search import Search
from letterloom.engine.straight.weaver import Weaver
from letterloom.puzzle.values import WordId

# With more words waiting than this, the board is better laid out again.
MOST_WAITING = 8
# How many placements are tried for a word, for a word that it pushed aside, and so on.
_PLACEMENTS_TRIED = (40, 6, 3)
_MOST_IN_THE_WAY = 3
_REPAIR_MOVES = 2_500


def make_room(search: Search) -> Steps[None]:
    """Place a few waiting words by pushing others aside or, failing that, by the repair search."""
    if not 0 < len(search.waiting()) <= MOST_WAITING:
        return
    before = search.layout
    for word in search.longest_first(search.waiting()):
        yield from push_in(search, word, search.possible_starts(word))
    if search.shortfall() and all(map(search.has_possible_place, search.waiting())):
        pushed, search.budget = search.layout, _REPAIR_MOVES
        yield from repair(search)
        if search.shortfall():
            search.layout = pushed
        else:
            _undo_needless_moves(search, before)


def push_in(search: Search, word: WordId, starts: int) -> Steps[bool]:
    """Place a waiting word at one of `starts`, pushing few words aside. True on success."""
    for depth in range(1, len(_PLACEMENTS_TRIED) + 1):
        if (yield from _push(search, word, starts, _PLACEMENTS_TRIED[:depth], {word})):
            return True
    return False


def _push(
    search: Search, word: WordId, starts: int, tries: tuple[int, ...], already_pushed: set[WordId]
) -> Steps[bool]:
    """Place the word, and then in the same way each word that it displaces. True on success.

    `tries` says how many placements to try at each depth. Words `already_pushed` may not move
    again.
    """
    before = search.layout
    search.layout = before.copy()
    if Weaver(search).place(word, starts & before.starts(word)):
        return True
    options = _cheapest_placements(search, word, starts)[: tries[0]] if tries else []
    for placement, in_the_way in options:
        if search.stopped() or not already_pushed.isdisjoint(in_the_way):
            continue
        layout = search.layout = before.copy()
        for other in in_the_way:
            layout.lift(other)
        layout.place(word, placement)
        if search.is_fair(word):
            for other in in_the_way:
                places, pushed = search.possible_starts(other), already_pushed | {other}
                if not (yield from _push(search, other, places, tries[1:], pushed)):
                    break
            else:
                return True
        search.layout = before
        yield search.progress()
    search.layout = before
    return False


def _cheapest_placements(
    search: Search, word: WordId, starts: int
) -> list[tuple[Placement, list[WordId]]]:
    """A sample of the placements in the bitmask `starts`, each with the words in its way.

    Those with the fewest such words come first.
    """
    layout = search.layout
    near = layout.starts_with_few_clashes(word, starts, 2)
    bits = set_bits(near or layout.starts_with_few_clashes(word, starts, 5))
    placements = map(layout.lanes.placement, search.rng.sample(bits, min(len(bits), 150)))
    options = [(placement, layout.words_in_the_way(word, placement)) for placement in placements]
    options = [option for option in options if len(option[1]) <= _MOST_IN_THE_WAY]
    return sorted(
        options, key=lambda option: (len(option[1]), sum(len(search.codes[w]) for w in option[1]))
    )


def _undo_needless_moves(search: Search, before: Layout) -> None:
    """Put each moved word back where it was in `before`, if that place is still free and fair."""
    layout = search.layout
    for word, home in before.placements.items():
        if (now := layout.placements[word]) != home:
            layout.lift(word)
            layout.place(word, now if layout.words_in_the_way(word, home) else home)
            if not search.is_fair(word) or search.shortfall():
                layout.lift(word)
                layout.place(word, now)
