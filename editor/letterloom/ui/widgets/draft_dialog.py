"""A dialog that does not let a stray Escape lose what was entered."""

from PySide6.QtWidgets import QDialog, QPlainTextEdit

from letterloom.base.translation import tr
from letterloom.ui.widgets import prompts


class DraftDialog(QDialog):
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
