"""The 3 × 3 compass of allowed directions, with its presets."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QGridLayout, QPushButton, QToolButton, QWidget

from letterloom.base.translation import tr
from letterloom.engine.copies import level_names
from letterloom.engine.runs import lay_out, settle
from letterloom.puzzle.edits import set_directions
from letterloom.puzzle.geometry import STEPS, Direction, preset_directions, preset_name
from letterloom.ui.widgets.controls import describe
from letterloom.ui.widgets.icons import arrow_icon, icon
from letterloom.ui.widgets.names import direction_names
from letterloom.ui.workspace.editor import Editor


class Compass(QWidget):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self.points: dict[Direction, QToolButton] = {}
        self.presets: dict[str, QPushButton] = {}
        # Compass points are as on the page, whichever way the interface's language runs.
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        names = direction_names()
        for direction in sorted(STEPS, key=STEPS.__getitem__):
            button = self.points[direction] = QToolButton(self)
            button.setCheckable(True)
            button.setIconSize(QSize(20, 20))
            button.setFixedSize(34, 34)
            describe(button, names[direction], f"{names[direction]} ({direction})")
            button.clicked.connect(partial(self._toggle, direction))
            grid.addWidget(button, STEPS[direction][0] + 1, STEPS[direction][1] + 1)
        tips = (
            tr("Across and down"),
            tr("Also forwards on the diagonals"),
            tr("All eight directions"),
        )
        for row, ((level, name), tip) in enumerate(zip(level_names().items(), tips, strict=True)):
            preset = self.presets[level] = QPushButton(name, self)
            preset.setCheckable(True)
            describe(preset, name, tip)
            preset.clicked.connect(partial(self._choose, level))
            grid.addWidget(preset, row, 4)
        grid.setColumnMinimumWidth(3, 10)
        grid.setColumnStretch(4, 1)

    def refresh(self) -> None:
        puzzle = self._editor.document.puzzle
        allowed = puzzle.settings.directions
        for direction, button in self.points.items():
            button.setChecked(direction in allowed)
            button.setIcon(arrow_icon(direction, faint=direction not in allowed, side=20))
        for level, preset in self.presets.items():
            preset.setChecked(level == preset_name(allowed, puzzle.right_to_left))
            preset.setIcon(icon("check") if preset.isChecked() else QIcon())

    def _toggle(self, direction: Direction, *_: object) -> None:
        self._editor.edit(
            tr("Change Directions"),
            lambda puzzle: set_directions(puzzle, {*puzzle.settings.directions} ^ {direction}),
        )
        self.refresh()

    def _choose(self, level: str, *_: object) -> None:
        """A harder level lays the words out again, or the puzzle would be no harder."""
        self._editor.edit(
            tr("Change Directions"),
            lambda puzzle: set_directions(puzzle, preset_directions(level, puzzle.right_to_left)),
            lay_out if self._adds_directions(level) else settle,
        )
        self.refresh()

    def _adds_directions(self, level: str) -> bool:
        puzzle = self._editor.document.puzzle
        return not {*preset_directions(level, puzzle.right_to_left)} <= {
            *puzzle.settings.directions
        }
