"""Why a word is not on the board: the code that a puzzle keeps, and the sentence for it."""

from collections.abc import Sequence
from typing import Literal

from letterloom.base.limits import MAX_SIDE
from letterloom.base.translation import tr, tr_plural
from letterloom.puzzle.geometry import Area
from letterloom.text.letters import can_be_hidden

Reason = Literal[
    "too short",
    "too long",
    "longer than the board",
    "no line",
    "no line beside the pins",
    "gave up",
    "stopped",
    "missing",
]
# What JSON and the API say, whatever the interface's language.
_FOR_PROGRAMS: dict[Reason | None, str] = {
    None: "it is waiting for a place",
    "too short": "a word needs at least two letters",
    "too long": "{count} letters are over the limit of {limit} cells a side",
    "longer than the board": "{count} letters do not fit on a {size} board",
    "no line": "no line in the allowed directions has room for {count} letters",
    "no line beside the pins": "no line in the allowed directions has room for it beside the pins",
    "gave up": "the search gave up on finding it a fair place on a {size} board",
    "stopped": "the search was stopped before it had a place",
    "missing": "it is missing from the grid",
}


def why_it_cannot_fit(letters: Sequence[str], longer_side: int, has_pins: bool) -> Reason:
    """Choose the reason code for a word that has no possible route on the board."""
    if not can_be_hidden(letters):
        return "too short"
    if len(letters) > MAX_SIDE:
        return "too long"
    if len(letters) > longer_side:
        return "longer than the board"
    return "no line beside the pins" if has_pins else "no line"


def reason_for_programs(reason: Reason | None, count: int, size: Area) -> str:
    """The explanation that `reason_text` gives, but always in English."""
    return _FOR_PROGRAMS[reason].format(count=count, size=size, limit=MAX_SIDE)


def reason_text(reason: Reason | None, count: int, size: Area) -> str:
    """Explain why a word of `count` letters is unplaced. None means that it is yet to be tried."""
    match reason:
        case None:
            return tr("it is waiting for a place")
        case "too short":
            return tr("a word needs at least two letters")
        case "too long":
            return tr_plural(
                "{count} letter is over the limit of {limit} cells a side",
                "{count} letters are over the limit of {limit} cells a side",
                count,
                limit=MAX_SIDE,
            )
        case "longer than the board":
            return tr_plural(
                "{count} letter does not fit on a {size} board",
                "{count} letters do not fit on a {size} board",
                count,
                size=size,
            )
        case "no line":
            return tr_plural(
                "no line in the allowed directions has room for {count} letter",
                "no line in the allowed directions has room for {count} letters",
                count,
            )
        case "no line beside the pins":
            return tr("no line in the allowed directions has room for it beside the pins")
        case "gave up":
            return tr("the search gave up on finding it a fair place on a {size} board", size=size)
        case "stopped":
            return tr("the search was stopped before it had a place")
        case "missing":
            return tr("it is missing from the grid")
