"""A page as SVG. Written from the primitives, since Qt's generator loses the text of glyph runs."""

from collections.abc import Iterator
from html import escape
from math import atan2, degrees, dist

from letterloom.book.look import FONTS
from letterloom.export.typesetter import FALLBACKS
from letterloom.sheet.primitives import CAPSULE_GREY, Capsules, Grid, Line, Page, Text
from letterloom.text.languages import reads_backwards


def svg(page: Page, transparent: bool = False) -> bytes:
    width, height = page.size
    families = ", ".join(f"'{name}'" for name in dict.fromkeys((FONTS[page.font], *FALLBACKS)))
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.2f}pt" height="{height:.2f}pt" '
        f'viewBox="0 0 {width:.2f} {height:.2f}">',
        *([] if transparent else ['<rect width="100%" height="100%" fill="#fff"/>']),
        f'<g transform="translate({page.origin[0]:.2f} {page.origin[1]:.2f})" '
        f'font-family="{families}, sans-serif" stroke-linecap="round" stroke-linejoin="round">',
    ]
    for part in page.flattened():
        if isinstance(part, Text):
            lines += _text(part)
        elif isinstance(part, Grid):
            lines += _letters(part)
        elif isinstance(part, Line):
            lines.append(_line(part))
        else:
            lines += _capsules(part)
    return "\n".join([*lines, "</g>", "</svg>", ""]).encode()


def _grey(level: float) -> str:
    return "#" + f"{round(255 * level):02x}" * 3


def _text(text: Text) -> Iterator[str]:
    x = text.x + {"left": 0, "centre": text.width / 2, "right": text.width}[text.align]
    for line, baseline in text.baselines():
        backwards = reads_backwards(line, text.align == "right")
        at_start = (text.align == "left") != backwards
        anchor = "middle" if text.align == "centre" else "start" if at_start else "end"
        extras = ' font-weight="bold"' * text.bold + ' direction="rtl"' * backwards
        yield (
            f'<text x="{x:.2f}" y="{baseline:.2f}" font-size="{text.size:.2f}" '
            f'text-anchor="{anchor}"{extras}>{escape(line)}</text>'
        )


def _letters(grid: Grid) -> Iterator[str]:
    yield f'<g font-size="{grid.size:.2f}" text-anchor="middle">'
    for letter, x, y in grid.placed_letters():
        yield f'<text x="{x:.2f}" y="{y:.2f}">{escape(letter)}</text>'
    yield "</g>"


def _line(line: Line) -> str:
    points = " ".join(f"{x:.2f},{y:.2f}" for x, y in line.points)
    return (
        f'<{"polygon" if line.closed else "polyline"} points="{points}" fill="none" '
        f'stroke="{_grey(line.grey)}" stroke-width="{line.weight:.2f}"/>'
    )


def _capsules(capsules: Capsules) -> Iterator[str]:
    radius = capsules.radius
    boxes = [
        f'<rect x="{-radius:.2f}" y="{-radius:.2f}" width="{dist(a, b) + 2 * radius:.2f}" '
        f'height="{2 * radius:.2f}" rx="{radius:.2f}" transform="translate({a[0]:.2f} {a[1]:.2f}) '
        f'rotate({degrees(atan2(b[1] - a[1], b[0] - a[0])):.0f})"/>'
        for a, b in capsules.ends
    ]
    outlined = f'fill="none" stroke="#000" stroke-width="{capsules.weight:.2f}"'
    for look in (f'fill="{_grey(CAPSULE_GREY)}"', outlined):
        yield from (f"<g {look}>", *boxes, "</g>")
