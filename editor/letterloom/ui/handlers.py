"""What each action does, as tables from the action's name to a function."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, get_args

from letterloom.book.settings.table import SETTINGS
from letterloom.puzzle.directions import PRESETS
from letterloom.puzzle.values import WordRole
from letterloom.ui import preferences
from letterloom.ui.board.view import BoardView
from letterloom.ui.book import arranging
from letterloom.ui.files.filing import Filing
from letterloom.ui.panels import Panels
from letterloom.ui.words.findings import FindingList
from letterloom.ui.workspace import commands
from letterloom.ui.workspace.history import PuzzleSelection
from letterloom.ui.workspace.replay import Speed
from letterloom.ui.workspace.workspace import Workspace

if TYPE_CHECKING:
    from letterloom.ui.words.importing import Importer

Handlers = dict[str, Callable[[], object]]


def file_handlers(filing: Filing, importer: Callable[[], "Importer"]) -> Handlers:
    """Handlers for the actions that open, save and import. `importer` is called only when used."""
    return {
        "open": filing.choose_and_open,
        "save": filing.saver.save,
        "save_as": filing.saver.save_as,
        "theme": lambda: importer().add_built_in_lists(),
        "import": lambda: importer().choose_lists(as_puzzles=False),
        "import_puzzles": lambda: importer().choose_lists(as_puzzles=True),
        "passage": lambda: importer().open_passage(),
        "replace_list": lambda: importer().replace_list(),
        "import_pool": lambda: importer().choose_pool(),
        "import_grid": lambda: importer().import_grid(),
    }


def edit_handlers(workspace: Workspace, board: BoardView) -> Handlers:
    """Handlers for the actions that change the selected words or puzzles."""
    selection, hand = workspace.selection, board.hand
    return {
        **{f"make_{x}": partial(commands.change_role, workspace, x) for x in get_args(WordRole)},
        "undo": workspace.undo,
        "redo": workspace.redo,
        "pin": lambda: commands.toggle_pinned(workspace, selection.words),
        "reroll_words": lambda: commands.reroll_words(workspace, selection.words),
        "turn": lambda: hand.turn(selection.words[0], 1),
        "turn_back": lambda: hand.turn(selection.words[0], -1),
        "reverse": lambda: hand.reverse(selection.words[0]),
        "centre": lambda: hand.centre(selection.words),
        "centre_across": lambda: hand.centre(selection.words, keeps_rows=True),
        "cross": board.crosser.cross,
        "delete": lambda: commands.delete(workspace, selection.listed),
        "reroll": partial(commands.reroll_all, workspace),
        "reroll_filler": partial(commands.reroll_filler, workspace),
        "shrink": partial(commands.shrink, workspace),
        "keep_layout": partial(commands.keep_layout, workspace),
        "stop": workspace.stop,
        "go_on": partial(commands.resume_stopped, workspace),
        **{x: partial(workspace.change_setting, SETTINGS["directions"], x) for x in PRESETS},
        "duplicate_puzzle": partial(arranging.duplicate, workspace),
        "puzzle_up": partial(arranging.move, workspace, -1),
        "puzzle_down": partial(arranging.move, workspace, 1),
        "delete_puzzle": partial(arranging.delete, workspace),
        "select_puzzles": partial(arranging.select_all, workspace),
    }


def panel_handlers(workspace: Workspace, panels: Panels) -> Handlers:
    """Handlers for the actions that read a panel, move the focus or change what is shown."""
    words, stage = panels.words, panels.stage

    def copy() -> None:
        from letterloom.ui.words.copying import copy_words  # late, to keep start-up light

        copy_words(workspace, words.table.selected_words())

    def cut() -> None:
        copy()
        commands.delete(workspace, workspace.selection.listed)

    def add_puzzle() -> None:
        arranging.add(workspace)
        words.box.setFocus()

    def show_book_settings() -> None:
        stage.show_pages()
        panels.page_settings.reveal("matter")

    return {
        "select_all": words.table.select_all,
        "copy": copy,
        "cut": cut,
        "add_puzzle": add_puzzle,
        "find_setting": panels.settings_column.start_search,
        "matter": show_book_settings,
        "next_panel": partial(panels.focus_next_panel, 1),
        "previous_panel": partial(panels.focus_next_panel, -1),
        "next_problem": partial(_show_next_problem, workspace, words.findings),
        "draw_route": stage.draw_route,
        "show_board": stage.show_board,
        "show_page": stage.show_pages,
        **{f"replay_{x}": partial(_set_replay_speed, workspace, x) for x in get_args(Speed)},
    }


def _show_next_problem(workspace: Workspace, findings: FindingList) -> None:
    """Point out the next problem: in the puzzle on screen, or else in the next that has one."""
    items, at = workspace.book.items, workspace.position
    if not findings.has_later_problem():
        others = (*items[at + 1 :], *items[:at])
        audits = ((item, workspace.audits.of(item)) for item in others)
        if faulty := next((item for item, audit in audits if audit and audit.problems), None):
            workspace.select(PuzzleSelection.only(faulty.id))
    findings.choose_next()


def _set_replay_speed(workspace: Workspace, speed: Speed) -> None:
    workspace.live.replay.speed = speed
    preferences.remember("replay", speed)
