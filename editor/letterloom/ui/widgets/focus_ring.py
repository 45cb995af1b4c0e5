"""A ring round the control that has the keys. Qt's own mark is faint, and often left off."""

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QFocusFrame, QLineEdit, QWidget


class _Ring(QFocusFrame):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(self.palette().accent().color(), 2))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 3, 3)


class FocusRing(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window, self.ring = window, _Ring(window)
        self.ring.hide()  # or it lies over the menus until the window is first active
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow)

    def _follow(self, _: QWidget | None, control: QWidget | None) -> None:
        if control is None or control.window() is not self._window:
            return
        is_clicked = QApplication.mouseButtons() != Qt.MouseButton.NoButton
        is_control = control.focusPolicy() & Qt.FocusPolicy.TabFocus
        # A line of text marks itself well enough, and so do the tabs and the grid in Play.
        marks_itself = isinstance(control, QLineEdit) or control.property("marks_its_focus")
        if is_clicked or not is_control or marks_itself:
            self.ring.setWidget(None)  # type: ignore[arg-type]
        else:
            self.ring.setWidget(control)
