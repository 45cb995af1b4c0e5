"""The names of the fonts that a sheet can be set in."""

from letterloom.base.errors import user_error
from letterloom.base.translation import quoted, tr
from letterloom.text.letters import checked_line

FONTS = {"sans": "Noto Sans", "serif": "Noto Serif", "andika": "Andika", "lexend": "Lexend"}


def family_name(font: str) -> str:
    """The full family name for a bundled font's short name. Other names pass through."""
    return FONTS.get(font, font)


def missing_font_notice(font: str) -> str:
    return tr(
        "The font {font} is not installed, so {other} stands in. The document keeps its name.",
        font=quoted(font),
        other=FONTS["sans"],
    )


def parse_font(given: str) -> str:
    """Check a font's name, and return the short name if it is one of the bundled fonts."""
    if not (name := checked_line(given)):
        raise user_error("A font needs a name.")
    bundled = (short for short, full in FONTS.items() if name.lower() in (short, full.lower()))
    return next(bundled, name)
