"""What the audit found: its problems in a list, and its notes folded into one line."""

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QListWidgetItem, QSizePolicy, QToolButton

from letterloom.base.translation import tr, tr_plural
from letterloom.puzzle.audit.findings import Audit, Finding
from letterloom.ui.widgets.controls import set_name_and_tip
from letterloom.ui.widgets.icons import icon, verdict_icon
from letterloom.ui.widgets.tables import SteadyList

_MOST_LISTED = 200
_BESIDE_THE_TEXT = 44  # pixels, for the button's icon and margins


class NotesButton(QToolButton):
    """One line that counts the notes and begins the first. While it is checked, they are listed."""

    def __init__(self) -> None:
        super().__init__(autoRaise=True)
        self._notes: list[str] = []
        self.setCheckable(True)
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.toggled.connect(self._refresh)
        self.show_notes([])

    def show_notes(self, notes: list[str]) -> None:
        self._notes = notes
        self._refresh()
        self.setVisible(bool(notes))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._refresh()
        super().changeEvent(event)

    def _refresh(self) -> None:
        text = count = tr_plural("{count} note", "{count} notes", len(self._notes))
        if self._notes and not self.isChecked():
            text, room = f"{count} · {self._notes[0]}", self.width() - _BESIDE_THE_TEXT
            text = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
        self.setText(text.replace("&", "&&"))
        self.setIcon(icon("chevron-up" if self.isChecked() else "info"))
        set_name_and_tip(self, count, tr("Notes are not problems. Click to show or hide them."))


class FindingList(SteadyList):
    """Lists the audit's problems, and its notes while `notes` is checked. It hides when empty."""

    chosen = Signal(object)  # a Finding

    def __init__(self) -> None:
        super().__init__()
        self._findings: list[Finding] = []
        self._problems = 0
        self.notes = NotesButton()
        self.notes.toggled.connect(self._fold)
        self.setAccessibleName(tr("Problems and notes"))
        self.setWordWrap(True)
        self.setIconSize(QSize(16, 16))
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.currentRowChanged.connect(self._choose)
        self.clicked.connect(lambda index: self._choose(index.row()))
        self.hide()

    def show_audit(self, audit: Audit) -> None:
        with QSignalBlocker(self):  # as rows go, Qt makes each next one current
            self.clear()
        self._findings = [*audit.problems, *audit.notes][:_MOST_LISTED]
        self._problems = min(len(audit.problems), _MOST_LISTED)
        alert = verdict_icon(False)
        for number, finding in enumerate(self._findings):
            mark = alert if number < len(audit.problems) else icon("info")
            self.addItem(QListWidgetItem(mark, finding.text))
        self.notes.show_notes([note.text for note in self._findings[self._problems :]])
        self._fold()

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Qt would choose the first finding, and so Tab would leave the Page tab in passing.
        super().focusInEvent(QFocusEvent(event.type(), Qt.FocusReason.MouseFocusReason))

    def has_later_problem(self) -> bool:
        return self.currentRow() + 1 < self._problems

    def choose_next(self) -> None:
        """Go to the next finding, or from the last to the first, and emit `chosen`."""
        if self.count():
            row = (self.currentRow() + 1) % self.count()
            if row >= self._problems:
                self.notes.setChecked(True)
            self.setCurrentRow(row)
            self._choose(row)

    def _fold(self) -> None:
        shown = self.count() if self.notes.isChecked() else self._problems
        for row in range(self._problems, self.count()):
            self.setRowHidden(row, row >= shown)
        self.setFixedHeight(min(3, shown) * 2 * self.fontMetrics().lineSpacing() + 12)
        self.setVisible(shown > 0)

    def _choose(self, row: int) -> None:
        if row >= 0:
            self.chosen.emit(self._findings[row])
