"""Pages as one LaTeX file that a person can edit."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import atan2, degrees, hypot

from letterloom.export.tex_preamble import preamble
from letterloom.export.tex_text import TexText, script_macro
from letterloom.puzzle.geometry import STEPS
from letterloom.sheet.outline import outline
from letterloom.sheet.primitives import BankColumn, Grid, Line, Page, Text

_ALIGNMENTS = {"left": r"\raggedright", "centre": r"\centering", "right": r"\raggedleft"}


def tex(pages: Sequence[Page]) -> str:
    writer = _Writer()
    body = [line for number, page in enumerate(pages, 1) for line in writer.page(page, number)]
    top = preamble(pages[0], writer.text)
    return "\n".join([top, r"\begin{document}", *body, "", r"\end{document}", ""])


def _number(value: float) -> str:
    return f"{max(value, 0):.2f}".rstrip("0").rstrip(".")


def _numbers(*values: float) -> str:
    return "".join(f"{{{_number(value)}}}" for value in values)


def _corner_and_cell(grid: Grid) -> str:
    return f"{_numbers(grid.x, grid.y)}{{{grid.cell:.4f}}}"  # finer, since its error adds up


def _path(points: Sequence[tuple[float, float]], closed: bool) -> str:
    corners = [f"({_number(x)},{_number(y)})" for x, y in points] + ["cycle"] * closed
    lines = (" -- ".join(corners[at : at + 8]) for at in range(0, len(corners), 8))
    return " --\n      ".join(lines)


class _Writer:
    def __init__(self) -> None:
        self.text = TexText()

    def page(self, page: Page, number: int) -> Iterator[str]:
        yield f"\n% Page {number}{': key' * page.is_key}"
        yield rf"\begin{{Page}}{_numbers(*page.origin)}"
        for item in page.items:
            if isinstance(item, Text):
                lines: Iterator[str] = self._text(item)
            elif isinstance(item, Grid):
                lines = self._grid(item)
            elif isinstance(item, BankColumn):
                lines = self._bank(item)
            else:
                lines = self._stroke(item)
            yield from (f"  {line}" for line in lines)
        yield r"\end{Page}"

    def _lines(self, lines: Sequence[str], right_to_left: bool = False) -> str:
        # The braces keep a line that starts with [ or * from being read as an option of \\.
        return r"\\{}".join(self.text.line(line, right_to_left) for line in lines)

    def _text(self, text: Text) -> Iterator[str]:
        look = _ALIGNMENTS[text.align] + r"\bfseries" * text.bold
        place = _numbers(text.x, text.y, text.width, text.size)
        yield rf"\Text{place}{{{look} {self._lines(text.lines)}}}"

    def _stroke(self, line: Line) -> Iterator[str]:
        yield rf"\Stroke{_numbers(line.weight)}{{{_path(line.points, line.closed)}}}"

    def _bank(self, column: BankColumn) -> Iterator[str]:
        side = "right" if column.right_to_left else "left"
        yield (
            rf"\Text{_numbers(column.x, column.y, column.width, column.size)}"
            rf"{{\Bank{{{side}}}{_numbers(column.indent, column.blank, column.gap)}"
        )
        for entry in column.entries:
            command = r"\Tick" if column.ticks else r"\Word"
            if entry.number:
                command = rf"\Numbered{{{self.text.line(entry.number, column.right_to_left)}}}"
            yield f"  {command}{{{self._lines(entry.lines, column.right_to_left)}}}"
        yield "}"

    def _grid(self, grid: Grid) -> Iterator[str]:
        yield rf"\Drawing{_corner_and_cell(grid)}{_numbers(grid.weight)}{{"
        if grid.answers:
            yield r"  \Answers{"
            for (row, column, direction), letters in grid.answers:
                down, across = STEPS[direction]
                angle, length = degrees(atan2(-down, across)), hypot(down, across) * (letters - 1)
                yield rf"    \Answer{{{row}}}{{{column}}}{{{angle:.0f}}}{_numbers(length)}"
            yield "  }"
        loops = "\n      ".join(_path(loop, True) for loop in outline(grid.area))
        if grid.ruling == "lines":
            yield rf"  \GridLines{{{grid.area.columns}}}{{{grid.area.rows}}}{{{loops}}}"
        if grid.has_outline():
            yield rf"  \Outline{{{loops}}}"
        yield "}"
        yield from self._letters(grid)

    def _letters(self, grid: Grid) -> Iterator[str]:
        scripts = Counter(
            script_macro(letter[0]) for row in grid.letters for letter in row if letter
        )
        script = max(scripts, key=scripts.__getitem__, default="Latin")
        opening, closing = ("{", "}") if script == "Latin" else (rf"{{\In{script}{{", "}}")
        baseline = grid.cell / 2 + grid.drop()
        yield rf"\Letters{_corner_and_cell(grid)}{_numbers(grid.size, baseline)}{opening}"
        for row in grid.letters:
            cells = (self.text.letter(letter, script) if letter else "." for letter in row)
            yield rf"  \Row{{{' '.join(cells)}}}"
        yield closing
