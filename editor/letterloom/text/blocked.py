"""The words that must not appear on a board by accident."""

from functools import cached_property, lru_cache

from letterloom.base.resources import resource_names, resource_text
from letterloom.base.translation import tr
from letterloom.text.languages import UNKNOWN, language_of, primary_tag
from letterloom.text.letters import Letters, Spelling

_FEWEST_LETTERS = 3
# The Hindi list is in Latin letters, so it cannot check a Devanagari board.
_ROMANISED = {"hi"}
_LATER_LISTS_SUFFIX = "-cuss"


def missing_list_notice(language: str) -> str | None:
    tag = primary_tag(language)
    if _list_names_for(tag) and tag not in _ROMANISED:
        return None
    return tr(
        "There is no list of blocked words for {language}. "
        "Only English words and those that you add are screened.",
        language=tr("this language") if tag == UNKNOWN else language_of(tag).name,
    )


class _HashedOnce(tuple[Letters, ...]):
    """A tuple of words that remembers its hash, so that it is a quick key for caches."""

    @cached_property
    def _hash(self) -> int:
        return tuple.__hash__(self)

    def __hash__(self) -> int:
        return self._hash


def _list_names_for(tag: str) -> list[str]:
    return [name for name in resource_names("blocked", ".txt") if name.partition("-")[0] == tag]


@lru_cache(maxsize=8)
def blocked_letters(
    spelling: Spelling, languages: tuple[str, ...], own: tuple[str, ...], as_first_released: bool
) -> tuple[Letters, ...]:
    """The grid letters of every blocked word: English ones, the languages' and the user's `own`.

    `as_first_released` leaves out the lists that were added after Letterloom 1.0.
    """
    texts = list(own)
    for name in dict.fromkeys(name for tag in ("en", *languages) for name in _list_names_for(tag)):
        if as_first_released and name.endswith(_LATER_LISTS_SUFFIX):
            continue
        texts += resource_text("blocked", f"{name}.txt").splitlines()
    texts = [text for text in texts if len(text) >= _FEWEST_LETTERS]
    # A word is as rude without its accents, or with English capitals on a Turkish board.
    plain = spelling._replace(language="en", accents="fold")
    may_differ = [text for text in texts if not text.isascii() or spelling.language != "en"]
    words = dict.fromkeys([*map(spelling.letters, texts), *map(plain.letters, may_differ)])
    return _HashedOnce(word for word in words if len(word) >= _FEWEST_LETTERS)
