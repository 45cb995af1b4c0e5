import json
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QApplication

from driver import press_button, wait_until
from letterloom.book.book import Book
from letterloom.engine import runs
from letterloom.engine.steps import Progress
from letterloom.ui.book import arranging
from letterloom.ui.words.model import CLUE
from samples import made, problems, request, word_list


@pytest.fixture
def many_lists(tmp_path):
    paths = [tmp_path / f"list {number}.txt" for number in range(40)]
    for path in paths:
        path.write_text("\n".join(word_list("months")))
    return paths


@pytest.fixture
def gate(monkeypatch):
    """A layout of a puzzle whose title is in `held` goes on until it is let go, or stopped."""
    real = runs.lay_out

    def lay_out(puzzle, stopped):
        gate.started.append(puzzle.title)
        while puzzle.title in gate.held and not stopped():
            yield Progress(puzzle)
        return (yield from real(puzzle, stopped))

    gate = SimpleNamespace(held=set(), started=[])
    monkeypatch.setattr(runs, "lay_out", lay_out)
    return gate


@pytest.fixture
def stuck(editor, gate):
    """Four puzzles to make, of which the first, on screen, takes for ever."""
    gate.held.add("0")
    drafts = [request("months", title=str(number)) for number in range(4)]
    arranging.insert(editor.workspace, "Add", drafts, "lay out", may_replace=True)
    wait_until(lambda: gate.started)
    return editor


def faults(editor):
    return [problem for puzzle in editor.document.book.puzzles for problem in problems(puzzle)]


def test_clicking_through_a_batch_of_lists_leaves_no_puzzle_empty(editor, many_lists):
    editor.window.importer.add_files(many_lists)
    for position in (1, 30, 2):
        assert editor.is_busy()
        editor.click_puzzle(position, wait=False)
    editor.settle()
    assert (len(editor.document.book.items), faults(editor)) == (40, [])
    editor.press("Ctrl+Z")
    assert editor.puzzle.title == "Space"


def test_the_puzzle_on_screen_goes_first_and_the_one_it_passes_loses_nothing(stuck, gate):
    stuck.click_puzzle(2, wait=False)
    wait_until(lambda: not stuck.workspace.is_running)
    assert (gate.started, problems(stuck.puzzle)) == (["0", "2"], [])
    gate.held.clear()
    stuck.settle()
    assert (gate.started, faults(stuck)) == (["0", "2", "1", "3"], [])


@pytest.mark.parametrize(
    "action",
    [
        lambda e, _: e.type_into("Title", "0 again", wait=False),
        lambda e, _: e.table.model().setData(e.table.model().index(0, CLUE), "First"),
        lambda e, _: e.choose("Paper", "A5", wait=False),
        lambda e, _: e.do("puzzle_down", wait=False),
        lambda e, _: (e.choose("Paper", "A5", wait=False), e.press("Ctrl+Z", wait=False)),
        lambda e, path: (
            e.will_answer(path),
            e.press("Ctrl+S", wait=False),
            wait_until(path.exists),
        ),
    ],
)
def test_what_is_no_edit_to_its_board_leaves_a_job_going(stuck, gate, tmp_path, action):
    action(stuck, tmp_path / "a.loom")
    typed = stuck.puzzle.title, stuck.puzzle.words
    for _ in range(5):
        QApplication.processEvents()
    assert stuck.workspace.is_running
    gate.held.clear()
    stuck.settle()
    assert (sorted(gate.started), faults(stuck)) == (["0", "1", "2", "3"], [])
    assert (stuck.puzzle.title, stuck.puzzle.words) == typed


def test_a_result_for_a_puzzle_that_has_changed_is_not_taken(stuck, gate):
    stuck.type_into("Add words", "leap year", wait=False)
    wait_until(lambda: gate.started == ["0", "0"])
    gate.held.clear()
    stuck.settle()
    assert (stuck.placements()["leap year"] is not None, faults(stuck)) == (True, [])


def test_a_result_reaches_every_step_that_waited_for_it(stuck, gate):
    stuck.choose("Paper", "A5", wait=False)
    gate.held.clear()
    stuck.settle()
    stuck.press("Ctrl+Z", wait=False)
    assert (stuck.document.book.look.paper == "a5", stuck.is_busy(), faults(stuck)) == (
        False,
        False,
        [],
    )


def test_stop_pauses_the_puzzles_that_wait_and_continue_makes_them(stuck, gate):
    stuck.press("Esc")
    assert [row[2] for row in stuck.puzzle_rows()[1:]] == ["Paused"] * 3
    stuck.click_puzzle(2)
    assert [row[2] for row in stuck.puzzle_rows()[1:]] == ["Paused", "Fair", "Paused"]
    gate.held.clear()
    assert stuck.control("Continue").isVisible()
    stuck.click("Continue")
    assert (faults(stuck), stuck.control("Continue").isVisible()) == ([], False)


def test_stop_leaves_the_puzzles_that_a_reroll_had_not_finished_as_they_were(editor, gate):
    editor.workspace.open(before := Book.of([made("months", title=str(n)) for n in range(3)]))
    gate.held.add("1")
    editor.do("select_puzzles")
    editor.do("reroll", wait=False)
    wait_until(lambda: "1" in gate.started)
    editor.press("Esc")
    assert editor.document.book.items[1:] == before.items[1:]
    assert editor.document.book.items[0] != before.items[0]


def test_a_refused_reroll_is_nothing_to_undo(editor):
    editor.workspace.open(Book.of([made(["cat"], size="1x3", directions="E")]))
    editor.press("Ctrl+R")
    assert "no other place" in editor.notice
    assert (editor.document.history.undo_label, editor.window.isWindowModified()) == (None, False)


def test_an_export_waits_for_the_whole_book(editor, many_lists, tmp_path):
    editor.window.importer.add_files(many_lists)
    editor.workspace.stop()
    editor.will_answer(tmp_path / "a.json")
    editor.press("Ctrl+E")
    puzzles = json.loads((tmp_path / "a.json").read_bytes())["puzzles"]
    assert [len(puzzle["words"]) for puzzle in puzzles] == [12] * 40


def test_giving_up_on_that_wait_ends_no_job(stuck):
    stuck.is_patient = False
    stuck.will_answer(lambda dialog: press_button(dialog, "Cancel"))
    stuck.press("Ctrl+E", wait=False)
    assert stuck.workspace.is_running


def test_stop_sets_a_job_that_is_out_of_sight_aside_whole(stuck, gate):
    stuck.click_puzzle(2, wait=False)
    wait_until(lambda: not stuck.workspace.is_running)
    stuck.press("Esc")
    assert stuck.puzzle_rows()[0][2] == "Paused"
    gate.held.clear()
    stuck.click("Continue")
    assert (gate.started.count("0"), faults(stuck)) == (1, [])
