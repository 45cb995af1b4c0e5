"""The shapes that a word bank can take, and its columns in the one that is chosen."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise, zip_longest
from math import ceil, inf
from typing import NamedTuple

from letterloom.sheet.content.blocks import Bank, BankEntry
from letterloom.sheet.layout.marks import Span
from letterloom.sheet.layout.primitives import LINE_HEIGHT, Drawing, Line, PageItem
from letterloom.sheet.layout.ruler import Ruler

# All in type sizes, so that one measurement serves for every size.
TICK_BOX = 0.7
COLUMN_GAP = 1.0
_WRAPPED_WIDTHS = (8, 10, 12.5, 16, 21, 28, 38)
_MOST_COLUMNS = 12
_ROWS_BEFORE_MORE_COLUMNS = 8
_LONGEST_BLANK = 14.0
_MOST_STRETCH = 0.9


class Arrangement(NamedTuple):
    width: float
    height: float
    columns: int = 1
    text_width: float = inf  # at which entries wrap
    wrapped_lines: int = 0


# From the narrowest and tallest shape to the widest and lowest.
BankSizes = tuple[tuple[float, float], ...]


def least_height(front: BankSizes, width: float) -> float:
    return min((tall for wide, tall in front if wide <= width + 1e-6), default=inf)


def front_of(sizes: Iterable[tuple[float, float]]) -> BankSizes:
    front: list[tuple[float, float]] = []
    for width, height in sorted(sizes):
        if height < (front[-1][1] if front else inf):
            front.append((width, height))
    return tuple(front)


def common_front(one: BankSizes, other: BankSizes) -> BankSizes:
    """The sizes that hold either bank."""
    widths = {width for width, _ in one + other}
    return front_of((w, max(least_height(one, w), least_height(other, w))) for w in widths)


class Columns:
    """Entries run down the columns, and the rows line up across them."""

    def __init__(self, bank: Bank, ruler: Ruler, most_width: float) -> None:
        self.bank = bank
        self._ruler = ruler
        self._widths = [ruler.width(entry.text, 1) for entry in bank.entries]
        digits = max((len(entry.number) for entry in bank.entries), default=0)
        tick_width = 1.25 if bank.has_ticks else 0
        self.lead = ruler.width("0" * digits, 1) + 0.2 if digits else tick_width
        self.side = min(bank.picture_side, 0.25 * most_width)
        self.indent = self.lead + 1.15 * self.side
        self.blank = min(bank.blank, 0.45 * (most_width - self.indent))
        self.gap = 0.55 if bank.blank else 0.3 if self.side else 0.14
        if bank.is_wide_spaced:
            self.gap += 0.45
        self.shapes = list(self._shapes(most_width - self.indent - self.blank))

    def front(self) -> BankSizes:
        return front_of(shape[:2] for shape in self.shapes)

    def best_shape(self, width: float, height: float, usual: int) -> Arrangement | None:
        """With no line wrapped that need not be, and as near to `usual` columns as suits it."""
        count = len(self._widths)
        more = ceil(count / _ROWS_BEFORE_MORE_COLUMNS) if usual > 1 else 1
        wanted = min(max(usual, more), ceil(count / 2))
        fitting = (s for s in self.shapes if s.width <= width + 1e-6 and s.height <= height + 1e-6)
        return min(
            fitting,
            key=lambda s: (s.wrapped_lines, abs(s.columns - wanted), s.columns),
            default=None,
        )

    def stretch(self, shape: Arrangement, height: float) -> float:
        """How much to add between the rows, to use up some of `height`."""
        rows = ceil(len(self._widths) / shape.columns)
        return max(0, min(_MOST_STRETCH, 0.75 * (height - shape.height) / max(1, rows - 1)))

    def stacks(self, shape: Arrangement) -> list[range]:
        """The entries of each column."""
        return _stacks(len(self._widths), shape.columns)

    def table_widths(self, shape: Arrangement, width: float) -> list[float]:
        """For columns that touch, and fill `width` between them."""
        widths = self._column_widths(self.stacks(shape), shape.text_width)
        return [own + (width - sum(widths)) / len(widths) for own in widths]

    def blank_in(self, shape: Arrangement, width: float) -> float:
        """A rule for the answer takes the room that short entries leave, to stay next to them."""
        left_over = _even_width(shape, width) - self.indent - max(self._widths) - 0.01
        return max(self.blank, min(left_over, _LONGEST_BLANK)) if self.blank else 0

    def items(
        self, shape: Arrangement, left: float, top: float, width: float, size: float, stretch: float
    ) -> tuple[list[PageItem], float]:
        """Its parts, flush with both sides of `width` if it has the columns, and its height."""
        stacks = self.stacks(shape)
        widths = self._column_widths(stacks, shape.text_width)
        room = width / size
        if self.blank or shape.wrapped_lines:  # these take all the width that there is
            widths = [max(_even_width(shape, room), widths[0])] * len(stacks)
        starts, blank = _starts(widths, room), self.blank_in(shape, room)
        span, around = Span(left, width, self.bank.right_to_left), self.indent + blank
        lines = [
            [self._ruler.wrap(self.bank.entries[at].text, wide - around, 1) for at in stack]
            for stack, wide in zip(stacks, widths, strict=True)
        ]
        pitches = [
            self._row_height(max(map(len, row))) + self.gap + stretch
            for row in zip_longest(*lines, fillvalue=())
        ]
        tops = [top + size * y for y in accumulate(pitches, initial=0.0)]
        items: list[PageItem] = []
        for stack, texts, start, wide in zip(stacks, lines, starts, widths, strict=True):
            column = Span(span.x(start * size, wide * size), wide * size, span.right_to_left)
            for at, text, y in zip(stack, texts, tops, strict=False):
                items += self._entry(self.bank.entries[at], text, column, y, size, blank)
        return items, size * (sum(pitches) - self.gap - stretch)

    def _entry(
        self,
        entry: BankEntry,
        lines: tuple[str, ...],
        column: Span,
        y: float,
        size: float,
        blank: float,
    ) -> Iterator[PageItem]:
        indent, blank = self.indent * size, blank * size
        if entry.picture:
            side = self.side * size
            start = self.lead * size if entry.number else 0  # a tick box stays by its word
            yield Drawing(column.x(start, side), y, side, entry.picture)
        y += max(0, self.side - len(lines) * LINE_HEIGHT) * size / 2
        if entry.number:
            yield column.text(0, y, indent, (entry.number,), size)
        elif self.bank.has_ticks:
            start = indent - (self.lead - 0.04) * size
            near, far = column.x(start), column.x(start + TICK_BOX * size)
            top, bottom = y + (1 - TICK_BOX) * size, y + size
            yield Line(((near, top), (far, top), (far, bottom), (near, bottom)), closed=True)
        text = column.text(indent, y, column.width - indent - blank, lines, size)
        if entry.text:
            yield text
        if blank:
            baseline = y + text.height - 0.21 * size
            yield column.rule(column.width - blank + size / 2, column.width, baseline)

    def _shapes(self, most_text: float) -> Iterator[Arrangement]:
        entries, natural = self.bank.entries, max(self._widths, default=0)
        if not entries:
            yield Arrangement(0, 0)
            return
        limits: list[float] = [inf] if natural <= most_text else [most_text]
        if natural > _WRAPPED_WIDTHS[1]:
            words = {word for entry in entries for word in entry.text.split(" ")}
            least = max(self._ruler.width(word, 1) for word in words)
            limits += {
                max(least, w) for w in _WRAPPED_WIDTHS if max(least, w) < min(natural, most_text)
            }
        for limit in limits:
            lines = [
                1 if wide <= limit else len(self._ruler.wrap(entry.text, limit, 1))
                for entry, wide in zip(entries, self._widths, strict=True)
            ]
            for count in range(1, min(_MOST_COLUMNS, len(entries)) + 1):
                stacks = _stacks(len(entries), count)
                width = sum(self._column_widths(stacks, limit)) + (count - 1) * COLUMN_GAP
                if count > 1 and width > most_text + self.indent + self.blank:
                    break
                rows = len(stacks[0])
                tall = rows * self._row_height(1)
                if limit < inf:
                    columns = (lines[stack.start : stack.stop] for stack in stacks)
                    tall = sum(self._row_height(max(x)) for x in zip_longest(*columns, fillvalue=0))
                height = tall + (rows - 1) * self.gap
                yield Arrangement(width, height, count, limit, sum(lines) - len(lines))

    def _row_height(self, lines: int) -> float:
        return max(self.side, lines * LINE_HEIGHT)

    def _column_widths(self, stacks: Sequence[range], limit: float) -> list[float]:
        around = self.indent + self.blank
        if self.blank or limit < inf:
            return [min(limit, max(self._widths)) + around] * len(stacks)
        return [max(self._widths[stack.start : stack.stop]) + around for stack in stacks]


def _even_width(shape: Arrangement, room: float) -> float:
    return (room - 1.6 * COLUMN_GAP * (shape.columns - 1)) / shape.columns


def _stacks(entries: int, columns: int) -> list[range]:
    """The first columns are the longer, by one at most."""
    rows, longer = divmod(entries, columns)
    starts = (at * rows + min(at, longer) for at in range(columns + 1))
    return [range(*pair) for pair in pairwise(starts)]


def _starts(widths: Sequence[float], room: float) -> list[float]:
    count, spare = len(widths), room - sum(widths)
    if count == 1:
        return [spare / 2 if spare >= COLUMN_GAP or spare > 0.3 * room else 0.0]
    if count == 2 and spare > 0.3 * room:  # at the two edges, they would look like two lists
        gap = min(spare / 3, 4.0)
        return [(spare - gap) / 2, (spare + gap) / 2 + widths[0]]
    pitch = (room - widths[-1]) / (count - 1)
    if max(widths[:-1]) + COLUMN_GAP <= pitch:
        return [at * pitch for at in range(count)]
    return list(accumulate((wide + spare / (count - 1) for wide in widths[:-1]), initial=0.0))
