"""Write a page as SVG. Qt's own generator is not used, because it loses the text."""

import re
from base64 import b64encode
from collections.abc import Iterator
from html import escape
from math import atan2, degrees, dist
from xml.sax.saxutils import quoteattr

from PySide6.QtGui import QPainterPath

from letterloom.book.fonts import family_name
from letterloom.export.paged.devices import png
from letterloom.export.paged.painter import image_of
from letterloom.export.paged.typesetter import EM, FALLBACKS, Shaped, Typesetter
from letterloom.sheet.layout.primitives import (
    CAPSULE_GREY,
    Capsules,
    Drawing,
    LetterRun,
    Line,
    Page,
    Text,
)
from letterloom.text.languages import runs_right_to_left


def svg(page: Page, typesetter: Typesetter, transparent: bool, outlines: bool) -> bytes:
    """A page as an SVG file. With `outlines`, letters are drawn as shapes and need no font."""
    width, height = page.size
    names = dict.fromkeys((family_name(page.font), *FALLBACKS))
    families = ", ".join("'" + re.sub(r"['\\]", r"\\\g<0>", name) + "'" for name in names)
    shapes, body = _Outlines(typesetter, page), list[str]()
    for part in page.parts():
        if isinstance(part, Text):
            ink = _hex(page.ink(0, part.is_accented))
            body += [f'<g fill="{ink}">', *(shapes.text if outlines else _text)(part), "</g>"]
        elif isinstance(part, LetterRun):
            ink = _hex(page.ink(part.grey))
            body += [f'<g fill="{ink}">', *(shapes.letters if outlines else _letters)(part), "</g>"]
        elif isinstance(part, Line):
            body.append(_line(part, _hex(page.ink(part.grey, part.is_accented))))
        elif isinstance(part, Drawing):
            body.append(shapes.drawing(part))
        else:
            body += _capsules(part, _hex(page.ink(CAPSULE_GREY)))
    font = "" if outlines else f" font-family={quoteattr(families + ', sans-serif')}"
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width:.2f}pt" height="{height:.2f}pt" viewBox="0 0 {width:.2f} {height:.2f}">',
        *(["<defs>", *shapes.definitions, "</defs>"] if shapes.definitions else []),
        *([] if transparent else ['<rect width="100%" height="100%" fill="#fff"/>']),
        f'<g transform="translate({page.origin[0]:.2f} {page.origin[1]:.2f})"{font} '
        'stroke-linecap="round" stroke-linejoin="round">',
    ]
    return "\n".join([*lines, *body, "</g>", "</svg>", ""]).encode()


class _Outlines:
    """Writes text as shapes. Each distinct text is defined once as a path, and then reused."""

    def __init__(self, typesetter: Typesetter, page: Page) -> None:
        self._typesetter, self._font, self._is_in_colour = typesetter, page.font, page.is_in_colour
        self._names: dict[tuple[str, bool], str] = {}
        self.definitions: list[str] = []

    def text(self, text: Text) -> Iterator[str]:
        shaped_lines = self._typesetter.shaped_lines(text, self._font)
        for line, (shaped, left, baseline) in zip(text.lines, shaped_lines, strict=True):
            use = self._use((line, text.bold), shaped, left, baseline, text.size)
            yield f"<g aria-label={quoteattr(line)}>{use}</g>"

    def letters(self, letters: LetterRun) -> Iterator[str]:
        for letter, x, y in letters.places:
            shaped = self._typesetter.shape(letter, self._font, letters.bold)
            left = x - shaped.width * letters.size / 2
            yield self._use((letter, letters.bold), shaped, left, y, letters.size)

    def drawing(self, drawing: Drawing) -> str:
        x, y, side, picture = drawing
        if picture.emoji:
            return self._use((f"\0{picture.emoji}", False), *self._typesetter.shaped_emoji(drawing))
        data = b64encode(png(image_of(picture, self._is_in_colour))).decode()
        place = f'x="{x:.2f}" y="{y:.2f}" width="{side:.2f}" height="{side:.2f}"'
        return f'<image {place} xlink:href="data:image/png;base64,{data}"/>'

    def _use(self, key: tuple[str, bool], shaped: Shaped, x: float, y: float, size: float) -> str:
        if key not in self._names:
            self._names[key] = f"t{len(self._names)}"
            self.definitions.append(f'<path id="{self._names[key]}" d="{_path_data(shaped)}"/>')
        place = f"translate({x:.2f} {y:.2f}) scale({size / EM:.4f})"
        return f'<use xlink:href="#{self._names[key]}" transform="{place}"/>'


def _path_data(shaped: Shaped) -> str:
    kind = QPainterPath.ElementType
    commands = {kind.MoveToElement: "M", kind.LineToElement: "L", kind.CurveToElement: "C"}
    steps = (f"{commands.get(at.type, ' ')}{at.x:.2f} {at.y:.2f}" for at in shaped.path_steps())
    return "".join(steps)


def _hex(ink: tuple[int, int, int]) -> str:
    return "#" + bytes(ink).hex()


def _weight(is_bold: bool) -> str:
    return ' font-weight="bold"' if is_bold else ""


def _text(text: Text) -> Iterator[str]:
    x = text.x + {"left": 0, "centre": text.width / 2, "right": text.width}[text.align]
    for line, baseline in text.baselines():
        right_to_left = runs_right_to_left(line, text.right_to_left)
        at_start = (text.align == "left") != right_to_left
        anchor = "middle" if text.align == "centre" else "start" if at_start else "end"
        weight, direction = _weight(text.bold), ' direction="rtl"' if right_to_left else ""
        yield (
            f'<text x="{x:.2f}" y="{baseline:.2f}" font-size="{text.size:.2f}" '
            f'text-anchor="{anchor}"{weight}{direction}>{escape(line)}</text>'
        )


def _letters(letters: LetterRun) -> Iterator[str]:
    yield f'<g font-size="{letters.size:.2f}" text-anchor="middle"{_weight(letters.bold)}>'
    for letter, x, y in letters.places:
        yield f'<text x="{x:.2f}" y="{y:.2f}">{escape(letter)}</text>'
    yield "</g>"


def _line(line: Line, ink: str) -> str:
    points = " ".join(f"{x:.2f},{y:.2f}" for x, y in line.points)
    dashes = ' stroke-dasharray="{:.2f} {:.2f}"'.format(*line.dashes) if line.dashes else ""
    return (
        f'<{"polygon" if line.closed else "polyline"} points="{points}" '
        f'fill="{ink if line.is_filled else "none"}" '
        f'stroke="{ink}" stroke-width="{line.weight:.2f}"{dashes}/>'
    )


def _capsules(capsules: Capsules, fill: str) -> Iterator[str]:
    radius = capsules.radius
    boxes = [
        f'<rect x="{-radius:.2f}" y="{-radius:.2f}" width="{dist(a, b) + 2 * radius:.2f}" '
        f'height="{2 * radius:.2f}" rx="{radius:.2f}" transform="translate({a[0]:.2f} {a[1]:.2f}) '
        f'rotate({degrees(atan2(b[1] - a[1], b[0] - a[0])):.0f})"/>'
        for a, b in capsules.ends
    ]
    outlined = f'fill="none" stroke="#000" stroke-width="{capsules.weight:.2f}"'
    for attributes in (f'fill="{fill}"', outlined):
        yield from (f"<g {attributes}>", *boxes, "</g>")
