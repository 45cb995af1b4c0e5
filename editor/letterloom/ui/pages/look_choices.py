"""The looks that the gallery offers: which one a book has, and what choosing one does."""

from collections.abc import Collection
from dataclasses import replace
from typing import Literal, NamedTuple

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import translated
from letterloom.book.book import Book
from letterloom.book.class_sets.needs import needs_in
from letterloom.book.items import BookItem, PuzzleId
from letterloom.book.own_looks import with_own_look
from letterloom.book.settings.designs import DESIGN_LABELS, design_of, with_design
from letterloom.book.settings.styles import (
    READY_STYLES,
    STYLE_LABELS,
    ready_style_name,
    with_ready_style,
)
from letterloom.book.settings.table import SETTINGS
from letterloom.storage import looks

LookKind = Literal["design", "style", "saved"]
# The puzzles that Apply To names, or None for the whole book.
Only = Collection[PuzzleId] | None


class LookChoice(NamedTuple):
    kind: LookKind
    name: str

    def label(self) -> str:
        if self.kind == "saved":
            return self.name
        return translated((DESIGN_LABELS if self.kind == "design" else STYLE_LABELS)[self.name])

    def applied(self, book: Book, only: Only) -> Book:
        """The book in this look. For a part of the book, a style gives only type and spacing."""
        if self.kind == "design":
            return with_design(book, self.name, only)
        if self.kind == "saved":
            return _with_saved_look(book, self.name, only)
        if only is None:
            return with_ready_style(book, self.name)
        return with_own_look(book, needs_in(vars(READY_STYLES[self.name])), only)


def choices_of(kind: LookKind) -> list[LookChoice]:
    ready = DESIGN_LABELS if kind == "design" else STYLE_LABELS
    names = looks.saved_looks().names() if kind == "saved" else ready
    return [LookChoice(kind, name) for name in names]


def current_name(kind: LookKind, book: Book, item: BookItem, only: Only) -> str | None:
    """The look of this kind that the book has, or with `only` that `item` has. None if mixed."""
    look = book.look if only is None else book.look_of(item)
    if kind == "design":
        return design_of(look)
    if kind == "saved":
        return next((x.name for x in choices_of(kind) if _is_in_use(x, book, item, only)), None)
    if only is None:
        return ready_style_name(book)
    own = needs_in(vars(look))
    return next((name for name, x in READY_STYLES.items() if needs_in(vars(x)) == own), None)


def _with_saved_look(book: Book, name: str, only: Only) -> Book:
    """Apply a saved look. A part of the book keeps the paper and all else that the book shares."""
    whole = looks.with_look(book, name)
    if only is None:
        return whole
    saved = whole.look
    values = vars(saved) | saved.sizes_for(replace(saved, paper=book.look.paper))
    own = {x: values[x] for x in values if SETTINGS[x].scope == "sheet" and x != "bank"}
    return with_own_look(book, own, only)


def _is_in_use(choice: LookChoice, book: Book, item: BookItem, only: Only) -> bool:
    alone = replace(book, slots=(item,), class_sets=())  # a whole book would be slow to compare
    try:
        return choice.applied(alone, only) == alone
    except LetterloomError:  # a click on a damaged look says what is wrong with it
        return False
