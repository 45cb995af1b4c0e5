"""A pupil's needs: the part of their own look that makes a sheet easier for them to read."""

from collections.abc import Mapping
from typing import Any

from letterloom.base.translation import tr, tr_in
from letterloom.book.fonts import TEXT_FONTS

NEEDS = frozenset(
    {
        "font",
        "text_size",
        "letter_size",
        "bold_letters",
        "wide_spacing",
        "large_print",
        "shade_rows",
    }
)
_STYLES: dict[str, dict[str, Any]] = {
    "large-print": {"text_size": 18, "large_print": True},
    "legible": {"font": "lexend", "text_size": 14, "wide_spacing": True, "shade_rows": True},
    "early-reader": {"font": "andika", "text_size": 16},
}


def needs_in(look: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in look.items() if name in NEEDS}


def apart_from_needs(look: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in look.items() if name not in NEEDS}


def usual_needs() -> dict[str, dict[str, Any]]:
    """The needs that can be chosen by name: three styles, and then each bundled font."""
    names = (
        tr("Large print"),
        tr_in("style of type for a pupil", "Legible"),
        tr_in("style of type for a pupil", "Early reader"),
    )
    fonts = {tr("Font: {name}", name=name): {"font": font} for font, name in TEXT_FONTS.items()}
    return dict(zip(names, _STYLES.values(), strict=True)) | fonts


def needs_name(look: Mapping[str, Any]) -> str:
    """What to call the needs in a pupil's own look, or "" if it has none."""
    if not (needs := needs_in(look)):
        return ""
    named = (name for name, usual in usual_needs().items() if usual == needs)
    return next(
        named,
        tr("Large print")
        if needs.get("large_print")
        else tr_in("style of type for a pupil", "Own type"),
    )
