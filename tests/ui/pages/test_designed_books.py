"""Chapters, designs, any paper and the cover, in the window."""

from dataclasses import replace

import pytest
from PIL import Image
from pypdf import PdfReader
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from driver import press_button
from letterloom.book.book import Book
from letterloom.book.settings.styles import with_ready_style
from letterloom.book.settings.table import SETTINGS
from letterloom.book.wording import Metadata
from letterloom.puzzle.images import pixel_size
from letterloom.ui.book.model import CHAPTER
from paper_trail import pdf_texts
from samples import finished_set, made, roster_of

LISTS = """Chapter,Title,Fun fact,Words
Trees,Oak,Oaks live long.,"acorn, bark, leaf, trunk"
Trees,Elm,,"twig, root, branch, shade"
Birds,Owls,,"beak, wing, claw, night"
Birds,Gulls,,"cliff, spray, fish, nest"
"""


@pytest.fixture
def book(editor):
    puzzles = [made("months", title=title) for title in ("Oak", "Elm", "Owls", "Gulls")]
    editor.workspace.open(
        with_ready_style(Book.of(puzzles, metadata=Metadata(title="Woods")), "book")
    )
    editor.do("show_page")
    return editor


def shown(editor, part):
    return [getattr(puzzle.presentation, part) for puzzle in editor.workspace.book.puzzles]


def name_chapter(editor, name, *positions):
    editor.click_puzzle(positions[0])
    for position in positions[1:]:
        editor.click_puzzle(position, Qt.KeyboardModifier.ControlModifier)
    editor.window.panels.page_settings.reveal("matter")
    editor.type_into("Chapter", name)


def part_of(dialog, name):
    return next(x for x in dialog.findChildren(QWidget) if x.accessibleName() == name)


def test_chapters_and_notes_come_from_a_file_and_follow_its_corrections(editor, tmp_path):
    (path := tmp_path / "woods.csv").write_text(LISTS)
    editor.otherwise = lambda dialog: dialog.accept()
    editor.window.importer.add_files([path])
    editor.settle()
    assert shown(editor, "chapter") == ["Trees", "Trees", "Birds", "Birds"]
    (model := editor.window.panels.puzzles.model).catch_up()
    assert [model.index(row, CHAPTER).data() for row in (1, 2)] == ["Trees", "Birds"]
    editor.do("add_puzzle")
    assert shown(editor, "chapter") == ["Trees", "Trees", "Trees", "Birds", "Birds"]
    editor.do("undo")
    editor.click_puzzle(3)
    editor.window.panels.page_settings.change(SETTINGS["note"], "Typed here.")
    grids = [puzzle.filler for puzzle in editor.workspace.book.puzzles]
    path.write_text(LISTS.replace("live long", "are old").replace("Trees,Elm", "Birds,Elm"))
    editor.do("update")
    assert shown(editor, "chapter") == ["Trees", "Birds", "Birds", "Birds"]
    assert shown(editor, "note") == ["Oaks are old.", "", "", "Typed here."]
    assert [puzzle.filler for puzzle in editor.workspace.book.puzzles] == grids


def test_a_typed_note_is_for_the_selected_puzzle_alone(book):
    book.click_puzzle(1)
    book.window.panels.page_settings.reveal("heading")
    QTest.keyClicks(book.control("Note"), "Elms are tall.")
    assert shown(book, "note") == ["", "Elms are tall.", "", ""]
    book.do("undo")
    assert not any(shown(book, "note"))


def test_a_class_shares_its_note(editor):
    editor.workspace.open(finished_set(made("months"), roster_of("Ana", "Ben")))
    editor.do("show_page")
    editor.window.panels.page_settings.reveal("heading")
    QTest.keyClicks(editor.control("Note"), "Enjoy")
    assert shown(editor, "note") == ["Enjoy"] * 2


def test_a_whole_chapter_is_set_at_once(book):
    name_chapter(book, "Birds", 2, 3)
    book.click_puzzle(2)
    book.choose("Apply to", "Chapter “Birds” (2)")
    book.choose("Design", "Winter")
    items = book.workspace.book.items
    assert [book.workspace.book.look_of(item).border for item in items] == ["none"] * 2 + [
        "snow"
    ] * 2


def test_a_chapter_is_renamed_and_gets_a_picture_from_a_file(book, tmp_path):
    Image.new("RGB", (2400, 1600), "blue").save(tmp_path / "sky.png")
    name_chapter(book, "Birds", 2, 3)

    def fill(dialog):
        book.will_answer(
            lambda chooser: QTimer.singleShot(0, lambda: press_button(chooser, "From a File…")),
            tmp_path / "sky.png",
        )
        dialog.picture.click()
        dialog.heading.selectAll()
        QTest.keyClicks(dialog.heading, "Fliers")
        dialog.accept()

    book.will_answer(lambda dialog: QTimer.singleShot(0, lambda: fill(dialog)))
    book.do("chapters")
    assert pixel_size(book.workspace.book.matter.opening_of("Fliers").picture) == (2400, 1600)
    assert shown(book, "chapter") == ["", "", "Fliers", "Fliers"]
    assert book.offers() == ["Print in colour"]


def test_another_size_of_paper_is_asked_for_and_kept_for_the_next_document(book):
    def fill(dialog):
        dialog.unit.setCurrentText("Inches")
        for box, side in zip(dialog.sides, (30, 40), strict=True):
            box.setValue(side)
        dialog.accept()

    book.will_answer(fill)
    book.choose("Paper", "Another size…")
    assert book.control("Paper").placeholderText() == "30 × 40 in"
    book.will_answer("Don't Save")
    book.do("new")
    assert (book.workspace.book.look.paper, book.workspace.book.look.text_size) == ("30x40in", 42)


def test_any_colour_can_be_picked_and_a_cancelled_one_changes_nothing(book):
    book.will_answer(lambda dialog: (dialog.setCurrentColor(QColor("#8b1a4a")), dialog.accept()))
    book.choose("Colour", "Another colour…")
    book.will_answer(None)
    book.choose("Colour", "Another colour…")
    assert book.workspace.book.look.colour() == book.control("Colour").currentText() == "#8b1a4a"


def test_the_cover_is_previewed_with_its_guides_kept_and_exported(book, tmp_path):
    def design(dialog):
        with_guides = len(dialog.view.page.items)
        dialog.guides.click()
        seen.append(with_guides > len(dialog.view.page.items))
        QTest.keyClicks(part_of(dialog, "Text on the back"), "For rainy days.")
        part_of(dialog, "Design").setCurrentText("Classic")
        book.will_answer(tmp_path / "cover.pdf")
        press_button(dialog, "Export Cover…")
        seen.append(dialog.facts.text())
        press_button(dialog, "Close")

    seen = []
    book.will_answer(lambda dialog: QTimer.singleShot(0, lambda: design(dialog)))
    book.do("cover")
    matter = book.workspace.book.matter
    assert (seen[0], matter.cover_design, matter.cover_text) == (True, "classic", "For rainy days.")
    assert seen[1].startswith(f"{book.window.stage.pages.page_count} pages")
    assert "For rainy days." in pdf_texts(tmp_path / "cover.pdf")[0]
    assert float(PdfReader(tmp_path / "cover.pdf").pages[0].trimbox.left) == 9


def test_an_export_keeps_keys_on_the_next_page_and_can_be_a_sampler(book, tmp_path):
    whole = book.workspace.book
    book.workspace.open(replace(whole, look=replace(whole.look, key="next")))

    def fill(dialog):
        assert dialog.sampler.isHidden()
        dialog.choices.numbers.clear()
        QTest.keyClicks(dialog.choices.numbers, "1-2")
        dialog.sampler.click()
        dialog.name.setText(str(tmp_path / "a.pdf"))
        dialog.accept()

    book.will_answer(fill)
    book.do("export")
    title, _, second, _ = pdf_texts(tmp_path / "a.pdf")
    assert ("Woods" in title, "Solution · 1. Oak" in second) == (True, True)
