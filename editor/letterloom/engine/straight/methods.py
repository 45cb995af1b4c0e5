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
    # Told whether the board may grow if a word finds no place.
    place: Callable[[Search, bool], Steps[None]]
    # It goes on from a layout that it has, by the repair search. Others start again.
    repairs: bool = False
    # It starts at the size that the letters need. Others try every size, as published.
    estimates_size: bool = False
    # Its layouts are polished until they are well made. Others stay as published.
    polishes: bool = False
    least_side: int = 2


METHODS: dict[MethodName, Method] = {
    "weave": Method(weave, repairs=True, estimates_size=True, polishes=True, least_side=4),
    "scatter": Method(scatter),
    "scan": Method(scan),
}


def method_of(puzzle: Puzzle) -> Method:
    return METHODS[puzzle.settings.method]
