"""Ask which language a list is in, when only its letters make its sheet English."""

from PySide6.QtWidgets import QWidget

from letterloom.base.translation import interface_language, tr
from letterloom.book.book import Book
from letterloom.book.settings.changes import with_puzzle_setting
from letterloom.book.settings.table import SETTINGS
from letterloom.book.sheet_language import likeliest_language
from letterloom.puzzle.values import Puzzle
from letterloom.text.known_words import are_known_in
from letterloom.text.languages import LANGUAGES, language_name
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.prompts import ButtonRole
from letterloom.ui.workspace.workspace import Workspace


def settle_language(workspace: Workspace, window: QWidget) -> bool:
    """Ask if need be, and keep the answer in the document. Returns False if the user cancels.

    A list of names has no accents and no everyday words. In an English window it is English.
    """
    own, book = interface_language(), workspace.book
    if own == "en" or LANGUAGES[own].script != "LATIN" or book.wording.language:
        return True
    doubtful = {item.id for item in book.items if _is_english_by_default(item.puzzle)}
    # In a book, the other lists say what language it is in.
    if 2 * len(doubtful) <= len(book.items):
        return True
    question = tr(
        "Which language are your words in? The printed instructions follow it, and so do the "
        "rude words that are kept out. The letters between the words may change."
    )
    labels = {
        ButtonRole.YesRole: language_name(own),
        ButtonRole.NoRole: language_name("en"),
        ButtonRole.RejectRole: tr("Cancel"),
    }
    answer = prompts.ask(window, question, labels)

    def change(book: Book) -> Book:
        tag = own if answer == ButtonRole.YesRole else "en"
        return with_puzzle_setting(book, SETTINGS["language"], tag, doubtful)

    return answer != ButtonRole.RejectRole and workspace.edit_book(tr("Set the Language"), change)


def _is_english_by_default(puzzle: Puzzle) -> bool:
    texts = [word.text for word in puzzle.words]
    is_guessed = bool(texts) and not puzzle.settings.language
    return is_guessed and likeliest_language(puzzle) == "en" and not are_known_in(texts, "en")
