"""A sheet in its frame: what goes on each of its pages, and then just where."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from letterloom.sheet.content.blocks import Align, Block, NameLine, Paragraph, Sheet
from letterloom.sheet.content.grid import GridBlock
from letterloom.sheet.layout.columns import Arrangement, Columns
from letterloom.sheet.layout.flow import Room
from letterloom.sheet.layout.frames import (
    Demand,
    Frame,
    columns_of,
    gap_in,
    overflows,
    run_in,
    second_heading,
)
from letterloom.sheet.layout.primitives import THIN, PageItem, PlacedGrid, moved

_MOST_ENTRIES_A_PAGE = 1200


class TypesetBank(NamedTuple):
    columns: Columns
    shape: Arrangement
    size: float
    width: float
    stretch: float  # between its rows, in type sizes

    def height(self) -> float:
        rows = ceil(len(self.columns.bank.entries) / self.shape.columns)
        return self.size * (self.shape.height + self.stretch * (rows - 1))


class Leaf(NamedTuple):
    """One page of a sheet. With neither grid nor bank, its head may flow on to more."""

    head: Sequence[Block]
    grid: GridBlock | None = None
    bank: TypesetBank | None = None
    tail: Sequence[Block] = ()
    is_continued: bool = False


class TypesetSheet:
    def __init__(self, sheet: Sheet, demand: Demand, frame: Frame, room: Room) -> None:
        self.sheet, self.frame, self.room = sheet, frame, room
        self.gap = gap_in(room)
        self.pad = demand.pad * frame.cell
        self.grid_width = demand.columns * frame.cell + 2 * self.pad
        self.grid_height = demand.rows * frame.cell + 2 * self.pad
        # Every page of a book can hold three, so facing ones match.
        self._usual_columns = 3 if room.look.mirror_margins else 4
        self._overflows = overflows(sheet, room)
        self.has_long_text = any(self._overflows)
        self.leaves = list(self._leaves())

    def opens_spread(self, leaf: Leaf) -> bool:
        """Whether it is the left page of two that must be seen together."""
        is_spread = self.frame.place == "facing" and self.room.look.mirror_margins
        long_head, _ = self._overflows
        return is_spread and leaf is self.leaves[1 if long_head else 0]

    def pages(self, leaf: Leaf) -> list[list[PageItem]]:
        room, frame = self.room, self.frame
        if leaf.grid is None and leaf.bank is None:
            return room.pages(leaf.head)
        drop = self.head_drop(leaf) * max(0, frame.top - self._under(leaf.head))
        items, floor = room.items(leaf.head, drop), self._floor(leaf.tail)
        width = self.grid_width
        if leaf.bank and frame.place == "beside":
            width += 2 * self.gap + leaf.bank.width
        left, y = (room.width - width) / 2, self._under(leaf.head)
        grid_left, bank_left = left, left + self.grid_width + 2 * self.gap
        if self.sheet.bank.right_to_left:
            grid_left, bank_left = left + width - self.grid_width, left
        if leaf.grid:
            items.append(self._grid(leaf.grid, grid_left))
            y = frame.top + self.grid_height + self.gap
        if leaf.bank:
            columns, shape, size, width, stretch = leaf.bank
            parts, height = columns.items(shape, 0, 0, width, size, stretch)
            if frame.place == "beside":
                y = min(frame.top, floor - height)
            else:
                bank_left = (room.width - width) / 2
                drop = 0.35 if leaf.grid else 0 if leaf.is_continued else 0.3
                y += drop * (floor - y - height)
            items += (moved(part, bank_left, y) for part in parts)
        tail_top = room.height - room.height_of(leaf.tail)
        if leaf.bank is None:
            tail_top = min(tail_top, y - self.gap / 2)
        return [items + room.items(leaf.tail, tail_top)]

    def head_drop(self, leaf: Leaf) -> float:
        """A head that is shorter than the others stays near its grid. Name lines stay on top."""
        if not (leaf.grid and leaf.head) or isinstance(leaf.head[0], NameLine):
            return 0
        return 0 if self.frame.place == "beside" else self.frame.head_drop

    def spare_under_bank(self, leaf: Leaf) -> float:
        top = self.frame.top + self.grid_height + self.gap if leaf.grid else self._under(leaf.head)
        height = leaf.bank.height() if leaf.bank else 0
        return max(0, self._floor(leaf.tail) - top - height)

    def line_weight(self) -> float:
        least = THIN if self.room.look.mirror_margins or self.frame.cell >= 9 else 0.3
        return min(1.2, max(least, self.frame.cell / 26))

    def _grid(self, block: GridBlock, left: float) -> PlacedGrid:
        frame = self.frame
        corner = left + self.pad, frame.top + self.pad
        return PlacedGrid(*corner, frame.cell, frame.letter, self.line_weight(), block)

    def _floor(self, tail: Sequence[Block]) -> float:
        return self.room.height - (self.room.height_of(tail) + self.gap / 2 if tail else 0)

    def _under(self, head: Sequence[Block]) -> float:
        return self.room.height_of(head) + 0.7 * self.gap if head else 0

    def _leaves(self) -> Iterator[Leaf]:
        sheet, place = self.sheet, self.frame.place
        long_head, long_tail = self._overflows
        head, tail = () if long_head else sheet.head, () if long_tail else sheet.tail
        if long_head:
            yield Leaf(sheet.head)
        if place == "facing":
            yield from self._spread(head, tail)
        elif place == "run in" and sheet.bank.entries:
            yield Leaf(head, sheet.grid, None, (run_in(sheet), *tail))
        elif place in ("under", "beside") and sheet.bank.entries:
            yield Leaf(head, sheet.grid, self._bank_by_the_grid(head, tail), tail)
        else:
            yield Leaf(head, sheet.grid, None, tail)
        if long_tail:
            yield Leaf(sheet.tail)

    def _bank_by_the_grid(self, head: Sequence[Block], tail: Sequence[Block]) -> TypesetBank:
        frame, columns = self.frame, columns_of(self.sheet, self.room)
        size, floor = frame.bank_size, self._floor(tail)
        if frame.place == "beside":
            heights = self.grid_height, floor - self._under(head)
            boxes = [(frame.side, height) for height in heights]
        else:
            height = floor - frame.top - self.grid_height - self.gap
            boxes = [(self.grid_width, height), (self.room.width, height)]
        usual = 1 if frame.place == "beside" else self._usual_columns
        for width, height in boxes:
            if shape := columns.best_shape(width / size, height / size, usual):
                if frame.place == "beside" and not (columns.blank or shape.wrapped_lines):
                    width = min(width, size * (shape.width + shape.columns))
                    width = max(width, min(frame.side, self.room.width / 5))
                stretch = columns.stretch(shape, height / size)
                return TypesetBank(columns, shape, size, width, stretch)
        raise AssertionError("a frame holds the bank of every sheet that it was made for")

    def _spread(self, head: Sequence[Block], tail: Sequence[Block]) -> Iterator[Leaf]:
        sheet, bank = self.sheet, self.sheet.bank
        grid, first = Leaf(head, sheet.grid, None, tail), Leaf(self._heading(bank.heading))
        if self.frame.is_bank_first:
            caption = [Paragraph(sheet.caption, "caption")] if sheet.caption else []
            is_short = self._under(caption) <= self.frame.top
            grid, first = Leaf(caption if is_short else (), sheet.grid), Leaf(head, tail=tail)
        leaves, done = [], 0
        while done < len(bank.entries):
            leaf = Leaf(self._heading(bank.continued), is_continued=True) if done else first
            leaves.append(leaf := self._filled(leaf, done))
            done += len(leaf.bank.columns.bank.entries) if leaf.bank else 1
        leaves = leaves or [first]
        leaves.insert(1 if self.frame.is_bank_first else 0, grid)
        yield from leaves

    def _heading(self, text: str) -> Sequence[Block]:
        heading = second_heading(text, self.sheet)
        return heading if self.room.height_of(heading) <= self.room.height / 3 else ()

    def _filled(self, leaf: Leaf, first: int) -> Leaf:
        """With as many entries, from `first` on, as fit."""
        sheet, room, size = self.sheet, self.room, self.frame.bank_size
        height = (self._floor(leaf.tail) - self._under(leaf.head)) / size
        entries = sheet.bank.entries[first : first + _MOST_ENTRIES_A_PAGE]

        def typeset_bank(count: int) -> TypesetBank | None:
            part = sheet._replace(bank=sheet.bank._replace(entries=entries[:count]))
            columns = columns_of(part, room)
            width = room.width / size
            # One column, if that leaves some air around it.
            airy = None if leaf.is_continued else columns.best_shape(width, 0.8 * height, 1)
            shape = airy or columns.best_shape(width, height, self._usual_columns)
            stretch = columns.stretch(shape, height) if shape and not leaf.is_continued else 0
            return shape and TypesetBank(columns, shape, size, room.width, stretch)

        if whole := typeset_bank(len(entries)):
            return leaf._replace(bank=whole)
        if count := bisect_left(range(1, len(entries)), True, key=lambda n: not typeset_bank(n)):
            return leaf._replace(bank=typeset_bank(count))
        alone = f"{entries[0].number} {entries[0].text}".strip()  # it is longer than a page
        side: Align = "right" if sheet.bank.right_to_left else "left"
        return leaf._replace(head=(*leaf.head, Paragraph(alone, "body", side), *leaf.tail), tail=())
