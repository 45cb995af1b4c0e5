"""Word Lists: find a built-in list or one of the user's own, and save or delete those."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QSpinBox,
    QTreeWidgetItem,
    QWidget,
)

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import interface_language, quoted, tr
from letterloom.book.word_lists import picture_list_name
from letterloom.engine.seeds import draw_seed
from letterloom.lists.searching import Search
from letterloom.lists.topics import school_list_names, theme_names, topic_names
from letterloom.lists.word_list import WordList
from letterloom.puzzle.theme_words import draw_words, usual_count
from letterloom.puzzle.values import Puzzle
from letterloom.storage.saved_lists import save_list, saved_lists
from letterloom.ui import preferences
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.controls import named, plain_label, push_button
from letterloom.ui.widgets.dialogs import Dialog
from letterloom.ui.words.word_lists_tree import OWN, WordListsTree
from letterloom.ui.words.word_lists_view import WordListView


class WordListsDialog(Dialog):
    def __init__(self, parent: QWidget, present: WordList) -> None:
        """`present` is the list of the puzzle on screen, which the user may save."""
        super().__init__(parent, tr("Word Lists"), tr("Make Puzzle"), (880, 600))
        self._present = present
        self.search = named(QLineEdit(clearButtonEnabled=True), tr("Search"))
        self.search.setPlaceholderText(tr("Search by title or by word"))
        self.lists = named(WordListsTree(), tr("Word lists"))
        self.preview = WordListView()
        self.about = plain_label()
        self.count = named(QSpinBox(minimum=1), tr("Words in each puzzle"))
        self._usual = self.count.value()  # until the user sets another
        self.save_button = push_button(tr("&Save My Puzzle’s List…"), self._save_present)
        self.save_button.setEnabled(bool(present.entries))
        self.delete_button = push_button(tr("&Delete…"), self._delete_chosen)
        self._lay_out()
        self.search.textChanged.connect(self._narrow)
        self.lists.itemSelectionChanged.connect(self._follow_selection)
        self.lists.itemDoubleClicked.connect(self._accept_if_list)
        if not self.lists.choose(preferences.recall("word_list", "")):
            language = interface_language()  # only the picture lists are in other languages
            in_language = picture_list_name("animals", language)
            self.lists.choose(theme_names()[0] if language == "en" else in_language)
            if language == "en":
                self.lists.scrollToTop()

    def _lay_out(self) -> None:
        own, last = QHBoxLayout(), QHBoxLayout()
        own.addWidget(self.save_button, 1)
        own.addWidget(self.delete_button)
        last.addWidget(plain_label(tr("Words in each puzzle"), wrap=False))
        last.addWidget(self.count)
        last.addWidget(self.button_box, 1)
        layout = QGridLayout(self)
        layout.addWidget(self.search, 0, 0)
        layout.addWidget(self.lists, 1, 0)
        layout.addWidget(self.about, 0, 1)
        layout.addWidget(self.preview, 1, 1)
        layout.addLayout(own, 2, 0)
        layout.addLayout(last, 2, 1)
        layout.setRowStretch(1, 1)
        layout.setColumnStretch(0, 1)
        layout.setColumnStretch(1, 2)

    def chosen(self) -> list[str]:
        """The names of the selected lists."""
        return self.lists.chosen()

    def drawn_lists(self, blank: Puzzle) -> list[WordList]:
        """The words for each new puzzle: a saved list whole, or a draw that suits `blank`."""
        lists = {name: self.lists.words_of(name) for name in self.chosen()}
        count = self.count.value()
        return [
            words if name.startswith(OWN) else draw_words(words, count, blank, draw_seed())
            for name, words in lists.items()
        ]

    def accept(self) -> None:
        if chosen := self.chosen():
            preferences.remember("word_list", chosen[0])
        super().accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up) and self.focusWidget() is self.search:
            self.lists.step(1 if event.key() == Qt.Key.Key_Down else -1)
        else:
            super().keyPressEvent(event)

    def _accept_if_list(self, item: QTreeWidgetItem) -> None:
        if self.lists.name_of(item):
            self.accept_button.click()

    def _narrow(self, query: str) -> None:
        if not self.lists.narrow(Search(query)):
            text = tr("No list has {query} in its title or its words.", query=quoted(query, 30))
            self.about.setText(text)

    def _follow_selection(self) -> None:
        """Preview the current list, and fit the buttons and the number of words to those chosen."""
        names, current = self.chosen(), self.lists.name_of(self.lists.currentItem())
        self.delete_button.setEnabled(len(names) == 1 and names[0].startswith(OWN))
        about = tr("Choose a list, or several to make a puzzle of each.")
        try:
            lists = {name: self.lists.words_of(name) for name in names}
        except LetterloomError as error:
            lists, about = {}, str(error)
        current = current if current in lists else next(iter(lists), "")
        if current.startswith(OWN):
            about = tr("This is one of your own lists. All its words are used.")
        elif current in topic_names():
            about = tr("An AI model wrote these words and clues. Read them before you print.")
        is_english = current in (*theme_names(), *topic_names(), *school_list_names())
        if is_english and interface_language() != "en":
            about += " " + tr("This list is in English.")
        if current and (title := lists[current].title) != self.lists.label_of(current):
            about += " " + tr("The puzzle’s title will be {title}.", title=quoted(title))
        self.about.setText(about)
        self.preview.show_list(lists.get(current, WordList([])), Search(self.search.text()))
        self.accept_button.setEnabled(bool(lists))
        self._fit_count([words for name, words in lists.items() if not name.startswith(OWN)])

    def _fit_count(self, drawn_from: list[WordList]) -> None:
        self.count.setEnabled(bool(drawn_from))
        if drawn_from:
            is_usual = self.count.value() == self._usual
            self.count.setMaximum(min(len(words.entries) for words in drawn_from))
            if is_usual:
                self.count.setValue(min(map(usual_count, drawn_from)))
                self._usual = self.count.value()

    def _save_present(self) -> None:
        question = tr("Save the puzzle’s title, words and clues in My lists, under this name:")
        name = prompts.ask_text(self, tr("Save List"), question, self._present.title)
        if name is None:
            return
        if taken := saved_lists().saved_name(name):
            question = tr("{name} exists already. Replace it?", name=quoted(taken))
            if not prompts.confirm(self, question, tr("Replace")):
                return
        with prompts.warning_of_errors(self):
            save_list(name, self._present)
            self._refill(f"{OWN}{saved_lists().saved_name(name)}")

    def _delete_chosen(self) -> None:
        name = self.chosen()[0].removeprefix(OWN)
        question = tr(
            "Delete the list {name} from this computer? Puzzles keep their words.",
            name=quoted(name),
        )
        if prompts.confirm(self, question, tr("Delete")):
            with prompts.warning_of_errors(self):
                saved_lists().delete(name)
                self._refill(OWN + next(iter(saved_lists().names()), ""))

    def _refill(self, chosen: str) -> None:
        self.search.clear()
        self.lists.refill()
        self.lists.choose(chosen)
        self._follow_selection()
        self.lists.setFocus()
