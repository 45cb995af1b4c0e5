"""What the editor's own dialogs have in common."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPlainTextEdit, QWidget

from letterloom.base.translation import tr
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.keyboard import DialogKeyboard


class Dialog(QDialog):
    """A dialog with Cancel and a default button, `verb`. Subclasses lay out its `button_box`."""

    def __init__(
        self, parent: QWidget, title: str, verb: str, size: tuple[int, int] | None = None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        if size:
            self.resize(*size)
        # A button can be the default only once it is in its dialog.
        self.button_box = box = QDialogButtonBox(self)
        self.cancel_button = box.addButton(box.StandardButton.Cancel)
        self.cancel_button.setAutoDefault(False)
        self.accept_button = box.addButton(verb, box.ButtonRole.AcceptRole)
        self.accept_button.setDefault(True)
        box.accepted.connect(self.accept)
        box.rejected.connect(self.reject)
        DialogKeyboard(self)


class DraftDialog(Dialog):
    """A dialog that does not let a stray Escape lose what was entered."""

    def has_changes(self) -> bool:
        """Whether the user has entered anything that closing the dialog would lose."""
        return any(
            box.document().isModified() and box.toPlainText().strip()
            for box in self.findChildren(QPlainTextEdit)
        )

    def reject(self) -> None:
        question = tr("Discard what you have entered?")
        if not self.has_changes() or prompts.confirm(
            self, question, tr("Discard"), tr("Keep Editing")
        ):
            super().reject()
