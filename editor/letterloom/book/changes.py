"""Read and change a setting for one puzzle, for several, or for the whole book."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from letterloom.book.book import Book, Member, PuzzleId
from letterloom.book.setting import Setting


def value_of(book: Book, member: Member, setting: Setting) -> Any:
    if setting.is_of_puzzles:
        return setting.value_in(member.puzzle)
    return member.look[setting.name] if setting.name in member.look else setting.value_in(book)


def with_page_setting(
    book: Book, setting: Setting, value: Any, only: Collection[PuzzleId] | None = None
) -> Book:
    """For the whole book, it also ends the overrides of that setting."""
    name = setting.name
    is_whole = only is None or setting.scope == "book" or len(only) == len(book.members)
    if is_whole:
        book = setting.set_in(book, value)
    own = {} if is_whole or value == setting.value_in(book) else {name: value}
    members = (
        replace(member, look={k: v for k, v in member.look.items() if k != name} | own)
        for member in book.members
        if (own or name in member.look) and (is_whole or member.id in (only or ()))
    )
    return book.updated(*members)
