"""Ask before a grid with no filler is laid out afresh, when an edit to it could not be repaired."""

from PySide6.QtCore import QObject

from letterloom.base.translation import first_few, tr, tr_plural
from letterloom.book.book import Book
from letterloom.book.items import BookItem, PuzzleId
from letterloom.book.jobs.queue import Job
from letterloom.book.jobs.work import is_beyond_repair, starting_again
from letterloom.puzzle.values import Puzzle
from letterloom.ui.workspace.notices import Offer
from letterloom.ui.workspace.workspace import Workspace


class FreshStarts(QObject):
    """Asks with a notice and a button. A dialog would interrupt a message that is being typed."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._failed: dict[PuzzleId, Job] = {}  # those that the standing offer is for
        self._is_offered = False
        workspace.queue.result_applied.connect(self._ask_if_needed)
        workspace.notices.offered.connect(self._follow_offers)

    def _follow_offers(self, offers: list[Offer]) -> None:
        self._is_offered = any(offer.accept == self._start_again for offer in offers)

    def _ask_if_needed(self, started: BookItem, result: Puzzle) -> None:
        if not is_beyond_repair(started, result):
            return
        book, notices = self._workspace.book, self._workspace.notices
        if not self._is_offered:
            self._failed = {}
            notices.offer(tr("Start Again"), self._start_again)
        self._failed[started.id] = started.jobs[0]
        if self._failed.keys() == {self._workspace.item.id}:
            news = tr("This grid could not be repaired without filler, so nothing has moved.")
        else:
            positions = sorted(book.positions[puzzle] for puzzle in self._failed)
            news = tr_plural(
                "{names} could not be repaired without filler, so nothing has moved.",
                "{names} could not be repaired without filler, so nothing has moved.",
                len(positions),
                names=first_few([book.name_at(position) for position in positions]),
            )
        advice = tr("Start Again gives every unpinned word a new place. Or go on editing, or undo.")
        notices.refuse(f"{news} {advice}")

    def _start_again(self) -> None:
        def change(book: Book) -> Book:
            items = (item for item in book.items if item.id in self._failed)
            return book.updated(*(starting_again(item, self._failed[item.id]) for item in items))

        self._workspace.edit_book(tr("Start Again"), change)
