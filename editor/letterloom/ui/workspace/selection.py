"""What is selected: puzzles in the book, and words in the puzzle on screen."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from letterloom.book.book import PuzzleId
from letterloom.puzzle.values import WordId
from letterloom.ui.workspace.history import Selected


class Selection(QObject):
    """The lists, the board and the panels all show this one, and none keeps its own."""

    words_changed = Signal()

    def __init__(self, selected: Selected, parent: QObject) -> None:
        super().__init__(parent)
        self.selected = selected
        self.words: tuple[WordId, ...] = ()
        # Page settings are for the whole book, unless this is set.
        self.pages_follow = False

    @property
    def current(self) -> PuzzleId:
        return self.selected.current

    @property
    def puzzles(self) -> frozenset[PuzzleId]:
        return self.selected.puzzles

    @property
    def word(self) -> WordId | None:
        """The selected word, if there is just one."""
        return self.words[0] if len(self.words) == 1 else None

    def select_words(self, words: Iterable[WordId]) -> None:
        if (words := tuple(words)) != self.words:
            self.words = words
            self.words_changed.emit()
