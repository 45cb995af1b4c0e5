"""A run is a generator that yields snapshots, so that its caller can watch it or stop it."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from letterloom.base.translation import tr_plural
from letterloom.puzzle.geometry import Cell
from letterloom.puzzle.routes import Route
from letterloom.puzzle.values import Message, Puzzle, WordId

T = TypeVar("T")


# The cells of each placed word, by the numbers that a search gives them.
WordCells = Mapping[WordId, tuple[int, ...]]


def routes_from_numbers(numbers: WordCells, cell_at: Callable[[int], Cell]) -> dict[WordId, Route]:
    return {word: tuple(map(cell_at, cells)) for word, cells in numbers.items()}


class Progress(NamedTuple):
    """A snapshot of a run: the puzzle `base`, with its words on the cells in `word_cells`.

    Most are never looked at, so `cell_at` turns cell numbers into routes only on demand. Without
    `cell_at`, the snapshot is `base` as it stands.
    """

    base: Puzzle
    word_cells: WordCells = MappingProxyType({})
    cell_at: Callable[[int], Cell] | None = None

    def placed_count(self) -> int:
        return len(self.word_cells if self.cell_at else self.base.routes)

    def puzzle(self) -> Puzzle:
        """The snapshot as a puzzle that can be drawn."""
        routes = (
            routes_from_numbers(self.word_cells, self.cell_at) if self.cell_at else self.base.routes
        )
        # Until there is filler, the message's letters would only flit about.
        message = self.base.message if self.base.filler else Message()
        return replace(self.base, routes=routes, unplaced={}, message=message)

    def __str__(self) -> str:
        return tr_plural(
            "{count} of {total} placed, {size}",
            "{count} of {total} placed, {size}",
            self.placed_count(),
            total=len(self.base.answers()),
            size=self.base.area,
        )


Steps = Generator[Progress, None, T]

Stopped = Callable[[], bool]  # tells a run whether it has been asked to stop


def never() -> bool:
    """The `Stopped` of a run that nobody can stop."""
    return False


def finish(steps: Steps[T], watch: Callable[[Progress], object] = lambda _: None) -> T:
    """Run `steps` to the end and return its result, passing each snapshot to `watch`."""
    while True:
        try:
            watch(next(steps))
        except StopIteration as end:
            result: T = end.value
            return result
