import pytest
from PIL import Image, ImageDraw

from letterloom.base.errors import LetterloomError
from letterloom.lists.topics import theme, theme_names
from letterloom.lists.word_list import Entry
from letterloom.puzzle.board import Board
from letterloom.puzzle.existing_grids import puzzle_from_grid
from letterloom.puzzle.shapes.shape import area_of
from letterloom.puzzle.shapes.silhouettes import find_shape, shape_names
from letterloom.puzzle.theme_words import draw_words
from letterloom.text.letters import Spelling
from samples import made, problems, request


def test_there_are_twenty_themes_of_thirty_clean_words():
    blocked = set(request(["cat"]).blocked_words())
    assert len(theme_names()) >= 20
    for name in theme_names():
        words = {Spelling().letters(entry.text) for entry in theme(name).entries}
        assert len(words) == len(theme(name).entries) >= 30
        assert not words & blocked


@pytest.mark.parametrize("name", theme_names())
def test_a_theme_draws_only_words_that_fit(name):
    drawn = draw_words(theme(name), 8, request([], size=8), seed=1)
    assert len(drawn.entries) == 8
    assert problems(made(drawn.entries, size=8)) == []


def test_a_theme_draws_differently_for_each_seed_and_says_when_it_is_too_small():
    blank = request([])
    assert draw_words(theme("space"), 10, blank, 1) == draw_words(theme("space"), 10, blank, 1)
    assert draw_words(theme("space"), 10, blank, 1) != draw_words(theme("space"), 10, blank, 2)
    with pytest.raises(LetterloomError, match="has 32 words that fit"):
        draw_words(theme("space"), 99, blank, 1)


@pytest.mark.parametrize("name", shape_names())
def test_a_shape_grows_until_every_word_fits(name):
    assert problems(made("spelling-20", shape=name)) == []


@pytest.mark.parametrize(
    ("mode", "paper", "ink", "suffix"),
    [
        ("RGB", "white", "black", ".jpg"),
        ("RGB", "black", "white", ".png"),
        ("RGB", "white", "yellow", ".png"),
        ("RGBA", (0, 0, 0, 0), "white", ".png"),
    ],
)
def test_a_silhouette_is_taken_from_a_picture(tmp_path, mode, paper, ink, suffix):
    picture, path = Image.new(mode, (400, 300), paper), tmp_path / f"ell{suffix}"
    for box in ((50, 50, 149, 249), (50, 150, 249, 249)):
        ImageDraw.Draw(picture).rectangle(box, ink)
    picture.save(path)
    assert area_of(find_shape(path), 4, 4).outside == {(0, 2), (0, 3), (1, 2), (1, 3)}


def test_a_picture_that_cannot_be_a_shape_is_refused(tmp_path):
    Image.new("L", (50, 50), 255).save(tmp_path / "blank.png")
    Image.new("1", (9000, 9000)).save(tmp_path / "huge.png")
    (tmp_path / "text.png").write_text("hello")
    for name, cause in [("blank", "no shape"), ("huge", "limit of 200 MB"), ("text", "damaged")]:
        with pytest.raises(LetterloomError, match=f"{name}.png.*{cause}"):
            find_shape(tmp_path / f"{name}.png")


@pytest.mark.parametrize("name", ["spelling-20", "word-families", "turkish", "hindi", "hebrew"])
@pytest.mark.parametrize("gap", ["", " ", "\t", ","])
def test_solving_finds_the_words_where_they_were_put(name, gap):
    puzzle = made(name, directions="hard", shape="circle")
    grid = "\n".join(gap.join(x or "." for x in row) for row in Board(puzzle).letters)
    solved = puzzle_from_grid(grid, [Entry(word.text) for word in puzzle.words])
    assert Board(solved).letters == Board(puzzle).letters
    # STAR and RATS may change places.
    assert sorted(map(sorted, Board(solved).routes.values())) == sorted(
        map(sorted, Board(puzzle).routes.values())
    )
    assert problems(solved) == []


def test_solving_names_missing_and_repeated_words():
    assert problems(puzzle_from_grid("catq\nqqqq\ntacq", [Entry("CAT"), Entry("dog")])) == [
        "“dog” is not placed: it is missing from the grid.",
        "“CAT” also reads at row 3, column 3, going left.",
    ]


def test_solving_allows_for_a_grid_without_accents():
    assert problems(puzzle_from_grid("CAFE\nQQQQ", [Entry("café")])) == []


def test_a_ragged_grid_is_refused_by_row():
    with pytest.raises(LetterloomError, match="Row 2 of the grid has 2 letters"):
        puzzle_from_grid("CAT\nQQ", [Entry("cat")])
