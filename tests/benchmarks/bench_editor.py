"""Start-up, and how the window keeps up while it works."""

import gc
from itertools import pairwise
from statistics import median, quantiles
from time import perf_counter

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from driver import Driver
from letterloom.book.book import Book
from letterloom.book.settings.table import SETTINGS
from letterloom.ui.workspace.history import PuzzleSelection
from measuring import made_up_words, median_ms, run_python, seconds, spin, start_qt, until_settled
from samples import made, word_list

FIRST_PAINT = """
import os
from PySide6.QtWidgets import QApplication, QMainWindow
def exec_(self):
    window = next(w for w in self.topLevelWidgets() if isinstance(w, QMainWindow))
    while not window.windowHandle().isExposed():
        self.processEvents()
    self.processEvents()
    os._exit(0)
QApplication.exec = exec_
"""
EMPTY = "a = QApplication([]); w = QMainWindow(); w.resize(1280, 760); w.show(); a.exec()"
EDITOR = "from letterloom.cli.main import main; main([])"


def start_up():
    runs = [[run_python("-c", FIRST_PAINT + code) for code in (EMPTY, EDITOR)] for _ in range(15)]
    empty, own = (1000 * median(run[which][0] for run in runs) for which in (0, 1))
    print(
        f"first window: {own:.0f} ms against {empty:.0f} ms empty, {own / empty:.2f} times; "
        f"{runs[-1][1][1]:.0f} MB"
    )


def stop_and_check(editor):
    editor.do("stop", wait=False)
    until_settled(editor)
    while editor.workspace.audits.unchecked():
        spin(100, editor.workspace.audits.checked)
    QApplication.processEvents()


def while_searching(editor):
    gaps, stops = [], []
    for seed in range(5):
        editor.workspace.open(
            Book.of((made(made_up_words(680, seed), size=68, directions="hard", effort=10),))
        )
        editor.workspace.change_setting(SETTINGS["size"], (60, 60))
        spin(300)
        ticks, timer = [], QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda ticks=ticks: ticks.append(perf_counter()))
        timer.start()
        spin(2000)
        timer.stop()
        assert editor.is_busy()
        gaps += [1000 * (later - earlier) for earlier, later in pairwise(ticks)]
        stops.append(1000 * seconds(lambda: stop_and_check(editor)))
    print(
        f"16 ms timer during a search on 60 × 60: median gap {median(gaps):.1f} ms, "
        f"95th percentile {quantiles(gaps, n=20)[-1]:.1f} ms"
    )
    print(f"Stop, until the filled and audited board is shown: at most {max(stops):.0f} ms")


def editing(editor):
    editor.workspace.open(Book.of((made("elements", size=30, directions="hard"),)))
    start = editor.workspace.board.routes[1][1]
    editor.drag(start, (0, 0), drop=False)

    def drag_step(run):
        QTest.mouseMove(editor.board.viewport(), editor.point((run % 29 + 1, run * 7 % 29 + 1)))
        QApplication.processEvents()

    print(f"a drag step on 30 × 30: {median_ms(drag_step, 100):.1f} ms")
    editor.let_go(start)
    editor.workspace.selection.select_words(range(1, 9))
    editor.drag(start := editor.workspace.board.routes[1][1], (0, 0), drop=False)
    print(f"the same with eight words: {median_ms(drag_step, 100):.1f} ms")
    editor.press("Esc")
    editor.let_go(start)
    editor.do("play")
    editing_board, screen = editor.board, editor.window.play.screen
    editor.board = screen.board
    screen.session.reveal(screen.session.game.left()[1:])
    editor.drag((15, 15), (0, 0), drop=False)
    print(f"a trace step in Play, with all but one word found: {median_ms(drag_step, 100):.1f} ms")
    editor.let_go((15, 15))
    editor.do("play")
    editor.board = editing_board
    times = []
    for word in word_list("months"):
        editor.workspace.open(Book.of((made("spelling-20", seed=len(times)),)))
        QApplication.processEvents()
        add = editor.window.importer.add_typed
        times.append(1000 * seconds(lambda word=word, add=add: (add(word), until_settled(editor))))
    print(f"adding a word to 20: median {median(times):.0f} ms, at most {max(times):.0f} ms")
    editor.workspace.open(Book.of((made(made_up_words(1000), size=100, directions="hard"),)))

    def zoom(run):
        editor.board.zoom(1.25 if run % 16 < 8 else 0.8)
        QApplication.processEvents()

    def pan(run):
        editor.board.pan(QPoint(-5, -5))
        QApplication.processEvents()

    print(f"100 × 100 with 1,000 words: a zoom step {median_ms(zoom, 48):.0f} ms", end=", ")
    editor.board.zoom(2)
    print(f"a pan step {median_ms(pan, 40):.0f} ms")


def typing_a_title(editor):
    editor.workspace.open(Book.of([made(made_up_words(5000))]))
    title = editor.control("Title")
    for tab in ("page", "board"):
        editor.do(f"show_{tab}")
        spin(3000)
        times = [
            1000
            * seconds(lambda key=key: (QTest.keyClick(title, key), QApplication.processEvents()))
            for key in "Five thousand words"
        ]
        print(
            f"a key in the title of 5,000 words, {tab} tab: "
            f"median {median(times):.0f} ms, at most {max(times):.0f} ms"
        )


def restyling(editor):
    puzzles = tuple(made("spelling-20", seed=seed) for seed in range(1000))
    editor.do("show_page")
    for count in (1, 1000):
        editor.workspace.open(Book.of(puzzles[:count]))
        editor.workspace.select(PuzzleSelection.only(count // 2 + 1))
        times = []
        for look in ["Book", "Large print", "Early reader", "Classroom"] * 3:
            spin(30)
            choose = editor.choose
            times.append(
                1000
                * seconds(
                    lambda s=look, c=choose: (c("Style", s, False), QApplication.processEvents())
                )
            )
        print(
            f"a style change in a book of {count}: "
            f"median {median(times):.0f} ms, at most {max(times):.0f} ms"
        )


start_up()
start_qt()
driver = Driver()
gc.freeze()  # as the editor does once it has started
for benchmark in (while_searching, editing, typing_a_title, restyling):
    benchmark(driver)
driver.dispose()
