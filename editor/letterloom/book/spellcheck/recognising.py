"""Recognise the language of some words by which dictionary knows them."""

from collections.abc import Sequence

from letterloom.text.known_words import language_by_vocabulary
from letterloom.text.languages import (
    language_of,
    script_of,
)
from letterloom.text.spellcheck.dictionaries import Dictionaries

# Lists in these often have too few accents to show their language.
_OFTEN_TAUGHT = ("en", "es", "fr", "de", "it", "pt", "nl")
_SAMPLE = 40
# Another language takes a list only if it knows this many more of its words, and this share.
_MARGIN, _LEAST_SHARE = 3, 0.6
# The share that settles the matter, or that overrules signs of a language with no dictionary.
_CLEAR_SHARE = 0.8


def is_in_script(token: str, language: str) -> bool:
    script = language_of(language).script
    return not script or script in (script_of(token[0]), script_of(token[-1]))


def fits_script(tokens: Sequence[str], language: str) -> bool:
    """Whether most of the tokens are in the language's script."""
    sample = tokens[:_SAMPLE]
    return 2 * sum(is_in_script(token, language) for token in sample) >= len(sample)


def languages_of(
    tokens: Sequence[str], guesses: Sequence[str], dictionaries: Dictionaries
) -> list[str]:
    """The language whose dictionary knows the tokens best, and a second for a bilingual list.

    `guesses` come from the letters, likeliest first. The first stands unless it is clearly beaten.
    """
    sample = tokens[:: 1 + len(tokens) // _SAMPLE]
    best = guesses[0]
    unknown = {best: dictionaries.unknown(sample, best)}

    def known(language: str) -> int:
        if language not in unknown:
            unknown[language] = dictionaries.unknown(sample, language)
        return len(sample) - len(unknown[language])

    def is_settled() -> bool:
        return known(best) >= _CLEAR_SHARE * len(sample)

    if not is_settled():  # the letters fit each of these as well
        rivals = [x for x in guesses if known(x) >= _LEAST_SHARE * len(sample)]
        best = max([best, *rivals], key=known)
    if is_settled() or (dictionaries.has(best) and len(unknown[best]) < _MARGIN):
        return [best]
    by_vocabulary = language_by_vocabulary(sample, best)
    if by_vocabulary != best and (
        not dictionaries.has(by_vocabulary) or known(by_vocabulary) > known(best)
    ):
        best = by_vocabulary
    for language in (*dictionaries.added_languages, *_OFTEN_TAUGHT):
        if is_settled() or not fits_script(sample, language):
            continue
        # A few words rule most languages out, which matters in a book of a thousand lists.
        probes = unknown[best][:: max(1, (len(unknown[best]) - 1) // 2)]
        if dictionaries.unknown(probes, language) == probes:
            continue
        needed = max(known(best) + _MARGIN, _LEAST_SHARE * len(sample))
        if known(language) >= (needed if dictionaries.has(best) else _CLEAR_SHARE * len(sample)):
            best = language
    if is_settled() or not dictionaries.has(best):
        return [best]
    left = set(unknown[best])
    second = max(unknown, key=lambda x: len(left.difference(unknown[x])))
    explained = len(left.difference(unknown[second]))
    is_bilingual = explained >= max(_MARGIN, _CLEAR_SHARE * len(left))
    return [best, second] if is_bilingual else [best]
