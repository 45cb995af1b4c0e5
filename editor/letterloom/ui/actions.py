"""Every action in one table, and the menus and toolbar that show them."""

from functools import partial
from typing import Literal, NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QToolButton

from letterloom.base.translation import tr
from letterloom.ui.widgets.icons import icon
from letterloom.ui.widgets.system import is_mac

Standard = QKeySequence.StandardKey
# Actions of one group are enabled together.
Group = Literal[
    "always", "words", "one word", "one or two words", "book", "busy", "stopped", "undo", "redo"
]


class _Spec(NamedTuple):
    """How one action appears: its menu text, icon, shortcuts and tip, and when it is enabled."""

    text: str
    icon: str = ""
    keys: tuple[str | Standard, ...] = ()
    tip: str = ""
    group: Group = "always"
    checkable: bool = False


def _action_specs() -> dict[str, _Spec]:
    delete_keys = ("Backspace", Standard.Delete) if is_mac() else (Standard.Delete,)
    return {
        "new": _Spec(tr("&New"), "file-plus", (Standard.New,), tr("Start an empty document")),
        "open": _Spec(
            tr("&Open…"), "folder-open", (Standard.Open,), tr("Open a document or a word list")
        ),
        "save": _Spec(
            tr("&Save"), "save", (Standard.Save,), tr("Save the document, to go on with later")
        ),
        "save_as": _Spec(tr("Save &As…"), "", ("Ctrl+Shift+S",)),
        "theme": _Spec(
            tr("Word Lis&ts…"),
            "sparkles",
            (),
            tr("Ready-made lists: themes, sight words, phonics, pictures"),
        ),
        "import": _Spec(
            tr("&Import Words…"), "file-input", ("Ctrl+I",), tr("Add words from a file")
        ),
        "replace_list": _Spec(
            tr("Replace &List…"),
            "",
            ("Ctrl+Shift+L",),
            tr("New words, with the same page and settings"),
        ),
        "import_pool": _Spec(
            tr("Import a P&ool of Optional Words…"),
            "",
            (),
            tr("Letterloom chooses as many of them as suit the board"),
        ),
        "make_required": _Spec(
            tr("Make Re&quired"), "", (), tr("These words must be in the puzzle"), "words"
        ),
        "make_optional": _Spec(
            tr("Make &Optional"),
            "",
            (),
            tr("These words are used only if they suit the board"),
            "words",
        ),
        "make_bonus": _Spec(
            tr("Make &Bonus"),
            "",
            (),
            tr("These words are hidden, but not listed on the sheet"),
            "words",
        ),
        "import_grid": _Spec(
            tr("Import &Grid…"), "grid-3x3", (), tr("Find the words in an existing puzzle")
        ),
        "export": _Spec(
            tr("&Export…"), "file-output", ("Ctrl+E",), tr("Make a PDF, Word, picture or TeX file")
        ),
        "class_set": _Spec(
            tr("&Class Set…"), "files", ("Ctrl+K",), tr("A different sheet for each pupil")
        ),
        "matter": _Spec(tr("&Title Page, Contents and More…")),
        "check_for_print": _Spec(
            tr("&Check for Print…"), "", (), tr("List what a printer of books would reject")
        ),
        "print_preview": _Spec(tr("Print Pre&view…")),
        "print": _Spec(
            tr("&Print…"), "printer", (Standard.Print,), tr("Print the sheets and keys")
        ),
        "quit": _Spec(tr("&Quit"), "", ("Ctrl+Q",)),
        "undo": _Spec(tr("&Undo"), "undo-2", (Standard.Undo,), group="undo"),
        "redo": _Spec(
            tr("&Redo"), "redo-2", (Standard.Redo, "Ctrl+Shift+Z", "Ctrl+Y"), group="redo"
        ),
        # The dialogs of macOS can cut and paste only through menu items with just these names.
        "cut": _Spec(tr("Cu&t"), "", (Standard.Cut,), tr("The selected words"), "words"),
        "copy": _Spec(
            tr("&Copy"), "copy", (Standard.Copy,), tr("Words, with their clues"), "words"
        ),
        "paste": _Spec(
            tr("&Paste"), "clipboard-paste", (Standard.Paste,), tr("Add a list of words")
        ),
        "copy_puzzle": _Spec(
            tr("Copy Pu&zzle"),
            "",
            ("Ctrl+Alt+C",),
            tr("Title, grid and word bank, for a word processor"),
        ),
        "copy_picture": _Spec(tr("Copy Grid as P&icture"), "image", ("Ctrl+Shift+C",)),
        "copy_table": _Spec(tr("Copy Grid as Ta&ble"), "copy"),
        "select_all": _Spec(tr("Select &All"), "", (Standard.SelectAll,)),
        "pin": _Spec(
            tr("&Pin or Unpin"),
            "pin",
            ("Ctrl+L",),
            tr("A pinned word stays through every reroll"),
            "words",
        ),
        "reroll_words": _Spec(
            tr("Reroll &Selected"),
            "shuffle",
            ("Ctrl+Shift+R",),
            tr("Move only the selected words"),
            "words",
        ),
        "move": _Spec(tr("&Move with Arrow Keys"), "move", ("Ctrl+Shift+M",), group="words"),
        "turn": _Spec(tr("&Turn Clockwise"), "rotate-cw", ("Ctrl+T",), group="one word"),
        "turn_back": _Spec(
            tr("Turn &Anticlockwise"), "rotate-ccw", ("Ctrl+Shift+T",), group="one word"
        ),
        "reverse": _Spec(tr("Re&verse"), "arrow-left-right", ("Ctrl+B",), group="one word"),
        "centre": _Spec(tr("&Centre on the Board"), "crosshair", ("Ctrl+G",), group="words"),
        "centre_across": _Spec(
            tr("Centre &Left to Right"), "", ("Ctrl+Shift+G",), tr("They keep their rows"), "words"
        ),
        "cross": _Spec(
            tr("Cross &Words"),
            "hash",
            ("Ctrl+J",),
            tr("Have two words cross, and each time in another way"),
            "one or two words",
        ),
        "pictures": _Spec(tr("Choose P&ictures…"), "image", (), tr("A picture for each word")),
        "delete": _Spec(tr("&Delete"), "trash-2", delete_keys, group="words"),
        "reroll": _Spec(
            tr("&Reroll"), "dices", ("Ctrl+R",), tr("Give every unpinned word a new place")
        ),
        "reroll_filler": _Spec(
            tr("Reroll &Filler"),
            "case-upper",
            ("Ctrl+Shift+F",),
            tr("Change only the letters between the words"),
        ),
        "shrink": _Spec(
            tr("Shrin&k to Fit"),
            "shrink",
            (),
            tr("Search for a smaller board. Stop keeps the best so far"),
        ),
        "stop": _Spec(
            tr("&Stop"), "square", ("Esc",), tr("Stop searching, and keep what there is"), "busy"
        ),
        "go_on": _Spec(
            tr("&Continue"), "", (), tr("Finish the puzzles and words that were stopped"), "stopped"
        ),
        "easy": _Spec(tr("&Easy Directions"), "", ("Ctrl+3",), tr("Across and down")),
        "medium": _Spec(tr("&Medium Directions"), "", ("Ctrl+4",), tr("Diagonals too")),
        "hard": _Spec(tr("&Hard Directions"), "", ("Ctrl+5",), tr("Backwards too")),
        "paint": _Spec(
            tr("&Paint Cells"),
            "paintbrush",
            (),
            tr("Drag over cells to take them out of the shape or put them in"),
            checkable=True,
        ),
        "next_problem": _Spec(
            tr("Show &Next Problem"), "triangle-alert", ("Ctrl+'" if is_mac() else "F8",)
        ),
        "add_puzzle": _Spec(tr("&Add Puzzle"), "plus", ("Ctrl+Shift+N",)),
        "import_puzzles": _Spec(
            tr("Add Puzzles from &Lists…"), "file-input", (), tr("Make a puzzle of each file")
        ),
        "duplicate_puzzle": _Spec(tr("Du&plicate Puzzle"), "copy-plus"),
        "sort_puzzles": _Spec(tr("Sort by Di&fficulty"), group="book"),
        "select_puzzles": _Spec(tr("&Select All Puzzles"), group="book"),
        "puzzle_up": _Spec(tr("Move Puzzle &Up"), "chevron-up", group="book"),
        "puzzle_down": _Spec(tr("Move Puzzle Do&wn"), "chevron-down", group="book"),
        "delete_puzzle": _Spec(tr("&Delete Puzzle"), "trash-2", group="book"),
        "show_board": _Spec(tr("&Board"), "", ("Ctrl+1",)),
        "show_page": _Spec(tr("&Page"), "", ("Ctrl+2",)),
        "answers": _Spec(
            tr("&Answers"),
            "eye",
            ("Ctrl+Shift+A",),
            tr("Show or hide the answers on the board"),
            checkable=True,
        ),
        "play": _Spec(
            tr("P&lay"),
            "play",
            ("Ctrl+Shift+P" if is_mac() else "F5",),
            tr("Solve the puzzle on the screen"),
        ),
        "full_screen": _Spec(
            tr("Play &Full Screen"),
            "",
            ("Ctrl+Meta+F" if is_mac() else "F11",),
            tr("For a whiteboard or a projector"),
        ),
        "zoom_in": _Spec(tr("Zoom &In"), "zoom-in", (Standard.ZoomIn, "Ctrl+=")),
        "zoom_out": _Spec(tr("Zoom &Out"), "zoom-out", (Standard.ZoomOut,)),
        "fit": _Spec(tr("Fi&t to Window"), "maximize", ("Ctrl+0",)),
        "replay_quick": _Spec(tr("&Quickly"), checkable=True),
        "replay_slow": _Spec(tr("&Slowly"), checkable=True),
        "replay_off": _Spec(tr("&Not at All"), checkable=True),
        "next_panel": _Spec(tr("&Next Panel"), "", ("Ctrl+]" if is_mac() else "F6",)),
        "previous_panel": _Spec(tr("Previous Pan&el"), "", ("Ctrl+[" if is_mac() else "Shift+F6",)),
        "manual": _Spec(tr("&Manual"), "", (Standard.HelpContents, "F1")),
        "shortcuts": _Spec(tr("&Keyboard Shortcuts"), "keyboard", ("Ctrl+/",)),
        "about": _Spec(tr("&About Letterloom"), "info"),
    }


WORD_ACTIONS = (
    "pin reroll_words | move turn turn_back reverse | centre centre_across cross | "
    "make_required make_optional make_bonus | pictures | delete"
)
BOOK_ACTIONS = "add_puzzle import_puzzles duplicate_puzzle puzzle_up puzzle_down delete_puzzle"
# Other actions first commit a half-typed word. These ignore the document, or commit it themselves.
LEAVES_TYPING_OPEN = "stop paste select_all zoom_in zoom_out fit manual shortcuts about"
_IN_PLAY = "play full_screen zoom_in zoom_out fit save quit manual shortcuts about"
_TOOLBAR = "new open save | undo redo | reroll stop | answers play | theme class_set export print"
_ON_BUTTONS = f"{_TOOLBAR} {WORD_ACTIONS} reroll_filler fit".split()
_WITH_TEXT = ("reroll", "stop", "answers", "play", "theme", "class_set", "export", "print")


class Actions(dict[str, QAction]):
    """The window's actions by name. Making them also builds its menus and toolbar."""

    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        self._specs = _action_specs()
        for name, spec in self._specs.items():
            action = self[name] = QAction(spec.text, window, checkable=spec.checkable)
            action.setIconText(spec.text.replace("&", "").rstrip("…"))
            action.setShortcuts(_key_sequences(spec.keys))
            action.setStatusTip(spec.tip)
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip((spec.tip or action.iconText()) + (f" ({keys})" if keys else ""))
        self["quit"].setMenuRole(QAction.MenuRole.QuitRole)
        self["about"].setMenuRole(QAction.MenuRole.AboutRole)
        self.recent_menu = QMenu(tr("Open &Recent"), window)
        replay_menu, speeds = QMenu(tr("Show &Words Arriving"), window), QActionGroup(window)
        replay_menu.addActions(
            [speeds.addAction(a) for a in self.named("replay_quick replay_slow replay_off")]
        )
        self._submenus = {
            "recent": self.recent_menu.menuAction(),
            "replay": replay_menu.menuAction(),
        }
        window.addActions(self.named(_IN_PLAY))  # for their keys, when no menu is shown
        self._build_menus()
        self._build_toolbar()

    def named(self, names: str) -> list[QAction]:
        """The actions for a string of space-separated names, in which “|” gives a separator."""
        return [
            self._separator() if name == "|" else self.get(name) or self._submenus[name]
            for name in names.split()
        ]

    def enable(self, groups: dict[Group, bool], is_playing: bool) -> None:
        """Enable or disable each group of actions. During Play only a few are enabled."""
        in_play = _IN_PLAY.split()
        for name, spec in self._specs.items():
            self[name].setEnabled(name in in_play if is_playing else groups.get(spec.group, True))
        self.recent_menu.setEnabled(not is_playing)

    def draw_icons(self, everywhere: bool = False) -> None:
        """Draw the icons of the actions that are on buttons, or with `everywhere` of all."""
        for name, spec in self._specs.items():
            if spec.icon and (everywhere or name in _ON_BUTTONS):
                self[name].setIcon(icon(spec.icon, side=20 if name in _TOOLBAR.split() else 16))

    def _separator(self) -> QAction:
        separator = QAction(self._window)
        separator.setSeparator(True)
        return separator

    def _build_menus(self) -> None:
        for title, names in {
            tr("&File"): "new open recent | save save_as | theme import replace_list "
            "import_pool import_grid | export class_set print_preview print | quit",
            tr("&Edit"): "undo redo | cut copy paste select_all replace_list | "
            "copy_puzzle copy_picture copy_table",
            tr("&Word"): WORD_ACTIONS,
            tr("&Puzzle"): "reroll reroll_filler shrink | easy medium hard | stop go_on | "
            "paint next_problem",
            tr("&Book"): f"{BOOK_ACTIONS} | select_puzzles sort_puzzles | matter check_for_print",
            tr(
                "&View"
            ): "show_board show_page | play full_screen | answers replay | zoom_in zoom_out fit | "
            "next_panel previous_panel",
            tr("&Help"): "manual shortcuts about",
        }.items():
            menu = self._window.menuBar().addMenu(title)
            menu.addActions(self.named(names))
            menu.aboutToShow.connect(partial(self.draw_icons, everywhere=True))

    def _build_toolbar(self) -> None:
        toolbar = self._window.addToolBar(tr("Toolbar"))
        toolbar.setMovable(False)
        toolbar.setIconSize(QSize(20, 20))
        toolbar.toggleViewAction().setVisible(False)
        toolbar.addActions(self.named(_TOOLBAR))
        for name in _TOOLBAR.replace("|", "").split():
            button = toolbar.widgetForAction(self[name])
            assert isinstance(button, QToolButton)
            button.setAccessibleName(self[name].iconText())
            if name in _WITH_TEXT:
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)


def _key_sequences(keys: tuple[str | Standard, ...]) -> list[QKeySequence]:
    """The shortcuts for `keys`, with no repeats: one that is bound twice never works."""
    found = (
        s
        for key in keys
        for s in ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
    )
    return list({sequence.toString(): sequence for sequence in found}.values())
