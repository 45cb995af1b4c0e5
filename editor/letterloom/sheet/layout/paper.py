"""The type area of a book's pages, the slots in it, and the heads and feet around it."""

from dataclasses import replace
from math import ceil
from typing import NamedTuple

from letterloom.book.look import Look
from letterloom.book.papers import MILLIMETRE
from letterloom.sheet.content.blocks import Align, Paragraph, SectionKind
from letterloom.sheet.content.outline import Point
from letterloom.sheet.content.sections import Content, Section
from letterloom.sheet.layout.borders import INSET, border
from letterloom.sheet.layout.flow import Room
from letterloom.sheet.layout.primitives import (
    GRID_LINE_GREY,
    LINE_HEIGHT,
    Line,
    Ornament,
    Page,
    PageItem,
    Text,
    moved,
)
from letterloom.sheet.layout.ruler import Ruler

_PROSE_WIDTH = 36  # in type sizes: longer lines are hard to follow


class Body(NamedTuple):
    """What stands in the type area of one page."""

    items: list[PageItem]
    reference: Paragraph | None = None


class Slots(NamedTuple):
    """Equal rooms on a page, each for a sheet or key."""

    room: Room
    corners: list[Point]
    across: int
    gap: float
    inset: float = 0  # of each room, inside its border
    are_repeated: bool = False  # one puzzle fills them all


class Paper:
    def __init__(self, content: Content, look: Look, ruler: Ruler, gutter: float) -> None:
        self._content, self.look, self.ruler, self.gutter = content, look, ruler, gutter
        self.margin = look.margin * MILLIMETRE
        self.small = look.type_size(0.8)
        self.line = self.small * LINE_HEIGHT
        self.clearance = max(11.0, 0.8 * self.small)
        has_references = look.page_references and look.page_numbers and look.key == "after"
        centred_lines = [line for line in (content.footer, has_references) if line]
        self.foot_lines = max(len(centred_lines), 1 if look.page_numbers else 0)
        # In large print the foot is as large as the bank, and must not look like its last row.
        self.has_foot_rule = bool(self.foot_lines) and look.large_print
        self.head = self.line + self.clearance if look.running_heads else 0
        self.foot = self.foot_lines * self.line + self.clearance if self.foot_lines else 0
        width, height = look.page_size()
        width, height = width - 2 * self.margin - gutter, height - 2 * self.margin
        self.room = Room(look, ruler, width, height - self.head - self.foot)
        self._corner = ruler.width("0000", self.small) + self.small / 2 if look.page_numbers else 0
        self.footer = ruler.shorten(content.footer, width - 2 * self._corner, self.small)
        self.slots: dict[SectionKind, Slots] = {
            "sheet": self._bordered(self._slots("sheet", look.per_page)),
            "key": self._slots("key", look.keys_per_page),
        }

    def text_room(self, kind: SectionKind) -> Room:
        """It is centred in the type area."""
        most = _PROSE_WIDTH * self.room.type_size("prose")
        is_display = kind in ("title", "divider")
        return self.room if is_display else self.room._replace(width=min(self.room.width, most))

    def page(self, section: Section | None, body: Body, number: int, is_first: bool) -> Page:
        """A page of no section is blank."""
        is_recto = bool(number % 2)
        spine_on_left = is_recto != self._content.right_to_left
        origin = (
            self.margin + self.gutter if spine_on_left else self.margin,
            self.margin + self.head,
        )
        items = list(body.items)
        if section and not section.is_display:
            outer: Align = "left" if self.look.mirror_margins and not spine_on_left else "right"
            items += self._foot(body.reference, number, outer)
            if self.look.running_heads and (section.has_puzzles or not is_first):
                items += self._running_head(section, is_recto, outer)
        kind = section.kind if section else None
        return Page(
            self.look.page_size(),
            origin,
            self.look.font,
            tuple(items),
            kind,
            self.look.colour(),
            not self.look.save_ink,
        )

    def running_title(self) -> str:
        return self.ruler.shorten(self._content.title, self.room.width, self.small)

    def _running_head(self, section: Section, is_recto: bool, outer: Align) -> list[PageItem]:
        text = self._content.part_name(section) if is_recto else self._content.title
        text = self.ruler.shorten(text, self.room.width, self.small)
        return [Text(0, -self.head, self.room.width, (text,), self.small, outer)] if text else []

    def _foot(self, reference: Paragraph | None, number: int, outer: Align) -> list[PageItem]:
        room, corner, items = self.room, self._corner, list[PageItem]()
        first = room.height + self.clearance
        last = first + (self.foot_lines - 1) * self.line
        middle = Text(corner, last, room.width - 2 * corner, (self.footer,), self.small, "centre")
        if self.has_foot_rule:
            y = room.height + 0.75 * self.clearance
            items.append(Line(((0, y), (room.width, y)), grey=GRID_LINE_GREY))
        if reference:
            text = self.ruler.shorten(reference.text, middle.width, self.small)
            items.append(middle._replace(y=first, lines=(text,), target=reference.target))
        items += [middle] if self.footer else []
        if self.look.page_numbers:
            left = 0 if outer == "left" else room.width - corner
            items.append(Text(left, last, corner, (str(number),), self.small, outer))
        return items

    def _slots(self, kind: SectionKind, count: int) -> Slots:
        room, look = self.room, self.look
        if count == 1:
            return Slots(room, [(0, 0)], 1, 0)
        across = 1 if count == 2 else 2
        down = ceil(count / across)
        if look.landscape:
            across, down = down, across
        gap = min(1.3 * look.type_size(), room.height / 30)
        if kind == "sheet":  # so that each has a margin when they are cut apart
            gap = min(2 * self.margin, 36)
        heading = room.height_of(self.heading(kind))
        top = heading + gap / 2 if heading else 0
        width = (room.width - (across - 1) * gap) / across
        height = (room.height - top - (down - 1) * gap) / down
        columns = range(across)[:: -1 if self._content.right_to_left else 1]
        corners = [
            (column * (width + gap), top + row * (height + gap))
            for row in range(down)
            for column in columns
        ]
        scale = 0.78 if (kind, count) == ("sheet", 4) else 0.85
        smaller = replace(look, text_size=max(8, round(scale * look.text_size)))
        is_lone = kind == "sheet" and self._content.is_one_for_all()
        return Slots(Room(smaller, self.ruler, width, height), corners, across, gap, 0, is_lone)

    def _bordered(self, slots: Slots) -> Slots:
        if self.look.border == "none":
            return slots
        room = slots.room._replace(
            width=slots.room.width - 2 * INSET, height=slots.room.height - 2 * INSET
        )
        corners = [(x + INSET, y + INSET) for x, y in slots.corners]
        return slots._replace(room=room, corners=corners, inset=INSET)

    def border(self, slots: Slots) -> Ornament:
        """From its own corner."""
        return border(self.look.border, slots.room.width + 2 * INSET, slots.room.height + 2 * INSET)

    def cutting_lines(self, kind: SectionKind) -> list[PageItem]:
        slots, room = self.slots[kind], self.room
        if kind != "sheet" or len(slots.corners) == 1:
            return []
        x, y = room.width / 2, room.height / 2
        ends = [((x, 0.0), (x, room.height))] if slots.across > 1 else []
        if len(slots.corners) > slots.across:
            ends.append(((0, y), (room.width, y)))
        return [Ornament(tuple(Line(pair, grey=GRID_LINE_GREY, dashes=(5, 4)) for pair in ends))]

    def heading(self, kind: SectionKind) -> list[Paragraph]:
        """What stands over several keys on a page, in one line."""
        room, text = self.room, self._content.heading_over(kind)
        text = self.ruler.shorten(text, room.width, room.type_size("subtitle"))
        return [Paragraph(text, "subtitle")] if text else []


def in_slots(slots: Slots, contents: list[list[PageItem]]) -> list[list[PageItem]]:
    """The items of each page that these fill."""
    pages: list[list[PageItem]] = []
    for index, items in enumerate(contents):
        slot = index % len(slots.corners)
        if slot == 0:
            pages.append([])
        corner = slots.corners[slot]
        pages[-1] += (moved(item, *corner) for item in items) if any(corner) else items
    return pages
