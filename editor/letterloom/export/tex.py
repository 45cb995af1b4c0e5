"""A book as an ordinary, flowing LaTeX document, or its puzzles as a fragment of one."""

from collections.abc import Iterator

from letterloom.export.tex_blocks import BlockWriter, environment, label, number, points
from letterloom.export.tex_preamble import engine_lines, preamble
from letterloom.sheet.blocks import Contents, Space, Target
from letterloom.sheet.content import Section
from letterloom.sheet.leaves import Leaf, SetBank, SetSheet
from letterloom.sheet.pages import Pagination


def tex_document(pagination: Pagination) -> str:
    return _Document(pagination).source()


def tex_fragment(pagination: Pagination) -> str:
    content, writer, room = pagination.content, BlockWriter(None), pagination.paper.room
    lines: list[str] = []
    for target in (t for s in content.sections if s.has_puzzles for t in s.targets()):
        sheet = content.sheet(target)
        tail = [block for block in sheet.tail if not getattr(block, "target", None)]
        blank = [f"blank={number(min(sheet.bank.blank, 6))}em", "gap=0.5em", "wrap"] * bool(
            sheet.bank.blank
        )
        body = [
            *writer.blocks(sheet.head, room),
            r"\smallskip",
            *writer.grid(sheet.grid),
            r"\par\medskip",
        ]
        body += writer.bank(sheet.bank, ["columns=4", *blank]) if sheet.bank.entries else []
        lines += ["", *environment("puzzle", "", [*body, *writer.blocks(tail, room)])]
    engines = engine_lines(writer.text.suits_pdflatex)
    top = [r"% Made with Letterloom. Put \usepackage{letterloom} in a preamble, and \input this."]
    return "\n".join([*top, *engines[1:] * (not writer.text.suits_pdflatex), *lines, ""])


class _Document:
    """It takes from the layout only what goes on which page, and how large it can be."""

    def __init__(self, pagination: Pagination) -> None:
        self._pagination = pagination
        self._content, self._paper = pagination.content, pagination.paper
        self._writer = BlockWriter(self._paper.room)
        self._is_bound = self._content.look.mirror_margins

    def source(self) -> str:
        body = [
            line for section in self._content.sections for line in ("", *self._section(section))
        ]
        body += ["", r"\StartOddPage % so that the count is even"] * self._is_bound
        top = preamble(self._content, self._paper, self._writer)
        return "\n".join([*top, "", r"\begin{document}", *body, "", r"\end{document}", ""])

    def _section(self, section: Section) -> Iterator[str]:
        if not section.has_puzzles:
            yield from self._text(section)
            return
        sheets = {target: self._pagination.set_sheet(target) for target in section.targets()}
        if len(self._paper.slots[section.kind].corners) > 1:
            yield from [r"\StartOddPage"] * (section.starts_part and self._is_bound)
            yield from self._in_slots(section, sheets)
            return
        ((target, sheet),) = sheets.items()
        if any(map(sheet.opens_spread, sheet.leaves)):
            yield r"\StartEvenPage" if sheet.opens_spread(sheet.leaves[0]) else r"\StartOddPage"
        elif section.starts_part and self._is_bound:
            yield r"\StartOddPage"
        for leaf in sheet.leaves:
            body = [*self._anchors(section, target)] if leaf is sheet.leaves[0] else []
            if leaf.grid and sheet.sheet.reference:
                body.append(rf"\SheetFoot{{{self._writer.words(sheet.sheet.reference)}}}")
            yield from environment("puzzlesheet", "", [*body, *self._leaf(sheet, leaf)])

    def _text(self, section: Section) -> Iterator[str]:
        blocks = self._content.blocks(section)
        yield r"\StartOddPage" if section.starts_part and self._is_bound else r"\clearpage"
        yield from [r"\thispagestyle{empty}"] * section.is_display
        yield from self._anchors(section, section.targets()[0])
        if isinstance(blocks[-1], Contents):  # which prints its own heading
            more = (
                len(self._pagination.set_section(self._content.sections.index(section)).bodies) - 1
            )
            yield "% The first run has no contents. Leaving room for them saves a third."
            yield rf"\IfFileExists{{\jobname.toc}}{{}}{{\addtocounter{{page}}{{{more}}}}}"
            blocks = blocks[-1:]
        yield from self._writer.blocks(blocks, self._paper.text_room(section.kind))
        if 0 < (shares := sum(block.share for block in blocks if isinstance(block, Space))) < 1:
            yield from self._writer.blocks([Space(1 - shares)], self._paper.room)

    def _anchors(self, section: Section, target: Target) -> Iterator[str]:
        line = self._writer.text.line
        is_book = self._content.has_matter
        yield r"\phantomsection" * is_book + rf"\label{{{label(target)}}}"
        for mark in self._content.bookmarks_in(section):
            if mark.target != target:
                continue
            text = line(mark.text)
            if mark.is_part and self._content.look.running_heads:
                yield rf"\markright{{{text}}}"
            if is_book and mark.is_printed():
                kind = "section" if mark.is_part else "subsection"
                own = rf"\numberline{{{mark.number}}}" * bool(mark.number)
                yield rf"\phantomsection\addcontentsline{{toc}}{{{kind}}}{{{own}{text}}}"

    def _in_slots(self, section: Section, sheets: dict[Target, SetSheet]) -> Iterator[str]:
        paper, boxes = self._paper, []
        slots = paper.slots[section.kind]
        size = f"{{{points(slots.room.width - 0.01)}}}{{{points(slots.room.height - 0.3)}}}"
        for target, sheet in sheets.items():
            for leaf in sheet.leaves:
                body = [*self._anchors(section, target)] if leaf is sheet.leaves[0] else []
                body += self._leaf(sheet, leaf)
                if leaf.grid or leaf.bank:
                    boxes.append([*environment("puzzlebox", size, body)])
                else:  # too long for a box
                    yield from environment("puzzlesheet", "", body)
        empty = [rf"\hspace*{{{points(slots.room.width - 0.01)}}}"]
        for first in range(0, len(boxes), len(slots.corners)):
            page = boxes[first : first + len(slots.corners)]
            body = [*self._writer.blocks(paper.heading(section.kind), paper.room)]
            for at in range(0, len(page), slots.across):
                row = [*page[at : at + slots.across], empty][: slots.across]
                row += [empty] * (slots.across - len(row))
                body.append(
                    rf"\vspace{{{points(slots.gap if at else slots.gap / 2 * bool(body))}}}"
                )
                for box in row[:: -1 if self._content.right_to_left else 1]:
                    body += [*box[:-1], box[-1] + r"\hfill"]
                body[-1] = body[-1].removesuffix(r"\hfill") + r"\par"
            yield from environment("puzzlesheet", "", body)

    def _leaf(self, sheet: SetSheet, leaf: Leaf) -> Iterator[str]:
        writer, room, frame = self._writer, sheet.room, sheet.frame
        head = writer.blocks(leaf.head, room)
        if leaf.grid:
            drop = sheet.head_drop(leaf)
            yield from environment(
                "puzzlehead", f"[{drop:g}]" * bool(drop) + f"{{{points(frame.top)}}}", head
            )
        else:
            yield from head
        share = sheet.grid_width / room.width
        is_beside = leaf.bank and frame.place == "beside"
        if leaf.grid:
            sizes = [rf"width={number(share)}\linewidth" * (share < 0.9995 and not is_beside)]
            sizes.append(f"letters={number(frame.letter / frame.cell + 0.0005)}")
            grid = [*writer.grid(leaf.grid, sizes, sheet.pad / frame.cell)]
            if leaf.bank and is_beside:
                bank = self._bank(leaf.bank, leaf.bank.width, is_rigid=True)
                sides = [_column(share, grid), _column(leaf.bank.width / room.width, [*bank])]
                first, second = sides[:: -1 if sheet.sheet.bank.right_to_left else 1]
                yield from (
                    *first[:-1],
                    first[-1] + rf"\hspace{{{points(1.9 * sheet.gap)}}}%",
                    *second,
                )
            else:
                yield from grid
        if leaf.bank and not is_beside:
            yield rf"\par\vspace{{{points(0.9 * sheet.gap)} plus 1em}}"
            yield from self._bank(leaf.bank, room.width)
            yield rf"\vspace{{0pt plus {points(0.65 * sheet.spare_under_bank(leaf) + 1)}}}"
        if leaf.tail:
            yield rf"\par\vspace{{{points(0.4 * sheet.gap)}}}"
            yield from writer.blocks(leaf.tail, room)

    def _bank(self, bank: SetBank, line_width: float, is_rigid: bool = False) -> Iterator[str]:
        columns, shape, size, width, stretch = bank
        gap, stretch = (columns.gap + stretch, 0) if is_rigid else (columns.gap, stretch)
        given = [
            f"columns={shape.columns}",
            f"size={points(size)}",
            rf"width={number(width / line_width)}\linewidth" * (width < line_width - 0.01),
            f"gap={number(gap)}em" * (gap > 0.15),
            f"spread={number(stretch)}em" * (stretch > 0.01),
            f"blank={number(columns.blank_in(shape, width / size))}em" * bool(columns.blank),
            "wrap" * bool(columns.blank or shape.wrapped_lines),
        ]
        return self._writer.bank(columns.bank, given)


def _column(share: float, body: list[str]) -> list[str]:
    return [
        *environment(
            "minipage", rf"[t]{{{number(share - 0.0005)}\linewidth}}", [r"\kern0pt", *body]
        )
    ]
