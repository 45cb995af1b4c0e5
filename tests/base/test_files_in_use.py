import errno
import os
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from letterloom.base import writing
from letterloom.base.errors import LetterloomError
from letterloom.base.files import read_input
from letterloom.base.writing import write_whole
from letterloom.cli.main import main


@pytest.fixture
def viewer(monkeypatch):
    """Holds files open until it is closed: really on Windows, elsewhere as a shared drive does."""
    replace = os.replace

    class Viewer(ExitStack):
        def show(self, path):
            path.write_bytes(b"old")
            file = self.enter_context(path.open("rb"))

            def replace_unless_shown(source, target):
                if Path(target).name == path.name and not file.closed:
                    raise OSError(errno.EBUSY, "Resource busy")
                replace(source, target)

            if sys.platform != "win32":
                monkeypatch.setattr(os, "replace", replace_unless_shown)

    monkeypatch.setattr(writing, "_PAUSES", (0.001, 0.001))
    with Viewer() as viewer:
        yield viewer


def test_writing_over_an_open_file_says_to_close_its_program(viewer, tmp_path):
    viewer.show(path := tmp_path / "a.pdf")
    with pytest.raises(LetterloomError, match=r"a\.pdf.*open in another program\. Close that"):
        write_whole(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


def test_a_brief_hold_is_waited_out(viewer, tmp_path, monkeypatch):
    viewer.show(path := tmp_path / "a.pdf")
    monkeypatch.setattr(writing.time, "sleep", lambda _: viewer.close())
    write_whole(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"new"]


def test_reading_a_file_that_is_held_says_to_close_its_program(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EACCES if sys.platform == "win32" else errno.EBUSY, "No")

    (path := tmp_path / "words.xlsx").touch()
    monkeypatch.setattr(Path, "open", refuse)
    with pytest.raises(LetterloomError, match="Close that program"):
        read_input(path)


@pytest.mark.parametrize(
    ("copies", "held", "account"),
    [
        (2, "a-2.svg", "Written: “a-1.svg”. Not written: “a-2.svg”."),
        (
            11,
            "a-10.svg",
            "files from “a-01.svg” to “a-09.svg”. Not written: “a-10.svg”, “a-11.svg”.",
        ),
    ],
)
def test_an_export_that_fails_midway_says_which_files_were_written(
    viewer, tmp_path, capsys, copies, held, account
):
    viewer.show(tmp_path / held)
    options = ["--theme=space", f"--copies={copies}", "--key=none"]
    assert main(["make", *options, "-o", str(tmp_path / "a.svg")]) == 2
    assert account in capsys.readouterr().err
    assert max(path.name for path in tmp_path.iterdir()) == held
