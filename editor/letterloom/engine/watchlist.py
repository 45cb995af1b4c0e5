"""The strings that must not appear by accident: the listed words and the blocked ones."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import compress

from letterloom.text.letters import Letters

BLANK = " "
_PRIVATE_USE = 0xF0000


class Watchlist:
    """Works on codes, one character a cell, so that a line of cells is a plain string."""

    def __init__(self, base: "Watchlist | None" = None) -> None:
        self._codes: dict[str, str] = dict(base._codes) if base else {}
        self._strings: set[str] = set(base._strings) if base else set()
        self._lengths_after: dict[tuple[str, ...], tuple[int, ...]] = (
            dict(base._lengths_after) if base else {}
        )
        self._has_pairs: bool = bool(base and base._has_pairs)
        self.longest: int = base.longest if base else 0

    def encode(self, letters: Letters) -> str:
        text = "".join(letters)
        if len(text) == len(letters):
            return text
        codes = self._codes
        return "".join(
            codes.setdefault(letter, chr(_PRIVATE_USE + len(codes))) if letter[1:] else letter
            for letter in letters
        )

    def decoder(self) -> dict[str, str]:
        """The letters whose code is not the letter itself."""
        return {code: letter for letter, code in self._codes.items()}

    def watch(self, words: Iterable[str]) -> None:
        for word in words:
            self.longest = max(self.longest, len(word))
            self._has_pairs |= len(word) == 2
            for string in (word, word[::-1]):
                self._strings.add(string)
                opening = tuple(string[:3])
                lengths = self._lengths_after.get(opening, ())
                if len(word) not in lengths:
                    self._lengths_after[opening] = (*lengths, len(word))

    def matches(self, line: str, starts: int) -> Iterator[tuple[int, int]]:
        """The start and length of each watched string that begins in `line[:starts]`."""
        strings, lengths_after = self._strings, self._lengths_after
        openings = zip(line, line[1:], line[2:], strict=False)
        for at in compress(range(starts), map(lengths_after.__contains__, openings)):
            for length in lengths_after[tuple(line[at : at + 3])]:
                if at + length <= len(line) and line[at : at + length] in strings:
                    yield at, length
        if self._has_pairs:
            yield from ((at, 2) for at in range(starts) if line[at : at + 2] in strings)


@lru_cache(maxsize=4)
def watchlist_of(blocked: tuple[Letters, ...]) -> Watchlist:
    """Shared between runs: extend a copy, never this one."""
    watchlist = Watchlist()
    watchlist.watch(map(watchlist.encode, blocked))
    return watchlist
