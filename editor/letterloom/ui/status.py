"""The audit and the run's progress in the status bar."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QMouseEvent, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QLabel,
    QProgressBar,
    QSizePolicy,
    QStatusBar,
    QToolButton,
)

from letterloom.base.translation import tr, tr_plural, with_commas
from letterloom.book.spellcheck.doubts import Checked
from letterloom.engine.steps import Progress
from letterloom.puzzle.audit.findings import Audit
from letterloom.puzzle.board import Board
from letterloom.puzzle.difficulty import difficulty_name
from letterloom.ui.spellcheck.marks import doubt_icon, doubts_sentence
from letterloom.ui.widgets.controls import button_for, plain_label, plain_tip, set_name_and_tip
from letterloom.ui.widgets.icons import verdict_icon
from letterloom.ui.widgets.speech import announce
from letterloom.ui.workspace.workspace import Workspace

_NO_FINDINGS = Audit((), ())


def summary(board: Board, audit: Audit) -> str:
    """The status bar's sentence: words placed, size, crossings, and any first problem."""
    puzzle, crossings = board.puzzle, board.crossing_count()
    if not puzzle.words:
        return tr("No words yet. Type or paste some.")
    total = sum(word.times for word in puzzle.words_to_hide())
    placed = len(puzzle.routes)
    facts = [
        tr_plural("{count} of {total} placed", "{count} of {total} placed", placed, total=total),
        str(puzzle.area),
        tr_plural("{count} crossing", "{count} crossings", crossings),
    ]
    if unused := len(puzzle.words) - len(puzzle.words_to_hide()):
        facts.append(
            tr_plural("{count} optional word not used", "{count} optional words not used", unused)
        )
    if puzzle.settings.exact and not puzzle.message.letters and not board.unused_count():
        facts.append(tr("every cell used"))
    elif puzzle.settings.exact or puzzle.message.letters:
        facts.append(
            tr_plural(
                "{count} cell left for a message of {letters}",
                "{count} cells left for a message of {letters}",
                board.unused_count(),
                letters=len(puzzle.message.letters),
            )
        )
    if audit.problems:
        others = len(audit.problems) - 1
        more = tr_plural("({count} more)", "({count} more)", others) if others else ""
        return f"{with_commas(facts)}. {audit.problems[0].text} {more}".rstrip()
    if any(word.times != 1 for word in puzzle.words):
        facts.append(tr("each word appears just as often as it should"))
    elif audit.has_nested_words():
        facts.append(tr("each word appears once, except inside a longer one"))
    else:
        facts.append(tr("each word appears once"))
    return with_commas(facts)


def _difficulty_text(estimate: float) -> str:
    name = difficulty_name(estimate)
    return tr("Difficulty: {name} ({number:.1f})", name=name, number=estimate)


class StatusBar(QStatusBar):
    audited = Signal(object)  # an Audit
    clicked = Signal()

    def __init__(self, workspace: Workspace, go_on: QAction, check_spelling: QAction) -> None:
        super().__init__(sizeGripEnabled=False)
        self._workspace = workspace
        self._audit = _NO_FINDINGS
        self._summary = ""
        self._icon = QLabel()
        self._icon.setContentsMargins(4, 0, 4, 0)
        self.sentence = plain_label(wrap=False)
        self.sentence.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.difficulty = plain_label(wrap=False)
        self.difficulty.setContentsMargins(8, 0, 8, 0)
        self.difficulty.setToolTip(
            plain_tip(tr("An estimate, from about 1 to 10. See Puzzle > Aim at a Difficulty."))
        )
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Words placed"))
        self.progress.setFixedSize(QSize(160, 12))
        button = button_for(go_on)
        set_name_and_tip(button, go_on.iconText(), go_on.statusTip())
        self.spelling = QToolButton(autoRaise=True)
        self.spelling.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the Edit menu has it for the keys
        self.spelling.clicked.connect(check_spelling.trigger)
        # Or the style sheet would make the bar taller, and the first window be painted twice.
        self._icon.setMinimumHeight(self.fontMetrics().height() + 9)
        self.addWidget(self._icon)
        self.addWidget(self.sentence, 1)
        self.addPermanentWidget(self.spelling)
        self.spelling.hide()
        self.addPermanentWidget(self.difficulty)
        for widget in (self.progress, button):
            self.addPermanentWidget(widget)
            widget.hide()
        go_on.enabledChanged.connect(button.setVisible)
        self.messageChanged.connect(self._drop_tip_outside_menus)
        workspace.changed.connect(self.refresh)
        workspace.audits.checked.connect(self.refresh)
        workspace.spellchecker.checked.connect(self.refresh)
        workspace.switched.connect(lambda: self._show_interim_text(tr("Placing the words…")))
        workspace.live.frame_ready.connect(self._show_progress)

    def refresh(self) -> None:
        workspace = self._workspace
        spelling = workspace.spellchecker.on_screen()[1]
        self._show_spelling(spelling)
        if workspace.is_running:  # most runs end before anything new could be read
            return
        self.progress.hide()
        if self.window().isVisible():  # the first window does not wait for its example's audit
            workspace.audits.audit_now_if_small(workspace.item, workspace.board)
        audit = workspace.audits.of(workspace.item)
        if audit is None:
            paused = tr("This puzzle was stopped before its turn. Press Continue to make it.")
            self._show_interim_text(paused if workspace.item.has_work else tr("Checking…"))
            return
        if audit is not self._audit:
            self._audit, self._summary = audit, summary(workspace.board, audit)
            self.audited.emit(audit)
            announce(self, self._summary)
        estimate = workspace.audits.difficulty_of(workspace.item)
        self.difficulty.setText(_difficulty_text(estimate) if estimate else "")
        is_doubtful = spelling.doubts and not audit.problems
        mark = doubt_icon() if is_doubtful else verdict_icon(not audit.problems)
        self._icon.setPixmap(mark.pixmap(16))
        self.sentence.setText(self._summary)
        shapes = Qt.CursorShape
        self.sentence.setCursor(shapes.PointingHandCursor if audit.problems else shapes.ArrowCursor)

    def _show_spelling(self, checked: Checked) -> None:
        """Qualify the audit's verdict, which is only about the grid."""
        count = len({doubt.key for doubt in checked.doubts})
        text = tr_plural("{count} spelling to check", "{count} spellings to check", count)
        self.spelling.setText(text if count else tr("Spelling not checked"))
        tip = f"{doubts_sentence(checked.doubts)} {checked.gap}".strip()
        set_name_and_tip(self.spelling, self.spelling.text(), tip)
        self.spelling.setVisible(bool(tip))

    def _drop_tip_outside_menus(self, tip: str) -> None:
        """Keep a button's tip from covering the result of pressing it. It has a tooltip too."""
        if tip and not QApplication.activePopupWidget():
            self.clearMessage()

    def _show_interim_text(self, text: str) -> None:
        """Show `text` in place of the audit's summary, while there is no audit to show."""
        self._icon.clear()
        self.difficulty.clear()
        self.sentence.setText(text)
        if self._audit is not _NO_FINDINGS:
            self._audit = _NO_FINDINGS
            self.audited.emit(_NO_FINDINGS)

    def _show_progress(self, frame: Progress | None) -> None:
        if frame and frame is self._workspace.live.progress:
            self._show_interim_text(tr("Searching: {progress}. Press Esc to stop.", progress=frame))
            self.progress.setRange(0, max(1, len(frame.base.answers())))
            self.progress.setValue(frame.placed_count())
            self.progress.show()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._workspace.audits.check_soon()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()
