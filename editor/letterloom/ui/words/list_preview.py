"""Shows how a word list will be read, and lets the user settle what is in doubt."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QFormLayout,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import tr
from letterloom.lists.choices import ALL_COLUMNS, AmbiguousListError, Choices
from letterloom.lists.decoding import CODE_PAGES, EAST_ASIAN
from letterloom.lists.word_list import WordList
from letterloom.ui.widgets.controls import plain_label
from letterloom.ui.widgets.prompts import confirm_buttons

Read = Callable[[Choices], WordList]
_MOST_SHOWN = 500


class ListPreview(QDialog):
    def __init__(self, parent: QWidget, name: str, read: Read, has_encoding: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Import Words"))
        self.resize(540, 520)
        self._read = read
        self.words: WordList | None = None
        self._form = QFormLayout()
        self.sheet = self._choice(tr("Sheet"), {})
        self.column = self._choice(tr("Words are in"), {})
        self.header = self._choice(
            tr("First row"), {None: tr("Detect"), True: tr("Headings"), False: tr("Words")}
        )
        encodings = {name: name for name in ("utf-8", "utf-16", *CODE_PAGES, *EAST_ASIAN)}
        self.encoding = self._choice(tr("Encoding"), {None: tr("Detect"), **encodings})
        self._form.setRowVisible(self.encoding, has_encoding)
        self.table = QTreeWidget()
        self.table.setAccessibleName(tr("Preview"))
        self.table.setHeaderLabels([tr("Word"), tr("Clue")])
        self.table.setRootIsDecorated(False)
        self.table.setColumnWidth(0, 180)
        self.note = plain_label()
        buttons, self._accept = confirm_buttons(self, tr("Add Words"))
        layout = QVBoxLayout(self)
        layout.addWidget(plain_label(name))
        layout.addLayout(self._form)
        layout.addWidget(self.table, 1)
        layout.addWidget(self.note)
        layout.addWidget(buttons)
        self._reread()

    def _choice(self, name: str, options: Mapping[Any, str]) -> QComboBox:
        box = QComboBox(self)
        box.setAccessibleName(name)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for value, text in options.items():
            box.addItem(text, value)
        box.currentIndexChanged.connect(lambda: self._reread(box))
        self._form.addRow(name, box)
        return box

    def _offer(self, box: QComboBox, options: Mapping[str, str], must_choose: bool) -> None:
        """When a choice must be made, the first is tried, so that there is something to look at."""
        if box.count() or not options:
            return
        with QSignalBlocker(box):
            if not must_choose:
                box.addItem(tr("Detect"), None)
            for value, text in options.items():
                box.addItem(text if value == ALL_COLUMNS else f"{value}: {text}", value)

    def _reread(self, changed: QComboBox | None = None, doubt: str = "") -> None:
        if changed is self.sheet:
            with QSignalBlocker(self.column):
                self.column.clear()
        boxes = self.encoding, self.sheet, self.column, self.header
        self.words = None
        try:
            self.words = words = self._read(Choices(*(box.currentData() for box in boxes)))
        except AmbiguousListError as error:
            box = self.sheet if error.matter == "sheet" else self.column
            with QSignalBlocker(box):
                box.clear()
            self._offer(box, error.options, must_choose=True)
            self._reread(doubt=tr("{doubt} Choose above.", doubt=error))
            return
        except LetterloomError as error:
            self.note.setText(str(error))
        else:
            self._offer(self.column, words.columns, must_choose=False)
            count = tr("Words found: {count}.", count=len(words.entries))
            self.note.setText(" ".join(filter(None, [doubt, count, *words.notices])))
        for box in (self.sheet, self.column):
            self._form.setRowVisible(box, box.count() > 1)
        entries = self.words.entries[:_MOST_SHOWN] if self.words else []
        self.table.clear()
        self.table.addTopLevelItems([QTreeWidgetItem([text, clue or ""]) for text, clue in entries])
        self._accept.setEnabled(self.words is not None)
