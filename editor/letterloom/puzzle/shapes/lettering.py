"""A shape from a few typed letters or digits."""

from io import BytesIO
from typing import TYPE_CHECKING

from letterloom.base.errors import LetterloomError, user_error
from letterloom.base.resources import resource_folder
from letterloom.base.translation import quoted, tr_plural
from letterloom.text.letters import graphemes, tidy

if TYPE_CHECKING:
    from PIL import Image, ImageFont

_MOST_LETTERS = 8
# In pixels. Strokes are thickened, so that words can run across them as well as along.
_SIZE, _THICKER, _GAP = 300, 8, 34
# Without a shaping engine, these scripts draw correctly only as a single letter.
_SINGLE_LETTER_SCRIPTS = ("Hebrew", "Arabic", "Devanagari", "Thai")


def draw_lettering(text: str) -> "Image.Image":
    """Draw `text` in bold, white on black."""
    from PIL import Image, ImageDraw

    letters = graphemes(text := tidy(text))
    if not 0 < len(letters) <= _MOST_LETTERS:
        raise LetterloomError(
            tr_plural(
                "A shape takes 1 to {count} letter or digit, not {given}.",
                "A shape takes 1 to {count} letters or digits, not {given}.",
                _MOST_LETTERS,
                given=len(letters),
            )
        )
    font = _font_that_can_draw(text)
    picture = Image.new("L", (2 * _SIZE * len(letters), 2 * _SIZE))
    pen, x = ImageDraw.Draw(picture), 0.0
    for letter in letters:
        start, _, end, _ = font.getmask(letter).getbbox() or (0, 0, _SIZE // 5, 0)
        left = font.getbbox(letter)[0] + start
        pen.text((x + _THICKER - left, _SIZE // 4), letter, 255, font, stroke_width=_THICKER)
        x += end - start + 2 * _THICKER + _GAP
    return picture


def _font_that_can_draw(text: str) -> "ImageFont.FreeTypeFont":
    from PIL import ImageFont

    for script in ("", *_SINGLE_LETTER_SCRIPTS) if len(text) == 1 else ("",):
        path = resource_folder("fonts") / f"NotoSans{script}-Bold.ttf"
        font = ImageFont.truetype(BytesIO(path.read_bytes()), _SIZE)
        missing_glyph = bytes(font.getmask("\U0010ffff"))
        if all(x == " " or bytes(font.getmask(x)) != missing_glyph for x in text):
            return font
    raise user_error(
        "{text} cannot be drawn as a shape. Use digits, or Latin, Greek or Cyrillic letters, "
        "or make a picture of it.",
        text=quoted(text),
    )
