import subprocess
import sys

OPEN_THE_WINDOW = """
import os, sys
from letterloom.ui.application import open_editor
open_editor(None)
print(*sys.modules, flush=True)
os._exit(0)
"""


def test_the_first_window_waits_for_no_engine_reader_or_writer():
    loaded = subprocess.check_output([sys.executable, "-c", OPEN_THE_WINDOW], text=True)
    late = ["engine.runs", "lists.reader", "export.formats", "storage.documents"]
    assert "letterloom.ui.window" in loaded.split()
    assert [name for name in late if f"letterloom.{name}" in loaded.split()] == []
