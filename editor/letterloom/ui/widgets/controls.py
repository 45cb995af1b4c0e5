"""Labels and buttons, with names for screen readers. Their text is never markup."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel, QPushButton, QToolButton, QWidget


def plain_label(text: str = "", wrap: bool = True) -> QLabel:
    """A label that shows its text literally, even if it looks like HTML."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(wrap)
    label.setText(text)
    return label


def plain_tip(text: str) -> str:
    """Escape `text` for a tooltip, which would otherwise treat it as HTML if it looked so."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return f"<qt>{escaped}</qt>" if text else ""


def set_name_and_tip(control: QWidget, name: str, tip: str = "") -> None:
    control.setAccessibleName(name)
    control.setAccessibleDescription(tip)
    control.setToolTip(plain_tip(tip))


def tool_button(action: QAction) -> QToolButton:
    button = QToolButton(autoRaise=True)
    button.setDefaultAction(action)
    button.setAccessibleName(action.iconText())
    return button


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
