"""The classes that are saved on this computer: pick one, save it, or delete it."""

import json
from contextlib import suppress
from dataclasses import replace
from itertools import count

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListWidgetItem, QWidget

from letterloom.base.translation import quoted, tr, tr_in
from letterloom.book.class_sets.class_lists import read_pupils
from letterloom.book.class_sets.values import LEVELS, Level, Pupil, Roster
from letterloom.book.items import LevelName
from letterloom.book.look import SHEETS_A_PAGE
from letterloom.lists.files.tables import text_tab
from letterloom.storage.classes import load_class, save_class, saved_classes
from letterloom.ui import preferences
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.controls import make_bold, named, plain_label, push_button
from letterloom.ui.widgets.layouts import stacked
from letterloom.ui.widgets.tables import SteadyList


class MyClasses(QWidget):
    picked = Signal(object)  # a SavedClass
    new_asked = Signal()
    deleted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        _save_last_time_as_a_class()
        self.list = named(SteadyList(), tr("My classes"))
        self.list.itemClicked.connect(self._pick)
        self.list.itemActivated.connect(self._pick)
        make_bold(heading := plain_label(tr("My classes")))
        self._empty = plain_label(tr("A class with names is saved here, for next time."))
        new = push_button(tr("&New Class"), self.new_asked.emit)
        self._delete = push_button(tr("Delete Class…"), self._delete_chosen)
        self.list.itemSelectionChanged.connect(
            lambda: self._delete.setEnabled(bool(self.list.selectedItems()))
        )
        self.setLayout(
            layout := stacked(heading, self._empty, self.list, new, self._delete, grows=self.list)
        )
        layout.setContentsMargins(0, 0, 0, 0)
        usual = 24 * self.fontMetrics().horizontalAdvance("0")
        self.setFixedWidth(max(usual, layout.minimumSize().width()))

    def refresh(self, chosen: str) -> None:
        """List the saved classes again, with the one called `chosen` selected."""
        self.list.clear()
        self._delete.setEnabled(False)
        for name in saved_classes().names():
            item = QListWidgetItem(name, self.list)
            if name.casefold() == chosen.casefold():
                self.list.setCurrentItem(item)
        self._empty.setVisible(not self.list.count())

    def _pick(self, item: QListWidgetItem) -> None:
        with prompts.warning_of_errors(self):
            if saved := load_class(item.text()):
                self.picked.emit(saved)

    def _delete_chosen(self) -> None:
        name = self.list.selectedItems()[0].text()
        question = tr(
            "Delete the class {name} from this computer? Documents keep their sheets.",
            name=quoted(name),
        )
        if prompts.confirm(self, question, tr("Delete")):
            with prompts.warning_of_errors(self):
                saved_classes().delete(name)
                self.deleted.emit(name)
            self.refresh("")


def unused_class_name() -> str:
    names = (tr("My class {number}", number=x) if x > 1 else tr("My class") for x in count(1))
    return next(name for name in names if not saved_classes().saved_name(name))


def _save_last_time_as_a_class() -> None:
    """Make a saved class of the one that Letterloom 1.1 remembered, and leave that for 1.1."""
    remembered = preferences.recall("class", "")
    if not remembered or preferences.recall("class_saved", False):
        return
    with suppress(ValueError, TypeError, LookupError, AttributeError):  # it may be damaged
        has_levels, alike, per_page, (plain, *columns) = json.loads(remembered)
        levels: dict[LevelName, Level] = {}
        pupils: list[Pupil] = []
        names: tuple[LevelName, ...] = LEVELS if has_levels else ("",)
        for name, state in zip(names, columns if has_levels else [plain], strict=True):
            named = read_pupils(text_tab(state[0])).pupils if state[0].strip() else []
            pupils += [replace(x, level=name) for x in named + [Pupil()] * (state[1] - len(named))]
            if name:
                look = {"bank": state[5], "mark_first_letters": state[3]}
                levels[name] = Level(directions=state[2], words=state[4], look=look)
        roster = Roster(
            name=tr_in("the name of a saved class", "Last time"),
            pupils=tuple(pupils),
            levels=levels,
            alike=alike,
        )
        if pupils and not saved_classes().saved_name(roster.name):
            save_class(roster, {"per_page": SHEETS_A_PAGE[per_page]})
        preferences.remember("class_saved", True)
