"""The areas of a finished page, each with the setting that governs what is printed there."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from letterloom.sheet.content.blocks import SectionKind
from letterloom.sheet.layout.primitives import Drawing, Line, Page, PageItem, PlacedGrid, Text

_GROUP_SETTINGS = {
    "title": "title_style",
    "name-line": "show_name",
    "text": "show_instructions",
    "directions": "show_legend",
    "word-bank": "bank",
    "footer": "footer",
    "earlier-key": "key",
}
_PAGE_SETTINGS: dict[SectionKind | None, str] = {
    "title": "book_title",
    "copyright": "copyright",
    "contents": "contents",
    "text": "front_pages",
    "how to play": "how_to_play",
    "chapter": "chapter_openings",
    "divider": "divider",
}


class Area(NamedTuple):
    """A rectangle, in points from the top left corner of the paper."""

    setting: str
    left: float
    top: float
    right: float
    bottom: float


def areas_of(page: Page) -> list[Area]:
    """The page's areas, in the order of painting. A page with no puzzle is one area."""
    (x, y), (width, height) = page.origin, page.size
    if page.kind not in ("sheet", "key"):
        return [Area(_PAGE_SETTINGS[page.kind], 0, 0, width, height)] if page.kind else []
    areas = []
    for setting, run in groupby(_item_areas(page), attrgetter("setting")):
        _, lefts, tops, rights, bottoms = zip(*run, strict=True)
        areas.append(
            Area(setting, x + min(lefts), y + min(tops), x + max(rights), y + max(bottoms))
        )
    if areas and all(area.setting != "footer" for area in areas):  # the place where one would go
        top = max(height - y, *(area.bottom for area in areas))
        areas.append(Area("footer", x, top, width - x, (top + 2 * height) / 3))
    return areas


def _item_areas(page: Page) -> Iterator[Area]:
    setting = ""
    for item in page.items:
        if (box := _box_of(item)) and (own := _setting_of(item, setting, page.kind == "key")):
            setting = own
            yield Area(setting, *box)


def _setting_of(item: PageItem, previous: str, is_key: bool) -> str:
    if isinstance(item, PlacedGrid):
        return "key" if previous == "key" and not is_key else "key_style" if is_key else "ruling"
    if isinstance(item, Text) and not item.group:
        return "running_heads" if item.y < 0 else "page_numbers"
    setting = _GROUP_SETTINGS.get(item.group, "")
    if is_key and setting not in ("", "footer"):
        return "key_label" if item.group == "title" else "key"
    if item.group == "text" and previous in ("ruling", "bank"):  # a box of words, or a run-in list
        return "bank"
    is_rule = item.group == "text" and isinstance(item, Line) and previous == "title_style"
    return previous if is_rule else setting


def _box_of(item: PageItem) -> tuple[float, float, float, float] | None:
    if isinstance(item, PlacedGrid):
        return item.box()
    if isinstance(item, Text):
        return item.x, item.y, item.x + item.width, item.y + item.height
    if isinstance(item, Drawing):
        return item.x, item.y, item.x + item.side, item.y + item.height
    if isinstance(item, Line):
        xs, ys = zip(*item.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)
    return None
