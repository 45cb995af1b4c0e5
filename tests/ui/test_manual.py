import re

from PySide6.QtCore import QUrl
from PySide6.QtTest import QTest

from letterloom.ui.manual import PAGES, Manual, anchor_of
from samples import ROOT


def test_help_opens_the_manual_which_is_searched_and_follows_its_links(editor):
    editor.do("manual", wait=False)
    manual = editor.window.findChild(Manual)
    assert (manual.isVisible(), manual.shown) == (True, "editor")
    QTest.keyClicks(manual.search, "dolch")
    assert (manual.shown, manual.page.textCursor().selectedText()) == ("classroom", "Dolch")
    assert sum(not manual.contents.isRowHidden(row) for row in range(len(PAGES))) == 1
    manual.page.anchorClicked.emit(QUrl("file-format.md#changing-the-format"))
    assert manual.page.textCursor().block().text() == "Changing the format"


def test_a_search_that_finds_nothing_says_so_and_goes_back_to_its_page(editor):
    editor.do("manual", wait=False)
    manual = editor.window.findChild(Manual)
    QTest.keyClicks(manual.search, "dolchy")
    rows = (row for row in range(manual.contents.count()) if not manual.contents.isRowHidden(row))
    assert [manual.contents.item(row).text() for row in rows] == ["Nothing was found"]
    assert manual.shown == "editor"


def test_every_link_and_picture_in_the_manual_stays_within_it():
    docs = ROOT / "docs" / "reference"
    for page in docs.glob("*.md"):
        for target, heading in re.findall(
            r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
        ):
            path = docs / (target or page.name)
            assert path.exists() and docs.parent in path.resolve().parents, (page.name, target)
            if heading:
                headings = re.findall("(?m)^#+ (.*)", path.read_text("utf-8"))
                assert heading in map(anchor_of, headings), (page.name, heading)
