"""The column of words: title, words, and what the audit found."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from letterloom.base.translation import tr
from letterloom.book.repeats import Repeats, repeats_notice
from letterloom.book.spellcheck.doubts import Doubt
from letterloom.puzzle.audit.findings import Audit, Finding
from letterloom.puzzle.edits.entries import set_title
from letterloom.ui.actions import WORD_ACTIONS, Actions
from letterloom.ui.spellcheck.bar import SpellingBar
from letterloom.ui.spellcheck.marks import doubt_icon, doubts_sentence
from letterloom.ui.widgets.controls import (
    plain_label,
    plain_tip,
    push_button,
    set_name_and_tip,
    tool_button,
)
from letterloom.ui.widgets.fields import Fields
from letterloom.ui.words.box import WordBox
from letterloom.ui.words.findings import FindingList
from letterloom.ui.words.model import WordModel
from letterloom.ui.words.offer import OfferButtons
from letterloom.ui.words.table import WordTable
from letterloom.ui.workspace.example import has_example_words, without_example
from letterloom.ui.workspace.workspace import Workspace


class WordPanel(QWidget):
    def __init__(self, workspace: Workspace, actions: Actions) -> None:
        super().__init__()
        self._workspace = workspace
        self._fields = Fields(self)
        self.title = self._fields.text(
            lambda: workspace.puzzle.title,
            lambda text: workspace.edit_list(
                tr("Change Title"), lambda p: set_title(p, text), None, "title"
            ),
            tr("Title"),
        )
        set_name_and_tip(self.title, tr("Title"))
        font = self.title.font()
        font.setPointSizeF(font.pointSizeF() * 1.3)
        font.setBold(True)
        self.title.setFont(font)
        self.shared = plain_label(tr("The title and words are those of the whole class."))
        self.box = WordBox()
        self.word_model = WordModel(workspace)
        self.table = WordTable(self.word_model, workspace)
        self.table.addActions(actions.named(f"{WORD_ACTIONS} | cut copy replace_list"))
        self.table.exited.connect(self.box.setFocus)
        self.title.returnPressed.connect(self.box.setFocus)
        self.offer = OfferButtons(workspace.notices)
        self.offer.accepted.connect(self.box.setFocus)
        self.spelling = SpellingBar(workspace, actions["spelling"])
        self.title_mark = self.title.addAction(QIcon(), QLineEdit.ActionPosition.TrailingPosition)
        self.title_mark.setVisible(False)
        self.title_mark.triggered.connect(self._offer_title_corrections)
        self.findings = FindingList()
        self._repeats = Repeats()
        self.clear_example = push_button(tr("Clear the Example"), self._clear_example)
        set_name_and_tip(
            self.clear_example, self.clear_example.text(), tr("Your own words replace it too.")
        )
        layout = QVBoxLayout(self)
        layout.setContentsMargins(3, 8, 3, 4)
        for widget in (self.title, self.shared, self.box, self.table, self.offer, self.findings):
            layout.addWidget(widget, 1 if widget is self.table else 0)
        layout.addWidget(self.findings.notes)
        layout.addWidget(self.spelling)  # below all that comes and goes, so that it keeps still
        buttons = QHBoxLayout()
        layout.addLayout(buttons)
        buttons.setSpacing(0)
        for action in actions.named("pin reroll_words turn reverse pictures delete"):
            buttons.addWidget(button := tool_button(action))
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the Word menu has them for the keys
        buttons.addStretch()
        buttons.addWidget(self.clear_example)
        workspace.commit_requested.connect(self.box.commit)
        workspace.changed.connect(self._follow_document)
        workspace.spellchecker.checked.connect(self._mark_title)

    def show_findings(self, audit: Audit) -> None:
        """List the audit's findings, and the words that another puzzle of the book also has."""
        book, current = self._workspace.book, self._workspace.selection.current
        repeats = self._repeats.of_puzzle(book, current) if book.items[1:] else {}
        notes = []
        if text := repeats_notice(repeats):
            words = [word.id for word in self._workspace.puzzle.words if word.text in repeats]
            cells = (cell for x in words for cell in self._workspace.board.routes.get(x, ()))
            notes.append(Finding("in another puzzle", text, tuple(cells), words[0]))
        self.findings.show_audit(Audit(audit.problems, (*audit.notes, *notes)))

    def _clear_example(self) -> None:
        self._workspace.edit_list(tr("Clear the Example"), without_example, "settle")
        self.box.setFocus()

    def _title_doubts(self) -> list[Doubt]:
        return [x for x in self._workspace.spellchecker.on_screen()[1].doubts if x.part == "title"]

    def _mark_title(self) -> None:
        if doubts := self._title_doubts():
            self.title_mark.setIcon(doubt_icon())
            self.title_mark.setToolTip(plain_tip(doubts_sentence(doubts)))
        self.title_mark.setVisible(bool(doubts))

    def _offer_title_corrections(self) -> None:
        from letterloom.ui.spellcheck.menu import show_corrections  # late, to keep start-up light

        corner = self.title.mapToGlobal(self.title.rect().bottomLeft())
        show_corrections(self.title, corner, self._workspace, self._title_doubts())

    def _follow_document(self) -> None:
        self._mark_title()
        self._fields.refresh()
        self.shared.setVisible(self._workspace.item.handout is not None)
        self.clear_example.setVisible(has_example_words(self._workspace.word_list))
