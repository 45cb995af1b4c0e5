"""Turn an existing grid of letters and its word list into a puzzle."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any
from unicodedata import normalize

from letterloom.base.errors import LetterloomError, user_error
from letterloom.base.limits import MAX_SIDE, MAX_TIMES, check_size, check_word_count
from letterloom.base.translation import quoted, tr_plural
from letterloom.lists.word_list import Entry
from letterloom.puzzle.audit.fairness import audit
from letterloom.puzzle.audit.readings import LetterRows, find_readings, index_by_prefix
from letterloom.puzzle.audit.walks import walk_readings, word_tree
from letterloom.puzzle.board import Board
from letterloom.puzzle.directions import DIRECTIONS, in_compass_order
from letterloom.puzzle.edits.entries import add_entries
from letterloom.puzzle.geometry import Area, Cell
from letterloom.puzzle.kinds import checked_kind
from letterloom.puzzle.routes import Route, RouteKind, first_direction, is_of_kind
from letterloom.puzzle.settings import Overlap, Settings
from letterloom.puzzle.shapes.shape import painted_shape
from letterloom.puzzle.values import Filler, Puzzle, WordId
from letterloom.text.digraphs import DIGRAPHS, is_digraph
from letterloom.text.language_hints import likely_languages
from letterloom.text.languages import language_name
from letterloom.text.letters import Letters, Spelling, can_be_hidden, graphemes, without_invisibles

_OUTSIDE_MARKS = ".·_#*-"
_SEPARATORS_TO_SPACES = dict.fromkeys(map(ord, ',;|"+'), " ")

_DIGRAPH_CHARACTERS = frozenset("ĲĳǄǅǆǇǈǉǊǋǌ")

GridText = list[list[str]]


def puzzle_from_grid(
    grid_text: str,
    entries: Sequence[Entry],
    language: str | None = None,
    kind: RouteKind = "straight",
    takes_all: bool = False,
) -> Puzzle:
    """Make a puzzle from a typed grid by finding each entry in it. Missing words are unplaced.

    With `takes_all`, each word counts as hidden as often as it reads, and a missing one as absent.
    """
    marks = read_grid(grid_text)
    text = "".join(map("".join, marks))
    digraphs = {mark.lower() for row in marks for mark in row if is_digraph(mark)}
    settings = Settings(
        size=(len(marks), len(marks[0])),
        path=kind,
        directions=DIRECTIONS,
        language=language or _language_with(digraphs, entries),
        digraphs=bool(digraphs),
        case="lower" if text.islower() else "upper",
        sharp_s="keep" if "ß" in text or "ẞ" in text else "ss",
    )
    best = _locate_words(marks, entries, settings)
    for respelled in _other_spellings(settings, entries):
        if best.unplaced:
            other = _locate_words(marks, entries, respelled)
            best = min(best, other, key=lambda puzzle: len(puzzle.unplaced))
    best = _with_every_reading(best) if takes_all else best
    used = filter(None, map(first_direction, best.routes.values()))
    directions = in_compass_order(used) or DIRECTIONS
    has_merges = any(problem.kind == "overlap" for problem in audit(Board(best)).problems)
    overlap: Overlap = "merge" if has_merges else "cross"
    settings = replace(best.settings, directions=directions, overlap=overlap)
    return checked_kind(replace(best, settings=settings))


def letters_left_over(puzzle: Puzzle) -> str:
    """The letters that no word uses, in reading order. They often spell a message."""
    board = Board(puzzle)
    cells = (x for x in board.area.reading_order(puzzle.right_to_left) if x not in board.words_at)
    return "".join(board.letter(cell) or "" for cell in cells)


def reading_counts(puzzle: Puzzle) -> dict[WordId, int]:
    """How often each word reads, not counting where it is inside a longer listed word."""
    return {word: len(routes) for word, routes in _own_readings(puzzle).items()}


def _own_readings(puzzle: Puzzle) -> dict[WordId, list[Route]]:
    sought = [word.letters for word in puzzle.words]
    readings = _readings(Board(puzzle).letters, sought, puzzle.settings.path)
    own, taken = dict[WordId, list[Route]](), dict[Cell, list[Route]]()
    for word in sorted(puzzle.words, key=lambda word: -len(word.letters)):
        distinct = {frozenset(route): route for route in readings.get(word.letters, ())[::-1]}
        own[word.id] = sorted(
            route
            for cells, route in distinct.items()
            if not any(cells < set(longer) for longer in taken.get(route[0], ()))
        )
        for route in own[word.id]:
            for cell in route:
                taken.setdefault(cell, []).append(route)
    return own


def _with_every_reading(puzzle: Puzzle) -> Puzzle:
    own, letters = _own_readings(puzzle), Board(puzzle).letters
    words = tuple(replace(word, times=min(MAX_TIMES, len(own[word.id]))) for word in puzzle.words)
    check_word_count(sum(word.times for word in words))
    routes = {at: x for w in words for at, x in zip(w.answer_ids(), own[w.id], strict=False)}
    return replace(puzzle, words=words, routes=routes, unplaced={}, filler=_filler(letters, routes))


def _readings(
    grid: LetterRows, sought: Iterable[Letters], kind: RouteKind
) -> dict[Letters, list[Route]]:
    """The routes that spell each word."""
    words = list(filter(can_be_hidden, sought))
    if kind == "straight":
        found = find_readings(grid, index_by_prefix(words))
    else:
        cells = {(r, c): (x,) for r, row in enumerate(grid) for c, x in enumerate(row) if x}
        found = walk_readings(cells, (len(grid), len(grid[0])), kind, word_tree(words))
    readings: dict[Letters, list[Route]] = {}
    for letters, route in found:
        readings.setdefault(letters, []).append(route)
    return readings


def _filler(grid: LetterRows, routes: Mapping[WordId, Route]) -> Filler:
    used = set(chain(*routes.values()))
    return tuple(
        tuple("" if (r, c) in used else letter or "" for c, letter in enumerate(row))
        for r, row in enumerate(grid)
    )


def _language_with(digraphs: set[str], entries: Sequence[Entry]) -> str | None:
    """The likeliest of the languages that have most of a grid's digraphs. None if it has none."""
    if not digraphs:
        return None
    texts = [entry.text for entry in entries]
    tags = [*filter(DIGRAPHS.__contains__, likely_languages(texts, True, False)), *DIGRAPHS]
    return max(tags, key=lambda tag: len(digraphs.intersection(DIGRAPHS[tag])))


def _other_spellings(settings: Settings, entries: Sequence[Entry]) -> Iterator[Settings]:
    """The ways in which a grid may differ from its list: many drop the accents or the articles."""
    text = "".join(entry.text for entry in entries).lower()
    changes: list[dict[str, Any]] = [{}, {"accents": "fold"}]
    if "œ" in text or "æ" in text:
        changes += [change | {"ligatures": "split"} for change in changes]
    if not text.isascii():
        changes.append({"accents": "expand"})
    for change in (*changes[1:], *(change | {"articles": "omit"} for change in changes)):
        yield replace(settings, **change)


def read_grid(text: str) -> GridText:
    """Split a typed grid into rows of cells. A dot marks a missing cell.

    Gaps between the cells are optional, unless some hold two letters.
    """
    lines = [line for line in text.splitlines() if any(map(str.isalnum, line)) or "." in line]
    if not lines:
        raise user_error("The grid has no letters.")
    check_size(len(lines), 1)
    marks, spaced = [], []
    for line in lines:
        pieces = without_invisibles(line).translate(_SEPARATORS_TO_SPACES).split()
        check_size(len(lines), max(1, len(pieces), sum(map(len, pieces)) // 8))
        marks.append([mark for piece in pieces for mark in graphemes(piece[: 8 * MAX_SIDE])])
        spaced.append([normalize("NFKC", x) if x in _DIGRAPH_CHARACTERS else x for x in pieces])
    if _has_digraph_cells(spaced):
        marks = [
            [x.upper() if x.istitle() and is_digraph(x.upper()) else x for x in row]
            for row in spaced
        ]
    check_size(len(marks), max(map(len, marks)))
    for number, row in enumerate(marks, 1):
        if len(row) != len(marks[0]):
            raise LetterloomError(
                tr_plural(
                    "Row {number} of the grid has {count} letter, but row 1 has {first}. "
                    "Use a dot for an empty cell. If some cells hold two letters, "
                    "put spaces between all of them.",
                    "Row {number} of the grid has {count} letters, but row 1 has {first}. "
                    "Use a dot for an empty cell. If some cells hold two letters, "
                    "put spaces between all of them.",
                    len(row),
                    number=number,
                    first=len(marks[0]),
                )
            )
    return marks


def _has_digraph_cells(rows: GridText) -> bool:
    """Whether the gaps in a grid part it into single letters and some digraphs."""
    pieces = set().union(*rows)
    longer = [piece for piece in pieces if len(graphemes(piece[:MAX_SIDE])) > 1]
    return 0 < len(longer) < len(pieces) and all(is_digraph(piece.lower()) for piece in longer)


def _locate_words(marks: GridText, entries: Sequence[Entry], settings: Settings) -> Puzzle:
    """A puzzle on the grid `marks`, with a route for each entry found there under `settings`."""
    puzzle, _ = add_entries(Puzzle(settings=settings), entries)
    spelling = puzzle.spelling()
    letters = {mark: _grid_letter(mark, spelling) for row in marks for mark in row}
    grid = tuple(tuple(letters[mark] for mark in row) for row in marks)
    outside = {(r, c) for r, row in enumerate(grid) for c, letter in enumerate(row) if not letter}
    area = Area(len(grid), len(grid[0]), frozenset(outside))
    cuts = chain(*(spelling.readings(word.letters) for word in puzzle.words))
    readings = _readings(grid, cuts, settings.path)
    # The grid's maker may have given a word's NG two cells, where this program would give it one.
    words = []
    for word in puzzle.words:
        in_grid = filter(readings.__contains__, spelling.readings(word.letters))
        words.append(replace(word, letters=next(in_grid, word.letters)))
    routes = {}
    words_at: dict[tuple[int, int], set[int]] = {}
    # Longest first, so that SUN takes its own route and not the one inside SUNFLOWER.
    for word in sorted(words, key=lambda word: -len(word.letters)):
        if candidates := readings.get(word.letters):
            routes[word.id] = route = min(
                candidates,
                key=lambda route: (
                    bool(set.intersection(*(words_at.get(cell, set()) for cell in route))),
                    not is_of_kind(route, settings.path, area),
                    DIRECTIONS.index(first_direction(route) or "E"),
                ),
            )
            for cell in route:
                words_at.setdefault(cell, set()).add(word.id)
    return replace(
        puzzle,
        words=tuple(words),
        area=area,
        shape=painted_shape(area) if outside else None,
        routes=routes,
        unplaced={word.id: "missing" for word in puzzle.words if word.id not in routes},
        filler=_filler(grid, routes),
    )


def _grid_letter(mark: str, spelling: Spelling) -> str:
    """The letter that a typed cell stands for, or "" if it marks a cell outside the shape."""
    if mark in _OUTSIDE_MARKS:
        return ""
    accents = "keep" if spelling.accents == "expand" else spelling.accents
    if letter := spelling._replace(accents=accents, ligatures="keep").letter(mark):
        return letter
    if is_digraph(mark.lower()):
        raise user_error(
            "The grid has {mark} in one cell, which is not a letter in this language ({language}).",
            mark=quoted(mark),
            language=language_name(spelling.language),
        )
    raise user_error(
        "The grid has {mark}, which is not a letter. Remove it, or use a dot for no cell.",
        mark=quoted(mark),
    )
