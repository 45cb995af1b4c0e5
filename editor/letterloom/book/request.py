"""Turn option values, as the command line and `make` take them, into a puzzle to lay out."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import cast

from letterloom.base.errors import LetterloomError, require_choice
from letterloom.base.translation import quoted, tr
from letterloom.engine.copies import draw_seed
from letterloom.lists.word_list import Entry
from letterloom.puzzle.entries import add_entries, set_message, set_title
from letterloom.puzzle.geometry import DIRECTIONS, PRESETS, Direction, in_compass_order
from letterloom.puzzle.settings import Size
from letterloom.puzzle.values import Puzzle

MAX_SEED = 2**63 - 1


def parse_size(size: str | int | Sequence[int]) -> Size:
    if size in ("auto", "smallest"):
        return cast(Size, size)
    text = "x".join(map(str, size)) if isinstance(size, tuple | list) else str(size)
    match = re.fullmatch(r"\s*(\d{1,30})\s*(?:[xX×]\s*(\d{1,30})\s*)?", text)
    if not match:
        raise LetterloomError(
            tr(
                "{size} is not a size. Use auto, smallest, a number, or rows and columns: 12x15.",
                size=quoted(text),
            )
        )
    return int(match[1]), int(match[2] or match[1])


def parse_seed(seed: int | str | None) -> int:
    if seed is None:
        return draw_seed()
    if re.fullmatch(r"\s*[-+]?\d{1,19}\s*", str(seed)) and abs(int(seed)) <= MAX_SEED:
        return int(seed)
    raise LetterloomError(
        tr(
            "The seed must be a whole number of up to 18 digits, not {seed}.",
            seed=quoted(str(seed)),
        )
    )


def parse_directions(directions: str | Iterable[str]) -> tuple[Direction, ...]:
    if isinstance(directions, str):
        if directions.lower() in PRESETS:
            return PRESETS[directions.lower()]
        directions = directions.replace(",", " ").split()
    names = [str(name).upper() for name in directions]
    for name in names:
        if name not in DIRECTIONS:
            require_choice(tr("direction"), name, (*DIRECTIONS, *PRESETS))
    return in_compass_order(cast(list[Direction], names))


def with_list(
    blank: Puzzle, entries: Sequence[Entry], title: str, message: str, mirror: bool
) -> tuple[Puzzle, list[str]]:
    """Also returns notices. Without `mirror`, the directions stay as given for any script."""
    puzzle, notices = add_entries(set_title(blank, title), entries)
    if not mirror:
        puzzle = replace(puzzle, settings=blank.settings)
    settings = puzzle.settings
    if settings.filler == "custom" and not puzzle.spelling().letters(settings.filler_letters):
        raise LetterloomError(tr("A custom filler needs at least one letter to draw from."))
    puzzle = set_message(puzzle, message)
    if puzzle.message.text and not puzzle.message.letters:
        raise LetterloomError(tr("The hidden message needs at least one letter or digit."))
    return puzzle, notices


def is_preset(directions: str | Iterable[str]) -> bool:
    return isinstance(directions, str) and directions.lower() in PRESETS
