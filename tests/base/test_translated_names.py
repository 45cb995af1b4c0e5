"""Tables of names follow the interface's language, and what is saved or printed does not."""

from gettext import NullTranslations

import pytest

from letterloom.base import translation
from letterloom.lists.passages.stems import Stems
from letterloom.puzzle.shapes.silhouettes import shape_label, shape_names
from letterloom.text.languages import language_name, language_names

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
