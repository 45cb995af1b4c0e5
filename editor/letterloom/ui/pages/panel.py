"""The panel beside the pages: paper, type, word bank, key and book."""

from letterloom.base.translation import tr
from letterloom.book.setting import Setting
from letterloom.book.settings_table import SETTINGS
from letterloom.ui.book.settings_panel import SettingsPanel
from letterloom.ui.workspace.workspace import Workspace


class PagePanel(SettingsPanel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("Page settings"), workspace)
        self.add_rows(row for row in SETTINGS.values() if not row.is_of_puzzles)

    def is_enabled(self, setting: Setting) -> bool:
        """What the whole book shares cannot be set for a part of it."""
        workspace = self.workspace
        is_part = workspace.selection.pages_follow and len(workspace.selection.puzzles) < len(
            workspace.book.members
        )
        return super().is_enabled(setting) and not (is_part and setting.scope == "book")
