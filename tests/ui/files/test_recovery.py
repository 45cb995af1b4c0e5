import json
import subprocess
import sys

import pytest

from driver import Driver, wait_until
from letterloom.book.book import Book
from letterloom.puzzle.edits.entries import set_presentation
from letterloom.puzzle.values import Puzzle
from letterloom.storage import documents
from letterloom.ui import preferences
from samples import DATA, ROOT, problems

OTHER_EDITOR = """
from PySide6.QtWidgets import QApplication
from driver import Driver
from letterloom.ui.application import name_application
application = QApplication([])
name_application()
editor = Driver()
editor.paste(["unsaved", "words"])
application.exec()
"""


def test_work_is_recovered_after_a_kill_but_not_taken_from_a_live_editor(editor, tmp_path):
    def recovery_files():
        return list(tmp_path.rglob("unsaved/*.loom"))

    with subprocess.Popen([sys.executable, "-c", OTHER_EDITOR], cwd=ROOT / "tests") as other:
        try:
            wait_until(recovery_files)
            assert not editor.window.filing.offer_recovery()
            assert editor.messages == []
        finally:
            other.kill()
    editor.will_answer("Ask Me Later", "Recover")
    assert not editor.window.filing.offer_recovery()
    assert editor.window.filing.offer_recovery()
    editor.settle()
    assert (editor.texts(), editor.window.isWindowModified()) == (["unsaved", "words"], True)
    assert len(recovery_files()) == 1
    editor.will_answer(tmp_path / "a.loom")
    editor.press("Ctrl+S")
    assert recovery_files() == []


def left_behind(data, folder="unsaved"):
    (path := preferences.data_folder() / folder / "old.loom").parent.mkdir(parents=True)
    path.write_bytes(data)
    return path


def test_a_draft_that_the_first_release_autosaved_is_finished(editor):
    document = json.loads((DATA / "format-1.loom").read_bytes())
    document["puzzles"] = [puzzle := document["puzzles"][0]]
    del puzzle["words"][3]["at"]
    left_behind(json.dumps(document).encode(), "recovery")
    editor.will_answer("Recover")
    assert editor.window.filing.offer_recovery()
    editor.settle()
    assert problems(editor.puzzle) == []


def test_work_that_was_autosaved_in_format_2_is_recovered_whole(editor):
    left_behind((sample := DATA / "format-2-class.loom").read_bytes())
    editor.will_answer("Recover")
    assert editor.window.filing.offer_recovery()
    editor.settle()
    assert editor.document.book == documents.load(sample)


def test_work_from_a_newer_release_is_kept_and_offered_again(editor):
    path = left_behind(data := b'{"application": "letterloom", "format": 99}')
    editor.will_answer("Ask Me Later", None)
    for _ in range(2):
        assert not editor.window.filing.offer_recovery()
    assert ["from a newer Letterloom" in message for message in editor.messages] == [True, True]
    assert path.read_bytes() == data


def test_damaged_work_is_set_aside_but_not_deleted(editor):
    path = left_behind(b'{"application": "letterl')
    assert not editor.window.filing.offer_recovery()
    assert "cut short" in editor.messages[0]
    assert (path.exists(), path.with_suffix(".damaged").exists()) == (False, True)


@pytest.mark.parametrize("has_changed", [False, True])
def test_saving_recovered_work_asks_only_if_its_file_has_changed_since(
    editor, tmp_path, has_changed
):
    editor.will_answer(path := tmp_path / "a.loom")
    editor.press("Ctrl+S")
    editor.paste(["cat", "dog"])
    editor.window.filing.recovery.save_now()
    for file in list(tmp_path.rglob("unsaved/*.[of]*")) + list(tmp_path.rglob("unsaved/*.loom")):
        file.rename(file.with_stem("old"))
    if has_changed:
        documents.save(Book.of([set_presentation(Puzzle(), title="Newer")]), path)
    later = Driver()
    later.will_answer("Recover", "Cancel")
    assert later.window.filing.offer_recovery()
    later.activate()
    later.press("Ctrl+S")
    later.dispose()
    assert ("changed by another" in "".join(later.messages)) == has_changed
    assert documents.load(path).title() == ("Newer" if has_changed else "")


def test_each_change_is_autosaved_unasked(editor, tmp_path):
    def saved_titles():
        if editor.window.filing.recovery.worker.is_busy:  # on Windows, reading would hold it up
            return None
        return [documents.load(path).title() for path in tmp_path.rglob("unsaved/*.loom")]

    for title in ("One", "Two"):
        editor.type_into("Title", title)
        wait_until(lambda title=title: saved_titles() == [title], 20)
