"""What each action does."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, get_args

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from letterloom.book.settings.table import SETTINGS
from letterloom.puzzle.directions import PRESETS
from letterloom.puzzle.values import WordRole
from letterloom.ui import preferences
from letterloom.ui.board.canvas import ZOOM_STEP
from letterloom.ui.book import arranging
from letterloom.ui.widgets.keyboard import first_control
from letterloom.ui.workspace import commands
from letterloom.ui.workspace.history import Selected
from letterloom.ui.workspace.replay import Speed
from letterloom.ui.workspace.workspace import Workspace

if TYPE_CHECKING:
    from letterloom.ui.board.view import BoardView
    from letterloom.ui.pages.view import PageView
    from letterloom.ui.window import MainWindow

Handlers = dict[str, Callable[[], object]]


def handlers(window: "MainWindow") -> Handlers:
    workspace, stage, filing = window.workspace, window.stage, window.filing
    selection, hand = workspace.selection, stage.board.hand
    return {
        "new": partial(_new, window),
        "open": filing.choose_and_open,
        "save": filing.saver.save,
        "save_as": filing.saver.save_as,
        "theme": lambda: window.importer.start_from_theme(),
        "import": lambda: window.importer.choose_lists(as_puzzles=False),
        "replace_list": lambda: window.importer.replace_list(),
        "import_pool": lambda: window.importer.choose_pool(),
        **{
            f"make_{role}": partial(commands.give_role, workspace, role)
            for role in get_args(WordRole)
        },
        "import_grid": lambda: window.importer.import_grid(),
        "quit": window.close,
        "undo": workspace.undo,
        "redo": workspace.redo,
        "paste": lambda: window.take(QGuiApplication.clipboard().mimeData()),
        "select_all": window.words.table.select_all,
        "copy": partial(_copy, window),
        "cut": partial(_cut, window),
        "pin": lambda: commands.toggle_pinned(workspace, selection.words),
        "reroll_words": lambda: commands.reroll_words(workspace, selection.words),
        "move": partial(_pick_up, window),
        "turn": lambda: hand.turn(selection.words[0], 1),
        "turn_back": lambda: hand.turn(selection.words[0], -1),
        "reverse": lambda: hand.reverse(selection.words[0]),
        "centre": lambda: hand.centre(selection.words),
        "centre_across": lambda: hand.centre(selection.words, keeps_rows=True),
        "cross": lambda: stage.board.crosser.cross(),
        "delete": lambda: commands.delete(workspace, selection.words),
        "reroll": partial(commands.reroll_all, workspace),
        "reroll_filler": partial(commands.reroll_filler, workspace),
        "shrink": partial(commands.shrink, workspace),
        "stop": workspace.stop,
        **{x: partial(workspace.change_setting, SETTINGS["directions"], x) for x in PRESETS},
        "next_panel": partial(_go_to_panel, window, 1),
        "previous_panel": partial(_go_to_panel, window, -1),
        "manual": partial(_show_manual, window),
        "go_on": partial(commands.go_on, workspace),
        "next_problem": partial(_next_problem, window),
        "add_puzzle": partial(_add_puzzle, window),
        "import_puzzles": lambda: window.importer.choose_lists(as_puzzles=True),
        "duplicate_puzzle": partial(arranging.duplicate, workspace),
        "puzzle_up": partial(arranging.move, workspace, -1),
        "puzzle_down": partial(arranging.move, workspace, 1),
        "delete_puzzle": partial(arranging.delete, workspace),
        "select_puzzles": partial(arranging.select_all, workspace),
        "matter": partial(_show_matter, window),
        "show_board": stage.show_board,
        "show_page": stage.show_pages,
        "play": lambda: window.play.toggle(),
        "full_screen": lambda: window.play.toggle_full_screen(),
        "zoom_in": lambda: _view(window).zoom(ZOOM_STEP),
        "zoom_out": lambda: _view(window).zoom(1 / ZOOM_STEP),
        "fit": lambda: _view(window).fit(),
        **{f"replay_{speed}": partial(_set_speed, workspace, speed) for speed in get_args(Speed)},
        **{name: partial(_run_late, window, name) for name in _LATE},
    }


_LATE = (
    "export",
    "class_set",
    "sort_puzzles",
    "check_for_print",
    "print_preview",
    "print",
    "pictures",
    "copy_puzzle",
    "copy_picture",
    "copy_table",
    "shortcuts",
    "about",
)


def _run_late(window: "MainWindow", name: str) -> None:
    """These are imported when first used, to keep print support and the writers out of start-up."""
    from letterloom.ui import help
    from letterloom.ui.book import class_set, sorting
    from letterloom.ui.files import clipboard, exporting, printing
    from letterloom.ui.pages import print_check
    from letterloom.ui.words import pictures

    workspace, lane = window.workspace, window.output
    late: Handlers = {
        "export": partial(exporting.export, workspace, window.stage, lane),
        "class_set": partial(class_set.make_class_set, workspace, window.stage, lane),
        "sort_puzzles": partial(sorting.sort_by_difficulty, workspace, window),
        "check_for_print": partial(print_check.check_for_print, workspace, window.stage),
        "print_preview": partial(printing.preview, workspace, window, lane),
        "print": partial(printing.print_all, workspace, window, lane),
        "pictures": partial(pictures.choose_word_pictures, workspace, window),
        "copy_puzzle": partial(clipboard.copy_puzzle, workspace, window),
        "copy_picture": partial(clipboard.copy_picture, workspace, window),
        "copy_table": partial(clipboard.copy_table, workspace, window),
        "shortcuts": partial(help.show_shortcuts, window, window.commands.values()),
        "about": partial(help.show_about, window),
    }
    late[name]()


def _view(window: "MainWindow") -> "BoardView | PageView":
    return window.play.screen.board if window.is_playing else window.stage.view()


def _go_to_panel(window: "MainWindow", step: int) -> None:
    stage, words = window.stage, window.words
    settings = window.page_settings if stage.shows_pages else window.settings
    starts: dict[QWidget, QWidget | None] = {
        words: words.box,
        stage: stage.view(),
        settings: first_control(settings),
    }
    if window.workspace.book.items[1:]:
        starts = {window.puzzles: window.puzzles.view, **starts}
    focus = window.focusWidget()
    at = next((n for n, panel in enumerate(starts) if focus and panel.isAncestorOf(focus)), -1)
    if start := list(starts.values())[(at + step) % len(starts)]:
        start.setFocus(Qt.FocusReason.TabFocusReason)


def _show_manual(window: "MainWindow") -> None:
    from letterloom.ui.manual import Manual  # late, to keep start-up light

    manual = window.findChild(Manual) or Manual(window)
    if window.is_playing or not manual.isVisible():
        manual.open_page(
            "play" if window.is_playing else "printing" if window.stage.shows_pages else "editor"
        )
    manual.show()
    manual.activateWindow()


def _copy(window: "MainWindow") -> None:
    from letterloom.ui.words.copying import copy_words  # late, to keep start-up light

    copy_words(window.workspace, window.words.table.selected_words())


def _cut(window: "MainWindow") -> None:
    _copy(window)
    commands.delete(window.workspace, window.workspace.selection.words)


def _show_matter(window: "MainWindow") -> None:
    window.stage.show_pages()
    window.page_settings.reveal("matter")


def _new(window: "MainWindow") -> None:
    if window.filing.new():
        window.words.box.setFocus()


def _add_puzzle(window: "MainWindow") -> None:
    arranging.add(window.workspace)
    window.words.box.setFocus()


def _pick_up(window: "MainWindow") -> None:
    window.commands["paint"].setChecked(False)
    window.stage.pick_up()


def _next_problem(window: "MainWindow") -> None:
    """After this puzzle's last, go on to the next puzzle that has one."""
    workspace, findings = window.workspace, window.words.findings
    items, at = workspace.book.items, workspace.position
    if not findings.has_later_problem():
        others = (*items[at + 1 :], *items[:at])
        audits = ((item, workspace.audits.of(item)) for item in others)
        if faulty := next((item for item, audit in audits if audit and audit.problems), None):
            workspace.select(Selected.only(faulty.id))
    findings.choose_next()


def _set_speed(workspace: Workspace, speed: Speed) -> None:
    workspace.live.replay.speed = speed
    preferences.remember("replay", speed)
