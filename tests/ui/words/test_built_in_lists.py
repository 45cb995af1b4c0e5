from threading import Event

import pytest
from PySide6.QtCore import Qt

from driver import press_button, wait_until
from letterloom.book.word_lists import picture_list_name
from letterloom.sheet.content.bank import pictures_of
from letterloom.ui.workspace.waiting import run_in_background


def take_animals(editor, language):
    def pick(dialog):
        match = Qt.MatchFlag.MatchRecursive | Qt.MatchFlag.MatchExactly
        dialog.lists.clearSelection()
        dialog.lists.setCurrentItem(dialog.lists.findItems(language, match)[0].child(0))
        press_button(dialog, "Make Puzzle")

    editor.will_answer(pick)
    editor.otherwise = lambda _: "Add to This Document"
    editor.do("theme")


def test_each_list_keeps_its_own_language(editor):
    for name, tag in (("French", "fr"), ("German", "de"), ("English", "en")):
        take_animals(editor, name)
        assert (editor.puzzle.language, len(pictures_of(editor.puzzle))) == (tag, 8)


def test_pictures_for_one_puzzle_do_not_give_away_the_clues_of_another(editor):
    editor.paste(["rainbow", "snake"])
    take_animals(editor, "English")
    book = editor.workspace.book
    assert [book.look_of(item).pictures for item in book.items] == [False, True]


def test_a_new_puzzle_takes_what_is_typed_next(editor):
    editor.press("Ctrl+2")
    editor.control("Design").setFocus()
    editor.press("Ctrl+Shift+N")
    assert editor.window.words.box.hasFocus()


def test_cancel_does_not_wait_for_work_that_never_reports(editor):
    may_end, editor.is_patient = Event(), False
    editor.will_answer("Cancel")
    ended = []
    assert (
        run_in_background(editor.window, "Reading…", lambda _: ended.append(may_end.wait(20)))
        is None
    )
    assert ended == []
    may_end.set()
    wait_until(lambda: ended)


@pytest.mark.parametrize("start_anew", ["select_all", "add_puzzle"])
def test_a_list_that_follows_a_french_one_is_offered_its_own_language(editor, start_anew):
    take_animals(editor, "French")
    assert editor.offers() == ["Set it up for early readers"]
    editor.do(start_anew)
    editor.paste(["rainbow", "thunder", "drizzle"])
    assert "The language setting is unchanged: French." in editor.notice
    editor.take_offer("Use the words’ language: English")
    assert editor.puzzle.language == "en"
    assert {puzzle.language for puzzle in editor.workspace.book.puzzles[:-1]} <= {"fr"}


def test_pasted_lists_that_follow_a_french_one_each_get_their_own_language(editor):
    take_animals(editor, "French")
    editor.will_answer(lambda preview: preview.accept())
    editor.paste(["# Weather", "rain", "snow", "", "# Wetter", "Gewölk", "Böe", "Straße"])
    editor.take_offer("Use the words’ language: English")
    assert [puzzle.language for puzzle in editor.workspace.book.puzzles] == ["fr", "en", "de"]


def test_words_added_to_a_french_list_leave_its_language_alone(editor):
    take_animals(editor, "French")
    editor.paste(["girafe", "pingouin"])
    assert editor.offers() == ["Set it up for early readers"]


def test_word_lists_open_at_the_list_that_was_taken_last(editor):
    take_animals(editor, "German")
    seen = []

    def look(dialog):
        row = dialog.lists.visualItemRect(dialog.lists.currentItem())
        seen.extend([*dialog.chosen(), dialog.lists.viewport().rect().contains(row.center())])
        dialog.reject()

    editor.will_answer(look)
    editor.do("theme")
    assert seen == [picture_list_name("animals", "de"), True]
