"""Write each kind of block with the commands of letterloom.sty."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil, floor
from textwrap import wrap

from letterloom.book.look import Look
from letterloom.book.papers import INCH
from letterloom.book.phrases import PAGE_NUMBER
from letterloom.export.tex.fonts import main_font
from letterloom.export.tex.headings import fragment_heading, heading
from letterloom.export.tex.pictures import PictureFile
from letterloom.export.tex.source import (
    ALIGNMENTS,
    environment,
    label,
    number,
    optional,
    options,
    points,
)
from letterloom.export.tex.text import TexText
from letterloom.puzzle.picture import Picture
from letterloom.sheet.content.blocks import (
    CIRCLE_SIDES,
    DISPLAY_STYLES,
    Arrows,
    Bank,
    Blanks,
    Block,
    Dots,
    Figure,
    NameLine,
    Paragraph,
    Rule,
    SmallKey,
    Space,
    TextStyle,
)
from letterloom.sheet.content.grid import Answer, GridBlock
from letterloom.sheet.content.outline import Point
from letterloom.sheet.layout.columns import BankColumns
from letterloom.sheet.layout.drawn_blocks import has_long_name
from letterloom.sheet.layout.flow import Region
from letterloom.sheet.layout.primitives import Drawing, grid_pad, outlines
from letterloom.sheet.layout.small_keys import TypesetKey
from letterloom.text.languages import is_right_to_left
from letterloom.text.letters import half_height

COMMANDS: dict[TextStyle, str] = {
    "book title": "BookTitle",
    "subtitle": "BookSubtitle",
    "title": "PuzzleTitle",
    "caption": "PuzzleCaption",
    "label": "PuzzleLabel",
    "note": "PuzzleNote",
    "prose": "PuzzleProse",
    "small": "PuzzleSmall",
}
_SOURCE_LINE = re.compile(".{1,400}(?: |$)|.{400}")


class BlockWriter:
    def __init__(self, pictures: PictureFile, is_chinese: bool, is_fragment: bool) -> None:
        """A fragment takes its type sizes from the document that includes it."""
        self._pictures, self._is_fragment = pictures, is_fragment
        self.text = TexText(lambda emoji: self._picture(Picture(emoji=emoji), Look()), is_chinese)

    def blocks(self, blocks: Sequence[Block], region: Region) -> Iterator[str]:
        for block in blocks:
            if isinstance(block, SmallKey):
                yield r"\par\vspace{0.4em}"
                yield from self.small_key(region.small_key(block))
                yield r"\par"
            else:
                yield self._block(block, region)

    def small_key(self, key: TypesetKey) -> Iterator[str]:
        """The key of an earlier puzzle as a box, with its caption and any message."""
        line, (caption, grid, message) = self.text.line, key.block
        width, size = r"0.45\linewidth", "0.7em"
        sizes = [f"letters={number(key.letter_size / key.cell * grid.type_scale() + 0.0005)}"]
        if not self._is_fragment:
            width, size = points(key.width), points(key.type_size)
            sizes.append(rf"width={number(key.grid_size[0] / key.width)}\linewidth")
            # The PDF shortens a long caption, and leaves out a long message.
            is_cut = key.caption[-1].endswith("…")
            caption = " ".join(key.caption) if is_cut else caption
            message = message if key.message else ""
        body = [rf"\PuzzleCaption[{size}]{{{line(caption)}}}", *self.grid(grid, sizes)]
        body += [rf"\PuzzleSmall[{size}]{{{line(message)}}}"] if message else []
        return environment("puzzlekey", f"{{{width}}}", body)

    def _blanks(self, word: str) -> str:
        return r"\unskip\nobreak".join(
            rf"\Blanks{{{len(x)}}}" if x[0] == "_" else rf"\Sign{{{self.text.line(x)}}}"
            for x in re.findall("_+|.", word)
        )

    def _block(self, block: Block, region: Region) -> str:
        line = self.text.line
        match block:
            case Paragraph():
                return self._paragraph(block, region)
            case NameLine():
                return self._name_line(block, region)
            case Arrows(arrows, sketch):
                names = ", ".join(arrow.name for arrow in arrows)
                return rf"\Arrows{optional(_route(sketch))}{{{names}}}"
            case Dots(text, filled, total, right_to_left, sides):
                parts = [line(text), _dots(sides, filled, total)]
                return rf"\PuzzleNote{{{' '.join(parts[:: -1 if right_to_left else 1])}}}"
            case Blanks(words, right_to_left):
                blanks = "".join(map(self._blanks, words)) + r"\unskip"
                return (rf"\InRTL{{{blanks}}}" if right_to_left else blanks) + r"\par"
            case Rule(kind):
                return rf"\PuzzleRule{{{kind}}}"
            case Space(share):
                return rf"\vspace*{{\stretch{{{number(share)}}}}}"
            case Figure(picture, _, (width, height)):
                # Qt makes pages of whole points. TeX then scales this one to the true proportions.
                across, down = ceil(width), ceil(height)
                drawing = Drawing(0, 0, across, picture, down)
                page = self._pictures.add([drawing], (across, down), region.look)
                return rf"\PuzzleFigure{page}{{{points(width)}}}{{{points(height)}}}"
        raise AssertionError(f"{block} has no command")

    def _picture(self, picture: Picture, look: Look, side: str = "") -> str:
        # Sheets in every look share one copy, unless it is in colour on only some.
        is_grey = not picture.is_coloured if picture.emoji else look.save_ink
        plain = Look(save_ink=is_grey)
        file_and_page = self._pictures.add([Drawing(0, 0, INCH, picture)], (INCH, INCH), plain)
        return r"\Picture" + optional(side) + file_and_page

    def _name_line(self, block: NameLine, region: Region) -> str:
        line, size, above = self.text.line, region.type_size("note"), ""
        if has_long_name(block, region.ruler, region.width, size):
            side = ALIGNMENTS["right" if block.right_to_left else "left"]
            above = rf"\PuzzleNote{{{side} {line(f'{block.name} {block.pupil}')}}}"
            block = block._replace(name="", pupil="")
        name, date, own_number = (
            line(region.ruler.shorten(x, 0.3 * region.width, size)) for x in block[:3]
        )
        ends = [own_number, _dots(block.level_sides, 0, 1) if block.level_sides else ""]
        end = " ".join(filter(None, ends[:: -1 if block.right_to_left else 1]))
        pupil = f"[{{{line(block.pupil)}}}]" if block.pupil else ""
        star = "*" if block.right_to_left else ""
        return rf"{above}\NameLine{star}{{{name}}}{pupil}{{{date}}}{{{end}}}"

    def paragraph_text(self, paragraph: Paragraph) -> str:
        """A paragraph's text as TeX, with a live reference in place of any page number."""
        if paragraph.target is None:
            return self.text.line(paragraph.text)
        # Stand-in digits get the reference placed as a number would be in right-to-left text.
        digits = next(x for x in map(str, range(9876, 10**6)) if x not in paragraph.text)
        written = self.text.line(paragraph.text.replace(PAGE_NUMBER, digits))
        reference = rf"\mbox{{\pageref{{{label(paragraph.target)}}}}}"
        return written.replace(r"\allowbreak{}", "").replace(digits, reference)

    def _paragraph(self, paragraph: Paragraph, region: Region) -> str:
        _, style, align, _, picture = paragraph
        text, size = self.paragraph_text(paragraph), region.size_of(paragraph)
        if picture:
            side = "1.9em" if self._is_fragment else points(region.picture_side())
            parts = [self._picture(picture, region.look, side), text]
            step = -1 if is_right_to_left(paragraph.text) else 1
            text = r"\enspace ".join(filter(None, parts[::step]))
        if style == "prose":
            text = text.replace("~· ", r"\PuzzleDot ")
        if style == "box":
            return rf"\WordBox{{{text}}}"
        if style in DISPLAY_STYLES and self._is_fragment:
            return fragment_heading(text, paragraph, region)
        if style in DISPLAY_STYLES:
            return heading(text, paragraph, region, self._pictures)
        if style == "body":
            return rf"{{{ALIGNMENTS[align]} {text}\par}}"
        if align != "centre":
            text = f"{ALIGNMENTS[align]} {text}"
        is_usual = self._is_fragment or abs(size - region.type_size(style)) < 0.01
        space = region.space_under(paragraph)
        under = rf"\vspace{{{points(space)}}}" if space else ""
        return rf"\{COMMANDS[style]}{optional('' if is_usual else points(size))}{{{text}}}{under}"

    def grid(
        self, grid: GridBlock, sizes: Sequence[str] = (), pad: float | None = None
    ) -> Iterator[str]:
        scripts = Counter(
            self.text.macro_for(letter[0]) for row in grid.letters for letter in row if letter
        )
        script = max(scripts, key=scripts.__getitem__, default="Latin")
        pad, drop = grid_pad(grid) if pad is None else pad, half_height(grid.letters)
        settings = [
            *sizes,
            f"ruling={'rounded' if grid.is_rounded else grid.ruling}",
            f"font={{{main_font(grid.font)}}}" if grid.font and not self._is_fragment else "",
            f"pad={number(pad)}" if abs(pad - 0.16) > 0.001 else "",
            f"drop={number(drop)}" if abs(drop - 0.35) > 0.01 else "",
            f"script={script}" if script != "Latin" else "",
            "bold" if grid.is_bold() else "",
            "answers=capsules" if grid.answer_drawing == "capsules" else "",
            "given, bold-answers" if grid.answers and not grid.usual_style.is_faint else "",
        ]
        body = [
            rf"\Row{{{' '.join(self.text.letter(x, script) if x else '.' for x in row)}}}"
            for row in grid.letters
        ]
        body += map(_route_command, grid.answers)
        shades = (rf"\Shade{{{r + 1}}}{{{c + 1}}}{{{end}}}" for r, c, end in grid.shaded_runs())
        body += wrap(" ".join(shades), 90)
        for command, cells in (("Boxed", grid.marked("box")), ("Hint", grid.marked("spot"))):
            body += wrap(" ".join(rf"\{command}{{{r + 1}}}{{{c + 1}}}" for r, c in cells), 90)
        for loop in outlines(grid) if grid.area.outside else ():
            body += _loop_command("Outline", loop)
        body += _loop_command("Curve", grid.curve) if grid.curve else []
        return environment("wordsearch", options(settings), body)

    def bank(
        self,
        columns: BankColumns,
        blank: float,
        size: float,
        settings: Sequence[str],
        look: Look,
        breaks: Sequence[int] = (),
    ) -> Iterator[str]:
        """A word bank as a `wordbank` environment, with `blank` type sizes beside each entry.

        Blanks are given in points, from `size`, since handwriting does not follow the font's em.
        `breaks` are the entries that start a later column. TeX needs them only with subheadings.
        """
        bank, side = columns.bank, f"{number(columns.picture_side)}em"
        line, under = (
            partial(self.text.line, on_right_to_left_page=bank.right_to_left),
            columns.blanks_under(blank),
        )
        words = [
            (r"\Subheading" if entry.is_heading else r"\Word*" if is_under else r"\Word")
            + optional(entry.number and line(entry.number))
            + (f"<{self._picture(entry.picture, look, side)}>" if entry.picture else "")
            + (f"({{{line(entry.term)}}})" if entry.term else "")
            + f"{{{line(entry.text)}}}"
            for entry, is_under in zip(columns.entries, under, strict=True)
        ]
        for at in reversed(breaks) if any(x.is_heading for x in bank.entries) else ():
            words.insert(at, r"\NewColumn")
        own = [
            f"blank={points(blank * size)}" if blank else "",
            f"under={points(columns.longest_blank * size)}" if any(under) else "",
            f"pictures={side}" if columns.picture_side else "",
            "ticks" if bank.has_ticks else "",
            "rtl" if bank.right_to_left else "",
        ]
        return environment("wordbank", options([*settings, *own]), words)

    def passage(self, bank: Bank, settings: Sequence[str]) -> Iterator[str]:
        """A bank's passage as a `passage` environment."""
        line = partial(self.text.line, on_right_to_left_page=bank.right_to_left)
        body = []
        for paragraph in bank.passage:
            # TeX cannot read a line of any length, so a long run is written on several.
            runs = [
                rf"{{{line(part)}}}" if word is None else rf"\textbf{{{line(part)}}}"
                for text, word in paragraph
                for part in _SOURCE_LINE.findall(text)
            ]
            runs = [r"\InRTL{", *runs, "}"] if bank.right_to_left else runs
            body += [*(f"{run}%" for run in runs), r"\par"]
        own = ["gap=0.45em" if bank.is_wide_spaced else "", "rtl" if bank.right_to_left else ""]
        return environment("passage", options([*settings, *own]), body)


def _dots(sides: int, filled: int, total: int) -> str:
    shape = "" if sides == CIRCLE_SIDES else f"[{sides}]"
    return rf"\Dots{shape}{{{filled}}}{{{total}}}"


def _route_command(answer: Answer) -> str:
    """An answer's route, with its word in a comment."""
    # Even in a comment, \end{filecontents} would end the document's pages.
    word = " ".join(answer.text.replace("\\", " ").split())
    return rf"\Route{{{_route(answer.strokes())}}}" + (f" % {word}" if word else "")


def _route(strokes: Sequence[Sequence[Point]]) -> str:
    """The cells at each stroke's ends and turns, with a slash where the route crosses an edge."""
    stretches = []
    for stroke in strokes:
        first, last = _cell_at_end(*stroke[:2]), _cell_at_end(stroke[-1], stroke[-2])
        cells = (first, *stroke[1:-1], last) if stroke[2:] or first != last else (first,)
        stretches.append(" ".join(f"{row + 1},{column + 1}" for row, column in cells))
    return " / ".join(stretches)


def _cell_at_end(end: Point, inward: Point) -> tuple[int, ...]:
    """The cell in which a stroke ends. An end that is on an edge lies between two cells."""
    return tuple(ceil(at) if at < to else floor(at) for at, to in zip(end, inward, strict=True))


def _loop_command(command: str, loop: Sequence[Point]) -> list[str]:
    path = " ".join(f"{number(round(x, 2))},{number(round(y, 2))}" for x, y in loop)
    return wrap(rf"\{command}{{{path}}}", 90, subsequent_indent="  ", break_on_hyphens=False)
