"""Pinning, clues, deleting, rerolling and shrinking, as the actions and the table ask for them."""

from collections.abc import Mapping, Sequence

from letterloom.base.translation import tr, tr_in, tr_plural
from letterloom.book.book import Book
from letterloom.book.items import BookItem
from letterloom.book.jobs.queue import Job
from letterloom.engine.seeds import draw_seed
from letterloom.puzzle.edits.entries import remove_words
from letterloom.puzzle.edits.words import set_clues, set_group, set_role, set_times, toggle_pins
from letterloom.puzzle.values import Puzzle, WordId, WordRole
from letterloom.text.letters import checked_line
from letterloom.ui.workspace.workspace import Workspace


def toggle_pinned(workspace: Workspace, words: Sequence[WordId]) -> bool:
    """Pin the words, or unpin them if all are pinned already. Returns False if refused."""
    puzzle = workspace.puzzle
    unpinning = puzzle.pinned.issuperset(puzzle.routes.keys() & words)
    # A freed word that runs in a direction that is switched off needs a new place.
    misdirected = {*puzzle.in_forbidden_directions()}.intersection(words)
    label = tr("Unpin") if unpinning else tr_in("verb", "Pin")
    return workspace.edit(
        label,
        lambda puzzle: toggle_pins(puzzle, words),
        "settle" if unpinning and misdirected else None,
    )


def delete(workspace: Workspace, words: Sequence[WordId]) -> None:
    workspace.edit_list(tr("Delete Words"), lambda puzzle: remove_words(puzzle, words))


def change_clues(workspace: Workspace, clues: Mapping[WordId, str]) -> bool:
    def change(puzzle: Puzzle) -> Puzzle:
        return set_clues(puzzle, {word: checked_line(clue) or None for word, clue in clues.items()})

    return workspace.edit_list(tr_plural("Change Clue", "Change Clues", len(clues)), change, None)


def change_role(workspace: Workspace, role: WordRole) -> None:
    """Make the selected words required, optional or bonus words."""
    words = workspace.selection.listed
    workspace.edit_list(tr("Change Kind of Words"), lambda puzzle: set_role(puzzle, words, role))


def change_times(workspace: Workspace, times: int) -> bool:
    """Hide the selected words this many times. With 0, they are listed and not in the grid."""
    words = workspace.selection.listed
    label = tr("Hide Several Times") if times else tr("Leave Out of the Grid")
    return workspace.edit_list(label, lambda puzzle: set_times(puzzle, words, times))


def change_subheading(workspace: Workspace, words: Sequence[WordId], text: str) -> bool:
    return workspace.edit_list(tr("Change Subheading"), lambda x: set_group(x, words, text), None)


def reroll_all(workspace: Workspace) -> None:
    """Give every unpinned word a new place, in each selected puzzle."""
    workspace.queue_job(tr("Reroll"), lambda: Job(kind="reroll", seed=draw_seed()))


def reroll_words(workspace: Workspace, words: Sequence[WordId]) -> None:
    job = Job(kind="reroll words", seed=draw_seed(), words=tuple(words))
    workspace.queue_job(tr("Reroll Words"), lambda: job, [workspace.item])


def reroll_filler(workspace: Workspace) -> None:
    workspace.queue_job(tr("Reroll Filler"), lambda: Job(kind="reroll filler", seed=draw_seed()))


def shrink(workspace: Workspace) -> None:
    """Search for a smaller board for each selected puzzle."""
    workspace.queue_job(tr("Shrink to Fit"), lambda: Job(kind="shrink"))


def keep_layout(workspace: Workspace) -> None:
    """Keep the layout on screen, to compare with others and to go back to."""
    from letterloom.book.kept_layouts import with_layout_kept  # late, to keep start-up light

    item = workspace.item
    if workspace.edit_book(tr("Keep Layout"), lambda book: book.updated(with_layout_kept(item))):
        workspace.notices.say(tr("Kept. Try another, and click this one’s picture to come back."))


def stopped_items(book: Book) -> list[BookItem]:
    """The puzzles whose search was stopped while some words still had no place."""
    return [
        item
        for item in book.items
        if not item.has_work and "stopped" in item.puzzle.unplaced.values()
    ]


def resume_stopped(workspace: Workspace) -> None:
    """Resume all the work that Stop left undone."""
    workspace.queue_job(tr("Continue"), lambda: Job(kind="settle"), stopped_items(workspace.book))
    workspace.queue.resume()
    workspace.changed.emit()
