"""`letterloom.make`, for programs."""

from collections.abc import Iterable, Sequence
from os import PathLike, fspath
from typing import Any, cast

from letterloom.base.errors import LetterloomError
from letterloom.base.limits import check_word_count
from letterloom.base.translation import tr
from letterloom.book.defaults import Defaults
from letterloom.book.request import is_preset, parse_directions, parse_seed, parse_size, with_list
from letterloom.engine.runs import lay_out
from letterloom.engine.steps import finish
from letterloom.lists.word_list import Entry
from letterloom.puzzle.audit import audit_board
from letterloom.puzzle.board import Board
from letterloom.puzzle.finished import FinishedPuzzle, finished
from letterloom.puzzle.settings import Settings
from letterloom.puzzle.silhouettes import find_shape
from letterloom.text.letters import checked


class IncompleteError(LetterloomError):
    """A word could not be placed, or the puzzle is not fair. `puzzle` is the best that was made."""

    def __init__(self, message: str, puzzle: FinishedPuzzle) -> None:
        super().__init__(message)
        self.puzzle = puzzle

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.puzzle)


def make(
    words: Sequence[str],
    *,
    size: str | int | tuple[int, int] = "auto",
    directions: str | Iterable[str] = "medium",
    method: str = "weave",
    overlap: str = "cross",
    seed: int | None = None,
    title: str = "",
    language: str | None = None,
    shape: str | PathLike[str] | None = None,
    message: str = "",
    filler: str = "natural",
    filler_letters: str = "",
    favour_diagonals: bool = False,
    effort: int = 1,
    case: str = "upper",
    accents: str = "keep",
    sharp_s: str = "ss",
    block: Sequence[str] = (),
    screen: bool = True,
    allow_partial: bool = False,
) -> FinishedPuzzle:
    """Make a fair, filled puzzle. The options take the values that `letterloom make` does.

    Repeated words are merged. Raises `LetterloomError` for a bad request and, unless
    `allow_partial` is set, `IncompleteError` if a word is left out or a rule is broken.
    """
    texts = _texts(words, "words")
    if not texts:
        raise LetterloomError(tr("A puzzle needs at least one word."))
    check_word_count(len(set(texts)))
    settings = Settings(
        size=parse_size(size),
        directions=parse_directions(directions),
        favour_diagonals=favour_diagonals,
        method=cast(Any, method),
        overlap=cast(Any, overlap),
        effort=effort,
        filler=cast(Any, "custom" if filler_letters else filler),
        filler_letters=checked(filler_letters),
        screen=screen,
        blocked=tuple(_texts(block, "block")),
        language=language,
        case=cast(Any, case),
        accents=cast(Any, accents),
        sharp_s=cast(Any, sharp_s),
    )
    blank = Defaults(
        settings=settings, shape=find_shape(fspath(shape)) if shape else None
    ).blank_puzzle(parse_seed(seed))
    puzzle, _ = with_list(blank, list(map(Entry, texts)), title, message, is_preset(directions))
    board = Board(finish(lay_out(puzzle)))
    if (problems := audit_board(board).problems) and not allow_partial:
        raise IncompleteError("\n".join(problem.text for problem in problems), finished(board))
    return finished(board)


def _texts(texts: Sequence[str], argument: str) -> list[str]:
    # A set has no order, so the same seed would not give the same puzzle twice.
    listed = [] if isinstance(texts, str | bytes | set | frozenset) else list(texts)
    if (texts and not listed) or not all(isinstance(text, str) for text in listed):
        raise TypeError(f"{argument} must be a sequence of strings, such as ['cat', 'dog']")
    return list(filter(None, map(checked, listed)))
