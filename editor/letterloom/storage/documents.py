"""The .loom format: readable JSON that holds letters and placements, not only a seed."""

import json
from collections.abc import Callable, Iterable
from dataclasses import asdict, fields, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from letterloom.base.errors import LetterloomError, require_choice
from letterloom.base.files import naming_the_file, read_input
from letterloom.base.limits import (
    MAX_FILE_BYTES,
    MEGABYTE,
    MIN_LETTERS,
    check_puzzle_count,
    check_size,
    check_text,
    check_word_count,
)
from letterloom.base.translation import quoted, tr
from letterloom.base.writing import write_whole
from letterloom.book.book import Book
from letterloom.book.look import Look
from letterloom.puzzle.geometry import Area, Direction, Placement, in_compass_order
from letterloom.puzzle.settings import Settings
from letterloom.puzzle.shape import Shape, ShapeKind
from letterloom.puzzle.silhouettes import built_in_shape, shape_names
from letterloom.puzzle.values import Message, Puzzle, Unplaced, UnplacedKind, Word
from letterloom.text.languages import primary_tag
from letterloom.text.letters import Letters, graphemes, tidy

FORMAT = 1
# Entry `n` turns the JSON of format `n` into that of format `n + 1`.
MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}

_APPLICATION = "letterloom"
_OUTSIDE, _NO_FILLER = ".", "_"
_ONE_A_LINE = ("words", "filler", "silhouette")
_Fields = TypeVar("_Fields", Settings, Look)


class _Record(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    pass


class _Unplaced(_Record):
    kind: UnplacedKind
    reason: str


class _Word(_Record):
    id: int
    text: str
    letters: str
    clue: str | None = None
    at: tuple[int, int, Direction] | None = None
    pinned: bool = False
    unplaced: _Unplaced | None = None


class _Shape(_Record):
    kind: ShapeKind
    name: str
    silhouette: tuple[str, ...] = ()


class _Message(_Record):
    text: str
    letters: str


class _Puzzle(_Record):
    title: str
    seed: int
    language: str
    right_to_left: bool
    settings: dict[str, Any]
    rows: int
    columns: int
    words: list[_Word]
    filler: list[str]
    typed: list[tuple[int, int, str]] = []
    message: _Message | None = None
    shape: _Shape | None = None


class _File(_Record):
    application: str
    format: int
    style: dict[str, Any]
    puzzles: list[_Puzzle]


def load(path: Path) -> Book:
    with naming_the_file(path):
        return decode(read_input(path))


def save(book: Book, path: Path) -> None:
    write_whole(path, encode_within_limit(book))


def encode_within_limit(book: Book) -> bytes:
    """Refuses to make a file that could not be opened again."""
    data = encode(book)
    if len(data) > MAX_FILE_BYTES:
        raise LetterloomError(
            tr(
                "The document is over the limit of {limit} MB a file. Split it into two.",
                limit=MAX_FILE_BYTES // MEGABYTE,
            )
        )
    return data


def encode(book: Book, puzzle_texts: Iterable[str] | None = None) -> bytes:
    """`puzzle_texts`, from `encode_puzzle`, spare the work for puzzles that have not changed."""
    head = _readable({"application": _APPLICATION, "format": FORMAT, "style": asdict(book.look)})
    texts = map(encode_puzzle, book.puzzles) if puzzle_texts is None else puzzle_texts
    puzzles = ",\n".join(texts)
    return f'{head[:-2]},\n  "puzzles": [\n{puzzles}\n  ]\n}}\n'.encode()


def encode_puzzle(puzzle: Puzzle) -> str:
    indent = "    "
    return indent + _readable(msgspec.to_builtins(_to_record(puzzle)), indent)


def decode(data: bytes) -> Book:
    raw = _parse(data)
    if not isinstance(raw, dict) or raw.get("application") != _APPLICATION:
        raise LetterloomError(tr("It is not a Letterloom document."))
    version = raw.get("format")
    if type(version) is not int or version < 1:
        raise _damaged(tr("it has no format number"))
    if version > FORMAT:
        raise LetterloomError(
            tr(
                "It is in format {version}, from a newer Letterloom. "
                "This one reads up to format {known}: please update it.",
                version=version,
                known=FORMAT,
            )
        )
    for step in range(version, FORMAT):
        raw = MIGRATIONS[step](raw)
    try:
        file = msgspec.convert(raw, _File)
        check_puzzle_count(len(file.puzzles))
        for record in file.puzzles:
            check_word_count(len(record.words))
            check_size(record.rows, record.columns)
        look = _known_fields(file.style, Look)
        _check_lines(*(value for value in file.style.values() if isinstance(value, str)))
        return Book(tuple(map(_from_record, file.puzzles)), look)
    except msgspec.ValidationError as error:
        raise _damaged(str(error).rstrip(".")) from error


def _parse(data: bytes) -> Any:
    try:
        return msgspec.json.decode(data.removeprefix(b"\xef\xbb\xbf"))
    except RecursionError as error:
        raise _damaged(tr("it is nested too deeply")) from error
    except (msgspec.DecodeError, ValueError) as error:
        if not data.strip() or "truncated" in str(error):
            raise _damaged(tr("it is cut short")) from error
        raise _damaged(str(error)) from error


def _damaged(cause: str) -> LetterloomError:
    return LetterloomError(tr("It is damaged: {cause}.", cause=cause))


def _known_fields(values: dict[str, Any], kind: type[_Fields]) -> _Fields:
    """A misspelt setting must not quietly become the default."""
    if unknown := values.keys() - {field.name for field in fields(kind)}:
        raise _damaged(tr("{name} is not a setting", name=quoted(min(unknown))))
    return msgspec.convert(values, kind)


def _readable(value: Any, indent: str = "", name: str = "") -> str:
    """Indented JSON, with a line for each word and for each row of the board."""
    inner = indent + "  "
    if isinstance(value, dict) and name != "words":
        lines = [f'"{key}": {_readable(item, inner, key)}' for key, item in value.items()]
        brackets = "{}"
    elif isinstance(value, list | tuple) and value and name in _ONE_A_LINE:
        lines = [_readable(item, inner, name if name == "words" else "") for item in value]
        brackets = "[]"
    else:
        return json.dumps(value, ensure_ascii=False)
    body = ",\n".join(inner + line for line in lines)
    return f"{brackets[0]}\n{body}\n{indent}{brackets[1]}"


def _to_record(puzzle: Puzzle) -> _Puzzle:
    rows, columns, outside = puzzle.area
    words = [
        _Word(
            word.id,
            word.text,
            " ".join(word.letters),
            word.clue,
            puzzle.placements.get(word.id),
            word.id in puzzle.pinned,
            _Unplaced(*puzzle.unplaced[word.id]) if word.id in puzzle.unplaced else None,
        )
        for word in puzzle.words
    ]
    filler = [
        " ".join(
            _OUTSIDE if (row, column) in outside else letter or _NO_FILLER
            for column, letter in enumerate(letters)
        )
        for row, letters in enumerate(puzzle.filler or [("",) * columns] * rows)
    ]
    shape, message = puzzle.shape, puzzle.message
    return _Puzzle(
        puzzle.title,
        puzzle.seed,
        puzzle.language,
        puzzle.right_to_left,
        asdict(puzzle.settings),
        rows,
        columns,
        words,
        filler,
        [(*cell, letter) for cell, letter in sorted(puzzle.typed.items())],
        _Message(message.text, " ".join(message.letters)) if message.text else None,
        _shape_record(shape) if shape else None,
    )


def _from_record(record: _Puzzle) -> Puzzle:
    settings = _known_fields(record.settings, Settings)
    settings = replace(settings, directions=in_compass_order(settings.directions))
    message = record.message or _Message("", "")
    _check_lines(record.title, message.text, *(w.text for w in record.words))
    _check_lines(*(w.clue for w in record.words if w.clue))
    for tag in (record.language, settings.language or record.language):
        primary_tag(tag)
    marks = [row.split(" ") for row in record.filler]
    if len(marks) != record.rows or any(len(row) != record.columns for row in marks):
        raise _damaged(tr("the filler does not have the board's size"))
    outside = frozenset(
        (r, c) for r, row in enumerate(marks) for c, mark in enumerate(row) if mark == _OUTSIDE
    )
    letters = {mark: _letter(mark) for row in marks for mark in set(row) - {_OUTSIDE, _NO_FILLER}}
    puzzle = Puzzle(
        title=record.title,
        words=tuple(
            Word(id=w.id, text=w.text, letters=_letters(w.letters), clue=w.clue)
            for w in record.words
        ),
        settings=settings,
        shape=_shape(record.shape) if record.shape else None,
        message=Message(message.text, _letters(message.letters)),
        pinned=frozenset(word.id for word in record.words if word.pinned),
        typed={(row, column): _letter(letter) for row, column, letter in record.typed},
        language=record.language,
        right_to_left=record.right_to_left,
        seed=record.seed,
        area=Area(record.rows, record.columns, outside),
        placements={word.id: Placement(*word.at) for word in record.words if word.at},
        unplaced={
            word.id: Unplaced(word.unplaced.kind, word.unplaced.reason)
            for word in record.words
            if word.unplaced and not word.at
        },
        filler=tuple(tuple(letters.get(mark, "") for mark in row) for row in marks),
    )
    _check_consistent(puzzle)
    return puzzle


def _shape_record(shape: Shape) -> _Shape:
    return _Shape(shape.kind, shape.name, () if shape.kind == "built-in" else shape.silhouette)


def _shape(record: _Shape) -> Shape:
    if record.kind != "built-in":
        return Shape(record.kind, record.name, record.silhouette)
    require_choice(tr("shape"), record.name, shape_names())
    return built_in_shape(record.name)


def _check_lines(*texts: str) -> None:
    for text in texts:
        check_text(text)
        if not text.isprintable() and tidy(text) != text:
            raise _damaged(
                tr("{text} holds a line break or a control code", text=quoted(tidy(text)))
            )


def _letters(text: str) -> Letters:
    return tuple(map(_letter, text.split(" "))) if text else ()


@lru_cache(maxsize=4096)
def _letter(mark: str) -> str:
    if len(graphemes(mark)) != 1 or not mark[0].isalnum():
        raise _damaged(tr("{mark} is not one letter", mark=quoted(mark)))
    return mark


def _check_consistent(puzzle: Puzzle) -> None:
    """The rest of the program takes these things for granted."""
    if len({word.id for word in puzzle.words}) < len(puzzle.words):
        raise _damaged(tr("two words have the same id"))
    if not all(map(puzzle.area.has, puzzle.typed)):
        raise _damaged(tr("a typed letter lies off the board"))
    if not puzzle.area.cell_count():
        raise _damaged(tr("the board has no cells"))
    laid: dict[tuple[int, int], str] = {}
    for word in puzzle.words:
        name, placement = quoted(word.text), puzzle.placements.get(word.id)
        if placement is None:
            if word.id in puzzle.pinned:
                raise _damaged(tr("{word} is pinned but has no place", word=name))
            continue
        cells = placement.cells(len(word.letters))
        if len(cells) < MIN_LETTERS or not all(map(puzzle.area.has, cells)):
            raise _damaged(tr("{word} does not lie on the board", word=name))
        if any(laid.setdefault(c, x) != x for c, x in zip(cells, word.letters, strict=True)):
            raise _damaged(tr("{word} clashes with a word that it crosses", word=name))
