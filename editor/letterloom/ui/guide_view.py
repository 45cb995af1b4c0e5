"""Shows one page of the guide: its text in its reading direction, and pictures that fit."""

from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import QImage, QResizeEvent, QTextBlock, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser

_MARGIN = 20
_PICTURE = "\ufffc"  # what stands for a picture in a document's text


class GuideView(QTextBrowser):
    def __init__(self, folder: Path, direction: Qt.LayoutDirection) -> None:
        super().__init__(openLinks=False)
        self._folder, self._direction = folder, direction
        self.setLayoutDirection(direction)
        # A bar that came and went would change the pictures' width, and so their height.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)

    def show_markdown(self, text: str) -> None:
        self.document().setMarkdown(text)
        self.document().setDocumentMargin(_MARGIN)
        line = self.fontMetrics().height()
        for block in self._blocks():
            style = block.blockFormat()
            # Without this, a paragraph that begins with a Latin name would run the other way.
            style.setLayoutDirection(self._direction)
            style.setTopMargin(1.2 * line if style.headingLevel() > 1 else 0)
            style.setBottomMargin(0.4 * line if block.textList() else 0.6 * line)
            QTextCursor(block).setBlockFormat(style)
        self._colour_links()
        self._fit_pictures()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def select(self, start: int, end: int) -> None:
        """Select a stretch of the text, and scroll it to the upper part of the view."""
        cursor = self.textCursor()
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        self.setTextCursor(cursor)
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + self.cursorRect().top() - self.height() // 3)

    def _blocks(self) -> list[QTextBlock]:
        document = self.document()
        return [document.findBlockByNumber(number) for number in range(document.blockCount())]

    def _colour_links(self) -> None:
        """Qt fixes a link's colour as it reads the page, so a change of theme would miss it."""
        for block in self._blocks():
            for span in block.textFormats():
                if (style := span.format).isAnchor():
                    style.setForeground(self.palette().link())
                    style.setFontUnderline(True)
                    _cursor_over(block, span.start, span.length).setCharFormat(style)

    def _fit_pictures(self) -> None:
        """Show each picture at its own size, or as wide as the text if that is less."""
        room = max(1, self.viewport().width() - 2 * _MARGIN)
        for block in self._blocks():
            if block.text() != _PICTURE:
                continue
            cursor = _cursor_over(block, 0, 1)
            style = cursor.charFormat().toImageFormat()
            image = QImage(str(self._folder / style.name()))
            if image.isNull():
                continue
            width = min(image.width(), room)
            # Qt's own scaling drops pixels, which makes the small text in a picture unreadable.
            image = image.scaledToWidth(
                round(width * self.devicePixelRatioF()), Qt.TransformationMode.SmoothTransformation
            )
            self.document().addResource(
                QTextDocument.ResourceType.ImageResource, QUrl(style.name()), image
            )
            style.setWidth(width)
            cursor.setCharFormat(style)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_pictures()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._colour_links()


def _cursor_over(block: QTextBlock, start: int, length: int) -> QTextCursor:
    cursor = QTextCursor(block)
    cursor.setPosition(block.position() + start)
    cursor.setPosition(block.position() + start + length, QTextCursor.MoveMode.KeepAnchor)
    return cursor
