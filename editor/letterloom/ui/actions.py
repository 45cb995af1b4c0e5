"""Every action in one table, and the menus and toolbar that show them."""

from functools import partial
from typing import Literal, NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QToolButton

from letterloom.base.translation import tr, tr_in
from letterloom.ui.widgets.icons import icon
from letterloom.ui.widgets.system import is_mac

Standard = QKeySequence.StandardKey
# An action's shortcut, or several of them.
_Keys = str | Standard | tuple[str | Standard, ...]
# Actions of one group are enabled together.
Group = Literal[
    "always",
    "listed",
    "words",
    "one word",
    "one or two words",
    "book",
    "class",
    "busy",
    "stopped",
    "undo",
    "redo",
]


class _Spec(NamedTuple):
    """How one action appears: its menu text, tip, shortcuts and icon, and when it is enabled."""

    text: str
    tip: str = ""
    keys: _Keys = ()
    icon: str = ""
    group: Group = "always"
    checkable: bool = False


def _action_specs() -> dict[str, _Spec]:
    # Not the standard keys for Delete, which on X11 include Ctrl+D.
    delete_keys = ("Backspace", "Del") if is_mac() else "Del"
    return {
        "new": _Spec(
            tr_in("document", "&New"),
            tr("Start a worksheet, a class set, a book or a gift"),
            Standard.New,
            "file-plus",
        ),
        "open": _Spec(
            tr("&Open…"), tr("Open a document or a word list"), Standard.Open, "folder-open"
        ),
        "save": _Spec(
            tr("&Save"), tr("Save the document, to go on with later"), Standard.Save, "save"
        ),
        "save_as": _Spec(tr("Save &As…"), keys="Ctrl+Shift+S"),
        "theme": _Spec(
            tr("Word Lis&ts…"),
            tr("Ready-made lists for holidays, school topics and phonics, and your own"),
            icon="sparkles",
        ),
        "import": _Spec(tr("&Import Words…"), tr("Add words from a file"), "Ctrl+I", "file-input"),
        "passage": _Spec(
            tr("&Words from a Passage…"), tr("Pick the key words of a text, or pick them again")
        ),
        "replace_list": _Spec(
            tr("Replace &List…"), tr("New words, with the same page and settings"), "Ctrl+Shift+L"
        ),
        "update": _Spec(
            tr("&Update from File…"),
            tr("Take in the corrections made to the file of words"),
            "Ctrl+U",
        ),
        "find": _Spec(
            tr("&Find and Replace…"),
            tr("In all words, clues and titles"),
            Standard.Find if is_mac() else ("Ctrl+F", "Ctrl+H"),
        ),
        "find_setting": _Spec(
            tr("Fi&nd a Setting"), tr("Type its name, and go to it"), "Ctrl+Shift+K", "search"
        ),
        "spelling": _Spec(
            tr("Check &Spelling…"), tr("Every doubtful word in the words, clues and titles"), "F7"
        ),
        "import_pool": _Spec(
            tr("Import a Pool of Optional Wor&ds…"),
            tr("Letterloom chooses as many of them as suit the board"),
        ),
        "make_required": _Spec(
            tr("Make Re&quired"), tr("These words must be in the puzzle"), group="listed"
        ),
        "make_optional": _Spec(
            tr("Make &Optional"),
            tr("These words are used only if they suit the board"),
            group="listed",
        ),
        "make_bonus": _Spec(
            tr("Make &Bonus"),
            tr("These words are hidden, but not listed on the sheet"),
            group="listed",
        ),
        "import_grid": _Spec(
            tr("Import &Grid…"), tr("Find the words in an existing puzzle"), icon="grid-3x3"
        ),
        "export": _Spec(
            tr("&Export…"), tr("Make a PDF, Word, picture or TeX file"), "Ctrl+E", "file-output"
        ),
        "class_set": _Spec(
            tr("&Class Set…"), tr("A different sheet for each pupil"), "Ctrl+K", "files"
        ),
        "send_home": _Spec(
            tr("Send &Home…"), tr("A file for each pupil, without the answers"), group="class"
        ),
        "matter": _Spec(tr("&Title Page, Contents and More…")),
        "chapters": _Spec(
            tr("C&hapters…"), tr("Rename the chapters, and fill their opening pages")
        ),
        "cover": _Spec(
            tr_in("of a book", "C&over…"), tr("Design a wrap-around cover for the book")
        ),
        "check_for_print": _Spec(
            tr("&Check for Print…"), tr("List what a printer of books would reject")
        ),
        "print_preview": _Spec(tr("Print Pre&view…")),
        "print": _Spec(tr("&Print…"), tr("Print the sheets and keys"), Standard.Print, "printer"),
        "quit": _Spec(tr("&Quit"), keys="Ctrl+Q"),
        "undo": _Spec(tr("&Undo"), keys=Standard.Undo, icon="undo-2", group="undo"),
        "redo": _Spec(
            tr("&Redo"), keys=(Standard.Redo, "Ctrl+Shift+Z", "Ctrl+Y"), icon="redo-2", group="redo"
        ),
        # The dialogs of macOS can cut and paste only through menu items with just these names.
        "cut": _Spec(tr("Cu&t"), tr("The selected words"), Standard.Cut, group="listed"),
        "copy": _Spec(tr("&Copy"), tr("Words, with their clues"), Standard.Copy, "copy", "listed"),
        "paste": _Spec(tr("&Paste"), tr("Add a list of words"), Standard.Paste, "clipboard-paste"),
        "copy_puzzle": _Spec(
            tr("Copy Pu&zzle"), tr("Title, grid and word bank, for a word processor"), "Ctrl+Alt+C"
        ),
        "copy_picture": _Spec(tr("Copy Grid as P&icture"), keys="Ctrl+Shift+C", icon="image"),
        "copy_table": _Spec(tr("Copy Grid as Ta&ble"), icon="copy"),
        "select_all": _Spec(tr("Select &All"), keys=Standard.SelectAll),
        "pin": _Spec(
            tr("&Pin or Unpin"),
            tr("A pinned word stays through every reroll"),
            "Ctrl+L",
            "pin",
            "words",
        ),
        "reroll_words": _Spec(
            tr("Reroll &Selected"),
            tr("Move only the selected words"),
            "Ctrl+Shift+R",
            "shuffle",
            "words",
        ),
        "replace_word": _Spec(
            tr("&Replace This Word…"),
            tr("Choose a spare word from the pool that fits in the same cells"),
            group="one word",
        ),
        "move": _Spec(tr("&Move with Arrow Keys"), keys="Ctrl+Shift+M", icon="move", group="words"),
        "draw_route": _Spec(
            tr("Draw Its Ro&ute"), tr("Show where the word goes, cell by cell"), group="one word"
        ),
        "times": _Spec(
            tr("&Hide Several Times…"), tr("The solver must find every one"), group="listed"
        ),
        "absent": _Spec(
            tr("Leave Out of the &Grid, or Put Back"),
            tr("It stays in the list, and the solver must find out that it is missing"),
            group="listed",
        ),
        "subheading": _Spec(
            tr("Subheadi&ng…"), tr("Group words in the list, as under Fruit"), group="listed"
        ),
        "aim": _Spec(
            tr("&Aim at a Difficulty…"),
            tr("Choose the directions, size and filler that give a rating"),
        ),
        "turn": _Spec(tr("&Turn Clockwise"), keys="Ctrl+T", icon="rotate-cw", group="one word"),
        "turn_back": _Spec(
            tr("Turn &Anticlockwise"), keys="Ctrl+Shift+T", icon="rotate-ccw", group="one word"
        ),
        "reverse": _Spec(
            tr_in("make a word read the other way", "Re&verse"),
            keys="Ctrl+B",
            icon="arrow-left-right",
            group="one word",
        ),
        "centre": _Spec(tr("&Centre on the Board"), keys="Ctrl+G", icon="crosshair", group="words"),
        "centre_across": _Spec(
            tr("Centre &Left to Right"), tr("They keep their rows"), "Ctrl+Shift+G", group="words"
        ),
        "cross": _Spec(
            tr("Cross &Words"),
            tr("Have two words cross, and each time in another way"),
            "Ctrl+J",
            "hash",
            "one or two words",
        ),
        "pictures": _Spec(tr("Choose P&ictures…"), tr("A picture for each word"), icon="image"),
        "delete": _Spec(tr("&Delete"), keys=delete_keys, icon="trash-2", group="listed"),
        "reroll": _Spec(
            tr("&Reroll"), tr("Give every unpinned word a new place"), "Ctrl+R", "dices"
        ),
        "reroll_filler": _Spec(
            tr("Reroll &Filler"),
            tr("Change only the letters between the words"),
            "Ctrl+Shift+F",
            "case-upper",
        ),
        "shrink": _Spec(
            tr("Shrin&k to Fit"),
            tr("Search for a smaller board. Stop keeps the best so far"),
            icon="shrink",
        ),
        "keep_layout": _Spec(
            tr("Keep This &Layout"), tr("Compare it with others, and come back to it"), "Ctrl+D"
        ),
        "stop": _Spec(
            tr("&Stop"), tr("Stop searching, and keep what there is"), "Esc", "square", "busy"
        ),
        "go_on": _Spec(
            tr("&Continue"), tr("Finish the puzzles and words that were stopped"), group="stopped"
        ),
        "easy": _Spec(tr("&Easy Directions"), tr("Across and down"), "Ctrl+3"),
        "medium": _Spec(tr("&Medium Directions"), tr("Diagonals too"), "Ctrl+4"),
        "hard": _Spec(tr("&Hard Directions"), tr("Backwards too"), "Ctrl+5"),
        "paint": _Spec(
            tr("&Paint Cells"),
            tr("Drag over cells to take them out of the shape or put them in"),
            icon="paintbrush",
            checkable=True,
        ),
        "next_problem": _Spec(
            tr("Show &Next Problem"), keys="Ctrl+'" if is_mac() else "F8", icon="triangle-alert"
        ),
        "add_puzzle": _Spec(tr("Add Pu&zzle"), keys="Ctrl+Shift+N", icon="plus"),
        "import_puzzles": _Spec(
            tr("Add Puzzles from &Lists…"), tr("Make a puzzle of each file"), icon="file-input"
        ),
        "duplicate_puzzle": _Spec(tr("Du&plicate Puzzle"), icon="copy-plus"),
        "sort_puzzles": _Spec(tr("Sort by Di&fficulty"), group="book"),
        "select_puzzles": _Spec(tr("&Select All Puzzles"), group="book"),
        "puzzle_up": _Spec(tr("Move Puzzle &Up"), icon="chevron-up", group="book"),
        "puzzle_down": _Spec(tr("Move Puzzle Do&wn"), icon="chevron-down", group="book"),
        "delete_puzzle": _Spec(tr("&Delete Puzzle"), icon="trash-2", group="book"),
        "show_board": _Spec(tr_in("tab", "&Board"), keys="Ctrl+1"),
        "show_page": _Spec(tr_in("tab", "&Page"), keys="Ctrl+2"),
        "answers": _Spec(
            tr("&Answers"),
            tr("Show or hide the answers on the board"),
            "Ctrl+Shift+A",
            "eye",
            checkable=True,
        ),
        "play": _Spec(
            tr("P&lay"),
            tr("Solve the puzzle on the screen"),
            "Ctrl+Shift+P" if is_mac() else "F5",
            "play",
        ),
        "full_screen": _Spec(
            tr("Play &Full Screen"),
            tr("For a whiteboard or a projector"),
            "Ctrl+Meta+F" if is_mac() else "F11",
        ),
        "zoom_in": _Spec(tr("Zoom &In"), keys=(Standard.ZoomIn, "Ctrl+="), icon="zoom-in"),
        "zoom_out": _Spec(tr("Zoom &Out"), keys=Standard.ZoomOut, icon="zoom-out"),
        "fit": _Spec(tr("Fi&t to Window"), keys="Ctrl+0", icon="maximize"),
        "replay_quick": _Spec(tr_in("show words arriving", "&Quickly"), checkable=True),
        "replay_slow": _Spec(tr_in("show words arriving", "&Slowly"), checkable=True),
        "replay_off": _Spec(tr_in("show words arriving", "&Not at All"), checkable=True),
        "next_panel": _Spec(tr("&Next Panel"), keys="Ctrl+]" if is_mac() else "F6"),
        "previous_panel": _Spec(tr("Previous Pan&el"), keys="Ctrl+[" if is_mac() else "Shift+F6"),
        "manual": _Spec(tr("&Manual"), keys=(Standard.HelpContents, "F1")),
        "shortcuts": _Spec(tr("&Keyboard Shortcuts"), keys="Ctrl+/", icon="keyboard"),
        "about": _Spec(tr("&About Letterloom"), icon="info"),
    }


WORD_ACTIONS = (
    "pin reroll_words replace_word | move draw_route turn turn_back reverse | "
    "centre centre_across cross | make_required make_optional make_bonus | "
    "times absent subheading pictures | delete"
)
BOOK_ACTIONS = "add_puzzle import_puzzles duplicate_puzzle puzzle_up puzzle_down delete_puzzle"
# Other actions first commit a half-typed word. These ignore the document, or commit it themselves.
LEAVES_TYPING_OPEN = "stop paste select_all zoom_in zoom_out fit manual shortcuts about"
_IN_PLAY = "play full_screen zoom_in zoom_out fit save quit manual shortcuts about"
_TOOLBAR = "new open save | undo redo | reroll stop | answers play | theme class_set export print"
_ON_BUTTONS = f"{_TOOLBAR} {WORD_ACTIONS} reroll_filler fit".split()
_MIRRORED = {"undo-2": "redo-2", "redo-2": "undo-2"}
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
            if window.isRightToLeft() and keys and not keys[-1].isalnum():
                keys = f"\u200e{keys}\u200e"  # or Ctrl++ would be shown as ++Ctrl
                action.setText(f"{spec.text}\t{keys}")
            action.setToolTip((spec.tip or action.iconText()) + (f" ({keys})" if keys else ""))
        self["quit"].setMenuRole(QAction.MenuRole.QuitRole)
        self["about"].setMenuRole(QAction.MenuRole.AboutRole)
        self.recent_menu = QMenu(tr("Open &Recent"), window)
        self.appearance_menu = QMenu(tr("Light or &Dark"), window)
        self.language_menu = QMenu(tr_in("of the window", "Lan&guage"), window)
        replay_menu, speeds = QMenu(tr("Show &Words Arriving"), window), QActionGroup(window)
        replay_menu.addActions(
            [speeds.addAction(a) for a in self.named("replay_quick replay_slow replay_off")]
        )
        self._submenus = {
            "recent": self.recent_menu.menuAction(),
            "replay": replay_menu.menuAction(),
            "appearance": self.appearance_menu.menuAction(),
            "language": self.language_menu.menuAction(),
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

    def speak_of_sheets(self, is_for_a_class: bool) -> None:
        """Name the book's actions for a class's sheets, or else for puzzles."""
        texts = {
            "duplicate_puzzle": tr("Du&plicate Sheet"),
            "select_puzzles": tr("&Select the Whole Class"),
            "puzzle_up": tr("Move Sheet &Up"),
            "puzzle_down": tr("Move Sheet Do&wn"),
            "delete_puzzle": tr("Remove from the Class"),
        }
        for name, text in texts.items():
            text = text if is_for_a_class else self._specs[name].text
            self[name].setText(text)
            self[name].setIconText(text.replace("&", ""))
            self[name].setToolTip(self[name].iconText())

    def draw_icons(self, everywhere: bool = False) -> None:
        """Draw the icons of the actions that are on buttons, or with `everywhere` of all."""
        for name, spec in self._specs.items():
            if spec.icon and (everywhere or name in _ON_BUTTONS):
                drawn = _MIRRORED.get(spec.icon) if self._window.isRightToLeft() else None
                self[name].setIcon(
                    icon(drawn or spec.icon, side=20 if name in _TOOLBAR.split() else 16)
                )
        if everywhere:  # the way back for someone who cannot read the menus
            self.language_menu.setIcon(icon("languages"))
            self.appearance_menu.setIcon(icon("sun-moon"))

    def _separator(self) -> QAction:
        separator = QAction(self._window)
        separator.setSeparator(True)
        return separator

    def _build_menus(self) -> None:
        menus = {
            tr_in(
                "menu", "&File"
            ): "new open recent | save save_as | theme passage import update replace_list "
            "import_pool import_grid | export class_set send_home print_preview print | quit",
            tr_in(
                "menu", "&Edit"
            ): "undo redo | cut copy paste select_all | find find_setting spelling replace_list | "
            "copy_puzzle copy_picture copy_table",
            tr_in("menu", "&Word"): WORD_ACTIONS,
            tr_in(
                "menu", "&Puzzle"
            ): "reroll reroll_filler shrink keep_layout | easy medium hard aim | "
            "stop go_on | paint next_problem",
            tr_in("menu", "&Book"): f"{BOOK_ACTIONS} | select_puzzles sort_puzzles aim "
            "| matter chapters cover check_for_print",
            tr_in("menu", "&View"): "show_board show_page | play full_screen | answers replay | "
            "zoom_in zoom_out fit | next_panel previous_panel | appearance language",
            tr_in("menu", "&Help"): "manual shortcuts about",
        }
        for title, names in menus.items():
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


def _key_sequences(keys: _Keys) -> list[QKeySequence]:
    """The shortcuts for `keys`, with no repeats: one that is bound twice never works."""
    found: list[QKeySequence] = []
    for key in keys if isinstance(keys, tuple) else (keys,):
        found += [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
    return list({sequence.toString(): sequence for sequence in found}.values())
