"""Rows and columns of widgets. The part given as `grows` takes the spare space."""

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

_Part = QWidget | QLayout


def side_by_side(*parts: _Part, grows: _Part | None = None) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, grows)


def stacked(*parts: _Part, grows: _Part | None = None) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, grows)


def _filled(layout: QBoxLayout, parts: tuple[_Part, ...], grows: _Part | None) -> QBoxLayout:
    for part in parts:
        stretch = 1 if part is grows else 0
        if isinstance(part, QLayout):
            layout.addLayout(part, stretch)
        else:
            layout.addWidget(part, stretch)
    return layout
