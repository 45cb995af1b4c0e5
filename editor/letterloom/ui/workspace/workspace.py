"""Applies edits to the document, and runs the engine on what they leave undone."""

from collections.abc import Callable
from time import monotonic

from PySide6.QtCore import QObject, Signal

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import quoted_list, tr
from letterloom.book.book import Book
from letterloom.engine.runs import settle
from letterloom.engine.steps import Progress, Steps, Stopped, finish
from letterloom.puzzle.values import Puzzle
from letterloom.ui.workspace.document import Document
from letterloom.ui.workspace.replay import Recording, Replay
from letterloom.ui.workspace.worker import Task, Worker

_Run = Callable[[Puzzle, Stopped], Steps[Puzzle]]
BookJob = Callable[[Stopped], Steps[Book]]

# Most runs end sooner than this, and cutting one short would leave its words unplaced.
_GRACE_MS = 60
_BATCH_GRACE_MS = 3_000
_LIVE_AFTER_SECONDS = 0.15
_SECONDS_A_FRAME = 0.05


class Workspace(QObject):
    """An edit enters the document at once, and its run's result joins the same undo step.

    Whatever interrupts a run first takes what it has so far, so every step of the history is a
    whole, filled puzzle and undo never has to start a run.
    """

    previewed = Signal(object)  # a Progress to show in place of the document, or None
    noticed = Signal(str, bool)  # what to tell the user, and whether it is a refusal
    activity_changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.document = document
        self.worker = Worker(self)
        self.replay = Replay(self)
        self.progress: Progress | None = None
        self._step: object = None
        self._next_frame = 0.0
        self._grace_ms = _GRACE_MS
        self._is_about_to_run = False
        self.worker.progressed.connect(self._on_progress)
        self.worker.refused.connect(self.refuse)
        self.worker.busy_changed.connect(self._on_busy_changed)
        self.replay.framed.connect(self._on_replay)

    @property
    def is_running(self) -> bool:
        """Already true while the edit that needs the run enters the document."""
        return self.worker.is_busy or self._is_about_to_run

    def notify(self, *notices: str | None) -> None:
        if text := " ".join(filter(None, notices)):
            self.noticed.emit(text, False)

    def clear_notice(self) -> None:
        self.noticed.emit("", False)

    def refuse(self, reason: str) -> None:
        self.noticed.emit(reason, True)

    def edit(
        self,
        label: str,
        change: Callable[[Puzzle], Puzzle],
        job: _Run | None = settle,
        step: object = None,
    ) -> bool:
        """False if the edit was refused. Successive edits with one `step` undo together."""

        def changed(book: Book) -> Book:
            before = self.document.puzzle
            after = change(before)
            self._note_lost_pins(before, after)
            return book.with_puzzles(self.document.current, 1, [after])

        return self.edit_book(label, changed, job, step)

    def edit_book(
        self,
        label: str,
        change: Callable[[Book], Book],
        job: _Run | None = None,
        step: object = None,
        current: int | None = None,
    ) -> bool:
        was_cut_short = self.interrupt()
        self.clear_notice()
        before = self.document.book
        try:
            book, accepted = change(before), True
        except LetterloomError as error:
            self.refuse(str(error))
            book, accepted = before, False
        step = step or object()
        is_changed = book != before
        self._is_about_to_run = job is not None and is_changed
        self.document.apply(label, book, step, current)
        if job and is_changed:
            self._run_job(label, job, step)
        elif was_cut_short and self.document.puzzle.waiting():
            self._run_job(label, settle, step if is_changed else self._step)
        return accepted

    def run(self, label: str, job: _Run) -> None:
        """A run with no edit before it, such as a reroll."""
        self.interrupt()
        self.clear_notice()
        self._run_job(label, job, object())

    def run_on_book(
        self, label: str, job: BookJob, step: object = None, is_batch: bool = False
    ) -> None:
        """A batch makes several puzzles, and is given longer to end before an edit stops it."""
        self.interrupt()
        self._grace_ms = _BATCH_GRACE_MS if is_batch else _GRACE_MS
        step = step or object()
        recording = Recording()

        def work(task: Task) -> Book:
            def watch(frame: Progress) -> None:
                recording.add(frame)
                task.share(frame)

            return finish(job(task.is_stopping), watch)

        def deliver(book: Book) -> None:
            was_seen_live, self.progress = self.progress is not None, None
            self.document.apply(label, book, step)
            if not is_batch:
                self.replay.play(recording, was_seen_live)

        self._step, self._next_frame = step, monotonic() + _LIVE_AFTER_SECONDS
        self._is_about_to_run = False
        self.worker.start(work, deliver)

    def stop(self) -> None:
        self.worker.stop()
        self.replay.skip()

    def interrupt(self) -> bool:
        """Bring the document up to date with any run. True if that cut the run short."""
        was_cut_short = self.worker.finish_now(self._grace_ms)
        self.replay.skip()
        return was_cut_short

    def cancel(self) -> None:
        """Drop any run, for a document that is going away."""
        self.worker.cancel()
        self.replay.skip()

    def undo(self) -> None:
        if self.is_running and not self.document.is_last_step(self._step):
            # A reroll that has changed nothing yet is itself the thing to undo.
            self.cancel()
            return
        self.interrupt()
        self.clear_notice()
        self.document.undo_stack.undo()

    def redo(self) -> None:
        if self.document.undo_stack.canRedo():
            self.cancel()
            self.clear_notice()
            self.document.undo_stack.redo()

    def show_puzzle(self, index: int) -> None:
        self.interrupt()
        self.document.show(index)

    def _run_job(self, label: str, job: _Run, step: object) -> None:
        book, index = self.document.book, self.document.current

        def on_book(stopped: Stopped) -> Steps[Book]:
            return book.with_puzzles(index, 1, [(yield from job(book.puzzles[index], stopped))])

        self.run_on_book(label, on_book, step)

    def _note_lost_pins(self, before: Puzzle, after: Puzzle) -> None:
        old = {word.id: word.letters for word in before.words if word.id in before.pinned}
        lost = [
            word.text
            for word in after.words
            if word.id not in after.pinned and old.get(word.id, word.letters) != word.letters
        ]
        if lost:
            self.notify(tr("{words} no longer fits where it was pinned.", words=quoted_list(lost)))

    def _on_progress(self, frame: Progress) -> None:
        if monotonic() >= self._next_frame:
            self.progress, self._next_frame = frame, monotonic() + _SECONDS_A_FRAME
            self.previewed.emit(frame)

    def _on_busy_changed(self) -> None:
        self.progress = None
        if not self.is_running and not self.replay.is_playing:
            self.previewed.emit(None)
        self.activity_changed.emit()

    def _on_replay(self, frame: Progress | None) -> None:
        self.previewed.emit(frame)
        if frame is None:
            self.activity_changed.emit()
