"""Chapters, notes and large pictures, from the spreadsheet to the page and back from a file."""

import json
from dataclasses import replace

import pytest
from PIL import Image

from letterloom.base.errors import LetterloomError
from letterloom.book.book import Book
from letterloom.book.chapters import chapters_of, with_chapter
from letterloom.book.revising.finding import Query, find, with_replaced
from letterloom.book.settings.styles import READY_STYLES
from letterloom.book.wording import Matter, Metadata, TextPage
from letterloom.export.plain import as_json
from letterloom.puzzle.images import large_picture_from, pixel_size
from letterloom.puzzle.picture import Picture
from letterloom.sheet.layout.advice import warnings
from letterloom.sheet.layout.primitives import Drawing
from letterloom.storage import documents
from paper_trail import lines_on, paginated, text_at
from samples import made

LEAF = Picture(emoji="🍂")


@pytest.fixture
def book():
    about = [("Oak", "Trees"), ("Elm", "Trees"), ("Ash", "Trees"), ("Owls", "Birds"), ("Extra", "")]
    puzzles = [made("months", title=title, chapter=chapter) for title, chapter in about]
    puzzles[0] = made("months", title="Oak", chapter="Trees", note="Oaks live long.")
    matter = Matter(contents=True, chapter_openings=(TextPage("Birds", "Look up.", LEAF),))
    look = replace(READY_STYLES["book"], paper="6x9")
    return Book.of(puzzles, look=look, matter=matter, metadata=Metadata(title="Woods"))


def drawings_on(page):
    return [item for item in page.items if isinstance(item, Drawing)]


def test_each_chapter_opens_on_a_right_hand_page_with_no_number(book):
    pages = list(paginated(book))
    assert [at for at, page in enumerate(pages) if page.kind == "chapter"] == [2, 6]
    assert lines_on(pages[2]) == ["Chapter 1", "Trees", "Oak\u00a0· Elm\u00a0· Ash"]
    assert lines_on(pages[6]) == ["Chapter 2", "Birds", "Look up."]
    assert [x.picture for x in drawings_on(pages[6])] == [LEAF]


def test_chapters_are_in_the_contents_and_the_running_heads(book):
    pages = list(paginated(book))
    assert " ".join(lines_on(pages[0])) == (
        "Contents Trees 3 1. Oak 4 2. Elm 5 3. Ash 6 Birds 7 4. Owls 8 Puzzles 9 5. Extra 9 "
        "Solutions 11 1"
    )
    assert [lines_on(pages[at])[-1] for at in (4, 5, 8, 10)] == [
        "Trees",
        "Woods",
        "Puzzle 5 of 5",
        "Solutions 1–4",
    ]


def test_chapters_need_no_pages_of_their_own(book):
    pages = list(paginated(replace(book, matter=replace(book.matter, chapter_pages=False))))
    assert "chapter" not in {page.kind for page in pages}
    assert "Trees 3 1. Oak 3" in " ".join(lines_on(pages[0]))


def test_a_puzzle_that_is_taken_out_of_its_book_has_no_chapter_page(book):
    assert "chapter" not in {page.kind for page in paginated(book.extract([0, 1]))}


def test_a_note_stands_under_its_title(book):
    page = paginated(book).page(3)
    assert 0 < text_at(page, "Oaks live long.").y - text_at(page, "1. Oak").y < 40


def test_json_has_the_chapter_and_the_note(book):
    first, *_, last = json.loads(as_json(book))["puzzles"]
    assert [(x["chapter"], x["note"]) for x in (first, last)] == [
        ("Trees", "Oaks live long."),
        (None, None),
    ]


def test_a_chapter_that_is_renamed_keeps_its_page(book):
    renamed = with_chapter(book, "Fliers", {4})
    assert [x.name for x in chapters_of(renamed)] == ["Trees", "Fliers", ""]
    assert renamed.matter.opening_of("Fliers").picture == LEAF
    replaced = with_replaced(book, find(book, Query("Birds", "Fliers")))
    assert replaced == renamed


def test_a_page_for_a_chapter_that_has_gone_is_pointed_out(book):
    (problem,) = warnings(paginated(with_chapter(book, "", {4})))
    assert "“Birds”" in problem.text


@pytest.fixture
def photograph(tmp_path):
    Image.merge("RGB", [Image.effect_noise((3000, 2000), 9) for _ in "RGB"]).save(
        tmp_path / "a.jpg"
    )
    return large_picture_from(tmp_path / "a.jpg")


def test_a_large_picture_keeps_its_pixels_and_proportions_on_every_page(book, photograph):
    pages = (TextPage("", "", photograph),)
    matter = Matter(title_page=True, title_page_picture=photograph, back_pages=pages)
    drawn = [x for page in paginated(replace(book, matter=matter)) for x in drawings_on(page)]
    assert pixel_size(photograph) == (3000, 2000)
    assert [(x.side > 4.5 * 72, round(x.side / x.height, 3)) for x in drawn] == [(True, 1.5)] * 2


def test_a_large_picture_is_saved_once_and_comes_back(book, photograph):
    openings = (TextPage("Trees", "", photograph), *book.matter.chapter_openings)
    book = replace(book, matter=Matter(title_page_picture=photograph, chapter_openings=openings))
    data = documents.encode(book)
    assert documents.decode(data) == book
    assert len(data) < 1.5 * len(photograph.image)


@pytest.mark.parametrize("picture", ["nothing", 7, {"image": "AAAA"}])
def test_a_page_whose_picture_is_missing_is_refused_as_damaged(book, picture):
    saved = json.loads(documents.encode(book))
    saved["matter"]["chapter_openings"][0][2] = picture
    with pytest.raises(LetterloomError, match="picture"):
        documents.decode(json.dumps(saved).encode())


def test_a_puzzle_that_is_given_another_chapter_moves_to_its_end(book):
    moved = with_chapter(book, "Birds", {2})
    assert [puzzle.title for puzzle in moved.puzzles] == ["Oak", "Ash", "Owls", "Elm", "Extra"]
    assert with_chapter(book, "Birds", {3}).positions == book.positions


def test_a_chapter_that_is_in_two_places_is_pointed_out(book):
    (problem,) = warnings(pages := paginated(book.moved({4}, -1)))
    assert pages.sections[pages.numbering.section_at(problem.page)].kind == "sheet"
    assert "“Trees” is in two places" in problem.text
