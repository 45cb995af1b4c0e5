"""The box that words are typed or pasted into."""

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QPlainTextEdit

from letterloom.base.translation import tr
from letterloom.ui.widgets.controls import describe
from letterloom.ui.widgets.keyboard import belongs_to_window


class WordBox(QPlainTextEdit):
    """Not a QLineEdit, which would flatten a pasted list and cut a long one short."""

    typed = Signal(str)
    pasted = Signal(object)  # QMimeData

    def __init__(self) -> None:
        super().__init__()
        self.setPlaceholderText(tr("Type a word and press Enter, or paste a list"))
        describe(self, tr("Add words"), tr("For a clue, type it after a colon. comet: Has a tail"))
        self.setTabChangesFocus(True)
        self.setLineWrapMode(self.LineWrapMode.NoWrap)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(7)
        self.setFixedHeight(self.fontMetrics().lineSpacing() + 18)

    def commit(self) -> None:
        """The receiver clears the box if it takes the text."""
        if text := self.toPlainText().strip():
            self.typed.emit(text)

    def event(self, event: QEvent) -> bool:
        # With nothing typed here, Undo and Select All belong to the document.
        if belongs_to_window(event, undo_too=not self.toPlainText()) or (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and event.matches(QKeySequence.StandardKey.SelectAll)
            and not self.toPlainText()
        ):
            return False
        return super().event(event)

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
