from dataclasses import replace
from functools import partial
from random import Random

import pytest

from letterloom.book.book import Book, BookItem
from letterloom.book.class_sets.existing_sets import (
    class_set_of,
    has_alike_sheets,
    levels_in,
    with_set_revised,
)
from letterloom.book.class_sets.levels import Level, with_class_set
from letterloom.book.class_sets.set_edits import with_edit
from letterloom.book.jobs.work import finish_work
from letterloom.book.repeats import Repeats
from letterloom.engine.steps import finish
from letterloom.lists.word_list import Entry
from letterloom.puzzle.edits.entries import add_entries, remove_words, rename_word, set_title
from letterloom.puzzle.edits.words import set_role
from samples import made, problems, word_list

DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
EASY = Level(name="easy", pupils=("Ana", "Ben"), words=5, bank="words", marks_first_letters=True)
HARD = Level(name="hard", pupils=("Cy",), sheets=2, bank="scrambled")


def done(book):
    return finish(finish_work(book))


def a_set(levels, alike=False):
    return done(with_class_set(Book.of([made("months", title="Year")]), 1, levels, alike))


def boards(book):
    return {item.handout.pupil: item.puzzle for item in book.items}


@pytest.mark.parametrize("alike", [False, True])
@pytest.mark.parametrize("levels", [[EASY, HARD], [Level(sheets=3, pupils=("Ana",))]])
def test_a_set_revised_as_it_stands_is_the_same_from_any_of_its_sheets(levels, alike):
    book = a_set(levels, alike)
    assert has_alike_sheets(book) == alike
    for sheet in book.items:
        again = with_set_revised(book, sheet.id, levels_in(book), alike)
        assert [(x.puzzle, x.look, x.handout[:2], x.jobs) for x in again.items] == [
            (x.puzzle, x.look, x.handout[:2], ()) for x in book.items
        ]


def test_late_pupils_get_a_spare_or_a_new_sheet_and_the_others_keep_theirs():
    book = a_set([EASY, HARD])
    levels = [replace(EASY, pupils=("Abe", "Ana", "Ben")), replace(HARD, pupils=("Bo", "Cy"))]
    revised = done(with_set_revised(book, book.items[0].id, levels, False))
    before, after = boards(book), boards(revised)
    assert list(after) == ["Abe", "Ana", "Ben", "Bo", "Cy"]
    assert [after[x] for x in ("Ana", "Ben", "Cy", "Bo")] == list(before.values())
    assert (len(after["Abe"].words), after["Abe"].area) == (5, after["Ana"].area)
    assert (has_alike_sheets(revised), problems(after["Abe"])) == (False, [])


def test_a_level_that_changes_gets_new_sheets_from_the_whole_list():
    book = a_set([EASY, HARD])
    revised = done(with_set_revised(book, book.items[0].id, [replace(EASY, words=9), HARD], False))
    assert [len(puzzle.routes) for puzzle in revised.puzzles] == [9, 9, 12, 12]
    assert revised.puzzles[2:] == book.puzzles[2:]


@pytest.mark.parametrize("alike", [False, True])
def test_sheets_can_be_made_alike_or_different_afterwards(alike):
    book = a_set([EASY], not alike)
    revised = done(with_set_revised(book, book.items[1].id, [EASY], alike))
    assert (has_alike_sheets(revised), revised.puzzles[0]) == (alike, book.puzzles[0])


def test_sets_are_told_apart_even_with_the_same_title_and_words():
    book = Book.of([made(words, title="Spelling") for words in ["months"] * 3])
    for puzzle in (1, 2):
        book = with_class_set(book, puzzle, [Level(sheets=2)])
    sets = [[book.positions[x.id] for x in class_set_of(book, own.id)] for own in book.items]
    assert sets == [[0, 1], [0, 1], [2, 3], [2, 3], [4]]


def test_levels_with_fewer_words_are_not_repeats_of_each_other():
    book = a_set([EASY, HARD])
    assert Repeats().of_book(book) == Repeats().of_puzzle(book, book.items[0].id) == {}
    book = book.spliced(4, 0, [BookItem(id=99, puzzle=made(["December", "Monday"]))])
    assert Repeats().of_book(book) == {"December": [3, 5]}


def texts(book):
    return [[word.text for word in puzzle.words] for puzzle in book.puzzles]


def after(book, position, edit):
    return done(with_edit(book, book.items[position], edit, "follow list"))


@pytest.mark.parametrize("alike", [False, True])
@pytest.mark.parametrize("position", range(4))
def test_a_word_corrected_on_any_sheet_is_corrected_on_all(position, alike):
    book = after(a_set([EASY, HARD], alike), position, lambda p: rename_word(p, 2, "Febuary"))
    assert [words[1] for words in texts(book)] == ["Febuary"] * 4
    assert [len(puzzle.routes) for puzzle in book.puzzles] == [5, 5, 12, 12]
    ana, ben, cy, spare = book.puzzles
    assert (ana.area, cy.area) == (ben.area, spare.area)
    assert (ana == ben, cy == spare) == (alike, alike)
    assert [problem for puzzle in book.puzzles for problem in problems(puzzle)] == []


@pytest.mark.parametrize("position", [0, 3])
def test_next_weeks_list_goes_to_every_sheet_with_its_levels_count(position):
    def replaced(puzzle):
        emptied = remove_words(puzzle, [word.id for word in puzzle.words])
        return set_title(add_entries(emptied, list(map(Entry, DAYS)))[0], "Week")

    book = after(a_set([EASY, HARD]), position, replaced)
    assert texts(book) == [DAYS[:5]] * 2 + [DAYS] * 2
    assert [len(puzzle.routes) for puzzle in book.puzzles] == [5, 5, 7, 7]
    assert len(class_set_of(book, book.items[0].id)) == 4


def test_a_word_added_at_an_easy_level_reaches_the_others_and_displaces_none():
    book = after(a_set([EASY, HARD]), 1, lambda p: add_entries(p, [Entry("year")])[0])
    months = word_list("months")
    assert texts(book)[::2] == [[*months[:5], "year"], [*months[:5], "year", *months[5:]]]
    assert [len(puzzle.routes) for puzzle in book.puzzles] == [6, 6, 13, 13]


def test_only_sheets_whose_letters_change_are_laid_out_again():
    book = a_set([EASY, HARD])
    changed = after(book, 2, lambda p: remove_words(p, [12]))
    assert changed.puzzles[:2] == book.puzzles[:2]
    changed = after(book, 2, lambda p: set_title(rename_word(p, 5, "may"), "Months"))
    assert {(p.title, p.words[4].text) for p in changed.puzzles} == {("Months", "may")}
    assert [p.filler for p in changed.puzzles] == [p.filler for p in book.puzzles]


@pytest.mark.parametrize("seed", range(6))
def test_any_edits_in_any_order_leave_a_set_whole_and_fair(seed):
    rng, spare = Random(seed), iter(word_list("us-states"))
    book = a_set([EASY, Level(name="medium", words=8), HARD], alike=bool(seed % 2))
    for _ in range(8):
        sheet = rng.choice(book.items)
        word = rng.choice(sheet.puzzle.words).id
        edits = [
            partial(rename_word, word=word, text=next(spare)),
            partial(remove_words, words=[word] * bool(sheet.puzzle.words[2:])),
            partial(set_role, words=[word], role="bonus"),
            lambda puzzle: add_entries(puzzle, [Entry(next(spare))])[0],
        ]
        book = with_edit(book, sheet, rng.choice(edits), "follow list")
        book = done(book) if rng.random() < 0.5 else book
    book = done(book)
    ana, ben, medium, cy, last = map(set, texts(book))
    assert ana == ben <= medium <= cy == last
    assert [len(p.routes) for p in book.puzzles] == list(map(len, texts(book)))
    assert [problem for puzzle in book.puzzles for problem in problems(puzzle)] == []
