"""The words that must not appear on a board by accident."""

from functools import cached_property, lru_cache

from letterloom.base.resources import resource_names, resource_text
from letterloom.base.translation import tr
from letterloom.text.digraphs import is_digraph
from letterloom.text.languages import language_name, primary_tag, script_of
from letterloom.text.letters import Letters, Spelling

_FEWEST_LETTERS = 3
# Each release that added lists began an edition of them. A puzzle remembers which it was filled
# under, so that a grid that was fair when it was saved stays so.
LATEST_EDITION = 3
# The first edition with each source's lists, which are named TAG-SOURCE. Other names are in all.
_EDITION_OF_SOURCE = {"cuss": 2, "badwords": 3, "allprofanity": 3, "added": 3}
# A language with no list, and a close one whose list is used for it.
_NEAREST = {"sk": "cs"}


def missing_list_notice(language: str) -> str | None:
    tag = primary_tag(language)
    if _list_names_for(tag):
        return None
    if tag in _NEAREST:
        return tr(
            "There is no list of blocked words for this language ({language}). The lists "
            "for English and a related language ({other}) are used, with the words that you "
            "add.",
            language=language_name(tag),
            other=language_name(_NEAREST[tag]),
        )
    return tr(
        "There is no list of blocked words for this language ({language}). Only English "
        "words and those that you add are screened.",
        language=language_name(tag),
    )


class _HashedOnce(tuple[Letters, ...]):
    """A tuple of words that remembers its hash, so that it is a quick key for caches."""

    @cached_property
    def _hash(self) -> int:
        return tuple.__hash__(self)

    def __hash__(self) -> int:
        return self._hash


def _list_names_for(tag: str, edition: int = LATEST_EDITION) -> list[str]:
    names = {name: name.partition("-") for name in resource_names("blocked", ".txt")}
    return [
        name
        for name, (language, _, source) in names.items()
        if language == tag and _EDITION_OF_SOURCE.get(source, 1) <= edition
    ]


@lru_cache(maxsize=8)
def blocked_letters(
    spelling: Spelling, languages: tuple[str, ...], own: tuple[str, ...], edition: int
) -> tuple[Letters, ...]:
    """The grid letters of every blocked word: English ones, the languages' and the user's `own`."""
    texts = list(own)
    nearest = (_NEAREST[tag] for tag in languages if tag in _NEAREST and edition >= 3)
    for tag in dict.fromkeys(("en", *languages, *nearest)):
        for name in _list_names_for(tag, edition):
            texts += resource_text("blocked", f"{name}.txt").splitlines()
    texts = [text for text in texts if len(text) >= _FEWEST_LETTERS]
    # A word is as rude without its accents, or with English capitals on a Turkish board.
    plain = spelling._replace(language="en", accents="fold")
    may_differ = [text for text in texts if not text.isascii() or spelling.language != "en"]
    words = dict.fromkeys([*map(spelling.letters, texts), *map(plain.letters, may_differ)])
    # It is as rude with a digraph in two cells, or with its last letter in the T of TH.
    readings = (each for word in words for each in spelling.readings(word, may_overhang=True))
    return _HashedOnce(x for x in dict.fromkeys(readings) if _is_long_enough(x, edition))


def _is_long_enough(word: Letters, edition: int) -> bool:
    """Whether a word has three letters. Two cells do if one is a digraph or a Hindi cluster."""
    is_hindi = len(word) == 2 and edition >= 3 and script_of(word[0]) == "DEVANAGARI"
    if is_hindi or (len(word) == 2 and any(map(is_digraph, word))):
        return len("".join(word)) >= _FEWEST_LETTERS
    return len(word) >= _FEWEST_LETTERS
