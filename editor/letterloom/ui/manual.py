"""The manual, read from the same files as the project's own pages."""

import re
from itertools import product

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QDesktopServices,
    QImage,
    QKeySequence,
    QShortcut,
    QTextCursor,
    QTextDocument,
    QTextTable,
)
from PySide6.QtWidgets import QGridLayout, QLineEdit, QListWidgetItem, QTextBrowser, QWidget

from letterloom.base.resources import manual_folder
from letterloom.base.translation import tr
from letterloom.ui.widgets.tables import SteadyList

# The pages that the contents list. Those for developers can be reached only by links.
PAGES = (
    "editor",
    "word-lists",
    "passages",
    "spelling",
    "designing",
    "classroom",
    "revising",
    "play",
    "web-page",
    "printing",
    "books",
    "tex",
    "command-line",
)
_PICTURE_WIDTH = 660
_SHADE = QColor(128, 128, 128, 28)


class Manual(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(tr("Letterloom Manual"))
        self.resize(980, 660)
        self._texts = {x.stem: x.read_text("utf-8") for x in manual_folder().glob("reference/*.md")}
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.contents, self.page = SteadyList(), QTextBrowser(openLinks=False)
        self.shown = self._before_search = ""
        self.search.setAccessibleName(tr("Search"))
        self.contents.setAccessibleName(tr("Contents"))
        self.page.setAccessibleName(tr("Manual"))
        self.contents.setWordWrap(True)
        self.contents.setSpacing(3)
        self.contents.setFixedWidth(230)
        self.contents.addItems([self._texts[x].partition("\n")[0].lstrip("# ") for x in PAGES])
        self._no_match_item = QListWidgetItem(tr("Nothing was found"), self.contents)
        self._no_match_item.setFlags(Qt.ItemFlag.NoItemFlags)
        self._no_match_item.setHidden(True)
        grid = QGridLayout(self)
        grid.addWidget(self.search, 0, 0)
        grid.addWidget(self.contents, 1, 0)
        grid.addWidget(self.page, 0, 1, 2, 1)
        grid.setColumnStretch(1, 1)
        self.contents.currentRowChanged.connect(self._follow_contents)
        self.page.anchorClicked.connect(self._follow_link)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._find_next)
        QShortcut(QKeySequence.StandardKey.Find, self, self.search.setFocus)
        for keys in (QKeySequence.StandardKey.Close, QKeySequence.StandardKey.Cancel):
            QShortcut(keys, self, self.close)

    def open_page(self, name: str, heading: str = "") -> None:
        """Show the page with this file name, scrolled to the heading whose anchor is given."""
        self.shown, document = name, self.page.document()
        self.contents.setCurrentRow(PAGES.index(name) if name in PAGES else -1)
        document.setMarkdown(self._texts[name])
        _style_page(document, self.devicePixelRatioF())
        block = document.begin()
        while heading and block.isValid() and anchor_of(block.text()) != heading:
            block = block.next()
        self.page.moveCursor(QTextCursor.MoveOperation.End)  # so that the heading comes out on top
        self.page.setTextCursor(QTextCursor(block if block.isValid() else document.begin()))

    def _follow_contents(self, row: int) -> None:
        if row in range(len(PAGES)) and PAGES[row] != self.shown:
            self.open_page(PAGES[row])
            self._find()

    def _follow_link(self, link: QUrl) -> None:
        name = link.path().removesuffix(".md") or self.shown
        if link.scheme():
            QDesktopServices.openUrl(link)
        elif name in self._texts:
            self.open_page(name, link.fragment())

    def _find(self) -> bool:
        """Select the next match on this page and scroll to it. Returns False if there is none."""
        if is_found := self.page.find(self.search.text()):
            bar = self.page.verticalScrollBar()
            bar.setValue(bar.value() + self.page.cursorRect().top() - self.page.height() // 3)
        return is_found

    def _pages_with_text(self) -> list[str]:
        wanted = self.search.text().casefold()
        return [name for name in PAGES if wanted in " ".join(self._texts[name].casefold().split())]

    def _filter(self) -> None:
        """List only the pages that contain the search text, and show the first match."""
        matching = self._pages_with_text()
        for row, name in enumerate(PAGES):
            self.contents.setRowHidden(row, name not in matching)
        self._no_match_item.setHidden(bool(matching))
        self._before_search = (self._before_search or self.shown) if self.search.text() else ""
        if matching:
            self.open_page(self.shown if self.shown in matching else matching[0])
            self._find()
        else:  # the first few letters may have led anywhere
            self.open_page(self._before_search)

    def _find_next(self) -> None:
        matching = self._pages_with_text()
        if matching and not self._find():
            after = matching.index(self.shown) + 1 if self.shown in matching else 0
            self.open_page(matching[after % len(matching)])
            self._find()


def anchor_of(heading: str) -> str:
    """The name by which a Markdown link refers to a heading, such as “word-lists”."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _style_page(document: QTextDocument, pixel_ratio: float) -> None:
    """Give a page of the manual its margins, striped tables and scaled-down pictures."""
    document.setDocumentMargin(20)
    for table in document.rootFrame().childFrames():
        if isinstance(table, QTextTable):
            table_format = table.format()
            table_format.setCellPadding(5)
            table_format.setCellSpacing(0)
            table_format.setBorder(0)
            table.setFormat(table_format)
            for row, column in product(range(0, table.rows(), 2), range(table.columns())):
                shade = (cell := table.cellAt(row, column)).format()
                shade.setBackground(_SHADE)
                cell.setFormat(shade)
    block = document.begin()
    while block.isValid():
        cursor, spacing = QTextCursor(block), block.blockFormat()
        if spacing.headingLevel():
            spacing.setTopMargin(20 if spacing.headingLevel() > 1 else 0)
            spacing.setBottomMargin(8)
        spacing.setNonBreakableLines(False)
        cursor.setBlockFormat(spacing)
        cursor.movePosition(QTextCursor.MoveOperation.Right, QTextCursor.MoveMode.KeepAnchor)
        if block.text() == "\ufffc" and (picture := cursor.charFormat().toImageFormat()).isValid():
            image = QImage(str(manual_folder() / "reference" / picture.name())).scaledToWidth(
                round(_PICTURE_WIDTH * pixel_ratio), Qt.TransformationMode.SmoothTransformation
            )
            document.addResource(
                QTextDocument.ResourceType.ImageResource, QUrl(picture.name()), image
            )
            picture.setWidth(_PICTURE_WIDTH)
            cursor.setCharFormat(picture)
        block = block.next()
