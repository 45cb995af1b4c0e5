"""Turn options, as the command line and `make` take them, into puzzles and their pages."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import tr
from letterloom.book.book import Book
from letterloom.book.changes import with_page_setting
from letterloom.book.setting import Scope
from letterloom.book.settings_table import SETTINGS
from letterloom.engine.seeds import draw_seed
from letterloom.lists.word_list import Entry
from letterloom.puzzle.entries import add_entries, set_title
from letterloom.puzzle.values import Puzzle, WordRole


class Request:
    """`options` are by the names in the settings table. Other names, and None, are ignored."""

    def __init__(self, options: Mapping[str, Any]) -> None:
        self._values = {
            name: setting.parse(options[name])
            for name, setting in SETTINGS.items()
            if options.get(name) is not None
        }
        seed = self._values.pop("seed") if "seed" in self._values else draw_seed()
        self.blank = self._applied(Puzzle(seed=seed), "puzzle")

    def puzzle(
        self,
        entries: Sequence[Entry],
        title: str,
        number: int = 0,
        others: Mapping[WordRole, Sequence[Entry]] | None = None,
    ) -> tuple[Puzzle, list[str]]:
        """A puzzle to lay out, and notices. Each `number` has a seed of its own."""
        puzzle = replace(set_title(self.blank, title), seed=self.blank.seed + number)
        puzzle, notices = add_entries(puzzle, entries)
        for role, more in (others or {}).items():
            puzzle, merged = add_entries(puzzle, more, role) if more else (puzzle, [])
            notices += merged * (role != "optional")  # a pool may well hold the listed words
        for name in ("directions", "bonus_directions"):
            # Only now is the script known. A preset follows it, and compass points do not.
            if puzzle.right_to_left and name in self._values:
                puzzle = SETTINGS[name].set_in(puzzle, self._values[name])
        settings = puzzle.settings
        if settings.filler == "custom" and not puzzle.spelling().letters(settings.filler_letters):
            raise LetterloomError(tr("A custom filler needs at least one letter to draw from."))
        puzzle = self._applied(puzzle, "own")
        if puzzle.message.text and not puzzle.message.letters:
            raise LetterloomError(tr("The hidden message needs at least one letter or digit."))
        return puzzle, notices

    def styled(self, book: Book) -> Book:
        for name, value in self._values.items():
            if not SETTINGS[name].is_of_puzzles:
                book = with_page_setting(book, SETTINGS[name], value)
        return book

    def _applied(self, puzzle: Puzzle, scope: Scope) -> Puzzle:
        for name, value in self._values.items():
            setting = SETTINGS[name]
            if setting.scope == scope and setting.value_in(puzzle) != value:
                puzzle = setting.set_in(puzzle, value)
        return puzzle
