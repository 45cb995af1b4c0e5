"""Every way that words come in: typed, pasted, dropped, imported or drawn from a theme."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from letterloom.base.errors import LetterloomError
from letterloom.base.files import naming_the_file, read_input
from letterloom.base.limits import check_puzzle_count
from letterloom.base.progress import Report
from letterloom.base.translation import tr
from letterloom.engine.seeds import draw_seed
from letterloom.lists.choices import LIST_SUFFIXES, AmbiguousListError, Choices
from letterloom.lists.reader import read_bytes, read_file, read_pasted
from letterloom.lists.word_list import WordList
from letterloom.puzzle.entries import add_entries, set_title
from letterloom.puzzle.theme_words import draw_from_theme
from letterloom.puzzle.values import Puzzle, WordRole
from letterloom.text.letters import tidy
from letterloom.ui.book import arranging
from letterloom.ui.widgets import prompts
from letterloom.ui.words.list_preview import ListPreview, Read
from letterloom.ui.words.source_dialogs import GridDialog, ThemeDialog
from letterloom.ui.workspace.example import without_example
from letterloom.ui.workspace.waiting import run_aside
from letterloom.ui.workspace.workspace import Workspace


class Importer:
    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        self._workspace = workspace
        self._window = window

    def add_text(self, text: str, typed: bool = False) -> bool:
        try:
            words = self._read(tr("Pasted text"), partial(read_pasted, text, typed=typed))
        except LetterloomError as error:
            self._workspace.notices.refuse(str(error))
            return False
        return words is not None and self.add(words)

    def choose_lists(self, as_puzzles: bool) -> None:
        kinds = prompts.file_filter(tr("Word lists"), LIST_SUFFIXES)
        paths = prompts.choose_files(self._window, tr("Import Word Lists"), kinds, several=True)
        self.add_files(sorted(paths, key=_natural_order), as_puzzles, preview=not as_puzzles)

    def choose_pool(self) -> None:
        kinds = prompts.file_filter(tr("Word lists"), LIST_SUFFIXES)
        for path in prompts.choose_files(self._window, tr("Import a Pool"), kinds):
            try:
                if words := self.read_file(path, is_pool=True):
                    self.add(words, "optional")
            except LetterloomError as error:
                prompts.warn(self._window, str(error))

    def add_files(
        self, paths: Sequence[Path], as_puzzles: bool = False, preview: bool = False
    ) -> None:
        """One list joins the current puzzle. Several become a puzzle each."""
        as_puzzles = as_puzzles or len(paths) > 1
        try:
            check_puzzle_count(len(paths))
        except LetterloomError as error:
            prompts.warn(self._window, str(error))
            return
        clear = (
            run_aside(self._window, tr("Reading the lists…"), partial(_clear_lists, paths))
            if as_puzzles
            else {}
        )
        if clear is None:
            return
        lists, refusals = [], []
        for path in paths:
            try:
                words = clear.get(path) or self.read_file(path, preview and not as_puzzles)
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

    def read_file(
        self, path: Path, preview: bool = False, is_pool: bool = False
    ) -> WordList | None:
        """None if the user cancels."""
        with naming_the_file(path):
            data = read_input(path)

            def read(choices: Choices) -> WordList:
                return read_bytes(data, path.suffix.lower(), replace(choices, is_pool=is_pool))

            return self._read(path.name, read, preview, not data.startswith(b"PK"))

    def start_from_theme(self) -> None:
        with prompts.temporary(ThemeDialog(self._window)) as dialog:
            names, count = (dialog.chosen(), dialog.count.value()) if dialog.exec() else ([], 0)
        blank = self._workspace.book.defaults.blank_puzzle(0)
        try:
            lists = [draw_from_theme(name, count, blank, draw_seed()) for name in names]
        except LetterloomError as error:
            self._workspace.notices.refuse(str(error))
            return
        if lists:
            self._add_puzzles(lists)

    def import_grid(self) -> None:
        with prompts.temporary(GridDialog(self._window)) as dialog:
            puzzle = dialog.puzzle if dialog.exec() else None
        if puzzle:
            arranging.insert(self._workspace, tr("Import Grid"), [puzzle], None, may_replace=True)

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

    def add(self, words: WordList, role: WordRole = "required") -> bool:
        notices = list(words.notices)

        def change(puzzle: Puzzle) -> Puzzle:
            language = puzzle.language
            if len(words.entries) > 1:
                puzzle = without_example(puzzle)
            puzzle, merged = add_entries(
                set_title(puzzle, puzzle.title or words.title), words.entries, role
            )
            notices.extend(merged)
            if puzzle.language != language:
                notices.append(puzzle.screening_notice() or "")
            return puzzle

        is_added = self._workspace.edit(tr("Add Words"), change, "follow list")
        if is_added:
            self._workspace.notices.say(*notices)
        return is_added

    def _add_puzzles(self, lists: Sequence[WordList]) -> None:
        blank = self._workspace.book.defaults.blank_puzzle(0)

        def draft_all(report: Report) -> list[Puzzle]:
            drafts: list[Puzzle] = []
            for words in lists:
                report(len(drafts), len(lists))
                titled = set_title(replace(blank, seed=draw_seed()), words.title)
                drafts.append(add_entries(titled, words.entries)[0])
            return drafts

        drafts = run_aside(self._window, tr("Adding the puzzles…"), draft_all)
        if drafts and arranging.insert(
            self._workspace, tr("Add Puzzles"), drafts, "lay out", may_replace=True
        ):
            # The list of puzzles shows the titles, so their notices would only bury the others.
            notices = ((w.title, n) for w in lists for n in w.notices if n != w.title_notice)
            self._workspace.notices.say(*(f"{title}: {notice}" for title, notice in notices))


def _clear_lists(paths: Sequence[Path], report: Report) -> dict[Path, WordList]:
    """Those that raise no question. The others are read again, where one can be asked."""
    found = {}
    for done, path in enumerate(paths):
        report(done, len(paths))
        with suppress(LetterloomError):
            if not (words := read_file(path)).encoding_notice:
                found[path] = words
    return found


def _natural_order(path: Path) -> list[str]:
    """Week 2 comes before week 10."""
    return [
        part.zfill(12) if part.isdecimal() else part
        for part in re.split(r"(\d+)", path.name.casefold())
    ]
