"""Short names for what every item model needs from Qt."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt

Index = QModelIndex | QPersistentModelIndex

ItemRole = Qt.ItemDataRole

ROOT = QModelIndex()
