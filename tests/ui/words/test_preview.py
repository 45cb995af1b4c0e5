import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QMenu

from driver import LEFT, press_button
from letterloom.lists.reader import read_file
from office_files import xlsx
from samples import DATA


def pick(box, text):
    box.setCurrentIndex(index := box.findText(text, Qt.MatchFlag.MatchStartsWith))
    assert index >= 0
    box.activated.emit(index)


def click_line(dialog, row, column=1, modifier=Qt.KeyboardModifier.NoModifier):
    place = dialog.lines.visualRect(dialog.lines.model().index(row, column)).center()
    QTest.mouseClick(dialog.lines.viewport(), LEFT, modifier, place)


def book(editor):
    return {p.title: [word.text for word in p.words] for p in editor.document.book.puzzles}


@pytest.fixture
def preview(editor, tmp_path):
    """Drops a file, and lets `work` loose on the dialog. A failure there must not leave it open."""

    def drop(name, data, work):
        failures, seen = [], []

        def guarded(dialog):
            seen.append(dialog)
            try:
                work(dialog)
            except Exception as error:
                failures.append(error)
                dialog.close()

        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        editor.will_answer(guarded)
        editor.drop_files(tmp_path / name)
        for failure in failures:
            raise failure
        assert seen

    return drop


def test_add_puzzles_from_lists_takes_each_block_of_one_file_for_a_puzzle(editor, tmp_path):
    lists = {
        "In the Garden": ["roses", "sweet peas", "shed"],
        "The Year 1976": ["Concorde", "Dancing Queen", "flares"],
        "Places We Went": ["Cornwall", "Isle of Wight", "Paris"],
    }
    text = "\n\n".join("\n".join([title, *words]) for title, words in lists.items())
    (path := tmp_path / "lists.txt").write_text(text)
    editor.will_answer(path, lambda dialog: dialog.accept())
    editor.do("import_puzzles")
    assert book(editor) == lists


def test_a_book_in_one_file_becomes_its_puzzles_in_one_step(editor, preview):
    def accept(dialog):
        assert dialog.summary.text() == "60 puzzles, 15 words each"
        press_button(dialog, "Add 60 Puzzles")

    before = editor.document.book
    preview("book.txt", (DATA / "book-60.txt").read_bytes(), accept)
    assert (len(book(editor)), editor.puzzle.title) == (60, "In the Garden")
    assert "words are in more than one puzzle" in editor.notice
    editor.press("Ctrl+Z")
    assert editor.document.book == before


def test_the_split_can_be_changed(editor, preview):
    def join(dialog):
        pick(dialog.split, "One puzzle")
        assert dialog.summary.text() == "4 words"
        press_button(dialog, "Add Words")

    preview("two.txt", "Pets:\ncat\ndog\n\nFarm:\ncow\npig", join)
    assert book(editor) == {"Pets": ["cat", "dog", "cow", "pig"]}


def test_two_columns_can_be_turned_round(editor, preview):
    def take_second_column(dialog):
        assert "more than one could hold the words" in dialog.note.text()
        pick(dialog.lines.column_boxes[1], "Word")
        assert dialog.table.topLevelItem(0).text(0) == "gato"
        press_button(dialog, "Add Words")

    preview("two.csv", "cat,gato\ndog,perro\n", take_second_column)
    assert [(w.text, w.clue) for w in editor.puzzle.words] == [("gato", "cat"), ("perro", "dog")]


def test_lines_are_marked_with_the_buttons_or_with_their_own_menu(editor, preview):
    def mark(dialog):
        tester = QAbstractItemModelTester(dialog.lines.model())
        assert "2 blocks were read as one list" in dialog.note.text()
        click_line(dialog, 0)
        click_line(dialog, 4, modifier=Qt.KeyboardModifier.ControlModifier)
        press_button(dialog, "Title")
        click_line(dialog, 3, column=0)
        menu = dialog.lines.findChild(QMenu)
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[3]).center())
        assert (dialog.summary.text(), tester.model().index(3, 0).data()) == (
            "2 puzzles, 2 words each",
            "Ignore ▾",
        )
        press_button(dialog, "Add 2 Puzzles")

    preview("two.txt", "Pets\nCat\nDog\nEtc\n\nFarm\nCow\nPig", mark)
    assert book(editor) == {"Pets": ["Cat", "Dog"], "Farm": ["Cow", "Pig"]}


def test_one_sheet_or_all_can_be_taken(editor, preview):
    def choose(dialog):
        assert dialog.summary.text() == "2 puzzles, 2 words each"
        pick(dialog.split, "One puzzle")
        pick(dialog.tab, "Farm")
        press_button(dialog, "Add Words")

    preview("a.xlsx", xlsx({"Pets": [["cat"], ["dog"]], "Farm": [["cow"], ["pig"]]}), choose)
    assert editor.texts() == ["cow", "pig"]


def test_sentences_can_be_cut_into_word_and_clue(editor, preview):
    def cut(dialog):
        assert "as long as sentences" in dialog.note.text()
        pick(dialog.separator, "A word, a space")
        press_button(dialog, "Add Words")

    preview("a.txt", "otter a playful animal of rivers\nheron a tall bird that wades", cut)
    assert editor.texts() == ["otter", "heron"]


def test_a_guessed_encoding_can_be_overridden(editor, preview):
    def override(dialog):
        assert "windows-1252" in dialog.note.text()
        pick(dialog.encoding, "windows-1251")
        press_button(dialog, "Add Words")

    preview("a.txt", (DATA / "imports" / "windows-1252.txt").read_bytes(), override)
    assert "cafй" in editor.texts()


def test_garbled_letters_are_repaired_on_request(editor, preview):
    def repair(dialog):
        assert "“cafÃ©” should be “café”" in dialog.note.text()
        dialog.repair.click()
        assert dialog.repair.isVisibleTo(dialog) and "garbled" not in dialog.note.text()
        press_button(dialog, "Add Words")

    preview("a.txt", "cafÃ©\ntea", repair)
    assert editor.texts() == ["café", "tea"]


def test_a_sheet_of_titled_columns_opens_as_a_puzzle_each(editor, preview):
    def look(dialog):
        assert dialog.split.currentText() == "A puzzle for each column"
        assert dialog.summary.text() == "60 puzzles, 15 words each"
        dialog.reject()

    lists = read_file(DATA / "book-60.txt").lists
    columns = [[each.title, *(entry.text for entry in each.entries)] for each in lists]
    preview("book.xlsx", xlsx({"A": list(zip(*columns, strict=True))}), look)


def test_a_word_that_another_puzzle_has_is_a_note_and_no_fault(editor):
    editor.will_answer("Add 2 Puzzles")
    editor.paste("Pets:\ncat\nhen\n\nFarm:\ncow\nHen")
    findings = editor.window.words.findings
    assert [findings.item(0).text(), findings.count()] == ["“hen” is in puzzles 1, 2.", 1]
    assert editor.status.endswith("each word appears once")
    editor.click_row("hen")
    editor.press("Del")
    assert findings.count() == 0
    editor.do("duplicate_puzzle")
    assert findings.item(0).text() == "“cat” is in puzzles 1, 2."


TERM = {
    "One": [["Ours", "Theirs"], ["cat", "chat"], ["dog", "chien"]],
    "Two": [["Ours", "Theirs"], ["cow", "vache"], ["hen", "poule"]],
}


def test_marks_on_the_first_sheet_hold_for_all_and_outlast_a_change_of_split(editor, preview):
    def mark(dialog):
        pick(dialog.lines.column_boxes[1], "Word")
        click_line(dialog, 1)
        press_button(dialog, "Ignore")
        pick(dialog.split, "One puzzle")
        assert dialog.summary.text() == "2 words"
        pick(dialog.split, "A puzzle for each sheet")
        press_button(dialog, "Add 2 Puzzles")

    preview("term.xlsx", xlsx(TERM), mark)
    assert book(editor) == {"One": ["chat", "chien"], "Two": ["vache", "poule"]}


def test_replace_list_takes_one_of_a_files_lists(editor):
    def take_the_second(dialog):
        dialog.table.setCurrentItem(dialog.table.topLevelItem(1))
        press_button(dialog, "Replace with “Farm”")

    editor.paste(["red", "green"])
    editor.press("Ctrl+A")
    editor.will_answer(take_the_second)
    editor.paste("Pets:\ncat\ndog\n\nFarm:\ncow\npig")
    assert book(editor) == {"Farm": ["cow", "pig"]}


def test_several_lists_can_be_one_puzzle_with_subheadings(editor, preview):
    def work(dialog):
        dialog.subheadings.click()
        assert dialog.summary.text() == "4 words"
        press_button(dialog, "Add One Puzzle")

    preview("market.csv", "Title,Word\nFruit,apple\nFruit,plum\nRoots,beet\nRoots,carrot", work)
    (puzzle,) = editor.document.book.puzzles
    groups = {word.text: word.group for word in puzzle.words}
    assert groups == {"apple": "Fruit", "plum": "Fruit", "beet": "Roots", "carrot": "Roots"}
