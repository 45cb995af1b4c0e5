"""Apply the options that hide a word several times, or leave one out of the grid."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from letterloom.base.errors import user_error
from letterloom.base.translation import quoted
from letterloom.lists.word_list import Entry
from letterloom.puzzle.edits.entries import add_entries
from letterloom.puzzle.edits.words import set_times
from letterloom.puzzle.values import Puzzle, WordId
from letterloom.text.letters import checked_line


def with_twists(
    puzzles: Sequence[Puzzle], times: Mapping[str, int], absent: Sequence[str]
) -> list[Puzzle]:
    """Change each named word wherever it is listed. An absent word that no list has joins all."""
    changed = list(puzzles)
    for text in absent:
        if any(
            _ids_of(puzzle, other) == _ids_of(puzzle, text) != []
            for other in times
            for puzzle in changed
        ):
            raise user_error("{word} cannot be both absent and hidden.", word=quoted(text))
        if not any(_ids_of(puzzle, text) for puzzle in changed):
            changed = [_with_word_somewhere(puzzle, text) for puzzle in changed]
    for text, count in (*times.items(), *((text, 0) for text in absent)):
        if not any(_ids_of(puzzle, text) for puzzle in changed):
            raise user_error(
                "{word} is not in the list, so it cannot be hidden.", word=quoted(text)
            )
        changed = [set_times(puzzle, _ids_of(puzzle, text), count) for puzzle in changed]
    return changed


def _ids_of(puzzle: Puzzle, text: str) -> list[WordId]:
    letters = puzzle.spelling().hidden_letters(checked_line(text))
    return [word.id for word in puzzle.words if word.letters == letters]


def _with_word_somewhere(puzzle: Puzzle, text: str) -> Puzzle:
    """Add a word at a random place in the list. At the end, it would stand out."""
    if not puzzle.spelling().hidden_letters(text := checked_line(text))[1:]:
        raise user_error("{word} needs at least two letters.", word=quoted(text))
    puzzle, _ = add_entries(puzzle, [Entry(text)])
    *words, added = puzzle.words
    at = Random(f"absent {puzzle.seed} {text}").randrange(max(1, len(words)))
    beside = words[at].group if words else ""
    return replace(puzzle, words=(*words[:at], replace(added, group=beside), *words[at:]))
