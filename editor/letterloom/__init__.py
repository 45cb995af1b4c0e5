"""Word-search puzzles. `__all__` is the public interface; every submodule is private."""

from letterloom.api import IncompleteError, make
from letterloom.base.errors import LetterloomError
from letterloom.puzzle.finished import FinishedPuzzle, PlacedWord, UnplacedWord

__version__ = "1.1.0"
__all__ = [
    "FinishedPuzzle",
    "IncompleteError",
    "LetterloomError",
    "PlacedWord",
    "UnplacedWord",
    "__version__",
    "make",
]
