from dataclasses import replace

import pytest

from letterloom.base.errors import LetterloomError
from letterloom.puzzle.board import Board
from letterloom.puzzle.directions import preset_directions
from letterloom.puzzle.edits import placing
from letterloom.puzzle.edits.entries import rename_word, set_spelling
from letterloom.puzzle.edits.painting import every_cell, with_cells
from letterloom.puzzle.edits.resizing import set_shape, set_size
from letterloom.puzzle.edits.words import set_directions, set_overlap
from letterloom.puzzle.shapes.shape import area_of, size_for_side
from letterloom.puzzle.shapes.silhouettes import built_in_shape, shape_names
from samples import by_hand, id_of, line, made

CAT, COW, DOG = 1, 2, 3


@pytest.fixture
def pets():
    places = {"cat": (0, 0, "E"), "cow": (0, 0, "S"), "dog": (4, 2, "E")}
    return by_hand(["CATQQ", "OQQQQ", "WQQQQ", "QQQQQ", "QQDOG"], places)


def test_a_drop_pins_the_word_and_lifts_unpinned_words_in_its_way(pets):
    after = placing.place_by_hand(pets, DOG, line(0, 1, "E", 3))
    assert after.pinned == {DOG}
    assert [word.text for word in after.waiting()] == ["cat"]


def test_a_drop_that_agrees_with_a_crossing_word_moves_nothing(pets):
    assert not placing.place_by_hand(pets, DOG, line(1, 1, "SE", 3)).waiting()


def test_a_clash_with_a_pinned_word_is_refused_by_name(pets):
    with pytest.raises(LetterloomError, match="pinned word “cat”"):
        placing.place_by_hand(placing.pin(pets, [CAT]), DOG, line(0, 1, "E", 3))


@pytest.mark.parametrize(
    "change",
    [
        lambda puzzle: set_size(puzzle, (4, 4)),
        lambda puzzle: set_shape(set_size(puzzle, puzzle.area[:2]), built_in_shape("diamond")),
        lambda puzzle: with_cells(puzzle, every_cell(puzzle.area) - {(4, 4)}),
    ],
)
def test_a_size_or_shape_that_cuts_a_pin_is_refused_by_name(pets, change):
    with pytest.raises(LetterloomError, match="cut the pinned word “dog”"):
        change(placing.pin(pets, [DOG]))


def test_switching_a_direction_off_lifts_only_unpinned_words_that_use_it(pets):
    after = set_directions(placing.pin(pets, [DOG]), ["S"])
    assert set(after.routes) == {COW, DOG}
    assert set(placing.unpin(after, [DOG]).routes) == {COW}


def test_the_last_direction_cannot_be_switched_off(pets):
    with pytest.raises(LetterloomError, match="At least one direction"):
        set_directions(pets, [])


def test_an_overlap_rule_that_pins_break_is_refused(pets):
    with pytest.raises(LetterloomError, match="“cat”, “cow”"):
        set_overlap(placing.pin(pets, [CAT, COW]), "none")


def test_a_renamed_word_keeps_its_place_only_if_it_fits(pets):
    assert rename_word(pets, CAT, "camel").routes == {**pets.routes, CAT: line(0, 0, "E", 5)}
    assert CAT not in rename_word(pets, CAT, "hen").routes
    assert CAT not in rename_word(placing.pin(pets, [CAT]), CAT, "caterpillar").pinned
    with pytest.raises(LetterloomError, match="in the list already"):
        rename_word(pets, CAT, "D-O-G")


def test_a_change_of_case_keeps_every_place_pin_and_typed_letter():
    puzzle = made("spelling-20", size=15)
    puzzle = placing.pin(puzzle, [id_of(puzzle, "friend")])
    cell = next(c for c in puzzle.area.reading_order() if c not in Board(puzzle).words_at)
    puzzle = placing.type_letter(puzzle, cell, "Z")
    after = set_spelling(puzzle, replace(puzzle.settings, case="lower"))
    assert (after.routes, after.pinned) == (puzzle.routes, puzzle.pinned)
    assert after.typed == {cell: "z"}


def test_only_filler_can_be_typed_over(pets):
    with pytest.raises(LetterloomError, match="belongs to “cat”"):
        placing.type_letter(pets, (0, 1), "X")


def test_presets_mirror_for_right_to_left_scripts():
    assert set(preset_directions("medium", right_to_left=True)) == {"W", "S", "SW", "NW"}


@pytest.mark.parametrize("name", [name for name in shape_names() if name != "pumpkin"])
@pytest.mark.parametrize("side", [11, 16, 25])
def test_a_symmetrical_shape_stays_symmetrical(name, side):
    shape = built_in_shape(name)
    area = area_of(shape, *size_for_side(shape, side))
    assert area.outside
    assert area.outside == {(row, area.columns - 1 - column) for row, column in area.outside}


@pytest.mark.parametrize("name", shape_names())
def test_a_shape_has_a_cell_at_any_size(name):
    sizes = [(rows, columns) for rows in range(1, 5) for columns in (1, 2, 3, 20)]
    assert all(area_of(built_in_shape(name), *size).cell_count() for size in sizes)


def test_a_painted_shape_is_exactly_what_was_painted(pets):
    painted = with_cells(pets, every_cell(pets.area) - {(2, 2), (3, 0)})
    assert area_of(painted.shape, 5, 5).outside == {(2, 2), (3, 0)}
    assert with_cells(painted, every_cell(pets.area)).shape is None
