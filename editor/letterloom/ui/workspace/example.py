"""The puzzle that the editor opens on, so that its window is never blank."""

from dataclasses import replace

from letterloom.base.translation import tr
from letterloom.engine.runs import lay_out
from letterloom.engine.seeds import draw_seed
from letterloom.engine.steps import finish
from letterloom.lists.word_list import Entry
from letterloom.puzzle.entries import add_entries, remove_words
from letterloom.puzzle.values import Puzzle

_WORDS = ("comet", "galaxy", "meteor", "moon", "orbit", "planet", "rocket", "Saturn", "telescope")


def example_puzzle() -> Puzzle:
    puzzle, _ = add_entries(Puzzle(title=tr("Space"), seed=4), list(map(Entry, _WORDS)))
    return finish(lay_out(puzzle))


def has_example_words(puzzle: Puzzle) -> bool:
    return tuple(word.text for word in puzzle.words) == _WORDS


def without_example(puzzle: Puzzle) -> Puzzle:
    """The user's own list takes the example's place, and keeps any settings that they chose."""
    if not has_example_words(puzzle):
        return puzzle
    title = "" if puzzle.title == tr("Space") else puzzle.title
    return replace(
        remove_words(puzzle, [w.id for w in puzzle.words]), title=title, seed=draw_seed()
    )
