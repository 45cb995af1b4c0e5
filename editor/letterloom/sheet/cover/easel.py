"""What every design of cover is painted with: the book's words, its colours, and a few strokes."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from letterloom.book.colours import as_hex, darkness
from letterloom.book.fonts import can_set
from letterloom.book.look import SMALLEST_TYPE
from letterloom.puzzle.board import Board
from letterloom.puzzle.colour_pictures import in_colour
from letterloom.puzzle.images import pixel_size
from letterloom.puzzle.picture import Picture
from letterloom.sheet.content.cover import CoverWords
from letterloom.sheet.content.grid import Answer
from letterloom.sheet.content.outline import Point
from letterloom.sheet.cover.measures import Box, Measures
from letterloom.sheet.layout.primitives import (
    WHITE,
    Drawing,
    LetterRun,
    Line,
    Ornament,
    PageItem,
    Text,
    tint,
)
from letterloom.sheet.layout.ruler import Ruler
from letterloom.text.letters import half_height

INK = "#1d1d27"
HIGHLIGHTS = ("#ffc933", "#ff9aa8", "#7fdcc0", "#8ecbff", "#ffb070", "#cfb0ff")


class Scheme(NamedTuple):
    """A design's own colour and fonts, which those of the book take the place of."""

    colour: str
    heading_font: str
    font: str


def lightened(colour: str, share: float) -> str:
    return f"#{bytes(tint(colour, share)).hex()}"


def darkened(colour: str, share: float) -> str:
    return f"#{bytes(round(x * (1 - share)) for x in tint(colour, 0)).hex()}"


class Easel:
    """Collects the items of a cover, in painting order."""

    def __init__(self, words: CoverWords, measures: Measures, ruler: Ruler, scheme: Scheme) -> None:
        self.words, self.measures, self._ruler = words, measures, ruler
        self.colour = as_hex(words.colour) or scheme.colour
        self.is_dark = darkness(tint(self.colour, 0)) > 0.42
        self.ink = WHITE if self.is_dark else INK
        self.font, heading_font = scheme.font, words.heading_font or scheme.heading_font
        self.heading_font = heading_font if can_set(heading_font, words.title) else scheme.font
        self.unit = min(measures.front.width / 432, measures.front.height / 648)  # 1 at 6 × 9 in
        self.items: list[PageItem] = []
        self.is_text_cut = False

    def fill(self, points: Sequence[Point], colour: str) -> None:
        self.add(Line(tuple(points), 0, closed=True, is_filled=True, colour=colour))

    def stroke(self, points: Sequence[Point], weight: float, colour: str) -> None:
        *others, (x, y) = points  # a line of no length would not be drawn
        self.add(Line((*others, (x, y), (x + 0.01, y)), weight, colour=colour))

    def add(self, *parts: Line | Drawing | LetterRun) -> None:
        self.items.append(Ornament(parts))

    def write(
        self, text: str, box: Box, largest: float, colour: str = "", style: str = "plain"
    ) -> Box:
        """Centre text in a box, as large as fits. Returns the part of the box that it takes.

        The style is "plain", "bold" or "title". Text that is too long for the box is cut short.
        """
        font, is_bold = self.heading_font if style == "title" else self.font, style != "plain"
        ruler, leading = self._ruler.in_font(font), 1.12 if style == "title" else 1.36
        paragraphs, size = text.splitlines(), max(SMALLEST_TYPE, largest * self.unit)
        longest = max((ruler.width(x, 1, is_bold) for x in text.split() if len(x) < 25), default=1)
        size = max(SMALLEST_TYPE, min(size, box.width / max(longest, 0.1)))

        def lines_at(size: float) -> list[tuple[str, float]]:
            """Each line, with the height that it takes."""
            wrapped = (ruler.wrap_evenly(x, box.width, size, is_bold) for x in paragraphs)
            return [
                (line.removesuffix("\u00a0·"), size * (leading + (0.6 if at == len(own) else 0)))
                for own in wrapped
                for at, line in enumerate(own, 1)
            ]

        def height_of(lines: list[tuple[str, float]]) -> float:
            return sum(height for _, height in lines) - 0.6 * size if lines else 0

        while height_of(lines := lines_at(size)) > box.height and size > SMALLEST_TYPE:
            size = max(SMALLEST_TYPE, 0.94 * size)
        while lines[1:] and height_of(lines) > box.height:
            lines, self.is_text_cut = lines[:-1], True
        taken = box.inset(0, (box.height - height_of(lines)) / 2)
        y = taken.y - (1.36 - leading) * size / 2
        for line, height in lines:
            own = Text(box.x, y, box.width, (line,), size, "centre", is_bold, font=font)
            self.items.append(own._replace(colour=colour or self.ink))
            y += height
        return taken

    def text_width(self, text: str, size: float, font: str, is_bold: bool) -> float:
        return self._ruler.in_font(font).width(text, size, is_bold)

    def letters(
        self,
        rows: Sequence[Sequence[str | None]],
        corner: Point,
        cell: float,
        colour: str,
        share: float = 0.6,
    ) -> None:
        """A grid's letters, with its first cell at `corner`."""
        widest = max(
            (self.text_width(x, 1, "lexend", True) for row in rows for x in set(row) if x),
            default=1,
        )
        size = cell * min(share, 0.84 / widest)
        left, top = corner[0] + cell / 2, corner[1] + cell / 2 + size * half_height(rows)
        places = [
            (letter, left + column * cell, top + row * cell)
            for row, letters in enumerate(rows)
            for column, letter in enumerate(letters)
            if letter
        ]
        self.add(LetterRun(places, size, True, 0, "lexend", colour))

    def puzzle(
        self, box: Box, answers: int, paper: str = WHITE, colours: Sequence[str] = HIGHLIGHTS
    ) -> Box:
        """The book's puzzle on a card, with this many of its words found. Returns the card."""
        board = Board(self.words.puzzle)
        rows, columns, _ = board.area
        card = box.holding(columns + 1, rows + 1)
        cell = card.width / (columns + 1)
        self.fill(card.outline(10 * self.unit), paper)
        listed = [x for word, x in board.routes.items() if board.words[word].role != "bonus"]
        for route, colour in zip(listed[:answers], cycle(colours)):
            for stroke in Answer(route).strokes():
                points = [(card.x + (c + 1) * cell, card.y + (r + 1) * cell) for r, c in stroke]
                self.stroke(points, 0.76 * cell, colour)
        self.letters(board.letters, (card.x + cell / 2, card.y + cell / 2), cell, INK)
        return card

    def picture(self, picture: Picture, box: Box) -> Box:
        """A picture, as large as fits in a box. Returns its place."""
        place = box.holding(*pixel_size(picture))
        self.add(Drawing(place.x, place.y, place.width, in_colour(picture), place.height))
        return place
