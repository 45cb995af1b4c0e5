"""The page that lies over a new document's empty board."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QGridLayout,
    QListWidgetItem,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from letterloom.base.translation import tr
from letterloom.ui import preferences
from letterloom.ui.actions import Actions
from letterloom.ui.start.beginnings import Beginning, NextStep, beginnings
from letterloom.ui.widgets.controls import (
    make_bold,
    named,
    plain_label,
    plain_tip,
    set_name_and_tip,
)
from letterloom.ui.widgets.icons import accent_ink, icon
from letterloom.ui.widgets.layouts import side_by_side, stacked
from letterloom.ui.widgets.models import ItemRole
from letterloom.ui.widgets.tables import SteadyList
from letterloom.ui.workspace.history import History
from letterloom.ui.workspace.workspace import Workspace

_MOST_RECENT = 5
_WIDEST = 36  # in heights of a line
_ICON_SIDE = 28


class _Card(QPushButton):
    """A large button with an icon, a name and a line that says what it is for."""

    def __init__(self, beginning: Beginning) -> None:
        super().__init__()
        self._icon_name, self._mark = beginning.icon, plain_label()
        set_name_and_tip(self, beginning.name, beginning.purpose)
        make_bold(name := plain_label(beginning.name))
        self._column = stacked(self._mark, name, plain_label(beginning.purpose))
        self._column.addStretch()
        self._column.setContentsMargins(14, 12, 14, 12)
        self.setLayout(self._column)
        self.setSizePolicy(self.sizePolicy().Policy.Ignored, self.sizePolicy().Policy.Preferred)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):  # Qt does so only in a dialog
            self.click()
        else:
            super().keyPressEvent(event)

    def sizeHint(self) -> QSize:
        return self._column.sizeHint()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.PaletteChange):
            drawn = icon(self._icon_name, colour=accent_ink(), side=_ICON_SIDE)
            self._mark.setPixmap(drawn.pixmap(_ICON_SIDE))
        return super().event(event)


class StartPage(QWidget):
    """Offers kinds of work and recent files. It asks nothing: any edit takes it away."""

    begun = Signal()

    def __init__(
        self, workspace: Workspace, actions: Actions, open_file: Callable[[Path], object]
    ) -> None:
        super().__init__(autoFillBackground=True)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setLayoutDirection(QApplication.layoutDirection())  # the board is never mirrored
        self._workspace, self._actions, self._open_file = workspace, actions, open_file
        self._blank = workspace.document.history.step
        self._guided: History | None = None  # stands for the document that the steps are for
        self._next_steps: tuple[NextStep, ...] = ()
        heading = plain_label(tr("What would you like to make?"))
        font = heading.font()
        font.setPointSizeF(1.5 * font.pointSizeF())
        heading.setFont(font)
        cards = QGridLayout()
        for number, beginning in enumerate(beginnings()):
            cards.addWidget(card := _Card(beginning), *divmod(number, 2))
            card.clicked.connect(partial(self._begin, beginning))
        self._recent_heading = plain_label(tr("Recent documents"))
        make_bold(self._recent_heading)
        self.recent = named(SteadyList(), self._recent_heading.text())
        self.recent.setFrameShape(self.recent.Shape.NoFrame)
        self.recent.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.recent.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.recent.viewport().setAutoFillBackground(False)
        self.recent.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.recent.itemClicked.connect(self._open)
        self.recent.itemActivated.connect(self._open)
        or_paste = plain_label(tr("Or just type or paste your words, and the puzzle appears."))
        column = QWidget(maximumWidth=_WIDEST * self.fontMetrics().height())
        column.setLayout(stacked(heading, cards, or_paste, self._recent_heading, self.recent))
        self._recent_heading.setContentsMargins(0, 10, 0, 0)
        layout = QVBoxLayout(self)
        layout.addStretch(1)
        layout.addLayout(side_by_side(column))
        layout.addStretch(2)
        workspace.changed.connect(self._follow_document)
        actions["paint"].toggled.connect(self.hide)

    def offer(self) -> None:
        """Show the page for the document that has just been started."""
        self._blank = self._workspace.document.history.step
        self.recent.clear()
        for path in preferences.recent_files()[:_MOST_RECENT]:
            item = QListWidgetItem(icon("file-text"), f"{path.stem}  ·  {path.parent.name}")
            item.setToolTip(plain_tip(str(path)))
            item.setData(ItemRole.UserRole, str(path))
            item.setSizeHint(QSize(0, row_height := self.fontMetrics().height() + 8))
            self.recent.addItem(item)
            self.recent.setMaximumHeight(self.recent.count() * row_height + 2)
        for part in (self._recent_heading, self.recent):
            part.setVisible(self.recent.count() > 0)
        self.show()

    def _follow_document(self) -> None:
        if self._workspace.document.history.step is not self._blank:
            self.hide()
        is_guided = self._workspace.document.history is self._guided
        for label, action, is_apt in self._next_steps if is_guided else ():
            run, is_apt_now = partial(self._run, action), partial(is_apt, self._workspace)
            self._workspace.notices.offer(label, run, is_apt_now)

    def _begin(self, beginning: Beginning) -> None:
        workspace = self._workspace
        self.begun.emit()
        self.hide()
        # Opened, not edited, so that there is nothing to undo and no question about saving.
        workspace.open(beginning.set_up(workspace.book))
        workspace.notices.say(beginning.advice)
        self._guided, self._next_steps = workspace.document.history, beginning.next_steps
        self._follow_document()

    def _run(self, action: str) -> None:
        self._actions[action].trigger()
        self._follow_document()  # a step that was cancelled is offered again

    def _open(self, item: QListWidgetItem) -> None:
        if not self.isHidden():  # a double click is also a click
            self._open_file(Path(item.data(ItemRole.UserRole)))
