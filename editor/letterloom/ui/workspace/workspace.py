"""The open book as the window sees it: every edit, and every change of selection, comes here."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import tr_in, translated
from letterloom.book.book import Book
from letterloom.book.class_sets.handed_out import marks_for
from letterloom.book.items import BookItem, PuzzleId
from letterloom.book.jobs.queue import Job, JobKind, queued
from letterloom.book.jobs.work import still_needs_result
from letterloom.book.settings.changes import (
    edited,
    with_list_edit,
    with_page_setting,
    with_puzzle_setting,
)
from letterloom.book.settings.setting import Adjustment, Setting
from letterloom.lists.choices import Source
from letterloom.puzzle.aims import Aim
from letterloom.puzzle.board import Board
from letterloom.puzzle.values import Puzzle
from letterloom.ui.workspace.audits import Audits
from letterloom.ui.workspace.document import Document, SavedFile
from letterloom.ui.workspace.history import History, PuzzleSelection, UndoStep
from letterloom.ui.workspace.job_queue import JobQueue
from letterloom.ui.workspace.live import LiveFrames
from letterloom.ui.workspace.notices import Notices
from letterloom.ui.workspace.selection import Selection
from letterloom.ui.workspace.side_effects import (
    aims_notice,
    changed_sheets_notice,
    moved_words_notice,
    optional_words_notice,
    respelling_notice,
)
from letterloom.ui.workspace.spellchecker import Spellchecker


class Workspace(QObject):
    """The open document with its selection, notices and background jobs.

    An edit enters the document at once, with the job that it needs. The job's result joins the same
    undo step, whenever it comes.
    """

    # The book was edited, the selection of puzzles changed, or the one on screen has a result.
    # Results for other puzzles come only as `document.changed`.
    changed = Signal()
    switched = Signal()  # to another puzzle or document, in which word ids mean other words
    opened = Signal()  # another document
    words_added = Signal(object)  # their ids, so that they can be brought into view
    handed_out = Signal()  # sheets were marked as printed, which is no undo step
    commit_requested = Signal()  # controls must hand over any text that is still being typed

    def __init__(self, book: Book, parent: QObject) -> None:
        super().__init__(parent)
        self.document = document = Document(book, self)
        self.selection = selection = Selection(
            document.history.step.after, lambda: (self.word_list, self.puzzle), self
        )
        self.notices = Notices(self)
        self.queue = JobQueue(document, selection, self)
        self.audits = Audits(document, selection, self)
        self.spellchecker = Spellchecker(document, selection, self)
        self.live = LiveFrames(self.queue, selection, self)
        self._shown = self.item
        self._board = Board(self.puzzle)
        self._is_showing_step = False
        self._aims: dict[PuzzleId, Aim] = {}  # those whose outcome is still to be told
        document.changed.connect(self._follow_results)
        self.changed.connect(self.notices.review_offers)
        self.queue.result_applied.connect(self._note_what_moved)
        self.queue.refused.connect(self._on_refused)

    @property
    def book(self) -> Book:
        return self.document.book

    @property
    def position(self) -> int:
        """The index in the book of the puzzle on screen."""
        return self.book.positions[self.selection.current]

    @property
    def item(self) -> BookItem:
        return self.book.items[self.position]

    @property
    def puzzle(self) -> Puzzle:
        return self.item.puzzle

    @property
    def word_list(self) -> Puzzle:
        """The puzzle that holds all the words on screen. A pupil's sheet may have only some."""
        return self.book.word_list_of(self.item)

    @property
    def board(self) -> Board:
        """The board of the puzzle on screen. It is cached, so its title and clues may be stale."""
        if not self._board.puzzle.has_same_board_as(self.puzzle):
            self._board = Board(self.puzzle)
        return self._board

    @property
    def is_running(self) -> bool:
        """Whether the puzzle on screen is being made."""
        return self.queue.is_due(self.item)

    def selected_items(self) -> list[BookItem]:
        return [item for item in self.book.items if item.id in self.selection.puzzles]

    def selected_positions(self) -> list[int]:
        return sorted(self.book.positions[puzzle] for puzzle in self.selection.puzzles)

    def commit_typing(self) -> bool:
        """Make controls apply any half-typed text. Returns True if that caused a notice."""
        before = self.notices.count
        self.commit_requested.emit()
        return self.notices.count > before

    def open(self, book: Book, origin: SavedFile | None = None, is_saved: bool = True) -> None:
        """Replace the document with `book`, and start a new undo history."""
        self.queue.forget()
        self._aims = {}
        self.notices.clear()
        self.selection.pages_use_selection = False
        self.document.output_choices.clear()
        self.document.history, self.document.origin = History(book, is_saved), origin
        self._show(self.document.history.step.after, is_other_book=True)
        self.opened.emit()

    def select(self, selected: PuzzleSelection) -> None:
        """Change which puzzles are selected, and which is on screen."""
        if selected == self.selection.selected:
            return
        if selected.current != self.selection.current:
            self.notices.clear()  # first, so that a refusal of half-typed text is still seen
        self.commit_typing()
        self.document.history.end_merging()
        if selected.current != self.selection.current:
            self.queue.resume({selected.current})
        self._show(selected)

    def edit(
        self,
        label: str,
        change: Callable[[Puzzle], Puzzle],
        job: JobKind | None = "settle",
        merge_key: object = None,
    ) -> bool:
        """Apply `change` to the board on screen, and then queue `job`.

        `label` names the undo step. Returns False if the edit was refused.
        """
        return self.edit_book(
            label, lambda book: book.updated(edited(self.item, change, job)), merge_key
        )

    def edit_list(
        self,
        label: str,
        change: Callable[[Puzzle], Puzzle],
        job: JobKind | None = "follow list",
        merge_key: object = None,
        sources: Sequence[Source] | None = None,
    ) -> bool:
        """Apply `change` to the title or words on screen, which may be those of a whole class.

        If `sources` are given, they are the files that the book's lists now come from.
        """
        before, item = self.book, self.item
        start = before if sources is None else replace(before, sources=()).with_sources(sources)
        is_done = self.edit_book(
            label, lambda _: with_list_edit(start, item, change, job), merge_key
        )
        self.notices.say(
            respelling_notice(item.puzzle, self.puzzle), changed_sheets_notice(before, self.book)
        )
        return is_done

    def edit_book(
        self,
        label: str,
        change: Callable[[Book], Book],
        merge_key: object = None,
        select: PuzzleSelection | None = None,
    ) -> bool:
        """Apply `change` to the book, as an undo step named `label`. Returns False if refused.

        Successive edits with one `merge_key` undo together.
        """
        self.notices.clear()
        try:
            book = change(self.book)
        except LetterloomError as error:
            self.notices.refuse(str(error))
            return False
        if book != self.book:
            before = self.selection.selected
            after = select or before.within(book, self.position)
            self.document.history.push(
                UndoStep(book=book, label=label, before=before, after=after, merge_key=merge_key)
            )
            self._show(after)
        return True

    def targets(self, setting: Setting) -> Collection[PuzzleId]:
        """The puzzles that a change of this setting would apply to."""
        if setting.is_of_puzzles:
            return self.selection.puzzles
        return self.page_targets if setting.scope == "sheet" else self.book.positions

    @property
    def page_targets(self) -> Collection[PuzzleId]:
        """The puzzles that Apply To names beside the pages."""
        return self.selection.puzzles if self.selection.pages_use_selection else self.book.positions

    def change_setting(self, setting: Setting, given: object) -> bool:
        """Give a setting a new value in the puzzles that it applies to. False if refused."""
        apply = with_puzzle_setting if setting.is_of_puzzles else with_page_setting
        before = self.puzzle
        is_done = self.edit_book(
            tr_in("the name of an edit", "Change: {setting}", setting=translated(setting.label)),
            lambda book: apply(
                book,
                setting,
                given if isinstance(given, Adjustment) else setting.parse(given),
                self.targets(setting),
            ),
            setting.name if setting.comes_in_steps else None,
        )
        self.notices.say(respelling_notice(before, self.puzzle))
        return is_done

    def queue_job(
        self, label: str, job: Callable[[], Job], only: Iterable[BookItem] | None = None
    ) -> None:
        """Queue a job, such as a reroll, for each selected puzzle or else for those in `only`."""
        items = self.selected_items() if only is None else only
        self.edit_book(
            label,
            lambda book: book.updated(
                *(replace(item, jobs=queued(item.jobs, job())) for item in items)
            ),
        )

    def note_handed_out(self, book: Book, positions: Sequence[int]) -> None:
        """Record that these sheets of `book`, or all, have been printed or exported."""
        sheets = (book.items[at] for at in positions or range(len(book.items)))
        marks = marks_for(sheets) if book.look.key != "only" else {}
        if marks.items() - self.book.handed_out.items():
            # Paper cannot be undone, so every step of the history learns of it.
            self.document.history.amend_all(
                lambda x: replace(x, handed_out={**x.handed_out, **marks})
            )
            self._show(self.selection.selected)
            self.handed_out.emit()

    def stop(self) -> None:
        """Stop the search and any replay, keeping what has been placed so far."""
        self.live.replay.skip()
        self.queue.stop()
        self.changed.emit()

    def undo(self) -> None:
        if self.document.history.undo_label is not None:
            self.notices.clear()
            self._show(self.document.history.undo())

    def redo(self) -> None:
        if self.document.history.redo_label is not None:
            self.notices.clear()
            self._show(self.document.history.redo())

    def shut_down(self) -> None:
        self.live.reset()
        self.queue.shut_down()
        self.audits.shut_down()
        self.spellchecker.shut_down()

    def _show(self, selected: PuzzleSelection, is_other_book: bool = False) -> None:
        """Select these puzzles, and tell every view to show the history's present book."""
        is_other = is_other_book or selected.current != self.selection.current
        self.selection.selected, self._is_showing_step = selected, True
        try:
            self.queue.apply_pending_settings(selected.current)
            if is_other or not still_needs_result(self.item, self._shown):
                self.live.reset()
            self.document.changed.emit()
        finally:
            self._shown, self._is_showing_step = self.item, False
        if is_other:
            self.selection.select_words(())
            self.notices.withdraw_offers()
            self.switched.emit()
        else:
            self.selection.keep_words()
        self.changed.emit()

    def _follow_results(self) -> None:
        """Emit `changed` when a job's result has changed the puzzle on screen."""
        if not self._is_showing_step and self.item is not self._shown:
            self._shown = self.item
            self.changed.emit()

    def _on_refused(self, puzzle: PuzzleId, reason: str) -> None:
        if self.selection.puzzles == {puzzle}:
            self.notices.refuse(reason)
        else:
            self.notices.refuse_for_puzzle(self.book.name_at(self.book.positions[puzzle]), reason)

    def _note_what_moved(self, started: BookItem, result: Puzzle) -> None:
        """Tell the user how aims came out, and of side effects on the one selected puzzle."""
        if aim := started.jobs[0].aim:
            self._aims[started.id] = aim
            if not any(job.aim for item in self.book.items for job in item.jobs):
                text, is_missed = aims_notice(self.book, self._aims)
                (self.notices.refuse if is_missed else self.notices.say)(text)
                self._aims = {}
        if self.selection.puzzles == {started.id}:
            for describe in (moved_words_notice, optional_words_notice):
                self.notices.append(describe(started.jobs[0], started.puzzle, result))
