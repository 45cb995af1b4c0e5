"""Message boxes and file dialogs. What they show is always plain text, never markup."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QInputDialog,
    QMessageBox,
    QPushButton,
    QWidget,
)

from letterloom.base.translation import quoted, tr
from letterloom.ui import preferences
from letterloom.ui.widgets.keyboard import DialogKeyboard

Answer = QMessageBox.ButtonRole
_Dialog = TypeVar("_Dialog", bound=QDialog)


@contextmanager
def temporary(dialog: _Dialog) -> Iterator[_Dialog]:
    try:
        yield dialog
    finally:
        dialog.deleteLater()


def confirm_buttons(dialog: QDialog, verb: str) -> tuple[QDialogButtonBox, QPushButton]:
    """Cancel, and a default button that accepts."""
    box = QDialogButtonBox(dialog)  # a button can be the default only once it is in its dialog
    box.addButton(QDialogButtonBox.StandardButton.Cancel).setAutoDefault(False)
    button = box.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole)
    button.setDefault(True)
    box.accepted.connect(dialog.accept)
    box.rejected.connect(dialog.reject)
    DialogKeyboard(dialog)
    return box, button


def ask(
    parent: QWidget | None, text: str, answers: Mapping[Answer, str], details: str = ""
) -> Answer:
    """The first answer is the default. Escape gives the one that rejects, or else the last."""
    with temporary(QMessageBox(parent)) as box:
        box.setWindowTitle("Letterloom")
        box.setIcon(QMessageBox.Icon.Question if len(answers) > 1 else QMessageBox.Icon.Warning)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(text)
        box.setDetailedText(details)
        buttons = [box.addButton(label, role) for role, label in answers.items()]
        box.setDefaultButton(buttons[0])
        escape = dict(zip(answers, buttons, strict=True)).get(Answer.RejectRole, buttons[-1])
        box.setEscapeButton(escape)
        box.exec()
        return box.buttonRole(box.clickedButton() or escape)


def confirm(parent: QWidget, question: str, verb: str, cancel: str = "") -> bool:
    """Not doing it is the default."""
    answers = {Answer.RejectRole: cancel or tr("Cancel"), Answer.AcceptRole: verb}
    return ask(parent, question, answers) == Answer.AcceptRole


def warn(parent: QWidget | None, text: str, details: str = "") -> None:
    ask(parent, text, {Answer.AcceptRole: tr("OK")}, details)


def inform(parent: QWidget, text: str) -> None:
    with temporary(
        QMessageBox(QMessageBox.Icon.Information, "Letterloom", text, parent=parent)
    ) as box:
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()


def ask_text(parent: QWidget, title: str, question: str) -> str | None:
    with temporary(QInputDialog(parent)) as dialog:
        dialog.setWindowTitle(title)
        dialog.setLabelText(question)
        return dialog.textValue() if dialog.exec() else None


def file_filter(name: str, suffixes: Sequence[str]) -> str:
    return f"{name} ({' '.join('*' + suffix for suffix in suffixes)})"


def choose_files(parent: QWidget, title: str, kinds: str, several: bool = False) -> list[Path]:
    filters = f"{kinds};;{tr('All files')} (*)"
    with temporary(QFileDialog(parent, title, str(preferences.last_folder()), filters)) as dialog:
        modes = QFileDialog.FileMode
        dialog.setFileMode(modes.ExistingFiles if several else modes.ExistingFile)
        return _chosen(dialog)


def choose_target(parent: QWidget, title: str, name: str, kinds: Mapping[str, str]) -> Path | None:
    """`kinds` describes each suffix. A name that ends in none of them gets the chosen one."""
    filters = {file_filter(text, [suffix]): suffix for suffix, text in kinds.items()}
    with temporary(QFileDialog(parent, title, str(preferences.last_folder()))) as dialog:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilters(list(filters))
        dialog.selectFile(name)
        paths = _chosen(dialog)
        suffix = filters.get(dialog.selectedNameFilter(), next(iter(kinds)))
    if not paths or paths[0].suffix.lower() in kinds:
        return paths[0] if paths else None
    path = paths[0].with_name(paths[0].name + suffix)
    question = tr("{name} exists already. Replace it?", name=quoted(path.name))
    answers = {Answer.AcceptRole: tr("Replace"), Answer.RejectRole: tr("Cancel")}
    may_write = not os.path.exists(path) or ask(parent, question, answers) == Answer.AcceptRole
    return path if may_write else None


def _chosen(dialog: QFileDialog) -> list[Path]:
    paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
    if paths:
        preferences.remember("folder", str(paths[0].parent))
    return paths
