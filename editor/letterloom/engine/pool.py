"""ChooseStart among the optional words."""

from collections.abc import Iterator
from random import Random

from letterloom.engine.straight.search import Search
from letterloom.puzzle.values import Puzzle, Word, WordId
from letterloom.text.letters import can_be_hidden

# With nothing else to go by, a pool fills a board of the usual magazine size.
USUAL_SIDE = 15
_MOST_LOOKED_AT = 3_000


def shuffled_pool(puzzle: Puzzle, longest: int, salt: int = 0) -> Iterator[Word]:
    """The unused optional words in a seeded order, without any that would read inside another."""
    unused = [
        w
        for w in puzzle.words
        if w.role == "optional"
        and w.id not in puzzle.routes
        and can_be_hidden(w.letters)
        and len(w.letters) <= longest
    ]
    if not unused:
        return
    taken = ["".join(word.letters) for word in puzzle.words_in_play()]
    for word in Random(f"pool {puzzle.seed}/{salt}").sample(
        unused, min(len(unused), _MOST_LOOKED_AT)
    ):
        text = "".join(word.letters)
        if not any(
            spelling in other or other in spelling
            for other in taken
            for spelling in (text, text[::-1])
        ):
            taken.append(text)
            yield word


def choose_optional_words(puzzle: Puzzle, density: float) -> set[WordId]:
    """As many more optional words as the board takes at this many letters a cell."""
    if puzzle.settings.grows:
        cells = USUAL_SIDE**2 * (puzzle.shape.coverage() if puzzle.shape else 1)
        longest = USUAL_SIDE - 2
    else:
        cells, longest = puzzle.area.cell_count(), max(puzzle.area[:2])
    in_play = puzzle.words_in_play()
    letters_left = density * (cells - len(puzzle.message.letters))
    letters_left -= sum(len(word.letters) for word in in_play)
    chosen: set[WordId] = set()
    for word in shuffled_pool(puzzle, longest):
        if len(word.letters) > letters_left and (chosen or in_play):
            break
        chosen.add(word.id)
        letters_left -= len(word.letters)
    return chosen


def set_aside_waiting_optional_words(search: Search) -> None:
    """An optional word that finds no place at once is not worth a search."""
    search.set_aside |= search.optional.intersection(search.waiting())


def lift_optional_words(search: Search) -> bool:
    """Take every unpinned optional word off the board. False if there was none."""
    placed = search.optional.intersection(search.movable())
    for word in sorted(placed):
        search.layout.lift(word)
    search.set_aside |= placed
    return bool(placed)
