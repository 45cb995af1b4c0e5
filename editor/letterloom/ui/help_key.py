"""F1: opens the guide at the page for what is on screen, in the window or in any dialog."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from letterloom.ui.help_pages import PAGE_OF_CLASS
from letterloom.ui.stage import Stage
from letterloom.ui.workspace.workspace import Workspace


def show_help(workspace: Workspace, stage: Stage) -> None:
    from letterloom.ui.manual import Manual  # late, to keep start-up light

    window, page = stage.window(), _page_for_screen(workspace, stage)
    manual = window.findChild(Manual) or Manual(window)
    if page != manual.shown:
        manual.open_page(page)
    manual.bring_up()


def _page_for_screen(workspace: Workspace, stage: Stage) -> str:
    """The page for the open dialog or the focused panel, or else for the kind of document."""
    if not stage.isVisible():  # Play takes the place of all the panels
        return "play"
    widget: QWidget | None = QApplication.activeModalWidget() or stage.window().focusWidget()
    while widget:
        if page := PAGE_OF_CLASS.get(type(widget).__name__):
            return page
        widget = widget.parentWidget()
    if stage.shows_pages:
        return "page"
    if workspace.item.handout:
        return "class-set"
    return (
        "book" if workspace.book.items[1:] or workspace.book.look.mirror_margins else "first-sheet"
    )


class HelpInDialogs(QObject):
    """Lends the action that opens Help to each dialog, where the window's own keys do not work."""

    def __init__(self, window: QWidget, action: QAction) -> None:
        super().__init__(window)
        self._action = action
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusWindowChanged.connect(self._lend)

    def _lend(self) -> None:
        dialog = QApplication.activeWindow()
        owner: QObject | None = dialog
        while owner and owner is not self.parent():
            owner = owner.parent()
        if owner and isinstance(dialog, QDialog):
            dialog.addAction(self._action)
