"""New, open, save and recover, never losing changes without asking."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QMenu, QWidget

from letterloom.base.errors import LetterloomError
from letterloom.base.files import suggested_name
from letterloom.base.translation import quoted, tr
from letterloom.book.book import DOCUMENT_SUFFIX
from letterloom.book.work import with_drafts_queued
from letterloom.engine.runs import lay_out
from letterloom.engine.seeds import draw_seed
from letterloom.engine.steps import finish
from letterloom.lists.choices import LIST_SUFFIXES
from letterloom.puzzle.values import Puzzle
from letterloom.ui import preferences
from letterloom.ui.files.recovery import Recovery, Slot
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.prompts import Answer
from letterloom.ui.workspace.workspace import Workspace

if TYPE_CHECKING:
    from letterloom.ui.words.importing import Importer


class Filing:
    """`storage` is imported when first needed, to keep it out of start-up."""

    def __init__(
        self, workspace: Workspace, importer: Callable[[], "Importer"], window: QWidget
    ) -> None:
        self._workspace = workspace
        self._document = workspace.document
        self._importer = importer
        self._window = window
        self.recovery = Recovery(workspace.document, preferences.data_folder() / "recovery")
        self.recovery.failed.connect(workspace.notices.refuse)

    def name(self) -> str:
        path = self._document.path
        return path.name if path else self._document.book.title() or tr("Untitled")

    def new(self) -> None:
        if self.may_discard():
            self._workspace.open(preferences.new_book(finish(lay_out(Puzzle(seed=draw_seed())))))

    def choose_and_open(self) -> None:
        kinds = prompts.file_filter(
            tr("Documents and word lists"), (DOCUMENT_SUFFIX, *LIST_SUFFIXES)
        )
        for path in prompts.choose_files(self._window, tr("Open"), kinds):
            self.open(path)

    def open(self, path: Path) -> None:
        """A word list opens as a new document."""
        from letterloom.storage.documents import load

        self._workspace.commit_typing()
        try:
            if _is_document(path):
                book = load(path)
                was_modified = self._document.is_modified
                if self.may_discard():
                    # Saving may just have changed this very file.
                    self._workspace.open(load(path) if was_modified else book, path)
                    preferences.remember_file(path)
            elif (words := self._importer().read_file(path)) and self.may_discard():
                self._workspace.open(preferences.new_book(Puzzle(seed=draw_seed())))
                self._importer().add(words)
        except LetterloomError as error:
            prompts.warn(self._window, str(error))

    def take_dropped(self, paths: Sequence[Path]) -> None:
        if documents := list(filter(_is_document, paths)):
            self.open(documents[0])
        else:
            self._importer().add_files(paths)

    def save(self) -> bool:
        return self._save_to(self._document.path) if self._document.path else self.save_as()

    def save_as(self) -> bool:
        path, title = self._document.path, self._document.book.title()
        name = suggested_name(path.stem if path else title, DOCUMENT_SUFFIX)
        kinds = {DOCUMENT_SUFFIX: tr("Letterloom document")}
        target = prompts.choose_target(self._window, tr("Save As"), name, kinds)
        return target is not None and self._save_to(target)

    def may_discard(self) -> bool:
        if not self._document.is_modified:
            return True
        answers = {
            Answer.AcceptRole: tr("Save"),
            Answer.DestructiveRole: tr("Don't Save"),
            Answer.RejectRole: tr("Cancel"),
        }
        answer = prompts.ask(
            self._window, tr("Save the changes to {name}?", name=quoted(self.name())), answers
        )
        return self.save() if answer == Answer.AcceptRole else answer == Answer.DestructiveRole

    def fill_recent_menu(self, menu: QMenu) -> None:
        menu.clear()
        for path in preferences.recent_files():
            menu.addAction(str(path).replace("&", "&&"), partial(self.open, path))
        if menu.isEmpty():
            menu.addAction(tr("No recent documents")).setEnabled(False)

    def offer_recovery(self) -> bool:
        return any(map(self._offer, self.recovery.orphans()))

    def _offer(self, slot: Slot) -> bool:
        try:
            book, origin = slot.read(), slot.origin()
        except (LetterloomError, OSError) as error:
            aside = slot.path.rename(slot.path.with_suffix(".damaged"))
            prompts.warn(
                self._window,
                tr(
                    "Unsaved work in “{path}” could not be recovered. {cause}",
                    path=aside,
                    cause=error,
                ),
            )
            return False
        saved = QDateTime.fromSecsSinceEpoch(int(slot.path.stat().st_mtime))
        question = tr(
            "Letterloom closed before {name} was saved. Recover the work as it was on {time}?",
            name=quoted(origin.name if origin else book.title() or tr("Untitled")),
            time=QLocale().toString(saved, QLocale.FormatType.ShortFormat),
        )
        answers = {
            Answer.AcceptRole: tr("Recover"),
            Answer.DestructiveRole: tr("Discard"),
            Answer.RejectRole: tr("Ask Me Later"),
        }
        answer = prompts.ask(self._window, question, answers)
        if answer == Answer.AcceptRole:
            self._workspace.open(with_drafts_queued(book), origin, is_saved=False)
            if self.recovery.save_now():
                slot.clear()
        elif answer == Answer.DestructiveRole:
            slot.clear()
        return answer == Answer.AcceptRole

    def _save_to(self, path: Path) -> bool:
        from letterloom.storage.documents import save

        try:
            save(self._document.book, path)
        except LetterloomError as error:
            prompts.warn(self._window, tr("{cause}\n\nYour work is still open.", cause=error))
            return False
        self._document.mark_saved(self._document.history.seal(), path)
        self.recovery.save_now()
        preferences.remember_file(path)
        return True


def _is_document(path: Path) -> bool:
    return path.suffix.lower() == DOCUMENT_SUFFIX
