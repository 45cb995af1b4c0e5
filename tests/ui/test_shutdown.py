import os
import signal
import subprocess
import sys
import time

import pytest

from driver import wait_until
from letterloom.book.book import Book
from letterloom.storage import documents
from samples import made
from systems import for_signals

# The real entry point. Autosave is put off, so that only the signal can keep the work.
EDITOR = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from letterloom.ui import application
from letterloom.ui.files import recovery
from letterloom.ui.files import exporting

recovery._DELAY_MS = 10**6
exporting.ExportDialog.path = lambda _: Path(sys.argv[1], "set.png")
exporting.ExportDialog.exec = lambda _: True
run = application.open_editor(Path(sys.argv[2]))
window = next(w for w in QApplication.topLevelWidgets() if hasattr(w, "workspace"))

def work():
    if not window.workspace.document.path:
        return QTimer.singleShot(10, work)
    window.commands["export"].trigger()
    window.words.title.insert(" edited")
    window.words.box.setPlainText("bosun")

QTimer.singleShot(0, work)
run()
"""


def long_book():
    return Book.of([made("officers", title="Crew")] * 100)


@for_signals("SIGTERM", "SIGHUP", "SIGINT")
def test_logging_out_keeps_the_last_edit_and_leaves_no_temporary_file(tmp_path, number):
    (out := tmp_path / "out").mkdir()
    documents.save(long_book(), tmp_path / "a.loom")
    with subprocess.Popen(
        [sys.executable, "-c", EDITOR, out, tmp_path / "a.loom"],
        env=os.environ | {"LETTERLOOM_HOME": str(tmp_path)},
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as process:
        try:
            wait_until(lambda: any(out.iterdir()))
        finally:
            process.send_signal(number)
    (kept,) = tmp_path.rglob("unsaved/*.loom")
    puzzle = documents.load(kept).puzzles[0]
    assert (puzzle.title, puzzle.words[-1].text) == ("Crew edited", "bosun")
    assert (process.returncode, list(out.iterdir())) == (-number, [])


@pytest.mark.parametrize(
    ("answer", "quits", "files"),
    [
        ("Finish It, Then Quit", True, 200),
        ("Cancel It and Quit", True, 0),
        ("Don't Quit", False, 200),
    ],
)
def test_quitting_during_an_export_asks(editor, tmp_path, monkeypatch, answer, quits, files):
    def slow_until_asked(*_):
        time.sleep(0 if editor.messages and files else 0.05)
        return b""

    monkeypatch.setattr("letterloom.export.paged.writers.svg", slow_until_asked)
    (out := tmp_path / "out").mkdir()
    editor.workspace.open(long_book())
    editor.will_answer(out / "set.svg", answer)
    editor.press("Ctrl+E", wait=False)
    wait_until(lambda: any(out.iterdir()))
    assert editor.window.close() == quits
    assert editor.messages == ["An export or print is still going."]
    wait_until(lambda: not editor.is_busy())
    assert len(list(out.iterdir())) == files
