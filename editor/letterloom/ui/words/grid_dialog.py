"""Starts a puzzle from an existing grid."""

from functools import partial

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QPlainTextEdit, QWidget

from letterloom.base.errors import LetterloomError
from letterloom.base.files import naming_the_file, read_input
from letterloom.base.translation import tr, tr_in, translated
from letterloom.lists.choices import LIST_SUFFIXES, Choices
from letterloom.lists.files.decoding import decode
from letterloom.lists.reader import read_file, read_pasted
from letterloom.puzzle.edits.entries import set_title
from letterloom.puzzle.existing_grids import puzzle_from_grid, read_grid
from letterloom.puzzle.kinds import KIND_NAMES
from letterloom.puzzle.values import Puzzle
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.controls import plain_label, push_button
from letterloom.ui.widgets.dialogs import DraftDialog
from letterloom.ui.widgets.icons import icon
from letterloom.ui.widgets.layouts import stacked

_ONE_LIST = Choices(split="none")


class GridDialog(DraftDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Import Grid"), tr("Find the Words"), (700, 500))
        self.puzzle: Puzzle | None = None
        grid = tr_in(
            "an example of a grid, which hides the example words", "C A T S\nO W L E\nW E N A"
        )
        self.grid = QPlainTextEdit(placeholderText=grid)
        self.grid.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.grid.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        words = tr_in("the example words, which the example grid hides", "cat\nowl\ncow")
        self.words = QPlainTextEdit(placeholderText=words)
        self.note = plain_label()
        boxes = QGridLayout()
        names = {self.grid: tr("The grid, one row a line"), self.words: tr("The words to find")}
        for column, (box, name) in enumerate(names.items()):
            box.setAccessibleName(name)
            box.setTabChangesFocus(True)
            button = push_button(tr("From a File…"), partial(self._load, box))
            button.setAccessibleName(f"{name}: {button.text()}")
            for row, widget in enumerate((plain_label(name), box, button)):
                boxes.addWidget(widget, row, column)
            boxes.setColumnStretch(column, 2 - column)
        self.kind, self.takes_all = (
            QComboBox(),
            QCheckBox(tr("Words may be there any number of times")),
        )
        self.kind.setAccessibleName(tr("Kind of puzzle"))
        for kind, label in KIND_NAMES.items():
            self.kind.addItem(icon(f"kind-{kind}"), translated(label), kind)
        boxes.addWidget(self.kind, 3, 0)
        boxes.addWidget(self.takes_all, 3, 1)
        self.setLayout(stacked(boxes, self.note, self.button_box))

    def accept(self) -> None:
        try:
            with naming_the_file(tr("The words to find")):
                (words,) = read_pasted(self.words.toPlainText(), _ONE_LIST).lists
            puzzle = puzzle_from_grid(
                self.grid.toPlainText(),
                words.entries,
                None,
                self.kind.currentData(),
                self.takes_all.isChecked(),
            )
            self.puzzle = set_title(puzzle, words.title)
        except LetterloomError as error:
            self.note.setText(str(error))
        else:
            super().accept()

    def _load(self, box: QPlainTextEdit) -> None:
        kinds = prompts.file_filter(tr("Text and tables"), LIST_SUFFIXES)
        for path in prompts.choose_files(self, tr("Import Grid"), kinds):
            try:
                if box is self.words:
                    reading = read_file(path, _ONE_LIST)
                    entries = reading.lists[0].entries
                    lines = (f"{text}: {clue}" if clue else text for text, clue in entries)
                    text, notices = "\n".join(lines), reading.all_notices()
                else:
                    with naming_the_file(path):
                        text, notices = decode(read_input(path))
                        read_grid(text)
            except LetterloomError as error:
                self.note.setText(str(error))
            else:
                box.setPlainText(text)
                self.note.setText(" ".join(notices))
