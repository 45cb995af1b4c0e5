"""How sheets look. The look never moves a letter."""

from dataclasses import dataclass
from typing import Literal

from letterloom.book.papers import PAPERS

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
