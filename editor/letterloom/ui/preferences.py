"""What the editor remembers from one start to the next."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QByteArray, QLocale, QSettings, QStandardPaths

from letterloom.base.errors import LetterloomError
from letterloom.base.home import chosen_home
from letterloom.book.book import Book
from letterloom.book.look import Look
from letterloom.book.papers import local_paper
from letterloom.book.wording import Wording
from letterloom.puzzle.values import Puzzle
from letterloom.storage.versions import FORMAT

_MOST_RECENT = 10
# Newest first. Each format has its own key, so that no release spoils what another remembers.
_SETUP_KEYS = (*(f"setup{version}" for version in range(FORMAT, 1, -1)), "style")
_Value = TypeVar("_Value", str, bool, int, QByteArray)


def data_folder() -> Path:
    """The folder for autosaved work and the error log."""
    return chosen_home() or Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)
    )


def recall(name: str, default: _Value) -> _Value:
    """The stored preference with this name, or `default` if it is unset or of another type."""
    value = QSettings().value(name, default, type(default))
    return value if isinstance(value, type(default)) else default


def remember(name: str, value: object) -> None:
    QSettings().setValue(name, value)


def new_book(puzzle: Puzzle) -> Book:
    """A book of this one puzzle, with the page setup that was last used."""
    book = Book.of([puzzle], look=Look(paper=local_paper(QLocale.system().name())))
    for name in (name for name in _SETUP_KEYS if recall(name, "")):
        from letterloom.storage.page_setup import with_setup  # late, to keep start-up light

        with suppress(LetterloomError):
            book = with_setup(book, recall(name, "").encode())
            # The first release had no choice of language, and the user's own phrases may be in
            # another language than the next list's sheet.
            language = "" if name == "style" else book.wording.language
            return replace(book, wording=Wording(language=language, footer=book.wording.footer))
    return book


def remember_setup(book: Book) -> None:
    """Store the book's page setup, for new documents to start with."""
    from letterloom.storage.page_setup import encode_setup  # late, to keep start-up light

    remember(_SETUP_KEYS[0], encode_setup(book))


def recent_files() -> list[Path]:
    return [Path(line) for line in recall("recent", "").split("\n") if line]


def remember_file(path: Path) -> None:
    paths = dict.fromkeys([path.absolute(), *recent_files()])
    remember("recent", "\n".join(map(str, list(paths)[:_MOST_RECENT])))


def last_folder() -> Path:
    """The folder in which file dialogs open: the last used, or else Documents or home."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (Path(name) for name in (recall("folder", ""), documents) if name)
    return next(filter(Path.is_dir, folders), Path.home())
