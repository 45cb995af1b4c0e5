"""The window's own look: ink on warm paper, or its dark counterpart, over Qt's Fusion style."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple, get_args

from PySide6.QtCore import QDir, Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from letterloom.base.resources import resource_folder, resource_text
from letterloom.ui import preferences
from letterloom.ui.widgets.colours import is_dark

Appearance = Literal["system", "light", "dark"]


class Shades(NamedTuple):
    window: str
    paper: str  # of fields, tables and the board
    stripe: str  # every other row
    button: str
    line: str
    hover: str
    selected: str  # a tint, on which text and icons keep their own colours
    text: str
    faint: str  # text that matters less
    disabled: str
    accent: str
    on_accent: str


LIGHT = Shades(
    window="#f6f3ec",
    paper="#ffffff",
    stripe="#fbf9f5",
    button="#fffefb",
    line="#d9d3c5",
    hover="#eae5d9",
    selected="#d8e6f4",
    text="#1f252d",
    faint="#656a72",
    disabled="#a3a099",
    accent="#235a8c",
    on_accent="#ffffff",
)
DARK = Shades(
    window="#23272e",
    paper="#191c21",
    stripe="#1e2127",
    button="#323842",
    line="#434a56",
    hover="#343a45",
    selected="#2b4461",
    text="#e9e7e2",
    faint="#a2a8b2",
    disabled="#6e747e",
    accent="#86b9ec",
    on_accent="#10202f",
)


def chosen_appearance() -> Appearance:
    name = preferences.recall("appearance", "system")
    return next((x for x in get_args(Appearance) if x == name), "system")


def choose_appearance(appearance: Appearance) -> None:
    preferences.remember("appearance", appearance)
    _set_colours()


def apply_theme(application: QApplication) -> None:
    with applying_theme(application):
        pass


@contextmanager
def applying_theme(application: QApplication) -> Iterator[None]:
    """Give the application its look, and have that follow the system's light or dark mode.

    The first window is built in the `with` block, which has the palette but no style sheet yet.
    With one, Qt would style each widget again whenever it is put in another.
    """
    hints = application.styleHints()
    # Some Linux desktops give dark colours without naming a scheme.
    application.setProperty("began_dark", is_dark(application.palette()))
    application.setStyle("Fusion")
    # Or a system that lacks its own font would get the first of ours, which is for titles.
    QFont.insertSubstitution(application.font().family(), "Noto Sans")
    QDir.setSearchPaths("icons", [str(resource_folder("icons"))])
    shades = _chosen_shades(application)
    application.setPalette(_palette(shades))
    yield
    application.setStyleSheet(_style_sheet(shades))
    hints.colorSchemeChanged.connect(_set_colours)
    hints.accessibility().contrastPreferenceChanged.connect(_set_colours)


def _set_colours() -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    shades = _chosen_shades(application)
    application.setPalette(_palette(shades))
    application.setStyleSheet(_style_sheet(shades))


def _chosen_shades(application: QApplication) -> Shades | None:
    """The shades to use, or None if the user needs the system's own for their contrast."""
    hints, appearance = application.styleHints(), chosen_appearance()
    if appearance != "system":
        return DARK if appearance == "dark" else LIGHT
    if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
        return None
    known = {Qt.ColorScheme.Dark: True, Qt.ColorScheme.Light: False}
    return DARK if known.get(hints.colorScheme(), application.property("began_dark")) else LIGHT


def _style_sheet(shades: Shades | None) -> str:
    if shades is None:
        return ""
    sheet = resource_text("interface", "window.qss")
    return re.sub(r"@(\w+)", lambda name: getattr(shades, name[1]), sheet)


def _palette(shades: Shades | None) -> QPalette:
    if shades is None:
        return QPalette()
    palette, role = QPalette(QColor(shades.button), QColor(shades.window)), QPalette.ColorRole
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for colour, roles in (
        (shades.paper, (role.Base, role.ToolTipBase)),
        (shades.stripe, (role.AlternateBase,)),
        (shades.line, (role.Mid,)),
        (shades.hover, (role.Midlight,)),
        (shades.text, texts),
        (shades.faint, (role.PlaceholderText,)),
        (shades.accent, (role.Highlight, role.Accent, role.Link, role.LinkVisited)),
        (shades.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(shades.disabled))
    return palette
