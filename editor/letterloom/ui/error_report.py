"""What happens on an error that nobody foresaw: keep the work, write a log, and say so."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, QTimer, qVersion
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from letterloom import __version__
from letterloom.base.translation import tr
from letterloom.ui import preferences
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.prompts import ButtonRole

_MOST_LOG_BYTES = 1_000_000


class FaultReporter(QObject):
    def __init__(self, window: QWidget, keep_work: Callable[[], object]) -> None:
        super().__init__(window)
        self._window = window
        self._keep_work = keep_work
        self._is_showing = False
        self._shown: set[str] = set()
        self.log = preferences.data_folder() / "errors.log"

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Log an unexpected error, autosave, and tell the user. Serves as `sys.excepthook`."""
        import platform
        import traceback
        from datetime import datetime

        stack = "".join(traceback.format_exception(kind, error, trace))
        details = (
            f"Letterloom {__version__}, Python {platform.python_version()}, Qt {qVersion()}, "
            f"{platform.platform()}\n{stack}"
        )
        sys.stderr.write(details)
        _append(self.log, f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z} {details}\n")
        with suppress(Exception):  # the fault may lie in saving itself
            self._keep_work()
        # Later, because this may be the middle of a repaint; and once, or a repaint would loop.
        is_repeat = stack in self._shown and "paintEvent" in stack
        if not self._is_showing and not is_repeat:
            self._is_showing = True
            self._shown.add(stack)
            QTimer.singleShot(0, self, lambda: self._show(details))

    def _show(self, details: str) -> None:
        text = tr(
            "Something went wrong inside Letterloom. Your work is still open, and it is wise to "
            "save it under a new name.\n\nThe details were written to {log}.",
            log=self.log,
        )
        buttons = {ButtonRole.ActionRole: tr("Copy Details"), ButtonRole.RejectRole: tr("Close")}
        if prompts.ask(self._window, text, buttons, details) == ButtonRole.ActionRole:
            QGuiApplication.clipboard().setText(details)
        self._is_showing = False


def _append(log: Path, entry: str) -> None:
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        is_full = log.exists() and log.stat().st_size > _MOST_LOG_BYTES
        with log.open("w" if is_full else "a", encoding="utf-8", errors="replace") as file:
            file.write(entry)
