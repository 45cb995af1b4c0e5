"""How sheets look. Each field is declared with its row of the settings table."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Literal, TypeVar

from letterloom.base.errors import require_range
from letterloom.base.translation import phrase, phrase_in, translated
from letterloom.book.colours import as_hex, parse_colour
from letterloom.book.fonts import HEADING_FONTS, TEXT_FONTS, can_set, parse_font, parse_second_font
from letterloom.book.papers import (
    MARGIN_RANGE,
    MILLIMETRE,
    PAPERS,
    paper_size,
    parse_margin,
    parse_paper,
    share_of_a4,
)
from letterloom.book.settings.kinds import Choice, Kind, Number, Special, Switch
from letterloom.puzzle.colour_pictures import in_colour
from letterloom.puzzle.picture import Picture

SHEETS_A_PAGE = (1, 2, 4)
KEYS_A_PAGE = (1, 2, 4, 6)
SMALLEST_TYPE = 7.0
LARGE_PRINT_TYPE = 18.0
_TEXT_SIZES, _MOST_LETTER_SIZE = (8, 117), 351  # the greatest are those of the largest paper
# Any larger, and nothing would fit on the page. Both are shares of its shorter side.
_LARGEST_TEXT, _WIDEST_MARGIN = 1 / 15, 0.24
Ruling = Literal["frame", "lines", "none"]
BankContent = Literal[
    "words", "translations", "pictures", "clues-and-words", "clues", "scrambled", "count", "passage"
]
NUMBERED_BANKS = ("pictures", "clues-and-words", "clues", "scrambled")
PlainBorder = Literal["line", "double", "dots", "wave"]
Ornament = Literal["bunting", "spooky", "snow", "flowers", "laurel", "deco", "bars", "block"]
Border = Literal["none", PlainBorder, Ornament]
TitleStyle = Literal["plain", "large", "flourish", "banner", "ruled"]
KeyPages = Literal["after", "next", "none", "only"]
KeyStyle = Literal["bands", "capsules", "no-filler"]
BankPlace = Literal["auto", "under", "beside", "facing"]

WITHOUT_KEYS = {"key": ("none",)}

_Value = TypeVar("_Value")
_SWITCH = Switch()


def _book_row(
    default: _Value, section: str, label: str, takes: Kind = _SWITCH, **more: Any
) -> _Value:
    """Declare a field of `Look` and its settings row. `more` has other fields of `Setting`."""
    row = {"scope": "book", "section": section, "label": label, "takes": takes, **more}
    return field(default=default, metadata=row)


_sheet_row = partial(_book_row, scope="sheet")  # a field that a single puzzle may override


def _fewer_pages_of_keys(look: "Look", per_page: int) -> dict[str, int]:
    """The other settings that change when the user chooses `per_page` puzzles on a page.

    Someone who goes from one to several wants to save paper, so answer keys go four to a page.
    """
    is_first_change = per_page > look.per_page == look.keys_per_page == 1
    return {"keys_per_page": 4} if is_first_change and not look.large_print else {}


def _at_most(what: str, least: int, most: int) -> Callable[["Look", float], dict[str, Any]]:
    """A check that refuses a size over `most`, or over that in proportion to a poster."""

    def check(look: "Look", size: float) -> dict[str, Any]:
        require_range(translated(what), size, least, round(most * look.enlargement()))
        return {}

    return check


def _check_margin(look: "Look", margin: float) -> dict[str, Any]:
    """Refuse too wide a margin. A poster's limit holds before its large title is chosen, too."""
    check = _at_most(phrase("margin in millimetres"), 5, 30)
    return check(replace(look, title_style="large"), margin)


@dataclass(frozen=True, kw_only=True)
class Look:
    """Every setting of the look, with its default, in the order in which they are shown."""

    paper: str = _book_row(
        "a4",
        "page",
        phrase_in("size of paper", "Paper"),
        Special(parse_paper),
        tip=phrase(
            "The page’s size, or a book’s trim size. The type and margins change to suit it."
        ),
        usage="a4, letter, a5, 6x9, a2 and so on, or any size, such as 5x7in or 130x180mm; "
        "default by locale",
        brings_along=lambda look, paper: look.sizes_for(replace(look, paper=paper)),
    )
    landscape: bool = _book_row(
        False,
        "page",
        phrase_in("which way up the paper is", "Layout"),
        Choice(
            {
                False: phrase_in("which way up the paper is", "Portrait"),
                True: phrase_in("which way up the paper is", "Landscape"),
            }
        ),
        usage="turn the paper on its side",
    )
    per_page: int = _book_row(
        1,
        "page",
        phrase_in("how many on a page", "Puzzles"),
        Choice({1: phrase("One a page"), 2: phrase("Two a page"), 4: phrase("Four a page")}),
        tip=phrase("With a line to cut along. A single puzzle is repeated to fill the page."),
        brings_along=_fewer_pages_of_keys,
    )
    # In millimetres.
    margin: float = _book_row(
        16,
        "page",
        phrase("Margins"),
        Special(parse_margin, comes_in_steps=True),
        tip=phrase("A bound book has more on the inside, by its thickness: 0.375 in at least."),
        usage="in millimetres, or with a unit: 0.5in",
        brings_along=_check_margin,
    )
    show_title: bool = _sheet_row(True, "heading", phrase("Puzzle title"))
    title_style: TitleStyle = _sheet_row(
        "plain",
        "heading",
        phrase("Title style"),
        Choice(
            {
                "plain": phrase("Plain heading"),
                "large": phrase_in("style of a title", "Large"),
                "flourish": phrase("Large, with a flourish"),
                "banner": phrase_in("style of a title", "Banner"),
                "ruled": phrase("Headline over a line"),
            }
        ),
        enabled_by="show_title",
        usage="how the title is set",
    )
    heading_font: str = _sheet_row(
        "",
        "heading",
        phrase("Heading font"),
        Special(parse_second_font),
        usage=f"same, any that --font takes, or one of {', '.join(HEADING_FONTS)}",
    )
    show_name: bool = _sheet_row(True, "heading", phrase("Name line"))
    show_date: bool = _sheet_row(True, "heading", phrase("Date line"))
    show_instructions: bool = _sheet_row(True, "heading", phrase("Instructions"))
    show_legend: bool = _sheet_row(True, "heading", phrase("Direction arrows"))
    show_numbers: bool = _sheet_row(True, "heading", phrase("Puzzle numbers"))
    show_difficulty: bool = _sheet_row(
        False,
        "heading",
        phrase("Difficulty marks"),
        tip=phrase("One to five dots, from an estimate of how hard the puzzle is."),
    )
    ruling: Ruling | Literal["rounded"] = _sheet_row(
        "frame",
        "grid",
        phrase_in("in and around the grid", "Lines"),
        Choice(
            {
                "frame": phrase_in("around the grid", "Frame"),
                "rounded": phrase("Rounded frame"),
                "lines": phrase("Grid lines"),
                "none": phrase("No lines"),
            }
        ),
        usage="a frame, a rounded one, grid lines or none of them",
    )
    smooth_outline: bool = _sheet_row(
        False,
        "grid",
        phrase("Smooth outline"),
        tip=phrase("Draws a built-in shape as a curve around its letters, and not in steps."),
        shown_if=lambda puzzle: puzzle.shape is not None and puzzle.shape.kind == "built-in",
    )
    grid_font: str = _sheet_row(
        "", "grid", phrase("Grid font"), Special(parse_second_font), usage="as for --heading-font"
    )
    letter_size: int = _sheet_row(
        0,
        "grid",
        phrase("Letter size"),
        Number(
            0,
            _MOST_LETTER_SIZE,
            phrase_in("after a size of type: points", " pt"),
            phrase_in("size of letters", "Automatic"),
        ),
        usage="the size of the grid's letters; 0, the default, follows the page",
        brings_along=_at_most(phrase("letter size"), 0, 72),
    )
    bold_letters: bool = _sheet_row(False, "grid", phrase("Bold grid letters"))
    wide_spacing: bool = _sheet_row(
        False,
        "grid",
        phrase("Wide spacing"),
        tip=phrase("More room around the grid’s letters, and between the lines of the word bank."),
    )
    shade_rows: bool = _sheet_row(False, "grid", phrase("Shade every other row"))
    mark_first_letters: bool = _sheet_row(False, "grid", phrase("Mark first letters in the grid"))
    bank: BankContent = _sheet_row(
        "words",
        "bank",
        phrase_in("label: what the word bank shows", "Show"),
        Choice(
            {
                "words": phrase("Words"),
                "translations": phrase("Words with meanings"),
                "pictures": phrase("Pictures in place of words"),
                "clues-and-words": phrase("Clues with a word box"),
                "clues": phrase("Clues with blanks"),
                "scrambled": phrase("Scrambled words"),
                "count": phrase("Only how many"),
                "passage": phrase("Passage with bold words"),
            }
        ),
        tip=phrase("Meanings and clues both come from the Clue column."),
        usage="what the word bank shows",
    )
    bank_place: BankPlace = _sheet_row(
        "auto",
        "bank",
        phrase_in("label: where the word bank goes", "Place"),
        Choice(
            {
                "auto": phrase("Where it fits best"),
                "under": phrase("Under the grid"),
                "beside": phrase("Beside the grid"),
                "facing": phrase("On the facing page"),
            }
        ),
        usage="where the word bank goes; default auto",
    )
    pictures: bool = _sheet_row(
        False,
        "bank",
        phrase("Pictures beside the words"),
        tip=phrase("A word gets a picture that has just its name, or the one that you choose."),
        idle_when={"bank": ("pictures", "count", "passage")},
    )
    bank_capitals: bool = _sheet_row(
        False,
        "bank",
        phrase_in("of the word bank", "In capitals"),
        idle_when={"bank": ("clues", "scrambled", "count", "pictures", "passage")},
    )
    sort_bank: bool = _sheet_row(
        True,
        "bank",
        phrase("Alphabetical order"),
        tip=phrase("For a list of words. Clues keep their order, which would otherwise be a hint."),
        idle_when={"bank": (*NUMBERED_BANKS, "count", "passage")},
    )
    tick_boxes: bool = _sheet_row(
        True,
        "bank",
        phrase_in("of the word bank", "Tick boxes"),
        tip=phrase("For a list of words. Clues have numbers instead."),
        idle_when={"bank": (*NUMBERED_BANKS, "count", "passage")},
    )
    show_times: bool = _sheet_row(
        True,
        "bank",
        phrase("Say how often a word is hidden"),
        tip=phrase("Without this, the solver counts a word that is hidden several times."),
        shown_if=lambda puzzle: any(word.times > 1 for word in puzzle.words),
    )
    # One of `FONTS`, or the name of a family that may be installed.
    font: str = _sheet_row(
        "sans",
        "type",
        phrase("Font"),
        Special(parse_font),
        usage=f"{', '.join(TEXT_FONTS)}, or the name of an installed family",
    )
    text_size: int = _sheet_row(
        12,
        "type",
        phrase("Text size"),
        Number(*_TEXT_SIZES, phrase_in("after a size of type: points", " pt")),
        brings_along=_at_most(phrase("text size"), 8, 24),
    )
    large_print: bool = _sheet_row(False, "type", phrase("Nothing under 18 pt"))
    border: Border = _sheet_row(
        "none",
        "type",
        phrase_in("around a page", "Border"),
        Choice(
            {
                "none": phrase_in("border of a page", "None"),
                "line": phrase("Rounded line"),
                "double": phrase("Double line"),
                "dots": phrase_in("border of a page", "Dots"),
                "wave": phrase_in("border of a page", "Waves"),
                "bunting": phrase_in("border of a page", "Bunting"),
                "spooky": phrase("Webs and pumpkins"),
                "snow": phrase_in("border of a page", "Snow"),
                "flowers": phrase_in("border of a page", "Flowers"),
                "laurel": phrase_in("border of a page", "Leaves"),
                "deco": phrase("Stepped corners"),
                "bars": phrase("Bars above and below"),
                "block": phrase("Heavy frame"),
            }
        ),
    )
    accent: str = _sheet_row(
        "none",
        "type",
        phrase("Colour"),
        Special(parse_colour),
        usage="none, blue, green, red, purple, orange, teal, or any other, such as #8b1a4a",
        tip=phrase("For the title, the border and the lines around the grid."),
        brings_along=lambda look, accent: {"save_ink": look.save_ink and accent == "none"},
    )
    save_ink: bool = _sheet_row(
        True,
        "type",
        phrase("Save ink: no colour at all"),
        tip=phrase("Your own pictures print in grey, as a photocopier would have them."),
    )
    colour_pictures: bool = _sheet_row(
        False,
        "type",
        phrase("Colour pictures, not line ones"),
        brings_along=lambda look, is_on: {"save_ink": look.save_ink and not is_on},
    )
    show_footer: bool = _sheet_row(True, "footer", phrase("Footer"))
    page_numbers: bool = _book_row(False, "footer", phrase("Page numbers"))
    page_references: bool = _book_row(
        False,
        "footer",
        phrase("“Solution on page…”"),
        tip=phrase("Each puzzle names the page of its solution, and each solution its puzzle’s."),
        enabled_by="page_numbers",
        idle_when={"key": ("next", "none", "only")},
        brings_along=lambda look, is_on: {"page_numbers": is_on or look.page_numbers},
    )
    curly_quotes: bool = _book_row(
        True,
        "footer",
        phrase("Curly quotes"),
        tip=phrase("Prints straight quotes and apostrophes as the sheet’s language has them."),
    )
    key: KeyPages = _book_row(
        "after",
        "key",
        phrase_in("label: where the answer key goes", "Key"),
        Choice(
            {
                "after": phrase("After the puzzles"),
                "next": phrase("Small, on the next puzzle’s page"),
                "none": phrase("No key"),
                "only": phrase("Only the key"),
            }
        ),
        usage="where the keys go; default after",
    )
    key_style: KeyStyle = _sheet_row(
        "bands",
        "key",
        phrase_in("label: how a key marks the answers", "Answers"),
        Choice(
            {
                "bands": phrase_in("how a key marks the answers", "Traced from a ring"),
                "capsules": phrase_in("how a key marks the answers", "Outlined"),
                "no-filler": phrase_in("how a key marks the answers", "Without filler"),
            }
        ),
        idle_when=WITHOUT_KEYS,
        usage="trace the words, outline them, or leave the filler out",
    )
    keys_per_page: int = _book_row(
        1,
        "key",
        phrase_in("how many keys", "Per page"),
        Choice({count: str(count) for count in KEYS_A_PAGE}),
        tip=phrase("Keys that share a page have smaller type, even in large print."),
        idle_when=WITHOUT_KEYS,
    )
    mirror_margins: bool = _book_row(
        False,
        "matter",
        phrase_in("of a book", "To be bound"),
        tip=phrase(
            "Leaves room for the spine, and adds blank pages so that parts start on the right "
            "and the count is even."
        ),
    )
    running_heads: bool = _book_row(
        False,
        "matter",
        phrase("Running heads"),
        tip=phrase("The book’s title at the top of left pages, and the part’s on the right."),
    )

    def page_size(self) -> tuple[float, float]:
        """The page's width and height in points, after any turn to landscape."""
        width, height = paper_size(self.paper)
        return (height, width) if self.landscape and height > width else (width, height)

    def paper_scale(self) -> float:
        """How much larger than usual the type should be: more on a poster, and less on a card."""
        share, is_plain = share_of_a4(self.paper), self.title_style == "plain"
        if share > 1.2:
            return 1 if is_plain and self.paper in PAPERS else share
        # A large title and its ornaments take room that a plain sheet has for its text.
        return min(1, share / (share_of_a4("5x8") if is_plain else 0.75))

    def enlargement(self) -> float:
        """What lines, gaps and the limits of type are multiplied by. Over 1 only on a poster."""
        return max(1, self.paper_scale())

    def sizes_for(self, other: "Look") -> dict[str, Any]:
        """This look's type sizes and margin, in proportion to the paper of `other`."""
        old, new = self.paper_scale(), other.paper_scale()
        if old == new:
            return {}
        # By way of a whole size for A4, so that going back gives the size that there was.
        text_size = round(round(self.text_size / old) * new)
        # On a small card the margins give way faster than the type can.
        margin = self.margin * min(new, new**3) / min(old, old**3)
        return {
            "text_size": min(max(text_size, _TEXT_SIZES[0]), _TEXT_SIZES[1]),
            "letter_size": min(round(self.letter_size * new / old), _MOST_LETTER_SIZE),
            "margin": min(max(round(margin, 1), MARGIN_RANGE[0]), MARGIN_RANGE[1]),
        }

    def margin_width(self) -> float:
        """The margin in points, narrowed if it would leave too little of the paper."""
        return min(self.margin * MILLIMETRE, _WIDEST_MARGIN * min(paper_size(self.paper)))

    def largest_text_size(self) -> float:
        return _LARGEST_TEXT * min(paper_size(self.paper))

    def colour(self) -> str:
        """The accent colour as #rrggbb, or "" if the pages are black only."""
        return "" if self.save_ink else as_hex(self.accent)

    def printed(self, picture: Picture | None) -> Picture | None:
        """A picture as this look prints it."""
        is_in_colour = self.colour_pictures and not self.save_ink
        return in_colour(picture) if picture and is_in_colour else picture

    def fonts(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (self.font, self.heading_font, self.grid_font))))

    def font_of_heading(self, text: str) -> str:
        font = self.heading_font
        return font if font and can_set(font, text) else self.font

    def shows_pictures(self) -> bool:
        return self.bank == "pictures" or (self.pictures and self.bank != "count")

    def least_type_size(self) -> float:
        """The smallest size of text that may be printed, in points."""
        return LARGE_PRINT_TYPE if self.large_print else SMALLEST_TYPE

    def type_size(self, scale: float = 1) -> float:
        """The text size times `scale`, in points, but never under the smallest allowed."""
        return max(self.least_type_size(), min(self.text_size, self.largest_text_size()) * scale)
