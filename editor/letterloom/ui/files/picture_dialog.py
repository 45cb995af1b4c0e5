"""What an export to a picture needs to ask."""

from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QFormLayout,
    QSpinBox,
    QWidget,
)

from letterloom.base.translation import tr
from letterloom.export.options import DPI_RANGE, PictureOptions
from letterloom.ui import preferences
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
