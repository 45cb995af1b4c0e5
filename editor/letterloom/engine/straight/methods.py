"""The directions of placing words, and what each can do."""

from collections.abc import Callable
from typing import NamedTuple

from letterloom.engine.steps import Steps
from letterloom.engine.straight.published import scan, scatter
from letterloom.engine.straight.search import Search
from letterloom.engine.straight.weave import weave
from letterloom.puzzle.settings import MethodName
from letterloom.puzzle.values import Puzzle


class Method(NamedTuple):
    """A way of placing words, and what the rest of the engine may do with its layouts."""

    # Places the waiting words. The flag says whether the board may grow if they do not fit.
    place: Callable[[Search, bool], Steps[None]]
    # Whether an incomplete layout is mended by the repair search, or else started again.
    repairs: bool = False
    # Whether growing starts at the size that the letters need, or else tries every size.
    estimates_size: bool = False
    # Whether layouts are polished until they are well made.
    polishes: bool = False
    least_side: int = 2


METHODS: dict[MethodName, Method] = {
    "weave": Method(weave, repairs=True, estimates_size=True, polishes=True, least_side=4),
    "scatter": Method(scatter),
    "scan": Method(scan),
}


def method_of(puzzle: Puzzle) -> Method:
    return METHODS[puzzle.settings.method]
