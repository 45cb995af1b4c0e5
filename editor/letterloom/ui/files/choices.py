"""What Export and Print both ask: which puzzles, and what about the key."""

from collections.abc import Mapping, Sequence
from typing import cast

from PySide6.QtWidgets import (
    QButtonGroup,
    QFormLayout,
    QLineEdit,
    QRadioButton,
    QVBoxLayout,
    QWidget,
)

from letterloom.base.translation import first_few, tr, tr_in, tr_plural
from letterloom.book.book import Book
from letterloom.book.class_sets.handed_out import still_to_print
from letterloom.book.look import KeyPages
from letterloom.book.settings.changes import with_keys
from letterloom.book.settings.page_parsing import number_ranges, parse_positions


class RadioColumn(QWidget):
    def __init__(self, labels: Mapping[str, str], chosen: str) -> None:
        super().__init__()
        self.group, layout = QButtonGroup(self), QVBoxLayout(self)
        layout.setContentsMargins(0, 2, 0, 4)
        self.buttons = {value: QRadioButton(label) for value, label in labels.items()}
        for button in self.buttons.values():
            self.group.addButton(button)
            layout.addWidget(button)
        self.buttons.get(chosen, self.group.buttons()[0]).setChecked(True)

    def value(self) -> str:
        return next(value for value, button in self.buttons.items() if button.isChecked())


class HandOutChoices:
    """The rows of an Export or Print form that ask which puzzles, and whether with keys."""

    def __init__(
        self,
        form: QFormLayout,
        book: Book,
        selected: Sequence[int],
        last: dict[str, str],
        to_files: bool,
    ) -> None:
        """`last` has the choices that were last made for this document, and gets the new ones."""
        self._last = last
        self._book, self._preference = book, f"key for {'export' if to_files else 'print'}"
        self._with_key = tr("With the key, after the puzzles")
        if book.look.key == "next":
            self._with_key = tr("With each key on the next puzzle’s page")
        labels = {"after": self._with_key, "none": tr("Without the key")}
        labels |= {"file": tr("The key in a file of its own")} if to_files else {}
        self._uses_preference = book.look.key == "after" and not book.look.mirror_margins
        usual: str = book.look.key
        if self._uses_preference:
            usual = last.get(self._preference, "after")
        self.key = RadioColumn(labels | {"only": tr("Only the key")}, usual)
        form.addRow(tr("Answer key"), self.key)
        count, self._all, self._new = len(book.items), list[int](), still_to_print(book)
        which = {"all": tr_plural("The only puzzle", "All {count} puzzles", count)}
        if book.is_for_a_class:
            which["all"] = tr_plural("The only sheet", "All {count} sheets", count)
        if 0 < len(self._new) < count:
            names = first_few(list(map(book.name_at, self._new)), 3).replace("&", "&&")
            which["new"] = tr("Only those still to print: {names}", names=names)
        self.puzzles = RadioColumn(
            which | {"some": tr_in("puzzles or sheets, by their numbers", "Only these:")}, "all"
        )
        self.numbers = QLineEdit(
            number_ranges(book.numbers_at(selected)), placeholderText=tr("Such as 3-5, 9")
        )
        self.numbers.setAccessibleName(tr("Numbers of the puzzles"))
        self.numbers.textEdited.connect(lambda: self.puzzles.buttons["some"].setChecked(True))
        for label, control in (
            (tr("Sheets") if book.is_for_a_class else tr("Puzzles"), self.puzzles),
            ("", self.numbers),
        ):
            form.addRow(label, control)
            form.setRowVisible(control, count > 1)

    def leave_key_out(self) -> None:
        """Start from Without the key, just this once."""
        self.key.buttons["none"].setChecked(True)
        self._uses_preference = False

    def leave_spares_out(self) -> None:
        """Let All mean the pupils who have names, if some have."""
        named = [at for at, x in enumerate(self._book.items) if x.handout and x.handout.pupil]
        if 0 < len(named) < len(self._book.items):
            self._all = named
            self.puzzles.buttons["all"].setText(
                tr_plural("The only pupil", "All {count} pupils", len(named))
            )

    def offer_for_web_page(self, is_web_page: bool) -> None:
        """Offer what the format can do with a key. A web page can only reveal answers, or not."""
        buttons = self.key.buttons
        buttons["after"].setText(
            tr("With a button to reveal the answers") if is_web_page else self._with_key
        )
        for name in ("file", "only"):
            buttons[name].setVisible(not is_web_page)
            if is_web_page and buttons[name].isChecked():
                self.leave_key_out()

    def positions(self) -> list[int]:
        """The positions of the chosen puzzles. Empty means all."""
        if (which := self.puzzles.value()) == "some":
            return parse_positions(self.numbers.text(), self._book.numbers)
        return self._new if which == "new" else self._all

    def book(self) -> Book:
        """The book, with its answer keys included or left out as chosen."""
        key = self.key.value().replace("file", "after")
        is_as_set = key == "after" and self._book.look.key == "next"
        return self._book if is_as_set else with_keys(self._book, cast(KeyPages, key))

    def remember(self) -> None:
        """Store the choice about the key, so that it is the default next time."""
        if (key := self.key.value()) != "only" and self._uses_preference:
            self._last[self._preference] = key
