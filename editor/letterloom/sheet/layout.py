"""The pages of one sheet, of a key, of several small keys, and of a title page."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from letterloom.base.translation import quoted, tr
from letterloom.book.look import Look
from letterloom.book.wording import Metadata
from letterloom.puzzle.board import Board
from letterloom.puzzle.values import Puzzle
from letterloom.sheet.bank import WordBank, bank_warnings, bonus_line
from letterloom.sheet.flow import Flow
from letterloom.sheet.header import instructions, set_legend, set_name_line
from letterloom.sheet.message import MessageLines
from letterloom.sheet.outline import LETTER_SIZE, WIDEST_LETTER
from letterloom.sheet.primitives import LINE_HEIGHT, Grid, Line, Text

_LARGEST_CELL = 4.2  # in text sizes
_COMFORTABLE_LETTERS = 11.0
_BANK_SCALES = (1, 0.9, 0.8)
_SMALLEST_BANK = 9.0
# Letters may crowd their cells this much to reach the least size that a style allows.
_CROWDED_LETTER_SIZE = 0.72


def set_sheet(flow: Flow, puzzle: Puzzle, number: int | None) -> None:
    look = flow.look
    has_name_line = look.show_name or look.show_date
    if has_name_line:
        set_name_line(flow, _number_label(number), puzzle.right_to_left)
    if title := _title(flow, puzzle, None if has_name_line else number):
        flow.heading(title, _title_size(flow))
    if look.show_instructions:
        flow.paragraph(instructions(puzzle, flow), look.type_size(0.92))
    if bonus := bonus_line(puzzle):
        flow.paragraph(bonus, look.type_size(0.92))
    if look.show_legend:
        set_legend(flow, puzzle)
    flow.warnings += bank_warnings(puzzle, look)
    _set_body(flow, puzzle, is_key=False)


def set_key(flow: Flow, puzzle: Puzzle, number: int | None) -> None:
    if title := _title(flow, puzzle, number):
        flow.heading(title, _title_size(flow))
    flow.paragraph(_key_label(flow), flow.look.type_size(1.1))
    _set_body(flow, puzzle, is_key=True)


def set_small_keys(flow: Flow, keys: Sequence[tuple[Puzzle, int | None, Look]]) -> None:
    """Two, four or six to a page: each has a caption, its grid and its message."""
    look, size = flow.look, flow.look.type_size(0.9)
    heading = flow.ruler.shorten(_key_label(flow), flow.width, look.type_size(1.3), True)
    flow.paragraph(heading, look.type_size(1.3), bold=True)
    across = 1 if look.keys_per_page == 2 else 2
    down = ceil(look.keys_per_page / across)
    if look.landscape:
        across, down = down, across
    gap, line = min(1.2 * size, flow.room / 30), size * LINE_HEIGHT
    width = (flow.width - (across - 1) * gap) / across
    height = flow.room / down - gap
    for index, (puzzle, number, own_look) in enumerate(keys):
        flow.look = own_look
        left = index % across * (width + gap)
        top = flow.y + gap + index // across * (height + gap)
        most_lines = max(1, int(height / 5 / line))
        caption = _lines_at_most(flow, _title(flow, puzzle, number), width, size, most_lines, True)
        message = _lines_at_most(flow, puzzle.message.text, width, size, most_lines, False)
        pad = min(size / 3, height / 30)
        room = height - (len(caption) + len(message)) * line - 2 * pad
        sizer = _GridSizer(flow, puzzle)
        cell = sizer.cell_within(width, max(room, 1))
        grid = sizer.grid(left, top + len(caption) * line + pad, width, cell, is_key=True)
        below = grid.y + cell * puzzle.area.rows + pad
        flow.add(
            grid,
            *(
                Text(left, y, width, lines, size, "centre", bold)
                for y, lines, bold in ((top, caption, True), (below, message, False))
                if lines
            ),
        )


def set_title_page(flow: Flow, puzzles: Sequence[Puzzle], metadata: Metadata) -> None:
    look = flow.look
    only_title = puzzles[0].title if len({puzzle.title for puzzle in puzzles}) == 1 else ""
    flow.y = flow.height * 0.28
    flow.heading(metadata.title or only_title or tr("Word Search"), min(42, flow.width / 10))
    flow.need(40)
    middle, rule = flow.width / 2, flow.y + 18
    flow.add(Line(((middle - 40, rule), (middle + 40, rule)), 1.0))
    flow.y += 36
    if len(puzzles) > 1:
        flow.paragraph(
            tr("{count} puzzles with answers", count=len(puzzles))
            if look.key == "after"
            else tr("{count} puzzles", count=len(puzzles)),
            look.type_size(1.3),
        )
    if metadata.author:
        flow.y = max(flow.y + 18, flow.height * 0.72)
        flow.paragraph(metadata.author, look.type_size(1.3))


def _number_label(number: int | None) -> str:
    return "" if number is None else tr("No. {number}", number=number)


def _key_label(flow: Flow) -> str:
    return flow.wording.key_label or tr("Answer key")


def _title(flow: Flow, puzzle: Puzzle, number: int | None) -> str:
    title = puzzle.title if flow.look.show_title else ""
    return f"{number}. {title}" if title and number else title or _number_label(number)


def _title_size(flow: Flow) -> float:
    return max(flow.look.type_size(1.35), min(flow.look.type_size(2.1), 28))


def _lines_at_most(
    flow: Flow, text: str, width: float, size: float, most: int, bold: bool
) -> tuple[str, ...]:
    if not text:
        return ()
    lines = flow.ruler.wrap(text, width, size, bold)
    if len(lines) <= most:
        return lines
    flow.warnings.append(
        tr("{text} is cut short on its key. Put fewer keys on a page.", text=quoted(text))
    )
    return (*lines[: most - 1], flow.ruler.shorten(" ".join(lines[most - 1 :]), width, size, bold))


def _set_body(flow: Flow, puzzle: Puzzle, is_key: bool) -> None:
    """The grid, with the bank and the message under it or, on a wide page, beside it."""
    look, message = flow.look, MessageLines(flow, puzzle, is_key)
    sizer, space = _GridSizer(flow, puzzle), 1.2 * look.type_size()
    flow.y += 0.6 * space if flow.y else 0
    flow.need(0.45 * flow.height)
    # The bank is set a little smaller if that saves a page.
    sizes = dict.fromkeys(
        max(look.type_size(s), min(look.type_size(), _SMALLEST_BANK)) for s in _BANK_SCALES
    )
    banks = (WordBank(flow, puzzle, is_key, size) for size in sizes)
    plans = (_plan_body(flow, sizer, bank, message, space) for bank in banks)
    plan = next(plans)
    if not plan.fits:
        plan = next((other for other in plans if other.fits), plan)
    rows, columns, _ = puzzle.area
    if plan.side:
        width = plan.cell * columns
        margin = (flow.width - width - plan.side - 2 * space) / 2
        left = flow.width - margin - width if puzzle.right_to_left else margin
        flow.add(sizer.grid(left, flow.y, width, plan.cell, is_key))
        flow.left = margin if puzzle.right_to_left else margin + width + 2 * space
        flow.width = plan.side
    else:
        flow.add(sizer.grid(0, flow.y, flow.width, plan.cell, is_key))
        flow.y += plan.cell * rows + space
    plan.bank.set()
    message.set()


class _Plan(NamedTuple):
    bank: WordBank
    cell: float
    side: float  # the bank's width beside the grid, or 0 if it goes under it
    fits: bool  # on this one page


def _plan_body(
    flow: Flow, sizer: "_GridSizer", bank: WordBank, message: MessageLines, space: float
) -> _Plan:
    beside = flow.width - bank.least_width() - 2 * space
    if flow.look.landscape and beside > 0.45 * flow.width:
        cell = sizer.cell_within(beside, flow.room)
        side = min(flow.width - cell * sizer.board.area.columns - 2 * space, 0.5 * flow.width)
        return _Plan(bank, cell, side, bank.height(side) + message.height(side) <= flow.room)
    largest = sizer.cell_within(flow.width, flow.room)
    under = space + bank.height(flow.width) + message.height(flow.width)
    shared = sizer.cell_within(flow.width, flow.room - under - 0.01)
    # The bank moves on to another page sooner than squeeze the grid until it is hard to read.
    least_type = min(flow.look.least_type(), sizer.letter_size(largest))
    fits = (
        shared >= min(0.85 * largest, sizer.comfortable_cell())
        and sizer.letter_size(shared) >= least_type
    )
    return _Plan(bank, shared if fits else largest, 0, fits)


class _GridSizer:
    def __init__(self, flow: Flow, puzzle: Puzzle) -> None:
        self.flow = flow
        self.board = Board(puzzle)
        letters = {letter for row in self.board.letters for letter in row if letter}
        widest = max((flow.ruler.width(letter, 1) for letter in letters), default=1)
        self.most_size = min(_CROWDED_LETTER_SIZE, WIDEST_LETTER / max(widest, 0.1))
        # Small letters have small bodies, and can be set larger.
        usual = LETTER_SIZE * (1.12 if puzzle.settings.case == "lower" else 1)
        self.usual_size = min(usual, self.most_size)

    def cell_within(self, width: float, height: float) -> float:
        rows, columns, _ = self.board.area
        largest = _LARGEST_CELL * max(12, self.flow.look.type_size())
        return min(width / columns, height / rows, largest)

    def comfortable_cell(self) -> float:
        least = self.flow.look.least_type()
        return max(_COMFORTABLE_LETTERS / self.usual_size, least / self.most_size)

    def letter_size(self, cell: float) -> float:
        least = self.flow.look.least_type()
        return max(cell * self.usual_size, min(least, cell * self.most_size + 1e-9))

    def grid(self, left: float, top: float, width: float, cell: float, is_key: bool) -> Grid:
        board, look, size = self.board, self.flow.look, self.letter_size(cell)
        if size < look.least_type():
            self.flow.warnings.append(self._too_small(size, is_key))
        left += (width - cell * board.area.columns) / 2
        grid = Grid(left, top, cell, size, board.area, board.letters, look.ruling)
        if not is_key:
            return grid
        if look.key_style == "capsules":
            placed = board.puzzle.placements
            return grid._replace(answers=tuple((placed[w], len(h)) for w, h in board.homes.items()))
        letters = [
            [
                letter if (row, column) in board.words_at else None
                for column, letter in enumerate(line)
            ]
            for row, line in enumerate(board.letters)
        ]
        return grid._replace(letters=letters, ruling="lines")

    def _too_small(self, size: float, is_key: bool) -> str:
        is_small_key = is_key and self.flow.look.keys_per_page > 1
        return tr(
            "The letters of a {area} grid would be {size:.1f} pt, below {least:g} pt. {remedy}",
            area=self.board.area,
            size=size - 0.049,
            least=self.flow.look.least_type(),
            remedy=tr("Put fewer keys on a page.")
            if is_small_key
            else tr("Use larger paper, narrower margins or a smaller board."),
        )
