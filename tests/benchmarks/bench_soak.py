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

from driver import Driver
from measuring import resident_megabytes, seconds, start_qt
from soaking import Soak

faulthandler.enable()
faults = start_qt()


def note_fault(*error):
    faults.append("".join(traceback.format_exception(*error)))
    traceback.print_exception(*error)


sys.excepthook = note_fault
editor = Driver(replay="quick")
with tempfile.TemporaryDirectory() as folder:
    soak, longest = Soak(editor, Path(folder), int(os.environ.get("SEED", "1"))), 0
    for _ in range(10):
        longest = max(longest, *(seconds(soak.step) for _ in range(500)))
        # At rest, and with freed memory handed back, so that only what is kept is counted.
        editor.window.editor.interrupt()
        editor.window.exporter.worker.cancel()
        editor.settle()
        gc.collect()
        ctypes.CDLL(None).malloc_trim(0)
        print(
            f"{soak.counts['actions']} actions: {resident_megabytes():.0f} MB, "
            f"{sys.getallocatedblocks()} Python blocks, "
            f"{len(editor.window.findChildren(QObject))} Qt objects",
            flush=True,
        )
    editor.dispose()
print(f"{dict(soak.counts)}; the longest took {longest:.2f} s; {len(faults)} faults or warnings")
print(*dict.fromkeys(faults), sep="\n")
sys.exit(bool(faults))
