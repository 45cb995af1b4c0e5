"""The colours that a sheet or a cover can have."""

import re

from letterloom.base.errors import user_error
from letterloom.base.translation import phrase, phrase_in, quoted, with_commas

# Each is dark enough to read, and to photocopy.
ACCENTS = {
    "blue": "#1c5aa6",
    "green": "#1e7a46",
    "red": "#b3261e",
    "purple": "#6a3d9a",
    "orange": "#c25a00",
    "teal": "#00737a",
}
COLOUR_LABELS = {
    "none": phrase("Black"),
    "blue": phrase("Blue"),
    "green": phrase("Green"),
    "red": phrase("Red"),
    "purple": phrase("Purple"),
    "orange": phrase_in("colour", "Orange"),
    "teal": phrase_in("colour", "Teal"),
}


def parse_colour(given: str) -> str:
    """Check a colour. Returns one of Letterloom's own names, or else #rrggbb."""
    name = given.strip().lower()
    if name in COLOUR_LABELS or re.fullmatch("#[0-9a-f]{6}", name):
        return name
    from PIL.ImageColor import getrgb  # imported late, to keep start-up light

    try:
        rgb = bytes(getrgb(f"#{name}" if re.fullmatch("[0-9a-f]{6}", name) else name)[:3])
    except ValueError:
        raise user_error(
            "{text} is not a colour. Give one such as #8b1a4a or navy, or one of: {names}.",
            text=quoted(given),
            names=with_commas([*COLOUR_LABELS]),
        ) from None
    return f"#{rgb.hex()}"


def as_hex(colour: str) -> str:
    """A checked colour as #rrggbb, or "" for none."""
    return colour if colour.startswith("#") else ACCENTS.get(colour, "")


def darkness(rgb: tuple[int, int, int]) -> float:
    """How much black ink a colour takes when it is printed in grey, from 0 to 1."""
    red, green, blue = rgb
    return 1 - (0.299 * red + 0.587 * green + 0.114 * blue) / 255
