"""Choose a large picture, for a page of a book or for its cover."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QPushButton, QWidget

from letterloom.base.translation import interface_language, tr
from letterloom.book.settings.setting import Setting
from letterloom.puzzle.images import large_picture_from
from letterloom.puzzle.picture import Picture
from letterloom.ui.book.settings_panel import SettingsPanel
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.dialogs import Dialog
from letterloom.ui.widgets.layouts import stacked
from letterloom.ui.widgets.picture_chooser import PictureChooser, picture_icon
from letterloom.ui.workspace.waiting import run_in_background


class LargePictureDialog(Dialog):
    def __init__(self, parent: QWidget, picture: Picture | None) -> None:
        super().__init__(parent, tr("Choose a Picture"), tr("OK"), (640, 520))
        self.picture = picture
        self.chooser = PictureChooser(interface_language(), self._read)
        self.chooser.chosen.connect(self._take)
        self.chooser.view.doubleClicked.connect(self.accept)
        self.setLayout(stacked(self.chooser, self.button_box, grows=self.chooser))

    def _read(self, path: Path) -> Picture | None:
        return run_in_background(
            self, tr("Reading the picture…"), lambda _: large_picture_from(path)
        )

    def _take(self, picture: Picture) -> None:
        self.picture = picture or None
        if not picture.emoji:  # a file, or none, leaves nothing more to choose
            self.accept()


class LargePictureButton(QPushButton):
    """Shows a picture, and calls `choose` with the one that the user picks in its place."""

    def __init__(self, choose: Callable[[Picture | None], object]) -> None:
        super().__init__(autoDefault=False)
        self._picture: Picture | None = None
        self._choose = choose
        self.clicked.connect(self._ask)
        self.show_picture(None)

    def show_picture(self, picture: Picture | None) -> None:
        self._picture = picture
        self.setText(tr("Change the Picture…") if picture else tr("Choose a Picture…"))
        self.setIcon(picture_icon(picture) if picture else QIcon())

    def _ask(self) -> None:
        with prompts.temporary(LargePictureDialog(self, self._picture)) as dialog:
            if dialog.exec():
                self._choose(dialog.picture)


def picture_button(panel: SettingsPanel, setting: Setting) -> QWidget:
    button = LargePictureButton(partial(panel.change, setting))
    panel.fields.on_refresh(lambda: button.show_picture(panel.value(setting)))
    return button
