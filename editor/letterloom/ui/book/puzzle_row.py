"""How a puzzle is drawn in the list: its title, and under that its size and state."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem

from letterloom.ui.book.model import CHAPTER, DIFFICULTY, SIZE, STATUS
from letterloom.ui.widgets.models import Index, ItemRole
from letterloom.ui.widgets.tables import TypingDelegate

PADDING = 4
_ICON = 16
_Align = Qt.AlignmentFlag


class PuzzleRow(TypingDelegate):
    """Draws all of the model's columns in the one that is shown, so that the list can be narrow."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        style, way = option.widget.style(), option.direction
        style.drawPrimitive(
            style.PrimitiveElement.PE_PanelItemViewItem, option, painter, option.widget
        )
        size, status, difficulty, chapter = (
            index.sibling(index.row(), x) for x in (SIZE, STATUS, DIFFICULTY, CHAPTER)
        )
        inside = option.rect.adjusted(2 * PADDING, PADDING, -2 * PADDING, -PADDING)
        if mark := status.data(ItemRole.DecorationRole):
            place = _Align.AlignTrailing | _Align.AlignVCenter
            mark.paint(painter, QStyle.alignedRect(way, place, QSize(_ICON, _ICON), inside))
        line = QSize(inside.width() - _ICON - PADDING, option.fontMetrics.height())

        def write(text: str, place: Qt.AlignmentFlag) -> None:
            box: QRect = QStyle.alignedRect(way, _Align.AlignLeading | place, line, inside)
            shown = option.fontMetrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
            side = QStyle.visualAlignment(way, _Align.AlignLeading | _Align.AlignVCenter)
            painter.drawText(box, side, shown)

        colours, is_selected = option.palette, option.state & QStyle.StateFlag.State_Selected
        painter.setPen((colours.highlightedText() if is_selected else colours.text()).color())
        write(index.data(), _Align.AlignTop)
        if not is_selected:
            painter.setPen(colours.placeholderText().color())
        # The tick says that a puzzle is fair. Any other state is worth its words.
        state = "" if status.data(ItemRole.UserRole) == "fair" else status.data()
        facts = (state, chapter.data(), difficulty.data(), size.data())
        write(" · ".join(filter(None, facts)), _Align.AlignBottom)
