from letterloom.base import resources
from letterloom.base.resources import guide_folder


def test_a_clone_finds_the_guide():
    assert (guide_folder("en") / "first-sheet.md").is_file()


def test_an_installed_copy_finds_its_guide_in_a_language_or_else_in_english(tmp_path, monkeypatch):
    (tmp_path / "guide" / "es").mkdir(parents=True)
    monkeypatch.setattr(resources, "resource_folder", lambda kind: tmp_path / kind)
    assert guide_folder("es") == tmp_path / "guide" / "es"
    assert guide_folder("cy") == tmp_path / "guide" / "en"
