"""Replace This Word: choose one of the pool's words that fit where the selected word is."""

from PySide6.QtWidgets import QListWidget, QWidget

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import quoted, tr, tr_plural
from letterloom.puzzle.edits.replacing import (
    MOST_OFFERED,
    replace_word,
    replacements,
)
from letterloom.puzzle.values import Word
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.controls import named, plain_label
from letterloom.ui.widgets.dialogs import Dialog
from letterloom.ui.widgets.layouts import stacked
from letterloom.ui.workspace.waiting import run_in_background
from letterloom.ui.workspace.workspace import Workspace


class ReplacementDialog(Dialog):
    def __init__(self, parent: QWidget, old: Word, words: list[Word]) -> None:
        super().__init__(parent, tr("Replace This Word"), tr("Replace"), (380, 340))
        text = tr(
            "These spare words fit where {word} is. The one that you choose takes its place in "
            "the list, and no other word moves.",
            word=quoted(old.text),
        )
        if len(words) == MOST_OFFERED:
            text += " " + tr_plural(
                "Only the first is listed.", "Only the first {count} are listed.", MOST_OFFERED
            )
        self.choices = choices = named(QListWidget(), tr("Words that fit"))
        choices.addItems([f"{w.text}: {w.clue}" if w.clue else w.text for w in words])
        choices.setCurrentRow(0)
        choices.itemDoubleClicked.connect(self.accept)
        self.setLayout(stacked(plain_label(text), choices, self.button_box))
        choices.setFocus()


def replace_selected_word(workspace: Workspace, window: QWidget) -> None:
    puzzle, notices = workspace.puzzle, workspace.notices
    old = puzzle.word(workspace.selection.words[0])
    if workspace.item.handout:
        notices.refuse(
            tr(
                "The class shares one list, and a word that fits here may not fit the other "
                "sheets. Type over the word in the list, and each sheet will make room for it."
            )
        )
        return
    if workspace.item.has_work:
        notices.refuse(tr("The grid is not finished yet. Try again when it is."))
        return
    try:
        found = run_in_background(
            window, tr("Looking for words that fit…"), lambda _: replacements(puzzle, old.id)
        )
    except LetterloomError as error:
        notices.refuse(str(error))
        return
    if not found:
        return
    words = [word for word, _ in found]
    with prompts.temporary(ReplacementDialog(window, old, words)) as dialog:
        if not dialog.exec():
            return
        new, route = found[dialog.choices.currentRow()]
    if workspace.edit(
        tr("Replace This Word"), lambda p: replace_word(p, old.id, new.id, route), None
    ):
        workspace.selection.select_words([new.id])
        notices.say(
            tr("{new} took the place of {old}.", new=quoted(new.text), old=quoted(old.text))
        )
