"""Shows how a word list will be read, and lets the user settle what is in doubt."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QGridLayout,
    QToolButton,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import quoted, tr, tr_in, tr_plural
from letterloom.lists.choices import SEPARATORS, Choices, Mark, Split, separator_name
from letterloom.lists.files.blocks import tab_label
from letterloom.lists.files.decoding import ENCODINGS
from letterloom.lists.pairing import pair_lists
from letterloom.lists.reading import AmbiguousListError, NoWordsError, Reading
from letterloom.lists.word_list import WordList
from letterloom.ui.widgets.controls import make_bold, named, plain_label
from letterloom.ui.widgets.dialogs import Dialog
from letterloom.ui.widgets.layouts import side_by_side, stacked
from letterloom.ui.widgets.prompts import temporary
from letterloom.ui.words.source_table import SourceTable
from letterloom.ui.workspace.waiting import run_in_background

_MOST_SHOWN = 3_000
_MOST_NOTICES = 5
_QUICK_BYTES = 20_000  # bytes that are read before anyone could notice


class ListSource(NamedTuple):
    """A file or pasted text that the preview can read again with different choices."""

    name: str
    read: Callable[[Choices], Reading]
    size: int
    has_encoding: bool
    start: Choices
    replaces: WordList | None  # the list of the puzzle on screen, if that is to go
    wants_several: bool = False


def settled_reading(
    window: QWidget, source: ListSource, preview: bool, is_known: bool = False
) -> Reading | None:
    """Read a source, showing the preview if asked to, in doubt or several. None if cancelled.

    A source that `is_known` has been shown before, and is shown again only for a question.
    """
    try:
        reading = _read(window, source, source.start)
        if reading is None or is_known or not (preview or reading.doubts or len(reading.lists) > 1):
            return reading
        if source.wants_several and "split blocks" in reading.doubts.values():
            source = source._replace(start=replace(source.start, split="blocks"))
            reading = _read(window, source, source.start) or reading
    except AmbiguousListError as error:
        reading = error.guess
    except NoWordsError as error:
        if not (error.guess.table and error.guess.table.rows):
            raise
        reading = error.guess
    with temporary(ListPreview(window, source, reading)) as dialog:
        return dialog.chosen() if dialog.exec() else None


def _read(window: QWidget, source: ListSource, choices: Choices) -> Reading | None:
    if source.size < _QUICK_BYTES:
        return source.read(choices)
    return run_in_background(window, tr("Reading…"), lambda _: source.read(choices))


def _split_names() -> dict[Split, str]:
    return {
        "none": tr("One puzzle"),
        "blocks": tr("A puzzle for each title or block"),
        "columns": tr("A puzzle for each column"),
        "rows": tr("A puzzle for each row"),
        "groups": tr("A puzzle for each title in a column"),
        "sheets": tr_in("of a spreadsheet", "A puzzle for each sheet or table"),
    }


class ListPreview(Dialog):
    def __init__(self, parent: QWidget, source: ListSource, reading: Reading) -> None:
        super().__init__(parent, tr("Import Words: {name}", name=source.name), tr("Add Words"))
        self.resize(860, min(640, self.screen().availableGeometry().height() - 80))
        self._source, self._choices = source, source.start
        self._form = QFormLayout()
        self.split = self._add_box(
            tr_in("before a choice of one puzzle or several", "Make"), self._choose_split
        )
        self.subheadings = QCheckBox(tr("One puzzle, with the titles as subheadings"), self)
        self.subheadings.clicked.connect(lambda: self._show(self.reading))
        self._form.addRow("", self.subheadings)
        self.tab = self._add_box(
            tr_in("of a spreadsheet", "Sheet"), lambda x: self._choose_tab(x, source.start.split)
        )
        self.separator = self._add_box(tr("On each line"), lambda x: self._start_over(separator=x))
        self.encoding = self._add_box(tr("Encoding"), lambda x: self._start_over(encoding=x))
        self.repair = QCheckBox(tr("Repair garbled letters"), self)
        self.repair.clicked.connect(lambda on: self._reread(replace(self._choices, repair=on)))
        self._form.addRow("", self.repair)
        self.lines = SourceTable()
        self.lines.lines_marked.connect(self._mark_lines)
        self.lines.column_marked.connect(self._mark_column)
        self._caption, self.summary = plain_label(), plain_label()
        make_bold(self.summary)
        self.table = named(QTreeWidget(columnCount=2), tr("Preview"))
        self.table.setHeaderHidden(True)
        self.table.setUniformRowHeights(True)
        self.table.setColumnWidth(0, 9 * self.fontMetrics().height())
        self.note = plain_label()
        self.note.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self.note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._arrange()
        self._show(reading)
        self.table.itemSelectionChanged.connect(self._label_accept_button)
        self.accept_button.setFocus()

    def _arrange(self) -> None:
        marking = side_by_side(plain_label(tr("Mark the selected lines as"), wrap=False))
        for action in self.lines.marking.values():
            button = QToolButton()
            button.setDefaultAction(action)
            marking.addWidget(button)
        marking.addStretch()
        parts = QGridLayout()
        parts.addWidget(self._caption, 0, 0)
        parts.addWidget(self.lines, 1, 0)
        parts.addLayout(marking, 2, 0)
        parts.addWidget(self.summary, 0, 1)
        parts.addWidget(self.table, 1, 1, 2, 1)
        parts.setColumnStretch(0, 3)
        parts.setColumnStretch(1, 2)
        self.setLayout(stacked(self._form, parts, self.note, self.button_box, grows=parts))

    def _add_box(self, name: str, choose: Callable[[Any], None]) -> QComboBox:
        box = named(QComboBox(self), name)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.activated.connect(lambda index: choose(box.itemData(index)))
        self._form.addRow(name, box)
        return box

    def _fill_box(self, box: QComboBox, options: Mapping[Any, str], current: object) -> None:
        box.clear()
        for value, text in options.items():
            box.addItem(text, value)
        box.setCurrentIndex(max(0, box.findData(current)))
        self._form.setRowVisible(box, len(options) > 1)

    def _choose_split(self, split: Split) -> None:
        tab = None if split == "sheets" else self._choices.tab or self.tab.itemData(0)
        self._choose_tab(tab, split)

    def _choose_tab(self, tab: str | None, split: Split) -> None:
        """Read again with this tab and split, keeping the user's marks if the tab is the same."""
        first = self.tab.itemData(0)
        if (tab or first) != (self._choices.tab or first):
            self._start_over(tab=tab, split=split)
            return
        is_turned = not {split, self.reading.split}.isdisjoint({"columns", "rows"})
        columns = {} if is_turned else self._choices.column_marks
        self._reread(replace(self._choices, tab=tab, split=split, column_marks=columns))

    def _start_over(self, **changes: Any) -> None:
        """Read again with changed choices, dropping marks that would no longer fit the rows."""
        self._reread(replace(self._choices, line_marks={}, column_marks={}, **changes))

    def _mark_lines(self, lines: list[int], mark: Mark) -> None:
        marks = {**self._choices.line_marks, **dict.fromkeys(lines, mark)}
        self._reread(replace(self._choices_as_shown(), line_marks=marks))

    def _mark_column(self, column: int, mark: Mark) -> None:
        """Mark a column and read again. Marking the clues as words swaps the two columns."""
        shown = self.reading.marks.columns if self.reading.marks else []
        marks = dict(enumerate(shown))
        if mark == "word" and shown[column] == "clue" and shown.count("word") == 1:
            marks[shown.index("word")] = "clue"
        self._reread(replace(self._choices_as_shown(), column_marks=marks | {column: mark}))

    def _choices_as_shown(self) -> Choices:
        """The user's choices, plus the separator and tab on show, so that marks stay in place."""
        reading = self.reading
        separator = reading.separators[0] if reading.separators else None
        if reading.split == "sheets":
            return replace(self._choices, split="sheets")
        return replace(self._choices, separator=separator, tab=self.tab.currentData())

    def _reread(self, choices: Choices) -> None:
        self._choices = choices
        try:
            self._show(_read(self, self._source, choices) or self.reading)
        except (AmbiguousListError, NoWordsError) as error:
            self._show(error.guess)
        except LetterloomError as error:
            self._show(replace(self.reading, lists=[], doubts={}, notices=[str(error)]))

    def _show(self, reading: Reading) -> None:
        can_join = len(reading.lists) > 1 and any(words.title for words in reading.lists)
        can_join = can_join and not self._source.replaces
        self._form.setRowVisible(self.subheadings, can_join)
        self.reading = reading = replace(
            reading, is_one_puzzle=can_join and self.subheadings.isChecked()
        )
        self._show_choices()
        self.lines.show_marks(reading.table, reading.marks)
        self._show_lists()
        count = len(reading.lists)
        if self._source.replaces and count > 1:
            self._propose_list(self._source.replaces)
        self.summary.setText(reading.summary() if count else tr("No words yet"))
        doubt = reading.question and tr("{doubt} Is this right?", doubt=reading.question.text)
        notices = [doubt, *reading.all_notices(but_titles=True)[:_MOST_NOTICES]]
        self.note.setText(" ".join(filter(None, notices)))
        first = tab_label(next(iter(reading.tabs), ""))
        self._caption.setText(
            tr("What is in {name}. Others like it are read the same way.", name=quoted(first))
            if reading.split == "sheets"
            else tr_in("a file or pasted text", "What is in it")
        )
        self._label_accept_button()
        self.accept_button.setEnabled(count > 0)

    def chosen(self) -> Reading:
        """The reading that the user accepted. When replacing a list, only the selected list."""
        lists = self.reading.lists
        if self._source.replaces and len(lists) > 1:
            return Reading(lists=[lists[self._current_list()]])
        return replace(self.reading, doubts={}, was_shown=True)

    def _current_list(self) -> int:
        item = self.table.currentItem()
        return max(0, self.table.indexOfTopLevelItem(item.parent() or item)) if item else 0

    def _label_accept_button(self) -> None:
        count = len(self.reading.lists)
        if count < 2:
            text = tr("Replace List") if self._source.replaces else tr("Add Words")
        elif self._source.replaces:
            number = self._current_list()
            title = self.reading.lists[number].title or tr("Puzzle {number}", number=number + 1)
            text = tr("Replace with {title}", title=quoted(title, 30).replace("&", "&&"))
            self.summary.setText(tr("Click the list that you want"))
        else:
            count = 1 if self.reading.is_one_puzzle else count
            text = tr_plural("Add One Puzzle", "Add {count} Puzzles", count)
        self.accept_button.setText(text)

    def _propose_list(self, replaced: WordList) -> None:
        """Select the list that has the title, or else the words, of the one to be replaced."""
        for at in pair_lists([replaced], self.reading.lists):
            if item := self.table.topLevelItem(at):
                self.table.collapseAll()
                item.setExpanded(True)
                self.table.setCurrentItem(item)

    def _show_choices(self) -> None:
        reading, choices = self.reading, self._choices
        has_columns = bool(reading.table and reading.table.width > 1) or (
            not {"tab", "comma", "semicolon", "bar"}.isdisjoint(reading.separators)
        )
        possible = {
            "columns": has_columns,
            "groups": has_columns,
            "rows": has_columns or "list" in reading.separators,
            "sheets": bool(reading.tabs),
        }
        splits = {x: name for x, name in _split_names().items() if possible.get(x, True)}
        split = reading.split if choices.split == "auto" else choices.split
        self._fill_box(self.split, {} if self._source.start.split == "none" else splits, split)
        tabs = {name: f"{tab_label(name)}: {glimpse}" for name, glimpse in reading.tabs.items()}
        self._fill_box(self.tab, tabs, choices.tab)
        self._form.setRowVisible(self.tab, bool(tabs) and split != "sheets")
        names = sorted(reading.separators, key=lambda name: [*SEPARATORS, name].index(name))
        separators = {name: separator_name(name) for name in names}
        self._fill_box(self.separator, separators, next(iter(reading.separators), None))
        self.repair.setChecked(choices.repair)
        self._form.setRowVisible(self.repair, choices.repair or "repair" in reading.doubts.values())
        encodings = {name: name or tr_in("an encoding", "Detect") for name in (None, *ENCODINGS)}
        self._fill_box(
            self.encoding, encodings if self._source.has_encoding else {}, choices.encoding
        )

    def _show_lists(self) -> None:
        lists = self.reading.lists
        with QSignalBlocker(self.table):
            self.table.clear()
        self.table.setRootIsDecorated(len(lists) > 1)
        most = max(3, _MOST_SHOWN // max(1, len(lists)))
        for number, words in enumerate(lists, 1):
            items = [QTreeWidgetItem([text, clue or ""]) for text, clue in words.entries[:most]]
            if len(words.entries) > most:
                items.append(QTreeWidgetItem(["…"]))
            if len(lists) == 1 and not words.title:
                self.table.addTopLevelItems(items)
                continue
            title = words.title or tr("Puzzle {number}", number=number)
            title = " › ".join(filter(None, (words.chapter, title)))
            parent = QTreeWidgetItem(self.table, [f"{title} ({len(words.entries)})"])
            parent.setFont(0, self.summary.font())
            parent.setFirstColumnSpanned(True)
            parent.addChildren(items)
            parent.setExpanded(number == 1 or len(lists) < 4)
