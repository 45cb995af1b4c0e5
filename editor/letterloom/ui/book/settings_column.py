"""The column of settings: a box to find any of them, over the panel for the tab on show."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QLineEdit,
    QPlainTextEdit,
    QStackedWidget,
    QTabWidget,
    QTextEdit,
    QWidget,
)

from letterloom.base.translation import tr
from letterloom.ui.book.settings_panel import SettingsPanel
from letterloom.ui.widgets.controls import set_name_and_tip
from letterloom.ui.widgets.keyboard import is_window_shortcut
from letterloom.ui.widgets.layouts import stacked
from letterloom.ui.workspace.notices import Notices

if TYPE_CHECKING:
    from letterloom.ui.book.setting_search import Match, SearchResults

_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_MOST_TYPED = 100
# Anywhere else in the window these select, cut or delete words.
_EDITING_KEYS = (
    QKeySequence.StandardKey.SelectAll,
    QKeySequence.StandardKey.Cut,
    QKeySequence.StandardKey.Delete,
)


class SettingsColumn(QWidget):
    """It also gets the keys that its controls leave unused, and keeps them from the word list."""

    def __init__(
        self, notices: Notices, tabs: QTabWidget, panel_for: Callable[[int], SettingsPanel]
    ) -> None:
        """`panel_for` gives the settings for one of the `tabs`, and is asked only when need be."""
        super().__init__()
        self._notices, self._tabs, self._panel_for = notices, tabs, panel_for
        self.search = QLineEdit(placeholderText=tr("Find a setting"))
        self.search.setMaxLength(_MOST_TYPED)
        tip = tr("Type the name of any setting of the board or the page.")
        set_name_and_tip(self.search, tr("Find a setting"), tip)
        self.search.textChanged.connect(self._follow_search)
        self.search.installEventFilter(self)
        self.stack = QStackedWidget()
        top = stacked(self.search)
        top.setContentsMargins(10, 7, 10, 4)
        self._layout = stacked(top, self.stack, grows=self.stack)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(0)
        self.setLayout(self._layout)
        self.stack.addWidget(panel_for(0))
        tabs.currentChanged.connect(self.show_panel)

    @cached_property
    def results(self) -> "SearchResults":
        from letterloom.ui.book.setting_search import SearchResults  # late, to keep start-up light

        results = SearchResults()
        results.chosen.connect(self._go_to)
        self.stack.addWidget(results)
        return results

    def add_scope_bar(self, bar: QWidget) -> None:
        self._layout.insertWidget(1, bar)

    def start_search(self) -> None:
        """Put the keyboard in the box that finds a setting."""
        self.search.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self.search.selectAll()

    def show_panel(self) -> None:
        """End any search, and show the settings for the tab that is on show."""
        self.search.clear()
        self._follow_search()

    def _follow_search(self) -> None:
        tabs = self._tabs
        # Only now, because Qt reads the desktop's whole icon theme to find the button's icon.
        if self.search.text():
            self.search.setClearButtonEnabled(True)
        if query := self.search.text().strip():
            panels = {tabs.tabText(at): self._panel_for(at) for at in range(tabs.count())}
            self.stack.setCurrentWidget(self.results)
            self.results.search(query, panels)
        else:
            self.stack.setCurrentWidget(self._panel_for(tabs.currentIndex()))

    def _go_to(self, match: "Match") -> None:
        tabs = range(self._tabs.count())
        self._tabs.setCurrentIndex(next(at for at in tabs if self._panel_for(at) is match.panel))
        self.show_panel()
        match.panel.go_to(match.row)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Work the list of results from the search box."""
        if isinstance(event, QKeyEvent) and self.search.text().strip():
            key, is_press = event.key(), event.type() == QEvent.Type.KeyPress
            if key in (*_STEPS, Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
                if is_press:
                    self._take_key(key)
                event.accept()
                return True
        return is_window_shortcut(event)

    def _take_key(self, key: int) -> None:
        if key in _STEPS:
            self.results.step(_STEPS[key])
        elif key == Qt.Key.Key_Escape:
            self.search.clear()
        else:
            self.results.choose()

    def paste(self, into_word_list: Callable[[], object]) -> None:
        """Paste into the setting that has the focus. With the focus elsewhere, add the words."""
        focus = self.window().focusWidget()
        if focus is None or not self.isAncestorOf(focus):
            into_word_list()
        elif isinstance(focus, QLineEdit | QTextEdit | QPlainTextEdit):
            focus.paste()
        elif isinstance(focus, QAbstractSpinBox):
            focus.lineEdit().paste()
        else:
            self._notices.clear()
            self._notices.refuse(
                tr("Nothing was pasted: the setting that you chose takes no text now.")
            )
            self._notices.offer(tr("Paste as Words"), into_word_list)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            is_backspace = event.key() == Qt.Key.Key_Backspace  # on macOS it deletes words
            event.setAccepted(is_backspace or any(map(event.matches, _EDITING_KEYS)))
            return event.isAccepted()
        return super().event(event)
