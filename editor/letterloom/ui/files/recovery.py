"""Autosave, so that unsaved work outlives a crash."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from letterloom.base.errors import LetterloomError
from letterloom.base.progress import Report, unreported
from letterloom.base.translation import tr
from letterloom.base.writing import Staging
from letterloom.ui.workspace.document import Document, SavedFile
from letterloom.ui.workspace.worker import Worker

if TYPE_CHECKING:
    from letterloom.storage.documents import Encoder

_DELAY_MS = 700
_FOLDER = "unsaved"
# The first release takes any file in its folder that it cannot read for a damaged one.
_FIRST_RELEASES_FOLDER = "recovery"


class RecoveryFile:
    """One editor's recovery file. Its lock says whether that editor is still alive."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._origin = path.with_suffix(".origin")
        self._fingerprint = path.with_suffix(".fingerprint")
        self._lock = QLockFile(str(path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # only its owner's death frees it, never its age

    def claim(self) -> bool:
        """Lock the file for this editor. Returns False if a running editor holds it."""
        with suppress(OSError):  # reported by the write that follows
            self.path.parent.mkdir(parents=True, exist_ok=True)
        return self._lock.isLocked() or self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def origin(self) -> SavedFile | None:
        """The file that the autosaved document was last saved to, if any."""
        name, known = b"", b""
        with suppress(OSError):
            name = self._origin.read_bytes()
            known = self._fingerprint.read_bytes()
        return SavedFile(Path(os.fsdecode(name)), known) if name else None

    def write(self, data: bytes, origin: SavedFile | None) -> None:
        with Staging() as staging:
            staging.write(self._origin, os.fsencode(origin.path.absolute()) if origin else b"")
            staging.write(self._fingerprint, origin.fingerprint if origin else b"")
            staging.write(self.path, data)

    def clear(self) -> None:
        for path in (self.path, self._origin, self._fingerprint):
            with suppress(OSError):
                path.unlink()
        self.release()


class Recovery(QObject):
    """Autosaves the document shortly after each change, while it has unsaved changes."""

    failed = Signal(str)

    def __init__(self, document: Document, data_folder: Path) -> None:
        super().__init__(document)
        self._document = document
        self._folders = data_folder / _FOLDER, data_folder / _FIRST_RELEASES_FOLDER
        self._file = RecoveryFile(self._folders[0] / f"{os.urandom(8).hex()}.loom")
        self._has_failed = False
        self.worker = Worker(self)
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._save_in_background)
        document.changed.connect(self._schedule)
        document.file_changed.connect(self._follow_file)

    def abandoned_files(self) -> Iterator[RecoveryFile]:
        """The recovery files of editors that have died, newest first, each locked while in use."""
        with suppress(OSError):
            paths = (path for folder in self._folders for path in folder.glob("*.loom"))
            for path in sorted(paths, key=os.path.getmtime, reverse=True):
                recovery_file = RecoveryFile(path)
                if path != self._file.path and recovery_file.claim():
                    try:
                        if path.exists():
                            yield recovery_file
                    finally:
                        recovery_file.release()

    def save_now(self) -> bool:
        """Autosave at once, on this thread, as before a crash or logout. False if that fails."""
        self._timer.stop()
        self.worker.shut_down()
        if not self._document.is_modified and not self._document.was_file_changed_elsewhere():
            self._file.clear()
            return True
        try:
            self._writer()(unreported)
        except LetterloomError as error:
            self._on_failed(error)
            return False
        self._on_saved(None)
        return True

    def close(self) -> None:
        """Stop autosaving and delete the recovery file, as the window closes normally."""
        self._timer.stop()
        self.worker.shut_down()
        self._file.clear()

    @cached_property
    def _encoder(self) -> "Encoder":
        from letterloom.storage.documents import Encoder  # imported late, to keep start-up light

        return Encoder()

    def _writer(self) -> Callable[[Report], None]:
        """A function, safe on any thread, that autosaves the document as it is now."""
        book, origin, encoder = self._document.book, self._document.origin, self._encoder
        self._file.claim()
        return lambda report: self._file.write(encoder.encode(book, report), origin)

    def _save_in_background(self) -> None:
        if self.worker.is_busy:
            self._schedule()
        elif self._document.is_modified:
            write = self._writer()
            self.worker.start(lambda task: write(task.report), self._on_saved, self._on_failed)
        else:
            self._file.clear()

    def _follow_file(self) -> None:
        """Delete the recovery file once the document is saved, or else schedule an autosave."""
        if self._document.is_modified or self.worker.is_busy:
            self._schedule()
        else:
            self._file.clear()

    def _on_saved(self, _: None) -> None:
        self._has_failed = False
        if not self._document.is_modified:
            self._file.clear()

    def _on_failed(self, error: Exception) -> None:
        if not self._has_failed:
            self.failed.emit(tr("Autosave is not working, so save often. {cause}", cause=error))
        self._has_failed = True

    def _schedule(self) -> None:
        # Not restarted, or steady typing would put the save off for ever.
        if not self._timer.isActive():
            self._timer.start()
