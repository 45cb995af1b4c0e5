"""Save in the background, and never over what something else has written."""

import os
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from letterloom.base.errors import LetterloomError
from letterloom.base.files import fingerprint, fingerprint_of, suggested_name
from letterloom.base.translation import quoted, tr, tr_in, tr_plural
from letterloom.base.writing import write_whole
from letterloom.book.book import DOCUMENT_SUFFIX, Book
from letterloom.ui import preferences
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.prompts import ButtonRole
from letterloom.ui.workspace.document import SavedFile
from letterloom.ui.workspace.example import has_example_words
from letterloom.ui.workspace.worker import Task, Worker
from letterloom.ui.workspace.workspace import Workspace


class _Request(NamedTuple):
    path: Path
    may_replace: bool = False  # the user has agreed to lose whatever is there
    is_follow_up: bool = False  # it only adds the results of jobs, and must not interrupt


class _UnfinishedSave(NamedTuple):
    """The book in the file, which still had jobs, and whether this window wrote it."""

    book: Book
    was_written_here: bool


class Saver(QObject):
    """Saves the document. If it was saved with jobs unfinished, it is saved again after them."""

    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        super().__init__(window)
        self._workspace = workspace
        self._document = workspace.document
        self._window = window
        self._next: _Request | None = None
        self._unfinished: _UnfinishedSave | None = None
        self.book_in_file: Book | None = None
        self._was_written_here = False
        workspace.handed_out.connect(self._save_marks)
        self.worker = Worker(self)
        self.worker.ended.connect(self._save_again_if_due)
        workspace.queue.activity_changed.connect(self._save_again_if_due)

    def note_file(self, book: Book, was_written_here: bool) -> None:
        """Record which book the file holds, so as to follow up any jobs that it still has."""
        self._was_written_here = was_written_here
        has_work = any(item.has_work for item in book.items)
        self._unfinished = _UnfinishedSave(book, was_written_here) if has_work else None

    def save(self) -> None:
        """Save to the document's file, asking first if that holds another piece of work."""
        if not (path := self._document.path):
            self.save_as()
            return
        if self._is_other_work():
            question = tr(
                "{name} holds the words that were here before. Saving over it would lose them.",
                name=quoted(path.name),
            )
            buttons = {
                ButtonRole.AcceptRole: tr("Save Under Another Name…"),
                ButtonRole.DestructiveRole: tr("Replace"),
                ButtonRole.RejectRole: tr("Cancel"),
            }
            if (pressed := prompts.ask(self._window, question, buttons)) == ButtonRole.AcceptRole:
                self.save_as()
            if pressed != ButtonRole.DestructiveRole:
                return
        self._start(_Request(path))

    def save_as(self) -> None:
        path, title = self._document.path, self._document.book.title()
        name = suggested_name(title, DOCUMENT_SUFFIX)
        if path and not self._is_other_work():
            name = path.name
        elif path:
            name = _unused_beside(path, name)
        kinds = {DOCUMENT_SUFFIX: tr("Letterloom document")}
        suggested = str(path.with_name(name)) if path else name
        if target := prompts.choose_save_path(self._window, tr("Save As"), suggested, kinds):
            if path and target != path and self._is_other_work():
                self._offer_to_finish_old_file(path)
            self._start(_Request(target, may_replace=True))

    def _is_other_work(self) -> bool:
        """Whether the words have changed so much since the last save that this is new work."""
        path = self._document.path
        if path and self.book_in_file is None:  # the document was recovered after a crash
            from letterloom.storage.documents import load

            with suppress(LetterloomError):
                self.book_in_file = load(path)
        saved = self.book_in_file if self._document.is_modified else None
        return saved is not None and not _is_same_work(saved, self._document.book)

    def _offer_to_finish_old_file(self, path: Path) -> None:
        """Offer to save the changes that the old work got before its words were replaced."""
        from letterloom.storage.documents import save
        from letterloom.ui.workspace.waiting import run_in_background

        if (saved := self.book_in_file) is None or self._document.was_file_changed_elsewhere():
            return
        books = (x for x in self._document.history.earlier_books() if x.title() == saved.title())
        if (last := next((x for x in books if _is_same_work(saved, x)), saved)) == saved:
            return
        question = tr(
            "Before its words were replaced, {name} had changes that were not saved. Save them "
            "to it too?",
            name=quoted(path.name),
        )
        buttons = {
            ButtonRole.AcceptRole: tr_in("changes", "Save Them"),
            ButtonRole.RejectRole: tr_in("a file", "Leave It"),
        }
        if prompts.ask(self._window, question, buttons) == ButtonRole.AcceptRole:
            with prompts.warning_of_errors(self._window):
                run_in_background(self._window, tr("Saving…"), lambda _: save(last, path))

    def _save_marks(self) -> None:
        """Keep the marks of what was printed, with no question if the file is this window's own."""
        path = self._document.path
        if path and self._was_written_here and not self._document.is_modified:
            self._start(_Request(path, is_follow_up=True))
        else:
            self._document.mark_unsaved()

    def wait(self) -> bool:
        """Wait until no save is running. Returns False if the user cancels."""
        from letterloom.ui.workspace.waiting import wait_for  # late, to keep start-up light

        return wait_for(self._window, tr("Saving…"), lambda: not self.worker.is_busy_or_delivering)

    def shut_down(self) -> None:
        self._next = self._unfinished = None
        self.worker.shut_down()

    def _start(self, request: _Request) -> None:
        """Begin a save in the background, or queue it behind the one that is running."""
        if self.worker.is_busy:
            self._next = request
            return
        # Imported late, to keep the records out of start-up.
        from letterloom.storage.documents import encode_within_limit

        history, origin = self._document.history, self._document.origin
        step = history.end_merging()
        book, expected = step.book, (None, origin and origin.fingerprint)

        def write(task: Task) -> bytes | None:
            data = encode_within_limit(book, task.report)
            if not request.may_replace and fingerprint_of(request.path) not in expected:
                return None
            write_whole(request.path, data)
            return fingerprint(data)

        def deliver(written: bytes | None) -> None:
            if history is not self._document.history:  # another document is open by now
                return
            if written is None:
                self._on_changed_file(request)
                return
            self.note_file(book, was_written_here=True)
            self.book_in_file = book
            self._document.mark_saved(step, SavedFile(request.path, written))
            if not request.is_follow_up:
                preferences.remember_file(request.path)
                self._say_saved(request.path)

        self.worker.start(write, deliver, self._on_failed)

    def _say_saved(self, path: Path) -> None:
        """Reassure the user when a book was saved with several puzzles still to be made."""
        if (waiting := sum(item.has_work for item in self._document.book.items)) > 1:
            self._workspace.notices.say(
                tr_plural(
                    "Saved all of {name}, with {count} puzzle still to be made. "
                    "If you close it first, that will be made when it is opened.",
                    "Saved all of {name}, with {count} puzzles still to be made. "
                    "If you close it first, they will be made when it is opened.",
                    waiting,
                    name=quoted(path.name),
                )
            )

    def _save_again_if_due(self) -> None:
        """Start a queued save, or bring the file up to date now that its jobs are finished.

        A file that this window did not write is left alone, and the document marked as unsaved.
        """
        request, unfinished, document = self._next, self._unfinished, self._document
        if self.worker.is_busy_or_delivering:
            return
        if request:
            self._next = None
            self._start(request)
        elif (
            unfinished
            and unfinished.book is not document.book
            and document.path
            and not (document.is_modified or self._workspace.queue.is_busy)
        ):
            self._unfinished = None
            if unfinished.was_written_here:
                self._start(_Request(document.path, is_follow_up=True))
            else:
                document.mark_unsaved()

    def _on_changed_file(self, request: _Request) -> None:
        """Ask what to do when another window or program has changed the file being saved to."""
        self._next = None
        self._document.mark_unsaved()
        if request.is_follow_up:
            return
        question = tr(
            "{name} has been changed by another window or program. "
            "Replacing it would lose those changes.",
            name=quoted(request.path.name),
        )
        buttons = {
            ButtonRole.AcceptRole: tr("Save Under Another Name…"),
            ButtonRole.DestructiveRole: tr("Replace"),
            ButtonRole.RejectRole: tr("Cancel"),
        }
        pressed = prompts.ask(self._window, question, buttons)
        if pressed == ButtonRole.AcceptRole:
            self.save_as()
        elif pressed == ButtonRole.DestructiveRole:
            self._start(request._replace(may_replace=True))

    def _on_failed(self, error: Exception) -> None:
        self._next = None
        self._document.mark_unsaved()
        prompts.warn(self._window, f"{error}\n\n{tr('Your work is still open.')}")


def _is_same_work(saved: Book, book: Book) -> bool:
    had = _word_texts(saved)
    lost = len(had - _word_texts(book))
    return lost < 2 or (2 * lost <= len(had) and saved.title() == book.title())


def _word_texts(book: Book) -> set[str]:
    lists = (puzzle for puzzle in book.word_lists() if not has_example_words(puzzle))
    return {word.text.casefold() for puzzle in lists for word in puzzle.words}


def _unused_beside(path: Path, name: str) -> str:
    """`name`, or the same with a number, so that no file in the folder of `path` has it."""
    stem = name.removesuffix(DOCUMENT_SUFFIX)
    names = chain([name], (f"{stem} ({number}){DOCUMENT_SUFFIX}" for number in count(2)))
    return next(each for each in names if not os.path.lexists(path.with_name(each)))
