"""Every phrase that Letterloom prints on a page, and the user's own words for them."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from letterloom.base.translation import phrase


class Phrase(NamedTuple):
    """`{names}` are filled in. One with a `plural` depends on its `{count}`."""

    place: str  # where it is printed, for the person who edits it
    english: str
    plural: str = ""


_SHEET, _KEY, _BOOK = phrase("Sheet"), phrase("Key"), phrase("Book")
_HOW = phrase("How to play")

PHRASES = {
    "name": Phrase(_SHEET, "Name"),
    "date": Phrase(_SHEET, "Date"),
    "number": Phrase(_SHEET, "No. {number}"),
    "puzzle": Phrase(_SHEET, "Puzzle {number}"),
    "find-words": Phrase(_SHEET, "Find each word in the grid and circle it."),
    "find-clues": Phrase(_SHEET, "Solve each clue, then find its answer in the grid."),
    "find-scrambled": Phrase(_SHEET, "Unscramble each word, then find it in the grid."),
    "find-count": Phrase(_SHEET, "Find the hidden words and circle them."),
    "message-first": Phrase(_SHEET, "The first unused letters spell a message."),
    "message-exact": Phrase(_SHEET, "The unused letters spell a message."),
    "bonus-words": Phrase(
        _SHEET,
        "There is also {count} bonus word, which is not listed.",
        "There are also {count} bonus words, which are not listed.",
    ),
    "word-count": Phrase(_SHEET, "Words to find: {count}"),
    "bank": Phrase(_SHEET, "Words to find"),
    "clues": Phrase(_SHEET, "Clues"),
    "continued": Phrase(_SHEET, "{heading} (continued)"),
    "difficulty": Phrase(_SHEET, "Difficulty"),
    "to-solution": Phrase(_SHEET, "Solution on page {page}"),
    "key": Phrase(_KEY, "Answer key"),
    "solution": Phrase(_KEY, "Solution"),
    "bonus": Phrase(_KEY, "{word} (bonus)"),
    "message": Phrase(_KEY, "Hidden message: {text}"),
    "to-puzzle": Phrase(_KEY, "Puzzle on page {page}"),
    "untitled": Phrase(_BOOK, "Word Search"),
    "puzzle-count": Phrase(_BOOK, "{count} puzzle", "{count} puzzles"),
    "solved-count": Phrase(_BOOK, "{count} puzzle with answers", "{count} puzzles with answers"),
    "contents": Phrase(_BOOK, "Contents"),
    "puzzles": Phrase(_BOOK, "Puzzles"),
    "solutions": Phrase(_BOOK, "Solutions"),
    "how-to-play": Phrase(_HOW, "How to Play"),
    "how-rules": Phrase(
        _HOW,
        "Each word is hidden once in the grid, in a straight line. Words may cross and share "
        "letters. When you find one, circle it and cross it off the list.",
    ),
    "how-spaces": Phrase(_HOW, "Spaces and hyphens are left out of the grid."),
    "how-directions": Phrase(_HOW, "Words can run in these directions:"),
    "how-example": Phrase(_HOW, "In this example, these words have been found: {words}."),
    "how-words": Phrase(_HOW, "SUN, TREE, RIVER"),
    "how-solutions": Phrase(_HOW, "The solutions begin on page {page}."),
}

_GAP = re.compile(r"\{(\w+)\}")
# Stands for a page's number until the pages are counted. `tidy` keeps it out of the user's text.
PAGE_NUMBER = "\ufffc"


class Phrasebook:
    def __init__(self, own: Mapping[str, str]) -> None:
        self._own = own

    def usual(self, name: str, count: object = 1) -> str:
        entry = PHRASES[name]
        return entry.plural if entry.plural and count != 1 else entry.english

    def __call__(self, name: str, /, **values: object) -> str:
        """Braces that name no value are the user's own text, and stay."""
        template = self._own.get(name) or self.usual(name, values.get("count"))
        return _GAP.sub(lambda gap: str(values.get(gap[1], gap[0])), template)
