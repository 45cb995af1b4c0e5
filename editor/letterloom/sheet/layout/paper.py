"""What a book's pages share: margins, running heads, feet, and slots for sheets and keys."""

from dataclasses import replace
from math import ceil
from typing import NamedTuple

from letterloom.book.look import Look
from letterloom.book.papers import MILLIMETRE
from letterloom.sheet.content.blocks import Align, Paragraph, SectionKind
from letterloom.sheet.content.outline import Point
from letterloom.sheet.content.sections import Content, Section
from letterloom.sheet.content.sheets import key_heading, shows_references
from letterloom.sheet.layout.borders import INSET, border
from letterloom.sheet.layout.flow import Region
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


class PageBody(NamedTuple):
    """What one page holds between its running head and its foot."""

    items: list[PageItem]
    reference: Paragraph | None = None  # to another page; printed in the foot


class Slots(NamedTuple):
    """Equal regions of a page, each of which holds one sheet or key."""

    region: Region
    corners: list[Point]
    across: int
    gap: float
    inset: float = 0  # the distance from a slot's border to its region
    are_repeated: bool = False  # copies of one puzzle fill all the slots


class Paper:
    """The measurements that all pages share, and the heads and feet that go on them."""

    def __init__(self, content: Content, look: Look, ruler: Ruler, gutter: float) -> None:
        self._content, self.look, self.ruler, self.gutter = content, look, ruler, gutter
        self.margin = look.margin * MILLIMETRE
        self.small_size = look.type_size(0.8)
        self.line_height = self.small_size * LINE_HEIGHT
        self.clearance = max(11.0, 0.8 * self.small_size)
        centred_lines = [line for line in (content.footer, shows_references(look)) if line]
        self.foot_lines = max(len(centred_lines), 1 if look.page_numbers else 0)
        # In large print the foot is as large as the bank, and must not look like its last row.
        self.has_foot_rule = bool(self.foot_lines) and look.large_print
        self.head_height = self.line_height + self.clearance if look.running_heads else 0
        foot_gap = self.clearance if self.foot_lines else 0
        self.foot_height = self.foot_lines * self.line_height + foot_gap
        width, height = look.page_size()
        width, height = width - 2 * self.margin - gutter, height - 2 * self.margin
        self.region = Region(look, ruler, width, height - self.head_height - self.foot_height)
        number_width = ruler.width("0000", self.small_size) + self.small_size / 2
        self._number_width = number_width if look.page_numbers else 0
        self.footer = ruler.shorten(content.footer, width - 2 * self._number_width, self.small_size)
        self.slots: dict[SectionKind, Slots] = {
            "sheet": self._bordered(self._slots("sheet", look.per_page)),
            "key": self._slots("key", look.keys_per_page),
        }

    def text_region(self, kind: SectionKind) -> Region:
        """The region for a section with no puzzles, narrowed so that prose is easy to read."""
        width = min(self.region.width, _PROSE_WIDTH * self.region.type_size("prose"))
        return self.region if kind in ("title", "divider") else self.region._replace(width=width)

    def page(self, section: Section | None, body: PageBody, number: int, is_first: bool) -> Page:
        """Finish a page by adding its foot and running head. With no section, it is blank."""
        is_odd = bool(number % 2)
        spine_on_left = is_odd != self._content.right_to_left
        left = self.margin + self.gutter if spine_on_left else self.margin
        items = list(body.items)
        if section and not section.is_display:
            outer: Align = "left" if self.look.mirror_margins and not spine_on_left else "right"
            items += self._foot(body.reference, number, outer)
            if self.look.running_heads and (section.has_puzzles or not is_first):
                items += self._running_head(section, is_odd, outer)
        kind = section.kind if section else None
        look, origin = self.look, (left, self.margin + self.head_height)
        size, is_in_colour = look.page_size(), not look.save_ink
        return Page(size, origin, look.font, tuple(items), kind, look.colour(), is_in_colour)

    def running_title(self) -> str:
        """The book's title, shortened to fit the running head."""
        return self.ruler.shorten(self._content.title, self.region.width, self.small_size)

    def _running_head(self, section: Section, is_odd: bool, outer: Align) -> list[PageItem]:
        text = self._content.part_name(section) if is_odd else self._content.title
        text = self.ruler.shorten(text, self.region.width, self.small_size)
        head = Text(0, -self.head_height, self.region.width, (text,), self.small_size, outer)
        return [head] if text else []

    def _foot(self, reference: Paragraph | None, number: int, outer: Align) -> list[PageItem]:
        region, number_width, items = self.region, self._number_width, list[PageItem]()
        first = region.height + self.clearance
        last = first + (self.foot_lines - 1) * self.line_height
        width = region.width - 2 * number_width
        middle = Text(number_width, last, width, (self.footer,), self.small_size, "centre")
        if self.has_foot_rule:
            y = region.height + 0.75 * self.clearance
            items.append(Line(((0, y), (region.width, y)), grey=GRID_LINE_GREY))
        if reference:
            text = self.ruler.shorten(reference.text, middle.width, self.small_size)
            items.append(middle._replace(y=first, lines=(text,), target=reference.target))
        items += [middle] if self.footer else []
        if self.look.page_numbers:
            left = 0 if outer == "left" else region.width - number_width
            items.append(Text(left, last, number_width, (str(number),), self.small_size, outer))
        return items

    def _slots(self, kind: SectionKind, count: int) -> Slots:
        region, look = self.region, self.look
        if count == 1:
            return Slots(region, [(0, 0)], 1, 0)
        across = 1 if count == 2 else 2
        down = ceil(count / across)
        if look.landscape:
            across, down = down, across
        gap = min(1.3 * look.type_size(), region.height / 30)
        if kind == "sheet":  # so that each has a margin when they are cut apart
            gap = min(2 * self.margin, 36)
        heading = region.height_of(self.heading(kind))
        top = heading + gap / 2 if heading else 0
        width = (region.width - (across - 1) * gap) / across
        height = (region.height - top - (down - 1) * gap) / down
        columns = range(across)[:: -1 if self._content.right_to_left else 1]
        corners = [
            (column * (width + gap), top + row * (height + gap))
            for row in range(down)
            for column in columns
        ]
        scale = 0.78 if (kind, count) == ("sheet", 4) else 0.85
        smaller = replace(look, text_size=max(8, round(scale * look.text_size)))
        is_lone = kind == "sheet" and self._content.is_repeatable()
        return Slots(Region(smaller, self.ruler, width, height), corners, across, gap, 0, is_lone)

    def _bordered(self, slots: Slots) -> Slots:
        if self.look.border == "none":
            return slots
        width, height = slots.region.width - 2 * INSET, slots.region.height - 2 * INSET
        region = slots.region._replace(width=width, height=height)
        corners = [(x + INSET, y + INSET) for x, y in slots.corners]
        return slots._replace(region=region, corners=corners, inset=INSET)

    def border(self, slots: Slots) -> Ornament:
        """The border for one slot, measured from the border's own top left corner."""
        region = slots.region
        return border(self.look.border, region.width + 2 * INSET, region.height + 2 * INSET)

    def cutting_lines(self, kind: SectionKind) -> list[PageItem]:
        slots, region = self.slots[kind], self.region
        if kind != "sheet" or len(slots.corners) == 1:
            return []
        x, y = region.width / 2, region.height / 2
        ends = [((x, 0.0), (x, region.height))] if slots.across > 1 else []
        if len(slots.corners) > slots.across:
            ends.append(((0, y), (region.width, y)))
        return [Ornament(tuple(Line(pair, grey=GRID_LINE_GREY, dashes=(5, 4)) for pair in ends))]

    def heading(self, kind: SectionKind) -> list[Paragraph]:
        """The one-line heading over several keys on a page, unless a running head does that job."""
        region, look = self.region, self.look
        if kind != "key" or look.keys_per_page == 1 or look.running_heads:
            return []
        text = key_heading(look, self._content.say)
        text = self.ruler.shorten(text, region.width, region.type_size("subtitle"))
        return [Paragraph(text, "subtitle")] if text else []


def fill_slots(slots: Slots, contents: list[list[PageItem]]) -> list[list[PageItem]]:
    """Move each list of items into the next slot. Returns the items of each page."""
    pages: list[list[PageItem]] = []
    for index, items in enumerate(contents):
        slot = index % len(slots.corners)
        if slot == 0:
            pages.append([])
        corner = slots.corners[slot]
        pages[-1] += (moved(item, *corner) for item in items) if any(corner) else items
    return pages
