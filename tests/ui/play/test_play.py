import re
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QListWidget

from driver import press_button, wait_until
from letterloom.book.book import Book
from letterloom.book.look import Look
from letterloom.book.phrases import Phrasebook
from letterloom.puzzle.edits.words import set_role
from pixels import has_colour
from samples import AWKWARD, by_hand, made


def play(editor, *puzzles, **look):
    """From here on, the driver's clicks go to the board of Play."""
    editor.workspace.open(Book.of(puzzles, look=Look(**look)))
    editor.press("F5")
    screen = editor.window.play.screen
    editor.board = screen.board
    return screen


def word_routes(editor):
    return list(editor.workspace.board.routes.values())


def on_show(editor):
    labels = [x.text() for x in editor.window.findChildren(QLabel) if x.isVisible()]
    lists = (x for x in editor.window.findChildren(QListWidget) if x.isVisible())
    return "\n".join(labels + [x.item(at).text() for x in lists for at in range(x.count())])


def by_clicks(editor, start, end):
    editor.click_cell(start)
    editor.click_cell(end)


def by_keys(editor, start, end):
    for cell in (start, end):
        for axis, keys in enumerate((("Up", "Down"), ("Left", "Right"))):
            gap = cell[axis] - editor.board.cursor_cell()[axis]
            for _ in range(abs(gap)):
                editor.press(keys[gap > 0], wait=False)
        editor.press("Space", wait=False)


def by_touch(editor, start, end):
    device, viewport = QTest.createTouchDevice(), editor.board.viewport()
    for step, cell in (("press", start), ("move", end), ("release", end)):
        at = viewport.mapTo(editor.window, editor.point(cell))
        touches = QTest.touchEvent(editor.window.windowHandle(), device, False)
        getattr(touches, step)(0, at)
        touches.commit()


@pytest.mark.parametrize("trace", [lambda e, *ends: e.drag(*ends), by_clicks, by_keys, by_touch])
@pytest.mark.parametrize(("words", "shape"), [("months", "heart"), ("hebrew", None)])
def test_a_puzzle_is_solved_from_either_end_and_the_document_stays(editor, trace, words, shape):
    message = "Well done" if words == "months" else "כל הכבוד"
    praise = Phrasebook({}, "en" if words == "months" else "he")("play-done")
    screen = play(editor, made(words, shape=shape, directions="hard", message=message))
    book = editor.workspace.book
    for number, route in enumerate(word_routes(editor)):
        assert message not in on_show(editor)
        trace(editor, *(route[0], route[-1])[:: number % 2 or -1])
        assert len(screen.session.game.found) == number + 1
    assert (message in on_show(editor), screen.comment.text().endswith(praise)) == (True, True)
    assert (editor.workspace.book is book, editor.document.is_modified) == (True, False)


@pytest.mark.parametrize("bank", ["clues", "count", "scrambled", "pictures"])
def test_nothing_gives_an_answer_away_until_it_is_found(editor, bank):
    pairs = [("horse", "Neighs"), ("tiger", "Has stripes"), ("snake", "Hisses")]
    screen = play(editor, made(pairs, title=AWKWARD), bank=bank)
    route = word_routes(editor)[1]
    told = on_show(editor) + screen.tool.describe(route[0])
    assert (AWKWARD in told, [word for word, _ in pairs if word in told]) == (True, [])
    assert not (editor.table.isVisible() or editor.window.status.isVisible())
    assert not has_colour(screen.board)
    editor.drag(route[0], route[-1])
    assert "tiger" in next(row.text for row in screen.bank.rows if row.found_order == 0)


def test_no_key_edits_the_document(editor):
    play(editor, made("months"))
    book = editor.workspace.book
    editor.click_cell((0, 0))
    for keys in ("Ctrl+R", "Ctrl+A", "Del", "Q", "Backspace", "Ctrl+Z", "Ctrl+V", "Shift+Down"):
        editor.press(keys)
    assert editor.workspace.book is book


def test_a_word_inside_a_longer_one_gets_a_kind_answer_and_a_miss_no_mark(editor):
    rows = ["SUNFLOWER", "QQQQQQQQQ", "QQQSUNQQQ"]
    screen = play(editor, by_hand(rows, {"sunflower": (0, 0, "E"), "sun": (2, 3, "E")}))
    editor.drag((0, 0), (0, 2))
    assert screen.comment.text().startswith("Well spotted! SUN is there inside a longer word")
    editor.drag((1, 0), (1, 4))
    assert ("Keep looking" in screen.comment.text(), screen.session.game.found) == (True, {})


def test_a_bonus_word_is_a_surprise_and_is_not_needed(editor):
    play(editor, set_role(made(["horse", "tiger", "snake"]), [3], "bonus"))
    horse, tiger, snake = word_routes(editor)
    for route in (horse, tiger):
        editor.drag(route[0], route[-1])
    assert ("Bonus words · 0 of 1 found" in on_show(editor), "snake" in on_show(editor)) == (
        True,
        False,
    )
    press_button(editor.window, "Hint")
    assert editor.window.play.screen.session.game.hinted_cells() == [*snake[:1]]
    editor.drag(snake[0], snake[-1])
    assert "snake (bonus), found" in on_show(editor)


def test_a_single_character_is_found_by_one_click(editor):
    screen = play(editor, made(["猫", "学校", "老师"]))
    editor.click_cell(word_routes(editor)[0][0])
    assert list(screen.session.game.found) == [1]


def test_hints_reveal_and_start_again(editor):
    screen = play(editor, made(["horse", "tiger", "snake"]))
    screen.bank.choose(2)
    for _ in range(2):
        press_button(screen, "Hint")
    assert screen.session.game.hinted_cells() == [*word_routes(editor)[1][:2]]
    press_button(screen, "Reveal")
    assert (list(screen.session.game.found), screen.session.game.hinted_cells()) == ([2], [])
    editor.will_answer("Cancel", "Reveal all")
    press_button(screen, "Start again")
    assert screen.count.text() == "1 of 3 found"
    press_button(screen, "Reveal all")
    assert (screen.count.text(), "Well done" in screen.comment.text()) == ("3 of 3 found", False)
    press_button(screen, "Start again")
    assert screen.count.text() == "0 of 3 found"


def test_the_timer_is_optional_and_counts_only_the_time_in_play(editor, monkeypatch):
    now = [0.0]
    monkeypatch.setattr("letterloom.ui.play.session.monotonic", lambda: now[0])
    screen = play(editor, made("months"))
    assert ":" not in screen.count.text()
    for seconds in (65, 1000):
        now[0] += seconds
        editor.press("F5")
    screen.controls.timer.click()
    assert screen.count.text().endswith("1:05")


def test_full_screen_steps_through_a_book_and_keeps_each_game_until_an_edit(editor):
    screen = play(editor, made("months", title="One"), made("officers", title="Two"))
    editor.press("F11")
    assert (editor.window.isFullScreen(), editor.window.menuBar().isVisible()) == (True, False)
    press_button(screen, "Reveal")
    screen.controls.next.click()
    assert ("Two" in screen.title.text(), screen.session.game.found) == (True, {})
    screen.controls.previous.click()
    assert len(screen.session.game.found) == 1
    editor.press("Esc")
    assert (editor.window.isFullScreen(), editor.window.is_playing) == (False, True)
    editor.press("Esc")
    assert (editor.table.isVisible(), editor.window.stage.board.shows_answers) == (True, False)
    editor.press("Ctrl+R")
    editor.press("F5")
    assert screen.session.game.found == {}


@pytest.mark.parametrize("words", ["officers", "spelling-20", "us-states"])
def test_the_whole_bank_is_in_view(editor, words):
    bank = play(editor, made(words)).bank
    editor.settle()
    boxes = [bank.visualItemRect(bank.item(at)) for at in range(bank.count())]
    assert [box for box in boxes if not bank.viewport().rect().contains(box)] == []


def test_a_screen_reader_hears_the_letters_being_traced(editor, monkeypatch):
    play(editor, made(["horse", "tiger"]))
    said = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda x: said.append(x.message()))
    by_keys(editor, word_routes(editor)[0][0], word_routes(editor)[0][-1])
    assert (said[-2].endswith("marked: H O R S E"), said[-1]) == (
        True,
        "You found HORSE! 1 of 2 found",
    )


def test_an_empty_puzzle_is_not_played(editor):
    editor.click("Clear the Example")
    editor.press("F5")
    assert (editor.window.is_playing, "nothing to find" in editor.notice) == (False, True)


@pytest.mark.parametrize("stray", [(1, 3), (2, 2), (0, 0), (0, 2)])
def test_a_word_is_found_by_its_ends_after_a_stray_click(editor, stray):
    places = {"cat": (0, 0, "E"), "dog": (2, 0, "E")}
    screen = play(editor, by_hand(["CATQ", "QQQQ", "DOGQ"], places))
    editor.click_cell(stray)
    by_clicks(editor, (0, 0), (0, 2))
    assert screen.count.text() == "1 of 2 found"


def test_two_clicks_that_miss_are_told_so_and_the_second_stays_marked(editor):
    screen = play(editor, by_hand(["CAT", "QQQ", "QQZ"], {"cat": (0, 0, "E")}))
    by_clicks(editor, (0, 0), (2, 2))
    assert screen.comment.text().endswith("Keep looking! You can start a word from Z.")
    assert screen.tool.route == ((2, 2),)


def test_a_double_click_gives_one_answer_or_one_hint(editor):
    screen = play(editor, made(["horse", "tiger", "snake"]))
    for button in (screen.controls.reveal, screen.controls.hint):
        at = button.mapTo(editor.window, button.rect().center())
        QTest.mouseDClick(editor.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
    assert (len(screen.session.game.found), len(screen.session.game.hinted_cells())) == (1, 1)


def test_a_puzzle_is_played_in_its_own_font(editor):
    book = Book.of([made("months")] * 2)
    editor.workspace.open(book.updated(replace(book.items[0], look={"font": "lexend"})))
    editor.press("F5")
    screen = editor.window.play.screen
    assert screen.bank.font().families()[0] == "Lexend"
    screen.controls.next.click()
    assert screen.bank.font().families()[0] == "Noto Sans"


def test_all_that_a_solver_reads_or_hears_is_in_the_sheets_language(editor, monkeypatch):
    screen = play(editor, *[made(["лошадь", "тигр", "змея"], blanks="vowels")] * 2)
    texts = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda x: texts.append(x.message()))

    def agree(box):
        texts.extend([box.text(), *(button.text() for button in box.buttons())])
        press_button(box, Phrasebook({}, "ru")("play-reveal-all"))

    route = word_routes(editor)[0]
    by_keys(editor, route[0], route[-1])
    editor.will_answer(agree)
    editor.press("Q")
    for button in (screen.controls.hint, screen.controls.reveal, screen.controls.reveal_all):
        button.click()
        texts.append(on_show(editor))
    texts += [screen.board.accessibleName(), screen.bank.accessibleName()]
    texts.append(screen.board.model().index(0, 0).data(Qt.ItemDataRole.AccessibleTextRole))
    texts += [button.accessibleName() for button in screen.findChildren(QAbstractButton)]
    assert screen.session.game.is_solved()
    english = [text for text in texts if re.search("[a-z]", re.sub("Enter|Escape|Esc", "", text))]
    assert english == ["Back to Editing"]


@pytest.mark.parametrize("window", [Qt.LayoutDirection.LeftToRight, Qt.LayoutDirection.RightToLeft])
@pytest.mark.parametrize(("words", "is_mirrored"), [("months", False), ("hebrew", True)])
def test_the_screen_is_mirrored_for_the_sheet_and_the_grid_never(
    editor, window, words, is_mirrored
):
    editor.window.setLayoutDirection(window)
    screen = play(editor, made(words))
    controls, asked = screen.controls, []
    editor.will_answer(lambda box: (asked.append(box.isRightToLeft()), box.close()))
    controls.reveal_all.click()
    assert asked == [is_mirrored]
    assert (screen.board.x() > 0) == (controls.hint.x() > controls.again.x()) == is_mirrored
    assert editor.point((0, 0)).x() < editor.point((0, 1)).x()


def test_the_keys_for_a_hint_and_an_answer_work_in_every_puzzle(editor):
    screen = play(editor, made("months"), made("hebrew"))
    editor.press("PgDown")
    editor.press("R")
    wait_until(lambda: screen.session.game.found)  # Qt shows the button pressed for a moment
    editor.press("H")
    wait_until(lambda: screen.session.game.hinted_cells())
    assert (editor.workspace.position, len(screen.session.game.found)) == (1, 1)
