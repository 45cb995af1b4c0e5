"""New and open, never losing changes without asking."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QMenu, QWidget

from letterloom.base.files import fingerprint, fingerprint_of, naming_the_file, read_input
from letterloom.base.limits import MAX_DOCUMENT_BYTES
from letterloom.base.progress import Report
from letterloom.base.translation import quoted, tr, tr_in
from letterloom.book.book import DOCUMENT_SUFFIX, Book
from letterloom.book.fonts import FONTS, missing_font_notice
from letterloom.book.jobs.work import with_drafts_queued
from letterloom.book.papers import OFFICE_PAPERS, paper_label
from letterloom.engine.seeds import draw_seed
from letterloom.engine.steps import finish
from letterloom.puzzle.values import Puzzle
from letterloom.ui import preferences
from letterloom.ui.files.recovery import Recovery
from letterloom.ui.files.saving import Saver
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.prompts import ButtonRole
from letterloom.ui.workspace.document import SavedFile
from letterloom.ui.workspace.workspace import Workspace

if TYPE_CHECKING:
    from letterloom.ui.words.importing import Importer


class Filing:
    """Starts and opens documents, and owns the parts that save and autosave them."""

    def __init__(
        self, workspace: Workspace, importer: Callable[[], "Importer"], window: QWidget
    ) -> None:
        self._workspace = workspace
        self._document = workspace.document
        self._importer = importer
        self._window = window
        self.saver = Saver(workspace, window)
        self.recovery = Recovery(workspace.document, preferences.data_folder())
        self.recovery.failed.connect(workspace.notices.refuse)

    def name(self) -> str:
        """The document's name for the user: that of its file, or else its title."""
        path = self._document.path
        return path.name if path else self._document.book.title() or tr("Untitled")

    def new(self) -> bool:
        """Start an empty document. Returns False if the user chooses to keep the present one."""
        from letterloom.engine.runs import lay_out  # late, to keep start-up light

        if may_discard := self.may_discard():
            self._start_with(finish(lay_out(Puzzle(seed=draw_seed()))))
        return may_discard

    def say_how_it_starts(self, earlier_look: str | None = None) -> None:
        """Say if a new document has the default look or an unusual paper, or lacks a look."""
        if earlier_look:
            text = tr(
                "New documents now start plain. The page setup that you last used is the look "
                "{name}, under My looks on the Page tab.",
                name=quoted(earlier_look),
            )
            self._workspace.notices.say(text)
        elif preferences.has_default_look():
            self._workspace.notices.say(tr("It has your default look, which the Page tab shows."))
        if (paper := self._document.book.look.paper) not in OFFICE_PAPERS:
            text = tr("The paper is the last document’s: {paper}.", paper=paper_label(paper))
            self._workspace.notices.append(text)

    def choose_and_open(self) -> None:
        from letterloom.lists.choices import LIST_SUFFIXES  # late too

        kinds = prompts.file_filter(
            tr("Documents and word lists"), (DOCUMENT_SUFFIX, *LIST_SUFFIXES)
        )
        for path in prompts.choose_files(self._window, tr_in("verb", "Open"), kinds):
            self.open(path)

    def open(self, path: Path) -> None:
        """Open a document, or make a new one from a word list."""
        self._workspace.commit_typing()
        with prompts.warning_of_errors(self._window):
            if _is_document(path):
                self._open_document(path)
            else:
                self._open_list(path)

    def open_dropped(self, paths: Sequence[Path]) -> None:
        if documents := list(filter(_is_document, paths)):
            self.open(documents[0])
        else:
            self._importer().add_files(paths)

    def may_discard(self) -> bool:
        """Whether the document may be closed. Offers to save any work that would be lost."""
        if not self.saver.wait():
            return False
        document, name = self._document, quoted(self.name())
        if document.is_modified:
            question = tr("Save the changes to {name}?", name=name)
        elif not document.path or not document.was_file_changed_elsewhere():
            return True
        elif os.path.exists(document.path):
            question = tr(
                "{name} has been changed by another window or program, so the "
                "version in this window is not saved anywhere. Save it?",
                name=name,
            )
        else:
            question = tr("{name} has been moved or deleted. Save it again?", name=name)
        buttons = {
            ButtonRole.AcceptRole: tr("Save"),
            ButtonRole.DestructiveRole: tr("Don't Save"),
            ButtonRole.RejectRole: tr("Cancel"),
        }
        pressed = prompts.ask(self._window, question, buttons)
        if pressed == ButtonRole.AcceptRole:
            document.mark_unsaved()
            self.saver.save()
        if pressed == ButtonRole.RejectRole or not self.saver.wait():
            return False
        return pressed == ButtonRole.DestructiveRole or not document.is_modified

    def fill_recent_menu(self, menu: QMenu) -> None:
        menu.clear()
        for path in preferences.recent_files():
            menu.addAction(str(path).replace("&", "&&"), partial(self.open, path))
        if menu.isEmpty():
            menu.addAction(tr("No recent documents")).setEnabled(False)

    def offer_recovery(self) -> bool:
        """Offer the unsaved work that a crash left. Returns True if some was opened."""
        for recovery_file in self.recovery.abandoned_files():
            from letterloom.ui.files.recovery_offer import offer_to_recover  # seldom needed

            if book := offer_to_recover(recovery_file, self._window):
                self._show(book, recovery_file.origin(), is_saved=False)
                if self.recovery.save_now():
                    recovery_file.clear()
                return True
        return False

    def _start_with(self, puzzle: Puzzle) -> None:
        preferences.remember("paper", self._document.book.look.paper)
        self._show(preferences.new_book(puzzle))
        self.say_how_it_starts()

    def _open_list(self, path: Path) -> None:
        from letterloom.ui.words.reading import read_list_file  # late, to keep start-up light

        if (reading := read_list_file(self._window, path)) and self.may_discard():
            self._start_with(Puzzle(seed=draw_seed()))
            self._importer().add_reading(reading)

    def _open_document(self, path: Path) -> None:
        from letterloom.ui.workspace.waiting import run_in_background  # late too

        load = partial(
            run_in_background, self._window, tr("Opening…"), partial(_read_document, path)
        )
        if not (opened := load()) or not self.may_discard():
            return
        if fingerprint_of(path) != opened[1].fingerprint:  # saving has just changed this very file
            opened = load()
        if opened:
            self._show(*opened)
            preferences.remember_file(path)

    def _show(self, book: Book, origin: SavedFile | None = None, is_saved: bool = True) -> None:
        """Make `book` the open document, and warn if its font is not installed."""
        self._workspace.open(book, origin, is_saved)
        self.saver.note_file(book, was_written_here=False)
        self.saver.book_in_file = book if is_saved else None
        for font in book.look.fonts():
            if font not in FONTS and not QFontDatabase.hasFamily(font):
                self._workspace.notices.refuse(missing_font_notice(font))


def _read_document(path: Path, report: Report) -> tuple[Book, SavedFile]:
    from letterloom.storage.documents import decode  # imported late, to keep start-up light

    with naming_the_file(path):
        data = read_input(path, MAX_DOCUMENT_BYTES)
        return with_drafts_queued(decode(data, report), report), SavedFile(path, fingerprint(data))


def _is_document(path: Path) -> bool:
    return path.suffix.lower() == DOCUMENT_SUFFIX
