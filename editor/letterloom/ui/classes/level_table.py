"""The controls for the three levels of a class set, side by side."""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast

from PySide6.QtCore import Signal
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QSpinBox, QWidget

from letterloom.base.limits import MAX_PUZZLES
from letterloom.base.translation import tr, tr_in, tr_plural, translated
from letterloom.book.class_sets.values import Level, level_names
from letterloom.book.items import LevelName
from letterloom.book.look import Look
from letterloom.book.settings.kinds import Choice
from letterloom.book.settings.table import SETTINGS
from letterloom.puzzle.values import Puzzle
from letterloom.sheet.content.bank import BANKS_NEEDING_CLUES
from letterloom.sheet.content.blocks import LEVEL_SIDES, LEVEL_SIGNS
from letterloom.ui.widgets.controls import make_bold, plain_label

_BANK_WHEN_CLUED = {"easy": "translations", "medium": "clues-and-words", "hard": "clues"}


class LevelColumn:
    """The controls for one level, which may be given any of the words of `puzzle`."""

    def __init__(self, name: LevelName, puzzle: Puzzle, look: Look) -> None:
        listed = [word for word in puzzle.words if word.role != "bonus"]
        self._look, self._shown = look, Level()
        self._has_clues = 2 * sum(bool(word.clue) for word in listed) > len(listed)
        self._has_passage = bool(puzzle.presentation.passage)
        self.heading = plain_label(wrap=False)
        make_bold(self.heading)
        self.directions, self.bank = QComboBox(), QComboBox()
        labels = tr("Across and down"), tr("Diagonals too"), tr("Backwards too")
        for preset, text in zip(level_names(), labels, strict=True):
            self.directions.addItem(text, preset)
        self.words = QSpinBox(minimum=1, maximum=max(1, len(listed)))
        self.words.setSuffix(
            tr_in("after a number, as in 5 of 15", " of {total}", total=len(listed))
        )
        self.words.setToolTip(tr("From the top of the list."))
        self.words.setEnabled(not puzzle.settings.exact)
        for at, (value, label) in enumerate(cast(Choice, SETTINGS["bank"].takes).labels.items()):
            self.bank.addItem(translated(label), value)
            cast(QStandardItemModel, self.bank.model()).item(at).setEnabled(self._can_show(value))
        self.first_letters = QCheckBox(tr("Mark first letters"))
        self.spares = QSpinBox(maximum=MAX_PUZZLES)
        bank = _BANK_WHEN_CLUED[name] if self._has_clues and look.bank != "passage" else look.bank
        self.usual = Level(
            directions=name, look={"bank": bank, "mark_first_letters": name == "easy"}
        )
        self.show(self.usual)

    def show(self, level: Level, is_in_use: bool = False) -> None:
        """Fill in the controls. A bank that this list cannot show gives way, unless `is_in_use`."""
        look, self._shown = replace(self._look, **level.look), level
        self.directions.removeItem(len(level_names()))
        if (at := self.directions.findData(level.directions)) < 0:
            own = tr_plural("{count} direction", "{count} directions", len(level.directions))
            self.directions.addItem(own if level.directions else tr("As the puzzle has"))
        self.directions.setCurrentIndex(at if at >= 0 else len(level_names()))
        self.words.setValue(level.words or self.words.maximum())
        bank = look.bank if is_in_use or self._can_show(look.bank) else self._look.bank
        self._stand_in = bank if bank != look.bank else None
        self.bank.setCurrentIndex(self.bank.findData(bank))
        self.first_letters.setChecked(look.mark_first_letters)

    def level(self, to_save: bool = False) -> Level:
        """The level as it was shown, with whatever has been changed since.

        A bank that only stands in for the level's own, as this list has no clues, is not saved.
        """
        shown, count = self._shown, self.words.value()
        if count != min(shown.words or self.words.maximum(), self.words.maximum()):
            shown = replace(shown, words=count if count < self.words.maximum() else 0)
        chosen = {
            "bank": self.bank.currentData(),
            "mark_first_letters": self.first_letters.isChecked(),
        }
        look = {k: x for k, x in chosen.items() if k in shown.look or x != getattr(self._look, k)}
        if to_save and self._stand_in == chosen["bank"]:
            look.pop("bank", None)
        directions = self.directions.currentData() or shown.directions
        return replace(shown, directions=directions, look={**shown.look, **look})

    def _can_show(self, bank: str) -> bool:
        if bank == "passage":
            return self._has_passage or bank == self._look.bank
        return self._has_clues or bank not in BANKS_NEEDING_CLUES or bank == self._look.bank


class LevelTable(QWidget):
    changed = Signal()

    def __init__(self, puzzle: Puzzle, look: Look) -> None:
        super().__init__()
        self.columns = {name: LevelColumn(name, puzzle, look) for name in level_names()}
        labels = tr("Directions"), tr("Words"), tr("Word bank"), "", tr("Sheets with no name")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        for row, label in enumerate(labels, 1):
            grid.addWidget(plain_label(label, wrap=False), row, 0)
        for at, (name, x) in enumerate(self.columns.items(), 1):
            grid.addWidget(x.heading, 0, at)
            grid.setColumnStretch(at, 1)
            controls = x.directions, x.words, x.bank, x.first_letters, x.spares
            for row, (control, label) in enumerate(zip(controls, labels, strict=True), 1):
                grid.addWidget(control, row, at)
                control.setAccessibleName(
                    f"{label or x.first_letters.text()}: {level_names()[name]}"
                )
            for signal in (
                x.directions.currentIndexChanged,
                x.words.valueChanged,
                x.bank.currentIndexChanged,
                x.first_letters.toggled,
                x.spares.valueChanged,
            ):
                signal.connect(self.changed)

    def levels(self, to_save: bool = False) -> dict[LevelName, Level]:
        return {name: column.level(to_save) for name, column in self.columns.items()}

    def show_counts(self, counts: Mapping[LevelName, int]) -> None:
        """Head each column with its level, the shape that stands for it, and its sheets."""
        for name, text in level_names().items():
            sign = LEVEL_SIGNS[LEVEL_SIDES[name]]
            self.columns[name].heading.setText(f"{sign} {text} ({counts[name]})")
