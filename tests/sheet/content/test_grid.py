from dataclasses import replace

from letterloom.book.look import Look
from letterloom.puzzle.board import Board
from letterloom.puzzle.edits.entries import set_message
from letterloom.puzzle.edits.words import set_role
from letterloom.puzzle.geometry import Area
from letterloom.sheet.content.grid import CellStyle, key_grid, sheet_grid
from samples import by_hand, id_of

PETS = by_hand(
    ["CATX", "QDOG", "OWLZ", "JKVY"], {"cat": (0, 0, "E"), "dog": (1, 1, "E"), "owl": (2, 0, "E")}
)


def test_the_first_letter_of_a_bonus_word_is_not_marked():
    puzzle = set_role(PETS, [id_of(PETS, "dog")], "bonus")
    grid = sheet_grid(Board(puzzle), Look(mark_first_letters=True))
    assert sorted(grid.marked("spot")) == [(0, 0), (2, 0)]


def test_every_other_row_is_shaded_within_the_shape_and_under_a_mark():
    puzzle = replace(PETS, area=Area(4, 4, frozenset({(3, 1)})))
    grid = sheet_grid(Board(puzzle), Look(shade_rows=True, mark_first_letters=True))
    assert list(grid.shaded_runs()) == [(1, 0, 4), (3, 0, 1), (3, 2, 4)]
    assert grid.style((1, 1)) == CellStyle(is_shaded=True, mark="spot")


def test_a_key_has_bold_answers_a_boxed_message_and_faint_filler():
    grid = key_grid(Board(set_message(PETS, "x")), Look(shade_rows=True))
    assert [grid.style(cell) for cell in ((0, 0), (0, 3), (1, 0))] == [
        CellStyle(is_bold=True),
        CellStyle(mark="box"),
        CellStyle(is_faint=True),
    ]
    assert (grid.is_bold(), list(grid.shaded_runs())) == (False, [])
