"""The strip under the board, which says what just happened or else what can be done."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from letterloom.ui.widgets.controls import make_bold, plain_label, plain_tip
from letterloom.ui.widgets.icons import icon, verdict_icon
from letterloom.ui.widgets.layouts import side_by_side


class NoticeStrip(QWidget):
    """Shows a notice or else a hint. It is at least two lines high, so the board stays put."""

    def __init__(self) -> None:
        super().__init__()
        self._hint = ("", False)
        self._notice = ("", False)
        self._mark = QLabel()
        self._mark.setFixedWidth(18)
        self.label = plain_label()
        self.label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.label.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(layout := side_by_side(self._mark, self.label, grows=self.label))
        layout.setContentsMargins(6, 2, 6, 2)

    def set_hint(self, text: str, is_problem: bool = False) -> None:
        """Set the text that is shown whenever there is no notice."""
        self._hint = text, is_problem
        self.refresh()

    def set_notice(self, text: str, is_problem: bool = False) -> None:
        """Show `text` in place of the hint. An empty text brings the hint back."""
        self._notice = text, is_problem
        self.refresh()

    def refresh(self) -> None:
        text, is_problem = self._notice if self._notice[0] else self._hint
        self.label.setText(text)
        self.label.setToolTip(plain_tip(text))
        make_bold(self.label, is_problem)
        if is_problem:
            self._mark.setPixmap(verdict_icon(False).pixmap(16))
        elif self._notice[0]:
            self._mark.setPixmap(icon("info").pixmap(16))
        else:
            self._mark.clear()
        line = self.fontMetrics().lineSpacing()
        needed = self.label.heightForWidth(self.label.width()) if self.isVisible() else 0
        self.setFixedHeight(min(max(needed, 2 * line), 5 * line) + 8)
