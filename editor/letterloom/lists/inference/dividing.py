"""The ways in which lines of text could be divided into cells."""

import csv
import html
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby

from letterloom.base.limits import MAX_FILE_ROWS, too_long_file
from letterloom.lists.inference.asides import CLUE_MARK
from letterloom.lists.inference.cells import cell_text, table_of
from letterloom.lists.inference.headings import KNOWN_HEADINGS, is_header, plain_heading
from letterloom.lists.inference.markers import unquoted, without_markers
from letterloom.lists.inference.plausibility import count_listed, count_tokens, script_of_token
from letterloom.lists.rows import Row, Table
from letterloom.text.brackets import BRACKETED
from letterloom.text.letters import tidy

_DELIMITERS = {"tab": "\t", "semicolon": ";", "comma": ",", "bar": "|"}

_BETWEEN_WORDS = r"[,;，、،；؛\t|]| {2,}| [•·/] | (?=\d{1,3}[.)] )"
_SEPARATED = re.compile(_BETWEEN_WORDS)
_PIECE = re.compile(
    rf'(?:"[^"]{{0,999}}"|“[^“”]{{0,999}}”|{BRACKETED}|(?!{_BETWEEN_WORDS}).)+', re.DOTALL
)
_TOKEN = re.compile(rf"(?:(?:{BRACKETED}) ?)*+(?: ?(?:{BRACKETED})|\S)+|{BRACKETED}")
_GAP = re.compile(r" {2,}")
_ODD_MARK = re.compile(r"(?<=[\w)\]]) ?([/\\~=<>*#@^+_:|-]{2,9}|[=~/\\→])(?= ?[\w(\[\"])")
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*|#separator:(.+)', re.IGNORECASE)
_DATE = re.compile(r"\d+/\d+/\d+")
_NOT_A_FIELD = re.compile(r"#(?:tags|guid|deck|notetype) column:(\d{1,3})")  # as Anki declares
_TAG = re.compile(r"</?\w[^<>]{0,200}>|\[sound:[^\]]*\]")
_OPENS_A_CLUE = re.compile(
    r"(?:an?|to|the|it|when|something|someone|n\.|v\.|adj\.) ", re.IGNORECASE
)


def likely_separators(lines: list[Row]) -> list[str]:
    """The separators that occur in the lines, in order of preference should they weigh the same."""
    for line in lines[:6]:
        if declared := _DECLARED.fullmatch(line.text):
            name = declared[1] or declared[2].lower().replace("pipe", "bar")
            if any(_DELIMITERS.get(name, name) in x.cells[0] for x in lines if x.is_content):
                return [next((key for key, mark in _DELIMITERS.items() if mark == name), name)]
    texts = [line.text.strip() for line in lines if line.is_content]
    whole = "\n".join(texts)
    odd = Counter(
        mark[1] for text in texts[:200] if (mark := _ODD_MARK.search(_DATE.sub("", text)))
    )
    holds = {
        "none": True,
        "list": _SEPARATED.search(whole),
        "colon": CLUE_MARK.search(whole),
        **{name: mark in whole for name, mark in _DELIMITERS.items()},
        "gap": "  " in whole,
        **{mark: count > max(1, 0.7 * len(texts[:200])) for mark, count in odd.most_common(1)},
        "first-space": 2 * sum(" " in text for text in texts) > len(texts) > 1,
        "space": " " in whole,
    }
    return [name for name, is_held in holds.items() if is_held]


def divided(lines: list[Row], separator: str, is_saved_as_table: bool = False) -> Table:
    """The table that results from cutting the lines at a separator, named as in `SEPARATORS`."""
    if any(line.text == "#html:true" for line in lines[:6]):
        lines = [
            x.with_cells(html.unescape(_TAG.sub(" ", x.text))) if x.is_content else x for x in lines
        ]
    if separator in _DELIMITERS or separator == "gap":
        return _table_of_columns(lines, separator, is_saved_as_table)
    if separator in ("list", "space"):
        return _table_of_words(lines, separator)
    lines = _without_markers(lines)
    if separator == "none":
        return Table(_split_each(lines, lambda text: [text]), is_saved_as_table=is_saved_as_table)
    if separator == "first-space":
        bias = 0.45 * share - 0.9 if (share := _share_with_clue_start(lines)) else -1.2
        return Table(_split_each(lines, _split_before_clue), separator, True, bias=bias)
    mark = CLUE_MARK if separator == "colon" else re.compile(re.escape(separator))
    return Table(_split_each(lines, partial(_split_at_first, mark)), separator, is_paired=True)


def could_have_clues(lines: list[Row]) -> bool:
    """Whether at least half the lines are one word followed by what could begin a clue."""
    rests = [line.text.partition(" ")[2] for line in lines[:200] if line.is_content]
    return 2 * sum(bool(_OPENS_A_CLUE.match(rest)) for rest in rests) >= len(rests)


def _without_markers(lines: list[Row]) -> list[Row]:
    bare = iter(without_markers([line.cells[0].strip() for line in lines if line.is_content]))
    return [_with_bare_text(line, next(bare)) if line.is_content else line for line in lines]


def _with_bare_text(line: Row, text: str) -> Row:
    return Row((text,), "item" if text != line.cells[0].strip() else line.kind, *line[2:])


def _split_each(lines: list[Row], divide: Callable[[str], Iterable[str]]) -> list[Row]:
    return [
        line.with_cells(*[cell_text(unquoted(cell.strip())) for cell in divide(line.cells[0])])
        if line.is_content
        else line
        for line in lines
    ]


def _split_at_first(mark: re.Pattern[str], text: str) -> list[str]:
    """Split text in two at the first `mark` outside brackets. With none, the text stays whole."""
    masked = re.sub(BRACKETED, lambda found: "x" * len(found[0]), text)
    found = mark.search(masked)
    return [text[: found.start()], text[found.end() :]] if found else [text]


def _clue_start(tokens: list[str]) -> int | None:
    """The index of the token where a clue begins, by a change of script or a capital, or None."""
    script, is_sentence = script_of_token(tokens[0]), tokens[-1].endswith((".", "!", "?"))
    for at, token in enumerate(tokens[1:4], 1):
        if token[0] in "([":
            continue
        if script and script_of_token(token) not in (script, ""):
            return at
        is_marked_off = tokens[at - 1].islower() or tokens[at - 1].isupper() or is_sentence
        rest = tokens[at + 1 :]
        goes_on_small = len(rest) > 1 and 2 * sum(x[0].islower() for x in rest) > len(rest)
        if token[0].isupper() and not token[1:].isupper() and is_marked_off and goes_on_small:
            return at
    return None


def _split_before_clue(text: str) -> list[str]:
    tokens = text.split()
    at = _clue_start(tokens) or 1
    return [" ".join(tokens[:at]), " ".join(tokens[at:])]


def _share_with_clue_start(lines: list[Row]) -> float:
    texts = [line.text.split() for line in lines[:200] if line.is_content]
    share = sum(_clue_start(tokens) is not None for tokens in texts) / max(1, len(texts))
    return share if share >= 0.6 else 0


def _table_of_columns(lines: list[Row], separator: str, is_saved_as_table: bool) -> Table:
    rows = [
        line.with_cells(*map(cell_text, _cells_of(line.cells[0], separator)))
        if line.is_content
        else line
        for line in lines
    ]
    if unread := {int(x[1]) - 1 for line in lines[:8] if (x := _NOT_A_FIELD.fullmatch(line.text))}:
        rows = [
            row.with_cells(*(x for at, x in enumerate(row.cells) if at not in unread))
            if row.is_content
            else row
            for row in rows
        ]
    texts = [line.cells[0] for line in lines if line.is_content]
    widths = Counter(row.filled for row in rows if row.filled > 1)
    is_prose = separator in ("comma", "semicolon") and any(
        f"{_DELIMITERS[separator]} " in text for text in texts
    )
    is_ragged_text = separator == "comma" and is_prose and not is_saved_as_table and len(widths) > 1
    if is_ragged_text and not any('"' in text for text in texts) and not _has_header(rows):
        # In text that nobody quoted, the commas after the first belong to the clue.
        rows = _split_each(lines, lambda text: text.split(",", 1))
    is_regular = len(widths) == 1 and widths.total() >= max(2, 0.6 * len(texts))
    is_meant = (is_regular or (is_saved_as_table and widths.total() > 1)) and not is_prose
    bias = 0.03 if is_meant and separator != "gap" else -0.03
    if widths.total() == 1 and len(texts) > 1 and _has_unfilled_header(rows):
        bias = 0.03
    elif (widths.total() == 1 and separator != "tab") or (
        is_prose and 2 * widths.total() < len(texts)
    ):
        bias = -0.25
    elif (
        is_prose
        and not is_saved_as_table
        and 2 * sum(x.rstrip().endswith(",") for x in texts) >= widths.total()
    ):
        bias = -0.5  # one list, run on over several lines
    return replace(
        table_of(rows), separator=separator, is_saved_as_table=is_saved_as_table, bias=bias
    )


def _has_header(rows: list[Row]) -> bool:
    return any(is_header(row.cells) for row in rows[:8])


def _has_unfilled_header(rows: list[Row]) -> bool:
    """Whether the rows have a header of known names only, as a half-filled template has."""
    names = {
        plain_heading(cell) for row in rows[:8] if row.filled > 1 for cell in row.cells if cell
    }
    return _has_header(rows) and names <= KNOWN_HEADINGS


def _cells_of(text: str, separator: str) -> list[str]:
    if separator == "gap":
        return _GAP.split(text.strip())
    delimiter = _DELIMITERS[separator]
    if '"' not in text:
        return text.split(delimiter)
    try:
        cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        # Not CSV after all: `"Big Apple" is its nickname` is text with quotation marks in it.
        cells = text.split(delimiter)
    # Spreadsheets write ="0042" to keep a number as text.
    return [x[2:-1] if x.startswith('="') and x.endswith('"') else x for x in cells]


def _table_of_words(lines: list[Row], separator: str) -> Table:
    """A table with a row for each word, from lines that hold several words each."""
    if separator == "space":
        lines = _without_markers(lines)
    rows: list[Row] = []
    for line in lines:
        rows += _rows_of_words(line, separator) if line.is_content else [line]
        if len(rows) > MAX_FILE_ROWS:
            raise too_long_file()
    rows = _split_each(_without_markers(rows), lambda text: [text])
    # The pieces of a line are items if its first is.
    for _, group in groupby(range(len(rows)), lambda at: (rows[at].line, rows[at].is_content)):
        first, *rest = group
        for at in rest if rows[first].kind == "item" else ():
            rows[at] = rows[at]._replace(kind="item")
    if separator == "list":
        is_numbered = len(rows) > len(lines) and all(row.kind != "plain" for row in rows[2:])
        has_numbers = sum(len(re.findall(r"\d[.)] ", line.text)) for line in lines) > len(lines)
        return Table(rows, separator, bias=0.1 if is_numbered and has_numbers else 0)
    texts = [line.text for line in lines if line.is_content]
    is_one_line = len(lines) == len(texts) == 1
    is_list = is_one_line and count_tokens(texts[0]) > 2 and not _is_proper_name(texts[0])
    return Table(rows, separator, bias=-0.2 if is_list and "  " not in texts[0] else -1)


def _is_proper_name(text: str) -> bool:
    """Whether text is one name of several words, such as `United States of America`."""
    tokens = text.split()
    small = [token for token in tokens if not token[0].isupper()]
    ends_capital = tokens[0][0].isupper() and tokens[-1][0].isupper()
    return ends_capital and len(tokens) < 8 and bool(small) and max(map(len, small)) < 4


def _rows_of_words(line: Row, separator: str) -> Iterator[Row]:
    text = re.sub(r"^\s*(\d{1,4}[.)]|[-*•])\s+", r"\1 ", line.cells[0]).strip()
    label, *rest = _split_at_first(CLUE_MARK, text)
    if rest and not _SEPARATED.search(label) and count_listed(rest[0]) > 1:
        title = tidy(unquoted(without_markers([label])[0]))
        yield Row((title,), "heading", line.after_gap, line.line, 7)
        text = rest[0]
    found = [piece.strip() for piece in _PIECE.findall(text) if piece.strip()]
    if (len(found) > 2 and "," in text) or (len(found) > 1 and found[-1].startswith("and ")):
        found[-1] = found[-1].removeprefix("and ")
        if found[-1].count(".") == 1:
            found[-1] = found[-1].removesuffix(".")
    if separator == "space":
        found = [token for piece in found for token in _TOKEN.findall(piece)]
    for number, piece in enumerate(found):
        yield Row((piece,), line.kind, line.after_gap and not number, line.line)
