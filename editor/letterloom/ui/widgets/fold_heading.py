"""The headings that unfold a section of a panel."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QToolButton

from letterloom.base.translation import tr_in
from letterloom.ui.widgets.colours import faded
from letterloom.ui.widgets.controls import make_bold


class FoldHeading(QToolButton):
    """A whole row to click, with an arrowhead at its end."""

    def __init__(self, title: str, inset: int) -> None:
        super().__init__()
        self._inset = inset
        self.setText(title)
        self.setAccessibleName(title)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        make_bold(self)
        self.show_state(False)

    def show_state(self, is_unfolded: bool) -> None:
        self._is_unfolded = is_unfolded
        self.setAccessibleDescription(
            tr_in("group of settings", "Unfolded")
            if is_unfolded
            else tr_in("group of settings", "Folded")
        )
        self.update()

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        width = metrics.horizontalAdvance(self.text()) + metrics.height() + 2 * self._inset
        return QSize(width, metrics.height() + 7)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        ink, side = self.palette().windowText().color(), self.fontMetrics().height()
        inside = self.rect().adjusted(self._inset, 0, -self._inset, 0)
        sides = Qt.AlignmentFlag
        start = sides.AlignAbsolute | (
            sides.AlignRight if self.isRightToLeft() else sides.AlignLeft
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.underMouse():
                painter.fillRect(self.rect(), faded(ink, 16))
            painter.drawText(inside, start | Qt.AlignmentFlag.AlignVCenter, self.text())
            x = inside.left() + side / 3 if self.isRightToLeft() else inside.right() - side / 3
            painter.translate(x, self.height() / 2)
            painter.setPen(QPen(faded(ink, 170), side / 12))
            half, dip = side / 4.5, side / (-9 if self._is_unfolded else 9)
            painter.drawPolyline([QPointF(-half, -dip), QPointF(0, dip), QPointF(half, -dip)])


class TabHeading(QToolButton):
    """One of several headings in a row. It is underlined while it is checked."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setText(title)
        self.setCheckable(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        make_bold(self)

    def sizeHint(self) -> QSize:
        return self.fontMetrics().size(0, self.text()) + QSize(10, 10)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.underMouse():
                painter.fillRect(self.rect(), faded(self.palette().windowText().color(), 16))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text())
            if self.isChecked():
                painter.fillRect(0, self.height() - 3, self.width(), 3, self.palette().highlight())
