import subprocess
import sys

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from driver import wait_until
from letterloom.ui.warming_up import WarmingUp
from letterloom.ui.window import MainWindow

OPEN_THE_WINDOW = """
import os, sys
from letterloom.ui.application import open_editor
open_editor(None)
print(*sys.modules, flush=True)
os._exit(0)
"""


def test_the_first_window_waits_for_no_engine_reader_or_writer():
    loaded = subprocess.check_output([sys.executable, "-c", OPEN_THE_WINDOW], text=True)
    late = ["engine.runs", "lists.reader", "export.formats", "storage.documents", "text.spellcheck"]
    assert "letterloom.ui.window" in loaded.split()
    assert [name for name in late if f"letterloom.{name}" in loaded.split()] == []


# Cocoa offers every word of the command line as a file, and Qt drops its own arguments.
LAUNCH_AS_ON_MACOS = """
import os, sys
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from letterloom.ui import application
from letterloom.ui.files.filing import Filing

Filing.open = lambda _, path: print(path.name, flush=True)
application.sys = type(sys)("sys")
vars(application.sys).update(vars(sys), platform="darwin")
application.open_editor(None)
for word in [*sys.orig_argv[1:], "double-clicked.loom"]:
    if word not in QApplication.arguments():
        QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(word))
os._exit(0)
"""


def test_on_macos_a_double_clicked_document_opens_and_the_launcher_does_not(tmp_path):
    (launcher := tmp_path / "letterloom-launcher").write_text(LAUNCH_AS_ON_MACOS)
    opened = subprocess.check_output([sys.executable, "-P", launcher], text=True)
    assert opened.split() == ["double-clicked.loom"]


def test_warming_up_makes_the_page_tab_and_disturbs_nothing(editor):
    editor.window.words.box.setPlainText("half typ")
    board, warming_up = editor.window.stage.geometry(), WarmingUp(editor.window.panels)
    wait_until(lambda: not warming_up.isActive())
    editor.settle()
    assert "page_settings" in vars(editor.window.panels)
    assert (editor.window.stage.geometry(), editor.window.stage.shows_pages) == (board, False)
    box = editor.window.words.box
    assert (box.toPlainText(), box.hasFocus()) == ("half typ", True)


def test_a_folded_section_gets_its_rows_as_it_opens_and_tab_goes_on_into_them(own_settings, qtbot):
    qtbot.addWidget(window := MainWindow())
    with qtbot.waitActive(window):
        window.show()
    section = next(x for x in window.panels.settings.sections if x.fold_key)
    assert section.rows == []
    section.heading.setFocus()
    for key in (Qt.Key.Key_Space, Qt.Key.Key_Tab):
        qtbot.keyClick(QApplication.focusWidget(), key)
        QApplication.processEvents()
    focus = QApplication.focusWidget()
    assert (focus.accessibleName(), focus.currentText()) == ("Language", "Detect (English)")
