"""The strip under the word table that offers corrections for one doubtful word."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from letterloom.base.translation import quoted, tr
from letterloom.book.spellcheck.doubts import Doubt
from letterloom.ui.spellcheck.marks import as_label, doubt_icon
from letterloom.ui.spellcheck.settling import correct_on_screen, mark_right
from letterloom.ui.widgets.controls import plain_label, push_button, set_name_and_tip
from letterloom.ui.widgets.layouts import side_by_side, stacked
from letterloom.ui.workspace.workspace import Workspace

_MOST_SUGGESTIONS = 4


class SpellingBar(QWidget):
    """Shows the selected word's doubt, or else the list's first. Hidden while there is none."""

    def __init__(self, workspace: Workspace, show_all: QAction) -> None:
        super().__init__()
        self._workspace = workspace
        self._doubt: Doubt | None = None
        self._suggestions: list[str] = []
        self._mark, self.label = QLabel(), plain_label()
        self.buttons = [push_button("", partial(self._take, n)) for n in range(_MOST_SUGGESTIONS)]
        for button in self.buttons:
            button.setAccessibleName(tr("Suggestion"))
        self._right = push_button(tr("It Is Right"), self._mark_right)
        set_name_and_tip(self._right, tr("It Is Right"), tr("This document will remember it."))
        self._all = push_button(tr("See All…"), show_all.trigger)
        set_name_and_tip(self._all, tr("See All"), show_all.statusTip())
        choices = side_by_side(*self.buttons)
        choices.addStretch()
        choices.addWidget(self._right)
        heading = side_by_side(self._mark, self.label, self._all, grows=self.label)
        # A question of two lines makes the bar grow upwards, and must not move this button.
        heading.setAlignment(self._all, Qt.AlignmentFlag.AlignBottom)
        self.setLayout(layout := stacked(heading, choices))
        layout.setContentsMargins(0, 2, 0, 2)
        layout.setSpacing(4)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.hide()
        for signal in (
            workspace.changed,
            workspace.selection.words_changed,
            workspace.spellchecker.checked,
            workspace.spellchecker.suggested,
        ):
            signal.connect(self._refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_suggestions()

    def _refresh(self) -> None:
        workspace = self._workspace
        checked, selected = workspace.spellchecker.on_screen()[1], set(workspace.selection.listed)
        self._doubt = doubt = min(
            checked.doubts, key=lambda x: x.word not in selected, default=None
        )
        if doubt is None:
            self.hide()
            return
        word = quoted(doubt.text, 30)
        text = {
            "word": tr("Is {word} spelt correctly?", word=word),
            "clue": tr("Is {word}, in a clue, spelt correctly?", word=word),
            "title": tr("Is {word}, in the title, spelt correctly?", word=word),
            "note": tr("Is {word}, in the note, spelt correctly?", word=word),
            "message": tr("Is {word}, in the hidden message, spelt correctly?", word=word),
            "passage": tr("Is {word}, in the passage, spelt correctly?", word=word),
        }[doubt.part]
        if checked.seems_foreign:
            text += " " + tr(
                "If the list is in another language, set it under “Letters and filler”."
            )
        self.label.setText(text)
        self._mark.setPixmap(doubt_icon().pixmap(16))
        self._suggestions = workspace.spellchecker.suggestions(doubt, workspace.word_list) or []
        self.show()
        self._show_suggestions()

    def _show_suggestions(self) -> None:
        """Show as many as fit, so that the bar never widens the panel."""
        room = self.width() - self._right.sizeHint().width()
        for at, button in enumerate(self.buttons):
            if is_used := at < len(self._suggestions):
                button.setText(as_label(text := self._suggestions[at]))
                button.setAccessibleName(tr("Change to {word}", word=text))
                button.setFixedWidth(width := button.sizeHint().width())
                room -= width + 4
            button.setVisible(is_used and (room >= 0 or at == 0))

    def _take(self, number: int) -> None:
        if self._doubt:
            correct_on_screen(self._workspace, self._doubt, self._suggestions[number])

    def _mark_right(self) -> None:
        if self._doubt:
            mark_right(self._workspace, [self._doubt])
