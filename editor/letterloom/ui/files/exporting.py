"""Export the book to a file."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from letterloom.base.files import suggested_name
from letterloom.base.translation import quoted_list, tr, translated
from letterloom.book.book import DOCUMENT_SUFFIX, Book
from letterloom.export.formats import FORMATS, format_of
from letterloom.export.options import PictureOptions
from letterloom.export.plan import Plan
from letterloom.ui.files.handing_out import fit_to_hand_out
from letterloom.ui.files.output_lane import OutputLane
from letterloom.ui.files.picture_dialog import PictureDialog
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.prompts import Answer
from letterloom.ui.workspace.notices import Notices
from letterloom.ui.workspace.workspace import Workspace


def export(workspace: Workspace, window: QWidget, lane: OutputLane) -> None:
    if lane.is_free() and (book := fit_to_hand_out(workspace, window)):
        export_book(book, workspace.notices, window, lane)


def export_book(book: Book, notices: Notices, window: QWidget, lane: OutputLane) -> None:
    kinds = {
        suffix: translated(f.name) for suffix, f in FORMATS.items() if suffix != DOCUMENT_SUFFIX
    }
    chosen = prompts.choose_target(window, tr("Export"), suggested_name(book.title(), ""), kinds)
    if chosen is None:
        return
    options = PictureOptions()
    if format_of(chosen).is_picture:
        with prompts.temporary(PictureDialog(window, format_of(chosen).has_pixels)) as dialog:
            if not dialog.exec():
                return
            options = dialog.options()

    def write(plan: Plan) -> None:
        names = quoted_list([path.name for path in plan.paths], 3)
        news = tr("Exported {names} to {folder}.", names=names, folder=chosen.parent)
        # The file dialog has asked about the chosen name, but not about the other pages.
        if _may_replace([path for path in plan.paths if path != chosen], window):
            lane.start(tr("Exporting…"), plan.write, lambda _: notices.report(news, plan.warnings))

    lane.start(tr("Laying out the pages…"), partial(Plan, book, [chosen], options), write)


def _may_replace(paths: Sequence[Path], window: QWidget) -> bool:
    if not (taken := [path.name for path in paths if os.path.lexists(path)]):
        return True
    question = tr(
        "This export makes a file of each page, and would replace {names}.",
        names=quoted_list(taken),
    )
    answers = {Answer.RejectRole: tr("Cancel"), Answer.AcceptRole: tr("Replace")}
    return prompts.ask(window, question, answers) == Answer.AcceptRole
