import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAccessible, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from driver import press_button
from letterloom.book.book import Book
from letterloom.puzzle.routes import first_direction
from letterloom.ui.words.model import DIRECTION
from samples import line, made, problems

CONTROL = Qt.KeyboardModifier.ControlModifier


def held(editor):
    return editor.board.hand.ghost.first[1]


def select(editor, *texts):
    editor.workspace.selection.select_words(map(editor.id, texts))


def move_to(editor, cell):
    QTest.mouseMove(editor.board.viewport(), editor.point(cell))


def roll_wheel(editor):
    at, viewport = QPointF(), editor.board.viewport()
    rest = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    QApplication.sendEvent(viewport, QWheelEvent(at, at, QPoint(), QPoint(0, -120), *rest, False))


def shared_cells(editor, one, other):
    homes = editor.workspace.board.routes
    return {*homes[editor.id(one)]} & {*homes[editor.id(other)]}


def test_a_word_dropped_on_any_mark_is_taken_and_moves_no_other(roomy):
    marks, before = dict(roomy.board.hand.starts(roomy.id("dog"))), roomy.placements()
    turning = [cell for cell, ways in marks.items() if "E" not in ways]
    assert len(turning) > 10
    for number, cell in enumerate(turning[::4]):
        if number % 2:
            roomy.drag((5, 2), cell)
        else:
            roomy.drag_from_table("dog", cell)
        now = roomy.placements()
        assert (now["dog"][:2], now["dog"][2] in marks[cell]) == (cell, True)
        assert (now["cat"], now["owl"]) == (before["cat"], before["owl"])
        roomy.press("Ctrl+Z")


@pytest.mark.parametrize(
    "turn",
    [
        lambda editor: editor.press("Ctrl+T"),
        lambda editor: QTest.mouseClick(editor.board.viewport(), Qt.MouseButton.RightButton),
        roll_wheel,
    ],
)
@pytest.mark.parametrize("letter", [0, 1])
def test_a_word_turned_in_a_drag_stays_under_the_pointer_and_stays_turned(roomy, turn, letter):
    roomy.drag((5, 2 + letter), (4, 7), drop=False)
    turn(roomy)
    assert (held(roomy)[letter], first_direction(held(roomy))) == ((4, 7), "SE")
    move_to(roomy, (6, 8))
    roomy.let_go((6, 8))
    dog = roomy.puzzle.routes[roomy.id("dog")]
    assert (dog[letter], first_direction(dog)) == ((6, 8), "SE")


def test_a_word_turned_by_its_last_letter_slides_to_where_it_has_room(roomy):
    roomy.drag((1, 4), (-3, 2))
    assert roomy.placements()["cat"] == (2, 2, "N")


def test_two_names_are_crossed_with_the_mouse_alone(editor):
    editor.paste(["Amelia", "Oliver", "wedding", "cake"])
    editor.click_row("Amelia")
    press_button(editor.window.stage, "Cross with Another")
    editor.click_row("Oliver")
    rings = editor.board.crosser.crossings_by_cell()
    assert {editor.workspace.board.letter(cell) for cell in rings} == {"E", "L", "I"}
    ring = list(rings)[-1]
    letter = editor.workspace.board.letter(ring)
    editor.click_cell(ring)
    editor.settle()
    (shared,) = shared_cells(editor, "Amelia", "Oliver")
    assert (editor.workspace.board.letter(shared), editor.pinned()) == (
        letter,
        {"Amelia", "Oliver"},
    )
    seen = set()
    for _ in range(4):
        press_button(editor.window.stage, "Cross Them")
        editor.settle()
        seen.add((editor.placements()["Amelia"], editor.placements()["Oliver"]))
        assert (len(shared_cells(editor, "Amelia", "Oliver")), problems(editor.puzzle)) == (1, [])
    assert len(seen) == 4


def test_an_automatic_board_grows_for_two_words_to_cross(editor):
    select(editor, "Saturn", "telescope")
    editor.press("Ctrl+J")
    assert (len(shared_cells(editor, "Saturn", "telescope")), problems(editor.puzzle)) == (1, [])


def test_words_that_cannot_cross_are_told_why(roomy):
    select(roomy, "cat", "dog")
    assert roomy.notice == "“cat” and “dog” have no letter at which to cross."


def test_several_words_move_together_in_one_step(roomy):
    before = roomy.puzzle
    roomy.click_cell((1, 3))
    QTest.mouseClick(
        roomy.board.viewport(), Qt.MouseButton.LeftButton, CONTROL, roomy.point((5, 3))
    )
    roomy.drag((1, 4), (5, 4))  # cat to where dog was, and dog onto owl
    assert (roomy.placements()["cat"], roomy.placements()["dog"]) == ((5, 2, "E"), (9, 2, "E"))
    assert problems(roomy.puzzle) == []
    for keys in ("Shift+Right", "Up", "Return"):
        roomy.press(keys)
    assert (roomy.placements()["cat"], roomy.placements()["dog"]) == ((4, 3, "E"), (8, 3, "E"))
    roomy.press("Ctrl+Z")
    roomy.press("Ctrl+Z")
    assert roomy.puzzle == before


def test_a_word_or_a_group_is_centred_and_half_a_cell_is_owned_up_to(roomy):
    select(roomy, "cat")
    roomy.press("Ctrl+Shift+G")
    assert (roomy.placements()["cat"], "half a cell" in roomy.notice) == ((1, 4, "E"), True)
    roomy.set_size(13)
    roomy.board.hand.hold({roomy.id("dog"): line(5, 2, "E", 3)})
    roomy.board.hand.drop()
    select(roomy, "cat", "dog")
    roomy.do("centre")
    assert (roomy.placements()["cat"], roomy.placements()["dog"]) == ((4, 6, "E"), (8, 4, "E"))
    assert "half" not in roomy.notice


def test_with_the_answers_hidden_a_trace_moves_nothing_and_no_direction_shows(roomy):
    roomy.press("Ctrl+Shift+A")
    before = roomy.puzzle
    roomy.drag((5, 2), (5, 4))
    assert (roomy.puzzle, roomy.workspace.selection.words) == (before, ())
    assert (roomy.table.isColumnHidden(DIRECTION), "Play" in roomy.notice) == (True, True)


def test_a_shape_is_drawn_on_a_cleared_board_mirrored_filled_and_inverted(editor):
    def command(name):
        press_button(editor.window.stage, name)
        editor.settle()
        return set(editor.puzzle.area.reading_order())

    editor.workspace.open(Book.of([made(["cat", "dog"], size=9)]))
    editor.click("Paint Cells")
    command("Clear")
    for start, end in (((1, 4), (1, 1)), ((2, 1), (7, 1)), ((7, 2), (7, 4))):
        editor.drag(start, end)
    square = {(row, column) for row in range(1, 8) for column in range(1, 8)}
    assert command("Mirror") == {cell for cell in square if {1, 7} & {*cell}}
    assert (command("Fill Inside"), problems(editor.puzzle)) == (square, [])
    assert (command("Invert") & square, len(command("Fill All"))) == (set(), 81)


def test_a_shape_is_made_from_typed_text(editor):
    editor.will_answer(lambda dialog: (dialog.setTextValue("50"), dialog.accept()))
    editor.choose("Shape", "From text…")
    assert (editor.puzzle.shape.name, problems(editor.puzzle)) == ("50", [])


def test_the_message_field_shows_a_long_quotation_whole(editor):
    field = editor.control("Hidden message")
    short = field.height()
    field.insertPlainText("It was the best of times,\nit was the worst of times. " * 3)
    editor.settle()
    assert field.viewport().height() >= field.document().size().height() > 2 * short
    assert editor.puzzle.message.text.startswith("It was the best of times, it was")


def test_a_lost_message_is_named_however_many_words_are_lost_too(editor):
    words = [f"{a}{b}{c}longword" for a in "bc" for b in "aeiou" for c in "mn"]
    editor.workspace.open(Book.of([made([*words, "cat"], size=4, message="far too long " * 3)]))
    editor.will_answer("Go Back")
    editor.do("export")
    first, *_, last = editor.messages[0].splitlines()
    assert (first.startswith("The hidden message"), last) == (
        True,
        "And 18 more problems like that.",
    )
    assert "hidden message" in editor.status


def test_a_screen_reader_is_told_the_cell_its_word_and_each_result(roomy, monkeypatch):
    said = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda x: said.append(x.message()))
    roomy.click_cell((5, 1))
    for keys in ("Right", "Space", "Shift+Down", "Return"):
        roomy.press(keys)
    expected = [
        "D, row 6, column 3. Letter 1 of “dog”. Direction: Right.",
        "Start of “dog”: row 6, column 3. Direction: Right.",
        "Start of “dog”: row 7, column 3. Direction: Right. “dog” fits here.",
        "Start of “dog”: row 7, column 3. Direction: Right. The word is pinned.",
    ]
    assert [text for text in said if text in expected] == expected
    assert [text for text in said if "each word appears once" in text]
    roomy.press("Q")
    assert "Only filler letters" in said[-1]


def test_a_box_dragged_round_words_selects_them(roomy):
    roomy.drag((0, 0), (6, 6))
    assert roomy.workspace.selection.words == (roomy.id("cat"), roomy.id("dog"))


def test_the_wheel_turns_a_word_that_is_held_by_its_last_letter(roomy):
    roomy.drag((5, 4), (5, 8), drop=False)
    roll_wheel(roomy)
    assert (held(roomy)[2], first_direction(held(roomy))) == ((5, 8), "SE")


def test_a_shape_with_no_middle_takes_a_centred_word_as_near_as_it_can(editor):
    editor.workspace.open(Book.of([made(["cat", "dog"], shape="text:O")]))
    select(editor, "cat")
    editor.do("centre")
    assert ("nearest place" in editor.notice, editor.pinned()) == (True, {"cat"})
