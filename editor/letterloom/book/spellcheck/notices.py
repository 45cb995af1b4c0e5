"""A book's doubtful spellings as sentences, for the command line and for Python."""

from collections.abc import Iterator, Sequence

from letterloom.base.translation import first_few, quoted, quoted_list, tr, tr_plural
from letterloom.book.book import Book
from letterloom.book.spellcheck.checking import check_list, suggestions_for
from letterloom.book.spellcheck.doubts import Doubt, by_word, gaps_in, lists_in
from letterloom.text.spellcheck.dictionaries import Dictionaries

# Each takes Hunspell up to a quarter of a second.
_MOST_WITH_SUGGESTIONS = 20


def spelling_notices(book: Book, positions: Sequence[int] = ()) -> Iterator[str]:
    """A line for each doubtful word, and for each language that could not be checked."""
    lists, dictionaries = lists_in(book.extract(positions) if positions else book), Dictionaries()
    results = {
        first: check_list(puzzle, dictionaries).without(book.right_spellings)
        for first, puzzle in lists.items()
    }
    for count, places in enumerate(by_word(results)):
        first, doubt = places[0]
        text = _sentence(doubt, lists[first].word(doubt.word).text if doubt.word else "")
        if len(book.word_lists()) > 1:
            numbers = [str(book.numbers[book.positions[each]]) for each in dict(places)]
            text = tr_plural(
                "Puzzle {numbers}: {text}",
                "Puzzles {numbers}: {text}",
                len(numbers),
                numbers=first_few(numbers),
                text=text,
            )
        if count < _MOST_WITH_SUGGESTIONS and (
            found := suggestions_for(doubt, lists[first], dictionaries)
        ):
            text += " " + tr("Suggestions: {words}.", words=quoted_list(found))
        yield text
    if any(checked.seems_foreign for checked in results.values()):
        yield tr("Most of a list’s words are not in the dictionary. Is its language set rightly?")
    yield from gaps_in(results.values())


def _sentence(doubt: Doubt, entry: str) -> str:
    word = quoted(doubt.text)
    if doubt.part == "title":
        return tr("Check the spelling of {word} in the title.", word=word)
    if doubt.part == "note":
        return tr("Check the spelling of {word} in the note.", word=word)
    if doubt.part == "message":
        return tr("Check the spelling of {word} in the hidden message.", word=word)
    if doubt.part == "passage":
        return tr("Check the spelling of {word} in the passage.", word=word)
    if doubt.part == "clue":
        return tr(
            "Check the spelling of {word} in the clue for {entry}.", word=word, entry=quoted(entry)
        )
    return tr("Check the spelling of {word}.", word=word)
