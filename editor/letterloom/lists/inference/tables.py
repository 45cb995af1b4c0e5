"""Read text or cells, and say what was assumed and what is in doubt."""

from collections.abc import Sequence
from itertools import groupby

from letterloom.base.translation import quoted, quoted_list, tr, translated
from letterloom.lists.choices import SEPARATORS, Choices, Option, Question
from letterloom.lists.inference.asides import CLUE_MARK
from letterloom.lists.inference.assembly import assemble, words_in
from letterloom.lists.inference.cells import rows_of, table_of
from letterloom.lists.inference.columns import describe_column
from letterloom.lists.inference.dividing import could_have_clues, divided
from letterloom.lists.inference.headings import KNOWN_HEADINGS, plain_heading
from letterloom.lists.inference.lines import lines_of, with_headings_and_asides
from letterloom.lists.inference.plausibility import (
    count_listed,
    has_no_letters,
    is_sentence_long,
    word_likeness,
)
from letterloom.lists.inference.weighing import marks_for, rank_separators
from letterloom.lists.reading import Reading
from letterloom.lists.rows import Marks, Row, Table

_LOOKED_AT = 500
_PROSE = 60  # characters a line
_IMPLAUSIBLE = 0.35


def read_text(text: str, choices: Choices, is_saved_as_table: bool = False) -> Reading:
    """Read the lists in plain text. `is_saved_as_table` says that the file is a .csv or .tsv."""
    return _read_lines(lines_of(text), choices, is_saved_as_table)


def read_cells(table_cells: Sequence[Sequence[str]], choices: Choices) -> Reading:
    rows = rows_of(table_cells)
    if len({at for row in rows for at, cell in enumerate(row.cells) if cell}) > 1:
        return read_table(table_of(with_headings_and_asides(rows)), choices)
    # One column is read as lines are, but a cell is cut at its commas only if most are lists.
    cells = [(row, next(filter(None, row.cells))) for row in rows]
    are_lists = 2 * sum("\n" in cell for _, cell in cells) > len(cells)
    lines: list[Row] = []
    for row, cell in cells:
        texts = cell.split("\n") if are_lists or len(words_in(cell, False)) > 1 else [cell]
        for number, text in enumerate(texts):
            has_gap = not number and (row.after_gap or len(texts) > 2)
            lines.append(Row((text,), "plain", has_gap, len(lines)))
    top = [line.cells[0] for line in lines[:_LOOKED_AT]]
    holds = {
        "none": True,
        "colon": CLUE_MARK.search("\n".join(top)),
        "list": 2 * sum(count_listed(text) > 2 for text in top) >= len(top),
    }
    separators = [name for name, is_held in holds.items() if is_held]
    return _read_lines(with_headings_and_asides(lines), choices, True, separators)


def _read_lines(
    lines: list[Row], choices: Choices, is_saved_as_table: bool, separators: list[str] | None = None
) -> Reading:
    if not lines:
        return Reading(lists=[])
    ranked = rank_separators(lines, choices, is_saved_as_table, separators)
    separator = choices.separator or ranked[0]
    reading = read_table(divided(lines, separator, is_saved_as_table), choices)
    reading.separators = list(dict.fromkeys([separator, *ranked]))
    if not (choices.separator or choices.column or choices.line_marks or reading.question):
        _doubt_the_separator(reading, lines, separator)
    return reading


def read_table(table: Table, choices: Choices) -> Reading:
    marks = marks_for(table, choices)
    lists, title, split = assemble(table, marks)
    reading = Reading(
        lists=lists, title=title, split=split, question=marks.question, table=table, marks=marks
    )
    _note_what_was_assumed(reading, table, marks, choices)
    if choices.split == "auto" and split == "none" and not reading.question:
        _doubt_the_split(reading, table, marks)
    return reading


def _note_what_was_assumed(reading: Reading, table: Table, marks: Marks, choices: Choices) -> None:
    say, rows = reading.notices.append, table.rows
    header = Row(()) if marks.header is None else rows[marks.header]
    titles = {reading.title, *(each.title for each in reading.lists)}
    if len(reading.lists) == 1 and (title := reading.lists[0].title) and not choices.line_marks:
        reading.title_notice = tr("{text} was taken as the title.", text=quoted(title))
    if marks.header is not None and reading.split != "columns" and choices.header is None:
        names = [cell for cell in header.cells if cell]
        if sum(plain_heading(name) in KNOWN_HEADINGS for name in names) < 2:
            say(tr("{text} was taken as a heading.", text=quoted(", ".join(names))))
    unsaid = [
        at
        for at, mark in enumerate(marks.lines)
        if (mark == "ignored" or (mark == "title" and reading.split == "none"))
        and at not in choices.line_marks
        and rows[at].cells != header.cells
    ]
    by_line = groupby(unsaid, lambda at: rows[at].line)
    texts = [", ".join(rows[at].text for at in places) for _, places in by_line]
    texts = [x for x in texts if x not in titles and not has_no_letters([x]) and x[:4] != "sep="]
    if texts:
        say(tr("Left out, as not being words: {texts}.", texts=quoted_list(texts)))
    has_lost_titles = reading.split == "none" and any(
        len({row.cell(at) for row in rows if row.filled > 1}) > 2
        for at in marks.columns_marked("title")
    )
    unused = [*marks.unused, *marks.columns_marked("title")] if has_lost_titles else marks.unused
    if unused and not marks.question:
        names = [header.cell(at) or describe_column(table, at) for at in unused[:4]]
        say(tr("These columns were not used: {names}.", names="; ".join(names)))


def _doubt_the_split(reading: Reading, table: Table, marks: Marks) -> None:
    """Add a doubt to a reading of one list if its blocks, groups or rows could each be a puzzle."""
    sizes: list[int] = []
    word_rows = [row for row, mark in zip(table.rows, marks.lines, strict=True) if mark == "word"]
    for row in word_rows:
        if row.after_gap or not sizes:
            sizes.append(0)
        sizes[-1] += 1
    if len(sizes) > 1 and min(sizes) > 2:
        text = tr(
            "Its {count} blocks were read as one list. Each could be a puzzle.", count=len(sizes)
        )
        reading.doubts[text] = "split blocks"
    for at in marks.unused:
        values = [row.cell(at) for row in word_rows]
        if 1 < len(set(values)) == len(list(groupby(values))) <= len(values) / 3:
            text = tr(
                "A column sorts its words into {count} groups. Each could be a puzzle.",
                count=len(set(values)),
            )
            reading.doubts[text] = "split groups"
    clues = [entry.clue or "" for entry in reading.lists[0].entries[:_LOOKED_AT]]
    if len(clues) > 1 and all(count_listed(clue) > 2 for clue in clues):
        text = tr("Each line was read as a word and its clue. Each could be a puzzle.")
        reading.doubts[text] = "split rows"


def _doubt_the_separator(reading: Reading, lines: list[Row], separator: str) -> None:
    """Add a question, doubt or notice to a reading if its lines seem to be wrongly divided."""
    table, marks = reading.table, reading.marks
    assert table and marks
    words = [entry.text for each in reading.lists for entry in each.entries][:_LOOKED_AT]
    used = {
        row.line for row, mark in zip(table.rows, marks.lines, strict=True) if mark != "ignored"
    }
    content = [line for line in lines if line.is_content]
    long = [word for word in words if is_sentence_long(word)]
    odd = [x for x in words if word_likeness(x) < _IMPLAUSIBLE and any(map(str.isalnum, x))]
    are_long = 2 * len(long) > len(words)
    if not words:
        return
    if 2 * sum(line.line in used for line in content) < len(content) - 1:
        reading.question = _which_separator(reading, tr("Most of its lines would be left out."))
    elif are_long and (
        (could_have_clues(lines) and len(words) > 1) or sum(map(len, words)) > _PROSE * len(words)
    ):
        text = tr("Its words would be as long as sentences, such as {text}.", text=quoted(long[0]))
        reading.question = _which_separator(reading, text)
    elif 2 * len(used) < len(lines):
        reading.doubts[tr("Most of its lines were left out.")] = "separator"
    elif are_long or (len(words) > 1 and all(len(word.split()) > 3 for word in words)):
        text = tr("Each line was read as one phrase. Put commas between words.")
        reading.doubts[text] = "separator"
    elif joined := long or [word for word in words if count_listed(word) > 2]:
        reading.notices.append(tr("Taken as one word each: {texts}.", texts=quoted_list(joined, 3)))
    elif 2 * len(odd) > len(words):
        reading.doubts[tr("{text} does not look like one word.", text=quoted(odd[0]))] = "separator"
    elif separator == "space":
        text = tr("The line was split at its spaces. End a phrase with a comma to keep it whole.")
        reading.notices.append(text)
    elif len(content) == 1 and len(words) == 1 and " " in words[0] and separator == "none":
        reading.notices.append(tr("The line was read as one phrase. Put commas between words."))
    elif separator == "list" and len(content) > 2:
        cut = sum(len(list(pieces)) > 1 for _, pieces in groupby(table.rows, lambda row: row.line))
        if 0 < 2 * cut < len(content) and reading.split == "none":
            text = tr(
                "Lines with a comma or tab were split. Put a phrase in quotation marks to keep it."
            )
            reading.notices.append(text)


def _which_separator(reading: Reading, cause: str) -> Question:
    options = [Option("separator", name, separator_name(name)) for name in reading.separators]
    return Question(cause, options)


def separator_name(separator: str) -> str:
    if separator in SEPARATORS:
        return translated(SEPARATORS[separator])
    return tr("A word, {mark}, and a clue", mark=quoted(separator))
