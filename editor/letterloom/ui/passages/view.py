"""A passage on screen, whose words are switched on and off by mouse or keyboard."""

import re
from bisect import bisect_right
from collections.abc import Collection

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from letterloom.base.translation import tr, tr_in
from letterloom.lists.passages.passage import Passage
from letterloom.text.languages import is_right_to_left
from letterloom.ui.widgets import colours
from letterloom.ui.widgets.controls import set_name_and_tip
from letterloom.ui.widgets.speech import announce

_LONGEST_LINE = 400  # in characters
_Key = Qt.Key


class PassageView(QPlainTextEdit):
    toggled = Signal(str)  # the word's form

    def __init__(self) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        set_name_and_tip(self, tr("The passage"))
        self.setAccessibleDescription(tr("Arrow keys move between words. Space picks one."))
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.TextSelectableByKeyboard)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.document().setDocumentMargin(10)
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 1.25)
        self.setFont(font)
        self._forms: list[str] = []
        self._spans: list[tuple[int, int]] = []
        self._places: dict[str, list[int]] = {}
        self._picked: Collection[str] = ()
        self._current, self._is_using_keys = 0, False
        self._refresh = QTimer(self, singleShot=True, interval=0)
        self._refresh.timeout.connect(lambda: self.show_picks(self._picked))

    def show_passage(self, passage: Passage) -> None:
        # Qt counts anything past U+FFFF as two characters, and each line break is doubled.
        wide = [found.start() for found in re.finditer("[\n\U00010000-\U0010ffff]", passage.text)]
        self._spans = [
            (x.start + bisect_right(wide, x.start - 1), x.end + bisect_right(wide, x.end - 1))
            for x in passage.tokens
        ]
        self._forms, self._places = [token.form for token in passage.tokens], passage.places
        self._picked, self._current = (), 0
        option, is_mirrored = (
            self.document().defaultTextOption(),
            is_right_to_left(passage.text[:999]),
        )
        flow = Qt.LayoutDirection
        option.setTextDirection(flow.RightToLeft if is_mirrored else flow.LeftToRight)
        side = Qt.AlignmentFlag.AlignRight if is_mirrored else Qt.AlignmentFlag.AlignLeft
        option.setAlignment(side | Qt.AlignmentFlag.AlignAbsolute)
        self.document().setDefaultTextOption(option)
        self.setPlainText(passage.text.replace("\n", "\n\n"))

    def show_picks(self, forms: Collection[str]) -> None:
        self._picked = forms
        mark = QTextCharFormat()
        mark.setBackground(colours.word_colour(4, 130))
        mark.setFontUnderline(True)
        # A long passage may have thousands of marks, so only the words in sight get one.
        height, line = self.viewport().height(), self.fontMetrics().height()
        top, bottom = (self.cursorForPosition(QPoint(0, y)).position() for y in (0, height + line))
        seen = range(self._word_at(top - _LONGEST_LINE), self._word_at(bottom + _LONGEST_LINE) + 1)
        marks = [self._mark(at, mark) for at in seen if forms and self._forms[at] in forms]
        if self._is_using_keys and self.hasFocus() and self._spans:
            current = QTextCharFormat()
            current.setBackground(self.palette().highlight())
            current.setForeground(self.palette().highlightedText())
            current.setFontUnderline(self._forms[self._current] in forms)
            marks.append(self._mark(self._current, current))
        self.setExtraSelections(marks)

    def cursor_on(self, at: int) -> QTextCursor:
        """A cursor that selects the passage's word number `at`."""
        cursor, (start, end) = QTextCursor(self.document()), self._spans[at]
        cursor.setPosition(end)
        cursor.setPosition(start, cursor.MoveMode.KeepAnchor)
        return cursor

    def go_to(self, form: str) -> None:
        self._move_to(self._places[form][0])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        cursor = self.cursorForPosition(point)
        at = self._word_at(cursor.position())
        start, end = self._spans[at]
        # A click in the empty space after a line gives the position of the line's end.
        reach = self.fontMetrics().height() // 2
        is_near = self.cursorRect(cursor).adjusted(-reach, 0, reach, 0).contains(point)
        if (
            event.button() == Qt.MouseButton.LeftButton
            and start <= cursor.position() <= end
            and is_near
        ):
            self._is_using_keys = False
            self._move_to(at)
            self.toggled.emit(self._forms[at])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore a double click's second half, which would switch the word straight back."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, self._is_using_keys = event.key(), True
        if key == _Key.Key_Space:
            self.toggled.emit(self._forms[self._current])
        elif key in (_Key.Key_Left, _Key.Key_Right):
            is_mirrored = (
                self.textCursor().block().textDirection() == Qt.LayoutDirection.RightToLeft
            )
            self._move_to(self._current + (1 if (key == _Key.Key_Right) != is_mirrored else -1))
        elif key in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Escape):
            event.ignore()
            return
        else:
            before = self.textCursor().position()
            super().keyPressEvent(event)
            if self.textCursor().position() == before:
                return
            # The cursor stays where the key put it, or a line that opens with a dash would trap it.
            self._current = self._word_at(self.textCursor().position())
            self.show_picks(self._picked)
        word = self.cursor_on(self._current).selectedText()
        is_picked = self._forms[self._current] in self._picked
        announce(
            self,
            tr_in("said by a screen reader", "{word}, picked", word=word) if is_picked else word,
        )

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self._refresh.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refresh.start()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._is_using_keys = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        self.show_picks(self._picked)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.show_picks(self._picked)

    def _word_at(self, position: int) -> int:
        return max(0, bisect_right(self._spans, position, key=lambda span: span[0]) - 1)

    def _move_to(self, at: int) -> None:
        self._current = max(0, min(at, len(self._spans) - 1))
        cursor = self.cursor_on(self._current)
        cursor.clearSelection()
        self.setTextCursor(cursor)
        self.show_picks(self._picked)

    def _mark(self, at: int, look: QTextCharFormat) -> QTextEdit.ExtraSelection:
        mark = QTextEdit.ExtraSelection()
        mark.cursor, mark.format = self.cursor_on(at), look
        return mark
