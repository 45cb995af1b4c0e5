"""Each kind of block, as Word's paragraphs and tables."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, zip_longest

from letterloom.book.phrases import PAGE_NUMBER
from letterloom.export.docx import xml
from letterloom.export.docx.grid import grid_table
from letterloom.export.docx.styles import BANK, GAP, NAME_LINE, style_id
from letterloom.puzzle.picture import Picture
from letterloom.sheet.content.blocks import (
    MARK_SIGNS,
    Arrows,
    BankEntry,
    Blanks,
    Block,
    Contents,
    Dots,
    NameLine,
    Paragraph,
    Rule,
    Space,
    Target,
)
from letterloom.sheet.content.grid import GridBlock
from letterloom.sheet.layout.flow import Room
from letterloom.sheet.layout.marks import has_long_name
from letterloom.sheet.layout.pages import Pagination
from letterloom.sheet.layout.primitives import LINE_HEIGHT
from letterloom.sheet.layout.sheet_pages import TypesetBank
from letterloom.text.languages import is_right_to_left
from letterloom.text.letters import graphemes
from letterloom.text.picture_names import is_emoji, typed_emoji


def gap(height: float, look: str = "", content: str = "") -> str:
    """Word also needs one between two tables, and after one that ends a cell."""
    return xml.paragraph(GAP, content, look + xml.spacing(height))


def bookmark_name(target: Target) -> str:
    return f"{target.kind.replace(' ', '_')}_{target.position + 1}"


class BlockWriter:
    def __init__(self, pagination: Pagination, picture: Callable[[Picture, float], str]) -> None:
        """`picture` gives the run that shows one at a size."""
        self._pagination, self._picture = pagination, picture
        self._usual = pagination.paper.slots["sheet"].room

    def blocks(self, blocks: Sequence[Block], room: Room) -> str:
        spare = max(0, room.height - room.height_of(blocks))
        return "".join(self._block(block, room, spare) for block in blocks)

    def _block(self, block: Block, room: Room, spare: float) -> str:
        match block:
            case Paragraph():
                return self._paragraph(block, room)
            case NameLine():
                return self._name_line(block, room)
            case Arrows(arrows):
                signs = "  ".join(arrow.sign + "\ufe0e" for arrow in arrows)  # as text, not emoji
                return self._paragraph(Paragraph(signs, "note"), room)
            case Dots(label, filled, total, _, sides):
                marks = "●" * filled + MARK_SIGNS[sides] * (total - filled)
                return self._paragraph(Paragraph(f"{label} {marks}", "note"), room)
            case Blanks(words, backwards):
                blanks = "     ".join("\u00a0".join(word) for word in words).replace("_", "__")
                look = xml.paragraph_direction(backwards) + xml.spacing(2 * room.look.type_size())
                return xml.paragraph(style_id("note"), xml.runs(blanks, backwards), look)
            case Rule():
                return self._paragraph(Paragraph("———", "subtitle"), room)
            case Space(share):
                return gap(0.9 * share * spare)
            case Contents():
                return "".join(self._contents(block, room))
            case GridBlock():
                cell = room.example_cell(block, 0.8 * spare)
                size = max(cell / 2, room.look.least_type())
                return grid_table(block, cell, size, 0.75, room.look.colour()) + gap(cell / 2)

    def _page_of(self, target: Target) -> str:
        page = str(self._pagination.page_of(target) + 1)
        return xml.field(f"PAGEREF {bookmark_name(target)}", page)

    def _paragraph(self, block: Paragraph, room: Room) -> str:
        text, style, align, target, picture = block
        size, backwards = room.size_of(block), is_right_to_left(text)
        is_usual = abs(size - self._usual.type_size(style)) < 0.01
        letters = "" if is_usual else xml.type_size(size)
        parts = (self._runs(part, backwards, letters, size) for part in text.split(PAGE_NUMBER))
        content = (self._page_of(target) if target else "").join(parts)
        look, after = xml.paragraph_direction(backwards), room.space_under(block)
        if after or not is_usual or "<w:drawing>" in content:
            look += xml.spacing(size * LINE_HEIGHT, after, _line_rule(content))
        # "left" is where a line starts, whichever way it runs.
        if align == "centre" and style in ("body", "prose"):
            look += '<w:jc w:val="center"/>'
        elif align != "centre":
            look += '<w:jc w:val="left"/>'
        written = xml.paragraph(style_id(style), content, look)
        if not picture:
            return written
        side = room.picture_side()
        width = min(room.width - 1.25 * side, room.ruler.width(text, size, True) + size)
        cells = [self._picture_cell(picture, side, 1.1 * side), xml.cell(width, written)]
        return xml.table([1.1 * side, width], [xml.row(cells, side)], backwards) + gap(1)

    def _runs(self, text: str, backwards: bool, look: str, size: float) -> str:
        """An emoji is a picture, since the reader may have no font for it."""
        if not typed_emoji(text):
            return xml.runs(text, backwards, look)
        return "".join(
            "".join(self._picture(Picture(emoji=x), size) for x in part)
            if is_picture
            else xml.runs("".join(part), backwards, look)
            for is_picture, part in groupby(graphemes(text), is_emoji)
        )

    def _picture_cell(self, picture: Picture | None, side: float, width: float) -> str:
        content = self._picture(picture, side) if picture else ""
        return xml.cell(width, xml.paragraph(GAP, content, xml.spacing(1, rule="atLeast")))

    def _name_line(self, block: NameLine, room: Room) -> str:
        """A table, whose empty cells have the rules to write on."""
        size, backwards, above = room.type_size("note"), block.right_to_left, ""
        letters = "" if room is self._usual else xml.type_size(size)
        look = xml.paragraph_direction(backwards)

        def written(text: str, bold: str = "") -> str:
            return xml.paragraph(NAME_LINE, xml.runs(text, backwards, bold + letters), look)

        def width_of(text: str) -> float:
            return min(room.ruler.width(text, size, True) + size / 2, room.width / 4) if text else 0

        if has_long_name(block, room.ruler, room.width, size):
            above, block = written(f"{block.name} {block.pupil}"), block._replace(name="", pupil="")
        end = " ".join(filter(None, (block.number, MARK_SIGNS.get(block.mark))))
        room_left, cells = room.width - width_of(end), []
        for label, share, filled in ((block.name, 0.62, block.pupil), (block.date, 0.38, "")):
            if label:
                share = 1 if filled and not block.date else share
                rule = "" if filled else xml.edge("bottom", 0.75, "000000")
                cells.append((width_of(label), written(label), ""))
                rule_width = share * room_left - width_of(label) - size / 2
                cells.append((rule_width, written(filled, xml.BOLD), rule))
                cells.append((size / 2, gap(1), ""))
        cells.append((max(1, room_left - sum(cell[0] for cell in cells)), gap(1), ""))
        cells += [(width_of(end), written(end, xml.BOLD), "")] if end else []
        row = xml.row((xml.cell(*cell) for cell in cells), size * LINE_HEIGHT)
        return above + xml.table([cell[0] for cell in cells], [row], backwards) + gap(min(size, 11))

    def _contents(self, block: Contents, room: Room) -> Iterator[str]:
        backwards = block.right_to_left
        for text, target, is_part, number in block.lines:
            look = f"<w:tabs>{_tab(room.width - 1, 'none' if is_part else 'dot')}</w:tabs>"
            content = xml.runs(f"{number} {text}".strip(), backwards, xml.BOLD if is_part else "")
            content += "<w:r><w:tab/></w:r>" + self._page_of(target)
            yield xml.paragraph(
                style_id("prose"), content, look + xml.paragraph_direction(backwards)
            )

    def bank(self, bank: TypesetBank) -> str:
        """Each of its columns is several of the table's: number, picture, text, rule and gap."""
        columns, shape, size, width, stretch = bank
        entries, blank = columns.bank.entries, columns.blank_in(shape, width / size)
        lead = 0 if columns.bank.has_ticks else columns.lead
        picture, rule, after = 1.15 * columns.side, max(0, blank - 0.7), 0.7 if blank else 0
        widths = [
            [size * x for x in (lead, picture, own - lead - picture - blank, rule, after)]
            for own in columns.table_widths(shape, width / size)
        ]
        height = size * (max(columns.side, LINE_HEIGHT) + columns.gap + 0.8 * stretch)
        rows = []
        for row in zip_longest(*columns.stacks(shape)):
            shown = (BankEntry("") if at is None else entries[at] for at in row)
            cells = (self._entry(x, bank, own) for x, own in zip(shown, widths, strict=True))
            rows.append(xml.row(cells, height))
        return xml.table([x for own in widths for x in own if x], rows, columns.bank.right_to_left)

    def _entry(self, entry: BankEntry, bank: TypesetBank, widths: Sequence[float]) -> str:
        columns, size, backwards = bank.columns, bank.size, bank.columns.bank.right_to_left

        def written(text: str, border: str = "") -> str:
            content = self._runs(text, backwards, xml.type_size(size), size)
            spacing = xml.spacing(size * LINE_HEIGHT, rule=_line_rule(content))
            return xml.paragraph(
                BANK, content, border + xml.paragraph_direction(backwards) + spacing
            )

        rule = f"<w:pBdr>{xml.edge('bottom', 0.75, '000000')}</w:pBdr>" if entry.number else ""
        tick = "☐\u00a0" if columns.bank.has_ticks and entry.text else ""
        cells = (
            xml.cell(widths[0], written(entry.number)),
            self._picture_cell(entry.picture, columns.side * size, widths[1]),
            xml.cell(widths[2], written(tick + entry.text)),
            xml.cell(widths[3], written("", rule)),
            xml.cell(widths[4], gap(1)),
        )
        return "".join(cell for cell, width in zip(cells, widths, strict=True) if width)


def _line_rule(content: str) -> str:
    """A line of an exact height would cut a picture."""
    return "atLeast" if "<w:drawing>" in content else "exact"


def _tab(position: float, leader: str) -> str:
    return f'<w:tab w:val="right" w:leader="{leader}" w:pos="{xml.twips(position)}"/>'
