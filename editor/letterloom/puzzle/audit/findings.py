"""What the audit finds."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from letterloom.puzzle.geometry import Cell
from letterloom.puzzle.values import WordId

# The worst first. A rude word or a lost message is easily missed, and there are never many.
FindingKind = Literal[
    "blocked",
    "message",
    "spelling",
    "unplaced",
    "repeat",
    "overlap",
    "blank",
    "direction",
    "uncrossed",
    "thin shape",
    "nested",
    "in another puzzle",
]


class Finding(NamedTuple):
    kind: FindingKind
    text: str
    cells: tuple[Cell, ...] = ()
    word: WordId | None = None

    def rank(self) -> int:
        return get_args(FindingKind).index(self.kind)


@dataclass(frozen=True)
class Audit:
    problems: tuple[Finding, ...]
    notes: tuple[Finding, ...]  # worth pointing out, but fair
