"""Mark the columns of a table: which hold words, clues and titles."""

import re
from collections.abc import Collection
from functools import cached_property
from itertools import groupby
from statistics import fmean

from letterloom.base.errors import user_error
from letterloom.base.translation import quoted, tr
from letterloom.lists.choices import ALL_COLUMNS, Choices, Mark, Option, Question, Split
from letterloom.lists.inference.cells import is_numbering
from letterloom.lists.inference.header_rows import NUMBERED_WORD, header_row
from letterloom.lists.inference.headings import (
    CLUE_HEADINGS,
    PLAIN_HEADINGS,
    TITLE_HEADINGS,
    WORD_HEADINGS,
    is_numbered_title,
    plain_heading,
)
from letterloom.lists.inference.markers import is_marker
from letterloom.lists.inference.plausibility import (
    count_listed,
    looks_like_clues,
    mean_tokens,
    word_likeness,
)
from letterloom.lists.rows import Marks, Row, Table
from letterloom.text.brackets import outside_brackets

_CODE = re.compile(r"(?=\S*\d)\S+|https?://\S+|\S+\.(?:png|jpe?g|gif|svg|mp3|wav)")
_PART_OF_SPEECH = re.compile(r"(?:n|v|adj|adv|prep|conj|pron|m|f|nm|nf|pl)\.?", re.IGNORECASE)
_MOST_LOOKED_AT = 2_000
_MOST_OPTIONS = 12


def mark_columns(table: Table, choices: Choices) -> Marks:
    """Decide which columns hold words, clues and titles. `LineMarker` then marks the rows."""
    if table.width == 1:
        return Marks(lines=[], columns=["word"], split=choices.split)
    return _ColumnMarker(table, choices).marks()


def describe_column(table: Table, at: int) -> str:
    """A column's first few different cells, by which a message can name the column."""
    cells = [row.cell(at) for row in table.rows[:30] if row.is_content and row.filled > 1]
    return ", ".join([" ".join(cell[:30].split()) for cell in dict.fromkeys(cells) if cell][:3])


class _ColumnMarker:
    def __init__(self, table: Table, choices: Choices) -> None:
        self.table, self.choices = table, choices
        self.header = header_row(table.rows, choices)
        headings = () if self.header is None else table.rows[self.header].cells
        self.names = list(map(plain_heading, headings))
        first = 0 if self.header is None else self.header + 1
        body = [row for row in table.rows[first:] if row.is_content]
        # A lone cell on top is likely a title, and says nothing of its column.
        first_wide = next((at for at, row in enumerate(body) if row.filled > 1), 0)
        top = first_wide if self.header is None else 0
        self.body = body[top : top + _MOST_LOOKED_AT]
        self.columns = [[row.cell(at) for row in self.body] for at in range(table.width)]
        self.filled = [at for at in range(table.width) if any(r.cell(at) for r in body)]
        text_columns = [at for at in self.filled if not is_numbering(self.columns[at])]
        self.text_columns = (
            [at for at in text_columns if not _holds_codes(self.columns[at])]
            or text_columns
            or [at for at in self.filled if not _counts_up(self.columns[at])]
            or self.filled
            or [0]
        )

    def marks(self) -> Marks:
        marks = self._guess_marks()
        for at, mark in self.choices.column_marks.items():
            if at < len(marks.columns):
                marks.columns[at], marks.question = mark, None
        words = marks.columns_marked("word")
        marks.list_columns = frozenset(at for at in words if self._lists_words(at, 2))
        marks.unused = tuple(
            at
            for at in self.text_columns
            if marks.columns[at] == "ignored" and at not in self.choices.column_marks
        )
        if self.choices.split != "auto":
            marks.split = self.choices.split
        elif marks.columns_marked("title"):
            is_row_each = len(words) > 1 and not marks.columns_marked("clue")
            marks.split = "rows" if is_row_each else "groups"
        elif marks.split != "columns" or len(words) < 2:
            marks.split = "auto"
        return marks

    def _marks_for(
        self, words: list[int], title: int | None = None, split: Split = "auto"
    ) -> Marks:
        columns: list[Mark] = ["ignored"] * self.table.width
        for at in words:
            columns[at] = "word"
        if title is not None:
            columns[title] = "title"
        if len(words) == 1 and (clue := self._clue_column(words[0], title)) is not None:
            columns[clue] = "clue"
        return Marks(lines=[], columns=columns, header=self.header, split=split)

    def _guess_marks(self) -> Marks:
        choices, split = self.choices, self.choices.split
        if choices.column and choices.column.casefold() == ALL_COLUMNS:
            return self._marks_for(self.text_columns)
        if split == "columns" or (
            split in ("auto", "none") and not choices.column and self._has_list_per_column()
        ):
            return self._marks_by_columns()
        word = self._chosen_column() if choices.column else self._word_column()
        is_listing = word is not None and self._lists_words(word, 2)
        is_row_each = split in ("auto", "none") and word is None and self._has_list_per_row()
        if is_row_each or (split == "rows" and not is_listing):
            return self._marks_by_rows()
        if word is not None:
            return self._marks_for([word], self._title_column(word))
        if split == "groups":
            title = min(self.text_columns, key=lambda at: len(set(self.columns[at])))
            return self._marks_for([at for at in self.text_columns if at != title][:1], title)
        if (len(self.body) == 1 and self.header is None) or self._is_numbered_across():
            return self._marks_for(self.text_columns)
        likely = self._full_columns or self.text_columns
        marks = self._marks_for(likely[:1], self._title_column(likely[0]) if self.names else None)
        if len(likely) == 2:
            marks.columns[likely[1]] = "clue"
        marks.question = self._which_column_question()
        return marks

    @cached_property
    def _full_columns(self) -> list[int]:
        """The columns of text that most rows fill, except any column of titles."""
        full = (at for at in self.text_columns if 2 * self.columns[at].count("") < len(self.body))
        return [at for at in full if at not in self._columns_headed(TITLE_HEADINGS)]

    def _which_column_question(self) -> Question:
        options = [
            Option("column", str(at + 1), describe_column(self.table, at))
            for at in self.filled[:_MOST_OPTIONS]
        ]
        options.append(Option("column", ALL_COLUMNS, tr("every cell is a word")))
        options.append(Option("split", "columns", tr("each column is a puzzle")))
        if len(self.text_columns) > 2:
            options.append(Option("split", "rows", tr("each row is a puzzle")))
        text = tr("It has several columns, and more than one could hold the words.")
        return Question(text, options)

    def _has_list_per_column(self) -> bool:
        if len(self.text_columns) < 2 or len(self.body) < 2:
            return False
        top = self.body[0] if self.header is None else self.table.rows[self.header]
        titles = [top.cell(x) for x in self.text_columns if not self._holds_clues(x)]
        are_lists = len(self.body) == 2 and all(
            count_listed(self.columns[at][0]) == 1 and count_listed(self.columns[at][1]) > 2
            for at in self.text_columns
        )
        above = self.table.rows[self.header - 1] if self.header else Row(())
        headed = self._columns_headed(WORD_HEADINGS)
        are_titled = len(headed) == above.filled > 1 and all(map(above.cell, headed))
        return are_lists or are_titled or (len(titles) > 1 and all(map(is_numbered_title, titles)))

    def _is_numbered_across(self) -> bool:
        """Whether one list goes on in the next columns, each with its numbers before it."""
        numbers = [self.columns[at - 1][0] for at in self.text_columns if at and self.body]
        return len(set(numbers)) == len(self.text_columns) and all(map(is_marker, numbers))

    def _has_list_per_row(self) -> bool:
        first = [cell for cell in self.columns[self.text_columns[0]] if cell]
        is_named = sum(bool(NUMBERED_WORD.fullmatch(name)) for name in self.names) > 2
        is_titled = bool(self._columns_headed(TITLE_HEADINGS)) or all(map(is_numbered_title, first))
        return is_named or (len(self.text_columns) > 3 and is_titled)

    def _marks_by_columns(self) -> Marks:
        """Marks for a table with a list in each column, each perhaps followed by its clues."""
        marks = self._marks_for([], split="columns")
        for at in self.text_columns:
            # A cell that lists several words can have no clue.
            follows_words = (
                at > 0 and marks.columns[at - 1] == "word" and not self._lists_words(at - 1, 2)
            )
            marks.columns[at] = "clue" if follows_words and self._holds_clues(at) else "word"
        if marks.header is None and self.choices.header is not False and len(self.body) > 1:
            titles = [self.body[0].cell(at) for at in marks.columns_marked("word")]
            if not all(title.islower() for title in titles if title):
                marks.header = self.table.rows.index(self.body[0])
        return marks

    def _marks_by_rows(self) -> Marks:
        title = next(iter(self._columns_headed(TITLE_HEADINGS)), self.text_columns[0])
        named = [at for at, name in enumerate(self.names) if NUMBERED_WORD.fullmatch(name)]
        cells = [cell for cell in self.columns[title] if cell]
        has_titles = title not in named and (self.names or not all(map(str.islower, cells)))
        if not has_titles or self.choices.header is False:
            return self._marks_for(named or self.text_columns)
        words = [at for at in self.text_columns if at != title]
        marks = self._marks_for(named or [at for at in words if at > title] or words, title)
        marks.columns = ["word" if mark == "clue" else mark for mark in marks.columns]
        return marks

    def _chosen_column(self) -> int:
        wanted = (self.choices.column or "").casefold()
        if wanted.isdecimal() and len(wanted) < 9 and int(wanted) - 1 in self.filled:
            return int(wanted) - 1
        header = () if self.header is None else self.table.rows[self.header].cells
        if wanted in (names := [cell.casefold() for cell in header]):
            return names.index(wanted)
        columns = (f"{at + 1} ({describe_column(self.table, at)})" for at in self.filled[:20])
        raise user_error(
            "It has no column {name}. Its columns are {columns}.",
            name=quoted(wanted),
            columns="; ".join(columns),
        )

    def _columns_headed(self, headings: Collection[str]) -> list[int]:
        found = [at for at, name in enumerate(self.names) if name in headings and at in self.filled]
        if isinstance(headings, tuple):
            found.sort(key=lambda at: headings.index(self.names[at]))
        return found

    def _holds_clues(self, at: int) -> bool:
        return at in self._columns_headed(CLUE_HEADINGS) or (
            looks_like_clues(self.columns[at]) and not self._lists_words(at, 4)
        )

    def _lists_words(self, at: int, least: int) -> bool:
        """Whether most cells of a column are lists, of about `least` words or more."""
        cells = [cell for cell in self.columns[at][:100] if cell]
        counts = list(map(count_listed, cells))
        several = sum(count > 1 for count in counts)
        if several < 0.5 * len(cells) or not several:
            return False
        mean = fmean(count for count in counts if count > 1)
        has_breaks = sum("\n" in cell for cell in cells) >= several
        if least == 2:
            return mean >= 3 or has_breaks or bool(self.names)
        return mean >= (least - 1 if has_breaks else least) and several > 0.6 * len(cells)

    def _word_column(self) -> int | None:
        """The column that holds the words, or None if more than one could."""
        headed = self._columns_headed(PLAIN_HEADINGS) or self._columns_headed(WORD_HEADINGS)
        if len(headed) == 1:
            return headed[0]
        if self.table.is_paired:
            is_swapped = mean_tokens(self.columns[0]) >= 4 and mean_tokens(self.columns[1]) < 1.5
            return 1 if is_swapped and len(self.body) > 1 and all(self.columns[1]) else 0
        rest = [at for at in self.text_columns if at not in self._columns_headed(CLUE_HEADINGS)]
        listing = [at for at in rest if self._lists_words(at, 4)]
        untitled = [at for at in rest if at not in self._columns_headed(TITLE_HEADINGS)]
        full = self._full_columns
        short = [at for at in untitled if not self._holds_clues(at) and (at in full or not full)]
        # A column of few values, such as a level or a topic, sorts the words and is not them.
        varied = [at for at in short if not self._is_category_column(at)]
        if len(self.body) == 1 and len(rest) > 2 and not self.names:
            return None
        candidates = (rest, listing, untitled, short, varied)
        return next((found[0] for found in candidates if len(found) == 1), None)

    def _is_category_column(self, at: int) -> bool:
        cells = self.columns[at]
        if 2 * len(set(cells)) <= len(cells) and all(cells):
            return True
        # A title may stand only in the first row of its group, as a merged cell does.
        is_first = at == self.text_columns[0]
        return is_first and bool(cells[0]) and 1 < self._count_distinct(at) <= len(cells) / 3

    def _title_column(self, word: int) -> int | None:
        others = [at for at in self.filled if at != word]
        headed = [at for at in self._columns_headed(TITLE_HEADINGS) if at != word]
        if self._lists_words(word, 2):
            titles = headed or [at for at in others if at in self.text_columns and at < word]
            return next(iter(titles), None)
        sorting = [at for at in others if 1 < self._count_distinct(at) <= len(self.body) / 2]
        is_named = [at for at in headed if at in sorting or self._count_distinct(at) == 1]
        if self.choices.split == "groups":
            titles = is_named or [at for at in sorting if at in self.text_columns] or sorting
            return next(iter(titles), None)
        if is_named or self.names:
            return next(iter(is_named), None)
        for at in sorting:
            runs = len(list(groupby(filter(None, self.columns[at]))))
            is_capital = all(cell[0].isupper() for cell in self.columns[at] if cell)
            if at < word and is_capital and runs == self._count_distinct(at) <= len(self.body) / 3:
                return at
        return None

    def _count_distinct(self, at: int) -> int:
        return len(set(self.columns[at]) - {""})

    def _clue_column(self, word: int, title: int | None) -> int | None:
        if self.table.is_paired:
            return 1 - word
        others = [at for at in self.text_columns if at not in (word, title)]
        found = [at for at in self._columns_headed(CLUE_HEADINGS) if at != word]
        found.sort(key=lambda at: at < word)  # where there are several pairs, its own
        if self._lists_words(word, 2):
            return None
        varied = [at for at in others if not self._is_category_column(at)]
        if not self.names or self.choices.column:
            found += [at for at in varied if looks_like_clues(self.columns[at])]
            full = [at for at in others if at in self._full_columns] if len(others) > 1 else others
            found += full if len(full) == 1 and self.choices.column else []
        elif len(varied) == 1 and looks_like_clues(self.columns[varied[0]]):
            found += varied
        return found[0] if found else None


def _holds_codes(column: list[str]) -> bool:
    """Whether a column holds ids, links, file names or parts of speech, and so no words to hide."""
    cells = [cell for cell in column[:100] if cell]
    return bool(cells) and (
        all(_CODE.fullmatch(cell) for cell in cells)
        or all(_PART_OF_SPEECH.fullmatch(cell) or not outside_brackets(cell) for cell in cells)
        or (
            not any(" " in x or "," in x or "\n" in x or ";" in x or "|" in x for x in cells)
            and fmean(map(word_likeness, cells)) < 0.4
        )
    )


def _counts_up(cells: list[str]) -> bool:
    return [cell.rstrip(".)") for cell in cells] == [str(n + 1) for n in range(len(cells))]
