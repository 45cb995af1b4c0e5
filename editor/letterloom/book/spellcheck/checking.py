"""Check one list's words, clues and other texts, each in the language that it seems to be in."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import tr
from letterloom.book.spellcheck.doubts import Checked, Doubt, Part
from letterloom.book.spellcheck.ranking import likeliest_first
from letterloom.book.spellcheck.recognising import fits_script, is_in_script, languages_of
from letterloom.lists.passages.prose import sentence_texts
from letterloom.puzzle.values import Puzzle, WordId
from letterloom.text.brackets import outside_brackets
from letterloom.text.languages import (
    UNKNOWN,
    candidate_languages,
    language_name,
    primary_tag,
)
from letterloom.text.spellcheck.dictionaries import Dictionaries
from letterloom.text.spellcheck.tokens import words_in

_MOST_SAMPLED = 200
# So few unknown words are slips, however short the list. More may mean another language.
_MOST_SLIPS = 3
_LONGEST_LABEL = 4  # in brackets: (adj), (masc)
_MOST_SUGGESTIONS = 6


class _Text(NamedTuple):
    part: Part
    word: WordId
    whole: str
    tokens: list[str]


def check_list(puzzle: Puzzle, dictionaries: Dictionaries) -> Checked:
    """The doubts in a puzzle's texts, and anything that could not be checked."""
    try:
        return _check(puzzle, dictionaries)
    except LetterloomError as error:
        return Checked(gap=tr("Spelling was not checked. {reason}", reason=error))


def suggestions_for(doubt: Doubt, puzzle: Puzzle, dictionaries: Dictionaries) -> list[str]:
    """A few corrections, likeliest first, none of which the puzzle would block as rude."""
    try:
        found = dictionaries.suggestions(doubt.text, doubt.language)
    except LetterloomError:
        return []
    found = likeliest_first(doubt.text, found, doubt.language)
    rude, letters = set(puzzle.blocked_words()), puzzle.spelling().letters
    fit = (x for x in found if rude.isdisjoint(map(letters, x.replace("-", " ").split())))
    return list(fit)[:_MOST_SUGGESTIONS]


def _check(puzzle: Puzzle, dictionaries: Dictionaries) -> Checked:
    words, asides, clues = [], [], []
    for word in puzzle.words:
        dictionaries.pause()
        hidden = words_in(bare := outside_brackets(word.text) or word.text)
        words.append(_Text("word", word.id, word.text, hidden))
        if bare != word.text:  # brackets hold a label, another form or a translation
            rest = [x for x in words_in(word.text) if len(x) > _LONGEST_LABEL and x not in hidden]
            asides.append(_Text("word", word.id, word.text, rest))
        if word.clue:
            clues.append(_Text("clue", word.id, word.clue, words_in(word.clue)))
    asides.append(_Text("title", 0, puzzle.title, words_in(puzzle.title)))
    asides.append(_Text("note", 0, note := puzzle.presentation.note, words_in(note)))
    asides.append(_Text("message", 0, puzzle.message.text, words_in(puzzle.message.text)))
    for sentence in sentence_texts(puzzle.presentation.passage):
        dictionaries.pause()
        asides.append(_Text("passage", 0, sentence, words_in(sentence)))

    tokens, languages, gap = _distinct(words), [primary_tag(puzzle.language)], ""
    if not puzzle.settings.language:
        languages = languages_of(tokens, [*languages, *puzzle.languages()], dictionaries)
    if not dictionaries.has(languages[0]):
        gap = _no_dictionary(languages[0], not puzzle.settings.language) if tokens else ""
    doubts = _doubts(words, languages, dictionaries)
    seems_foreign = len(doubts) > max(_MOST_SLIPS, len(tokens) / 2)

    # Clues may be translations, and may quote the words' language. So may the title.
    others = list(dict.fromkeys([*languages, "en"]))
    if clue_tokens := _distinct(clues):
        by_letters = candidate_languages(clue_tokens[:_MOST_SAMPLED])
        guesses = [*by_letters] if by_letters != ("en",) else []
        guesses += [x for x in others if fits_script(clue_tokens, x) and dictionaries.has(x)] or [
            "en"
        ]
        first = languages_of(clue_tokens, guesses, dictionaries)[0]
        others = list(dict.fromkeys([first, *others]))
        found = _doubts(
            clues, others, dictionaries, () if dictionaries.has(languages[0]) else tokens
        )
        is_foreign = len({x.text for x in found}) > max(2 * _MOST_SLIPS, len(clue_tokens) / 2)
        if is_foreign or not dictionaries.has(first):
            gap = gap or tr("The clues were not checked: no dictionary here knows their language.")
        else:
            doubts += found
    if not gap:
        doubts += _doubts(asides, list(dict.fromkeys([*languages, *others])), dictionaries)
    return Checked(tuple(doubts), gap, seems_foreign, languages[0])


def _no_dictionary(language: str, is_a_guess: bool) -> str:
    name = language_name(language)
    if is_a_guess and language != UNKNOWN:
        return tr(
            "Spelling was not checked: no dictionary here knows these words. Their language was "
            "guessed ({language}). If that is wrong, set it in the puzzle’s settings.",
            language=name,
        )
    return tr(
        "Spelling was not checked: there is no dictionary for this language ({language}).",
        language=name,
    )


def _distinct(texts: Iterable[_Text]) -> list[str]:
    return list(dict.fromkeys(chain.from_iterable(text.tokens for text in texts)))


def _doubts(
    texts: Sequence[_Text],
    languages: Sequence[str],
    dictionaries: Dictionaries,
    right: Iterable[str] = (),
) -> list[Doubt]:
    """A doubt for each token that none of `languages` has. Those in `right` are not asked about."""
    if not dictionaries.has(languages[0]):
        return []

    def unknown(tokens: list[str]) -> list[str]:
        for language in languages:
            tokens = dictionaries.unknown(tokens, language)
        if "en" not in languages and (names := [x for x in tokens if x.istitle()]):
            # English has the most names of people and places.
            known = set(names).difference(dictionaries.unknown(names, "en", as_names=True))
            tokens = [x for x in tokens if x not in known]
        return tokens

    def language_for(token: str) -> str | None:
        return next((x for x in languages if dictionaries.has(x) and is_in_script(token, x)), None)

    skipped = {token.lower() for token in right}
    wholes = set(unknown([x for x in _distinct(texts) if x.lower() not in skipped]))
    # A dictionary has few hyphenated words, so their parts are judged one by one.
    parts = {part for token in wholes for part in token.split("-") if part[1:]}
    wrong = (parts & wholes) | set(unknown(list(parts - wholes)))

    def in_text(text: _Text) -> Iterator[Doubt]:
        pieces = (part for token in text.tokens if token in wholes for part in token.split("-"))
        for piece in dict.fromkeys(pieces):
            if piece in wrong and (language := language_for(piece)):
                yield Doubt(piece, language, text.part, text.word, text.whole)

    return [doubt for text in texts for doubt in in_text(text)] if wrong else []
