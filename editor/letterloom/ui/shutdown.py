"""Keep the work when the system ends the editor, as it does at logging out."""

import os
import signal
import sys
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSettings, QSocketNotifier, QTimer
from PySide6.QtGui import QGuiApplication

from letterloom.base.signals import die_of, ending_signals

if TYPE_CHECKING:
    from letterloom.ui.window import MainWindow


class ShutdownGuard(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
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
        self._window.workspace.commit_typing()
        self._window.filing.recovery.save_now()

    def _on_signal(self) -> None:
        number, window = os.read(self._pipe, 1)[0], self._window

        def end() -> None:
            try:
                window.filing.saver.shut_down()
                window.filing.recovery.save_now()
                window.output.worker.shut_down()  # which removes its temporary files
                QSettings().sync()
            finally:
                die_of(number)

        # Typed text may raise a question, and there is nobody to answer it.
        QTimer.singleShot(0, self, end)
        window.workspace.commit_typing()
