"""Find settings by what is typed, and list them."""

import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from letterloom.base.translation import quoted, tr
from letterloom.ui.book.settings_panel import SettingsPanel
from letterloom.ui.widgets.colours import faded
from letterloom.ui.widgets.controls import named, plain_label, plain_tip
from letterloom.ui.widgets.layouts import stacked
from letterloom.ui.widgets.models import Index
from letterloom.ui.widgets.panel import Row
from letterloom.ui.widgets.speech import announce

_PAD = 4


class Match(NamedTuple):
    rank: int  # the lowest is the best
    tab: str
    panel: SettingsPanel
    row: Row
    choice: str = ""  # the choice that matched, if the setting's own name did not

    def text(self) -> str:
        name = self.row.name
        if self.choice:
            name = tr("{setting}: {choice}", setting=name, choice=self.choice)
        lines = [name, tr("{tab} › {group}", tab=self.tab, group=self.row.section.title)]
        if self.panel.why_unavailable(self.row):
            lines.append(tr("Not available now"))
        return "\n".join(lines)


def _plain(text: str) -> str:
    """Text without its case and accents, and with a space in place of any punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    kept = (x if x.isalnum() else " " for x in letters if not unicodedata.combining(x))
    return " ".join("".join(kept).split())


def matches(query: str, panels: Mapping[str, SettingsPanel]) -> list[Match]:
    """The rows that hold every word of `query`, best first. `panels` go by their tabs' names."""
    if not (words := _plain(query).split()):
        return []

    def holds(*texts: str) -> bool:
        plain = _plain(" ".join(texts))
        return all(word in plain for word in words)

    def starts_words(text: str) -> bool:
        return all(f" {word}" in f" {_plain(text)}" for word in words)

    def match(tab: str, row: Row) -> Match | None:
        found = Match(0, tab, panels[tab], row)
        if holds(row.name):
            is_whole = _plain(row.name).split() == words
            return found._replace(rank=0 if is_whole else 1 if starts_words(row.name) else 4)
        choices = list(row.choices())
        if choice := next(filter(starts_words, choices), None):
            return found._replace(rank=2, choice=choice)
        if holds(row.name, row.section.title):
            return found._replace(rank=3)
        if choice := next((x for x in choices if holds(row.name, x)), None):
            return found._replace(rank=5, choice=choice)
        return found._replace(rank=6) if holds(row.name, row.section.title, row.tip) else None

    found = (match(tab, row) for tab, panel in panels.items() for row in panel.rows())
    return sorted(filter(None, found), key=lambda each: each.rank)


class _MatchPainter(QStyledItemDelegate):
    """Paints the first line of a match in full strength, and the place where it is more quietly."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, len(index.data().splitlines()) * option.fontMetrics.height() + 2 * _PAD)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        palette, metrics, ink = option.palette, option.fontMetrics, option.palette.text().color()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, palette.highlight())
            ink = palette.highlightedText().color()
        box = option.rect.adjusted(2 * _PAD, _PAD, -2 * _PAD, 0)
        start = QStyle.visualAlignment(option.direction, Qt.AlignmentFlag.AlignLeft)
        for at, line in enumerate(index.data().splitlines()):
            painter.setPen(faded(ink, 185) if at else ink)
            shown = metrics.elidedText(line, Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box.adjusted(0, at * metrics.height(), 0, 0), start, shown)


class SearchResults(QWidget):
    chosen = Signal(object)  # a Match

    def __init__(self) -> None:
        super().__init__()
        self._matches: list[Match] = []
        self.note = plain_label()
        self.note.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeading)
        self.list = named(QListWidget(), tr("Settings found"))
        self.list.setItemDelegate(_MatchPainter(self))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the search box keeps the keys
        self.list.clicked.connect(self.choose)
        self.setLayout(layout := stacked(self.note, self.list))
        layout.setContentsMargins(10, 2, 10, 6)

    def search(self, query: str, panels: Mapping[str, SettingsPanel]) -> None:
        self._matches = matches(query, panels)
        self.list.clear()
        for match in self._matches:
            tip = match.panel.why_unavailable(match.row) or match.row.tip
            QListWidgetItem(match.text(), self.list).setToolTip(plain_tip(tip))
        self.note.setText(
            tr("No setting matches {text}. Try another word, or fewer.", text=quoted(query, 24))
        )
        self.note.setVisible(not self._matches)
        self.list.setVisible(bool(self._matches))
        self.step(1)

    def step(self, rows: int) -> None:
        """Move the mark up or down the list, and tell a screen reader where it is."""
        if not self._matches:
            announce(self, self.note.text())
            return
        self.list.setCurrentRow(min(max(self.list.currentRow() + rows, 0), self.list.count() - 1))
        announce(self, self.list.currentItem().text())

    def choose(self) -> None:
        if self._matches:
            self.chosen.emit(self._matches[self.list.currentRow()])
