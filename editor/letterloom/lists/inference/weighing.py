"""Score each way to divide a text's lines, to find the one that explains most of them."""

from collections import defaultdict
from dataclasses import replace
from statistics import fmean

from letterloom.base.errors import LetterloomError
from letterloom.lists.choices import ALL_COLUMNS, Choices
from letterloom.lists.inference.asides import CLUE_MARK
from letterloom.lists.inference.assembly import words_in
from letterloom.lists.inference.columns import mark_columns
from letterloom.lists.inference.dividing import divided, likely_separators
from letterloom.lists.inference.headings import is_generic_title, is_numbered_title
from letterloom.lists.inference.line_marks import LineMarker
from letterloom.lists.inference.plausibility import count_listed, word_likeness
from letterloom.lists.rows import Marks, Row, Table

# A line that holds plausible words weighs 1.
_A_TITLE = 0.95
_A_LINE_LEFT_OUT = 0.4
_A_CLUE = 0.05
_A_LIST_AS_A_CLUE = -0.3
_A_COLUMN_LEFT_OUT = -0.1
_A_HEADER = 0.2
_AS_ASKED = 0.6
# Long text is weighed by four parts of this size: two at its start, its middle and its end.
_FEWEST_LINES, _MOST_LINES, _CHARACTERS = 2, 120, 4_000


def marks_for(table: Table, choices: Choices) -> Marks:
    marks = mark_columns(table, choices)
    LineMarker(table, marks, choices).mark()
    return marks


def rank_separators(
    lines: list[Row], choices: Choices, is_saved_as_table: bool, separators: list[str] | None
) -> list[str]:
    """The possible separators, ordered so that the one giving the most plausible list is first."""
    separators = separators or likely_separators(lines)
    if len(separators) == 1:
        return separators
    size = sum(len(line.cells[0]) for line in lines) // len(lines) + 1
    part = max(_FEWEST_LINES, min(_MOST_LINES, _CHARACTERS // size))
    if len(lines) > 4 * part:
        middle = len(lines) // 2
        lines = [*lines[: 2 * part], *lines[middle : middle + part], *lines[-part:]]
    choices, weights = replace(choices, line_marks={}, column_marks={}), {}
    for separator in separators:
        table = divided(lines, separator, is_saved_as_table)
        try:
            weight = _reading_weight(table, marks_for(table, choices), choices)
        except LetterloomError:  # it lacks the column that was asked for, as it will say if taken
            weight = 1.2 if table.bias >= 0 else 0
        weights[separator] = round(weight, 6)
    return sorted(separators, key=lambda separator: -weights[separator])


def _reading_weight(table: Table, marks: Marks, choices: Choices) -> float:
    """How plausible a marked table is as a word list. A clean list weighs about 1."""
    by_line: dict[int, list[float]] = defaultdict(list)
    # While it is in doubt which column has the words, all are judged as if they did.
    words = marks.columns_marked("word")
    words += [*marks.unused, *marks.columns_marked("clue")] if marks.question else []
    clues = [] if marks.question else marks.columns_marked("clue")
    titles = [] if marks.header is not None else marks.columns_marked("title")
    # Beside a column of numbers, a cell may hold a word with its clue.
    is_sole = table.width > 1 and len(words) == 1 and not (clues or titles or marks.unused)
    for at, (row, mark) in enumerate(zip(table.rows, marks.lines, strict=True)):
        if row.kind == "aside":
            continue
        if mark == "word" or (
            marks.question and mark == "ignored" and not row.cell(words[0]) and at != marks.header
        ):
            texts = [text for c in words for text in words_in(row.cell(c), c in marks.list_columns)]
            if is_sole and texts:
                texts = CLUE_MARK.split(texts[0], 1)[:1] + texts[1:]
            weight = fmean(list(map(word_likeness, texts)) or [0])
            weight += sum(_clue_weight(row, row.cell(column), table) for column in clues)
            # `Pets: cat` is no title, but a title and the first of its words.
            if any(": " in row.cell(column) for column in titles):
                weight -= _AS_ASKED
        elif mark == "ignored" and at != marks.header:
            weight = _A_LINE_LEFT_OUT
        else:
            weight = 1 + _A_CLUE if mark == "clue" else _A_TITLE
        by_line[row.line].append(weight)
    weight = fmean([fmean(each) for each in by_line.values()] or [0])
    return weight + table.bias + _structure_weight(table, marks, choices)


def _clue_weight(row: Row, clue: str, table: Table) -> float:
    """A small bonus for a clue, or a penalty if it is a list, as in `Pets: cat, dog, owl`."""
    if not clue:
        return 0
    is_label = is_numbered_title(row.cells[0]) or is_generic_title(row.cells[0])
    least = 2 if is_label else 3 if len(table.rows) == 1 else 4
    return _A_LIST_AS_A_CLUE if count_listed(clue) >= least else _A_CLUE


def _structure_weight(table: Table, marks: Marks, choices: Choices) -> float:
    """A bonus for a table that has a header or fits the user's choices, or a penalty for waste."""
    column = (choices.column or "").casefold()
    if table.width == 1:
        # In text with no columns, "all" cuts at every space, and "1" keeps each line whole.
        if column == ALL_COLUMNS:
            return {"space": 2 * _AS_ASKED, "list": _AS_ASKED / 2}.get(table.separator, 0)
        asked = "none" if column == "1" else "list" if choices.split == "rows" else None
        return 0.75 * _AS_ASKED if table.separator == asked else 0
    is_explained = marks.header is not None or "title" in marks.columns or marks.split == "columns"
    is_explained |= choices.split in ("rows", "groups")
    is_meant = table.bias > -0.2
    if column and is_meant and not (table.is_paired and column == ALL_COLUMNS):
        return _AS_ASKED
    if is_explained and is_meant and not (table.is_paired and marks.header is None):
        return _AS_ASKED if choices.split in ("columns", "rows", "groups") else _A_HEADER
    is_table = table.is_saved_as_table or table.bias > 0
    return _A_COLUMN_LEFT_OUT if marks.unused and not (marks.question or is_table) else 0
