"""The audit and the run's progress in the status bar, and the list of what the audit found."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import (
    QLabel,
    QListWidget,
    QListWidgetItem,
    QProgressBar,
    QSizePolicy,
    QStatusBar,
)

from letterloom.base.translation import tr
from letterloom.engine.search import Progress
from letterloom.puzzle.audit import Audit, Finding, audit_board
from letterloom.puzzle.board import Board
from letterloom.ui.widgets import colours
from letterloom.ui.widgets.icons import icon
from letterloom.ui.widgets.prompts import plain_label
from letterloom.ui.workspace.editor import Editor

_MOST_LISTED = 200


def summary(board: Board, audit: Audit) -> str:
    puzzle, crossings = board.puzzle, board.crossings()
    if not puzzle.words:
        return tr("No words yet. Type or paste some on the left.")
    facts = tr(
        "{placed} of {total} placed, {size}, {crossings}",
        placed=len(puzzle.placements),
        total=len(puzzle.words),
        size=puzzle.area,
        crossings=tr("1 crossing") if crossings == 1 else tr("{count} crossings", count=crossings),
    )
    if not audit.problems:
        return tr("{facts}, each word appears once", facts=facts)
    more = tr(" ({count} more)", count=len(audit.problems) - 1) if audit.problems[1:] else ""
    return f"{facts}. {audit.problems[0].text}{more}"


class FindingList(QListWidget):
    """Hidden while there is nothing to point out."""

    chosen = Signal(object)  # a Finding

    def __init__(self) -> None:
        super().__init__()
        self._findings: list[Finding] = []
        self.setAccessibleName(tr("Problems and notes"))
        self.setWordWrap(True)
        self.setIconSize(QSize(16, 16))
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.currentRowChanged.connect(self._choose)
        self.clicked.connect(lambda index: self._choose(index.row()))
        self.hide()

    def show_audit(self, audit: Audit) -> None:
        self.clear()
        self._findings = [*audit.problems, *audit.notes][:_MOST_LISTED]
        alert = icon("triangle-alert", colour=colours.problem_colour(self.palette()).name())
        for number, finding in enumerate(self._findings):
            self.addItem(
                QListWidgetItem(
                    alert if number < len(audit.problems) else icon("info"), finding.text
                )
            )
        self.setFixedHeight(min(3, self.count()) * 2 * self.fontMetrics().lineSpacing() + 12)
        self.setVisible(bool(self._findings))

    def choose_next(self) -> None:
        if self.count():
            self.setCurrentRow((self.currentRow() + 1) % self.count())
            self._choose(self.currentRow())

    def _choose(self, row: int) -> None:
        if row >= 0:
            self.chosen.emit(self._findings[row])


class StatusBar(QStatusBar):
    audited = Signal(object)  # an Audit
    clicked = Signal()

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self._audited: Board | None = None
        self._audit = Audit((), ())
        self._mark = QLabel()
        self._mark.setContentsMargins(6, 0, 0, 0)
        self.sentence = plain_label(wrap=False)
        self.sentence.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Words placed"))
        self.progress.setFixedSize(QSize(160, 12))
        self.addWidget(self._mark)
        self.addWidget(self.sentence, 1)
        self.addPermanentWidget(self.progress)
        self.progress.hide()
        editor.document.changed.connect(self.refresh)
        editor.activity_changed.connect(self.refresh)
        editor.previewed.connect(self._show_progress)

    def refresh(self) -> None:
        editor, board = self._editor, self._editor.document.board
        if editor.is_running:
            return
        self.progress.hide()
        if board is not self._audited:
            self._audited, self._audit = board, audit_board(board)
            self.audited.emit(self._audit)
        name, colour = ("circle-check", colours.good_colour)
        if self._audit.problems:
            name, colour = ("triangle-alert", colours.problem_colour)
        self._mark.setPixmap(icon(name, colour=colour(self.palette()).name()).pixmap(16))
        self.sentence.setText(summary(board, self._audit))
        self.sentence.setCursor(
            Qt.CursorShape.PointingHandCursor
            if self._audit.problems
            else Qt.CursorShape.ArrowCursor
        )

    def _show_progress(self, frame: Progress | None) -> None:
        if frame and self._editor.is_running:
            self._mark.clear()
            self.sentence.setText(tr("Searching: {progress}. Press Esc to stop.", progress=frame))
            self.progress.setRange(0, max(1, len(frame.base.words)))
            self.progress.setValue(len(frame.placements))
            self.progress.show()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()
