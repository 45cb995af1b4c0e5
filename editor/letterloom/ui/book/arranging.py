"""Adding, copying, ordering and deleting the selected puzzles."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import first_few, tr, tr_in, tr_plural
from letterloom.book.book import Book
from letterloom.book.class_sets.making import with_duplicates
from letterloom.book.items import BookItem
from letterloom.book.jobs.queue import Job, JobKind
from letterloom.book.settings.changes import with_page_setting, without_absent_passages
from letterloom.book.settings.table import SETTINGS
from letterloom.engine.seeds import draw_seed
from letterloom.lists.choices import Source
from letterloom.puzzle.edits.entries import set_presentation
from letterloom.puzzle.values import Puzzle
from letterloom.ui.workspace.example import has_example_words
from letterloom.ui.workspace.history import PuzzleSelection
from letterloom.ui.workspace.workspace import Workspace


def is_blank(puzzle: Puzzle) -> bool:
    """Whether a puzzle has no words of the user's."""
    return not puzzle.words or has_example_words(puzzle)


def insert(
    workspace: Workspace,
    label: str,
    puzzles: Sequence[Puzzle],
    job: JobKind | None,
    may_replace: bool = False,
    book_title: str = "",
    with_pictures: bool = False,
    sources: Sequence[Source] = (),
    bank: str | None = None,
    must_replace: bool = False,
) -> bool:
    """Insert puzzles after the one on screen or its class, with `job` queued. False if refused.

    With `may_replace` they take its place if it is empty or is the example. With `must_replace`
    they take the place of a document's only puzzle, whatever it holds.
    """
    class_set = workspace.book.class_set_of(workspace.item.id)
    replaces = must_replace or (may_replace and is_blank(workspace.puzzle) and not class_set)
    last = (
        max(map(workspace.book.positions.__getitem__, class_set.sheets))
        if class_set
        else workspace.position
    )
    jobs = (Job(kind=job),) if job else ()
    # Or a puzzle that is added in the middle of a chapter would part it in two.
    chapter = workspace.book.items[last].puzzle.presentation.chapter
    if chapter and not (must_replace or any(x.presentation.chapter for x in puzzles)):
        puzzles = [set_presentation(x, chapter=chapter) for x in puzzles]
    items = [
        BookItem(id=new, puzzle=puzzle, jobs=jobs)
        for puzzle, new in zip(puzzles, workspace.book.unused_ids(), strict=False)
    ]
    position, replaced = (last, 1) if replaces else (last + 1, 0)
    metadata = replace(workspace.book.metadata, title=workspace.book.metadata.title or book_title)

    def change(book: Book) -> Book:
        book = replace(book, sources=()) if must_replace else book
        book = replace(
            book.spliced(position, replaced, items).with_sources(sources), metadata=metadata
        )
        new = {item.id for item in items}
        book = with_page_setting(book, SETTINGS["bank"], bank, new) if bank else book
        book = without_absent_passages(book, new)
        # In another puzzle, a picture could give away the answer to a clue.
        return with_page_setting(book, SETTINGS["pictures"], True, new) if with_pictures else book

    return workspace.edit_book(label, change, select=PuzzleSelection.only(items[0].id))


def add(workspace: Workspace) -> None:
    blank = workspace.book.defaults.blank_puzzle(draw_seed())
    insert(workspace, tr_plural("Add Puzzle", "Add Puzzles", 1), [blank], "settle")


def duplicate(workspace: Workspace) -> None:
    try:
        book, copies = with_duplicates(workspace.book, workspace.selection.puzzles)
    except LetterloomError as error:
        workspace.notices.refuse(str(error))
        return
    selected = PuzzleSelection(copies[0], frozenset(copies))
    workspace.edit_book(tr_in("verb", "Duplicate"), lambda _: book, select=selected)


def delete(workspace: Workspace) -> None:
    book, gone = workspace.book, workspace.selection.puzzles
    first = min(map(book.positions.__getitem__, gone))
    kept = [item.id for item in book.items if item.id not in gone]
    neighbour = PuzzleSelection.only(kept[max(0, first - 1)]) if kept else None
    label = tr_plural("Delete Puzzle", "Delete {count} Puzzles", len(gone))
    news = (
        tr_plural(
            "{count} puzzle was deleted. Undo brings it back.",
            "{count} puzzles were deleted. Undo brings them back.",
            len(gone),
        )
        if len(gone) > 1
        else ""
    )
    if all(item.handout for item in workspace.selected_items()):
        names = first_few(list(map(book.name_at, workspace.selected_positions())))
        label = tr("Remove from the Class")
        news = tr("Removed from the class: {names}. The others keep their sheets.", names=names)
    if workspace.edit_book(label, lambda book: book.only(set(kept)), select=neighbour):
        workspace.notices.say(news)


def move(workspace: Workspace, step: Literal[-1, 1]) -> None:
    """Move the selected puzzles one place earlier (-1) or later (1) in the book."""
    workspace.edit_book(
        tr("Move Puzzle"), lambda book: book.moved(workspace.selection.puzzles, step)
    )


def select_all(workspace: Workspace) -> None:
    workspace.select(
        PuzzleSelection(workspace.selection.current, frozenset(workspace.book.positions))
    )
