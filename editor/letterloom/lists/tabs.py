"""Read one tab of a file, or read each tab as a puzzle."""

from dataclasses import replace

from letterloom.base.errors import LetterloomError
from letterloom.base.limits import check_puzzle_count
from letterloom.base.translation import quoted, quoted_list, tr, tr_in
from letterloom.lists.choices import Choices, Option, Question
from letterloom.lists.files.blocks import tab_label
from letterloom.lists.inference.cells import Tab
from letterloom.lists.inference.tables import read_tab
from letterloom.lists.reading import Reading
from letterloom.lists.rows import Table
from letterloom.lists.word_list import WordList

_MOST_OPTIONS = 20


def read_tabs(tabs: list[Tab], choices: Choices) -> Reading:
    """Read a file's tabs. With several and no choice between them, the reading has a question."""
    if not tabs:
        return Reading(lists=[])
    are_titled = all(tab.title for tab in tabs)
    if choices.tab is not None and tabs[0].name:
        reading = _read_tab(_find_tab(tabs, choices.tab), choices)
    elif len(tabs) == 1:
        reading = _read_tab(tabs[0], choices)
    elif choices.split == "sheets" or (choices.split == "auto" and are_titled):
        reading = _read_every_tab(tabs, choices)
    elif choices.split == "none" and are_titled:
        reading = _read_every_tab(tabs, choices)
        entries = [entry for words in reading.lists for entry in words.entries]
        reading.lists, reading.split = [WordList(entries)], "none"
    else:
        is_auto = choices.split == "auto"
        reading = _read_every_tab(tabs, choices) if is_auto else _read_tab(tabs[0], choices)
        options = [Option("sheet", x.name, _title_or_first_cells(x)) for x in tabs[:_MOST_OPTIONS]]
        if choices.split != "none":
            options.append(
                Option(
                    "split",
                    "sheets",
                    tr_in("each sheet of a workbook, or each table", "each is a puzzle"),
                )
            )
        reading.question = Question(
            tr_in("sheets of a workbook", "It has several sheets or tables."), options
        )
    reading.tabs = {tab.name: _title_or_first_cells(tab) for tab in tabs} if len(tabs) > 1 else {}
    return reading


def _find_tab(tabs: list[Tab], name: str) -> Tab:
    by_key = {str(number): tab for number, tab in enumerate(tabs, 1)}
    by_key |= {tab.name.casefold(): tab for tab in tabs}
    if name.casefold() not in by_key:
        raise LetterloomError(
            tr_in(
                "sheets of a workbook",
                "It has no sheet {name}. Its sheets are {names}.",
                name=quoted(name),
                names=quoted_list([tab_label(tab.name) for tab in tabs], _MOST_OPTIONS),
            )
        )
    return by_key[name.casefold()]


def _read_tab(tab: Tab, choices: Choices) -> Reading:
    choices = replace(choices, split="auto") if choices.split == "sheets" else choices
    reading = read_tab(tab, choices)
    entries = (entry for words in reading.lists if tab.figures for entry in words.entries)
    if figures := [text for entry in entries for text in entry if text in tab.figures and text]:
        text = tr(
            "Numbers, dates and times may not read as the spreadsheet shows them: {cells}. "
            "Format those cells as text, or save the sheet as CSV.",
            cells=quoted_list(figures),
        )
        reading.notices.append(text)
    reading.notices += tab.notices
    if len(reading.lists) == 1:
        reading.lists[0].title = reading.lists[0].title or tab.title
    elif reading.lists:
        reading.title = reading.title or tab.title
    return reading


def _read_every_tab(tabs: list[Tab], choices: Choices) -> Reading:
    """Read each tab as a puzzle, and merge the notices that the tabs share."""
    check_puzzle_count(len(tabs))
    whole = Reading(lists=[], split="sheets")
    tabs_with: dict[str, list[str]] = {}
    doubts: dict[str, str] = {}
    for tab in tabs:
        if tab is tabs[0]:
            part = _read_tab(tab, choices)
            whole.table, whole.marks = part.table, part.marks
        else:
            part = _read_like_first_tab(tab, whole.table, choices)
        title, name = tab.title or tab.name, tab.title or tab_label(tab.name)
        if part.question and not whole.question:
            options = [option for option in part.question.options if option.name != "split"]
            whole.question = Question(f"{name}: {part.question.text}", options)
        whole.lists += [replace(each, title=each.title or title, notices=[]) for each in part.lists]
        own = [notice for notice in part.notices if notice not in tab.notices or not tab.title]
        for notice in (*part.doubts, *own):
            tabs_with.setdefault(notice, []).append(name)
        doubts |= part.doubts
        if not any(each.entries for each in part.lists):
            whole.notices.append(tr("{name} holds no words.", name=quoted(name)))
    for notice, names in tabs_with.items():
        text = notice if len(names) == len(tabs) else f"{quoted_list(names)}: {notice}"
        if notice in doubts:
            whole.doubts[text] = doubts[notice]
        else:
            whole.notices.append(text)
    whole.notices += tabs[0].notices if tabs[0].title else []
    return whole


def _read_like_first_tab(tab: Tab, first: Table | None, choices: Choices) -> Reading:
    """Read a tab with the user's marks from the first tab, if both have as many columns."""
    reading = _read_tab(tab, replace(choices, line_marks={}, column_marks={}))
    table, has_marks = reading.table, choices.line_marks or choices.column_marks
    if not (has_marks and first and table and table.width == first.width):
        return reading
    marked = {
        first.rows[at].cells: x for at, x in choices.line_marks.items() if at < len(first.rows)
    }
    lines = {at: marked[row.cells] for at, row in enumerate(table.rows) if row.cells in marked}
    return _read_tab(tab, replace(choices, line_marks=lines))


def _title_or_first_cells(tab: Tab) -> str:
    cells = [" ".join(cell[:30].split()) for row in tab.cells[:9] for cell in row if cell]
    return tab.title or ", ".join(cells[:3])
