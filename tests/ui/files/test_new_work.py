"""Nothing of one piece of work gets into another, or is saved over it."""

import pytest
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QLineEdit

from driver import Driver
from letterloom.book.book import Book
from letterloom.book.look import Look
from letterloom.book.wording import Matter, Wording
from letterloom.storage import documents, looks
from samples import DATA, made, word_list

DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"]


def set_up_a_wedding(editor):
    editor.choose("Style", "Book")
    editor.choose("Paper", "A5")
    editor.choose("Sheet language", "French")
    editor.click("Contents")
    editor.type_into("Footer: text", "Our wedding")


def pages_of(editor):
    book = editor.document.book
    return book.look, book.wording, book.matter


def start_again(editor):
    editor.will_answer("Don't Save")
    editor.press("Ctrl+N")


def choose_in_my_looks(editor, text):
    menu = editor.control("Save or Delete a Look").menu()
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == text).trigger()


def test_new_and_a_restart_keep_only_the_paper(own_settings):
    editor, plain = Driver(), (Look(paper="a5"), Wording(), Matter())
    set_up_a_wedding(editor)
    start_again(editor)
    assert pages_of(editor) == plain
    set_up_a_wedding(editor)
    editor.dispose()
    editor = Driver()
    assert pages_of(editor) == plain
    editor.dispose()


def test_a_paper_that_was_undone_is_not_kept(editor):
    before = pages_of(editor)
    editor.choose("Paper", "A3")
    editor.press("Ctrl+Z")
    editor.press("Ctrl+N")
    assert pages_of(editor) == before


def test_my_default_holds_no_text_is_announced_and_can_be_reset(editor):
    set_up_a_wedding(editor)
    look = editor.document.book.look
    choose_in_my_looks(editor, "Use as My Default")
    start_again(editor)
    assert pages_of(editor)[:2] == (look, Wording(language="fr"))
    assert "your default look" in editor.notice
    choose_in_my_looks(editor, "Reset My Default")
    editor.press("Ctrl+N")
    assert (pages_of(editor)[0], "default" in editor.notice) == (Look(paper="a5"), False)


@pytest.mark.parametrize(
    ("key", "setup", "footer"),
    [
        ("style", '{"paper": "a5", "footer": "4B", "title_page": true}', "4B"),
        ("setup2", (DATA / "format-2-look.json").read_text("utf-8"), "Class 4B"),
    ],
    ids=["1.0", "1.1"],
)
def test_what_an_earlier_release_handed_on_becomes_a_saved_look_once(
    own_settings, key, setup, footer
):
    QSettings().setValue(key, setup)
    for is_first in (True, False):
        editor = Driver()
        book, notice = editor.document.book, editor.notice
        editor.dispose()
        assert (book.wording, "“Earlier look”" in notice) == (Wording(), is_first)
    styled = looks.with_look(book, "Earlier look")
    assert (styled.wording.footer, styled.look.paper) == (footer, book.look.paper)
    assert looks.saved_looks().names() == ["Earlier look"]


def test_the_next_document_is_exported_as_a_pdf_with_its_key(editor, tmp_path):
    def as_picture(dialog):
        dialog.choices.key.buttons["none"].click()
        dialog.name.setText(str(tmp_path / "a.png"))
        dialog.accept()

    def look_at(dialog):
        seen.append((dialog.format.currentData(), dialog.choices.key.value()))
        dialog.reject()

    seen = []
    editor.will_answer(as_picture, look_at, look_at)
    for keys in ("Ctrl+E", "Ctrl+E", "Ctrl+N", "Ctrl+E"):
        editor.press(keys)
        editor.paste(DAYS) if keys == "Ctrl+N" else None
    assert seen == [(".png", "none"), (".pdf", "after")]


@pytest.fixture
def week_12(editor, tmp_path):
    documents.save(Book.of([made("months", title="Week 12")]), path := tmp_path / "Week 12.loom")
    editor.window.filing.open(path)
    return path


def replace_list(editor, text):
    editor.do("select_all")
    editor.paste(text)


def taking_the_name(names):
    def accept(dialog):
        names.append(dialog.findChild(QLineEdit, "fileNameEdit").text())
        dialog.accept()

    return accept


@pytest.mark.parametrize(
    ("words", "name"),
    [
        (["Week 13:", *DAYS], "Week 13.loom"),
        (["Week 13:", *word_list("months")[2:], "year"], "Week 13.loom"),
        (DAYS, "Week 12 (2).loom"),
    ],
)
def test_next_weeks_list_is_saved_beside_last_weeks(editor, week_12, words, name):
    before, names = week_12.read_bytes(), []
    replace_list(editor, words)
    editor.will_answer("Save Under Another Name…", taking_the_name(names))
    editor.press("Ctrl+S")
    assert (week_12.read_bytes(), editor.document.path) == (before, week_12.with_name(name))


def test_a_correction_is_saved_with_no_question_and_so_is_a_list_once_it_has_replaced(
    editor, week_12
):
    editor.type_into("Title", "Week twelve")
    editor.edit_cell("May", 1, "Mai")
    editor.press("Ctrl+S")
    assert (editor.messages, documents.load(week_12).title()) == ([], "Week twelve")
    replace_list(editor, DAYS)
    editor.will_answer("Replace")
    editor.press("Ctrl+S")
    editor.type_into("Add words", "Sunday")
    editor.press("Ctrl+S")
    assert (len(editor.messages), len(documents.load(week_12).puzzles[0].words)) == (1, 6)


def test_closing_does_not_save_next_week_over_last_week(editor, week_12):
    before = week_12.read_bytes()
    replace_list(editor, DAYS)
    editor.will_answer("Save", "Cancel")
    editor.press("Ctrl+N")
    assert (week_12.read_bytes(), editor.texts()) == (before, DAYS)


def test_recovered_work_is_not_saved_over_other_work(editor, week_12):
    editor.window.filing._show(Book.of([made(DAYS)]), editor.document.origin, is_saved=False)
    editor.will_answer("Cancel")
    editor.press("Ctrl+S")
    assert documents.load(week_12).title() == "Week 12"


@pytest.mark.parametrize(("numbers", "name"), [("2", "Days"), ("2-3", "Days 2-3"), ("1-3", "Year")])
def test_an_export_is_named_after_the_puzzles_in_it(editor, numbers, name):
    def choose(dialog):
        dialog.choices.puzzles.buttons["some"].click()
        dialog.choices.numbers.setText(numbers)
        names.append(dialog.name.text())
        dialog.reject()

    names = []
    editor.workspace.open(Book.of([made(["cat"], title=x) for x in ("Year", "Days", "Pets")]))
    editor.will_answer(choose)
    editor.press("Ctrl+E")
    assert names == [name]


def test_last_weeks_unsaved_changes_can_be_saved_as_next_week_gets_its_file(editor, week_12):
    editor.edit_cell("May", 1, "Mai")
    editor.type_into("Title", "Week 13")
    replace_list(editor, DAYS)
    assert "The title is still “Week 13”." in editor.notice
    editor.will_answer("Save Under Another Name…", week_12.with_name("b.loom"), "Save Them")
    editor.press("Ctrl+S")
    (old,) = documents.load(week_12).puzzles
    assert (old.title, old.words[4].text, editor.document.path.name) == ("Week 12", "Mai", "b.loom")
