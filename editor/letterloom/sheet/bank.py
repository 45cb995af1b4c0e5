"""The word bank: what it lists, and its balanced columns."""

from collections.abc import Sequence
from math import ceil
from random import Random

from letterloom.base.translation import quoted_list, tr
from letterloom.book.look import Look
from letterloom.puzzle.values import Puzzle, Word
from letterloom.sheet.flow import Flow
from letterloom.sheet.primitives import LINE_HEIGHT, Align, BankColumn, BankEntry, Collate
from letterloom.text.languages import script_of
from letterloom.text.letters import Letters

_USUAL_COLUMNS = 4
_ROWS_BEFORE_MORE_COLUMNS = 8
_SCRAMBLE_TRIES = 40


def bank_texts(puzzle: Puzzle, look: Look, is_key: bool, collate: Collate) -> list[str]:
    """Only placed words are listed: nobody should hunt for one that is not there."""
    words = [word for word in puzzle.words if word.id in puzzle.placements and word.role != "bonus"]
    if look.bank == "count" and not is_key:
        return [tr("Words to find: {count}", count=len(words))]
    # Sorting clues or scrambles by their answers would be a hint.
    if look.sort_bank and look.bank in ("words", "count"):
        hidden = list(map(puzzle.spelling().hidden_part, (word.text for word in words)))
        words = [words[at] for at in collate(hidden, puzzle.language)]
    if is_key or look.bank == "words":
        bonus = [tr("{word} (bonus)", word=word.text) for word in bonus_words(puzzle) if is_key]
        return [*(word.text for word in words), *bonus]
    if look.bank == "clues":
        return [
            f"{word.clue or word.letters[0] + '…'}\u00a0({len(word.letters)})" for word in words
        ]
    rude = ["".join(letters) for letters in puzzle.blocked_words()]
    listed = {word.letters for word in words}
    return [_scrambled(word, puzzle.seed, rude, listed) for word in words]


def bonus_words(puzzle: Puzzle) -> list[Word]:
    return [word for word in puzzle.words if word.role == "bonus" and word.id in puzzle.placements]


def bonus_line(puzzle: Puzzle) -> str:
    count = len(bonus_words(puzzle))
    if count == 1:
        return tr("There is also 1 bonus word, which is not listed.")
    return (
        tr("There are also {count} bonus words, which are not listed.", count=count)
        if count
        else ""
    )


def bank_warnings(puzzle: Puzzle, look: Look) -> list[str]:
    clueless = [
        word.text for word in puzzle.words_in_play() if not word.clue and word.role != "bonus"
    ]
    if look.bank != "clues" or not clueless:
        return []
    return [
        tr("No clue is given for {words}: the first letter stands in.", words=quoted_list(clueless))
    ]


def _scrambled(word: Word, seed: int, rude: Sequence[str], listed: set[Letters]) -> str:
    rng, letters = Random(f"{seed} {word.text}"), list(word.letters)
    for _ in range(_SCRAMBLE_TRIES):
        rng.shuffle(letters)
        text = "".join(letters)
        if tuple(letters) not in listed and not any(blocked in text for blocked in rude):
            break
    else:
        letters = sorted(letters, reverse=tuple(sorted(letters)) == word.letters)
    # Joined up, these letters would take shapes that belong to no word.
    joins = script_of(letters[0]) in ("ARABIC", "DEVANAGARI", "THAI")
    return (" " if joins else "").join(letters)


class WordBank:
    def __init__(self, flow: Flow, puzzle: Puzzle, is_key: bool, size: float) -> None:
        look = flow.look
        self.flow = flow
        self.texts = bank_texts(puzzle, look, is_key, flow.collate)
        self.right_to_left = puzzle.right_to_left
        self.size = size
        self.is_count = look.bank == "count" and not is_key
        self.numbered = look.bank in ("clues", "scrambled")
        self.ticks = look.tick_boxes and not (is_key or self.numbered or self.is_count)
        self.indent = 1.25 * size if self.ticks else 0.0
        if self.numbered:
            self.indent = flow.ruler.width(f"{'0' * len(str(len(self.texts)))}.", size) + size / 2
        longest = max((len(word.letters) for word in puzzle.words_in_play()), default=0)
        self.blank = (
            min(max(5.0, 0.72 * longest), 9.0) * size if self.numbered and not is_key else 0.0
        )
        self.gap = (0.55 if self.blank else 0.18) * size
        self.between = (0.9 if look.large_print else 1.4) * size
        self.widest = max((flow.ruler.width(text, size) for text in self.texts), default=0)

    def height(self, width: float) -> float:
        columns = self._columns(0, width, float("inf"))
        return max((self._height(column.entries) for column in columns), default=0)

    def least_width(self) -> float:
        return self.indent + min(self.widest, 12 * self.size) + self.blank

    def set(self) -> None:
        flow, done = self.flow, 0
        while done < len(self.texts):
            flow.need(self.size * LINE_HEIGHT * min(2, len(self.texts) - done))
            columns = self._columns(done, flow.width, flow.room)
            if not columns and flow.y:
                flow.turn_page()
                continue
            if not columns:  # one entry is longer than a page
                number = f"{done + 1}. " if self.numbered else ""
                align: Align = "right" if self.right_to_left else "left"
                flow.paragraph(number + self.texts[done], self.size, align)
                done += 1
                continue
            flow.add(*(c._replace(x=c.x + flow.left, y=flow.y) for c in columns))
            flow.y += max(self._height(column.entries) for column in columns)
            done += sum(len(column.entries) for column in columns)
            if done < len(self.texts):
                flow.turn_page()

    def _columns(self, first: int, width: float, height: float) -> list[BankColumn]:
        """As many entries from `first` on as fit, centred in `width`."""
        remaining = len(self.texts) - first
        natural = self.indent + self.widest + self.blank
        # Long clues wrap sooner than leave half the page empty.
        narrowest = min(natural, self.indent + 11 * self.size + self.blank)
        count = max(1, int((width + self.between) / (narrowest + self.between)))
        wanted = max(_USUAL_COLUMNS, ceil(remaining / _ROWS_BEFORE_MORE_COLUMNS))
        rows_that_fit = max(1.0, (height + self.gap) / (self.size * LINE_HEIGHT + self.gap))
        if width > 20 * self.size or remaining > rows_that_fit:
            count = max(1, min(count, wanted, ceil(remaining / 2)))
        else:
            count = 1
        column_width = min(natural, (width - (count - 1) * self.between) / count)
        blank = min(self.blank, 0.45 * (column_width - self.indent))
        if column_width == natural:
            blank = self.blank
        stacks = self._stacks(first, count, column_width - self.indent - blank, height)
        spare = (width - len(stacks) * column_width) / max(1, len(stacks) - 1)
        pitch = column_width + min(spare, 4.5 * self.size)
        left = (width - column_width - (len(stacks) - 1) * pitch) / 2
        places = range(len(stacks))[:: -1 if self.right_to_left else 1]
        look = (self.size, self.gap, self.indent, blank, self.ticks, self.right_to_left)
        return [
            BankColumn(left + place * pitch, 0, column_width, tuple(stack), *look)
            for place, stack in zip(places, stacks, strict=True)
        ]

    def _stacks(self, first: int, count: int, width: float, height: float) -> list[list[BankEntry]]:
        stacks: list[list[BankEntry]] = [[]]
        used = -self.gap
        for index in range(first, len(self.texts)):
            lines = self.flow.ruler.wrap(self.texts[index], width, self.size)
            entry = BankEntry(lines, f"{index + 1}." if self.numbered else "")
            tall = self._height([entry])
            if used + self.gap + tall > height + 1e-6:
                if len(stacks) == count or tall > height:
                    return list(filter(None, stacks))
                stacks.append([])
                used = -self.gap
            stacks[-1].append(entry)
            used += self.gap + tall
        balanced = self._balanced([entry for stack in stacks for entry in stack], count)
        fits = all(self._height(stack) <= height + 1e-6 for stack in balanced)
        return list(filter(None, balanced if fits else stacks))

    def _balanced(self, entries: list[BankEntry], count: int) -> list[list[BankEntry]]:
        heights = [self._height([entry]) + self.gap for entry in entries]
        stacks, start = [], 0
        for columns_left in range(count, 0, -1):
            share, end, used = sum(heights[start:]) / columns_left, start, 0.0
            while end < len(entries) and used < share - 1e-6:
                used, end = used + heights[end], end + 1
            stacks.append(entries[start:end])
            start = end
        return stacks

    def _height(self, entries: Sequence[BankEntry]) -> float:
        lines = sum(len(entry.lines) for entry in entries)
        return lines * self.size * LINE_HEIGHT + (len(entries) - 1) * self.gap
