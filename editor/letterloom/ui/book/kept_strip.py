"""The puzzle's kept layouts, side by side under the board."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QToolButton, QWidget

from letterloom.base.translation import filled, tr, tr_plural, with_commas
from letterloom.book import kept_layouts
from letterloom.book.items import BookItem
from letterloom.puzzle.board import Board
from letterloom.puzzle.difficulty import difficulty, difficulty_name
from letterloom.puzzle.values import Puzzle
from letterloom.ui.widgets import colours
from letterloom.ui.widgets.controls import set_name_and_tip
from letterloom.ui.widgets.icons import icon
from letterloom.ui.workspace.workspace import Workspace

_PICTURE_SIDE = 72


class KeptStrip(QScrollArea):
    """A card for each kept layout of the puzzle on screen. It is hidden while there are none."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(widgetResizable=True)
        self._workspace = workspace
        self._shown: tuple[Puzzle, ...] = ()
        self._cards: list[tuple[QToolButton, list[str]]] = []  # each with the figures of its layout
        self.setAccessibleName(tr("Kept layouts"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        workspace.changed.connect(self.refresh)
        self.horizontalScrollBar().rangeChanged.connect(self._show_chosen_card)

    def refresh(self) -> None:
        item = self._workspace.item
        if item.kept is not self._shown:
            self._make_cards(item.kept)
        for number, (layout, (card, figures)) in enumerate(
            zip(item.kept, self._cards, strict=True), 1
        ):
            tip = tr("Go back to this layout, with its size, shape, directions and pins.")
            if kept_layouts.is_out_of_date(layout, item.puzzle):
                figures = [*figures, tr("List changed")]
                tip += " " + tr("It will be repaired to hold today’s words and message.")
            card.setText("\n".join(figures))
            card.setChecked(kept_layouts.is_on_board(layout, item.puzzle))
            set_name_and_tip(
                card, tr("Layout {number}", number=number), f"{with_commas(figures)}. {tip}"
            )
        self.setVisible(bool(item.kept))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._shown = (Puzzle(),)  # so that the next refresh draws the pictures again
        super().changeEvent(event)

    def _show_chosen_card(self, *_: int) -> None:
        for card, _text in self._cards:
            if card.isChecked():
                self.ensureWidgetVisible(card)

    def _make_cards(self, layouts: tuple[Puzzle, ...]) -> None:
        self._shown, self._cards = layouts, []
        row = QHBoxLayout(holder := QWidget())
        row.setContentsMargins(6, 4, 6, 4)
        row.setSpacing(0)
        for index, layout in enumerate(layouts):
            card, remove = QToolButton(), QToolButton(autoRaise=True)
            card.setCheckable(True)
            card.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            card.setIconSize(QSize(_PICTURE_SIDE, _PICTURE_SIDE))
            card.setIcon(QIcon(self._picture(layout)))
            card.clicked.connect(partial(self._go_back, index))
            remove.setIcon(icon("x"))
            name = tr("Remove layout {number}", number=index + 1)
            set_name_and_tip(remove, name, name)
            remove.clicked.connect(partial(self._remove, index))
            row.addWidget(card)
            row.addWidget(remove, 0, Qt.AlignmentFlag.AlignTop)
            row.addSpacing(6)
            self._cards.append(
                (
                    card,
                    _figures(
                        Board(layout), self._workspace.book.look_of(self._workspace.item).bank
                    ),
                )
            )
        row.addStretch()
        if old := self.takeWidget():
            old.deleteLater()  # one of its buttons may be in the middle of its click
        self.setWidget(holder)
        height = max(holder.sizeHint().height(), 4 * self.fontMetrics().lineSpacing() + 16)
        self.setFixedHeight(height + self.horizontalScrollBar().sizeHint().height())

    def _picture(self, layout: Puzzle) -> QPixmap:
        """The board's outline with a stroke for each word, since letters would be too small."""
        pixels, area = round(_PICTURE_SIDE * self.devicePixelRatio()), layout.area
        picture, side = QPixmap(pixels, pixels), max(area[:2])
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.scale(pixels / side, pixels / side)
            painter.translate((side - area.columns) / 2, (side - area.rows) / 2)
            for row, column in area.reading_order():
                painter.fillRect(QRectF(column, row, 1, 1), self.palette().base())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for word, route in layout.routes.items():
                pen = QPen(colours.word_colour(word), 0.6)
                pen.setCapStyle(Qt.PenCapStyle.RoundCap)
                painter.setPen(pen)
                points = [QPointF(column + 0.5, row + 0.5) for row, column in route]
                painter.drawPolyline(points)
                painter.drawPoint(points[0])
        return picture

    def _go_back(self, index: int, *_: object) -> None:
        workspace = self._workspace
        workspace.commit_typing()
        is_done = self._edit(tr("Go Back to a Layout"), kept_layouts.with_layout_restored, index)
        if is_done and workspace.item.jobs:
            workspace.notices.say(
                tr("The list has changed since this layout was kept, so the grid was mended.")
            )
        self.refresh()  # a click ticks a card, even one that was refused

    def _remove(self, index: int, *_: object) -> None:
        self._edit(tr("Remove a Kept Layout"), kept_layouts.without_layout, index)

    def _edit(self, label: str, change: Callable[[BookItem, int], BookItem], index: int) -> bool:
        item = self._workspace.item
        return self._workspace.edit_book(label, lambda book: book.updated(change(item, index)))


def _figures(board: Board, bank: str) -> list[str]:
    """A layout's size, difficulty and crossings."""
    rating, count = difficulty(board, bank), board.crossing_count()
    crossings = tr_plural("{count} crossing", "{count} crossings", count)
    grade = filled("{name} ({rating})", {"name": difficulty_name(rating), "rating": rating})
    return [str(board.area), grade, crossings]
