"""What a move by hand does to the rest of the puzzle, in words for before it and for after."""

from collections.abc import Collection
from itertools import compress
from typing import NamedTuple

from letterloom.base.translation import quoted_list, tr, tr_plural
from letterloom.puzzle.geometry import Area
from letterloom.puzzle.values import Puzzle, WordId

_MOST_NAMED = 8


class Outcome(NamedTuple):
    """The other words that a move displaces, takes off the board or brings on, by their texts."""

    moved: tuple[str, ...]
    lost: tuple[str, ...]
    gained: tuple[str, ...]
    new_area: Area | None

    def foretold(self) -> str:
        """What the move would do. Empty if it would touch nothing else."""
        moved, lost, gained = self._names()
        return self._those_that_apply(
            tr("The board would become {size}.", size=self.new_area),
            tr_plural(
                "This would move {words} out of the way.",
                "This would move {words} out of the way.",
                len(self.moved),
                words=moved,
            ),
            tr_plural(
                "{words} would be left out.",
                "{words} would be left out.",
                len(self.lost),
                words=lost,
            ),
            tr_plural(
                "{words} would come in.", "{words} would come in.", len(self.gained), words=gained
            ),
        )

    def told(self) -> str:
        """What the move did. Empty if it touched nothing else."""
        moved, lost, gained = self._names()
        return self._those_that_apply(
            tr("The board is now {size}.", size=self.new_area),
            tr_plural(
                "{words} moved out of the way.",
                "{words} moved out of the way.",
                len(self.moved),
                words=moved,
            ),
            tr_plural(
                "{words} had to be left out.",
                "{words} had to be left out.",
                len(self.lost),
                words=lost,
            ),
            tr_plural("{words} came in.", "{words} came in.", len(self.gained), words=gained),
        )

    def _names(self) -> list[str]:
        return [quoted_list(words, _MOST_NAMED) for words in (self.moved, self.lost, self.gained)]

    def _those_that_apply(self, *sentences: str) -> str:
        return " ".join(compress(sentences, (self.new_area, self.moved, self.lost, self.gained)))


def outcome_of(before: Puzzle, after: Puzzle, held: Collection[WordId]) -> Outcome:
    """Compare a puzzle before and after the words `held` were moved and the others settled."""
    old, new = before.routes, after.routes
    # A growing shape carries its pinned words along, which nobody sees as a move.
    others = [w for w in before.answers() if w.id not in held and w.id not in before.pinned]
    changed = [word for word in others if old.get(word.id) != new.get(word.id)]
    return Outcome(
        moved=tuple(dict.fromkeys(x.text for x in changed if x.id in old and x.id in new)),
        lost=tuple(word.text for word in changed if word.id not in new),
        gained=tuple(word.text for word in changed if word.id not in old),
        new_area=after.area if after.area != before.area else None,
    )
