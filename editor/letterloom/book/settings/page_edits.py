"""Settings of the pages that bring another along with them."""

from collections.abc import Callable
from dataclasses import replace

from letterloom.book.book import Book
from letterloom.book.settings.setting import Part


def needing_page_numbers(part: Part, name: str) -> Callable[[Book, bool], Book]:
    def edit(book: Book, is_on: bool) -> Book:
        book = replace(book, look=replace(book.look, page_numbers=is_on or book.look.page_numbers))
        return replace(book, **{str(part): replace(getattr(book, part), **{name: is_on})})

    return edit


def with_sheets_a_page(book: Book, count: int) -> Book:
    """Whoever saves paper on the sheets would not spend a page on each key."""
    look = book.look
    wants_fewer = count > look.per_page == look.keys_per_page == 1 and not look.large_print
    keys = 4 if wants_fewer else look.keys_per_page
    return replace(book, look=replace(look, per_page=count, keys_per_page=keys))


def with_accent(book: Book, accent: str) -> Book:
    save_ink = book.look.save_ink and accent == "none"
    return replace(book, look=replace(book.look, accent=accent, save_ink=save_ink))
