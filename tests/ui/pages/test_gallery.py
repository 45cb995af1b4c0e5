from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QSignalSpy, QTest

from driver import LEFT, wait_until
from letterloom.book.book import Book
from letterloom.book.look import Look
from letterloom.export.paged.typesetter import Typesetter
from letterloom.storage import looks
from letterloom.ui.pages import thumbnails
from letterloom.ui.pages.look_choices import LookChoice, choices_of
from letterloom.ui.pages.thumbnails import Subject, page_in
from samples import made


@pytest.fixture
def pages(editor):
    editor.window.resize(1366, 700)
    editor.workspace.open(Book.of([made("months"), made("officers"), made("months")]))
    editor.do("show_page")
    return editor


def gallery(editor):
    return editor.window.panels.page_settings.gallery


def pictures(editor):
    """The thumbnails by name, once they have all been made."""
    editor.settle()
    wait_until(lambda: not gallery(editor).thumbnails.is_busy)
    return {choice.name: image for choice, image in gallery(editor).thumbnails.images.items()}


def click_tile(editor, kind, text):
    tiles = editor.control(kind)
    (tile,) = tiles.findItems(text, Qt.MatchFlag.MatchExactly)
    assert tiles.isVisible()
    QTest.mouseClick(tiles.viewport(), LEFT, pos=tiles.visualItemRect(tile).center())
    editor.settle()


def marked(editor, kind):
    tiles = editor.control(kind)
    items = map(tiles.item, range(tiles.count()))
    return [x.text() for x in items if x.data(Qt.ItemDataRole.AccessibleDescriptionRole)]


def borders(editor):
    book = editor.workspace.book
    return [book.look_of(item).border for item in book.items]


def test_every_design_and_every_heading_is_seen_at_laptop_size(pages):
    panel = pages.window.panels.page_settings
    assert panel.verticalScrollBar().maximum() == 0
    assert pages.control("Design").choices_in_view() == choices_of("design")
    assert pages.control("Design").verticalScrollBar().maximum() == 0


def test_a_click_applies_a_design_as_one_step_and_marks_it(pages):
    before = pages.workspace.book
    click_tile(pages, "Design", "Winter")
    assert (borders(pages), marked(pages, "Design")) == (["snow"] * 3, ["Winter"])
    pages.do("undo")
    assert (pages.workspace.book, marked(pages, "Design")) == (before, ["Plain"])


@pytest.mark.parametrize("key", ["Space", "Return"])
def test_arrows_only_move_until_a_key_chooses(pages, key):
    pages.click_row("May")
    pages.control("Design").setFocus()
    pages.press("Right")
    assert borders(pages) == ["none"] * 3
    pages.press(key)
    assert borders(pages) == ["bunting"] * 3


def test_a_saved_look_obeys_apply_to_and_leaves_the_books_paper(pages):
    look = Look(paper="a2", border="dots", title_style="large", text_size=24)
    looks.save_look(replace(pages.workspace.book, look=look), "Poster day")
    pages.choose("Apply to", "This puzzle")
    pages.click("My looks")
    assert marked(pages, "Saved looks") == []
    click_tile(pages, "Saved looks", "Poster day")
    own = pages.workspace.book.look_of(pages.workspace.item)
    assert (borders(pages), own.paper, own.text_size) == (["dots", "none", "none"], "a4", 12)
    assert marked(pages, "Saved looks") == ["Poster day"]


def test_a_damaged_look_has_no_picture_and_a_click_says_why(pages):
    looks.saved_looks().save("Broken", b"{")
    pages.click("My looks")
    assert pictures(pages)["Broken"].isNull()
    click_tile(pages, "Saved looks", "Broken")
    assert "Broken" in pages.notice


@pytest.mark.parametrize("scope", ["Whole book (3)", "This puzzle"])
@pytest.mark.parametrize(
    "choice", [LookChoice("design", "poster"), LookChoice("style", "book")], ids=str
)
def test_a_thumbnail_is_of_the_page_that_choosing_it_gives(pages, choice, scope):
    pages.click_puzzle(1)
    pages.choose("Apply to", scope)
    only = pages.workspace.selection.puzzles if scope == "This puzzle" else None
    promised = page_in(choice, Subject(pages.workspace.book, 1, only, 80), Typesetter())
    view = pages.window.stage.pages
    counted = QSignalSpy(view.summary_changed)
    pages.choose(choice.kind.capitalize(), choice.label(), wait=False)
    wait_until(counted.count)
    assert promised in map(view.page, view.pages_in_view())


def test_thumbnails_differ_and_follow_an_edit(pages):
    before = pictures(pages)
    assert len({bytes(image.constBits()) for image in before.values()}) == 9
    pages.type_into("Title", "A quite different title")
    after = pictures(pages)
    assert all(after[name] != before[name] for name in before)


def test_no_thumbnail_is_made_out_of_sight(pages, monkeypatch):
    assert "book" not in pictures(pages)
    asked = []
    monkeypatch.setattr(thumbnails, "page_in", lambda *a: (asked.append(a), page_in(*a))[1])
    pages.click("Word bank")
    pages.click("In capitals")
    pictures(pages)
    pages.click("Word bank")
    pages.do("show_board")
    asked.clear()
    pages.do("reroll")
    pictures(pages)
    assert asked == []
    pages.do("show_page")
    pictures(pages)
    assert len(asked) >= 9


def test_one_group_is_open_at_a_time_and_the_gallery_comes_back(pages):
    def unfolded():
        return [x.fold_key for x in pages.window.panels.page_settings.sections if x.is_unfolded]

    pages.click("Grid")
    pages.click("Answer key")
    assert unfolded() == ["key"]
    pages.click("Answer key")
    assert unfolded() == ["look"]


def test_a_new_document_leads_with_the_gallery_again(editor):
    editor.do("add_puzzle")
    editor.will_answer("Don't Save")
    editor.do("matter")
    gallery = editor.window.panels.page_settings.gallery
    assert not gallery.is_unfolded
    editor.do("new")
    assert gallery.is_unfolded
