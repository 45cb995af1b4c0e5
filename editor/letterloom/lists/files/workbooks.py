"""Get the cells out of a workbook, without those that the spreadsheet does not show."""

import datetime
import io
import re
import zipfile
from collections import defaultdict
from dataclasses import dataclass, field
from xml.etree import ElementTree

from letterloom.base.limits import MAX_FILE_CELLS, MAX_FILE_ROWS, too_long_file
from letterloom.base.translation import first_few, tr, tr_plural
from letterloom.lists.files.archives import damage_reported, related_parts
from letterloom.lists.inference.cells import Tab

_MAY_LEAVE_OUT = re.compile(rb'hidden=|["\']e(?:rror)?["\']|[<:]f[ >/]|formula=|visibility=')
_NUMBER_FORMAT = re.compile(rb'<xf numFmtId="(?!0"|49")|style:data-style-name="(?!N0")')


@dataclass
class _LeftOut:
    """A tab's hidden rows, error cells and formulas with no value, which the library won't name."""

    hidden_rows: set[int] = field(default_factory=set)  # from 1
    errors: list[str] = field(default_factory=list)
    uncalculated: list[str] = field(default_factory=list)


def workbook_tabs(data: bytes) -> list[Tab]:
    """A workbook's visible tabs that hold anything, without their hidden rows."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    tabs = []
    with damage_reported():
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        by_tab, has_formats, cells = _left_out_by_tab(data), _has_number_formats(data), 0
        for about in workbook.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible or about.typ != SheetTypeEnum.WorkSheet:
                continue
            tab, left_out = workbook.get_sheet_by_name(about.name), by_tab[about.name]
            cells += tab.height * tab.width
            if tab.height > MAX_FILE_ROWS or cells > 2 * MAX_FILE_CELLS:
                raise too_long_file()
            rows = dict(enumerate(tab.to_python(), 1 + (tab.start or (0, 0))[0]))
            hidden = [at for at in left_out.hidden_rows if any(rows.pop(at, ()))]
            texts = [list(map(_cell_text, row)) for row in rows.values()]
            notices = _left_out_notices(len(hidden), left_out)
            # The library gives a cell's value, and not the format in which it is shown.
            values = (x for row in rows.values() for x in row if not isinstance(x, str))
            figures = {x for x in map(_cell_text, values) if has_formats or not x.isalnum()}
            if any(map(any, texts)) or notices:
                tabs.append(Tab(name=about.name, cells=texts, notices=notices, figures=figures))
    return [tab for tab in tabs if any(map(any, tab.cells))] or tabs[:1]


def _cell_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.15g}" if abs(value) >= 1e5 else f"{value:.6g}"
    if isinstance(value, datetime.datetime | datetime.time | datetime.timedelta):
        return str(value).removesuffix(" 00:00:00").removesuffix(":00")
    return str(value).replace("_x000D_", "").strip(" \t\n")


def _has_number_formats(data: bytes) -> bool:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = (x for x in archive.namelist() if x in ("xl/styles.xml", "content.xml"))
        return any(_NUMBER_FORMAT.search(archive.read(name)) for name in names)


def _left_out_notices(hidden: int, left_out: _LeftOut) -> list[str]:
    notices = []
    if hidden:
        notices.append(
            tr_plural(
                "{count} row that is hidden or filtered out was left out.",
                "{count} rows that are hidden or filtered out were left out.",
                hidden,
            )
        )
    if left_out.errors:
        notices.append(
            tr("Cells that show an error were left out: {cells}.", cells=first_few(left_out.errors))
        )
    if left_out.uncalculated:
        text = tr(
            "Formulas with no stored value were left out: {cells}. "
            "Open the file in a spreadsheet program, and save it again.",
            cells=first_few(left_out.uncalculated),
        )
        notices.append(text)
    return notices


def _left_out_by_tab(data: bytes) -> dict[str, _LeftOut]:
    found: dict[str, _LeftOut] = defaultdict(_LeftOut)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "content.xml" in archive.namelist():
            if _MAY_LEAVE_OUT.search(xml := archive.read("content.xml")):
                for table in ElementTree.fromstring(xml).iterfind(".//{*}spreadsheet/{*}table"):
                    _note_left_out_of_ods(table, found[_attributes(table)["name"]])
            return found
        # The main file's name differs between programs.
        workbook_part = dict(related_parts(archive, "").values())["officeDocument"]
        parts = related_parts(archive, workbook_part)
        workbook = ElementTree.fromstring(archive.read(workbook_part))
        for tab in workbook.iterfind("{*}sheets/{*}sheet"):
            about = _attributes(tab)
            if _MAY_LEAVE_OUT.search(xml := archive.read(parts[about["id"]][1])):
                _note_left_out_of_xlsx(ElementTree.fromstring(xml), found[about["name"]])
    return found


def _note_left_out_of_xlsx(tab: ElementTree.Element, left_out: _LeftOut) -> None:
    number = 0
    for row in tab.iterfind("{*}sheetData/{*}row"):
        number = int(row.get("r", number + 1))
        if row.get("hidden") in ("1", "true"):
            left_out.hidden_rows.add(number)
            continue
        for cell in row:
            name, kind, value = cell.get("r", str(number)), cell.get("t"), cell.find("{*}v")
            # A formula may well give an empty text, and then says so.
            has_value = kind == "inlineStr" or (value is not None and (value.text or kind == "str"))
            if kind == "e":
                left_out.errors.append(name)
            elif not has_value and cell.find("{*}f") is not None:
                left_out.uncalculated.append(name)


def _note_left_out_of_ods(table: ElementTree.Element, left_out: _LeftOut) -> None:
    number = 1
    for row in table.iterfind(".//{*}table-row"):
        about, column = _attributes(row), 0
        repeats = int(about.get("number-rows-repeated", 1))
        if about.get("visibility") in ("filter", "collapse"):
            left_out.hidden_rows.update(range(number, min(number + repeats, MAX_FILE_ROWS)))
        else:
            for cell in row:
                name, own = f"{_column_name(column)}{number}", _attributes(cell)
                if "error" in (x for key, x in cell.items() if key.endswith("value-type")):
                    left_out.errors.append(name)
                elif "formula" in own and "value-type" not in own and not len(cell):
                    left_out.uncalculated.append(name)
                column += int(own.get("number-columns-repeated", 1))
        number += repeats


def _attributes(element: ElementTree.Element) -> dict[str, str]:
    return {key.rpartition("}")[2]: value for key, value in element.items()}


def _column_name(column: int) -> str:
    return (_column_name(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
