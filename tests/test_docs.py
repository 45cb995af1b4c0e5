"""The guide keeps to the window and to its other languages, and no link in the docs is broken."""

import re
import runpy
from functools import cache

import pytest
from PySide6.QtGui import QTextDocument

from letterloom.base.translation import catalogue, interface_languages
from letterloom.book.phrases import PHRASES, Phrasebook
from letterloom.ui.help_pages import PAGES
from samples import ROOT

GUIDE = ROOT / "docs" / "guide"
LANGUAGES = sorted({*interface_languages(), *(x.name for x in GUIDE.iterdir() if x.is_dir())})


def text_of(language, page):
    return (GUIDE / language / f"{page}.md").read_text("utf-8")


def links_in(text):
    return re.findall(r"\]\((?!http)([^)]*)\)", text)


def as_a_name(label):
    """A label as the guide writes it: without the mark of its access key, or a closing … or :."""
    return " ".join(re.sub(r"\(&.\)|&", "", label).split()).rstrip("…: ")


@cache
def english_messages():
    return runpy.run_path(str(ROOT / "packaging" / "catalogues.py"))["interface_messages"]()


def names_in_the_window(language):
    """The interface's messages, and the sheet's phrases for Play, which speaks to the pupils."""
    messages, say = catalogue("interface", language), Phrasebook({}, language)
    return {say.usual(name) for name in PHRASES if name.startswith("play-")} | {
        as_a_name(messages.pgettext(context, english) if context else messages.gettext(english))
        for english, _, context in english_messages()
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_bold_name_in_the_guide_is_in_the_window(language):
    known = names_in_the_window(language)
    bold = {
        (page, " ".join(name.split()))
        for page in PAGES
        for name in re.findall(r"(?s)\*\*(.+?)\*\*", text_of(language, page))
    }
    assert {page for page, _ in bold} == PAGES.keys()
    assert sorted((page, name) for page, name in bold if name not in known) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_guide_has_the_same_pages_pictures_links_and_steps(language):
    def outline(text):
        return re.findall(r"(?m)^(#+|\d+\.|-) ", text), sorted(links_in(text)), text.count("**")

    folder = GUIDE / language
    files = {path.relative_to(folder).as_posix() for path in folder.rglob("*.*")}
    linked = {link for page in PAGES for link in links_in(text_of("en", page))}
    assert files == {f"{page}.md" for page in PAGES} | linked
    for page in PAGES:
        assert outline(text_of(language, page)) == outline(text_of("en", page)), page


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_bold_mark_is_one_that_markdown_obeys(language, qapp):
    document = QTextDocument()
    for page in PAGES:
        document.setMarkdown(text_of(language, page))
        assert "*" not in document.toPlainText(), page


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_guide_is_small_enough_to_ship(language):
    assert sum(path.stat().st_size for path in (GUIDE / language).rglob("*.png")) < 400_000


def test_the_guide_is_short_and_has_no_programmers_words():
    text = " ".join(text_of("en", page) for page in PAGES)
    assert len(re.findall(r"[\w’']+", re.sub(r"\]\(.*?\)", "", text))) <= 4600
    assert re.findall(r"(?i)grapheme|\bexits?\b|clone|--\w|`|json|\bseed\b", text) == []


def anchor_of(heading):
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def test_every_link_in_the_docs_leads_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]:
        for link in links_in(page.read_text("utf-8")):
            target, _, anchor = link.partition("#")
            path = page.parent / (target or page.name)
            assert path.exists(), (page, link)
            if anchor:
                headings = re.findall("(?m)^#+ (.*)", path.read_text("utf-8"))
                assert anchor in map(anchor_of, headings), (page, link)
