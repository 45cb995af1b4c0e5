"""A book's pages by number. The work comes in small steps, so that a preview need not wait."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain
from typing import NamedTuple, Protocol

from letterloom.base.progress import Report, unreported
from letterloom.book.book import BookItem
from letterloom.book.papers import gutter
from letterloom.book.phrases import PAGE_NUMBER
from letterloom.sheet.content.blocks import Sheet, Target
from letterloom.sheet.content.sections import Content, Section
from letterloom.sheet.layout.frames import Demand, Fitting, Frame, demand_of, matched
from letterloom.sheet.layout.numbering import Numbering
from letterloom.sheet.layout.paper import Body, Paper
from letterloom.sheet.layout.primitives import Drawing, Page, PageItem, PlacedGrid, Text
from letterloom.sheet.layout.ruler import Ruler
from letterloom.sheet.layout.sections import (
    Extent,
    Flaw,
    TypesetSection,
    typeset_puzzles,
    typeset_text,
)
from letterloom.sheet.layout.sheet_pages import TypesetSheet

_SECTIONS_KEPT = 12


class Fonts(Protocol):
    def measure(self, text: str, font: str, bold: bool) -> float: ...
    def undrawable(self, text: str, font: str, bold: bool = False) -> list[str]: ...
    def is_installed(self, font: str) -> bool: ...


class _Surveyed(NamedTuple):
    item: BookItem
    sheet: Sheet
    demand: Demand


class Checked(NamedTuple):
    made_from: tuple[object, ...]
    extent: Extent
    flaws: list[Flaw]
    undrawable: list[str]


class Pagination:
    """First every sheet is measured, then each section is set and counted, and then, if the book
    has turned out to need a wider gutter, both again. Until that is done, pages are a guess.
    """

    checked: dict[int, Checked]
    _surveyed: dict[Target, _Surveyed]
    _groups: dict[object, Demand]
    _extents: dict[int, Extent]
    _numbering: Numbering | None

    def __init__(self, content: Content, fonts: Fonts, earlier: "Pagination | None" = None) -> None:
        """What `earlier` found out is kept for the puzzles that have not changed."""
        self.content, self.fonts = content, fonts
        self.sections = content.sections
        self._ruler = Ruler(fonts.measure, content.look.font)
        self._keeps_all = False
        self._steps = self._work()
        self._is_carried_on = bool(earlier and earlier.content.basis() == content.basis())
        if earlier and self._is_carried_on:
            self._start_with(earlier.paper.gutter)
            self._surveyed |= earlier._surveyed
            self._groups |= earlier._groups
            self._extents |= earlier._extents
            self.checked |= earlier.checked
        else:
            self._start_with(self._gutter_for(len(self.sections)))

    def step(self) -> bool:
        """Do a little of the work. False if none was left."""
        return next(self._steps, False)

    def finish(self, report: Report = unreported) -> "Pagination":
        self._keeps_all = True
        while self.step():
            report(0, len(self.sections))
        return self

    def __iter__(self) -> Iterator[Page]:
        return map(self.page, range(self.numbering.count))

    @property
    def numbering(self) -> Numbering:
        if self._numbering is None:
            # A section that is still to be counted is likely to be as long as one of its kind.
            usual = {self.sections[at].kind: extent for at, extent in self._extents.items()}
            extents = [
                self._extents.get(at) or usual.get(section.kind) or Extent()
                for at, section in enumerate(self.sections)
            ]
            self._numbering = Numbering(self.sections, extents, self.content.has_blank_pages)
        return self._numbering

    @cached_property
    def section_of(self) -> dict[Target, int]:
        return {t: at for at, section in enumerate(self.sections) for t in section.targets()}

    def page_of(self, target: Target) -> int:
        """Counted from 0."""
        return self.numbering.page_of(self.section_of[target], target)

    def page(self, index: int) -> Page:
        at = self.numbering.section_at(index)
        bodies = self.typeset_section(at).bodies
        offset = index - self.numbering.firsts[at]
        if not 0 <= offset < len(bodies):
            return self.paper.page(None, Body([]), index + 1, False)
        page = self.paper.page(self.sections[at], bodies[offset], index + 1, offset == 0)
        return page._replace(items=tuple(map(self._with_page_numbers, page.items)))

    def typeset_sheet(self, target: Target) -> TypesetSheet:
        demand, room = self.demand(target), self.paper.slots[target.kind].room
        return TypesetSheet(self._survey(target).sheet, demand, self.frame(target), room)

    def demand(self, target: Target) -> Demand:
        """That of all the sheets with its size of board, as far as they are known."""
        own = self._survey(target).demand
        shared = self._groups.get(own.group, own)
        return shared if self._is_surveyed else shared.merged(own)

    def fitting(self, target: Target, paper: Paper, demand: Demand) -> Fitting:
        slots = paper.slots[target.kind]
        return Fitting(demand, slots.room, target.kind == "key" and len(slots.corners) > 1)

    def frame(self, target: Target) -> Frame:
        if (demand := self.demand(target)) not in self._frames:
            self._frames[demand] = self.fitting(target, self.paper, demand).frame()
        return self._frames[demand]

    def typeset_section(self, at: int) -> TypesetSection:
        if at not in self._set:
            section = self.sections[at]
            if section.has_puzzles:
                sheets = {target: self.typeset_sheet(target) for target in section.targets()}
                done = typeset_puzzles(sheets, section.kind, self.paper)
            else:
                done = typeset_text(self.content.blocks(section), section.kind, self.paper)
            if len(self._set) >= _SECTIONS_KEPT and not self._keeps_all:
                del self._set[next(iter(self._set))]
            self._set[at] = done
            if self._extents.get(at) != done.extent:
                self._extents[at], self._numbering = done.extent, None
        return self._set[at]

    def _start_with(self, gutter: float) -> None:
        self.paper = Paper(self.content, self.content.look, self._ruler, gutter)
        self.checked = {}
        self._surveyed = {}
        self._groups = {}
        self._frames: dict[Demand, Frame] = {}
        self._set: dict[int, TypesetSection] = {}
        self._extents = {}
        self._numbering = None
        self._is_surveyed = False

    def _gutter_for(self, pages: int) -> float:
        return gutter(pages) if self.content.look.mirror_margins else 0.0

    def _work(self) -> Iterator[bool]:
        while True:
            groups: dict[object, Demand] = {}
            for target in (t for s in self.sections if s.has_puzzles for t in s.targets()):
                demand = self._survey(target).demand
                groups[demand.group] = groups.get(demand.group, demand).merged(demand)
                yield True
            self._groups = matched(groups, self.content.look)
            self._is_surveyed, self._set = True, {}
            for at, section in enumerate(self.sections):
                self._check(at, section)
                yield True
            needed = self._gutter_for(self.numbering.count)
            if needed < self.paper.gutter and self._is_carried_on:
                needed = self._gutter_for(len(self.sections))
            elif needed <= self.paper.gutter:
                return
            extents, self._is_carried_on = self._extents, False
            self._start_with(needed)
            self._extents = extents

    def _survey(self, target: Target) -> _Surveyed:
        item, known = self.content.book.items[target.position], self._surveyed.get(target)
        if known is None or known.item is not item:
            sheet = self.content.sheet(target)
            demand = demand_of(sheet, self.paper.slots[target.kind].room)
            known = self._surveyed[target] = _Surveyed(item, sheet, demand)
        return known

    def _check(self, at: int, section: Section) -> None:
        made_from: tuple[object, ...]
        if section.has_puzzles:
            made_from = tuple((self._survey(t), self.demand(t)) for t in section.targets())
        else:
            made_from = tuple(self.content.blocks(section))
        known = self.checked.get(at)
        if known and (known.made_from, known.extent) == (made_from, self._extents.get(at)):
            return
        bodies, extent, flaws = self.typeset_section(at)
        around = (self.paper.page(section, Body([], bodies[0].reference), n, False) for n in (1, 2))
        missing = self._undrawable(chain(*(b.items for b in bodies), *(p.items for p in around)))
        self.checked[at] = Checked(made_from, extent, list(flaws), missing)

    def _undrawable(self, items: Iterable[PageItem]) -> list[str]:
        texts: dict[tuple[str, bool], None] = {}
        for item in items:
            if isinstance(item, Text):
                for line in item.lines:
                    texts[line.replace(PAGE_NUMBER, ""), item.bold] = None
            elif isinstance(item, Drawing):
                texts[item.picture.emoji, False] = None
            elif isinstance(item, PlacedGrid):
                letters = sorted(filter(None, set().union(*item.block.letters)))
                texts.update(((letter, False), None) for letter in letters)
        font = self.content.look.font
        return [x for text, bold in texts for x in self.fonts.undrawable(text, font, bold)]

    def _with_page_numbers(self, item: PageItem) -> PageItem:
        if not isinstance(item, Text) or item.target is None:
            return item
        number = str(self.page_of(item.target) + 1)
        return item._replace(lines=tuple(line.replace(PAGE_NUMBER, number) for line in item.lines))
