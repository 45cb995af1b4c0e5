"""The panel beside the pages: paper, type, word bank, key and book."""

from collections.abc import Callable, Mapping
from typing import Any

from letterloom.base.translation import tr
from letterloom.book.book import Book
from letterloom.book.look import FONTS, KEYS_A_PAGE, MARGIN_RANGE, PAPERS, TEXT_SIZE_RANGE
from letterloom.book.styles import page_value, ready_style_name, with_page_value, with_ready_style
from letterloom.ui import preferences
from letterloom.ui.widgets.panel import Panel, Section
from letterloom.ui.workspace.editor import Editor


class StylePanel(Panel):
    def __init__(self, editor: Editor) -> None:
        super().__init__(tr("Page settings"))
        self._editor = editor
        self._add_page(self.section(tr("Page")))
        self._add_bank(self.section(tr("Word bank")))
        self._add_key(self.section(tr("Answer key")))
        self._add_wording(self.section(tr("Headings and footer"), "wording"))
        self._add_type(self.section(tr("Type and margins"), "type"))
        self._add_book(self.section(tr("Book"), "book"))
        editor.document.changed.connect(self.fields.refresh)

    def _restyle(self, change: Callable[[Book], Book], step: object = None) -> None:
        if self._editor.edit_book(tr("Change Page Style"), change, None, step):
            preferences.remember_setup(self._editor.document.book)

    def _field(
        self, name: str, merges: bool = False
    ) -> tuple[Callable[[], Any], Callable[[Any], None]]:
        """A getter and a setter for one field of `Style`."""

        def put(value: Any) -> None:
            self._restyle(lambda book: with_page_value(book, name, value), name if merges else None)

        return lambda: page_value(self._editor.document.book, name), put

    def _choice(self, section: Section, field: str, name: str, options: Mapping[Any, str]) -> None:
        section.add(self.fields.choice(options, *self._field(field)), name)

    def _check(self, section: Section, field: str, name: str, tip: str = "") -> None:
        section.add(self.fields.check(name, *self._field(field)), name, tip)

    def _text(self, section: Section, field: str, name: str, hint: str, switch: str = "") -> None:
        line = self.fields.text(*self._field(field, merges=True), hint)
        section.add(line, name, labelled=False)
        if switch:
            self.fields.on_refresh(lambda: line.setEnabled(self._field(switch)[0]()))

    def _add_page(self, section: Section) -> None:
        styles: dict[Any, str] = {
            "classroom": tr("Classroom"),
            "early-reader": tr("Early reader"),
            "large-print": tr("Large print"),
            "book": tr("Book"),
        }
        ready = self.fields.choice(
            styles,
            lambda: ready_style_name(self._editor.document.book),
            lambda name: self._restyle(lambda book: with_ready_style(book, name)),
        )
        ready.setPlaceholderText(tr("Custom"))
        section.add(ready, tr("Style"), tr("A starting point, which the settings below adjust."))
        papers = {
            name: tr("{size} in book", size=name.replace("x", " × "))
            if name[0].isdigit()
            else name.capitalize()
            for name in PAPERS
        }
        self._choice(section, "paper", tr("Paper"), papers)
        self._choice(
            section, "landscape", tr("Layout"), {False: tr("Portrait"), True: tr("Landscape")}
        )
        rulings = {"frame": tr("Frame"), "lines": tr("Grid lines"), "none": tr("No lines")}
        self._choice(section, "ruling", tr("Grid"), rulings)

    def _add_bank(self, section: Section) -> None:
        banks = {
            "words": tr("Words"),
            "clues": tr("Clues with blanks"),
            "scrambled": tr("Scrambled words"),
            "count": tr("Only how many"),
        }
        self._choice(section, "bank", tr("Show"), banks)
        self._check(section, "sort_bank", tr("Alphabetical order"))
        self._check(section, "tick_boxes", tr("Tick boxes"))

    def _add_key(self, section: Section) -> None:
        keys = {"after": tr("After the puzzles"), "none": tr("No key"), "only": tr("Only the key")}
        self._choice(section, "key", tr("Key"), keys)
        looks = {"capsules": tr("Outlined"), "no-filler": tr("Without filler")}
        self._choice(section, "key_style", tr("Answers"), looks)
        self._choice(section, "keys_per_page", tr("Per page"), {n: str(n) for n in KEYS_A_PAGE})

    def _add_wording(self, section: Section) -> None:
        self._check(section, "show_title", tr("Puzzle title"))
        self._check(section, "show_legend", tr("Direction arrows"))
        for switch, field, name, hint in (
            ("show_instructions", "instructions", tr("Instructions"), tr("The usual instructions")),
            ("show_name", "name_label", tr("Name line"), tr("Name")),
            ("show_date", "date_label", tr("Date line"), tr("Date")),
            ("show_footer", "footer", tr("Footer"), tr("Such as the class or school")),
        ):
            self._check(section, switch, name)
            self._text(section, field, tr("{part}: text", part=name), hint, switch)
        line = self.fields.text(*self._field("key_label", merges=True), tr("Answer key"))
        section.add(line, tr("Key heading"))

    def _add_type(self, section: Section) -> None:
        self._choice(section, "font", tr("Font"), FONTS)
        size = self.fields.number(TEXT_SIZE_RANGE, *self._field("text_size", True), tr(" pt"))
        section.add(size, tr("Text size"))
        margin = self.fields.number(MARGIN_RANGE, *self._field("margin", True), tr(" mm"))
        section.add(margin, tr("Margins"))
        self._check(section, "large_print", tr("Nothing under 18 pt"))

    def _add_book(self, section: Section) -> None:
        self._check(section, "title_page", tr("Title page"))
        self._text(section, "book_title", tr("Book title"), tr("Book title"), "title_page")
        self._text(section, "byline", tr("Author"), tr("Author"), "title_page")
        self._check(section, "page_numbers", tr("Page numbers"))
        tip = tr("Leaves room for the spine, on alternate sides.")
        self._check(section, "mirror_margins", tr("Mirrored margins"), tip)
