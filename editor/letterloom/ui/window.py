"""The main window, which only wires the parts together."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from PySide6.QtCore import QByteArray, QEvent, QMimeData, QProcess, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QShowEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from letterloom.base.launching import own_command
from letterloom.base.translation import tr, tr_plural
from letterloom.book.book import Book
from letterloom.ui import preferences
from letterloom.ui.actions import LEAVES_TYPING_OPEN, WORD_ACTIONS, Actions
from letterloom.ui.board.canvas import ZOOM_STEP
from letterloom.ui.files.filing import Filing
from letterloom.ui.help_key import HelpInDialogs, show_help
from letterloom.ui.panels import Panels
from letterloom.ui.status import StatusBar
from letterloom.ui.widgets.focus_ring import FocusRing
from letterloom.ui.widgets.icons import application_icon
from letterloom.ui.widgets.keyboard import tab_in_reading_order
from letterloom.ui.widgets.layouts import stacked
from letterloom.ui.workspace.commands import stopped_items
from letterloom.ui.workspace.example import example_puzzle
from letterloom.ui.workspace.fresh_starts import FreshStarts
from letterloom.ui.workspace.language_offers import LanguageOffers
from letterloom.ui.workspace.replay import Speed
from letterloom.ui.workspace.worker import Worker
from letterloom.ui.workspace.workspace import Workspace

if TYPE_CHECKING:
    from letterloom.ui.board.view import BoardView
    from letterloom.ui.files.output_runner import OutputRunner
    from letterloom.ui.handlers import Handlers
    from letterloom.ui.pages.view import PageView
    from letterloom.ui.play.mode import PlayMode
    from letterloom.ui.start.page import StartPage
    from letterloom.ui.words.importing import Importer


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        earlier_look = preferences.save_earlier_setup(Book.of([example_puzzle()]))
        self.workspace = workspace = Workspace(preferences.new_book(example_puzzle()), self)
        self.filing = Filing(workspace, lambda: self.importer, self)
        self.commands = Actions(self)
        self.panels = Panels(workspace, self.commands)
        self.words, self.stage = self.panels.words, self.panels.stage
        self.status = StatusBar(workspace, self.commands["go_on"], self.commands["spelling"])
        self._keeps_painting = False
        self._arrange()
        self._connect_parts()
        self._connect_actions()
        self._recall_preferences()
        self._redraw_for_palette()
        FreshStarts(workspace)
        LanguageOffers(workspace)
        HelpInDialogs(self, self.commands["manual"])
        self.focus_ring = FocusRing(self)
        self.filing.say_how_it_starts(earlier_look)
        self.words.box.setFocus()

    @cached_property
    def output(self) -> "OutputRunner":
        """The runner of exports and printing, made on first use to keep start-up light."""
        from letterloom.ui.files.output_runner import OutputRunner

        return OutputRunner(self.workspace.notices, self)

    @cached_property
    def importer(self) -> "Importer":
        """The importer of word lists, made on first use to keep start-up light."""
        from letterloom.ui.words.importing import Importer

        return Importer(self.workspace, self, self.filing.new)

    @cached_property
    def play(self) -> "PlayMode":
        from letterloom.ui.play.mode import PlayMode

        return PlayMode(self.workspace, self, self.screens, self.stage, self.commands["answers"])

    @cached_property
    def start_page(self) -> "StartPage":
        from letterloom.ui.start.page import StartPage

        page = StartPage(self.workspace, self.commands, self.filing.open)
        page.begun.connect(self.words.box.setFocus)
        self.stage.board.setLayout(layout := stacked(page))
        layout.setContentsMargins(0, 0, 0, 0)
        tab_in_reading_order([self.stage.tabs.tabBar(), page])
        return page

    @property
    def is_playing(self) -> bool:
        return self.screens.currentWidget() is not self.panels

    def _arrange(self) -> None:
        self.screens = QStackedWidget()
        self.screens.addWidget(self.panels)
        self.setCentralWidget(self.screens)
        self.setStatusBar(self.status)
        self.setWindowIcon(application_icon())
        self.setAcceptDrops(True)
        search, settings = self.panels.settings_column.search, self.panels.settings.widget()
        tab_in_reading_order([self.words, self.stage, search, settings])

    def _connect_parts(self) -> None:
        self.words.box.typed.connect(self._add_typed)
        self.words.box.pasted.connect(self.add_pasted_or_dropped)
        self.words.clear_example.clicked.connect(self._offer_start)
        self.status.audited.connect(self.words.show_findings)
        self.status.clicked.connect(self.words.findings.choose_next)
        self.stage.board.addActions(
            self.commands.named(f"{WORD_ACTIONS} | reroll reroll_filler fit")
        )
        menu, workspace = self.commands.recent_menu, self.workspace
        workspace.changed.connect(self.panels.refresh_puzzle_list)
        menu.aboutToShow.connect(partial(self.filing.fill_recent_menu, menu))
        self.commands.appearance_menu.aboutToShow.connect(self._fill_view_choices)
        self.commands.language_menu.aboutToShow.connect(self._fill_view_choices)
        for signal in (
            workspace.changed,
            workspace.document.file_changed,
            workspace.queue.activity_changed,
            workspace.live.replay.playing_changed,
            workspace.selection.words_changed,
            self.screens.currentChanged,
        ):
            signal.connect(self._update_actions_and_title)

    @cached_property
    def _handlers(self) -> "Handlers":
        """What the everyday actions do. Made on first use, to keep start-up light."""
        from letterloom.ui.handlers import edit_handlers, file_handlers, panel_handlers

        return {
            **file_handlers(self.filing, lambda: self.importer),
            **edit_handlers(self.workspace, self.stage.board),
            **panel_handlers(self.workspace, self.panels),
            "new": self._new,
            "quit": self.close,
            "paste": partial(
                self.panels.settings_column.paste,
                lambda: self.add_pasted_or_dropped(QGuiApplication.clipboard().mimeData()),
            ),
            "move": self.stage.pick_up,
            "manual": partial(show_help, self.workspace, self.stage),
            "play": lambda: self.play.toggle(),
            "full_screen": lambda: self.play.toggle_full_screen(),
            "zoom_in": lambda: self._view().zoom(ZOOM_STEP),
            "zoom_out": lambda: self._view().zoom(1 / ZOOM_STEP),
            "fit": lambda: self._view().fit(),
        }

    def _connect_actions(self) -> None:
        for name in self.commands.keys() - {"answers", "paint"}:
            self.commands[name].triggered.connect(partial(self._run_action, name))
        self.commands["answers"].toggled.connect(self.stage.board.show_answers)
        self.commands["answers"].toggled.connect(self.words.table.show_answers)
        self.commands["paint"].toggled.connect(self.stage.set_painting)
        self.workspace.commit_requested.connect(self._end_painting)
        self.workspace.switched.connect(self._end_painting)
        self.stage.tabs.currentChanged.connect(lambda tab: self._end_painting() if tab else None)

    def _end_painting(self) -> None:
        """Whatever takes the puzzle as finished, such as Save, first ends any painting."""
        if not self._keeps_painting:
            self.commands["paint"].setChecked(False)

    def _run_action(self, name: str, *_: object) -> None:
        """Commit any half-typed text, and then call the handler of the action `name`."""
        self._keeps_painting = name in ("undo", "redo", "show_board")
        has_notice = name not in LEAVES_TYPING_OPEN.split() and self.workspace.commit_typing()
        self._keeps_painting = False
        if self.commands[name].isEnabled():  # what was typed may have changed that
            with self.workspace.notices.keeping_notice() if has_notice else nullcontext():
                (self._handlers.get(name) or self._late_handler(name))()

    def _late_handler(self, name: str) -> Callable[[], object]:
        from letterloom.ui.late_handlers import late_handlers  # late, to keep start-up light

        return late_handlers(self.workspace, self.stage, self.output, self.commands)[name]

    def _view(self) -> "BoardView | PageView":
        """The board or the pages, whichever is on screen."""
        return self.play.screen.board if self.is_playing else self.stage.view()

    def _new(self) -> None:
        if self.filing.new():
            self._offer_start()

    def _offer_start(self) -> None:
        if self.workspace.document.path is None and not self.workspace.book.items[1:]:
            self.stage.show_board()
            self.start_page.offer()
            self.words.box.setFocus()

    def _fill_view_choices(self) -> None:
        from letterloom.ui import view_choices  # late, to keep start-up light

        view_choices.fill_appearance_menu(self.commands.appearance_menu)
        view_choices.fill_language_menu(self.commands.language_menu, self, self._restart)

    def _restart(self) -> None:
        """Close, after any question about unsaved work, and start again with the same document."""
        if self.close():
            program, *arguments = own_command()
            path = self.workspace.document.path
            QProcess.startDetached(program, [*arguments, *([str(path)] if path else [])])

    def _add_typed(self, text: str) -> None:
        if self.importer.add_typed(text):
            self.words.box.clear()

    def add_pasted_or_dropped(self, data: QMimeData | None) -> None:
        """Import pasted or dropped files or text, a moment later: no dialog may open mid-drop."""
        urls = data.urls() if data else []
        paths = [Path(url.toLocalFile()) for url in urls if url.isLocalFile()]
        if paths:
            QTimer.singleShot(0, self, partial(self.filing.open_dropped, paths))
        else:
            from letterloom.ui.words.copying import pasted  # late, to keep start-up light

            QTimer.singleShot(0, self, partial(self.importer.add_pasted, pasted(data)))

    def _update_actions_and_title(self) -> None:
        workspace, commands = self.workspace, self.commands
        history, queue = workspace.document.history, workspace.queue
        words, puzzles = len(workspace.selection.words), len(workspace.selection.puzzles)
        commands.enable(
            {
                "listed": bool(workspace.selection.listed),
                "class": bool(workspace.book.class_sets),
                "words": words > 0,
                "one word": words == 1,
                "one or two words": words in (1, 2),
                "book": len(workspace.book.items) > 1,
                "busy": queue.is_busy or workspace.live.replay.is_playing,
                "stopped": queue.is_paused or bool(stopped_items(workspace.book)),
                "undo": history.undo_label is not None,
                "redo": history.redo_label is not None,
            },
            self.is_playing,
        )
        commands.speak_of_sheets(workspace.item.handout is not None)
        commands["play"].setText(tr("Back to Editin&g") if self.is_playing else tr("P&lay"))
        undone, redone = history.undo_label, history.redo_label
        commands["undo"].setText(tr("&Undo {what}", what=undone) if undone else tr("&Undo"))
        commands["redo"].setText(tr("&Redo {what}", what=redone) if redone else tr("&Redo"))
        commands["reroll"].setIconText(
            tr_plural("Reroll {count}", "Reroll {count}", puzzles) if puzzles > 1 else tr("Reroll")
        )
        self.setWindowTitle(f"{self.filing.name().replace('[*]', '[*][*]')}[*] – Letterloom")
        self.setWindowModified(workspace.document.is_modified)

    def _recall_preferences(self) -> None:
        desktop = self.screen().availableGeometry()
        self.resize(min(1440, desktop.width() - 8), min(880, desktop.height() - 40))
        self.restoreGeometry(preferences.recall("geometry", QByteArray()))
        self.commands["answers"].setChecked(True)
        self.commands["answers"].setChecked(preferences.recall("answers", True))
        for speed in get_args(Speed):
            if speed == preferences.recall("replay", "quick"):
                self.workspace.live.replay.speed = speed
        self.commands[f"replay_{self.workspace.live.replay.speed}"].setChecked(True)

    def _redraw_for_palette(self) -> None:
        """Redraw the icons and panels in the colours of the current light or dark theme."""
        self.commands.draw_icons(everywhere=len(self.workspace.book.puzzles) > 1)
        self.workspace.changed.emit()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():  # only now is there a width to share out
            self.panels.restore_widths()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            QTimer.singleShot(0, self, self._redraw_for_palette)
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.add_pasted_or_dropped(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.workspace.commit_typing()
        if not (self.output.may_quit() and self.filing.may_discard()):
            event.ignore()
            return
        if self.is_playing:  # or the next window would open at full screen
            self.play.leave()
        self.workspace.shut_down()
        self.filing.saver.shut_down()
        for worker in self.findChildren(Worker):
            worker.shut_down()
        self.filing.recovery.close()
        preferences.remember("paper", self.workspace.book.look.paper)
        preferences.remember("geometry", self.saveGeometry())
        preferences.remember("answers", self.commands["answers"].isChecked())
