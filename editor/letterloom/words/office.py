"""Get rows of cells out of workbooks and Word documents."""

import datetime
import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from letterloom.puzzle.errors import LetterloomError
from letterloom.puzzle.limits import MAX_UNPACKED_BYTES, too_large_unpacked, too_many_words
from letterloom.puzzle.translation import tr
from letterloom.words.letters import tidy
from letterloom.words.table import Row
from letterloom.words.text import MOST_CELLS, MOST_ROWS

_MOST_XML_TAGS = 1_500_000
_BYTES_A_CELL = 40
_XLSX_CELL = re.compile(
    rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]{1,7})(\d{1,12})["'][^<>]*(?<!/)>"""
)
_XLSX_ROW = re.compile(
    rb"""<(?:\w+:)?row\s[^<>]*?\br=["'](\d{1,12})["'][^<>]*(?<!/)>\s*<(?:\w+:)?c[^<>]*(?<!/)>"""
)
_ODS_TAG = re.compile(rb"<table:(table-row|table-cell|covered-table-cell|table)(\s[^<>]*)?/?>")
_ODS_REPEATS = re.compile(rb"""-repeated=["'](\d{1,12})""")
_ODS_SPACES = re.compile(rb"""text:c=["'](\d{1,12})""")


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        yield
    except (LetterloomError, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in the workbook library is no Exception
        raise LetterloomError(
            tr("It is damaged, or is not an .xlsx, .ods or .docx file. Try saving it again.")
        ) from error


def is_word_document(data: bytes) -> bool:
    """Also refuses an archive that would swell once it is opened."""
    with _damage_reported(), zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise too_large_unpacked()
        tags = longest_text = cells = 0
        for member in archive.infolist():
            if not member.filename.lower().endswith((".png", ".jpg", ".jpeg", ".gif", ".emf")):
                with archive.open(member) as file:
                    # In pieces, so that a member which lies about its size is never held whole.
                    xml = b"".join(iter(lambda: file.read(1 << 20), b""))
                tags += xml.count(b"<")
                if tags > _MOST_XML_TAGS:
                    raise too_many_words()
                cells = max(cells, _xlsx_extent(xml), _ods_extent(xml))
                if "sharedstrings" in member.filename.lower() or member.filename == "content.xml":
                    longest_text = max(longest_text, _longest_text(xml))
        # The workbook library fills in the whole rectangle of cells, and copies shared text.
        if cells * _BYTES_A_CELL > MAX_UNPACKED_BYTES or (
            min(cells, 50 * tags) * longest_text > 2 * MAX_UNPACKED_BYTES
        ):
            raise too_large_unpacked()
        return "word/document.xml" in archive.namelist()


def _longest_text(xml: bytes) -> int:
    longest = max(map(len, re.split(rb"</(?:\w+:)?si>|<table:table-cell", xml)[1:-1]), default=0)
    first = re.search(rb"<(?:\w+:)?si>|<table:table-cell", xml)
    ends = (
        re.compile(rb"</(?:\w+:)?si>|</table:table-cell>").search(xml, first.end())
        if first
        else None
    )
    return max(longest, ends.start() - first.end() if first and ends else 0) + sum(
        map(int, _ODS_SPACES.findall(xml))
    )


def _xlsx_extent(xml: bytes) -> int:
    found = _XLSX_CELL.findall(xml)
    rows = max(map(int, (*(row for _, row in found), *_XLSX_ROW.findall(xml))), default=0)
    columns = 0
    for letter in max((name.upper() for name, _ in found), key=lambda n: (len(n), n), default=b"A"):
        columns = columns * 26 + letter - ord("A") + 1
    return rows * columns


def _ods_extent(xml: bytes) -> int:
    """Empty cells repeated to the edge of the sheet are usual, and cost nothing."""
    total = row = column = rows = columns = 0
    for tag, attributes in _ODS_TAG.findall(xml):
        repeats = int(match[1]) if (match := _ODS_REPEATS.search(attributes)) else 1
        if tag == b"table":
            total += rows * columns
            row = column = rows = columns = 0
        elif tag == b"table-row":
            row, column = row + repeats, 0
        else:
            column += repeats
            if b"value" in attributes or not attributes.endswith(b"/"):
                rows, columns = row, max(columns, column)
    return total + rows * columns


def workbook_sheets(data: bytes) -> dict[str, list[Row]]:
    """The visible sheets that hold anything, by name."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    sheets = {}
    with _damage_reported():
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        cells = 0
        for about in workbook.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible or about.typ != SheetTypeEnum.WorkSheet:
                continue
            sheet = workbook.get_sheet_by_name(about.name)
            cells += sheet.height * sheet.width
            if sheet.height > 2 * MOST_ROWS or cells > 3 * MOST_CELLS:
                raise too_many_words()
            rows = [[_cell_text(value) for value in row] for row in sheet.to_python()]
            if any(map(any, rows)):
                sheets[about.name] = rows
    return sheets


def _cell_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return tidy(str(value))


def document_parts(data: bytes) -> tuple[list[str], dict[str, list[Row]]]:
    """A Word document's lines, marked up as plain text would be, and its tables."""
    import docx
    from docx.table import Table

    lines: list[str] = []
    tables: dict[str, list[Row]] = {}
    with _damage_reported():
        document = docx.Document(io.BytesIO(data))
        body = document.element.body
        if body.xpath("count(.//w:p)") > MOST_ROWS:
            raise too_many_words()
        # Looked up once, since `paragraph.style` searches all styles for every paragraph.
        styles = {style.style_id: (style.name or "").lower() for style in document.styles}
        for part in document.iter_inner_content():
            if isinstance(part, Table):
                rows = [[_word_cell_text(cell) for cell in row.tc_lst] for row in part._tbl.tr_lst]
                if any(map(any, rows)):
                    tables[tr("Table {number}", number=len(tables) + 1)] = rows
                continue
            style, text = styles.get(part._p.style, ""), _paragraph_text(part._p)
            is_item = style.startswith("list") or bool(part._p.xpath("./w:pPr/w:numPr"))
            is_heading = style.startswith(("heading", "title"))
            lines.append(text.strip() and ("# " if is_heading else "• " if is_item else "") + text)
    return lines, tables


def _word_cell_text(cell: Any) -> str:
    return tidy(" ".join(map(_paragraph_text, cell.p_lst)))


def _paragraph_text(paragraph: Any) -> str:
    """Includes tracked insertions and form fields, which `paragraph.text` leaves out."""
    runs = paragraph.xpath(".//w:r[not(ancestor::w:del or ancestor::w:moveFrom)]")
    return "".join(run.text for run in runs)
