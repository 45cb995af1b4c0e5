"""Parse JSON or YAML, and lay its records out as a table with a heading above each list."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, NamedTuple

from letterloom.base.errors import user_error
from letterloom.base.limits import MAX_FILE_CELLS, MAX_NESTING, too_deeply_nested, too_long_file
from letterloom.base.translation import quoted_list, tr
from letterloom.lists.inference.cells import Tab
from letterloom.lists.inference.headings import role_of
from letterloom.lists.inference.plausibility import looks_like_clues

_FENCED = re.compile(r"(?is)(?:.{0,2000}?\n)?```(json|ya?ml)[ \r]*\n(.*)```")
_JSON = re.compile(r'(?:(?://|#).*\n)*+\s*+(?=\{\s*["}]|\[\s*(?:["{\[]|\]\s*$|\d+\s*,))')
_YAML_RECORD = re.compile(r"^( *)- (\w+): .*\n(?:\1  .*\n)+\s*- \2: ", re.MULTILINE)
_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_Title = tuple[int, str]  # with a number that tells it from an equal one


class _Part(NamedTuple):
    """One array or mapping that could be a list."""

    titles: tuple[_Title, ...]
    name: str
    shape: str  # "words", "pairs" or "records", or "" for a lone text beside them
    rows: list[dict[str, str]]


def records_tab(text: str, suffix: str) -> Tab | None:
    """The table in a text that is JSON or YAML, or None for any other text."""
    if fenced := _FENCED.match(text):
        suffix, text = f".{fenced[1].lower()}", fenced[2]
    if suffix in (".yaml", ".yml") or _YAML_RECORD.search(text, 0, 2_000):
        values = _parse_yaml(text)
    elif opening := _JSON.match(text):
        values = _parse_json(text, opening.end())
    else:
        return None
    if all(isinstance(value, str) for value in values):  # to YAML, bare lines are one long text
        return None
    return _tab_of(list(_parts(values if values[1:] else values[0], (), "")))


def _parse_json(text: str, at: int) -> list[Any]:
    """Each value in the text, since JSON Lines has several. Numbers stay as they were written."""
    brackets = re.sub(r"[^\[\]{}]+", "", _STRING.sub("", text[at:]))
    if any(depth > MAX_NESTING for depth in accumulate(1 if x in "[{" else -1 for x in brackets)):
        raise too_deeply_nested()
    if len(brackets) > 2 * MAX_FILE_CELLS or text.count(",") > 10 * MAX_FILE_CELLS:
        raise too_long_file()
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, strict=False)
    values, visible = [], re.compile(r"\S")
    try:
        while start := visible.search(text, at):
            value, at = decoder.raw_decode(text, start.start())
            values.append(value)
    except json.JSONDecodeError as error:
        raise _broken("JSON", error.lineno, error.colno) from error
    return values


def _parse_yaml(text: str) -> list[Any]:
    """Each document in the text. The base loader keeps `no` and `007` as text, and runs nothing."""
    import yaml  # slow to load

    depth = 0
    try:
        # The events come first, since the loader would follow any depth and any alias.
        for count, event in enumerate(yaml.parse(text, yaml.CBaseLoader)):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if isinstance(event, yaml.AliasEvent):
                raise user_error("It has a YAML alias (*name). Write that part out in full.")
            if depth > MAX_NESTING or count > 2 * MAX_FILE_CELLS:
                raise too_deeply_nested() if depth > MAX_NESTING else too_long_file()
        return [value for value in yaml.load_all(text, yaml.CBaseLoader) if value]
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise _broken("YAML", *((mark.line + 1, mark.column + 1) if mark else (1, 1))) from error


def _broken(kind: str, line: int, column: int) -> Exception:
    return user_error(
        "It looks like {kind}, but breaks its rules at line {line}, column {column}. "
        "Correct it, or copy its words into a plain list. On the command line, "
        "--separator reads it as plain text.",
        kind=kind,
        line=line,
        column=column,
    )


def _parts(value: Any, titles: tuple[_Title, ...], name: str) -> Iterator[_Part]:
    if isinstance(value, dict):
        yield from _parts_of_mapping(value, titles, name)
        return
    items = value if isinstance(value, list) and not _is_grid(value) else []
    if _are_rows(items):
        yield _Part(titles, name, "pairs", [_cells(dict(enumerate(item))) for item in items])
        return
    if record := next(filter(_is_record, items), None):
        first = min(record, key=lambda key: role_of(key) != "word")  # for any bare word among them
        own = (x for x in items if isinstance(x, str) or _is_record(x))
        rows = [{first: x} if isinstance(x, str) else _cells(x) for x in own]
        yield _Part(titles, name, "records", rows)
    elif rows := [{"": item} for item in items if isinstance(item, str)]:
        yield _Part(titles, name, "words", rows)
    for number, item in enumerate(items, 1):
        if isinstance(item, list | dict) and not _is_record(item):
            for part in _parts(item, titles, name):
                if part.titles == titles and items[1:]:
                    title = f"Puzzle {number}"  # printed, so not in the interface's language
                    part = part._replace(titles=(*titles, (number, title)))
                yield part


def _parts_of_mapping(
    fields: dict[str, Any], titles: tuple[_Title, ...], name: str
) -> Iterator[_Part]:
    inner: dict[str, Any] = {key: x for key, x in fields.items() if isinstance(x, list | dict)}
    texts = {key: x for key, x in fields.items() if isinstance(x, str)}
    records = list(filter(_is_record, inner.values()))
    if not inner and len(fields) < 4 and "word" in map(role_of, texts):
        yield _Part(titles, name, "records", [texts])
    elif not inner:
        yield _Part(titles, name, "pairs", [{"0": key, "1": texts.get(key, "")} for key in fields])
    elif len(records) == len(inner) > 1 and set.intersection(*map(set, records)):
        yield _Part(titles, name, "records", [{"": key} | _cells(x) for key, x in inner.items()])
    else:
        named = [x for key, x in texts.items() if role_of(key) in ("title", "name")]
        named += [x for x in texts.values() if len(texts) == 1 and x[:1].isupper()]
        if title := next(iter(named), ""):  # which takes the place of its key
            titles = (*(x for x in titles if x[1] != name), (id(fields), title))
        yield from (
            _Part(titles, key, "", [{}]) for key, x in texts.items() if x not in ("", title)
        )
        for key, value in inner.items():
            is_title = role_of(key) not in ("word", "list") and (len(inner) > 1 or not title)
            yield from _parts(value, (*titles, (id(value), key)) if is_title else titles, key)


def _is_grid(items: list[Any]) -> bool:
    return len(items) > 3 and all(isinstance(x, str) and len(x) == 1 and x.isascii() for x in items)


def _are_rows(items: list[Any]) -> bool:
    """Whether an array's arrays are a table's short rows, and not a list each."""
    widths = {len(x) if isinstance(x, list) and x and isinstance(x[-1], str) else 0 for x in items}
    if not items or not 1 < min(widths) <= max(widths) < 5 or any(map(_is_grid, items)):
        return False
    return len(items) > max(widths) or looks_like_clues([item[-1] for item in items])


def _is_record(item: Any) -> bool:
    """Whether an item is a mapping that makes one row, and does not hold a list of its own."""
    if not isinstance(item, dict):
        return False
    roles = [role_of(key) for key, x in item.items() if isinstance(x, str)]
    inner = [(key, x) for key, x in item.items() if isinstance(x, list | dict)]
    has_list = any(role_of(key) in ("word", "list") or dict in map(type, x) for key, x in inner)
    return "word" in roles or (bool(roles) and not has_list)


def _cells(record: dict[Any, Any]) -> dict[str, str]:
    """A record's fields as cells. Those of a record inside it join them, and an array is lines."""
    cells: dict[str, str] = {}
    for key, value in record.items():
        if isinstance(value, list) and value and not _is_grid(value):
            texts = [x for x in value if isinstance(x, str)]
            value = "\n".join(texts) if texts else value[0]
        if isinstance(value, dict):
            cells |= {x: text for x, text in _cells(value).items() if x not in record}
        elif isinstance(value, str):
            cells[str(key)] = value
    return cells


def _tab_of(parts: list[_Part]) -> Tab:
    """The parts that have the commonest shape, as one table. A notice names the others."""
    sizes = Counter[str]()
    for part in (x for x in parts if x.shape):
        # Pairs are often settings.
        weight = 100 if role_of(part.name) == "word" else 1 if part.shape == "pairs" else 4
        sizes[part.shape] += weight * len(part.rows)
    shape = max(sizes, key=sizes.__getitem__, default="words")
    others = list(dict.fromkeys(x.name for x in parts if x.shape != shape and x.rows))
    parts = [part for part in parts if part.shape == shape]
    keys = list(dict.fromkeys(key for part in parts for row in part.rows for key in row))
    if len(keys) * sum(len(part.rows) for part in parts) > 4 * MAX_FILE_CELLS:
        raise too_long_file()
    cells, levels = [keys] if shape == "records" else [], {}
    above: tuple[_Title, ...] = ()
    for part in parts:
        for level, title in enumerate(part.titles, 1):
            if part.titles[:level] != above[:level]:
                levels[len(cells)] = level
                cells.append([title[1]])
        cells += ([row.get(key, "") for key in keys] for row in part.rows)
        above = part.titles
    left_out = tr("These parts were left out: {names}.", names=quoted_list(others))
    notices = [left_out] if others else []
    return Tab(name="", cells=cells, has_header=shape == "records", levels=levels, notices=notices)
