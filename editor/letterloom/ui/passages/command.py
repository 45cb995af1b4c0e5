"""Ask which words of a passage to use, and put them in the document as one step."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from letterloom.base.translation import tr, tr_plural
from letterloom.book.book import Book
from letterloom.book.settings.changes import with_list_edit, with_page_setting, with_puzzle_setting
from letterloom.book.settings.table import SETTINGS
from letterloom.engine.seeds import draw_seed
from letterloom.lists.passages.prose import Prose, prose_of
from letterloom.puzzle.edits.entries import set_title
from letterloom.puzzle.passage_words import with_passage
from letterloom.puzzle.values import Puzzle
from letterloom.sheet.content.bank import CLUE_BANKS
from letterloom.ui.book import arranging
from letterloom.ui.passages.dialog import PassageDialog, Shown
from letterloom.ui.passages.outcome import Outcome
from letterloom.ui.widgets import prompts
from letterloom.ui.workspace.example import has_example_words, without_example
from letterloom.ui.workspace.side_effects import changed_sheets_notice
from letterloom.ui.workspace.workspace import Workspace


def use_passage(
    workspace: Workspace,
    window: QWidget,
    text: str | None = None,
    replaces: bool = False,
    as_puzzle: bool = False,
) -> Outcome:
    """Offer the key words of `text`, or with None those of the puzzle's own passage, if any."""
    listed = without_example(workspace.word_list)
    puzzle = workspace.book.defaults.blank_puzzle(draw_seed()) if as_puzzle else listed
    bank = (workspace.book.look if as_puzzle else workspace.book.look_of(workspace.item)).bank
    was_shown: Shown = (
        "clues" if bank in CLUE_BANKS else "passage" if bank == "passage" else "words"
    )
    own = puzzle.presentation.passage
    prose = Prose(own) if text is None else prose_of(text)
    # The words of an earlier passage seldom belong with a new one.
    replaces = replaces or (bool(own) and prose.text != own)
    dialog = PassageDialog(window, puzzle, was_shown, replaces, may_be_a_list=text is not None)
    with prompts.temporary(dialog):
        if prose.text:
            dialog.open_passage(prose, puzzle.settings.language if prose.text == own else None)
        if not dialog.exec():
            return "cancelled"
        if dialog.is_a_list or not dialog.key_words:
            return "is a list"
        passage, shown = dialog.key_words.passage, dialog.shown.currentData()
        forms, keeps_others = dialog.forms, dialog.keep.isChecked()

    def change(puzzle: Puzzle) -> Puzzle:
        keeps = keeps_others and not has_example_words(puzzle)
        if has_example_words(puzzle):  # its words stay for now, so that none of their ids is reused
            puzzle = replace(without_example(puzzle), words=puzzle.words)
        titles = (puzzle.title, passage.title) if keeps else (passage.title, puzzle.title)
        puzzle = set_title(puzzle, titles[0] or titles[1])
        return with_passage(puzzle, passage, forms, shown == "clues", keeps)

    new_bank = None if shown == was_shown else shown
    if as_puzzle:
        label = tr_plural("Add Puzzle", "Add Puzzles", 1)
        is_used = arranging.insert(
            workspace, label, [change(puzzle)], "lay out", True, bank=new_bank
        )
    else:
        is_used = _edit_list(workspace, change, new_bank, keeps_others and bool(listed.words))
    return "used" if is_used else "cancelled"


def _edit_list(
    workspace: Workspace,
    change: Callable[[Puzzle], Puzzle],
    bank: Shown | None,
    keeps_sources: bool,
) -> bool:
    """Change the list on screen and what its sheets show, which for a class is all of them."""
    item, before, asked = workspace.item, workspace.book, workspace.word_list.settings.language

    def edit(book: Book) -> Book:
        if not keeps_sources and not book.word_lists()[1:]:  # its words are no longer a file's
            book = replace(book, sources=())
        book = with_list_edit(book, item, change, "follow list")
        class_set = book.class_set_of(item.id)
        sheets = {*class_set.sheets} if class_set else {item.id}
        if class_set and (tag := class_set.puzzle.settings.language) != asked:
            book = with_puzzle_setting(book, SETTINGS["language"], tag, sheets)
        return with_page_setting(book, SETTINGS["bank"], bank, sheets) if bank else book

    is_done = workspace.edit_book(tr("Use a Passage’s Words"), edit)
    if is_done:
        workspace.notices.say(
            tr("To choose again, use File > Words from a Passage."),
            workspace.puzzle.blocked_list_notice(),
            changed_sheets_notice(before, workspace.book),
        )
    return is_done
