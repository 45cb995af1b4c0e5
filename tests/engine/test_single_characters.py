"""A Chinese or Japanese character is a word, and must be as fair as any other."""

from collections import Counter
from itertools import chain

import pytest

import letterloom
from letterloom.base.errors import LetterloomError
from letterloom.book.book import Book
from letterloom.engine.runs import settle
from letterloom.engine.steps import finish
from letterloom.lists.word_list import Entry
from letterloom.puzzle.edits.entries import add_entries
from letterloom.puzzle.edits.placing import place_by_hand
from letterloom.storage import documents
from samples import made, problems

NATURE = ["山", "水", "火", "火山", "山水画", "月亮", "太阳", "森林", "河"]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"size": 4},
        {"size": "smallest"},
        {"overlap": "merge", "directions": "hard"},
        {"overlap": "apart"},
        {"method": "scan"},
        {"method": "scatter"},
        {"filler": "decoys", "size": 8},
        {"filler_letters": "山石田土木", "size": 6},
        {"message": "你好", "exact": True},
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_a_character_has_a_cell_of_its_own_and_is_nowhere_in_the_filler(options, seed):
    puzzle = letterloom.make(NATURE, seed=seed, **options)
    counts = Counter(chain(*puzzle.grid))
    assert (len(puzzle.words), counts["水"], counts["火"], counts["河"]) == (9, 2, 2, 1)
    assert counts["山"] in (2, 3)  # the two longer words may cross there


@pytest.mark.parametrize("words", [list("山川日月"), list("きめて"), list("물불산")])
def test_a_list_of_single_characters_gets_filler_of_their_script(words):
    cells = list(chain(*letterloom.make(words, size=8, seed=1).grid))
    assert [cells.count(word) for word in words] == [1] * len(words)
    assert len(set(cells)) > 20


def test_a_character_that_is_added_leaves_the_filler():
    puzzle = made(["火山", "月亮"], size=9)
    assert "火" in chain(*puzzle.filler)
    puzzle = finish(settle(add_entries(puzzle, [Entry("火")])[0]))
    assert ("火" in chain(*puzzle.filler), problems(puzzle)) == (False, [])


def test_a_character_is_not_put_inside_a_word_by_hand_either():
    puzzle = made(["火山", "火"], size=5)
    puzzle = finish(settle(place_by_hand(puzzle, 2, puzzle.routes[1][:1])))
    assert problems(puzzle) == []


def test_a_message_that_repeats_the_character_is_refused():
    with pytest.raises(LetterloomError, match="also reads"):
        letterloom.make(["山", "月亮"], message="高山", seed=1)


def test_a_document_with_a_single_character_opens_again(tmp_path):
    book = Book.of([made(NATURE)])
    (tmp_path / "a.loom").write_bytes(documents.encode(book))
    assert documents.load(tmp_path / "a.loom").puzzles == book.puzzles
