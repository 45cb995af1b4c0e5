from dataclasses import fields

import pytest

from letterloom.book.book import Book
from letterloom.book.look import Look
from letterloom.book.settings.changes import value_of, with_page_setting
from letterloom.book.settings.kinds import Choice, Number, Switch
from letterloom.book.settings.table import SETTINGS
from letterloom.book.wording import Matter, Metadata, TextPage, Wording
from letterloom.cli.main import main
from letterloom.export.collation import dictionary_order
from letterloom.export.plain import as_text
from letterloom.puzzle.picture import Picture
from letterloom.puzzle.settings import Settings
from letterloom.puzzle.shapes.silhouettes import built_in_shape
from letterloom.sheet.content.sections import Content
from letterloom.storage import documents
from samples import list_path, made, word_list

TYPED = {
    "blanks": ("Vowels", "vowels"),
    "size": ("12x13", (12, 13)),
    "directions": ("N,E", ("E", "N")),
    "bonus_directions": ("W", ("W",)),
    "shape": ("heart", built_in_shape("heart")),
    "language": ("pt-BR", "pt-BR"),
    "blocked": ("zork, grue", ("zork", "grue")),
    "digraph_exceptions": ("Ban-gor, llan+ges", ("Ban-gor", "llan+ges")),
    "seed": ("-5", -5),
    "sheet_language": ("pt-BR", "pt"),
    "title_picture": ("🦁", Picture(emoji="🦁")),
    "font": ("Noto Serif", "serif"),
    "heading_font": ("Great Vibes", "great-vibes"),
    "grid_font": ("lexend", "lexend"),
    "paper": ("130 x 180 mm", "130x180mm"),
    "accent": ("navy", "#000080"),
    "cover_colour": ("Teal", "teal"),
    "cover_picture": ("🦁", Picture(emoji="🦁")),
    "circled": ("pilot, chief", ("pilot", "chief")),
    "title_page_picture": ("🦁", Picture(emoji="🦁")),
    "chapter_openings": ("Cats=🦁", (TextPage("Cats", "", Picture(emoji="🦁")),)),
    "margin": ("0.5in", 12.7),
    "phrases": ("contents=A = B", {"contents": "A = B"}),
    **dict.fromkeys(
        ["front_pages", "back_pages"],
        (
            list_path("officers"),
            (TextPage(word_list("officers")[0], "\n".join(word_list("officers")[1:])),),
        ),
    ),
}


def ways_to_set(row):
    """Arguments for the command line, each with the value that they stand for."""
    flag = (row.flag or row.name).replace("_", "-")
    if isinstance(row.takes, Switch) or (
        isinstance(row.takes, Choice) and False in row.takes.labels
    ):
        return [([f"--{flag}"], True), ([f"--no-{flag}"], False)]
    if isinstance(row.takes, Choice):
        return [([f"--{flag}={value}"], value) for value in row.takes.labels]
    if isinstance(row.takes, Number):
        return [([f"--{flag}={value}"], value) for value in row.takes[:2]]
    text, value = TYPED.get(row.name, ("Quite new", "Quite new"))
    return [([f"--{flag}={text}"], value)]


@pytest.mark.parametrize("name", SETTINGS)
def test_every_value_of_every_setting_goes_from_the_command_line_into_the_file(name, tmp_path):
    for arguments, value in ways_to_set(SETTINGS[name]):
        needs = ["--filler-letters=xyz"] * (value == "custom")
        needs += ["--message=Ahoy there"] * (name == "exact")
        needs += ["--paper=48x48in"] * (name in ("text_size", "letter_size"))
        command = ["make", str(list_path("officers")), "--seed=1", *arguments, *needs]
        assert main([*command, "-o", str(tmp_path / "a.loom")]) == 0
        book = documents.load(tmp_path / "a.loom")
        assert value_of(book, book.items[0], SETTINGS[name]) == value


@pytest.mark.parametrize(
    ("part", "value"),
    [
        ("settings", Settings),
        ("look", Look),
        ("wording", Wording),
        ("metadata", Metadata),
        ("matter", Matter),
    ],
)
def test_every_field_has_a_row(part, value):
    rows = {row.field or row.name for row in SETTINGS.values() if row.part == part}
    assert rows == {field.name for field in fields(value)}


def test_a_puzzle_overrides_part_of_the_look_until_the_whole_book_is_set():
    book, bank = Book.of([made(["cat"])] * 3), SETTINGS["bank"]
    book = with_page_setting(book, bank, "scrambled", only={2})
    assert [book.look_of(item).bank for item in book.items] == ["words", "scrambled", "words"]
    assert as_text(Content(book, dictionary_order)).count("\n\ncat\n") == 2
    book = with_page_setting(book, bank, "count")
    assert [book.look_of(item).bank for item in book.items] == ["count"] * 3


def test_a_poster_takes_a_wide_margin_though_its_title_style_is_applied_later(tmp_path):
    options = ["--paper", "a2", "--title-style", "large", "--margin", "40"]
    assert main(["make", str(list_path("months")), *options, "-o", str(tmp_path / "a.loom")]) == 0
    assert documents.load(tmp_path / "a.loom").look.margin == 40
