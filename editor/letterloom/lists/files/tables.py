"""Parse any file into tabs: its tables, or else its lines of free text."""

import html
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from letterloom.base.errors import user_error
from letterloom.base.limits import MAX_FILE_CELLS, MAX_FILE_ROWS, check_file_size, too_long_file
from letterloom.lists.choices import DELIMITERS
from letterloom.lists.files.blocks import tabs_of_blocks
from letterloom.lists.files.decoding import decode
from letterloom.lists.files.markdown import markdown_blocks
from letterloom.lists.files.records import records_tab
from letterloom.lists.inference.cells import Tab, cell_text, split_cells

_LOOKED_AT = 20_000
_DECLARED = re.compile(r'^(?:"?sep=(.)"?[,;\t]*|#separator:(.+))$', re.IGNORECASE | re.MULTILINE)
# Anki's exports say which columns are not a card's, and whether the cells hold HTML.
_NOT_A_FIELD = re.compile(r"^#(?:tags|guid|deck|notetype) column:(\d{1,3})$", re.MULTILINE)
_TAG = re.compile(r"</?\w[^<>]{0,200}>|\[sound:[^\]]*\]")
_OTHER_FORMATS = {
    b"%PDF": "PDF",
    b"{\\rtf": "RTF",
    b"\xd0\xcf\x11\xe0": ".xls, .doc",
    b"<!doctype html": "HTML",
    b"<html": "HTML",
    b"<?xml": "XML",
}


def is_archive(data: bytes) -> bool:
    """Whether a file is a workbook or a Word document. Refuses kinds that cannot be read."""
    check_file_size(len(data))
    for mark, name in _OTHER_FORMATS.items():
        if data[:20].lower().startswith(mark.lower()):
            raise user_error(
                "This kind of file ({name}) cannot be read, or it has a password. "
                "Save it as .txt, .csv, .xlsx or .docx, or copy and paste from it.",
                name=name,
            )
    return data.startswith(b"PK\x03\x04")


def archive_tabs(data: bytes) -> list[Tab]:
    from letterloom.lists.files.archives import is_docx  # these are slow to load
    from letterloom.lists.files.docx import docx_blocks
    from letterloom.lists.files.workbooks import workbook_tabs

    return tabs_of_blocks(docx_blocks(data)) if is_docx(data) else workbook_tabs(data)


def text_tabs(text: str, suffix: str, separator: str | None) -> list[Tab]:
    """Parse a text as what it is: JSON, YAML, Markdown with tables, a CSV file, or free text."""
    if not separator and (records := records_tab(text, suffix)):
        return [records]
    text = _with_few_enough_lines(text)
    marks = sum(map(text.count, ",;\t|")) + text.count(" ") // 3
    if marks > 2 * MAX_FILE_CELLS:
        raise too_long_file()
    if blocks := markdown_blocks(text):
        return tabs_of_blocks(blocks, has_headers=True)
    declared = _DECLARED.search(text, 0, 300)
    if not (declared or suffix in (".csv", ".tsv")):
        return [text_tab(text)]
    text = re.sub(r"(?m)^```\w*$", "", text)
    if "#html:true" in text[:300]:
        text = html.unescape(_TAG.sub(" ", text))
    ranked = _delimiters_in(text)
    if declared:
        name = declared[1] or declared[2].lower().replace("pipe", "bar")
        ranked.sort(key=lambda each: name not in (each, DELIMITERS[each]))
    if separator not in DELIMITERS and separator and ranked:
        return [replace(text_tab(text), separators=ranked)]
    cells = split_cells(text, DELIMITERS.get(separator or next(iter(ranked), ""), "\t"))
    if declared:
        unread = {int(number) - 1 for number in _NOT_A_FIELD.findall(text, 0, 300)}
        cells = [
            [x for at, x in enumerate(row) if at not in unread or not row[1:]] for row in cells
        ]
    return [Tab(name="", cells=cells, separators=ranked)]


def _with_few_enough_lines(text: str) -> str:
    """The text with plain line ends. One of far too many lines is refused, before it is cut up."""
    text = re.sub(r"\r\r?\n|\r", "\n", text)
    if text.count("\n") > 3 * MAX_FILE_ROWS:
        text = re.sub(r"\n[\n\t,; ]*\n", "\n\n", text)  # a workbook may end in a million empty rows
    if text.count("\n") > 3 * MAX_FILE_ROWS:
        raise too_long_file()
    return text


def tabs_of(data: bytes) -> list[Tab]:
    """Each table in a file, tidied, or its lines of text."""
    if not is_archive(data):
        text, notices = decode(data)
        return [text_tab(_with_few_enough_lines(text), notices)]
    return [x if x.is_text else replace(x, cells=_tidied(x.cells)) for x in archive_tabs(data)]


def text_tab(text: str, notices: Sequence[str] = ()) -> Tab:
    check_file_size(len(text))
    return Tab(name="", cells=[[x] for x in text.splitlines()], is_text=True, notices=[*notices])


def delimited_cells(text: str) -> list[list[str]]:
    """Cut text into tidy cells at the delimiter that fits it best, as a spreadsheet would."""
    return _tidied(split_cells(text, DELIMITERS[next(iter(_delimiters_in(text)), "tab")]))


def _tidied(rows: list[list[str]]) -> list[list[str]]:
    return [list(map(cell_text, row)) for row in rows]


def _delimiters_in(text: str) -> list[str]:
    """The delimiters that divide a text. First is the one that gives most rows the same width."""
    fits = {}
    for name, mark in DELIMITERS.items():
        rows = split_cells(text[:_LOOKED_AT], mark) if mark in text[:_LOOKED_AT] else []
        # With the wrong delimiter, the quotation marks around cells are left in them.
        whole = (row for row in rows if not any(x.count('"') % 2 for x in row if len(rows) > 1))
        if widths := Counter(len(row) for row in whole if row[1:]):
            fits[name] = widths.total() + max(widths.values())
    return sorted(fits, key=lambda name: -fits[name])
