"""One export or print at a time, in the background, with a way to cancel it."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

from letterloom.base.errors import LetterloomError
from letterloom.base.memory import give_back_large_blocks
from letterloom.base.progress import Report, unreported
from letterloom.base.translation import tr, tr_in
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.prompts import ButtonRole
from letterloom.ui.workspace.notices import Notices
from letterloom.ui.workspace.waiting import ProgressDialog, wait_for
from letterloom.ui.workspace.worker import CancelledError, Task, Worker

_UNSEEN_MS = 400


class OutputRunner(QObject):
    def __init__(self, notices: Notices, window: QWidget) -> None:
        super().__init__(window)
        give_back_large_blocks()
        self._notices = notices
        self._window = window
        self.progress: ProgressDialog | None = None
        self._shows_dialog = QTimer(self, singleShot=True, interval=_UNSEEN_MS)
        self._shows_dialog.timeout.connect(self._show_dialog)
        self._is_awaited = self._has_failed = False
        self._can_cancel = True
        self._counts = (0, 0)
        self.worker = Worker(self)
        self.worker.progressed.connect(self._show_progress)
        self.worker.ended.connect(self._close_dialog)

    def may_start(self) -> bool:
        """Whether no export or print is running. If one is, the user is told so."""
        if self.worker.is_busy:
            self._notices.refuse(tr("An export is still going. Wait for it, or cancel it."))
        return not self.worker.is_busy

    def may_quit(self) -> bool:
        """Whether the editor may close. If an export is running, asks whether to wait for it."""
        if not self.worker.is_busy:
            return True
        buttons = {
            ButtonRole.AcceptRole: tr_in("an export", "Finish It, Then Quit"),
            ButtonRole.DestructiveRole: tr_in("an export", "Cancel It and Quit"),
            ButtonRole.RejectRole: tr("Don't Quit"),
        }
        if not self._can_cancel:
            del buttons[ButtonRole.DestructiveRole]
        pressed = prompts.ask(self._window, tr("An export or print is still going."), buttons)
        if pressed != ButtonRole.AcceptRole:
            return pressed == ButtonRole.DestructiveRole
        self._is_awaited, self._has_failed = True, False
        if self.progress:
            self.progress.hide()
        is_over = wait_for(
            self._window,
            tr("Finishing the export…"),
            lambda: not self.worker.is_busy_or_delivering,
            lambda: self._counts,
        )
        self._is_awaited = False
        self._show_dialog()
        return is_over and not self._has_failed

    def start(
        self,
        label: str,
        work: Callable[[Report], Any],
        then: Callable[[Any], object],
        can_cancel: bool = True,
    ) -> None:
        """Run `work` in the background with a progress dialog, and pass its result to `then`."""

        def deliver(result: Any) -> None:
            self._close_dialog()
            then(result)

        self.progress = ProgressDialog(self._window, label, can_cancel)
        self._can_cancel = can_cancel
        self.progress.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.progress.rejected.connect(self.worker.stop)
        self._shows_dialog.start()

        def run(task: Task) -> Any:
            return work(task.report if can_cancel else lambda *counts: task.share(counts))

        self.worker.start(run, deliver, self._on_failed)

    def run_blocking(self, work: Callable[[Report], Any], then: Callable[[Any], object]) -> None:
        """Run `work` on the interface's own thread, and pass its result to `then`."""
        try:
            result = work(unreported)
        except LetterloomError as error:
            self._on_failed(error)
        else:
            then(result)

    def _show_dialog(self) -> None:
        if self.progress and not self._is_awaited:
            self.progress.show()

    def _show_progress(self, counts: tuple[int, int]) -> None:
        self._counts = counts
        if self.progress:
            self.progress.show_progress(counts)

    def _on_failed(self, error: Exception) -> None:
        self._has_failed = True
        self._close_dialog()
        if isinstance(error, CancelledError):
            self._notices.say(tr("Cancelled. Nothing was written."))
        else:
            prompts.warn(self._window, str(error))

    def _close_dialog(self) -> None:
        if self.progress and not self.worker.is_busy:
            self._shows_dialog.stop()
            self.progress.hide()
            self.progress.deleteLater()
            self.progress = None
