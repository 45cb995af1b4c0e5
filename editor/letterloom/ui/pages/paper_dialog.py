"""Ask for a size of paper that is not in the list."""

from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QFormLayout, QWidget

from letterloom.base.translation import tr, tr_in
from letterloom.book.papers import MILLIMETRE, MILLIMETRES_IN, SIDE_RANGE, paper_size, parse_paper
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.controls import named
from letterloom.ui.widgets.dialogs import Dialog


class PaperDialog(Dialog):
    def __init__(self, parent: QWidget, paper: str) -> None:
        super().__init__(parent, tr("Paper Size"), tr("OK"))
        form = QFormLayout(self)
        self.unit = named(QComboBox(), tr_in("of length", "Unit"))
        self.unit.addItem(tr("Inches"), "in")
        self.unit.addItem(tr("Millimetres"), "mm")
        self.unit.setCurrentIndex(paper.startswith("a") or paper.endswith("m"))
        form.addRow(tr_in("of length", "Unit"), self.unit)
        self.sides = [named(QDoubleSpinBox(), name) for name in (tr("Width"), tr("Height"))]
        for box in self.sides:
            form.addRow(box.accessibleName(), box)
        form.addRow(self.button_box)
        self._shown_unit = ""
        self._show([side / MILLIMETRE for side in paper_size(paper)])
        self.unit.currentIndexChanged.connect(self._change_unit)

    def value(self) -> str:
        width, height = (box.value() for box in self.sides)
        return f"{width:g}x{height:g}{self._shown_unit}"

    def accept(self) -> None:
        with prompts.warning_of_errors(self):
            parse_paper(self.value())
            super().accept()

    def _change_unit(self) -> None:
        self._show([box.value() * MILLIMETRES_IN[self._shown_unit] for box in self.sides])

    def _show(self, millimetres: list[float]) -> None:
        self._shown_unit = unit = self.unit.currentData()
        for box, length in zip(self.sides, millimetres, strict=True):
            box.setDecimals(3 if unit == "in" else 1)
            box.setRange(0, 10 * SIDE_RANGE[1] * MILLIMETRES_IN["in"])  # so that a slip is named
            box.setValue(length / MILLIMETRES_IN[unit])
