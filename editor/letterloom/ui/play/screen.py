"""What a solver sees: the board as tall as the window, and beside it the bank and the buttons."""

from dataclasses import replace

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QFont, QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QStyle, QVBoxLayout, QWidget

from letterloom.book.fonts import family_name
from letterloom.export.collation import dictionary_order
from letterloom.puzzle.geometry import Cell
from letterloom.puzzle.picture import Picture
from letterloom.puzzle.values import WordId, listed_id
from letterloom.sheet.content.blocks import Arrows, Paragraph
from letterloom.sheet.content.sections import Content
from letterloom.sheet.content.sheets import sheet_of
from letterloom.ui.board.model import BoardModel
from letterloom.ui.board.painter import BoardPainter
from letterloom.ui.board.view import BoardView
from letterloom.ui.play.bank import BankView
from letterloom.ui.play.controls import Controls
from letterloom.ui.play.session import Session
from letterloom.ui.play.tool import PlayTool
from letterloom.ui.widgets.controls import plain_label
from letterloom.ui.widgets.keyboard import tab_in_reading_order
from letterloom.ui.widgets.picture_chooser import picture_icon
from letterloom.ui.widgets.speech import announce
from letterloom.ui.workspace.workspace import Workspace

_LETTER_SIZE = 0.62
_LINES_A_SCREEN = 46
_LEAST_SIDE_SHARE = 0.36
_LONG_TEXT = 120


class _SolversBoard(BoardModel):
    """The board as a screen reader tells it to a solver, in the sheet's language."""

    def __init__(self, workspace: Workspace, session: Session) -> None:
        super().__init__(workspace)
        self._session = session

    def describe(self, cell: Cell, with_answers: bool = False) -> str:
        session = self._session
        letter = session.letter_name(cell) if session.game.board.area.has(cell) else ""
        return ", ".join(filter(None, (letter, session.cell_name(cell))))


class PlayScreen(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.session = Session(self)
        self.board = BoardView(workspace, _SolversBoard(workspace, self.session))
        self.board.shows_answers, self.board.largest_fitted_cell = False, 400
        self.board.setAcceptDrops(False)
        self.board.setProperty("marks_its_focus", True)
        self.board.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.tool = PlayTool(self.board, workspace, self.session)
        self.board.use_tool(self.tool)
        self.bank, self.controls = BankView(), Controls()
        self._picture, self.title, self.count = QLabel(), plain_label(), plain_label(wrap=False)
        self.notes, self.word_box, self.message, self.comment = (plain_label() for _ in range(4))
        self._title_picture: Picture | None = None
        self._arrange()
        self.session.changed.connect(self._show_game)
        self.session.said.connect(self._say)
        self._clock = QTimer(self, interval=250)
        self._clock.timeout.connect(self._show_count)
        self.controls.timer.toggled.connect(self._show_count)

    def show_puzzle(self) -> None:
        """Show the workspace's current puzzle, and resume or start its game."""
        workspace, book = self._workspace, self._workspace.book
        source = Content(book, dictionary_order).source(workspace.position)
        if source.look.bank == "passage":  # words are ticked off as they are found
            source = source._replace(look=replace(source.look, bank="words"))
        self._sheet = sheet = sheet_of(source, is_for_screen=True)
        say, flow = source.say, Qt.LayoutDirection
        self.setLayoutDirection(flow.RightToLeft if say.right_to_left else flow.LeftToRight)
        self.board.setAccessibleName(say("play-grid"))
        self.controls.word_with(say)
        self.board.board_painter = BoardPainter(source.look.font, True, _LETTER_SIZE)
        font = self.bank.font()
        font.setFamilies([family_name(source.look.font), *QFont().families()])
        self.bank.setFont(font)
        self.bank.clearSelection()
        texts = {x.style: x for x in (*sheet.head, *sheet.tail) if isinstance(x, Paragraph)}
        title, intro, note, box = (
            texts.get(x, Paragraph("")) for x in ("title", "body", "note", "box")
        )
        arrows = (arrow.sign for x in sheet.head if isinstance(x, Arrows) for arrow in x.arrows)
        _show_if_any(self.title, title.text)
        _show_if_any(self.notes, "\n".join(filter(None, (intro.text, note.text, " ".join(arrows)))))
        _show_if_any(self.word_box, box.text)
        self._title_picture = title.picture
        self.controls.show_position(workspace.position, len(book.items))
        self.board.fit()
        self.tool.cancel()
        self.session.resume(workspace.item.id, workspace.board, say)
        self.board.setAccessibleDescription(self.tool.describe(self.board.cursor_cell()))
        self._scale()
        self.board.setFocus()

    def tell_if_absent(self) -> bool:
        """If the word that is chosen in the bank is not in the grid, say so and return True."""
        puzzle, chosen = self.session.game.board.puzzle, self.bank.chosen()
        if absent := next((word for word in puzzle.absent_words() if word.id == chosen), None):
            self.bank.clearSelection()
            self._say(self.session.about("play-absent", absent))
        return bool(absent)

    def word_to_help_with(self) -> WordId | None:
        """The word for Hint or Reveal: the one chosen in the bank, or else the first not found."""
        left = self.session.game.left() or self.session.game.hidden()
        listed = (self.bank.chosen(), *(row.entry.word for row in self.bank.rows), *left)
        copies = (each for word in listed for each in left if listed_id(each) == word)
        return next(copies, left[0] if left else None)

    def _arrange(self) -> None:
        self._side, heading = QWidget(), QHBoxLayout()
        for part in (self._picture, self.title, self.count):
            heading.addWidget(part, 1 if part is self.title else 0)
        self.count.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.word_box.setFrameShape(QLabel.Shape.StyledPanel)
        for label in (self.word_box, self.message):
            label.setMargin(8)
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setStyleSheet("background: #fff1bf; color: black; border-radius: 8px")
        column = self._column = QVBoxLayout(self._side)
        column.addWidget(self.controls.top)
        column.addLayout(heading)
        column.addWidget(self.notes)
        column.addWidget(self.bank, 1)
        for each in (self.word_box, self.message, self.comment, self.controls):
            column.addWidget(each)
        self.bank.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        # Placed by hand, so that large type never keeps the window from becoming small again.
        self.board.setParent(self)
        self._side.setParent(self)
        tab_in_reading_order([self.board, self._side])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._scale()

    def showEvent(self, event: QShowEvent) -> None:
        self._clock.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._clock.stop()

    def _scale(self) -> None:
        """Share the window between the board and the side panel, and size the type to suit."""
        width, height = self.width(), self.height()
        rows, columns, _ = self.session.game.board.area
        side = max(round(_LEAST_SIDE_SHARE * width), width - height * columns // rows)
        side = min(side, width // 2)
        for part, left, span in ((self.board, 0, width - side), (self._side, width - side, side)):
            box = QRect(left, 0, span, height)
            part.setGeometry(QStyle.visualRect(self.layoutDirection(), self.rect(), box))
        unit = max(self.fontInfo().pixelSize(), min(height // _LINES_A_SCREEN, side // 34))
        self._column.setContentsMargins(unit, unit, unit, unit)
        for label, scale in (
            (self.title, 2),
            (self.count, 1.4),
            (self.notes, 1.2),
            (self.word_box, 1.25),
            (self.message, 1.8),
            (self.comment, 1.35),
        ):
            font = QFont(self.bank.font())
            shrinking = (1 + len(label.text()) // _LONG_TEXT) ** 0.5
            font.setPixelSize(round(unit * max(0.8, scale / shrinking)))
            font.setBold(label in (self.title, self.message))
            label.setFont(font)
        self.comment.setMinimumHeight(2 * self.comment.fontMetrics().lineSpacing() + 4)
        self._picture.setVisible(bool(self._title_picture))
        if self._title_picture:
            self._picture.setPixmap(picture_icon(self._title_picture, 220).pixmap(3 * unit))
        self.controls.scale(unit)

    def _show_game(self) -> None:
        game = self.session.game
        self.bank.show_game(self._sheet.bank, game, self.session.say)
        _show_if_any(self.message, game.board.puzzle.message.text if game.is_solved() else "")
        self.controls.follow(game)
        self.board.viewport().update()
        self._show_count()
        if self.message.text():
            self._scale()

    def _show_count(self) -> None:
        minutes, seconds = divmod(int(self.session.seconds), 60)
        time = f"\n{minutes}:{seconds:02}" if self.controls.timer.isChecked() else ""
        self.count.setText(self.session.progress() + time)

    def _say(self, text: str) -> None:
        """Show a comment on the last move and read it out, or with none show the instructions."""
        say, path = self.session.say, self.session.game.board.puzzle.settings.path
        usual = say("play-how" if path == "straight" else "play-trace")
        self.comment.setText(text or (usual if self.session.game.left() else ""))
        if text:
            spoken = [text, self.session.progress()]
            if self.message.text():
                spoken.append(say("message", text=self.message.text()))
            announce(self.board, say.sentences(*spoken))


def _show_if_any(label: QLabel, text: str) -> None:
    label.setText(text)
    label.setVisible(bool(text))
