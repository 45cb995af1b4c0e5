"""Work on another thread that leaves the interface its share of Python."""

import sys
import threading
from collections.abc import Callable
from time import monotonic
from typing import Any

from PySide6.QtCore import QObject, Qt, QThread, QTimer, Signal

from letterloom.base.errors import LetterloomError

_HEAD_START_MS = 20
_SLICE_SECONDS = 0.004
_MOST_WAIT_SECONDS = 0.25


class Task(QThread):
    """One piece of work. It is handed the task, to `share` progress and to ask `is_stopping`."""

    shared = Signal(int)
    ended = Signal(int)

    def __init__(self, number: int, work: Callable[["Task"], Any], parent: QObject) -> None:
        super().__init__(parent)
        self.number = number
        self.latest: Any = None
        self.result: Any = None
        self.error: Exception | None = None
        self.seen = threading.Event()
        self.is_awaited = False
        self.stopping = threading.Event()
        self._work = work
        self._slice_ends = monotonic() + _HEAD_START_MS / 1000

    def is_stopping(self) -> bool:
        return self.stopping.is_set()

    def share(self, progress: object) -> None:
        """After each slice of work, waits until the interface has shown `progress`.

        PySide gives up the GIL many times in every repaint, and a busy thread keeps it for 5 ms
        each time. Standing aside altogether is the only thing that keeps painting smooth.
        """
        if monotonic() < self._slice_ends or self.is_awaited or self.is_stopping():
            return
        self.latest = progress
        self.seen.clear()
        self.shared.emit(self.number)
        if not self.is_awaited:
            self.seen.wait(_MOST_WAIT_SECONDS)
        self._slice_ends = monotonic() + _SLICE_SECONDS

    def run(self) -> None:
        try:
            self.result = self._work(self)
        except Exception as error:
            self.error = error
        self.ended.emit(self.number)


class Worker(QObject):
    """Runs one task at a time. Whatever arrives from an earlier task is dropped."""

    progressed = Signal(object)
    refused = Signal(str)
    busy_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._task: Task | None = None
        self._deliver: Callable[[Any], None] | None = None
        self._number = 0
        # Fires once the repaint that a frame asked for has been done.
        self._acknowledge = QTimer(self, singleShot=True, interval=0)
        self._acknowledge.timeout.connect(self._let_task_go_on)

    @property
    def is_busy(self) -> bool:
        return self._task is not None

    def start(self, work: Callable[[Task], Any], deliver: Callable[[Any], None]) -> None:
        self.cancel()
        self._number += 1
        self._task, self._deliver = Task(self._number, work, self), deliver
        self._task.shared.connect(self._on_shared, Qt.ConnectionType.QueuedConnection)
        self._task.ended.connect(self._on_ended, Qt.ConnectionType.QueuedConnection)
        self.busy_changed.emit()
        self._task.start()
        # Most tasks end in this time, and then the window is drawn once rather than twice.
        self._task.wait(_HEAD_START_MS)

    def stop(self) -> None:
        """Ask the task to wrap up. What it has is still delivered."""
        if self._task:
            self._task.stopping.set()
            self._task.seen.set()

    def finish_now(self, grace_ms: int = 0) -> bool:
        """Deliver before returning. True if the task had to be stopped for that."""
        task = self._task
        if task is None:
            return False
        task.is_awaited = True
        task.seen.set()
        if not task.wait(grace_ms):
            self.stop()
        was_stopped = task.is_stopping()
        self._on_ended(task.number)
        return was_stopped

    def cancel(self) -> None:
        if self._task:
            self.stop()
            self._retire(self._task)
            self.busy_changed.emit()

    def _retire(self, task: Task) -> None:
        task.wait()
        task.deleteLater()
        self._task = self._deliver = None

    def _on_shared(self, number: int) -> None:
        if self._task and number == self._number:
            self.progressed.emit(self._task.latest)
            self._acknowledge.start()

    def _let_task_go_on(self) -> None:
        if self._task:
            self._task.seen.set()

    def _on_ended(self, number: int) -> None:
        task, deliver = self._task, self._deliver
        if not task or not deliver or number != self._number:
            return
        self._retire(task)
        if task.error is None:
            deliver(task.result)
        self.busy_changed.emit()
        if isinstance(task.error, LetterloomError):
            self.refused.emit(str(task.error))
        elif task.error:
            sys.excepthook(type(task.error), task.error, task.error.__traceback__)
