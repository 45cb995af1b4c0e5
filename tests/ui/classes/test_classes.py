import json
from functools import partial

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLabel

from driver import LEFT, press_button, wait_until
from letterloom.book.book import Book
from letterloom.storage import documents
from letterloom.storage.classes import load_class, saved_classes
from letterloom.ui import preferences
from letterloom.ui.classes.pupil_table import NEEDS
from letterloom.ui.words.model import STATUS, WORD
from paper_trail import pdf_texts
from samples import finished_set, made, roster_of, word_list

DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "March"]


def paste_names(dialog, text):
    QApplication.clipboard().setText(text)
    dialog.names.box.paste()
    QApplication.sendPostedEvents(dialog.names)


def click_cell(dialog, row, column):
    table = dialog.names.table
    at = table.visualRect(table.model().index(row, column)).center()
    QTest.mouseClick(table.viewport(), LEFT, pos=at)


def click_class(dialog, name):
    classes = dialog.classes.list
    at = classes.visualItemRect(classes.findItems(name, Qt.MatchFlag.MatchExactly)[0]).center()
    QTest.mouseClick(classes.viewport(), LEFT, pos=at)


def in_class_set(editor, *steps, then=()):
    """Open Class Set and take each step: a function of the dialog, or a button's text."""

    def work(dialog):
        for step in steps:
            press_button(dialog, step) if isinstance(step, str) else step(dialog)

    # A moment later, so that the driver is free to answer the questions that it asks.
    editor.will_answer(lambda dialog: QTimer.singleShot(0, partial(work, dialog)), *then)
    editor.press("Ctrl+K")


def room_4(dialog):
    dialog.name.setText("Room 4")
    paste_names(dialog, "Ana, easy\nBen\nCy, hard")
    dialog.level_table.columns["easy"].words.setValue(4)


@pytest.fixture
def week_1(editor):
    editor.workspace.open(
        Book.of([made([(x, "A month") for x in word_list("months")], title="Year")])
    )
    in_class_set(editor, room_4, "Make the Sheets")
    return editor


def rows(editor):
    (model := editor.window.panels.puzzles.model).catch_up()
    return [(model.index(r, 0).data(), model.index(r, 3).data()) for r in range(model.rowCount())]


def test_each_level_gets_its_support_and_easy_keeps_its_definitions(week_1):
    book = week_1.workspace.book
    assert rows(week_1) == [("1. Ana", "Easy"), ("2. Ben", "Medium"), ("3. Cy", "Hard")]
    assert [(len(x.puzzle.routes), book.look_of(x).bank) for x in book.items] == [
        (4, "translations"),
        (12, "clues-and-words"),
        (12, "clues"),
    ]


def test_the_window_speaks_of_a_class_and_grades_nobody(week_1):
    puzzles, scope = week_1.window.panels.puzzles, week_1.control("Apply to")
    assert (week_1.puzzle_rows()[0][2], puzzles.heading.text()) == ("Ready", "3 sheets · Room 4")
    assert [scope.itemText(at) for at in (0, 2)] == ["Only Ana", "Whole class (3)"]


def test_names_are_in_the_document_after_an_export(editor, tmp_path):
    names = [f"Desk {number}" for number in range(28)]
    paste = lambda dialog: paste_names(dialog, "\n".join(names))  # noqa: E731
    in_class_set(editor, paste, "Export…", then=[tmp_path / "a.pdf"])
    editor.will_answer(tmp_path / "a.loom")
    editor.press("Ctrl+S")
    assert [x.handout.pupil for x in documents.load(tmp_path / "a.loom").items] == names


@pytest.mark.parametrize("typed", ["28", "\n".join(f"Desk {number}" for number in range(28))])
def test_ticking_three_levels_keeps_the_number_of_sheets(editor, typed):
    def count(dialog):
        paste_names(dialog, typed)
        for _ in range(3):
            dialog.has_levels.click()
            counts.append(len(dialog.roster().pupils))
        dialog.done(0)

    counts = []
    in_class_set(editor, count)
    assert counts == [28] * 3


def test_a_late_pupil_gets_a_sheet_and_joins_the_saved_class(week_1):
    before = week_1.workspace.book.items
    in_class_set(
        week_1,
        lambda dialog: QTest.keyClicks(dialog.names.box, "Di\r"),
        lambda dialog: click_cell(dialog, 3, 1),
        "Update the Sheets",
    )
    assert (week_1.workspace.book.items[:3], rows(week_1)[3]) == (before, ("4. Di", "Easy"))
    assert "New sheets: Di." in week_1.notice
    assert [pupil.name for pupil in load_class("Room 4").roster.pupils] == [
        "Ana",
        "Ben",
        "Cy",
        "Di",
    ]


def test_opening_the_dialog_and_updating_changes_nothing(week_1):
    before = week_1.workspace.book
    in_class_set(week_1, "Update the Sheets")
    assert (week_1.workspace.book is before, week_1.notice) == (True, "Everyone keeps their sheet.")


def test_one_pupil_gets_large_print_from_the_list_of_needs(week_1):
    def choose(dialog):
        click_cell(dialog, 1, NEEDS)
        box = dialog.names.table.findChild(QComboBox)
        box.setCurrentText("Large print")
        box.activated.emit(box.currentIndex())

    before = week_1.workspace.book
    in_class_set(week_1, choose, "Update the Sheets")
    book = week_1.workspace.book
    assert [book.look_of(item).large_print for item in book.items] == [False, True, False]
    assert (book.puzzles, rows(week_1)[1][0]) == (before.puzzles, "2. Ben · Large print")


def test_a_style_for_one_pupil_can_be_saved_to_the_class(week_1):
    week_1.press("Ctrl+2")
    button = week_1.control("Save to My Classes")
    assert not button.isVisible()
    week_1.choose("Apply to", "Only Ana")
    week_1.choose("Style", "Legible")
    book = week_1.workspace.book
    assert [book.look_of(item).font for item in book.items] == ["lexend", "sans", "sans"]
    assert button.isVisible()
    week_1.will_answer("Replace")
    week_1.click("Save to My Classes")
    assert (load_class("Room 4").roster.pupils[0].look["font"], button.isVisible()) == (
        "lexend",
        False,
    )


def test_next_week_the_class_is_one_click(week_1):
    week_1.will_answer("Don't Save")
    week_1.press("Ctrl+N")
    week_1.paste(DAYS)
    in_class_set(week_1, lambda dialog: click_class(dialog, "Room 4"), "Make the Sheets")
    book = week_1.workspace.book
    assert [(x.handout.pupil, len(x.puzzle.routes)) for x in book.items] == [
        ("Ana", 4),
        ("Ben", 6),
        ("Cy", 6),
    ]
    assert {book.look_of(item).bank for item in book.items} == {"words"}
    assert load_class("Room 4").roster.levels["hard"].look["bank"] == "clues"


def test_an_old_document_does_not_replace_the_saved_class_unasked(week_1):
    def add(name):
        return lambda dialog: paste_names(dialog, name)

    in_class_set(week_1, add("Di"), "Update the Sheets")
    week_1.press("Ctrl+Z")
    in_class_set(week_1, add("Eve"), "Update the Sheets", then=["Leave It as It Is"])
    assert (rows(week_1)[-1][0], load_class("Room 4").roster.pupils[-1].name) == ("4. Eve", "Di")


def test_a_deleted_class_stays_deleted(week_1):
    in_class_set(week_1, "Delete Class…", "Update the Sheets", then=["Delete"])
    assert (saved_classes().names(), len(week_1.workspace.book.items)) == ([], 3)


def test_what_the_last_release_remembered_is_the_first_class(editor):
    columns = [
        ["", 30],
        ["Ana\nBen", 3, "easy", True, 5, "words"],
        ["", 0, "medium", False, 0, "words"],
    ]
    preferences.remember(
        "class", json.dumps([True, False, 1, [*columns, ["Cy", 1, "hard", False, 0, "count"]]])
    )
    in_class_set(editor, lambda dialog: click_class(dialog, "Last time"), "Make the Sheets")
    book = editor.workspace.book
    assert [(*x.handout[:2], len(x.puzzle.routes)) for x in book.items] == [
        ("Ana", "easy", 5), ("Ben", "easy", 5), ("Cy", "hard", 9), ("", "easy", 5)
    ]  # fmt: skip
    assert (book.look.per_page, book.look_of(book.items[2]).bank) == (2, "count")


def test_repeated_names_and_missing_clues_are_pointed_out(editor):
    def read(dialog):
        paste_names(dialog, "Ana, hard\nAna")
        said.extend(label.text() for label in dialog.findChildren(QLabel) if label.isVisible())
        dialog.done(0)

    said = []
    editor.workspace.open(Book.of([made([("oak", "Tree"), ("rose", "Flower"), ("moss", None)])]))
    in_class_set(editor, read)
    assert "More than one pupil is called “Ana”" in " ".join(said)
    assert "No clue is given for “moss”: the first letter stands in." in " ".join(said)


def test_an_easy_sheet_lists_the_whole_list_and_any_word_can_be_corrected_there(week_1):
    model, before = week_1.table.model(), week_1.puzzle
    assert [model.index(row, STATUS).data() for row in (3, 4)] == ["Placed", "Other levels"]
    model.setData(model.index(11, WORD), "Decembre")
    week_1.settle()
    assert (week_1.puzzle, week_1.notice) == (before, "Only these sheets have changed: 2-3.")
    week_1.table.selectRow(11)
    assert not week_1.window.commands["turn"].isEnabled()
    week_1.do("delete")
    assert [len(puzzle.routes) for puzzle in week_1.workspace.book.puzzles] == [4, 11, 11]


def test_a_pasted_list_replaces_the_whole_classs_from_an_easy_sheet(week_1):
    week_1.do("select_all")
    week_1.paste(DAYS)
    assert [[w.text for w in x.words] for x in week_1.workspace.book.puzzles] == [
        DAYS[:4],
        DAYS,
        DAYS,
    ]


def test_a_pupil_is_renamed_in_the_list_of_sheets(week_1):
    model, before = week_1.window.panels.puzzles.model, week_1.workspace.book.puzzles
    model.setData(model.index(1, 0), "Benji")
    assert (rows(week_1)[1][0], week_1.workspace.book.puzzles) == ("2. Benji", before)


def test_send_home_writes_a_file_for_each_pupil_without_the_key(week_1, tmp_path):
    week_1.will_answer(tmp_path / "Week.pdf")
    week_1.do("send_home")
    assert [len(pdf_texts(tmp_path / "Week" / f"Week-{x}.pdf")) for x in ("Ana", "Ben", "Cy")] == [
        1,
        1,
        1,
    ]
    assert week_1.document.output_choices == {}


def test_one_web_page_for_a_class_is_asked_about_first(editor, tmp_path):
    def export(dialog):
        dialog.name.setText(str(tmp_path / "a.html"))
        said.extend(label.text() for label in dialog.findChildren(QLabel) if label.isVisible())
        QTimer.singleShot(0, partial(press_button, dialog, "Export"))

    said = []
    editor.workspace.open(finished_set(made("months"), roster_of("Ana", "Ben")))
    editor.will_answer(export, "Make a File for Each Pupil")
    editor.press("Ctrl+E")
    assert sorted(path.name for path in tmp_path.glob("a/*.html")) == ["a-Ana.html", "a-Ben.html"]
    assert ("iPhone" in " ".join(said), "every pupil’s name" in editor.messages[0]) == (True, True)


def test_back_to_one_puzzle_has_the_whole_list(week_1):
    in_class_set(week_1, "Back to One Puzzle")
    assert [len(puzzle.routes) for puzzle in week_1.workspace.book.puzzles] == [12]


def test_sheets_are_still_to_print_until_they_have_been_whatever_happens_between(week_1, tmp_path):
    def only_new(dialog):
        dialog.choices.puzzles.buttons["new"].click()
        dialog.name.setText(str(tmp_path / "new.pdf"))
        dialog.accept()

    def statuses():
        wait_until(lambda: not week_1.workspace.audits.unchecked())
        return [row[2] for row in week_1.puzzle_rows()]

    week_1.will_answer(tmp_path / "all.pdf")
    week_1.press("Ctrl+E")
    for name in ("Di", "Eve"):
        in_class_set(week_1, partial(paste_names, text=name), "Update the Sheets")
    week_1.press("Ctrl+R")
    assert statuses() == ["To print", "Printed", "Printed", "To print", "To print"]
    week_1.press("Ctrl+Z")
    week_1.workspace.open(documents.decode(documents.encode(week_1.workspace.book)))
    week_1.will_answer(only_new)
    week_1.press("Ctrl+E")
    di, eve, _keys = pdf_texts(tmp_path / "new.pdf")
    assert ("Di" in di, "Eve" in eve, statuses()) == (True, True, ["Printed"] * 5)


def test_the_class_list_read_again_adds_only_its_newcomers(week_1):
    before = week_1.workspace.book.items
    in_class_set(week_1, partial(paste_names, text="Ana\nDi\nCy"), "Update the Sheets")
    assert (week_1.workspace.book.items[:3], rows(week_1)[3:]) == (before, [("4. Di", "Medium")])


def test_another_class_in_the_same_document_starts_from_one(week_1):
    def spare(dialog):
        dialog.level_table.columns["medium"].spares.setValue(1)

    in_class_set(week_1, spare, "Update the Sheets")
    in_class_set(week_1, "New Class", partial(paste_names, text="Zed\nYan"), "Update the Sheets")
    assert [row[0] for row in rows(week_1)] == ["1. Zed", "2. Yan"]


def test_a_list_with_no_clues_does_not_take_the_clues_from_the_saved_class(week_1):
    week_1.workspace.open(Book.of([made(DAYS)]))
    pick = partial(click_class, name="Room 4")
    in_class_set(week_1, pick, partial(paste_names, text="Di"), "Make the Sheets")
    saved = load_class("Room 4").roster
    assert (saved.pupils[-1].name, saved.levels["hard"].look["bank"]) == ("Di", "clues")
    assert not week_1.control("Save to My Classes").isVisible()


def test_spare_sheets_are_not_sent_home(editor, tmp_path):
    editor.workspace.open(finished_set(made("months"), roster_of("Ana", "")))
    editor.will_answer(tmp_path / "a.pdf")
    editor.do("send_home")
    assert [path.name for path in (tmp_path / "a").iterdir()] == ["a-Ana.pdf"]


def test_a_new_list_with_no_clues_offers_to_print_its_words(week_1):
    week_1.do("select_all")
    week_1.paste(DAYS)
    week_1.take_offer("Print the words instead")
    book = week_1.workspace.book
    assert [book.look_of(item).bank for item in book.items] == ["translations", "words", "words"]


def test_exporting_a_class_that_was_just_saved_leaves_nothing_to_save(week_1, tmp_path):
    week_1.will_answer(tmp_path / "a.loom", tmp_path / "a.pdf")
    week_1.press("Ctrl+S")
    week_1.press("Ctrl+E")
    assert (week_1.document.is_modified, len(documents.load(tmp_path / "a.loom").handed_out)) == (
        False,
        3,
    )
