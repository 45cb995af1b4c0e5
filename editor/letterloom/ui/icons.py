"""Icons, drawn in the palette's text colour so that they suit light and dark alike."""

from functools import lru_cache

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QGuiApplication, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from letterloom.puzzle.geometry import DIRECTIONS, Direction
from letterloom.resources import resource_folder, resource_text
from letterloom.ui.colours import is_dark

_SIZES = (16, 20)
_DISABLED_OPACITY = 0.28


def icon(name: str, kind: str = "icons", colour: str | None = None) -> QIcon:
    return _drawn(name, kind, colour or QGuiApplication.palette().windowText().color().name())


def arrow_icon(direction: Direction, faint: bool = False) -> QIcon:
    colour = faint_ink() if faint else QGuiApplication.palette().windowText().color().name()
    return _drawn("arrow-right", "icons", colour, 45 * DIRECTIONS.index(direction))


def faint_ink() -> str:
    return "#686868" if is_dark(QGuiApplication.palette()) else "#bdbdbd"


def application_icon() -> QIcon:
    return QIcon(str(resource_folder("icons") / "letterloom.svg"))


@lru_cache(maxsize=256)
def _drawn(name: str, kind: str, colour: str, degrees: int = 0) -> QIcon:
    drawing = resource_text(kind, f"{name}.svg").replace("currentColor", colour)
    renderer, result = QSvgRenderer(QByteArray(drawing.encode())), QIcon()
    ratio = max(screen.devicePixelRatio() for screen in QGuiApplication.screens())
    for side in _SIZES:
        size = round(side * ratio)
        pixmap, faint = QPixmap(size, size), QPixmap(size, size)
        pixmap.fill(Qt.GlobalColor.transparent)
        faint.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.translate(size / 2, size / 2)
            painter.rotate(degrees)
            renderer.render(painter, QRectF(-size / 2, -size / 2, size, size))
        with QPainter(faint) as painter:
            painter.setOpacity(_DISABLED_OPACITY)
            painter.drawPixmap(0, 0, pixmap)
        result.addPixmap(pixmap)
        result.addPixmap(faint, QIcon.Mode.Disabled)
    return result
