"""What the audit finds."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from letterloom.puzzle.geometry import Cell
from letterloom.puzzle.values import WordId

FindingKind = Literal[
    "unplaced",
    "overlap",
    "direction",
    "repeat",
    "blocked",
    "message",
    "blank",
    "nested",
    "spelling",
    "uncrossed",
    "in another puzzle",
]


class Finding(NamedTuple):
    kind: FindingKind
    text: str
    cells: tuple[Cell, ...] = ()
    word: WordId | None = None


@dataclass(frozen=True)
class Audit:
    problems: tuple[Finding, ...]
    notes: tuple[Finding, ...]  # worth pointing out, but fair
