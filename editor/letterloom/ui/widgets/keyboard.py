"""The order of Tab, and the keys that a text field must leave to the window."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLayout, QTabWidget, QWidget


def belongs_to_window(event: QEvent, undo_too: bool = True) -> bool:
    """Whether a text field should leave this key alone.

    On Linux a field would take Ctrl+E and Ctrl+K as Emacs does, and Export would seem dead.
    """
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    if event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo):
        return undo_too
    is_control = event.modifiers() == Qt.KeyboardModifier.ControlModifier
    return is_control and event.key() in (Qt.Key.Key_E, Qt.Key.Key_K)


def tab_in_reading_order(parts: Iterable[QWidget | None]) -> None:
    """Follow the layouts, rather than the order in which controls happened to be made."""
    for first, second in pairwise(control for part in parts for control in _controls(part)):
        QWidget.setTabOrder(first, second)


def _controls(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QTabWidget):
        yield part.tabBar()
        yield from filter(None, map(part.widget, range(part.count())))
    elif isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from _controls(item.widget() or item.layout())
    elif part is not None and part.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield part
    elif part is not None:
        yield from _controls(part.layout())
