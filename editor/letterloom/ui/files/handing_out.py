"""Before anything is printed or exported: finish the puzzles, and ask about any that is unfair."""

from collections.abc import Collection, Sequence
from itertools import chain, groupby, repeat

from PySide6.QtWidgets import QWidget

from letterloom.base.progress import Report, unreported
from letterloom.base.translation import tr, tr_plural
from letterloom.book.book import Book
from letterloom.book.items import PuzzleId
from letterloom.puzzle.audit.fairness import audit_board
from letterloom.puzzle.audit.findings import Audit, Finding
from letterloom.puzzle.board import Board
from letterloom.ui.files.language_question import settle_language
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.prompts import ButtonRole
from letterloom.ui.workspace.waiting import run_in_background, wait_for
from letterloom.ui.workspace.workspace import Workspace

_MOST_PROBLEMS = 5


def wait_until_made(
    workspace: Workspace, window: QWidget, only: Collection[PuzzleId] | None = None
) -> bool:
    """Wait for the jobs of the puzzles in `only`, or of all. False if the user cancels."""
    workspace.queue.resume(only)

    def left() -> int:
        items = (item for item in workspace.book.items if only is None or item.id in only)
        return sum(map(workspace.queue.is_due, items))

    total = left()
    return wait_for(
        window,
        tr("Finishing the puzzles…"),
        lambda: not left(),
        lambda: (total - left(), total if total > 1 else 0),
    )


def book_to_hand_out(
    workspace: Workspace, window: QWidget, only: Collection[PuzzleId] | None = None
) -> Book | None:
    """Finish and check the book, or `only` these puzzles. Returns it, or None if cancelled."""
    if not (settle_language(workspace, window) and wait_until_made(workspace, window, only)):
        return None
    book = workspace.book if only is None else workspace.book.only(only)
    audits = [workspace.audits.of(item) for item in book.items]
    return book if may_hand_out(book, window, audits) else None


def may_hand_out(book: Book, window: QWidget, known: Sequence[Audit | None] = ()) -> bool:
    """Whether every puzzle is fair, or the user accepts its problems. Reuses `known` audits."""

    def find_problems(report: Report) -> list[Finding]:
        problems: list[Finding] = []
        audits = chain(known, repeat(None))
        for number, (puzzle, audit) in enumerate(zip(book.puzzles, audits, strict=False), 1):
            report(number - 1, len(book.items))
            prefix = f"{book.name_at(number - 1)}: " if len(book.items) > 1 else ""
            found = list((audit or audit_board(Board(puzzle))).problems)
            found += [] if puzzle.words else [Finding("unplaced", tr("There are no words yet."))]
            problems += (each._replace(text=prefix + each.text) for each in found)
        return sorted(problems, key=Finding.rank)

    problems: list[Finding] | None
    if known and all(known):
        problems = find_problems(unreported)
    else:
        problems = run_in_background(window, tr("Checking the puzzles…"), find_problems)
    if not problems:
        return problems is not None
    brief = "\n".join(_summarise(problems))
    everything = "\n".join(each.text for each in problems)
    buttons = {ButtonRole.RejectRole: tr("Go Back"), ButtonRole.AcceptRole: tr("Go On Anyway")}
    details = "" if everything == brief else everything
    return prompts.ask(window, brief, buttons, details) == ButtonRole.AcceptRole


def _summarise(problems: Sequence[Finding]) -> list[str]:
    """The first few problems of each kind, so that many of one kind never hide another."""
    kinds = [[each.text for each in alike] for _, alike in groupby(problems, Finding.rank)]
    most, lines = max(1, _MOST_PROBLEMS // len(kinds)), []
    for texts in kinds:
        rest = len(texts) - most
        more = tr_plural(
            "And {count} more problem like that.", "And {count} more problems like that.", rest
        )
        lines += texts if rest < 2 else [*texts[:most], more]
    return lines
