"""The words that a book has in more than one puzzle."""

from collections.abc import Iterator, Mapping

from letterloom.base.translation import first_few, quoted, quoted_list, tr, tr_plural
from letterloom.book.book import Book
from letterloom.book.items import PuzzleId
from letterloom.puzzle.values import Puzzle

_MOST_NAMED = 3
# The text of each word that a puzzle hides, by its letters without regard to case.
_Hidden = dict[str, str]


class Repeats:
    """Finds words that are in several puzzles. It caches each list, as few change at a time."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[Puzzle, _Hidden]] = {}  # by the puzzle's id()

    def of_puzzle(self, book: Book, puzzle_id: PuzzleId) -> dict[str, list[int]]:
        """One puzzle's repeated words, each with the numbers of all puzzles that have it."""
        own = _hidden(book.puzzles[book.positions[puzzle_id]])
        sharing = [(n, x) for n, x in self._lists(book) if not own.keys().isdisjoint(x)]
        found = ((text, [n for n, x in sharing if letters in x]) for letters, text in own.items())
        return {text: numbers for text, numbers in found if len(numbers) > 1}

    def of_book(self, book: Book) -> dict[str, list[int]]:
        """All the book's repeated words, each with the numbers of the puzzles that have it."""
        uses: dict[str, tuple[str, list[int]]] = {}
        for number, hidden in self._lists(book):
            for letters, text in hidden.items():
                uses.setdefault(letters, (text, []))[1].append(number)
        return {text: numbers for text, numbers in uses.values() if len(numbers) > 1}

    def _lists(self, book: Book) -> Iterator[tuple[int, _Hidden]]:
        """Each puzzle's number and words. A class set counts once, as its first sheet."""
        known, self._known, seen = self._known, {}, set[int]()
        for number, item in zip(book.numbers, book.items, strict=True):
            puzzle = book.word_list_of(item)
            if not (item.handout and id(puzzle) in seen):
                seen.add(id(puzzle))
                self._known[id(puzzle)] = known.get(id(puzzle)) or (puzzle, _hidden(puzzle))
                yield number, self._known[id(puzzle)][1]


def _hidden(puzzle: Puzzle) -> _Hidden:
    return {"".join(word.letters).casefold(): word.text for word in puzzle.words_to_hide()}


def repeat_text(word: str, numbers: list[int]) -> str:
    named = first_few(list(map(str, numbers)))
    return tr("{word} is in puzzles {numbers}.", word=quoted(word), numbers=named)


def repeats_notice(repeated: Mapping[str, list[int]]) -> str | None:
    """One line that counts the words that are in several puzzles, or None if there are none."""
    if len(repeated) < 2:
        return next((repeat_text(*each) for each in repeated.items()), None)
    return tr_plural(
        "{count} word is in more than one puzzle: {words}.",
        "{count} words are in more than one puzzle: {words}.",
        len(repeated),
        words=quoted_list(list(repeated), _MOST_NAMED),
    )
