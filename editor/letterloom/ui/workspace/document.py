"""The open document: its book, its history and its file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from letterloom.book.book import Book
from letterloom.ui.workspace.history import History, Step


class Document(QObject):
    changed = Signal()  # also for each result of a job, so a listener must be quick
    file_changed = Signal()

    def __init__(self, book: Book, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.history = History(book)
        self.path: Path | None = None

    @property
    def book(self) -> Book:
        return self.history.step.book

    @property
    def is_modified(self) -> bool:
        return self.history.step is not self.history.saved

    def amend(self, amended: Callable[[Book], Book | None]) -> None:
        self.history.amend(amended)
        self.changed.emit()

    def mark_saved(self, step: Step, path: Path) -> None:
        self.history.saved, self.path = step, path
        self.file_changed.emit()
