import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QMenu

from driver import Driver, wait_until
from letterloom.book.work import finish_work
from letterloom.engine.steps import finish
from letterloom.storage import documents
from samples import DATA, ROOT, list_path, word_list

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


def test_saving_and_opening_bring_back_exactly_the_same(editor, tmp_path):
    editor.click_pin("moon")
    saved = editor.document.book
    editor.will_answer(tmp_path / "R&D")
    editor.press("Ctrl+S")
    assert not editor.window.isWindowModified()
    assert editor.window.windowTitle().startswith("R&D.loom")
    editor.press("Ctrl+N")
    recent = QMenu(editor.window)
    editor.window.filing.fill_recent_menu(recent)
    assert recent.actions()[0].text().endswith("R&&D.loom")
    recent.actions()[0].trigger()
    assert editor.document.book == saved


def test_a_word_still_in_the_box_is_saved_too(editor, tmp_path):
    editor.window.words.box.setPlainText("nebula")
    editor.will_answer(tmp_path / "a.loom")
    editor.press("Ctrl+S")
    puzzle = finish(finish_work(documents.load(tmp_path / "a.loom"))).puzzles[0]
    assert (puzzle.words[-1].text, puzzle.waiting()) == ("nebula", [])


def test_changes_are_not_lost_without_asking(editor, tmp_path):
    editor.paste(["cat", "dog"])
    editor.will_answer("Cancel")
    assert not editor.window.close()
    editor.settle()
    editor.will_answer("Save", None)
    editor.press("Ctrl+N")
    assert editor.texts() == ["cat", "dog"]
    editor.will_answer("Save", tmp_path / "a.loom")
    editor.press("Ctrl+N")
    assert (editor.texts(), len(documents.load(tmp_path / "a.loom").puzzles[0].words)) == ([], 2)


def test_a_document_opens_by_drop_and_a_list_opens_as_a_new_one(editor):
    editor.drop_files(DATA / "format-1.loom")
    assert editor.document.book == documents.load(DATA / "format-1.loom")
    editor.will_answer(list_path("months"))
    editor.press("Ctrl+O")
    assert (editor.texts(), editor.document.path) == (word_list("months"), None)


def test_a_damaged_file_leaves_the_open_document_untouched(editor, tmp_path):
    (tmp_path / "cut.loom").write_bytes((DATA / "format-1.loom").read_bytes()[:500])
    editor.paste(["cat", "dog"])
    before = editor.document.book
    editor.drop_files(tmp_path / "cut.loom")
    assert editor.messages == [f"“{tmp_path / 'cut.loom'}”: It is damaged: it is cut short."]
    assert editor.document.book is before


@pytest.mark.parametrize(
    "error", [OSError(28, "No space left on device"), PermissionError(13, "Permission denied")]
)
def test_a_failed_save_keeps_the_old_file_and_the_work(editor, tmp_path, monkeypatch, error):
    def fail(_):
        raise error

    editor.will_answer(tmp_path / "a.loom")
    editor.press("Ctrl+S")
    old = (tmp_path / "a.loom").read_bytes()
    editor.paste(["cat", "dog"])
    monkeypatch.setattr(os, "fsync", fail)
    editor.press("Ctrl+S")
    assert error.strerror.lower() in editor.messages[-1]
    assert ((tmp_path / "a.loom").read_bytes(), editor.window.isWindowModified()) == (old, True)


def test_work_is_recovered_after_a_kill_but_not_taken_from_a_live_editor(editor, tmp_path):
    def recovery_files():
        return list(tmp_path.rglob("recovery/*.loom"))

    environment = os.environ | {"PYTHONPATH": str(ROOT / "tests")}
    with subprocess.Popen([sys.executable, "-c", OTHER_EDITOR], env=environment) as other:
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


def test_preferences_and_the_last_style_are_remembered(own_settings):
    first = Driver()
    first.choose("Style", "Large print")
    first.press("Ctrl+Shift+A")
    first.dispose()
    second = Driver()
    assert second.document.book.look.large_print
    assert not second.board.shows_answers
    second.dispose()


def test_the_style_that_the_first_release_remembered_is_still_used(own_settings):
    QSettings().setValue("style", '{"paper": "a5", "footer": "4B", "title_page": true}')
    editor = Driver()
    book = editor.document.book
    editor.dispose()
    assert (book.look.paper, book.wording.footer, book.matter.title_page) == ("a5", "4B", True)
