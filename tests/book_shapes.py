"""Write a book of lists in each of the shapes that authors give one."""

import csv
import io
import json
from itertools import zip_longest

from office_files import docx, paragraph, table, xlsx

# A book is a mapping from each title to its words.


def _text(heading, item, gap="\n"):
    def write(book):
        blocks = (
            "".join(
                [heading.format(title), *(item.format(word, n) for n, word in enumerate(words, 1))]
            )
            for title, words in book.items()
        )
        return gap.join(blocks).encode()

    return write


def _csv(rows_of, delimiter=","):
    def write(book):
        file = io.StringIO()
        csv.writer(file, delimiter=delimiter).writerows(rows_of(book))
        return file.getvalue().encode("utf-8-sig")

    return write


def _columns(book):
    return [list(book), *zip_longest(*book.values(), fillvalue="")]


def _rows(book):
    return [[title, *words] for title, words in book.items()]


def _groups(book):
    return [["Puzzle", "Word"], *([title, w] for title, words in book.items() for w in words)]


def _cells(book):
    return [["Title", "Words"], *([title, ", ".join(words)] for title, words in book.items())]


def _workbook(rows_of):
    return lambda book: xlsx({"Sheet1": rows_of(book)})


def _document(body_of):
    return lambda book: docx(*(paragraph(t, "Heading1") + body_of(x) for t, x in book.items()))


# Each has its suffix, the split that must be asked for, and its writer.
SHAPES = {
    "titled blocks": (".txt", "auto", _text("{}:\n", "{}\n")),
    "titles set apart": (".txt", "auto", _text("{}\r\n\r\n", "{}\r\n", "\r\n")),
    "bare blocks": (".txt", "blocks", _text("{}\n", "{}\n")),
    "markdown": (".md", "auto", _text("## {}\n\n", "- {}\n")),
    "pasted from Word": (".txt", "auto", _text("{}\n", "{1}.\t{0}\n", "")),
    "a line each": (
        ".txt",
        "auto",
        lambda b: "\n".join(f"{t}: {', '.join(x)}" for t, x in b.items()).encode(),
    ),
    "csv columns": (".csv", "columns", _csv(_columns)),
    "csv rows": (".csv", "rows", _csv(_rows, ";")),
    "csv groups": (".csv", "auto", _csv(_groups)),
    "tsv cells": (".tsv", "auto", _csv(_cells, "\t")),
    "csv cells": (".csv", "auto", _csv(_cells)),
    "xlsx columns": (".xlsx", "columns", _workbook(_columns)),
    "xlsx rows": (".xlsx", "rows", _workbook(_rows)),
    "xlsx groups": (".xlsx", "auto", _workbook(_groups)),
    "xlsx cells": (".xlsx", "auto", _workbook(_cells)),
    "xlsx sheets": (".xlsx", "sheets", lambda b: xlsx({t: [[w] for w in x] for t, x in b.items()})),
    "docx headings": (
        ".docx",
        "auto",
        _document(lambda x: "".join(paragraph(w, "ListNumber") for w in x)),
    ),
    "docx tables": (".docx", "auto", _document(lambda x: table(*([w] for w in x)))),
    "json object": (".json", "auto", lambda book: json.dumps(book).encode()),
    "json array": (
        ".json",
        "auto",
        lambda b: json.dumps(
            [{"title": t, "words": [{"word": w} for w in x]} for t, x in b.items()]
        ).encode(),
    ),
}
