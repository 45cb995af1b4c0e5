"""Find the title, the words and their clues in rows of cells."""

import re
from collections.abc import Sequence

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import quoted, quoted_list, tr
from letterloom.lists.choices import ALL_COLUMNS, AmbiguousListError, Choices
from letterloom.lists.headings import (
    CLUE_HEADINGS,
    PLAIN_HEADINGS,
    WORD_HEADINGS,
    Row,
    as_title,
    count_filled,
    heading_key,
    is_header,
    is_titled,
    looks_like_clues,
)
from letterloom.lists.markers import without_markers
from letterloom.lists.word_list import Entry, WordList

_REMARK = re.compile(
    r"(#|//|total\b|exported\b|generated\b|source:|notes?:|page \d)", re.IGNORECASE
)


def read_table(rows: Sequence[Row], choices: Choices, is_table: bool = True) -> WordList:
    """Empty rows count: they set a title apart. `is_table` is false for plain lines of text."""
    width = max(map(len, rows), default=0)
    used = [at for at in range(width) if any(at < len(row) and row[at] for row in rows)]
    rows = [[row[at] if at < len(row) else "" for at in used] for row in rows]
    result = WordList([])
    if not used:
        return result
    if len(used) == 1:
        _read_column([row[0] for row in rows], choices, is_table, result)
    else:
        _TableReading([row for row in rows if any(row)], choices, result).read()
    return result


def _read_column(cells: list[str], choices: Choices, is_table: bool, result: WordList) -> None:
    start = next(index for index, cell in enumerate(cells) if cell)
    end = max(index for index, cell in enumerate(cells) if cell)
    cells = cells[start : end + 1]
    heading = next(
        (i for i, cell in enumerate(cells[:6]) if heading_key(cell) in PLAIN_HEADINGS), None
    )
    if choices.header:
        heading = heading or 0
    elif heading is not None and (
        choices.header is False
        or heading == len(cells) - 1
        or not (is_table or (cells[heading][0].isupper() and cells[-1][0].islower()))
        or (heading and cells[heading - 1] and not is_titled(cells))
    ):
        heading = None
    if heading is not None:
        above = [cell for cell in cells[:heading] if cell]
        _note_title(above, result)
        result.notices.append(tr("{text} was taken as a heading.", text=quoted(cells[heading])))
        cells = cells[heading + 1 :]
    elif choices.header is not False and is_titled(cells):
        _note_title(cells[:1], result)
        cells = cells[1:]
    labels = [cell for cell in cells if cell.endswith(":") or cell.startswith(("# ", "## ", "//"))]
    if len(labels) < count_filled(cells) / 2:
        _note_skipped(labels, result)
        skipped = set(labels)
        cells = [cell for cell in cells if cell not in skipped]
    result.entries = [Entry(text) for text in without_markers([cell for cell in cells if cell])]


def _note_title(lines: list[str], result: WordList) -> None:
    if lines:
        result.title = as_title(lines[0])
        result.title_notice = tr("{text} was taken as the title.", text=quoted(result.title))
        result.notices.append(result.title_notice)
        _note_skipped(lines[1:], result)


def _note_skipped(texts: list[str], result: WordList) -> None:
    if texts:
        result.notices.append(
            tr("Left out, as not being words: {texts}.", texts=quoted_list(texts))
        )


class _TableReading:
    """Reads a table of two or more columns."""

    def __init__(self, rows: list[Row], choices: Choices, result: WordList) -> None:
        self.choices = choices
        self.result = result
        self.header, self.rows = self._split_off_top(rows)
        self.columns = [list(column) for column in zip(*self.rows, strict=True)]
        filled = [at for at, column in enumerate(self.columns) if any(column)]
        texts = [at for at in filled if not _is_numeric(self.columns[at])]
        self.candidates = (
            texts or [at for at in filled if not _counts_up(self.columns[at])] or filled
        )
        result.columns = {str(at + 1): self._describe(at) for at in filled}
        result.columns[ALL_COLUMNS] = tr("every cell is a word")

    def _split_off_top(self, rows: list[Row]) -> tuple[Row, list[Row]]:
        named = (self.choices.column or "").casefold()

        def is_heading_row(row: Row) -> bool:
            return is_header(row) or (
                named in map(str.casefold, row)
                and not named.isdecimal()
                and named not in ("", ALL_COLUMNS)
            )

        first_wide = next((index for index, row in enumerate(rows) if count_filled(row) > 1), 0)
        heading = next((index for index, row in enumerate(rows[:8]) if is_heading_row(row)), None)
        # Further down, a row of headings must follow nothing but a title and remarks.
        if heading is not None and heading > first_wide:
            names = set(map(heading_key, rows[heading]))
            narrower = all(
                count_filled(row) < count_filled(rows[heading]) for row in rows[:heading]
            )
            if not (names & PLAIN_HEADINGS and (narrower or names & CLUE_HEADINGS)):
                heading = None
        if self.choices.header is not None:
            heading = (first_wide if heading is None else heading) if self.choices.header else None
        elif heading is not None and not self._is_surely_header(rows[heading], named):
            heading = None
        top = heading
        if top is None:
            # Lone cells on top are a title, unless they are like the words that have no clue.
            lone = [next(filter(None, row)) for row in rows[:first_wide]]
            is_title = bool(lone) and (
                is_titled([*lone, "", *(next(filter(None, row)) for row in rows[first_wide:])])
                or (
                    lone[0][0].isupper() and all(count_filled(row) > 1 for row in rows[first_wide:])
                )
            )
            top = first_wide if is_title else 0
        _note_title([" ".join(filter(None, row)) for row in rows[:top]], self.result)
        header = [] if heading is None else rows[heading]
        known = [cell for cell in header if heading_key(cell) in WORD_HEADINGS | CLUE_HEADINGS]
        if len(known) == 1:
            text = quoted(", ".join(filter(None, header)))
            self.result.notices.append(tr("{text} was taken as a heading.", text=text))
        body = [row for row in rows[top + bool(header) :] if row != header]
        while header and len(body) > 1 and _is_remark(body[-1]):
            _note_skipped([" ".join(filter(None, body.pop()))], self.result)
        return header, body

    def _is_surely_header(self, row: Row, named: str) -> bool:
        """`answer` and `question` can be spelling words, so alone they must be capitalised."""
        known = [cell for cell in row if heading_key(cell) in WORD_HEADINGS | CLUE_HEADINGS]
        return (
            len(known) != 1
            or known[0][0].isupper()
            or heading_key(known[0]) in PLAIN_HEADINGS | {named, "clue", "definition"}
        )

    def read(self) -> None:
        if not self.rows:
            return
        word_at = self._chosen_column() if self.choices.column else self._guess_word_column()
        if word_at is None:
            cells = [row[at] for row in self.rows for at in self.candidates if row[at]]
            self.result.entries = [Entry(text) for text in without_markers(cells)]
            return
        clue_at = self._clue_column(word_at)
        rows = [row for row in self.rows if row[word_at]]
        words = without_markers([row[word_at] for row in rows])
        clues = [None if clue_at is None else row[clue_at] or None for row in rows]
        self.result.entries = list(map(Entry, words, clues))
        wordless = [next(filter(None, row)) for row in self.rows if not row[word_at]]
        _note_skipped([text for text in wordless if not _is_numeric([text])], self.result)
        if unused := [at for at in self.candidates if at not in (word_at, clue_at)]:
            names = "; ".join(map(self._describe, unused[:4]))
            self.result.notices.append(tr("These columns were not used: {names}.", names=names))

    def _chosen_column(self) -> int | None:
        wanted = (self.choices.column or "").casefold()
        if wanted == ALL_COLUMNS:
            return None
        if wanted in self.result.columns:
            return int(wanted) - 1
        if wanted in (names := [cell.casefold() for cell in self.header]):
            return names.index(wanted)
        raise LetterloomError(
            tr(
                "It has no column {name}. Its columns are {columns}.",
                name=quoted(wanted),
                columns="; ".join(f"{key} ({text})" for key, text in self.result.columns.items()),
            )
        )

    def _headed(self, headings: set[str]) -> list[int]:
        return [at for at, cell in enumerate(self.header) if heading_key(cell) in headings]

    def _guess_word_column(self) -> int | None:
        headed = self._headed(PLAIN_HEADINGS) or self._headed(WORD_HEADINGS)
        if len(headed) == 1:
            return headed[0]
        clues = self._headed(CLUE_HEADINGS)
        rest = [at for at in self.candidates if at not in clues]
        short = [at for at in rest if not looks_like_clues(self.columns[at])]
        # A column of few values, such as a level or a topic, sorts the words and is not them.
        varied = [at for at in short if 2 * len(set(self.columns[at])) > len(self.rows)]
        for found in (rest, short, varied):
            if len(found) == 1:
                return found[0]
        if len(self.rows) == 1 and short == self.candidates and not self.header:
            return None
        raise AmbiguousListError(
            tr("It has several columns, and more than one could hold the words."),
            "column",
            self.result.columns,
        )

    def _clue_column(self, word_at: int) -> int | None:
        others = [at for at in self.candidates if at != word_at]
        found = [at for at in self._headed(CLUE_HEADINGS) if at != word_at]
        if not self.header or self.choices.column:
            found += [at for at in others if looks_like_clues(self.columns[at])]
            found += others if len(others) == 1 and self.choices.column else []
        elif len(others) == 1 and looks_like_clues(self.columns[others[0]]):
            found += others
        return found[0] if found else None

    def _describe(self, at: int) -> str:
        cells = [*self.header[at : at + 1], *self.columns[at]]
        return ", ".join([cell[:30] for cell in cells if cell][:3])


def _is_remark(row: Row) -> bool:
    first = next(filter(None, row))
    is_bare_word = first.isalpha() and first.islower()
    only_figures = all(_is_numeric([cell]) for cell in row if cell and cell != first)
    return bool(_REMARK.match(first)) and only_figures and not is_bare_word


def _is_numeric(cells: Sequence[str]) -> bool:
    return not any(character.isalpha() for cell in cells for character in cell)


def _counts_up(cells: Sequence[str]) -> bool:
    return [cell.rstrip(".)") for cell in cells] == [str(n + 1) for n in range(len(cells))]
