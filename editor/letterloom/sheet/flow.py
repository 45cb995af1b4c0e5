"""Sets things one under another, and turns the page when they run out of room."""

from letterloom.book.look import Look
from letterloom.book.wording import Wording
from letterloom.sheet.primitives import LINE_HEIGHT, Align, Collate, Item, Measure, Text
from letterloom.text.letters import graphemes


class Ruler:
    """Measures and breaks text in one style's font."""

    def __init__(self, measure: Measure, font: str) -> None:
        self._measure = measure
        self._font = font

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return self._measure(text, self._font, bold) * size

    def wrap(self, text: str, width: float, size: float, bold: bool = False) -> tuple[str, ...]:
        """Breaks at spaces, and inside a word only if that is wider than a line."""
        if self.width(text, size, bold) <= width + 1e-6:
            return (text,)
        lines = [""]
        for word in text.split(" "):
            if self.width(joined := f"{lines[-1]} {word}".lstrip(), size, bold) <= width:
                lines[-1] = joined
            elif self.width(word, size, bold) <= width:
                lines.append(word)
            else:
                lines.append("")
                for letter in graphemes(word):
                    if lines[-1] and self.width(lines[-1] + letter, size, bold) > width:
                        lines.append("")
                    lines[-1] += letter
        return tuple(filter(None, lines))

    def shorten(self, text: str, width: float, size: float, bold: bool = False) -> str:
        if self.width(text, size, bold) <= width:
            return text
        letters = graphemes(text)[: int(width / size * 6)]
        while letters and self.width("".join(letters) + "…", size, bold) > width:
            letters.pop()
        return "".join(letters).rstrip() + "…"


class Flow:
    """`left` and `width` may be narrowed for the rest of a page, to set text beside a grid."""

    def __init__(
        self,
        look: Look,
        wording: Wording,
        ruler: Ruler,
        collate: Collate,
        width: float,
        height: float,
    ) -> None:
        self.look = look
        self.wording = wording
        self.ruler = ruler
        self.collate = collate
        self.full_width = width
        self.height = height
        self.pages: list[list[Item]] = []
        self.warnings: list[str] = []
        self.turn_page()

    def turn_page(self) -> None:
        self.pages.append([])
        self.left, self.width, self.y = 0.0, self.full_width, 0.0

    @property
    def room(self) -> float:
        return self.height - self.y

    def need(self, height: float) -> None:
        if height > self.room + 1e-6 and self.y:
            self.turn_page()

    def add(self, *items: Item) -> None:
        self.pages[-1] += items

    def paragraph(
        self, text: str, size: float, align: Align = "centre", bold: bool = False
    ) -> None:
        lines = self.ruler.wrap(text, self.width, size, bold)
        while lines:
            self.need(size * LINE_HEIGHT)
            count = max(1, int((self.room + 1e-6) / (size * LINE_HEIGHT)))
            block = Text(self.left, self.y, self.width, lines[:count], size, align, bold)
            self.add(block)
            self.y += block.height
            lines = lines[count:]

    def heading(self, text: str, size: float) -> None:
        """A long heading is set smaller, so that it leaves the page to the puzzle."""
        least = self.look.type_size(1.1)
        while size > least and len(self.ruler.wrap(text, self.width, size, True)) > 2:
            size = max(least, size * 0.9)
        self.paragraph(text, size, bold=True)
