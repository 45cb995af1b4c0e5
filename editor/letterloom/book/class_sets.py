"""Class sets: different layouts of one list, at one level or at all three."""

from dataclasses import replace
from itertools import islice

from letterloom.base.limits import MAX_TEXT, check_puzzle_count
from letterloom.base.translation import tr
from letterloom.book.book import Book, Member, PuzzleId
from letterloom.book.changes import with_changes_made
from letterloom.book.jobs import Job
from letterloom.engine.seeds import seeds_after
from letterloom.puzzle.edits import set_directions
from letterloom.puzzle.geometry import preset_directions
from letterloom.puzzle.placing import lift_unpinned
from letterloom.puzzle.values import Puzzle


def level_names() -> dict[str, str]:
    return {"easy": tr("Easy"), "medium": tr("Medium"), "hard": tr("Hard")}


def with_class_set(book: Book, puzzle: PuzzleId, copies: int, levels: bool = False) -> Book:
    """Put `copies` puzzles in this one's place, or that many at each level, with their jobs.

    Without `levels` the puzzle itself is the first copy. Pins hold in all of them.
    """
    check_puzzle_count(len(book.members) - 1 + copies * (3 if levels else 1))
    position, ids = book.positions[puzzle], book.unused_ids()
    source, _ = with_changes_made(book.members[position])
    firsts = [_at_level(source, level) for level in level_names()] if levels else [source]
    members: list[Member] = []
    for first in firsts:
        if members:  # the easy level needs the most room, and the others are given as much
            first = replace(first, id=next(ids), jobs=(Job(kind="copy", original=puzzle),))
        draft, jobs = _to_copy(first.puzzle), (Job(kind="copy", original=first.id),)
        members.append(first)
        members += (
            replace(first, id=next(ids), puzzle=replace(draft, seed=seed), jobs=jobs)
            for seed in islice(seeds_after(draft.seed), copies - 1)
        )
    return book.spliced(position, 1, members)


def _to_copy(puzzle: Puzzle) -> Puzzle:
    """Every pupil gets the words that were chosen from a pool, unless the fit must be exact."""
    if (
        puzzle.placements
        and not puzzle.settings.exact
        and any(w.role == "optional" for w in puzzle.words)
    ):
        words = (
            replace(w, role="required") if w.role == "optional" else w
            for w in puzzle.words_in_play()
        )
        puzzle = replace(puzzle, words=tuple(words))
    return lift_unpinned(puzzle)


def _at_level(member: Member, level: str) -> Member:
    puzzle, name = member.puzzle, level_names()[level]
    title = f"{puzzle.title[: MAX_TEXT - 50]} ({name})" if puzzle.title else name
    puzzle = set_directions(_to_copy(puzzle), preset_directions(level, puzzle.right_to_left))
    return replace(member, puzzle=replace(puzzle, title=title), jobs=(Job(kind="lay out"),))
