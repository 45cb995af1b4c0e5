"""Read picture files, refusing those that are damaged or too large."""

import io
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from letterloom.base.errors import LetterloomError, user_error
from letterloom.base.files import naming_the_file, read_input
from letterloom.base.limits import MAX_PICTURE_BYTES, MAX_UNPACKED_BYTES, too_large_unpacked
from letterloom.puzzle.picture import NO_PICTURE, Picture
from letterloom.text.letters import tidy
from letterloom.text.picture_names import as_bundled_picture

if TYPE_CHECKING:
    from PIL.Image import Image

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff")
_IMAGE_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")
_SAVED_SIDE = 400  # pixels: 300 dpi at the largest that a picture prints


def decode_image(data: bytes, least_side: int = 0) -> "Image":
    """Decode a picture file's bytes into an upright RGBA image.

    For speed, a JPEG is decoded at a reduced size that keeps at least `least_side` pixels a side.
    """
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            source = Image.open(io.BytesIO(data), formats=_IMAGE_FORMATS)
            if source.width * source.height * 4 > MAX_UNPACKED_BYTES:
                raise too_large_unpacked()
            if least_side:
                source.draft(None, (least_side, least_side))
            return _in_eight_bits(ImageOps.exif_transpose(source)).convert("RGBA")
    except LetterloomError:
        raise
    except Image.DecompressionBombError:
        raise too_large_unpacked() from None
    except Exception as error:  # decoders raise all kinds on a damaged file
        raise user_error(
            "It is damaged, or is not a PNG, JPEG, GIF, BMP, WebP or TIFF picture."
        ) from error


def _in_eight_bits(image: "Image") -> "Image":
    """Scale a 16- or 32-bit grey image to 8 bits. A plain conversion would turn it mostly white."""
    if not image.mode.startswith(("I", "F")):
        return image
    deep = image.convert("F")
    lightest = max(deep.getextrema())
    assert not isinstance(lightest, tuple)
    white = 65535 if image.mode.startswith("I;16") and lightest > 4095 else lightest or 1
    return deep.point(lambda value: value * 255 / white).convert("L")


def parse_picture(given: Picture | str | None) -> Picture | None:
    """Read a picture that is given as an emoji, a file's name or "none"."""
    if not isinstance(given, str):
        return given
    if given.lower() in ("", "none"):
        return NO_PICTURE
    emoji = as_bundled_picture(given)
    return Picture(emoji=emoji) if emoji else picture_from(Path(given))


def picture_from(path: Path) -> Picture:
    """Read a picture file into a small square copy, on white, that a document can hold."""
    from PIL import Image, ImageOps

    with naming_the_file(path):
        image = decode_image(read_input(path), _SAVED_SIDE)
    image.thumbnail((_SAVED_SIDE, _SAVED_SIDE))
    image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    image = ImageOps.pad(image, (max(image.size),) * 2, color="white")
    data = _image_file_bytes(image, "PNG")
    while len(data) > MAX_PICTURE_BYTES:
        data = _image_file_bytes(image, "JPEG")
        image = image.resize((image.width * 4 // 5,) * 2)
    return Picture(name=tidy(path.name), image=data)


def check_saved_image(picture: Picture) -> None:
    """Refuse a picture from a document if it is damaged, not square or too large."""
    from PIL import Image

    try:
        with Image.open(io.BytesIO(picture.image), formats=("PNG", "JPEG")) as image:
            is_small = image.width == image.height <= _SAVED_SIDE
            is_sound = is_small and len(picture.image) <= MAX_PICTURE_BYTES and image.load()
    except Exception:  # decoders raise all kinds on a damaged file
        is_sound = False
    if not is_sound:
        raise user_error("The picture “{name}” in it is damaged.", name=tidy(picture.name[:60]))


def _image_file_bytes(image: "Image", kind: str) -> bytes:
    image.save(data := io.BytesIO(), kind, quality=85)
    return data.getvalue()
