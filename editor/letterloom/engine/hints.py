"""Where a word could start, for showing to someone who places it by hand."""

from dataclasses import replace

from letterloom.engine.lanes import set_bits
from letterloom.engine.layout import Layout
from letterloom.engine.watchlist import Watchlist
from letterloom.puzzle.geometry import DIRECTIONS, Cell, Direction
from letterloom.puzzle.values import Puzzle, WordId
from letterloom.text.letters import can_be_hidden


class Hints:
    """Answers for one state of a puzzle, in any direction, since a pin may run any way."""

    def __init__(self, puzzle: Puzzle) -> None:
        watchlist = Watchlist()
        codes = {word.id: watchlist.encode(word.letters) for word in puzzle.words}
        settings = replace(puzzle.settings, directions=DIRECTIONS, bonus_directions=())
        self._layout = Layout(replace(puzzle, settings=settings, typed={}), codes, watchlist)

    def starts(self, word: WordId, directions: tuple[Direction, ...]) -> dict[Cell, bool]:
        """The cells where the word fits without moving another, and whether it crosses one."""
        layout, lanes = self._layout.copy(), self._layout.lanes
        if not can_be_hidden(layout.codes[word]):
            return {}
        if word in layout.placements:
            layout.lift(word)
        starts = layout.starts(word) & sum(map(lanes.lane, directions))
        found: dict[Cell, bool] = {}
        for crosses, level in enumerate(layout.by_crossings(word, starts)[:2]):
            found.update((lanes.placement(bit)[:2], bool(crosses)) for bit in set_bits(level))
        return found
