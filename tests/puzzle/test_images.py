import pytest
from PIL import AvifImagePlugin, ExifTags, Image

from letterloom.base.errors import LetterloomError
from letterloom.puzzle.images import IMAGE_SUFFIXES, large_picture_from, picture_from, pixel_size
from letterloom.puzzle.shapes.silhouettes import find_shape
from samples import ROOT

HEIC = (ROOT / "tests" / "data" / "photographs" / "disc.heic").read_bytes()
READERS = picture_from, large_picture_from, find_shape


def avif(path, **options):
    picture = Image.new("RGB", (80, 40), "white")
    picture.paste("navy", (10, 10, 70, 30))
    picture.save(path, "AVIF", **options)
    return path


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize("name", ["bar.avif", "bar.jpg"])
def test_avif_is_read_whatever_its_name(tmp_path, read, name):
    assert read(avif(tmp_path / name)).name.startswith("bar")


def test_an_avif_photograph_taken_sideways_is_turned_upright(tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    assert pixel_size(large_picture_from(avif(tmp_path / "a.avif", exif=exif))) == (40, 80)


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize("name", ["IMG_1.HEIC", "IMG_1.jpg"])
@pytest.mark.parametrize("first_brand", [b"heic", b"mif1"])
def test_heic_is_named_with_a_way_to_convert_it(tmp_path, read, name, first_brand):
    (path := tmp_path / name).write_bytes(HEIC[:8] + first_brand + HEIC[12:])
    with pytest.raises(LetterloomError, match=f"{name}.*HEIC photograph.*Windows.*Mac.*iPhone"):
        read(path)


def test_without_a_decoder_avif_is_not_called_damaged(tmp_path, monkeypatch):
    path = avif(tmp_path / "a.avif")
    monkeypatch.setattr(AvifImagePlugin, "SUPPORTED", False)
    with pytest.raises(LetterloomError, match=r"AVIF picture.*save a copy as JPEG"):
        picture_from(path)


def test_a_damaged_file_is_called_damaged_whatever_its_name(tmp_path):
    cut = avif(tmp_path / "a.avif").read_bytes()[:-30]
    video = b"\0\0\0\x14ftypisom\0\0\0\0mp41" + b"heic" * 9
    for data in (cut, HEIC[:-30], HEIC[:100], video, b"heic" * 9):
        (path := tmp_path / "a.heic").write_bytes(data)
        with pytest.raises(LetterloomError, match="It is damaged"):
            picture_from(path)


def test_the_picture_dialogs_offer_both_kinds():
    assert {".avif", ".heic", ".heif"} <= set(IMAGE_SUFFIXES)
