"""The button under the words that offers a next step."""

from PySide6.QtWidgets import QPushButton, QSizePolicy

from letterloom.base.translation import tr
from letterloom.ui.workspace.notices import Notices, Offer


class OfferButton(QPushButton):
    """Hidden while nothing is on offer."""

    def __init__(self, notices: Notices) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._show(None)
        notices.offered.connect(self._show)
        self.clicked.connect(self._take_up)

    def _show(self, offer: Offer | None) -> None:
        self._offer = offer
        self.setText(offer.label.replace("&", "&&") if offer else "")
        self.setAccessibleName(offer.label if offer else tr("Suggestion"))
        self.setVisible(offer is not None)

    def _take_up(self) -> None:
        if offer := self._offer:
            self._show(None)
            offer.take_up()
