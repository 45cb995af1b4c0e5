"""One kind of look as tiles, each a small page over its name, with the current one marked."""

from math import ceil

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QFont,
    QFontMetrics,
    QGuiApplication,
    QKeyEvent,
    QPainter,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from letterloom.base.translation import tr_in
from letterloom.ui.pages.look_choices import LookChoice
from letterloom.ui.pages.thumbnails import Thumbnails
from letterloom.ui.widgets.colours import faded
from letterloom.ui.widgets.controls import plain_tip
from letterloom.ui.widgets.models import Index, ItemRole

_PAD = 4
_LEAST_PAGE, _MOST_PAGE = 60, 190  # in pixels, from top to bottom
_MOST_ROWS = 3
_CHOOSING_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
_CAPTION = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop


class LookTiles(QListWidget):
    """The arrow keys only move. A click, Space or Enter chooses."""

    chosen = Signal(object)
    view_changed = Signal()  # other tiles are in view, or they have another size

    def __init__(self, thumbnails: Thumbnails) -> None:
        super().__init__()
        self.thumbnails = thumbnails
        self.choices: list[LookChoice] = []
        self.in_use: str | None = None
        self.page_size = QSizeF(210, 297)
        self.caption_lines = 1
        self.setViewMode(self.ViewMode.IconMode)
        self.setMovement(self.Movement.Static)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setFrameShape(self.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setItemDelegate(_TilePainter(self))
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda index: self.chosen.emit(self.choices[index.row()]))
        self.verticalScrollBar().valueChanged.connect(self.view_changed)
        thumbnails.changed.connect(self.viewport().update)

    def show_choices(self, choices: list[LookChoice], in_use: str | None) -> None:
        if choices != self.choices:
            self.choices = choices
            self.clear()
            for choice in choices:
                QListWidgetItem(choice.label(), self).setToolTip(plain_tip(choice.label()))
            self._size_tiles()
        self.in_use = in_use
        for row, choice in enumerate(choices):
            state = tr_in("look of a page", "In use") if choice.name == in_use else ""
            self.item(row).setData(ItemRole.AccessibleDescriptionRole, state)
            if state and not self.hasFocus():
                self.setCurrentRow(row)
        self.viewport().update()

    def choices_in_view(self) -> list[LookChoice]:
        port = self.viewport().rect()
        tiles = (self.visualItemRect(self.item(row)) for row in range(self.count()))
        return [x for x, tile in zip(self.choices, tiles, strict=True) if tile.intersects(port)]

    def caption_font(self) -> QFont:
        font = self.font()
        font.setPointSizeF(0.9 * font.pointSizeF())
        return font

    def caption_height(self) -> int:
        return self.caption_lines * QFontMetrics(self.caption_font()).height()

    def page_box(self, page: QSizeF) -> QSizeF:
        """The size at which a tile shows a page of these proportions."""
        room = QSizeF(self.gridSize()) - QSizeF(3 * _PAD, 2 * _PAD + self.caption_height())
        return page.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, _MOST_ROWS * (_LEAST_PAGE + 2 * _PAD + self.fontMetrics().height()))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def _size_tiles(self) -> None:
        """Share the room among the tiles. They scroll only if they would be too small."""
        metrics, room = QFontMetrics(self.caption_font()), self.maximumViewportSize()
        labels = [choice.label() for choice in self.choices]
        # The user's own names may be of any length, and are shortened.
        words = [x for y in self.choices if y.kind != "saved" for x in y.label().split()]
        longest = max(map(metrics.horizontalAdvance, words), default=0)
        across = 3 if 3 * longest < room.width() else 2
        rows = max(2, ceil(len(labels) / across))
        width = (room.width() - 1) // across
        self.caption_lines = 2 if any(metrics.horizontalAdvance(x) > width for x in labels) else 1
        around = self.caption_height() + 2 * _PAD
        height = min((room.height() - 1) // rows - around, _MOST_PAGE, round(1.4 * width))
        scrolls, policies = height < _LEAST_PAGE - 2 * _PAD, Qt.ScrollBarPolicy
        if scrolls:
            width = (room.width() - self.verticalScrollBar().sizeHint().width() - 4) // across
            height = width
        self.setVerticalScrollBarPolicy(
            policies.ScrollBarAsNeeded if scrolls else policies.ScrollBarAlwaysOff
        )
        self.setGridSize(QSize(width, height + around))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_tiles()
        super().resizeEvent(event)
        self.view_changed.emit()

    def event(self, event: QEvent) -> bool:
        # Elsewhere in the window these keys edit words.
        is_override = event.type() == QEvent.Type.ShortcutOverride
        if is_override and isinstance(event, QKeyEvent) and event.key() in _CHOOSING_KEYS:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _CHOOSING_KEYS and self.currentRow() >= 0:
            self.chosen.emit(self.choices[self.currentRow()])
        else:
            super().keyPressEvent(event)


class _TilePainter(QStyledItemDelegate):
    def __init__(self, tiles: LookTiles) -> None:
        super().__init__(tiles)
        self._tiles = tiles

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._tiles.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        tiles, tile, palette = self._tiles, option.rect, option.palette
        choice, ink = tiles.choices[index.row()], palette.windowText().color()
        image = tiles.thumbnails.images.get(choice)
        is_made = image is not None and not image.isNull()
        size = tiles.page_box(QSizeF(image.size()) if image and is_made else tiles.page_size)
        top = tile.top() + (tile.height() - tiles.caption_height() - size.height()) / 2 + 1
        page = QRectF(QRectF(QPointF(tile.center().x() + 1 - size.width() / 2, top), size).toRect())
        painter.save()
        if option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus):
            painter.fillRect(tile, faded(QGuiApplication.palette().highlight().color(), 45))
        painter.fillRect(page.adjusted(-1, -1, 1, 1), faded(ink, 70))
        painter.fillRect(page, Qt.GlobalColor.white)
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        if image and is_made:
            painter.drawImage(page, image)
        painter.setPen(ink)
        self._paint_caption(painter, choice.label(), tile, round(page.bottom()) + 2)
        if choice.name == tiles.in_use:
            self._paint_tick(painter, page)
        painter.restore()

    def _paint_caption(self, painter: QPainter, text: str, tile: QRect, top: int) -> None:
        painter.setFont(self._tiles.caption_font())
        metrics, words, lines = painter.fontMetrics(), text.split(" "), [text]
        if self._tiles.caption_lines > 1 and metrics.horizontalAdvance(text) > tile.width():
            splits = ([" ".join(words[:n]), " ".join(words[n:])] for n in range(1, len(words)))
            lines = min(splits, key=lambda x: max(map(metrics.horizontalAdvance, x)), default=lines)
        shown = (metrics.elidedText(x, Qt.TextElideMode.ElideRight, tile.width()) for x in lines)
        box = QRect(tile.left(), top, tile.width(), self._tiles.caption_height())
        painter.drawText(box, _CAPTION, "\n".join(shown))

    def _paint_tick(self, painter: QPainter, page: QRectF) -> None:
        palette = QGuiApplication.palette()  # a list's own highlight is too pale for a mark
        accent = palette.highlight().color()
        painter.setPen(QPen(accent, 2))
        painter.drawRoundedRect(page.adjusted(-1, -1, 1, 1), 1, 1)
        painter.translate(page.bottomRight() - QPointF(3, 6))
        painter.setBrush(accent)
        painter.drawEllipse(QPointF(), 6, 6)
        painter.setPen(QPen(palette.highlightedText().color(), 1.7))
        painter.drawPolyline([QPointF(-3.3, 0.2), QPointF(-1, 2.5), QPointF(3.3, -2.4)])
