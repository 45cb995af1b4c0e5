"""The buttons under the words that offer a next step."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QVBoxLayout, QWidget

from letterloom.ui.widgets.controls import push_button
from letterloom.ui.widgets.fitting import wrap_text
from letterloom.ui.workspace.notices import Notices, Offer


class OfferButtons(QWidget):
    """A button for each current offer. It is hidden while there are none."""

    accepted = Signal()

    def __init__(self, notices: Notices) -> None:
        super().__init__()
        self._notices = notices
        self._offers: list[Offer] = []
        self._buttons: list[QPushButton] = []
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self.hide()
        notices.offered.connect(self._show)

    def _show(self, offers: list[Offer]) -> None:
        self._offers = offers
        for number in range(len(self._buttons), len(offers)):
            self._buttons.append(button := push_button("", partial(self._accept, number)))
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._column.addWidget(button)
        for button, offer in zip_longest(self._buttons, offers):
            button.setText(offer.label.replace("&", "&&") if offer else "")
            button.setVisible(offer is not None)
        self.setVisible(bool(offers))
        self._wrap_labels()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._wrap_labels()

    def _wrap_labels(self) -> None:
        if self.isVisible():
            for button in self._buttons[: len(self._offers)]:
                wrap_text(button, self.width())

    def _accept(self, number: int) -> None:
        self.accepted.emit()
        self._notices.accept(self._offers[number])
