"""Get rows of cells out of workbooks and Word documents."""

import datetime
import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from letterloom.base.errors import LetterloomError
from letterloom.base.limits import too_many_words
from letterloom.base.translation import tr
from letterloom.lists.archives import weigh
from letterloom.lists.headings import Row
from letterloom.lists.lines import MOST_CELLS, MOST_ROWS
from letterloom.text.letters import tidy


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
    with _damage_reported():
        names = weigh(data)
        if not {"word/document.xml", "xl/workbook.xml", "content.xml"}.intersection(names):
            raise ValueError("some other kind of archive")
    return "word/document.xml" in names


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
