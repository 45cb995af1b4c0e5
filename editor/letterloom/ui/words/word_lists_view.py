"""A look at one list in Word Lists: its words, with their clues or their pictures."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStackedWidget,
    QTreeWidget,
    QTreeWidgetItem,
)

from letterloom.base.translation import tr
from letterloom.lists.searching import Search
from letterloom.lists.word_list import WordList
from letterloom.puzzle.picture import Picture
from letterloom.text.picture_names import suggested_pictures
from letterloom.ui.widgets.controls import named, plain_tip
from letterloom.ui.widgets.picture_chooser import picture_icon


class WordListView(QStackedWidget):
    def __init__(self) -> None:
        super().__init__()
        self.words = named(QListWidget(), tr("Words"))
        self.words.setWrapping(True)
        self.words.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.words.setIconSize(QSize(32, 32))
        self.words.setSpacing(2)
        self.clues = named(QTreeWidget(), tr("Words and clues"))
        self.clues.setHeaderLabels([tr("Word"), tr("Clue")])
        self.clues.setRootIsDecorated(False)
        self.clues.setUniformRowHeights(True)
        self.clues.setAlternatingRowColors(True)
        for view in (self.words, self.clues):
            view.setSelectionMode(view.SelectionMode.NoSelection)
            self.addWidget(view)
        self._bold = self.font()
        self._bold.setBold(True)

    def show_list(self, words: WordList, search: Search) -> None:
        """Show `words`, with those that match the search in bold."""
        self.words.clear()
        self.clues.clear()
        texts = tuple(entry.text for entry in words.entries)
        found = {text for text in texts if search.terms and search.matches(text)}
        if any(entry.clue for entry in words.entries):
            self._show_clues(words, found)
            return
        self.setCurrentWidget(self.words)
        emojis = suggested_pictures(texts, words.language or "en") if words.has_pictures else []
        for at, text in enumerate(texts):
            item = QListWidgetItem(text, self.words)
            if emojis:
                item.setIcon(picture_icon(Picture(emoji=emojis[at])))
            if text in found:
                item.setData(Qt.ItemDataRole.FontRole, self._bold)

    def _show_clues(self, words: WordList, found: set[str]) -> None:
        self.setCurrentWidget(self.clues)
        rows = [QTreeWidgetItem([text, clue or ""]) for text, clue in words.entries]
        for row, (text, clue) in zip(rows, words.entries, strict=True):
            row.setToolTip(1, plain_tip(clue or ""))
            if text in found:
                row.setFont(0, self._bold)
        self.clues.addTopLevelItems(rows)
        gap = self.fontMetrics().horizontalAdvance("00")
        self.clues.setColumnWidth(0, min(self.clues.sizeHintForColumn(0) + gap, 14 * gap))
