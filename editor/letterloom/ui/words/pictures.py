"""Choose the picture of each word, and the one by the title."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QGridLayout, QListWidget, QListWidgetItem, QWidget

from letterloom.base.limits import check_picture_count
from letterloom.base.translation import tr, tr_in
from letterloom.book.book import Book
from letterloom.book.class_sets.values import Level
from letterloom.book.settings.changes import with_list_edit, with_lists_edited, with_page_setting
from letterloom.book.settings.table import SETTINGS
from letterloom.book.sheet_language import likeliest_language
from letterloom.puzzle.edits.entries import set_presentation
from letterloom.puzzle.edits.words import set_pictures
from letterloom.puzzle.picture import Picture
from letterloom.puzzle.values import Puzzle, WordId
from letterloom.sheet.content.bank import pictures_of
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.controls import named, plain_label
from letterloom.ui.widgets.dialogs import DraftDialog
from letterloom.ui.widgets.picture_chooser import ICON_SIZE, PictureChooser, picture_icon
from letterloom.ui.workspace.workspace import Workspace

_TITLE = 0  # no word has this id


class PicturesDialog(DraftDialog):
    def __init__(self, parent: QWidget, puzzle: Puzzle, first: WordId | None) -> None:
        super().__init__(parent, tr("Pictures"), tr("OK"), (800, 560))
        self.chosen: dict[WordId, Picture] = {}
        words = [word for word in puzzle.words_to_hide() if word.role != "bonus"]
        self._rows = [(_TITLE, ""), *((word.id, word.text) for word in words)]
        self._shown = {_TITLE: puzzle.presentation.picture, **pictures_of(puzzle)}
        self.list = named(QListWidget(), tr("Words"))
        self.chooser = PictureChooser(likeliest_language(puzzle))
        self.list.setIconSize(ICON_SIZE)
        self.list.setFixedWidth(ICON_SIZE.width() + 11 * self.fontMetrics().height())
        for word, text in self._rows:
            icon = picture_icon(self._shown.get(word))
            QListWidgetItem(
                icon,
                text or tr_in("the picture that stands beside the title", "(By the title)"),
                self.list,
            )
        layout = QGridLayout(self)
        note = tr("Click a word, then its picture. A word that is a picture's name has it already.")
        layout.addWidget(plain_label(note), 0, 0, 1, 2)
        layout.addWidget(self.list, 1, 0)
        layout.addWidget(self.chooser, 1, 1)
        layout.addWidget(self.button_box, 2, 0, 1, 2)
        self.list.currentRowChanged.connect(lambda row: self._search_for(self._rows[row][1]))
        self.chooser.chosen.connect(self._assign_picture)
        ids = [word for word, _ in self._rows]
        fallback = words[0].id if words else _TITLE
        lacking = (word for word in ids[1:] if word not in self._shown)
        self.list.setCurrentRow(ids.index(first if first in ids else next(lacking, fallback)))

    def has_changes(self) -> bool:
        return bool(self.chosen)

    def _search_for(self, text: str) -> None:
        self.chooser.view.clearSelection()
        self.chooser.search.setText(text)

    def _assign_picture(self, picture: Picture) -> None:
        self.chosen[self._rows[self.list.currentRow()][0]] = picture
        self.list.currentItem().setIcon(picture_icon(picture))


def choose_word_pictures(workspace: Workspace, window: QWidget, for_title: bool = False) -> None:
    """Ask for the pictures of the words, and put them in the puzzle on screen.

    `for_title` starts at the title, whose picture then goes to every puzzle under Apply To.
    """
    first = _TITLE if for_title else workspace.selection.word
    puzzle, class_set = workspace.puzzle, workspace.book.class_set_of(workspace.item.id)
    if class_set and not class_set.puzzle.settings.exact:
        puzzle = replace(class_set.puzzle, words=tuple(class_set.words_at(Level())))
    with prompts.temporary(PicturesDialog(window, puzzle, first)) as dialog:
        if not dialog.exec():
            return
        chosen = dialog.chosen

    def with_pictures(puzzle: Puzzle) -> Puzzle:
        by_title = chosen.get(_TITLE, puzzle.presentation.picture) or None
        return set_presentation(set_pictures(puzzle, chosen), picture=by_title)

    def change(book: Book) -> Book:
        item = workspace.item
        book = with_list_edit(book, item, with_pictures, None)
        if for_title and _TITLE in chosen:
            by_title = partial(set_presentation, picture=chosen[_TITLE] or None)
            book = with_lists_edited(book, by_title, only=workspace.page_targets)
        check_picture_count(len(book.images()))
        is_for_words = not for_title or chosen.keys() - {_TITLE}
        if is_for_words and chosen.keys() != {_TITLE} and not book.look_of(item).shows_pictures():
            sheets = class_set.sheets if class_set else {item.id}
            book = with_page_setting(book, SETTINGS["pictures"], True, sheets)
        return book

    if workspace.edit_book(tr("Choose Pictures"), change):
        offer_colour(workspace)


def offer_colour(workspace: Workspace) -> None:
    """Say that the user's own pictures will print in grey, if they will, and offer colour."""

    def is_grey() -> bool:
        book = workspace.book
        return book.look.save_ink and bool(book.images() - {book.matter.cover_picture})

    if is_grey():
        workspace.notices.say(tr("Your own pictures print in grey, to save ink."))
        in_colour = partial(with_page_setting, setting=SETTINGS["save_ink"], value=False)
        label = tr("Print in colour")
        workspace.notices.offer(label, partial(workspace.edit_book, label, in_colour), is_grey)
