"""The board as a table of letters: the puzzle's own, or a preview while it is being made."""

from itertools import groupby
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Signal

from letterloom.base.errors import user_error
from letterloom.base.translation import quoted, tr, tr_in, with_commas
from letterloom.engine.steps import Progress
from letterloom.puzzle.board import Board
from letterloom.puzzle.edits.placing import release_letter, type_letter
from letterloom.puzzle.geometry import Cell
from letterloom.puzzle.routes import Route, directions_along
from letterloom.puzzle.values import Puzzle, WordId
from letterloom.ui.widgets.direction_names import direction_names
from letterloom.ui.widgets.models import ROOT, Index, ItemRole
from letterloom.ui.workspace.workspace import Workspace


class BoardModel(QAbstractTableModel):
    board_changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.board = workspace.board
        self.is_preview = False
        self._rows, self._columns, _ = self.board.area
        workspace.changed.connect(self._follow_document)
        workspace.live.frame_ready.connect(self._preview)
        workspace.switched.connect(lambda: self._show(workspace.board, False))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._rows

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._columns

    def data(self, index: Index, role: int = ItemRole.DisplayRole) -> Any:
        cell = index.row(), index.column()
        if not index.isValid():
            return None
        if role in (ItemRole.DisplayRole, ItemRole.EditRole):
            return self.board.letter(cell) if self.board.area.has(cell) else ""
        return self.describe(cell) if role == ItemRole.AccessibleTextRole else None

    def setData(self, index: Index, value: Any, role: int = ItemRole.EditRole) -> bool:
        is_edit = index.isValid() and role == ItemRole.EditRole
        return is_edit and self.type_letter((index.row(), index.column()), value)

    def type_letter(self, cell: Cell, text: str, merge_key: object = None) -> bool:
        """Fix a filler cell's letter. Letters with one `merge_key` undo together."""

        def change(puzzle: Puzzle) -> Puzzle:
            letter = puzzle.spelling().letter(text)
            if letter is None:
                raise user_error("A cell takes one letter or digit, not {text}.", text=quoted(text))
            return type_letter(puzzle, cell, letter)

        # No job follows: it would mend what the user should see the audit point out.
        return self._workspace.edit(tr("Type Letters"), change, None, merge_key)

    def release_typed_letter(self, cell: Cell) -> None:
        """Turn a letter that the user typed into ordinary filler again."""
        self._workspace.edit(
            tr("Release Typed Letter"), lambda puzzle: release_letter(puzzle, cell)
        )

    def describe(self, cell: Cell, with_answers: bool = False) -> str:
        """Text for a screen reader: a cell's letter, place and, `with_answers`, its words."""
        board = self.board
        if not board.area.has(cell):
            return tr("{cell}: outside the shape", cell=board.cell_name(cell))
        is_blank, letter = cell in board.blanks, board.letter(cell) or ""
        if is_blank and not with_answers:
            letter = tr_in("a cell with no letter", "empty")
        place = with_commas([letter, board.cell_name(cell)])
        if not with_answers:
            return place
        sentences = [self._describe_letter_of(cell, word) for word in board.words_at.get(cell, ())]
        if cell in board.message_cells:
            sentences.append(tr("It is part of the hidden message."))
        elif not sentences:
            sentences.append(tr("It is a filler letter."))
        if is_blank:
            sentences.append(tr("This cell is printed empty."))
        return " ".join([f"{place}.", *sentences])

    def describe_word(self, word: WordId, route: Route | None = None) -> str:
        """Sentences on where a word starts and which way it runs, or would along `route`."""
        puzzle = self._workspace.puzzle
        name, at = quoted(puzzle.word(word).text), route or puzzle.routes.get(word)
        if at is None:
            return tr("{word} is not placed.", word=name)
        start = tr(
            "Start of {word}: {cell}.", word=name, cell=self._workspace.board.cell_name(at[0])
        )
        sentences = [start, self._describe_directions(at)]
        if word in puzzle.pinned and not route:
            sentences.append(tr("The word is pinned."))
        return " ".join(sentences)

    def _describe_letter_of(self, cell: Cell, word: WordId) -> str:
        route, name = self.board.routes[word], quoted(self.board.words[word].text)
        letter = tr("Letter {number} of {word}.", number=route.index(cell) + 1, word=name)
        return f"{letter} {self._describe_directions(route)}"

    def _describe_directions(self, route: Route) -> str:
        legs = [way for way, _ in groupby(directions_along(route))] or [self.board.puzzle.forwards]
        names = with_commas([direction_names()[way] for way in legs])
        return tr("Direction: {directions}.", directions=names)

    def _follow_document(self) -> None:
        workspace = self._workspace
        # An edit's half-done board would only flash by before its run's result.
        if not workspace.is_running and not workspace.live.replay.is_playing:
            self._show(workspace.board, False)

    def _preview(self, frame: Progress | None) -> None:
        """Show a snapshot of the search in place of the puzzle, or for None the puzzle again."""
        if frame:
            self._show(Board(frame.puzzle()), True)
        else:
            self._follow_document()

    def _show(self, board: Board, is_preview: bool) -> None:
        """Make `board` the one that is shown, and tell the views of any change in its size."""
        if board is self.board:
            return
        rows, columns, _ = board.area
        if rows < self._rows:
            self.beginRemoveRows(ROOT, rows, self._rows - 1)
            self._rows = rows
            self.endRemoveRows()
        if columns < self._columns:
            self.beginRemoveColumns(ROOT, columns, self._columns - 1)
            self._columns = columns
            self.endRemoveColumns()
        if rows > self._rows:
            self.beginInsertRows(ROOT, self._rows, rows - 1)
            self._rows = rows
            self.endInsertRows()
        if columns > self._columns:
            self.beginInsertColumns(ROOT, self._columns, columns - 1)
            self._columns = columns
            self.endInsertColumns()
        self.board, self.is_preview = board, is_preview
        self.dataChanged.emit(self.index(0, 0), self.index(rows - 1, columns - 1))
        self.board_changed.emit()
