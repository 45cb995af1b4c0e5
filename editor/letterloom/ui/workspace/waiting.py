"""Wait for background work that an action needs, with the window still alive."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QProgressBar,
    QPushButton,
    QVBoxLayout,
    QWidget,
)
from shiboken6 import isValid

from letterloom.base.progress import Report
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.controls import plain_label
from letterloom.ui.workspace.worker import Worker

# A wait that is over sooner shows nothing. What is typed meanwhile is kept for afterwards.
_UNSEEN_MS = 80
_POLL_MS = 10
_Result = TypeVar("_Result")


class ProgressDialog(QDialog):
    """A progress bar with Cancel. Qt's own would run the event loop inside each update."""

    def __init__(self, parent: QWidget, label: str, can_cancel: bool = True) -> None:
        super().__init__(parent)
        self._can_cancel = can_cancel
        self.setWindowTitle("Letterloom")
        self._bar = QProgressBar(textVisible=False, maximum=0)
        self._bar.setMinimumWidth(19 * self.fontMetrics().height())
        self._bar.setAccessibleName(label)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.rejected.connect(self.reject)
        # A key that was meant for the window must not cancel the work.
        for button in buttons.findChildren(QPushButton):
            button.setAutoDefault(False)
        self._bar.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        layout = QVBoxLayout(self)
        for widget in (plain_label(label), self._bar, buttons):
            layout.addWidget(widget)
        buttons.setVisible(can_cancel)
        self._bar.setFocus()

    def reject(self) -> None:
        if self._can_cancel:
            super().reject()

    def show_progress(self, progress: tuple[int, int]) -> None:
        self._bar.setMaximum(progress[1])
        self._bar.setValue(progress[0])


def wait_for(
    window: QWidget,
    label: str,
    is_done: Callable[[], bool],
    progress: Callable[[], tuple[int, int]] = lambda: (0, 0),
) -> bool:
    """Wait until `is_done`, with a progress dialog if it is slow. False if the user cancels."""
    if is_done():
        return True
    loop = QEventLoop()
    with prompts.temporary(ProgressDialog(window, label)) as dialog:

        def check() -> None:
            dialog.show_progress(progress())
            if is_done():
                loop.quit()
                dialog.accept()

        poll = QTimer(dialog, interval=_POLL_MS)
        poll.timeout.connect(check)
        poll.start()
        QTimer.singleShot(_UNSEEN_MS, loop, loop.quit)
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        is_over = is_done() or bool(dialog.exec())
        poll.stop()
    return is_over


def run_in_background(
    window: QWidget, label: str, work: Callable[[Report], _Result]
) -> _Result | None:
    """Run `work` on a thread while the user waits, and return its result. None if cancelled."""
    owner = window
    while parent := owner.parentWidget():  # cancelled work may outlast a dialog
        owner = parent
    worker, results, errors = Worker(owner), list[_Result](), list[Exception]()
    worker.ended.connect(worker.deleteLater)
    latest = [(0, 0)]
    worker.progressed.connect(partial(latest.__setitem__, 0))
    worker.start(lambda task: work(task.report), results.append, errors.append)
    if not wait_for(
        window, label, lambda: bool(results or errors or not isValid(worker)), lambda: latest[0]
    ):
        if isValid(worker):
            worker.stop()
        return None
    if errors:
        raise errors[0]
    return results[0] if results else None
