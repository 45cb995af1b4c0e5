import json
import re
from dataclasses import replace
from itertools import product

import pytest

from letterloom.base.errors import LetterloomError
from letterloom.book.book import Book
from letterloom.book.settings.table import SETTINGS
from letterloom.cli.main import main
from letterloom.puzzle.values import Puzzle
from letterloom.storage import documents
from letterloom.storage.page_setup import encode_setup, with_setup
from samples import DATA

SAMPLE = DATA / "format-1.loom"
BLANK = Book.of([Puzzle()])


def test_the_first_releases_unversioned_style_is_migrated():
    style, book = json.loads(SAMPLE.read_bytes())["style"], documents.load(SAMPLE)
    taken = with_setup(BLANK, json.dumps(style).encode())
    assert (taken.look, taken.wording, taken.matter) == (book.look, book.wording, book.matter)


def test_a_look_that_was_saved_in_format_2_is_migrated():
    book = documents.load(DATA / "format-2-class.loom")
    taken = with_setup(BLANK, (DATA / "format-2-look.json").read_bytes())
    assert (taken.look, taken.wording, taken.matter.title_page) == (book.look, book.wording, True)


ODD_VALUES = [
    None,
    True,
    0,
    1,
    2.0,
    12,
    12.5,
    1e99,
    "",
    "12",
    "a\nb",
    "fr",
    [],
    ["x"],
    {},
    {"a": 1},
]


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("part", ["look", "wording", "matter"])
def test_whatever_a_setup_is_accepted_with_reopens_in_a_document(version, part):
    rows, accepted = [row for row in SETTINGS.values() if row.part == part], 0
    for row, value in product(rows, ODD_VALUES):
        name = (row.field or row.name) if version == 2 else row.name
        try:
            book = with_setup(BLANK, json.dumps({"format": version, part: {name: value}}).encode())
        except LetterloomError as error:
            assert name in str(error) or row.name in str(error)
        else:
            assert documents.decode(documents.encode(book)) == book
            accepted += 1
    assert accepted >= len(rows) / 2


def test_a_look_with_half_a_point_of_text_size_is_refused_by_name(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("LETTERLOOM_LOOKS", str(tmp_path))
    (tmp_path / "look-Odd.json").write_text('{"format": 2, "look": {"text_size": 12.5}}')
    assert main(["make", "--theme=space", "--look=Odd", "-o", str(tmp_path / "a.loom")]) == 2
    assert re.search("look-Odd.json.*text_size", capsys.readouterr().err)


def test_a_setup_carries_the_look_but_not_what_belongs_to_one_book():
    book = documents.load(SAMPLE)
    taken = with_setup(BLANK, encode_setup(book).encode())
    assert taken.look == replace(book.look, key="after", bank="words")
    assert (taken.wording.footer, taken.wording.instructions) == ("Class 4B", "")
    assert (taken.metadata.title, taken.matter.title_page) == ("", True)


@pytest.mark.parametrize(
    "text", ["", "7", "[1]", '{"format": 99}', '{"format": 2, "look": {"x": 1}}', '{"margin": 900}']
)
def test_a_setup_that_cannot_be_read_is_refused(text):
    with pytest.raises(LetterloomError):
        with_setup(BLANK, text.encode())
