"""Every way that words come in: typed, pasted, dropped, imported or drawn from a theme."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from letterloom.base.errors import LetterloomError
from letterloom.base.files import naming_the_file, read_input
from letterloom.base.limits import check_puzzle_count
from letterloom.base.progress import Report
from letterloom.base.translation import tr, tr_in, tr_plural
from letterloom.book.repeats import Repeats, repeats_notice
from letterloom.book.revising.updates import as_word_list
from letterloom.engine.seeds import draw_seed
from letterloom.lists.choices import LIST_SUFFIXES, Choices
from letterloom.lists.passages.recognising import PASSAGE_SUFFIXES, is_prose, prose_in
from letterloom.lists.reader import read_file
from letterloom.lists.reading import Reading
from letterloom.lists.sources import joined, natural_order, with_source
from letterloom.lists.subheadings import under_subheadings
from letterloom.lists.typed import other_reading, read_typed
from letterloom.lists.word_list import WordList
from letterloom.puzzle.edits.entries import (
    add_entries,
    in_language,
    set_heading,
    set_spelling,
    with_groups,
)
from letterloom.puzzle.values import Puzzle
from letterloom.ui.book import arranging
from letterloom.ui.passages.outcome import Outcome
from letterloom.ui.revising.updating import offer_update
from letterloom.ui.widgets import prompts
from letterloom.ui.words.adding import (
    add_words,
    offer_articles_and_clues,
    offer_detected_language,
    offer_early_reading,
    offer_words_instead,
)
from letterloom.ui.words.copying import Pasted
from letterloom.ui.words.grid_dialog import GridDialog
from letterloom.ui.words.reading import read_list_file, read_list_text
from letterloom.ui.words.replace_dialog import ReplaceDialog
from letterloom.ui.workspace.waiting import run_in_background
from letterloom.ui.workspace.workspace import Workspace

_MOST_NOTICES = 5
_LONG_BOOK = 200
_QUICK_FILE = 50_000  # bytes


class Importer:
    def __init__(
        self, workspace: Workspace, window: QWidget, start_new: Callable[[], bool]
    ) -> None:
        """`start_new` opens an empty document, and returns False if the user keeps this one."""
        self._workspace = workspace
        self._window = window
        self._start_new = start_new

    def add_typed(self, text: str) -> bool:
        """Add the word or words on a typed line to the puzzle. Returns False if refused."""
        try:
            if (outcome := self._offer_passage(text)) != "is a list":
                return outcome == "used"
            likely, other = read_typed(text)
        except LetterloomError as error:
            self._workspace.notices.refuse(str(error))
            return False
        if not likely:
            self._workspace.notices.refuse(tr("A word needs letters or digits."))
            return False
        return add_words(self._workspace, WordList(likely), other_reading=other)

    def add_pasted(self, data: Pasted) -> None:
        """Add a pasted list to the puzzle. If every word is selected, it replaces them."""
        words = self._workspace.word_list.words
        replaces = 1 < len(words) == len(self._workspace.selection.listed)
        try:
            if data.entries:
                self.add_reading(Reading(lists=[WordList(data.entries)]), replaces)
            elif self._offer_passage(data.text, replaces) != "is a list":
                return
            elif reading := read_list_text(
                self._window, data.text, self._shown() if replaces else None
            ):
                self.add_reading(reading, replaces, data.text)
        except LetterloomError as error:
            self._workspace.notices.refuse(str(error))

    def replace_list(self) -> None:
        offer_text = partial(self._offer_passage, replaces=True)
        offer_file = partial(self._offer_file_as_passage, replaces=True)
        dialog = ReplaceDialog(self._window, self._shown(), offer_text, offer_file)
        with prompts.temporary(dialog):
            reading = dialog.reading if dialog.exec() else None
        if reading:
            self.add_reading(reading, replaces=True)

    def open_passage(self) -> None:
        """Pick words again from the puzzle's passage, or ask for one if it has none."""
        self._use_passage(None)

    def _offer_passage(self, text: str, replaces: bool = False) -> Outcome:
        """Offer the key words of a text, if it is prose."""
        return self._use_passage(text, replaces) if is_prose(text) else "is a list"

    def _offer_file_as_passage(
        self, path: Path, replaces: bool = False, as_puzzle: bool = False
    ) -> Outcome:
        text: str | None
        if os.path.isfile(path) and os.path.getsize(path) > _QUICK_FILE:
            text = run_in_background(self._window, tr("Reading…"), lambda _: _prose_of(path))
        else:
            text = _prose_of(path)
        if not text:
            return "cancelled" if text is None else "is a list"
        with naming_the_file(path):
            return self._use_passage(text, replaces, as_puzzle)

    def _use_passage(
        self, text: str | None, replaces: bool = False, as_puzzle: bool = False
    ) -> Outcome:
        from letterloom.ui.passages.command import use_passage  # slow to load

        return use_passage(self._workspace, self._window, text, replaces, as_puzzle)

    def _shown(self) -> WordList:
        return as_word_list(self._workspace.word_list)

    def add_reading(self, reading: Reading, replaces: bool = False, pasted: str = "") -> None:
        """Add the lists that were read: one joins the puzzle on screen, several become puzzles.

        If they came from `pasted` text that could be split another way, that way is offered.
        """
        if len(reading.lists) > 1:
            if reading.is_one_puzzle or not offer_update(self._workspace, self._window, reading):
                self._add_puzzles(reading, reading.all_notices())
        else:
            words = _first_list_with_notices(reading)
            other = other_reading(pasted, words.entries) if pasted else ()
            add_words(
                self._workspace,
                words,
                replaces=replaces,
                other_reading=other,
                sources=reading.sources,
            )

    def choose_lists(self, as_puzzles: bool) -> None:
        """Ask for files of word lists, and import them."""
        kinds = prompts.file_filter(tr("Word lists"), LIST_SUFFIXES)
        paths = prompts.choose_files(self._window, tr("Import Word Lists"), kinds, several=True)
        self.add_files(sorted(paths, key=natural_order), as_puzzles, preview=not as_puzzles)

    def choose_pool(self) -> None:
        """Ask for a word list, and add its words to the puzzle as optional ones."""
        kinds = prompts.file_filter(tr("Word lists"), LIST_SUFFIXES)
        for path in prompts.choose_files(self._window, tr("Import a Pool"), kinds):
            with prompts.warning_of_errors(self._window):
                as_pool = Choices(split="none", is_pool=True)
                if reading := read_list_file(self._window, path, start=as_pool):
                    words = _first_list_with_notices(reading)
                    add_words(self._workspace, words, "optional", sources=reading.sources)

    def add_files(
        self, paths: Sequence[Path], as_puzzles: bool = False, preview: bool = False
    ) -> None:
        """Import word lists. A lone file joins the puzzle on screen, unless `as_puzzles`."""
        as_puzzles = as_puzzles or len(paths) > 1
        try:
            check_puzzle_count(len(paths))
        except LetterloomError as error:
            prompts.warn(self._window, str(error))
            return
        unambiguous: dict[Path, Reading] | None = {}
        if len(paths) > 1:
            read_all = partial(_read_unambiguous_lists, paths)
            unambiguous = run_in_background(self._window, tr("Reading…"), read_all)
        if unambiguous is None:
            return
        read = partial(
            read_list_file,
            self._window,
            preview=preview and not as_puzzles,
            wants_several=as_puzzles and not paths[1:],
        )
        readings, refusals = {}, []
        for path in paths:
            try:
                if path not in unambiguous and (
                    self._offer_file_as_passage(path, as_puzzle=as_puzzles) != "is a list"
                ):
                    continue
                if reading := unambiguous.get(path) or read(path):
                    readings[path] = reading
            except LetterloomError as error:
                refusals.append(str(error))
        if refusals:
            prompts.warn(self._window, "\n\n".join(list(dict.fromkeys(refusals))[:8]))
        if readings and not as_puzzles:
            self.add_reading(readings[paths[0]])
        elif readings:
            self._add_puzzles_of_files(readings)

    def add_built_in_lists(self) -> None:
        from letterloom.ui.words.word_lists_dialog import WordListsDialog  # slow to load

        blank = self._workspace.book.defaults.blank_puzzle(0)
        present = replace(self._shown(), language=self._workspace.word_list.settings.language)
        try:
            with prompts.temporary(WordListsDialog(self._window, present)) as dialog:
                lists = dialog.drawn_lists(blank) if dialog.exec() else []
        except LetterloomError as error:
            self._workspace.notices.refuse(str(error))
            return
        if len(lists) == 1 and self._workspace.item.handout:
            self._offer_to_the_class(lists[0])
        elif lists:
            self._make_puzzles(lists)

    def _make_puzzles(self, lists: list[WordList]) -> None:
        """Make puzzles of lists from Word Lists, asking first if that would start a book."""
        workspace, roles = self._workspace, prompts.ButtonRole
        pressed = roles.ActionRole
        if not (
            workspace.book.items[1:]
            or workspace.item.handout
            or arranging.is_blank(workspace.puzzle)
        ):
            buttons = {
                roles.AcceptRole: tr("New Document"),
                roles.ActionRole: tr("Add to This Document"),
                roles.DestructiveRole: tr("Replace This Puzzle"),
                roles.RejectRole: tr("Cancel"),
            }
            question = tr_plural(
                "This document has a puzzle already. Where should the new one go?",
                "This document has a puzzle already. Where should the new ones go?",
                len(lists),
            )
            pressed = prompts.ask(self._window, question, buttons)
        if pressed == roles.RejectRole or (pressed == roles.AcceptRole and not self._start_new()):
            return
        replaces = pressed == roles.DestructiveRole
        news = [tr("The puzzle was replaced. Undo brings the old one back.")] if replaces else []
        is_added = self._add_puzzles(
            Reading(lists=lists), news, are_built_in=True, replaces=replaces
        )
        if is_added and all(words.is_for_beginners for words in lists):
            offer_early_reading(workspace)

    def _offer_to_the_class(self, words: WordList) -> None:
        """Ask whether a built-in list is the class's next one, or a puzzle of its own."""
        buttons = {
            prompts.ButtonRole.AcceptRole: tr_in("a word list", "Use It for the Class"),
            prompts.ButtonRole.ActionRole: tr_in("a word list", "Add It as a Puzzle"),
            prompts.ButtonRole.RejectRole: tr("Cancel"),
        }
        pressed = prompts.ask(self._window, tr("Should this list replace the class’s?"), buttons)
        if pressed == prompts.ButtonRole.AcceptRole:
            add_words(self._workspace, words, replaces=True)
        elif pressed == prompts.ButtonRole.ActionRole:
            self._add_puzzles(Reading(lists=[words]), are_built_in=True)

    def import_grid(self) -> None:
        with prompts.temporary(GridDialog(self._window)) as dialog:
            puzzle = dialog.puzzle if dialog.exec() else None
        if puzzle:
            arranging.insert(self._workspace, tr("Import Grid"), [puzzle], None, may_replace=True)

    def _add_puzzles_of_files(self, readings: Mapping[Path, Reading]) -> None:
        """Add a puzzle for each list. A file's only list, if untitled, takes the file's name."""
        together = joined(readings)
        if together.is_one_puzzle or not offer_update(self._workspace, self._window, together):
            self._add_puzzles(together, together.notices)

    def _add_puzzles(
        self,
        reading: Reading,
        notices: Sequence[str] = (),
        are_built_in: bool = False,
        replaces: bool = False,
    ) -> bool:
        """Add a puzzle for each list, after the one on screen or in its place. False if refused."""
        workspace, lists = self._workspace, reading.lists
        if reading.is_one_puzzle:
            lists = [under_subheadings(lists, reading.title)]
        blank = workspace.book.defaults.blank_puzzle(0)
        if are_built_in:  # each is in its own language, whatever the book's last list was in
            blank = set_spelling(blank, replace(blank.settings, language=None))

        def draft_all(report: Report) -> list[Puzzle]:
            drafts: list[Puzzle] = []
            for words in lists:
                report(len(drafts), len(lists))
                titled = set_heading(replace(blank, seed=draw_seed()), words)
                draft, _ = add_entries(in_language(titled, words.language), words.entries)
                drafts.append(with_groups(draft, words.groups))
            return drafts

        drafts = run_in_background(self._window, tr("Adding the puzzles…"), draft_all)
        has_pictures = any(words.has_pictures for words in lists)
        if not drafts or not arranging.insert(
            workspace,
            tr("Replace This Puzzle")
            if replaces
            else tr_plural("Add Puzzle", "Add Puzzles", len(drafts)),
            drafts,
            "lay out",
            True,
            reading.title,
            has_pictures,
            reading.sources,
            must_replace=replaces,
        ):
            return False
        more = len(notices) - _MOST_NOTICES
        rest = (
            tr_plural(
                "There is {count} more such note.", "There are {count} more such notes.", more
            )
            if more > 0
            else ""
        )
        workspace.notices.say(self._repeats_notice(), *notices[:_MOST_NOTICES], rest)
        entries = [entry for words in lists for entry in words.entries]
        offer_articles_and_clues(workspace, entries)
        offer_words_instead(workspace)
        if not are_built_in:
            offer_detected_language(workspace, entries)
        return True

    def _repeats_notice(self) -> str | None:
        book, label = self._workspace.book, tr("Looking for repeated words…")
        if len(book.items) < _LONG_BOOK:
            return repeats_notice(Repeats().of_book(book))
        return run_in_background(
            self._window, label, lambda _: repeats_notice(Repeats().of_book(book))
        )


def _first_list_with_notices(reading: Reading) -> WordList:
    return replace(reading.lists[0], notices=reading.all_notices())


def _prose_of(path: Path) -> str:
    """A file's text if it is prose, or else "". The reader reports a file that cannot be read."""
    with suppress(LetterloomError):
        if path.suffix.lower() in PASSAGE_SUFFIXES:
            return prose_in(read_input(path))
    return ""


def _read_unambiguous_lists(paths: Sequence[Path], report: Report) -> dict[Path, Reading]:
    """Read the files that need no question to the user, and skip the rest and any that fail."""
    found = {}
    for done, path in enumerate(paths):
        report(done, len(paths))
        if _prose_of(path):
            continue
        with suppress(LetterloomError):
            if {"encoding", "repair"}.isdisjoint((reading := read_file(path)).doubts.values()):
                found[path] = with_source(reading, path.absolute())
    return found
