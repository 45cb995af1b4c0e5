"""Work on another thread that leaves the interface its share of Python."""

import sys
import threading
from collections.abc import Callable
from time import monotonic
from typing import Any

from PySide6.QtCore import QObject, Qt, QThread, QTimer, Signal

from letterloom.base.errors import LetterloomError

_SLICE_SECONDS = 0.004
_MOST_WAIT_SECONDS = 0.25
# The interface gives up Python's lock at many calls to Qt, and waits this long to have it back
# from a busy thread. Python's own 5 ms add up to a pause that can be seen.
sys.setswitchinterval(0.0005)


class CancelledError(Exception):
    """Raised inside a task that reports its progress after it was told to stop."""


class Task(QThread):
    """A thread that runs one function, which is given the task to report progress through."""

    shared = Signal(int)
    ended = Signal(int)

    def __init__(self, number: int, work: Callable[["Task"], Any], parent: QObject) -> None:
        super().__init__(parent)
        self.number = number
        self.latest: Any = None
        self.result: Any = None
        self.error: Exception | None = None
        self.seen = threading.Event()
        self.stopping = threading.Event()
        self._work = work
        self._slice_ends = monotonic() + _SLICE_SECONDS

    def is_stopping(self) -> bool:
        return self.stopping.is_set()

    def share(self, progress: object) -> None:
        """Pass `progress` to the interface every few milliseconds, and wait until it is shown.

        PySide gives up the GIL many times in every repaint, and a busy thread keeps it for a
        while each time. Standing aside altogether is the only thing that keeps painting smooth.
        """
        if monotonic() < self._slice_ends:
            return
        self.latest = progress
        self.seen.clear()
        self.shared.emit(self.number)
        if not self.is_stopping():
            self.seen.wait(_MOST_WAIT_SECONDS)
        self._slice_ends = monotonic() + _SLICE_SECONDS

    def report(self, done: int, total: int) -> None:
        """Share a count of the work done, and raise `CancelledError` if told to stop."""
        self.share((done, total))
        if self.is_stopping():
            raise CancelledError

    def run(self) -> None:
        try:
            self.result = self._work(self)
        except Exception as error:
            self.error = error
        self.ended.emit(self.number)


class Worker(QObject):
    """Runs one task at a time in the background, and delivers its outcome to the interface."""

    progressed = Signal(object)
    ended = Signal()  # after the task's outcome has been dealt with

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        self._task: Task | None = None
        self._receivers: tuple[Callable[[Any], object], Callable[[Exception], object]] | None = None
        self._number = self._deliveries = 0
        # Fires once the repaint that a frame asked for has been done.
        self._acknowledge = QTimer(self, singleShot=True, interval=0)
        self._acknowledge.timeout.connect(self._let_task_go_on)

    @property
    def is_busy(self) -> bool:
        return self._task is not None

    @property
    def is_busy_or_delivering(self) -> bool:
        """Whether a task is running or its outcome is still being handled, perhaps in a dialog."""
        return self.is_busy or self._deliveries > 0

    def start(
        self,
        work: Callable[[Task], Any],
        deliver: Callable[[Any], object],
        fail: Callable[[Exception], object] | None = None,
    ) -> None:
        """Run `work` on a thread, and pass its result to `deliver` on the interface's thread.

        `fail` is given a refusal or a cancellation. Any other error is reported as a fault.
        """
        assert self._task is None
        self._number += 1
        self._task = Task(self._number, work, self)
        self._receivers = deliver, fail or report_fault
        self._task.shared.connect(self._on_shared, Qt.ConnectionType.QueuedConnection)
        self._task.ended.connect(self._on_ended, Qt.ConnectionType.QueuedConnection)
        self._task.start()

    def stop(self) -> None:
        """Ask the task to wrap up. Its outcome is still delivered."""
        if self._task:
            self._task.stopping.set()
            self._task.seen.set()

    def shut_down(self) -> None:
        """End the task and drop its outcome, for a window that is going away."""
        if self._task:
            self.stop()
            self._retire(self._task)

    def _retire(self, task: Task) -> None:
        task.wait()
        task.deleteLater()
        self._task = self._receivers = None

    def _on_shared(self, number: int) -> None:
        if self._task and number == self._number:
            self._acknowledge.start()
            self.progressed.emit(self._task.latest)

    def _let_task_go_on(self) -> None:
        if self._task:
            self._task.seen.set()

    def _on_ended(self, number: int) -> None:
        task, receivers = self._task, self._receivers
        if not task or not receivers or number != self._number:
            return
        (deliver, fail), result, error = receivers, task.result, task.error
        self._retire(task)
        self._deliveries += 1
        try:
            if error is None:
                deliver(result)
            elif isinstance(error, LetterloomError | CancelledError):
                fail(error)
            else:
                report_fault(error)
        finally:
            self._deliveries -= 1
            self.ended.emit()


def report_fault(error: Exception) -> None:
    """Report an unexpected error as if it had been raised and not caught."""
    sys.excepthook(type(error), error, error.__traceback__)
