"""Start the editor."""

import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import shiboken6
from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    QObject,
    QSettings,
    QTimer,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from letterloom.base.errors import LetterloomError, user_error
from letterloom.base.home import chosen_home
from letterloom.base.translation import tr
from letterloom.ui.error_report import FaultReporter
from letterloom.ui.language import apply_language, chosen_language, system_language
from letterloom.ui.shutdown import ShutdownGuard
from letterloom.ui.theme import applying_theme
from letterloom.ui.warming_up import WarmingUp
from letterloom.ui.window import MainWindow


def open_editor(path: Path | None) -> Callable[[], int]:
    """Show the main window, and return a function that runs the editor until it is closed."""
    _require_display()
    if path and not os.path.exists(path):
        raise user_error(
            "“{path}” is neither a file nor a command. See “letterloom --help”.", path=path
        )
    previous = qInstallMessageHandler(_explain_failure_to_start)
    application = QApplication(_arguments_for_qt())
    qInstallMessageHandler(previous)
    name_application()
    apply_language(application, chosen_language() or system_language())
    with applying_theme(application):
        window = MainWindow()
    sys.excepthook = FaultReporter(window, window.filing.recovery.save_now).report
    ShutdownGuard(window.workspace, window.filing, lambda: window.output.worker.shut_down())
    if sys.platform == "darwin":
        application.installEventFilter(_FinderOpens(window))
    window.show()
    WarmingUp(window.panels)
    QTimer.singleShot(0, window, partial(_recover_or_open, window, path))

    def run() -> int:
        status = application.exec()
        # The window and the clipboard hold Python objects, so they must go before Python does.
        shiboken6.delete(window)
        application.shutdown()
        return status

    return run


def _arguments_for_qt() -> list[str]:
    """The arguments to start Qt with, which on macOS are the whole command line.

    macOS asks a new program to open each word of its command line as a file, Python's own included.
    Qt ignores such a request if the word is among its arguments.
    """
    return ["letterloom", *(sys.orig_argv[1:] + sys.argv if sys.platform == "darwin" else [])]


def name_application() -> None:
    """Give Qt the program's name, which decides where the preferences are stored."""
    QApplication.setOrganizationName("Letterloom")
    QApplication.setApplicationName("Letterloom")
    QApplication.setDesktopFileName("letterloom")
    if home := chosen_home():
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(home))


def _recover_or_open(window: MainWindow, path: Path | None) -> None:
    window.filing.offer_recovery()
    if path and path.absolute() != window.workspace.document.path:
        window.filing.open(path)


def _no_display() -> str:
    return tr(
        "The editor needs a display, and none could be opened. To make puzzles without one, "
        "use “letterloom make LIST -o sheet.pdf”."
    )


def _require_display() -> None:
    has_one = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))
    if sys.platform not in ("win32", "darwin") and not has_one:
        raise LetterloomError(_no_display())


def _explain_failure_to_start(kind: QtMsgType, _: QMessageLogContext, text: str) -> None:
    """Print Qt's messages at start-up, and for a fatal one give advice and exit."""
    if kind == QtMsgType.QtFatalMsg:
        from letterloom.base.qt_libraries import advice_on_missing_libraries

        advice = advice_on_missing_libraries() if sys.platform == "linux" else ""
        print(f"letterloom: {advice or _no_display()}", file=sys.stderr, flush=True)
        os._exit(2)
    print(text, file=sys.stderr)


class _FinderOpens(QObject):
    """Opens a document that is double-clicked on macOS, which sends an event for it."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.filing.open(Path(event.file()))
        return False
