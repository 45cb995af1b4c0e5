"""Take the guide's pictures of the real window, in the given languages or in all of them.

    xvfb-run -a -s "-screen 0 1366x768x24" \
        build/venv-dev/bin/python packaging/guide_pictures.py [LANGUAGE...]

English also gives the README its picture of the window.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import chdir
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCES = [str(ROOT / folder) for folder in ("editor", "resources", "tests")]
sys.path[:0] = SOURCES

# ruff: noqa: E402
from PIL import Image, ImageOps
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from letterloom.base.translation import interface_languages
from letterloom.book.word_lists import PICTURE_LISTS, picture_list_name
from letterloom.storage import documents
from letterloom.ui import preferences
from letterloom.ui.application import name_application
from letterloom.ui.classes.dialog import ClassSetDialog
from letterloom.ui.language import apply_language
from letterloom.ui.theme import apply_theme
from letterloom.ui.words.word_lists_dialog import WordListsDialog

# The tests' driver, which works the window as a person does. It has no type annotations.
driver = import_module("driver")

# A couple's names, their hidden message, and their words.
GIFTS = {
    "en": (
        "Amelia Oliver",
        "Happy anniversary",
        "roses picnic Venice dancing promise garden music",
    ),
    "es": ("Amelia Daniel", "Feliz aniversario", "rosas playa Venecia baile promesa jardín música"),
    "fr": ("Amélie Olivier", "Vive les mariés", "roses plage Venise danse promesse jardin musique"),
    "de": ("Amelie Oliver", "Alles Gute", "Rosen Strand Venedig tanzen Reise Garten Musik"),
    "pt": (
        "Amélia Daniel",
        "Muitas felicidades",
        "rosas praia Veneza dança promessa jardim música",
    ),
    "ar": ("سلمى سليمان", "زواج سعيد", "ورود شاطئ رحلة فرحة سعادة حديقة موسيقى"),
}
PUPILS = {
    "en": "Ana Ben Chloe Dev Eli",
    "es": "Ana Bruno Carla Diego Elena",
    "fr": "Anna Bilal Chloé David Emma",
    "de": "Anna Ben Clara David Elif",
    "pt": "Ana Bruno Carla Diogo Eva",
    "ar": "أمل باسم ريم سامي ليلى",
}
LEVELS = ("easy", "medium", "medium", "hard", "easy")
SMALL_WINDOW, LAPTOP_WINDOW = (1100, 600), (1366, 700)
COLOURS = 128
# The preview, the gallery and the spelling checker each finish in their own time.
SECONDS_TO_FINISH = 2


class Studio:
    """A window in one language, and a method that poses it for each picture."""

    def __init__(self, language: str, scratch: Path) -> None:
        self.language, self.scratch = language, scratch
        self.folder = ROOT / "docs" / "guide" / language / "images"
        self.editor = driver.Driver()
        self.window = self.editor.window

    def take_all(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        self.take_new()
        self.take_worksheet()
        self.take_dialogs()
        self.take_play()
        self.take_gift()
        self.take_book()

    def take_new(self) -> None:
        self.window.resize(*SMALL_WINDOW)
        self.editor.do("new")
        self.save("new", self.window.start_page)

    def take_worksheet(self) -> None:
        editor, panels = self.editor, self.window.panels
        self.open(*self.themes("animals"), "--count=12")
        self.save("window", self.window)
        editor.do("show_page")
        self.save("page", panels.stage, panels.settings_column)
        editor.do("show_board")
        editor.click_pin(max(editor.texts(), key=len))
        editor.board.setFocus()
        self.save("by-hand", panels.words, panels.stage)
        self.open(*self.themes("food"), "--count=10", "--shape=star", "--directions=hard")
        self.save("puzzle", panels.stage, panels.settings_column)

    def take_dialogs(self) -> None:
        def pose_word_lists(dialog: WordListsDialog) -> None:
            name = picture_list_name("animals", self.language)
            dialog.lists.choose("water-cycle" if self.language == "en" else name)
            dialog.resize(760, 420)

        def pose_class(dialog: ClassSetDialog) -> None:
            for name, level in zip(PUPILS[self.language].split(), LEVELS, strict=True):
                dialog.names.box.typed.emit(f"{name}, {level}")

        self.open(*self.themes("animals"), "--count=12")
        self.save_dialog("word-lists", "theme", pose_word_lists)
        self.save_dialog("export", "export", lambda dialog: None)
        self.save_dialog("class-set", "class_set", pose_class)

    def take_play(self) -> None:
        self.open(*self.themes("animals"), "--count=10")
        self.editor.do("play")
        screen = self.window.play.screen
        for route in list(self.editor.puzzle.routes.values())[::3]:
            screen.session.trace(route)
        self.save("play", screen)
        self.editor.do("play")

    def take_gift(self) -> None:
        couple, message, words = GIFTS[self.language]
        names = couple.split()
        (path := self.scratch / "gift.txt").write_text("\n".join(names + words.split()), "utf-8")
        title = " و".join(names) if self.language == "ar" else " & ".join(names)
        options = [f"--title={title}", f"--message={message}", "--shape=heart", "--design=wedding"]
        self.open(
            str(path), *options, "--paper=a5", "--key=none", *(f"--circle={x}" for x in names)
        )
        self.window.resize(SMALL_WINDOW[0], LAPTOP_WINDOW[1])
        self.editor.do("show_page")
        self.save("gift", self.window.stage.view())
        self.editor.do("show_board")

    def take_book(self) -> None:
        if self.language == "en":
            self.open(str(ROOT / "tests" / "data" / "book-60.txt"), size=LAPTOP_WINDOW)
            self.editor.click_row(self.editor.texts()[9])
            self.save("editor", self.window, folder=ROOT / "docs" / "images")
        else:
            self.open(*self.themes(*PICTURE_LISTS) * 4, "--count=12", size=LAPTOP_WINDOW)
        panels = self.window.panels
        self.save("book", panels.puzzles, panels.words, panels.stage)

    def themes(self, *kinds: str) -> list[str]:
        return [f"--theme={picture_list_name(kind, self.language)}" for kind in kinds]

    def open(self, *arguments: str, size: tuple[int, int] = SMALL_WINDOW) -> None:
        """Open the document that `letterloom make` gives, which is the same at every run."""
        path = self.scratch / "picture.loom"
        options = ["--seed=3", "--paper=a4", f"--language={self.language}", f"--output={path}"]
        subprocess.run(
            [sys.executable, "-m", "letterloom", "make", *options, *arguments],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(SOURCES)},
            check=True,
        )
        self.window.resize(*size)
        self.window.workspace.open(documents.load(path))
        self.editor.settle()

    def save_dialog(self, name: str, action: str, pose: Callable[..., None]) -> None:
        def answer(dialog: QDialog) -> None:
            pose(dialog)
            self.save(name, dialog)
            dialog.done(QDialog.DialogCode.Rejected)

        self.editor.will_answer(answer)
        self.editor.do(action)

    def save(self, name: str, *parts: QWidget, folder: Path | None = None) -> None:
        """Save the smallest rectangle of a window that holds these parts of it."""
        end = time.monotonic() + SECONDS_TO_FINISH
        driver.wait_until(lambda: time.monotonic() > end)
        window, box = parts[0].window(), QRect()
        for part in parts:
            box |= QRect(part.mapTo(window, QPoint()), part.size())
        window.grab(box).save(str(raw := self.scratch / "raw.png"))
        with Image.open(raw) as image:
            framed = ImageOps.expand(image.convert("RGB"), 1, "#a0a0a0")
        small = framed.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=2)
        small.save((folder or self.folder) / f"{name}.png", optimize=True)


def take_pictures(language: str) -> None:
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        os.environ["LETTERLOOM_HOME"] = scratch
        application = QApplication([])
        name_application()
        apply_theme(application)
        apply_language(application, language)
        Path("Letterloom").mkdir()  # for Export to show, in place of one of this computer's folders
        preferences.remember("folder", "Letterloom")
        studio = Studio(language, Path(scratch))
        studio.take_all()
        studio.editor.dispose()
    size = sum(path.stat().st_size for path in studio.folder.iterdir())
    print(f"{studio.folder.relative_to(ROOT)}: {size // 1000} KB")


def main(languages: list[str]) -> None:
    if unknown := set(languages) - GIFTS.keys():
        sys.exit(f"Add {', '.join(sorted(unknown))} to GIFTS and PUPILS in this script.")
    if len(languages) == 1:
        take_pictures(*languages)
    else:  # a process has one language
        for language in languages:
            subprocess.run([sys.executable, __file__, language], check=True)


if __name__ == "__main__":
    main(sys.argv[1:] or list(interface_languages()))
