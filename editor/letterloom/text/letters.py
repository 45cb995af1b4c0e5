"""Turn text as it was typed into the letters that stand in cells."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, islice
from typing import Literal, NamedTuple

from letterloom.base.limits import check_text
from letterloom.text.articles import without_article
from letterloom.text.brackets import outside_brackets, without_endings
from letterloom.text.digraphs import (
    DIGRAPHS,
    as_written,
    is_digraph,
    split_at_digraphs,
    ways_to_cut,
)
from letterloom.text.expansions import expansions_of, ligatures_of
from letterloom.text.languages import ADDED_LATER, UNKNOWN, language_of, script_of

Case = Literal["upper", "lower"]
Accents = Literal["keep", "fold", "expand"]
Ligatures = Literal["keep", "split"]
SharpS = Literal["ss", "keep"]
Articles = Literal["keep", "omit"]
Letters = tuple[str, ...]

# Controls, soft hyphens, zero-width spaces, direction marks, and what XML cannot hold.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u034f\u061c\u180e\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u2069\ud800-\udfff\ufeff\ufffc\ufffe\uffff]"
)
# Joiners shape Persian and Indic words. Beside Latin, Greek or Cyrillic they are litter.
_IDLE_JOINER = re.compile("(?:^|(?<=[\\s\x00-\u058f]))[\u200c\u200d]+")
_NOT_ASCII_LETTER = re.compile("[^A-Za-z0-9]")
# Unicode counts these as letters, but people use them as apostrophes and ornaments.
_NOT_LETTERS = dict.fromkeys(map(ord, "ʹʺʻʼʽʾʿˈˊˋˮªºـ\u200c\u200d\ufe0e\ufe0f\u20e3"))
_FINAL_FORMS = str.maketrans("ςךםןףץ", "σכמנפצ")
_WITHOUT_STROKE = str.maketrans("øØłŁđĐ", "oOlLdD")
_ACCENTED_SCRIPTS = {"LATIN", "GREEK", "CYRILLIC", "HEBREW", "ARABIC"}
_SYLLABIC_SCRIPTS = {"HAN", "HIRAGANA", "KATAKANA", "HANGUL"}
_INDIC_SCRIPTS = {
    "DEVANAGARI", "BENGALI", "GUJARATI", "GURMUKHI", "KANNADA", "MALAYALAM", "ORIYA", "SINHALA",
    "TAMIL", "TELUGU",
}  # fmt: skip
_VIRAMA_CLASS = 9  # the combining class of the sign that joins two Indic consonants
_ALWAYS_OWN_LETTERS = "ñйїўѓќ"
_GREEK_TONOS = re.compile("([Α-Ω]\u0308?)\u0301")
_DIAERESIS = "\u0308"
_HALF_HEIGHTS = {"HEBREW": 0.3, "ARABIC": 0.2, "DEVANAGARI": 0.32, "THAI": 0.3}


def without_invisibles(text: str) -> str:
    text = _INVISIBLE.sub("", text)
    if "\u200c" in text or "\u200d" in text:
        text = _IDLE_JOINER.sub("", text)
    return unicodedata.normalize("NFC", text)


def tidy(text: str) -> str:
    """`text` as one line, with single spaces and no invisible characters."""
    if not (text.isascii() and text.isprintable()):
        text = without_invisibles(text)
    return " ".join(text.split())


def graphemes(text: str) -> list[str]:
    if max(text, default="") < "\u0300":  # nothing before the combining marks joins up
        return list(text)
    import regex  # slow to load, and most Latin text never needs it

    return regex.findall(r"\X", text)


def without_punctuation(text: str) -> str:
    """Only the letters, accents and digits of `text`. Spaces are removed too."""
    if (unspaced := text.replace(" ", "")).isalnum():
        return unspaced
    return "".join(x for x in text if unicodedata.category(x)[0] in "LMN")


def can_be_hidden(letters: Sequence[str]) -> bool:
    """Whether a word is long enough to hide: two letters, or one that is a whole syllable."""
    if len(letters) != 1:
        return len(letters) > 1
    if (script := script_of(letters[0])) in _INDIC_SCRIPTS:
        return letters[0][0].isalpha()
    return len(letters[0]) == 1 and script in _SYLLABIC_SCRIPTS


class Spelling(NamedTuple):
    """A puzzle's rules for turning a word into the letters in its cells."""

    language: str = "en"
    case: Case = "upper"
    accents: Accents = "keep"
    sharp_s: SharpS = "ss"
    articles: Articles = "keep"
    ligatures: Ligatures = "keep"
    digraphs: bool = False
    digraph_exceptions: tuple[str, ...] = ()

    def digraph_letters(self) -> Letters:
        """The digraphs that have a cell of their own, as they stand in the grid."""
        digraphs = DIGRAPHS.get(self.language, ()) if self.digraphs else ()
        return tuple(map(str.upper, digraphs)) if self.case == "upper" else digraphs

    def expansions(self) -> dict[str, str]:
        """The letters that are written out in two cells, as they would stand in the grid."""
        if self.accents == "expand":
            pairs = expansions_of(self.language)
        else:
            pairs = ligatures_of(self.language) if self.ligatures == "split" else {}
        return {x.upper(): y.upper() for x, y in pairs.items()} if self.case == "upper" else pairs

    def readings(self, letters: Letters, may_overhang: bool = False) -> tuple[Letters, ...]:
        """Every row of cells that reads as these letters, with its digraphs whole or apart."""
        if not self.digraphs or len(letters) < 2 or not (digraphs := self.digraph_letters()):
            return (letters,)
        return ways_to_cut(letters, digraphs, self.language, may_overhang)

    def hidden_part(self, word: str, has_endings: bool = False) -> str:
        """The part of a word that goes in the grid: no brackets or endings, perhaps no article."""
        bare = outside_brackets(word if has_endings else without_endings(word))
        if bare is not word and not any(map(str.isalnum, bare)):
            return word
        return without_article(bare, self.language) if self.articles == "omit" else bare

    def hidden_letters(self, word: str) -> Letters:
        if word.isalpha():  # it has neither brackets nor an article
            return self.letters(word)
        return self.letters(self.hidden_part(word))

    def letters(self, text: str) -> Letters:
        """The letters and digits of `text`, one grapheme or digraph a cell."""
        if self.digraphs and self.language in DIGRAPHS:
            return _letters_with_digraphs(self, text)
        if self.language in ("tr", "az"):
            text = unicodedata.normalize("NFC", text).replace("I", "ı").replace("İ", "i")
            if self.case == "upper":
                text = text.replace("i", "İ")
        if text.isascii():
            text = text if text.isalnum() else _NOT_ASCII_LETTER.sub("", text)
            return tuple(text.upper() if self.case == "upper" else text.lower())
        cased = self._in_chosen_case(_plain_forms(text)).translate(_FINAL_FORMS)
        for letter, pair in self.expansions().items():
            cased = cased.replace(letter, pair)
        return tuple(
            self._with_chosen_accents(letter) for letter in graphemes(cased) if _is_letter(letter)
        )

    def spells(self, text: str, letters: Letters) -> bool:
        """Whether the whole of `text` gives exactly these letters."""
        # Joined, because the rules for splitting into cells change with Unicode's versions.
        written = as_written(letters, self.language)
        if as_written(self.letters(text), self.language) == written:
            return True
        # Earlier releases did not know these alphabets, and took the accent off Č like any other.
        is_later = self.language in ADDED_LATER
        return is_later and self._replace(language=UNKNOWN).spells(text, letters)

    def hides(self, word: str, letters: Letters) -> bool:
        """Whether these letters are a right way to put the listed word in the grid."""
        # Letterloom 1.0 hid the whole text, with what is in brackets. Later ones hid endings.
        parts = (self.hidden_part(word, has_endings) for has_endings in (False, True))
        return any(self.spells(part, letters) for part in parts) or self.spells(word, letters)

    def letter(self, text: str) -> str | None:
        """The one cell's letter that `text` gives, or None if it gives none or several."""
        letters = self._replace(sharp_s="keep", digraph_exceptions=()).letters(text)
        return letters[0] if len(letters) == 1 else None

    def respelled_cell(self, letter: str) -> str:
        """A cell's letter under this spelling. Of one that is now two, the first stays."""
        return self.letter(letter) or (*self.letters(letter), letter)[0]

    def joined(self, letter: str, typed: str) -> str | None:
        """The one letter that `letter` becomes if `typed` belongs to it, as J does to I in IJ."""
        whole = self.letter(letter + typed)
        is_mark = unicodedata.category(typed[0]).startswith("M")
        is_conjunct = unicodedata.combining(letter[-1]) == _VIRAMA_CLASS
        is_longer = bool(whole and whole != letter and is_digraph(whole))
        return whole if is_mark or is_conjunct or is_longer else None

    def _in_chosen_case(self, text: str) -> str:
        text = text.replace("ẞ", "ß")
        if self.sharp_s == "ss":
            text = text.replace("ß", "ss")
        if self.case == "upper":
            text = text.replace("ß", "ẞ").replace("\u0345", "").upper()
        else:
            text = text.replace("İ", "i").lower()
        return unicodedata.normalize("NFC", text)

    def _with_chosen_accents(self, letter: str) -> str:
        script = script_of(letter)
        if self.accents == "fold" and script in _ACCENTED_SCRIPTS:
            return self._without_accents(letter)
        if script == "GREEK" and self.case == "upper":
            marks = unicodedata.normalize("NFD", letter)
            kept = marks[0] + _DIAERESIS if _DIAERESIS in marks else marks[0]
            return unicodedata.normalize("NFC", kept)
        return letter

    def _without_accents(self, letter: str) -> str:
        """A letter with its accents removed, unless it is a letter in its own right, such as Ñ."""
        own = language_of(self.language).alphabet + _ALWAYS_OWN_LETTERS
        if letter == "İ" and self.language in ("tr", "az"):
            return letter
        base, *marks = list(unicodedata.normalize("NFD", letter))
        # A letter in its own right may carry an accent too: Vietnamese ế folds to ê.
        for kept in (letter, *(unicodedata.normalize("NFC", base + mark) for mark in marks)):
            if len(kept.lower()) == 1 and kept.lower() in own:
                return kept
        return base.translate(_WITHOUT_STROKE)


@lru_cache(maxsize=4096)
def _letters_with_digraphs(spelling: Spelling, text: str) -> Letters:
    """The letters of `text`. No digraph reaches across a space, a hyphen or any other sign."""
    singly, letters = spelling._replace(digraphs=False), list[str]()
    in_case = str.upper if spelling.case == "upper" else str.lower
    for _, word in groupby(_plain_forms(text).replace("İ", "i").lower(), _is_in_a_word):
        pieces = split_at_digraphs("".join(word), spelling.language, spelling.digraph_exceptions)
        for are_digraphs, run in groupby(pieces, is_digraph):
            cells = list(run)
            letters += map(in_case, cells) if are_digraphs else singly.letters("".join(cells))
    return tuple(letters)


def _is_in_a_word(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN"


def _plain_forms(text: str) -> str:
    """Undo ligatures, full-width and presentation forms, which would stand out in a grid."""
    if unicodedata.is_normalized("NFKC", text):
        return unicodedata.normalize("NFC", text.translate(_NOT_LETTERS))
    text = "".join(
        # Thai and Lao "am" would come apart into two cells.
        unicodedata.normalize("NFKC", character)
        if character.isalpha() and character not in "ำຳ"
        else character
        for character in unicodedata.normalize("NFC", text).translate(_NOT_LETTERS)
    )
    return unicodedata.normalize("NFC", text.translate(_NOT_LETTERS))


def _is_letter(grapheme: str) -> bool:
    return grapheme[0].isalpha() or grapheme[0].isdecimal()


def checked_line(text: str) -> str:
    """`text` tidied into one line. Refuses text that is over the length limit."""
    check_text(text)
    return tidy(text)


def in_capitals(text: str, spelling: Spelling) -> str:
    """`text` in its language's capitals, keeping its spaces and punctuation."""
    if spelling.language in ("tr", "az"):
        text = text.replace("i", "İ")
    text = (text.replace("ß", "ẞ") if spelling.sharp_s == "keep" else text).upper()
    if text.isascii():
        return text
    bare = _GREEK_TONOS.sub(r"\1", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", bare)


def half_height(rows: Sequence[Sequence[str | None]]) -> float:
    """Half the height of a board's letters, in type sizes, for centring them in their cells."""
    sample = max(islice((letter for row in rows for letter in row if letter), 20), default="A")
    return 0.28 if sample.islower() else _HALF_HEIGHTS.get(script_of(sample), 0.357)
