"""Make another layout of the same list, for a class set."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from math import ceil
from random import Random

from letterloom.base.errors import LetterloomError
from letterloom.base.limits import MAX_SIDE
from letterloom.base.translation import tr_plural
from letterloom.engine.runs import lay_out, reroll_filler, reroll_words, settle
from letterloom.engine.seeds import seeds_after
from letterloom.engine.steps import Steps, Stopped, never
from letterloom.puzzle.edits.resizing import CutPinError, resized, set_size
from letterloom.puzzle.values import Puzzle

_FRESH_TRIES = 4
_VARIED_TRIES = 12


def lay_out_copy(
    draft: Puzzle,
    original: Puzzle | None,
    others: Iterable[Puzzle],
    is_fair: Callable[[Puzzle], bool],
    stopped: Stopped = never,
) -> Steps[Puzzle]:
    """Lay out `draft` so that it differs from all of `others`, and is fair if `original` is.

    The copy keeps the original's size where it can, so that no pupil has a larger board to search.
    """
    directions = draft.settings.directions
    alike = [p for p in others if p.settings.directions == directions and _same_words(p, draft)]
    may_be_unfair = original is None or not is_fair(original)
    unfair, refilled = None, None
    # Whether to give up a grid with no filler is for the caller to ask.
    only_repairs = draft.settings.exact and _is_repairable(_at_size_of(original, draft))
    for attempt in _attempts(draft, original, stopped):
        try:
            copy = replace((yield from attempt), settings=draft.settings)
        except LetterloomError:  # that way of varying it has nothing to offer
            continue
        same_layout = [other for other in alike if other.routes == copy.routes]
        if stopped() or (only_repairs and not same_layout):
            return copy
        if not (may_be_unfair or is_fair(copy)):
            unfair = unfair or copy
        elif not same_layout:
            return copy
        elif all(other.filler != copy.filler for other in same_layout):
            refilled = refilled or copy
    # With every word pinned, or few places for them, the filler alone has to differ.
    if last_resort := refilled or unfair:
        return last_resort
    raise LetterloomError(
        tr_plural(
            "Only {count} copy of this puzzle could be made. Make the board larger, or "
            "unpin some words.",
            "Only {count} different copies of this puzzle could be made. Make the board "
            "larger, or unpin some words.",
            len(alike),
        )
    )


def _attempts(draft: Puzzle, original: Puzzle | None, stopped: Stopped) -> Iterator[Steps[Puzzle]]:
    """The runs to try for a copy: a repair or fresh layouts, then surer but less different ones."""
    seeds, same_size = chain([draft.seed], seeds_after(draft.seed)), _at_size_of(original, draft)
    if _is_repairable(same_size):
        yield settle(same_size, stopped, follows_list=True)
    for seed in islice(seeds, _FRESH_TRIES):
        yield lay_out(replace(same_size, seed=seed), stopped)
    if original and _same_words(original, draft) and original.settings == draft.settings:
        start = replace(original, words=draft.words, seed=draft.seed, filler=())
        unpinned = [word for word in start.routes if word not in start.pinned]
        for tried, seed in enumerate(islice(seeds, _VARIED_TRIES)):
            moved = Random(seed).sample(unpinned, ceil(len(unpinned) / (1 + tried)))
            if moved:
                yield reroll_words(start, moved, seed, stopped)
            else:
                yield reroll_filler(start, seed, stopped)
        for seed in islice(seeds, _FRESH_TRIES):
            yield reroll_filler(start, seed, stopped)
    else:
        for seed in islice(seeds, _VARIED_TRIES - _FRESH_TRIES):
            board = _one_size_larger(same_size, draft) if original else same_size
            yield lay_out(replace(board, seed=seed), stopped)


def _at_size_of(original: Puzzle | None, draft: Puzzle) -> Puzzle:
    """The draft with its size fixed at the original's, if it is automatic and no pin objects."""
    if original and draft.settings.grows:
        with suppress(CutPinError):
            if draft.settings.exact and not draft.shape:  # a repair may have added a row
                draft = resized(draft, *original.area[:2])
            return set_size(draft, original.area[:2])
    return draft


def _is_repairable(puzzle: Puzzle) -> bool:
    return len(puzzle.routes) > len(puzzle.pinned)


def _same_words(one: Puzzle, draft: Puzzle) -> bool:
    """Whether both puzzles hide the same words, counting those that `one` chose from a pool."""
    if one.words == draft.words:
        return True
    in_play = [(word.id, word.letters, word.times) for word in one.words_to_hide()]
    return in_play == [(word.id, word.letters, word.times) for word in draft.words]


def _one_size_larger(same_size: Puzzle, draft: Puzzle) -> Puzzle:
    """The draft with a row and a column more than `same_size`, if its size is automatic."""
    if not draft.settings.grows:
        return same_size
    rows, columns, _ = same_size.area
    return set_size(draft, (min(rows + 1, MAX_SIDE), min(columns + 1, MAX_SIDE)))
