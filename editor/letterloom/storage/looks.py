"""Looks that were saved by name. The editor and the command line share them."""

import os
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote, unquote

from letterloom.base.errors import user_error
from letterloom.base.files import cause_of, naming_the_file, read_input
from letterloom.base.home import chosen_home
from letterloom.base.translation import quoted, quoted_list, tr
from letterloom.base.writing import write_whole
from letterloom.book.book import Book
from letterloom.storage.page_setup import encode_setup, with_setup
from letterloom.text.letters import tidy

_PREFIX, _SUFFIX = "look-", ".json"
_LONGEST_FILE_NAME = 200


def look_names() -> list[str]:
    paths = _looks_folder().glob(f"{_PREFIX}*{_SUFFIX}")
    return sorted((unquote(path.stem.removeprefix(_PREFIX)) for path in paths), key=str.casefold)


def saved_name(name: str) -> str | None:
    """The name of the saved look that matches `name`, ignoring capitals as most disks do."""
    return next((x for x in look_names() if x.casefold() == tidy(name).casefold()), None)


def check_look_name(name: str) -> None:
    if not tidy(name) or len(_look_path(name).name) > _LONGEST_FILE_NAME:
        raise user_error("A look needs a name, and a short one.")


def save_look(book: Book, name: str) -> None:
    check_look_name(name)
    try:
        _looks_folder().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise user_error("The look could not be saved: {cause}.", cause=cause_of(error)) from error
    write_whole(_look_path(saved_name(name) or name), encode_setup(book).encode())


def with_look(book: Book, name: str) -> Book:
    """Apply the saved look `name`. The bank's content, the key and the book's own texts stay."""
    if (saved := saved_name(name)) is None:
        raise user_error(
            "No look was saved as {name}. The saved looks are: {names}.",
            name=quoted(name),
            names=quoted_list(look_names(), 20) or tr("none"),
        )
    with naming_the_file(path := _look_path(saved)):
        styled = with_setup(book, read_input(path))
    return replace(
        styled,
        look=replace(styled.look, bank=book.look.bank, key=book.look.key),
        wording=replace(styled.wording, instructions=book.wording.instructions),
    )


def delete_look(name: str) -> None:
    try:
        _look_path(name).unlink(missing_ok=True)
    except OSError as error:
        raise user_error(
            "The look could not be deleted: {cause}.", cause=cause_of(error)
        ) from error


def _looks_folder() -> Path:
    from platformdirs import user_data_path  # imported late, to keep start-up light

    home = chosen_home() or user_data_path("Letterloom", False)
    return Path(os.environ.get("LETTERLOOM_LOOKS") or home / "looks")


def _look_path(name: str) -> Path:
    return _looks_folder() / f"{_PREFIX}{quote(tidy(name), safe=' ')}{_SUFFIX}"
