"""The shapes and texts on a finished page, in points from the top left of its type area."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar, cast

from letterloom.book.colours import darkness
from letterloom.book.look import Look
from letterloom.puzzle.picture import Picture
from letterloom.sheet.content.blocks import Align, SectionKind, Target
from letterloom.sheet.content.grid import GridBlock
from letterloom.sheet.content.outline import Point, inner_lines, outline, rounded
from letterloom.text.letters import half_height

# In type sizes. The first baseline is one type size below the top of a text.
LINE_HEIGHT = 1.36
THIN = 0.75  # printers of books ask for no less
WHITE = "#ffffff"
LEAST_SHADE = 0.1  # a press may lose a shade with less ink than this
# Greys run from 0, black, to 1.
BAND_GREY = 0.77
CAPSULE_GREY = 0.89
CAPSULE_EDGE_GREY = 0.4
SHADED_ROW_GREY = 0.89
HINT_WIDTH = 0.86
FILLER_GREY = 0.5
GRID_LINE_GREY = 0.55
# In cells. Diagonals are 0.71 apart, so a band this narrow has paper on both sides of it.
BAND_WIDTH = 0.32
BAND_END = 0.7  # the width of the dot on an answer's last letter
RING_RADIUS = 0.43
_CAPSULE_RADIUS, _CIRCLED_RADIUS = 0.4, 0.47  # a sheet has few, which can be wider
_DIAGONAL_SHARE = 0.78
_BOX_INSET = 0.04
_FRAME_PAD, _FRAME_RADIUS = 0.16, 0.5


class Text(NamedTuple):
    x: float
    y: float
    width: float
    lines: tuple[str, ...]
    size: float
    align: Align = "left"
    bold: bool = False
    target: Target | None = None  # its page number will replace `PAGE_NUMBER` in the lines
    is_accented: bool = False
    right_to_left: bool = False  # for a line with no letters to go by, such as "1."
    font: str = ""  # empty: the page's
    colour: str = ""  # as #rrggbb, in place of black or the page's accent
    turn: float = 0  # in degrees, clockwise around its top left corner
    group: str = ""  # what it is a part of, by the name that an SVG file gives that

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LINE_HEIGHT

    def baselines(self) -> Iterator[tuple[str, float]]:
        for index, line in enumerate(self.lines):
            yield line, self.y + self.size * (1 + index * LINE_HEIGHT)


class Line(NamedTuple):
    """A line through several points, or a polygon if closed, with round ends and corners."""

    points: tuple[Point, ...]
    weight: float = THIN
    closed: bool = False
    grey: float = 0
    dashes: tuple[float, float] | None = None  # the lengths of a dash and a gap
    is_accented: bool = False
    is_filled: bool = False
    colour: str = ""  # as #rrggbb, in place of black or the page's accent
    group: str = ""


class Capsules(NamedTuple):
    """Rounded outlines, or rings if their ends meet. Fill them all first, so none is hidden."""

    ends: tuple[tuple[Point, Point], ...]
    radius: float
    weight: float

    def shapes(self) -> Iterator[tuple[Point, Point, float]]:
        """Each outline's two ends and radius. Diagonals lie closer together, and are narrower."""
        for start, end in self.ends:
            is_diagonal = start[0] != end[0] and start[1] != end[1]
            yield start, end, self.radius * (_DIAGONAL_SHARE if is_diagonal else 1)


class Drawing(NamedTuple):
    """A picture, placed in a square on the page, or in a rectangle of its own proportions."""

    x: float
    y: float
    side: float
    picture: Picture
    tall: float = 0  # the height, if it is not `side`
    turn: float = 0  # in degrees, clockwise around its middle
    group: str = ""

    @property
    def height(self) -> float:
        return self.tall or self.side


class LetterRun(NamedTuple):
    """Grid letters in one style. Each comes with the middle point of its baseline."""

    places: Sequence[tuple[str, float, float]]
    size: float
    bold: bool
    grey: float
    font: str = ""
    colour: str = ""


class Ornament(NamedTuple):
    """What stands around or behind other things: a border, a box or a line to cut along."""

    parts: tuple[Line | Drawing | LetterRun, ...]
    group: str = "ornament"


class PlacedGrid(NamedTuple):
    x: float  # the corner of its first cell
    y: float
    cell: float
    size: float
    weight: float
    block: GridBlock

    def centre(self, row: float, column: float) -> Point:
        return self.x + (column + 0.5) * self.cell, self.y + (row + 0.5) * self.cell

    def box(self) -> tuple[float, float, float, float]:
        """The grid's left, top, right and bottom edges, including its outline."""
        pad, (rows, columns, _) = grid_pad(self.block) * self.cell, self.block.area
        right, bottom = self.x + columns * self.cell, self.y + rows * self.cell
        return self.x - pad, self.y - pad, right + pad, bottom + pad

    def parts(self) -> Iterator[Line | Capsules | LetterRun]:
        """The grid's shading, lines, answer marks and letters, in painting order."""
        block, cell = self.block, self.cell
        thin = max(self.weight / 2, min(THIN, self.weight))
        for row, start, end in block.shaded_runs():
            box = self._points(((start, row), (end, row), (end, row + 1), (start, row + 1)))
            yield Line(box, 0, True, SHADED_ROW_GREY, is_accented=True, is_filled=True)
        for x, y in (self.centre(*at) for at in block.marked("spot")):
            yield Line(((x, y), (x + 0.01, y)), HINT_WIDTH * cell, grey=BAND_GREY, is_accented=True)
        for line in inner_lines(block.area) if block.ruling == "lines" else ():
            yield Line(self._points(line), thin, grey=GRID_LINE_GREY)
        yield from self._answers(thin)
        for row, column in block.marked("box"):
            near, far = _BOX_INSET, 1 - _BOX_INSET
            box = ((near, near), (far, near), (far, far), (near, far))
            yield Line(
                self._points([(column + x, row + y) for x, y in box]), thin, True, group="answers"
            )
        for loop in outlines(block):
            grey = GRID_LINE_GREY if block.curve else 0
            weight = self.weight * (2 if block.is_rounded and not block.curve else 1)
            yield Line(self._points(loop), weight, True, grey, is_accented=True)
        if block.curve:
            yield Line(self._points(block.curve), self.weight, closed=True, is_accented=True)
        yield from self._letters()

    def _answers(self, weight: float) -> Iterator[Line | Capsules]:
        """The marks on the answers. None covers another, so each can be followed to its end."""
        block, cell = self.block, self.cell
        paths = [tuple(self.centre(*at) for at in answer.corners()) for answer in block.answers]
        if paths and block.answer_drawing == "capsules":
            legs = tuple(leg for path in paths for leg in pairwise(path))
            radius = _CAPSULE_RADIUS if block.usual_style.is_faint else _CIRCLED_RADIUS
            yield Capsules(legs, radius * cell, weight)
        elif paths:
            for answer in block.answers:
                *earlier, last = (tuple(self.centre(*at) for at in x) for x in answer.strokes())
                x, y = last[-1]
                tip = (x, y), (x + 0.01, y)  # a line of no length would not be drawn
                dot = Line(tip, BAND_END * cell, grey=BAND_GREY, is_accented=True, group="answers")
                for points in (*earlier, (*last[:-1], tip[1])):
                    yield dot._replace(points=points, weight=BAND_WIDTH * cell)
                yield dot
            yield Capsules(tuple((path[0], path[0]) for path in paths), RING_RADIUS * cell, weight)

    def _letters(self) -> Iterator[LetterRun]:
        """The grid's letters in runs of one style, in reading order so a PDF's text is too."""
        block, cell = self.block, self.cell
        left, top = self.centre(0, 0)
        top += self.size * half_height(block.letters)
        styles, usual = block.styles, block.usual_style
        cells = (
            (styles.get((row, column), usual)[:2], (letter, left + column * cell, top + row * cell))
            for row, letters in enumerate(block.letters)
            for column, letter in enumerate(letters)
            if letter
        )
        for (is_bold, is_faint), run in groupby(cells, itemgetter(0)):
            places = [place for _, place in run]
            yield LetterRun(
                places, self.size, is_bold, FILLER_GREY if is_faint else 0.0, block.font
            )

    def _points(self, points: Sequence[Point]) -> tuple[Point, ...]:
        """Convert points from cells to their places on the page."""
        return tuple((self.x + x * self.cell, self.y + y * self.cell) for x, y in points)


def outlines(block: GridBlock) -> list[Sequence[Point]]:
    """The closed lines around a grid, in cells. A smooth curve is not among them."""
    rows, columns, outside = block.area
    if block.ruling == "lines" or (outside and not block.curve):
        return [*outline(block.area)]
    near, right, bottom = -_FRAME_PAD, columns + _FRAME_PAD, rows + _FRAME_PAD
    frame = rounded(near, near, right, bottom, _FRAME_RADIUS if block.is_rounded else 0)
    return [frame] if block.ruling == "frame" and not block.curve else []


def grid_pad(block: GridBlock) -> float:
    """How far a grid's outline stands out from its board, in cells."""
    rows, columns, outside = block.area
    if block.curve:
        return max(max(-x, -y, x - columns, y - rows) for x, y in block.curve)
    return _FRAME_PAD if block.ruling == "frame" and not outside else 0


PageItem = Text | Line | PlacedGrid | Drawing | Ornament
Paintable = Text | Line | Capsules | LetterRun | Drawing


_Item = TypeVar("_Item", bound=PageItem | LetterRun)


def moved(item: _Item, right: float, down: float, group: str = "") -> _Item:
    """An item at another place, and in this group if it has none yet."""
    changes: dict[str, Any]
    if isinstance(item, Line):
        changes = {"points": tuple((x + right, y + down) for x, y in item.points)}
    elif isinstance(item, LetterRun):
        changes = {"places": [(letter, x + right, y + down) for letter, x, y in item.places]}
    elif isinstance(item, Ornament):
        changes = {"parts": tuple(moved(part, right, down) for part in item.parts)}
    else:
        changes = {"x": item.x + right, "y": item.y + down}
    if group and not getattr(item, "group", "grid"):
        changes["group"] = group
    return cast(_Item, item._replace(**changes))


def tint(colour: str, grey: float) -> tuple[int, int, int]:
    """Lighten a #rrggbb colour (black if empty) by `grey`. Returns red, green and blue."""
    red, green, blue = (round(x + (255 - x) * grey) for x in bytes.fromhex(colour[1:] or "000000"))
    return red, green, blue


@cache
def _printable_grey(colour: str, grey: float) -> float:
    """`grey`, or less if that much would make this colour too pale for a press."""
    return max(0, min(grey, 1 - 1.05 * LEAST_SHADE / max(darkness(tint(colour, 0)), 1e-6)))


class PageStyle(NamedTuple):
    """The font and colours in which a page's items are painted."""

    font: str
    accent: str
    is_in_colour: bool

    @classmethod
    def of(cls, look: Look) -> "PageStyle":
        return cls(look.font, look.colour(), not look.save_ink)


class StyledItems(NamedTuple):
    """The stretch of a page's items that belongs to a sheet with a style of its own."""

    start: int
    stop: int
    style: PageStyle


class Page(NamedTuple):
    size: Point
    origin: Point
    font: str
    items: tuple[PageItem, ...]
    kind: SectionKind | None  # None for a blank page
    accent: str = ""  # as #rrggbb
    is_in_colour: bool = False
    own_styles: tuple[StyledItems, ...] = ()

    def layers(self) -> Iterator["Page"]:
        """The page as several, each in one font and colour, to be painted over one another."""
        plain, done = self._replace(own_styles=()), 0
        for start, stop, style in self.own_styles:
            yield plain._replace(items=self.items[done:start])
            yield plain._replace(items=self.items[start:stop], **style._asdict())
            done = stop
        yield plain._replace(items=self.items[done:])

    def ink(self, grey: float, is_accented: bool = False, colour: str = "") -> tuple[int, int, int]:
        """What to paint with: `colour`, the page's accent or black, lightened by `grey`."""
        base = colour or (self.accent if is_accented else "")
        return tint(base, _printable_grey(base, grey) if base and 0 < grey < 1 else grey)

    def parts(self) -> Iterator[Paintable]:
        """Everything on the page as simple shapes and texts, in painting order."""
        for item in self.items:
            if isinstance(item, PlacedGrid):
                yield from item.parts()
            else:
                yield from item.parts if isinstance(item, Ornament) else [item]
