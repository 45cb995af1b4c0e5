"""The kinds of work that a new document can be set up for, and the next steps of each."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QLocale

from letterloom.base.translation import tr
from letterloom.book.book import Book
from letterloom.book.jobs.queue import Job
from letterloom.book.papers import OFFICE_PAPERS, local_paper
from letterloom.book.settings.designs import with_design
from letterloom.book.settings.styles import with_ready_style
from letterloom.book.settings.table import SETTINGS
from letterloom.puzzle.edits.resizing import set_shape
from letterloom.puzzle.geometry import Area
from letterloom.ui.workspace.workspace import Workspace


class NextStep(NamedTuple):
    """A button under the words that runs an action, for as long as `is_apt` holds."""

    label: str
    action: str
    is_apt: Callable[[Workspace], bool]


class Beginning(NamedTuple):
    name: str
    purpose: str
    icon: str
    advice: str
    set_up: Callable[[Book], Book]
    next_steps: tuple[NextStep, ...] = ()


def beginnings() -> list[Beginning]:
    ready_made = NextStep(tr("Choose a Ready-Made List…"), "theme", _is_empty)
    return [
        Beginning(
            tr("Worksheet"),
            tr("One puzzle, with its answer key"),
            "file-text",
            tr("Type or paste your words. Then choose Print or Export."),
            _on_office_paper,
            (ready_made,),
        ),
        Beginning(
            tr("Class set"),
            tr("A different sheet for each pupil"),
            "users",
            tr("First type or paste the words. Then add your pupils."),
            _on_office_paper,
            (
                ready_made,
                NextStep(tr("Next: Add the Pupils…"), "class_set", _lacks_class),
            ),
        ),
        Beginning(
            tr("Book"),
            tr("Many puzzles, with a title page and solutions"),
            "book-open",
            tr("Type or paste the words of the first puzzle, or add many puzzles from files."),
            _as_book,
            (
                ready_made,
                NextStep(tr("Add Puzzles from Files…"), "import_puzzles", _has_one_puzzle),
                NextStep(tr("Add an Empty Puzzle"), "add_puzzle", _has_one_filled_puzzle),
            ),
        ),
        Beginning(
            tr("Gift"),
            tr("Names and a hidden message, in a heart"),
            "gift",
            tr(
                "Type the names and words, and then a hidden message. The Page tab has other looks."
            ),
            _as_gift,
        ),
    ]


def _is_empty(workspace: Workspace) -> bool:
    return not workspace.puzzle.words


def _lacks_class(workspace: Workspace) -> bool:
    return not _is_empty(workspace) and not workspace.book.class_sets


def _has_one_puzzle(workspace: Workspace) -> bool:
    return len(workspace.book.items) == 1


def _has_one_filled_puzzle(workspace: Workspace) -> bool:
    return _has_one_puzzle(workspace) and not _is_empty(workspace)


def _on_office_paper(book: Book) -> Book:
    """The book on a printer's usual paper, if the last document left it a book's or a card's."""
    if book.look.paper in OFFICE_PAPERS:
        return book
    return SETTINGS["paper"].set_in(book, local_paper(QLocale.system().name()))


def _as_book(book: Book) -> Book:
    """The book style with contents, unless the user's default look is a book's already."""
    if book.look.mirror_margins:
        return book
    styled = with_ready_style(book, "book")
    return replace(styled, matter=replace(styled.matter, contents=True))


def _as_gift(book: Book) -> Book:
    """An elegant page with an empty heart, which is large enough to look like one."""
    book = _on_office_paper(book)
    (item,) = book.items
    heart = set_shape(replace(item.puzzle, area=Area(13, 13)), SETTINGS["shape"].parse("heart"))
    book = book.updated(replace(item, puzzle=heart, jobs=(Job(kind="reroll filler", seed=1),)))
    return with_design(SETTINGS["smooth_outline"].set_in(book, True), "elegant")
