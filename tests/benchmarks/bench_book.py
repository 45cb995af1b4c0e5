"""How long anything holds the window while 1,000 puzzles are being made, and Print Preview."""

import gc
import resource
from itertools import pairwise
from pathlib import Path
from time import perf_counter

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest

from driver import Driver
from letterloom.ui.warming_up import WarmingUp
from letterloom.ui.workspace.document import SavedFile
from measuring import made_up_words, spin, start_qt, until_settled
from samples import problems


def longest_hold(action, then_ms=250):
    """The longest gap of a 2 ms timer, from before the action until its effects are painted."""
    ticks, timer = [perf_counter()], QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(perf_counter()))
    timer.start()
    action()
    spin(then_ms)
    timer.stop()
    return 1000 * max(later - earlier for earlier, later in pairwise([*ticks, perf_counter()]))


def while_making(editor, paths):
    def do(name):
        return lambda: editor.do(name, wait=False)

    def type_a_word():
        editor.window.words.box.setPlainText("zebra")
        QTest.keyClick(editor.window.words.box, Qt.Key.Key_Return)

    editor.document.origin = SavedFile(Path("book.loom").absolute(), b"")
    actions = {
        "importing the lists": lambda: editor.window.importer.add_files(paths),
        "a click on a waiting puzzle": lambda: editor.click_puzzle(900, wait=False),
        "a key in the title": lambda: QTest.keyClick(editor.window.words.title, "x"),
        "a new word": type_a_word,
        "undo": do("undo"),
        "save": do("save"),
        "selecting all": do("select_puzzles"),
        "lower case for all": lambda: editor.choose("Letters", "lower case", wait=False),
        "save, with that to do": do("save"),
        "a size for all": lambda: editor.control("Rows").setValue(17),
        "undoing that": do("undo"),
        "the Page tab": do("show_page"),
        "another paper": lambda: editor.choose("Paper", "A5", wait=False),
        "the Board tab": do("show_board"),
        "rerolling all": do("reroll"),
        "stop": do("stop"),
        "continue": do("go_on"),
    }
    holds = {}
    for name, action in actions.items():
        holds[name] = longest_hold(action)
        assert editor.workspace.queue.is_busy or name == "stop", name
    holds["the rest of the work"] = longest_hold(lambda: until_settled(editor))
    print(*(f"  {name}: {hold:.0f} ms" for name, hold in holds.items()), sep="\n")
    print(f"the longest hold while 1,000 puzzles are made: {max(holds.values()):.0f} ms")
    assert not any(map(problems, editor.document.book.puzzles))


def previewing(editor):
    def page_through(dialog):
        dialog.pages.viewport().repaint()
        print(f"Print Preview of 1,000: the first page in {perf_counter() - started:.2f} s", end="")
        for page in range(0, dialog.pages.page_count, 2):
            dialog.pages.go_to_page(page)
            spin(1)
        dialog.close()

    editor.will_answer(page_through)
    started = perf_counter()
    editor.do("print_preview")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"; after every page was shown, a peak of {peak:.0f} MB")


words = made_up_words(4000)
paths = [Path(f"list {number}.txt") for number in range(1000)]
for number, path in enumerate(paths):
    path.write_text("\n".join(words[3 * number : 3 * number + 20]))
warnings = start_qt()
driver = Driver(replay="quick")
gc.freeze()  # as the editor does once it has started
warming_up = WarmingUp(driver.window.panels)
print(f"warming up, before there is any work: {longest_hold(lambda: None, 2000):.0f} ms")
assert not warming_up.isActive()
while_making(driver, paths)
previewing(driver)
driver.dispose()
print(*warnings, sep="\n")
