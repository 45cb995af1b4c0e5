"""The page setup that one document hands on to the next. It is versioned as documents are."""

import json
from dataclasses import replace

from letterloom.book.book import Book
from letterloom.book.look import Look
from letterloom.book.setting import Part
from letterloom.book.settings_table import check_part
from letterloom.book.wording import Matter, Wording
from letterloom.storage.versions import APPLICATION, FORMAT

_PARTS: dict[Part, type] = {"look": Look, "wording": Wording, "matter": Matter}


def encode_setup(book: Book) -> str:
    """Leaves out what belongs to one book: its title, its instructions, a key left off."""
    look = replace(book.look, key="after", bank="words")
    parts = {"look": look, "wording": replace(book.wording, instructions=""), "matter": book.matter}
    return json.dumps({"format": FORMAT} | {name: vars(part) for name, part in parts.items()})


def with_setup(book: Book, text: str) -> Book:
    """Raises `ValueError` or `TypeError` if `text` is not a setup that this release can read."""
    raw = dict(json.loads(text))
    if "format" not in raw:  # the first release kept its style with no version
        raw = {"format": 1, "style": raw}
    if raw["format"] != FORMAT:
        # Imported late, to keep the records out of an ordinary start.
        from msgspec import to_builtins

        from letterloom.storage.migrations import present_record

        raw = to_builtins(present_record(raw | {"application": APPLICATION, "puzzles": []}))
    for name, kind in _PARTS.items():
        check_part(name, part := kind(**raw.get(name, {})))
        book = replace(book, **{str(name): part})
    return book
