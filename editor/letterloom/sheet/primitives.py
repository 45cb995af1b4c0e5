"""What a page is made of. Points, measured right and down from the corner of the type area."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from letterloom.book.look import Ruling
from letterloom.puzzle.geometry import Area, Placement
from letterloom.sheet.outline import CAPSULE_RADIUS, inner_lines, outline
from letterloom.text.languages import script_of

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]
# From texts and their language to their positions in the order of its dictionaries.
Collate = Callable[[Sequence[str], str], list[int]]
# The width of a text at one point, given the style's font and whether it is bold.
Measure = Callable[[str, str, bool], float]

# In type sizes. The first baseline is one type size below the top of a text.
LINE_HEIGHT = 1.36
TICK_BOX = 0.7
THIN = 0.6
CAPSULE_GREY = 0.9
GRID_LINE_GREY = 0.45
_HALF_HEIGHTS = {"HEBREW": 0.3, "ARABIC": 0.2, "DEVANAGARI": 0.32, "THAI": 0.3}


class Text(NamedTuple):
    x: float
    y: float
    width: float
    lines: tuple[str, ...]
    size: float
    align: Align = "left"
    bold: bool = False

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LINE_HEIGHT

    def baselines(self) -> Iterator[tuple[str, float]]:
        for index, line in enumerate(self.lines):
            yield line, self.y + self.size * (1 + index * LINE_HEIGHT)


class Line(NamedTuple):
    points: tuple[Point, ...]
    weight: float = THIN
    closed: bool = False
    grey: float = 0


class Capsules(NamedTuple):
    """All are filled before any is outlined, so that each outline stays whole where they cross."""

    ends: tuple[tuple[Point, Point], ...]
    radius: float
    weight: float


class Grid(NamedTuple):
    x: float
    y: float
    cell: float
    size: float
    area: Area
    letters: Sequence[Sequence[str | None]]
    ruling: Ruling
    answers: tuple[tuple[Placement, int], ...] = ()

    @property
    def weight(self) -> float:
        return min(1.1, max(0.25, self.cell / 26))

    def centre(self, row: float, column: float) -> Point:
        return self.x + (column + 0.5) * self.cell, self.y + (row + 0.5) * self.cell

    def drop(self) -> float:
        """From the middle of a cell down to the baseline."""
        return self.size * half_height(self.letters)

    def placed_letters(self) -> Iterator[tuple[str, float, float]]:
        """Each letter with the middle of its baseline."""
        left, top = self.centre(0, 0)
        top += self.drop()
        for row, letters in enumerate(self.letters):
            for column, letter in enumerate(letters):
                if letter:
                    yield letter, left + column * self.cell, top + row * self.cell

    def has_outline(self) -> bool:
        return self.ruling != "none" or bool(self.area.outside)

    def parts(self) -> Iterator[Line | Capsules]:
        """Everything but the letters."""
        if self.answers:
            ends = ((self.centre(*at[:2]), self.centre(*at.cell(n - 1))) for at, n in self.answers)
            yield Capsules(tuple(ends), CAPSULE_RADIUS * self.cell, 0.8 * self.weight)
        for line in inner_lines(self.area) if self.ruling == "lines" else ():
            yield Line(self._points(line), self.weight / 2, grey=GRID_LINE_GREY)
        for loop in outline(self.area) if self.has_outline() else ():
            yield Line(self._points(loop), self.weight, closed=True)

    def _points(self, corners: Sequence[tuple[int, int]]) -> tuple[Point, ...]:
        return tuple((self.x + x * self.cell, self.y + y * self.cell) for x, y in corners)


def half_height(rows: Sequence[Sequence[str | None]]) -> float:
    """Half the height of a board's letters, in type sizes, for centring them in their cells."""
    sample = max(islice((letter for row in rows for letter in row if letter), 20), default="A")
    return 0.28 if sample.islower() else _HALF_HEIGHTS.get(script_of(sample), 0.357)


class BankEntry(NamedTuple):
    lines: tuple[str, ...]
    number: str = ""


class BankColumn(NamedTuple):
    """Each entry is a tick box or number, its text, and perhaps a blank, in reading order."""

    x: float
    y: float
    width: float
    entries: tuple[BankEntry, ...]
    size: float
    gap: float
    indent: float
    blank: float
    ticks: bool
    right_to_left: bool

    def parts(self) -> Iterator[Text | Line]:
        align: Align = "right" if self.right_to_left else "left"
        y, size, text_width = self.y, self.size, self.width - self.indent - self.blank
        for entry in self.entries:
            text = Text(self._x(self.indent, text_width), y, text_width, entry.lines, size, align)
            yield text
            if entry.number:
                yield Text(self._x(0, self.indent), y, self.indent, (entry.number,), size, align)
            elif self.ticks:
                side = TICK_BOX * size
                left, top = self._x(0, side), y + size - side
                corners = (
                    (left, top),
                    (left + side, top),
                    (left + side, y + size),
                    (left, y + size),
                )
                yield Line(corners, closed=True)
            if self.blank:
                length = self.blank - size / 2
                left, rule = self._x(self.width - length, length), y + 1.15 * size
                yield Line(((left, rule), (left + length, rule)))
            y += text.height + self.gap

    def _x(self, start: float, width: float) -> float:
        return self.x + (self.width - start - width if self.right_to_left else start)


Item = Text | Line | Grid | BankColumn


class Page(NamedTuple):
    size: Point
    origin: Point
    font: str
    items: tuple[Item, ...]
    is_key: bool = False

    def flattened(self) -> Iterator[Text | Line | Capsules | Grid]:
        """In painting order. A `Grid` here stands for its letters alone."""
        for item in self.items:
            if isinstance(item, Grid | BankColumn):
                yield from item.parts()
            if not isinstance(item, BankColumn):
                yield item
