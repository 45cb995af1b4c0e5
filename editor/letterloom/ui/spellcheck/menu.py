"""The corrections at the top of a doubtful word's menu."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from letterloom.base.translation import quoted, tr, tr_in
from letterloom.book.spellcheck.doubts import Doubt
from letterloom.ui.spellcheck.marks import as_label, doubt_icon
from letterloom.ui.spellcheck.settling import correct_on_screen, mark_right
from letterloom.ui.workspace.waiting import wait_for
from letterloom.ui.workspace.workspace import Workspace

_MOST_DOUBTS = 2


def show_corrections(
    owner: QWidget,
    at: QPoint,
    workspace: Workspace,
    doubts: Sequence[Doubt],
    rest: Sequence[QAction] = (),
) -> None:
    """Open a menu at a point on the screen, with corrections for `doubts` above the `rest`."""
    menu = QMenu(owner)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for doubt in doubts[:_MOST_DOUBTS]:
        for text in _suggestions(owner.window(), workspace, doubt):
            action = menu.addAction(doubt_icon(), as_label(text))
            action.triggered.connect(partial(correct_on_screen, workspace, doubt, text))
        action = menu.addAction(
            as_label(tr_in("spelt correctly", "{word} Is Right", word=quoted(doubt.text)))
        )
        action.triggered.connect(partial(mark_right, workspace, [doubt]))
        menu.addSeparator()
    menu.addActions(rest)
    menu.popup(at)


def _suggestions(window: QWidget, workspace: Workspace, doubt: Doubt) -> list[str]:
    found = partial(workspace.spellchecker.suggestions, doubt, workspace.word_list)
    wait_for(window, tr("Looking for suggestions…"), lambda: found() is not None)
    return found() or []
