"""While the user looks at the first window, prepare what a paste or the Page tab will need."""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from PySide6.QtCore import QTimer

from letterloom.text.known_words import language_by_vocabulary
from letterloom.ui.panels import Panels

_WAIT_MS, _PAUSE_MS = 400, 10
# Parts come before what imports them, so that no step holds the window for long.
_MODULES = (
    "ui.handlers",
    "lists.inference.asides",
    "lists.files.tables",
    "lists.inference.tables",
    "lists.reader",
    "lists.passages.recognising",
    "book.revising.updates",
    "ui.words.importing",
    "engine.runs",
    "engine.straight.hints",
    "sheet.content.sheets",
    "sheet.layout.pages",
    "ui.pages.view",
    "ui.pages.panel",
)


class WarmingUp(QTimer):
    """Takes one step at each tick, and stops when there are none left."""

    def __init__(self, panels: Panels) -> None:
        super().__init__(panels)
        self._steps: list[Callable[[], object]] = [
            *(partial(import_module, f"letterloom.{name}") for name in _MODULES),
            partial(language_by_vocabulary, (), "en"),  # which reads each language's words
            panels.settings.add_folded_rows,
            lambda: panels.stage.pages,
            lambda: panels.page_settings,
            lambda: panels.puzzles,
        ]
        self.timeout.connect(self._take_next_step)
        self.start(_WAIT_MS)

    def _take_next_step(self) -> None:
        self._steps.pop(0)()
        self.setInterval(_PAUSE_MS)
        if not self._steps:
            self.stop()
