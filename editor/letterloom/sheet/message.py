"""The hidden message: blanks on the sheet, and its text on the key."""

from letterloom.puzzle.values import Puzzle
from letterloom.sheet.flow import Flow
from letterloom.sheet.primitives import LINE_HEIGHT, Line


class MessageLines:
    """A blank for each letter of the hidden message, word by word. The key prints the text."""

    def __init__(self, flow: Flow, puzzle: Puzzle, is_key: bool) -> None:
        self.flow = flow
        self.puzzle = puzzle
        self.is_key = is_key
        self.size = flow.look.type_size()
        self.pitch = 1.55 * self.size
        self.row_height = 2.1 * self.size

    def height(self, width: float) -> float:
        if not self.puzzle.message.letters:
            return 0
        if self.is_key:
            lines = self.flow.ruler.wrap(self.puzzle.message.text, width, self.size, True)
            return self.size * (0.8 + len(lines) * LINE_HEIGHT)
        return 0.8 * self.size + len(self._rows(width)) * self.row_height

    def set(self) -> None:
        flow = self.flow
        if not self.puzzle.message.letters:
            return
        flow.y += 0.8 * self.size
        flow.need(min(self.height(flow.width) - 0.8 * self.size, flow.height / 2))
        if self.is_key:
            flow.paragraph(self.puzzle.message.text, self.size, bold=True)
            return
        for row in self._rows(flow.width):
            flow.need(self.row_height)
            flow.y += self.row_height
            start = flow.left + (flow.width - len(row) * self.pitch) / 2
            for index, mark in enumerate(row[::-1] if self.puzzle.right_to_left else row):
                left, rule = start + (index + 0.12) * self.pitch, flow.y - 0.25 * self.size
                if mark != " ":
                    flow.add(Line(((left, rule), (left + 0.76 * self.pitch, rule))))

    def _rows(self, width: float) -> list[str]:
        from textwrap import wrap

        spelling = self.puzzle.spelling()
        groups = ("_" * len(spelling.letters(word)) for word in self.puzzle.message.text.split())
        return wrap(" ".join(filter(None, groups)), max(1, int(width / self.pitch)))
