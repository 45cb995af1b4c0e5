"""The middle of the window: the Board and Page tabs, and the strip of notices under them."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QTabWidget, QVBoxLayout, QWidget

from letterloom.base.translation import tr, tr_in, tr_plural
from letterloom.puzzle.audit.findings import Finding
from letterloom.ui.board.narrator import Narrator
from letterloom.ui.board.offer_bar import OfferBar
from letterloom.ui.board.view import BoardView
from letterloom.ui.widgets.notice import NoticeStrip
from letterloom.ui.workspace.workspace import Workspace

if TYPE_CHECKING:
    from letterloom.ui.pages.view import PageView


class Stage(QWidget):
    setting_clicked = Signal(str)  # the name of the setting for a part of a page

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.board = BoardView(workspace)
        self._page_tab = QStackedWidget()
        self._page_tab.setContentsMargins(2, 2, 2, 2)  # room for the focus ring
        self.notice = NoticeStrip()
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.tabBar().setAccessibleName(tr("Board or page"))
        self.tabs.tabBar().setProperty("marks_its_focus", True)
        # Left to Qt, Tab would come to the tabs a second time, and go round from there for ever.
        self.tabs.setFocusProxy(None)  # type: ignore[arg-type]
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabs.addTab(self.board, tr_in("tab that shows the grid of letters", "Board"))
        self.tabs.addTab(self._page_tab, tr_in("tab that shows the printed page", "Page"))
        self.offer_bar = OfferBar()
        self.tabs.setCornerWidget(self.offer_bar)
        Narrator(self.board, workspace)
        self._layout = layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 6, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.tabs, 1)
        layout.addWidget(self.notice)
        self._has_kept_strip = False
        workspace.changed.connect(self._add_kept_strip_if_needed)
        workspace.notices.changed.connect(self.notice.set_notice)
        self.board.hand.changed.connect(self._clear_notice)
        self.tabs.currentChanged.connect(self._clear_notice)
        workspace.selection.second_word_wait_ended.connect(self._clear_notice)
        for signal in (
            workspace.changed,
            workspace.selection.words_changed,
            self.board.overlay_changed,
        ):
            signal.connect(self._update_hint)

    @cached_property
    def pages(self) -> "PageView":
        """The view on the Page tab, made when first needed to keep page layout out of start-up."""
        from letterloom.ui.pages.pointer import PagePointer
        from letterloom.ui.pages.view import PageView

        pages = PageView(self._workspace)
        pages.summary_changed.connect(self._update_hint)
        PagePointer(pages, self._workspace).clicked.connect(self.setting_clicked)
        self._page_tab.addWidget(pages)
        return pages

    @property
    def shows_pages(self) -> bool:
        return self.tabs.currentWidget() is self._page_tab

    def view(self) -> "BoardView | PageView":
        """The view on the tab that is showing."""
        return self.pages if self.shows_pages else self.board

    def show_board(self) -> None:
        self.tabs.setCurrentWidget(self.board)
        self.board.setFocus()

    def show_pages(self) -> None:
        self.tabs.setCurrentWidget(self._page_tab)

    def set_painting(self, painting: bool) -> None:
        """Switch the board to the tool that paints its shape, or back to placing words."""
        from letterloom.ui.board.paint_tool import PaintTool  # late, to keep start-up light

        board, before = self.board, self.board.tool
        board.use_tool(PaintTool(board, self._workspace) if painting else board.place_tool)
        if painting:
            self.show_board()
        self._clear_notice()
        if isinstance(before, PaintTool):
            before.finish()

    def pick_up(self) -> None:
        """Lift the selected words off the board, so that the arrow keys move them."""
        if words := self._workspace.selection.words:
            self.show_board()
            self.board.hand.nudge(words, (0, 0), self.board.cursor_cell())

    def draw_route(self) -> None:
        self.show_board()
        self.board.draw_route()

    def point_out(self, finding: Finding) -> None:
        """Show a finding of the audit on the board: select its word and mark its cells."""
        self.tabs.setCurrentWidget(self.board)
        self._workspace.selection.select_words([] if finding.word is None else [finding.word])
        self.board.mark(finding.cells)

    def _add_kept_strip_if_needed(self) -> None:
        if self._workspace.item.kept and not self._has_kept_strip:
            from letterloom.ui.book.kept_strip import KeptStrip  # late, to keep start-up light

            self._has_kept_strip = True
            self._layout.insertWidget(1, strip := KeptStrip(self._workspace))
            strip.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_hint()

    def _clear_notice(self) -> None:
        self.notice.set_notice("")
        self._update_hint()

    def _update_hint(self) -> None:
        beside_tabs = self.width() - self.tabs.tabBar().sizeHint().width()
        self.offer_bar.show_offers(
            [] if self.shows_pages else self.board.tool.offers(), beside_tabs
        )
        if self.shows_pages:
            count, warnings = self.pages.page_count, self.pages.warnings()
            pages = tr_plural("{count} page.", "{count} pages.", count)
            more = warnings[:2] or [tr("Click a part of the page to change it.")]
            self.notice.set_hint(" ".join([pages, *more]), bool(warnings))
        else:
            self.notice.set_hint(*self.board.tool.hint())
