"""Pinning, deleting, rerolling and shrinking, as the actions and the table ask for them."""

from collections.abc import Sequence

from letterloom.base.translation import tr
from letterloom.engine import runs
from letterloom.engine.seeds import draw_seed
from letterloom.puzzle.edits import toggle_pins
from letterloom.puzzle.entries import remove_words
from letterloom.puzzle.values import WordId
from letterloom.ui.workspace.workspace import Workspace


def toggle_pinned(workspace: Workspace, words: Sequence[WordId]) -> bool:
    puzzle = workspace.document.puzzle
    unpinning = puzzle.pinned.issuperset(puzzle.placements.keys() & words)
    # A freed word that runs in a direction that is switched off needs a new place.
    allowed = puzzle.settings.directions
    astray = any(
        puzzle.placements[w].direction not in allowed for w in puzzle.pinned.intersection(words)
    )
    label = tr("Unpin") if unpinning else tr("Pin")
    job = runs.settle if unpinning and astray else None
    return workspace.edit(label, lambda puzzle: toggle_pins(puzzle, words), job)


def delete(workspace: Workspace, words: Sequence[WordId]) -> None:
    workspace.edit(tr("Delete Words"), lambda puzzle: remove_words(puzzle, words))


def reroll_all(workspace: Workspace) -> None:
    workspace.run(
        tr("Reroll"), lambda puzzle, stopped: runs.reroll_all(puzzle, draw_seed(), stopped)
    )


def reroll_words(workspace: Workspace, words: Sequence[WordId]) -> None:
    workspace.run(
        tr("Reroll Words"),
        lambda puzzle, stopped: runs.reroll_words(puzzle, words, draw_seed(), stopped),
    )


def reroll_filler(workspace: Workspace) -> None:
    workspace.run(
        tr("Reroll Filler"),
        lambda puzzle, stopped: runs.reroll_filler(puzzle, draw_seed(), stopped),
    )


def shrink(workspace: Workspace) -> None:
    workspace.run(tr("Shrink to Fit"), runs.shrink_to_fit)
