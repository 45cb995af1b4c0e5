"""The places where two selected words could cross, and taking one of them."""

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import quoted, tr
from letterloom.puzzle.edits.moves import Crossing, crossed, crossings, routes_of
from letterloom.puzzle.geometry import Cell
from letterloom.puzzle.values import WordId
from letterloom.ui.board.hand import Hand
from letterloom.ui.workspace.workspace import Workspace


class Crosser:
    """Crosses the two selected words. One is the anchor, which stays where it is."""

    def __init__(self, workspace: Workspace, hand: Hand) -> None:
        self._workspace, self._hand = workspace, hand
        self._pair: tuple[WordId, ...] = ()
        self._cache: tuple[object, list[Crossing], str] = None, [], ""

    def possible_crossings(self) -> list[Crossing]:
        """Every way that the two selected words could cross. Empty unless two are selected."""
        board, selected = self._workspace.board, self._workspace.selection.words
        if len(selected) != 2:
            self._pair = ()
            return []
        if {*selected} != {*self._pair}:  # chosen once, since crossing them pins both
            pinned, placed = board.puzzle.pinned, board.routes
            self._pair = tuple(sorted(selected, key=lambda x: (x not in pinned, x not in placed)))
        if self._cache[0] != (key := (board, self._pair)):
            try:
                self._cache = key, crossings(board, *(board.words[x] for x in self._pair)), ""
            except LetterloomError as error:
                self._cache = key, [], str(error)
        return self._cache[1]

    def crossings_by_cell(self) -> dict[Cell, list[Crossing]]:
        """The possible crossings, grouped by the anchor's cell at which they happen."""
        found: dict[Cell, list[Crossing]] = {}
        for crossing in self.possible_crossings():
            if route := self._workspace.board.routes.get(self._pair[0]):
                found.setdefault(route[crossing.anchor_letter], []).append(crossing)
        return found

    def next_crossing(self, cell: Cell | None = None) -> Crossing | None:
        """The crossing that follows the present one, among those at `cell` or else among all."""
        options = (
            self.possible_crossings() if cell is None else self.crossings_by_cell().get(cell, [])
        )
        now = routes_of(self._workspace.board, self._pair)
        after = next((at for at, crossing in enumerate(options, 1) if crossing.moves == now), 0)
        return options[after % len(options)] if options else None

    def cross(self, cell: Cell | None = None) -> None:
        """Move the two selected words to their next crossing. With one, ask for the other."""
        workspace = self._workspace
        if workspace.selection.word is not None:
            workspace.selection.awaits_second_word = True
            workspace.notices.say(
                tr("Now click the word that is to cross it, or go to it and press Space.")
            )
        elif not (crossing := self.next_crossing(cell)):
            workspace.notices.refuse(self.hint())
        else:
            ways = self.possible_crossings()
            number, count = ways.index(crossing) + 1, len(ways)
            remark = tr("They cross: way {number} of {total}.", number=number, total=count)
            self._hand.apply(
                tr("Cross Words"), crossing.moves, lambda puzzle: crossed(puzzle, crossing), remark
            )

    def hint(self) -> str:
        """A sentence on how to choose a crossing, or on why the two words cannot cross."""
        if not self.possible_crossings():
            return self._cache[2]
        anchor, other = (quoted(self._workspace.board.words[x].text) for x in self._pair)
        return tr(
            "Click a ringed letter of {anchor} to have {other} cross it there, and again for "
            "another way. Cross Them goes through all the ways.",
            anchor=anchor,
            other=other,
        )
