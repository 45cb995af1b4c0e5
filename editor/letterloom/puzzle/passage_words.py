"""Take a puzzle's words, and their clues, from a passage."""

from collections.abc import Sequence
from dataclasses import replace

from letterloom.base.errors import LetterloomError, require_range, user_error
from letterloom.base.limits import MAX_SIDE, MAX_WORDS
from letterloom.base.translation import tr, tr_plural
from letterloom.lists.passages.cloze import cloze_clues, is_cloze
from letterloom.lists.passages.key_words import USUAL_LONGEST, KeyWords, Wanted
from letterloom.lists.passages.passage import Passage
from letterloom.lists.passages.prose import prose_of
from letterloom.lists.passages.vocabulary import folded, passage_languages
from letterloom.lists.word_list import Entry, WordList
from letterloom.puzzle.edits.entries import add_entries, set_presentation, set_spelling
from letterloom.puzzle.edits.words import set_clues
from letterloom.puzzle.routes import longest_route
from letterloom.puzzle.values import Puzzle, Word
from letterloom.text.languages import UNKNOWN, primary_tag


def key_words_for(passage: Passage, puzzle: Puzzle) -> KeyWords:
    """A passage's key words, by the puzzle's rules of spelling and its blocked words."""
    if passage.language != UNKNOWN:
        settings = replace(puzzle.settings, language=passage.language)
        puzzle = replace(puzzle, settings=settings, language=passage.language)
    return KeyWords(passage, puzzle.spelling(), puzzle.blocked_words())


def longest_for(puzzle: Puzzle) -> int:
    """The most letters that a word may have on this puzzle's board."""
    if puzzle.settings.grows:
        return MAX_SIDE
    return longest_route(puzzle.area, puzzle.settings.directions, puzzle.settings.path)


def entries_of(passage: Passage, forms: Sequence[str], with_clues: bool) -> list[Entry]:
    """The picked words in the passage's order, each with its sentence as a clue if asked."""
    clues = cloze_clues(passage, forms) if with_clues else {}
    return [Entry(passage.written(form), clues.get(form)) for form in passage.in_order(forms)]


def words_from_passage(
    text: str,
    puzzle: Puzzle,
    count: int | None,
    shortest: int | None,
    longest: int | None,
    cloze: bool,
) -> tuple[WordList, str]:
    """The key words of `text` that suit the puzzle's board, and the passage as it is saved."""
    if count is not None:
        require_range(tr("number of words"), count, 1, MAX_WORDS)
    if longest is not None:
        require_range(tr("length of the longest word"), longest, 2, MAX_SIDE)
    if shortest is not None:
        require_range(tr("length of the shortest word"), shortest, 2, longest or MAX_SIDE)
    passage = Passage(prose_of(text), puzzle.settings.language)
    longest = min(longest or max(USUAL_LONGEST, shortest or 0), longest_for(puzzle))
    forms = key_words_for(passage, puzzle).pick(Wanted(count, shortest, longest, cloze))
    if not forms:
        raise user_error("The passage has no key words of a length that suits this puzzle.")
    if count and len(forms) < count:
        raise LetterloomError(
            tr_plural(
                "The passage has {count} key word that suits this puzzle, not {asked}. Ask for "
                "fewer.",
                "The passage has {count} key words that suit this puzzle, not {asked}. Ask for "
                "fewer.",
                len(forms),
                asked=count,
            )
        )
    notices = list(filter(None, [passage.language_notice()]))
    entries = entries_of(passage, forms, cloze)
    return WordList(entries, passage.title, notices, language=_language(passage)), passage.text


def listed_forms(passage: Passage, words: Sequence[Word]) -> dict[str, Word]:
    """The required words that are words of the passage, by their form there."""
    by_form = {folded(x.text, passage.language): x for x in words if x.role == "required"}
    return {form: word for form, word in by_form.items() if form in passage.places}


def with_passage(
    puzzle: Puzzle, passage: Passage, forms: Sequence[str], with_clues: bool, keeps_others: bool
) -> Puzzle:
    """The puzzle with this passage, and these of its words. A word that stays keeps its place.

    Clues that the user wrote stay. The passage's own follow the picks, once a puzzle has them.
    """
    before, listed = puzzle.presentation.passage, listed_forms(passage, puzzle.words)
    made = {word.id for word in puzzle.words if word.clue and is_cloze(word.clue, before)}
    staying = {listed[form].id: form for form in forms if form in listed}
    from_passage = {word.id for word in listed.values()}
    gone = [
        word.id
        for word in puzzle.words
        if word.id not in staying and (word.id in from_passage or not keeps_others)
    ]
    entries = entries_of(passage, forms, with_clues or not made.isdisjoint(staying))
    clues = {folded(text, passage.language): clue for text, clue in entries}
    new = [entry for entry in entries if folded(entry.text, passage.language) not in listed]
    asked = puzzle.settings.language
    is_all_from_it = len(puzzle.words) == len(gone) + len(staying)
    if is_all_from_it and not (asked and primary_tag(asked) == passage.language):
        puzzle = set_spelling(puzzle, replace(puzzle.settings, language=_language(passage)))
    unclued = {word.id for word in puzzle.words if not word.clue} | made
    puzzle = set_clues(puzzle, {x: clues[form] for x, form in staying.items() if x in unclued})
    return set_presentation(add_entries(puzzle, new, instead_of=gone)[0], passage=passage.text)


def _language(passage: Passage) -> str | None:
    """The language to set for a passage's words. English needs no setting."""
    is_known = passage.language in passage_languages()
    return passage.language if is_known and passage.language != "en" else None
