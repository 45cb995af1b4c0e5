import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QAbstractItemModelTester, QSignalSpy, QTest

import letterloom
from driver import press_button
from letterloom.ui.words.model import CLUE, STATUS, WORD
from letterloom.ui.workspace.history import UNDO_STEPS
from samples import directions_in, list_path, problems, word_list


def test_the_editor_opens_on_a_finished_example(editor):
    assert editor.status.startswith("9 of 9 placed")
    assert editor.status.endswith("each word appears once")
    assert not editor.window.isWindowModified()


def test_a_pasted_list_takes_the_examples_place(editor):
    editor.paste(word_list("spelling-20"))
    assert editor.texts() == word_list("spelling-20")
    assert (editor.puzzle.title, problems(editor.puzzle)) == ("", [])
    assert editor.window.isWindowModified()


def test_a_typed_word_is_placed_without_moving_the_others(editor):
    editor.adopt_example()
    editor.set_size(12)
    before = editor.placements()
    editor.type_into("Add words", "ice cream: Cold and sweet")
    assert editor.placements().items() > before.items()
    word = editor.puzzle.words[-1]
    assert (word.text, word.letters, word.clue) == (
        "ice cream",
        tuple("ICECREAM"),
        "Cold and sweet",
    )
    editor.press("Ctrl+Z")
    assert editor.placements() == before


def test_words_and_clues_are_edited_in_place(editor):
    editor.edit_cell("moon", WORD, "lunar")
    editor.edit_cell("lunar", CLUE, "Of the moon")
    assert editor.puzzle.word(editor.id("lunar")).clue == "Of the moon"
    editor.edit_cell("lunar", WORD, "Comet")
    assert "“comet” is in the list already" in editor.notice
    assert problems(editor.puzzle) == []


def test_reroll_leaves_a_pinned_word_in_place(editor):
    editor.paste(["pilot", "chief", "admiral"])
    editor.click_pin("pilot")
    before = editor.placements()
    editor.press("Ctrl+R")
    assert editor.placements()["pilot"] == before["pilot"]
    assert editor.placements() != before


def test_the_other_rerolls_change_only_what_they_name(editor):
    before = editor.placements()
    editor.click_row("moon")
    editor.press("Ctrl+Shift+R")
    assert {text for text in before if editor.placements()[text] != before[text]} == {"moon"}
    puzzle = editor.puzzle
    editor.press("Ctrl+Shift+F")
    assert editor.puzzle.routes == puzzle.routes
    assert editor.puzzle.filler != puzzle.filler
    editor.press("Ctrl+L")
    editor.press("Ctrl+Shift+R")
    assert "Unpin it" in editor.notice


@pytest.mark.parametrize(
    "change",
    [
        lambda e: e.paste(["cat", "dog"]),
        lambda e: e.click_pin("moon"),
        lambda e: (e.click_row("moon"), e.press("Del")),
        lambda e: e.press("Ctrl+R"),
        lambda e: e.press("Ctrl+Shift+F"),
        lambda e: e.click("Down and right"),
        lambda e: e.click("Hard"),
        lambda e: e.set_size(14),
        lambda e: e.choose("Method", "Scatter"),
        lambda e: e.choose("Overlap", "Never"),
        lambda e: e.choose("Shape", "Heart"),
        lambda e: e.choose("Letters", "lower case"),
        lambda e: e.choose("Filler", "Decoys"),
        lambda e: e.choose("Paper", "A5"),
        lambda e: e.type_into("Seed", str(2**40)),
        lambda e: e.type_into("Title", "A new title"),
        lambda e: e.type_into("Hidden message", "Well done"),
        lambda e: e.do("add_puzzle"),
    ],
)
def test_each_change_with_its_run_is_one_undo_step(editor, change):
    before = editor.document.book
    change(editor)
    after = editor.document.book
    assert after != before
    assert problems(editor.puzzle) == []
    editor.press("Ctrl+Z", wait=False)
    assert (editor.document.book, editor.is_busy()) == (before, False)
    assert not editor.window.isWindowModified()
    editor.press("Ctrl+Shift+Z")
    assert editor.document.book == after


def test_an_edit_that_is_taken_back_by_hand_leaves_no_undo_step(editor):
    editor.control("Title").setFocus()
    for keys in ("End", "S", "Backspace"):
        editor.press(keys)
    assert editor.puzzle.title == "Space"
    assert editor.document.history.undo_label is None
    assert not editor.window.isWindowModified()


def test_the_undo_history_is_bounded(editor):
    for _ in range(UNDO_STEPS + 5):
        editor.do("reroll_filler")
    for _ in range(UNDO_STEPS):
        editor.workspace.undo()
        assert editor.window.isWindowModified()
    assert editor.document.history.undo_label is None


def test_the_same_seed_gives_the_same_puzzle_as_the_python_interface(editor):
    editor.paste(word_list("months"))
    editor.type_into("Seed", "12")
    assert (
        tuple(map(tuple, editor.workspace.board.letters))
        == letterloom.make(word_list("months"), seed=12).grid
    )


def test_the_compass_keeps_one_direction_on(editor):
    editor.click("Easy")
    editor.click("Down")
    editor.click("Right")
    assert "At least one direction" in editor.notice
    assert editor.control("Right").isChecked()
    assert set(directions_in(editor.puzzle)) == {"E"}


def test_a_word_with_no_room_is_shown_with_its_reason(editor):
    editor.set_size(9)
    editor.type_into("Add words", "photosynthesis")
    status = editor.table.model().index(0, STATUS)
    assert status.data() == "No room"
    assert "14 letters do not fit" in status.data(Qt.ItemDataRole.ToolTipRole)
    assert "“photosynthesis” is not placed" in editor.status


def test_limits_are_refused_by_name(editor):
    before = editor.document.book
    editor.paste([f"word{number}x" for number in range(5001)])
    assert "limit of 5,000 words" in editor.notice
    editor.type_into("Rows", "251")
    assert "limit of 250 cells a side" in editor.notice
    assert (editor.document.book, editor.control("Rows").value()) == (before, 9)


def test_the_models_follow_qts_rules_and_never_reset(editor, qtmodeltester):
    editor.adopt_example()
    words, board, book = (
        editor.table.model(),
        editor.board.model(),
        editor.window.panels.puzzles.model,
    )
    resets = [QSignalSpy(model.modelReset) for model in (words, board, book)]
    inserted = QSignalSpy(words.rowsInserted)
    testers = [
        QAbstractItemModelTester(m, QAbstractItemModelTester.FailureReportingMode.Warning)
        for m in (words, board, book)
    ]
    editor.type_into("Add words", "constellation")
    assert (inserted.count(), inserted.at(0)[1:]) == (1, [9, 9])
    editor.do("duplicate_puzzle")
    editor.paste(["cat", "dog"])
    for _ in range(3):
        editor.press("Ctrl+Z")
    assert [spy.count() for spy in resets] == [0, 0, 0]
    for tester in testers:
        qtmodeltester.check(tester.model(), force_py=True)


def test_a_theme_starts_a_puzzle(editor):
    def pick(dialog):
        dialog.count.setValue(7)
        press_button(dialog, "Make Puzzle")

    editor.will_answer(pick)
    editor.do("theme")
    assert (editor.puzzle.title, len(editor.texts()), problems(editor.puzzle)) == ("Animals", 7, [])


def test_an_imported_grid_is_an_editable_puzzle_with_its_key(editor):
    def fill_in(dialog):
        dialog.grid.setPlainText("c a t\no q q\nw q q")
        dialog.words.setPlainText("cat\ncow\ndog")
        press_button(dialog, "Find the Words")

    editor.will_answer(fill_in)
    editor.do("import_grid")
    assert editor.placements() == {"cat": (0, 0, "E"), "cow": (0, 0, "S"), "dog": None}
    assert "“dog” is not placed: it is missing" in editor.status


def test_a_book_is_built_from_several_lists_and_rearranged(editor):
    def titles():
        return [puzzle.title for puzzle in editor.document.book.puzzles]

    puzzles = editor.window.panels.puzzles
    assert puzzles.isHidden()
    editor.drop_files(*map(list_path, ("months", "officers", "greek")))
    assert (titles(), puzzles.isVisible()) == (["months", "officers", "greek"], True)
    view = puzzles.view
    QTest.mouseClick(
        view.viewport(),
        Qt.MouseButton.LeftButton,
        pos=view.visualRect(view.model().index(2, 0)).center(),
    )
    assert editor.texts() == word_list("greek")
    editor.do("puzzle_up")
    editor.do("duplicate_puzzle")
    view.model().setData(view.currentIndex(), "copy")
    assert titles() == ["months", "greek", "copy", "officers"]
    editor.do("delete_puzzle")
    assert (titles(), view.currentIndex().row()) == (["months", "greek", "officers"], 1)
    editor.press("Ctrl+Z")
    assert (editor.puzzle.title, view.currentIndex().row()) == ("copy", 2)


def test_a_word_that_should_cross_and_does_not_is_marked(editor):
    editor.paste(["stone", "notes", "fuzz"])
    editor.click("Every word crosses another")
    statuses = [editor.table.model().index(row, STATUS).data() for row in range(3)]
    assert statuses == ["Placed", "Placed", "Uncrossed"]


def test_a_pool_and_an_exact_message_are_set_up_in_the_window(editor):
    editor.will_answer(list_path("pool-books"))
    editor.do("import_pool")
    statuses = {editor.table.model().index(row, STATUS).data() for row in range(70)}
    assert (statuses, editor.puzzle.area.rows >= 15) == ({"Chosen", "Not used"}, True)
    assert ("optional words not used" in editor.status, "Now used: " in editor.notice) == (
        True,
        True,
    )
    editor.click_row("sonnet")
    editor.do("make_bonus")
    editor.control("Hidden message").insertPlainText("Reading is dreaming with open eyes")
    editor.click("Leave no random letters")
    assert "29 cells left for a message of 29" in editor.status
    assert (editor.placements()["sonnet"] is not None, problems(editor.puzzle)) == (True, [])
    editor.do("add_puzzle")
    assert not editor.puzzle.settings.exact


def test_the_seed_box_shows_only_a_seed_that_makes_the_grid_and_takes_the_same_one_again(editor):
    editor.type_into("Seed", "12")
    seeded = editor.puzzle
    editor.do("reroll_filler")
    assert editor.control("Seed").text() == ""
    editor.type_into("Seed", "12")
    assert (editor.puzzle, editor.control("Seed").text()) == (seeded, "12")
