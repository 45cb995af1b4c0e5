"""Class sets: different layouts of one list, at one level or at all three."""

from dataclasses import replace
from random import Random, SystemRandom

from letterloom.base.errors import LetterloomError
from letterloom.base.limits import MAX_TEXT, check_puzzle_count
from letterloom.base.translation import tr
from letterloom.engine.runs import lay_out, settle
from letterloom.engine.steps import Steps, Stopped, never
from letterloom.puzzle.geometry import preset_directions
from letterloom.puzzle.values import Puzzle

_SEEDS = 1_000_000
_TRIES_FOR_A_NEW_LAYOUT = 12


def draw_seed() -> int:
    """Short enough to read out and type in again."""
    return SystemRandom().randrange(_SEEDS)


def level_names() -> dict[str, str]:
    return {"easy": tr("Easy"), "medium": tr("Medium"), "hard": tr("Hard")}


def class_set(
    puzzle: Puzzle, copies: int, levels: bool = False, stopped: Stopped = never
) -> Steps[list[Puzzle]]:
    """`copies` different puzzles, or that many at each level. Pins hold in all of them.

    The puzzle itself is the first copy, so it must be laid out already unless `levels` is set.
    """
    check_puzzle_count(copies * (3 if levels else 1))
    if not levels:
        return (yield from _copies_of(puzzle, copies, stopped))
    made = []
    for level, name in level_names().items():
        directions = preset_directions(level, puzzle.right_to_left)
        title = f"{puzzle.title[: MAX_TEXT - 50]} ({name})" if puzzle.title else name
        settings = replace(puzzle.settings, directions=directions)
        first = yield from lay_out(replace(puzzle, title=title, settings=settings), stopped)
        made += yield from _copies_of(first, copies, stopped)
    return made


def _copies_of(first: Puzzle, copies: int, stopped: Stopped) -> Steps[list[Puzzle]]:
    rng = Random(f"copies of {first.seed}")
    made = [first]
    # All copies get the first one's size, so that no pupil has a larger board to search.
    same_size = replace(first, settings=replace(first.settings, size=first.area[:2]))
    while len(made) < copies and not stopped():
        for attempt in range(_TRIES_FOR_A_NEW_LAYOUT):
            copy = yield from lay_out(replace(same_size, seed=rng.randrange(_SEEDS)), stopped)
            copy = replace(copy, settings=first.settings)
            if copy.unplaced and first.settings.grows:
                copy = yield from settle(replace(copy, unplaced={}), stopped)
            twins = [other for other in made if other.placements == copy.placements]
            # With every word pinned, or few places for them, the filler alone has to differ.
            is_last_resort = attempt >= _TRIES_FOR_A_NEW_LAYOUT // 2
            if not twins or (is_last_resort and all(t.filler != copy.filler for t in twins)):
                break
        else:
            if not stopped():
                raise LetterloomError(
                    tr(
                        "Only {count} different copies of this puzzle could be made. "
                        "Make the board larger, or unpin some words.",
                        count=len(made),
                    )
                )
        made.append(copy)
    return made
