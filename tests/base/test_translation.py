import runpy
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

import pytest

from letterloom.base import translation
from letterloom.base.errors import user_error
from letterloom.base.translation import phrase_in, quoted_list, tr, tr_in, tr_plural, translated

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "catalogues.py"))
HEADING = r"""# A heading that must stay.
msgid ""
msgstr ""
"Language: de\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"""
GERMAN = """
msgid "{count} word"
msgid_plural "{count} words"
msgstr[0] "{count} Wort"
msgstr[1] "{count} Wörter"

msgid "Space"
msgstr "Weltraum"

msgctxt "key"
msgid "Space"
msgstr "Leertaste"

msgctxt "between thousands"
msgid ","
msgstr "."

msgctxt "before decimals"
msgid "."
msgstr ","

msgctxt "quotation marks"
msgid "“{text}”"
msgstr "„{text}“"
"""


@pytest.fixture
def german(tmp_path, monkeypatch):
    (path := tmp_path / "de.po").write_text(HEADING + GERMAN, "utf-8", newline="\r\n")
    monkeypatch.setattr(translation, "_messages", GNUTranslations(BytesIO(TOOL["compiled"](path))))
    monkeypatch.setattr(translation, "_language", "de")
    return path


def test_english_has_its_own_plurals():
    counted = [tr_plural("{count} word", "{count} words", count) for count in (0, 1, 2)]
    assert counted == ["0 words", "1 word", "2 words"]


def test_plurals_and_contexts_come_from_the_catalogue(german):
    assert [tr_plural("{count} word", "{count} words", n) for n in (1, 2)] == ["1 Wort", "2 Wörter"]
    assert (tr("Space"), tr_in("key", "Space")) == ("Weltraum", "Leertaste")
    assert (phrase_in("key", "Space"), translated(phrase_in("key", "Space"))) == (
        "Space",
        "Leertaste",
    )


def test_numbers_and_quotations_take_the_marks_of_the_language_and_the_users_text_does_not(german):
    assert str(user_error("{a:,} {b:.1f} {c}", a=5000, b=4.25, c="1,5.txt")) == "5.000 4,2 1,5.txt"
    assert quoted_list(["{a}", "b"]) == "„{a}“, „b“"


def test_an_update_keeps_translations_drops_old_messages_and_counts_new_ones(german):
    message = TOOL["Message"]
    wanted = [message("Space", context="key"), message("{count} word", "{count} words")]
    assert TOOL["update"](german, [*wanted, message("New"), message("A cell", "Cells")]) == 2
    text = german.read_text("utf-8")
    assert text.startswith(HEADING)
    assert ["Leertaste" in text, "Wörter" in text, "Weltraum" in text] == [True, True, False]


def test_every_message_is_a_literal_that_can_be_extracted():
    assert TOOL["Message"]("&Reroll") in TOOL["interface_messages"]()


@pytest.mark.parametrize(
    "path", sorted(TOOL["RESOURCES"].glob("*/*.po")), ids=lambda x: f"{x.parent.name}/{x.stem}"
)
def test_a_compiled_catalogue_says_what_its_source_does(path):
    def entries(data):
        return {key: text for key, text in GNUTranslations(BytesIO(data))._catalog.items() if key}

    assert entries(path.with_suffix(".mo").read_bytes()) == entries(TOOL["compiled"](path))
