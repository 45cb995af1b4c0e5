"""Shapes by name, from a picture or from text."""

import os
from functools import cache, lru_cache
from math import cos, sin, tau
from pathlib import Path
from typing import TYPE_CHECKING

from letterloom.base.errors import user_error
from letterloom.base.files import naming_the_file, read_input
from letterloom.base.resources import resource_names, resource_text
from letterloom.base.translation import phrase_in, quoted, translated, with_commas
from letterloom.puzzle.images import decode_image
from letterloom.puzzle.shapes.lettering import draw_lettering
from letterloom.puzzle.shapes.shape import INSIDE, OUTSIDE, Shape, likeness
from letterloom.text.letters import tidy

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

    from PIL import Image

TEXT_PREFIX = "text:"
_LABELS = {
    "circle": phrase_in("shape of a board", "Circle"),
    "diamond": phrase_in("shape of a board", "Diamond"),
    "egg": phrase_in("shape of a board", "Egg"),
    "flower": phrase_in("shape of a board", "Flower"),
    "heart": phrase_in("shape of a board", "Heart"),
    "pumpkin": phrase_in("shape of a board", "Pumpkin"),
    "snowman": phrase_in("shape of a board", "Snowman"),
    "star": phrase_in("shape of a board", "Star"),
    "tree": phrase_in("shape of a board", "Tree"),
    "triangle": phrase_in("shape of a board", "Triangle"),
}
_DRAWING_SIDE = 200
_PICTURE_SIDE = 120
_LEAST_CONTRAST = 24
_SIDES_TRIED, _LEAST_LIKENESS = range(15, 36), 0.87

_Vertex = tuple[float, float]


def shape_names() -> tuple[str, ...]:
    return resource_names("shapes", ".svg")


def shape_label(name: str) -> str:
    """What the interface calls a built-in shape."""
    return translated(_LABELS[name])


def find_shape(name_or_file: str | Path) -> Shape:
    """The shape for a built-in name, a picture file, or text given as "text:50"."""
    if str(name_or_file).lower() in shape_names():
        return built_in_shape(str(name_or_file).lower())
    path = Path(name_or_file)
    if str(name_or_file).startswith(TEXT_PREFIX) and not os.path.exists(path):
        text = tidy(str(name_or_file).removeprefix(TEXT_PREFIX))
        return Shape("image", text, _without_margins(_silhouette_of_ink(draw_lettering(text))))
    if not path.suffix and not os.path.exists(path):
        raise user_error(
            "{name} is not a shape. Give a picture file, text:50 for text, or one of: {names}.",
            name=quoted(str(name_or_file)),
            names=with_commas(shape_names()),
        )
    with naming_the_file(path):
        return Shape(
            "image", tidy(path.stem), _without_margins(_silhouette_of_picture(read_input(path)))
        )


@cache
def built_in_shape(name: str) -> Shape:
    """Load a built-in shape by filling the polygons and ellipses of its 100-unit SVG drawing."""
    rows = [[OUTSIDE] * _DRAWING_SIDE for _ in range(_DRAWING_SIDE)]
    scale = _DRAWING_SIDE / 100
    for element in _built_in_svg(name):
        points = [(x * scale, y * scale) for x, y in _svg_vertices(element.attrib)]
        edges = list(zip(points, points[1:] + points[:1], strict=True))
        for index, row in enumerate(rows):
            y = index + 0.5
            cuts = sorted(
                round(x1 + (y - y1) * (x2 - x1) / (y2 - y1))
                for (x1, y1), (x2, y2) in edges
                if (y1 <= y) != (y2 <= y)
            )
            for left, right in zip(cuts[::2], cuts[1::2], strict=True):
                row[left:right] = INSIDE * (right - left)
    return Shape("built-in", name, _without_margins(["".join(row) for row in rows]))


@lru_cache(maxsize=16)
def recognisable_side(shape: Shape) -> int:
    """The smallest side of a board, in cells, at which the shape can be recognised."""
    if shape.kind == "built-in":
        return int(_built_in_svg(shape.name).attrib["data-least-side"])
    return next(
        (x for x in _SIDES_TRIED if likeness(shape, x) >= _LEAST_LIKENESS), _SIDES_TRIED.stop
    )


def _built_in_svg(name: str) -> "Element":
    from xml.etree import ElementTree

    return ElementTree.fromstring(resource_text("shapes", f"{name}.svg"))


def _svg_vertices(attributes: dict[str, str]) -> list[_Vertex]:
    """The corners of an SVG polygon, or points around an SVG ellipse."""
    if "points" in attributes:
        pairs = (pair.split(",") for pair in attributes["points"].split())
        return [(float(x), float(y)) for x, y in pairs]
    cx, cy, rx, ry = (float(attributes[name]) for name in ("cx", "cy", "rx", "ry"))
    return [(cx + rx * cos(tau * i / 72), cy + ry * sin(tau * i / 72)) for i in range(72)]


def _silhouette_of_picture(data: bytes) -> list[str]:
    """Rows of # and . for a picture's opaque part, or else what differs from its background."""
    from PIL import Image, ImageChops

    picture = decode_image(data)
    picture.thumbnail((4 * _PICTURE_SIDE, 4 * _PICTURE_SIDE))
    ink = picture.getchannel("A")
    if min(ink.tobytes()) > 127:
        picture = picture.convert("RGB")
        width, height = picture.size
        corners = [picture.getpixel((x, y)) for x in (0, width - 1) for y in (0, height - 1)]
        background = Image.new("RGB", picture.size, max(corners, key=corners.count))
        red, green, blue = ImageChops.difference(picture, background).split()
        ink = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    return _silhouette_of_ink(ink)


def _silhouette_of_ink(ink: "Image.Image") -> list[str]:
    """Rows of # and . for the bright part of a grey image, cropped and scaled down."""
    strongest = max(ink.tobytes())
    if strongest < _LEAST_CONTRAST:
        raise user_error(
            "It shows no shape. Use a solid shape on a plain or transparent background."
        )
    ink = ink.point(lambda value: 255 if value > strongest / 3 else 0)
    ink = ink.crop(ink.getbbox())
    ink.thumbnail((_PICTURE_SIDE, _PICTURE_SIDE))
    marks = "".join(INSIDE if value > 100 else OUTSIDE for value in ink.tobytes())
    return [marks[start : start + ink.width] for start in range(0, len(marks), ink.width)]


def _without_margins(rows: list[str]) -> tuple[str, ...]:
    used = [index for index, row in enumerate(rows) if INSIDE in row]
    if not used:
        return tuple(rows)
    left = min(rows[index].index(INSIDE) for index in used)
    right = max(rows[index].rindex(INSIDE) for index in used)
    return tuple(row[left : right + 1] for row in rows[used[0] : used[-1] + 1])
