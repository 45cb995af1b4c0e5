"""Read one of the sheets or tables of a file, or each of them as a puzzle."""

from dataclasses import replace

from letterloom.base.errors import LetterloomError
from letterloom.base.limits import check_puzzle_count
from letterloom.base.translation import quoted, quoted_list, tr
from letterloom.lists.choices import Choices, Question, Way
from letterloom.lists.files.archives import is_word_document
from letterloom.lists.files.docx import document_sheets
from letterloom.lists.files.workbooks import workbook_sheets
from letterloom.lists.inference.cells import FilePart
from letterloom.lists.inference.tables import read_cells, read_text
from letterloom.lists.reading import Reading
from letterloom.lists.rows import Table

_MOST_WAYS = 20


def read_archive(data: bytes, choices: Choices) -> Reading:
    sheets = document_sheets(data) if is_word_document(data) else workbook_sheets(data)
    if not sheets:
        return Reading(lists=[])
    are_titled = all(sheet.title for sheet in sheets)
    if choices.sheet is not None:
        reading = _read_sheet(_named(sheets, choices.sheet), choices)
    elif len(sheets) == 1:
        reading = _read_sheet(sheets[0], choices)
    elif choices.split == "sheets" or (choices.split == "auto" and are_titled):
        reading = _read_all(sheets, choices)
    else:
        reading = (
            _read_all(sheets, choices)
            if choices.split == "auto"
            else _read_sheet(sheets[0], choices)
        )
        ways = [Way("sheet", sheet.name, _glimpse(sheet)) for sheet in sheets[:_MOST_WAYS]]
        if choices.split != "none":
            ways.append(Way("split", "sheets", tr("each is a puzzle")))
        reading.question = Question(tr("It has several sheets or tables."), ways)
    reading.sheets = {sheet.name: _glimpse(sheet) for sheet in sheets} if sheets[1:] else {}
    return reading


def _named(sheets: list[FilePart], name: str) -> FilePart:
    by_key = {str(number): sheet for number, sheet in enumerate(sheets, 1)}
    by_key |= {sheet.name.casefold(): sheet for sheet in sheets}
    if name.casefold() not in by_key:
        raise LetterloomError(
            tr(
                "It has no sheet {name}. Its sheets are {names}.",
                name=quoted(name),
                names=quoted_list([sheet.name for sheet in sheets], _MOST_WAYS),
            )
        )
    return by_key[name.casefold()]


def _read_sheet(sheet: FilePart, choices: Choices) -> Reading:
    choices = replace(choices, split="auto") if choices.split == "sheets" else choices
    if sheet.is_text:
        reading = read_text("\n".join(line for (line,) in sheet.cells), choices)
    else:
        reading = read_cells(sheet.cells, choices)
    reading.notices += sheet.notices
    if len(reading.lists) == 1:
        reading.lists[0].title = reading.lists[0].title or sheet.title
    reading.title = reading.title or sheet.title * (len(reading.lists) > 1)
    return reading


def _read_all(sheets: list[FilePart], choices: Choices) -> Reading:
    check_puzzle_count(len(sheets))
    whole = Reading(lists=[], split="sheets")
    sheets_with: dict[str, list[str]] = {}
    doubts: dict[str, str] = {}
    for sheet in sheets:
        if sheet is sheets[0]:
            part = _read_sheet(sheet, choices)
            whole.table, whole.marks = part.table, part.marks
        else:
            part = _read_like(sheet, whole.table, choices)
        name = sheet.title or sheet.name
        if part.question and not whole.question:
            ways = [way for way in part.question.ways if way.matter != "split"]
            whole.question = Question(f"{name}: {part.question.text}", ways)
        whole.lists += [replace(each, title=each.title or name, notices=[]) for each in part.lists]
        own = [notice for notice in part.notices if notice not in sheet.notices or not sheet.title]
        for notice in (*part.doubts, *own):
            sheets_with.setdefault(notice, []).append(name)
        doubts |= part.doubts
        if not any(each.entries for each in part.lists):
            whole.notices.append(tr("{name} holds no words.", name=quoted(name)))
    for notice, names in sheets_with.items():
        text = notice if len(names) == len(sheets) else f"{quoted_list(names)}: {notice}"
        if notice in doubts:
            whole.doubts[text] = doubts[notice]
        else:
            whole.notices.append(text)
    whole.notices += sheets[0].notices if sheets[0].title else []
    return whole


def _read_like(sheet: FilePart, first: Table | None, choices: Choices) -> Reading:
    """The marks on the first sheet hold for those as wide, and for the lines that they repeat."""
    reading = _read_sheet(sheet, replace(choices, line_marks={}, column_marks={}))
    table, has_marks = reading.table, choices.line_marks or choices.column_marks
    if not (has_marks and first and table and table.width == first.width):
        return reading
    marked = {
        first.rows[at].cells: x for at, x in choices.line_marks.items() if at < len(first.rows)
    }
    lines = {at: marked[row.cells] for at, row in enumerate(table.rows) if row.cells in marked}
    return _read_sheet(sheet, replace(choices, line_marks=lines))


def _glimpse(sheet: FilePart) -> str:
    cells = [" ".join(cell[:30].split()) for row in sheet.cells[:9] for cell in row if cell]
    return sheet.title or ", ".join(cells[:3])
