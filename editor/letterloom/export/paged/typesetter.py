"""Fonts, and text shaped into glyphs, the same on every device."""

import os
import sys
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from PySide6 import QtGui
from PySide6.QtCore import QLoggingCategory, QPointF, Qt
from PySide6.QtGui import QFont, QFontDatabase, QGlyphRun, QGuiApplication, QTextLayout, QTextOption

from letterloom.base.errors import user_error
from letterloom.base.resources import resource_folder
from letterloom.base.translation import quoted, with_commas
from letterloom.book.fonts import FONTS, HEADING_FONTS, TEXT_FONTS, family_name
from letterloom.text.languages import runs_right_to_left
from letterloom.text.letters import graphemes, tidy

if TYPE_CHECKING:
    from letterloom.sheet.layout.primitives import Drawing, Text

# Text is shaped at this many pixels, unhinted, and scaled by the painter.
EM = 100
EMOJI_FONT = "Noto Emoji"
# These are named, because Qt's own fallback can split a Devanagari conjunct between fonts.
FALLBACKS = (
    "Noto Sans",
    "Noto Sans Hebrew",
    "Noto Sans Arabic",
    "Noto Sans Devanagari",
    "Noto Sans Thai",
    EMOJI_FONT,
)
_SHARE_OF_SLACK = {"left": 0.0, "centre": 0.5, "right": 1.0}
_MOST_SHAPES_KEPT = 5_000
_MOST_WIDTHS_KEPT = 100_000


@cache
def load_fonts() -> QGuiApplication:
    """Load the bundled fonts, starting Qt with no display if need be. Call on the main thread."""
    application = QGuiApplication.instance()
    if not isinstance(application, QGuiApplication):
        # On Windows and macOS the native platform needs no display, and `offscreen` has no fonts.
        platform = [] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"]
        os.environ.pop("QT_QPA_PLATFORMTHEME", None)
        application = QGuiApplication(["letterloom", *platform])
    # Qt would mention each font that it passes over on the way to one that has the script.
    QLoggingCategory.setFilterRules("qt.text.font.db.info=false")
    for path in sorted(resource_folder("fonts").glob("*.ttf")):
        if QFontDatabase.addApplicationFont(str(path)) < 0:
            raise user_error("The font {name} could not be loaded.", name=path.name)
    return application


def installed_families() -> list[str]:
    """The system's font families that scale to any size, apart from the bundled ones."""
    load_fonts()
    usable = (
        family.partition(" [")[0]  # without its foundry
        for family in QFontDatabase.families()
        if QFontDatabase.isSmoothlyScalable(family) and not QFontDatabase.isPrivateFamily(family)
    )
    return [name for name in dict.fromkeys(usable) if name not in (*FONTS.values(), EMOJI_FONT)]


def installed_name(family: str) -> str:
    """A font family's name as the system spells it. If it is missing, the error suggests some."""
    from difflib import get_close_matches  # seldom needed

    names = {name.casefold(): name for name in installed_families()}
    if (wanted := tidy(family).casefold()) in names:
        return names[wanted]
    near = [names[name] for name in get_close_matches(wanted, names, 3)] + list(TEXT_FONTS)
    raise user_error(
        "The font {font} is not installed. Try one of: {names}.",
        font=quoted(family),
        names=with_commas(near),
    )


class Shaped(NamedTuple):
    """A text as glyphs, placed at a size of `EM` pixels from the left end of its baseline."""

    runs: list[QGlyphRun]
    width: float  # at a type size of one point

    def path_steps(self) -> Iterator[QtGui.QPainterPath.Element]:
        """The moves, lines and curves that outline the glyphs."""
        for run in self.runs:
            for glyph, at in zip(run.glyphIndexes(), run.positions(), strict=True):
                path = run.rawFont().pathForGlyph(glyph).translated(at)
                yield from map(path.elementAt, range(path.elementCount()))


class Typesetter:
    """Measures text and shapes it into glyphs. Each thread needs its own, as Qt's fonts do."""

    def __init__(self) -> None:
        load_fonts()
        self._fonts: dict[tuple[str, bool], QFont] = {}
        self._shapes: dict[tuple[str, str, bool, bool], Shaped] = {}
        self._widths: dict[tuple[str, str, bool], float] = {}

    def measure(self, text: str, font: str, bold: bool) -> float:
        """The width of a text at a type size of one point."""
        if (key := (text, font, bold)) not in self._widths:
            if len(self._widths) > _MOST_WIDTHS_KEPT:
                self._widths.clear()
            self._widths[key] = self.shape(text, font, bold).width
        return self._widths[key]

    def is_installed(self, font: str) -> bool:
        return font in FONTS or QFontDatabase.hasFamily(font)

    def shape(
        self, text: str, font: str, bold: bool = False, right_to_left: bool = False
    ) -> Shaped:
        """Turn text into glyphs. `right_to_left` matters only for text with no letters."""
        key = text, font, bold, right_to_left
        if key not in self._shapes:
            if len(self._shapes) > _MOST_SHAPES_KEPT:
                self._shapes.clear()
            self._shapes[key] = self._shaped(text, self._font(font, bold), right_to_left)
        return self._shapes[key]

    def shaped_lines(self, text: "Text", font: str) -> Iterator[tuple[Shaped, float, float]]:
        """Each line of a text as glyphs, with the x and y where its baseline starts."""
        for line, baseline in text.baselines():
            shaped = self.shape(line, text.font or font, text.bold, text.right_to_left)
            slack = text.width - shaped.width * text.size
            yield shaped, text.x + _SHARE_OF_SLACK[text.align] * slack, baseline

    def shaped_emoji(self, drawing: "Drawing") -> tuple[Shaped, float, float, float]:
        """An emoji as glyphs, with the x, baseline and type size at which it fills its square."""
        shaped, size = self.shape(drawing.picture.emoji, EMOJI_FONT), drawing.side / 1.16
        left = drawing.x + (drawing.side - shaped.width * size) / 2
        return shaped, left, drawing.y + drawing.side / 2 + 0.342 * size, size

    def undrawable(self, text: str, font: str, bold: bool = False) -> list[str]:
        """The characters of `text` that no font has."""

        def is_drawn(part: str) -> bool:
            return not any(0 in run.glyphIndexes() for run in self.shape(part, font, bold).runs)

        if text.isascii() or is_drawn(text):
            return []
        return [letter for letter in graphemes(text) if not is_drawn(letter)]

    def _font(self, name: str, bold: bool) -> QFont:
        if (name, bold) not in self._fonts:
            font = self._fonts[name, bold] = QFont()
            # The system would choose its own stand-in for a family that it lacks.
            own = [family_name(name)] if self.is_installed(name) else []
            font.setFamilies([*own, *FALLBACKS])
            font.setPixelSize(EM)
            # Qt would smear a font that has one weight, to make it bold.
            font.setBold(HEADING_FONTS[name].is_bold if name in HEADING_FONTS else bold)
            font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
            font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
            # An "fi" ligature would hide two letters from a child, and from a search of the PDF.
            font.setFeature(QFont.Tag("liga"), 0)
        return self._fonts[name, bold]

    def _shaped(self, text: str, font: QFont, right_to_left: bool) -> Shaped:
        option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
        option.setWrapMode(QTextOption.WrapMode.NoWrap)
        option.setUseDesignMetrics(True)
        # Qt would look for the system's coloured emoji, which a PDF cannot always hold.
        option.setFlags(QTextOption.Flag.DisableEmojiParsing)
        right_to_left = runs_right_to_left(text, right_to_left)
        option.setTextDirection(
            Qt.LayoutDirection.RightToLeft if right_to_left else Qt.LayoutDirection.LeftToRight
        )
        layout = QTextLayout(text, font)
        layout.setTextOption(option)
        layout.beginLayout()
        line = layout.createLine()
        line.setLineWidth(1e6)
        line.setPosition(QPointF(0, -line.ascent()))
        layout.endLayout()
        return Shaped(layout.glyphRuns(), line.horizontalAdvance() / EM)
