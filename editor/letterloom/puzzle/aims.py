"""A difficulty to aim at, and what to say when it is missed."""

from dataclasses import dataclass
from typing import Literal, get_args

from letterloom.base.errors import user_error
from letterloom.base.translation import phrase, phrase_in, quoted, tr, translated, with_commas
from letterloom.puzzle.board import Board
from letterloom.puzzle.difficulty import difficulty
from letterloom.puzzle.values import Puzzle

Lever = Literal["directions", "size", "filler"]
LEVERS: tuple[Lever, ...] = get_args(Lever)
EASIEST, HARDEST = 1, 15
TOLERANCE = 0.5

_LEVER_NAMES: dict[Lever, str] = {
    "directions": phrase("Directions"),
    "size": phrase("Size"),
    "filler": phrase_in("letters in the cells that no word uses", "Filler"),
}


@dataclass(frozen=True, kw_only=True)
class Aim:
    rating: float
    may_change: tuple[Lever, ...] = LEVERS  # the settings that the user left open


def parse_ratings(given: str | float) -> tuple[float, float]:
    """Read a rating such as 6.5, or the first and last of a book's, such as 3-8."""
    try:
        ratings = [float(part) for part in str(given).replace("–", "-").split("-")]
    except ValueError:
        ratings = []
    if len(ratings) not in (1, 2) or not all(EASIEST <= x <= HARDEST for x in ratings):
        raise user_error(
            "The difficulty must be a number from {least} to {most}, or two of them such as 3-8, "
            "not {given}.",
            least=EASIEST,
            most=HARDEST,
            given=quoted(str(given)),
        )
    return ratings[0], ratings[-1]


def rising_aims(first: float, last: float, count: int, may_change: tuple[Lever, ...]) -> list[Aim]:
    """An aim for each of `count` puzzles, in even steps."""
    ratings = (first + (last - first) * at / max(1, count - 1) for at in range(count))
    return [Aim(rating=round(rating, 1), may_change=may_change) for rating in ratings]


def why_missed(puzzle: Puzzle, aim: Aim, bank: str) -> str:
    """Why the puzzle's rating is not near the aim, and what would help. Empty if it is near."""
    rating = difficulty(Board(puzzle), bank)
    if abs(rating - aim.rating) <= TOLERANCE + 1e-9 or not puzzle.routes:
        return ""
    texts = [
        tr(
            "The nearest difficulty to {aim:g} for these words is {rating}.",
            rating=rating,
            aim=aim.rating,
        )
    ]
    is_snakes = puzzle.settings.path == "snake"
    fixed = (x for x in LEVERS if x not in aim.may_change and not (is_snakes and x == "directions"))
    if names := [translated(_LEVER_NAMES[lever]) for lever in fixed]:
        texts.append(
            tr("These settings were not free to change: {names}.", names=with_commas(names))
        )
    if is_snakes:
        texts.append(tr("Snakes have no directions to choose from."))
    if puzzle.pinned:
        texts.append(tr("Pinned words stay as they are."))
    harder = tr(
        "To make it harder, try blank cells, a harder kind of puzzle, or clues in place of the "
        "list."
    )
    easier = tr(
        "To make it easier, try fewer words, in straight lines, with no blank cells and a plain "
        "list."
    )
    return " ".join([*texts, harder if rating < aim.rating else easier])
