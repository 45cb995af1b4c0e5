"""All that an export needs to ask, in one place. Enter alone makes a PDF."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from letterloom.base.errors import LetterloomError, user_error
from letterloom.base.files import suggested_name
from letterloom.base.translation import tr, tr_in, tr_plural, translated
from letterloom.book.book import DOCUMENT_SUFFIX, Book
from letterloom.book.settings.page_parsing import number_ranges
from letterloom.export.formats import FORMATS
from letterloom.export.homework import mailed_page_notice, shared_names_notice
from letterloom.export.options import DPI_RANGE, ExportOptions
from letterloom.ui import preferences
from letterloom.ui.files.choices import HandOutChoices
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.controls import named, plain_label, push_button
from letterloom.ui.widgets.dialogs import Dialog
from letterloom.ui.widgets.layouts import side_by_side

_HINT_LIMITS = (10, 5, 3, 1, 0)


class ExportDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        book: Book,
        selected: Sequence[int],
        last: dict[str, str],
        is_homework: bool,
    ) -> None:
        """With `is_homework` it starts from a file for each pupil, without the key."""
        title = tr_in("as homework", "Send Home") if is_homework else tr("Export")
        super().__init__(parent, title, tr("Export"))
        last = {} if is_homework else last  # homework is no guide to the next export
        self._book, self._last = book, last
        self._kinds = {s: translated(f.name) for s, f in FORMATS.items() if s != DOCUMENT_SUFFIX}
        if is_homework:
            self._kinds = {suffix: self._kinds[suffix] for suffix in (".pdf", ".html", ".docx")}
        self._folder = preferences.last_folder()
        self.confirmed: Path | None = None  # a file that the user has agreed to replace
        self._suggested = suggested_name(book.title(), "")
        self.name = named(QLineEdit(self._suggested), tr("File name"))
        self.name.setMinimumWidth(24 * self.fontMetrics().height())
        self._where = plain_label(str(self._folder))
        browse = push_button(tr("Browse…"), self._browse)
        self.format = QComboBox()
        self.format.setAccessibleName(tr("Format"))
        mark = "\u200e" if self.isRightToLeft() else ""  # or the dot would follow the suffix
        for suffix, name in self._kinds.items():
            self.format.addItem(f"{name} ({mark}{suffix})", suffix)
        self.format.setCurrentIndex(max(0, self.format.findData(last.get("format"))))
        self.dpi = named(QSpinBox(suffix=tr(" dpi"), singleStep=50), tr("Resolution"))
        self.dpi.setRange(*DPI_RANGE)
        self.dpi.setValue(preferences.recall("dpi", ExportOptions.dpi))
        self.switches = {
            "grid_only": QCheckBox(tr("Only the grid, not the whole page")),
            "transparent": QCheckBox(tr("Transparent background")),
            "outlines": QCheckBox(tr("Letters as outlines, which need no font")),
            "tex_fragment": QCheckBox(tr("Only the puzzles, to put in my own document")),
            "for_printer": QCheckBox(tr("For a print shop: no bookmarks or metadata")),
        }
        is_for_printer = book.look.mirror_margins and preferences.recall("for_printer", False)
        self.switches["for_printer"].setChecked(is_for_printer)
        self._form = form = QFormLayout(self)
        form.addRow(tr("File name"), self.name)
        form.addRow(tr("Folder"), side_by_side(self._where, browse, grows=self._where))
        form.addRow(tr("Format"), self.format)
        form.addRow(tr("Resolution"), self.dpi)
        for switch in self.switches.values():
            form.addRow("", switch)
        self.each = QCheckBox(
            tr("A file for each pupil, in a folder with this name")
            if book.class_sets
            else tr("A file for each puzzle, in a folder with this name"),
        )
        self.each.setChecked(is_homework)
        form.addRow("", self.each)
        form.setRowVisible(self.each, is_homework or len(book.items) > 1)
        self.choices = HandOutChoices(form, book, selected, last, to_files=True)
        if is_homework:
            self.choices.leave_key_out()
            self.choices.leave_spares_out()
        self.sampler = QCheckBox(tr("Keep the front and back pages, as a sampler"))
        form.addRow("", self.sampler)
        self.hints = named(QComboBox(), tr("Hints"))
        self.hints.addItem(tr("As many as they like"), None)
        for count in _HINT_LIMITS:
            most = tr_plural("Up to {count} hint", "Up to {count} hints", count)
            self.hints.addItem(most if count else tr_in("hints", "None"), count)
        self.hints.setCurrentIndex(int(last.get("hints", 0)))
        self._web_note = plain_label(mailed_page_notice())
        form.addRow(tr("Hints"), self.hints)
        form.addRow(self._web_note)
        form.addRow(self.button_box)
        self.name.textChanged.connect(self._follow_name)
        self.format.currentIndexChanged.connect(self._follow_format)
        for signal in (
            self.choices.puzzles.group.buttonToggled,
            self.choices.numbers.textChanged,
            self.each.toggled,
        ):
            signal.connect(self._suggest_name)
            signal.connect(self._offer_sampler)
        self._offer_sampler()
        self._follow_format()

    def path(self) -> Path:
        """The file to write. The typed name may include a folder, and may lack the suffix."""
        path = self._folder / os.path.expanduser(self.name.text().strip())
        suffix = self.format.currentData()
        return path if path.suffix.lower() == suffix else path.with_name(path.name + suffix)

    def options(self) -> ExportOptions:
        path, has_own_file = self.path(), self.choices.key.value() == "file"
        switches: dict[str, Any] = {name: box.isChecked() for name, box in self.switches.items()}
        key_name = tr_in("the name of a file of answer keys", "{name}-key", name=path.stem)
        return ExportOptions(
            sampler=self.sampler.isChecked() and not self.sampler.isHidden(),
            dpi=self.dpi.value(),
            each=self.each.isChecked(),
            hints=self.hints.currentData(),
            positions=self.choices.positions(),
            key_file=path.with_stem(key_name) if has_own_file else None,
            **switches,
        )

    def accept(self) -> None:
        with prompts.warning_of_errors(self):
            if not Path(self.name.text().strip()).name.strip("."):
                raise user_error("The file needs a name.")
            if not os.path.isdir(folder := self.path().parent):
                raise user_error("There is no folder “{folder}”.", folder=folder)
            if not self._may_show_names(self.options()):
                return
            preferences.remember("dpi", self.dpi.value())
            if self._book.look.mirror_margins:
                preferences.remember("for_printer", self.switches["for_printer"].isChecked())
            self._last.update(
                format=self.format.currentData(), hints=str(self.hints.currentIndex())
            )
            preferences.remember("folder", str(folder))
            self.choices.remember()
            super().accept()

    def _may_show_names(self, options: ExportOptions) -> bool:
        """Ask before one web page lists a whole class, and offer a file for each pupil instead."""
        is_one_page = self.format.currentData() == ".html" and not options.each
        if not (is_one_page and (notice := shared_names_notice(self._book, options.positions))):
            return True
        buttons = {
            prompts.ButtonRole.AcceptRole: tr("Make a File for Each Pupil"),
            prompts.ButtonRole.DestructiveRole: tr("Make One Page Anyway"),
            prompts.ButtonRole.RejectRole: tr("Go Back"),
        }
        pressed = prompts.ask(self, notice, buttons)
        self.each.setChecked(pressed == prompts.ButtonRole.AcceptRole)
        return pressed != prompts.ButtonRole.RejectRole

    def _browse(self) -> None:
        suffix = self.format.currentData()
        kinds = {suffix: self._kinds[suffix]} | self._kinds
        if path := prompts.choose_save_path(self, tr("Export"), self.name.text(), kinds):
            self._folder, self.confirmed = path.parent, path
            self._where.setText(str(path.parent))
            self.name.setText(path.name)

    def _suggest_name(self) -> None:
        """Name the file after the chosen puzzles, unless the user has typed a name."""
        with suppress(LetterloomError):  # the numbers may be half typed
            positions = [] if self.each.isChecked() else self.choices.positions()
            if self.name.text() == self._suggested:
                self._suggested = suggested_name(_title_of(self._book, positions), "")
                self.name.setText(self._suggested)

    def _offer_sampler(self) -> None:
        matter, is_part = self._book.matter, self.choices.puzzles.value() == "some"
        pages = (matter.title_page, matter.copyright, matter.contents, matter.how_to_play)
        has_pages = any((*pages, matter.front_pages, matter.back_pages))
        self._form.setRowVisible(self.sampler, is_part and has_pages and not self.each.isChecked())

    def _follow_name(self, name: str) -> None:
        """Choose the format that matches the suffix of the typed file name."""
        if (index := self.format.findData(Path(name.strip()).suffix.lower())) >= 0:
            self.format.setCurrentIndex(index)

    def _follow_format(self) -> None:
        """Correct the name's suffix, and show only the options that the chosen format has."""
        suffix, name = self.format.currentData(), self.name.text().strip()
        if (typed := Path(name).suffix.lower()) in self._kinds and typed != suffix:
            self.name.setText(name[: -len(typed)] + suffix)
        for option, control in {"dpi": self.dpi, **self.switches}.items():
            self._form.setRowVisible(control, option in FORMATS[suffix].options)
        if not self._book.look.mirror_margins:  # only a book goes to a print shop
            self._form.setRowVisible(self.switches["for_printer"], False)
        is_web_page = suffix == ".html"
        self._form.setRowVisible(self.choices.key, FORMATS[suffix].has_keys or is_web_page)
        self.choices.offer_for_web_page(is_web_page)
        for control in (self.hints, self._web_note):
            self._form.setRowVisible(control, is_web_page)
        self.adjustSize()


def _title_of(book: Book, positions: Sequence[int]) -> str:
    """What to call a file of the puzzles at `positions`, or of the whole book if none is given."""
    if len(positions) in (0, len(book.items)):
        return book.title()
    first, numbers = book.items[positions[0]], number_ranges(book.numbers_at(positions))
    if positions[1:]:
        return f"{book.metadata.title or first.puzzle.title} {numbers}".strip()
    if first.handout or not first.puzzle.title:
        return f"{first.puzzle.title or book.metadata.title} {book.name_at(positions[0])}".strip()
    return first.puzzle.title
