from threading import Event

from PySide6.QtCore import Qt

from driver import press_button, wait_until
from letterloom.sheet.bank import pictures_of
from letterloom.ui.workspace.waiting import run_aside


def take_animals(editor, language):
    def pick(dialog):
        match = Qt.MatchFlag.MatchRecursive | Qt.MatchFlag.MatchExactly
        dialog.lists.clearSelection()
        dialog.lists.setCurrentItem(dialog.lists.findItems(language, match)[0].child(0))
        press_button(dialog, "Make Puzzle")

    editor.will_answer(pick)
    editor.do("theme")


def test_each_list_keeps_its_own_language(editor):
    for name, tag in (("French", "fr"), ("German", "de"), ("English", "en")):
        take_animals(editor, name)
        assert (editor.puzzle.language, len(pictures_of(editor.puzzle))) == (tag, 8)


def test_pictures_for_one_puzzle_do_not_give_away_the_clues_of_another(editor):
    editor.paste(["rainbow", "snake"])
    take_animals(editor, "English")
    book = editor.workspace.book
    assert [book.look_of(member).pictures for member in book.members] == [False, True]


def test_a_new_puzzle_takes_what_is_typed_next(editor):
    editor.press("Ctrl+2")
    editor.control("Style").setFocus()
    editor.press("Ctrl+Shift+N")
    assert editor.window.words.box.hasFocus()


def test_cancel_does_not_wait_for_work_that_never_reports(editor):
    may_end, editor.is_patient = Event(), False
    editor.will_answer("Cancel")
    ended = []
    assert run_aside(editor.window, "Reading…", lambda _: ended.append(may_end.wait(20))) is None
    assert ended == []
    may_end.set()
    wait_until(lambda: ended)


def test_as_last_time_brings_back_each_levels_words_and_bank(editor):
    def first_time(dialog):
        dialog.has_levels.click()
        dialog.columns["easy"].words.setValue(5)
        (bank := dialog.columns["hard"].bank).setCurrentIndex(bank.findData("pictures"))
        press_button(dialog, "Add to Document")

    def again(dialog):
        press_button(dialog, "As Last Time")
        levels.extend((level.words, level.bank) for level in dialog.levels())
        dialog.close()

    levels = []
    editor.will_answer(first_time, again)
    for keys in ("Ctrl+K", "Ctrl+Z", "Ctrl+K"):
        editor.press(keys)
    assert levels == [(5, "words"), (0, "words"), (0, "pictures")]
