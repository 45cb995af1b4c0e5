"""Cut text into lines, and find the headings that it marks as such."""

import re

from letterloom.base.limits import MAX_FILE_CELLS, MAX_FILE_ROWS, too_long_file
from letterloom.lists.inference.asides import CLUE_MARK, is_form, with_asides
from letterloom.lists.inference.headings import (
    is_generic_title,
    is_numbered_title,
    sounds_like_title,
)
from letterloom.lists.inference.markers import with_markers_joined, without_markers
from letterloom.lists.inference.outlines import outline_titles
from letterloom.lists.inference.plausibility import count_listed, count_tokens, looks_like_clues
from letterloom.lists.rows import Row
from letterloom.text.letters import checked_line, tidy, without_invisibles

_BREAK = re.compile(r"\r\r\n|\r\n|[\r\v\f\x85\u2028\u2029]")
_IN_A_CELL = "\v"
_QUOTED_CELL = re.compile(r'(?<![^\t,;\n])"[^"]{0,9999}+(?:""[^"]{0,9999}+)*+"(?![^\t,;\n])')
_RULE = re.compile(r"[-=_*|:+~ ]{3,}|```\w*")
_HASHED = re.compile(r"(#{1,6}) +(\S.*?)[ #]*")
_DECORATED = re.compile(r"(?:[=*_-]{2,}+|\[) *([^=*|\[\]]*?\w[^=*|\[\]]*?) *(?:[=*_-]{2,}|\]):?")
_ONE_WORD = re.compile(r"(?:[•*-] |\d+[.)] )?[^\W\d_]+")
_LABEL = re.compile(
    "title|theme|topic|category|puzzle|titel|titre|título|titolo|thema|thème|tema|тема",
    re.IGNORECASE,
)
_LONGEST_HEADING = 200
_PLAIN_LEVEL = 7  # of a heading, below the six that Markdown has


def lines_of(text: str) -> list[Row]:
    """A one-cell Row for each line of text that is not blank, with headings and asides marked."""
    text = _BREAK.sub("\n", text)
    if text.count("\n") > 3 * MAX_FILE_ROWS:
        text = re.sub(r"\n[\n\t,; ]*\n", "\n\n", text)  # a workbook may end in a million empty rows
    marks = sum(map(text.count, ",;\t|")) + text.count(" ") // 3
    if text.count("\n") > 3 * MAX_FILE_ROWS or marks > 2 * MAX_FILE_CELLS:
        raise too_long_file()
    if '"' in text:
        text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", _IN_A_CELL), text)
    rows: list[Row] = []
    after_gap = False
    for line in with_markers_joined(list(map(_visible_text, text.split("\n")))):
        if not line.strip(" \t,;"):
            after_gap = True
        elif not _RULE.fullmatch(line):
            rows.append(Row((line,), "plain", after_gap, len(rows)))
            after_gap = False
        elif rows and not after_gap and _is_underlined(rows, line):
            rows[-1] = _as_heading(rows[-1], rows[-1].text, 1 if "=" in line else 2)
        elif "|" not in line:
            after_gap = True
    if len(rows) > MAX_FILE_ROWS:
        raise too_long_file()
    for at in outline_titles(rows):
        rows[at] = _as_heading(rows[at], without_markers([rows[at].text.strip().lstrip("# ")])[0])
    rows = list(map(_dashes_as_commas, _split_flash_cards(rows)))
    return with_headings_and_asides(_without_answer_blanks(rows))


def _split_flash_cards(rows: list[Row]) -> list[Row]:
    """Split one line of flash cards, such as `veto,to reject;ballot,a paper`, into a row each."""
    cards = rows[0].cells[0].strip("; ").split(";") if len(rows) == 1 else []
    sides = [re.split(r"[,\t]|: | - ", card, maxsplit=1) for card in cards]
    if len(cards) < 3 or min(map(len, sides)) < 2 or not looks_like_clues([x[1] for x in sides]):
        return rows
    return [Row(("\t".join(card).strip(),), line=at) for at, card in enumerate(sides)]


def _dashes_as_commas(row: Row) -> Row:
    """Turn `cat - dog - owl - hen` into a list with commas. One dash marks a clue, and stays."""
    text = row.cells[0]
    if text.count(" - ") + text.count(" – ") < 3 or re.search(r"[,;:\t]", text):
        return row
    listed = re.sub(r"(?<=\S) [-–] ", ", ", text)
    return row.with_cells(listed) if count_listed(listed) else row


def _without_answer_blanks(rows: list[Row]) -> list[Row]:
    """Remove the `____` after each word. If few rows have one, mark `Name: ____` as an aside."""
    found = {at: x for at, row in enumerate(rows) if (x := _before_a_blank(row.cells[0]))}
    are_words = 2 * len(found) > len(rows) > 2
    for at, text in found.items():
        if are_words and not is_form([text]):
            rows[at] = rows[at].with_cells(text)
        elif rows[at].cells[0][len(text) :].lstrip().startswith(":"):
            rows[at] = rows[at]._replace(kind="aside")
    return rows


def _before_a_blank(text: str) -> str:
    bare = text.rstrip("_ \t")
    has_blank = "___" in text[len(bare) :] and not CLUE_MARK.search(bare)
    return bare.rstrip(": ") if has_blank else ""


def with_headings_and_asides(rows: list[Row]) -> list[Row]:
    """The rows, with headings and asides marked. Serves lines of text and rows of cells alike."""
    rows = with_asides(rows)
    content = [at for at, row in enumerate(rows) if row.is_content]
    texts = {
        at: text.strip(" \t,;")
        for at in content[:-1]
        if rows[at].filled == 1
        and len(text := rows[at].text) < _LONGEST_HEADING
        and not _ONE_WORD.fullmatch(text)
    }
    by_look = (_markdown_heading, _decorated_heading, _colon_heading)
    for find in (*by_look, _labelled_heading, _numbered_heading, _generic_heading):
        found = {at: row for at, text in texts.items() if (row := find(rows, at, text))}
        # If most lines are so, or they come in a row, they are the words.
        in_a_row = sum(at + 1 in found for at in found)
        are_few = 2 * len(found) <= len(content) and 2 * in_a_row < len(found)
        if find is _markdown_heading or are_few:
            for at, row in found.items():
                rows[at] = row
                del texts[at]
    return rows


def _markdown_heading(rows: list[Row], at: int, text: str) -> Row | None:
    found = _HASHED.fullmatch(text)
    return found and _as_heading(rows[at], found[2], len(found[1]))


def _decorated_heading(rows: list[Row], at: int, text: str) -> Row | None:
    """The row as a heading if it looks like `**Pets**`, `== Pets ==` or `[Pets]`, or None."""
    found = _DECORATED.fullmatch(text)
    is_heading = _opens_a_block(rows, at) or _DECORATED.fullmatch(rows[0].text) or rows[0].level
    return _as_heading(rows[at], found[1], _PLAIN_LEVEL - 1) if found and is_heading else None


def _colon_heading(rows: list[Row], at: int, text: str) -> Row | None:
    return _as_heading(rows[at], text) if text.endswith((":", "：")) and "\t" not in text else None


def _labelled_heading(rows: list[Row], at: int, text: str) -> Row | None:
    """The row as a heading if it looks like `Theme: Pets` and is no word with its clue, or None."""
    label, *rest = CLUE_MARK.split(text, 1)
    if not rest or "\t" in text or count_listed(rest[0]) > 2 or not _opens_a_block(rows, at):
        return None
    is_glossary = CLUE_MARK.search(rows[at + 1].text) and label != "Title" and rest[0][0].islower()
    if _LABEL.fullmatch(label) and not is_glossary:
        return _as_heading(rows[at], rest[0])
    return _as_heading(rows[at], text) if at == 0 and sounds_like_title(label) else None


def _numbered_heading(rows: list[Row], at: int, text: str) -> Row | None:
    if not is_numbered_title(text) or re.search(r"[,;]\S|\t", text) or count_tokens(text) > 9:
        return None
    is_list = count_listed(CLUE_MARK.split(text, 1)[-1]) > 2
    is_expected = not rows[0].is_content or any(is_numbered_title(x.text) for x in rows[:3])
    is_heading = not is_list and (is_expected or _opens_a_block(rows, at))
    return _as_heading(rows[at], text) if is_heading else None


def _generic_heading(rows: list[Row], at: int, text: str) -> Row | None:
    """The row as a heading if it looks like `Word Bank` and opens a block, or None."""
    is_name = " " in text and is_generic_title(text) and _opens_a_block(rows, at)
    return _as_heading(rows[at], text) if is_name else None


def _opens_a_block(rows: list[Row], at: int) -> bool:
    return at == 0 or rows[at].after_gap or not rows[at - 1].is_content


def _as_heading(row: Row, title: str, level: int = _PLAIN_LEVEL) -> Row:
    title = re.sub(r"^title: |\*\*", "", tidy(title), flags=re.IGNORECASE).rstrip(":： ")
    title = re.sub(r"^\d{1,3}[.)] (?=\D)", "", title)  # a book numbers its puzzles itself
    return Row((title,), "heading", row.after_gap, row.line, level)


def _is_underlined(rows: list[Row], rule: str) -> bool:
    stands_alone = len(rows) == 1 or rows[-1].after_gap
    is_text = rows[-1].is_content and not re.search(r"[\t|]|\S {2,}\S", rows[-1].text)
    return stands_alone and is_text and set(rule.strip()) in ({"="}, {"-"})


def _visible_text(line: str) -> str:
    if len(line) > MAX_FILE_CELLS:
        if line.count(" ") > MAX_FILE_CELLS:
            raise too_long_file()
        checked_line(max(re.split(r"[,;\t ]", line), key=len))
    if line.isascii() and line.isprintable():
        return line
    return re.sub(r"[^\S\t \v]", " ", without_invisibles(line)).replace(_IN_A_CELL, "\n")
