"""The parts of the stand-alone app's build that need no PyInstaller."""

import runpy
import sys
from pathlib import Path

import PIL
import PySide6.QtCore
import pytest
import python_calamine

import letterloom
from letterloom.ui.language import OWN_NAMES
from samples import ROOT

write_notices = runpy.run_path(str(ROOT / "packaging" / "notices.py"))["write_notices"]
pruned = runpy.run_path(str(ROOT / "packaging" / "pruning.py"))["pruned"]


def notices_of(folder, *modules):
    write_notices({module.__name__: Path(module.__file__) for module in modules}, folder)
    return {path.stem.partition("-")[0]: path.read_text("utf-8") for path in folder.iterdir()}


def test_qt_comes_with_its_copyright_and_both_gnu_texts(tmp_path):
    notice = notices_of(tmp_path, PySide6.QtCore)["Qt"]
    assert "The Qt Company" in notice
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in notice
    assert "GNU GENERAL PUBLIC LICENSE" in notice


def test_each_file_is_listed_under_the_notice_of_its_origin(tmp_path):
    notices = notices_of(tmp_path, letterloom, runpy, pytest)
    assert "SIL OPEN FONT LICENSE" in notices["Letterloom"].upper()
    assert "PYTHON SOFTWARE FOUNDATION" in notices["Python"]
    assert f"pytest-{pytest.__version__}.txt\n    pytest\n" in notices["INDEX"]


def test_the_crates_inside_the_workbook_reader_are_credited(tmp_path):
    assert "\nquick-xml " in notices_of(tmp_path, python_calamine)["python"]


def test_the_avif_reader_comes_with_its_copyright_and_patent_licences(tmp_path):
    notice = notices_of(tmp_path, PIL)["pillow"]
    assert "VideoLAN and dav1d authors" in notice
    assert "Alliance for Open Media Patent License 1.0" in notice


def test_a_file_of_unknown_origin_fails_the_build(tmp_path):
    (stray := tmp_path / "libstray.so.1").touch()
    with pytest.raises(SystemExit, match=r"libstray\.so\.1"):
        write_notices({stray.name: stray}, tmp_path / "licences")


def test_a_library_under_the_gpl_fails_the_build_wherever_it_is_from(tmp_path):
    with pytest.raises(SystemExit, match="libreadline"):
        write_notices({"a": ROOT / "resources" / "libreadline.so.8"}, tmp_path)


def test_qt_keeps_its_translations_for_just_the_languages_of_the_window():
    paths = Path(PySide6.__file__).parent.rglob("*.qm")
    entries = [(f"PySide6/Qt/translations/{path.name}", str(path), "DATA") for path in paths]
    kept = [Path(name).stem.split("_")[:2] for name, *_ in pruned(entries, lambda _: [])]
    assert sorted(kept) == [["qtbase", tag] for tag in sorted(OWN_NAMES.keys() - {"en"})]


@pytest.mark.parametrize("platform", ["linux", "win32"])
def test_a_library_goes_with_the_last_plug_in_that_needs_it(monkeypatch, platform):
    links = {
        "PySide6/plugins/imageformats/qsvg.dll": ["Qt6Svg.dll"],
        "PySide6/plugins/imageformats/qpdf.dll": ["Qt6Pdf.dll", "Qt6Core.dll"],
        "PySide6/Qt6Svg.dll": ["qt6core.dll"],
        "PySide6/Qt6Pdf.dll": [],
        "PySide6/Qt6Core.dll": [],
    }
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        kept = pruned([(name, name, "BINARY") for name in links], links.get)
    assert [Path(name).stem for name, *_ in kept] == ["qsvg", "Qt6Svg", "Qt6Core"]
