"""The buttons over the board, for what can be done with the selection or the current tool."""

from functools import partial
from itertools import accumulate, zip_longest

from PySide6.QtWidgets import QHBoxLayout, QMenu, QToolButton, QWidget

from letterloom.base.translation import tr
from letterloom.ui.widgets.controls import named
from letterloom.ui.workspace.notices import Offer

_MOST_BUTTONS = 6


class OfferBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._offers: list[Offer] = []
        self._overflow: list[Offer] = []
        self._buttons = [QToolButton(self) for _ in range(_MOST_BUTTONS)]
        line = QHBoxLayout(self)
        line.setContentsMargins(2, 0, 2, 0)
        line.setSpacing(3)
        for number, button in enumerate(self._buttons):
            button.clicked.connect(partial(self._accept, number))
            line.addWidget(button)
        self._more = named(QToolButton(self), tr("More commands"))
        self._more.setText("…")
        self._more.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self._more.setMenu(QMenu(self))
        self._more.menu().aboutToShow.connect(self._fill_menu)
        line.addWidget(self._more)
        self.show_offers([], 0)

    def show_offers(self, offers: list[Offer], width: int) -> None:
        """Show a button for each offer that fits in `width`, and the others in a menu."""
        self._offers = offers
        for button, offer in zip_longest(self._buttons, offers):
            button.setText(offer.label if offer else "")
            button.setAccessibleName(button.text() or tr("No command"))
        widths = [button.sizeHint().width() + 4 for button in self._buttons[: len(offers)]]
        if sum(widths) > width:
            width -= self._more.sizeHint().width() + 4
        fitting = sum(total <= width for total in accumulate(widths))
        for number, button in enumerate(self._buttons):
            button.setVisible(number < fitting)
        self._overflow = offers[fitting:]
        self._more.setVisible(bool(self._overflow))

    def _fill_menu(self) -> None:
        """Fill it only as it opens, so that a search that ends does not empty it meanwhile."""
        (menu := self._more.menu()).clear()
        for offer in self._overflow:
            menu.addAction(offer.label, partial(_carry_out, offer))

    def _accept(self, number: int, *_: object) -> None:
        _carry_out(self._offers[number])


def _carry_out(offer: Offer, *_: object) -> None:
    offer.accept()
