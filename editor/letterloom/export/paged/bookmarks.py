"""A PDF's bookmarks, which Qt cannot write."""

from collections.abc import Iterable
from io import BytesIO

from pypdf import PdfWriter

from letterloom.sheet.content.blocks import ContentsLine


def with_bookmarks(pdf: bytes, bookmarks: Iterable[tuple[ContentsLine, int]]) -> bytes:
    """Add bookmarks to a PDF. Each bookmark comes with its page, counted from 0."""
    writer, part, output = PdfWriter(clone_from=BytesIO(pdf)), None, BytesIO()
    for bookmark, page in bookmarks:
        parent = None if bookmark.is_part else part
        title = f"{bookmark.number} {bookmark.text}".strip()
        item = writer.add_outline_item(title=title, page_number=page, parent=parent, is_open=False)
        part = item if bookmark.is_part else part
    writer.write(output)
    return output.getvalue()
