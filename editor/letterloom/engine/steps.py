"""A run is a generator of snapshots, which whoever drives it may watch or stop."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import replace
from typing import NamedTuple, TypeVar

from letterloom.base.translation import tr
from letterloom.puzzle.geometry import Placement
from letterloom.puzzle.values import Message, Puzzle, WordId

T = TypeVar("T")


class Progress(NamedTuple):
    """A snapshot of work in hand. It is cheap to make, since most are never looked at."""

    base: Puzzle
    placements: Mapping[WordId, Placement]

    def puzzle(self) -> Puzzle:
        # Until there is filler, the message's letters would only flit about.
        message = self.base.message if self.base.filler else Message()
        return replace(self.base, placements=self.placements, unplaced={}, message=message)

    def __str__(self) -> str:
        return tr(
            "{placed} of {total} placed, {size}",
            placed=len(self.placements),
            total=len(self.base.words),
            size=self.base.area,
        )


Steps = Generator[Progress, None, T]

Stopped = Callable[[], bool]


def never() -> bool:
    return False


def finish(steps: Steps[T], watch: Callable[[Progress], object] = lambda _: None) -> T:
    """Run to the end, showing each step to `watch`."""
    while True:
        try:
            watch(next(steps))
        except StopIteration as end:
            result: T = end.value
            return result
