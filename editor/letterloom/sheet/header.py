"""What stands above the grid: name and date lines, instructions and the legend."""

from math import atan2, cos, sin

from letterloom.base.translation import tr
from letterloom.puzzle.geometry import STEPS, Direction, in_compass_order
from letterloom.puzzle.values import Puzzle
from letterloom.sheet.bank import bonus_words
from letterloom.sheet.flow import Flow
from letterloom.sheet.primitives import LINE_HEIGHT, Line, Text


def set_name_line(flow: Flow, number: str, right_to_left: bool) -> None:
    look, size = flow.look, flow.look.type_size(0.92)
    number_width = flow.ruler.width(number, size, True) + size if number else 0.0
    width = flow.width - number_width
    blanks = [(flow.wording.name_label or tr("Name"), 0.62)] if look.show_name else []
    blanks += [(flow.wording.date_label or tr("Date"), 0.38)] if look.show_date else []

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
    if flow.wording.instructions:
        return flow.wording.instructions
    text = {
        "words": tr("Find each word in the grid and circle it."),
        "clues": tr("Solve each clue, then find its answer in the grid."),
        "scrambled": tr("Unscramble each word, then find it in the grid."),
        "count": tr("Find the hidden words and circle them."),
    }[flow.look.bank]
    if puzzle.message.letters and puzzle.settings.exact:
        text += " " + tr("The unused letters spell a message.")
    elif puzzle.message.letters:
        text += " " + tr("The first unused letters spell a message.")
    return text


def set_legend(flow: Flow, puzzle: Puzzle) -> None:
    """An arrow for each direction that a listed word runs in."""
    bonus = {word.id for word in bonus_words(puzzle)}
    directions = in_compass_order(
        at.direction for word, at in puzzle.placements.items() if word not in bonus
    )
    if not directions:
        return
    size = min(flow.look.type_size(), flow.width / 12)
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
