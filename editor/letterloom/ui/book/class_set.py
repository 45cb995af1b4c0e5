"""A different sheet for each pupil: printed, exported, or added to the book."""

from dataclasses import replace

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QSpinBox,
    QWidget,
)

from letterloom.base.limits import MAX_PUZZLES
from letterloom.base.progress import Report
from letterloom.base.translation import tr
from letterloom.book.book import Book
from letterloom.book.class_sets import with_class_set
from letterloom.book.look import KEYS_A_PAGE, Look
from letterloom.book.work import finish_work
from letterloom.engine.steps import finish
from letterloom.ui import preferences
from letterloom.ui.files.exporting import export_book
from letterloom.ui.files.handing_out import fit_to_hand_out, is_accepted
from letterloom.ui.files.output_lane import OutputLane
from letterloom.ui.files.printing import print_book
from letterloom.ui.stage import Stage
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.controls import plain_label
from letterloom.ui.widgets.prompts import confirm_buttons
from letterloom.ui.workspace.history import Selected
from letterloom.ui.workspace.workspace import Workspace


class ClassSetDialog(QDialog):
    """`choice` says which button accepted it: "print", "export" or "keep"."""

    def __init__(self, parent: QWidget, look: Look, chooses_anew: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Class Set"))
        self.choice = "print"
        self._style = look
        self.copies = QSpinBox(
            minimum=1, maximum=MAX_PUZZLES, value=preferences.recall("copies", 30)
        )
        self.copies.setAccessibleName(tr("Sheets"))
        self.levels = QCheckBox(tr("That many each at easy, medium and hard"))
        self.keys = QComboBox()
        self.keys.setAccessibleName(tr("Answer keys"))
        self.keys.addItem(tr("None"), 0)
        for count in KEYS_A_PAGE:
            self.keys.addItem(tr("{count} to a page", count=count), count)
        usual = 1 if look.large_print else preferences.recall("keys", 4)
        self.keys.setCurrentIndex(max(0, self.keys.findData(0 if look.key == "none" else usual)))
        buttons, _ = confirm_buttons(self, tr("Print…"))
        self.export_button = buttons.addButton(
            tr("Export…"), QDialogButtonBox.ButtonRole.ActionRole
        )
        self.keep_button = buttons.addButton(
            tr("Add to Document"), QDialogButtonBox.ButtonRole.ActionRole
        )
        self.export_button.clicked.connect(lambda: self._choose("export"))
        self.keep_button.clicked.connect(lambda: self._choose("keep"))
        layout = QFormLayout(self)
        layout.addRow(
            plain_label(
                tr(
                    "Every sheet has the same words in different places, and a number that "
                    "matches its key. "
                    "Pinned words stay where they are."
                )
            )
        )
        if chooses_anew:
            note = tr("But with no filler, each sheet needs its own choice of the optional words.")
            layout.addRow(plain_label(note))
        layout.addRow(tr("Sheets"), self.copies)
        layout.addRow("", self.levels)
        layout.addRow(tr("Answer keys"), self.keys)
        layout.addRow(buttons)
        self.copies.selectAll()

    def chosen_look(self) -> Look:
        preferences.remember("copies", self.copies.value())
        if not (count := self.keys.currentData()):
            return replace(self._style, key="none")
        preferences.remember("keys", count)
        return replace(self._style, key="after", keys_per_page=count)

    def _choose(self, choice: str) -> None:
        self.choice = choice
        self.accept()


def make_class_set(workspace: Workspace, stage: Stage, lane: OutputLane) -> None:
    puzzle, window = workspace.selection.current, stage.window()
    if not lane.is_free() or not (alone := fit_to_hand_out(workspace, window, {puzzle})):
        return
    chooses_anew = alone.puzzles[0].settings.exact and any(
        w.role == "optional" for w in alone.puzzles[0].words
    )
    with prompts.temporary(ClassSetDialog(window, alone.look, chooses_anew)) as dialog:
        if not dialog.exec():
            return
        copies, levels, choice = dialog.copies.value(), dialog.levels.isChecked(), dialog.choice
        look = dialog.chosen_look()

    def with_set(book: Book) -> Book:
        return with_class_set(replace(book, look=look), puzzle, copies, levels)

    def make(report: Report) -> Book:
        counts = [(0, 0)]
        steps = finish_work(with_set(alone), lambda *latest: counts.append(latest))
        return finish(steps, lambda _: report(*counts[-1]))

    def hand_out(book: Book) -> None:
        if not is_accepted(book, window):
            return
        if choice == "print":
            print_book(book, workspace.notices, window, lane)
        else:
            export_book(book, workspace, stage, lane)

    if choice == "keep":
        workspace.edit_book(tr("Class Set"), with_set, select=Selected.only(puzzle))
    else:
        lane.start(tr("Making the sheets…"), make, hand_out)
