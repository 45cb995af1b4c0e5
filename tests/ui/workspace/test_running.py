import sys
import threading

import pytest
from PySide6.QtCore import QThread
from PySide6.QtWidgets import QApplication

from driver import wait_until
from letterloom.ui.error_report import FaultReporter
from samples import problems, word_list


@pytest.fixture
def searching(editor):
    """A search that would go on for a long time."""
    editor.paste(word_list("us-states"))
    editor.click("Hard")
    editor.type_into("Effort", "100")
    editor.type_into("Rows", "19")
    editor.before = editor.document.book
    editor.document.history.end_merging()
    editor.type_into("Columns", "17", wait=False)
    wait_until(lambda: editor.workspace.live.progress)
    return editor


def test_the_board_is_seen_growing_word_by_word(editor, monkeypatch):
    monkeypatch.setattr(
        "letterloom.ui.workspace.live._LIVE_AFTER_SECONDS", 60
    )  # replayed, however slow
    seen = []
    model = editor.board.model()
    model.board_changed.connect(lambda: seen.append((model.rowCount(), len(model.board.routes))))
    editor.workspace.live.replay.speed = "quick"
    editor.paste(word_list("officers") + word_list("months"))
    wait_until(lambda: not editor.workspace.live.replay.is_playing)
    assert {rows for rows, _ in seen} >= set(range(9, editor.puzzle.area.rows + 1))
    assert len({count for _, count in seen}) >= 8
    assert model.board is editor.workspace.board


def test_a_replay_is_outside_the_document_and_can_be_skipped(editor):
    editor.do("replay_slow")
    editor.press("Ctrl+R")
    assert editor.board.model().is_preview
    assert problems(editor.puzzle) == []
    editor.press("Esc")
    assert not editor.board.model().is_preview


def test_stop_keeps_the_best_so_far(searching):
    assert searching.status.startswith("Searching")
    assert searching.window.status.progress.isVisible()
    assert searching.board.model().is_preview
    wait_until(lambda: searching.workspace.live.progress.placed_count() > 42)
    searching.press("Esc")
    assert 40 < len(searching.puzzle.routes) < 50
    assert "the search was stopped" in searching.status


def test_an_edit_during_a_run_keeps_both_changes(searching):
    searching.type_into("Title", "States", wait=False)
    assert searching.is_busy()
    searching.choose("Size", "Automatic")
    assert (searching.puzzle.title, problems(searching.puzzle)) == ("States", [])


def test_undo_during_a_run_goes_back_and_starts_nothing(searching):
    searching.press("Ctrl+Z", wait=False)
    assert not searching.is_busy()
    searching.settle()
    assert searching.document.book == searching.before
    assert searching.board.model().board is searching.workspace.board


def test_a_stale_result_is_dropped(editor):
    editor.do("reroll", wait=False)
    wait_until(lambda: editor.workspace.queue.worker.is_busy or not editor.is_busy())
    for thread in editor.window.findChildren(QThread):
        thread.wait()  # its result is now queued
    editor.will_answer("Don't Save")
    editor.do("new")
    assert editor.texts() == []
    assert editor.document.history.undo_label is None


def test_closing_during_a_run_ends_its_thread(searching):
    searching.will_answer("Don't Save")
    assert searching.window.close()
    assert not any(thread.isRunning() for thread in searching.window.findChildren(QThread))


def test_shrink_to_fit_makes_the_board_smaller(editor):
    editor.set_size(15)
    editor.click("Shrink to Fit")
    assert editor.puzzle.settings.size == (9, 9)
    assert problems(editor.puzzle) == []


def test_a_fault_in_the_worker_is_shown_logged_and_loses_nothing(editor, monkeypatch, tmp_path):
    def broken(puzzle, seed, stopped):
        assert threading.current_thread() is not threading.main_thread()
        yield 1 / 0

    reporter = FaultReporter(editor.window, editor.window.filing.recovery.save_now)
    monkeypatch.setattr(sys, "excepthook", reporter.report)
    editor.paste(["cat", "dog"])
    editor.will_answer("Copy Details")
    monkeypatch.setattr("letterloom.engine.runs.reroll_all", broken)
    editor.do("reroll", wait=False)
    wait_until(lambda: "ZeroDivisionError" in QApplication.clipboard().text())
    assert "Your work is still open" in editor.messages[0]
    assert "ZeroDivisionError" in reporter.log.read_text()
    assert editor.texts() == ["cat", "dog"]
    assert len(list(tmp_path.rglob("unsaved/*.loom"))) == 1
