"""The colours that the palette does not supply. None is ever the only sign of something."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtGui import QColor, QPalette

from letterloom.puzzle.values import WordId

# After Okabe and Ito's set for colour-blind readers, with neighbours as unlike as they can be.
_WORD_COLOURS = (
    *("#3daef5", "#f59a00", "#00b386", "#a070f5"),
    *("#e3cb14", "#e668b0", "#3f6ff0", "#f0592b"),
)
# Across, falling to the right, down, and falling to the left.
_AXIS_COLOURS = ("#12a594", "#3f7fe0", "#1f9bb8", "#8878d0")
_RIBBON_ALPHA = 165  # so that a word which lies under several others can still be followed
_AMBER = "#f5a800"


def is_dark(palette: QPalette) -> bool:
    return palette.base().color().lightness() < 128


def word_colour(word: WordId, alpha: int = 255) -> QColor:
    return faded(QColor(_WORD_COLOURS[word % len(_WORD_COLOURS)]), alpha)


def problem_colour(palette: QPalette) -> QColor:
    return QColor("#ff7a85" if is_dark(palette) else "#ad1038")


def doubt_colour(palette: QPalette) -> QColor:
    return QColor("#ffc94d" if is_dark(palette) else "#9c6200")


def good_colour(palette: QPalette) -> QColor:
    """A bluish green, which those who confuse red and green can tell from a problem's colour."""
    return QColor("#5fe0c8" if is_dark(palette) else "#007a70")


class Ribbon(NamedTuple):
    """The colours of a word on the board. `start` is the drop under its first letter."""

    fill: QColor
    edge: QColor
    start: QColor


class BoardColours(NamedTuple):
    plain: tuple[Ribbon, ...]  # a tone for each axis
    receding: tuple[Ribbon, ...]  # the same, while other words are selected
    crossing: Ribbon
    selected: Ribbon
    pin: QColor


def board_colours(palette: QPalette) -> BoardColours:
    """Cool tints for words at rest, the accent for selected ones, and amber for crossings."""
    names = palette.base().color().name(), palette.highlight().color().name()
    return _board_colours(*names, doubt_colour(palette).name(), is_dark(palette))


@lru_cache(maxsize=4)
def _board_colours(base: str, highlight: str, doubt: str, is_on_dark: bool) -> BoardColours:
    paper, accent = QColor(base), QColor(highlight)

    def tints(colour: QColor, strength: float) -> Ribbon:
        fill, edge, start = (mixed(paper, colour, min(1, x * strength)) for x in (0.23, 0.85, 0.42))
        return Ribbon(faded(fill, _RIBBON_ALPHA), edge, start)

    hues = [QColor(name) for name in _AXIS_COLOURS]
    # A tint shows less on dark paper, but light letters cannot stand on a strong one.
    plain, receding, amber = (1.15, 0.55, 0.9) if is_on_dark else (1.0, 0.38, 1.5)
    crossing = tints(QColor(_AMBER), amber)
    return BoardColours(
        plain=tuple(tints(hue, plain) for hue in hues),
        receding=tuple(tints(hue, receding) for hue in hues),
        crossing=crossing._replace(fill=faded(crossing.fill, 235), edge=QColor(doubt)),
        selected=Ribbon(accent, paper, accent),
        pin=accent,
    )


def mixed(colour: QColor, other: QColor, share: float) -> QColor:
    """The opaque colour that is `share` of the way from `colour` to `other`."""
    return QColor.fromRgbF(
        colour.redF() + (other.redF() - colour.redF()) * share,
        colour.greenF() + (other.greenF() - colour.greenF()) * share,
        colour.blueF() + (other.blueF() - colour.blueF()) * share,
    )


def faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)
