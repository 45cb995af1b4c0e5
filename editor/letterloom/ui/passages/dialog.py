"""Shows a passage with its key words picked out, for the user to change and accept."""

from collections.abc import Sequence
from typing import Literal

from PySide6.QtCore import QMimeData, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QFormLayout,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

from letterloom.base.errors import LetterloomError
from letterloom.base.files import naming_the_file, read_input
from letterloom.base.limits import MAX_WORDS
from letterloom.base.translation import quoted, quoted_list, tr
from letterloom.lists.passages.key_words import USUAL_LONGEST, KeyWords, Wanted, usual_shortest
from letterloom.lists.passages.passage import Passage
from letterloom.lists.passages.prose import Prose, prose_of
from letterloom.lists.passages.recognising import PASSAGE_SUFFIXES, text_in
from letterloom.lists.passages.vocabulary import passage_languages
from letterloom.puzzle.passage_words import entries_of, key_words_for, listed_forms, longest_for
from letterloom.puzzle.values import Puzzle
from letterloom.text.languages import UNKNOWN, language_names
from letterloom.text.letters import can_be_hidden
from letterloom.ui.passages.view import PassageView
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.controls import named, plain_label, push_button
from letterloom.ui.widgets.dialogs import DraftDialog
from letterloom.ui.widgets.layouts import side_by_side, stacked
from letterloom.ui.widgets.tables import SteadyList
from letterloom.ui.workspace.waiting import run_in_background

Shown = Literal["words", "clues", "passage"]  # on the sheet
_MOST_CLUES_SHOWN = 200
_LONGEST = 60
_MOST_NAMED = 30


class _TextBox(QPlainTextEdit):
    filled = Signal()  # by pasting into it when it was empty

    def insertFromMimeData(self, source: QMimeData) -> None:
        was_empty = not self.toPlainText().strip()
        super().insertFromMimeData(source)
        if was_empty:
            QTimer.singleShot(0, self, self.filled.emit)


class PassageDialog(DraftDialog):
    """Once it is accepted, `key_words` and `forms` are the choice, unless it `is_a_list`."""

    def __init__(
        self, parent: QWidget, puzzle: Puzzle, shown: Shown, replaces: bool, may_be_a_list: bool
    ) -> None:
        super().__init__(parent, tr("Words from a Passage"), tr("Use These Words"), (980, 620))
        self._puzzle, self._prose = puzzle, Prose("")
        self.key_words: KeyWords | None = None
        self.forms: list[str] = []
        self.is_a_list = self._is_editing = self._was_clicked = self._is_count_set = False
        self._chosen: list[str] = []  # by the user, so that no change of the numbers drops them
        self._refused: set[str] = set()

        self.hint, self.note, self.view = plain_label(), plain_label(), PassageView()
        self.text = named(_TextBox(tabChangesFocus=True), tr("The text of the passage"))
        self.shown, self.language = QComboBox(), QComboBox()
        self.shown.addItem(tr("A list of the words"), "words")
        self.shown.addItem(tr("Sentences with a blank, as clues"), "clues")
        self.shown.addItem(tr("The passage, with the words in bold"), "passage")
        self.shown.setCurrentIndex(self.shown.findData(shown))
        for tag, name in language_names(passage_languages()).items():
            self.language.addItem(name, tag)
        self.language.addItem(tr("Another language"), UNKNOWN)
        self.count = QSpinBox(minimum=0, maximum=MAX_WORDS)
        most = max(2, min(_LONGEST, longest_for(puzzle)))
        self.shortest, self.longest = (
            named(QSpinBox(minimum=2, maximum=most), name)
            for name in (tr("Fewest letters"), tr("Most letters"))
        )
        self.longest.setValue(USUAL_LONGEST)
        for box in (self.count, self.shortest, self.longest):
            box.setKeyboardTracking(False)  # typing 12 must not first cut the picks down to 1
        self.keep = QCheckBox(tr("Keep the other words that are in the list"))
        self.keep.setChecked(not replaces)
        self.leaving = plain_label()
        self.picks = named(SteadyList(), tr("The picked words"))
        self.picks.setWordWrap(True)
        self.picks.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._edit = push_button(tr("Change the Text"), lambda: self._show_text_box(True))
        self._from_file = push_button(tr("From a File…"), self._choose_file)
        buttons = [self._edit, self._from_file]
        buttons += [push_button(tr("It Is a Word List"), self._take_as_list)] * may_be_a_list
        for button in buttons:
            self.button_box.addButton(button, QDialogButtonBox.ButtonRole.ResetRole)
        self._arrange()
        self._connect()
        self._show_text_box(True)

    def open_passage(self, prose: Prose, language: str | None = None) -> None:
        """Pick words from `prose`. Those that the list has already start as the picks."""
        self._prose = prose

        def analyse(_: object) -> KeyWords:
            return key_words_for(Passage(prose, language), self._puzzle)

        try:
            found = run_in_background(self.parentWidget() or self, tr("Reading…"), analyse)
        except LetterloomError as error:
            self._show_text_box(True)
            self.note.setText(str(error))
            return
        if found:
            self._show_key_words(found)

    def accept(self) -> None:
        if self._is_editing:
            self._read_text_box()
        else:
            super().accept()

    def has_changes(self) -> bool:
        return self._was_clicked or super().has_changes()

    def _arrange(self) -> None:
        self._side, form = QWidget(), QFormLayout()
        lengths = side_by_side(self.shortest, plain_label("–", wrap=False), self.longest)
        lengths.addStretch()
        form.addRow(tr("The sheet shows"), named(self.shown, tr("The sheet shows")))
        form.addRow(tr("How many words"), named(self.count, tr("How many words")))
        form.addRow(tr("Letters in a word"), lengths)
        form.addRow(tr("Language"), named(self.language, tr("Language of the passage")))
        self._side.setLayout(column := stacked(form, self.picks, self.keep, grows=self.picks))
        column.setContentsMargins(0, 0, 0, 0)
        texts = stacked(self.view, self.text)
        middle = side_by_side(texts, self._side, grows=texts)
        self.setLayout(
            stacked(self.hint, middle, self.leaving, self.note, self.button_box, grows=middle)
        )

    def _connect(self) -> None:
        self.view.toggled.connect(self._toggle)
        self.text.filled.connect(self._read_text_box)
        self.count.valueChanged.connect(self._set_count)
        for box in (self.shortest, self.longest):
            box.valueChanged.connect(self._set_lengths)
        self.shown.currentIndexChanged.connect(self._pick)
        self.keep.toggled.connect(self._pick)
        self.language.activated.connect(
            lambda: self.open_passage(self._prose, self.language.currentData())
        )
        self.picks.itemClicked.connect(lambda: self.view.go_to(self._form_in_list()))
        for key in (QKeySequence.StandardKey.Delete, Qt.Key.Key_Backspace):
            shortcut = QShortcut(QKeySequence(key), self.picks, self._remove_from_list)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)

    def _show_text_box(self, is_editing: bool) -> None:
        self._is_editing = is_editing
        if is_editing and not self.text.document().isModified():
            self.text.setPlainText("\n".join(filter(None, reversed(self._prose))))
        for widget in (self.view, self._side, self._edit, self.leaving):
            widget.setVisible(not is_editing)
        for widget in (self.text, self._from_file):
            widget.setVisible(is_editing)
        self.hint.setText(
            tr("Type or paste a passage.")
            if is_editing
            else tr("Click a word to pick it, or to leave it out. The arrow keys and Space do too.")
        )
        self.note.clear()
        self.accept_button.setText(tr("Pick Words") if is_editing else tr("Use These Words"))
        self.accept_button.setEnabled(True)
        (self.text if is_editing else self.view).setFocus()

    def _read_text_box(self) -> None:
        self._read(self.text.toPlainText())

    def _choose_file(self) -> None:
        kinds = prompts.file_filter(tr("Passages"), PASSAGE_SUFFIXES)
        for path in prompts.choose_files(self, self.windowTitle(), kinds):
            with prompts.warning_of_errors(self), naming_the_file(path):
                text, notices = text_in(read_input(path))
                self.text.document().setModified(False)
                self._read(text)
                self.note.setText(" ".join([*notices, self.note.text()]).strip())

    def _read(self, text: str) -> None:
        try:
            prose = prose_of(text)
        except LetterloomError as error:
            self.note.setText(str(error))
            return
        if prose.title and self._prose.text.startswith(f"{prose.title}\n"):  # it is a subheading
            prose = Prose(f"{prose.title}\n{prose.text}")
        self.open_passage(prose)

    def _show_key_words(self, key_words: KeyWords) -> None:
        passage, earlier, self.key_words = key_words.passage, self.key_words, key_words
        listed = listed_forms(passage, self._puzzle.words)
        is_revisited = passage.text == self._puzzle.presentation.passage and bool(listed)
        arrived = [x for x in listed if earlier and x not in earlier.passage.places]
        if earlier:  # a listed word stays, whether it was picked or was not in the text before
            staying = [*self._chosen, *(x for x in self.forms if x in listed), *arrived]
            self._chosen = [form for form in dict.fromkeys(staying) if form in passage.places]
        elif is_revisited or self.keep.isChecked():
            self._chosen = list(listed)
        if not (earlier and self._chosen):
            self._is_count_set = is_revisited
        self._refused &= passage.places.keys()
        with QSignalBlocker(self.shortest), QSignalBlocker(self.count):
            if not earlier or earlier.passage.language != passage.language:
                self.shortest.setValue(usual_shortest(passage))
            still_picked = sum(form in passage.places for form in self.forms)
            self.count.setValue(
                max(self.count.value(), still_picked + len(arrived), len(self._chosen))
            )
        tag = passage.language if passage.language in passage_languages() else UNKNOWN
        self.language.setCurrentIndex(self.language.findData(tag))
        self.keep.setVisible(bool(self._other_words()))
        self.view.show_passage(passage)
        self._show_text_box(False)
        self._pick()

    def _other_words(self) -> list[str]:
        """The words in the puzzle's list that cannot be picked from this passage."""
        words = self._puzzle.words
        own = listed_forms(self.key_words.passage, words).values() if self.key_words else ()
        ids = {word.id for word in own}
        return [word.text for word in words if word.id not in ids]

    def _name_leaving_words(self, passage: Passage) -> None:
        words, picked = self._puzzle.words, set(self.forms)
        forms = {word.id: form for form, word in listed_forms(passage, words).items()}
        keeps = self.keep.isChecked()
        going = [x.text for x in words if not (forms[x.id] in picked if x.id in forms else keeps)]
        names = quoted_list(going, _MOST_NAMED) if going else ""
        self.leaving.setText(names and tr("This takes {words} out of the list.", words=names))
        self.leaving.setVisible(bool(going))

    def _set_count(self) -> None:
        self._is_count_set = True
        self._pick()

    def _set_lengths(self) -> None:
        if self.shortest.value() > self.longest.value():
            moved = self.shortest if self.sender() is self.shortest else self.longest
            for box in (self.shortest, self.longest):
                with QSignalBlocker(box):
                    box.setValue(moved.value())
        if key_words := self.key_words:
            allowed = range(self.shortest.value(), self.longest.value() + 1)
            self._chosen = [x for x in self._chosen if len(key_words.letters(x)) in allowed]
        self._pick()

    def _pick(self) -> None:
        if not (key_words := self.key_words):
            return
        for_clues = self.shown.currentData() == "clues"
        count = max(key_words.usual_count(for_clues), len(self._chosen))
        count = self.count.value() if self._is_count_set else count
        wanted = Wanted(count, self.shortest.value(), self.longest.value(), for_clues)
        others = self._other_words() if self.keep.isChecked() else []
        self.forms = key_words.pick(wanted, self._chosen, self._refused, others)
        notes = [key_words.passage.language_notice()]
        if len(self.forms) < count:
            text = tr("Key words of these lengths: only {count}.", count=len(self.forms))
            notes.append(text if self._is_count_set or not self.forms else None)
        self._show_picks(count if self._is_count_set else len(self.forms), notes)

    def _toggle(self, form: str) -> None:
        """Pick a word or leave it out. No other pick changes, then or with the sheet's kind."""
        if not (key_words := self.key_words):
            return
        note, word = None, quoted(key_words.passage.written(form))
        if form in self.forms:
            self.forms.remove(form)
            self._refused.add(form)
        elif not can_be_hidden(key_words.letters(form)):
            note = tr("{word} is too short to hide.", word=word)
        else:
            if key_words.clashes(form, self.forms):
                note = tr(
                    "{word} is a form of another picked word, or one is inside the other.",
                    word=word,
                )
            self.forms.insert(0, form)
            self._refused.discard(form)
        self._chosen = [*self.forms]
        self._was_clicked = self._is_count_set = True
        self._show_picks(len(self.forms), [note])

    def _show_picks(self, count: int, notes: Sequence[str | None]) -> None:
        assert self.key_words
        with QSignalBlocker(self.count):
            self.count.setValue(count)
        with_clues = self.shown.currentData() == "clues" and len(self.forms) <= _MOST_CLUES_SHOWN
        entries = entries_of(self.key_words.passage, self.forms, with_clues)
        row = self.picks.currentRow()
        self.picks.clear()
        self.picks.addItems([f"{text}: {clue}" if clue else text for text, clue in entries])
        self.picks.setCurrentRow(min(row, len(entries) - 1))
        self.view.show_picks(set(self.forms))
        self._name_leaving_words(self.key_words.passage)
        self.note.setText(" ".join(filter(None, notes)))
        self.accept_button.setEnabled(bool(self.forms))

    def _form_in_list(self) -> str:
        assert self.key_words
        return self.key_words.passage.in_order(self.forms)[self.picks.currentRow()]

    def _remove_from_list(self) -> None:
        if self.picks.currentRow() >= 0:
            self._toggle(self._form_in_list())

    def _take_as_list(self) -> None:
        self.is_a_list = True
        self.done(self.DialogCode.Accepted)
