"""A game for each puzzle that has been played, and what is said of each move."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from time import monotonic

from PySide6.QtCore import QObject, Signal

from letterloom.book.items import PuzzleId
from letterloom.book.phrases import Phrasebook
from letterloom.puzzle.board import Board
from letterloom.puzzle.geometry import Cell
from letterloom.puzzle.play.game import Game, Verdict, traced, with_hint, with_revealed
from letterloom.puzzle.routes import Route
from letterloom.puzzle.values import Puzzle, Word, WordId
from letterloom.text.languages import is_right_to_left
from letterloom.text.letters import in_capitals


@dataclass
class _Progress:
    game: Game
    seconds: float = 0


class Session(QObject):
    changed = Signal()
    said = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.say = Phrasebook({})  # the sheet's, since Play speaks to its solver
        self._games: dict[PuzzleId, _Progress] = {}
        self._current = _Progress(Game(board=Board(Puzzle())))
        self._running_since: float | None = None

    @property
    def game(self) -> Game:
        return self._current.game

    @property
    def seconds(self) -> float:
        since = self._running_since
        return self._current.seconds + (0 if since is None else monotonic() - since)

    def resume(self, puzzle: PuzzleId, board: Board, say: Phrasebook) -> None:
        """Go on with this puzzle's game, or start a new one if its board has been edited."""
        self.pause()
        self.say, known = say, self._games.get(puzzle)
        if known is None or not known.game.board.puzzle.has_same_board_as(board.puzzle):
            self._games[puzzle] = _Progress(Game(board=board))
        self._current = self._games[puzzle]
        self._show(replace(self.game, board=board), "")

    def pause(self) -> None:
        self._current.seconds, self._running_since = self.seconds, None

    def start_again(self) -> None:
        self._current.seconds, self._running_since = 0, None
        self._show(Game(board=self.game.board), "")

    def trace(self, route: Route, advice: str = "") -> None:
        """Play the route that the solver has traced. Say whether it is a word, then `advice`."""
        game, verdict = traced(self.game, route)
        self._show(game, self.say.sentences(self._comment(verdict), advice))

    def hint(self, word: WordId) -> None:
        """Show where one more letter of the word lies."""
        game = with_hint(self.game, word)
        count = game.hints[word]
        cell = game.board.routes[word][count - 1]
        letter, place = self._isolated(self.letter_name(cell)), self.cell_name(cell)
        self._show(game, self.say("play-hinted", number=count, letter=letter, cell=place))

    def reveal(self, words: Sequence[WordId]) -> None:
        text = "" if words[1:] else self.about("play-revealed", self.game.board.words[words[0]])
        self._show(with_revealed(self.game, list(words)), text)

    def is_empty(self, cell: Cell) -> bool:
        """Whether a cell is printed blank, and its word is still to be found."""
        return cell in self.game.board.blanks and cell not in self.game.filled_blanks()

    def letter_name(self, cell: Cell) -> str:
        return self.say("play-blank") if self.is_empty(cell) else self.game.board.letter(cell) or ""

    def cell_name(self, cell: Cell) -> str:
        """A cell's row and column. Columns count from where a line begins."""
        board, (row, column) = self.game.board, cell
        number = board.area.columns - column if board.puzzle.right_to_left else column + 1
        return self.say("cell", row=row + 1, column=number)

    def progress(self) -> str:
        total = len(self.game.listed())
        return self.say("play-progress", found=total - len(self.game.left()), total=total)

    def about(self, phrase: str, word: Word) -> str:
        """A phrase that names a word. Capitals set it apart, as they do in the grid."""
        text = in_capitals(word.text, self.game.board.puzzle.spelling())
        return self.say(phrase, word=self._isolated(text))

    def _isolated(self, text: str) -> str:
        """Keep a text that runs the other way from turning its sentence round."""
        return text if is_right_to_left(text) == self.say.right_to_left else f"\u2068{text}\u2069"

    def _show(self, game: Game, comment: str) -> None:
        """Make `game` the present state, run the clock unless it is solved, and emit `comment`."""
        self.pause()
        self._current.game = game
        if not game.is_solved():
            self._running_since = monotonic()
        self.changed.emit()
        self.said.emit(self.say.sentences(comment, *self._closing_remarks()))

    def _comment(self, verdict: Verdict) -> str:
        if verdict.word is None:
            return self.say("play-miss")
        return self.about(f"play-{verdict.kind}", self.game.board.words[verdict.word])

    def _closing_remarks(self) -> Iterator[str]:
        """What to say once the puzzle is solved. Nothing until then."""
        game, say = self.game, self.say
        if not game.is_solved():
            return
        yield say("play-shown" if game.revealed else "play-done")
        yield from (self.about("play-absent", word) for word in game.board.puzzle.absent_words())
        if game.hidden():
            listed = len(game.listed())
            found, total = len(game.found) - listed, len(game.board.routes) - listed
            yield f"{say('play-bonus-list')} · {say('play-progress', found=found, total=total)}"
