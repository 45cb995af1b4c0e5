"""Edits that put words and letters on the board by hand."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import quoted, quoted_list, tr
from letterloom.puzzle.board import Board
from letterloom.puzzle.geometry import AXIS, Cell, Placement, neighbours, turned
from letterloom.puzzle.values import Puzzle, Word, WordId
from letterloom.text.letters import can_be_hidden


class Fit(NamedTuple):
    """What would happen if a word were dropped at a placement."""

    clashes: frozenset[Cell]
    in_the_way: tuple[WordId, ...]
    crossings: int
    refusal: str | None


def try_placement(board: Board, word: Word, placement: Placement) -> Fit:
    puzzle, rule = board.puzzle, board.puzzle.settings.overlap
    cells = placement.cells(len(word.letters))
    shared = Counter(other for cell in cells for other in board.words_at.get(cell, ()))
    del shared[word.id]
    off_board = [cell for cell in cells if not board.area.has(cell)]
    clashes = set(off_board)
    in_the_way: dict[WordId, None] = {}
    for cell, letter in zip(cells, word.letters, strict=True):
        for other in board.words_at.get(cell, ()):
            in_line = AXIS[puzzle.placements[other].direction] == AXIS[placement.direction]
            if other != word.id and (
                board.letter(cell) != letter
                or not puzzle.settings.may_cross
                or (rule == "cross" and in_line)
                or shared[other] == min(len(cells), len(board.homes[other]))
            ):
                clashes.add(cell)
                in_the_way[other] = None
    for cell in cells if rule == "apart" else ():
        for other in chain(*(board.words_at.get(beside, ()) for beside in neighbours(cell))):
            if other != word.id:
                clashes.add(cell)
                in_the_way[other] = None
    pins = [board.words[other].text for other in in_the_way if other in puzzle.pinned]
    refusal = None
    if not can_be_hidden(word.letters):
        refusal = tr("{word} needs at least two letters.", word=quoted(word.text))
    elif off_board:
        refusal = tr("{word} would run off the board.", word=quoted(word.text))
    elif pins:
        refusal = tr(
            "{word} would clash with the pinned word {pins}. Unpin that first.",
            word=quoted(word.text),
            pins=quoted_list(pins),
        )
    return Fit(frozenset(clashes), tuple(in_the_way), len(shared.keys() - in_the_way), refusal)


def place_by_hand(puzzle: Puzzle, word: WordId, placement: Placement) -> Puzzle:
    """Put `word` down and pin it. Unpinned words in its way are left waiting."""
    placed = puzzle.word(word)
    fit = try_placement(Board(puzzle), placed, placement)
    if fit.refusal:
        raise LetterloomError(fit.refusal)
    puzzle = lift(puzzle, fit.in_the_way)
    letters = dict(zip(placement.cells(len(placed.letters)), placed.letters, strict=True))
    return replace(
        puzzle,
        placements={**puzzle.placements, word: placement},
        unplaced={other: why for other, why in puzzle.unplaced.items() if other != word},
        pinned=puzzle.pinned | {word},
        typed={at: kept for at, kept in puzzle.typed.items() if letters.get(at, kept) == kept},
    )


def next_turn(board: Board, word: Word, placement: Placement, eighths: int) -> Placement:
    """Turn about the middle letter to the next direction that is not refused, sliding inward."""
    for turns in range(1, 8):
        direction = turned(placement.direction, eighths * turns)
        candidate = placement.turned_about(len(word.letters) // 2, direction)
        candidate = slid_onto_board(board, word, candidate)
        if not try_placement(board, word, candidate).refusal:
            return candidate
    raise LetterloomError(tr("{word} has no room to turn here.", word=quoted(word.text)))


def slid_onto_board(board: Board, word: Word, placement: Placement) -> Placement:
    ends = placement.cell(0), placement.cell(len(word.letters) - 1)
    down, across = (
        max(0, -min(span)) or min(0, size - 1 - max(span))
        for span, size in zip(zip(*ends, strict=True), board.area[:2], strict=True)
    )
    return placement.shifted(down, across)


def reversed_in_place(word: Word, placement: Placement) -> Placement:
    return Placement(*placement.cell(len(word.letters) - 1), turned(placement.direction, 4))


def lift(puzzle: Puzzle, words: Collection[WordId]) -> Puzzle:
    """Take `words` off the board, to wait for the engine."""
    gone = set(words)
    return replace(
        puzzle,
        placements={word: at for word, at in puzzle.placements.items() if word not in gone},
        unplaced={word: why for word, why in puzzle.unplaced.items() if word not in gone},
        pinned=puzzle.pinned - gone,
    )


def lift_unpinned(puzzle: Puzzle) -> Puzzle:
    if len(puzzle.placements) == len(puzzle.pinned) and not (puzzle.unplaced or puzzle.filler):
        return puzzle
    unpinned = [word.id for word in puzzle.words if word.id not in puzzle.pinned]
    return replace(lift(puzzle, unpinned), filler=())


def pin(puzzle: Puzzle, words: Iterable[WordId]) -> Puzzle:
    """Keep those of `words` that have a place where they are, through every reroll."""
    return replace(puzzle, pinned=puzzle.pinned | (puzzle.placements.keys() & words))


def unpin(puzzle: Puzzle, words: Iterable[WordId]) -> Puzzle:
    """Free `words`. One that runs in a direction that is switched off loses its place."""
    freed = puzzle.pinned.intersection(words)
    return lift(replace(puzzle, pinned=puzzle.pinned - freed), freed.intersection(puzzle.astray()))


def type_letter(puzzle: Puzzle, cell: Cell, letter: str) -> Puzzle:
    """Fix a filler cell's letter, so that it survives rerolls."""
    board = Board(puzzle)
    if not board.area.has(cell):
        raise LetterloomError(tr("That cell is outside the shape."))
    if words := board.words_at.get(cell):
        raise LetterloomError(
            tr(
                "That cell belongs to {word}. Only filler letters can be typed over.",
                word=quoted(board.words[words[0]].text),
            )
        )
    if cell in board.message_cells:
        raise LetterloomError(tr("That cell holds a letter of the hidden message."))
    return replace(puzzle, typed={**puzzle.typed, cell: letter})


def release_letter(puzzle: Puzzle, cell: Cell) -> Puzzle:
    return replace(puzzle, typed={at: letter for at, letter in puzzle.typed.items() if at != cell})
