"""How sheets look. The look never moves a letter."""

import locale
import os
import re
from dataclasses import dataclass
from typing import Literal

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
}
FONTS = {"sans": "Noto Sans", "serif": "Noto Serif", "andika": "Andika"}
KEYS_A_PAGE = (1, 2, 4, 6)
SMALLEST_TYPE = 7.0
LARGE_PRINT_TYPE = 18.0
_LETTER_COUNTRIES = re.compile("_(US|CA|MX|PH|CL|CO|VE|CR|GT|PA|PR|SV|NI|BZ|United States|Canada)")

Ruling = Literal["frame", "lines", "none"]
BankContent = Literal["words", "clues", "scrambled", "count"]
KeyPages = Literal["after", "none", "only"]
KeyStyle = Literal["capsules", "no-filler"]


@dataclass(frozen=True, kw_only=True)
class Look:
    paper: str = "a4"
    landscape: bool = False
    margin: int = 16  # millimetres
    font: str = "sans"
    text_size: int = 12
    large_print: bool = False
    ruling: Ruling = "frame"

    show_title: bool = True
    show_instructions: bool = True
    show_name: bool = True
    show_date: bool = True
    show_legend: bool = True
    show_footer: bool = True

    bank: BankContent = "words"
    sort_bank: bool = True
    tick_boxes: bool = True

    key: KeyPages = "after"
    key_style: KeyStyle = "capsules"
    keys_per_page: int = 1

    page_numbers: bool = False
    mirror_margins: bool = False

    def page_size(self) -> tuple[float, float]:
        width, height = PAPERS[self.paper]
        return (height, width) if self.landscape else (width, height)

    def least_type(self) -> float:
        return LARGE_PRINT_TYPE if self.large_print else SMALLEST_TYPE

    def type_size(self, scale: float = 1) -> float:
        return max(self.least_type(), self.text_size * scale)


def local_paper(locale_name: str | None = None) -> str:
    if locale_name is None:
        named = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
        locale_name = next(filter(None, named), None) or locale.setlocale(locale.LC_CTYPE)
    return "letter" if _LETTER_COUNTRIES.search(locale_name) else "a4"


def gutter(pages: int) -> float:
    """A thicker book loses more of each page to its spine."""
    eighths = 3 + sum(pages > most for most in (150, 300, 500, 700))
    return eighths * INCH / 8
