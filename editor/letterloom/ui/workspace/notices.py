"""What the editor has to say about the last thing that was done."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from letterloom.base.translation import tr_plural

_MOST_NAMED = 3


class Offer(NamedTuple):
    """Something that the user may want next, in one click."""

    label: str
    accept: Callable[[], object]
    is_apt: Callable[[], bool] | None = None


class Notices(QObject):
    changed = Signal(str, bool)  # the text, and whether it is a problem
    offered = Signal(object)  # the Offers that stand

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._refused: list[str] = []
        self._offers: list[Offer] = []
        self._is_held = False
        self.count = 0
        self._last = "", False

    @property
    def shows_problem(self) -> bool:
        return self._last[1]

    def clear(self) -> None:
        self._refused = []
        self._show_offers([offer for offer in self._offers if offer.is_apt])
        if not self._is_held:
            self._last = "", False
            self.changed.emit("", False)

    @contextmanager
    def keeping_notice(self) -> Iterator[None]:
        """Keep the present notice on show through the edits that are made in this block."""
        self._is_held = True
        try:
            yield
        finally:
            self._is_held = False

    def say(self, *notices: str | None) -> None:
        """Show these notices as one message, in place of the last. Empty ones are skipped."""
        if text := " ".join(filter(None, notices)):
            self._show(text, False)

    def append(self, notice: str | None) -> None:
        """Add a sentence to the message that is on show."""
        if notice:
            self._show(f"{self._last[0]} {notice}".strip(), self._last[1])

    def offer(
        self, label: str, accept: Callable[[], object], is_apt: Callable[[], bool] | None = None
    ) -> None:
        """Show a button that calls `accept`, until another puzzle is shown.

        It stays for as long as `is_apt` holds. With no `is_apt`, it goes at the next edit.
        """
        self._add_offers([Offer(label, accept, is_apt)])

    def accept(self, offer: Offer) -> None:
        """Carry out an offer, and keep the other offers despite the edit that it makes."""
        others = [each for each in self._offers if each is not offer]
        self.withdraw_offers()
        offer.accept()
        self._add_offers(others)

    def review_offers(self) -> None:
        """Withdraw the offers that are no longer apt."""
        self._add_offers([])

    def _add_offers(self, added: list[Offer]) -> None:
        by_label = {offer.label: offer for offer in (*self._offers, *added)}
        self._show_offers([x for x in by_label.values() if not x.is_apt or x.is_apt()])

    def withdraw_offers(self) -> None:
        self._show_offers([])

    def _show_offers(self, offers: list[Offer]) -> None:
        if offers != self._offers:
            self._offers = offers
            self.offered.emit(offers)

    def report(self, news: str, warnings: Sequence[str]) -> None:
        """Show news of a finished task, marked as a problem if it comes with warnings."""
        self._show(" ".join([news, *warnings]), bool(warnings))

    def refuse(self, reason: str) -> None:
        """Show why something could not be done, marked as a problem."""
        self._show(reason, True)

    def refuse_for_puzzle(self, name: str, reason: str) -> None:
        """Add one puzzle's refusal to the message about an edit of many puzzles."""
        self._refused.append(f"{name}: {reason}")
        more = len(self._refused) - _MOST_NAMED
        texts = self._refused[:_MOST_NAMED]
        if more > 0:
            texts.append(
                tr_plural(
                    "{count} more puzzle was left as it was.",
                    "{count} more puzzles were left as they were.",
                    more,
                )
            )
        self.refuse(" ".join(texts))

    def _show(self, text: str, is_problem: bool) -> None:
        self.count, self._last = self.count + 1, (text, is_problem)
        self.changed.emit(text, is_problem)
