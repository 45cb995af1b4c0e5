"""Which page each section starts on, with the blank pages that a bound book needs."""

from bisect import bisect_right
from collections.abc import Sequence

from letterloom.sheet.content.blocks import Target
from letterloom.sheet.content.sections import Section
from letterloom.sheet.layout.section_pages import SectionLength


class Numbering:
    """The first page of each section. Pages count from 0, so even ones are on the right."""

    def __init__(
        self, sections: Sequence[Section], lengths: Sequence[SectionLength], is_bound: bool
    ) -> None:
        self._sections, self._lengths = sections, lengths
        self.firsts: list[int] = []
        page = 0
        for section, length in zip(sections, lengths, strict=True):
            if length.spread is not None:
                page += (page + length.spread + 1) % 2
            elif is_bound and section.starts_part:
                page += page % 2
            self.firsts.append(page)
            page += length.pages
        self.count = page + page % 2 if is_bound else page

    def section_at(self, page: int) -> int:
        """The index of the section that a page is in. A blank page counts with the one before."""
        return max(0, bisect_right(self.firsts, page) - 1)

    def page_of(self, section: int, target: Target) -> int:
        starts, place = self._lengths[section].starts, self._sections[section].positions
        at = place.index(target.position)
        return self.firsts[section] + (starts[at] if at < len(starts) else 0)
