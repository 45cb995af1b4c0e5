"""Arrange a word bank in columns: list the possible layouts, and place the chosen one."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise, zip_longest
from math import ceil, inf
from typing import NamedTuple

from letterloom.sheet.content.blocks import Bank, BankEntry
from letterloom.sheet.layout.drawn_blocks import ReadingSpan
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


class BankLayout(NamedTuple):
    """One way to arrange a bank in columns, and the space that it takes, in type sizes."""

    width: float
    height: float
    columns: int = 1
    text_width: float = inf  # entries wider than this wrap
    wrapped_lines: int = 0


# The widths and heights that a bank can fit in, from narrow and tall to wide and low.
BankSizes = tuple[tuple[float, float], ...]


def least_height(sizes: BankSizes, width: float) -> float:
    """The least height that a bank needs within `width`. Infinite if it cannot fit."""
    return min((tall for wide, tall in sizes if wide <= width + 1e-6), default=inf)


def smallest_sizes(sizes: Iterable[tuple[float, float]]) -> BankSizes:
    """Keep only the sizes that no other size beats in both width and height."""
    kept: list[tuple[float, float]] = []
    for width, height in sorted(sizes):
        if height < (kept[-1][1] if kept else inf):
            kept.append((width, height))
    return tuple(kept)


def sizes_for_both(one: BankSizes, other: BankSizes) -> BankSizes:
    """The smallest sizes in which either of two banks would fit."""
    widths = {width for width, _ in one + other}
    return smallest_sizes((w, max(least_height(one, w), least_height(other, w))) for w in widths)


class BankColumns:
    """A word bank, measured for setting in columns. Entries run down each column."""

    def __init__(self, bank: Bank, ruler: Ruler, most_width: float) -> None:
        self.bank = bank
        self._ruler = ruler
        self._text_widths = [ruler.width(entry.text, 1) for entry in bank.entries]
        digits = max((len(entry.number) for entry in bank.entries), default=0)
        tick_width = 1.25 if bank.has_ticks else 0
        self.prefix_width = ruler.width("0" * digits, 1) + 0.2 if digits else tick_width
        self.picture_side = min(bank.picture_side, 0.25 * most_width)
        self.indent = self.prefix_width + 1.15 * self.picture_side
        self.blank = min(bank.blank, 0.45 * (most_width - self.indent))
        self.gap = 0.55 if bank.blank else 0.3 if self.picture_side else 0.14
        if bank.is_wide_spaced:
            self.gap += 0.45
        self.layouts = list(self._all_layouts(most_width - self.indent - self.blank))

    def sizes(self) -> BankSizes:
        return smallest_sizes(layout[:2] for layout in self.layouts)

    def best_layout(self, width: float, height: float, usual: int) -> BankLayout | None:
        """Pick the layout that fits with the fewest wrapped lines, nearest to `usual` columns."""
        count = len(self._text_widths)
        more = ceil(count / _ROWS_BEFORE_MORE_COLUMNS) if usual > 1 else 1
        wanted = min(max(usual, more), ceil(count / 2))
        fitting = (x for x in self.layouts if x.width <= width + 1e-6 and x.height <= height + 1e-6)
        return min(
            fitting,
            key=lambda x: (x.wrapped_lines, abs(x.columns - wanted), x.columns),
            default=None,
        )

    def stretch(self, layout: BankLayout, height: float) -> float:
        """The extra space to put between rows, so that the bank fills more of `height`."""
        rows = ceil(len(self._text_widths) / layout.columns)
        return max(0, min(_MOST_STRETCH, 0.75 * (height - layout.height) / max(1, rows - 1)))

    def column_ranges(self, layout: BankLayout) -> list[range]:
        """The indexes of the entries in each column."""
        return _column_ranges(len(self._text_widths), layout.columns)

    def table_widths(self, layout: BankLayout, width: float) -> list[float]:
        """The columns' widths for a table, where they touch and together fill `width`."""
        widths = self._column_widths(self.column_ranges(layout), layout.text_width)
        return [own + (width - sum(widths)) / len(widths) for own in widths]

    def blank_width(self, layout: BankLayout, width: float) -> float:
        """The length of the line to write an answer on. It grows if the entries are short."""
        left_over = _even_column_width(layout, width) - self.indent - max(self._text_widths) - 0.01
        return max(self.blank, min(left_over, _LONGEST_BLANK)) if self.blank else 0

    def items(
        self, layout: BankLayout, left: float, top: float, width: float, size: float, stretch: float
    ) -> tuple[list[PageItem], float]:
        """Place the bank's entries across `width`. Returns the page items and their height."""
        ranges = self.column_ranges(layout)
        widths = self._column_widths(ranges, layout.text_width)
        width_in_ems = width / size
        if self.blank or layout.wrapped_lines:  # these take all the width that there is
            widths = [max(_even_column_width(layout, width_in_ems), widths[0])] * len(ranges)
        starts, blank = _column_starts(widths, width_in_ems), self.blank_width(layout, width_in_ems)
        span, beside_text = ReadingSpan(left, width, self.bank.right_to_left), self.indent + blank
        lines = [
            [self._ruler.wrap(self.bank.entries[at].text, wide - beside_text, 1) for at in indexes]
            for indexes, wide in zip(ranges, widths, strict=True)
        ]
        pitches = [
            self._row_height(max(map(len, row))) + self.gap + stretch
            for row in zip_longest(*lines, fillvalue=())
        ]
        tops = [top + size * y for y in accumulate(pitches, initial=0.0)]
        items: list[PageItem] = []
        for indexes, texts, start, wide in zip(ranges, lines, starts, widths, strict=True):
            column = ReadingSpan(span.x(start * size, wide * size), wide * size, span.right_to_left)
            for at, text, y in zip(indexes, texts, tops, strict=False):
                items += self._entry_items(self.bank.entries[at], text, column, y, size, blank)
        return items, size * (sum(pitches) - self.gap - stretch)

    def _entry_items(
        self,
        entry: BankEntry,
        lines: tuple[str, ...],
        column: ReadingSpan,
        y: float,
        size: float,
        blank: float,
    ) -> Iterator[PageItem]:
        indent, blank = self.indent * size, blank * size
        if entry.picture:
            side = self.picture_side * size
            start = self.prefix_width * size if entry.number else 0  # a tick box stays by its word
            yield Drawing(column.x(start, side), y, side, entry.picture)
        y += max(0, self.picture_side - len(lines) * LINE_HEIGHT) * size / 2
        if entry.number:
            yield column.text(0, y, indent, (entry.number,), size)
        elif self.bank.has_ticks:
            start = indent - (self.prefix_width - 0.04) * size
            near, far = column.x(start), column.x(start + TICK_BOX * size)
            top, bottom = y + (1 - TICK_BOX) * size, y + size
            yield Line(((near, top), (far, top), (far, bottom), (near, bottom)), closed=True)
        text = column.text(indent, y, column.width - indent - blank, lines, size)
        if entry.text:
            yield text
        if blank:
            baseline = y + text.height - 0.21 * size
            yield column.rule(column.width - blank + size / 2, column.width, baseline)

    def _all_layouts(self, most_text: float) -> Iterator[BankLayout]:
        """Try each number of columns with each width at which the entries might wrap."""
        entries, natural = self.bank.entries, max(self._text_widths, default=0)
        if not entries:
            yield BankLayout(0, 0)
            return
        limits: list[float] = [inf] if natural <= most_text else [most_text]
        if natural > _WRAPPED_WIDTHS[1]:
            words = {word for entry in entries for word in entry.text.split(" ")}
            least = max(self._ruler.width(word, 1) for word in words)
            widths = (max(least, width) for width in _WRAPPED_WIDTHS)
            limits += {width for width in widths if width < min(natural, most_text)}
        for limit in limits:
            lines = [
                1 if wide <= limit else len(self._ruler.wrap(entry.text, limit, 1))
                for entry, wide in zip(entries, self._text_widths, strict=True)
            ]
            for count in range(1, min(_MOST_COLUMNS, len(entries)) + 1):
                ranges = _column_ranges(len(entries), count)
                width = sum(self._column_widths(ranges, limit)) + (count - 1) * COLUMN_GAP
                if count > 1 and width > most_text + self.indent + self.blank:
                    break
                rows = len(ranges[0])
                tall = rows * self._row_height(1)
                if limit < inf:
                    columns = (lines[indexes.start : indexes.stop] for indexes in ranges)
                    tall = sum(self._row_height(max(x)) for x in zip_longest(*columns, fillvalue=0))
                height = tall + (rows - 1) * self.gap
                yield BankLayout(width, height, count, limit, sum(lines) - len(lines))

    def _row_height(self, lines: int) -> float:
        return max(self.picture_side, lines * LINE_HEIGHT)

    def _column_widths(self, ranges: Sequence[range], text_width: float) -> list[float]:
        beside_text = self.indent + self.blank
        if self.blank or text_width < inf:
            return [min(text_width, max(self._text_widths)) + beside_text] * len(ranges)
        return [max(self._text_widths[x.start : x.stop]) + beside_text for x in ranges]


def _even_column_width(layout: BankLayout, width: float) -> float:
    return (width - 1.6 * COLUMN_GAP * (layout.columns - 1)) / layout.columns


def _column_ranges(entries: int, columns: int) -> list[range]:
    """Share entries evenly among columns, as ranges. The first columns take any extra."""
    rows, longer = divmod(entries, columns)
    starts = (at * rows + min(at, longer) for at in range(columns + 1))
    return [range(*pair) for pair in pairwise(starts)]


def _column_starts(widths: Sequence[float], width: float) -> list[float]:
    """Where each column starts, when columns of these widths are spread across `width`."""
    count, spare = len(widths), width - sum(widths)
    if count == 1:
        return [spare / 2 if spare >= COLUMN_GAP or spare > 0.3 * width else 0.0]
    if count == 2 and spare > 0.3 * width:  # at the two edges, they would look like two lists
        gap = min(spare / 3, 4.0)
        return [(spare - gap) / 2, (spare + gap) / 2 + widths[0]]
    pitch = (width - widths[-1]) / (count - 1)
    if max(widths[:-1]) + COLUMN_GAP <= pitch:
        return [at * pitch for at in range(count)]
    return list(accumulate((wide + spare / (count - 1) for wide in widths[:-1]), initial=0.0))
