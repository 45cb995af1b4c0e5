"""5,000 random actions: no fault, no Qt warning, and no growth in memory."""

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

faults = start_qt()
sys.excepthook = lambda *error: faults.append("".join(traceback.format_exception(*error)))
editor = Driver(replay="quick")
with tempfile.TemporaryDirectory() as folder:
    soak, longest = Soak(editor, Path(folder), int(os.environ.get("SEED", "1"))), 0
    for _ in range(10):
        longest = max(longest, *(seconds(soak.step) for _ in range(500)))
        gc.collect()
        print(
            f"{soak.counts['actions']} actions: {resident_megabytes():.0f} MB, "
            f"{len(gc.get_objects())} Python objects, "
            f"{len(editor.window.findChildren(QObject))} Qt objects",
            flush=True,
        )
    editor.dispose()
print(f"{dict(soak.counts)}; the longest took {longest:.2f} s; {len(faults)} faults or warnings")
print(*dict.fromkeys(faults), sep="\n")
sys.exit(bool(faults))
