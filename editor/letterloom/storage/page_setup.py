"""The page setup that one document hands on to the next. It is versioned as documents are."""

import json
from dataclasses import replace
from typing import Any

from letterloom.book.book import Book
from letterloom.book.look import Look
from letterloom.book.settings.table import check_part
from letterloom.book.wording import Wording
from letterloom.storage.versions import APPLICATION, FORMAT

# What a setup says of the pages around the puzzles. Their texts belong to one book.
_MATTER = ("title_page", "contents", "how_to_play", "divider")


def encode_setup(book: Book) -> str:
    """Leaves out what belongs to one book: its title, its instructions, a key left off."""
    setup = {
        "format": FORMAT,
        "look": vars(replace(book.look, key="after", bank="words")),
        "wording": vars(replace(book.wording, instructions="")),
        "matter": {name: getattr(book.matter, name) for name in _MATTER},
    }
    return json.dumps(setup, ensure_ascii=False, indent=2)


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
    switches: dict[str, Any] = {
        name: bool(is_on) for name, is_on in dict(raw.get("matter", {})).items() if name in _MATTER
    }
    look = Look(**check_part("look", Look(**raw.get("look", {}))))
    wording = Wording(**check_part("wording", Wording(**raw.get("wording", {}))))
    return replace(book, look=look, wording=wording, matter=replace(book.matter, **switches))
