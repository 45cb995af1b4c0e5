"""A different sheet for each pupil: printed, exported, or kept in the book."""

from dataclasses import replace

from letterloom.base.progress import Report
from letterloom.base.translation import tr
from letterloom.book.book import Book
from letterloom.book.class_sets.existing_sets import (
    class_set_of,
    revision_notice,
    source_sheet,
    with_set_revised,
)
from letterloom.book.jobs.work import finish_work
from letterloom.book.wording import Matter
from letterloom.engine.steps import finish
from letterloom.ui.book.class_set_dialog import ClassSetDialog
from letterloom.ui.files.exporting import export_book
from letterloom.ui.files.handing_out import book_to_hand_out, may_hand_out
from letterloom.ui.files.output_runner import OutputRunner
from letterloom.ui.files.printing import print_book
from letterloom.ui.stage import Stage
from letterloom.ui.widgets import prompts
from letterloom.ui.workspace.history import PuzzleSelection
from letterloom.ui.workspace.workspace import Workspace


def make_class_set(workspace: Workspace, stage: Stage, output: OutputRunner) -> None:
    """Ask for a class set of the puzzle on screen, and then print, export or keep it."""
    puzzle, window = workspace.selection.current, stage.window()
    sheets = {sheet.id for sheet in class_set_of(workspace.book, puzzle)}
    if not output.may_start() or not (source_book := book_to_hand_out(workspace, window, sheets)):
        return
    template = source_sheet(source_book.items, puzzle)
    with prompts.temporary(ClassSetDialog(window, source_book, template)) as dialog:
        if not dialog.exec():
            return
        levels, alike, choice = dialog.levels(), dialog.alike.isChecked(), dialog.choice
        look = dialog.chosen_look()

    def with_set(book: Book) -> Book:
        return with_set_revised(replace(book, look=look), puzzle, levels, alike)

    def make(report: Report) -> Book:
        counts = [(0, 0)]
        book = with_set(replace(source_book, matter=Matter()))
        steps = finish_work(book, lambda *latest: counts.append(latest))
        return finish(steps, lambda _: report(*counts[-1]))

    def hand_out(book: Book) -> None:
        if not may_hand_out(book, window):
            return
        if choice == "print":
            print_book(book, workspace.notices, window, output)
        else:
            export_book(book, workspace, stage, output)

    if choice == "keep":
        selection = PuzzleSelection.only(template.id)
        if workspace.edit_book(tr("Class Set"), with_set, select=selection) and template.handout:
            revised = class_set_of(workspace.book, template.id)
            workspace.notices.say(revision_notice(source_book, revised))
    else:
        output.start(tr("Making the sheets…"), make, hand_out)
