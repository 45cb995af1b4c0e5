"""Tell whether a puzzle's layout is still the one that its seed gives.

The engine stamps a fresh layout with a digest of all that went into it and came out. Any later
change to either spoils the match, so no edit has to remember to disown the seed.
"""

from dataclasses import replace

from letterloom import __version__
from letterloom.puzzle.values import Puzzle


def stamped(puzzle: Puzzle) -> Puzzle:
    """The puzzle, marked as just what its words, settings, pins and seed give."""
    return replace(puzzle, seed_stamp=_digest(puzzle))


def true_seed(puzzle: Puzzle) -> int | None:
    """The seed that makes this very grid again, or None if the puzzle's seed would not."""
    return puzzle.seed if puzzle.seed_stamp and puzzle.seed_stamp == _digest(puzzle) else None


def _digest(puzzle: Puzzle) -> str:
    words = [
        ("".join(word.letters), word.role, puzzle.routes.get(word.id), word.id in puzzle.pinned)
        for word in (*puzzle.answers(), *puzzle.absent_words())
    ]
    from hashlib import blake2b  # imported late, to keep start-up light

    request = puzzle.seed, puzzle.settings, puzzle.shape, puzzle.languages(), puzzle.message.letters
    board = puzzle.area[:2], sorted(puzzle.typed.items()), puzzle.filler
    # Another release may lay the same seed out differently.
    return blake2b(ascii((__version__, request, words, board)).encode(), digest_size=6).hexdigest()
