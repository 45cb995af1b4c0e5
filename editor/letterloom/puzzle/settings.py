"""What the user asks of a puzzle, apart from its words and shape."""

from dataclasses import dataclass
from typing import Literal, get_args

from letterloom.base.errors import LetterloomError, require_choice, require_range
from letterloom.base.limits import MAX_EFFORT, check_size, check_text, check_word_count
from letterloom.base.translation import tr
from letterloom.puzzle.geometry import PRESETS, Direction
from letterloom.text.letters import Accents, Case, SharpS

Size = Literal["auto", "smallest"] | tuple[int, int]
MethodName = Literal["weave", "scatter", "scan"]
Overlap = Literal["none", "cross", "merge"]
FillerKind = Literal["natural", "alphabet", "decoys", "custom"]


@dataclass(frozen=True, kw_only=True)
class Settings:
    size: Size = "auto"
    directions: tuple[Direction, ...] = PRESETS["medium"]
    favour_diagonals: bool = False
    method: MethodName = "weave"
    overlap: Overlap = "cross"
    effort: int = 1
    filler: FillerKind = "natural"
    filler_letters: str = ""
    screen: bool = True
    blocked: tuple[str, ...] = ()
    language: str | None = None  # None: detect it from the words
    case: Case = "upper"
    accents: Accents = "keep"
    sharp_s: SharpS = "ss"

    def __post_init__(self) -> None:
        if isinstance(self.size, tuple):
            check_size(*self.size)
        if not self.directions:
            raise LetterloomError(tr("At least one direction must stay on."))
        require_choice(tr("method"), self.method, get_args(MethodName))
        require_choice(tr("overlap rule"), self.overlap, get_args(Overlap))
        require_choice(tr("filler"), self.filler, get_args(FillerKind))
        require_choice(tr("letter case"), self.case, get_args(Case))
        require_choice(tr("choice for accents"), self.accents, get_args(Accents))
        require_choice(tr("choice for ß"), self.sharp_s, get_args(SharpS))
        require_range(tr("effort"), self.effort, 1, MAX_EFFORT)
        check_word_count(len(self.blocked))
        for text in (self.filler_letters, *self.blocked):
            check_text(text)

    @property
    def grows(self) -> bool:
        return not isinstance(self.size, tuple)
