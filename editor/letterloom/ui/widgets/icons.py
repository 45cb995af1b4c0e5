"""Icons, drawn in the palette's text colour so that they suit light and dark alike."""

from functools import lru_cache

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QGuiApplication, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from letterloom.base.resources import resource_folder, resource_text
from letterloom.puzzle.directions import DIRECTIONS, Direction
from letterloom.ui.widgets.colours import good_colour, is_dark, problem_colour

_DISABLED_OPACITY = 0.28


def icon(name: str, folder: str = "icons", colour: str | None = None, side: int = 16) -> QIcon:
    return _render_icon(name, folder, colour or _text_colour(), side, 0)


def arrow_icon(direction: Direction, faint: bool = False, side: int = 16) -> QIcon:
    degrees = 45 * DIRECTIONS.index(direction)
    colour = faint_ink() if faint else _text_colour()
    return _render_icon("arrow-right", "icons", colour, side, degrees)


def verdict_icon(is_fair: bool) -> QIcon:
    """A green tick for a fair puzzle, or else a red warning triangle."""
    name, colour = ("circle-check", good_colour) if is_fair else ("triangle-alert", problem_colour)
    return icon(name, colour=colour(QGuiApplication.palette()).name())


def _text_colour() -> str:
    return QGuiApplication.palette().windowText().color().name()


def faint_ink() -> str:
    """The grey, suited to the palette, for icons that are switched off."""
    return "#7d848f" if is_dark(QGuiApplication.palette()) else "#96938c"


def accent_ink() -> str:
    return QGuiApplication.palette().accent().color().name()


def application_icon() -> QIcon:
    return QIcon(str(resource_folder("icons") / "letterloom.svg"))


@lru_cache(maxsize=256)
def _render_icon(name: str, folder: str, colour: str, side: int, degrees: int) -> QIcon:
    """Render a bundled SVG in a colour, turned by `degrees`, with a faded disabled form."""
    drawing = resource_text(folder, f"{name}.svg").replace("currentColor", colour)
    size = round(side * max(screen.devicePixelRatio() for screen in QGuiApplication.screens()))
    pixmap, faint = QPixmap(size, size), QPixmap(size, size)
    pixmap.fill(Qt.GlobalColor.transparent)
    faint.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.translate(size / 2, size / 2)
        painter.rotate(degrees)
        box = QRectF(-size / 2, -size / 2, size, size)
        QSvgRenderer(QByteArray(drawing.encode())).render(painter, box)
    with QPainter(faint) as painter:
        painter.setOpacity(_DISABLED_OPACITY)
        painter.drawPixmap(0, 0, pixmap)
    result = QIcon(pixmap)
    result.addPixmap(pixmap, QIcon.Mode.Selected)  # Qt would wash it with the selection's colour
    result.addPixmap(faint, QIcon.Mode.Disabled)
    return result
