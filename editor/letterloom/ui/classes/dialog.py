"""Asks who is in the class, and how much support each level gets."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from PySide6.QtWidgets import QCheckBox, QComboBox, QDialogButtonBox, QLineEdit, QSpinBox, QWidget

from letterloom.base.errors import LetterloomError, user_error
from letterloom.base.limits import MAX_PUZZLES, check_puzzle_count
from letterloom.base.translation import quoted, tr, tr_in, tr_plural
from letterloom.book.book import Book
from letterloom.book.class_sets.comparing import roster_differences
from letterloom.book.class_sets.making import matched
from letterloom.book.class_sets.values import LEVELS, Level, Pupil, Roster
from letterloom.book.items import BookItem, LevelName
from letterloom.book.look import KEYS_A_PAGE, SHEETS_A_PAGE
from letterloom.sheet.content.bank import missing_clues_notice, words_without_clues
from letterloom.storage.classes import SavedClass, as_saved, load_class, save_class
from letterloom.text.letters import tidy
from letterloom.ui import preferences
from letterloom.ui.classes.level_table import LevelTable
from letterloom.ui.classes.my_classes import MyClasses, unused_class_name
from letterloom.ui.classes.names import Names
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.controls import named, plain_label, push_button
from letterloom.ui.widgets.dialogs import DraftDialog
from letterloom.ui.widgets.layouts import side_by_side, stacked

# What to do once the sheets are in the document. "one puzzle" undoes the class set instead.
Choice = Literal["nothing", "print", "export", "send home", "one puzzle"]
_Role = QDialogButtonBox.ButtonRole


class ClassSetDialog(DraftDialog):
    def __init__(self, parent: QWidget, book: Book, item: BookItem) -> None:
        """`item` is the puzzle to make a set of, or one of the sheets of the set to change."""
        class_set = book.class_set_of(item.id)
        verb = tr("&Update the Sheets") if class_set else tr("&Make the Sheets")
        super().__init__(parent, tr("Class Set"), verb, (940, 640))
        self.choice: Choice = "nothing"
        self._present = class_set.roster if class_set else Roster()
        words = class_set.words_at(Level()) if class_set else item.puzzle.words_to_hide()
        self._puzzle = replace(
            book.word_list_of(item),
            words=tuple(w if w.role == "bonus" else replace(w, role="required") for w in words),
        )
        self._has_pool = any(word.role == "optional" for word in book.word_list_of(item).words)
        self._look = replace(book.look, **(class_set or item).look)
        self._make_controls()
        self._arrange(is_made=class_set is not None)
        self._show_pages(vars(book.look))
        if not class_set and book.look.key != "none" and not book.look.large_print:
            self._show_pages({"keys_per_page": 4})
        spares = (Pupil(),) * preferences.recall("copies", 30)
        self._show(self._present if class_set else Roster(name=unused_class_name(), pupils=spares))
        self._at_first = self._unchanged
        self.names.box.setFocus()
        self._point_out_newer_class()

    def roster(self) -> Roster:
        """The class as the dialog has it. Pupils who have a sheet already keep their ids."""
        levels = self.level_table.levels() if self.has_levels.isChecked() else {}
        pupils = [
            replace(x, level=x.level or "medium") if levels else x for x in self.names.model.pupils
        ]
        waiting = [x for x in self._present.pupils if not x.name]
        if self._is_other_class():
            waiting = []
        counts: dict[LevelName, int] = {"": self.spares.value()}
        if levels:
            counts = {name: x.spares.value() for name, x in self.level_table.columns.items()}
        for level, count in counts.items():
            had = [x for x in waiting if self._present.level_name(x) == level]
            # A nameless sheet that is no longer wanted may be printed, so a newcomer gets it.
            newcomers = [
                at
                for at, x in enumerate(pupils)
                if x.name and not x.id and (x.level == level or not levels)
            ]
            for at, spare in zip(newcomers, had[count:], strict=False):
                pupils[at] = replace(pupils[at], id=spare.id)
            pupils += (had + [Pupil(level=level)] * count)[:count]
        name = tidy(self.name.text()) if self.names.model.pupils else ""
        return Roster(name=name, pupils=tuple(pupils), levels=levels, alike=self.alike.isChecked())

    def _is_other_class(self) -> bool:
        """Whether the document has a class of named pupils, and the dialog has none of them."""
        has_names = any(pupil.name for pupil in self._present.pupils)
        return has_names and not any(pupil.id for pupil in self.names.model.pupils)

    def pages(self) -> dict[str, Any]:
        """The look's settings for how many sheets and keys go on a page."""
        keys = self.keys.currentData()
        key = "none" if not keys else "after" if self._look.key == "none" else self._look.key
        count = keys or self._look.keys_per_page
        return {"per_page": self.per_page.currentData(), "key": key, "keys_per_page": count}

    def has_changes(self) -> bool:
        return bool(self.names.box.toPlainText().strip()) or (
            bool(self.names.model.pupils) and self.roster() != self._unchanged
        )

    def accept(self) -> None:
        with prompts.warning_of_errors(self):
            if not self.names.commit():
                return
            roster = self.roster()
            check_puzzle_count(len(roster.pupils))
            if not roster.pupils:
                raise user_error("Add a pupil, or a sheet with no name.")
            if roster.name and roster != self._at_first and not self._save_class():
                return
            if not self.names.model.pupils:
                preferences.remember("copies", len(roster.pupils))
            super().accept()

    def _make_controls(self) -> None:
        self.classes, self.names = MyClasses(), Names()
        self.name = named(QLineEdit(maxLength=60), tr("Name of the class"))
        self.name.setPlaceholderText(tr("Without a name, it is kept only in this document"))
        self._save = push_button(tr("&Save Class"), self._save_now)
        self.has_levels = QCheckBox(tr("&Three levels, with more or less support"))
        self.level_table = LevelTable(self._puzzle, self._look)
        self.spares = named(QSpinBox(maximum=MAX_PUZZLES), tr("Sheets with no name"))
        self.alike = QCheckBox(tr("The same pu&zzle for everyone at a level, so fewer keys"))
        self.per_page = named(QComboBox(), tr("Sheets on a page"))
        self.keys = named(QComboBox(), tr("Answer keys"))
        self.keys.addItem(tr_in("answer keys", "None"), 0)
        for box, counts in ((self.per_page, SHEETS_A_PAGE), (self.keys, KEYS_A_PAGE)):
            for count in counts:
                box.addItem(tr_plural("{count} to a page", "{count} to a page", count), count)
        self.summary = plain_label()
        self.classes.picked.connect(self._pick)
        self.classes.new_asked.connect(
            lambda: self._pick(SavedClass(Roster(name=unused_class_name()), {}))
        )
        self.classes.deleted.connect(self._forget_name)
        self.names.added.connect(self._make_room_for)
        self.names.counted.connect(self._set_spares)
        self.has_levels.toggled.connect(self._keep_spares)
        for signal in (
            self.has_levels.toggled,
            self.names.model.changed,
            self.name.textChanged,
            self.level_table.changed,
            self.spares.valueChanged,
            self.alike.toggled,
        ):
            signal.connect(self._refresh)

    def _arrange(self, is_made: bool) -> None:
        def labelled(text: str, control: QWidget) -> tuple[QWidget, QWidget]:
            return plain_label(text, wrap=False), control

        self._spares_label = plain_label(tr("Sheets with no name"), wrap=False)
        title = side_by_side(
            *labelled(tr_in("of pupils", "Class"), self.name), self._save, grows=self.name
        )
        switches = side_by_side(self.has_levels, self.alike)
        pages = side_by_side(
            self._spares_label,
            self.spares,
            *labelled(tr("Sheets"), self.per_page),
            *labelled(tr("Answer keys"), self.keys),
        )
        for row in (switches, pages):
            row.addStretch()
        form = stacked(
            title, self.names, switches, self.level_table, pages, self.summary, grows=self.names
        )
        top = side_by_side(self.classes, form, grows=form)
        top.insertSpacing(1, 6)
        self.setLayout(stacked(top, self.button_box, grows=top))
        choices: dict[Choice, str] = {
            "print": tr("&Print…"),
            "export": tr("&Export…"),
            "send home": tr_in("as homework", "Send &Home…"),
        }
        for choice, text in choices.items():
            button = push_button(text, partial(self._choose, choice))
            self.button_box.addButton(button, _Role.ActionRole)
        if is_made:
            back = push_button(tr("&Back to One Puzzle"), partial(self._choose, "one puzzle"))
            self.button_box.addButton(back, _Role.ResetRole)

    def _choose(self, choice: Choice) -> None:
        self.choice = choice
        if choice == "one puzzle":
            super().accept()
        else:
            self.accept()
        if self.isVisible():  # it was refused
            self.choice = "nothing"

    def _show(self, roster: Roster) -> None:
        spares = Counter(roster.level_name(x) for x in roster.pupils if not x.name)
        self.name.setText(roster.name)
        self.names.model.show([pupil for pupil in roster.pupils if pupil.name])
        self.has_levels.setChecked(bool(roster.levels))
        self.alike.setChecked(roster.alike)
        self.spares.setValue(spares.total())
        for name, column in self.level_table.columns.items():
            column.show(roster.levels.get(name, column.usual), roster is self._present)
            column.spares.setValue(spares[name])
        self.classes.refresh(roster.name)
        # What the saved class must still be, for a change to be saved over it with no question.
        self._source = as_saved(roster)
        self._unchanged = self.roster()
        self._refresh()

    def _point_out_newer_class(self) -> None:
        """Say so if the document's class is not as it is saved, as in a file from weeks ago."""
        with suppress(LetterloomError):  # a click on the class reports a damaged file
            saved = load_class(self._present.name)
            if saved and (differences := roster_differences(saved.roster, self._present)):
                self.classes.refresh("")
                text = tr("This is the document’s own class. To use the saved one, click it.")
                self.names.say(f"{text} {differences}")

    def _show_pages(self, pages: Mapping[str, Any]) -> None:
        keys = 0 if pages.get("key") == "none" else pages.get("keys_per_page")
        for box, value in ((self.per_page, pages.get("per_page")), (self.keys, keys)):
            if (at := box.findData(value)) >= 0:
                box.setCurrentIndex(at)

    def _pick(self, saved: SavedClass) -> None:
        question = tr("Discard your changes to this class?")
        if self.has_changes() and not prompts.confirm(
            self, question, tr("Discard"), tr("Keep Editing")
        ):
            self.classes.refresh(self._unchanged.name)
            return
        self.names.box.clear()
        self._show(matched(saved.roster, self._present))
        self._show_pages(saved.pages)
        self._at_first = self._unchanged
        self.names.box.setFocus()

    def _forget_name(self, deleted: str) -> None:
        """Keep a class that was deleted from being saved again as the dialog closes."""
        if deleted.casefold() == tidy(self.name.text()).casefold():
            self.name.clear()

    def _make_room_for(self, added: Sequence[Pupil]) -> None:
        """The first names take the place of the nameless sheets, and any may bring levels."""
        if len(added) == len(self.names.model.pupils):
            self.name.setText(self.name.text() or unused_class_name())
            if not self._present.pupils or len(added) > 1:
                self._set_spares(0)
        if any(pupil.level for pupil in added):
            self.has_levels.setChecked(True)

    def _set_spares(self, total: int) -> None:
        """Ask for this many nameless sheets, shared as evenly as can be among any levels."""
        self.spares.setValue(total)
        for at, column in enumerate(self.level_table.columns.values()):
            column.spares.setValue(len(range(at, total, len(LEVELS))))

    def _keep_spares(self, has_levels: bool) -> None:
        """Keep the number of nameless sheets as levels are switched on or off."""
        at_levels = sum(column.spares.value() for column in self.level_table.columns.values())
        if at_levels != self.spares.value():
            self._set_spares(self.spares.value() if has_levels else at_levels)

    def _save_now(self) -> None:
        with prompts.warning_of_errors(self):
            if self.names.commit() and self._save_class():
                self._at_first = self._unchanged = self.roster()
                self.classes.refresh(self._unchanged.name)

    def _save_class(self) -> bool:
        """Save the class under its name, asking before another is lost. False to go back."""
        roster, saved = self.roster(), load_class(self.roster().name)
        if roster.levels:
            roster = replace(roster, levels=self.level_table.levels(to_save=True))
        differences = roster_differences(saved.roster, roster) if saved else ""
        is_source = (
            saved
            and saved.roster.name == self._source.name
            and not roster_differences(saved.roster, self._source)
        )
        if saved and differences and not is_source:
            buttons = {
                prompts.ButtonRole.RejectRole: tr("Go Back"),
                prompts.ButtonRole.AcceptRole: tr("Replace"),
                prompts.ButtonRole.DestructiveRole: tr_in("the saved class", "Leave It as It Is"),
            }
            name = quoted(saved.roster.name)
            question = f"{tr('A class is already saved as {name}.', name=name)} {differences}"
            if (pressed := prompts.ask(self, question, buttons)) != prompts.ButtonRole.AcceptRole:
                return pressed == prompts.ButtonRole.DestructiveRole
        save_class(roster, self.pages())
        self._source = as_saved(roster)
        return True

    def _refresh(self) -> None:
        roster, has_levels = self.roster(), self.has_levels.isChecked()
        self.names.table.show_levels(has_levels)
        self.level_table.setVisible(has_levels)
        for part in (self._spares_label, self.spares):
            part.setVisible(not has_levels)
        self.level_table.show_counts(Counter(map(roster.level_name, roster.pupils)))
        self._save.setEnabled(bool(roster.name))
        self.summary.setText(" ".join(dict.fromkeys(self._notes(roster))))

    def _notes(self, roster: Roster) -> Iterator[str]:
        """What the sheets will be, and anything that their banks will lack."""
        yield tr("Sheets in all: {count}.", count=len(roster.pupils))
        if self._is_other_class():
            yield tr("They will take the place of this document’s class, and of all its sheets.")
        elif self._present.pupils:
            yield tr("Pupils keep their grids and numbers, unless their level changes.")
        elif not roster.alike:
            yield tr("Each has the words in other places, and a number that matches its key.")
        if self._puzzle.settings.exact and not roster.alike and self._has_pool:
            yield tr("With no filler, each needs its own choice of the optional words.")
        if roster.levels:
            yield tr("A sheet shows only its level’s small shape.")
        for level in roster.levels.values() or [Level()]:
            look = replace(self._look, **level.look)
            if words := words_without_clues(self._puzzle, look):
                yield missing_clues_notice(look.bank, words)
