"""Another layout of a list, for a class set."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import tr
from letterloom.engine.runs import lay_out, settle
from letterloom.engine.seeds import seeds_after
from letterloom.engine.steps import Steps, Stopped, never
from letterloom.puzzle.resizing import CutPinError, set_size
from letterloom.puzzle.values import Puzzle

_TRIES_FOR_A_NEW_LAYOUT = 12


def lay_out_copy(
    draft: Puzzle, original: Puzzle | None, others: Iterable[Puzzle], stopped: Stopped = never
) -> Steps[Puzzle]:
    """Lay `draft` out unlike any of `others`, and at the size of `original`.

    That way no pupil has a larger board to search.
    """
    settings = draft.settings
    alike = [
        p for p in others if p.settings.directions == settings.directions and p.words == draft.words
    ]
    if original and settings.grows:
        with suppress(CutPinError):
            draft = set_size(draft, original.area[:2])
    seeds = chain([draft.seed], seeds_after(draft.seed))
    for attempt, seed in enumerate(islice(seeds, _TRIES_FOR_A_NEW_LAYOUT)):
        copy = yield from lay_out(replace(draft, seed=seed), stopped)
        copy = replace(copy, settings=settings)
        if copy.unplaced and settings.grows:
            copy = yield from settle(replace(copy, unplaced={}), stopped)
        twins = [other for other in alike if other.placements == copy.placements]
        # With every word pinned, or few places for them, the filler alone has to differ.
        is_last_resort = attempt >= _TRIES_FOR_A_NEW_LAYOUT // 2
        if (
            not twins
            or stopped()
            or (is_last_resort and all(t.filler != copy.filler for t in twins))
        ):
            return copy
    raise LetterloomError(
        tr(
            "Only {count} different copies of this puzzle could be made. "
            "Make the board larger, or unpin some words.",
            count=len(alike),
        )
    )
