"""The words on screen as a table. Edits go to the workspace; changes come back row by row."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QMimeData, QModelIndex, Qt, Signal
from PySide6.QtGui import QGuiApplication

from letterloom.base.limits import MAX_WORDS
from letterloom.base.translation import tr, tr_in, tr_plural
from letterloom.book.spellcheck.doubts import Doubt
from letterloom.puzzle.directions import Direction
from letterloom.puzzle.edits.entries import rename_word
from letterloom.puzzle.reasons import Reason
from letterloom.puzzle.values import Puzzle, Word, WordId
from letterloom.sheet.content.outline import runs_of
from letterloom.text.digraphs import with_cells_apart
from letterloom.text.letters import without_punctuation
from letterloom.ui.spellcheck.marks import doubt_icon, doubts_sentence
from letterloom.ui.widgets.colours import doubt_colour
from letterloom.ui.widgets.controls import plain_tip
from letterloom.ui.widgets.direction_names import direction_names
from letterloom.ui.widgets.icons import arrow_icon, faint_ink, icon, verdict_icon
from letterloom.ui.widgets.models import ROOT, Index, ItemRole
from letterloom.ui.workspace.commands import change_clues, change_subheading, toggle_pinned
from letterloom.ui.workspace.workspace import Workspace

PIN, WORD, HIDDEN, CLUE, GROUP, DIRECTION, STATUS = range(7)
WORD_MIME_TYPE = "application/x-letterloom-word"
# These columns hold only icons, and a name would make them three times as wide.
_HEADING_ICONS = {PIN: "pin", DIRECTION: "move"}

# Asked for of every cell in every repaint.
_UNUSED_ROLES = {
    int(role)
    for role in (
        ItemRole.FontRole,
        ItemRole.TextAlignmentRole,
        ItemRole.BackgroundRole,
    )
}


class _Row(NamedTuple):
    word: Word
    direction: Direction | None
    pinned: bool
    unplaced: Reason | None
    is_uncrossed: bool
    is_on_sheet: bool  # a pupil's sheet may have only part of the class's list


class WordModel(QAbstractTableModel):
    """The words of the puzzle on screen, a row each. Sorting leaves the puzzle's own order."""

    sort_cleared = Signal()  # the words that were sorted have given way to others

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._rows: list[_Row] = []
        self._shown: Puzzle | None = None
        self._listed: Sequence[Word] = ()
        self._rank: dict[WordId, int] = {}
        self._doubts: dict[tuple[WordId, int], list[Doubt]] = {}  # by word and column
        workspace.changed.connect(self._follow_document)
        workspace.changed.connect(self._follow_spelling)
        workspace.spellchecker.checked.connect(self._follow_spelling)
        self._follow_document()

    def word_at(self, row: int) -> WordId:
        return self._rows[row].word.id

    def doubts_at(self, index: Index) -> list[Doubt]:
        """The doubtful spellings in a cell."""
        return self._doubts.get((self.word_at(index.row()), index.column()), [])

    def has_clues(self) -> bool:
        return any(row.word.clue for row in self._rows)

    def has_groups(self) -> bool:
        return any(row.word.group for row in self._rows)

    def has_respelled_words(self) -> bool:
        """Whether any word is spelt differently in the grid than in the list."""
        return any(_respelled_letters(row.word) for row in self._rows)

    def longest(self, column: int) -> str:
        """The longest text in this column."""
        return max((_cell_text(row, column) or "" for row in self._rows), key=len, default="")

    def widest_status(self) -> tuple[str, bool]:
        """The longest text in the Status column, and whether any row there has a warning mark."""
        # One row of each kind, since a status depends on little and a list can be long.
        kinds = {(x.word.role, x.word.times, bool(x.direction), *x[2:]): x for x in self._rows}
        texts = (_cell_text(row, STATUS) or "" for row in kinds.values())
        has_mark = any(row.unplaced or row.is_uncrossed for row in kinds.values())
        return max(texts, key=len, default=""), has_mark

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        """Sort the rows by a column, or with -1 put them back in the order of the list."""
        if column < 0 and not self._rank:
            return
        listed = {word.id: at for at, word in enumerate(self._listed)}
        rows = sorted(self._rows, key=lambda row: listed[row.word.id])
        if column >= 0:
            rows = self._sorted(rows, column, order == Qt.SortOrder.DescendingOrder)
        places = {row.word.id: at for at, row in enumerate(rows)}
        self.layoutAboutToBeChanged.emit()
        held = self.persistentIndexList()
        moved = [self.index(places[self.word_at(index.row())], index.column()) for index in held]
        self._rows, self._rank = rows, places if column >= 0 else {}
        self.changePersistentIndexList(held, moved)
        self.layoutChanged.emit()

    def _sorted(self, rows: list[_Row], column: int, descending: bool) -> list[_Row]:
        """The rows in dictionary order of a column, with empty cells last in either direction."""
        from letterloom.export.collation import dictionary_order  # late, to keep start-up light

        texts = [_cell_text(row, column) or "" for row in rows]
        if column == PIN:
            texts = ["x" if row.pinned else "" for row in rows]
        if column == WORD:  # as the bank is
            texts = list(map(self._workspace.puzzle.spelling().hidden_part, texts))
        order = dictionary_order(texts, self._workspace.puzzle.language)[:: -1 if descending else 1]
        return [rows[at] for at in sorted(order, key=lambda at: not texts[at])]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else STATUS + 1

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = ItemRole.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if section in _HEADING_ICONS and role in (ItemRole.DecorationRole, ItemRole.DisplayRole):
            drawn = icon(_HEADING_ICONS[section], colour=faint_ink())
            return drawn if role == ItemRole.DecorationRole else ""
        if role not in (ItemRole.DisplayRole, ItemRole.AccessibleTextRole, ItemRole.ToolTipRole):
            return None
        names = tr_in("noun", "Pin"), tr("Word"), tr("In the grid"), tr("Clue"), tr("Subheading")
        return (*names, tr("Direction"), tr("Status"))[section]

    def flags(self, index: Index) -> Qt.ItemFlag:
        flag = Qt.ItemFlag
        if not index.isValid():
            return flag.NoItemFlags
        extra = {
            PIN: flag.ItemIsUserCheckable,
            WORD: flag.ItemIsEditable,
            CLUE: flag.ItemIsEditable,
            GROUP: flag.ItemIsEditable,
        }
        usual = flag.ItemIsEnabled | flag.ItemIsSelectable | flag.ItemIsDragEnabled
        return usual | extra.get(index.column(), flag.NoItemFlags)

    def data(self, index: Index, role: int = ItemRole.DisplayRole) -> Any:
        if role in _UNUSED_ROLES or not index.isValid():
            return None
        row, column = self._rows[index.row()], index.column()
        if role in (ItemRole.DisplayRole, ItemRole.EditRole):
            return None if column == DIRECTION else _cell_text(row, column)  # an arrow says it
        if role == ItemRole.ForegroundRole:
            if (row.word.id, column) in self._doubts:
                return doubt_colour(QGuiApplication.palette())
            is_faint = not row.is_on_sheet or (column == STATUS and row.direction is not None)
            return QGuiApplication.palette().placeholderText() if is_faint else None
        if role == ItemRole.CheckStateRole and column == PIN:
            return Qt.CheckState.Checked if row.pinned else Qt.CheckState.Unchecked
        if role == ItemRole.DecorationRole:
            if (row.word.id, column) in self._doubts:
                return doubt_icon()
            if column == DIRECTION and row.direction:
                return arrow_icon(row.direction)
            if column == STATUS and (row.unplaced or row.is_uncrossed):
                return verdict_icon(False)
        if role == ItemRole.ToolTipRole:
            return plain_tip(self._description(row, column))
        return self._description(row, column) if role == ItemRole.AccessibleTextRole else None

    def setData(self, index: Index, value: Any, role: int = ItemRole.EditRole) -> bool:
        if not index.isValid():
            return False
        row, edit = self._rows[index.row()], self._workspace.edit_list
        word, column = row.word.id, index.column()
        if role == ItemRole.CheckStateRole and column == PIN:
            is_so_already = (Qt.CheckState(value) == Qt.CheckState.Checked) == row.pinned
            return is_so_already or toggle_pinned(self._workspace, row.word.answer_ids())
        if role == ItemRole.EditRole and column == WORD:
            return edit(tr("Rename Word"), lambda puzzle: rename_word(puzzle, word, value))
        if role == ItemRole.EditRole and column == CLUE:
            return change_clues(self._workspace, {word: value})
        if role == ItemRole.EditRole and column == GROUP:
            return change_subheading(self._workspace, [word], value)
        return False

    def mimeTypes(self) -> list[str]:
        return [WORD_MIME_TYPE]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        data = QMimeData()
        data.setData(WORD_MIME_TYPE, b"%d %d" % (os.getpid(), self.word_at(indexes[0].row())))
        return data

    def _description(self, row: _Row, column: int) -> str:
        if doubts := self._doubts.get((row.word.id, column)):
            return f"{_cell_text(row, column)} – {doubts_sentence(doubts)}"
        if column == PIN:
            return tr("Pinned: stays where it is") if row.pinned else tr("Not pinned")
        if column == HIDDEN and (letters := _respelled_letters(row.word)):
            return f"{letters}. {hidden_letters_tip()}"
        if column == STATUS and not row.is_on_sheet and row.word.role != "optional":
            return tr("It is in the class’s list, but this pupil’s level has fewer words.")
        if column == STATUS and row.unplaced:
            puzzle = self._workspace.puzzle
            waiting = next((x for x in puzzle.waiting() if x.letters == row.word.letters), row.word)
            return tr("Not placed: {reason}.", reason=puzzle.why_unplaced(waiting))
        return _cell_text(row, column) or ""

    def _follow_spelling(self) -> None:
        doubts: dict[tuple[WordId, int], list[Doubt]] = {}
        for doubt in self._workspace.spellchecker.on_screen()[1].doubts:
            doubts.setdefault((doubt.word, CLUE if doubt.part == "clue" else WORD), []).append(
                doubt
            )
        had, self._doubts = self._doubts, doubts
        if had != doubts and self._rows:
            self.dataChanged.emit(self.index(0, WORD), self.index(len(self._rows) - 1, CLUE))

    def _follow_document(self) -> None:
        """Update the rows to match the puzzle, telling the view only of those that changed."""
        shown, puzzle, listed = self._shown, self._workspace.puzzle, self._workspace.word_list.words
        if self._rank and self._rank.keys().isdisjoint(word.id for word in listed):
            self.sort(-1)
            self.sort_cleared.emit()
        is_same = shown and listed is self._listed and shown.has_same_board_as(puzzle)
        self._shown, self._listed = puzzle, listed
        if is_same:
            return
        directions = {
            w.id: puzzle.reported_direction(w) for w in puzzle.words if w.id in puzzle.routes
        }
        uncrossed = set(self._workspace.board.uncrossed() if puzzle.settings.all_cross else ())
        pinned, unplaced = puzzle.pinned, puzzle.unplaced
        letters = {word.id: word.letters for word in puzzle.words}
        words = (
            w if letters.get(w.id, w.letters) == w.letters else replace(w, letters=letters[w.id])
            for w in listed
        )
        rows = [
            _Row(
                w,
                directions.get(w.id),
                w.id in pinned,
                next(filter(None, map(unplaced.get, w.answer_ids())), None) if unplaced else None,
                w.id in uncrossed,
                w.id in letters,
            )
            for w in words
        ]
        if self._rank:
            rows.sort(key=lambda row: self._rank.get(row.word.id, len(self._rank)))
        wanted, had = {row.word.id for row in rows}, {row.word.id for row in self._rows}
        gone = runs_of([row.word.id not in wanted for row in self._rows])
        for start, end in reversed(gone):
            self.beginRemoveRows(ROOT, start, end - 1)
            del self._rows[start:end]
            self.endRemoveRows()
        for start, end in runs_of([row.word.id not in had for row in rows]):
            self.beginInsertRows(ROOT, start, end - 1)
            self._rows[start:start] = rows[start:end]
            self.endInsertRows()
        changed = [at for at, row in enumerate(rows) if row != self._rows[at]]
        self._rows = rows
        if changed:
            self.dataChanged.emit(self.index(changed[0], PIN), self.index(changed[-1], STATUS))


def dragged_word_id(data: QMimeData) -> WordId | None:
    """The id of the word that is dragged from the table. None if from another process."""
    process, _, word = bytes(data.data(WORD_MIME_TYPE).data()).partition(b" ")
    return int(word) if process == b"%d" % os.getpid() else None


def hidden_letters_tip() -> str:
    return tr("To keep part of a word out of the grid, put it in brackets: beau (belle).")


def _cell_text(row: _Row, column: int) -> str | None:
    if column == STATUS:
        if row.is_uncrossed:
            return tr_in("state of a word", "Uncrossed")
        if row.word.role == "optional":
            return (
                tr_in("state of a word", "Chosen")
                if row.direction
                else tr_in("state of a word", "Not used")
            )
        if not row.is_on_sheet:
            return tr_in("state of a word", "Other levels")
        if not row.word.times:
            return tr_in("state of a word", "Not in grid")
        if row.word.times > 1 and row.direction and not row.unplaced:
            return tr_plural("{count} time", "{count} times", row.word.times)
        if row.word.role == "bonus" and row.direction:
            return tr_in("state of a word", "Bonus")
        if row.unplaced is None:
            return (
                tr_in("state of a word", "Pinned")
                if row.pinned
                else tr_in("state of a word", "Placed")
                if row.direction
                else tr_in("state of a word", "Waiting")
            )
        return {
            "too short": tr_in("state of a word", "Too short"),
            "too long": tr_in("state of a word", "Too long"),
            "gave up": tr_in("state of a word", "Gave up"),
            "stopped": tr_in("state of a word", "Stopped"),
            "missing": tr_in("state of a word", "Missing"),
        }.get(row.unplaced, tr_in("state of a word", "No room"))
    if column == HIDDEN:
        return _respelled_letters(row.word)
    if column == DIRECTION:
        return direction_names()[row.direction] if row.direction else ""
    return {WORD: row.word.text, CLUE: row.word.clue or "", GROUP: row.word.group}.get(column)


@lru_cache(maxsize=2 * MAX_WORDS)
def _respelled_letters(word: Word) -> str:
    """A word's letters in the grid, or "" if only case, spaces or punctuation differ."""
    letters = with_cells_apart(word.letters)
    typed = without_punctuation(word.text)
    is_same = len(letters) == len(typed) and letters.upper() == typed.upper()
    return "" if is_same else letters
