"""Going into Play and out of it, and what its buttons do."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow, QMessageBox, QStackedWidget, QToolBar

from letterloom.base.translation import tr
from letterloom.puzzle.values import listed_id
from letterloom.ui.files.handing_out import wait_until_made
from letterloom.ui.play.screen import PlayScreen
from letterloom.ui.stage import Stage
from letterloom.ui.widgets import prompts
from letterloom.ui.workspace.history import PuzzleSelection
from letterloom.ui.workspace.workspace import Workspace


class PlayMode(QObject):
    """Swaps the editor's panels, which could give answers away, for Play's screen and back."""

    def __init__(
        self,
        workspace: Workspace,
        window: QMainWindow,
        screens: QStackedWidget,
        stage: Stage,
        show_answers: QAction,
    ) -> None:
        super().__init__(window)
        self._workspace, self._window, self._screens = workspace, window, screens
        self._stage, self._show_answers = stage, show_answers
        self.screen = PlayScreen(workspace)
        self._had_audience = False  # who must not be shown the answers when Play is left
        screens.addWidget(self.screen)
        controls = self.screen.controls
        controls.leave.clicked.connect(self.leave)
        controls.previous.clicked.connect(lambda: self._step(-1))
        controls.next.clicked.connect(lambda: self._step(1))
        controls.full_screen.clicked.connect(self.toggle_full_screen)
        controls.hint.clicked.connect(self._hint)
        controls.reveal.clicked.connect(self._reveal)
        controls.reveal_all.clicked.connect(self._reveal_all)
        controls.again.clicked.connect(self._start_again)
        QShortcut(QKeySequence(Qt.Key.Key_Escape), self.screen, self._escape)
        workspace.switched.connect(self._follow_document)

    @property
    def _is_playing(self) -> bool:
        return self._screens.currentWidget() is self.screen

    def toggle(self) -> None:
        if self._is_playing:
            self.leave()
        else:
            self.enter()

    def enter(self) -> None:
        workspace = self._workspace
        if not wait_until_made(workspace, self._window, {workspace.item.id}):
            return
        if not workspace.puzzle.routes:
            workspace.notices.refuse(tr("There is nothing to find yet. Add some words first."))
            return
        workspace.live.replay.skip()
        self._show_editor(False)
        self.screen.show_puzzle()

    def leave(self) -> None:
        if self._window.isFullScreen():
            self.toggle_full_screen()
        if self._had_audience and self.screen.session.game.left():
            self._show_answers.setChecked(False)
            self._stage.show_board()
        self._had_audience = False
        self.screen.session.pause()
        self._show_editor(True)
        self._stage.view().setFocus()

    def toggle_full_screen(self) -> None:
        window = self._window
        if not self._is_playing:
            self.enter()
        if self._is_playing:
            window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
            is_full = window.isFullScreen()
            self._had_audience = True
            window.menuBar().setVisible(not is_full)
            self.screen.controls.show_full_screen(is_full)

    def _show_editor(self, shown: bool) -> None:
        window = self._window
        self._screens.setCurrentIndex(0 if shown else self._screens.indexOf(self.screen))
        for part in (window.statusBar(), *window.findChildren(QToolBar)):
            part.setVisible(shown)
        window.setAcceptDrops(shown)

    def _escape(self) -> None:
        """Handle Esc: cancel a half-traced word, or else leave full screen, or else leave Play."""
        if self.screen.tool.route:
            self.screen.tool.cancel()
            self.screen.session.said.emit("")
        elif self._window.isFullScreen():
            self.toggle_full_screen()
        else:
            self.leave()

    def _step(self, by: int) -> None:
        """Go to the next puzzle (1) or the previous one (-1), once it has been made."""
        workspace = self._workspace
        puzzle = workspace.book.items[workspace.position + by].id
        if wait_until_made(workspace, self._window, {puzzle}):
            workspace.select(PuzzleSelection.only(puzzle))

    def _follow_document(self) -> None:
        if self._is_playing and self._workspace.is_running:
            self.leave()  # a board that is still growing would show its words
        elif self._is_playing:
            self.screen.show_puzzle()

    def _hint(self) -> None:
        if self.screen.tell_if_absent():
            return
        if (word := self.screen.word_to_help_with()) is not None:
            self.screen.bank.choose(listed_id(word))
            self.screen.session.hint(word)

    def _reveal(self) -> None:
        if self.screen.tell_if_absent():
            return
        if (word := self.screen.word_to_help_with()) is not None:
            self.screen.session.reveal([word])

    def _reveal_all(self) -> None:
        game = self.screen.session.game
        if self._confirm("play-ask-reveal-all", "play-reveal-all"):
            self.screen.session.reveal(game.hidden())

    def _start_again(self) -> None:
        game = self.screen.session.game
        is_under_way = game.found and game.left()
        if not is_under_way or self._confirm("play-ask-restart", "play-restart"):
            self.screen.session.start_again()

    def _confirm(self, question: str, verb: str) -> bool:
        """Ask in the sheet's language and direction, given the names of two of its phrases."""
        say, roles = self.screen.session.say, prompts.ButtonRole
        box = QMessageBox(
            QMessageBox.Icon.Question, "Letterloom", say(question), parent=self._window
        )
        with prompts.temporary(box):
            box.setTextFormat(Qt.TextFormat.PlainText)
            box.setLayoutDirection(self.screen.layoutDirection())
            box.setDefaultButton(box.addButton(say("play-cancel"), roles.RejectRole))
            yes = box.addButton(say(verb), roles.AcceptRole)
            box.exec()
            return box.clickedButton() is yes
