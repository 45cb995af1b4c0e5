"""Autosave, so that unsaved work outlives a crash."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import tr
from letterloom.base.writing import write_whole
from letterloom.book.book import Book
from letterloom.ui.workspace.document import Document

_DELAY_MS = 700


class Slot:
    """One editor's recovery file. Its lock says whether that editor is still alive."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._origin = path.with_suffix(".origin")
        self._lock = QLockFile(str(path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # only its owner's death frees it, never its age

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def origin(self) -> Path | None:
        """Where the document was last saved, if anywhere."""
        with suppress(OSError):
            return Path(os.fsdecode(name)) if (name := self._origin.read_bytes()) else None
        return None

    def write(self, data: bytes, origin: Path | None) -> None:
        with suppress(OSError):  # reported by the write that follows
            self.path.parent.mkdir(parents=True, exist_ok=True)
        self.claim()
        write_whole(self._origin, os.fsencode(origin.absolute()) if origin else b"")
        write_whole(self.path, data)

    def read(self) -> Book:
        from letterloom.storage.documents import decode

        # With no limit on size: a document too large to save can still be recovered and split.
        return decode(self.path.read_bytes())

    def clear(self) -> None:
        for path in (self.path, self._origin):
            with suppress(OSError):
                path.unlink()
        self.release()


class Recovery(QObject):
    failed = Signal(str)

    def __init__(self, document: Document, folder: Path) -> None:
        super().__init__(document)
        self._document = document
        self._folder = folder
        self._slot = Slot(folder / f"{os.urandom(8).hex()}.loom")
        self._has_failed = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.save_now)
        document.changed.connect(self._schedule)
        document.file_changed.connect(self._schedule)

    def orphans(self) -> Iterator[Slot]:
        """Work left by editors that have died, newest first. Each is held while it is offered."""
        with suppress(OSError):
            for path in sorted(self._folder.glob("*.loom"), key=os.path.getmtime, reverse=True):
                slot = Slot(path)
                if path != self._slot.path and slot.claim():
                    try:
                        if path.exists():
                            yield slot
                    finally:
                        slot.release()

    def save_now(self) -> bool:
        from letterloom.storage.documents import encode

        self._timer.stop()
        if not self._document.is_modified:
            self._slot.clear()
            return True
        book = self._document.book
        data = encode(book)
        try:
            self._slot.write(data, self._document.path)
        except LetterloomError as error:
            if not self._has_failed:
                self.failed.emit(tr("Autosave is not working, so save often. {cause}", cause=error))
            self._has_failed = True
            return False
        self._has_failed = False
        return True

    def close(self) -> None:
        self._timer.stop()
        self._slot.clear()

    def _schedule(self) -> None:
        # Not restarted, or steady typing would put the save off for ever.
        if not self._timer.isActive():
            self._timer.start(_DELAY_MS)
