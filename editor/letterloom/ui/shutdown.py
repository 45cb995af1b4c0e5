"""Keep the work when the system ends the editor, as it does at logging out."""

import os
import signal
import sys
from collections.abc import Callable

from PySide6.QtCore import QObject, QSettings, QSocketNotifier, QTimer
from PySide6.QtGui import QGuiApplication

from letterloom.base.signals import die_of, ending_signals
from letterloom.ui.files.filing import Filing
from letterloom.ui.workspace.workspace import Workspace


class ShutdownGuard(QObject):
    """Autosaves when the user logs out or a signal ends the program."""

    def __init__(
        self, workspace: Workspace, filing: Filing, end_output: Callable[[], None]
    ) -> None:
        super().__init__(workspace)
        self._workspace, self._filing, self._end_output = workspace, filing, end_output
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.commitDataRequest.connect(self.keep_work)
        if sys.platform == "win32":  # it sends no signals, and Python would not see Ctrl+C
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            return
        # Python runs no handler while Qt waits, so the signal comes through a pipe.
        self._pipe, writing = os.pipe()
        os.set_blocking(writing, False)
        signal.set_wakeup_fd(writing)
        for number in ending_signals():
            signal.signal(number, lambda *_: None)
        QSocketNotifier(self._pipe, QSocketNotifier.Type.Read, self).activated.connect(
            self._on_signal
        )

    def keep_work(self) -> None:
        """Commit any half-typed text, and write the recovery file at once."""
        self._workspace.commit_typing()
        self._filing.recovery.save_now()

    def _on_signal(self) -> None:
        """Save for recovery and stop any export, and then let the signal end the process."""
        number = os.read(self._pipe, 1)[0]

        def end() -> None:
            try:
                self._filing.saver.shut_down()
                self._filing.recovery.save_now()
                self._end_output()  # which removes its temporary files
                QSettings().sync()
            finally:
                die_of(number)

        # Typed text may raise a question, and there is nobody to answer it.
        QTimer.singleShot(0, self, end)
        self._workspace.commit_typing()
