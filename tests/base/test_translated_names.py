"""Tables of names follow the interface's language, and what is saved or printed does not."""

from gettext import NullTranslations
from typing import get_args
from zipfile import ZipFile

import pytest

from letterloom.base import translation
from letterloom.base.errors import LetterloomError
from letterloom.base.files import read_input
from letterloom.cli.main import main
from letterloom.lists.choices import Choices
from letterloom.lists.files.blocks import tab_label
from letterloom.lists.passages.stems import Stems
from letterloom.lists.reader import read_bytes
from letterloom.puzzle.geometry import Area
from letterloom.puzzle.reasons import Reason, reason_for_programs, reason_text
from letterloom.puzzle.shapes.silhouettes import shape_label, shape_names
from letterloom.text.languages import language_name, language_names

TABLES = (
    "|word|clue|\n|-|-|\n|cat|purrs|\n|dog|barks|\n\n|word|clue|\n|-|-|\n|owl|hoots|\n|hen|clucks|"
)
SPANISH = {"German": "Alemán", "Arabic": "Árabe", "English": "Inglés"}


class Marking(NullTranslations):
    """A catalogue that knows a few names in Spanish, and brackets every other message."""

    def gettext(self, message):
        return SPANISH.get(message, f"⟦{message}⟧")

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


@pytest.fixture(autouse=True)
def marking(monkeypatch):
    monkeypatch.setattr(translation, "_messages", Marking())


def test_languages_are_listed_in_the_order_of_their_translated_names():
    names = language_names(["en", "ar", "de"])
    assert [*names.items()] == [("de", "Alemán"), ("ar", "Árabe"), ("en", "Inglés")]


def test_a_language_that_is_not_listed_keeps_its_tag():
    assert [*map(language_name, ("de-AT", "sw", "und"))] == ["Alemán", "sw", "⟦unknown⟧"]


def test_a_stemmer_is_still_found_by_the_english_name_of_its_language():
    assert Stems("en").stem("jumping") == "jump"


def test_every_built_in_shape_has_a_translated_name():
    assert [*map(shape_label, shape_names())] == [f"⟦{x.capitalize()}⟧" for x in shape_names()]


def test_a_common_failure_of_the_system_is_translated(tmp_path):
    with pytest.raises(LetterloomError, match="⟦no such file or directory⟧"):
        read_input(tmp_path / "gone.txt")


def test_a_table_that_was_chosen_in_english_is_found_in_another_language():
    [words] = read_bytes(TABLES.encode(), ".md", Choices(tab="Table 2")).lists
    assert [entry.text for entry in words.entries] == ["owl", "hen"]


def test_a_tab_has_a_translated_label_unless_the_user_named_it():
    labels = [*map(tab_label, ("Table 2", "List", "Table manners"))]
    assert labels == ["⟦Table 2⟧", "⟦List⟧", "Table manners"]


@pytest.mark.parametrize(
    ("text", "suffix", "split", "titles"),
    [
        (TABLES, ".md", "sheets", ["Table 1", "Table 2"]),
        (
            '[{"words": ["cat", "dog"]}, {"words": ["owl", "hen"]}]',
            ".json",
            "auto",
            ["Puzzle 1", "Puzzle 2"],
        ),
    ],
)
def test_a_title_that_is_made_up_for_a_list_ignores_the_interface(text, suffix, split, titles):
    reading = read_bytes(text.encode(), suffix, Choices(split=split))
    assert [words.title for words in reading.lists] == titles


@pytest.mark.parametrize("reason", [None, *get_args(Reason)])
def test_programs_get_in_english_the_reason_that_people_get(reason):
    about = reason, 7, Area(2, 3)
    assert f"⟦{reason_for_programs(*about)}⟧" == reason_text(*about)


@pytest.mark.parametrize("suffix", ["json", "txt", "html", "tex", "svg", "docx", "loom"])
def test_nothing_that_is_exported_is_in_the_language_of_the_interface(
    qapp, tmp_path, monkeypatch, suffix
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "list.txt").write_text("cat\ndog\nowl\nhippopotamus\n", "utf-8")
    (out := tmp_path / "out").mkdir()
    options = ["--size=5", "--allow-partial", "--level=easy", "--level=hard", "--message=Hi"]
    assert main(["make", "list.txt", *options, "-o", f"out/a.{suffix}"]) < 2
    written = [path.name.encode() + path.read_bytes() for path in out.iterdir()]
    if suffix == "docx":
        with ZipFile(out / "a.docx") as package:
            written = [*map(package.read, package.namelist())]
    assert written
    assert not any("⟦".encode() in data for data in written)
