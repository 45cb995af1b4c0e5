"""How long work tells whoever is waiting how far it has come."""

from collections.abc import Callable

# Told how many steps are done, out of how many. It may raise, to cancel the work.
Report = Callable[[int, int], None]


def unreported(done: int, total: int) -> None:
    pass
