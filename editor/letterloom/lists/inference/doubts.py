"""Say what a reading assumed, and doubt or question a reading whose words look wrong."""

import re
from collections import Counter
from itertools import groupby, pairwise

from letterloom.base.translation import quoted, tr, tr_plural
from letterloom.lists.choices import Choices, Option, Question, separator_name
from letterloom.lists.inference import plausibility as looks
from letterloom.lists.inference.columns import column_options
from letterloom.lists.inference.headings import role_of
from letterloom.lists.inference.oddities import unused_text
from letterloom.lists.reading import Reading
from letterloom.lists.rows import Marks, Row, Table
from letterloom.lists.word_list import Entry

_LOOKED_AT = 500
_SENTENCE_END = re.compile(r"\w\w[.!?…؟।][\"”»’]?(?: |$)|[。！？]")
_OPENS_A_CLUE = re.compile(r"(?i)\S+ (?:an?|to|the|it|when|something|someone) ")


def note_assumptions(reading: Reading, table: Table, marks: Marks, choices: Choices) -> None:
    say, rows = reading.notices.append, table.rows
    header = Row(()) if marks.header is None else rows[marks.header]

    def name(at: int) -> str:
        return quoted(header.cell(at) or table.describe(at))

    if len(reading.lists) == 1 and (title := reading.lists[0].title) and not choices.line_marks:
        reading.title_notice = tr("{text} was taken as the title.", text=quoted(title))
    names = [cell for cell in header.cells if cell]
    is_guessed = names and choices.header is None and not table.is_exact
    is_guessed = is_guessed and {"chapter", "note"}.isdisjoint(marks.columns)
    if is_guessed and reading.split != "columns" and not {"word", "clue"} <= {*map(role_of, names)}:
        say(tr("{text} was taken as a heading.", text=quoted(", ".join(names))))
    if marks.is_assumed and (words := marks.columns_marked("word")):
        text = tr("The column {name} was taken as the words.", name=name(words[0]))
        for at in marks.columns_marked("clue"):
            text += " " + tr("The column {name} was taken as their clues.", name=name(at))
        if not names and choices.header is None:
            text += " " + tr("Its first row was taken as a word, and not as headings.")
        reading.doubts[text] = "column"
    elif table.is_saved_as_table and table.width > 1 and not names and choices.header is None:
        top = next((row for row, x in zip(rows, marks.lines, strict=True) if x == "word"), header)
        parts = (part for cell in top.cells if cell.count(" ") < 3 for part in cell.split())
        if not {"word", "clue"}.isdisjoint(map(role_of, parts)):
            text = tr("{text} was read as a word, but may be headings.", text=quoted(top.text))
            reading.doubts[text] = "header"
    if "clue" in marks.lines and not choices.line_marks:
        say(tr("Every second line was taken as the clue of the line above it."))
    for at in sorted(marks.list_columns)[:1] if choices.split == "auto" else ():
        if role_of(header.cell(at)) not in ("word", "list") and reading.split != "columns":
            text = tr("Each cell of the column {name} was cut into several words.", name=name(at))
            reading.doubts[text] = "column"
    if marks.has_forms:
        say(tr("Where a cell lists several forms, the first is hidden and the rest are printed."))
    reading.notices += unused_text(reading, table, marks, choices)
    if choices.split == "auto" and reading.split == "none" and not reading.question:
        _doubt_the_split(reading, table, marks)


def _doubt_the_split(reading: Reading, table: Table, marks: Marks) -> None:
    """Add a doubt to a reading of one list if its blocks, groups or rows could each be a puzzle."""
    rows = [row for row, mark in zip(table.rows, marks.lines, strict=True) if mark == "word"]
    starts = [at for at, row in enumerate(rows) if row.after_gap or not at]
    sizes = [end - start for start, end in pairwise([*starts, len(rows)])]
    if len(sizes) > 1 and min(sizes) > 2:
        text = tr_plural(
            "Its {count} block was read as one list. It could be a puzzle.",
            "Its {count} blocks were read as one list. Each could be a puzzle.",
            len(sizes),
        )
        reading.doubts[text] = "split blocks"
    for values in ([row.cell(at) for row in rows] for at in marks.unused):
        if 1 < (count := len(set(values))) == len(list(groupby(values))) <= len(values) / 3:
            text = tr_plural(
                "A column sorts its words into {count} group. It could be a puzzle.",
                "A column sorts its words into {count} groups. Each could be a puzzle.",
                count,
            )
            reading.doubts[text] = "split groups"
    clues = [entry.clue or "" for entry in reading.lists[0].entries[:_LOOKED_AT]]
    if len(clues) > 1 and all(looks.count_listed(clue) > 2 for clue in clues):
        text = tr("Each line was read as a word and its clue. Each could be a puzzle.")
        reading.doubts[text] = "split rows"


def doubt_the_words(reading: Reading, lines: list[Row], choices: Choices) -> None:
    """Add a question, doubt or notice to a reading if its lines seem to be wrongly divided."""
    table, marks = reading.table, reading.marks
    entries = [entry for each in reading.lists for entry in each.entries]
    is_settled = choices.separator or choices.column or choices.line_marks or choices.column_marks
    if not (table and marks and entries) or is_settled:
        return
    words, separator = [text for text, _ in entries[:_LOOKED_AT]], table.separator
    content = [line for line in lines if line.is_content]
    texts = [line.text for line in content[:_LOOKED_AT]]
    used = {x.line for x, mark in zip(table.rows, marks.lines, strict=True) if mark != "ignored"}
    odd = [text for text, _ in entries if looks.is_implausible(text)]
    are_long = 2 * sum(map(looks.is_sentence_long, words)) > len(words)
    hidden = texts if separator == "space" else words
    could_be_clues = are_long and sum(map(bool, map(_OPENS_A_CLUE.match, words))) > len(words) / 2
    if could_be_clues or _is_prose(texts, hidden, [x.clue or "" for x in entries[:_LOOKED_AT]]):
        longest = quoted(max(hidden, key=len))
        text = tr("It has prose, so its words would be as long as sentences: {text}.", text=longest)
        reading.question = which_separator(reading, text)
    elif reading.question:
        return
    elif 2 * sum(line.line in used for line in content) < len(content) - 2:
        reading.question = which_separator(reading, tr("Most of its lines would be left out."))
    elif label := _commonest_label(entries[:_LOOKED_AT]):
        text = tr("{text} has many clues, so it may be a label and not a word.", text=quoted(label))
        reading.question = which_separator(reading, text)
    elif table.width == 1 and (are_long or _could_be_pairs(words)):
        last = quoted(words[-1])
        text = tr("{text} was read as one phrase, not as words or a word and its clue.", text=last)
        reading.doubts[text] = "separator"
    elif len(odd) > (len(entries) / 2 if table.is_saved_as_table else max(1, len(entries) / 4)):
        text = tr("{text} does not look like one word.", text=quoted(odd[0]))
        reading.question = which_separator(reading, text)
    elif separator in ("list", "space") and reading.split == "none" and _mixes_scripts(words):
        text = tr("Its words are in two scripts, so some could be translations of the others.")
        reading.question = which_separator(reading, text)
    if separator == "space":
        text = tr("The line was split at its spaces. End a phrase with a comma to keep it whole.")
        reading.notices.append(text)
    elif separator == "first-space":
        text = tr("Each line was cut at a space, as after {text}.", text=quoted(words[-1]))
        reading.notices.append(text)
    elif len(content) == len(words) == 1 and " " in words[0] and table.width == 1:
        reading.notices.append(tr("The line was read as one phrase. Put commas between words."))
    elif separator == "list" and len(content) > 2 and reading.split == "none":
        cut = [x[0] for _, row in groupby(table.rows, lambda x: x.line) if (x := list(row))[1:]]
        if 0 < len(cut) < 0.8 * len(content):
            text = tr("Some lines were cut into words, as after {text}.", text=quoted(cut[0].text))
            reading.notices.append(f"{text} " + tr("Put a phrase in quotation marks to keep it."))


def _is_prose(lines: list[str], words: list[str], clues: list[str]) -> bool:
    """Whether lines are sentences that run on, which the words and clues do not account for."""
    if sum(map(len, words)) > 60 * len(words):
        return True
    flowing = [x for x in lines if looks.count_tokens(x) > 7]
    ends = sum(len(_SENTENCE_END.findall(line)) for line in lines)
    if not ends or 2 * sum(map(len, flowing)) < sum(map(len, lines)):
        return False
    if 2 * sum(map(bool, clues)) > len(clues):  # a sentence may have been cut at its first comma
        is_one_text = len(words) == 1 < ends or (len(words) < 5 and looks.mean_tokens(clues) > 40)
        return is_one_text or looks.mean_tokens(words) > 4
    run_on = sum(bool(re.search(r"[a-z]{3}[.!?] \w", word)) for word in words)
    return looks.mean_tokens(words) > 2.3 or 10 * run_on > len(words)


def _commonest_label(entries: list[Entry]) -> str:
    """A word such as `Meaning`, if a few such words begin many lines. Otherwise ""."""
    uses = Counter(text for text, clue in dict.fromkeys(entries) if clue)
    labels = [text for text, count in uses.most_common() if count > 2]
    return labels[0] if 3 * sum(uses[text] for text in labels) > len(entries) else ""


def _could_be_pairs(words: list[str]) -> bool:
    """Whether nearly all the words have parts, and do not begin alike as nouns with articles do."""
    parts = [x for word in words if (x := re.split("[ -]", word))[1:] and not x[-1][:1].isupper()]
    is_varied = len({each[0] for each in parts}) > 0.8 * len(parts)
    is_enough = len(words) >= looks.ENOUGH_ROWS or (len(words) > 1 and all(x[3:] for x in parts))
    return is_enough and len(parts) >= 0.9 * len(words) and is_varied


def _mixes_scripts(words: list[str]) -> bool:
    scripts = list(filter(None, map(looks.script_of_token, words)))
    return len(scripts) > 3 and max(map(scripts.count, set(scripts))) < 0.8 * len(scripts)


def which_separator(reading: Reading, cause: str) -> Question:
    """A question whose answers are the ways to divide the lines, and any table's columns."""
    options = [Option("separator", name, separator_name(name)) for name in reading.separators]
    if (table := reading.table) and (not options or (table.is_saved_as_table and table.width > 1)):
        options += column_options(table)
    return Question(cause, options)
