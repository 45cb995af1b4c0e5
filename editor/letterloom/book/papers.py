"""Sizes of paper, and the margins that go with them. Lengths are in points."""

import locale
import os
import re
from functools import cache
from math import prod, sqrt

from letterloom.base.errors import require_range, user_error
from letterloom.base.translation import (
    filled,
    phrase,
    phrase_in,
    quoted,
    tr,
    tr_in,
    translated,
    with_commas,
)

INCH = 72.0
MILLIMETRE = INCH / 25.4
# Ordinary type and margins suit these. On any other paper they grow or shrink with it.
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
OFFICE_PAPERS = ("a4", "letter", "legal")
TRIMS = ("8.5x11", "8x10", "7x10", "6x9", "5.5x8.5", "5x8")  # the usual sizes of books
_OTHER_NAMES = {
    "half-letter": "5.5x8.5in",
    "tabloid": "11x17in",
    "a6": "105x148mm",
    "a2": "420x594mm",
    "a1": "594x841mm",
    "a0": "841x1189mm",
}
PAPER_LABELS = {
    "a4": "A4",
    "letter": phrase_in("size of paper", "Letter"),
    "legal": phrase_in("size of paper", "Legal"),
    "a5": "A5",
    "half-letter": phrase_in("size of paper", "Half Letter"),
    "a6": phrase("A6 card"),
    "4x6in": phrase("4 × 6 in card"),
    "5x7in": phrase("5 × 7 in card"),
    "a3": "A3",
    "tabloid": phrase("Tabloid, 11 × 17 in"),
    "a2": phrase("A2 poster"),
    "a1": phrase("A1 poster"),
    "18x24in": phrase("18 × 24 in poster"),
    "24x36in": phrase("24 × 36 in poster"),
    "8.5x11": phrase("8.5 × 11 in book"),
    "8x10": phrase("8 × 10 in book"),
    "7x10": phrase("7 × 10 in book"),
    "6x9": phrase("6 × 9 in book"),
    "5.5x8.5": phrase("5.5 × 8.5 in book"),
    "5x8": phrase("5 × 8 in book"),
}
SIDE_RANGE = (2, 48)  # in inches
_SIZE = re.compile(r"(\d{1,5}(?:\.\d{1,4})?)(?:mm|cm|in)?x(\d{1,5}(?:\.\d{1,4})?)(mm|cm|in)?")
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
MARGIN_RANGE = (5, 150)


def parse_paper(given: str) -> str:
    """Check a paper's name, or a size such as "5x7in" or "130 × 180 mm". Returns it as saved."""
    name = re.sub(r"\s", "", given.lower()).translate(str.maketrans({"×": "x", ",": "."}))
    if name in PAPERS or name in _OTHER_NAMES:
        return name
    if not (match := _SIZE.fullmatch(name)):
        raise user_error(
            "{text} is not a known paper. Give a size such as 5x7in or 130x180mm, or use one "
            "of: {names}.",
            text=quoted(given),
            names=with_commas((*PAPERS, *_OTHER_NAMES)),
        )
    size = f"{float(match[1]):g}x{float(match[2]):g}"
    if not match[3] and f"{size}in" not in PAPER_LABELS:
        raise user_error("Give the paper’s unit too: {size}in, {size}cm or {size}mm.", size=size)
    name = size + (match[3] or "in")
    least, most = SIDE_RANGE
    if not all(least - 1e-6 <= side / INCH <= most + 1e-6 for side in paper_size(name)):
        raise user_error(
            "Paper can be from {least} to {most} inches (51 to 1,219 mm) a side, and not {text}.",
            least=least,
            most=most,
            text=quoted(given),
        )
    return size if name.endswith("in") and size in TRIMS else name


@cache
def paper_size(name: str) -> tuple[float, float]:
    """The width and height of a paper whose name `parse_paper` has checked."""
    if name in PAPERS:
        return PAPERS[name]
    size = _OTHER_NAMES.get(name, name)
    width, height = (
        float(x) * MILLIMETRES_IN[size[-2:]] * MILLIMETRE for x in size[:-2].split("x")
    )
    return round(width, 6), round(height, 6)


def paper_label(name: str) -> str:
    if name in PAPER_LABELS:
        return translated(PAPER_LABELS[name])
    if "x" not in name:
        return name.upper()
    width, height = map(float, name[:-2].split("x"))
    unit = tr_in("short for inches", "in") if name.endswith("in") else name[-2:]
    return filled("{width:g} × {height:g} {unit}", {"width": width, "height": height, "unit": unit})


@cache
def share_of_a4(name: str) -> float:
    """How many times as long a paper's sides are as those of A4, on average."""
    return sqrt(prod(paper_size(name)) / prod(PAPERS["a4"]))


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


def most_pages(paper: str, is_cream: bool) -> int:
    """The most pages that printers usually bind as a paperback of this size."""
    white, cream = {"8.5x11": (590, 550), "letter": (590, 550), "a4": (780, 730)}.get(
        paper, (828, 776)
    )
    return cream if is_cream else white
