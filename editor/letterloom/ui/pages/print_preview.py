"""The pages at the size of the window, before printing. Only those in view are laid out."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QSpinBox, QWidget

from letterloom.base.translation import tr, tr_plural
from letterloom.ui.board.canvas import ZOOM_STEP
from letterloom.ui.pages.view import PageView
from letterloom.ui.widgets.controls import named, plain_label, tool_button
from letterloom.ui.widgets.dialogs import Dialog
from letterloom.ui.widgets.icons import icon
from letterloom.ui.widgets.layouts import side_by_side, stacked
from letterloom.ui.workspace.workspace import Workspace


class PrintPreview(Dialog):
    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        super().__init__(window, tr("Print Preview"), tr("Print…"))
        self.resize(window.size() * 0.85)
        self.pages = pages = PageView(workspace, follows_selection=False)
        self.page_number = named(QSpinBox(minimum=1), tr("Go to page"))
        self.page_number.setKeyboardTracking(False)
        self.page_number.valueChanged.connect(lambda number: pages.go_to_page(number - 1))
        self._total = plain_label(wrap=False)
        self._note = plain_label()
        label = plain_label(tr("Go to page"), wrap=False)
        top = side_by_side(label, self.page_number, self._total, grows=self._total)
        for name, text, keys, handler in (
            ("zoom-out", tr("Zoom Out"), "Ctrl+-", lambda: pages.zoom(1 / ZOOM_STEP)),
            ("zoom-in", tr("Zoom In"), "Ctrl++", lambda: pages.zoom(ZOOM_STEP)),
            ("maximize", tr("Fit to Window"), "Ctrl+0", lambda: pages.fit()),
        ):
            action = QAction(icon(name), text, self, shortcut=QKeySequence(keys))
            action.triggered.connect(handler)
            top.addWidget(tool_button(action))
        self.setLayout(stacked(top, pages, self._note, self.button_box, grows=pages))
        pages.summary_changed.connect(self._follow_pages)
        pages.verticalScrollBar().valueChanged.connect(self._follow_pages)
        pages.setFocus()
        self._follow_pages()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter after a page's number goes to the page, and must not print as well.
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not (is_enter and self.page_number.hasFocus()):
            super().keyPressEvent(event)

    def _follow_pages(self) -> None:
        """Update the page number, the count of pages and the warnings to match the view."""
        pages, box = self.pages, self.page_number
        with QSignalBlocker(box):
            if box.maximum() != pages.page_count:
                box.setMaximum(pages.page_count)
            if box.value() - 1 not in pages.pages_in_view():
                box.setValue(pages.pages_in_view().start + 1)
        self._total.setText(
            tr_plural("{count} page in all", "{count} pages in all", pages.page_count)
        )
        self._note.setText(" ".join(pages.warnings()[:2]))
        self._note.setVisible(bool(self._note.text()))
