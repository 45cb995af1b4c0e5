"""Tell a screen reader what has happened, where no control would."""

from PySide6.QtWidgets import QWidget


def announce(source: QWidget, text: str) -> None:
    if text and source.isVisible():
        # Imported late, to keep start-up light.
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
