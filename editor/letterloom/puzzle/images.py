"""Read picture files, refusing those that are damaged or too large."""

import io
import warnings
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from letterloom.base.errors import LetterloomError, user_error
from letterloom.base.files import naming_the_file, read_input
from letterloom.base.limits import (
    MAX_LARGE_PICTURE_BYTES,
    MAX_PICTURE_BYTES,
    MAX_UNPACKED_BYTES,
    too_large_unpacked,
)
from letterloom.base.translation import quoted
from letterloom.puzzle.picture import NO_PICTURE, Picture
from letterloom.text.letters import tidy
from letterloom.text.picture_names import as_bundled_picture

if TYPE_CHECKING:
    from PIL.Image import Image

READABLE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff", ".avif")
# A HEIC photograph can be chosen too, so that its owner is told how to convert it.
IMAGE_SUFFIXES = (*READABLE_SUFFIXES, ".heic", ".heif")
_IMAGE_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "AVIF")
_AVIF_BRANDS = {b"avif", b"avis"}
_HEIC_BRANDS = {b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx"}
_MOST_BOXES = 16  # a photograph has about four
_SAVED_SIDE = 400  # pixels: 300 dpi for a picture beside a word or a title
_LARGE_SIDE = 5400  # pixels: 300 dpi across 18 inches
_FEW_COLOURS = 4096  # a drawing has no more, and JPEG would blur its lines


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
        raise _why_unreadable(data) from error


def _why_unreadable(data: bytes) -> LetterloomError:
    """The error for a file that could not be decoded. It goes by the content, not the name."""
    from PIL import AvifImagePlugin

    brands = _brands(data)
    if brands & _HEIC_BRANDS and not _is_cut_short(data):
        return user_error(
            "It is a HEIC photograph, which Letterloom cannot read. Save a copy as JPEG, and "
            "choose that. On Windows, open it in Photos and choose Save As. On a Mac, open it in "
            "Preview and choose File, then Export. On an iPhone, put it in the Files app, hold "
            "your finger on it, and choose Quick Actions, then Convert Image."
        )
    if brands & _AVIF_BRANDS and not AvifImagePlugin.SUPPORTED:
        return user_error(
            "It is an AVIF picture, which this copy of Letterloom cannot read. Open it in a "
            "picture editor, save a copy as JPEG or PNG, and choose that."
        )
    return user_error("It is damaged, or is not a PNG, JPEG, GIF, BMP, WebP, TIFF or AVIF picture.")


def _brands(data: bytes) -> set[bytes]:
    """The four-letter codes with which a HEIC or AVIF file begins, to say what it holds."""
    if data[4:8] != b"ftyp":
        return set()
    header = data[:256][: int.from_bytes(data[:4])]
    return {header[start : start + 4] for start in range(8, len(header), 4)}


def _is_cut_short(data: bytes) -> bool:
    """Whether a HEIC file, which is a row of named boxes, ends before its box of pixels does."""
    start = 0
    for _ in range(_MOST_BOXES):
        size, name = int.from_bytes(data[start : start + 4]), data[start + 4 : start + 8]
        if size == 1:  # the real size follows, in eight bytes
            size = int.from_bytes(data[start + 8 : start + 16])
        start += size
        if name == b"mdat" or not size:
            break
    return start > len(data)


def _in_eight_bits(image: "Image") -> "Image":
    """Scale a 16- or 32-bit grey image to 8 bits. A plain conversion would turn it mostly white."""
    if not image.mode.startswith(("I", "F")):
        return image
    deep = image.convert("F")
    lightest = max(deep.getextrema())
    assert not isinstance(lightest, tuple)
    white = 65535 if image.mode.startswith("I;16") and lightest > 4095 else lightest or 1
    return deep.point(lambda value: value * 255 / white).convert("L")


def parse_picture(given: Picture | str | None, is_large: bool = False) -> Picture | None:
    """Read a picture that is given as an emoji, a file's name or "none"."""
    if not isinstance(given, str):
        return given
    if given.lower() in ("", "none"):
        return NO_PICTURE
    emoji = as_bundled_picture(given)
    read = large_picture_from if is_large else picture_from
    return Picture(emoji=emoji) if emoji else read(Path(given))


def parse_large_picture(given: Picture | str | None) -> Picture | None:
    return parse_picture(given, is_large=True) or None


def picture_from(path: Path) -> Picture:
    """Read a picture file into a small square copy, on white, that a document can hold."""
    from PIL import ImageOps

    image = _on_white(path, _SAVED_SIDE)
    image = ImageOps.pad(image, (max(image.size),) * 2, color="white")
    data = _image_file_bytes(image, "PNG")
    while len(data) > MAX_PICTURE_BYTES:
        data = _image_file_bytes(image, "JPEG")
        image = image.resize((image.width * 4 // 5,) * 2)
    return Picture(name=tidy(path.name), image=data)


def large_picture_from(path: Path) -> Picture:
    """Read a picture file for a page or a cover. It keeps its proportions and its pixels."""
    image, quality = _on_white(path, _LARGE_SIDE), 92
    data = _image_file_bytes(image, "PNG" if image.getcolors(_FEW_COLOURS) else "JPEG", quality)
    while len(data) > MAX_LARGE_PICTURE_BYTES:
        data = _image_file_bytes(image, "JPEG", quality := quality * 4 // 5)
    return Picture(name=tidy(path.name), image=data)


def _on_white(path: Path, most_side: int) -> "Image":
    from PIL import Image

    with naming_the_file(path):
        image = decode_image(read_input(path), most_side)
    image.thumbnail((most_side, most_side))
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


@lru_cache(maxsize=32)
def pixel_size(picture: Picture) -> tuple[int, int]:
    """The width and height of a picture from a file. A bundled one counts as 1 by 1."""
    from PIL import Image

    return Image.open(io.BytesIO(picture.image)).size if picture.image else (1, 1)


def check_saved_image(picture: Picture, is_large: bool = False) -> None:
    """Refuse a picture from a document if it is damaged, or too large for its use."""
    from PIL import Image

    try:
        with Image.open(io.BytesIO(picture.image), formats=("PNG", "JPEG")) as image:
            fits = image.width == image.height <= _SAVED_SIDE
            most_bytes = MAX_LARGE_PICTURE_BYTES if is_large else MAX_PICTURE_BYTES
            fits = max(image.size) <= _LARGE_SIDE if is_large else fits
            is_sound = fits and len(picture.image) <= most_bytes and image.load()
    except Exception:  # decoders raise all kinds on a damaged file
        is_sound = False
    if not is_sound:
        raise user_error("The picture {name} in it is damaged.", name=quoted(tidy(picture.name)))


def _image_file_bytes(image: "Image", kind: str, quality: int = 85) -> bytes:
    image.save(data := io.BytesIO(), kind, quality=quality)
    return data.getvalue()
