"""A passage, divided into sentences and words."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from letterloom.base.errors import user_error
from letterloom.base.translation import tr
from letterloom.lists.passages.finding import words_in
from letterloom.lists.passages.prose import Prose, sentences_in
from letterloom.lists.passages.stems import Stems
from letterloom.lists.passages.vocabulary import (
    folded,
    is_unspaced,
    language_of_passage,
    passage_languages,
    ranks,
)
from letterloom.text.languages import language_name, primary_tag

_LONGEST_WORD = 60


class Token(NamedTuple):
    """A word at one place in a passage."""

    start: int
    end: int
    form: str  # folded, so that it is the same wherever the word stands
    sentence: int


class Passage:
    def __init__(self, prose: Prose, language: str | None = None) -> None:
        """Refuses a passage with no words, or with no spaces between them."""
        self.text, self.title = text, _ = prose
        if is_unspaced(text):
            raise user_error(
                "This passage is in a language that puts no spaces between its words, such as "
                "Chinese, Japanese or Thai, so its words cannot be picked out. "
                "Give them as a list instead."
            )
        self.language = tag = primary_tag(language) if language else language_of_passage(text)
        self.stems = Stems(tag)
        self.stem = cache(self.stems.stem)
        self.sentences = list(sentences_in(text))
        starts = [start for start, _ in self.sentences]
        self.tokens = [
            Token(start, end, folded(text[start:end], tag), bisect_right(starts, start) - 1)
            for start, end in words_in(text, tag)
            if end - start <= _LONGEST_WORD
        ]
        if not self.tokens:
            raise user_error("The passage has no words.")
        self.places: dict[str, list[int]] = {}  # the numbers of each form's tokens
        for at, token in enumerate(self.tokens):
            self.places.setdefault(token.form, []).append(at)

    def tokens_of(self, sentence: int) -> list[Token]:
        first = bisect_left(self.tokens, sentence, key=lambda token: token.sentence)
        last = bisect_right(self.tokens, sentence, key=lambda token: token.sentence)
        return self.tokens[first:last]

    def sentences_with(self, form: str) -> list[int]:
        return list(dict.fromkeys(self.tokens[at].sentence for at in self.places[form]))

    def in_order(self, forms: Iterable[str]) -> list[str]:
        return sorted(forms, key=lambda form: self.places[form][0])

    def written(self, form: str) -> str:
        """A word as a list would have it: with a capital only if it may be a name or a noun."""
        tokens = [(at, self.tokens[at]) for at in self.places[form]]
        texts = [(self.text[x.start : x.end], self._opens_a_sentence(at)) for at, x in tokens]
        if inner := [text for text, opens in texts if not opens]:
            return next((text for text in inner if text.islower()), inner[0])
        text, tag = texts[0][0], self.language
        is_plain = tag == "en" and (form in ranks(tag) or form.removesuffix("s") in ranks(tag))
        return text.lower() if is_plain and text.istitle() else text

    def language_notice(self) -> str | None:
        """A warning if the language's function words are not known."""
        if self.language in passage_languages():
            return None
        return tr(
            "Letterloom does not know which words are common in this language ({language}), "
            "so check its picks.",
            language=language_name(self.language),
        )

    def _opens_a_sentence(self, at: int) -> bool:
        if not at or self.tokens[at - 1].sentence != self.tokens[at].sentence:
            return True
        return self.text[self.tokens[at].start - 1] in '"“„‘«'
