"""Which language a sheet speaks, when the user has not said."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from letterloom.book.phrases import sheet_languages
from letterloom.puzzle.values import Puzzle
from letterloom.text.languages import LANGUAGES, primary_tag
from letterloom.text.picture_names import known_share

_MOST_WORDS = 40
_MOST_PUZZLES = 15
_LEAST_KNOWN = 0.3
_FEWEST_KNOWN = 3


def likeliest_language(puzzle: Puzzle) -> str:
    """The sheet language that suits the puzzle's words best."""
    tag = primary_tag(puzzle.language)
    if not puzzle.settings.language:
        tag = _by_vocabulary(tuple(word.text for word in puzzle.words[:_MOST_WORDS]), tag)
    return tag if tag in sheet_languages() else "en"


def commonest_language(puzzles: Sequence[Puzzle]) -> str:
    sample = puzzles[:: 1 + len(puzzles) // _MOST_PUZZLES]
    return Counter(map(likeliest_language, sample)).most_common(1)[0][0]


@lru_cache(maxsize=2048)
def _by_vocabulary(texts: tuple[str, ...], by_letters: str) -> str:
    """Letters alone cannot tell `perro, gato, caballo` from English."""
    own = known_share(texts, by_letters)
    if own >= 0.5 or by_letters not in sheet_languages():
        return by_letters
    script = LANGUAGES[by_letters].script
    others = (tag for tag in sheet_languages() if LANGUAGES[tag].script == script)
    share, tag = max((known_share(texts, tag), tag) for tag in others)
    is_clear = share >= max(_LEAST_KNOWN, 2 * own) and share * len(texts) >= _FEWEST_KNOWN
    return tag if is_clear else by_letters
