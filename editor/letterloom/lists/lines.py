"""Cut text into lines, and find the headings that it marks as such."""

import re

from letterloom.base.limits import MAX_FILE_CELLS, MAX_FILE_ROWS, too_long_file
from letterloom.lists.asides import CLUE_MARK, with_asides
from letterloom.lists.headings import is_numbered_title, sounds_like_title
from letterloom.lists.markers import with_markers_joined
from letterloom.lists.plausibility import listed_in, tokens_in
from letterloom.lists.rows import Row
from letterloom.text.letters import checked, tidy, without_invisibles

_BREAK = re.compile(r"\r\r\n|\r\n|[\r\v\f\x85\u2028\u2029]")
_IN_A_CELL = "\v"
_QUOTED_CELL = re.compile(r'(?<![^\t,;\n])"[^"]{0,9999}+(?:""[^"]{0,9999}+)*+"(?![^\t,;\n])')
_RULE = re.compile(r"[-=_*|:+~ ]{3,}|```\w*")
_HASHED = re.compile(r"(#{1,6}) +(\S.*?)[ #]*")
_DECORATED = re.compile(r"(?:[=*_-]{2,}+|\[) *([^=*|\[\]]*?\w[^=*|\[\]]*?) *(?:[=*_-]{2,}|\]):?")
_ONE_WORD = re.compile(r"(?:[•*-] |\d+[.)] )?[^\W\d_]+")
_LABEL = re.compile("title|theme|topic|category|puzzle", re.IGNORECASE)
_LONGEST_HEADING = 200
_UNDERLINED, _PLAIN_LEVEL = 2, 7


def lines_of(text: str) -> list[Row]:
    """A row for each line that holds anything. Its one cell keeps its tabs and its spaces."""
    text = _BREAK.sub("\n", text)
    if text.count("\n") > 3 * MAX_FILE_ROWS:
        text = re.sub(r"\n[\n\t,; ]*\n", "\n\n", text)  # a sheet may end in a million empty rows
    marks = sum(map(text.count, ",;\t|")) + text.count(" ") // 8
    if text.count("\n") > 3 * MAX_FILE_ROWS or marks > 2 * MAX_FILE_CELLS:
        raise too_long_file()
    if '"' in text:
        text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", _IN_A_CELL), text)
    rows: list[Row] = []
    after_gap = False
    for line in with_markers_joined(list(map(_visible, text.split("\n")))):
        if not line.strip(" \t,;"):
            after_gap = True
        elif not _RULE.fullmatch(line):
            rows.append(Row((line,), "plain", after_gap, len(rows)))
            after_gap = False
        elif rows and not after_gap and _is_underlined(rows, line):
            rows[-1] = _heading(rows[-1], rows[-1].text, _UNDERLINED - ("=" in line))
        elif "|" not in line:
            after_gap = True
    if len(rows) > MAX_FILE_ROWS:
        raise too_long_file()
    return with_markup(rows)


def with_markup(rows: list[Row]) -> list[Row]:
    """Finds the asides and the headings, for lines of text and rows of cells alike."""
    rows = with_asides(rows)
    content = [at for at, row in enumerate(rows) if row.is_content]
    texts = {
        at: text.strip(" \t,;")
        for at in content[:-1]
        if rows[at].filled == 1
        and len(text := rows[at].text) < _LONGEST_HEADING
        and not _ONE_WORD.fullmatch(text)
    }
    for find in (_hashed, _decorated, _ending_in_a_colon, _labelled, _numbered):
        found = {at: row for at, text in texts.items() if (row := find(rows, at, text))}
        # If most lines are so, or they come in a row, they are the words.
        in_a_row = sum(at + 1 in found for at in found)
        if find is _hashed or (2 * len(found) <= len(content) and 2 * in_a_row < len(found)):
            for at, row in found.items():
                rows[at] = row
                del texts[at]
    return rows


def _hashed(rows: list[Row], at: int, text: str) -> Row | None:
    found = _HASHED.fullmatch(text)
    return found and _heading(rows[at], found[2], len(found[1]))


def _decorated(rows: list[Row], at: int, text: str) -> Row | None:
    """As `**Pets**`, `== Pets ==` and `[Pets]` are."""
    found = _DECORATED.fullmatch(text)
    is_heading = _opens_a_block(rows, at) or _DECORATED.fullmatch(rows[0].text) or rows[0].level
    return _heading(rows[at], found[1], _PLAIN_LEVEL - 1) if found and is_heading else None


def _ending_in_a_colon(rows: list[Row], at: int, text: str) -> Row | None:
    return _heading(rows[at], text) if text.endswith((":", "：")) and "\t" not in text else None


def _labelled(rows: list[Row], at: int, text: str) -> Row | None:
    """`Theme: Pets`, which in a glossary would be a word and its clue."""
    label, *rest = CLUE_MARK.split(text, 1)
    if not rest or "\t" in text or listed_in(rest[0]) > 2 or not _opens_a_block(rows, at):
        return None
    is_glossary = CLUE_MARK.search(rows[at + 1].text) and label != "Title" and rest[0][0].islower()
    if _LABEL.fullmatch(label) and not is_glossary:
        return _heading(rows[at], rest[0])
    return _heading(rows[at], text) if at == 0 and sounds_like_title(label) else None


def _numbered(rows: list[Row], at: int, text: str) -> Row | None:
    if not is_numbered_title(text) or re.search(r"[,;]\S|\t", text) or tokens_in(text) > 9:
        return None
    is_list = listed_in(CLUE_MARK.split(text, 1)[-1]) > 2
    is_expected = not rows[0].is_content or any(is_numbered_title(x.text) for x in rows[:3])
    return (
        _heading(rows[at], text)
        if not is_list and (is_expected or _opens_a_block(rows, at))
        else None
    )


def _opens_a_block(rows: list[Row], at: int) -> bool:
    return at == 0 or rows[at].after_gap or not rows[at - 1].is_content


def _heading(row: Row, title: str, level: int = _PLAIN_LEVEL) -> Row:
    title = re.sub(r"^title: |\*\*", "", tidy(title), flags=re.IGNORECASE).rstrip(":： ")
    return Row((title,), "heading", row.after_gap, row.line, level)


def _is_underlined(rows: list[Row], rule: str) -> bool:
    stands_alone = len(rows) == 1 or rows[-1].after_gap
    is_text = rows[-1].is_content and not re.search(r"[\t|]|\S {2,}\S", rows[-1].text)
    return stands_alone and is_text and set(rule.strip()) in ({"="}, {"-"})


def _visible(line: str) -> str:
    if len(line) > MAX_FILE_CELLS:
        checked(max(re.split(r"[,;\t ]", line), key=len))
    if line.isascii() and line.isprintable():
        return line
    return re.sub(r"[^\S\t \v]", " ", without_invisibles(line)).replace(_IN_A_CELL, "\n")
