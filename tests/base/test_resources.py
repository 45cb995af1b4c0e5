from letterloom.base import resources
from letterloom.base.resources import manual_folder


def test_a_clone_finds_the_manual_with_its_pictures():
    assert (manual_folder() / "reference/editor.md").is_file()
    assert any((manual_folder() / "images").glob("*.png"))


def test_an_installed_copy_finds_the_manual_among_its_resources(tmp_path, monkeypatch):
    (tmp_path / "manual").mkdir()
    monkeypatch.setattr(resources, "resource_folder", lambda kind: tmp_path / kind)
    assert manual_folder() == tmp_path / "manual"
