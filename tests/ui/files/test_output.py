import re
from itertools import pairwise

import pypdfium2
import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QSpinBox,
)

from driver import press_button, wait_until
from letterloom.book.book import Book
from paper_trail import pdf_texts
from samples import AWKWARD, made, word_list
from systems import linux_only


def test_a_pasted_list_becomes_a_pdf_in_three_actions(editor, tmp_path):
    editor.paste(word_list("spelling-20"))
    editor.will_answer(tmp_path / "sheet")
    editor.press("Ctrl+E")
    assert (
        "neighbour"
        in pypdfium2.PdfDocument(tmp_path / "sheet.pdf")[0].get_textpage().get_text_range()
    )
    assert "Exported “sheet.pdf”" in editor.notice


@pytest.mark.parametrize(
    ("answer", "pages"),
    [
        ("With the key, after the puzzles", {"a.pdf": [False, True]}),
        ("Without the key", {"a.pdf": [False]}),
        ("The key in a file of its own", {"a.pdf": [False], "a-key.pdf": [True]}),
    ],
)
def test_export_asks_about_the_key_and_remembers_the_answer(editor, tmp_path, answer, pages):
    def choose(dialog):
        dialog.name.setText(str(tmp_path / "a"))
        next(b for b in dialog.findChildren(QAbstractButton) if b.text() == answer).click()
        press_button(dialog, "Export")

    def written():
        return {p.name: ["Answer key" in x for x in pdf_texts(p)] for p in tmp_path.glob("*.pdf")}

    editor.will_answer(choose)
    editor.press("Ctrl+E")
    assert written() == pages
    editor.will_answer(tmp_path / "a.pdf", "Replace")
    editor.press("Ctrl+E")
    assert (written(), editor.workspace.book.look.key) == (pages, "after")


def test_export_can_take_only_some_puzzles(editor, tmp_path):
    def choose(dialog):
        assert dialog.choices.numbers.text() == "2"
        QTest.keyClicks(dialog.choices.numbers, ", 4-")
        dialog.name.setText(str(tmp_path / "a.txt"))
        press_button(dialog, "Export")

    editor.workspace.open(Book.of([made("months", title="Year")] * 5))
    editor.click_puzzle(1)
    editor.will_answer(choose)
    editor.press("Ctrl+E")
    assert re.findall(r"(?m)^(\d)\. Year", (tmp_path / "a.txt").read_text()) == ["2", "4", "5"]


def test_a_picture_is_exported_at_the_chosen_resolution(editor, tmp_path):
    def choose(dialog):
        dialog.name.setText(str(tmp_path / "a.png"))
        dialog.dpi.setValue(100)
        press_button(dialog, "Export")

    editor.will_answer(choose)
    editor.press("Ctrl+E")
    assert Image.open(tmp_path / "a-key.png").info["dpi"] == pytest.approx((100, 100), abs=0.01)


def test_exporting_an_incomplete_puzzle_asks_first(editor):
    editor.type_into("Add words", "x")
    editor.will_answer("Go Back")
    editor.press("Ctrl+E")
    assert "“x” is not placed" in editor.messages[0]


def test_a_class_set_goes_to_one_file_and_stays_in_the_document(editor, tmp_path):
    editor.will_answer("Export…", tmp_path / "set.pdf")
    editor.press("Ctrl+K")
    assert len(pypdfium2.PdfDocument(tmp_path / "set.pdf")) == 30 + 8
    assert len(editor.document.book.items) == 30


def test_enter_in_a_dialog_goes_ahead(editor):
    editor.will_answer(
        lambda dialog: QTest.keyClick(dialog.focusWidget() or dialog, Qt.Key.Key_Return)
    )
    editor.do("theme")
    assert editor.puzzle.title == "Animals"


def test_a_cancelled_export_writes_nothing(editor, tmp_path):
    editor.will_answer("Make the Sheets")
    editor.press("Ctrl+K")
    (folder := tmp_path / "out").mkdir()
    editor.will_answer(folder / "set.png")
    editor.press("Ctrl+E", wait=False)
    wait_until(lambda: any(folder.iterdir()))
    press_button(editor.window.output.progress, "Cancel")
    editor.settle()
    assert (list(folder.iterdir()), editor.notice) == ([], "Cancelled. Nothing was written.")


@linux_only("elsewhere the dialog is the system's own, and would wait for a person")
def test_printing_goes_through_qts_dialog(editor, tmp_path):
    def print_to_file(dialog):
        dialog.findChild(QLineEdit, "filename").setText(str(tmp_path / "printed.pdf"))
        dialog.accept()

    editor.will_answer("Print…", print_to_file)
    editor.press("Ctrl+P")
    assert len(pypdfium2.PdfDocument(tmp_path / "printed.pdf")) == 2


def test_the_page_tab_follows_the_style_and_counts_overflowing_pages(editor):
    editor.paste(word_list("elements"))
    editor.press("Ctrl+2")
    pages, before = editor.window.stage.pages, editor.puzzle
    classroom = pages.grab().toImage()
    editor.choose("Style", "Large print")
    wait_until(lambda: "below 18 pt" in editor.notice)
    assert pages.page_count > 2
    assert pages.grab().toImage() != classroom
    assert editor.puzzle is before


def test_the_grid_is_copied_as_a_table_and_as_a_picture(editor):
    editor.type_into("Title", AWKWARD)
    editor.do("copy_table")
    data = QApplication.clipboard().mimeData()
    assert [line.split("\t") for line in data.text().splitlines()] == editor.workspace.board.letters
    assert data.html().count("<td") == 81
    editor.press("Ctrl+Shift+C")
    assert QApplication.clipboard().image().width() > 500


def test_no_label_or_tooltip_takes_the_users_text_for_markup(editor):
    editor.type_into("Title", AWKWARD)
    editor.type_into("Add words", "<b>")
    assert "“<b>” is not placed" in editor.status
    assert editor.window.windowTitle().startswith(AWKWARD)
    labels = [label for label in editor.window.findChildren(QLabel) if "<b>" in label.text()]
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    assert "&lt;b&gt;" in editor.table.model().index(0, 1).data(Qt.ItemDataRole.ToolTipRole)


def test_a_sentence_about_a_hebrew_word_still_runs_left_to_right(editor):
    editor.type_into("Add words", "x")
    editor.window.importer.add_typed("ש")
    editor.settle()
    text = editor.window.words.findings.item(1).text()
    assert text.startswith("“\u2068ש\u2069” is not placed")


def test_every_control_has_a_name_and_tab_goes_from_left_to_right(editor):
    editor.control("Paper")  # which makes the parts that wait until they are needed
    kinds = (QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QSpinBox)
    controls = [c for kind in kinds for c in editor.window.centralWidget().findChildren(kind)]
    own = [
        c
        for c in controls
        if c.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not c.focusProxy()
        and c.window() is editor.window
    ]
    assert len(own) > 50
    assert [c for c in own if not c.accessibleName()] == []
    editor.control("Title").setFocus()
    visited = []
    for _ in range(40):
        visited.append(QApplication.focusWidget().accessibleName())
        editor.press("Tab")
    landmarks = ["Title", "Add words", "Words", "Board", "Size", "Rows", "Easy", "Shape", "More"]
    assert all(visited.index(a) < visited.index(b) for a, b in pairwise(landmarks))


def test_no_two_actions_share_a_shortcut_and_help_lists_them(editor):
    keys = [
        key.toString() for action in editor.window.commands.values() for key in action.shortcuts()
    ]
    assert len(keys) == len(set(keys))
    titles = []
    editor.will_answer(lambda dialog: (titles.append(dialog.windowTitle()), dialog.close()))
    editor.press("Ctrl+/")
    editor.do("about")
    assert (titles, "Lucide" in editor.messages[0]) == (["Keyboard Shortcuts"], True)


def test_the_window_fits_a_small_screen(editor):
    assert editor.window.minimumSizeHint().width() <= 1000
    assert editor.window.minimumSizeHint().height() <= 600


@pytest.mark.parametrize(
    ("answer", "is_kept"), [("Cancel", True), (None, True), ("Replace", False)]
)
def test_no_page_of_a_picture_replaces_a_file_unasked(editor, tmp_path, answer, is_kept):
    (photo := tmp_path / "holiday-key.svg").write_text("precious")
    (tmp_path / "holiday-7.svg").write_text("older")
    editor.will_answer(tmp_path / "holiday.svg", answer)
    editor.press("Ctrl+E")
    assert "would replace “holiday-key.svg”" in editor.messages[0]
    assert (photo.read_text() == "precious") == is_kept
    assert (tmp_path / "holiday.svg").exists() != is_kept
    assert ("“holiday-7.svg”" in editor.notice) != is_kept
