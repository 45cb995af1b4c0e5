"""Looks that were saved by name. The editor and the command line share them."""

import os
from dataclasses import replace
from pathlib import Path

from letterloom.base.errors import user_error
from letterloom.base.files import naming_the_file, read_input
from letterloom.base.home import data_home
from letterloom.base.translation import quoted, quoted_list, tr_in
from letterloom.book.book import Book
from letterloom.storage.named_files import NamedFiles
from letterloom.storage.page_setup import encode_setup, with_setup


def saved_looks() -> NamedFiles:
    return NamedFiles(Path(os.environ.get("LETTERLOOM_LOOKS") or data_home() / "looks"), "look-")


def save_look(book: Book, name: str) -> None:
    saved_looks().save(name, encode_setup(book).encode())


def with_look(book: Book, name: str) -> Book:
    """Apply the saved look `name`. The bank's content, the key and the book's own texts stay."""
    if (saved := saved_looks().saved_name(name)) is None:
        raise user_error(
            "No look was saved as {name}. The saved looks are: {names}.",
            name=quoted(name),
            names=quoted_list(saved_looks().names(), 20) or tr_in("no saved looks", "none"),
        )
    with naming_the_file(path := saved_looks().path(saved)):
        styled = with_setup(book, read_input(path))
    return replace(
        styled,
        look=replace(styled.look, bank=book.look.bank, key=book.look.key),
        wording=replace(styled.wording, instructions=book.wording.instructions),
    )
