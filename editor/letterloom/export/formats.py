"""The one table of formats, which feeds the dialogs, the command line and the writers."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, cast

from letterloom.base.errors import user_error
from letterloom.base.files import quoted_path
from letterloom.base.translation import phrase, phrase_in
from letterloom.book.book import DOCUMENT_SUFFIX
from letterloom.export.options import ExportTask, Output
from letterloom.export.plain import as_json, as_text


class Format(NamedTuple):
    name: str
    writer: Callable[[ExportTask], Output]
    options: tuple[str, ...] = ()  # the fields of `ExportOptions` that are special to this format
    has_keys: bool = True  # whether answer keys can be left out, or put in another file

    @property
    def is_picture(self) -> bool:
        """Whether this format makes one picture file for each page."""
        return "transparent" in self.options


def _paged_writer(writer: str) -> Callable[[ExportTask], Output]:
    """The function of this name in `paged.writers`, imported only when it is called."""

    def write(task: ExportTask) -> Output:
        from letterloom.export.paged import writers  # so that text and JSON need no Qt

        return cast(Output, getattr(writers, writer)(task))

    return write


def _text_writer(write: Callable[[ExportTask], str]) -> Callable[[ExportTask], Output]:
    return lambda task: Output([task.path], lambda _: [write(task).encode()])


def _document_output(task: ExportTask) -> Output:
    from letterloom.storage.documents import encode_within_limit

    return Output([task.path], lambda _: [encode_within_limit(task.book)])


def _web_page_output(task: ExportTask) -> Output:
    from letterloom.export.web.page import web_output

    return web_output(task)


_PICTURE_OPTIONS = ("grid_only", "transparent")
FORMATS = {
    ".pdf": Format(phrase("PDF"), _paged_writer("pdf_output"), ("for_printer",)),
    ".docx": Format(
        phrase_in("a file for Microsoft Word", "Word document"), _paged_writer("docx_output")
    ),
    ".html": Format(phrase("Web page to solve on a screen"), _web_page_output, has_keys=False),
    ".png": Format(phrase("PNG picture"), _paged_writer("png_output"), ("dpi", *_PICTURE_OPTIONS)),
    ".svg": Format(
        phrase("SVG picture"), _paged_writer("svg_output"), ("outlines", *_PICTURE_OPTIONS)
    ),
    ".tex": Format(phrase("TeX"), _paged_writer("tex_output"), ("tex_fragment",)),
    ".txt": Format(phrase("Plain text"), _text_writer(lambda task: as_text(task.content()))),
    ".json": Format(phrase("JSON"), _text_writer(lambda task: as_json(task.book)), has_keys=False),
    DOCUMENT_SUFFIX: Format(phrase("Letterloom document"), _document_output, has_keys=False),
}


def format_of(path: Path) -> Format:
    if found := FORMATS.get(path.suffix.lower()):
        return found
    raise user_error(
        "{path} does not name a format. End it with one of: {suffixes}.",
        path=quoted_path(path),
        suffixes=" ".join(FORMATS),
    )
