"""The callback through which slow work reports its progress."""

from collections.abc import Callable

# Told how many steps are done, out of how many. It may raise, to cancel the work.
Report = Callable[[int, int], None]


def unreported(done: int, total: int) -> None:
    """A Report that does nothing, for callers that show no progress."""
