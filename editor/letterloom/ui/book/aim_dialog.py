"""Ask for a difficulty, for one puzzle or rising through a book."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QFormLayout, QWidget

from letterloom.base.translation import tr, tr_plural
from letterloom.book.items import BookItem
from letterloom.book.jobs.queue import Job, queued
from letterloom.puzzle.aims import EASIEST, HARDEST, Aim, Lever, rising_aims
from letterloom.puzzle.difficulty import difficulty_name
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.controls import plain_label
from letterloom.ui.widgets.dialogs import Dialog
from letterloom.ui.widgets.layouts import stacked
from letterloom.ui.workspace.workspace import Workspace


def aim_at_difficulty(workspace: Workspace, window: QWidget) -> None:
    if not workspace.puzzle.words:
        workspace.notices.refuse(tr("Add some words first."))
        return
    with prompts.temporary(AimDialog(workspace, window)) as dialog:
        if dialog.exec():
            aimed = [
                replace(item, jobs=queued(item.jobs, Job(kind="lay out", aim=aim)))
                for item, aim in dialog.aims()
            ]
            workspace.edit_book(tr("Aim at a Difficulty"), lambda book: book.updated(*aimed))


class AimDialog(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent, tr("Aim at a Difficulty"), tr("Lay Out Again"))
        selected, everything = workspace.selected_items(), list(workspace.book.items)
        self._scopes = [selected, everything] if selected != everything else [selected]
        self.scope, self._form = QComboBox(), QFormLayout()
        self.scope.addItems([_scope_name(items, everything) for items in self._scopes])
        now = min(HARDEST, max(EASIEST, workspace.audits.difficulty_of(workspace.item) or 5))
        self.first, self.last = _rating_box(now), _rating_box(now)
        self._form.addRow(tr("Puzzles"), self.scope)
        self._form.addRow(tr("Difficulty"), self.first)
        self._form.addRow(tr("Difficulty of the last puzzle"), self.last)
        self._form.setRowVisible(self.scope, len(everything) > 1)
        self.levers: dict[Lever, QCheckBox] = {
            "directions": QCheckBox(tr("The directions")),
            "size": QCheckBox(tr("The size of the board")),
            "filler": QCheckBox(tr("The filler, to add decoys")),
        }
        for at, (lever, box) in enumerate(self.levers.items()):
            box.setChecked(lever != "size" or workspace.puzzle.settings.grows)
            self._form.addRow("" if at else tr("What may change"), box)
        if all(item.puzzle.settings.path == "snake" for item in everything):
            self.levers["directions"].setEnabled(False)
            self.levers["directions"].setText(tr("The directions, which snakes do not have"))
        note = plain_label(
            tr(
                "Unpinned words get new places. The rating counts the kind of puzzle, blank cells "
                "and the word bank too. It is an estimate, and has not been checked with solvers."
            )
        )
        note.setMinimumWidth(25 * self.fontMetrics().height())
        self.setLayout(stacked(self._form, note, self.button_box))
        self.scope.currentIndexChanged.connect(self._follow_scope)
        self.first.valueChanged.connect(lambda x: self.last.setValue(max(x, self.last.value())))
        self._follow_scope()

    def aims(self) -> list[tuple[BookItem, Aim]]:
        items = self._scopes[self.scope.currentIndex()]
        levers = tuple(lever for lever, box in self.levers.items() if box.isChecked())
        aims = rising_aims(self.first.value(), self.last.value(), len(items), levers)
        return list(zip(items, aims, strict=True))

    def _follow_scope(self) -> None:
        self._form.setRowVisible(self.last, len(self._scopes[self.scope.currentIndex()]) > 1)
        self.adjustSize()


def _scope_name(items: list[BookItem], everything: list[BookItem]) -> str:
    if len(items) == len(everything):
        return tr_plural("The only puzzle", "All {count} puzzles", len(items))
    return tr_plural("The selected puzzle", "The {count} selected puzzles", len(items))


def _rating_box(rating: float) -> QDoubleSpinBox:
    box = QDoubleSpinBox(decimals=1, singleStep=0.5, minimum=EASIEST, maximum=HARDEST)

    def name() -> None:
        box.setSuffix(f"  ({difficulty_name(box.value())})")

    box.setKeyboardTracking(False)
    box.setValue(rating)
    box.valueChanged.connect(name)
    name()
    return box
