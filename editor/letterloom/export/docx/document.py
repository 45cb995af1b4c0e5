"""Write a book as a docx file of real text and tables."""

from collections.abc import Iterator
from io import BytesIO
from itertools import count

import docx
from docx.oxml import parse_xml
from docx.shared import Pt

from letterloom.base.progress import Report
from letterloom.export.docx import xml
from letterloom.export.docx.blocks import BlockWriter, bookmark_name, spacer
from letterloom.export.docx.grid import grid_table
from letterloom.export.docx.styles import BORDERS, NAMESPACES, accent_hex, set_page, set_styles
from letterloom.export.paged import devices
from letterloom.export.paged.painter import PagePainter
from letterloom.puzzle.picture import Picture
from letterloom.sheet.content.blocks import Target
from letterloom.sheet.content.sections import Section
from letterloom.sheet.layout.pages import Pagination
from letterloom.sheet.layout.section_pages import slot_contents
from letterloom.sheet.layout.sheet_pages import SheetPage, TypesetSheet

# The share of a sheet's height that is kept free, in case the reader's fonts need another line.
_SLACK = 0.045
_NEW_PAGE = "<w:pageBreakBefore/>"


class DocxWriter:
    def __init__(self, pagination: Pagination, painter: PagePainter) -> None:
        self._pagination, self._painter = pagination, painter
        self._content, self._paper = pagination.content, pagination.paper
        self._document = docx.Document()
        self._writer = BlockWriter(pagination, self._picture)
        self._pictures: dict[tuple[Picture, float], str] = {}
        self._ids = count(1)

    def encode(self, report: Report) -> bytes:
        document, numbering = self._document, self._pagination.numbering
        sections = self._content.sections
        set_styles(document, self._paper, self._content.say.language)
        set_page(document, self._content, self._paper)
        end, pages = document.element.body[-1], 0
        for at, section in enumerate(sections):
            report(at, len(sections))
            bodies = [""] * (numbering.firsts[at] - pages) + list(self._section_pages(section))
            for number, body in enumerate(bodies, pages):
                page = spacer(1, _NEW_PAGE if number else "") + body
                for element in parse_xml(f"<w:body {NAMESPACES}>{page}</w:body>"):
                    end.addprevious(element)
            pages = numbering.firsts[at] + len(self._pagination.typeset_section(at).bodies)
        last = spacer(1, _NEW_PAGE if pages < numbering.count else "")
        end.addprevious(parse_xml(f"<w:body {NAMESPACES}>{last}</w:body>")[0])
        document.save(output := BytesIO())
        return output.getvalue()

    def _section_pages(self, section: Section) -> Iterator[str]:
        paper = self._paper
        if not section.has_puzzles:
            blocks = self._writer.blocks(self._content.blocks(section), paper.region)
            yield self._bookmark(section.targets()[0]) + blocks
            return
        slots = paper.slots[section.kind]
        contents = slot_contents(self._pagination.typeset_sheets(section), slots)
        bodies = [
            (self._bookmark(target) if target else "") + self._sheet_page(sheet, page)
            for target, sheet, page in contents
        ]
        if len(slots.corners) == 1 and not slots.inset:
            yield from bodies
            return
        for first in range(0, len(bodies), len(slots.corners)):
            heading = self._writer.blocks(paper.heading(section.kind), paper.region)
            yield heading + self._in_slots(section, bodies[first : first + len(slots.corners)])

    def _in_slots(self, section: Section, bodies: list[str]) -> str:
        """A table that puts several sheets or keys on one page, with borders and cutting lines."""
        paper, slots = self._paper, self._paper.slots[section.kind]
        width = slots.region.width + 2 * slots.inset
        height = slots.region.height + 2 * slots.inset - 14
        kind, weight = BORDERS.get(paper.look.border, ("", 0))
        border = "".join(xml.edge(side, weight, accent_hex(paper), kind) for side in xml.SIDES)
        is_cut = bool(paper.cutting_lines(section.kind))

        def slot_cell(body: str) -> str:
            content = spacer(slots.inset) + body + spacer(1)
            if slots.inset:
                row = xml.row([xml.cell(slots.region.width, content)], 1)
                content = xml.table([slots.region.width], [row]) + spacer(1)
            return xml.cell(width, content, border if slots.inset and body else "", align="top")

        def gap_edges(side: str) -> list[str]:
            return [xml.edge(side, 0.75, "8c8c8c", "dashed") if is_cut else "", ""]

        bodies = bodies + [""] * (len(slots.corners) - len(bodies))
        widths = [width, slots.gap / 2, slots.gap / 2] * slots.across
        rows: list[str] = []
        for at in range(0, len(bodies), slots.across):
            for edge in gap_edges("bottom") if at else ():
                cells = (xml.cell(x, spacer(1), edge) for x in widths[:-2])
                rows.append(xml.row(cells, slots.gap / 2, "exact"))
            between = "".join(xml.cell(slots.gap / 2, spacer(1), x) for x in gap_edges("right"))
            row = between.join(map(slot_cell, bodies[at : at + slots.across]))
            rows.append(xml.row([row], height))
        return xml.table(widths[:-2], rows, self._content.right_to_left)

    def _sheet_page(self, sheet: TypesetSheet, page: SheetPage) -> str:
        writer, region, frame = self._writer, sheet.region, sheet.frame
        reference = [sheet.sheet.reference] if page.grid and sheet.sheet.reference else []
        parts = [writer.blocks(page.head, region)]
        bank = writer.bank(page.bank) if page.bank else ""
        if page.grid:
            lost = _SLACK * region.height + region.height_of(reference) - 2 * sheet.pad
            scale = min(1, max(0.7, 1 - lost / sheet.grid_height))
            side = frame.cell_size * scale
            size = max(
                frame.letter_size * scale, min(frame.letter_size, region.look.least_type_size())
            )
            grid = grid_table(page.grid, side, size, sheet.line_weight(), region.look.colour())
            spare = min(frame.grid_top - region.height_of(page.head), 4 * sheet.gap)
            drop = sheet.head_drop(page) * max(0, spare - 0.7 * sheet.gap)
            parts = [spacer(drop), *parts, spacer(spare - drop)]
            if page.bank and frame.bank_place == "beside":
                widths = [sheet.grid_width, sheet.gap, page.bank.width]
                cells = (
                    xml.cell(x, body + spacer(1), align="top")
                    for x, body in zip(widths, (grid, "", bank), strict=True)
                )
                grid = xml.table(widths, [xml.row(cells, 1)], sheet.sheet.bank.right_to_left)
                bank = ""
            parts.append(grid)
        parts += [spacer(0.7 * sheet.gap), bank, spacer(0.4 * sheet.gap)]
        return "".join(parts) + writer.blocks([*page.tail, *reference], region)

    def _bookmark(self, target: Target) -> str:
        bookmark_id = next(self._ids)
        start = f'<w:bookmarkStart w:id="{bookmark_id}" w:name="{bookmark_name(target)}"/>'
        return spacer(1, content=f'{start}<w:bookmarkEnd w:id="{bookmark_id}"/>')

    def _picture(self, picture: Picture, side: float) -> str:
        if (picture, side) not in self._pictures:
            png = devices.picture_png(picture, self._painter, not self._content.look.save_ink)
            inline = self._document.part.new_pic_inline(BytesIO(png), Pt(side), Pt(side))
            for side_name in "TBLR":
                inline.set(f"dist{side_name}", "0")
            inline.docPr.set("id", "{id}")
            self._pictures[picture, side] = str(inline.xml)
        drawing = self._pictures[picture, side].replace("{id}", str(next(self._ids)))
        return f"<w:r><w:drawing>{drawing}</w:drawing></w:r>"
