"""Offer the language that the spelling checker recognised, when another is in force."""

from functools import partial

from PySide6.QtCore import QObject

from letterloom.base.translation import tr
from letterloom.book.book import Book
from letterloom.book.settings.changes import with_puzzle_setting
from letterloom.book.settings.table import SETTINGS
from letterloom.text.languages import LANGUAGES, language_name, primary_tag
from letterloom.ui.workspace.workspace import Workspace


class LanguageOffers(QObject):
    """Only offers, since a change of language would change the grid after it has been seen."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        workspace.spellchecker.checked.connect(self._offer)
        workspace.switched.connect(self._offer)

    def _recognised(self) -> str | None:
        """The language of the list on screen, if none was chosen and its letters misled."""
        puzzle = self._workspace.word_list
        tag = self._workspace.spellchecker.on_screen()[1].language
        is_other = tag in LANGUAGES and tag != primary_tag(puzzle.language)
        return tag if is_other and puzzle.words and not puzzle.settings.language else None

    def _offer(self) -> None:
        workspace, checker = self._workspace, self._workspace.spellchecker
        workspace.notices.review_offers()
        if (tag := self._recognised()) and checker.on_screen()[0] not in checker.unchecked():
            workspace.notices.offer(
                tr("Use the words’ language: {language}", language=language_name(tag)),
                partial(workspace.edit_book, tr("Set the Language"), partial(self._set, tag)),
                lambda: self._recognised() == tag,
            )

    def _set(self, tag: str, book: Book) -> Book:
        shown = self._workspace.item.id
        class_set = book.class_set_of(shown)
        sheets = {*class_set.sheets} if class_set else {shown}
        return with_puzzle_setting(book, SETTINGS["language"], tag, sheets)
