"""The Help window: the guide in the interface's language, with its contents and a search."""

import re
import unicodedata

from PySide6.QtCore import QEvent, Qt, QTimer, QUrl
from PySide6.QtGui import QKeySequence, QShortcut, QTextDocument
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QGridLayout,
    QLineEdit,
    QListWidgetItem,
    QPushButton,
    QWidget,
)

from letterloom.base.resources import guide_folder
from letterloom.base.translation import RIGHT_TO_LEFT, interface_language, tr, tr_in
from letterloom.ui.guide_view import GuideView
from letterloom.ui.help_pages import PAGES
from letterloom.ui.widgets.tables import SteadyList

_NAMES = tuple(PAGES)
# Sizes in lines of text, so that they grow with the system's font.
_WIDTH, _HEIGHT, _CONTENTS_WIDTH = 60, 38, 14
_ARABIC_VOWELS = "[\u064b-\u0652]*"


class Manual(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(tr("Letterloom Help"))
        self._owner = parent
        folder = guide_folder(interface_language())
        self._texts = {name: (folder / f"{name}.md").read_text("utf-8") for name in _NAMES}
        self._searchable = {name: _folded(_plain(text)) for name, text in self._texts.items()}
        self.shown = self._before_search = ""
        self._history: list[tuple[str, int]] = []  # pages, and how far each was scrolled
        directions = Qt.LayoutDirection
        is_mirrored = folder.name in RIGHT_TO_LEFT
        self.page = GuideView(
            folder, directions.RightToLeft if is_mirrored else directions.LeftToRight
        )
        self.search = QLineEdit(clearButtonEnabled=True)
        self.back = QPushButton(tr_in("to the page that was shown before", "&Back"))
        self.contents = SteadyList()
        self.contents.addItems([x.partition("\n")[0].lstrip("# ") for x in self._texts.values()])
        self._no_match_item = QListWidgetItem(tr("Nothing was found"), self.contents)
        self._no_match_item.setFlags(Qt.ItemFlag.NoItemFlags)
        self._no_match_item.setHidden(True)
        self._arrange()
        self._connect()

    def open_page(self, name: str) -> None:
        """Show the page with this file name, and let Back return to the present one."""
        if self.shown not in ("", name):
            self._history.append((self.shown, self.page.verticalScrollBar().value()))
        if name not in self._pages_with_text():
            self._end_search()
        self._show(name)

    def bring_up(self) -> None:
        """Show the window in front, ready for the keys that scroll its page."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self._stay_usable()
        self.raise_()
        self.activateWindow()
        self.page.setFocus()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowBlocked:
            self._stay_usable_soon()
        return super().event(event)

    def _stay_usable(self) -> None:
        """Belong to the modal dialog, if one is open: it blocks every window but its own."""
        dialog = QApplication.activeModalWidget()
        if not self.isVisible():
            return
        self.windowHandle().setTransientParent((dialog or self._owner).windowHandle())
        if isinstance(dialog, QDialog):
            dialog.finished.connect(self._stay_usable_soon, Qt.ConnectionType.UniqueConnection)

    def _stay_usable_soon(self) -> None:
        QTimer.singleShot(0, self, self._stay_usable)

    def _arrange(self) -> None:
        line, desktop = self.fontMetrics().height(), self.screen().availableSize()
        self.resize(
            min(_WIDTH * line, desktop.width() - 40), min(_HEIGHT * line, desktop.height() - 80)
        )
        self.search.setPlaceholderText(tr("Search the guide"))
        self.search.setAccessibleName(self.search.placeholderText())
        self.contents.setAccessibleName(tr("Pages of the guide"))
        self.contents.setWordWrap(True)
        self.contents.setSpacing(3)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.setFixedWidth(_CONTENTS_WIDTH * line)
        grid = QGridLayout(self)
        grid.addWidget(self.search, 0, 0)
        grid.addWidget(self.contents, 1, 0)
        grid.addWidget(self.back, 2, 0)
        grid.addWidget(self.page, 0, 1, 3, 1)
        grid.setColumnStretch(1, 1)

    def _connect(self) -> None:
        self.contents.currentRowChanged.connect(self._follow_contents)
        self.page.anchorClicked.connect(self._follow_link)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._find_next)
        self.back.clicked.connect(self._go_back)
        keys = QKeySequence.StandardKey
        QShortcut(keys.Find, self, self.search.setFocus)
        QShortcut(keys.Back, self, self.back.click)
        for closing in (keys.Close, keys.Cancel):
            QShortcut(closing, self, self.close)

    def _show(self, name: str) -> None:
        self.shown = name
        self.contents.setCurrentRow(_NAMES.index(name))
        self.page.setAccessibleName(self.contents.currentItem().text())
        self.page.show_markdown(self._texts[name])
        self.back.setEnabled(bool(self._history))

    def _go_back(self) -> None:
        name, scrolled = self._history.pop()
        self._end_search()
        self._show(name)
        self.page.verticalScrollBar().setValue(scrolled)
        self.page.setFocus()

    def _follow_contents(self, row: int) -> None:
        if row in range(len(_NAMES)) and _NAMES[row] != self.shown:
            self.open_page(_NAMES[row])
            self._find()

    def _follow_link(self, link: QUrl) -> None:
        if (name := link.path().removesuffix(".md")) in PAGES:
            self.open_page(name)

    def _wanted(self) -> re.Pattern[str]:
        """What the search box asks for, whatever its capitals and accents."""
        letters = _folded(re.sub(_ARABIC_VOWELS, "", self.search.text().strip()))
        return re.compile(_ARABIC_VOWELS.join(map(re.escape, letters)))

    def _pages_with_text(self) -> list[str]:
        wanted = self._wanted()
        return [name for name in _NAMES if wanted.search(self._searchable[name])]

    def _find(self) -> bool:
        """Select the next match on this page. Returns False if there is none."""
        after = self.page.textCursor().selectionEnd()
        match = self._wanted().search(self._searchable[self.shown], after)
        if match and match.group():
            self.page.select(*match.span())
        return bool(match)

    def _find_next(self) -> None:
        matching = self._pages_with_text()
        if matching and not self._find():
            after = matching.index(self.shown) + 1 if self.shown in matching else 0
            self.open_page(matching[after % len(matching)])
            self._find()

    def _end_search(self) -> None:
        self._before_search = ""
        self.search.clear()

    def _filter(self) -> None:
        """List only the pages that contain the search text, and show the first match."""
        matching = self._pages_with_text()
        self.contents.blockSignals(True)  # hiding the current row would open another page
        for row, name in enumerate(_NAMES):
            self.contents.setRowHidden(row, name not in matching)
        self.contents.blockSignals(False)
        self._no_match_item.setHidden(bool(matching))
        if not self.search.text():
            self._before_search = ""
            return
        if not self._before_search:
            self._before_search = self.shown
        # The first few letters may have led anywhere, so start again from where the reader was.
        is_elsewhere = bool(matching) and self._before_search not in matching
        if is_elsewhere and self._before_search not in dict(self._history[-1:]):
            self._history.append((self._before_search, 0))
        self._show(matching[0] if is_elsewhere else self._before_search)
        self._find()


def _plain(markdown: str) -> str:
    """A page's text, with each character at the position that it has in the view."""
    document = QTextDocument()
    document.setMarkdown(markdown)
    return document.toPlainText()


def _folded(text: str) -> str:
    """The text in small letters and without accents, at the same length."""
    return "".join(unicodedata.normalize("NFD", x)[0].lower() for x in text.replace("’", "'"))
