"""Seeds that are short enough to read out and type in again."""

from collections.abc import Iterator
from random import Random, SystemRandom

_SEEDS = 1_000_000


def draw_seed() -> int:
    return SystemRandom().randrange(_SEEDS)


def seeds_after(seed: int) -> Iterator[int]:
    """Endless further seeds, always the same ones for `seed`."""
    rng = Random(f"copies of {seed}")
    while True:
        yield rng.randrange(_SEEDS)
