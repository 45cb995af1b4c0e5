"""Do a book's jobs. The editor does them in the background, and the command line in order."""

from collections.abc import Callable
from dataclasses import replace

from letterloom.base.errors import LetterloomError
from letterloom.base.progress import Report, unreported
from letterloom.book.book import Book
from letterloom.book.items import BookItem, PuzzleId
from letterloom.book.jobs.queue import Job, essential_jobs
from letterloom.book.settings.changes import with_changes_applied
from letterloom.engine.steps import Steps, Stopped, never
from letterloom.puzzle.audit.findings import Finding
from letterloom.puzzle.board import Board
from letterloom.puzzle.edits.placing import lift_unpinned
from letterloom.puzzle.values import Puzzle

_NO_ROOM = ("longer than the board", "no line", "no line beside the pins")


def item_to_work_on(book: Book, item: BookItem) -> BookItem:
    """The item to work on first: `item`, or the unfinished original whose size it will copy."""
    original = _original_of(book, item)
    return item_to_work_on(book, original) if original and original.has_work else item


def next_job(book: Book, item: BookItem, stopped: Stopped = never) -> Steps[Puzzle]:
    """Start the engine on the item's first job. Apply the item's pending changes beforehand."""
    from letterloom.engine import runs  # late, to keep start-up light
    from letterloom.engine.aiming import aim_at
    from letterloom.engine.copies import lay_out_copy

    puzzle, job = item.puzzle, item.jobs[0]
    seed = puzzle.seed if job.seed is None else job.seed
    match job.kind:
        case "settle" | "follow list":
            words = (replace(w, role="required") if w.id in job.words else w for w in puzzle.words)
            puzzle = replace(puzzle, words=tuple(words)) if job.words else puzzle
            return runs.settle(puzzle, stopped, follows_list=job.kind == "follow list")
        case "lay out" if job.aim:
            bank = book.look_of(item).bank
            return aim_at(replace(puzzle, seed=seed), job.aim, bank, _is_fair, stopped)
        case "lay out" if job.original is None:
            return runs.lay_out(replace(puzzle, seed=seed), stopped)
        case "copy" | "lay out":  # at the original's size; only a copy must differ from the others
            original = _original_of(book, item)
            others = (x.puzzle for x in book.items if job.kind == "copy" and not x.has_work)
            return lay_out_copy(
                puzzle, original.puzzle if original else None, others, _is_fair, stopped
            )
        case "reroll":
            return runs.reroll_all(puzzle, seed, stopped)
        case "reroll words":
            return runs.reroll_words(puzzle, job.words, seed, stopped)
        case "reroll filler":
            return runs.reroll_filler(puzzle, seed, stopped)
        case "shrink":
            return runs.shrink_to_fit(puzzle, stopped)


def still_needs_result(item: BookItem | None, started: BookItem) -> bool:
    """Whether `item` still needs the result of the job that began when it was `started`."""
    return (
        item is not None
        and not item.changes
        and item.jobs[:1] == started.jobs[:1]
        and item.puzzle.has_same_board_as(started.puzzle)
    )


def with_result(item: BookItem, result: Puzzle | None) -> BookItem:
    """The item with its first job removed and `result` taken in. None means the job failed."""
    puzzle, jobs = item.puzzle, item.jobs[1:]
    if result is not None:
        puzzle = replace(result, presentation=puzzle.presentation, words=puzzle.words)
    elif item.jobs[0].kind == "copy":  # a repeated layout is better than an empty board
        jobs = (Job(kind="lay out"), *jobs)
    return replace(item, puzzle=puzzle, jobs=jobs)


def is_beyond_repair(started: BookItem, result: Puzzle) -> bool:
    """Whether a job failed to repair a grid with no filler, and so left its words as they were."""
    puzzle, kind = started.puzzle, started.jobs[0].kind
    return (
        puzzle.settings.exact
        and kind in ("settle", "follow list", "copy")
        and puzzle.has_layout_to_repair()
        and any(_new_layout_may_mend(problem, result) for problem in _problems(result))
    )


def starting_again(item: BookItem, failed: Job) -> BookItem:
    """The item with a job to lay it out afresh, since the job `failed` could not repair it."""
    job = failed if failed.kind == "copy" else Job(kind="lay out")
    return replace(item, puzzle=lift_unpinned(item.puzzle), jobs=(job,))


def finish_work(
    book: Book,
    report: Report = unreported,
    started_again: Callable[[PuzzleId], object] = lambda _: None,
) -> Steps[Book]:
    """Apply every pending change and run every job. Raises if an essential job fails.

    There is nobody to ask, so a grid that is beyond repair is laid out afresh if that leaves fewer
    problems. `started_again` is then called with its id.
    """
    waiting = [item.id for item in book.items if item.has_work]
    for done, puzzle_id in enumerate(waiting):
        while (wanted := book.items[book.positions[puzzle_id]]).has_work:
            report(done, len(waiting))
            item = item_to_work_on(book, wanted)
            if item.changes:
                book = book.updated(with_changes_applied(item)[0])
                continue
            try:
                result = yield from next_job(book, item)
                if is_beyond_repair(item, result):
                    fresh = yield from next_job(book, starting_again(item, item.jobs[0]))
                    if len(_problems(fresh)) < len(_problems(result)):
                        result = fresh
                        started_again(item.id)
            except LetterloomError:
                if essential_jobs(item.jobs[:1]):
                    raise
                result = None
            book = book.updated(with_result(item, result))
    return book


def with_drafts_queued(book: Book, report: Report = unreported) -> Book:
    """Queue a job for each unfinished puzzle that has none, as format 1 saved no jobs."""
    drafts = []
    for done, item in enumerate(book.items):
        report(done, len(book.items))
        if not item.has_work and _has_unfinished_board(item.puzzle):
            drafts.append(replace(item, jobs=(Job(kind="settle"),)))
    return book.updated(*drafts)


def _is_fair(puzzle: Puzzle) -> bool:
    return not _problems(puzzle)


def _problems(puzzle: Puzzle) -> tuple[Finding, ...]:
    from letterloom.puzzle.audit.fairness import audit_board  # late, to keep start-up light

    return audit_board(Board(puzzle)).problems


def _new_layout_may_mend(problem: Finding, puzzle: Puzzle) -> bool:
    """Whether the problem lies in the layout, and not in a word that no grid could hold."""
    if problem.kind == "unplaced" and problem.word is not None:
        is_short_of_room = puzzle.settings.grows and puzzle.unplaced.get(problem.word) in _NO_ROOM
        return is_short_of_room or puzzle.unplaced.get(problem.word) == "gave up"
    return problem.kind != "spelling"


def _has_unfinished_board(puzzle: Puzzle) -> bool:
    return len(puzzle.waiting()) > len(puzzle.unplaced) or Board(puzzle).has_unfilled_cells()


def _original_of(book: Book, item: BookItem) -> BookItem | None:
    """The item whose board size this item's first job is to copy, if there is one."""
    original_id = item.jobs[0].original if item.jobs else None
    if original_id is None or not (original := book.item(original_id)):
        return None
    # To rule out a cycle, the original must have the lower id or not be a copy itself.
    is_a_copy = any(job.original is not None for job in original.jobs)
    return original if original.id < item.id or not is_a_copy else None
