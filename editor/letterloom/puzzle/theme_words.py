"""Draw words from a built-in list, to suit a board."""

from dataclasses import replace
from random import Random

from letterloom.base.errors import LetterloomError, require_range
from letterloom.base.limits import MAX_WORDS
from letterloom.base.translation import quoted, tr, tr_plural
from letterloom.lists.topics import DEFAULT_COUNT
from letterloom.lists.word_list import WordList
from letterloom.puzzle.routes import longest_route
from letterloom.puzzle.values import Puzzle

# Any method can place words that have this many letters for each cell.
_SAFE_DENSITY = 0.8
_USUAL_FOR_BEGINNERS = 8


def usual_count(words: WordList) -> int:
    """How many words to draw from a built-in list if the user does not say."""
    return _USUAL_FOR_BEGINNERS if words.is_for_beginners else DEFAULT_COUNT


def draw_words(source: WordList, count: int | None, puzzle: Puzzle, seed: int) -> WordList:
    """Pick `count` words from `source` at random, from those that fit the puzzle's board."""
    spelling = puzzle.spelling()
    length = {entry: len(spelling.hidden_letters(entry.text)) for entry in source.entries}
    if puzzle.settings.grows:
        longest = max(length.values())
    else:
        longest = longest_route(puzzle.area, puzzle.settings.directions, puzzle.settings.path)
    fitting = [entry for entry in source.entries if length[entry] <= longest]
    count = min(usual_count(source), max(1, len(fitting))) if count is None else count
    require_range(tr("number of words"), count, 1, MAX_WORDS)
    if len(fitting) < count:
        raise LetterloomError(
            tr_plural(
                "The theme {name} has {count} word that fits this board, not {asked}. Ask for "
                "fewer.",
                "The theme {name} has {count} words that fit this board, not {asked}. Ask for "
                "fewer.",
                len(fitting),
                name=quoted(source.title),
                asked=count,
            )
        )
    Random(f"theme {seed}").shuffle(fitting)
    drawn, spare = fitting[:count], sorted(fitting[count:], key=length.__getitem__, reverse=True)
    most_letters = _SAFE_DENSITY * (puzzle.area.cell_count() - len(puzzle.message.letters))
    while (
        not puzzle.settings.grows and spare and sum(map(length.__getitem__, drawn)) > most_letters
    ):
        drawn.sort(key=length.__getitem__)
        drawn[-1] = min(drawn[-1], spare.pop(), key=length.__getitem__)
    # Clues are printed in the list's order, and an alphabetical one would hint at the answers.
    return replace(source, entries=drawn if any(x.clue for x in drawn) else sorted(drawn))
