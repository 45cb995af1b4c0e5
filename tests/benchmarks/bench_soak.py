"""5,000 random actions: no fault, no Qt warning, and no growth in memory."""

import ctypes
import faulthandler
import gc
import os
import sys
import tempfile
import traceback
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from driver import Driver
from letterloom.book.book import Book
from letterloom.ui.workspace.example import example_puzzle
from measuring import heap_megabytes, resident_megabytes, seconds, start_qt
from soaking import Soak

faulthandler.enable()
faults = start_qt()


def note_fault(*error):
    faults.append("".join(traceback.format_exception(*error)))
    traceback.print_exception(*error)


def at_rest():
    """With freed memory handed back, so that only what is kept is counted."""
    editor.workspace.stop()
    editor.window.output.worker.stop()
    editor.settle()
    gc.collect()
    ctypes.CDLL(None).malloc_trim(0)
    blocks, objects = sys.getallocatedblocks(), len(editor.window.findChildren(QObject))
    return (
        f"{heap_megabytes():.0f} MB of heap in use, {resident_megabytes():.0f} MB resident, "
        f"{blocks} Python blocks, {objects} Qt objects"
    )


sys.excepthook = note_fault
editor = Driver(replay="quick")
with tempfile.TemporaryDirectory() as folder:
    soak, longest = Soak(editor, Path(folder), int(os.environ.get("SEED", "1"))), 0
    for _ in range(10):
        longest = max(longest, *(seconds(soak.step) for _ in range(500)))
        print(f"{soak.counts['actions']} actions: {at_rest()}", flush=True)
    editor.workspace.open(Book.of((example_puzzle(),)))
    print(f"with the history cleared: {at_rest()}")
    editor.dispose()
QApplication.clipboard().clear()
print(f"{dict(soak.counts)}; the longest took {longest:.2f} s; {len(faults)} faults or warnings")
print(*dict.fromkeys(faults), sep="\n")
sys.exit(bool(faults))
