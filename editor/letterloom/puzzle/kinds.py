"""The kinds of puzzle by name, and the settings that each cannot work with."""

from letterloom.base.errors import LetterloomError, user_error
from letterloom.base.translation import phrase, phrase_in, quoted, tr_plural, translated
from letterloom.puzzle.routes import NARROWEST_WRAP, RouteKind
from letterloom.puzzle.values import Puzzle

KIND_NAMES: dict[RouteKind, str] = {
    "straight": phrase("Straight lines"),
    "wrap": phrase("Words that wrap"),
    "bend": phrase("Words that bend"),
    "snake": phrase_in("kind of puzzle, whose words wind about", "Snakes"),
}
_RULES: dict[RouteKind, str] = {
    "straight": phrase("Each word runs in one straight line."),
    "wrap": phrase("Each word runs straight, and may leave one edge to come back at the other."),
    "bend": phrase("Each word of three letters or more turns one corner, at a right angle."),
    "snake": phrase("Each word steps up, down, left or right, and one of four letters must turn."),
}


def rule_of(kind: RouteKind) -> str:
    return translated(_RULES[kind])


def checked_kind(puzzle: Puzzle) -> Puzzle:
    """Return the puzzle, or raise if it has settings that its kind cannot work with."""
    settings = puzzle.settings
    if settings.path == "straight":
        return puzzle
    kind = quoted(translated(KIND_NAMES[settings.path]))
    if settings.method != "weave":
        raise user_error(
            "This method ({method}) places only straight words, so it cannot make the kind "
            "of puzzle {kind} ({path}). Use the method “Weave”.",
            method=settings.method,
            kind=kind,
            path=settings.path,
        )
    if settings.exact and settings.path != "snake":
        raise user_error(
            "The kind of puzzle {kind} needs filler. An exact fit, with none, takes "
            "straight lines or snakes.",
            kind=kind,
        )
    if settings.path == "wrap" and (puzzle.shape or puzzle.area.outside):
        raise user_error("Words that wrap need a rectangle, since a shape has no opposite edges.")
    if settings.path == "wrap" and not settings.grows and min(puzzle.area[:2]) < NARROWEST_WRAP:
        raise LetterloomError(
            tr_plural(
                "Words that wrap need at least {count} row and column.",
                "Words that wrap need at least {count} rows and columns.",
                NARROWEST_WRAP,
            )
        )
    return puzzle
