"""Save the look under a name, delete a saved one, or make it the default for new documents."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QPushButton

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import quoted, tr
from letterloom.storage import looks
from letterloom.ui import preferences
from letterloom.ui.widgets import prompts
from letterloom.ui.workspace.workspace import Workspace


class LooksButton(QPushButton):
    changed = Signal()  # a look was saved or deleted

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("Save or Delete a Look"))
        self.setAccessibleName(self.text())
        self._workspace = workspace
        self._menu, self._deleting = QMenu(self), QMenu(tr("Delete"), self)
        self._menu.addAction(tr("Save This Look As…"), self._save)
        self._menu.addMenu(self._deleting)
        self._menu.addSeparator()
        self._menu.addAction(tr("Use as My Default"), self._set_default)
        self._reset = self._menu.addAction(tr("Reset My Default"), self._reset_default)
        self._menu.aboutToShow.connect(self._fill)
        self.setMenu(self._menu)

    def command_names(self) -> tuple[str, ...]:
        return tuple(action.text() for action in self._menu.actions())

    def _fill(self) -> None:
        self._deleting.clear()
        for name in looks.saved_looks().names():
            self._deleting.addAction(name.replace("&", "&&"), partial(self._delete, name))
        self._deleting.setEnabled(not self._deleting.isEmpty())
        self._reset.setEnabled(preferences.has_default_look())

    def _set_default(self) -> None:
        self._workspace.commit_typing()
        preferences.set_default_look(self._workspace.book)
        self._workspace.notices.say(
            tr("New documents will start with this look, but with none of this one’s text.")
        )

    def _reset_default(self) -> None:
        preferences.set_default_look(None)
        self._workspace.notices.say(tr("New documents will start with the plain look."))

    def _save(self) -> None:
        self._workspace.commit_typing()
        if (name := prompts.ask_text(self, tr("Save Look"), tr("A name for this look:"))) is None:
            return
        if taken := looks.saved_looks().saved_name(name):
            question = tr("There is already a look called {name}. Replace it?", name=quoted(taken))
            if not prompts.confirm(self, question, tr("Replace")):
                return
        try:
            looks.save_look(self._workspace.book, name)
        except LetterloomError as error:
            self._workspace.notices.refuse(str(error))
        else:
            self._workspace.notices.say(tr("The look was saved as {name}.", name=quoted(name)))
            self.changed.emit()

    def _delete(self, name: str) -> None:
        if prompts.confirm(self, tr("Delete the look {name}?", name=quoted(name)), tr("Delete")):
            try:
                looks.saved_looks().delete(name)
            except LetterloomError as error:
                self._workspace.notices.refuse(str(error))
            self.changed.emit()
