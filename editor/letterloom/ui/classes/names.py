"""Where a class's pupils are typed, pasted, read from a file and edited."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QTimer, Signal
from PySide6.QtWidgets import QInputDialog, QWidget

from letterloom.base.files import naming_the_file, read_input
from letterloom.base.limits import check_puzzle_count
from letterloom.base.translation import tr, tr_in
from letterloom.book.class_sets.class_lists import (
    ClassList,
    merged_with,
    read_pupils,
    repeated_names_notice,
)
from letterloom.lists.choices import LIST_SUFFIXES
from letterloom.lists.files.tables import tabs_of, text_tab
from letterloom.lists.inference.cells import Tab
from letterloom.ui.classes.pupil_table import PupilModel, PupilTable
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.controls import plain_label, push_button
from letterloom.ui.widgets.entry_box import EntryBox
from letterloom.ui.widgets.layouts import side_by_side, stacked


class Names(QWidget):
    added = Signal(object)  # the pupils
    counted = Signal(int)  # a number was typed in place of any names

    def __init__(self) -> None:
        super().__init__()
        self.model = PupilModel(self)
        self.table = PupilTable(self.model)
        self.box = EntryBox(
            tr("Type a name and press Enter, paste a class list, or type how many sheets"),
            tr("Add pupils"),
            tr("A level may follow a name: Ana, easy"),
        )
        hint = self.fontMetrics().horizontalAdvance(self.box.placeholderText())
        self.box.setMinimumWidth(hint + 2 * self.fontMetrics().height())
        self.note = plain_label()
        self._notices: list[str] = []
        from_file = push_button(tr("From a &File…"), self._choose_file)
        remove = push_button(tr("&Remove"), self.table.remove_selected)
        top = side_by_side(self.box, from_file, remove, grows=self.box)
        self.setLayout(layout := stacked(top, self.table, self.note, grows=self.table))
        layout.setContentsMargins(0, 0, 0, 0)

        def follow_selection() -> None:
            remove.setEnabled(self.table.selectionModel().hasSelection())

        self.table.selectionModel().selectionChanged.connect(follow_selection)
        self.model.modelReset.connect(follow_selection)
        self.model.modelAboutToBeReset.connect(self._notices.clear)
        self.model.changed.connect(self._update_note)
        self.box.typed.connect(self._add_typed)
        self.box.pasted.connect(self._add_pasted)

    def commit(self) -> bool:
        """Take in whatever is half typed. Returns False if it was refused."""
        self.table.commit_editor()
        self.box.commit()
        return not self.box.toPlainText().strip()

    def say(self, *notices: str) -> None:
        """Show these notices under the table, until its pupils are next replaced."""
        self._notices += notices
        self._update_note()

    def _add_typed(self, text: str) -> None:
        with prompts.warning_of_errors(self):
            if text.isdecimal() and len(text) < 10 and not self.model.pupils:
                check_puzzle_count(int(text))
                self.counted.emit(int(text))
            else:
                self._add(text_tab(text))
            self.box.clear()

    def _add_pasted(self, data: QMimeData) -> None:
        """Add pasted or dropped names, a moment later: no dialog may open in mid-drop."""
        paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        add = partial(self._add_file, paths[0]) if paths else partial(self._add_typed, data.text())
        QTimer.singleShot(0, self, add)

    def _choose_file(self) -> None:
        kinds = prompts.file_filter(tr("Class lists"), LIST_SUFFIXES)
        for path in prompts.choose_files(self, tr("Open a Class List"), kinds):
            self._add_file(path)

    def _add_file(self, path: Path) -> None:
        with prompts.warning_of_errors(self), naming_the_file(path):
            tabs = {tab.name: tab for tab in tabs_of(read_input(path))} or {"": text_tab("")}
            name, is_chosen = next(iter(tabs)), True
            if len(tabs) > 1:
                question = tr_in(
                    "of a spreadsheet", "Which of its sheets or tables has this class?"
                )
                name, is_chosen = QInputDialog.getItem(self, path.name, question, [*tabs], 0, False)
            if is_chosen:
                self._add(tabs[name])

    def _add(self, tab: Tab) -> None:
        pupils, notices = read_pupils(tab)
        merged = ClassList([*self.model.pupils, *pupils], [])
        if pupils[1:]:  # one name that is typed again is a namesake
            merged = merged_with(self.model.pupils, pupils)
        check_puzzle_count(len(merged.pupils))
        self.model.show(merged.pupils)
        self.say(*merged.notices, *notices)
        self.added.emit(pupils)
        QTimer.singleShot(0, self.table, self.table.scrollToBottom)  # once the dialog has its shape

    def _update_note(self) -> None:
        self.note.setText(
            " ".join([repeated_names_notice(self.model.pupils), *self._notices]).strip()
        )
        self.note.setVisible(bool(self.note.text()))
