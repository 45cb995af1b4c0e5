"""Find and Replace, across all of a book's words, clues and titles."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from letterloom.base.translation import tr, tr_in, tr_plural, translated
from letterloom.book.revising.finding import PASSAGE, Found, Part, Query, find, with_replaced
from letterloom.book.revising.lists import name_of_list
from letterloom.book.settings.table import SETTINGS
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.controls import named, plain_label, push_button
from letterloom.ui.widgets.dialogs import Dialog
from letterloom.ui.widgets.layouts import side_by_side
from letterloom.ui.workspace.history import PuzzleSelection
from letterloom.ui.workspace.side_effects import changed_sheets_notice
from letterloom.ui.workspace.workspace import Workspace

_MOST_LISTED = 500


class FindDialog(Dialog):
    """Lists what matches as it is typed. Enter shows the chosen match, and replaces nothing."""

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, tr("Find and Replace"), tr("&Show It"), (760, 520))
        self._workspace = workspace
        self._found: list[Found] = []
        self.text, self.replacement = QLineEdit(), QLineEdit()
        self._names: dict[Part, str] = {
            "word": tr("Word"),
            "clue": tr("Clue"),
            "title": tr("Title"),
            "other": "",
        }
        labels = tr("&Words"), tr("C&lues"), tr("&Titles"), tr("Other te&xt")
        self.parts = {x: QCheckBox(label) for x, label in zip(self._names, labels, strict=True)}
        self.matches_case = QCheckBox(tr("&Match capitals"))
        self.whole_words = QCheckBox(tr("Whole words &only"))
        self.results = named(QTreeWidget(), tr("Search results"))
        self.results.setRootIsDecorated(False)
        self.results.setUniformRowHeights(True)
        self.results.setHeaderLabels(
            [
                tr("Puzzle"),
                tr("Where"),
                tr_in("a text before replacing", "Now"),
                tr_in("a text after replacing", "Becomes"),
            ]
        )
        for column, lines in enumerate((10, 8, 12)):
            self.results.setColumnWidth(column, lines * self.fontMetrics().height())
        self.summary = plain_label()
        self.replace_button = push_button("", self._replace)
        self.button_box.addButton(self.replace_button, QDialogButtonBox.ButtonRole.ActionRole)
        self.cancel_button.setText(tr("Close"))
        form = QFormLayout(self)
        form.addRow(tr("&Find"), named(self.text, tr("Find")))
        form.addRow(tr("Replace w&ith"), named(self.replacement, tr("Replace with")))
        switches = *self.parts.values(), self.matches_case, self.whole_words
        form.addRow(tr("Look in"), side_by_side(*self.parts.values()))
        form.addRow("", side_by_side(self.matches_case, self.whole_words))
        for row in (self.results, self.summary, self.button_box):
            form.addRow(row)
        for box in self.parts.values():
            box.setChecked(True)
        for signal in (
            self.text.textChanged,
            self.replacement.textChanged,
            *(x.toggled for x in switches),
        ):
            signal.connect(self._search)
        self.results.itemChanged.connect(self._count)
        self.results.itemDoubleClicked.connect(self.accept)
        self._search()

    def accept(self) -> None:
        """Close, and put the chosen match on screen."""
        found = self._found[max(0, self.results.currentIndex().row())]
        if found.first:
            self._workspace.select(PuzzleSelection.only(found.first))
        self._workspace.selection.select_words(
            [found.where] if isinstance(found.where, int) else []
        )
        super().accept()

    def _search(self) -> None:
        parts = [part for part, box in self.parts.items() if box.isChecked()]
        switches = self.matches_case.isChecked(), self.whole_words.isChecked()
        query = Query(self.text.text(), self.replacement.text(), parts, *switches)
        self._found = list(find(self._workspace.book, query))
        rows = []
        for first, part, where, before, after in self._found[:_MOST_LISTED]:
            name = name_of_list(self._workspace.book, first) if first else ""
            kind = tr("Passage") if where == PASSAGE else self._names[part]
            if isinstance(where, str) and where != PASSAGE:
                kind = translated(SETTINGS[where].label)
            becomes = after if query.replacement else ""
            rows.append(row := QTreeWidgetItem([name, kind, before, becomes]))
            row.setCheckState(0, Qt.CheckState.Checked)
        self.results.clear()
        self.results.addTopLevelItems(rows)
        self.summary.setText(self._summary() if query.text else "")
        self.accept_button.setEnabled(bool(rows))
        self._count()

    def _summary(self) -> str:
        text = tr("Found: {count}.", count=len(self._found))
        if len(self._found) > _MOST_LISTED:
            text += " " + tr_plural(
                "Only the first is listed.", "Only the first {count} are listed.", _MOST_LISTED
            )
        return text

    def _ticked(self) -> list[Found]:
        """The matches to replace: all but those that were unticked."""
        rows = map(self.results.topLevelItem, range(len(self._found)))
        pairs = zip(self._found, rows, strict=True)
        return [x for x, row in pairs if not row or row.checkState(0) == Qt.CheckState.Checked]

    def _count(self) -> None:
        count = len(self._ticked())
        text = tr_plural("&Replace {count}", "&Replace {count}", count)
        self.replace_button.setText(text if self.replacement.text() else tr("&Remove the Text"))
        self.replace_button.setEnabled(count > 0)

    def _replace(self) -> None:
        workspace, found = self._workspace, self._ticked()
        with prompts.warning_of_errors(self):
            before, book = workspace.book, with_replaced(workspace.book, found)
            workspace.edit_book(tr("Find and Replace"), lambda _: book)
            news = tr("Replaced: {count}.", count=len(found))
            workspace.notices.say(news, changed_sheets_notice(before, book))
            self._search()
            self.summary.setText(f"{news} {self._summary() if self._found else ''}")


def find_and_replace(workspace: Workspace, window: QWidget) -> None:
    with prompts.temporary(FindDialog(window, workspace)) as dialog:
        dialog.exec()
