"""The audit and the run's progress in the status bar."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import (
    QLabel,
    QProgressBar,
    QSizePolicy,
    QStatusBar,
)

from letterloom.base.translation import tr
from letterloom.engine.steps import Progress
from letterloom.puzzle.audit import Audit, audit_board
from letterloom.puzzle.board import Board
from letterloom.ui.widgets import colours
from letterloom.ui.widgets.controls import plain_label
from letterloom.ui.widgets.icons import icon
from letterloom.ui.workspace.workspace import Workspace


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


class StatusBar(QStatusBar):
    audited = Signal(object)  # an Audit
    clicked = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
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
        workspace.document.changed.connect(self.refresh)
        workspace.activity_changed.connect(self.refresh)
        workspace.previewed.connect(self._show_progress)

    def refresh(self) -> None:
        workspace, board = self._workspace, self._workspace.document.board
        if workspace.is_running:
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
        if frame and self._workspace.is_running:
            self._mark.clear()
            self.sentence.setText(tr("Searching: {progress}. Press Esc to stop.", progress=frame))
            self.progress.setRange(0, max(1, len(frame.base.words)))
            self.progress.setValue(len(frame.placements))
            self.progress.show()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()
