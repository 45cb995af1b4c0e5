"""How well made a layout is: words that cross, and that are not stacked, on the edge or bunched.

Cells are bits of one integer here, in the order in which `Lanes` numbers them.
"""

from collections.abc import Iterator
from functools import lru_cache, reduce
from math import ceil, sqrt
from operator import or_
from typing import NamedTuple

from letterloom.engine.straight.lanes import Lanes
from letterloom.engine.straight.layout import CellNumbers, Layout
from letterloom.puzzle.directions import AXIS, is_diagonal
from letterloom.puzzle.values import Puzzle, WordId

STACKED_FROM = 3  # cells side by side
PLAIN_FROM = 5  # letters of the message in a row
# The shares of the words that a well-made puzzle may have of each flaw.
_MOST_STACKED, _MOST_UNCROSSED, _MOST_ON_EDGE = 0.11, 0.04, 0.09
_DIAGONALS = (0.39, 0.61)
_LARGEST_BARE = 3
_A_BROKEN_RULE = 5


class Flaws(NamedTuple):
    stacked: list[WordId]
    uncrossed: list[WordId]
    on_edge: list[WordId]
    bare: int  # a bit for the bottom right corner of each square that is too large to have no word
    plain: list[int]  # cells in the middle of a stretch of the message that can be read off
    excess: float  # how far all these go beyond what is well made, in words

    def cost(self) -> float:
        """Lower is better, among well-made layouts too."""
        return 3 * self.excess + len(self.stacked) + 1.5 * len(self.uncrossed) + len(self.on_edge)


class Outline(NamedTuple):
    inside: int
    edges: tuple[int, ...]  # for each side, the cells that have no neighbour there


@lru_cache(maxsize=3)
def outline_of(lanes: Lanes) -> Outline:
    digits = bytearray(b"0" * lanes.span)
    for number in lanes.cells:
        digits[-1 - number] = ord("1")
    inside, stride = int(digits, 2), lanes.stride
    shifted = inside << 1, inside >> 1, inside << stride, inside >> stride
    return Outline(inside, tuple(inside & ~neighbours for neighbours in shifted))


@lru_cache(maxsize=512)
def line_of(step: int, length: int) -> int:
    return sum(1 << (step * index) for index in range(length))


@lru_cache(maxsize=256)
def cells_of(path: CellNumbers) -> int:
    first, last = path[0], path[-1]
    return line_of(abs(path[1] - first) if last != first else 0, len(path)) << (
        first if first < last else last
    )


def bare_squares(free: int, stride: int, side: int) -> int:
    """The bottom right corner of each square of this side that lies wholly in `free`."""
    for step in (1, stride):
        reached = 1
        while reached < side:
            more = min(reached, side - reached)
            free &= free << (step * more)
            reached += more
    return free


def bare_side(layout: Layout) -> int:
    """The side from which an empty square is a flaw. A board with few words cannot do without."""
    letters = sum(map(len, layout.codes.values()))
    return max(_LARGEST_BARE + 1, min(12, round(1.3 * len(layout.lanes.cells) / max(letters, 1))))


def flaws_of(layout: Layout, puzzle: Puzzle) -> Flaws:
    """Pinned words count too, but only unpinned ones are asked to be better."""
    lanes, outline = layout.lanes, outline_of(layout.lanes)
    masks, used, shared = {}, 0, 0
    by_axis: list[list[WordId]] = [[], [], [], []]
    for word, path in layout.paths.items():
        masks[word] = mask = cells_of(path)
        shared |= used & mask
        used |= mask
        by_axis[AXIS[layout.placements[word].direction]].append(word)
    stacked = [
        word for words in by_axis if words[1:] for word in _stacked(words, masks, lanes.stride)
    ]
    can_cross = len(masks) > 1 and lanes.can_cross and layout.may_cross
    uncrossed = [
        word
        for word, mask in masks.items()
        if can_cross and not mask & shared and layout.codes[word][1:]
    ]
    border = outline.edges[0] | outline.edges[1] | outline.edges[2] | outline.edges[3]
    on_edge = [
        word
        for word, mask in masks.items()
        if mask & border == mask
        and word not in puzzle.pinned
        and any(mask & edge == mask for edge in outline.edges)
    ]
    free, side = outline.inside & ~used, bare_side(layout)
    bare = bare_squares(free, lanes.stride, side)
    plain = _plain_stretches(layout, puzzle)
    count = len(masks)
    excess = (
        _A_BROKEN_RULE * len(uncrossed) * puzzle.settings.all_cross
        + max(0, len(stacked) - int(_MOST_STACKED * count))
        + max(0, len(uncrossed) - int(_MOST_UNCROSSED * count))
        + max(0, len(on_edge) - int(_MOST_ON_EDGE * count))
        + max(0, sqrt(bare.bit_count()) - count / 40) / 2
        + 2 * len(plain)
        + _diagonals_astray(len(by_axis[1]) + len(by_axis[3]), count, puzzle)
    )
    return Flaws(stacked, uncrossed, on_edge, bare, plain, excess)


def _stacked(words: list[WordId], masks: dict[WordId, int], stride: int) -> Iterator[WordId]:
    """Those of these parallel words that run beside another."""
    everyone = reduce(or_, map(masks.__getitem__, words))
    halos = {}
    for word in words:
        mask = masks[word]
        halo = mask << 1 | mask >> 1 | mask << stride | mask >> stride
        if (halo & (everyone ^ mask)).bit_count() >= STACKED_FROM - 1:
            halos[word] = halo
    for word in halos:
        mask = masks[word]
        if any(
            other != word and (mask & halo).bit_count() >= STACKED_FROM
            for other, halo in halos.items()
        ):
            yield word


def _plain_stretches(layout: Layout, puzzle: Puzzle) -> list[int]:
    left = len(puzzle.message.letters)
    if left < PLAIN_FROM:
        return []
    lanes, owners = layout.lanes, layout.owners
    step = -1 if puzzle.right_to_left else 1
    found, run, last = [], 0, 0
    for cell in lanes.reading_order(puzzle.right_to_left):
        if owners[cell]:
            continue
        run, last, left = run + 1 if cell == last + step else 1, cell, left - 1
        if run == PLAIN_FROM:
            found.append(cell - 2 * step)
            run = 2  # what would be left if a word took that cell
        if not left:
            break
    return found


def _diagonals_astray(diagonals: int, count: int, puzzle: Puzzle) -> float:
    settings = puzzle.settings
    if settings.favour_diagonals or 2 * sum(map(is_diagonal, settings.directions)) != len(
        settings.directions
    ):
        return 0
    least, most = _DIAGONALS
    return max(
        0,
        min(count // 2, ceil(least * count)) - diagonals,
        diagonals - max((count + 1) // 2, int(most * count)),
    )
