"""Rename a book's chapters, and give their opening pages text and pictures."""

from functools import partial

from PySide6.QtWidgets import QWidget

from letterloom.base.translation import tr
from letterloom.book.chapters import chapter_names, with_openings
from letterloom.ui.pages.text_pages_dialog import TextPagesDialog
from letterloom.ui.widgets import prompts
from letterloom.ui.words.pictures import offer_colour
from letterloom.ui.workspace.workspace import Workspace


def how_to_make_a_chapter() -> str:
    return tr("To make a chapter, select its puzzles, and name it under “Book” on the Page tab.")


def edit_chapters(workspace: Workspace, window: QWidget) -> None:
    pages = list(map(workspace.book.matter.opening_of, chapter_names(workspace.book)))
    if not pages:
        prompts.inform(window, how_to_make_a_chapter())
        return
    with prompts.temporary(TextPagesDialog(window, tr("Chapters"), pages, True)) as dialog:
        if dialog.exec():
            workspace.edit_book(tr("Change Chapters"), partial(with_openings, pages=dialog.pages))
            offer_colour(workspace)
