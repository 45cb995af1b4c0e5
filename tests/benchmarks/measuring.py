"""Clocks, memory and inputs for the benchmarks."""

import ctypes
import json
import os
import subprocess
import sys
from random import Random
from statistics import median
from time import perf_counter

from PySide6.QtCore import QEventLoop, QTimer, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from letterloom.base.memory import keep_collections_short
from letterloom.lists.topics import theme, theme_names

# A child starts with its parent's peak memory, so it is started from a small process.
_LAUNCHER = """
import resource, subprocess, sys, time
started = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=sys.stderr)
took = time.perf_counter() - started
print([took, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, status])
"""


def seconds(work):
    started = perf_counter()
    work()
    return perf_counter() - started


def median_ms(work, runs):
    """`work` takes the number of the run."""
    return 1000 * median(seconds(lambda run=run: work(run)) for run in range(runs))


def run_python(*arguments):
    """Seconds, peak megabytes, exit status and all that was printed."""
    command = [sys.executable, "-c", _LAUNCHER, sys.executable, *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    took, kilobytes, status = json.loads(result.stdout)
    return took, kilobytes / 1024, status, result.stderr


def resident_megabytes():
    with open("/proc/self/statm") as file:
        return int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def heap_megabytes():
    """What malloc has handed out and not got back. Resident size also counts mapped fonts."""

    class Figures(ctypes.Structure):
        _fields_ = [(f"figure{number}", ctypes.c_size_t) for number in range(10)]

    mallinfo = ctypes.CDLL(None).mallinfo2
    mallinfo.restype = Figures
    figures = mallinfo()
    return (figures.figure4 + figures.figure7) / 2**20  # hblkhd and uordblks


def made_up_words(count, seed=0):
    """English-like words of 5 to 11 letters, each letter drawn to follow the two before it."""
    following = {}
    for name in theme_names():
        for entry in theme(name).entries:
            text = "^^" + entry.text.lower().replace(" ", "") + "$"
            for at in range(2, len(text)):
                following.setdefault(text[at - 2 : at], []).append(text[at])
    rng, words = Random(seed), {}
    while len(words) < count:
        text = "^^"
        while text[-1] != "$":
            text += rng.choice(following[text[-2:]])
        if 5 <= len(text) - 3 <= 11:
            words[text[2:-1]] = None
    return list(words)


def start_qt():
    """Returns the list to which Qt's warnings are added."""
    from letterloom.ui.application import name_application
    from letterloom.ui.theme import apply_theme

    warnings = []

    def note(kind, context, text):
        if "This plugin does not support" not in text:
            warnings.append(text)

    qInstallMessageHandler(note)
    application = QApplication([])
    name_application()
    apply_theme(application)
    keep_collections_short()
    return warnings


def spin(milliseconds, until=None):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop, loop.quit)
    if until:
        until.connect(loop.quit)
    loop.exec()


def until_settled(editor):
    while editor.is_busy():
        spin(100, editor.workspace.queue.activity_changed)
    QApplication.processEvents()
