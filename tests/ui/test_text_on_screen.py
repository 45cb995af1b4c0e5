"""Every window and dialog, in a pseudo-language and in each real one.

To see what was examined, name a folder for pictures in LETTERLOOM_PICTURES.
"""

import os
import pkgutil
import re
from collections import defaultdict
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from random import Random

import pytest
from PySide6.QtGui import QAction, QFont, QFontDatabase
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QComboBox,
    QDialog,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QTabBar,
    QTreeWidget,
    QWidget,
)

import letterloom.ui
from driver import Driver
from letterloom.base.resources import resource_folder
from letterloom.base.translation import interface_languages, tr, tr_plural
from letterloom.book.fonts import FONTS, family_name
from letterloom.book.word_lists import listings
from letterloom.lists.files.decoding import ENCODINGS
from letterloom.ui import preferences
from letterloom.ui.application import name_application
from letterloom.ui.language import OWN_NAMES, apply_language
from letterloom.ui.manual import Manual
from letterloom.ui.pages.large_picture import LargePictureDialog
from letterloom.ui.pages.wording_dialog import WordingDialog
from letterloom.ui.words.word_lists_dialog import WordListsDialog
from pseudo_language import pseudo, pseudo_language
from scenes import SCENES
from shown_text import LAPTOP, cut_off, place_of, texts_in

# Names that are the same in every language.
NAMES = (
    *("Letterloom", "MIT", *OWN_NAMES.values(), *ENCODINGS),
    *map(family_name, FONTS),
)
SUFFIX = r"\.[a-z]+\b"
# The widgets that show a list, a sheet or the guide, each of which has a language of its own.
CONTENT = {
    LargePictureDialog: lambda dialog: [dialog.chooser.view],
    Manual: lambda manual: [manual.contents, manual.page],
    WordListsDialog: lambda dialog: [dialog.preview.words],
    WordingDialog: lambda dialog: dialog.fields.values(),
}


def untranslated(window, allowed=()):
    """A line on each text that has plain Latin letters, which the pseudo-language never has."""
    if isinstance(window, WordListsDialog):
        allowed = [*allowed, *(listing.label for listing in listings())]
    names = "|".join(map(re.escape, sorted({*NAMES, *allowed}, key=len, reverse=True)))
    known = re.compile(rf"(?<![A-Za-z])({names})(?![A-Za-z])|{SUFFIX}")
    content = [*CONTENT.get(type(window), lambda _: ())(window)]
    for widget, text in texts_in(window):
        if widget not in content and re.search("[A-Za-z]{2}", known.sub("", text)):
            yield f"{place_of(widget)}: {text!r}"


def sharing_a_key(window):
    """The texts of the visible buttons whose underlined letter another one has too."""
    texts = [x.text() for x in window.findChildren(QAbstractButton) if x.isVisible()]
    keys = [(found[1].casefold(), x) for x in texts if (found := re.search(r"(?<!&)&(\w)", x))]
    return [text for key, text in keys if [each for each, _ in keys].count(key) > 1]


class Tour:
    """What is wrong in each scene in one language, and which kinds of window were seen."""

    def __init__(self, language, folder):
        self.language, self._folder = language, folder
        self.untranslated, self.cut_off = defaultdict(dict), defaultdict(dict)
        self.seen, self.shared_keys = defaultdict(set), set()

    def run(self):
        preferences.remember("folder", str(self._folder))
        editor = Driver()
        editor.folder, editor.otherwise = self._folder, self._look_and_close
        editor.window.resize(LAPTOP)
        editor.settle()
        self._allowed = editor.latin_texts = [
            *(word.text for word in editor.puzzle.words),  # of the example
            *(name.partition(" [")[0] for name in QFontDatabase.families()),
            *map(str, (self._folder, self._folder / "errors")),
        ]
        try:
            for self._scene, show in SCENES.items():
                show(editor, self._look)
        finally:
            editor.otherwise = lambda dialog: None
            editor.workspace.open(editor.workspace.book)  # so that closing asks nothing
            editor.dispose()

    def _look_and_close(self, dialog):
        try:
            self._look(dialog)
        finally:
            dialog.close()
        return lambda _: None

    def _look(self, window, only_for_fit=False):
        for _ in range(3):  # a layout may ask for another
            QApplication.processEvents()
        self.seen[self._scene].add(type(window))
        self.cut_off[self._scene] |= dict.fromkeys(cut_off(window))
        self.shared_keys |= set(sharing_a_key(window))
        if self.language == "pseudo" and not only_for_fit:
            self.untranslated[self._scene] |= dict.fromkeys(untranslated(window, self._allowed))
        if folder := os.environ.get("LETTERLOOM_PICTURES"):
            name = f"{self.language} {self._scene} {type(window).__name__}.png"
            window.grab().save(str(Path(folder, name)))


@pytest.fixture(scope="module")
def _bundled_font(qapp):
    """A font that every machine has, at the size that Windows gives an interface."""
    for name in ("Sans-Regular", "Sans-Bold", "SansArabic-Regular", "SansArabic-Bold"):
        QFontDatabase.addApplicationFont(str(resource_folder("fonts") / f"Noto{name}.ttf"))
    usual, font = qapp.font(), QFont(["Noto Sans", "Noto Sans Arabic"])
    font.setPointSizeF(12 * 72 / qapp.primaryScreen().logicalDotsPerInch())
    qapp.setFont(font)
    yield
    qapp.setFont(usual)


@pytest.fixture(scope="module")
def tour_in(qapp, _bundled_font, tmp_path_factory):
    """Gives the tour in a language. Each is made once, in one window, to save time."""
    tours = {}

    def tour_in(language):
        if language not in tours:
            folder, seeds = tmp_path_factory.mktemp(language), Random(1)
            with pytest.MonkeyPatch.context() as patch, ExitStack() as stack:
                patch.setenv("LETTERLOOM_HOME", str(folder))
                patch.setattr("letterloom.engine.seeds.SystemRandom", lambda: seeds)
                name_application()
                if language == "pseudo":
                    stack.enter_context(pseudo_language())
                else:
                    apply_language(qapp, language)
                    stack.callback(apply_language, qapp, "en")
                tours[language] = Tour(language, folder)
                tours[language].run()
        return tours[language]

    return tour_in


pytestmark = pytest.mark.spelling


@pytest.mark.parametrize("scene", SCENES)
def test_no_text_is_left_untranslated(tour_in, scene):
    tour = tour_in("pseudo")
    assert tour.seen[scene]
    assert not tour.untranslated[scene], "\n".join(tour.untranslated[scene])


@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.parametrize("language", ["pseudo", *interface_languages()])
def test_no_text_is_cut_off(tour_in, language, scene):
    tour = tour_in(language)
    assert tour.seen[scene]
    assert not tour.cut_off[scene], "\n".join(tour.cut_off[scene])


@pytest.mark.parametrize("language", interface_languages())
def test_no_two_buttons_of_a_window_share_a_key(tour_in, language):
    assert sorted(tour_in(language).shared_keys) == []


def test_every_kind_of_dialog_has_a_scene(tour_in):
    found = pkgutil.walk_packages(letterloom.ui.__path__, "letterloom.ui.")
    dialogs = {
        kind
        for module in (import_module(each.name) for each in found)
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, QDialog)
        if kind.__module__ == module.__name__
    }
    seen = {x for kinds in tour_in("pseudo").seen.values() for kind in kinds for x in kind.__mro__}
    assert len(dialogs) > 20
    assert dialogs - seen == set()


def test_the_pseudo_language_is_longer_and_keeps_placeholders_and_mnemonics():
    with pseudo_language():
        assert tr("&Open {name}", name="кот") == "[&Óþéñ кот]"
        assert tr_plural("{count} cat", "{count} cats", 2) == "[2 çáţš]"
    sentence = "Type or paste the new words, or a passage."
    assert len(pseudo(sentence)) == round(1.35 * len(sentence))


def with_tab(text):
    (tabs := QTabBar()).addTab(text)
    return tabs


def with_choice(text):
    (box := QComboBox()).addItem(text)
    return box


def with_header(text):
    (tree := QTreeWidget()).setHeaderLabels([text])
    return tree


def with_cell(text):
    (tree := with_header("")).model().insertRow(0)
    tree.topLevelItem(0).setText(0, text)
    return tree


def with_action(text):
    (widget := QWidget()).addAction(QAction(text, widget))
    return widget


SHOWING = {
    "label": QLabel,
    "wrapped label": lambda text: QLabel(text, wordWrap=True),
    "button": QPushButton,
    "check box": QCheckBox,
    "tab": with_tab,
    "choice": with_choice,
    "header": with_header,
    "placeholder": lambda text: QLineEdit(placeholderText=text),
    "long placeholder": lambda text: QPlainTextEdit(placeholderText=text),
}
TELLING = {
    "cell": with_cell,
    "action": with_action,
    "tip": lambda text: QWidget(toolTip=text),
    "name": lambda text: QWidget(accessibleName=text),
}


@pytest.fixture
def plant(qtbot):
    def plant(widget, width=400, left=0):
        qtbot.addWidget(dialog := QDialog())
        dialog.resize(400, 100)
        widget.setParent(dialog)
        widget.setGeometry(left, 0, width, 40)
        dialog.show()
        return dialog

    return plant


@pytest.mark.parametrize("kind", SHOWING | TELLING)
def test_a_planted_bare_text_is_caught(plant, kind):
    make = (SHOWING | TELLING)[kind]
    with pseudo_language():
        texts = tr("Words to find"), "Words to find", tr("Find {what}", what="words")
        assert [any(untranslated(plant(make(text)))) for text in texts] == [False, True, True]


@pytest.mark.parametrize("kind", SHOWING)
def test_a_planted_text_that_is_squeezed_or_pushed_out_is_caught(plant, kind):
    text, places = "All of the words that there are to find", ((400, 0), (50, 0), (400, 350))
    found = [any(cut_off(plant(SHOWING[kind](text), *place))) for place in places]
    assert found == [False, True, True]


def test_a_dialog_that_is_too_large_for_a_laptop_is_caught(plant):
    (dialog := plant(QWidget())).resize(400, 701)
    assert list(cut_off(dialog)) == ["QDialog is 400 × 701"]
