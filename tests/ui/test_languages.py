import re
import subprocess
import sys
from collections import Counter

import pytest
from PySide6.QtCore import QProcess
from PySide6.QtWidgets import QDialogButtonBox, QDoubleSpinBox, QMenu

from driver import Driver
from letterloom.base.translation import filled, interface_languages, tr
from letterloom.book.sheet_language import likeliest_language
from letterloom.lists.word_list import WordList
from letterloom.puzzle.values import Puzzle
from letterloom.ui import language, preferences
from letterloom.ui.words.word_lists_dialog import WordListsDialog
from letterloom.ui.workspace.example import has_example_words
from samples import problems

SAY_THE_LANGUAGE = """
import os
from letterloom.base.translation import interface_language
from letterloom.ui.application import open_editor
open_editor(None)
print(interface_language(), flush=True)
os._exit(0)
"""


@pytest.fixture(params=interface_languages())
def tag(request):
    return request.param


@pytest.fixture
def abroad(own_settings, qapp, tag):
    language.apply_language(qapp, tag)
    driver = Driver()
    yield driver
    driver.workspace.document.mark_saved(driver.workspace.document.history.step, None)
    driver.dispose()
    language.apply_language(qapp, "en")


def test_the_first_example_is_a_fair_sheet_in_the_windows_language(abroad, tag):
    assert has_example_words(abroad.puzzle)
    assert (likeliest_language(abroad.puzzle), list(problems(abroad.puzzle))) == (tag, [])
    assert abroad.puzzle.language == tag
    assert abroad.window.isRightToLeft() == (tag == "ar")


def test_nothing_of_the_example_stays_when_a_list_replaces_it(abroad):
    abroad.paste(["sheep", "horse", "goat", "tractor", "meadow"])
    puzzle = abroad.puzzle
    assert (puzzle.title, puzzle.right_to_left, likeliest_language(puzzle)) == ("", False, "en")
    assert puzzle.settings == Puzzle(seed=1).settings


def test_qts_own_buttons_are_translated_too(abroad, tag):
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert (box.buttons()[0].text().replace("&", "") == "Cancel") == (tag == "en")


def test_a_field_and_a_message_have_the_same_decimal_mark(abroad):
    (box := QDoubleSpinBox(decimals=1)).setValue(4.5)
    assert box.text() == filled("{number:.1f}", {"number": 4.5})


def test_word_lists_opens_at_a_list_in_the_language_and_says_which_are_english(abroad, tag):
    dialog = WordListsDialog(abroad.window, WordList([]))
    assert (dialog.lists.words_of(*dialog.chosen()).language or "en") == tag
    assert tr("This list is in English.") not in dialog.about.text()
    dialog.lists.choose("space")
    assert (tr("This list is in English.") in dialog.about.text()) == (tag != "en")


NAMES = ["Carmen", "Pilar", "Javier", "Marta", "Sergio", "recreo", "tiza"]


@pytest.mark.parametrize("tag", ["es"])
@pytest.mark.parametrize(
    ("words", "answers", "says"),
    [
        (NAMES, ["Español"], "es"),
        (NAMES, ["Inglés"], "en"),
        (["sheep", "horse", "goat", "tractor"], [], "en"),
        (["perro", "gato", "caballo", "vaca"], [], "es"),
    ],
)
def test_a_list_that_shows_no_language_is_asked_about_once_before_it_is_handed_out(
    abroad, tmp_path, words, answers, says
):
    def export(dialog):
        dialog.name.setText(str(tmp_path / f"{len([*tmp_path.glob('*.html')])}.html"))
        dialog.accept()

    abroad.paste(words)
    routes = abroad.puzzle.routes
    abroad.will_answer(*answers, export, export)
    abroad.do("export")
    abroad.do("export")
    assert (len(abroad.messages), abroad.puzzle.routes) == (len(answers), routes)
    assert f'<html lang="{says}"' in (tmp_path / "1.html").read_text("utf-8")


def test_no_menu_gives_one_letter_to_two_items(abroad):
    def repeats(menu):
        texts = [action.text() for action in menu.actions()]
        letters = [(found[1].casefold(), x) for x in texts if (found := re.search(r"&(\w)", x))]
        counts = Counter(letter for letter, _ in letters)
        return [text for letter, text in letters if counts[letter] > 1]

    menus = [abroad.window.menuBar(), *abroad.window.findChildren(QMenu)]
    assert [*filter(None, map(repeats, menus))] == []


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux takes its language from LANG")
@pytest.mark.parametrize(
    ("wanted", "shown"), [("es_MX", "es"), ("pt_PT", "pt"), ("ca_ES:fr_FR", "fr"), ("fi_FI", "en")]
)
def test_the_window_follows_the_systems_language(monkeypatch, tmp_path, wanted, shown):
    for name in ("LANG", "LC_ALL"):
        monkeypatch.setenv(name, f"{wanted[:5]}.UTF-8")
    monkeypatch.setenv("LANGUAGE", wanted)
    monkeypatch.setenv("LETTERLOOM_HOME", str(tmp_path))
    said = subprocess.check_output([sys.executable, "-c", SAY_THE_LANGUAGE], text=True)
    assert said.strip() == shown


def choose(editor, name):
    (menu := editor.window.commands.language_menu).aboutToShow.emit()
    next(action for action in menu.actions() if action.text() == name).trigger()


def test_a_chosen_language_is_remembered_and_is_announced_in_itself(editor):
    choose(editor, "Español")
    assert (language.chosen_language(), tr("Later")) == ("es", "Later")
    assert "idioma" in editor.messages[0]
    preferences.remember("language", "one that a later release has")
    assert language.chosen_language() == ""


def test_restarting_asks_about_unsaved_work_and_opens_the_same_document(
    editor, tmp_path, monkeypatch
):
    started = []
    monkeypatch.setattr(QProcess, "startDetached", lambda *command: started.append(command))
    editor.paste(["sheep", "horse"])
    editor.will_answer(lambda box: box.defaultButton().click(), "Cancel")
    choose(editor, "Deutsch")
    assert (started, editor.window.isVisible()) == ([], True)
    editor.will_answer(lambda box: box.defaultButton().click(), "Save", tmp_path / "farm.loom")
    choose(editor, "Français")
    assert started == [(sys.executable, ["-P", "-m", "letterloom", str(tmp_path / "farm.loom")])]
    assert (tmp_path / "farm.loom").exists()
