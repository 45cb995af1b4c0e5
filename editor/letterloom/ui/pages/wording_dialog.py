"""Every printed phrase, each with a field for the user's own words."""

from itertools import groupby

from PySide6.QtWidgets import QLineEdit, QWidget

from letterloom.base.limits import MAX_TEXT
from letterloom.base.translation import tr, translated
from letterloom.book.book import Book
from letterloom.book.phrases import PHRASES
from letterloom.export.collation import dictionary_order
from letterloom.sheet.content.sections import Content
from letterloom.text.letters import tidy
from letterloom.ui.widgets.controls import plain_label
from letterloom.ui.widgets.dialogs import DraftDialog
from letterloom.ui.widgets.layouts import stacked
from letterloom.ui.widgets.panel import Panel


class WordingDialog(DraftDialog):
    def __init__(self, parent: QWidget, book: Book) -> None:
        super().__init__(parent, tr("Wording"), tr("OK"), (680, 560))
        say, panel = Content(book, dictionary_order).say, Panel(tr("Phrases"))
        self._usual = {name: say.usual(name, count=2) for name in PHRASES}
        self.fields: dict[str, QLineEdit] = {}
        for place, names in groupby(PHRASES, lambda name: PHRASES[name].place):
            if not place:
                continue
            section = panel.section(translated(place))
            for name in names:
                usual = self._usual[name]
                field = QLineEdit(book.wording.phrases.get(name, usual), placeholderText=usual)
                field.setMaxLength(MAX_TEXT)
                field.setCursorPosition(0)
                section.add(field, usual, PHRASES[name].english, labelled=False)
                self.fields[name] = field
        note = tr(
            "Type over a phrase to change it, or empty it to get the usual one back. "
            "What is in curly brackets is filled in for you."
        )
        if say.language != "en":
            note += " " + tr("These were translated by a language model, and not reviewed.")
        self.setLayout(stacked(plain_label(note), panel, self.button_box, grows=panel))

    def has_changes(self) -> bool:
        return any(field.isModified() for field in self.fields.values())

    def value(self) -> dict[str, str]:
        """The phrases that differ from the usual wording, by name."""
        texts = {name: tidy(field.text()) for name, field in self.fields.items()}
        return {name: text for name, text in texts.items() if text != self._usual[name]}
