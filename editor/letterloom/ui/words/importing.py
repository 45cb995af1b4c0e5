"""Every way that words come in: typed, pasted, dropped, imported or drawn from a theme."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from letterloom.base.errors import LetterloomError
from letterloom.base.files import naming_the_file, read_input
from letterloom.base.limits import check_puzzle_count
from letterloom.base.translation import tr
from letterloom.book.book import Book
from letterloom.engine.runs import lay_out
from letterloom.engine.seeds import draw_seed
from letterloom.engine.steps import Steps, Stopped
from letterloom.lists.choices import LIST_SUFFIXES, AmbiguousListError, Choices
from letterloom.lists.reader import read_bytes, read_pasted
from letterloom.lists.word_list import WordList
from letterloom.puzzle.entries import add_entries, set_title
from letterloom.puzzle.theme_words import draw_from_theme
from letterloom.puzzle.values import Puzzle
from letterloom.text.letters import tidy
from letterloom.ui.widgets import prompts
from letterloom.ui.words.list_preview import ListPreview, Read
from letterloom.ui.words.source_dialogs import GridDialog, ThemeDialog
from letterloom.ui.workspace.example import has_example_words, without_example
from letterloom.ui.workspace.workspace import Workspace


class Importer:
    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        self._workspace = workspace
        self._window = window

    def add_text(self, text: str, typed: bool = False) -> bool:
        try:
            words = self._read(tr("Pasted text"), partial(read_pasted, text, typed=typed))
        except LetterloomError as error:
            self._workspace.refuse(str(error))
            return False
        return words is not None and self.add(words)

    def choose_lists(self, as_puzzles: bool) -> None:
        kinds = prompts.file_filter(tr("Word lists"), LIST_SUFFIXES)
        paths = prompts.choose_files(self._window, tr("Import Word Lists"), kinds, several=True)
        self.add_files(sorted(paths, key=_natural_order), as_puzzles, preview=not as_puzzles)

    def add_files(
        self, paths: Sequence[Path], as_puzzles: bool = False, preview: bool = False
    ) -> None:
        """One list joins the current puzzle. Several become a puzzle each."""
        as_puzzles = as_puzzles or len(paths) > 1
        lists, refusals = [], []
        for path in paths:
            try:
                check_puzzle_count(len(paths))
                words = self.read_file(path, preview and not as_puzzles)
            except LetterloomError as error:
                refusals.append(str(error))
                continue
            if words:
                lists.append(
                    replace(words, title=words.title or tidy(path.stem)) if as_puzzles else words
                )
        if refusals:
            prompts.warn(self._window, "\n\n".join(list(dict.fromkeys(refusals))[:8]))
        if lists and as_puzzles:
            self._add_puzzles(lists)
        elif lists:
            self.add(lists[0])

    def read_file(self, path: Path, preview: bool = False) -> WordList | None:
        """None if the user cancels."""
        with naming_the_file(path):
            data = read_input(path)
            read = partial(read_bytes, data, path.suffix.lower())
            return self._read(path.name, read, preview, not data.startswith(b"PK"))

    def start_from_theme(self) -> None:
        with prompts.temporary(ThemeDialog(self._window)) as dialog:
            names, count = (dialog.chosen(), dialog.count.value()) if dialog.exec() else ([], 0)
        self._workspace.interrupt()
        blank = self._workspace.document.book.defaults.blank_puzzle(0)
        try:
            lists = [draw_from_theme(name, count, blank, draw_seed()) for name in names]
        except LetterloomError as error:
            self._workspace.refuse(str(error))
            return
        if lists:
            self._add_puzzles(lists)

    def import_grid(self) -> None:
        with prompts.temporary(GridDialog(self._window)) as dialog:
            puzzle = dialog.puzzle if dialog.exec() else None
        if puzzle:
            at, replaced = self._place_for_new_puzzles()
            self._workspace.edit_book(
                tr("Import Grid"), lambda s: s.with_puzzles(at, replaced, [puzzle]), current=at
            )

    def _read(
        self, name: str, read: Read, preview: bool = False, has_encoding: bool = False
    ) -> WordList | None:
        """Asks only if the list is in doubt, or if `preview` says so."""
        try:
            words = read(Choices())
            if not preview and not words.encoding_notice:
                return words
        except AmbiguousListError:
            pass
        with prompts.temporary(ListPreview(self._window, name, read, has_encoding)) as dialog:
            return dialog.words if dialog.exec() else None

    def add(self, words: WordList) -> bool:
        notices = list(words.notices)

        def change(puzzle: Puzzle) -> Puzzle:
            language = puzzle.language
            if len(words.entries) > 1:
                puzzle = without_example(puzzle)
            puzzle, merged = add_entries(
                set_title(puzzle, puzzle.title or words.title), words.entries
            )
            notices.extend(merged)
            if puzzle.language != language:
                notices.append(puzzle.screening_notice() or "")
            return puzzle

        is_added = self._workspace.edit(tr("Add Words"), change)
        if is_added:
            self._workspace.notify(*notices)
        return is_added

    def _place_for_new_puzzles(self) -> tuple[int, int]:
        """After the current puzzle, or in its place if it is empty or still the example."""
        document = self._workspace.document
        is_spare = not document.puzzle.words or has_example_words(document.puzzle)
        return (document.current, 1) if is_spare else (document.current + 1, 0)

    def _add_puzzles(self, lists: Sequence[WordList]) -> None:
        workspace, step = self._workspace, object()
        workspace.interrupt()
        at, replaced = self._place_for_new_puzzles()

        def change(book: Book) -> Book:
            blank, drafts = book.defaults.blank_puzzle(0), []
            for words in lists:
                titled = set_title(replace(blank, seed=draw_seed()), words.title)
                drafts.append(add_entries(titled, words.entries)[0])
            return book.with_puzzles(at, replaced, drafts)

        def job(stopped: Stopped) -> Steps[Book]:
            puzzles = []
            for draft in drafted.puzzles[at : at + len(lists)]:
                puzzles.append((yield from lay_out(draft, stopped)))
            return drafted.with_puzzles(at, len(lists), puzzles)

        if workspace.edit_book(tr("Add Puzzles"), change, step=step, current=at):
            drafted = workspace.document.book
            workspace.run_on_book(tr("Add Puzzles"), job, step, is_batch=len(lists) > 1)
            # The list of puzzles shows the titles, so their notices would only bury the others.
            notices = ((w.title, n) for w in lists for n in w.notices if n != w.title_notice)
            workspace.notify(*(f"{title}: {notice}" for title, notice in notices))


def _natural_order(path: Path) -> list[str]:
    """Week 2 comes before week 10."""
    return [
        part.zfill(12) if part.isdecimal() else part
        for part in re.split(r"(\d+)", path.name.casefold())
    ]
