"""Export, print, copy and class sets. The long ones have a thread, and can be cancelled."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication, QPaintEngine
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrintPreviewDialog
from PySide6.QtWidgets import QProgressDialog, QWidget

from letterloom.base.errors import LetterloomError
from letterloom.base.files import suggested_name
from letterloom.base.progress import Report
from letterloom.base.translation import quoted_list, tr, translated
from letterloom.book.book import DOCUMENT_SUFFIX, Book
from letterloom.book.class_sets import with_class_set
from letterloom.book.wording import Matter
from letterloom.book.work import finish_work
from letterloom.engine.steps import Progress, Steps, Stopped, finish, never
from letterloom.export import devices, paged, plain
from letterloom.export.formats import FORMATS, format_of
from letterloom.export.options import PictureOptions
from letterloom.export.painter import PagePainter
from letterloom.export.plan import Plan
from letterloom.export.printing import print_document, printer_for
from letterloom.export.typesetter import Typesetter
from letterloom.puzzle.audit import audit_board
from letterloom.puzzle.board import Board
from letterloom.ui.files.export_dialogs import ClassSetDialog, PictureDialog
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.prompts import Answer
from letterloom.ui.workspace.worker import Task, Worker
from letterloom.ui.workspace.workspace import Workspace

_CLIPBOARD_DPI = 200


class _Cancelled(Exception):
    pass


class Exporter(QObject):
    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        super().__init__(window)
        self._workspace = workspace
        self._window = window
        self.worker = Worker(self)
        self.progress: QProgressDialog | None = None
        self._next: Callable[[], None] | None = None
        self.worker.progressed.connect(self._show_progress)
        self.worker.busy_changed.connect(self._on_busy_changed)
        self.worker.refused.connect(self._warn)

    def export(self, book: Book | None = None) -> None:
        if not (book := self._fit_to_hand_out(book)):
            return
        kinds = {
            suffix: translated(f.name) for suffix, f in FORMATS.items() if suffix != DOCUMENT_SUFFIX
        }
        path = prompts.choose_target(
            self._window, tr("Export"), suggested_name(book.title(), ""), kinds
        )
        options = PictureOptions()
        if path is None:
            return
        if format_of(path).is_picture:
            with prompts.temporary(
                PictureDialog(self._window, format_of(path).has_pixels)
            ) as dialog:
                if not dialog.exec():
                    return
                options = dialog.options()

        self._start(
            tr("Exporting…"), partial(Plan, book, [path], options), partial(self._write, path)
        )

    def _write(self, chosen: Path, plan: Plan) -> None:
        # The file dialog has asked about the chosen name, but not about the other pages.
        if taken := [path.name for path in plan.paths if path != chosen and os.path.lexists(path)]:
            question = tr(
                "This export makes a file of each page, and would replace {names}.",
                names=quoted_list(taken),
            )
            answers = {Answer.RejectRole: tr("Cancel"), Answer.AcceptRole: tr("Replace")}
            if prompts.ask(self._window, question, answers) != Answer.AcceptRole:
                return

        def write(report: Report) -> Plan:
            plan.write(report)
            return plan

        def tell(_: Plan) -> None:
            names = quoted_list([path.name for path in plan.paths], 3)
            said = tr("Exported {names} to {folder}.", names=names, folder=chosen.parent)
            self._workspace.noticed.emit(" ".join([said, *plan.warnings]), bool(plan.warnings))

        self._start(tr("Exporting…"), write, tell)

    def print(self, book: Book | None = None) -> None:
        if not (book := self._fit_to_hand_out(book)):
            return
        printer = printer_for(book)
        with prompts.temporary(QPrintDialog(printer, self._window)) as dialog:
            if not dialog.exec():
                return

        def tell(warnings: list[str]) -> None:
            file = printer.outputFileName()
            said = tr("Printed to “{file}”.", file=file) if file else tr("Sent to the printer.")
            self._workspace.noticed.emit(" ".join([said, *warnings]), bool(warnings))

        self._start(tr("Printing…"), lambda report: print_document(book, printer, report), tell)

    def preview_print(self) -> None:
        if not (book := self._fit_to_hand_out(None)):
            return

        def paint(printer: QPrinter) -> None:
            try:
                print_document(
                    book,
                    printer,
                    is_preview=printer.paintEngine().type() == QPaintEngine.Type.Picture,
                )
            except LetterloomError as error:
                self._warn(str(error))

        printer = printer_for(book)
        with prompts.temporary(QPrintPreviewDialog(printer, self._window)) as dialog:
            dialog.paintRequested.connect(paint)
            dialog.resize(self._window.size() * 0.85)
            dialog.exec()

    def make_class_set(self) -> None:
        self._workspace.interrupt()
        book, at = self._workspace.document.book, self._workspace.document.current
        if not self._fit_to_hand_out(book.only({book.members[at].id})):
            return
        with prompts.temporary(ClassSetDialog(self._window, book.look)) as dialog:
            if not dialog.exec():
                return
            copies, levels, choice = dialog.copies.value(), dialog.levels.isChecked(), dialog.choice
            look = dialog.chosen_look()

        def steps(stopped: Stopped) -> Steps[Book]:
            puzzle = book.members[at].id
            source = book if choice == "keep" else book.only({puzzle})
            return (
                yield from finish_work(
                    with_class_set(replace(source, look=look), puzzle, copies, levels)
                )
            )

        def work(report: Report) -> Book:
            seeds = set()
            total = copies * (3 if levels else 1)

            def watch(frame: Progress) -> None:
                seeds.add((frame.base.seed, frame.base.title))
                report(min(len(seeds), total - 1), total)

            return finish(steps(never), watch)

        if choice == "keep":
            self._workspace.run_on_book(tr("Class Set"), steps, is_batch=True)
        else:
            self._start(
                tr("Making the sheets…"), work, self.print if choice == "print" else self.export
            )

    def copy_picture(self) -> None:
        """The grid as the sheet has it, which gives no answer away."""
        self._workspace.interrupt()
        document, typesetter = self._workspace.document, Typesetter()
        book = document.book.only({document.book.members[document.current].id})
        book = replace(book, look=replace(book.look, key="none"), matter=Matter())
        try:
            pages = paged.checked_pages(book)[0]
        except LetterloomError as error:
            self._workspace.refuse(str(error))
            return
        picture = devices.picture(
            paged.grids_alone(pages)[0], PagePainter(typesetter), _CLIPBOARD_DPI
        )
        QGuiApplication.clipboard().setImage(picture)
        self._workspace.notify(tr("The grid was copied as a picture."))

    def copy_table(self) -> None:
        self._workspace.interrupt()
        data = QMimeData()
        data.setText(plain.as_tab_separated(self._workspace.document.board))
        data.setHtml(plain.as_html_table(self._workspace.document.board))
        QGuiApplication.clipboard().setMimeData(data)
        self._workspace.notify(tr("The grid was copied as a table."))

    def _fit_to_hand_out(self, book: Book | None) -> Book | None:
        """The document, unless it has a problem and the user thinks better of it."""
        if self.worker.is_busy:
            self._workspace.refuse(tr("An export is still going. Wait for it, or cancel it."))
            return None
        if book is None:
            self._workspace.interrupt()
            book = self._workspace.document.book
        problems: list[str] = []
        for number, puzzle in enumerate(book.puzzles, 1):
            prefix = tr("Puzzle {number}: ", number=number) if book.puzzles[1:] else ""
            problems += [prefix + problem.text for problem in audit_board(Board(puzzle)).problems]
            problems += [] if puzzle.words else [prefix + tr("There are no words yet.")]
        if not problems:
            return book
        more = [tr("And {count} more.", count=len(problems) - 5)] if problems[5:] else []
        answers = {Answer.AcceptRole: tr("Go On Anyway"), Answer.RejectRole: tr("Go Back")}
        answer = prompts.ask(self._window, "\n".join([*problems[:5], *more]), answers)
        return book if answer == Answer.AcceptRole else None

    def _start(
        self, label: str, work: Callable[[Report], Any], deliver: Callable[[Any], None]
    ) -> None:
        def run(task: Task) -> Any:
            def report(done: int, total: int) -> None:
                task.share((done, total))
                if task.is_stopping():
                    raise _Cancelled

            try:
                return work(report)
            except _Cancelled:
                return None

        def keep(result: Any) -> None:
            cancelled = partial(self._workspace.notify, tr("Cancelled. Nothing was written."))
            self._next = cancelled if result is None else partial(deliver, result)

        self.progress = QProgressDialog(label, tr("Cancel"), 0, 0, self._window)
        self.progress.setWindowTitle("Letterloom")
        self.progress.setMinimumDuration(400)
        self.progress.setAutoReset(False)
        self.progress.setValue(0)
        self.progress.canceled.connect(self.worker.stop)
        self.worker.start(run, keep)

    def _show_progress(self, progress: tuple[int, int]) -> None:
        if self.progress and not self.progress.wasCanceled():
            self.progress.setMaximum(progress[1])
            self.progress.setValue(progress[0])

    def _on_busy_changed(self) -> None:
        """What follows may open a dialog or start more work, so the last is tidied away first."""
        if self.worker.is_busy:
            return
        if self.progress:
            self.progress.reset()
            self.progress.deleteLater()
        following, self._next, self.progress = self._next, None, None
        if following:
            following()

    def _warn(self, text: str) -> None:
        prompts.warn(self._window, text)
