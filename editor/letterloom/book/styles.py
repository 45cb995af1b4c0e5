"""The ready styles, each a starting point for a book's look."""

from dataclasses import replace

from letterloom.base.errors import require_choice
from letterloom.base.translation import tr
from letterloom.book.book import Book
from letterloom.book.look import Look
from letterloom.book.wording import Matter

READY_STYLES = {
    "classroom": Look(),
    "early-reader": Look(font="andika", text_size=16, ruling="lines", show_date=False),
    "large-print": Look(
        text_size=18,
        large_print=True,
        margin=13,
        show_name=False,
        show_date=False,
        tick_boxes=False,
    ),
    "book": Look(
        font="serif",
        text_size=11,
        margin=13,
        show_name=False,
        show_date=False,
        show_instructions=False,
        show_legend=False,
        tick_boxes=False,
        keys_per_page=4,
        page_numbers=True,
        mirror_margins=True,
    ),
}

_KEPT = ("paper", "landscape", "bank", "sort_bank", "key")
_BINDING = ("page_numbers", "mirror_margins")


def with_ready_style(book: Book, name: str) -> Book:
    """Take a ready style's look. The paper, the bank's content and the user's wording stay."""
    require_choice(tr("style"), name, READY_STYLES)
    look, matter = _styled(book, name)
    members = tuple(
        replace(m, look={k: v for k, v in m.look.items() if k in _KEPT}) if m.look else m
        for m in book.members
    )
    return replace(book, look=look, matter=matter, members=members)


def ready_style_name(book: Book) -> str | None:
    return next((n for n in READY_STYLES if _styled(book, n) == (book.look, book.matter)), None)


def _styled(book: Book, name: str) -> tuple[Look, Matter]:
    keeps_binding = name == "large-print"  # a book set in large print is still a book
    kept = {field: getattr(book.look, field) for field in _KEPT + _BINDING * keeps_binding}
    matter = book.matter if keeps_binding else replace(book.matter, title_page=name == "book")
    return replace(READY_STYLES[name], **kept), matter
