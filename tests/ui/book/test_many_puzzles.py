import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from driver import wait_until
from letterloom.book.book import Book
from letterloom.book.class_sets.making import with_roster
from samples import copies_of, line, made, problems

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def changed_positions(before, after):
    return [at for at, item in enumerate(after.items) if item != before.items[at]]


@pytest.mark.parametrize(
    "change",
    [
        lambda e: e.type_into("Rows", "14"),
        lambda e: e.click("Hard"),
        lambda e: e.choose("Shape", "Heart"),
        lambda e: e.choose("Letters", "lower case"),
        lambda e: e.type_into("Hidden message", "Well done"),
        lambda e: e.press("Ctrl+R"),
        lambda e: e.press("Ctrl+Shift+F"),
    ],
)
@pytest.mark.parametrize(
    ("select", "positions"),
    [
        (lambda e: e.click_puzzle(1), [1]),
        (lambda e: (e.click_puzzle(1), e.click_puzzle(3, CTRL)), [1, 3]),
        (lambda e: e.choose("Apply to", "Whole book (5)"), [0, 1, 2, 3, 4]),
    ],
)
def test_a_change_applies_to_the_selection_as_one_undo_step(shelf, change, select, positions):
    select(shelf)
    before = shelf.document.book
    change(shelf)
    after = shelf.document.book
    assert changed_positions(before, after) == positions
    assert [problems(puzzle) for puzzle in after.puzzles] == [[]] * 5
    shelf.press("Ctrl+Z", wait=False)
    assert (shelf.document.book, shelf.is_busy()) == (before, False)
    shelf.press("Ctrl+Shift+Z", wait=False)
    assert (shelf.document.book, shelf.is_busy()) == (after, False)


def test_settings_that_differ_show_as_mixed_and_any_choice_evens_them(shelf):
    shelf.choose("Letters", "lower case")
    shelf.click_puzzle(2, SHIFT)
    box = shelf.control("Letters")
    assert (box.currentIndex(), box.placeholderText()) == (-1, "Mixed")
    assert shelf.control("Apply to").currentText() == "3 selected puzzles"
    shelf.choose("Letters", "CAPITALS")
    assert {puzzle.settings.case for puzzle in shelf.document.book.puzzles} == {"upper"}


def test_a_puzzle_that_refuses_a_change_is_named_and_the_others_take_it(shelf):
    shelf.click_puzzle(3)
    shelf.type_into("Rows", "20")
    shelf.board.hand.hold({shelf.id("pilot"): line(15, 1, "E", 5)})
    shelf.board.hand.drop()
    assert shelf.pinned() == {"pilot"}
    shelf.click_puzzle(0)
    shelf.press("Ctrl+A")
    shelf.type_into("Rows", "10")
    assert [puzzle.area.rows for puzzle in shelf.document.book.puzzles] == [10, 10, 10, 20, 10]
    assert shelf.notice.startswith("Puzzle 4: That would cut the pinned word “pilot”")


def test_a_new_puzzle_takes_the_books_settings_and_not_one_puzzles(shelf):
    shelf.do("select_puzzles")
    shelf.click("Hard")
    shelf.click_puzzle(0)
    shelf.choose("Shape", "Star")
    shelf.do("add_puzzle")
    assert (len(shelf.puzzle.settings.directions), shelf.puzzle.shape) == (8, None)


def test_page_settings_are_for_the_whole_book_unless_the_user_says_otherwise(shelf):
    def banks():
        return [shelf.document.book.look_of(m).bank for m in shelf.document.book.items]

    shelf.press("Ctrl+2")
    shelf.choose("Show", "Scrambled words")
    assert banks() == ["scrambled"] * 5
    shelf.choose("Apply to", "This puzzle")
    shelf.choose("Show", "Only how many")
    assert banks() == ["count"] + ["scrambled"] * 4
    assert not shelf.control("Paper").isEnabled()


def test_the_list_shows_each_puzzles_size_and_standing_and_f8_goes_to_a_fault(editor):
    puzzles = [made(["cat"], size=5), made(["cat", "hamster"], size="4x5", title="Pets"), made([])]
    editor.workspace.open(with_roster(Book.of(puzzles), 1, copies_of(2)))
    assert editor.puzzle_rows()[1] == ["2. No name: Untitled", "…", "Waiting"]
    wait_until(
        lambda: (
            editor.window.panels.puzzles.summary.text()
            == "2 ready, 1 with a problem, 1 with no words"
        )
    )
    assert editor.puzzle_rows()[1:3] == [
        ["2. No name: Untitled", "5 × 5", "Ready"],
        ["3. Pets", "4 × 5", "Problem"],
    ]
    editor.press("F8")
    assert editor.puzzle.title == "Pets"


def test_several_puzzles_are_moved_copied_and_deleted_together(shelf):
    def weeks():
        return "".join(puzzle.title[-1] for puzzle in shelf.document.book.puzzles)

    shelf.click_puzzle(1)
    shelf.click_puzzle(2, SHIFT)
    shelf.do("puzzle_down")
    assert weeks() == "14235"
    shelf.do("duplicate_puzzle")
    assert weeks() == "1423235"
    shelf.press("Del")
    assert weeks() == "14235"
    shelf.press("Ctrl+Z")
    assert shelf.window.panels.puzzles.view.selected_rows() == [4, 5]


def test_the_list_can_be_made_wider_and_stays_so(shelf):
    panels, view = shelf.window.panels, shelf.window.panels.puzzles.view
    before = view.width()
    panels.moveSplitter(panels.handle(1).x() + 20, 1)
    shelf.settle()
    assert view.width() == before + 20
    book = shelf.document.book
    shelf.do("new")
    shelf.workspace.open(book)
    shelf.settle()
    assert view.width() == before + 20


def test_one_arrow_or_one_side_leaves_each_puzzle_the_rest_of_its_own(shelf):
    shelf.click("Easy")
    shelf.set_size(12)
    shelf.type_into("Columns", "20")
    shelf.click_puzzle(1)
    shelf.set_size(10)
    shelf.click_puzzle(0, CTRL)
    assert not shelf.control("Down and right").isChecked()
    shelf.click("Up")
    shelf.type_into("Rows", "11")
    first, second = (puzzle.settings for puzzle in shelf.document.book.puzzles[:2])
    assert (first.directions, second.directions) == (("E", "S", "N"), ("E", "SE", "S", "N", "NE"))
    assert (first.size, second.size) == ((11, 20), (11, 10))


def test_a_book_is_sorted_by_difficulty_which_is_shown_in_words(editor):
    levels = ["hard", "easy", "medium"]
    editor.workspace.open(
        Book.of([made("spelling-20", title=x, directions=x, size=16) for x in levels])
    )
    assert editor.window.status.difficulty.text().startswith("Difficulty: hard")
    editor.do("sort_puzzles")
    assert [puzzle.title for puzzle in editor.document.book.puzzles] == ["easy", "medium", "hard"]
    model = editor.window.panels.puzzles.model
    wait_until(
        lambda: [model.index(row, 3).data() for row in range(3)] == ["easy", "medium", "hard"], 20
    )


def test_home_and_end_go_to_the_first_and_last_puzzle(editor):
    editor.workspace.open(Book.of([made(["cat"])] * 3))
    for key, position in ((Qt.Key.Key_End, 2), (Qt.Key.Key_Home, 0)):
        QTest.keyClick(editor.window.panels.puzzles.view, key)
        assert editor.workspace.selected_positions() == [position]
