"""A command leaves the files that each release which accepted it left."""

import os
from pathlib import Path

import pytest

from letterloom.cli.main import main
from samples import list_path


def files_left(options, suffix=".png"):
    command = ["make", str(list_path("officers")), "--seed=1", "--dpi=30", *options.split()]
    assert main([*command, "-o", f"o{suffix}"]) == 0
    return {name.removesuffix(suffix) for name in os.listdir()}


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


# The names are those that the two releases really wrote. None: that release refused the command.
@pytest.mark.parametrize("suffix", [".png", ".svg"])
@pytest.mark.parametrize(
    ("options", "in_1_0", "in_1_1"),
    [
        ("", "o o-key", "o o-key"),
        ("--title-page", "o-1 o-2 o-key", "o-1 o-2 o-3"),
        ("--title-page --key=only", "o o-key", "o-1 o-2"),
        ("--mirror-margins", "o o-key", "o-1 o-2 o-3 o-4"),
        ("--style book", "o-1 o-2 o-key", "o-1 o-2 o-3 o-4 o-5 o-6"),
        ("--style book --no-title-page", "o o-key", "o-1 o-2 o-3 o-4"),
        ("--style book --grid-only", "o o-key", "o o-key"),
        ("--title-page --contents", None, "o-1 o-2 o-3 o-4"),
        ("--title-page --subtitle Second", None, "o-1 o-2 o-3"),
        ("--style large-print-book", None, "o-1 o-2 o-3 o-4 o-5 o-6"),
    ],
)
def test_pictures_have_the_names_of_both_releases(options, in_1_0, in_1_1, suffix):
    assert files_left(options, suffix) == {*(in_1_0 or "").split(), *in_1_1.split()}


def test_the_two_names_of_a_page_hold_the_same_picture():
    files_left("--mirror-margins")
    pictures = {path.stem: path.read_bytes() for path in Path().iterdir()}
    assert (pictures["o"], pictures["o-key"]) == (pictures["o-1"], pictures["o-3"])
    assert pictures["o"] != pictures["o-key"]


def test_an_input_is_safe_under_the_older_name_too(capsys):
    Path("o-key.png").write_text("cat\ndog\n")
    assert main(["make", "o-key.png", "--title-page", "-o", "o.png"]) == 2
    assert "one of the inputs" in capsys.readouterr().err
    assert os.listdir() == ["o-key.png"]
