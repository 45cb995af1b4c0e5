from dataclasses import replace

import pytest

from letterloom.puzzle.edits.words import set_times
from samples import by_hand, problems

GRID = ["CAQQQ", "QTQCQ", "QQQAT", "QQQQQ", "ATQQC"]
BENT = (0, 0), (0, 1), (1, 1)


def with_cat_on(route, path, rows=GRID):
    return replace(by_hand(rows, {"cat": None}, path=path), routes={1: route})


@pytest.mark.parametrize("path", ["bend", "snake"])
def test_a_second_reading_round_a_corner_is_found(path):
    assert problems(with_cat_on(BENT, path)) == ["“cat” also reads at row 2, column 4, going down."]


def test_a_second_reading_over_an_edge_is_found_only_where_words_wrap():
    rows, own = ["CATQQ", "QQQQQ", "ATQQC"], ((0, 0), (0, 1), (0, 2))
    assert problems(with_cat_on(own, "straight", rows)) == []
    repeat, too_few = problems(with_cat_on(own, "wrap", rows))
    assert repeat == "“cat” also reads at row 3, column 5, going right."
    assert too_few.startswith("Only 0 words wrap round an edge, out of 1,")


def test_a_word_that_should_bend_and_does_not_is_a_problem():
    [problem] = problems(with_cat_on(((0, 0), (0, 1), (0, 2)), "bend", ["CAT", "QQQ"]))
    assert problem.startswith("“cat” breaks the rule.")


def test_a_blank_cell_that_gives_a_word_a_second_place_is_a_problem():
    puzzle = by_hand(["CAT", "QQQ", "CUT"], {"cat": (0, 0, "E")})
    assert problems(puzzle) == []
    expected = ["With the blank cells, “cat” could also be at row 3, column 1, going right."]
    assert problems(replace(puzzle, blanks=frozenset([(2, 1)]))) == expected
    assert problems(replace(puzzle, settings=replace(puzzle.settings, blanks="vowels"))) == expected


def test_a_word_hidden_twice_must_have_both_places_and_no_third():
    puzzle = set_times(by_hand(["CAT", "QQQ", "CAT"], {"cat": (0, 0, "E")}), [1], 2)
    assert "not placed" in problems(puzzle)[0]
    second = puzzle.word(1).answer_ids()[1]
    assert (
        problems(replace(puzzle, routes={**puzzle.routes, second: ((2, 0), (2, 1), (2, 2))})) == []
    )
