"""Find the lists among the lines and tables of a Word or Markdown document."""

from letterloom.base.translation import filled, phrase, phrase_in, quoted_list, tr, translated
from letterloom.lists.inference.asides import is_form
from letterloom.lists.inference.cells import Tab
from letterloom.lists.inference.plausibility import is_sentence_long, word_likeness
from letterloom.text.letters import can_be_hidden

Block = str | list[list[str]]  # a line, marked up as Markdown is, or a table
# Documents save a tab's name, and a puzzle may be titled with it, so only its label is translated.
LIST_TAB = phrase_in("the text of a file, apart from its tables", "List")
TABLE_TAB = phrase("Table {number}")
_BULLETS = ("• ", "- ", "* ")


def tab_label(name: str) -> str:
    """What the interface calls a tab. A workbook's own names are kept as they are."""
    number = name.rpartition(" ")[2]
    if number.isdecimal() and name == TABLE_TAB.format(number=number):
        return filled(translated(TABLE_TAB), {"number": number})
    return translated(LIST_TAB) if name == LIST_TAB else name


def tabs_of_blocks(blocks: list[Block], has_headers: bool = False) -> list[Tab]:
    """A tab for each table of a document, and one for its text if that could be the list."""
    lines = [block for block in blocks if isinstance(block, str)]
    text = Tab(name=LIST_TAB, cells=[[line] for line in lines], is_text=True)
    tables: list[tuple[str, list[list[str]]]] = []
    above: list[str] = []
    for block in blocks:
        if isinstance(block, str):
            above += [block] if block.strip() else []
        elif _could_be_a_list([cell for row in block for cell in row if cell]):
            tables.append((_title_among(above), block))
            above = []
    if not tables:
        return [text]
    titles = {title for title, _ in tables}
    others = [x for x in map(_without_markup, lines) if x and x not in titles and not is_form([x])]
    items = (line[2:] for line in map(str.lstrip, lines) if line.startswith(_BULLETS))
    listed = any(word_likeness(item) > 0.6 for item in items)
    has_list = listed or sum(word_likeness(line) > 0.8 for line in others) > max(2, 2 * len(tables))
    left_out = tr(
        "Text around the list was left out: {texts}.", texts=quoted_list([*dict.fromkeys(others)])
    )
    around = "\n".join(lines)
    tabs = [
        Tab(
            name=TABLE_TAB.format(number=number),
            cells=cells,
            title=title,
            text_around=around,
            has_header=(has_headers and any(cells[0])) or None,
            notices=[left_out] if others and not has_list else [],
        )
        for number, (title, cells) in enumerate(tables, 1)
    ]
    return tabs if not has_list else [text, *tabs] if listed else [*tabs, text]


def _could_be_a_list(cells: list[str]) -> bool:
    """Whether a table could hold words, and is not a finished grid or a form for a name."""
    is_grid = len(cells) >= 9 and not any(map(can_be_hidden, cells))
    return bool(cells) and not is_grid and not is_form(cells)


def _without_markup(line: str) -> str:
    return " ".join(line.lstrip("#").strip("*").split()).rstrip(":")


def _title_among(lines: list[str]) -> str:
    headings = [line for line in lines if line.startswith(("#", "**"))][-1:]
    plain = (x for x in lines if not x.startswith(_BULLETS))
    short = (x for x in plain if not (is_sentence_long(x) or is_form([x])))
    return _without_markup(next(iter(headings), next(short, "")))
