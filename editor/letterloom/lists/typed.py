"""Read a line that was typed into the word table, and offer another way to read it."""

from typing import NamedTuple

from letterloom.base.limits import MAX_TEXT
from letterloom.lists.inference.asides import CLUE_MARK
from letterloom.lists.inference.dividing import divided
from letterloom.lists.rows import Row
from letterloom.lists.word_list import Entry
from letterloom.text.articles import is_article
from letterloom.text.brackets import outside_brackets
from letterloom.text.letters import checked_line, without_invisibles


class LineReadings(NamedTuple):
    likely: list[Entry]
    other: list[Entry]  # empty if the line can mean only one thing


def read_typed(text: str) -> LineReadings:
    """The entries that a typed line most likely means, and any second way to read it."""
    text = text.strip().removesuffix(":")
    label, *clue = CLUE_MARK.split(outside_brackets(text), 1)
    if clue and len(_split_entries(label, "list")) <= 2:  # as `beau, belle: handsome` has
        return LineReadings(_split_entries(text, "colon"), [])
    listed = _split_entries(text, "list")
    if len(listed) > 1:
        return LineReadings(listed, _split_entries(text, "none") if len(text) <= MAX_TEXT else [])
    spaced = _split_entries(text, "space")
    is_phrase = len(spaced) > 1 and not (len(spaced) == 2 and is_article(spaced[0].text))
    return LineReadings(listed, spaced if is_phrase else [])


def other_reading(text: str, taken: list[Entry]) -> list[Entry]:
    """The other way to read a pasted line: split if `taken` kept it whole, or the reverse."""
    readings = read_typed(text) if len(text) < MAX_TEXT and "\n" not in text.strip() else ()
    return next((each for each in readings if each and (len(each) > 1) != (len(taken) > 1)), [])


def _split_entries(text: str, separator: str) -> list[Entry]:
    line = without_invisibles(text).strip()
    if separator != "list":
        line = " ".join(line.split())
    elif "," not in line and ";" not in line:
        line = line.replace("  ", " ")  # a slip of the thumb
    rows = divided([Row((line,))], separator).rows if line else []
    cells = [row.cells for row in rows if any(map(str.isalnum, row.cell(0)))]
    return [
        Entry(checked_line(word), checked_line(" ".join(clue)) or None) for word, *clue in cells
    ]
