"""Asks how many sheets, for whom, and with how much support."""

import json
from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QPoint
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QFormLayout,
    QGridLayout,
    QLayout,
    QWidget,
)

from letterloom.base.errors import LetterloomError, user_error
from letterloom.base.limits import check_puzzle_count
from letterloom.base.translation import tr
from letterloom.book.book import Book, BookItem
from letterloom.book.class_sets.existing_sets import has_alike_sheets, levels_in
from letterloom.book.class_sets.levels import Level, level_names
from letterloom.book.look import KEYS_A_PAGE, SHEETS_A_PAGE, Look
from letterloom.sheet.content.bank import missing_clues_notice, words_without_clues
from letterloom.sheet.content.blocks import LEVEL_SIDES, LEVEL_SIGNS
from letterloom.ui import preferences
from letterloom.ui.book.level_column import LevelColumn, row_labels
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.controls import plain_label
from letterloom.ui.widgets.dialogs import DraftDialog


class ClassSetDialog(DraftDialog):
    """The Class Set dialog. `choice` is the button pressed: "print", "export" or "keep"."""

    def __init__(self, parent: QWidget, book: Book, template: BookItem) -> None:
        """`book` holds only the puzzle `template`, or the class set already made from it."""
        super().__init__(parent, tr("Class Set"), tr("&Print…"))
        self.choice, self._look = "print", book.look
        puzzle, look = template.puzzle, book.look_of(template)
        usual = preferences.recall("copies", 30)
        kept = levels_in(book)
        self.plain = LevelColumn("", usual, puzzle, look.bank)
        self.columns = {
            x: LevelColumn(x, max(1, usual // 3), puzzle, look.bank) for x in level_names()
        }
        self.has_levels = QCheckBox(tr("&Three levels, with more or less support"))
        self.alike = QCheckBox(tr("The &same puzzle for everyone at a level, so fewer keys"))
        self.per_page, self.keys = QComboBox(), QComboBox()
        self.per_page.setAccessibleName(tr("Puzzles"))
        self.keys.setAccessibleName(tr("Answer keys"))
        self.keys.addItem(tr("None"), 0)
        for box, counts in ((self.per_page, SHEETS_A_PAGE), (self.keys, KEYS_A_PAGE)):
            for count in counts:
                box.addItem(tr("{count} to a page", count=count), count)
        keys = 1 if look.large_print else preferences.recall("keys", 4)
        keys = look.keys_per_page if kept else keys
        self.keys.setCurrentIndex(max(0, self.keys.findData(0 if look.key == "none" else keys)))
        self.per_page.setCurrentIndex(self.per_page.findData(look.per_page))
        titled = {
            f"{name} {LEVEL_SIGNS[LEVEL_SIDES[level]]}": self.columns[level]
            for level, name in level_names().items()
        }
        self._plain_table = _column_table({"": self.plain})
        self._levels_table = _column_table(titled)
        keep = tr("&Update the Sheets") if kept else tr("&Keep the Sheets")
        for label, choice in ((tr("&Export…"), "export"), (keep, "keep")):
            button = self.button_box.addButton(label, QDialogButtonBox.ButtonRole.ActionRole)
            button.clicked.connect(lambda _=False, choice=choice: self._choose(choice))
        self._puzzle, self._sheet_look = puzzle, look
        self._note, self._lacking = plain_label(""), plain_label("")
        again = self.button_box.addButton(
            tr("As &Last Time"), QDialogButtonBox.ButtonRole.ResetRole
        )
        again.setToolTip(tr("The names, levels and pages of the last class set."))
        again.setEnabled(bool(preferences.recall("class", "")))
        again.clicked.connect(self._restore)
        self._shape_note = plain_label(
            tr("A pupil's sheet shows only the small shape, and not the level.")
        )
        layout = QFormLayout(self)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        tables = self._plain_table, self._levels_table
        notes = self._shape_note, self._lacking
        for row in (self._note, *tables, *notes, self.has_levels, self.alike):
            layout.addRow(row)
        layout.addRow(tr("Puzzles"), self.per_page)
        layout.addRow(tr("Answer keys"), self.keys)
        layout.addRow(plain_label(_keeping_note(bool(kept))))
        layout.addRow(self.button_box)
        self.has_levels.toggled.connect(self._show_levels)
        self.alike.toggled.connect(self._update_notes)
        for column in self.columns.values():
            column.bank.currentIndexChanged.connect(self._update_notes)
        self._show_levels(False)
        if kept:
            self._show_set(kept, has_alike_sheets(book))

    def levels(self) -> list[Level]:
        columns = self.columns.values() if self.has_levels.isChecked() else [self.plain]
        return [column.level() for column in columns]

    def chosen_look(self) -> Look:
        """The book's look, with the chosen numbers of puzzles and keys to a page."""
        look = replace(self._look, per_page=self.per_page.currentData())
        if not (count := self.keys.currentData()):
            return replace(look, key="none")
        return replace(look, key="after", keys_per_page=count)

    def accept(self) -> None:
        try:
            check_puzzle_count(count := sum(level.count for level in self.levels()))
            if not count:
                raise user_error("At least one level needs a sheet.")
        except LetterloomError as error:
            self.choice = "print"
            prompts.warn(self, str(error))
        else:
            self._remember(count)
            super().accept()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Grow and shrink about the dialog's middle, so that it stays on the screen."""
        if self.isVisible() and event.oldSize().isValid():
            change = (event.size() - event.oldSize()) / 2
            self.move(self.pos() - QPoint(change.width(), change.height()))

    def _choose(self, choice: str) -> None:
        self.choice = choice
        self.accept()

    def _show_set(self, levels: list[Level], alike: bool) -> None:
        """Fill in the controls from a class set that exists already."""
        self.alike.setChecked(alike)
        self.has_levels.setChecked(any(level.name for level in levels))
        for column in self.columns.values() if self.has_levels.isChecked() else ():
            column.sheets.setValue(0)
        for level in levels:
            self.columns.get(level.name, self.plain).show(level)

    def _show_levels(self, has_levels: bool) -> None:
        """Switch between the single column of controls and the three for the levels."""
        middle = self.columns["medium"].names
        if has_levels and not any(x.names.toPlainText() for x in self.columns.values()):
            middle.setPlainText(self.plain.names.toPlainText())  # to be moved to their levels
        self._plain_table.setVisible(not has_levels)
        for part in (self._levels_table, self._shape_note):
            part.setVisible(has_levels)
        self._update_notes()

    def _update_notes(self) -> None:
        puzzle = self._puzzle
        note = tr("Each sheet has the words in other places, and a number that matches its key.")
        if self.alike.isChecked():
            note = tr("Everyone at a level gets the same puzzle, so each level needs one key.")
        elif puzzle.settings.exact and any(word.role == "optional" for word in puzzle.words):
            note += " " + tr("With no filler, each needs its own choice of the optional words.")
        self._note.setText(note)
        looks = [self._sheet_look]
        if self.has_levels.isChecked():
            looks = [replace(looks[0], bank=x.bank.currentData()) for x in self.columns.values()]
        lacks = (
            missing_clues_notice(x.bank, words)
            for x in looks
            if (words := words_without_clues(puzzle, x))
        )
        self._lacking.setText(" ".join(dict.fromkeys(lacks)))
        self._lacking.setVisible(bool(self._lacking.text()))

    def _remember(self, copies: int) -> None:
        preferences.remember("copies", copies)
        columns = [column.state() for column in (self.plain, *self.columns.values())]
        switches = self.has_levels.isChecked(), self.alike.isChecked(), self.per_page.currentIndex()
        preferences.remember("class", json.dumps([*switches, columns]))
        if keys := self.keys.currentData():
            preferences.remember("keys", keys)

    def _restore(self) -> None:
        """Fill in the controls as they were for the last class set."""
        with suppress(ValueError, TypeError, LookupError):  # as another release may have left it
            has_levels, alike, per_page, states = json.loads(preferences.recall("class", ""))
            self.has_levels.setChecked(has_levels)
            self.alike.setChecked(alike)
            self.per_page.setCurrentIndex(per_page)
            for column, state in zip((self.plain, *self.columns.values()), states, strict=True):
                column.restore(state)


def _keeping_note(is_kept: bool) -> str:
    """Say what keeping the sheets will do, for a new class set or one already in the book."""
    if is_kept:
        return tr("Pupils whose level is unchanged keep their puzzles.")
    return tr("Sheets that you keep take this puzzle's place.")


def _column_table(columns: dict[str, LevelColumn]) -> QWidget:
    """A widget with the levels' controls side by side, each column under its title."""
    grid = QGridLayout(table := QWidget())
    grid.setContentsMargins(0, 0, 0, 0)
    for at, (title, column) in enumerate(columns.items(), 1):
        if title:
            grid.addWidget(heading := plain_label(title), 0, at)
            heading.setStyleSheet("font-weight: bold")
        column.names.setFixedHeight(110)
        for row, (control, label) in enumerate(zip(column.controls, row_labels(), strict=False), 1):
            grid.addWidget(control, row, at)
            if at == 1:
                grid.addWidget(plain_label(label, wrap=False), row, 0)
    return table
