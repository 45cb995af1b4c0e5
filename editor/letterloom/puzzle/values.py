"""A puzzle: what the user asked for, and what came of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from letterloom.puzzle.geometry import Area, Cell, Placement
from letterloom.puzzle.reasons import Reason, reason_text
from letterloom.puzzle.settings import Settings
from letterloom.puzzle.shape import Shape
from letterloom.text.blocked import blocked_letters, missing_list_notice
from letterloom.text.languages import candidate_languages, primary_tag
from letterloom.text.letters import Letters, Spelling

WordId = int
Filler = tuple[Letters, ...]

EMPTY_AREA = Area(8, 8)


@dataclass(frozen=True, kw_only=True, slots=True)
class Word:
    id: WordId
    text: str
    letters: Letters = ()
    clue: str | None = None


class Message(NamedTuple):
    text: str = ""
    letters: Letters = ()


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """Placements always lie in `area` and agree on their letters. No mapping is ever mutated.

    A word that is in neither `placements` nor `unplaced` is waiting for the engine.
    """

    title: str = ""
    words: tuple[Word, ...] = ()
    settings: Settings = field(default_factory=Settings)
    shape: Shape | None = None
    message: Message = field(default_factory=Message)
    pinned: frozenset[WordId] = frozenset()
    typed: Mapping[Cell, str] = field(default_factory=dict)

    language: str = "en"
    right_to_left: bool = False
    # It was filled under the first release's shorter lists of blocked words.
    has_old_screen: bool = False
    seed: int = 0
    area: Area = EMPTY_AREA
    placements: Mapping[WordId, Placement] = field(default_factory=dict)
    unplaced: Mapping[WordId, Reason] = field(default_factory=dict)
    # Row by row, with "" for a cell that needs none or awaits one. () if no cell has any.
    filler: Filler = ()

    def __post_init__(self) -> None:
        if self.filler and not any(map(any, self.filler)):
            object.__setattr__(self, "filler", ())

    def spelling(self) -> Spelling:
        settings = self.settings
        return Spelling(
            primary_tag(self.language), settings.case, settings.accents, settings.sharp_s
        )

    def languages(self) -> tuple[str, ...]:
        """The language in force and, if that is a guess, the others that fit the words as well."""
        tag = primary_tag(self.language)
        if self.settings.language:
            return (tag,)
        candidates = candidate_languages([word.text for word in self.words])
        return candidates if tag in candidates else (tag,)

    def blocked_words(self, as_first_released: bool = False) -> tuple[Letters, ...]:
        if not self.settings.screen:
            return ()
        languages = (primary_tag(self.language),) if as_first_released else self.languages()
        return blocked_letters(self.spelling(), languages, self.settings.blocked, as_first_released)

    def screening_notice(self) -> str | None:
        return missing_list_notice(self.language) if self.settings.screen else None

    def has_board_of(self, other: "Puzzle") -> bool:
        """Whether they differ in nothing but title and clues, which no run or audit reads."""
        if self is other:
            return True
        apart = {"title": None, "words": None}
        return vars(self) | apart == vars(other) | apart and (
            self.words is other.words
            or (
                len(self.words) == len(other.words)
                and all(
                    own is their or replace(own, clue=their.clue) == their
                    for own, their in zip(self.words, other.words, strict=True)
                )
            )
        )

    def word(self, word: WordId) -> Word:
        return next(candidate for candidate in self.words if candidate.id == word)

    def why_unplaced(self, word: Word) -> str:
        return reason_text(self.unplaced.get(word.id), len(word.letters), self.area)

    def waiting(self) -> list[Word]:
        return [word for word in self.words if word.id not in self.placements]
