"""The puzzle that the editor opens on, so that its window is never blank."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple, cast

from letterloom.base.resources import resource_text
from letterloom.base.translation import interface_language, tr_in
from letterloom.engine.seeds import draw_seed
from letterloom.lists.word_list import Entry
from letterloom.puzzle.directions import Direction
from letterloom.puzzle.edits.entries import add_entries, remove_words, set_title
from letterloom.puzzle.geometry import Area, Cell
from letterloom.puzzle.routes import straight_route
from letterloom.puzzle.values import Puzzle


class _Example(NamedTuple):
    words: tuple[str, ...]
    starts: list[tuple[Cell, Direction]]
    filler: tuple[tuple[str, ...], ...]


@cache
def _example_in(language: str) -> _Example:
    """Read an example that was laid out beforehand, to keep the engine out of start-up.

    Its file has a line for each word: text, row, column and direction. The filler follows.
    """
    listed, grid = resource_text("examples", f"{language}.txt").split("\n\n")
    lines = [line.split() for line in listed.splitlines()]
    return _Example(
        tuple(line[0] for line in lines),
        [((int(row), int(column)), cast(Direction, way)) for _, row, column, way in lines],
        tuple(tuple(cell.strip(".") for cell in row) for row in grid.split()),
    )


def _title() -> str:
    return tr_in("the first example’s title: stars and planets", "Space")


def example_puzzle() -> Puzzle:
    words, starts, filler = _example_in(interface_language())
    puzzle, _ = add_entries(set_title(Puzzle(seed=4), _title()), list(map(Entry, words)))
    routes = {
        word.id: straight_route(cell, direction, len(word.letters))
        for word, (cell, direction) in zip(puzzle.words, starts, strict=True)
    }
    area = Area(len(filler), len(filler[0]))
    return replace(puzzle, language=interface_language(), area=area, routes=routes, filler=filler)


def has_example_words(puzzle: Puzzle) -> bool:
    return tuple(word.text for word in puzzle.words) == _example_in(interface_language()).words


def without_example(puzzle: Puzzle) -> Puzzle:
    """The puzzle without the example's words and title, if it has them. Settings stay."""
    if not has_example_words(puzzle):
        return puzzle
    title = "" if puzzle.title == _title() else puzzle.title
    emptied = remove_words(puzzle, [word.id for word in puzzle.words])
    return set_title(replace(emptied, seed=draw_seed()), title)
