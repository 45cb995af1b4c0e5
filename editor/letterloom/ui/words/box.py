"""The box that words are typed or pasted into."""

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from letterloom.base.translation import tr
from letterloom.ui.widgets.controls import set_name_and_tip
from letterloom.ui.widgets.keyboard import is_window_shortcut


class WordBox(QPlainTextEdit):
    """The box for new words. It is not a QLineEdit, which would flatten or cut a pasted list."""

    typed = Signal(str)
    pasted = Signal(object)  # QMimeData

    def __init__(self) -> None:
        super().__init__()
        self.setPlaceholderText(tr("Type a word and press Enter, or paste a list"))
        set_name_and_tip(
            self, tr("Add words"), tr("For a clue, press Tab or type a colon. comet: Has a tail")
        )
        self.setTabChangesFocus(True)
        self.setLineWrapMode(self.LineWrapMode.NoWrap)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(7)
        self.setFixedHeight(self.fontMetrics().lineSpacing() + 18)

    def commit(self) -> None:
        """Emit `typed` with the text in the box, if any. The receiver clears the box on success."""
        if text := self.toPlainText().strip():
            self.typed.emit(text)

    def event(self, event: QEvent) -> bool:
        # With nothing typed here, Undo and Select All belong to the document.
        if is_window_shortcut(event, undo_too=not self.toPlainText()) or (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and event.matches(QKeySequence.StandardKey.SelectAll)
            and not self.toPlainText()
        ):
            return False
        if isinstance(event, QKeyEvent) and self._is_tab_after_a_word(event):
            self._go_on_to_the_clue()
            return True
        return super().event(event)

    def _is_tab_after_a_word(self, event: QKeyEvent) -> bool:
        is_tab = (
            event.key() == Qt.Key.Key_Tab and event.modifiers() == Qt.KeyboardModifier.NoModifier
        )
        return event.type() == QEvent.Type.KeyPress and is_tab and bool(self.toPlainText().strip())

    def _go_on_to_the_clue(self) -> None:
        """Handle Tab as a spreadsheet would: start the word's clue, or finish the entry."""
        if ": " in self.toPlainText():
            self.commit()
        else:
            self.moveCursor(QTextCursor.MoveOperation.End)
            self.insertPlainText(": ")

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
