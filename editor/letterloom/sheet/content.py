"""A book's sections, in order, and the blocks of each. Nothing here is measured."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from letterloom.book.book import Book
from letterloom.book.phrases import Phrasebook
from letterloom.sheet import matter
from letterloom.sheet.bank import Collate
from letterloom.sheet.blocks import (
    Block,
    Contents,
    ContentsLine,
    Paragraph,
    SectionKind,
    Sheet,
    Target,
)
from letterloom.sheet.sheets import Source, key_heading, key_of, sheet_of


class Section(NamedTuple):
    """It starts a page. `positions` are those of its puzzles, or that of its page of text."""

    kind: SectionKind
    positions: range = range(1)
    starts_part: bool = False  # and so, in a bound book, a right-hand page

    @property
    def has_puzzles(self) -> bool:
        return self.kind in ("sheet", "key")

    @property
    def is_display(self) -> bool:
        """Such a page shows neither its number nor a running head."""
        return self.kind in ("title", "copyright", "divider")

    def targets(self) -> list[Target]:
        return [Target(self.kind, position) for position in self.positions]


class Content:
    def __init__(self, book: Book, collate: Collate, taken_from: Sequence[int] = ()) -> None:
        """Puzzles that were `taken_from` those positions in a longer book keep their numbers."""
        self.book = book
        self.look = book.look
        self.say = Phrasebook(book.wording.phrases)
        self._collate = collate
        count = len(book.members)
        self._numbers = [at + 1 for at in taken_from or range(count if count > 1 else 0)]
        self._text_pages = book.matter.front_pages + book.matter.back_pages
        self.sections = list(self._sections())
        self.has_matter = any(not section.has_puzzles for section in self.sections)
        # Books in right-to-left scripts are bound on the right.
        self.right_to_left = 2 * sum(puzzle.right_to_left for puzzle in book.puzzles) > count
        self.title = matter.book_title(book, self.say)
        self.footer = book.wording.footer if book.look.show_footer else ""

    def basis(self) -> object:
        """All that a puzzle's pages depend on, apart from that puzzle and their numbers."""
        return self.look, self.book.wording, self.title, self.sections, self._numbers

    def source(self, position: int) -> Source:
        book, member = self.book, self.book.members[position]
        number = self._numbers[position] if self._numbers and book.look.show_numbers else None
        look, instructions = book.look_of(member), book.wording.instructions
        return Source(member.puzzle, look, self.say, self._collate, position, number, instructions)

    def sheet(self, target: Target) -> Sheet:
        return (key_of if target.kind == "key" else sheet_of)(self.source(target.position))

    def blocks(self, section: Section) -> list[Block]:
        """Of a section with no puzzles."""
        book, say, look = self.book, self.say, self.look
        match section.kind:
            case "title":
                return matter.title_page(book, say)
            case "copyright":
                return matter.copyright_page(book.matter.copyright)
            case "contents":
                lines = tuple(filter(ContentsLine.is_printed, self.bookmarks()))
                return [Paragraph(say("contents"), "part"), Contents(lines, self.right_to_left)]
            case "text":
                return matter.text_page(self._text_pages[section.positions[0]])
            case "how to play":
                return matter.how_to_play(
                    book, say, self._solutions() if look.page_numbers else None
                )
            case "divider":
                return matter.divider(say)
        raise AssertionError("a puzzle's blocks come as a sheet")

    def heading_over(self, kind: SectionKind) -> str:
        """Keys that share a page share a heading, unless the running head will do."""
        look = self.look
        is_needed = kind == "key" and look.keys_per_page > 1 and not look.running_heads
        return key_heading(look, self.say) if is_needed else ""

    def bookmarks(self) -> Iterator[ContentsLine]:
        for section in self.sections:
            yield from self.bookmarks_in(section)

    def bookmarks_in(self, section: Section) -> Iterator[ContentsLine]:
        if section.starts_part and (name := self.part_name(section)):
            yield ContentsLine(name, section.targets()[0], True)
        for target in section.targets() if section.has_puzzles else ():
            source = self.source(target.position)
            title, number = source.puzzle.title, source.number
            name = title or self.say("puzzle", number=number or target.position + 1)
            yield ContentsLine(name, target, False, f"{number}." if title and number else "")

    def part_name(self, section: Section) -> str:
        if section.kind == "text":
            return self._text_pages[section.positions[0]].heading
        names = {
            "contents": "contents",
            "how to play": "how-to-play",
            "sheet": "puzzles",
            "divider": "solutions",
            "key": "solutions",
        }
        return self.say(names[section.kind]) if section.kind in names else ""

    def _solutions(self) -> Target | None:
        return next((Target(s.kind) for s in self.sections if s.kind in ("divider", "key")), None)

    def _sections(self) -> Iterator[Section]:
        parts, look, count = self.book.matter, self.look, len(self.book.members)
        texts = [Section("text", range(at, at + 1), True) for at in range(len(self._text_pages))]
        yield from [Section("title", starts_part=True)] * parts.title_page
        yield from [Section("copyright")] * bool(parts.copyright)
        yield from [Section("contents", starts_part=True)] * parts.contents
        yield from texts[: len(parts.front_pages)]
        yield from [Section("how to play", starts_part=True)] * parts.how_to_play
        if look.key != "only":
            yield from (Section("sheet", range(at, at + 1), not at) for at in range(count))
        if look.key != "none":
            yield from [Section("divider", starts_part=True)] * parts.divider
            for at in range(0, count, look.keys_per_page):
                positions = range(at, min(at + look.keys_per_page, count))
                yield Section("key", positions, not (at or parts.divider))
        yield from texts[len(parts.front_pages) :]
