import json
from dataclasses import replace

import pytest

from letterloom.book.book import Book
from letterloom.puzzle.values import Puzzle
from letterloom.storage import documents
from letterloom.storage.page_setup import encode_setup, with_setup
from samples import DATA

SAMPLE = DATA / "format-1.loom"
BLANK = Book.of([Puzzle()])


def test_the_first_releases_unversioned_style_is_migrated():
    style, book = json.loads(SAMPLE.read_bytes())["style"], documents.load(SAMPLE)
    taken = with_setup(BLANK, json.dumps(style))
    assert (taken.look, taken.wording, taken.matter) == (book.look, book.wording, book.matter)


def test_a_setup_carries_the_look_but_not_what_belongs_to_one_book():
    book = documents.load(SAMPLE)
    taken = with_setup(BLANK, encode_setup(book))
    assert taken.look == replace(book.look, key="after", bank="words")
    assert (taken.wording.footer, taken.wording.instructions) == ("Class 4B", "")
    assert (taken.metadata.title, taken.matter.title_page) == ("", True)


@pytest.mark.parametrize(
    "text", ["", "7", "[1]", '{"format": 99}', '{"format": 2, "look": {"x": 1}}', '{"margin": 900}']
)
def test_a_setup_that_cannot_be_read_is_refused(text):
    with pytest.raises((ValueError, TypeError)):
        with_setup(BLANK, text)
