"""Sizes of paper, and the margins that go with them. Lengths are in points."""

import locale
import os
import re

from letterloom.base.errors import require_range, user_error
from letterloom.base.translation import quoted, tr

INCH = 72.0
MILLIMETRE = INCH / 25.4
PAPERS = {
    "a4": (210 * MILLIMETRE, 297 * MILLIMETRE),
    "letter": (8.5 * INCH, 11 * INCH),
    "a5": (148 * MILLIMETRE, 210 * MILLIMETRE),
    "a3": (297 * MILLIMETRE, 420 * MILLIMETRE),
    "legal": (8.5 * INCH, 14 * INCH),
    "8.5x11": (8.5 * INCH, 11 * INCH),
    "8x10": (8 * INCH, 10 * INCH),
    "7x10": (7 * INCH, 10 * INCH),
    "6x9": (6 * INCH, 9 * INCH),
    "5.5x8.5": (5.5 * INCH, 8.5 * INCH),
    "5x8": (5 * INCH, 8 * INCH),
}
TRIMS = ("8.5x11", "8x10", "7x10", "6x9", "5.5x8.5", "5x8")  # the usual sizes of books
_LETTER_COUNTRIES = {
    "BZ": "Belize",
    "CA": "Canada",
    "CL": "Chile",
    "CO": "Colombia",
    "CR": "Costa Rica",
    "GT": "Guatemala",
    "MX": "Mexico",
    "NI": "Nicaragua",
    "PA": "Panama",
    "PH": "Philippines",
    "PR": "Puerto Rico",
    "SV": "El Salvador",
    "US": "United States",
    "VE": "Venezuela",
}

MILLIMETRES_IN = {"mm": 1.0, "cm": 10.0, "in": 25.4}
MARGIN_RANGE = (5, 30)


def local_paper(locale_name: str | None = None) -> str:
    """The usual paper, "letter" or "a4", for a locale. The default is the computer's own."""
    if locale_name is None:
        named = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
        locale_name = next(filter(None, named), None) or locale.setlocale(locale.LC_CTYPE)
    # A locale is named like es_MX or es-MX, or on Windows like Spanish_Mexico.
    parts = re.split("[-_.@]", locale_name)[1:]
    is_letter = any(
        part == code or name in part for part in parts for code, name in _LETTER_COUNTRIES.items()
    )
    return "letter" if is_letter else "a4"


def gutter(pages: int) -> float:
    """The least inside margin of a bound book with this many pages, in points."""
    eighths = 3 + sum(pages > most for most in (150, 300, 500, 700))
    return eighths * INCH / 8


def parse_margin(given: str | float) -> float:
    """Read a margin such as 16, "16mm" or "0.5in", and return it in millimetres."""
    match = re.fullmatch(r"\s*(\d{0,9}[.,]?\d{1,20})\s*(mm|cm|in)?\s*", str(given).lower())
    if not match:
        raise user_error(
            "{text} is not a margin. Use one such as 16mm or 0.5in.", text=quoted(str(given))
        )
    margin = round(float(match[1].replace(",", ".")) * MILLIMETRES_IN[match[2] or "mm"], 3)
    require_range(tr("margin in millimetres"), margin, *MARGIN_RANGE)
    return margin
