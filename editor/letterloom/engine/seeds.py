"""Seeds that are short enough to read out and type in again."""

from collections.abc import Iterator
from random import Random, SystemRandom

_SEEDS = 1_000_000


def draw_seed() -> int:
    """A new random seed."""
    return SystemRandom().randrange(_SEEDS)


def seeds_after(seed: int) -> Iterator[int]:
    """An endless series of further seeds, which is always the same for one `seed`."""
    rng = Random(f"copies of {seed}")
    while True:
        yield rng.randrange(_SEEDS)
