"""Works the real window with clicks and keys, as a person does."""

import time
from pathlib import Path

import shiboken6
from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QListView,
    QMessageBox,
    QWidget,
)

from letterloom.ui.files.export_dialog import ExportDialog
from letterloom.ui.window import MainWindow
from letterloom.ui.words.model import PIN, WORD
from letterloom.ui.workspace.waiting import ProgressDialog

LEFT = Qt.MouseButton.LeftButton


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while True:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if condition():
            return
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.001)


def label_of(button):
    return button.text().replace("&", "").replace("\n", " ")


def press_button(dialog, text):
    buttons = dialog.findChildren(QAbstractButton)
    QTest.mouseClick(next(b for b in buttons if label_of(b) == text), LEFT)


class Driver:
    def __init__(self, replay="off"):
        self.window = window = MainWindow()
        self.workspace, self.document = window.workspace, window.workspace.document
        self.table, self.board = window.words.table, window.stage.board
        self.messages = []
        self.is_patient = True
        self._answers, self._has_just_answered = [], False
        self.otherwise = lambda dialog: None
        self._watcher = QTimer(window, interval=5)
        self._watcher.timeout.connect(self._answer_dialog)
        self._watcher.start()
        window.workspace.live.replay.speed = replay
        window.resize(1280, 760)
        window.panels.settings.add_folded_rows()  # as warming up does
        window.show()
        window.status.refresh()  # or the first audit would come in the middle of a test
        self.activate()

    def activate(self):
        self.window.activateWindow()
        wait_until(self.window.isActiveWindow)

    def dispose(self):
        self._answers = ["Don't Save"]
        self.window.output.worker.shut_down()
        self.window.words.box.clear()
        self.window.close()
        shiboken6.delete(self.window)

    def will_answer(self, *answers):
        """For each dialog to come: a button's text, a path to choose, or a function of it."""
        self._answers += answers

    def _answer_dialog(self):
        if self._has_just_answered:  # what an answer left to a timer of 0 must come first
            self._has_just_answered = False
            return
        dialog = QApplication.activeModalWidget()
        if dialog is None or (isinstance(dialog, ProgressDialog) and self.is_patient):
            return
        if isinstance(dialog.parent(), MainWindow) and dialog.parent() is not self.window:
            return
        if isinstance(dialog, QMessageBox):
            assert dialog.textFormat() == Qt.TextFormat.PlainText or "MIT" in dialog.text()
            self.messages.append(dialog.text())
        answer = self._answers.pop(0) if self._answers else self.otherwise(dialog)
        if answer is None:
            dialog.close()
        elif callable(answer):
            answer(dialog)
            self._has_just_answered = True
        elif isinstance(dialog, ExportDialog) and isinstance(answer, Path):
            dialog.name.setText(str(answer))
            press_button(dialog, "Export")
        elif isinstance(dialog, QFileDialog):
            dialog.findChild(QListView, "listView").clearSelection()
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(answer))
            dialog.accept()
        else:
            press_button(dialog, answer)

    @property
    def puzzle(self):
        return self.workspace.puzzle

    @property
    def notice(self):
        return self.window.stage.notice.label.text()

    @property
    def status(self):
        return self.window.status.sentence.text()

    def is_busy(self):
        workers = self.window.output.worker, self.window.filing.saver.worker
        return self.workspace.queue.is_busy or any(worker.is_busy for worker in workers)

    def settle(self):
        QApplication.processEvents()
        for _ in range(2):  # the end of one kind of work may be the start of another
            wait_until(lambda: not self.is_busy())
        workspace = self.workspace  # the findings of an audit take room from the word table
        wait_until(lambda: workspace.item.has_work or workspace.audits.of(workspace.item))
        self.activate()

    def texts(self):
        return [word.text for word in self.puzzle.words]

    def id(self, text):
        return self.puzzle.words[self.texts().index(text)].id

    def placements(self):
        """Each word's first row and column and its direction, or None if it has no place."""
        puzzle = self.puzzle
        return {
            w.text: (*puzzle.routes[w.id][0], puzzle.reported_direction(w))
            if w.id in puzzle.routes
            else None
            for w in puzzle.words
        }

    def pinned(self):
        return {word.text for word in self.puzzle.words if word.id in self.puzzle.pinned}

    def press(self, keys, wait=True):
        if QApplication.activeWindow() is None:  # no window manager hands it back after a dialog
            self.activate()
        QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(keys))
        if wait:
            self.settle()

    def do(self, action, wait=True):
        assert self.window.commands[action].isEnabled()
        self.window.commands[action].trigger()
        if wait:
            self.settle()

    def paste(self, text, wait=True):
        QApplication.clipboard().setText(text if isinstance(text, str) else "\n".join(text))
        self.press("Ctrl+V", wait)
        QApplication.processEvents()

    def offers(self):
        buttons = self.window.words.offer.findChildren(QAbstractButton)
        return [button.text().replace("\n", " ") for button in buttons if button.isVisible()]

    def take_offer(self, label):
        assert label in self.offers()
        press_button(self.window.words, label)
        self.settle()

    def control(self, name, kind=QWidget):
        assert self.window.panels.page_settings and self.window.panels.puzzles
        return next(w for w in self.window.findChildren(kind) if w.accessibleName() == name)

    def click(self, name):
        self.control(name, QAbstractButton).click()
        self.settle()

    def choose(self, name, text, wait=True):
        if name in ("Style", "Design", "Saved looks"):
            self.window.panels.page_settings.gallery.uncover(tiles := self.control(name))
            (tile,) = tiles.findItems(text, Qt.MatchFlag.MatchExactly)
            tiles.setCurrentItem(tile)
            QTest.keyClick(tiles, Qt.Key.Key_Space)
        else:
            box = self.control(name, QComboBox)
            assert box.findText(text) >= 0
            box.setCurrentIndex(box.findText(text))
        if wait:
            self.settle()

    def type_into(self, name, text, wait=True):
        control = self.control(name)
        control.setFocus()
        QTest.keySequence(control, QKeySequence("Ctrl+A"))
        QTest.keyClicks(control, text)
        QTest.keyClick(control, Qt.Key.Key_Return)
        if wait:
            self.settle()

    def adopt_example(self):
        """With one word changed it is the user's own list, which a typed word joins."""
        self.edit_cell("Saturn", WORD, "SATURN")

    def set_size(self, side):
        self.choose("Size", "Fixed")
        self.type_into("Rows", str(side))
        self.type_into("Columns", str(side))

    def click_row(self, text, column=WORD):
        index = self.table.model().index(self.texts().index(text), column)
        self.table.scrollTo(index)
        self.table.setFocus()
        QTest.mouseClick(self.table.viewport(), LEFT, pos=self.table.visualRect(index).center())
        self.settle()

    def click_puzzle(self, position, modifier=Qt.KeyboardModifier.NoModifier, wait=True):
        view = self.window.panels.puzzles.view
        view.scrollTo(index := view.model().index(position, 0))
        view.setFocus()
        QTest.mouseClick(view.viewport(), LEFT, modifier, view.visualRect(index).center())
        if wait:
            self.settle()

    def puzzle_rows(self):
        (model := self.window.panels.puzzles.model).catch_up()
        return [[model.index(r, c).data() for c in range(3)] for r in range(model.rowCount())]

    def click_pin(self, text):
        self.click_row(text, PIN)

    def edit_cell(self, text, column, new):
        self.click_row(text, column)
        self.press("F2")
        QTest.keyClicks(QApplication.focusWidget(), new)
        self.press("Return")

    def point(self, cell):
        return self.board.to_pixels().map(QPointF(cell[1] + 0.5, cell[0] + 0.5)).toPoint()

    def click_cell(self, cell):
        self.board.setFocus()
        QTest.mouseClick(self.board.viewport(), LEFT, pos=self.point(cell))

    def drag(self, start, end, drop=True):
        self.board.setFocus()
        QTest.mousePress(self.board.viewport(), LEFT, pos=self.point(start))
        QTest.mouseMove(self.board.viewport(), self.point(end))
        if drop:
            self.let_go(end)

    def let_go(self, cell, wait=True):
        QTest.mouseRelease(self.board.viewport(), LEFT, pos=self.point(cell))
        if wait:
            self.settle()

    def drop(self, target, data, at):
        rest = Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(target, QDragEnterEvent(QPointF(at), *rest))
        QApplication.sendEvent(target, QDropEvent(QPointF(at), *rest))
        self.settle()

    def drag_from_table(self, text, cell):
        model = self.table.model()
        data = model.mimeData([model.index(self.texts().index(text), WORD)])
        self.drop(self.board.viewport(), data, self.point(cell))

    def drop_files(self, *paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        self.drop(self.window, data, QPoint(5, 5))
