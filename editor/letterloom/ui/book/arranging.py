"""Adding, copying, ordering and deleting the selected puzzles."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from letterloom.base.translation import tr
from letterloom.book.book import Book, BookItem
from letterloom.book.jobs.queue import Job, JobKind
from letterloom.book.settings.changes import with_page_setting
from letterloom.book.settings.table import SETTINGS
from letterloom.engine.seeds import draw_seed
from letterloom.puzzle.values import Puzzle
from letterloom.ui.workspace.example import has_example_words
from letterloom.ui.workspace.history import PuzzleSelection
from letterloom.ui.workspace.workspace import Workspace


def insert(
    workspace: Workspace,
    label: str,
    puzzles: Sequence[Puzzle],
    job: JobKind | None,
    may_replace: bool = False,
    book_title: str = "",
    with_pictures: bool = False,
) -> bool:
    """Insert puzzles after the one on screen, each with `job` queued. False if refused.

    With `may_replace` they take its place if it is empty or is the example.
    """
    is_spare = may_replace and (not workspace.puzzle.words or has_example_words(workspace.puzzle))
    jobs = (Job(kind=job),) if job else ()
    items = [
        BookItem(id=new, puzzle=puzzle, jobs=jobs)
        for puzzle, new in zip(puzzles, workspace.book.unused_ids(), strict=False)
    ]
    position, replaced = (workspace.position, 1) if is_spare else (workspace.position + 1, 0)
    metadata = replace(workspace.book.metadata, title=workspace.book.metadata.title or book_title)

    def change(book: Book) -> Book:
        book = replace(book.spliced(position, replaced, items), metadata=metadata)
        new = {item.id for item in items}
        # In another puzzle, a picture could give away the answer to a clue.
        return with_page_setting(book, SETTINGS["pictures"], True, new) if with_pictures else book

    return workspace.edit_book(label, change, select=PuzzleSelection.only(items[0].id))


def add(workspace: Workspace) -> None:
    blank = workspace.book.defaults.blank_puzzle(draw_seed())
    insert(workspace, tr("Add Puzzle"), [blank], "settle")


def duplicate(workspace: Workspace) -> None:
    book, originals = workspace.book, workspace.selected_items()
    group = book.unused_group()  # sheets are copied into sets of their own, to be edited apart
    copies = [
        replace(x, id=new, handout=x.handout and x.handout._replace(group=x.handout.group + group))
        for x, new in zip(originals, book.unused_ids(), strict=False)
    ]
    after = book.positions[originals[-1].id] + 1
    selected = PuzzleSelection(copies[0].id, frozenset(copy.id for copy in copies))
    workspace.edit_book(
        tr("Duplicate Puzzle"), lambda book: book.spliced(after, 0, copies), select=selected
    )


def delete(workspace: Workspace) -> None:
    book, gone = workspace.book, workspace.selection.puzzles
    first = min(map(book.positions.__getitem__, gone))
    kept = [item.id for item in book.items if item.id not in gone]
    neighbour = PuzzleSelection.only(kept[max(0, first - 1)]) if kept else None
    label = tr("Delete Puzzle") if len(gone) == 1 else tr("Delete {count} Puzzles", count=len(gone))
    is_done = workspace.edit_book(label, lambda book: book.only(set(kept)), select=neighbour)
    if is_done and len(gone) > 1:
        workspace.notices.say(
            tr("{count} puzzles were deleted. Undo brings them back.", count=len(gone))
        )


def move(workspace: Workspace, step: Literal[-1, 1]) -> None:
    """Move the selected puzzles one place earlier (-1) or later (1) in the book."""
    workspace.edit_book(
        tr("Move Puzzle"), lambda book: book.moved(workspace.selection.puzzles, step)
    )


def select_all(workspace: Workspace) -> None:
    workspace.select(
        PuzzleSelection(workspace.selection.current, frozenset(workspace.book.positions))
    )
