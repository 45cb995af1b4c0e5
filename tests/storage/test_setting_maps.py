"""A page setting is one row. These tests add and change rows in a copy of the program."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from letterloom.book.book import Book
from letterloom.storage import documents
from letterloom.storage.versions import UnsupportedFormatError
from samples import ROOT, made

ROW = '    shade_rows: bool = _sheet_row(False, "grid", phrase("Shade every other row"))\n'


@pytest.fixture
def later_release(tmp_path):
    """Runs the command line of a copy of Letterloom that has these rows in place of `ROW`."""
    ignored = shutil.ignore_patterns("__pycache__", "ui")
    shutil.copytree(ROOT / "editor", tmp_path / "editor", ignore=ignored)
    look = tmp_path / "editor" / "letterloom" / "book" / "look.py"
    source = look.read_text("utf-8")
    assert ROW in source

    def run(rows, *arguments):
        look.write_text(source.replace(ROW, rows), "utf-8")
        path = os.pathsep.join(map(str, (tmp_path / "editor", ROOT / "resources")))
        command = [sys.executable, "-m", "letterloom", *map(str, arguments)]
        subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": path}, check=True)

    return run


def test_a_new_row_is_saved_and_reopened_with_no_new_format(later_release, tmp_path):
    rows = ROW + '    garland: bool = _sheet_row(False, "grid", phrase("Garland"))\n'
    later_release(rows, "make", "--theme=space", "--garland", "-o", "with.loom")
    later_release(rows, "export", "with.loom", "-o", "again.loom")
    later_release(rows, "export", "with.loom", "--no-garland", "-o", "without.loom")
    assert json.loads((tmp_path / "again.loom").read_bytes())["look"]["garland"] is True
    assert documents.load(tmp_path / "without.loom").title() == "Space"
    with pytest.raises(UnsupportedFormatError, match=r"garland.*newer Letterloom"):
        documents.load(tmp_path / "with.loom")


def test_a_change_of_default_leaves_saved_documents_as_they_were(later_release, tmp_path):
    documents.save(Book.of([made(["cat"])]), sample := tmp_path / "saved.loom")
    later_release(ROW.replace("False", "True"), "export", sample, "-o", "old.loom")
    later_release(ROW.replace("False", "True"), "make", "--theme=space", "-o", "new.loom")
    shaded = [documents.load(tmp_path / name).look.shade_rows for name in ("old.loom", "new.loom")]
    assert shaded == [False, True]
