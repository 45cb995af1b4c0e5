"""Name any text that a reading left out, and any word or clue that is unlike the rest."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from statistics import median_low

from letterloom.base.translation import filled, phrase, quoted_list, tr, translated
from letterloom.lists.choices import Choices
from letterloom.lists.inference.plausibility import has_no_letters, is_implausible, script_of_token
from letterloom.lists.reading import Reading
from letterloom.lists.rows import Marks, Row, Table
from letterloom.lists.word_list import Entry
from letterloom.text.languages import LANGUAGES

# A wrong code page puts signs among letters (pi³karz, ma?ana), or accents on them all (êîøêà).
_GARBLED = re.compile(
    r"[A-Za-zß-ÿ][¡-©¬®-±³¶¸¹¼-¿÷ƒ†‡ˆ‰˜]+[a-zß-ÿ]|[a-z]\?+[a-z]|\b[³¹][a-z]{2}|£[a-zó]{3}"
    r"|[À-ÿ]{5}|[\x80-\x9f\ufffd]"
)
_MARKUP = re.compile(r"</?[a-z]{1,6}\b[^<>]{0,200}>|&#?\w{2,8};|\\[nu]|\*\*|\{\{")
# The letters of each language. The last two are Icelandic and Catalan, which the table lacks.
_ALPHABETS = (*(x.alphabet + x.accented for x in LANGUAGES.values()), "áæðéíóöúýþ", "àçèéíïòóúü")
_FEW = 0.25  # of the entries, for them to be exceptions


def unused_text(reading: Reading, table: Table, marks: Marks, choices: Choices) -> Iterator[str]:
    """A notice for each of the lines, columns and stray cells that are in no list."""
    rows, header = table.rows, Row(()) if marks.header is None else table.rows[marks.header]
    titles = {reading.title, *(each.title for each in reading.lists)}
    titles |= {part for title in titles for part in title.split(": ", 1)}
    about = {text for each in reading.lists for text in (each.chapter, each.note)}
    unsaid = (
        row
        for at, (row, mark) in enumerate(zip(rows, marks.lines, strict=True))
        if mark == "ignored" or (mark == "title" and row.cell(0) not in titles)
        if at not in choices.line_marks and row.cells != header.cells
        if about == {""} or not {*row.cells} <= titles | about | {""}
    )
    texts = [", ".join(x.text for x in line) for _, line in groupby(unsaid, lambda x: x.line)]
    texts = [x for x in texts if x not in titles and any(map(str.isalpha, x)) and x[:4] != "sep="]
    if texts:
        yield tr("Left out, as not being words: {texts}.", texts=quoted_list(texts))
    if marks.question or table.width == 1:
        return
    body = [row for row, mark in zip(rows, marks.lines, strict=True) if mark == "word"]
    lengths = [_length(row) for row in body]
    usual = max([_length(header), median_low(lengths or [0])])
    is_long = [n > usual and marks.columns[n - 1] == "ignored" for n in lengths]
    if long := [row for row, is_so in zip(body, is_long, strict=True) if is_so]:
        yield tr(
            "Some rows have more cells than the others, so a word or clue may be cut short: "
            "{texts}. A cell of a CSV file needs quotation marks if it holds a comma.",
            texts=quoted_list([", ".join(filter(None, row.cells)) for row in long], 3),
        )
    clues = {clue for each in reading.lists for _, clue in each.entries}
    offered = (row.cell(at) for at in marks.columns_marked("clue") for row in body)
    if lost := [text for text in offered if text and text not in clues and "\n" not in text]:
        yield tr(
            "These clues have no one word, and were left out: {texts}.", texts=quoted_list(lost, 3)
        )
    names: list[str] = []
    for at, mark in enumerate(marks.columns[:usual]):
        if mark in ("ignored", "title") and at not in choices.column_marks:
            cells = {row.cell(at) for row in body} - {"", *titles}
            is_numbering = not at and len(cells) > 0.7 * len(body) and has_no_letters([*cells])
            if cells and not is_numbering and (mark == "ignored" or reading.split == "none"):
                names.append(header.cell(at) or table.describe(at) or min(cells))
    if names:
        more = "; …" if names[4:] else ""
        yield tr("These columns were not used: {names}.", names="; ".join(names[:4]) + more)


def _length(row: Row) -> int:
    """The number of a row's cells, up to the last that is not empty."""
    return next((at for at in range(len(row.cells), 0, -1) if row.cells[at - 1]), 0)


def odd_entries(entries: list[Entry]) -> Iterator[str]:
    """A notice for each way in which some entries look wrong, or differ from most."""
    words = [text for text, _ in entries]
    texts = [text for entry in entries for text in entry if text and "://" not in text]
    same = [text for text, clue in entries if clue and clue.casefold() == text.casefold()]
    scripts = list(map(script_of_token, words))
    (usual, _), *_ = Counter(scripts).most_common(1)

    def if_few(found: list[str]) -> list[str]:
        return found if len(found) <= _FEW * len(entries) else []

    found = {
        phrase(
            "Some letters look garbled, as if they were once saved in the wrong encoding: "
            "{texts}. Correct them by hand."
        ): list(filter(_GARBLED.search, texts))
        or _in_another_code_page(words)
        or _in_another_code_page([clue for _, clue in entries if clue]),
        phrase("Formatting codes would be printed: {texts}."): list(filter(_MARKUP.search, texts)),
        phrase("Taken as one word each: {texts}."): list(filter(is_implausible, words)),
        phrase("These words are in another script than the rest: {texts}."): if_few(
            [word for word, x in zip(words, scripts, strict=True) if x and usual and x != usual]
        ),
        phrase("These were read as words, but have no letters: {texts}."): if_few(
            [word for word, script in zip(words, scripts, strict=True) if not script]
        ),
        # A few translations are the same as their words by chance.
        phrase("These clues are the same as their words: {texts}."): (
            same if 2 * len(same) > len(entries) else []
        ),
        phrase("These were read as words with no clue, unlike the rest: {texts}."): if_few(
            [text for text, clue in entries if not clue]
        ),
        phrase("These were read as a word and its clue, unlike the rest: {texts}."): if_few(
            [f"{text}: {clue}" for text, clue in entries if clue]
        ),
    }
    return (
        filled(translated(notice), {"texts": quoted_list(odd, 3)})
        for notice, odd in found.items()
        if odd
    )


def _in_another_code_page(texts: list[str]) -> list[str]:
    """The texts, such as `açýklama`, whose letters belong to one language only once recoded."""

    def fits(letters: str) -> bool:
        return any(set(letters) <= set(alphabet) for alphabet in _ALPHABETS)

    letters = "".join(x for x in set("".join(texts)) if x.islower() and not x.isascii())
    if fits(letters) or max(letters) > "ÿ":
        return []
    for code_page in ("cp1250", "cp1254", "cp1257"):
        if fits(recoded := letters.encode("latin-1").decode(code_page, "replace")):
            wrong = set(letters) - set(recoded)
            if len(found := [text for text in texts if not wrong.isdisjoint(text)]) > 2:
                return found
    return []
