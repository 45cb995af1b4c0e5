"""The controls for one level of a class set."""

from typing import Any, cast

from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QComboBox, QPlainTextEdit, QSpinBox, QWidget

from letterloom.base.errors import LetterloomError
from letterloom.base.limits import MAX_PUZZLES
from letterloom.base.translation import tr, translated
from letterloom.book.book import LevelName
from letterloom.book.class_sets.levels import Level, level_names
from letterloom.book.class_sets.pupils import read_pupils
from letterloom.book.look import BankContent
from letterloom.book.settings.kinds import Choice
from letterloom.book.settings.table import SETTINGS
from letterloom.puzzle.values import Puzzle
from letterloom.sheet.content.bank import BANKS_NEEDING_CLUES

_BANK_WHEN_CLUED = {"easy": "words", "medium": "clues-and-words", "hard": "clues"}


def row_labels() -> list[str]:
    return [tr("Sheets"), tr("Pupils' names"), tr("Directions"), tr("Words"), tr("Word bank"), ""]


class LevelColumn:
    """The controls for one level. With no `name` it has only a count and the pupils' names."""

    def __init__(self, name: LevelName, sheets: int, puzzle: Puzzle, bank: BankContent) -> None:
        self._name = name
        self.sheets = QSpinBox(minimum=0 if name else 1, maximum=MAX_PUZZLES, value=sheets)
        self.names = QPlainTextEdit(tabChangesFocus=True)
        self.names.setPlaceholderText(tr("If you like, paste a name on each line"))
        self.names.textChanged.connect(self._count_names)
        self.controls: list[QWidget] = [self.sheets, self.names]
        if name:
            self._add_level_controls(puzzle, bank)
        for control, label in zip(self.controls, row_labels(), strict=False):
            label = label or tr("Mark first letters")
            control.setAccessibleName(f"{label}: {level_names()[name]}" if name else label)

    def level(self) -> Level:
        self.sheets.interpretText()
        pupils = tuple(name for name, _ in read_pupils(self.names.toPlainText()))
        if not self._name:
            return Level(sheets=self.sheets.value(), pupils=pupils)
        self.words.interpretText()
        return Level(
            name=self._name,
            sheets=self.sheets.value(),
            pupils=pupils,
            directions=self.directions.currentData(),
            words=self._word_limit(),
            bank=self.bank.currentData(),
            marks_first_letters=self.first_letters.isChecked(),
        )

    def state(self) -> list[object]:
        """The controls' values, as a list that can be stored as JSON and given to `restore`."""
        own = [self.names.toPlainText(), self.sheets.value()]
        if self._name:
            own += [
                self.directions.currentData(),
                self.first_letters.isChecked(),
                self._word_limit(),
                self.bank.currentData(),
            ]
        return own

    def show(self, level: Level) -> None:
        names, first_letters = "\n".join(level.pupils), bool(level.marks_first_letters)
        self.restore(
            [names, level.sheets, level.directions, first_letters, level.words, level.bank]
        )

    def restore(self, state: list[Any]) -> None:
        self.names.setPlainText(state[0])
        self.sheets.setValue(state[1])
        if self._name:
            self.directions.setCurrentIndex(max(0, self.directions.findData(state[2])))
            self.first_letters.setChecked(state[3])
            self.words.setValue(state[4] or self.words.maximum())
            bank = cast(QStandardItemModel, self.bank.model()).item(self.bank.findData(state[5]))
            if bank and bank.isEnabled():  # this list may have no clues
                self.bank.setCurrentIndex(bank.row())

    def _word_limit(self) -> int:
        """How many words this level's sheets have, or 0 for all of them."""
        return self.words.value() if self.words.value() < self.words.maximum() else 0

    def _add_level_controls(self, puzzle: Puzzle, bank: BankContent) -> None:
        listed = [word for word in puzzle.words_to_hide() if word.role != "bonus"]
        self.directions, self.bank = QComboBox(), QComboBox()
        direction_labels = tr("Across and down"), tr("Diagonals too"), tr("Backwards too")
        for preset, text in zip(level_names(), direction_labels, strict=True):
            self.directions.addItem(text, preset)
        self.directions.setCurrentIndex(self.directions.findData(self._name))
        self.words = QSpinBox(minimum=1, maximum=max(1, len(listed)), value=len(listed))
        self.words.setSuffix(tr(" of {count}", count=len(listed)))
        self.words.setToolTip(tr("From the top of the list."))
        self.words.setEnabled(not puzzle.settings.exact)
        has_clues = 2 * sum(bool(word.clue) for word in listed) > len(listed)
        for at, (value, label) in enumerate(cast(Choice, SETTINGS["bank"].takes).labels.items()):
            self.bank.addItem(translated(label), value)
            item = cast(QStandardItemModel, self.bank.model()).item(at)
            item.setEnabled(has_clues or value not in BANKS_NEEDING_CLUES or value == bank)
        is_own = bank == "translations" and self._name == "easy"
        usual = _BANK_WHEN_CLUED[self._name] if has_clues and not is_own else bank
        self.bank.setCurrentIndex(self.bank.findData(usual))
        self.first_letters = QCheckBox(tr("Mark first letters"))
        self.first_letters.setChecked(self._name == "easy")
        self.controls += [self.directions, self.words, self.bank, self.first_letters]

    def _count_names(self) -> None:
        """Set the number of sheets to the number of names. It can still be raised, for spares."""
        try:
            count = len(read_pupils(self.names.toPlainText()))
        except LetterloomError:  # said when the dialog is accepted
            return
        self.sheets.setMinimum(max(count, 0 if self._name else 1))
        if count:
            self.sheets.setValue(count)
