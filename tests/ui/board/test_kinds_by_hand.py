import pytest
from PySide6.QtTest import QTest

from driver import press_button
from letterloom.book.book import Book
from letterloom.engine.runs import settle
from letterloom.engine.steps import finish
from letterloom.puzzle.board import Board
from letterloom.puzzle.difficulty import difficulty
from letterloom.puzzle.edits.placing import place_by_hand
from letterloom.puzzle.edits.words import set_times
from letterloom.puzzle.routes import shifted_route
from letterloom.ui.words.model import GROUP, STATUS
from samples import made, problems

BEND = (1, 1), (1, 2), (1, 3), (2, 3), (3, 3)
SNAKE = (5, 5), (5, 6), (6, 6), (6, 5), (7, 5)


def with_horse(editor, path, route=BEND, words=("horse", "sheep", "goat")):
    puzzle = place_by_hand(made(words, path=path, size=10), 1, route)
    editor.workspace.open(Book.of([finish(settle(puzzle))]))
    editor.settle()


def drag_along(editor, cells):
    editor.drag(cells[0], cells[1], drop=False)
    for cell in cells[2:]:
        QTest.mouseMove(editor.board.viewport(), editor.point(cell))
    editor.let_go(cells[-1])


def cell_text(editor, text, column):
    return editor.table.model().index(editor.texts().index(text), column).data()


def test_one_control_chooses_the_kind_and_snakes_have_no_directions(editor):
    editor.choose("Kind of puzzle", "Snakes")
    assert (editor.puzzle.settings.path, problems(editor.puzzle)) == ("snake", [])
    assert not editor.control("Directions").isEnabled()
    editor.press("Ctrl+Z")
    assert editor.control("Directions").isEnabled()


def test_a_kind_that_cannot_work_is_refused_and_the_control_goes_back(editor):
    editor.choose("Shape", "Heart")
    editor.choose("Kind of puzzle", "Words that wrap")
    assert "need a rectangle" in editor.notice
    assert editor.control("Kind of puzzle").currentText() == "Straight lines"


@pytest.mark.parametrize("path", ["bend", "snake"])
def test_a_word_is_moved_whole_by_its_first_letter(editor, path):
    with_horse(editor, path)
    editor.drag((1, 1), (4, 3))
    assert (editor.puzzle.routes[1], problems(editor.puzzle)) == (shifted_route(BEND, 3, 2), [])


@pytest.mark.parametrize(
    ("path", "to", "route"),
    [
        ("bend", (1, 4), ((1, 1), (1, 2), (1, 3), (1, 4), (2, 4))),
        ("snake", (2, 2), ((1, 1), (1, 2), (2, 2), (2, 3), (3, 3))),
    ],
)
def test_dragging_a_corner_reshapes_the_word(editor, path, to, route):
    with_horse(editor, path)
    editor.click_row("horse")
    editor.drag((1, 3), to)
    assert editor.puzzle.routes[1] == route


def test_a_word_that_is_dragged_over_an_edge_wraps(editor):
    with_horse(editor, "wrap", tuple((4, column) for column in range(5)))
    editor.click_row("horse")
    editor.drag((4, 0), (4, 8))
    assert editor.puzzle.routes[1] == ((4, 8), (4, 9), (4, 0), (4, 1), (4, 2))


def by_clicks(editor, cells):
    for cell in cells:
        editor.click_cell(cell)


def by_keys(editor, cells):
    editor.board.put_cursor(cells[0])
    for key in ("Space", "Right", "Down", "Left", "Down", "Space"):
        editor.press(key, wait=False)


@pytest.mark.parametrize("draw", [drag_along, by_clicks, by_keys])
def test_a_route_is_drawn_cell_by_cell_and_pinned_in_one_undo_step(editor, draw):
    with_horse(editor, "snake")
    before = editor.puzzle
    editor.click_row("sheep")
    editor.do("draw_route")
    draw(editor, SNAKE)
    editor.settle()
    assert (editor.puzzle.routes[2], editor.pinned()) == (SNAKE, {"horse", "sheep"})
    assert editor.board.tool is editor.board.place_tool
    editor.press("Ctrl+Z")
    assert editor.puzzle == before


def test_a_drawn_route_that_breaks_the_rule_says_so_and_escape_gives_up(editor):
    with_horse(editor, "snake")
    before = editor.puzzle
    editor.click_row("goat")
    editor.do("draw_route")
    drag_along(editor, [(8, 0), (8, 3)])
    assert "must turn" in editor.notice
    editor.press("Esc")
    assert (editor.puzzle, editor.board.tool) == (before, editor.board.place_tool)


@pytest.mark.parametrize("path", ["wrap", "bend", "snake"])
@pytest.mark.parametrize("action", ["turn", "reverse", "centre"])
def test_the_commands_for_words_keep_a_puzzle_of_any_kind_fair(editor, path, action):
    editor.workspace.open(Book.of([made("months", path=path, size=14)]))
    before = editor.puzzle.routes
    editor.workspace.selection.select_words([1])
    editor.do(action)
    assert editor.puzzle.routes != before and problems(editor.puzzle) == []


@pytest.mark.parametrize("path", ["wrap", "bend", "snake"])
def test_two_words_of_any_kind_can_be_made_to_cross(editor, path):
    editor.workspace.open(Book.of([made(["horse", "lamb", "sheep"], path=path, size=10)]))
    editor.workspace.selection.select_words([1, 3])
    editor.do("cross")
    assert len({*editor.puzzle.routes[1]} & {*editor.puzzle.routes[3]}) == 1
    assert editor.pinned() == {"horse", "sheep"}


def test_a_word_is_hidden_several_times_and_each_copy_can_be_moved(editor):
    with_horse(editor, "snake")
    editor.click_row("goat")
    editor.will_answer(lambda dialog: (dialog.setIntValue(3), dialog.accept()))
    editor.do("times")
    assert (cell_text(editor, "goat", STATUS), len(editor.puzzle.routes)) == ("3 times", 5)
    copy = editor.puzzle.word(3).answer_ids()[2]
    editor.workspace.selection.select_words([copy])
    editor.do("centre")
    assert editor.puzzle.pinned == {1, copy}
    assert editor.workspace.selection.words == (copy,)
    editor.do("delete")
    assert len(editor.puzzle.routes) == 2


def test_a_word_is_left_out_of_the_grid_and_put_back(editor):
    with_horse(editor, "bend")
    editor.click_row("goat")
    editor.do("absent")
    assert (cell_text(editor, "goat", STATUS), len(editor.puzzle.routes)) == ("Not in grid", 2)
    assert "as often as it should" in editor.status
    editor.do("absent")
    assert len(editor.puzzle.routes) == 3


def test_a_subheading_gets_a_column_and_leaves_the_grid_alone(editor):
    with_horse(editor, "bend")
    before = editor.puzzle.filler
    assert editor.table.isColumnHidden(GROUP)
    editor.click_row("goat")
    editor.will_answer(lambda dialog: (dialog.setTextValue("Farm"), dialog.accept()))
    editor.do("subheading")
    assert (cell_text(editor, "goat", GROUP), editor.puzzle.filler) == ("Farm", before)
    assert not editor.table.isColumnHidden(GROUP)


def test_a_book_is_aimed_at_a_rising_difficulty_in_one_undo_step(editor):
    editor.workspace.open(book := Book.of([made("months", seed=seed) for seed in range(3)]))

    def answer(dialog):
        dialog.scope.setCurrentIndex(1)
        dialog.first.setValue(3)
        dialog.last.setValue(7)
        press_button(dialog, "Lay Out Again")

    editor.will_answer(answer)
    editor.do("aim")
    ratings = [difficulty(Board(puzzle)) for puzzle in editor.workspace.book.puzzles]
    assert ratings == pytest.approx([3, 5, 7], abs=0.5)
    assert f"now {', '.join(map(str, ratings))}." in editor.notice
    editor.press("Ctrl+Z")
    assert editor.workspace.book.puzzles == book.puzzles


def test_a_difficulty_that_is_out_of_reach_says_why(editor):
    editor.will_answer(lambda dialog: (dialog.first.setValue(15), dialog.accept()))
    editor.do("aim")
    assert "To make it harder" in editor.notice


def play(editor, puzzle):
    editor.workspace.open(Book.of([puzzle]))
    editor.press("F5")
    editor.board = editor.window.play.screen.board
    return editor.window.play.screen


def by_its_ends(editor, cells):
    by_clicks(editor, [cells[-1], cells[0]])


@pytest.mark.parametrize("trace", [drag_along, by_clicks, by_keys, by_its_ends])
def test_a_snake_is_traced_in_play(editor, trace):
    screen = play(
        editor,
        finish(settle(place_by_hand(made(["horse", "goat"], path="snake", size=10), 1, SNAKE))),
    )
    if trace is by_keys:
        editor.press("Up", wait=False)
    trace(editor, SNAKE)
    assert dict(screen.session.game.found) == {1: SNAKE}


@pytest.mark.parametrize("path", ["wrap", "bend"])
def test_a_whole_puzzle_with_twists_is_solved_in_play(editor, path):
    draft = set_times(set_times(made("months", path=path, blanks=20), [5], 2), [6], 0)
    screen = play(editor, finish(settle(draft, follows_list=True)))
    routes = editor.workspace.board.routes
    for word, route in routes.items():
        by_its_ends(editor, route)
        if word == 5:  # one of its two copies
            assert next(x for x in screen.bank.rows if x.entry.word == 5).found_order is None
    assert "every word. JUNE is not in the grid." in screen.comment.text()
    assert screen.session.game.filled_blanks() == editor.workspace.board.blanks & {
        *sum(routes.values(), ())
    }


def test_a_word_that_wraps_need_be_dragged_only_to_the_edge(editor):
    route = (4, 8), (4, 9), (4, 0), (4, 1), (4, 2)
    puzzle = place_by_hand(made(["horse", "goat"], path="wrap", size=10), 1, route)
    screen = play(editor, finish(settle(puzzle)))
    editor.drag((4, 8), (4, 9))
    assert dict(screen.session.game.found) == {1: route}


def test_reveal_says_that_an_absent_word_is_not_there_and_shows_no_other(editor):
    screen = play(editor, finish(settle(set_times(made("months"), [6], 0))))
    screen.bank.choose(6)
    screen.controls.reveal.click()
    assert (screen.comment.text(), screen.session.game.found) == ("JUNE is not in the grid.", {})
