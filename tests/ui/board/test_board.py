from dataclasses import replace

from PySide6.QtCore import QPointF
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from driver import wait_until
from letterloom.book.book import Book
from letterloom.ui.words.model import WORD
from pixels import has_colour
from samples import by_hand, made, problems


def test_selecting_a_word_in_one_view_highlights_it_in_the_other(roomy):
    plain = roomy.board.grab().toImage()
    roomy.click_row("dog")
    assert roomy.workspace.selection.word == roomy.id("dog")
    assert roomy.board.grab().toImage() != plain
    roomy.click_cell((9, 3))
    assert roomy.table.selected_words() == [roomy.id("owl")]


def test_hiding_the_answers_leaves_no_colour_on_the_board(editor):
    assert has_colour(editor.board)
    editor.press("Ctrl+Shift+A")
    assert not has_colour(editor.board)


def test_dragging_moves_a_word_and_pins_it(roomy):
    roomy.drag((5, 3), (7, 8))
    assert roomy.placements()["dog"] == (7, 7, "E")
    assert roomy.pinned() == {"cat", "dog"}
    assert problems(roomy.puzzle) == []


def test_dragging_the_last_letter_turns_a_word_even_against_the_compass(roomy):
    roomy.drag((5, 4), (3, 0))
    assert roomy.placements()["dog"] == (5, 2, "NW")
    assert "switched off" in roomy.window.words.findings.item(0).text()


def test_an_unpinned_word_makes_way_in_the_same_undo_step(roomy):
    before = roomy.placements()
    roomy.drag((5, 3), (9, 3), drop=False)
    assert roomy.board.hand.ghost.fit.clashes == {(9, 2), (9, 3), (9, 4)}
    assert "would move “owl”" in roomy.notice
    roomy.let_go((9, 3))
    assert roomy.placements()["dog"] == before["owl"]
    assert problems(roomy.puzzle) == []
    roomy.press("Ctrl+Z")
    assert roomy.placements() == before


def test_a_drop_on_a_pinned_word_or_off_the_board_is_refused(roomy):
    before = roomy.puzzle
    roomy.drag((5, 3), (1, 4))
    assert "pinned word “cat”" in roomy.notice
    roomy.drag((5, 3), (5, 11))
    assert "off the board" in roomy.notice
    assert roomy.puzzle == before


def test_a_word_is_dragged_in_from_the_table(roomy):
    roomy.choose("Overlap", "Never")
    roomy.click("Easy")
    roomy.drag_from_table("owl", (4, 6))
    assert roomy.placements()["owl"][:2] == (4, 6)
    assert "owl" in roomy.pinned()


def test_an_unplaced_word_is_dragged_in_from_the_table(editor):
    editor.paste(["cat", "hedgehog"])
    editor.type_into("Rows", "4")
    editor.click("Easy")
    editor.click("Right")
    assert editor.placements()["hedgehog"] is None
    editor.drag_from_table("hedgehog", (0, 0))
    assert editor.placements()["hedgehog"] == (0, 0, "E")
    assert problems(editor.puzzle) == []


def test_the_keyboard_moves_turns_reverses_and_deletes(roomy):
    roomy.click_cell((5, 1))
    for keys in ("Right", "Space", "Shift+Down", "Shift+Right", "Right"):
        roomy.press(keys)
    assert roomy.placements()["dog"] == (5, 2, "E")
    roomy.press("Return")
    assert roomy.placements()["dog"] == (6, 4, "E")
    roomy.press("Ctrl+T")
    assert roomy.placements()["dog"] == (5, 4, "SE")
    roomy.press("Ctrl+B")
    assert roomy.placements()["dog"] == (7, 6, "NW")
    roomy.press("Shift+Up")
    roomy.press("Esc")
    assert (roomy.board.hand.ghost, roomy.placements()["dog"]) == (None, (7, 6, "NW"))
    roomy.press("Del")
    assert roomy.texts() == ["cat", "owl"]


def test_the_context_menu_acts_on_the_word(roomy):
    roomy.click_cell((5, 3))
    at = roomy.point((5, 3))
    QApplication.sendEvent(
        roomy.board.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, at)
    )
    wait_until(QApplication.activePopupWidget)
    menu = QApplication.activePopupWidget()
    next(action for action in menu.actions() if action.text() == "Re&verse").trigger()
    menu.close()
    roomy.settle()
    assert roomy.placements()["dog"] == (5, 4, "W")


def test_typed_letters_that_spell_a_repeat_are_flagged_and_can_be_found(roomy):
    for column, letter in enumerate("DOG"):
        roomy.click_cell((11, column + 8))
        roomy.press(letter)
    assert "“dog” also reads at row 12, column 9, going right" in roomy.status
    roomy.press("F8")
    assert {(11, 8), (11, 9), (11, 10)} <= set(roomy.board.marked)
    roomy.press("Ctrl+Shift+F")
    assert roomy.workspace.board.letters[11][8:11] == list("DOG")
    roomy.press("Backspace")
    assert (len(roomy.puzzle.typed), problems(roomy.puzzle)) == (2, [])


def test_painting_takes_cells_out_and_puts_them_back(roomy):
    roomy.click("Paint Cells")
    roomy.drag((5, 0), (5, 5))
    assert roomy.puzzle.area.outside == {(5, column) for column in range(6)}
    assert problems(roomy.puzzle) == []
    roomy.drag((5, 0), (5, 2))
    assert len(roomy.puzzle.area.outside) == 3
    roomy.drag((1, 2), (1, 3))
    assert "cut the pinned word “cat”" in roomy.notice


def test_a_message_too_long_for_a_fixed_size_says_how_many_cells_are_missing(editor):
    editor.paste(["cat", "dog"])
    editor.choose("Overlap", "Never")
    editor.set_size(4)
    editor.control("Hidden message").insertPlainText("abcdefghijklmnopqrstu")
    editor.settle()
    assert "11 cells are missing" in editor.status


def test_a_message_may_begin_with_punctuation(editor):
    editor.type_into("Hidden message", '"Hi!"')
    assert editor.puzzle.message == ('"Hi!"', ("H", "I"))


def test_zooming_keeps_the_cell_under_the_pointer_and_fit_undoes_it(editor):
    editor.set_size(60)
    fitted = editor.board.cell_size
    editor.board.zoom(3)
    at = QPointF(editor.point((25, 33)))
    editor.board.zoom(2, at)
    assert editor.board.cell_at(at) == (25, 33)
    editor.press("Ctrl+0")
    assert editor.board.cell_size == fitted


def test_deleting_words_while_one_is_held_lets_go_of_it(roomy):
    roomy.drag((5, 2), (9, 2), drop=False)
    roomy.do("select_all")
    roomy.do("delete")
    roomy.let_go((9, 2))
    assert (roomy.texts(), roomy.board.hand.ghost) == ([], None)


def test_a_deleted_word_cannot_be_selected_from_the_board_that_is_still_on_show(roomy):
    roomy.click_cell((5, 3))
    roomy.do("delete", wait=False)
    roomy.press("Space", wait=False)
    assert roomy.workspace.selection.words == ()


def test_a_new_audit_does_not_move_the_selection_or_leave_marks(editor):
    editor.paste(["rose", "primrose", "x"])
    editor.press("F8")
    editor.press("Ctrl+R")
    assert (editor.workspace.selection.words, editor.board.marked) == ((editor.id("x"),), ())


def test_a_word_that_a_retyped_pin_pushes_aside_is_named(editor):
    rows = ["CATQJK", "OZXVQJ", "WKZXVQ", "JQKZXV", "VJQKZX", "XVJQKZ"]
    puzzle = by_hand(rows, {"cat": (0, 0, "E"), "cow": (0, 0, "S")}, size=(6, 6))
    editor.workspace.open(Book.of([replace(puzzle, pinned=frozenset({1}))]))
    editor.edit_cell("cat", WORD, "hen")
    assert (editor.placements()["hen"], editor.pinned()) == ((0, 0, "E"), {"hen"})
    assert editor.notice == "“cow” also had to move, to make room."


def test_words_that_had_to_move_beyond_those_promised_are_named(editor):
    editor.workspace.open(Book.of([made(["cat", "owl"], size="2x3", directions="E")]))
    before = editor.placements()
    editor.click_row("cat")
    editor.press("Ctrl+Shift+R")
    assert editor.placements() == {"cat": before["owl"], "owl": before["cat"]}
    assert editor.notice == "“owl” also had to move, to make room."
