"""What a page says, with its wording settled and nothing yet measured."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from letterloom.puzzle.directions import DIRECTIONS, Direction
from letterloom.puzzle.picture import Picture
from letterloom.puzzle.values import WordId
from letterloom.sheet.content.grid import GridBlock

Align = Literal["left", "centre", "right"]
TextStyle = Literal[
    "book title",
    "subtitle",
    "part",
    "title",
    "caption",
    "label",
    "body",
    "note",
    "prose",
    "small",
    "box",
]
SectionKind = Literal[
    "title", "copyright", "contents", "text", "how to play", "sheet", "divider", "key"
]
CIRCLE_SIDES = 24  # the sides of a dot
LEVEL_SIDES = {"": 0, "easy": CIRCLE_SIDES, "medium": 3, "hard": 4}
MARK_SIGNS = {CIRCLE_SIDES: "○", 3: "△", 4: "□"}  # by their sides, for where they cannot be drawn
HEADING_STYLES = ("book title", "part", "title", "caption")


class Target(NamedTuple):
    """Something whose page can be named: the sheet or key of a puzzle, or a page of text."""

    kind: SectionKind
    position: int = 0


class Paragraph(NamedTuple):
    """A heading too, by its style. `PAGE_NUMBER` in the text stands for the page of `target`."""

    text: str
    style: TextStyle = "body"
    align: Align = "centre"
    target: Target | None = None
    picture: Picture | None = None  # before it


class NameLine(NamedTuple):
    name: str  # the labels; an empty one leaves its line out
    date: str
    number: str
    right_to_left: bool
    pupil: str = ""
    level_sides: int = 0  # the sides of a small shape that tells the teacher the level


class Arrow(NamedTuple):
    """One direction of a sheet's legend, in each form that a writer may need."""

    name: str  # its compass point
    sign: str
    eighths: int  # of a turn, clockwise from pointing right


class Arrows(NamedTuple):
    """The legend that shows which ways the words run."""

    arrows: tuple[Arrow, ...]

    @classmethod
    def of(cls, directions: Iterable[Direction]) -> "Arrows":
        turns = sorted(set(map(DIRECTIONS.index, directions)))
        return cls(tuple(Arrow(DIRECTIONS[at], "→↘↓↙←↖↑↗"[at], at) for at in turns))


class Dots(NamedTuple):
    label: str
    filled: int
    total: int
    right_to_left: bool
    sides: int = CIRCLE_SIDES


class Blanks(NamedTuple):
    """A rule for each letter of a message."""

    words: tuple[str, ...]  # with an underscore for each letter, and its punctuation
    right_to_left: bool


class Rule(NamedTuple):
    pass


class Space(NamedTuple):
    """Takes this share of the height that its page has to spare."""

    share: float


class ContentsLine(NamedTuple):
    """A line of the contents, and a bookmark. A puzzle's follows the part that it belongs to."""

    text: str
    target: Target
    is_part: bool
    number: str = ""

    def is_printed(self) -> bool:
        return self.target.kind != ("contents" if self.is_part else "key")


class Contents(NamedTuple):
    lines: tuple[ContentsLine, ...]
    right_to_left: bool


class BankEntry(NamedTuple):
    text: str
    number: str = ""
    picture: Picture | None = None
    word: WordId | None = None  # the one that it stands for


class Bank(NamedTuple):
    entries: tuple[BankEntry, ...]
    heading: str  # printed only when the bank is away from its grid
    continued: str
    right_to_left: bool
    has_ticks: bool = False
    blank: float = 0  # the rule for an answer, in type sizes
    is_needed: bool = True  # a key can do without the list that its sheet has
    picture_side: float = 0  # in type sizes
    is_wide_spaced: bool = False


Block = Paragraph | NameLine | Arrows | Dots | Blanks | Rule | Space | Contents | GridBlock


class Sheet(NamedTuple):
    """A puzzle or its key."""

    head: tuple[Block, ...]
    grid: GridBlock
    bank: Bank
    tail: tuple[Block, ...]
    caption: str  # for a second page
    reference: Paragraph | None  # to the page of its key, or back
    is_key: bool
