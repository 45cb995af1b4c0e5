"""The panel beside the pages: a gallery of looks, and the other settings in groups."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QLocale, QSignalBlocker
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDoubleSpinBox, QLabel, QPushButton, QWidget

from letterloom.base.translation import quoted, tr, tr_in, tr_plural, translated
from letterloom.book.book import Book
from letterloom.book.chapters import with_chapter
from letterloom.book.fonts import FONTS, TEXT_FONTS
from letterloom.book.look import Look
from letterloom.book.papers import (
    MARGIN_RANGE,
    MILLIMETRES_IN,
    PAPER_LABELS,
    local_paper,
    paper_label,
)
from letterloom.book.phrases import sheet_languages
from letterloom.book.revising.lists import name_of_list
from letterloom.book.settings import page_rows
from letterloom.book.settings.changes import with_lists_edited
from letterloom.book.settings.setting import Setting
from letterloom.book.settings.table import SETTINGS
from letterloom.book.sheet_language import likeliest_language
from letterloom.export.paged.typesetter import installed_families
from letterloom.text.languages import language_name, language_names
from letterloom.ui import preferences
from letterloom.ui.book.settings_panel import SettingsPanel
from letterloom.ui.pages.chapter_pages import edit_chapters, how_to_make_a_chapter
from letterloom.ui.pages.colour_box import colour_box
from letterloom.ui.pages.gallery import Gallery, part_of_book
from letterloom.ui.pages.large_picture import picture_button
from letterloom.ui.pages.paper_dialog import PaperDialog
from letterloom.ui.pages.text_pages_dialog import TextPagesDialog
from letterloom.ui.pages.wording_dialog import WordingDialog
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.controls import named, push_button
from letterloom.ui.widgets.layouts import side_by_side
from letterloom.ui.widgets.panel import PanelSection
from letterloom.ui.widgets.picture_chooser import picture_icon
from letterloom.ui.words.pictures import choose_word_pictures, offer_colour
from letterloom.ui.workspace.workspace import Workspace

# These go to the puzzles that are selected, whatever Apply To says.
_OF_SELECTED_PUZZLES = ("note", "chapter", "circled")


class PagePanel(SettingsPanel):
    """One section is unfolded at a time. When no other is, it is the gallery."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("Page settings"), workspace)
        self.gallery = Gallery(workspace)
        self.add_section(self.gallery)
        self.fields.on_refresh(self.gallery.follow_edit)
        groups = page_rows.HEADINGS.keys() - {"look", "cover"}
        self.add_rows((row for row in SETTINGS.values() if row.section in groups), groups)
        self._add_cover(self.sections[-1])
        for section in self.sections:
            section.toggled.connect(partial(self._fold_others, section))
        self.gallery.toggled.connect(partial(self.give_spare_room, self.gallery))
        workspace.opened.connect(self.gallery.unfold)
        self.gallery.unfold()

    def _fold_others(self, section: PanelSection, is_unfolded: bool) -> None:
        if is_unfolded:
            for other in self.sections:
                other.set_unfolded(other is section)
            self.scroll_to(section, section.heading)
        elif not any(other.is_unfolded for other in self.sections):
            self.gallery.unfold()

    def add_row(self, section: PanelSection, setting: Setting) -> None:
        special: dict[str, Callable[[Setting], QWidget]] = {
            "paper": self._paper,
            "font": self._font,
            "heading_font": self._font,
            "grid_font": self._font,
            "accent": partial(colour_box, self),
            "sheet_language": self._language,
            "title_picture": self._title_picture,
            "margin": self._margin,
            "phrases": self._wording,
            "front_pages": self._text_pages,
            "back_pages": self._text_pages,
            "chapter_openings": self._chapter_pages,
            "title_page_picture": partial(picture_button, self),
        }
        if setting.name in special:
            self.add_control(section, setting, special[setting.name](setting))
        else:
            super().add_row(section, setting)
        if setting.name in _OF_SELECTED_PUZZLES:
            self.fields.on_refresh(partial(self._say_whose, section, section.add_caption()))
        if setting.name == "pictures":
            choose = partial(choose_word_pictures, self.workspace, self)
            button = push_button(tr("Choose Pictures…"), choose)
            tip = tr("For the words of the puzzle that is selected.")
            section.add(button, tr("Choose pictures"), tip, labelled=False)
            self.fields.on_refresh(lambda: section.show_row(button, self._look().shows_pictures()))

    def _say_whose(self, section: PanelSection, label: QLabel) -> None:
        workspace, count = self.workspace, len(self.workspace.selection.puzzles)
        name = name_of_list(workspace.book, workspace.item.id)
        label.setText(
            tr_plural("For the selected puzzle.", "For the {count} selected puzzles.", count)
            if count > 1
            else tr("Only for {name}.", name=quoted(name, 40))
        )
        section.show_row(label, len(workspace.book.word_lists()) > 1)

    def _add_cover(self, section: PanelSection) -> None:
        """Add the way to the cover's own dialog, where a search for one of its settings leads."""

        def design() -> None:
            from letterloom.ui.pages.cover_dialog import design_cover  # late: it needs the writers

            self.workspace.commit_typing()
            design_cover(self.workspace, self.window())

        names = tuple(translated(row.label) for row in SETTINGS.values() if row.section == "cover")
        section.add(
            push_button(tr("Design the Cover…"), design), tr("Book cover"), "", False, names
        )

    def _look(self) -> Look:
        return self.workspace.book.look_of(self.workspace.item)

    def _paper(self, setting: Setting) -> QWidget:
        def choose(paper: str) -> None:
            if paper:
                self.change(setting, paper)
            else:
                self._ask(setting, PaperDialog(self, self.value(setting)))
                self.fields.refresh()

        papers = {name: paper_label(name) for name in PAPER_LABELS} | {"": tr("Another size…")}
        current = partial(self.value, setting)
        return self.fields.choice(papers, current, choose, lambda: paper_label(current()))

    def _language(self, setting: Setting) -> QWidget:
        options = {"": ""} | language_names(sheet_languages())
        box = self.fields.choice(
            options, partial(self.value, setting), partial(self.change, setting)
        )

        def name_the_guess() -> None:
            name = language_name(likeliest_language(self.workspace.puzzle))
            box.setItemText(0, tr("Auto: {language}", language=name))

        self.fields.on_refresh(name_the_guess)
        return box

    def _title_picture(self, setting: Setting) -> QWidget:
        choose = partial(choose_word_pictures, self.workspace, self, for_title=True)
        button = push_button(tr("Choose a Picture…"), choose)

        def show() -> None:
            picture = self.workspace.puzzle.presentation.picture
            button.setIcon(picture_icon(picture) if picture else QIcon())

        self.fields.on_refresh(show)
        return button

    def _font(self, setting: Setting) -> QWidget:
        bundled = (
            TEXT_FONTS if setting.name == "font" else {"": tr_in("font", "As the text")} | FONTS
        )
        return self.fields.choice(
            bundled | {family: family for family in installed_families()},
            partial(self.value, setting),
            partial(self.change, setting),
            lambda: tr("{font} (not installed)", font=self.value(setting)),
        )

    def _margin(self, setting: Setting) -> QWidget:
        """Make the control for the margin, which shows its millimetres in the user's own unit."""
        usual = "in" if local_paper(QLocale.system().name()) == "letter" else "mm"

        def scale() -> float:
            return MILLIMETRES_IN.get(preferences.recall("unit", usual), 1)

        def fit_to_unit() -> None:
            decimals, step = (1, 1.0) if scale() == 1 else (3, 0.05)
            if amount.decimals() != decimals:
                with QSignalBlocker(amount):
                    amount.setDecimals(decimals)
                    amount.setSingleStep(step)
                    amount.setRange(*(mm / scale() for mm in MARGIN_RANGE))

        def choose_unit(name: str) -> None:
            preferences.remember("unit", name)
            self.fields.refresh()

        amount, row = named(QDoubleSpinBox(), tr("Width of the margins")), QWidget()
        self.fields.on_refresh(fit_to_unit)
        self.fields.bind_number(
            amount,
            lambda: self.value(setting) / scale(),
            lambda value: self.change(
                setting, min(max(value * scale(), MARGIN_RANGE[0]), MARGIN_RANGE[1])
            ),
        )
        units = {"mm": tr_in("millimetres", "mm"), "in": tr_in("inches", "in")}
        unit = self.fields.choice(units, lambda: preferences.recall("unit", usual), choose_unit)
        unit.setMinimumContentsLength(2)
        unit.setAccessibleName(tr("Unit of the margins"))
        row.setLayout(layout := side_by_side(amount, unit, grows=amount))
        layout.setContentsMargins(0, 0, 0, 0)
        return row

    def _wording(self, setting: Setting) -> QWidget:
        button = QPushButton(tr("Change Any Printed Phrase…"))
        button.clicked.connect(lambda: self._ask(setting, WordingDialog(self, self.workspace.book)))
        return button

    def _text_pages(self, setting: Setting) -> QWidget:
        button, label = QPushButton(), translated(setting.label)
        button.clicked.connect(
            lambda: self._ask(setting, TextPagesDialog(self, label, self.value(setting)))
        )

        def show_count() -> None:
            count = len(self.value(setting))
            button.setText(f"{label} ({count})…" if count else f"{label}…")

        self.fields.on_refresh(show_count)
        return button

    def _chapter_pages(self, setting: Setting) -> QWidget:
        return push_button(
            tr("Chapter Names, Text and Pictures…"), partial(edit_chapters, self.workspace, self)
        )

    def _ask(self, setting: Setting, dialog: WordingDialog | TextPagesDialog | PaperDialog) -> None:
        """Show a dialog, and if it is accepted give the setting the dialog's value."""
        with prompts.temporary(dialog):
            if dialog.exec():
                self.change(setting, dialog.value())

    def change(self, setting: Setting, value: Any) -> None:
        if setting.name in _OF_SELECTED_PUZZLES:
            self._change_lists(setting, value)
        else:
            super().change(setting, value)
            if setting.name in ("title_page_picture", "front_pages", "back_pages"):
                offer_colour(self.workspace)

    def _change_lists(self, setting: Setting, given: Any) -> None:
        """Give the selected puzzles a note, chapter or circled words. A class shares its own."""
        only = self.workspace.selection.puzzles

        def change(book: Book) -> Book:
            value = setting.parse(given)
            if setting.name == "chapter":
                return with_chapter(book, value, only)
            return with_lists_edited(book, lambda puzzle: setting.set_in(puzzle, value), only=only)

        label = tr("Change {what}", what=translated(setting.label))
        self.workspace.edit_book(
            label, change, merge_key=setting.name if setting.comes_in_steps else None
        )

    def why_disabled(self, setting: Setting) -> str:
        if setting.scope == "book" and part_of_book(self.workspace):
            if self.workspace.book.is_for_a_class:
                return tr("The whole class shares this. To change it, set Apply to at Whole class.")
            return tr("The whole book shares this. To change it, set Apply to at Whole book.")
        if setting.name == "title_picture" and self._splits_a_class():
            return tr("A class shares its title’s picture. Choose all its sheets under Apply to.")
        if setting.name in ("chapter_pages", "chapter_openings") and not any(
            puzzle.presentation.chapter for puzzle in self.workspace.book.puzzles
        ):
            return how_to_make_a_chapter()
        if setting.name == "show_numbers" and len(self.workspace.book.items) == 1:
            return tr("Puzzles are numbered once there are two or more.")
        return super().why_disabled(setting)

    def _splits_a_class(self) -> bool:
        """Whether Apply to takes in some sheets of a class and leaves out others."""
        targets = self.workspace.page_targets
        shares = ({sheet in targets for sheet in x.sheets} for x in self.workspace.book.class_sets)
        return {True, False} in shares
