"""Find the word lists in JSON, however its objects and arrays are arranged."""

import json
import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import accumulate
from typing import Any

from letterloom.base.errors import user_error
from letterloom.base.limits import (
    MAX_FILE_CELLS,
    MAX_FILE_ROWS,
    MAX_NESTING,
    too_deeply_nested,
    too_long_file,
)
from letterloom.base.translation import tr
from letterloom.lists.inference.headings import (
    CLUE_HEADINGS,
    PLAIN_HEADINGS,
    TITLE_HEADINGS,
    WORD_HEADINGS,
    plain_heading,
)
from letterloom.lists.inference.plausibility import count_listed, listed_words, looks_like_clues
from letterloom.lists.rows import Row, Table
from letterloom.text.letters import tidy

_OPENING = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:["{\[]|\]\s*$|\d+\s*,))')
_FENCE = re.compile(r"^```(?:json)?\s*?\n", re.MULTILINE | re.IGNORECASE)
_COMMENTS = re.compile(r"(?:(?://|#).*\n)+")
_LONGEST_PREAMBLE = 2_000
_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_TITLE_KEYS = ("book title", *TITLE_HEADINGS, "name", "label", "category")
_WORD_KEYS = (*sorted(PLAIN_HEADINGS), *sorted(WORD_HEADINGS), "text", "front", "phrase")
_CLUE_KEYS = (*sorted(CLUE_HEADINGS - {"sentence"}), "sentence", "example", "back")
_LIST_KEYS = ("puzzles", "pages", "lists", "items")
_GRID_KEYS = {"grid", "board", "rows", "letters", "filler", "directions"}
_IGNORED_KEYS = _GRID_KEYS | {"tags", "settings", "options"}


def find_json(text: str) -> str | None:
    """The JSON that `text` holds, perhaps after a comment or in a Markdown fence, or None."""
    fenced = _FENCE.search(text, 0, _LONGEST_PREAMBLE)
    end = text.rfind("```")
    if fenced and end > fenced.end() and _OPENING.match(text[fenced.end() :][:1000]):
        return text[fenced.end() : end]
    start = comments.end() if (comments := _COMMENTS.match(text, 0, _LONGEST_PREAMBLE)) else 0
    return text[start:] if _OPENING.match(text[start : start + 1000]) else None


def table_from_json(text: str) -> Table:
    """JSON as a table, with a heading for each title and a row for each word and its clue."""
    rows: list[Row] = []
    for cells, level in _rows_of_value(_parse_within_limits(text), 1):
        if any(cells):
            rows.append(Row(cells, "heading" if level else "item", bool(level), len(rows), level))
        if len(rows) > MAX_FILE_ROWS:
            raise too_long_file()
    return Table(rows, is_paired=True, is_saved_as_table=True)


def _parse_within_limits(text: str) -> Any:
    if text.count(",") + text.count('"') // 4 > 10 * MAX_FILE_CELLS:
        raise too_long_file()
    brackets = re.sub(r"[^\[\]{}]+", "", _STRING.sub("", text))
    steps = map({"[": 1, "{": 1, "]": -1, "}": -1}.__getitem__, brackets)
    if any(depth > MAX_NESTING for depth in accumulate(steps)):
        raise too_deeply_nested()
    if len(brackets) > 2 * MAX_FILE_CELLS:
        raise too_long_file()
    # Several values in a row are JSON Lines. Numbers stay as they were written.
    decoder = json.JSONDecoder(parse_int=_Number, parse_float=_Number, strict=False)
    values, at, visible = [], 0, re.compile(r"\S")
    try:
        while start := visible.search(text, at):
            value, at = decoder.raw_decode(text, start.start())
            values.append(value)
            if len(values) > MAX_FILE_ROWS:
                raise too_long_file()
    except json.JSONDecodeError as error:
        raise user_error(
            "It looks like JSON, but breaks its rules at line {line}, column {column}.",
            line=error.lineno,
            column=error.colno,
        ) from error
    return values if len(values) > 1 else values[0]


class _Number(str):
    """A JSON number, kept as it was written."""


_CellsAndLevels = Iterator[tuple[tuple[str, ...], int]]  # the level is 0, except for a heading


def _rows_of_value(value: Any, level: int) -> _CellsAndLevels:
    if isinstance(value, dict):
        yield from _rows_of_object(value, level)
    elif isinstance(value, list):
        yield from _rows_of_array(value, level)
    elif isinstance(value, str):
        yield from (((tidy(piece),), 0) for piece in listed_words(value))


def _rows_of_array(items: list[Any], level: int) -> _CellsAndLevels:
    texts = [item for item in items if isinstance(item, str)]
    if len(texts) == len(items) > 3 and all(len(text) == 1 and text.isascii() for text in texts):
        return  # a row of a grid
    are_pairs = all(
        isinstance(x, list) and len(x) == 2 and all(isinstance(y, str) for y in x) for x in items
    )
    if items and are_pairs and (len(items) > 2 or looks_like_clues([x[1] for x in items])):
        yield from (((tidy(word), tidy(clue)), 0) for word, clue in items)
        return
    group = ""
    for number, item in enumerate(items, 1):
        if isinstance(item, str):
            yield (tidy(item),), 0
        elif isinstance(item, dict) and (entry := _word_and_clue(item)):
            title = _first_field(item, TITLE_HEADINGS, str)
            if title and title != group and title != entry[0]:
                yield (tidy(group := title),), level
            yield entry, 0
        elif found := list(_rows_of_value(item, level + 1)):
            if not found[0][1] and len(items) > 1:
                yield (tr("Puzzle {number}", number=number),), level + 1
            yield from found


def _word_and_clue(item: dict[str, Any]) -> tuple[str, str] | None:
    """The word and clue of an object that stands for one word, or None for any other object."""
    if _first_field(item, (*_WORD_KEYS, *_LIST_KEYS), list | dict) is not None:
        return None
    word = _first_field(item, _WORD_KEYS, str)
    if word is None and not any(isinstance(x, list | dict) for x in item.values()):
        word = _first_field(item, ("name", "label", "value"), str)
    if word is None or count_listed(word) > 2:
        return None
    return tidy(word), tidy(_first_field(item, _CLUE_KEYS, str) or "")


def _rows_of_object(fields: dict[str, Any], level: int) -> _CellsAndLevels:
    words = _first_field(fields, _WORD_KEYS, list | dict | str)
    if not any(isinstance(x, list | dict) for x in fields.values()) and (
        words is None or count_listed(words) < 2
    ):
        is_one_word = _first_field(fields, _WORD_KEYS, str) and len(fields) < 4
        if is_one_word and (entry := _word_and_clue(fields)):
            yield entry, 0
            return
        texts = {key: x if isinstance(x, str) else "" for key, x in fields.items()}
        if level > 2 and not all(type(x) is str for x in fields.values()):
            return  # settings
        if texts and all(count_listed(text) > 3 for text in texts.values()):
            yield from _rows_of_named_parts(fields, level)
        else:
            yield from (((tidy(word), tidy(clue)), 0) for word, clue in texts.items())
        return
    if title := _first_field(fields, _TITLE_KEYS, str):
        yield (tidy(title),), level
    held = _first_field(fields, _LIST_KEYS, list | dict) if words is None else words
    if held is None:
        parts = {key: x for key, x in fields.items() if isinstance(x, list | dict)}
        yield from _rows_of_named_parts(parts, level + 1)
    elif isinstance(words, dict) and all(isinstance(x, str) for x in words.values()):
        yield from (((tidy(word), tidy(clue)), 0) for word, clue in words.items())
    else:
        yield from _rows_of_value(held, level + 1)


def _rows_of_named_parts(parts: dict[str, Any], level: int) -> _CellsAndLevels:
    """The rows of an object in which each key is a list's title, or a word with a clue inside."""
    parts = {key: x for key, x in parts.items() if plain_heading(key) not in _IGNORED_KEYS}
    for key, part in parts.items():
        clue = _first_field(part, _CLUE_KEYS, str) if isinstance(part, dict) else None
        if clue and _first_field(part, (*_WORD_KEYS, *_LIST_KEYS), list | dict | str) is None:
            yield (tidy(key), tidy(clue)), 0
        elif found := list(_rows_of_value(part, level + 1)):
            is_untitled = isinstance(part, dict) and not _first_field(part, _TITLE_KEYS, str)
            if not found[0][1] or (len(parts) > 1 and is_untitled):
                yield (tidy(key),), level
            yield from found


def _first_field(fields: dict[str, Any], names: Collection[str], kind: Any) -> Any:
    """The value of the first key in `names` that the object has with a value of type `kind`."""
    keyed = {_plain_key(key): value for key, value in fields.items() if isinstance(value, kind)}
    return next((keyed[name] for name in names if name in keyed), None) if keyed else None


_plain_key = lru_cache(maxsize=256)(plain_heading)
