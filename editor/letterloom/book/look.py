"""How sheets look. The look never moves a letter."""

import locale
import os
import re
from dataclasses import dataclass
from typing import Literal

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
FONTS = {"sans": "Noto Sans", "serif": "Noto Serif", "andika": "Andika", "lexend": "Lexend"}
# Each is dark enough to read, and to photocopy.
ACCENTS = {
    "blue": "#1c5aa6",
    "green": "#1e7a46",
    "red": "#b3261e",
    "purple": "#6a3d9a",
    "orange": "#c25a00",
    "teal": "#00737a",
}
SHEETS_A_PAGE = (1, 2, 4)
KEYS_A_PAGE = (1, 2, 4, 6)
SMALLEST_TYPE = 7.0
LARGE_PRINT_TYPE = 18.0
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

Ruling = Literal["frame", "lines", "none"]
BankContent = Literal[
    "words", "translations", "pictures", "clues-and-words", "clues", "scrambled", "count"
]
NUMBERED_BANKS = ("pictures", "clues-and-words", "clues", "scrambled")
Border = Literal["none", "line", "double", "dots", "wave"]
KeyPages = Literal["after", "none", "only"]
KeyStyle = Literal["bands", "capsules", "no-filler"]
BankPlace = Literal["auto", "under", "beside", "facing"]


@dataclass(frozen=True, kw_only=True)
class Look:
    paper: str = "a4"
    landscape: bool = False
    margin: float = 16  # millimetres
    font: str = "sans"  # one of `FONTS`, or the name of a family that may be installed
    text_size: int = 12
    large_print: bool = False
    letter_size: int = 0  # points; 0 follows the cells
    bold_letters: bool = False
    ruling: Ruling = "frame"
    smooth_outline: bool = False
    shade_rows: bool = False
    mark_first_letters: bool = False
    wide_spacing: bool = False
    border: Border = "none"
    accent: str = "none"
    save_ink: bool = True
    per_page: int = 1

    show_title: bool = True
    show_instructions: bool = True
    show_name: bool = True
    show_date: bool = True
    show_legend: bool = True
    show_footer: bool = True
    show_numbers: bool = True
    show_difficulty: bool = False

    bank: BankContent = "words"
    bank_place: BankPlace = "auto"
    bank_capitals: bool = False
    pictures: bool = False
    sort_bank: bool = True
    tick_boxes: bool = True

    key: KeyPages = "after"
    key_style: KeyStyle = "bands"
    keys_per_page: int = 1

    page_numbers: bool = False
    page_references: bool = False
    running_heads: bool = False
    mirror_margins: bool = False  # it is to be bound

    def page_size(self) -> tuple[float, float]:
        width, height = PAPERS[self.paper]
        return (height, width) if self.landscape else (width, height)

    def colour(self) -> str:
        """The accent that is in force, or nothing."""
        return "" if self.save_ink else ACCENTS.get(self.accent, "")

    def shows_pictures(self) -> bool:
        return self.bank == "pictures" or (self.pictures and self.bank != "count")

    def least_type(self) -> float:
        return LARGE_PRINT_TYPE if self.large_print else SMALLEST_TYPE

    def type_size(self, scale: float = 1) -> float:
        return max(self.least_type(), self.text_size * scale)


def family_name(font: str) -> str:
    return FONTS.get(font, font)


def local_paper(locale_name: str | None = None) -> str:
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
    """A thicker book loses more of each page to its spine."""
    eighths = 3 + sum(pages > most for most in (150, 300, 500, 700))
    return eighths * INCH / 8


def missing_font_notice(font: str) -> str:
    return tr(
        "The font {font} is not installed, so {other} stands in. The document keeps its name.",
        font=quoted(font),
        other=FONTS["sans"],
    )
