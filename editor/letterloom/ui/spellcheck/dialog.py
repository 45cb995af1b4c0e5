"""One list of all a book's doubtful spellings, from which they are corrected."""

from PySide6.QtWidgets import (
    QDialogButtonBox,
    QLineEdit,
    QListWidget,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from letterloom.base.translation import first_few, tr, tr_in, tr_plural, with_commas
from letterloom.book.revising.lists import name_of_list
from letterloom.book.spellcheck.doubts import Places, by_word, gaps_in
from letterloom.text.languages import language_name
from letterloom.text.letters import checked_line
from letterloom.text.spellcheck.installed import SUFFIXES, add_dictionary
from letterloom.ui.spellcheck.settling import correct, mark_right
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.controls import named, plain_label, push_button
from letterloom.ui.widgets.dialogs import Dialog
from letterloom.ui.widgets.layouts import side_by_side, stacked
from letterloom.ui.workspace.history import PuzzleSelection
from letterloom.ui.workspace.waiting import run_in_background
from letterloom.ui.workspace.workspace import Workspace

_MOST_LISTED = 500
_MOST_GAPS = 3


class SpellingDialog(Dialog):
    """A row for each doubtful word. A correction is made in every place where the word stands."""

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, tr("Check Spelling"), tr_in("verb", "&Change"), (860, 480))
        self._workspace, self._checker = workspace, workspace.spellchecker
        self._rows: list[Places] = []
        self._proposed_for: object = None
        self.doubts = named(QTreeWidget(), tr("Doubtful words"))
        self.doubts.setRootIsDecorated(False)
        self.doubts.setUniformRowHeights(True)
        self.doubts.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.doubts.setHeaderLabels([tr("Word"), tr("Puzzle"), tr("Where")])
        line = self.fontMetrics().height()
        for column in (0, 1):
            self.doubts.setColumnWidth(column, 9 * line)
        self.correction = named(QLineEdit(), tr("Change to"))
        self.suggestions = named(QListWidget(), tr("Suggestions"))
        self.suggestions.setMaximumWidth(13 * line)
        self.summary = plain_label()
        self._right = push_button("", self._mark_right)
        self._show = push_button(tr("&Show It"), self._show_it)
        add = push_button(tr("&Add a Dictionary…"), self._add_dictionary)
        self.button_box.addButton(add, QDialogButtonBox.ButtonRole.ResetRole)
        self.button_box.removeButton(self.accept_button)
        self.accept_button.clicked.connect(self.accept)
        self.cancel_button.setText(tr("Close"))
        side = stacked(
            plain_label(tr("Change to")),
            self.correction,
            self.suggestions,
            self.accept_button,
            self._right,
            self._show,
        )
        both = side_by_side(self.doubts, side, grows=self.doubts)
        self.setLayout(stacked(both, self.summary, self.button_box, grows=both))
        self.accept_button.setDefault(True)
        self.doubts.itemSelectionChanged.connect(self._follow_choice)
        self.doubts.itemDoubleClicked.connect(self._show_it)
        self.suggestions.currentTextChanged.connect(self.correction.setText)
        self.suggestions.itemDoubleClicked.connect(self.accept)
        self.correction.textChanged.connect(self._enable_buttons)
        self._checker.checked.connect(self._list_doubts)
        self._checker.suggested.connect(self._follow_choice)
        self._list_doubts()

    def accept(self) -> None:
        """Make the correction, and go on to the next word."""
        if self.accept_button.isEnabled():
            with prompts.warning_of_errors(self):
                correct(self._workspace, self._chosen()[0], checked_line(self.correction.text()))
                self._list_doubts()

    def done(self, result: int) -> None:
        if self.isVisible():
            self._checker.checked.disconnect(self._list_doubts)
            self._checker.suggested.disconnect(self._follow_choice)
        super().done(result)

    def _chosen(self) -> list[Places]:
        rows = sorted(map(self.doubts.indexOfTopLevelItem, self.doubts.selectedItems()))
        return [self._rows[at] for at in rows]

    def _list_doubts(self) -> None:
        results = self._checker.results()
        found = by_word(results)
        if found[:_MOST_LISTED] != self._rows:
            self._show_rows(found[:_MOST_LISTED])
        lines = [tr("Words to check: {count}.", count=len(found))] if found else []
        if len(found) > _MOST_LISTED:
            lines.append(
                tr_plural(
                    "Only the first is listed.", "Only the first {count} are listed.", _MOST_LISTED
                )
            )
        if self._checker.unchecked():
            lines.append(tr("Still checking…"))
        lines += gaps_in(results.values())[:_MOST_GAPS]
        self.summary.setText(" ".join(lines) or tr("No doubtful spellings were found."))
        self._follow_choice()

    def _show_rows(self, rows: list[Places]) -> None:
        """List these words. Those that were selected stay so, or else the one that took over."""
        chosen = {places[0][1].text for places in self._chosen()}
        at = max(0, self.doubts.currentIndex().row())
        items = list(map(self._item_for, rows))
        kept = [item for item in items if item.text(0) in chosen] or items[: at + 1][-1:]
        self.doubts.blockSignals(True)
        self.doubts.clear()
        self._rows = rows
        self.doubts.addTopLevelItems(items)
        if kept:
            self.doubts.setCurrentItem(kept[0])
        for item in kept:
            item.setSelected(True)
        self.doubts.blockSignals(False)

    def _item_for(self, places: Places) -> QTreeWidgetItem:
        book, doubt, firsts = self._workspace.book, places[0][1], list(dict(places))
        puzzles = name_of_list(book, firsts[0])
        if firsts[1:]:
            puzzles = first_few([str(book.numbers[book.positions[x]]) for x in firsts[:6]])
        where = {
            "word": tr("Word: {text}", text=doubt.whole),
            "clue": tr("Clue: {text}", text=doubt.whole),
            "title": tr("Title: {text}", text=doubt.whole),
            "note": tr("Note: {text}", text=doubt.whole),
            "message": tr("Hidden message: {text}", text=doubt.whole),
            "passage": tr("Passage: {text}", text=doubt.whole),
        }[doubt.part]
        if places[1:]:
            where = f"{tr_plural('In {count} place.', 'In {count} places.', len(places))} {where}"
        return QTreeWidgetItem([doubt.text, puzzles, where])

    def _follow_choice(self) -> None:
        chosen, book = self._chosen(), self._workspace.book
        text, found = "", None
        if len(chosen) == 1:
            first, doubt = chosen[0][0]
            puzzle = book.word_list_of(book.items[book.positions[first]])
            text, found = doubt.text, self._checker.suggestions(doubt, puzzle)
        if self._proposed_for != (text, found):
            is_same_word = self._proposed_for == (text, None)
            self._proposed_for = text, found
            typed = self.correction.text() if is_same_word and self.correction.isModified() else ""
            self.suggestions.clear()
            self.suggestions.addItems(found or [])
            self.suggestions.setCurrentRow(0)
            self.correction.setText(typed or (found or [text])[0])
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        chosen, typed = self._chosen(), self.correction.text().strip()
        is_one = len(chosen) == 1
        self.correction.setEnabled(is_one)
        self.accept_button.setEnabled(is_one and typed not in ("", chosen[0][0][1].text))
        self._right.setEnabled(bool(chosen))
        self._right.setText(tr_plural("It Is &Right", "They Are &Right", len(chosen) or 1))
        self._show.setEnabled(is_one)

    def _mark_right(self) -> None:
        mark_right(self._workspace, [places[0][1] for places in self._chosen()])
        self._list_doubts()

    def _show_it(self) -> None:
        first, doubt = self._chosen()[0][0]
        self.reject()
        self._workspace.select(PuzzleSelection.only(first))
        self._workspace.selection.select_words([doubt.word])

    def _add_dictionary(self) -> None:
        kinds = prompts.file_filter(tr("Hunspell dictionaries"), SUFFIXES)
        language = self._checker.on_screen()[1].language or self._workspace.word_list.language
        if not (paths := prompts.choose_files(self, tr("Add a Dictionary"), kinds)):
            return
        with prompts.warning_of_errors(self):
            label = tr("Adding the dictionary…")
            if tags := run_in_background(self, label, lambda _: add_dictionary(paths[0], language)):
                self._checker.check_afresh()
                names = with_commas([*map(language_name, tags)])
                prompts.inform(self, tr("A dictionary was added: {languages}.", languages=names))


def check_spelling(workspace: Workspace, window: QWidget) -> None:
    with prompts.temporary(SpellingDialog(window, workspace)) as dialog:
        dialog.exec()
