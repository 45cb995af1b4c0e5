"""A short cut for the usual request: plain words on a fixed board with room to spare."""

from letterloom.engine.filler import Filled, fill
from letterloom.engine.steps import Steps
from letterloom.engine.straight.methods import method_of
from letterloom.engine.straight.search import Search
from letterloom.engine.straight.weave import place_greedily
from letterloom.engine.well_made import polish_in_place

_ROOMY = 0.8  # letters a cell


def lay_out_quickly(search: Search) -> Steps[Filled | None]:
    """Words seldom spell a stray by themselves, so this leaves the looking to the filler.

    If it comes to nothing, the search is put back to its start.
    """
    puzzle = search.puzzle
    is_plain = not (puzzle.message.letters or puzzle.settings.all_cross or search.optional)
    is_roomy = sum(map(len, search.codes.values())) < _ROOMY * puzzle.area.cell_count()
    if not (method_of(puzzle).polishes and is_plain and is_roomy):
        return None
    for is_careful in (False, True):
        yield from place_greedily(search, search.waiting(), is_careful)
        if search.stopped():
            search.lift_offenders()
            return None
        if search.shortfall():
            break
        yield from polish_in_place(search, is_careful)
        if not (filled := fill(search)).faults:
            return filled
        if not search.lift_out_of(filled.faults):
            break
    search.begin(puzzle)
    return None
