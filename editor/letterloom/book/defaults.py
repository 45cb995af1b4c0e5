"""What a book's new puzzles start from."""

from dataclasses import dataclass, replace

from letterloom.puzzle.directions import PRESETS, preset_name
from letterloom.puzzle.edits.entries import set_spelling
from letterloom.puzzle.edits.resizing import resized
from letterloom.puzzle.settings import Settings
from letterloom.puzzle.shapes.shape import Shape
from letterloom.puzzle.values import EMPTY_AREA, Puzzle


@dataclass(frozen=True, kw_only=True)
class Defaults:
    settings: Settings
    shape: Shape | None = None

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Defaults":
        """Defaults taken from `puzzle`, with direction presets as for a left-to-right script."""
        settings = puzzle.settings
        if settings.exact:  # an exact fit needs a message, and a new puzzle has none
            settings = replace(settings, exact=False)
        if puzzle.right_to_left and (preset := preset_name(settings.directions, True)):
            settings = replace(settings, directions=PRESETS[preset])
        if puzzle.right_to_left and (preset := preset_name(settings.bonus_directions, True)):
            settings = replace(settings, bonus_directions=PRESETS[preset])
        return cls(settings=settings, shape=puzzle.shape)

    def blank_puzzle(self, seed: int) -> Puzzle:
        """A new puzzle with these defaults and no words."""
        settings = self.settings
        size = settings.size if isinstance(settings.size, tuple) else EMPTY_AREA[:2]
        puzzle = resized(Puzzle(settings=settings, shape=self.shape, seed=seed), *size)
        return set_spelling(puzzle, settings)
