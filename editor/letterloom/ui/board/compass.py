"""The 3 × 3 compass of allowed directions, with its presets."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QGridLayout, QPushButton, QToolButton, QWidget

from letterloom.base.translation import tr
from letterloom.book.class_sets.values import level_names
from letterloom.puzzle.directions import STEPS, Direction
from letterloom.ui.widgets.controls import set_name_and_tip
from letterloom.ui.widgets.direction_names import direction_names
from letterloom.ui.widgets.icons import arrow_icon, icon
from letterloom.ui.widgets.layouts import side_by_side, stacked


class Compass(QWidget):
    def __init__(
        self, choose: Callable[[str], None], switch: Callable[[Direction, bool], None]
    ) -> None:
        super().__init__()
        self._on_choice, self._on_switch = choose, switch
        self._allowed: set[Direction] = set()
        self._preset: object = None
        self.points: dict[Direction, QToolButton] = {}
        self.presets: dict[str, QPushButton] = {}
        # Compass points are as on the page, whichever way the interface's language runs.
        rose = QWidget(layoutDirection=Qt.LayoutDirection.LeftToRight)
        grid = QGridLayout(rose)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        presets = stacked()
        presets.setSpacing(3)
        self.setLayout(line := side_by_side(presets, rose, grows=presets))
        line.setContentsMargins(0, 0, 0, 0)
        line.setSpacing(12)
        tips = (
            tr("Across and down"),
            tr("Also forwards on the diagonals"),
            tr("All eight directions"),
        )
        for (level, name), tip in zip(level_names().items(), tips, strict=True):
            preset = self.presets[level] = QPushButton(name, self)
            preset.setCheckable(True)
            set_name_and_tip(preset, name, tip)
            preset.clicked.connect(partial(self._choose, level))
            presets.addWidget(preset)
        names = direction_names()
        for direction in sorted(STEPS, key=STEPS.__getitem__):
            button = self.points[direction] = QToolButton(self)
            button.setCheckable(True)
            button.setIconSize(QSize(20, 20))
            button.setFixedSize(34, 34)
            set_name_and_tip(button, names[direction], names[direction])
            button.clicked.connect(partial(self._toggle, direction))
            grid.addWidget(button, STEPS[direction][0] + 1, STEPS[direction][1] + 1)

    def show_directions(self, allowed: set[Direction], preset: object) -> None:
        self._allowed, self._preset = allowed, preset
        for direction, button in self.points.items():
            button.setChecked(direction in allowed)
            button.setIcon(arrow_icon(direction, faint=direction not in allowed, side=20))
        for level, level_button in self.presets.items():
            level_button.setChecked(level == preset)
            level_button.setIcon(icon("check") if level == preset else QIcon())

    def _toggle(self, direction: Direction, *_: object) -> None:
        self._on_switch(direction, direction not in self._allowed)
        self.show_directions(self._allowed, self._preset)

    def _choose(self, value: str, *_: object) -> None:
        self._on_choice(value)
        self.show_directions(self._allowed, self._preset)  # a refused click must not stay on show
