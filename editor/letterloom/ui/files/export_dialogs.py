"""The questions that an export may need to ask."""

from dataclasses import replace

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QSpinBox,
    QWidget,
)

from letterloom.base.limits import MAX_PUZZLES
from letterloom.base.translation import tr
from letterloom.book.look import KEYS_A_PAGE, Look
from letterloom.export.options import DPI_RANGE, PictureOptions
from letterloom.ui import preferences
from letterloom.ui.widgets.controls import plain_label
from letterloom.ui.widgets.prompts import confirm_buttons


class PictureDialog(QDialog):
    def __init__(self, parent: QWidget, has_pixels: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export Picture"))
        self.dpi = QSpinBox(self, suffix=tr(" dpi"), singleStep=50)
        self.dpi.setAccessibleName(tr("Resolution"))
        self.dpi.setRange(*DPI_RANGE)
        self.dpi.setValue(preferences.recall("dpi", PictureOptions.dpi))
        self.grid_only = QCheckBox(tr("Only the grid, not the whole page"))
        self.transparent = QCheckBox(tr("Transparent background"))
        layout = QFormLayout(self)
        layout.addRow(tr("Resolution"), self.dpi)
        layout.setRowVisible(self.dpi, has_pixels)
        for widget in (self.grid_only, self.transparent, confirm_buttons(self, tr("Export"))[0]):
            layout.addRow(widget)

    def options(self) -> PictureOptions:
        preferences.remember("dpi", self.dpi.value())
        return PictureOptions(
            self.dpi.value(), self.grid_only.isChecked(), self.transparent.isChecked()
        )


class ClassSetDialog(QDialog):
    """`choice` says which button accepted it: "print", "export" or "keep"."""

    def __init__(self, parent: QWidget, look: Look) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Class Set"))
        self.choice = "print"
        self._style = look
        self.copies = QSpinBox(
            minimum=1, maximum=MAX_PUZZLES, value=preferences.recall("copies", 30)
        )
        self.copies.setAccessibleName(tr("Sheets"))
        self.levels = QCheckBox(tr("That many each at easy, medium and hard"))
        self.keys = QComboBox()
        self.keys.setAccessibleName(tr("Answer keys"))
        self.keys.addItem(tr("None"), 0)
        for count in KEYS_A_PAGE:
            self.keys.addItem(tr("{count} to a page", count=count), count)
        usual = 1 if look.large_print else preferences.recall("keys", 4)
        self.keys.setCurrentIndex(max(0, self.keys.findData(0 if look.key == "none" else usual)))
        buttons, _ = confirm_buttons(self, tr("Print…"))
        self.export_button = buttons.addButton(
            tr("Export…"), QDialogButtonBox.ButtonRole.ActionRole
        )
        self.keep_button = buttons.addButton(
            tr("Add to Document"), QDialogButtonBox.ButtonRole.ActionRole
        )
        self.export_button.clicked.connect(lambda: self._choose("export"))
        self.keep_button.clicked.connect(lambda: self._choose("keep"))
        layout = QFormLayout(self)
        layout.addRow(
            plain_label(
                tr(
                    "Every sheet has the same words in different places, and a number that "
                    "matches its key. "
                    "Pinned words stay where they are."
                )
            )
        )
        layout.addRow(tr("Sheets"), self.copies)
        layout.addRow("", self.levels)
        layout.addRow(tr("Answer keys"), self.keys)
        layout.addRow(buttons)
        self.copies.selectAll()

    def chosen_look(self) -> Look:
        preferences.remember("copies", self.copies.value())
        if not (count := self.keys.currentData()):
            return replace(self._style, key="none")
        preferences.remember("keys", count)
        return replace(self._style, key="after", keys_per_page=count)

    def _choose(self, choice: str) -> None:
        self.choice = choice
        self.accept()
