"""Word-search puzzles. `__all__` is the public interface; every submodule is private."""

from typing import TYPE_CHECKING

from letterloom.base.errors import LetterloomError

if TYPE_CHECKING:
    from letterloom.api import IncompleteError, make
    from letterloom.puzzle.finished import FinishedPuzzle, PlacedWord, UnplacedWord

__version__ = "1.2.0"
__all__ = [
    "FinishedPuzzle",
    "IncompleteError",
    "LetterloomError",
    "PlacedWord",
    "UnplacedWord",
    "__version__",
    "make",
]


def __getattr__(name: str) -> object:
    """Import a public name on first use, so that the window does not wait for the engine."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from letterloom import api
    from letterloom.puzzle import finished

    globals()[name] = found = getattr(api if hasattr(api, name) else finished, name)
    return found


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
