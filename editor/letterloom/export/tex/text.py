"""Turn the user's text into TeX that prints it as typed, in the right font and direction."""

import re
from collections.abc import Callable
from itertools import groupby

from letterloom.text.directions import character_directions
from letterloom.text.languages import runs_right_to_left, script_of
from letterloom.text.letters import graphemes
from letterloom.text.picture_names import is_emoji

_ESCAPES = {
    **{character: "\\" + character for character in "#$%&_{}"},
    "\u00a0": "~",
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\textquotedbl{}",
    "'": r"\textquotesingle{}",
    "`": r"\textasciigrave{}",
}
# Pairs that TeX's fonts would fuse into a dash or a quotation mark.
_LIGATURE = re.compile(r"([-,‘’!?–])(?=[-,‘’])")
_FOR_PDFLATEX = re.compile(
    "[ -~\x01\u200b\u00a0¡-¬®-ÿĀ-ĥĨ-ķĹ-ľŁ-ňŊ-ťŨ-žȘ-ț–—‘’‚“”„†‡•…‹›€™№ΆΈ-ΊΌΎ-ΡΣ-ώЀ-џҐґ]*"
)
# `tidy` keeps these out of the user's text.
_BREAK, _PICTURE = "\u200b", "\x01"
_LONG_WORD = re.compile("[^ \u00a0]{24,}|[\u3000-\u9fff\uff00-\uffef]{6,}")
_EAST_ASIAN_FORM = re.compile("[\u3000-\u303f\uff00-\uff9f\uffe0-\uffe6]")  # punctuation too
_JOINS_ANY_SCRIPT = re.compile("[\u0300-\u036f\u200b-\u200d\u20d0-\u20f0]")


def script_macro(character: str) -> str:
    """The font switch that a character needs, such as Greek, or "" if any font will do."""
    if character.isascii():
        return "Latin"
    if _JOINS_ANY_SCRIPT.match(character):
        return ""
    script = "THAI" if character == "฿" else script_of(character)
    if script in ("HAN", "HIRAGANA", "KATAKANA") or _EAST_ASIAN_FORM.match(character):
        return "CJK"
    if script not in ("LATIN", "OTHER"):
        return script.capitalize()
    if character.isalpha():
        return "Latin" if script == "LATIN" or character < "\u0370" else "Symbols"
    return "Latin" if character < "\u2070" or character in "€™№" else "Symbols"


class TexText:
    """Converts text to TeX, and notes in `suits_pdflatex` whether pdfLaTeX can set all of it."""

    def __init__(self, picture: Callable[[str], str], is_chinese: bool = False) -> None:
        """`picture` gives the command that draws an emoji."""
        self._own_macros = {"CJK": "Chinese"} if is_chinese else {}
        self._picture = picture
        self.suits_pdflatex = True

    def line(self, text: str, on_right_to_left_page: bool = False) -> str:
        """The TeX for a paragraph. A word too long for a line may break between any two letters."""
        emoji = [] if text.isascii() else list(filter(is_emoji, graphemes(text)))
        text = "".join(_PICTURE if is_emoji(x) else x for x in graphemes(text)) if emoji else text
        text = _LONG_WORD.sub(lambda word: _BREAK.join(graphemes(word[0])), text)
        written = self._in_runs(text, on_right_to_left_page).replace(_BREAK, r"\allowbreak{}")
        for each in emoji:
            written = written.replace(_PICTURE, self._picture(each), 1)
        return written

    def _in_runs(self, text: str, on_right_to_left_page: bool) -> str:
        backwards = runs_right_to_left(text, on_right_to_left_page)
        if text.isascii() and not backwards:
            return _escaped(text)
        runs = []
        directed = zip(text, character_directions(text, backwards), strict=True)
        for is_backwards, group in groupby(directed, key=lambda pair: pair[1]):
            run = self._in_fonts("".join(character for character, _ in group), is_backwards)
            runs.append(run if is_backwards == backwards else self._in_direction(run, is_backwards))
        return self._in_direction("".join(runs), True) if backwards else "".join(runs)

    def letter(self, letter: str, grid_macro: str) -> str:
        """The TeX for one cell, switching font if the letter needs another than `grid_macro`."""
        macro = self.macro_for(letter[0])
        self._note_characters(letter)
        return letter if macro == grid_macro else f"\\Script{{{macro}}}{{{letter}}}"

    def macro_for(self, character: str) -> str:
        return self._own_macros.get(macro := script_macro(character), macro)

    def _note_characters(self, text: str) -> None:
        self.suits_pdflatex = self.suits_pdflatex and bool(_FOR_PDFLATEX.fullmatch(text))

    def _in_direction(self, run: str, backwards: bool) -> str:
        self.suits_pdflatex = False
        return f"\\In{'RTL' if backwards else 'LTR'}{{{run}}}"

    def _in_fonts(self, text: str, backwards: bool) -> str:
        macros: list[str] = []
        for character in text:
            macros.append(self.macro_for(character) or (macros[-1] if macros else "Latin"))
        for index in range(1, len(text) - 1):
            if text[index] == " " and macros[index - 1] == macros[index + 1]:
                macros[index] = macros[index - 1]
        parts = []
        for macro, group in groupby(zip(text, macros, strict=True), key=lambda pair: pair[1]):
            run = "".join(character for character, _ in group)
            self._note_characters(run)
            if macro != "Latin":
                parts.append(f"\\Script{{{macro}}}{{{run}}}")
            elif backwards:
                # The Latin font knows no direction: brackets are mirrored and kept apart here.
                parts += [
                    f"\\InLTR{{{_escaped(x.translate(_MIRRORED))}}}"
                    if x not in (" ", _BREAK)
                    else x
                    for x in run
                ]
            else:
                parts.append(_escaped(run))
        return "".join(parts)


_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")


def _escaped(text: str) -> str:
    return _LIGATURE.sub(r"\1\\/", "".join(_ESCAPES.get(x, x) for x in text))
