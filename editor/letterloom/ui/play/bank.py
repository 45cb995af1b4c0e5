"""The word bank on screen, in the largest type at which it is seen whole."""

from collections import Counter
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QScroller, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from letterloom.book.phrases import Phrasebook
from letterloom.puzzle.play.game import Game
from letterloom.puzzle.values import WordId, listed_id
from letterloom.sheet.content.blocks import Bank, BankEntry
from letterloom.ui.widgets import colours
from letterloom.ui.widgets.icons import icon
from letterloom.ui.widgets.models import Index
from letterloom.ui.widgets.picture_chooser import picture_icon
from letterloom.ui.widgets.tables import SteadyList

_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignVCenter
_MARK_WIDTH = 1.6  # the room for a tick or a number, in type sizes
_MOST_COLUMNS = 4
_LEAST_PIXELS = 14
_MOST_FITTED = 150  # entries; more are never seen whole
_PICTURE_PIXELS = 220


class ShownEntry(NamedTuple):
    entry: BankEntry
    text: str
    solved_text: str  # measured in advance, so that nothing moves when the word is found
    found_order: int | None  # 0 for the first word found, and None until this one is


class BankView(SteadyList):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[ShownEntry] = []
        self.picture_side = 0.0  # in type sizes
        self.row_font = self.font()
        self.setFrameShape(self.Shape.NoFrame)
        self.setItemDelegate(_RowPainter(self))
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        QScroller.grabGesture(self.viewport())

    def show_game(self, bank: Bank, game: Game, say: Phrasebook) -> None:
        """List the bank's words and tick those found. Bonus words join once they are found."""
        self.setAccessibleName(say("bank"))
        words, orders = {word.id: word for word in game.board.puzzle.words}, dict[WordId, int]()
        counts = Counter(map(listed_id, game.found))
        for at, copy in enumerate(game.found):  # a word is ticked off with its last copy
            if counts[word := listed_id(copy)] == words[word].times:
                orders[word] = at
        entries = [entry for entry in bank.entries if entry.word in words]
        unnamed = counts.keys() - {entry.word for entry in entries}
        for word in (word for word in counts if word in unnamed):
            text = words[word].text
            text = say("bonus", word=text) if words[word].role == "bonus" else text
            entries.append(BankEntry(text, word=word))
        chosen, before, self.rows = self.chosen(), self.rows, []
        for entry in entries:
            word = entry.word or 0
            answer = words[word].text if entry.number else ""
            solved = " – ".join(dict.fromkeys(filter(None, (entry.text, answer))))
            text = solved if word in orders else entry.text
            if words[word].times > 1:
                text, solved = (f"{x} ({counts[word]})" for x in (text, solved))
            self.rows.append(ShownEntry(entry, text, solved, orders.get(word)))
        is_same = [row.entry for row in before] == entries
        if not is_same:
            self.clear()
            self.addItems([""] * len(entries))
            flow = Qt.LayoutDirection
            self.setLayoutDirection(flow.RightToLeft if bank.right_to_left else flow.LeftToRight)
            side = 2.0 if all(entry.text for entry in entries) else 3.0
            self.picture_side = side if bank.picture_side else 0.0
            self._fit()
        for at, row in enumerate(self.rows):
            picture = say("play-picture", length=len(words[row.entry.word or 0].letters))
            name = f"{row.entry.number} {row.text or picture}".strip()
            is_found = row.found_order is not None
            self.item(at).setText(f"{name}, {say('play-is-found')}" if is_found else name)
        if chosen in orders:
            self.clearSelection()

    def chosen(self) -> WordId | None:
        """The word whose row is selected, if any."""
        return next((self.rows[x.row()].entry.word for x in self.selectedIndexes()), None)

    def choose(self, word: WordId) -> None:
        self.setCurrentRow(next((n for n, x in enumerate(self.rows) if x.entry.word == word), -1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def indent(self, pixels: int) -> int:
        """The space before a row's text, for its tick and picture, in type of this many pixels."""
        return round(pixels * (_MARK_WIDTH + 1.1 * self.picture_side))

    def _fit(self) -> None:
        """Choose the largest type, and the columns, that show every row. Failing that, scroll."""
        space, font = self.maximumViewportSize(), QFont(self.font())
        pixels = max(_LEAST_PIXELS, space.height() // 12) if len(self.rows) <= _MOST_FITTED else 0
        sizes = None
        while sizes is None and pixels >= _LEAST_PIXELS:
            font.setPixelSize(pixels)
            fitting = (self._sizes(font, space, n) for n in range(1, _MOST_COLUMNS + 1))
            sizes, pixels = next(filter(None, fitting), None), int(pixels * 0.92)
        self.setWrapping(sizes is not None)
        if sizes is None:
            font.setPixelSize(_LEAST_PIXELS + 2)
            width = space.width() - self.verticalScrollBar().sizeHint().width()
            sizes = [QSize(width, self._measure(row, font, width).height()) for row in self.rows]
        self.row_font = font
        for at, size in enumerate(sizes):
            self.item(at).setSizeHint(size)

    def _sizes(self, font: QFont, space: QSize, columns: int) -> list[QSize] | None:
        """The size of each row when set in this font and these columns. None if they do not fit."""
        scroll_bar = self.verticalScrollBar().sizeHint().width()  # Qt keeps room for one
        width = (space.width() - 2) // columns
        height = (space.height() - scroll_bar - 2) // max(1, ceil(len(self.rows) / columns))
        needs = (self._measure(row, font, width) for row in self.rows)
        if any(need.width() > width or need.height() > height for need in needs):
            return None
        tallest = max((self._measure(row, font, width).height() for row in self.rows), default=0)
        height = min(height, round(1.3 * tallest)) if columns == 1 else height
        return [QSize(width, height)] * len(self.rows)

    def _measure(self, row: ShownEntry, font: QFont, width: int) -> QSize:
        """The size that a row needs in this font, with its text wrapped to `width`."""
        pixels = font.pixelSize()
        indent = self.indent(pixels) + pixels // 3
        box = QFontMetrics(font).boundingRect(
            QRect(0, 0, max(1, width - indent), 0), _WRAPPED, row.solved_text
        )
        return QSize(
            indent + box.width(), round(max(box.height(), self.picture_side * pixels) + pixels / 6)
        )


class _RowPainter(QStyledItemDelegate):
    def __init__(self, view: BankView) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, palette, whole = self._view, option.palette, option.rect
        row, font = view.rows[index.row()], QFont(view.row_font)
        pixels, is_found = font.pixelSize(), row.found_order is not None

        def place(start: float, width: float, height: float) -> QRect:
            box = QRectF(whole.x() + start, whole.center().y() - height / 2, width, height).toRect()
            return QStyle.visualRect(option.direction, whole, box)

        painter.save()
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.setLayoutDirection(option.direction)
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus):
            painter.fillRect(whole, colours.faded(palette.highlight().color(), 50))
        box, ink = place(0.2 * pixels, pixels, pixels), palette.windowText().color()
        painter.setPen(QPen(colours.faded(ink, 120), pixels / 18))
        if row.found_order is not None:
            painter.setBrush(colours.word_colour(row.found_order, 150))
            painter.drawEllipse(box)
            icon("check", side=64).paint(
                painter, place(0.32 * pixels, 0.76 * pixels, 0.76 * pixels)
            )
        elif not row.entry.number:
            painter.drawEllipse(box)
        else:
            painter.setFont(font)
            painter.drawText(
                place(0, _MARK_WIDTH * pixels, whole.height()),
                Qt.AlignmentFlag.AlignCenter,
                row.entry.number[:-1],
            )
        indent = view.indent(pixels)
        if row.entry.picture:
            side = view.picture_side * pixels
            picture = picture_icon(row.entry.picture, _PICTURE_PIXELS)
            painter.drawPixmap(
                place(_MARK_WIDTH * pixels, side, side), picture.pixmap(_PICTURE_PIXELS)
            )
        font.setStrikeOut(is_found and not row.entry.number)
        painter.setFont(font)
        painter.setPen(colours.faded(ink, 150) if is_found else ink)
        text_box = place(indent, whole.width() - indent - pixels // 3, whole.height())
        painter.drawText(text_box, _WRAPPED | Qt.AlignmentFlag.AlignLeading, row.text)
        painter.restore()
