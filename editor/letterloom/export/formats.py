"""The one table of formats, which feeds the dialogs, the command line and the writers."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, cast

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import phrase, tr
from letterloom.book.book import DOCUMENT_SUFFIX, Book
from letterloom.export.options import Order, Output
from letterloom.export.plain import as_json, as_text


class Format(NamedTuple):
    name: str
    writer: Callable[[Order], Output]
    is_picture: bool = False  # a file for each page, which may be the grid alone or transparent
    has_pixels: bool = False


def _paged(writer: str) -> Callable[[Order], Output]:
    def write(order: Order) -> Output:
        from letterloom.export import paged  # imported late: text and JSON must not pay for Qt

        return cast(Output, getattr(paged, writer)(order))

    return write


def _text(write: Callable[[Book], str]) -> Callable[[Order], Output]:
    return lambda order: Output([order.path], lambda _: [write(order.book).encode()])


def _document(order: Order) -> Output:
    from letterloom.storage.documents import encode_within_limit

    return Output([order.path], lambda _: [encode_within_limit(order.book)])


FORMATS = {
    ".pdf": Format(phrase("PDF"), _paged("pdf_output")),
    ".png": Format(phrase("PNG picture"), _paged("png_output"), is_picture=True, has_pixels=True),
    ".svg": Format(phrase("SVG picture"), _paged("svg_output"), is_picture=True),
    ".tex": Format(phrase("TeX"), _paged("tex_output")),
    ".txt": Format(phrase("Plain text"), _text(as_text)),
    ".json": Format(phrase("JSON"), _text(as_json)),
    DOCUMENT_SUFFIX: Format(phrase("Letterloom document"), _document),
}


def format_of(path: Path) -> Format:
    if found := FORMATS.get(path.suffix.lower()):
        return found
    raise LetterloomError(
        tr(
            "“{path}” does not name a format. End it with one of: {suffixes}.",
            path=path,
            suffixes=" ".join(FORMATS),
        )
    )
