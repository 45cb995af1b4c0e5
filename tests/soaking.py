"""Random actions on the real window, many of them while a run or an export is going."""

from collections import Counter
from random import Random

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QInputDialog,
    QMessageBox,
)

from letterloom.ui.files.export_dialog import ExportDialog
from letterloom.ui.words.copying import Pasted
from letterloom.ui.words.model import CLUE, PIN, WORD
from samples import word_list

LISTS = [
    "officers",
    "months",
    "spelling-20",
    "hebrew",
    "german",
    "hindi",
    "short-words",
    "us-states",
]
TEXTS = ["cat", "ice cream", "x", "<b>&", "Straße", "", "photosynthesis", "well done"]
KEYS = ["Left", "Down", "Space", "Shift+Right", "Shift+Up", "Return", "Esc", "Q", "Backspace"]
SUFFIXES = [".pdf", ".png", ".tex", ".docx", ".html", ".svg"]
LEFT_OUT = {"manual", "quit", "print", "open", "import", "import_puzzles", "paste"}


class Soak:
    def __init__(self, editor, folder, seed):
        self.editor, self.folder, self.rng = editor, folder, Random(seed)
        self.counts = Counter()
        editor.otherwise, editor.is_patient = self._answer, False

    def step(self):
        editor, window = self.editor, self.editor.window
        self.counts["actions"] += 1
        self.counts["during a run"] += window.workspace.queue.is_busy
        self.counts["during an export"] += window.output.worker.is_busy
        self.counts["in Play"] += window.is_playing
        editor.board = window.play.screen.board if window.is_playing else window.stage.board
        kinds = {
            self._command: 10,
            self._setting: 5,
            self._words: 5,
            self._board: 6,
            self._export: 0.5,
            self._select: 1,
            self._tool_command: 2,
            self._look: 1,
            self._search: 1,
            self._page_click: 1,
            self._beside_the_words: 1,
        }
        if window.is_playing:
            kinds = {self._board: 6, self._play_button: 3, self._command: 1}
        self.rng.choices(list(kinds), list(kinds.values()))[0]()
        # The document stays of a size that makes memory comparable from one time to another.
        if len(editor.puzzle.words) > 80 and not window.is_playing:
            editor.do("select_all", wait=False)
            editor.do("delete", wait=False)
        if len(editor.document.book.puzzles) > 6 and not window.is_playing:
            editor.do("delete_puzzle", wait=False)
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _answer(self, dialog):
        if isinstance(dialog, QFileDialog):
            is_picture = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptOpen
            return None if is_picture else self.folder / f"{self.rng.random()}.loom"
        if isinstance(dialog, ExportDialog):
            return self.folder / f"{self.rng.random()}{self.rng.choice(SUFFIXES)}"
        if isinstance(dialog, QMessageBox):
            return self.rng.choice(dialog.buttons()).text().replace("&", "")
        if isinstance(dialog, QInputDialog):
            return lambda asked: (
                asked.setTextValue(self.rng.choice(["50", *TEXTS])),
                asked.accept(),
            )
        if hasattr(dialog, "plain"):
            dialog.has_levels.setChecked(self.rng.random() < 0.3)
            for column in dialog.columns.values():
                column.sheets.setValue(1)
            dialog.plain.sheets.setValue(2)
            labels = (
                button.text().replace("&", "") for button in dialog.findChildren(QAbstractButton)
            )
            return self.rng.choice(["Export…", next(x for x in labels if x.endswith(" Sheets"))])
        return "Make Puzzle" if hasattr(dialog, "lists") else None

    def _command(self):
        commands = self.editor.window.commands
        names = [name for name in commands if name not in LEFT_OUT and commands[name].isEnabled()]
        commands[self.rng.choice([*names, "reroll", "undo", "shrink"])].trigger()

    def _tool_command(self):
        editor = self.editor
        words = [word.id for word in editor.puzzle.words]
        editor.workspace.selection.select_words(
            self.rng.sample(words, min(len(words), self.rng.randint(1, 3)))
        )
        self._click_one_in(editor.window.stage.offer_bar)

    def _look(self):
        self.editor.do("show_page", wait=False)
        gallery = self.editor.window.panels.page_settings.gallery
        gallery.uncover(tiles := self.rng.choice(list(gallery.tiles.values())))
        if tiles.count():
            tiles.setCurrentRow(self.rng.randrange(tiles.count()))
            QTest.keyClick(tiles, Qt.Key.Key_Space)

    def _search(self):
        box = self.editor.window.panels.settings_column.search
        box.setText(self.rng.choice([*TEXTS, "font", "size", "key", "a", "paper", "clue"]))
        for key in self.rng.choices(["Down", "Up", "Return", "Esc"], k=3):
            QTest.keySequence(box, QKeySequence(key))

    def _page_click(self):
        self.editor.do("show_page", wait=False)
        port = self.editor.window.stage.pages.viewport()
        at = QPoint(self.rng.randrange(port.width()), self.rng.randrange(port.height()))
        QTest.mouseMove(port, at)
        QTest.mouseClick(port, Qt.MouseButton.LeftButton, pos=at)

    def _beside_the_words(self):
        """Begin a kind of work, take a next step, or open the notes."""
        window = self.editor.window
        if self.rng.random() < 0.2:
            self.editor.do("new", wait=False)
        self._click_one_in(window.start_page if window.start_page.isVisible() else window.words)

    def _play_button(self):
        self._click_one_in(self.editor.window.play.screen)

    def _click_one_in(self, widget):
        if buttons := [x for x in widget.findChildren(QAbstractButton) if x.isVisible()]:
            self.rng.choice(buttons).click()

    def _select(self):
        modifiers = Qt.KeyboardModifier
        position = self.rng.randrange(len(self.editor.document.book.items))
        held = self.rng.choice(
            [modifiers.NoModifier, modifiers.ControlModifier, modifiers.ShiftModifier]
        )
        self.editor.click_puzzle(position, held, wait=False)

    def _export(self):
        self.editor.do("export", wait=False)

    def _setting(self):
        editor, rng = self.editor, self.rng
        assert editor.window.panels.page_settings
        box = rng.choice(editor.window.centralWidget().findChildren(QComboBox))
        rng.choice(
            [
                lambda: box.setCurrentIndex(rng.randrange(box.count())),
                lambda: box.setCurrentIndex(rng.randrange(box.count())),
                lambda: editor.control(rng.choice(["Rows", "Columns"])).setValue(
                    rng.randint(1, 25)
                ),
                lambda: rng.choice(
                    editor.window.panels.settings.compass.findChildren(QAbstractButton)
                ).click(),
                lambda: editor.control("Title").textEdited.emit(rng.choice(TEXTS)),
                lambda: editor.control("Hidden message").setPlainText(rng.choice(TEXTS)),
            ]
        )()

    def _words(self):
        editor, rng, model = self.editor, self.rng, self.editor.table.model()
        if not model.rowCount() or rng.random() < 0.3:
            text = (
                "\n".join(word_list(rng.choice(LISTS))) if rng.random() < 0.5 else rng.choice(TEXTS)
            )
            editor.window.importer.add_pasted(Pasted(text, []))
            return
        index = model.index(rng.randrange(model.rowCount()), rng.choice([PIN, WORD, CLUE]))
        editor.table.selectRow(index.row())
        model.setData(index, rng.choice(TEXTS))

    def _board(self):
        editor, rng = self.editor, self.rng
        rows, columns, _ = editor.puzzle.area
        start, end = ((rng.randint(-1, rows), rng.randint(-1, columns)) for _ in range(2))
        if (homes := list(editor.workspace.board.routes.values())) and rng.random() < 0.4:
            start, end = (home := rng.choice(homes))[0], rng.choice([home[-1], end])
        if rng.random() < 0.5:
            QTest.keySequence(editor.board, QKeySequence(rng.choice(KEYS)))
            return
        editor.drag(start, end, drop=False)
        if rng.random() < 0.2:
            self._command()
        editor.let_go(end, wait=False)
