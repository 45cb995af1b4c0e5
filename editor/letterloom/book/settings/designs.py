"""The finished designs. Each gives a look its type, colour, border and ornament."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from letterloom.base.translation import phrase_in
from letterloom.book.book import Book
from letterloom.book.items import PuzzleId
from letterloom.book.look import Look
from letterloom.book.own_looks import with_own_look

DESIGN_LABELS = {
    "none": phrase_in("design of a page", "Plain"),
    "playful": phrase_in("design of a page", "Playful"),
    "spring": phrase_in("design of a page", "Spring"),
    "halloween": phrase_in("design of a page", "Halloween"),
    "winter": phrase_in("design of a page", "Winter"),
    "elegant": phrase_in("design of a page", "Elegant"),
    "wedding": phrase_in("design of a page", "Wedding"),
    "magazine": phrase_in("design of a page", "Magazine"),
    "poster": phrase_in("design of a page", "Poster"),
}
# Every design sets these, and is recognised by them.
DESIGN_SETTINGS = ("heading_font", "title_style", "border", "accent")
_FOR_CHILDREN = {"font": "nunito", "ruling": "rounded", "colour_pictures": True}
_NO_SCHOOLWORK = dict.fromkeys(("show_name", "show_date", "tick_boxes", "show_legend"), False)
_GIFT = {"font": "garamond", "ruling": "none", "show_instructions": False, **_NO_SCHOOLWORK}


def _design(heading_font: str, title_style: str, border: str, accent: str) -> dict[str, Any]:
    return dict(zip(DESIGN_SETTINGS, (heading_font, title_style, border, accent), strict=True))


_DESIGNS: dict[str, dict[str, Any]] = {
    "none": _design("", "plain", "none", "none"),
    "playful": _design("fredoka", "large", "bunting", "#1769c2") | _FOR_CHILDREN,
    "spring": _design("pacifico", "large", "flowers", "#2e8540") | _FOR_CHILDREN,
    "halloween": _design("creepster", "large", "spooky", "#d95700") | _FOR_CHILDREN,
    "winter": _design("christmas", "large", "snow", "#1f5f99") | _FOR_CHILDREN,
    "elegant": _design("playfair", "flourish", "deco", "#1d3557") | _GIFT | {"ruling": "frame"},
    "wedding": _design("great-vibes", "flourish", "laurel", "#56704f") | _GIFT,
    "magazine": _design("abril", "ruled", "bars", "#c1121f") | _NO_SCHOOLWORK | {"font": "serif"},
    "poster": _design("anton", "banner", "block", "#14365c")
    | _NO_SCHOOLWORK
    | {"font": "lexend", "ruling": "none", "bold_letters": True, "bank_capitals": True},
}
_ALL_SETTINGS = {"save_ink"}.union(*_DESIGNS.values())


def design_name(book: Book) -> str | None:
    """The design that the book has, whatever its colour. None if it is the user's own mixture."""
    return design_of(book.look)


def design_of(look: Look) -> str | None:
    if look.title_style == "plain" and not look.heading_font:
        return "none"
    own = [getattr(look, name) for name in DESIGN_SETTINGS[:3]]
    return next(
        (n for n, x in _DESIGNS.items() if own == [x[k] for k in DESIGN_SETTINGS[:3]]), None
    )


def with_design(book: Book, name: str, only: Collection[PuzzleId] | None = None) -> Book:
    """The book in a design, or with `only` some of its sheets in one, such as a chapter's."""
    changes = design_changes(book.look, name)
    if only is not None:
        own = {x: changes.get(x, getattr(book.look, x)) for x in _ALL_SETTINGS}
        return with_own_look(book, own, only)
    book = replace(book, look=replace(book.look, **changes))
    own = {x: changes[x] for x in (*DESIGN_SETTINGS, "save_ink")}
    return with_own_look(book, own, book.positions)


def design_changes(look: Look, name: str) -> dict[str, Any]:
    """The settings that give `look` a design, in place of any that it has.

    Beyond `DESIGN_SETTINGS`, a design changes only what the user and the style have left alone.
    """
    old, new = _DESIGNS[design_of(look) or "none"], _DESIGNS[name]
    changes = {setting: new[setting] for setting in DESIGN_SETTINGS}
    for setting in (old.keys() | new.keys()) - changes.keys():
        plain = getattr(Look, setting)
        is_style = look.mirror_margins and setting not in ("ruling", "colour_pictures")
        if getattr(look, setting) == old.get(setting, plain) and not is_style:
            changes[setting] = new.get(setting, plain)
    # Someone who photocopies one design will photocopy the next.
    changes["save_ink"] = name == "none" or (look.save_ink and look.accent != "none")
    return changes | look.sizes_for(replace(look, **changes))
