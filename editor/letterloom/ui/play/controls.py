"""The buttons of Play, large enough for a finger."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QMouseEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from letterloom.base.translation import tr
from letterloom.book.phrases import Phrasebook
from letterloom.puzzle.play.game import Game
from letterloom.ui.widgets.controls import plain_label, set_name_and_tip
from letterloom.ui.widgets.icons import icon


class _SinglePressButton(QPushButton):
    """A button that takes a double click as one press, so that it gives away one answer."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()


class Controls(QWidget):
    """Play's row of Hint and Reveal buttons. The row for navigation is the widget `top`."""

    def __init__(self) -> None:
        super().__init__()
        self.top, self._buttons = QWidget(), list[QPushButton]()
        self.leave, self.timer, self.full_screen = self._button(), self._button("T"), self._button()
        self.previous, self.next = self._button("PgUp"), self._button("PgDown")
        self.position = plain_label(wrap=False)
        self.hint, self.reveal = self._button("H"), self._button("R")
        self.reveal_all, self.again = self._button(), self._button()
        for button in (self.timer, self.full_screen):
            button.setCheckable(True)
        self.show_full_screen(False)
        top, bottom = QHBoxLayout(self.top), QHBoxLayout(self)
        paging = self.previous, self.position, self.next
        for part in (self.leave, *paging, self.timer, self.full_screen):
            top.addWidget(part)
        top.insertStretch(1)
        top.insertStretch(5)
        for button in (self.hint, self.reveal, self.reveal_all, self.again):
            bottom.addWidget(button, 1)
        for line in (top, bottom):
            line.setContentsMargins(0, 0, 0, 0)

    def word_with(self, say: Phrasebook) -> None:
        """Name the buttons in the sheet's language, but for the teacher's way out."""
        back, forward = ("right", "left") if say.right_to_left else ("left", "right")
        for button, name, icon_name in (
            (self.leave, tr("Back to Editing"), f"arrow-{back}"),
            (self.previous, say("previous-puzzle"), f"chevron-{back}"),
            (self.next, say("play-next"), f"chevron-{forward}"),
            (self.timer, say("play-timer"), "timer"),
            (self.full_screen, say("play-full-screen"), ""),
            (self.hint, say("play-hint"), "lightbulb"),
            (self.reveal, say("play-reveal"), "eye"),
            (self.reveal_all, say("play-reveal-all"), ""),
            (self.again, say("play-restart"), ""),
        ):
            keys = button.shortcut()
            if button not in (self.previous, self.next, self.timer, self.full_screen):
                button.setText(name.replace("&", "&&"))
                button.setShortcut(keys)  # which a new text clears
            key = keys.toString(QKeySequence.SequenceFormat.NativeText)
            set_name_and_tip(button, name, f"{name} ({key})" if key else name)
            if icon_name:
                button.setIcon(icon(icon_name, side=48))

    def show_position(self, position: int, count: int) -> None:
        self.position.setText(f"{position + 1} / {count}")
        self.previous.setEnabled(position > 0)
        self.next.setEnabled(position + 1 < count)
        for part in (self.previous, self.position, self.next):
            part.setVisible(count > 1)

    def show_full_screen(self, is_full: bool) -> None:
        self.full_screen.setChecked(is_full)
        self.full_screen.setIcon(icon("minimize" if is_full else "maximize", side=48))

    def follow(self, game: Game) -> None:
        """Enable Hint and Reveal only while the game has words still hidden."""
        for button in (self.hint, self.reveal, self.reveal_all):
            button.setEnabled(bool(game.hidden()))

    def scale(self, unit: int) -> None:
        """Size Play's buttons and their text to suit a line of text that is `unit` pixels high."""
        font = self.font()
        font.setPixelSize(round(0.92 * unit))
        self.top.setFont(font)
        self.setFont(font)
        for button in self._buttons:
            button.setIconSize(QSize(unit, unit) * 1.2)
            button.setMinimumSize(QSize(unit, unit) * 2.8)

    def _button(self, key: str = "") -> QPushButton:
        turns_pages = key in ("PgUp", "PgDown")  # quick clicks there are meant
        button = (QPushButton if turns_pages else _SinglePressButton)()
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the board
        button.setShortcut(QKeySequence(key))
        self._buttons.append(button)
        return button
