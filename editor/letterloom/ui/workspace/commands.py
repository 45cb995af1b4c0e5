"""Pinning, deleting, rerolling and shrinking, as the actions and the table ask for them."""

from collections.abc import Sequence

from letterloom.base.translation import tr
from letterloom.engine import runs
from letterloom.engine.seeds import draw_seed
from letterloom.puzzle.edits import toggle_pins
from letterloom.puzzle.entries import remove_words
from letterloom.puzzle.values import WordId
from letterloom.ui.workspace.editor import Editor


def toggle_pinned(editor: Editor, words: Sequence[WordId]) -> bool:
    puzzle = editor.document.puzzle
    unpinning = puzzle.pinned.issuperset(puzzle.placements.keys() & words)
    # A freed word that runs in a direction that is switched off needs a new place.
    allowed = puzzle.settings.directions
    astray = any(
        puzzle.placements[w].direction not in allowed for w in puzzle.pinned.intersection(words)
    )
    label = tr("Unpin") if unpinning else tr("Pin")
    job = runs.settle if unpinning and astray else None
    return editor.edit(label, lambda puzzle: toggle_pins(puzzle, words), job)


def delete(editor: Editor, words: Sequence[WordId]) -> None:
    editor.edit(tr("Delete Words"), lambda puzzle: remove_words(puzzle, words))


def reroll_all(editor: Editor) -> None:
    editor.run(tr("Reroll"), lambda puzzle, stopped: runs.reroll_all(puzzle, draw_seed(), stopped))


def reroll_words(editor: Editor, words: Sequence[WordId]) -> None:
    editor.run(
        tr("Reroll Words"),
        lambda puzzle, stopped: runs.reroll_words(puzzle, words, draw_seed(), stopped),
    )


def reroll_filler(editor: Editor) -> None:
    editor.run(
        tr("Reroll Filler"),
        lambda puzzle, stopped: runs.reroll_filler(puzzle, draw_seed(), stopped),
    )


def shrink(editor: Editor) -> None:
    editor.run(tr("Shrink to Fit"), runs.shrink_to_fit)
