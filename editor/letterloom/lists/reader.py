"""The one reader of word lists, for paste, drop, import and the command line."""

import re
from dataclasses import replace
from pathlib import Path

from letterloom.base.errors import LetterloomError
from letterloom.base.files import naming_the_file, read_input
from letterloom.base.limits import (
    MAX_POOL,
    MAX_WORDS,
    TooManyWordsError,
    check_file_size,
    too_large_pool,
    too_many_words,
)
from letterloom.base.translation import quoted, quoted_list, tr
from letterloom.lists.choices import AmbiguousListError, Choices
from letterloom.lists.decoding import decode
from letterloom.lists.headings import Row, as_title
from letterloom.lists.lines import MOST_ROWS, read_text
from letterloom.lists.table import read_table
from letterloom.lists.word_list import Entry, WordList, merge_repeats
from letterloom.text.languages import detect_language
from letterloom.text.letters import Spelling, checked

_UNSETTLED = Choices()
_OTHER_FORMATS = {
    b"%PDF": "PDF",
    b"{\\rtf": "RTF",
    b"\xd0\xcf\x11\xe0": ".xls, .doc",
    b"<!doctype html": "HTML",
    b"<html": "HTML",
    b"<?xml": "XML",
    b'{"': "JSON",
    b'{\n  "': "JSON",
}


def read_file(path: Path, choices: Choices = _UNSETTLED) -> WordList:
    with naming_the_file(path):
        return read_bytes(read_input(path), path.suffix.lower(), choices)


def read_bytes(data: bytes, suffix: str = "", choices: Choices = _UNSETTLED) -> WordList:
    try:
        return _read_bytes(data, suffix, choices)
    except TooManyWordsError:
        if choices.is_pool:
            raise too_large_pool() from None
        raise


def _read_bytes(data: bytes, suffix: str, choices: Choices) -> WordList:
    """The content decides the format. The suffix only says whether text is meant as a table."""
    check_file_size(len(data))
    if data.startswith(b"PK\x03\x04"):
        return _finished(_read_archive(data, choices), choices)
    for mark, name in _OTHER_FORMATS.items():
        if data[:20].lower().startswith(mark.lower()):
            raise LetterloomError(
                tr(
                    "This kind of file ({name}) cannot be read, or it has a password. "
                    "Save it as .txt, .csv, .xlsx or .docx, or copy and paste the words.",
                    name=name,
                )
            )
    text, notices = decode(data, choices.encoding)
    result = read_text(text, choices, is_table=suffix in (".csv", ".tsv"))
    result.notices[:0] = notices
    result.encoding_notice = notices[0] if notices else ""
    return _finished(result, choices)


def read_pasted(text: str, choices: Choices = _UNSETTLED, typed: bool = False) -> WordList:
    check_file_size(len(text))
    return _finished(read_text(text, choices, typed=typed), choices)


def _read_archive(data: bytes, choices: Choices) -> WordList:
    from letterloom.lists import office

    if not office.is_word_document(data):
        return _read_one_sheet(office.workbook_sheets(data), choices)
    lines, tables = office.document_parts(data)
    listed = [line for line in lines if line.startswith("• ")]
    if tables and not listed:
        result = _read_one_sheet(tables, choices)
    elif tables:
        items = [[line] for line in listed]
        result = _read_one_sheet({tr("List"): items, **tables}, choices)
    elif len(listed) > 1:
        result = read_text("\n".join(listed), choices)
    else:
        return read_text("\n".join(lines), choices)
    others = [line for line in lines if line and not line.startswith("• ")]
    if others and not result.title:
        result.title = as_title(others.pop(0))
    if others:
        result.notices.append(
            tr("Text around the list was left out: {texts}.", texts=quoted_list(others))
        )
    return result


def _read_one_sheet(sheets: dict[str, list[Row]], choices: Choices) -> WordList:
    options = {
        name: ", ".join([cell[:30] for row in rows[:9] for cell in row if cell][:3])
        for name, rows in sheets.items()
    }
    if not sheets:
        return WordList([])
    if choices.sheet is None and len(sheets) > 1:
        raise AmbiguousListError(tr("It has several sheets or tables."), "sheet", options)
    by_key = {str(number): name for number, name in enumerate(sheets, 1)}
    by_key |= {name.casefold(): name for name in sheets}
    name = next(iter(sheets)) if choices.sheet is None else by_key.get(choices.sheet.casefold())
    if name is None:
        raise LetterloomError(
            tr(
                "It has no sheet {name}. Its sheets are {names}.",
                name=quoted(choices.sheet or ""),
                names=quoted_list(list(sheets), 20),
            )
        )
    return replace(read_table(sheets[name], choices), sheets=options if len(sheets) > 1 else {})


def _finished(result: WordList, choices: Choices) -> WordList:
    most = MAX_POOL if choices.is_pool else MAX_WORDS
    # Counted roughly first, since spelling a huge list only to refuse it would be slow.
    different = {re.sub(r"\W+", "", entry.text.casefold()) for entry in result.entries[:MOST_ROWS]}
    if len(result.entries) > MOST_ROWS or len(different) > most + 1:
        raise too_many_words()
    entries = [Entry(checked(text), clue and checked(clue)) for text, clue in result.entries]
    spelling = Spelling(detect_language([entry.text for entry in entries]))
    has_letters = [any(map(str.isalnum, entry.text)) for entry in entries]
    words = [entry for entry, kept in zip(entries, has_letters, strict=True) if kept]
    if not words:
        raise LetterloomError(tr("It cannot be a word list, because it holds no words."))
    if len(words) < len(entries):
        texts = [entry.text for entry, kept in zip(entries, has_letters, strict=True) if not kept]
        result.notices.append(
            tr("Left out, as having no letters: {texts}.", texts=quoted_list(texts))
        )
    words, notices = merge_repeats(words, spelling)
    if len(words) > most:
        raise too_many_words()
    return replace(
        result, entries=words, title=checked(result.title), notices=result.notices + notices
    )
