"""The eight compass directions, and the presets that choose among them."""

from collections.abc import Iterable
from functools import cache
from typing import Literal

from letterloom.base.translation import phrase_in, translated

Direction = Literal["E", "SE", "S", "SW", "W", "NW", "N", "NE"]

# Clockwise as on the page, so that opposites are four apart.
STEPS: dict[Direction, tuple[int, int]] = {
    "E": (0, 1), "SE": (1, 1), "S": (1, 0), "SW": (1, -1),
    "W": (0, -1), "NW": (-1, -1), "N": (-1, 0), "NE": (-1, 1),
}  # fmt: skip
DIRECTIONS = tuple(STEPS)
DIRECTION_OF_STEP = {step: direction for direction, step in STEPS.items()}
AXIS = {direction: index % 4 for index, direction in enumerate(DIRECTIONS)}
PRESETS: dict[str, tuple[Direction, ...]] = {
    "easy": ("E", "S"),
    "medium": ("E", "SE", "S", "NE"),
    "hard": DIRECTIONS,
}
_GOING: dict[Direction, str] = {
    "E": phrase_in("the way that a word reads", "going right"),
    "SE": phrase_in("the way that a word reads", "going down and right"),
    "S": phrase_in("the way that a word reads", "going down"),
    "SW": phrase_in("the way that a word reads", "going down and left"),
    "W": phrase_in("the way that a word reads", "going left"),
    "NW": phrase_in("the way that a word reads", "going up and left"),
    "N": phrase_in("the way that a word reads", "going up"),
    "NE": phrase_in("the way that a word reads", "going up and right"),
}


def going(direction: Direction) -> str:
    """A direction as a message gives it, such as "going up and left"."""
    return translated(_GOING[direction])


def turned(direction: Direction, eighths: int) -> Direction:
    """The direction that is `eighths` of a full turn clockwise from `direction`."""
    return DIRECTIONS[(DIRECTIONS.index(direction) + eighths) % 8]


def is_diagonal(direction: Direction) -> bool:
    return len(direction) == 2


def in_compass_order(directions: Iterable[Direction]) -> tuple[Direction, ...]:
    return tuple(sorted(set(directions), key=DIRECTIONS.index))


def mirrored(directions: Iterable[Direction]) -> tuple[Direction, ...]:
    """The directions with left and right swapped."""
    steps = map(STEPS.__getitem__, directions)
    return in_compass_order(DIRECTION_OF_STEP[down, -across] for down, across in steps)


@cache
def preset_directions(name: str, right_to_left: bool) -> tuple[Direction, ...]:
    """The directions of the preset `name`, mirrored for a right-to-left script."""
    return mirrored(PRESETS[name]) if right_to_left else PRESETS[name]


@cache
def preset_name(directions: tuple[Direction, ...], right_to_left: bool) -> str | None:
    return next((n for n in PRESETS if preset_directions(n, right_to_left) == directions), None)
