"""The ready styles, each a starting point for a book's look."""

from dataclasses import replace

from letterloom.base.errors import require_choice
from letterloom.base.translation import phrase_in, tr
from letterloom.book.book import Book
from letterloom.book.look import Look
from letterloom.book.own_looks import with_own_look
from letterloom.book.settings.designs import DESIGN_SETTINGS, design_changes, design_of
from letterloom.book.wording import Matter

STYLE_LABELS = {
    "classroom": phrase_in("style of a page", "Classroom"),
    "early-reader": phrase_in("style of a page", "Early reader"),
    "legible": phrase_in("style of a page", "Legible"),
    "large-print": phrase_in("style of a page", "Large print"),
    "book": phrase_in("style of a page", "Book"),
    "large-print-book": phrase_in("style of a page", "Large-print book"),
}
_BOOK = Look(
    font="serif",
    text_size=11,
    margin=12.7,
    show_name=False,
    show_date=False,
    show_instructions=False,
    show_legend=False,
    tick_boxes=False,
    keys_per_page=4,
    page_numbers=True,
    page_references=True,
    running_heads=True,
    mirror_margins=True,
)
READY_STYLES = {
    "classroom": Look(),
    "early-reader": Look(font="andika", text_size=16, ruling="lines", show_date=False),
    "legible": Look(font="lexend", text_size=14, wide_spacing=True, shade_rows=True),
    "large-print": Look(text_size=18, large_print=True, margin=12.7, tick_boxes=False),
    "book": _BOOK,
    "large-print-book": replace(
        _BOOK,
        font="sans",
        text_size=18,
        large_print=True,
        margin=10.16,
        keys_per_page=1,
        running_heads=False,
    ),
}

_KEPT_SETTINGS = (
    "paper",
    "landscape",
    "bank",
    "sort_bank",
    "key",
    "smooth_outline",
    "per_page",
    "pictures",
    "mark_first_letters",
    "colour_pictures",
    "curly_quotes",
    *DESIGN_SETTINGS,
    "save_ink",
)
_KEPT_IN_LARGE_PRINT = ("show_name", "show_date", "page_numbers")


def with_ready_style(book: Book, name: str) -> Book:
    """The book in a ready style. Its paper, the bank's content and the user's wording stay."""
    require_choice(tr("style"), name, READY_STYLES)
    if name == "large-print" and book.look.mirror_margins:  # a book is still a book
        name = "large-print-book"
    look, matter = _look_and_matter_in_style(book, name)
    styled = {name: value for name, value in vars(look).items() if name not in _KEPT_SETTINGS}
    return with_own_look(replace(book, look=look, matter=matter), styled, book.positions)


def ready_style_name(book: Book) -> str | None:
    """The name of the ready style that the book matches exactly, if there is one."""
    return next(
        (n for n in READY_STYLES if _look_and_matter_in_style(book, n) == (book.look, book.matter)),
        None,
    )


def _look_and_matter_in_style(book: Book, name: str) -> tuple[Look, Matter]:
    look, matter, kept = READY_STYLES[name], book.matter, list(_KEPT_SETTINGS)
    if (design := design_of(book.look)) not in (None, "none"):
        look = replace(look, **design_changes(look, design))
    if name == "large-print":
        kept += _KEPT_IN_LARGE_PRINT
    else:
        matter = replace(matter, title_page=look.mirror_margins, divider=look.mirror_margins)
    styled = replace(look, **{field: getattr(book.look, field) for field in kept})
    return replace(styled, **look.sizes_for(styled)), matter
