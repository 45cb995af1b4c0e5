"""Labels and buttons, with names for screen readers. Their text is never markup."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel, QPushButton, QToolButton, QWidget

_Widget = TypeVar("_Widget", bound=QWidget)


def plain_label(text: str = "", wrap: bool = True) -> QLabel:
    """A label that shows its text literally, even if it looks like HTML."""
    return QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)


def plain_tip(text: str) -> str:
    """Escape `text` for a tooltip, which would otherwise treat it as HTML if it looked so."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return f"<qt>{escaped}</qt>" if text else ""


def named(control: _Widget, name: str) -> _Widget:
    """Give `control` its name for screen readers, and return it."""
    control.setAccessibleName(name)
    return control


def make_bold(widget: QWidget, is_bold: bool = True) -> None:
    font = widget.font()
    font.setBold(is_bold)
    widget.setFont(font)


def push_button(text: str, on_click: Callable[[], object]) -> QPushButton:
    """A button that calls `on_click`. In a dialog it never takes Enter from the default one."""
    button = QPushButton(text, autoDefault=False)
    button.clicked.connect(lambda: on_click())  # without Qt's argument, `checked`
    return button


def set_name_and_tip(control: QWidget, name: str, tip: str = "") -> None:
    control.setAccessibleName(name)
    control.setAccessibleDescription(tip)
    control.setToolTip(plain_tip(tip))


def tool_button(action: QAction) -> QToolButton:
    button = QToolButton(autoRaise=True)
    button.setDefaultAction(action)
    return named(button, action.iconText())


def button_for(action: QAction) -> QPushButton:
    """A push button that triggers `action`, and is enabled and checked along with it."""
    button = QPushButton(action.iconText())
    button.setCheckable(action.isCheckable())
    button.clicked.connect(action.trigger)

    def follow() -> None:
        button.setEnabled(action.isEnabled())
        button.setChecked(action.isChecked())

    action.changed.connect(follow)
    follow()
    return button
