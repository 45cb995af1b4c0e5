"""Every phrase that Letterloom prints on a page, and the user's own words for them."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from letterloom.base.errors import require_choice
from letterloom.base.resources import resource_names
from letterloom.base.translation import RIGHT_TO_LEFT, catalogue, phrase, tr
from letterloom.text.languages import primary_tag


class Phrase(NamedTuple):
    """A printed phrase in English, with `{names}` to fill in. `{count}` selects any `plural`."""

    place: str  # where it is printed, for the person who edits it
    english: str
    plural: str = ""


_SHEET, _KEY, _BOOK = phrase("Sheet"), phrase("Answer key"), phrase("Book")
_HOW, _PLAY = phrase("How to play"), phrase("Playing on screen")

PHRASES = {
    "name": Phrase(_SHEET, "Name"),
    "date": Phrase(_SHEET, "Date"),
    "number": Phrase(_SHEET, "No. {number}"),
    "puzzle": Phrase(_SHEET, "Puzzle {number}"),
    "find-words": Phrase(_SHEET, "Find each word in the grid and circle it."),
    "find-clues": Phrase(_SHEET, "Solve each clue, then find its answer in the grid."),
    "find-clues-and-words": Phrase(
        _SHEET, "Match each clue to a word in the box, then find it in the grid."
    ),
    "find-translations": Phrase(_SHEET, "Find the first word of each pair in the grid."),
    "find-pictures": Phrase(_SHEET, "Name each picture, then find the word in the grid."),
    "find-scrambled": Phrase(_SHEET, "Unscramble each word, then find it in the grid."),
    "find-count": Phrase(_SHEET, "Find the hidden words and circle them."),
    "find-passage": Phrase(_SHEET, "Read the text, then find each bold word in the grid."),
    "passage-more": Phrase(_SHEET, "Also find:"),
    "clue-gaps": Phrase(
        _SHEET, "A word in square brackets is hidden, so as not to give an answer away."
    ),
    "first-letters": Phrase(_SHEET, "The first letter of each word is marked."),
    "kind-straight": Phrase(_HOW, "In a plain puzzle, each word runs in a straight line."),
    "kind-wrap": Phrase(
        _SHEET, "Words run straight, and some leave one edge to come back at the opposite one."
    ),
    "kind-bend": Phrase(_SHEET, "Each word turns one corner, at a right angle."),
    "kind-snake": Phrase(_SHEET, "Words snake up, down, left and right, and never go diagonally."),
    "kind-short": Phrase(_SHEET, "A very short word may run straight."),
    "all-used": Phrase(_SHEET, "Every letter belongs to a word."),
    "times-told": Phrase(_SHEET, "A number after × says how often to find a word."),
    "times-asked": Phrase(_SHEET, "A word marked × is hidden several times. Count them."),
    "times-some": Phrase(_SHEET, "The same word may be hidden several times."),
    "absent-words": Phrase(
        _SHEET,
        "{count} word in the list is not in the grid. Which one?",
        "{count} words in the list are not in the grid. Which ones?",
    ),
    "blank-vowels": Phrase(_SHEET, "These letters are left out, for you to fill in: {letters}."),
    "blank-cells": Phrase(_SHEET, "Some squares are empty. Fill in those that belong to a word."),
    "articles-left-out": Phrase(_SHEET, "Articles ({letters}) are left out of the grid."),
    "shared-cells": Phrase(_SHEET, "Letters that share one square: {letters}."),
    "separate-cells": Phrase(_SHEET, "In some words, these take two squares: {letters}."),
    "written-out": Phrase(_SHEET, "In the grid, {letters}."),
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
    "not-in-grid": Phrase(_KEY, "{word} (not in the grid)"),
    "message": Phrase(_KEY, "Hidden message: {text}"),
    "to-puzzle": Phrase(_KEY, "Puzzle on page {page}"),
    "easy": Phrase(_KEY, "Easy"),
    "medium": Phrase(_KEY, "Medium"),
    "hard": Phrase(_KEY, "Hard"),
    "cell": Phrase(_KEY, "row {row}, column {column}"),
    "seed": Phrase(_KEY, "Seed: {seed}"),
    "untitled": Phrase(_BOOK, "Word Search"),
    "puzzle-count": Phrase(_BOOK, "{count} puzzle", "{count} puzzles"),
    "solved-count": Phrase(_BOOK, "{count} puzzle with answers", "{count} puzzles with answers"),
    "contents": Phrase(_BOOK, "Contents"),
    "puzzles": Phrase(_BOOK, "Puzzles"),
    "solutions": Phrase(_BOOK, "Solutions"),
    "chapter": Phrase(_BOOK, "Chapter {number}"),
    "puzzle-of": Phrase(_BOOK, "Puzzle {number} of {total}"),
    "large-print": Phrase(_BOOK, "Large print"),
    "how-to-play": Phrase(_HOW, "How to Play"),
    "how-rules": Phrase(
        _HOW,
        "Each word is hidden once in the grid, in a straight line. Words may cross and share "
        "letters. When you find one, circle it and cross it off the list.",
    ),
    "how-rules-apart": Phrase(
        _HOW,
        "Each word is hidden once in the grid, in a straight line. No two words share a letter. "
        "When you find one, circle it and cross it off the list.",
    ),
    "how-rules-varied": Phrase(
        _HOW,
        "Look for the listed words in the grid. When you find one, mark it and cross it off the "
        "list.",
    ),
    "how-own-rules": Phrase(_HOW, "A puzzle with rules of its own says so above its grid."),
    "how-directions-start": Phrase(_HOW, "Words can start in these directions:"),
    "how-spaces": Phrase(_HOW, "Spaces and hyphens are left out of the grid."),
    "how-directions": Phrase(_HOW, "Words can run in these directions:"),
    "how-example": Phrase(_HOW, "In this example, these words have been found: {words}."),
    "how-words": Phrase(_HOW, "SUN, TREE, RIVER"),
    "how-solutions-next": Phrase(_HOW, "Each solution is printed with the next puzzle."),
    "how-solutions": Phrase(_HOW, "The solutions begin on page {page}."),
    "play-find": Phrase(_PLAY, "Find the hidden words in the grid."),
    "play-how": Phrase(_PLAY, "Drag across a word, or tap its first and last letters."),
    "play-keys": Phrase(_PLAY, "Arrow keys move. Enter marks each end of a word. Escape lets go."),
    "play-trace": Phrase(_PLAY, "Drag along a word’s letters, or tap its first and last."),
    "play-absent": Phrase(_PLAY, "{word} is not in the grid."),
    "play-blank": Phrase(_PLAY, "empty"),
    "play-grid": Phrase(_PLAY, "Letter grid"),
    "play-progress": Phrase(_PLAY, "{found} of {total} found"),
    "play-started": Phrase(_PLAY, "Now choose the other end of the word."),
    "play-start-here": Phrase(_PLAY, "You can start a word from {letter}."),
    "play-found": Phrase(_PLAY, "You found {word}!"),
    "play-again": Phrase(_PLAY, "You already have {word}."),
    "play-inside": Phrase(
        _PLAY, "Well spotted! {word} is there inside a longer word. It is also hidden on its own."
    ),
    "play-miss": Phrase(_PLAY, "Not this time. Keep looking!"),
    "play-bonus": Phrase(_PLAY, "You found a bonus word: {word}!"),
    "play-bonus-list": Phrase(_PLAY, "Bonus words"),
    "play-hint": Phrase(_PLAY, "Hint"),
    "play-hinted": Phrase(_PLAY, "Letter {number} is {letter} ({cell})."),
    "play-hints-left": Phrase(_PLAY, "Hints left: {left}"),
    "play-reveal": Phrase(_PLAY, "Reveal"),
    "play-revealed": Phrase(_PLAY, "Here is {word}."),
    "play-reveal-all": Phrase(_PLAY, "Reveal all"),
    "play-ask-reveal-all": Phrase(_PLAY, "Reveal all the words?"),
    "play-restart": Phrase(_PLAY, "Start again"),
    "play-ask-restart": Phrase(_PLAY, "Clear your answers and start again?"),
    "play-cancel": Phrase(_PLAY, "Cancel"),
    "play-timer": Phrase(_PLAY, "Timer"),
    "play-print": Phrase(_PLAY, "Print"),
    "play-no-print": Phrase(
        _PLAY, "Printing is blocked here. Open this page on its own to print it."
    ),
    "play-full-screen": Phrase(_PLAY, "Full screen"),
    "play-zoom-in": Phrase(_PLAY, "Zoom in"),
    "play-zoom-out": Phrase(_PLAY, "Zoom out"),
    "play-pan": Phrase(_PLAY, "Move around with two fingers, or with the small map."),
    "play-done": Phrase(_PLAY, "Well done! You found every word."),
    "play-shown": Phrase(_PLAY, "That is every word."),
    "play-next": Phrase(_PLAY, "Next puzzle"),
    "play-solved": Phrase(_PLAY, "Solved"),
    "play-choose-name": Phrase(_PLAY, "Choose your name."),
    "play-is-found": Phrase(_PLAY, "found"),
    "play-is-revealed": Phrase(_PLAY, "revealed"),
    "play-is-marked": Phrase(_PLAY, "marked"),
    "play-picture": Phrase(_PLAY, "Picture. Letters in its word: {length}"),
    "play-no-script": Phrase(_PLAY, "To play, open this file in a web browser with JavaScript on."),
    "play-no-file": Phrase(
        _PLAY, "That does not work on an iPhone or iPad. There, ask for a link to this page."
    ),
    # Only the editor's Play says these, so their names keep them out of a web page.
    "previous-puzzle": Phrase(_PLAY, "Previous puzzle"),
    "blank-not-typed": Phrase(_PLAY, "An empty square gets its letter when you find its word."),
    # The titles of the picture lists. Once a puzzle has one, it is the user's to change.
    "animals": Phrase("", "Animals"),
    "food": Phrase("", "Food"),
    "things": Phrase("", "Everyday Things"),
}

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
# Stands for a page's number until the pages are counted. `tidy` keeps it out of the user's text.
PAGE_NUMBER = "\ufffc"


# The user's own wording for one phrase also serves for those that are printed in its place.
_STAND_INS = {
    "solution": "key",
    "solutions": "key",
    "how-rules-apart": "how-rules",
    "how-rules-varied": "how-rules",
}


@cache
def sheet_languages() -> tuple[str, ...]:
    return ("en", *resource_names("wording", ".mo"))


def parse_sheet_language(tag: str) -> str:
    """Check a sheet language's tag. "auto" gives "", which means the language of the words."""
    if tag in ("", "auto"):
        return ""
    require_choice(tr("sheet language"), primary_tag(tag), sheet_languages())
    return primary_tag(tag)


class Phrasebook:
    """The printed phrases in one language, with the user's `own` wording taking precedence."""

    def __init__(self, own: Mapping[str, str], language: str = "en") -> None:
        self._custom = own
        self.language = language
        self.right_to_left = language in RIGHT_TO_LEFT

    def usual(self, name: str, count: object = 1) -> str:
        """The built-in wording of a phrase, in the form for `count`, with nothing filled in."""
        wording, (_, english, plural) = catalogue("wording", self.language), PHRASES[name]
        if plural:
            return wording.npgettext(name, english, plural, count if isinstance(count, int) else 1)
        return wording.pgettext(name, english)

    def sentences(self, *texts: str) -> str:
        """Join sentences, with spaces between them if the language uses spaces."""
        return ("" if self.language in ("ja", "zh") else " ").join(filter(None, texts))

    def __call__(self, name: str, /, **values: object) -> str:
        """The phrase `name` with `values` filled in. Braces that name no value are kept."""
        custom = self._custom.get(name) or self._custom.get(_STAND_INS.get(name, ""))
        template = custom or self.usual(name, values.get("count"))
        return _PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), template)
