import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from driver import LEFT
from letterloom.book.book import Book
from letterloom.book.look import Look
from letterloom.book.settings.table import SETTINGS
from letterloom.book.wording import Matter, TextPage, Wording
from letterloom.sheet.layout.page_areas import areas_of
from letterloom.sheet.layout.primitives import PlacedGrid, Text
from letterloom.ui.pages.pointer import PagePointer
from samples import made


@pytest.fixture
def view(editor):
    editor.workspace.open(Book.of([made("months")], wording=Wording(footer="Class 4")))
    editor.do("show_page")
    return editor.window.stage.pages


def place_of(view, index, text=None, nth=0):
    """Where a text is drawn in the view, or with no text the middle of a grid."""
    page, paper = view.page(index), view.page_rect(index)
    if text:
        item = next(x for x in page.items if isinstance(x, Text) and text in x.lines[0])
        x, y = item.x + item.width / 2, item.y + item.height / 2
    else:
        x, y = [x for x in page.items if isinstance(x, PlacedGrid)][nth].centre(3, 3)
    scale = paper.width() / page.size[0]
    return paper.topLeft().toPoint() + QPoint(x + page.origin[0], y + page.origin[1]) * scale


def click(editor, view, point):
    QTest.mouseClick(view.viewport(), LEFT, pos=point)
    editor.settle()
    return QApplication.focusWidget().accessibleName()


@pytest.mark.parametrize(
    ("text", "control"),
    [
        ("Name", "Name line"),
        ("Find each", "Instructions"),
        (None, "Lines"),
        ("March", "Show"),
        ("Class 4", "Footer: text"),
    ],
)
def test_a_click_on_a_part_of_the_sheet_goes_to_its_setting(editor, view, text, control):
    assert click(editor, view, place_of(view, 0, text)) == control
    sections = editor.window.panels.page_settings.sections
    (section,) = (x for x in sections if x.is_unfolded)
    assert section.isAncestorOf(editor.control(control))


def test_the_title_and_the_key_lead_to_their_settings(editor, view):
    editor.type_into("Title", "The year")
    assert click(editor, view, place_of(view, 0, "The year")) == "Title style"
    view.go_to_page(1)
    assert click(editor, view, place_of(view, 1)) == "Answers"


def test_the_part_under_the_mouse_is_outlined_with_a_hand(view):
    outline, port = view.findChild(PagePointer).outline, view.viewport()
    QTest.mouseMove(port, point := place_of(view, 0))
    QApplication.processEvents()
    assert outline.isVisible()
    assert outline.geometry().contains(point)
    assert port.cursor().shape() == Qt.CursorShape.PointingHandCursor
    QTest.mouseMove(port, QPoint(2, 2))
    QApplication.processEvents()
    assert (outline.isVisible(), port.cursor().shape()) == (False, Qt.CursorShape.ArrowCursor)


def test_a_drag_pans_and_opens_nothing(editor, view):
    start = place_of(view, 0)
    QTest.mousePress(view.viewport(), LEFT, pos=start)
    QTest.mouseMove(view.viewport(), end := start - QPoint(0, 60))
    QTest.mouseRelease(view.viewport(), LEFT, pos=end)
    assert view.verticalScrollBar().value() == 60
    assert editor.window.panels.page_settings.gallery.is_unfolded


def test_a_click_selects_the_puzzle_that_it_is_on(editor, view):
    editor.workspace.open(Book.of([made("months")] * 4, look=Look(per_page=4)))
    editor.settle()
    click(editor, view, place_of(view, 0, nth=2))
    assert editor.workspace.position == 2


def test_every_area_of_a_book_leads_to_a_control(editor, view):
    matter = Matter(
        title_page=True,
        copyright="Ours",
        contents=True,
        how_to_play=True,
        divider=True,
        back_pages=(TextPage("Thanks", "To all"),),
    )
    look = Look(page_numbers=True, running_heads=True, key="next")
    editor.workspace.open(Book.of([made("months")] * 2, look=look, matter=matter))
    editor.settle()
    names = {area.setting for at in range(view.page_count) for area in areas_of(view.page(at))}
    assert {"book_title", "copyright", "running_heads", "page_numbers", "key"} <= names
    panel = editor.window.panels.page_settings
    for name in names:
        panel.go_to_setting(name)
        assert [x.fold_key for x in panel.sections if x.is_unfolded] == [SETTINGS[name].section]
