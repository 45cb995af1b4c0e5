"""Work out how plain text is divided into words and clues."""

import csv
import io
import re

from letterloom.base.limits import MAX_WORDS, too_many_words
from letterloom.base.translation import tr
from letterloom.lists.choices import ALL_COLUMNS, Choices
from letterloom.lists.headings import Row, is_header, looks_like_clues, sounds_like_title
from letterloom.lists.markers import without_markers
from letterloom.lists.table import read_table
from letterloom.lists.word_list import Entry, WordList
from letterloom.text.letters import checked, tidy, without_invisibles

# Beyond these, the list is refused unread. They leave room for repeats and extra columns.
MOST_ROWS = 4 * MAX_WORDS
MOST_CELLS = 40 * MAX_WORDS

_CLUE_MARK = re.compile(r"(?<=\S) ?(?:：|:(?!\d)| [-–—=] |—) ?(?=\S)")
_COMMAS = str.maketrans("，、،；؛", ",,,;;")
_SEPARATORS = re.compile(r"[,;，、،；؛\t]| {2,}| [•·|/] | (?=\d{1,3}[.)] )")
_LONGEST_LOOKED_AT = 300
_RULE = re.compile(r"[-=_*|:+ ]{3,}|```\w*")
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*', re.IGNORECASE)


def read_text(text: str, choices: Choices, is_table: bool = False, typed: bool = False) -> WordList:
    """`is_table` is for a .csv or .tsv file. In `typed` text, three tokens can be one phrase."""
    if sum(map(text.count, ",;\t|")) > 2 * MOST_CELLS + 20 * text.count("\n"):
        raise too_many_words()
    lines = _lines(text)
    if lines and (declared := _DECLARED.fullmatch(lines[0].strip(" "))):
        return read_table(_cells(lines[1:], declared[1]), choices)
    filled = [line for line in lines if line.strip()]
    if not filled:
        return WordList([])
    tabbed = sum("\t" in line.strip() for line in filled)
    divided = sum(any(mark in line for mark in (",", ";", ": ", " - ")) for line in filled)
    if (
        tabbed
        and 2 * tabbed < len(filled) < 2 * divided
        and (is_table or _has_clues(filled, False))
    ):
        # A stray tab, in a list that something else divides.
        lines, filled = ([line.replace("\t", " ") for line in part] for part in (lines, filled))
    elif tabbed:
        return _read_delimited(lines, "\t", choices, True)
    if 2 * sum("|" in line for line in filled) > len(filled) > 1:
        return read_table(_cells(lines, "|"), choices)
    if _has_clues(filled, is_table):
        return _read_clues(lines, choices)
    plain = [line[:_LONGEST_LOOKED_AT].translate(_COMMAS) for line in filled]
    delimiter = max(";,", key=lambda mark: sum(mark in line for line in plain))
    if any(delimiter in line for line in plain):
        return _read_delimited(lines, delimiter, choices, is_table)
    if len(filled) == 1 and not is_table and not _SEPARATORS.search(filled[0].strip()):
        return _read_one_line(filled[0], choices, typed)
    spaced = [[tidy(cell) for cell in re.split(" {2,}", line.strip())] for line in lines]
    if _is_words_and_clues(spaced):
        return read_table(spaced, choices)
    return _read_words(lines, choices, is_table)


def _lines(text: str) -> list[str]:
    """Keeps one empty line out of each run of them."""
    lines: list[str] = []
    for match in re.finditer(
        r"([^\r\n\v\f\x85\u2028\u2029]+)(\r\r\n|\r\n|.)?(\s*[\r\n])?", text, re.DOTALL
    ):
        if len(lines) > 2 * MOST_ROWS or match[1].count(" ") > MOST_CELLS:
            raise too_many_words()
        if len(match[1]) > MOST_CELLS:
            checked(max(_SEPARATORS.split(match[1]), key=len))
        line = re.sub(r"[^\S\t ]", " ", without_invisibles(match[1]))
        if not _RULE.fullmatch(line) and (line.strip(" \t,;") or (lines and lines[-1])):
            lines.append(line if line.strip(" \t,;") else "")
        if match[3] and lines and lines[-1]:
            lines.append("")
    return lines


def _cells(lines: list[str], delimiter: str) -> list[Row]:
    if sum(line.count(delimiter) for line in lines) > 2 * MOST_CELLS:
        raise too_many_words()
    source = io.StringIO("\n".join(lines))
    try:
        rows = list(csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=True))
    except (csv.Error, ValueError, TypeError):
        # Not CSV after all: `"Big Apple" is its nickname` is text with quotation marks in it.
        rows = [line.split(delimiter) for line in lines]
    if len(rows) * max(map(len, rows), default=0) > 10 * MOST_CELLS:
        raise too_many_words()
    return [[_unescaped(tidy(cell)) for cell in row] for row in rows]


def _unescaped(cell: str) -> str:
    """Spreadsheets write ="0042" to keep a number as text."""
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell


def _read_delimited(lines: list[str], delimiter: str, choices: Choices, is_table: bool) -> WordList:
    rows = _cells(lines, delimiter)
    runs_on = (
        not is_table
        and all(", " in line for line in lines if line)
        and lines[0].rstrip().endswith(",")
    )
    if choices.column or (_is_words_and_clues(rows) and not runs_on):
        if not is_table and delimiter == "," and not any(map(is_header, rows[:8])):
            rows = _cells_with_whole_clues(lines, rows)
        return read_table(rows, choices)
    filled = [line.strip() for line in lines if line]
    widths = [sum(map(bool, row)) for row in rows if sum(map(bool, row)) > 1]
    is_regular = len(widths) > 1 and len(set(widths)) == 1 and len(widths) >= 0.6 * len(filled)
    is_prose = delimiter != "\t" and any(
        f"{delimiter} " in line or line.endswith(delimiter) for line in filled
    )
    if (is_table and delimiter != "\t" and not is_prose) or (is_regular and not is_prose):
        return read_table(rows, choices)
    if is_table and len({len(row) for row in rows if row}) == 1:
        return read_table(rows, choices)
    cells = [cell for row in rows for cell in row or [""]]
    is_quoted = any('"' in line for line in filled)
    result = (
        _read_words(lines, choices, is_table)
        if not is_quoted
        else read_table([[c] for c in cells], choices, False)
    )
    if len(filled) > 2 and 0 < 2 * len(widths) < len(filled) and not is_quoted:
        result.notices.append(
            tr("Lines with a comma or tab were split. Put a phrase in quotation marks to keep it.")
        )
    return result


def _cells_with_whole_clues(lines: list[str], rows: list[Row]) -> list[Row]:
    """In text that nobody quoted, the commas after the first belong to the clue."""
    if any('"' in line for line in lines) or len({len(row) for row in rows if row[1:]}) == 1:
        return rows
    return [[tidy(cell) for cell in line.split(",", 1)] for line in lines]


def _is_words_and_clues(rows: list[Row]) -> bool:
    wide = [row for row in rows if sum(map(bool, row)) > 1]
    if len(wide) > 1 and any(
        (is_header(row) and len(row) <= 12 and row[0][:1].isupper()) or _is_plain_header(row)
        for row in wide[:8]
    ):
        return True
    if not wide or (len(wide) == 1 and len(wide[0]) > 2):
        return False
    columns = [
        [row[at] for row in wide if at < len(row)] for at in range(min(6, max(map(len, wide))))
    ]
    verdicts = {
        looks_like_clues(column) for column in columns if sum(map(bool, column)) * 2 >= len(wide)
    }
    return verdicts == {True, False} and (len(wide) > 1 or len(wide[0][-1].split()) > 3)


def _is_plain_header(row: Row) -> bool:
    return is_header(row) and not {"word", "term", "clue"}.isdisjoint(map(str.casefold, row))


def _has_clues(lines: list[str], is_table: bool) -> bool:
    """Whether enough lines are a short word, a clue mark and more."""
    count = 0
    lines = lines[1:] if _is_title_line(lines) else lines
    for line in without_markers([tidy(line[:_LONGEST_LOOKED_AT]) for line in lines]):
        word, *clue = _CLUE_MARK.split(line, 1)
        if clue and not _SEPARATORS.search(word) and len(word.split()) <= 4:
            if is_table and line.rstrip(",;") != line:
                continue
            is_list = clue[0].count(",") > 1 and not looks_like_clues(clue[0].split(","))
            count += not (is_list and len(lines) == 1)
    if count and not is_table and count >= sum(bool(_SEPARATORS.search(x.strip())) for x in lines):
        return True  # a few words have clues, and nothing else divides the lines
    return count >= (0.6 if is_table else 0.3) * len(lines)


def _is_title_line(lines: list[str]) -> bool:
    """Whether the first line is a title that only looks like a clue, as `Week 5: Animals` does."""
    label = _CLUE_MARK.split(tidy(lines[0]), 1)[0]
    return len(lines) > 1 and (label.casefold() == "title" or sounds_like_title(label))


def _read_clues(lines: list[str], choices: Choices) -> WordList:
    filled = [tidy(line) for line in lines if line]
    bare = without_markers(filled)
    rows = [_CLUE_MARK.split(line, 1) for line in bare]
    if _is_title_line(filled):
        rows[0] = [bare[0]]
    if not any(row[1:] for row in rows):
        return _read_words(lines, choices, False)
    return read_table(rows, Choices(column=choices.column or "1", header=choices.header))


def _read_words(lines: list[str], choices: Choices, is_table: bool) -> WordList:
    """Every piece between separators is a word."""
    first = next(index for index, line in enumerate(lines) if line)
    label, colon, rest = lines[first].partition(": ")
    if colon and not _SEPARATORS.search(label) and _SEPARATORS.search(rest):
        lines = [f"{label}:", rest, *lines[first + 1 :]]
    pieces: list[str] = []
    for line in lines:
        line = re.sub(r"^\s*(\d{1,4}[.)]|[-*•])\s+", r"\1 ", line).strip()
        is_heading = line.endswith(":") or line.startswith("# ")
        found = [tidy(piece) for piece in ([line] if is_heading else _SEPARATORS.split(line))]
        found = [piece for piece in found if piece]
        if len(found) > 2 and "," in line:
            found[-1] = found[-1].removeprefix("and ")
        if choices.column == ALL_COLUMNS and len(found) == 1 and not is_heading:
            found = found[0].split()
        pieces += found or [""]
    if len(pieces) > 2 * MOST_ROWS:
        raise too_many_words()
    result = read_table([[piece] for piece in pieces], choices, is_table)
    if len(result.entries) > 1 and all(len(e.text.split()) > 3 for e in result.entries):
        result.notices.append(tr("Each line was read as one phrase. Put commas between words."))
        result.columns = {"1": tr("each line is a phrase"), ALL_COLUMNS: tr("split at spaces")}
    return result


def _read_one_line(line: str, choices: Choices, typed: bool) -> WordList:
    phrase = without_markers([tidy(line)])[0]
    tokens = phrase.split()
    if len(tokens) == 1:
        return WordList([Entry(phrase)])
    columns = {"1": tr("the line is one phrase"), ALL_COLUMNS: tr("split at spaces")}
    is_list = choices.column == ALL_COLUMNS if choices.column else len(tokens) > (3 if typed else 2)
    if len(tokens) > MOST_ROWS:
        raise too_many_words()
    if is_list:
        notice = tr("The line was split at its spaces. End a phrase with a comma to keep it whole.")
        return WordList([Entry(token) for token in tokens], "", [notice], columns)
    notices = [] if typed else [tr("The line was read as one phrase. Put commas between words.")]
    return WordList([Entry(phrase)], "", notices, columns)
