"""The buttons over the board, for what can be done with the selection or the current tool."""

from functools import partial
from itertools import zip_longest

from PySide6.QtWidgets import QHBoxLayout, QToolButton, QWidget

from letterloom.base.translation import tr
from letterloom.ui.workspace.notices import Offer

_MOST_BUTTONS = 6


class OfferBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._offers: list[Offer] = []
        self._buttons = [QToolButton(self) for _ in range(_MOST_BUTTONS)]
        line = QHBoxLayout(self)
        line.setContentsMargins(0, 0, 4, 2)
        line.setSpacing(3)
        for number, button in enumerate(self._buttons):
            button.clicked.connect(partial(self._accept, number))
            line.addWidget(button)
        self.show_offers([])

    def show_offers(self, offers: list[Offer]) -> None:
        self._offers = offers
        for button, offer in zip_longest(self._buttons, offers):
            button.setText(offer.label if offer else "")
            button.setAccessibleName(button.text() or tr("No command"))
            button.setVisible(offer is not None)

    def _accept(self, number: int, *_: object) -> None:
        self._offers[number].accept()
