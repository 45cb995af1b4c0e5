"""Pages of the user's own text and pictures, such as a foreword or the opening of a chapter."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit, QListWidget, QPlainTextEdit, QWidget

from letterloom.base.translation import tr, tr_in
from letterloom.book.settings.page_parsing import parse_text_pages
from letterloom.book.wording import TextPage
from letterloom.puzzle.picture import Picture
from letterloom.ui.pages.large_picture import LargePictureButton
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.controls import named, push_button
from letterloom.ui.widgets.dialogs import DraftDialog
from letterloom.ui.widgets.layouts import side_by_side


class TextPagesDialog(DraftDialog):
    def __init__(
        self, parent: QWidget, title: str, pages: Sequence[TextPage], are_chapters: bool = False
    ) -> None:
        """There is one page for each chapter, so those cannot be added, removed or moved."""
        super().__init__(parent, title, tr("OK"), (720, 460))
        self._before, self.pages = list(pages), list(pages) or [TextPage("", "")]
        self.list = named(QListWidget(), tr("Pages"))
        self.heading = named(QLineEdit(), tr("Heading"))
        self.heading.setPlaceholderText(tr("Heading, such as Welcome. A dedication has none."))
        self.text = named(QPlainTextEdit(tabChangesFocus=True), tr("Text"))
        self.text.setPlaceholderText(tr("A paragraph on each line"))
        self.picture = named(LargePictureButton(self._store_picture), tr("Picture"))
        buttons = side_by_side()
        for text, act in (
            ()
            if are_chapters
            else (
                (tr("Add"), self._add),
                (tr("Remove"), self._remove),
                (tr_in("move a page in the list", "Up"), partial(self._move, -1)),
                (tr_in("move a page in the list", "Down"), partial(self._move, 1)),
            )
        ):
            buttons.addWidget(push_button(text, act))
        layout = QGridLayout(self)
        layout.addWidget(self.heading, 0, 1)
        layout.addWidget(self.text, 1, 1)
        layout.addWidget(self.picture, 2, 1, Qt.AlignmentFlag.AlignLeading)
        layout.addWidget(self.list, 0, 0, 2, 1)
        layout.addLayout(buttons, 2, 0)
        layout.addWidget(self.button_box, 3, 0, 1, 2)
        layout.setColumnStretch(1, 1)
        self.list.currentRowChanged.connect(self._show)
        self.heading.textEdited.connect(self._store_typing)
        self.text.textChanged.connect(self._store_typing)
        self._show(0)

    def value(self) -> list[TextPage]:
        """The pages as edited, without the empty ones."""
        return [page for page in self.pages if (page.heading + page.text).strip() or page.picture]

    def accept(self) -> None:
        with prompts.warning_of_errors(self):
            for page in self.value():
                parse_text_pages([page])
            super().accept()

    def has_changes(self) -> bool:
        return self.value() != self._before

    def _show(self, row: int) -> None:
        """Select the page in this row, and put its heading and text in the fields."""
        with QSignalBlocker(self.list), QSignalBlocker(self.text):
            if self.list.count() != len(self.pages):
                self.list.clear()
                self.list.addItems([""] * len(self.pages))
            self.list.setCurrentRow(row)
            self.heading.setText(self.pages[row].heading)
            self.text.setPlainText(self.pages[row].text)
        self.picture.show_picture(self.pages[row].picture)
        self._name_pages()

    def _name_pages(self) -> None:
        for row, (heading, text, picture) in enumerate(self.pages):
            unnamed = tr("A picture") if picture else tr("New page")
            self.list.item(row).setText(heading or " ".join(text[:30].split()) or unnamed)

    def _store_typing(self) -> None:
        self._store(heading=self.heading.text(), text=self.text.toPlainText())

    def _store_picture(self, picture: Picture | None) -> None:
        self.picture.show_picture(picture)
        self._store(picture=picture)

    def _store(self, **parts: Any) -> None:
        row = self.list.currentRow()
        self.pages[row] = self.pages[row]._replace(**parts)
        self._name_pages()

    def _add(self) -> None:
        self.pages.append(TextPage("", ""))
        self._show(len(self.pages) - 1)
        self.heading.setFocus()

    def _remove(self) -> None:
        del self.pages[row := self.list.currentRow()]
        self.pages = self.pages or [TextPage("", "")]
        self._show(min(row, len(self.pages) - 1))

    def _move(self, step: int) -> None:
        if 0 <= (row := self.list.currentRow()) + step < len(self.pages):
            self.pages.insert(row + step, self.pages.pop(row))
            self._show(row + step)
