"""The engine's working board, and the candidate finder that every method shares."""

from collections.abc import Mapping
from itertools import chain

from letterloom.engine.steps import routes_along
from letterloom.engine.straight.lanes import Placement, lanes_for
from letterloom.engine.watchlist import BLANK, Watchlist
from letterloom.puzzle.directions import AXIS, in_compass_order
from letterloom.puzzle.routes import Route
from letterloom.puzzle.values import Puzzle, WordId

CellNumbers = tuple[int, ...]


class Layout:
    """Bitboards over `Lanes`, beside plain lists of each cell's letter and words.

    A set of candidate placements is one integer, called `starts`.
    """

    def __init__(self, puzzle: Puzzle, codes: Mapping[WordId, str], watchlist: Watchlist) -> None:
        directions = puzzle.settings.directions
        own = (
            {w.id: puzzle.directions_for(w) for w in puzzle.words}
            if puzzle.settings.bonus_directions
            else {}
        )
        self.lanes = lanes = lanes_for(
            puzzle.area,
            in_compass_order(chain(directions, *{*own.values()})) if own else directions,
        )
        # Where words differ in their directions, the lanes that each may use.
        masks = {ways: sum(map(lanes.lane, ways)) for ways in {*own.values()}}
        self.lanes_of = {word: masks[ways] for word, ways in own.items()}
        self.codes = codes
        self.overlap = puzzle.settings.overlap
        self.may_cross = puzzle.settings.may_cross
        self.typed = {
            lanes.number(cell): watchlist.encode((letter,)) for cell, letter in puzzle.typed.items()
        }
        self.letters = [BLANK] * lanes.span
        self.owners: list[tuple[WordId, ...]] = [()] * lanes.span
        self.placements = {w: lanes.placement_of(route) for w, route in puzzle.routes.items()}
        self.paths = {w: lanes.path(at, len(codes[w])) for w, at in self.placements.items()}
        for number, code in self.typed.items():
            self.letters[number] = code
        for word, path in self.paths.items():
            for number, code in zip(path, codes[word], strict=True):
                self.letters[number] = code
                self.owners[number] += (word,)
        self.unused = len(lanes.cells) - len({*chain(*self.paths.values())})
        self._build_bitboards()

    def _build_bitboards(self) -> None:
        lanes = self.lanes
        holding: dict[str, list[int]] = {}
        for number in {*self.typed, *chain(*self.paths.values())}:
            holding.setdefault(self.letters[number], []).append(number)
        self.holding = {code: lanes.mask_of(numbers) for code, numbers in holding.items()}
        self.empty = lanes.inside
        for mask in self.holding.values():
            self.empty ^= mask
        # The bits that no word runs along under the `cross` rule, or is near under `apart`.
        self.clear = lanes.inside
        self.words_near = [0] * lanes.span * (self.overlap == "apart")
        if self.words_near:
            for path in self.paths.values():
                for number in self._around(path):
                    self.words_near[number] += 1
            self.clear = lanes.mask_of(n for n in lanes.cells if not self.words_near[n])
        if self.overlap == "cross":
            self.clear &= ~lanes.mask_of_bits(
                start + index
                for word, path in self.paths.items()
                for start in lanes.axis_starts(path, self.placements[word].direction)
                for index in range(len(path))
            )
        # A word through the cell of a single character would have that inside it.
        for path in self.paths.values():
            if not path[1:]:
                self.clear &= ~lanes.masks[path[0]]

    def copy(self) -> "Layout":
        twin = Layout.__new__(Layout)
        twin.__dict__.update(self.__dict__)
        twin.letters, twin.owners = self.letters[:], self.owners[:]
        twin.placements, twin.paths = self.placements.copy(), self.paths.copy()
        twin.holding, twin.words_near = self.holding.copy(), self.words_near[:]
        return twin

    def routes(self) -> dict[WordId, Route]:
        return routes_along(self.paths, self.lanes.cell)

    def starts(self, word: WordId) -> int:
        """Where the word's letters agree with the board and the overlap rule."""
        code = self.codes[word]
        empty, holding = self.empty, self.holding if self.may_cross and code[1:] else {}
        starts = -1
        for letter in reversed(code):
            starts = (starts >> 1) & (empty | holding[letter] if letter in holding else empty)
            if not starts:
                return 0
        starts &= run_starts(self.clear, len(code))
        return starts & self.lanes_of[word] if self.lanes_of else starts

    def starts_over(self, cell: int, word: WordId) -> int:
        """The starts from which the word would pass through this cell, fitting or not."""
        mask, covering = self.lanes.masks[cell], 0
        for index in range(len(self.codes[word])):
            covering |= mask >> index
        return covering

    def by_crossings(self, word: WordId, starts: int) -> list[int]:
        """Item `n` holds those of `starts` that share at least `n` cells. None is empty."""
        levels = [starts]
        for index, letter in enumerate(self.codes[word]):
            if shared := (self.holding.get(letter, 0) >> index) & starts:
                levels.append(0)
                for count in range(len(levels) - 1, 0, -1):
                    levels[count] |= levels[count - 1] & shared
                if not levels[-1]:
                    levels.pop()
        return levels

    def crossing_starts(self, word: WordId, starts: int) -> tuple[int, int, int]:
        """Those of `starts` that share at least one cell, two, and three. Quicker than counting."""
        holding, one, two, three = self.holding, 0, 0, 0
        for index, letter in enumerate(self.codes[word]):
            if letter in holding and (shared := holding[letter] >> index & starts):
                three |= two & shared
                two |= one & shared
                one |= shared
        return one, two, three

    def with_few_clashes(self, word: WordId, starts: int, most: int) -> int:
        """Those of `starts` at which no more than `most` cells are in the way."""
        holding = self.holding if self.may_cross else {}
        levels = [starts] * (most + 1)
        for index, letter in enumerate(self.codes[word]):
            agrees = ((self.empty | holding.get(letter, 0)) & self.clear) >> index
            for count in range(most, 0, -1):
                levels[count] = (levels[count] & agrees) | levels[count - 1]
            levels[0] &= agrees
        return levels[most]

    def in_the_way(self, word: WordId, placement: Placement) -> list[WordId]:
        code, axis = self.codes[word], AXIS[placement.direction]
        if self.words_near:
            near = self._around(self.lanes.path(placement, len(code)))
            return list(dict.fromkeys(other for number in near for other in self.owners[number]))
        found = []
        for number, letter in zip(self.lanes.path(placement, len(code)), code, strict=True):
            clashes = self.letters[number] != letter or not self.may_cross or not code[1:]
            for other in self.owners[number]:
                if other not in found and (
                    clashes
                    or not self.codes[other][1:]
                    or (self.overlap == "cross" and AXIS[self.placements[other].direction] == axis)
                ):
                    found.append(other)
        return found

    def is_nested(self, word: WordId) -> bool:
        """Whether the placed word lies inside another or around one, as `merge` would let it."""
        if self.overlap != "merge":
            return False
        path = self.paths[word]
        others = [other for number in path for other in self.owners[number] if other != word]
        return any(others.count(o) == min(len(path), len(self.paths[o])) for o in others)

    def place(self, word: WordId, placement: Placement) -> None:
        code, owners, letters, holding = self.codes[word], self.owners, self.letters, self.holding
        self.placements[word] = placement
        self.paths[word] = path = self.lanes.path(placement, len(code))
        masks, empty, alone, taken = self.lanes.masks, self.empty, (word,), 0
        for number, letter in zip(path, code, strict=False):
            if owners[number]:
                owners[number] += alone
                continue
            owners[number], taken = alone, taken + 1
            if letters[number] == BLANK:
                letters[number], mask = letter, masks[number]
                empty ^= mask
                holding[letter] = holding[letter] ^ mask if letter in holding else mask
        self.empty, self.unused = empty, self.unused - taken
        self._note_line(path, placement, 1)

    def lift(self, word: WordId) -> None:
        owners, letters = self.owners, self.letters
        path = self.paths.pop(word)
        for number in path:
            if len(owners[number]) > 1:
                owners[number] = tuple([other for other in owners[number] if other != word])
                continue
            owners[number] = ()
            self.unused += 1
            if number not in self.typed:
                mask = self.lanes.masks[number]
                self.empty ^= mask
                self.holding[letters[number]] ^= mask
                letters[number] = BLANK
        self._note_line(path, self.placements.pop(word), -1)

    def _around(self, path: CellNumbers) -> list[int]:
        """Its cells, and all that touch them."""
        steps, span = self.lanes.steps.values(), self.lanes.span
        return sorted({(number + step) % span for number in path for step in steps})

    def _note_line(self, path: CellNumbers, placement: Placement, change: int) -> None:
        if self.words_near:
            for number in self._around(path):
                self.words_near[number] += change
                mask = self.lanes.masks[number]
                self.clear = self.clear & ~mask if self.words_near[number] else self.clear | mask
        elif len(path) == 1:
            mask = self.lanes.masks[path[0]]
            self.clear = self.clear & ~mask if change > 0 else self.clear | mask
        elif self.overlap == "cross":
            run = (1 << len(path)) - 1
            for start in self.lanes.axis_starts(path, placement.direction):
                self.clear ^= run << start


def run_starts(mask: int, length: int) -> int:
    """The bits that begin `length` set bits in a row."""
    reached = 1
    while reached * 2 <= length:
        mask &= mask >> reached
        reached *= 2
    return mask & (mask >> (length - reached))
