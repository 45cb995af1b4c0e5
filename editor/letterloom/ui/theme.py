"""The window's own look: ink on warm paper, or its dark counterpart, over Qt's Fusion style."""

from typing import Literal, NamedTuple, get_args

from PySide6.QtCore import QDir, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from letterloom.base.resources import resource_folder, resource_text
from letterloom.ui import preferences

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
    """Give the application its look, and have that follow the system's light or dark mode."""
    hints = application.styleHints()
    # Some Linux desktops give dark colours without naming a scheme.
    application.setProperty("began_dark", application.palette().base().color().lightness() < 128)
    application.setStyle("Fusion")
    QDir.setSearchPaths("icons", [str(resource_folder("icons"))])
    _set_colours()
    hints.colorSchemeChanged.connect(_set_colours)
    hints.accessibility().contrastPreferenceChanged.connect(_set_colours)


def _set_colours() -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    hints, appearance = application.styleHints(), chosen_appearance()
    if appearance == "system":
        if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
            application.setPalette(QPalette())  # the user needs the system's own colours
            application.setStyleSheet("")
            return
        known = {Qt.ColorScheme.Dark: True, Qt.ColorScheme.Light: False}
        is_dark = known.get(hints.colorScheme(), application.property("began_dark"))
    else:
        is_dark = appearance == "dark"
    shades = DARK if is_dark else LIGHT
    application.setPalette(_palette(shades))
    sheet = resource_text("interface", "window.qss")
    for name, colour in shades._asdict().items():
        sheet = sheet.replace(f"@{name}", colour)
    application.setStyleSheet(sheet)


def _palette(shades: Shades) -> QPalette:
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
