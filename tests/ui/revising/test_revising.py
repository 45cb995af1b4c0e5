from functools import partial

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest

from driver import press_button
from letterloom.ui.words.list_preview import ListPreview

TEXT = "Pets:\ncat\ndog\nhamster\n\nTrees:\noak\nbeach\nwillow\n\nFruit:\napple\nplum\ncherry\n"


@pytest.fixture
def file(editor, tmp_path):
    (path := tmp_path / "book.txt").write_text(TEXT)
    editor.will_answer("Add 3 Puzzles")
    editor.drop_files(path)
    return path


def rows_of(tree):
    rows = map(tree.topLevelItem, range(tree.topLevelItemCount()))
    return {row.text(0): row for row in rows}


def titles(editor):
    return [puzzle.title for puzzle in editor.workspace.book.puzzles]


@pytest.mark.parametrize("removes", [False, True])
def test_an_update_is_shown_first_and_is_one_undo_step(editor, file, removes):
    def review(dialog):
        rows = rows_of(dialog.tree)
        shown.extend((name, row.child(0).text(0)) for name, row in rows.items())
        if removes:
            rows["Remove 1. Pets"].setCheckState(0, Qt.CheckState.Checked)
        press_button(dialog, "Update")

    before, shown = editor.workspace.book, []
    file.write_text(TEXT.replace("beach", "beech").partition("\n\n")[2] + "\nBirds:\nowl\nwren\n")
    editor.will_answer(review)
    editor.press("Ctrl+U")
    assert shown == [
        ("Correct 2. Trees", "“beach” becomes “beech”."),
        ("Add Birds", "A new puzzle, with these words: “owl”, “wren”."),
        ("Remove 1. Pets", "It is not in the file."),
    ]
    assert titles(editor) == ["Pets", "Trees", "Fruit", "Birds"][removes:]
    assert editor.workspace.book.items[-2] == before.items[2]
    editor.press("Ctrl+Z")
    assert editor.workspace.book == before


def test_importing_the_corrected_file_offers_to_update_and_does_not_double_the_book(editor, file):
    file.write_text(TEXT.replace("beach", "beech"))
    editor.will_answer("Add 3 Puzzles", "Update It from Them…", "Update")
    editor.drop_files(file)
    assert (len(titles(editor)), editor.workspace.book.puzzles[1].words[1].text) == (3, "beech")


def test_what_was_settled_in_the_preview_is_not_asked_again_after_reopening(editor, tmp_path):
    def settle(dialog):
        dialog.lines.column_marked.emit(0, "ignored")
        dialog.lines.column_marked.emit(1, "word")
        dialog.lines.column_marked.emit(2, "ignored")
        dialog.lines.lines_marked.emit([1], "ignored")
        dialog.accept()

    (path := tmp_path / "a.csv").write_text("gato,cat,chat\nperro,dog,chien\nbúho,owl,hibou\n")
    editor.will_answer(path, settle, tmp_path / "a.loom")
    editor.press("Ctrl+I")
    editor.press("Ctrl+S")
    editor.window.filing.open(tmp_path / "a.loom")
    path.write_text("vaca,cow,vache\n" + path.read_text())
    editor.will_answer("Update")
    editor.press("Ctrl+U")
    assert editor.texts() == ["cow", "cat", "owl"]


def test_replace_list_proposes_the_list_with_the_puzzles_title(editor, file):
    def from_file(dialog):
        QTimer.singleShot(0, partial(press_button, dialog, "From a File…"))

    editor.click_puzzle(1)
    file.write_text(TEXT.replace("oak\nbeach\nwillow", "ash\nelm\nyew"))
    editor.will_answer(from_file, file, ListPreview.accept)
    editor.do("replace_list")
    assert (editor.puzzle.title, editor.texts()) == ("Trees", ["ash", "elm", "yew"])


def test_find_shows_a_match_and_replaces_only_those_that_are_ticked(editor, file):
    def show(dialog):
        QTest.keyClicks(dialog.text, "plum\r")

    def replace(dialog):
        dialog.text.setText("ch")
        dialog.replacement.setText("k")
        rows_of(dialog.results)["3. Fruit"].setCheckState(0, Qt.CheckState.Unchecked)
        press_button(dialog, "Replace 1")
        dialog.reject()

    editor.will_answer(show, replace)
    editor.press("Ctrl+F")
    assert (editor.puzzle.title, editor.workspace.selection.word) == ("Fruit", editor.id("plum"))
    editor.press("Ctrl+F")
    assert [x.words[-2].text + x.words[-1].text for x in editor.workspace.book.puzzles[1:]] == [
        "beakwillow",
        "plumcherry",
    ]


def test_own_edits_are_undone_only_if_ticked(editor, file):
    def review(dialog):
        (row,) = rows_of(dialog.tree).values()
        seen.append((row.text(0), row.checkState(0)))
        row.setCheckState(0, Qt.CheckState.Checked)
        dialog.accept()

    seen = []
    editor.type_into("Add words", "gerbil")
    editor.will_answer(review)
    editor.press("Ctrl+U")
    assert seen == [("Undo your own edits to 1. Pets", Qt.CheckState.Unchecked)]
    assert editor.texts() == ["cat", "dog", "hamster"]


def test_a_pools_file_updates_only_the_optional_words(editor, tmp_path):
    (path := tmp_path / "pool.txt").write_text("rire\nvoyage\namour\n")
    editor.paste(["Marie", "Henri"])
    editor.will_answer(path, "Update")
    editor.do("import_pool")
    path.write_text("rire\namour\ndanse\n")
    editor.press("Ctrl+U")
    assert [(word.text, word.role[0]) for word in editor.puzzle.words] == [
        ("Marie", "r"), ("Henri", "r"), ("rire", "o"), ("amour", "o"), ("danse", "o")
    ]  # fmt: skip
