"""The words that a book has in more than one puzzle."""

from letterloom.base.translation import first_few, quoted, quoted_list, tr
from letterloom.book.book import Book, PuzzleId
from letterloom.puzzle.values import Word


class Repeats:
    """Finds words that are in several puzzles. It caches each list, as few change at a time."""

    def __init__(self) -> None:
        self._known: dict[PuzzleId, tuple[tuple[Word, ...], frozenset[str]]] = {}

    def of_puzzle(self, book: Book, puzzle_id: PuzzleId) -> dict[Word, list[int]]:
        """One puzzle's repeated words, each with the numbers of all puzzles that have it."""
        item = book.items[book.positions[puzzle_id]]
        lists = self._distinct_lists(book)
        folded = self._known[puzzle_id][1]
        sharing = [(number, x) for number, x in lists if not folded.isdisjoint(x)]
        found = (
            (word, [number for number, x in sharing if _folded_letters(word) in x])
            for word in (item.puzzle.words if len(sharing) > 1 else ())
        )
        return {word: numbers for word, numbers in found if len(numbers) > 1}

    def of_book(self, book: Book) -> dict[str, list[int]]:
        """All the book's repeated words, each with the numbers of the puzzles that have it."""
        uses: dict[str, tuple[str, list[int]]] = {}
        for number, folded in self._distinct_lists(book):
            texts = {_folded_letters(word): word.text for word in book.puzzles[number - 1].words}
            for letters in filter(folded.__contains__, texts):
                uses.setdefault(letters, (texts[letters], []))[1].append(number)
        return {text: numbers for text, numbers in uses.values() if len(numbers) > 1}

    def _distinct_lists(self, book: Book) -> list[tuple[int, frozenset[str]]]:
        """Each different list, with its puzzle's number. Pools and class-set copies are skipped."""
        known, self._known, lists = self._known, {}, dict[object, tuple[int, frozenset[str]]]()
        for number, item in enumerate(book.items, 1):
            words, folded = known.get(item.id, (None, frozenset()))
            if words is not item.puzzle.words:
                words = item.puzzle.words
                folded = frozenset(
                    _folded_letters(word) for word in words if word.role != "optional"
                )
            self._known[item.id] = words, folded
            source = ("set", item.handout.group) if item.handout else item.id
            if source not in lists or len(folded) > len(lists[source][1]):
                lists[source] = number, folded
        first_with = dict[frozenset[str], int]()
        for number, folded in sorted(lists.values()):
            first_with.setdefault(folded, number)
        return [(number, folded) for folded, number in first_with.items()]


def _folded_letters(word: Word) -> str:
    return "".join(word.letters).casefold()


def repeat_text(word: str, numbers: list[int]) -> str:
    named = first_few(list(map(str, numbers)))
    return tr("{word} is in puzzles {numbers}.", word=quoted(word), numbers=named)


def repeats_notice(book: Book) -> str | None:
    """A message that names the words that are in several puzzles, or None if none is."""
    repeated = Repeats().of_book(book) if len(book.items) > 1 else {}
    if len(repeated) < 2:
        return next((repeat_text(*each) for each in repeated.items()), None)
    return tr(
        "{count} words are in more than one puzzle: {words}.",
        count=len(repeated),
        words=quoted_list(list(repeated)),
    )
