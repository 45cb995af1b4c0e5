"""The editor's columns: a book's puzzles, the words, the board or pages, and their settings."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QWidget

from letterloom.ui import preferences
from letterloom.ui.actions import Actions
from letterloom.ui.board.panel import BoardPanel
from letterloom.ui.book.settings_column import SettingsColumn
from letterloom.ui.book.settings_panel import SettingsPanel
from letterloom.ui.stage import Stage
from letterloom.ui.widgets.keyboard import first_control, tab_in_reading_order
from letterloom.ui.words.panel import WordPanel
from letterloom.ui.workspace.workspace import Workspace

if TYPE_CHECKING:
    from letterloom.ui.book.puzzle_list import PuzzleList
    from letterloom.ui.pages.panel import PagePanel

# The usual widths of the side columns, in heights of a line so that they suit large text.
_USUAL_WIDTHS = {"puzzles": 12.5, "words": 20, "settings": 17}
_LEAST_STAGE_WIDTH, _EDGE = 440, 4


class Panels(QSplitter):
    def __init__(self, workspace: Workspace, actions: Actions) -> None:
        super().__init__(childrenCollapsible=False)
        self.setContentsMargins(_EDGE, 0, _EDGE, 0)  # alike, since Qt does not mirror margins
        self._workspace, self._actions = workspace, actions
        self.words = WordPanel(workspace, actions)
        self.stage = Stage(workspace)
        self.settings = BoardPanel(workspace, actions)
        self.settings_column = SettingsColumn(
            workspace.notices, self.stage.tabs, self._settings_for
        )
        for part in (self.words, self.stage, self.settings_column):
            self.addWidget(part)
        self.setStretchFactor(1, 1)
        self._sides: dict[QWidget, str] = {self.words: "words", self.settings_column: "settings"}
        self.stage.setting_clicked.connect(self._show_page_setting)
        self.words.table.needs_width.connect(self._widen_words, Qt.ConnectionType.QueuedConnection)
        self.words.findings.chosen.connect(self.stage.point_out)
        self.splitterMoved.connect(self._remember_widths)

    @cached_property
    def page_settings(self) -> "PagePanel":
        """The settings beside the pages, made when the Page tab is first opened."""
        from letterloom.ui.pages.panel import PagePanel

        panel = PagePanel(self._workspace)
        panel.fields.refresh()
        self.settings_column.stack.addWidget(panel)
        tab_in_reading_order([self.stage.board, self.stage.pages])
        tab_in_reading_order([self.settings.widget(), panel.widget()])
        return panel

    @cached_property
    def puzzles(self) -> "PuzzleList":
        """The list of puzzles, made with the Apply To bar when there are first two puzzles."""
        from letterloom.ui.book.puzzle_list import PuzzleList
        from letterloom.ui.book.scope_bar import ScopeBar

        self._actions.draw_icons(everywhere=True)
        puzzles = PuzzleList(self._workspace, self._actions)
        scope = ScopeBar(self._workspace, lambda: self.stage.shows_pages)
        self.stage.tabs.currentChanged.connect(scope.refresh)
        self.insertWidget(0, puzzles)
        self._sides[puzzles] = "puzzles"
        self.settings_column.add_scope_bar(scope)
        column = self.settings_column.search, scope, self.settings.widget()
        tab_in_reading_order([puzzles, self.words, self.stage, *column])
        puzzles.appeared.connect(self.restore_widths)
        puzzles.hide()
        scope.refresh()
        return puzzles

    def refresh_puzzle_list(self) -> None:
        if len(self._workspace.book.items) > 1 or "puzzles" in vars(self):
            self.puzzles.follow_workspace()

    def focus_next_panel(self, step: int) -> None:
        """Move the keyboard's focus to the next panel, or with a `step` of -1 to the previous."""
        settings = self._settings_for(self.stage.tabs.currentIndex())
        starts: dict[QWidget, QWidget | None] = {
            self.words: self.words.box,
            self.stage: self.stage.view(),
            self.settings_column: first_control(settings) or self.settings_column.search,
        }
        if self._workspace.book.items[1:]:
            starts = {self.puzzles: self.puzzles.view, **starts}
        focus = self.window().focusWidget()
        at = next((n for n, panel in enumerate(starts) if focus and panel.isAncestorOf(focus)), -1)
        if start := list(starts.values())[(at + step) % len(starts)]:
            start.setFocus(Qt.FocusReason.TabFocusReason)

    def restore_widths(self) -> None:
        """Give the side columns the widths that the user last chose, or else the usual ones.

        In a narrow window they all give way, so that the board keeps some room.
        """
        line = self.fontMetrics().height()
        widths = {
            side: preferences.recall(f"width/{name}", round(_USUAL_WIDTHS[name] * line))
            for side, name in self._sides.items()
            if not side.isHidden()
        }
        total = self.window().width() - 2 * _EDGE - len(widths) * self.handleWidth()
        share = min(1, max(1, total - _LEAST_STAGE_WIDTH) / max(1, sum(widths.values())))
        sizes = [
            round(share * widths.get(x, 0)) for x in map(self.widget, range(self.count())) if x
        ]
        sizes[self.indexOf(self.stage)] = total - sum(sizes)
        self.setSizes(sizes)
        self._widen_words(self.words.table.needed_width)

    def _remember_widths(self) -> None:
        for side, name in self._sides.items():
            if not side.isHidden():
                preferences.remember(f"width/{name}", side.width())

    def _settings_for(self, tab: int) -> SettingsPanel:
        return self.page_settings if tab else self.settings

    def _show_page_setting(self, name: str) -> None:
        self.settings_column.show_panel()
        self.page_settings.go_to_setting(name)

    def _widen_words(self, table_width: int) -> None:
        """Widen the word panel for a table of this width, as far as the board can spare."""
        *puzzles, words, stage, settings = self.sizes()
        more = min(table_width - self.words.table.width(), stage - _LEAST_STAGE_WIDTH)
        if more > 0 and self.isVisible():
            self.setSizes([*puzzles, words + more, stage - more, settings])
