"""A box that entries are typed into one by one, or pasted into as a list."""

from PySide6.QtCore import QMimeData, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QPlainTextEdit

from letterloom.ui.widgets.controls import set_name_and_tip

_MARGINS = 18


class EntryBox(QPlainTextEdit):
    """A one-line box. It is not a QLineEdit, which would flatten or cut a pasted list."""

    typed = Signal(str)
    pasted = Signal(object)  # QMimeData

    def __init__(self, placeholder: str, name: str, tip: str) -> None:
        super().__init__()
        self.setPlaceholderText(placeholder)
        set_name_and_tip(self, name, tip)
        self.setTabChangesFocus(True)
        self.setLineWrapMode(self.LineWrapMode.NoWrap)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(7)
        self.setFixedHeight(self.fontMetrics().lineSpacing() + _MARGINS)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        QTimer.singleShot(0, self, self._fit_placeholder)  # Qt ignores a resize within a resize

    def _fit_placeholder(self) -> None:
        """Grow if the placeholder needs a second line, as it does in large text."""
        room, metrics = QRect(0, 0, self.width() - _MARGINS, 0), self.fontMetrics()
        text = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, self.placeholderText())
        self.setFixedHeight(max(text.height(), metrics.lineSpacing()) + _MARGINS)

    def commit(self) -> None:
        """Emit `typed` with the text in the box, if any. The receiver clears the box on success."""
        if text := self.toPlainText().strip():
            self.typed.emit(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.commit()
        else:
            super().keyPressEvent(event)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText() or source.hasUrls()

    def insertFromMimeData(self, source: QMimeData) -> None:
        is_part_of_a_word = (
            self.toPlainText() and "\n" not in source.text() and not source.hasUrls()
        )
        if is_part_of_a_word:
            super().insertFromMimeData(source)
        else:
            self.commit()
            self.pasted.emit(source)
