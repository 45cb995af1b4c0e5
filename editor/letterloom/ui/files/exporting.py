"""Export the book to a file."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from letterloom.base.translation import quoted_list, tr, tr_plural
from letterloom.export.plan import ExportPlan
from letterloom.ui.files.export_dialog import ExportDialog
from letterloom.ui.files.handing_out import book_to_hand_out
from letterloom.ui.files.output_runner import OutputRunner
from letterloom.ui.pages.print_check import passes_print_check
from letterloom.ui.spellcheck.reminder import SpellingReminder
from letterloom.ui.stage import Stage
from letterloom.ui.widgets import prompts
from letterloom.ui.workspace.workspace import Workspace


def export(
    workspace: Workspace, stage: Stage, output: OutputRunner, is_homework: bool = False
) -> None:
    """Finish and check the open book's puzzles, ask how, and export them in the background."""
    window = stage.window()
    if not (output.may_start() and (book := book_to_hand_out(workspace, window))):
        return
    selected, last = workspace.selected_positions(), workspace.document.output_choices
    reminder = SpellingReminder(workspace)
    with prompts.temporary(ExportDialog(window, book, selected, last, is_homework)) as dialog:
        if not reminder.run(dialog):
            return
        chosen, options, confirmed = dialog.path(), dialog.options(), dialog.confirmed
        handed_out = dialog.choices.book()
    if options.each:  # so many files get a folder of their own
        chosen = chosen.with_suffix("") / chosen.name
    is_for_printer = book.look.mirror_margins and chosen.suffix.lower() == ".pdf"
    is_whole = handed_out == book and not (options.positions or options.key_file or options.each)
    if is_for_printer and is_whole and not passes_print_check(book, stage, tr("Export Anyway")):
        return

    history = workspace.document.history

    def finished(plan: ExportPlan, _: object) -> None:
        if history is workspace.document.history and chosen.suffix.lower() != ".json":
            workspace.note_handed_out(handed_out, options.positions)
        names = quoted_list([path.name for path in plan.paths], 3)
        news = tr_plural(
            "Exported {names} to {folder}.",
            "Exported {names} to {folder}.",
            len(plan.paths),
            names=names,
            folder=chosen.parent,
        )
        if is_for_printer and is_whole:
            news += " " + tr("Export its cover from Book > Cover, again if the pages have changed.")
        workspace.notices.report(news, plan.warnings)
        reminder.add_to_news()

    def write(plan: ExportPlan) -> None:
        if _may_replace([path for path in plan.paths if path != confirmed], window):
            if options.each:
                with suppress(OSError):  # the write then says why the folder cannot be used
                    chosen.parent.mkdir(exist_ok=True)
            output.start(tr("Exporting…"), plan.write, partial(finished, plan))

    output.start(
        tr("Preparing the pages…"), partial(ExportPlan, handed_out, [chosen], options), write
    )


def _may_replace(paths: Sequence[Path], window: QWidget) -> bool:
    """Whether these paths may be written. Asks the user if any of them exists."""
    if not (taken := [path.name for path in paths if os.path.lexists(path)]):
        return True
    question = tr("This export would replace {names}.", names=quoted_list(taken))
    return prompts.confirm(window, question, tr("Replace"))
