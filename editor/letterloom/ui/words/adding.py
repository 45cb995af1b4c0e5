"""Put words into the puzzle on screen, and offer what may be wanted next."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from letterloom.base.translation import quoted, tr, tr_plural
from letterloom.book.book import Book
from letterloom.book.items import PuzzleId
from letterloom.book.settings.changes import with_page_setting, with_puzzle_setting
from letterloom.book.settings.early_readers import for_early_readers, suits_early_readers
from letterloom.book.settings.styles import with_ready_style
from letterloom.book.settings.table import SETTINGS
from letterloom.lists.choices import Source
from letterloom.lists.word_list import Entry, WordList
from letterloom.puzzle.edits.entries import add_entries, set_presentation, set_title
from letterloom.puzzle.values import Puzzle, WordId, WordRole
from letterloom.sheet.content.bank import BANKS_NEEDING_CLUES, CLUE_BANKS
from letterloom.sheet.content.passage import prints_passage
from letterloom.text.articles import languages_by_articles
from letterloom.text.languages import (
    candidate_languages,
    detect_language,
    language_name,
    primary_tag,
)
from letterloom.ui.workspace.example import has_example_words, without_example
from letterloom.ui.workspace.workspace import Workspace


def add_words(
    workspace: Workspace,
    words: WordList,
    role: WordRole = "required",
    replaces: bool = False,
    other_reading: Sequence[Entry] = (),
    instead_of: Sequence[WordId] = (),
    sources: Sequence[Source] = (),
) -> bool:
    """Add words to the puzzle on screen, or replace its list. Returns False if refused.

    `other_reading` is another way to split the same text into words, and is offered on a button.
    Taking that offer removes the words `instead_of`. `sources` has the file, if they came from one.
    """
    notices, added = list(words.notices), list[WordId]()

    def change(puzzle: Puzzle) -> Puzzle:
        language, title = puzzle.language, words.title if replaces else ""
        known, is_example = {word.id for word in puzzle.words}, has_example_words(puzzle)
        gone = known if replaces or is_example else instead_of
        if is_example:  # its words go below, so that the new ones do not take their ids
            puzzle = replace(without_example(puzzle), words=puzzle.words)
        elif replaces:
            notices.insert(0, tr("The list was replaced. Undo brings the old one back."))
            if puzzle.title and not title:
                notices.insert(1, tr("The title is still {title}.", title=quoted(puzzle.title)))
        puzzle = set_title(puzzle, title or puzzle.title or words.title)
        was = puzzle.presentation
        if replaces and was.note and not words.note:
            notices.append(tr("The note is still {note}.", note=quoted(was.note)))
        puzzle = set_presentation(
            puzzle, chapter=words.chapter or was.chapter, note=words.note or was.note
        )
        puzzle, merged = add_entries(puzzle, words.entries, role, gone)
        added.extend(word.id for word in puzzle.words if word.id not in known)
        notices.extend(merged)
        if puzzle.language != language:
            notices.append(puzzle.blocked_list_notice() or "")
        return puzzle

    label = tr("Replace List") if replaces else tr("Add Words")
    shown = workspace.word_list
    is_whole_list = replaces or not shown.words or has_example_words(shown)
    files: Sequence[Source] = workspace.book.sources
    if role == "optional":
        files = [*files, *sources]
    elif is_whole_list:
        files = [*files, *sources] if workspace.book.word_lists()[1:] else sources
    if not workspace.edit_list(label, change, sources=files):
        return False
    if replaces:
        workspace.notices.clear()  # that pinned words went with the rest is no news
    workspace.notices.append(" ".join(filter(None, notices)))
    workspace.words_added.emit(added)
    if other_reading and added:
        other = WordList(list(other_reading))
        accept = partial(add_words, workspace, other, other_reading=words.entries, instead_of=added)
        texts = _texts(workspace)
        workspace.notices.offer(
            _other_reading_label(words.entries, other_reading),
            accept,
            lambda: _texts(workspace) == texts,
        )
    elif len(words.entries) > 1:
        offer_articles_and_clues(workspace, words.entries)
        offer_detected_language(workspace, words.entries)
    if replaces:
        offer_words_instead(workspace)
    if len(words.entries) == 1 and words.entries[0].clue:
        _offer_clues(workspace, [word.clue for word in workspace.word_list.words])
    return True


def _texts(workspace: Workspace) -> list[str]:
    return [word.text for word in workspace.word_list.words]


def _other_reading_label(taken: Sequence[Entry], other_reading: Sequence[Entry]) -> str:
    """The text of the button that offers to split a typed line, or to keep it whole."""
    if len(other_reading) > 1:
        text = quoted(taken[0].text, 24)
        return tr_plural(
            "Split {text} into {count} word",
            "Split {text} into {count} words",
            len(other_reading),
            text=text,
        )
    return tr("Keep {text} as one word", text=quoted(other_reading[0].text, 30))


def offer_articles_and_clues(workspace: Workspace, entries: Sequence[Entry]) -> None:
    """Offer to leave out articles, or to print clues, if these new entries have them."""
    texts = {entry.text for entry in entries}

    def hides_articles() -> bool:
        listed = (word.text for puzzle in workspace.book.word_lists() for word in puzzle.words)
        return workspace.puzzle.settings.articles == "keep" and not texts.isdisjoint(listed)

    if languages_by_articles([entry.text for entry in entries]):
        workspace.notices.offer(
            tr("Leave the articles out of the grid"),
            partial(_omit_articles, workspace),
            hides_articles,
        )
    _offer_clues(workspace, [entry.clue for entry in entries])


def _offer_clues(workspace: Workspace, clues: Sequence[str | None]) -> None:
    """Offer to print clues in place of words, if most words have one and they are unused."""
    bank = workspace.book.look_of(workspace.item).bank

    def is_apt() -> bool:
        book = workspace.book
        has_clues = any(word.clue for puzzle in book.word_lists() for word in puzzle.words)
        return has_clues and book.look_of(workspace.item).bank == bank

    if 2 * sum(clue is not None for clue in clues) > len(clues) and bank not in BANKS_NEEDING_CLUES:
        workspace.notices.offer(
            tr("Print the clues instead of the words"), partial(_print_clues, workspace), is_apt
        )


def offer_words_instead(workspace: Workspace) -> None:
    """Offer to list the words on sheets that are set to print clues or a passage that they lack."""

    def lacking() -> set[PuzzleId]:
        book, shown = workspace.book, workspace.word_list
        has_clues = any(word.clue for word in shown.words)
        looks = {x.id: book.look_of(x) for x in book.items if book.word_list_of(x) is shown}
        return {
            sheet
            for sheet, look in looks.items()
            if (look.bank in CLUE_BANKS and not has_clues)
            or (look.bank == "passage" and not prints_passage(shown, look))
        }

    def change(book: Book) -> Book:
        return with_page_setting(book, SETTINGS["bank"], "words", lacking())

    if lacking():
        workspace.notices.append(
            tr("These words are not from a passage, but one is to be printed.")
            if workspace.book.look_of(workspace.item).bank == "passage"
            else tr("These words have no clues, but clues are to be printed.")
        )
        workspace.notices.offer(
            tr("Print the words instead"),
            partial(workspace.edit_book, tr("Print Words"), change),
            lambda: bool(lacking()),
        )


def offer_detected_language(workspace: Workspace, entries: Sequence[Entry]) -> None:
    """Offer to detect the language, if new words do not look like the one that is set."""
    puzzle, shown = workspace.puzzle, workspace.item.id
    texts = {entry.text for entry in entries}

    def is_doubtful(puzzle: Puzzle) -> bool:
        words, tag = [word.text for word in puzzle.words], puzzle.settings.language
        is_new = bool(words) and texts.issuperset(words)
        return bool(tag and is_new and primary_tag(tag) not in candidate_languages(words))

    def change(book: Book) -> Book:
        doubtful = {item.id for item in book.items if is_doubtful(item.puzzle)}
        return with_puzzle_setting(book, SETTINGS["language"], None, doubtful | {shown})

    if is_doubtful(puzzle):
        detected = language_name(detect_language([word.text for word in puzzle.words]))
        workspace.notices.append(
            tr(
                "The language setting is unchanged: {language}.",
                language=language_name(puzzle.language),
            )
        )
        workspace.notices.offer(
            tr("Use the words’ language: {language}", language=detected),
            partial(workspace.edit_book, tr("Set the Language"), change),
            lambda: (
                workspace.puzzle.settings.language == puzzle.settings.language
                and not texts.isdisjoint(_texts(workspace))
            ),
        )


def offer_early_reading(workspace: Workspace) -> None:
    """Offer the style for early readers, for as long as some of the present words are listed."""
    texts = set(_texts(workspace))

    def change(book: Book) -> Book:
        return for_early_readers(with_ready_style(book, "early-reader"))

    def is_apt() -> bool:
        is_same_list = not texts.isdisjoint(_texts(workspace))
        return is_same_list and not suits_early_readers(workspace.book, workspace.item)

    workspace.notices.offer(
        tr("Set it up for early readers"),
        partial(workspace.edit_book, tr("Suit Early Readers"), change),
        is_apt,
    )


def _omit_articles(workspace: Workspace) -> None:
    having = {workspace.item.id}
    for item in workspace.book.items:
        if languages_by_articles([word.text for word in item.puzzle.words]):
            having.add(item.id)
    workspace.edit_book(
        tr("Leave Articles Out"),
        lambda book: with_puzzle_setting(book, SETTINGS["articles"], "omit", having),
    )


def _print_clues(workspace: Workspace) -> None:
    """Make the sheets list clues in place of words, in the puzzles that have clues."""
    clued = {
        item.id for item in workspace.book.items if any(word.clue for word in item.puzzle.words)
    }
    change = partial(with_page_setting, setting=SETTINGS["bank"], value="clues", only=clued)
    if workspace.edit_book(tr("Print Clues"), change):
        workspace.notices.say(tr("The sheet lists the clues now. The Page tab shows it."))
