"""The main window, which only wires the parts together."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from PySide6.QtCore import QByteArray, QEvent, QMimeData, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QShowEvent
from PySide6.QtWidgets import QMainWindow, QSplitter, QStackedWidget

from letterloom.base.translation import tr
from letterloom.ui import preferences
from letterloom.ui.actions import WORD_ACTIONS, Actions
from letterloom.ui.board.canvas import ZOOM_STEP
from letterloom.ui.board.panel import BoardPanel
from letterloom.ui.files.filing import Filing
from letterloom.ui.stage import Stage
from letterloom.ui.status import StatusBar
from letterloom.ui.widgets.icons import application_icon
from letterloom.ui.widgets.keyboard import tab_in_reading_order
from letterloom.ui.words.panel import WordPanel
from letterloom.ui.workspace import commands
from letterloom.ui.workspace.document import Document
from letterloom.ui.workspace.example import example_puzzle
from letterloom.ui.workspace.replay import Speed
from letterloom.ui.workspace.workspace import Workspace

if TYPE_CHECKING:
    from letterloom.ui.files.exporting import Exporter
    from letterloom.ui.pages.panel import PagePanel
    from letterloom.ui.words.importing import Importer

_WORDS_WIDTH, _SETTINGS_WIDTH = 360, 270


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.document = Document(preferences.new_book(example_puzzle()), self)
        self.workspace = Workspace(self.document)
        self.filing = Filing(self.workspace, lambda: self.importer, self)
        self.commands = Actions(self)
        self.words = WordPanel(self.workspace, self.commands)
        self.stage = Stage(self.workspace, self.words.table)
        self.settings = BoardPanel(self.workspace, self.commands)
        self.status = StatusBar(self.workspace)
        self._arrange()
        self._connect_parts()
        self._connect_actions()
        self._recall_preferences()
        self._redraw_for_palette()
        self.words.box.setFocus()

    @cached_property
    def exporter(self) -> "Exporter":
        """Made on first use, to keep print support and the exporters out of start-up."""
        from letterloom.ui.files.exporting import Exporter

        return Exporter(self.workspace, self)

    @cached_property
    def importer(self) -> "Importer":
        """Made on first use too, with the readers of word lists."""
        from letterloom.ui.words.importing import Importer

        return Importer(self.workspace, self)

    @cached_property
    def page_settings(self) -> "PagePanel":
        """Made when the Page tab is first opened."""
        from letterloom.ui.pages.panel import PagePanel

        panel = PagePanel(self.workspace)
        panel.fields.refresh()
        self._panels.addWidget(panel)
        tab_in_reading_order([self.stage.pages, panel.widget()])
        return panel

    def _arrange(self) -> None:
        self._panels = QStackedWidget()
        self._panels.addWidget(self.settings)
        self.splitter = QSplitter(childrenCollapsible=False)
        for part in (self.words, self.stage, self._panels):
            self.splitter.addWidget(part)
        self.splitter.setStretchFactor(1, 1)
        self.setCentralWidget(self.splitter)
        self.setStatusBar(self.status)
        self.setWindowIcon(application_icon())
        self.setAcceptDrops(True)
        tab_in_reading_order([self.words, self.stage, self.settings.widget()])

    def _show_panel_for_tab(self) -> None:
        on_pages = self.stage.view() is self.stage.pages
        self._panels.setCurrentWidget(self.page_settings if on_pages else self.settings)

    def _connect_parts(self) -> None:
        self.stage.tabs.currentChanged.connect(self._show_panel_for_tab)
        self.words.box.typed.connect(self._add_typed)
        self.words.box.pasted.connect(self._take)
        self.words.findings.chosen.connect(self.stage.point_out)
        self.status.audited.connect(self.words.findings.show_audit)
        self.status.clicked.connect(self.words.findings.choose_next)
        self.stage.board.addActions(
            self.commands.named(f"{WORD_ACTIONS} | reroll reroll_filler fit")
        )
        self.words.puzzle_model.rowsInserted.connect(lambda: self.commands.draw_icons(True))
        menu, stack = self.commands.recent_menu, self.document.undo_stack
        menu.aboutToShow.connect(partial(self.filing.fill_recent_menu, menu))
        for signal in (
            self.document.changed,
            stack.indexChanged,
            stack.cleanChanged,
            self.workspace.activity_changed,
            self.words.table.selection_changed,
        ):
            signal.connect(self._follow_state)

    def _connect_actions(self) -> None:
        workspace, stage, puzzles = self.workspace, self.stage, self.words.puzzle_model
        selected, hand = self.words.table.selected_words, stage.board.hand
        handlers: dict[str, Callable[[], object]] = {
            "new": self.filing.new,
            "open": self.filing.choose_and_open,
            "save": self.filing.save,
            "save_as": self.filing.save_as,
            "theme": lambda: self.importer.start_from_theme(),
            "import": lambda: self.importer.choose_lists(as_puzzles=False),
            "import_grid": lambda: self.importer.import_grid(),
            "export": lambda: self.exporter.export(),
            "class_set": lambda: self.exporter.make_class_set(),
            "print_preview": lambda: self.exporter.preview_print(),
            "print": lambda: self.exporter.print(),
            "quit": self.close,
            "undo": workspace.undo,
            "redo": workspace.redo,
            "paste": lambda: self._take(QGuiApplication.clipboard().mimeData()),
            "copy_picture": lambda: self.exporter.copy_picture(),
            "copy_table": lambda: self.exporter.copy_table(),
            "select_all": self.words.table.selectAll,
            "pin": lambda: commands.toggle_pinned(workspace, selected()),
            "reroll_words": lambda: commands.reroll_words(workspace, selected()),
            "move": stage.pick_up,
            "turn": lambda: hand.turn(selected()[0], 1),
            "turn_back": lambda: hand.turn(selected()[0], -1),
            "reverse": lambda: hand.reverse(selected()[0]),
            "delete": lambda: commands.delete(workspace, selected()),
            "reroll": partial(commands.reroll_all, workspace),
            "reroll_filler": partial(commands.reroll_filler, workspace),
            "shrink": partial(commands.shrink, workspace),
            "stop": workspace.stop,
            "next_problem": self.words.findings.choose_next,
            "add_puzzle": puzzles.add,
            "import_puzzles": lambda: self.importer.choose_lists(as_puzzles=True),
            "duplicate_puzzle": puzzles.duplicate,
            "puzzle_up": partial(puzzles.move, -1),
            "puzzle_down": partial(puzzles.move, 1),
            "delete_puzzle": puzzles.delete,
            "show_board": stage.show_board,
            "show_page": stage.show_pages,
            "zoom_in": lambda: stage.view().zoom(ZOOM_STEP),
            "zoom_out": lambda: stage.view().zoom(1 / ZOOM_STEP),
            "fit": lambda: stage.view().fit(),
            "shortcuts": self._show_shortcuts,
            "about": self._show_about,
            **{f"replay_{speed}": partial(self._set_speed, speed) for speed in get_args(Speed)},
        }
        for name, handler in handlers.items():
            self.commands[name].triggered.connect(partial(self._perform, name, handler))
        self.commands["answers"].toggled.connect(stage.board.show_answers)
        self.commands["paint"].toggled.connect(stage.set_painting)

    def _perform(self, name: str, handler: Callable[[], object], *_: object) -> None:
        if name in ("save", "save_as", "export", "print", "class_set"):
            self._commit_typing()
        handler()

    def _commit_typing(self) -> None:
        """A word that is still in the box or in a cell's editor belongs in the puzzle."""
        self.words.table.commit_editor()
        self.words.box.commit()

    def _add_typed(self, text: str) -> None:
        if self.importer.add_text(text, typed=True):
            self.words.box.clear()
            self.words.table.scrollToBottom()

    def _take(self, data: QMimeData | None) -> None:
        """Whatever was pasted or dropped. Later, since it may open a dialog in mid-drop."""
        paths = (
            [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()] if data else []
        )
        if paths:
            QTimer.singleShot(0, self, partial(self.filing.take_dropped, paths))
        else:
            QTimer.singleShot(0, self, partial(self.importer.add_text, data.text() if data else ""))

    def _show_shortcuts(self) -> None:
        from letterloom.ui.help import show_shortcuts

        show_shortcuts(self, self.commands.values())

    def _show_about(self) -> None:
        from letterloom.ui.help import show_about

        show_about(self)

    def _set_speed(self, speed: Speed) -> None:
        self.workspace.replay.speed = speed
        preferences.remember("replay", speed)

    def _follow_state(self) -> None:
        document, stack, count = (
            self.document,
            self.document.undo_stack,
            len(self.words.table.selected_words()),
        )
        self.commands.enable(
            {
                "words": count > 0,
                "one word": count == 1,
                "book": len(document.book.puzzles) > 1,
                "busy": self.workspace.is_running or self.workspace.replay.is_playing,
                "undo": stack.canUndo() or self.workspace.is_running,
                "redo": stack.canRedo(),
            }
        )
        self.commands["undo"].setText(tr("&Undo {what}", what=stack.undoText()).strip())
        self.commands["redo"].setText(tr("&Redo {what}", what=stack.redoText()).strip())
        self.setWindowTitle(f"{self.filing.name().replace('[*]', '[*][*]')}[*] – Letterloom")
        self.setWindowModified(document.is_modified)

    def _recall_preferences(self) -> None:
        room = self.screen().availableGeometry()
        self.resize(min(1280, room.width() - 40), min(800, room.height() - 60))
        self.restoreGeometry(preferences.recall("geometry", QByteArray()))
        self.commands["answers"].setChecked(True)
        self.commands["answers"].setChecked(preferences.recall("answers", True))
        for speed in get_args(Speed):
            if speed == preferences.recall("replay", "quick"):
                self.workspace.replay.speed = speed
        self.commands[f"replay_{self.workspace.replay.speed}"].setChecked(True)

    def _redraw_for_palette(self) -> None:
        """Everything that depends on the palette is drawn anew when the document changes."""
        self.commands.draw_icons(everywhere=len(self.document.book.puzzles) > 1)
        self.document.changed.emit()

    def showEvent(self, event: QShowEvent) -> None:
        # Only now has the splitter a width to share out.
        is_restored = event.spontaneous() or self.splitter.restoreState(
            preferences.recall("splitter", QByteArray())
        )
        if not is_restored:
            rest = self.width() - _WORDS_WIDTH - _SETTINGS_WIDTH
            self.splitter.setSizes([_WORDS_WIDTH, max(rest, 1), _SETTINGS_WIDTH])

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            QTimer.singleShot(0, self, self._redraw_for_palette)
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self._take(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._commit_typing()
        if not self.filing.may_discard():
            event.ignore()
            return
        self.workspace.cancel()
        if "exporter" in vars(self):
            self.exporter.worker.cancel()
        self.filing.recovery.close()
        preferences.remember("geometry", self.saveGeometry())
        preferences.remember("splitter", self.splitter.saveState())
        preferences.remember("answers", self.commands["answers"].isChecked())
        event.accept()
