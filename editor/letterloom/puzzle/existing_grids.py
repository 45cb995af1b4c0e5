"""Turn an existing grid of letters and its word list into a puzzle."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from letterloom.base.errors import user_error
from letterloom.base.limits import MAX_SIDE, check_size
from letterloom.base.translation import quoted
from letterloom.lists.word_list import Entry
from letterloom.puzzle.audit.fairness import audit
from letterloom.puzzle.audit.readings import find_readings, index_by_prefix
from letterloom.puzzle.board import Board
from letterloom.puzzle.directions import DIRECTIONS, in_compass_order
from letterloom.puzzle.edits.entries import add_entries
from letterloom.puzzle.geometry import Area
from letterloom.puzzle.routes import Route, first_direction
from letterloom.puzzle.settings import Overlap, Settings
from letterloom.puzzle.shapes.shape import painted_shape
from letterloom.puzzle.values import Puzzle
from letterloom.text.letters import Letters, Spelling, can_be_hidden, graphemes, without_invisibles

_OUTSIDE_MARKS = ".·_#*-"
_SEPARATORS_TO_SPACES = dict.fromkeys(map(ord, ',;|"+'), " ")

GridText = list[list[str]]


def puzzle_from_grid(
    grid_text: str, entries: Sequence[Entry], language: str | None = None
) -> Puzzle:
    """Make a puzzle from a typed grid by finding each entry in it. Missing words are unplaced."""
    marks = read_grid(grid_text)
    text = "".join(map("".join, marks))
    settings = Settings(
        size=(len(marks), len(marks[0])),
        directions=DIRECTIONS,
        language=language,
        case="lower" if text.islower() else "upper",
        sharp_s="keep" if "ß" in text or "ẞ" in text else "ss",
    )
    # Many grids drop the accents and the articles that their lists keep.
    best = _locate_words(marks, entries, settings)
    changes: list[dict[str, Any]] = [{"accents": "fold"}, {"articles": "omit"}]
    for change in (*changes, changes[0] | changes[1]):
        if best.unplaced:
            other = _locate_words(marks, entries, replace(settings, **change))
            best = min(best, other, key=lambda puzzle: len(puzzle.unplaced))
    used = filter(None, map(first_direction, best.routes.values()))
    directions = in_compass_order(used) or DIRECTIONS
    has_merges = any(problem.kind == "overlap" for problem in audit(Board(best)).problems)
    overlap: Overlap = "merge" if has_merges else "cross"
    return replace(best, settings=replace(best.settings, directions=directions, overlap=overlap))


def read_grid(text: str) -> GridText:
    """Split a typed grid into rows of cells. Gaps are optional, and a dot marks a missing cell."""
    lines = [line for line in text.splitlines() if any(map(str.isalnum, line)) or "." in line]
    if not lines:
        raise user_error("The grid has no letters.")
    check_size(len(lines), 1)
    marks = []
    for line in lines:
        pieces = without_invisibles(line).translate(_SEPARATORS_TO_SPACES).split()
        check_size(len(lines), max(1, len(pieces), sum(map(len, pieces)) // 8))
        marks.append([mark for piece in pieces for mark in graphemes(piece[: 8 * MAX_SIDE])])
    check_size(len(marks), max(map(len, marks)))
    for number, row in enumerate(marks, 1):
        if len(row) != len(marks[0]):
            raise user_error(
                "Row {number} of the grid has {count} letters, but row 1 has {first}. "
                "Use a dot for an empty cell.",
                number=number,
                count=len(row),
                first=len(marks[0]),
            )
    return marks


def _locate_words(marks: GridText, entries: Sequence[Entry], settings: Settings) -> Puzzle:
    """A puzzle on the grid `marks`, with a route for each entry found there under `settings`."""
    puzzle, _ = add_entries(Puzzle(settings=settings), entries)
    spelling = puzzle.spelling()
    letters = {mark: _grid_letter(mark, spelling) for row in marks for mark in row}
    grid = tuple(tuple(letters[mark] for mark in row) for row in marks)
    outside = {(r, c) for r, row in enumerate(grid) for c, letter in enumerate(row) if not letter}
    area = Area(len(grid), len(grid[0]), frozenset(outside))
    sought = [word for word in puzzle.words if can_be_hidden(word.letters)]
    readings: dict[Letters, list[Route]] = {}
    for found, route in find_readings(grid, index_by_prefix(word.letters for word in sought)):
        readings.setdefault(found, []).append(route)
    routes = {}
    words_at: dict[tuple[int, int], set[int]] = {}
    # Longest first, so that SUN takes its own route and not the one inside SUNFLOWER.
    for word in sorted(sought, key=lambda word: -len(word.letters)):
        if candidates := readings.get(word.letters):
            routes[word.id] = route = min(
                candidates,
                key=lambda route: (
                    bool(set.intersection(*(words_at.get(cell, set()) for cell in route))),
                    DIRECTIONS.index(first_direction(route) or "E"),
                ),
            )
            for cell in route:
                words_at.setdefault(cell, set()).add(word.id)
    return replace(
        puzzle,
        area=area,
        shape=painted_shape(area) if outside else None,
        routes=routes,
        unplaced={word.id: "missing" for word in puzzle.words if word.id not in routes},
        filler=tuple(
            tuple("" if (r, c) in words_at else letter for c, letter in enumerate(row))
            for r, row in enumerate(grid)
        ),
    )


def _grid_letter(mark: str, spelling: Spelling) -> str:
    """The letter that a typed cell stands for, or "" if it marks a cell outside the shape."""
    if mark in _OUTSIDE_MARKS:
        return ""
    if letter := spelling.letter(mark):
        return letter
    raise user_error(
        "The grid has {mark}, which is not a letter. Remove it, or use a dot for no cell.",
        mark=quoted(mark),
    )
