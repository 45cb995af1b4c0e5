"""Tell languages that share their letters apart, by the everyday words that name the pictures."""

from collections.abc import Sequence
from functools import cache, lru_cache

from letterloom.base.resources import resource_names, resource_text
from letterloom.text.languages import LANGUAGES
from letterloom.text.picture_names import plain_name

_MOST_WORDS = 40
_LEAST_KNOWN_SHARE = 0.3
_FEWEST_KNOWN_WORDS = 3


def language_by_vocabulary(texts: Sequence[str], first_guess: str) -> str:
    """Correct a guess made from letters alone, if another language knows far more of the words."""
    return _corrected(tuple(texts[:_MOST_WORDS]), first_guess)


def are_known_in(texts: Sequence[str], language: str) -> bool:
    """Whether enough of the texts are everyday words of `language` to be fairly sure of it."""
    return _known_share(texts[:_MOST_WORDS], language) >= _LEAST_KNOWN_SHARE


@lru_cache(maxsize=2048)
def _corrected(texts: tuple[str, ...], first_guess: str) -> str:
    tags = [tag for tag in resource_names("pictures", ".tsv") if tag in LANGUAGES]
    if first_guess not in tags or (first_share := _known_share(texts, first_guess)) >= 0.5:
        return first_guess
    script = LANGUAGES[first_guess].script
    share, tag = max((_known_share(texts, x), x) for x in tags if LANGUAGES[x].script == script)
    is_clear = (
        share >= max(_LEAST_KNOWN_SHARE, 2 * first_share)
        and share * len(texts) >= _FEWEST_KNOWN_WORDS
    )
    return tag if is_clear else first_guess


@cache
def _names_and_keywords(language: str) -> frozenset[str]:
    # Not read as rows, which takes five times as long: every new puzzle asks for this.
    text = resource_text("pictures", f"{language}.tsv").casefold()
    return frozenset(text.replace("\t", "|").replace("\n", "|").split("|"))


def _known_share(texts: Sequence[str], language: str) -> float:
    """The share of the texts, from 0 to 1, that are names or keywords of pictures in `language`."""
    known = _names_and_keywords(language)
    return sum(plain_name(text, language) in known for text in texts) / max(1, len(texts))
