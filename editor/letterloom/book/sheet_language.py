"""Choose the language of a sheet's printed phrases when the user has not."""

from collections import Counter
from collections.abc import Sequence

from letterloom.book.phrases import sheet_languages
from letterloom.puzzle.values import Puzzle
from letterloom.text.known_words import language_by_vocabulary
from letterloom.text.languages import primary_tag

_MOST_PUZZLES = 15


def likeliest_language(puzzle: Puzzle) -> str:
    """The sheet language that suits the puzzle's words best."""
    tag = primary_tag(puzzle.language)
    if not puzzle.settings.language:
        tag = language_by_vocabulary([word.text for word in puzzle.words], tag)
    return tag if tag in sheet_languages() else "en"


def commonest_language(puzzles: Sequence[Puzzle]) -> str:
    """The sheet language that suits most of `puzzles`, judged from a sample."""
    sample = puzzles[:: 1 + len(puzzles) // _MOST_PUZZLES]
    return Counter(map(likeliest_language, sample)).most_common(1)[0][0]
