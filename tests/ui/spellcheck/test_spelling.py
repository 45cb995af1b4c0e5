from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication, QLabel, QMenu, QPushButton

from driver import press_button, wait_until
from letterloom.book.book import Book
from letterloom.puzzle.edits.entries import set_presentation
from letterloom.ui.spellcheck.dialog import SpellingDialog
from letterloom.ui.spellcheck.reminder import SpellingReminder
from letterloom.ui.widgets.icons import verdict_icon
from letterloom.ui.words.model import CLUE, WORD
from samples import made

pytestmark = pytest.mark.spelling


def until_checked(editor):
    editor.settle()
    wait_until(lambda: not editor.workspace.spellchecker.unchecked())


def paste(editor, lines):
    editor.paste(lines)
    until_checked(editor)


def marked(editor):
    model = editor.table.model()
    cells = (model.index(row, x) for row in range(model.rowCount()) for x in (WORD, CLUE))
    return [cell.data() for cell in cells if cell.data(Qt.ItemDataRole.DecorationRole)]


def has_green_tick(editor):
    shown = editor.window.status.findChild(QLabel).pixmap().toImage()
    return shown == verdict_icon(True).pixmap(16).toImage()


def labels_of(dialog):
    return " ".join(x.text() for x in dialog.findChildren(QLabel) if x.isVisible())


def test_a_misspelt_word_is_marked_and_has_no_green_tick_until_it_is_corrected(editor):
    paste(editor, ["recieve", "colour", "color"])
    bar = editor.window.words.spelling
    assert marked(editor) == ["recieve"]
    assert not has_green_tick(editor)
    assert editor.window.status.spelling.text() == "1 spelling to check"
    wait_until(bar.buttons[1].isVisible)
    press_button(bar, "receive")
    until_checked(editor)
    assert editor.texts() == ["receive", "colour", "color"]
    assert has_green_tick(editor)
    assert not (marked(editor) or bar.isVisible() or editor.window.status.spelling.isVisible())
    editor.do("undo")
    until_checked(editor)
    assert marked(editor) == ["recieve"]


def test_it_is_right_can_be_undone_and_is_saved_with_the_document(editor, tmp_path):
    paste(editor, ["Zorblat", "cat"])
    press_button(editor.window.words.spelling, "It Is Right")
    assert not marked(editor)
    editor.do("undo")
    assert marked(editor) == ["Zorblat"]
    editor.do("redo")
    editor.will_answer(tmp_path / "a.loom")
    editor.do("save")
    editor.do("new")
    paste(editor, ["Zorblat", "cat"])
    assert marked(editor) == ["Zorblat"]
    editor.will_answer("Don't Save")
    editor.window.filing.open(tmp_path / "a.loom")
    until_checked(editor)
    assert (editor.texts(), marked(editor)) == (["Zorblat", "cat"], [])


def test_a_clue_is_corrected_from_the_tables_menu(editor):
    paste(editor, ["cat: A small anmal", "dog: It barks", "owl: It hoots"])
    assert marked(editor) == ["A small anmal"]
    at = editor.table.visualRect(editor.table.model().index(0, CLUE)).center()
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, editor.table.mapToGlobal(at))
    QApplication.sendEvent(editor.table.viewport(), event)
    menu = editor.table.findChild(QMenu)
    actions = {action.text(): action for action in menu.actions()}
    assert "“anmal” Is Right" in actions
    assert editor.window.commands["delete"] in actions.values()
    actions["animal"].trigger()
    menu.close()
    assert editor.puzzle.words[0].clue == "A small animal"


def test_the_title_is_checked(editor):
    paste(editor, ["cat", "dog"])
    editor.type_into("Title", "Anmals")
    until_checked(editor)
    assert editor.window.words.title_mark.isVisible()
    assert "“Anmals”, in the title" in editor.window.words.spelling.label.text()


def test_a_correction_that_repeats_a_word_merges_the_two_and_says_so(editor):
    paste(editor, ["recieve: To get", "receive: To be given", "post: You recieve it"])
    wait_until(editor.window.words.spelling.buttons[0].isVisible)
    press_button(editor.window.words.spelling, "receive")
    assert "“receive” was in the list already, so the two are now one" in editor.notice
    assert "“To get”, was dropped" in editor.notice
    words = [(x.text, x.clue) for x in editor.puzzle.words]
    assert words == [("receive", "To be given"), ("post", "You receive it")]


def test_the_buttons_keep_still_and_it_is_right_says_what_it_did(editor):
    paste(editor, ["Zorblat", "cat"])
    bar = editor.window.words.spelling

    def places():
        for _ in range(3):
            QApplication.processEvents()
        buttons = (x for x in bar.findChildren(QPushButton) if x not in bar.buttons)
        return [x.mapTo(editor.window, x.rect().center()) for x in buttons]

    before = places()
    editor.workspace.notices.offer("Print the clues", list)
    assert places() == before
    editor.paste(["catalogue"])  # which brings a note about “cat”
    until_checked(editor)
    assert places() == before
    press_button(bar, "It Is Right")
    assert "This document now takes “Zorblat" in editor.notice


def test_a_passage_is_checked_once_it_is_printed_and_is_corrected_from_the_bar(editor):
    puzzle = set_presentation(made(["lava", "ash"]), passage="Lava flows becuase ash is hot.")
    editor.workspace.open(Book.of([puzzle]))
    until_checked(editor)
    assert has_green_tick(editor)
    editor.workspace.edit_book("", lambda x: replace(x, look=replace(x.look, bank="passage")))
    until_checked(editor)
    bar = editor.window.words.spelling
    assert "“becuase”, in the passage" in bar.label.text()
    wait_until(bar.buttons[0].isVisible)
    press_button(bar, "because")
    assert editor.puzzle.presentation.passage == "Lava flows because ash is hot."
    assert not bar.isVisible()


def test_one_list_has_all_of_a_books_doubts_and_corrects_them(editor):
    lists = ["cat", "dog"], ["recieve", "Zorblat"], ["Recieve", "owl"]
    editor.workspace.open(Book.of(list(map(made, lists))))
    until_checked(editor)
    dialog = SpellingDialog(editor.window, editor.workspace)
    dialog.show()
    rows = map(dialog.doubts.topLevelItem, range(dialog.doubts.topLevelItemCount()))
    assert [(row.text(0), row.text(1)) for row in rows] == [
        ("recieve", "2, 3"),
        ("Zorblat", "2. Untitled"),
    ]
    wait_until(lambda: dialog.correction.text() == "receive")
    press_button(dialog, "Change")
    press_button(dialog, "It Is Right")
    until_checked(editor)
    assert dialog.summary.text() == "No doubtful spellings were found."
    dialog.reject()
    puzzles = editor.workspace.book.puzzles
    assert [x.words[0].text for x in puzzles] == ["cat", "receive", "Receive"]
    assert not any(x.waiting() for x in puzzles)


def test_a_missing_dictionary_is_named_and_can_be_added(editor, tmp_path):
    paste(editor, ["Bär", "Löwe", "Fuß", "Vogl"])
    button = editor.window.status.spelling
    assert button.isVisible() and button.text() == "Spelling not checked"
    (tmp_path / "de_DE.aff").write_text("SET UTF-8\n")
    (tmp_path / "de_DE.dic").write_text("4\nBär\nLöwe\nFuß\nVogel\n", "utf-8")
    dialog = SpellingDialog(editor.window, editor.workspace)
    dialog.show()
    assert "was guessed (German)" in dialog.summary.text()
    editor.will_answer(tmp_path / "de_DE.dic")
    press_button(dialog, "Add a Dictionary…")
    until_checked(editor)
    dialog.reject()
    assert editor.messages == ["A dictionary was added: German."]
    assert marked(editor) == ["Vogl"]


def test_print_and_export_mention_doubts_once_and_ask_nothing(editor, tmp_path):
    paste(editor, ["recieve", "cat"])
    seen = []

    def look(dialog):
        seen.append(labels_of(dialog).count("Check the spelling of “recieve”."))

    editor.will_answer(look, "Cancel", look, tmp_path / "a.txt")
    editor.do("print")
    editor.do("export")
    assert seen == [1, 1]
    assert (tmp_path / "a.txt").exists()
    assert not editor.messages and "recieve" not in editor.notice


def test_the_export_dialog_leads_to_the_list_of_doubts(editor):
    paste(editor, ["recieve", "cat"])
    seen = []
    editor.will_answer("Check Spelling…", lambda dialog: seen.append(type(dialog)), "Close")
    editor.do("export")
    assert seen == [SpellingDialog]


def test_with_no_dialog_the_news_names_the_doubts_of_just_the_printed_puzzles(editor):
    editor.workspace.open(Book.of([made(["recieve", "cat"]), made(["freind", "dog"])]))
    until_checked(editor)
    editor.workspace.notices.say("Printed.")
    SpellingReminder(editor.workspace, {2}).add_to_news()
    assert editor.notice == "Printed. Check the spelling of “freind”."


def test_the_example_needs_no_dictionary(editor, monkeypatch):
    asked = []
    monkeypatch.setattr("letterloom.text.spellcheck.dictionaries.ask", lambda *x: asked.append(x))
    editor.do("reroll")
    until_checked(editor)
    assert not asked
