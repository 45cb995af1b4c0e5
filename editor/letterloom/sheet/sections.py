"""Lays out one section, whatever pages it may turn out to be on."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from letterloom.sheet.blocks import Block, SectionKind, Target
from letterloom.sheet.leaves import SetSheet
from letterloom.sheet.paper import Body, Paper, in_slots
from letterloom.sheet.primitives import Item, moved

FlawKind = Literal["small letters", "bank apart", "bank continues", "long text"]


class Flaw(NamedTuple):
    kind: FlawKind
    target: Target


class Extent(NamedTuple):
    """All that the numbering of pages needs to know of a section."""

    pages: int = 1
    starts: tuple[int, ...] = ()  # the page, among its own, of each of its puzzles
    spread: int | None = None  # the page that must be a left-hand one


class SetSection(NamedTuple):
    bodies: list[Body]
    extent: Extent
    flaws: Sequence[Flaw] = ()


def set_text(blocks: Sequence[Block], kind: SectionKind, paper: Paper) -> SetSection:
    room = paper.text_room(kind)
    left = (paper.room.width - room.width) / 2
    bodies = [Body([moved(item, left, 0) for item in page]) for page in room.pages(blocks)]
    return SetSection(bodies, Extent(len(bodies)))


def set_puzzles(sheets: dict[Target, SetSheet], kind: SectionKind, paper: Paper) -> SetSection:
    slots = paper.slots[kind]
    filled: list[list[Item]] = []
    starts, references, spread = [], {}, None
    for sheet in sheets.values():
        starts.append(len(filled) // len(slots.corners))
        for leaf in sheet.leaves:
            if leaf.grid:
                references[len(filled)] = sheet.sheet.reference
            if sheet.opens_spread(leaf):
                spread = len(filled)
            filled += sheet.pages(leaf)
    heading = paper.room.items(paper.heading(kind), 0)
    pages = enumerate(in_slots(slots, filled))
    bodies = [Body(heading + items, references.get(at)) for at, items in pages]
    flaws = [Flaw(kind, target) for target, sheet in sheets.items() for kind in _flaws(sheet)]
    spread = spread if len(slots.corners) == 1 else None
    return SetSection(bodies, Extent(len(bodies), tuple(starts), spread), flaws)


def _flaws(sheet: SetSheet) -> list[FlawKind]:
    look, frame = sheet.room.look, sheet.frame
    asked = 0 if sheet.sheet.is_key else look.letter_size
    is_meant = look.bank_place == "facing" or (look.bank_place == "auto" and look.mirror_margins)
    continues = any(leaf.is_continued for leaf in sheet.leaves)
    found: dict[FlawKind, bool] = {
        "small letters": frame.letter < (asked or look.least_type()) - 0.01,
        "bank apart": frame.place == "facing" and not (is_meant or continues),
        "bank continues": continues,
        "long text": sheet.has_long_text,
    }
    return [kind for kind, is_found in found.items() if is_found]
