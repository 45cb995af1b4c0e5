"""The small parts of a sheet: name and date lines, the legend, and the message's blanks."""

from math import atan2, cos, sin

from letterloom.base.translation import tr
from letterloom.puzzle.geometry import STEPS, Direction, in_compass_order
from letterloom.puzzle.values import Puzzle
from letterloom.sheet.flow import Flow
from letterloom.sheet.primitives import LINE_HEIGHT, Line, Text


def set_name_line(flow: Flow, number: str, right_to_left: bool) -> None:
    style, size = flow.style, flow.style.type_size(0.92)
    number_width = flow.ruler.width(number, size, True) + size if number else 0.0
    width = flow.width - number_width
    blanks = [(style.name_label or tr("Name"), 0.62)] if style.show_name else []
    blanks += [(style.date_label or tr("Date"), 0.38)] if style.show_date else []

    def x(start: float, length: float) -> float:
        return flow.width - start - length if right_to_left else start

    start, rule = 0.0, flow.y + 1.15 * size
    for label, share in blanks:
        end = start + share * width - size
        label = flow.ruler.shorten(label, max(0.6 * (end - start), size), size)
        used = flow.ruler.width(label, size)
        flow.add(
            Text(x(start, used), flow.y, used, (label,), size, "right" if right_to_left else "left")
        )
        if (line_start := start + used + size / 3) < end:
            flow.add(Line(((x(line_start, 0), rule), (x(end, 0), rule))))
        start = end + size
    if number:
        left = x(width, number_width)
        flow.add(
            Text(
                left,
                flow.y,
                number_width,
                (number,),
                size,
                "left" if right_to_left else "right",
                True,
            )
        )
    flow.y += size * (LINE_HEIGHT + 1)


def instructions(puzzle: Puzzle, flow: Flow) -> str:
    if flow.style.instructions:
        return flow.style.instructions
    text = {
        "words": tr("Find each word in the grid and circle it."),
        "clues": tr("Solve each clue, then find its answer in the grid."),
        "scrambled": tr("Unscramble each word, then find it in the grid."),
        "count": tr("Find the hidden words and circle them."),
    }[flow.style.bank]
    if puzzle.message.letters:
        text += " " + tr("The first unused letters spell a message.")
    return text


def set_legend(flow: Flow, puzzle: Puzzle) -> None:
    """An arrow for each direction that a word runs in."""
    directions = in_compass_order(at.direction for at in puzzle.placements.values())
    if not directions:
        return
    size = min(flow.style.type_size(), flow.width / 12)
    flow.need(1.5 * size)
    first = (flow.width - (len(directions) - 1) * 1.5 * size) / 2
    for index, direction in enumerate(directions):
        flow.add(_arrow(first + index * 1.5 * size, flow.y + 0.85 * size, 0.44 * size, direction))
    flow.y += 1.5 * size


def _arrow(x: float, y: float, reach: float, direction: Direction) -> Line:
    angle = atan2(*STEPS[direction])
    tail = (x - reach * cos(angle), y - reach * sin(angle))
    tip = (x + reach * cos(angle), y + reach * sin(angle))
    left, right = (
        (tip[0] - 0.75 * reach * cos(angle + turn), tip[1] - 0.75 * reach * sin(angle + turn))
        for turn in (0.6, -0.6)
    )
    return Line((tail, tip, left, tip, right), reach / 5.5)


class MessageLines:
    """A blank for each letter of the hidden message, word by word. The key prints the text."""

    def __init__(self, flow: Flow, puzzle: Puzzle, is_key: bool) -> None:
        self.flow = flow
        self.puzzle = puzzle
        self.is_key = is_key
        self.size = flow.style.type_size()
        self.pitch = 1.55 * self.size
        self.row_height = 2.1 * self.size

    def height(self, width: float) -> float:
        if not self.puzzle.message.letters:
            return 0
        if self.is_key:
            lines = self.flow.ruler.wrap(self.puzzle.message.text, width, self.size, True)
            return self.size * (0.8 + len(lines) * LINE_HEIGHT)
        return 0.8 * self.size + len(self._rows(width)) * self.row_height

    def set(self) -> None:
        flow = self.flow
        if not self.puzzle.message.letters:
            return
        flow.y += 0.8 * self.size
        flow.need(min(self.height(flow.width) - 0.8 * self.size, flow.height / 2))
        if self.is_key:
            flow.paragraph(self.puzzle.message.text, self.size, bold=True)
            return
        for row in self._rows(flow.width):
            flow.need(self.row_height)
            flow.y += self.row_height
            start = flow.left + (flow.width - len(row) * self.pitch) / 2
            for index, mark in enumerate(row[::-1] if self.puzzle.right_to_left else row):
                left, rule = start + (index + 0.12) * self.pitch, flow.y - 0.25 * self.size
                if mark != " ":
                    flow.add(Line(((left, rule), (left + 0.76 * self.pitch, rule))))

    def _rows(self, width: float) -> list[str]:
        from textwrap import wrap

        spelling = self.puzzle.spelling()
        groups = ("_" * len(spelling.letters(word)) for word in self.puzzle.message.text.split())
        return wrap(" ".join(filter(None, groups)), max(1, int(width / self.pitch)))
