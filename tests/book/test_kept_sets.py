from dataclasses import replace

import pytest

from letterloom.book.book import Book, Member
from letterloom.book.class_sets import Level, with_class_set
from letterloom.book.kept_sets import has_alike_sheets, levels_in, set_around, with_set_revised
from letterloom.book.repeats import Repeats
from letterloom.book.work import finish_work
from letterloom.engine.steps import finish
from samples import made, problems

EASY = Level(name="easy", pupils=("Ana", "Ben"), words=5, bank="words", marks_first_letters=True)
HARD = Level(name="hard", pupils=("Cy",), sheets=2, bank="scrambled")


def done(book):
    return finish(finish_work(book))


def a_set(levels, alike=False):
    return done(with_class_set(Book.of([made("months", title="Year")]), 1, levels, alike))


def boards(book):
    return {member.handout.pupil: member.puzzle for member in book.members}


@pytest.mark.parametrize("alike", [False, True])
@pytest.mark.parametrize("levels", [[EASY, HARD], [Level(sheets=3, pupils=("Ana",))]])
def test_a_set_revised_as_it_stands_is_the_same_from_any_of_its_sheets(levels, alike):
    book = a_set(levels, alike)
    assert has_alike_sheets(book) == alike
    for sheet in book.members:
        again = with_set_revised(book, sheet.id, levels_in(book), alike)
        assert [replace(x, id=0) for x in again.members] == [replace(x, id=0) for x in book.members]


def test_late_pupils_get_a_spare_or_a_new_sheet_and_the_others_keep_theirs():
    book = a_set([EASY, HARD])
    levels = [replace(EASY, pupils=("Abe", "Ana", "Ben")), replace(HARD, pupils=("Bo", "Cy"))]
    revised = done(with_set_revised(book, book.members[0].id, levels, False))
    before, after = boards(book), boards(revised)
    assert list(after) == ["Abe", "Ana", "Ben", "Bo", "Cy"]
    assert [after[x] for x in ("Ana", "Ben", "Cy", "Bo")] == list(before.values())
    assert (len(after["Abe"].words), after["Abe"].area) == (5, after["Ana"].area)
    assert (has_alike_sheets(revised), problems(after["Abe"])) == (False, [])


def test_a_level_that_changes_gets_new_sheets_from_the_whole_list():
    book = a_set([EASY, HARD])
    revised = done(
        with_set_revised(book, book.members[0].id, [replace(EASY, words=9), HARD], False)
    )
    assert [len(puzzle.placements) for puzzle in revised.puzzles] == [9, 9, 12, 12]
    assert revised.puzzles[2:] == book.puzzles[2:]


@pytest.mark.parametrize("alike", [False, True])
def test_sheets_can_be_made_alike_or_different_afterwards(alike):
    book = a_set([EASY], not alike)
    revised = done(with_set_revised(book, book.members[1].id, [EASY], alike))
    assert (has_alike_sheets(revised), revised.puzzles[0]) == (alike, book.puzzles[0])


def test_a_set_ends_at_another_list_even_with_the_same_title():
    book = Book.of([made(words, title="Spelling") for words in ("months", "officers", "officers")])
    for puzzle in (1, 2):
        book = with_class_set(book, puzzle, [Level(sheets=2)])
    sets = [[book.positions[x.id] for x in set_around(book, own.id)] for own in book.members]
    assert sets == [[0, 1], [0, 1], [2, 3], [2, 3], [4]]


def test_levels_with_fewer_words_are_not_repeats_of_each_other():
    book = a_set([EASY, HARD])
    assert Repeats().of_book(book) == Repeats().of_puzzle(book, book.members[0].id) == {}
    book = book.spliced(4, 0, [Member(id=99, puzzle=made(["December", "Monday"]))])
    assert Repeats().of_book(book) == {"December": [3, 5]}
