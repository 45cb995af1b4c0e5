"""Put a document's sheets and keys in order, and number their pages."""

from collections.abc import Iterator
from math import ceil
from typing import Literal, NamedTuple

from letterloom.base.translation import tr
from letterloom.book.book import Book
from letterloom.book.look import MILLIMETRE, gutter
from letterloom.sheet import layout
from letterloom.sheet.flow import Flow, Ruler
from letterloom.sheet.primitives import LINE_HEIGHT, Collate, Item, Measure, Page, Text


class PageRun(NamedTuple):
    """A run of pages that can be laid out without any other."""

    kind: Literal["title", "sheet", "key"]
    puzzles: range


class Pagination:
    """Lays runs out only when asked, so that showing one page of a long book is quick."""

    def __init__(self, book: Book, measure: Measure, collate: Collate) -> None:
        self._collate = collate
        self.book = book
        self.look = look = book.look
        puzzles = book.puzzles
        self.ruler = Ruler(measure, look.font)
        self.warnings: dict[str, None] = {}
        count, step = len(puzzles), look.keys_per_page
        self.runs = [PageRun("title", range(count))] if book.matter.title_page else []
        if look.key != "only":
            self.runs += [PageRun("sheet", range(at, at + 1)) for at in range(count)]
        if look.key != "none":
            firsts = range(0, count, step)
            self.runs += [PageRun("key", range(at, min(at + step, count))) for at in firsts]
        self.margin = look.margin * MILLIMETRE
        self.gutter = gutter(len(self.runs)) if look.mirror_margins else 0.0
        width, height = look.page_size()
        self.width = width - 2 * self.margin - self.gutter
        self.height = height - 2 * self.margin
        self.footer_size = look.type_size(0.75)
        self.footer = book.wording.footer if look.show_footer else ""
        # Books in right-to-left scripts are bound on the right.
        self.bound_on_right = 2 * sum(puzzle.right_to_left for puzzle in puzzles) > count

    def __iter__(self) -> Iterator[Page]:
        number = 1
        for run in self.runs:
            bodies, warnings = self.lay_out(run)
            self.warnings |= dict.fromkeys(warnings)
            for body in bodies:
                yield self.page(run, body, number)
                number += 1

    def lay_out(self, run: PageRun) -> tuple[list[list[Item]], list[str]]:
        """What stands on each page of the run, apart from its footer, and any warnings."""
        has_footer = self.footer or self.look.page_numbers
        height = self.height - (ceil(self.footer_size * (LINE_HEIGHT + 0.6)) if has_footer else 0)
        book = self.book
        members = book.members[run.puzzles.start : run.puzzles.stop]
        look = self.look if run.kind == "title" else book.look_of(members[0])
        flow = Flow(look, book.wording, self.ruler, self._collate, self.width, height)
        numbered = [
            (book.puzzles[at], at + 1 if len(book.members) > 1 else None) for at in run.puzzles
        ]
        if run.kind == "title":
            layout.set_title_page(flow, book.puzzles, book.metadata)
        elif run.kind == "sheet":
            layout.set_sheet(flow, *numbered[0])
        elif self.look.keys_per_page == 1:
            layout.set_key(flow, *numbered[0])
        else:
            looks = map(book.look_of, members)
            layout.set_small_keys(
                flow, [(*key, own) for key, own in zip(numbered, looks, strict=True)]
            )
        return [items for items in flow.pages if items], flow.warnings

    def page(self, run: PageRun, body: list[Item], number: int) -> Page:
        spine_on_left = bool(number % 2) != self.bound_on_right
        origin = (self.margin + self.gutter * spine_on_left, self.margin)
        footer = [] if run.kind == "title" else self._footer(number, spine_on_left)
        size, is_key = self.look.page_size(), run.kind == "key"
        return Page(size, origin, self.look.font, (*body, *footer), is_key)

    def _footer(self, number: int, spine_on_left: bool) -> list[Item]:
        size, items = self.footer_size, list[Item]()
        top = self.height - size * LINE_HEIGHT
        corner = 2.6 * size if self.look.page_numbers else 0.0
        if self.footer:
            width = self.width - 2 * corner
            text = self.ruler.shorten(self.footer, width, size)
            if text != self.footer:
                self.warnings[tr("The footer is cut short, because it has only one line.")] = None
            items.append(Text(corner, top, width, (text,), size, "centre"))
        if self.look.page_numbers:
            on_left = self.look.mirror_margins and not spine_on_left
            left = 0 if on_left else self.width - corner
            items.append(
                Text(left, top, corner, (str(number),), size, "left" if on_left else "right")
            )
        return items
