"""The panel beside the pages: paper, type, word bank, key and book."""

from letterloom.base.translation import tr
from letterloom.book.settings_table import SETTINGS
from letterloom.ui.book.settings_panel import SettingsPanel
from letterloom.ui.workspace.workspace import Workspace


class PagePanel(SettingsPanel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("Page settings"), workspace)
        self.add_rows(row for row in SETTINGS.values() if not row.is_of_puzzles)
