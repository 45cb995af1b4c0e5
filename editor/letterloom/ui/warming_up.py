"""Load, while the user looks at the first window, the code that a paste or a tab will need."""

from importlib import import_module

from PySide6.QtCore import QObject, QTimer

_WAIT_MS, _PAUSE_MS = 400, 10
# Parts come before what imports them, so that no step holds the window for long.
_MODULES = (
    "lists.files.tables",
    "lists.reader",
    "lists.passages.recognising",
    "ui.words.importing",
    "engine.runs",
    "sheet.content.sheets",
    "sheet.layout.pages",
    "ui.pages.view",
    "ui.pages.panel",
)


class WarmingUp(QTimer):
    """Imports one module at each tick, and stops when there are none left."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting = list(_MODULES)
        self.timeout.connect(self._import_next)
        self.start(_WAIT_MS)

    def _import_next(self) -> None:
        import_module(f"letterloom.{self._waiting.pop(0)}")
        self.setInterval(_PAUSE_MS)
        if not self._waiting:
            self.stop()
