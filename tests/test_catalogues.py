"""Every translation of the interface is complete, and cannot break a message."""

import re
import runpy
from gettext import c2py
from string import Formatter

import pytest

from letterloom.base.translation import interface_languages
from samples import ROOT

TOOL = runpy.run_path(str(ROOT / "packaging" / "catalogues.py"))
MESSAGES = TOOL["interface_messages"]()
LANGUAGES = ("ar", "de", "es", "fr", "pt")


@pytest.fixture(scope="module", params=LANGUAGES)
def catalogue(request):
    return TOOL["read"](TOOL["RESOURCES"] / "interface" / f"{request.param}.po")


def placeholders(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def translations(catalogue):
    """Each translated text with its English, and the counts that it is used for."""
    form_for = c2py(catalogue.plural_expr)
    for message in filter(lambda message: message.id, catalogue):
        if message.pluralizable:
            for form, text in enumerate(message.string):
                yield text, message.id[1], [n for n in range(300) if form_for(n) == form]
        else:
            yield message.string, message.id, None


def test_the_window_has_just_these_languages():
    assert interface_languages() == ("en", *LANGUAGES)


def test_a_catalogue_says_who_translated_it(catalogue):
    assert "Model-translated, and not reviewed" in catalogue.header_comment


def test_a_catalogue_has_every_message_and_no_other(catalogue):
    def key(message):
        english, plural = message.id if message.pluralizable else (message.id, "")
        return english, plural, message.context or ""

    assert {key(message) for message in catalogue if message.id} == set(MESSAGES)
    assert [english for text, english, _ in translations(catalogue) if not text] == []
    assert [message.id for message in catalogue if message.id and message.fuzzy] == []


def test_a_translation_keeps_its_placeholders(catalogue):
    def is_faithful(text, english, counts):
        has, wanted = placeholders(text), placeholders(english)
        is_one_number = counts is not None and len(counts) == 1  # which can be said in words
        return has == wanted or (is_one_number and has == {x for x in wanted if x[0] != "count"})

    assert [each[:2] for each in translations(catalogue) if not is_faithful(*each)] == []


def test_a_translation_keeps_its_markup_and_its_sign_that_a_dialog_follows(catalogue):
    def marks(text):
        return re.findall(r"</?\w+>", text), text.endswith("…"), len(re.findall(r"&(?=\w)", text))

    assert [each[:2] for each in translations(catalogue) if marks(each[0]) != marks(each[1])] == []
