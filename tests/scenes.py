"""How to bring each part of the interface on screen.

A scene takes the driver and `look`, and calls `look` with each window that it wants examined.
Dialogs that open meanwhile are examined without that. The user's own words are Russian,
or else are added to the driver's `latin_texts`. Files go in its `folder`.
"""

from dataclasses import replace
from functools import cache, partial

from PySide6.QtWidgets import QMenu

from driver import wait_until
from letterloom.book.book import Book
from letterloom.book.revising.updates import as_word_list
from letterloom.book.settings.styles import with_ready_style
from letterloom.book.wording import TextPage
from letterloom.lists.reading import Reading
from letterloom.lists.word_list import Entry
from letterloom.sheet.layout.advice import Problem
from letterloom.ui.error_report import FaultReporter
from letterloom.ui.manual import Manual
from letterloom.ui.pages.large_picture import LargePictureDialog
from letterloom.ui.pages.paper_dialog import PaperDialog
from letterloom.ui.pages.print_check import PrintCheckDialog
from letterloom.ui.pages.text_pages_dialog import TextPagesDialog
from letterloom.ui.pages.wording_dialog import WordingDialog
from letterloom.ui.revising.updating import offer_update
from letterloom.ui.widgets import prompts
from letterloom.ui.widgets.panel import PanelSection
from letterloom.ui.words.reading import read_list_file
from letterloom.ui.words.replacing import ReplacementDialog
from letterloom.ui.workspace.waiting import ProgressDialog
from samples import by_hand, finished_set, made, roster_of

# One word is inside another, so that the audit has a note.
WORDS = [("кошка", "Мяукает"), ("собака", "Лает"), "лошадь", "корова", "сова", "совать"]
PASSAGE = (
    "Весной в лесу просыпаются медведи. Они долго ищут ягоды и коренья возле реки.\n"
    "Летом медведи ловят рыбу, а осенью готовят берлогу под старой сосной."
)


@cache
def lone_puzzle():
    return Book.of([made(WORDS, title="Звери", language="ru")])


@cache
def book():
    puzzles = [made(WORDS[at:], title=f"Звери {at}", language="ru") for at in range(3)]
    chaptered = [replace(x, presentation=replace(x.presentation, chapter="Лес")) for x in puzzles]
    return with_ready_style(Book.of(chaptered), "book")


@cache
def class_set():
    return finished_set(
        made(WORDS, title="Звери", language="ru"), roster_of("Аня:easy", "Борис:hard", ":medium")
    )


def _open(editor, document):
    if editor.workspace.book is not document():
        editor.workspace.open(document())
        editor.do("show_board")
        editor.click_row("корова")


def _tab(document, tab, editor, look):
    _open(editor, document)
    editor.do(tab)
    look(editor.window)
    for section in editor.window.findChildren(PanelSection):
        if section.isVisible() and section.fold_key:
            section.unfold()
            look(editor.window, only_for_fit=True)
    look(editor.window)
    editor.do("show_board")


def _first_window(editor, look):
    for menu in editor.window.findChildren(QMenu):
        menu.aboutToShow.emit()
    look(editor.window)


def _start_page(editor, look):
    _open(editor, lone_puzzle)
    editor.do("new")
    look(editor.window)


def _designing(editor, look):
    _open(editor, lone_puzzle)
    for action in ("keep_layout", "paint"):
        editor.do(action)
        look(editor.window)
    editor.do("paint")


def _problems(editor, look):
    places = {"кот": (0, 0, "E"), "носорог": None}
    editor.workspace.open(Book.of([by_hand(["КОТ", "ЖЖЖ", "КОТ"], places)]))
    editor.settle()
    look(editor.window)
    editor.do("print")


def _play(editor, look):
    _open(editor, book)
    editor.do("play")
    look(editor.window)
    editor.do("play")


def _help(editor, look):
    editor.do("manual", wait=False)
    look(manual := editor.window.findChild(Manual))
    manual.close()


def _action(document, action, editor, look):
    _open(editor, document)
    editor.do(action)


def _built(make, editor, look):
    _open(editor, book)
    with prompts.temporary(make(editor)) as dialog:
        dialog.show()
        look(dialog)
        dialog.done(0)


def _export(document, editor, look):
    def try_each_format(dialog):
        for at in range(dialog.format.count()):
            dialog.format.setCurrentIndex(at)
            look(dialog)
        dialog.reject()

    editor.will_answer(try_each_format)
    _action(document, "export", editor, look)


def _passage(editor, look):
    def pick_words(dialog):
        look(dialog)
        dialog.text.setPlainText(PASSAGE)
        dialog.accept()
        for at in range(dialog.shown.count()):
            dialog.shown.setCurrentIndex(at)
            look(dialog)
        dialog.done(0)

    editor.will_answer(pick_words)
    _action(lone_puzzle, "passage", editor, look)


def _find(editor, look):
    def search(dialog):
        dialog.text.setText("о")
        look(dialog)
        dialog.replacement.setText("а")
        look(dialog)
        dialog.reject()

    editor.will_answer(search)
    _action(book, "find", editor, look)


def _spelling(editor, look):
    words, checker = ["dolfinn", "otter", "whale", "shark"], editor.workspace.spellchecker
    editor.workspace.open(Book.of([made(words, language="en")]))
    wait_until(lambda: checker.on_screen()[1].doubts)
    suggestions = partial(checker.suggestions, checker.on_screen()[1].doubts[0], editor.puzzle)
    wait_until(suggestions)
    editor.latin_texts += [*words, *suggestions()]
    look(editor.window)
    for action in ("spelling", "print"):
        editor.do(action)


def _import(editor, look):
    path = editor.folder / "список.csv"
    path.write_text(
        "Звери;кошка;Мяукает\nЗвери;сова;Ухает\nЕда;суп;Горячий\nЕда;сыр;Жёлтый", "utf-8"
    )
    read_list_file(editor.window, path, preview=True)


def _update(editor, look):
    _open(editor, book)
    first, second, _ = map(as_word_list, book().puzzles)
    lists = [replace(first, entries=[*first.entries, Entry("заяц")]), second]
    editor.will_answer(lambda question: (look(question), question.defaultButton().click()))
    offer_update(editor.workspace, editor.window, Reading(lists=lists))


def _unsaved_work(editor, look):
    _open(editor, lone_puzzle)
    editor.do("reroll")
    editor.do("new")


def _fault(editor, look):
    FaultReporter(editor.window, lambda: None)._show("")


SCENES = {
    "first window": _first_window,
    "start page": _start_page,
    **{
        f"{name}, {tab} tab": partial(_tab, document, f"show_{tab}")
        for name, document in (("puzzle", lone_puzzle), ("book", book), ("class", class_set))
        for tab in ("board", "page")
    },
    "designing": _designing,
    "problems": _problems,
    "play": _play,
    "help": _help,
    **{
        action.replace("_", " "): partial(_action, book, action)
        for action in (
            *("about", "aim", "chapters", "cover", "import_grid", "pictures", "print"),
            *("print_preview", "replace_list", "shortcuts", "subheading", "times"),
        )
    },
    "word lists": partial(_action, book, "theme"),
    "new class set": partial(_action, lone_puzzle, "class_set"),
    "class set with levels": partial(_action, class_set, "class_set"),
    "send home": partial(_action, class_set, "send_home"),
    "export a book": partial(_export, book),
    "passage": _passage,
    "find": _find,
    "spelling": _spelling,
    "import": _import,
    "update": _update,
    "unsaved work": _unsaved_work,
    "fault": _fault,
    **{
        name: partial(_built, make)
        for name, make in {
            "large picture": lambda x: LargePictureDialog(x.window, None),
            "paper": lambda x: PaperDialog(x.window, "a4"),
            "print check": lambda x: PrintCheckDialog(x.window.stage, [Problem("Поля")], "Далее"),
            "progress": lambda x: ProgressDialog(x.window, "Ждите"),
            "replacement": lambda x: ReplacementDialog(x.window, x.puzzle.words[0], x.puzzle.words),
            "text pages": lambda x: TextPagesDialog(x.window, "Текст", [TextPage("", "")]),
            "wording": lambda x: WordingDialog(x.window, x.workspace.book),
        }.items()
    },
}
