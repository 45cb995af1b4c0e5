"""Trace words on the board: by a drag, by a click at each end, or with the keys."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen

from letterloom.puzzle.geometry import Area, Cell
from letterloom.puzzle.play.game import Tap, line_between, route_meant, tapped
from letterloom.puzzle.routes import TURNS_FROM, Route, RouteKind, route_towards
from letterloom.puzzle.tracing import continued
from letterloom.sheet.content.outline import CAPSULE_RADIUS
from letterloom.ui.board import marks
from letterloom.ui.board.canvas import Canvas, Drag, cell_well_under
from letterloom.ui.board.painter import BoardPainter, Layer, capsule
from letterloom.ui.board.tools import Tool, is_enter_or_space
from letterloom.ui.play.session import Session
from letterloom.ui.widgets import colours
from letterloom.ui.workspace.workspace import Workspace


class PlayTool(Tool):
    shows_cursor = False  # until a key is used

    def __init__(self, view: Canvas, workspace: Workspace, session: Session) -> None:
        super().__init__(view, workspace)
        self._session = session
        self.route: Route = ()  # what is being traced
        self._last_tap: Tap | None = None
        self._pressed: Cell | None = None
        self._is_dragged = False

    def press(self, event: QMouseEvent, cell: Cell) -> Drag | None:
        self.shows_cursor = False
        if event.button() != Qt.MouseButton.LeftButton or not self._area.has(cell):
            self.cancel()
            return self.view.pan_from(event.position())
        self._pressed, self._is_dragged = cell, False
        self._show(self._route_to(cell) or (cell,))
        drawn: Route = (cell,)

        def follow(at: QPointF) -> None:
            nonlocal drawn
            point = self.view.point_in_cells(at)
            down, across = point.y() - 0.5 - cell[0], point.x() - 0.5 - cell[1]
            if self._kind not in TURNS_FROM:
                drawn = route_towards(cell, down, across, self._area, self._kind)
            elif under := cell_well_under(point):
                drawn = continued(drawn, under, self._kind, self._area)
            # A finger never lands quite still, so a drag begins only when it reaches another cell.
            self._is_dragged |= len(drawn) > 1
            if self._is_dragged:
                self._show(drawn)

        return follow

    def release(self, cell: Cell, was_click: bool) -> None:
        pressed, route, self._pressed = self._pressed, self.route, None
        if pressed and not self._is_dragged:
            self._mark_end(pressed)
        elif pressed:
            self.cancel()
            if route[1:]:
                self._session.trace(route_meant(self._session.game, route))

    def hover(self, cell: Cell | None) -> None:
        if self._marked_end and self._kind == "straight":
            self._show((self._route_to(cell) if cell else ()) or (self._marked_end,))

    def cursor_moved(self) -> None:
        cell, tap = self.view.cursor_cell(), self._last_tap
        if tap and tap.route and self.shows_cursor:
            route = continued(tap.route, cell, self._kind, self._area)
            self._last_tap = tap._replace(route=route)
            self._show(route)
        self.hover(cell)

    def key(self, event: QKeyEvent) -> bool:
        if not self.shows_cursor and (not event.text() or is_enter_or_space(event)):
            self.shows_cursor = True
            self._session.said.emit(self._session.say("play-keys"))
        self.view.viewport().update()
        if is_enter_or_space(event) and self._area.has(self.view.cursor_cell()):
            self._mark_end(self.view.cursor_cell())
        return is_enter_or_space(event)

    def type_text(self, text: str) -> None:
        if self._session.game.board.blanks:
            self._session.said.emit(self._session.say("blank-not-typed"))

    def cancel(self) -> None:
        self._last_tap = self._pressed = None
        self._show(())

    def layer(self) -> Layer:
        return self._session.game, self._paint_progress

    def paint(self, painter: BoardPainter) -> None:
        if self.route:
            path = capsule(self.route, CAPSULE_RADIUS + 0.06)
            accent = painter.palette.highlight().color()
            painter.qt.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.qt.fillPath(path, colours.faded(accent, 55))
            painter.qt.strokePath(path, QPen(accent, 0.06))

    def pointer_shape_at(self, cell: Cell) -> Qt.CursorShape:
        is_letter = self._area.has(cell)
        return Qt.CursorShape.PointingHandCursor if is_letter else Qt.CursorShape.ArrowCursor

    def describe(self, cell: Cell) -> str:
        """A cell's letter and place, then its found words, any hint and what is being traced."""
        session, game, parts = self._session, self._session.game, [super().describe(cell)]
        for word in game.board.words_at.get(cell, ()):
            if word in game.found:
                parts.append(f"{session.say('play-is-found')}: {game.board.words[word].text}")
        if cell in game.hinted_cells():
            parts.append(session.say("play-hint"))
        if (route := self._route_to(cell))[1:]:
            letters = " ".join(map(session.letter_name, route))
            parts.append(f"{session.say('play-is-marked')}: {letters}")
        return ", ".join(parts)

    @property
    def _kind(self) -> RouteKind:
        return self._session.game.board.puzzle.settings.path

    @property
    def _area(self) -> Area:
        return self._session.game.board.area

    @property
    def _marked_end(self) -> Cell | None:
        """The cell that a click or a key has marked, and that waits for the other end."""
        return self._last_tap.cell if self._last_tap and self._last_tap.is_marked else None

    def _route_to(self, cell: Cell) -> Route:
        """The route from the marked end to `cell`, or () if there is none in a straight line."""
        if self._last_tap and self._last_tap.route:
            return continued(self._last_tap.route, cell, self._kind, self._area)
        start = self._marked_end
        return line_between(self._session.game, start, cell) if start else ()

    def _mark_end(self, cell: Cell) -> None:
        """Take a click as one end of a word: guess the word, or wait for its other end."""
        session = self._session
        route, self._last_tap = tapped(session.game, self._last_tap, cell)
        self._show(self._last_tap.route or ((cell,) if self._marked_end else ()))
        start = self.route[0] if self.route else cell
        name = session.cell_name(start) if session.is_empty(start) else session.letter_name(start)
        if route:
            offer = session.say("play-start-here", letter=name)
            session.trace(route, offer if self._marked_end else "")
        else:
            session.said.emit(session.say("play-started") if self._marked_end else "")

    def _show(self, route: Route) -> None:
        if route != self.route:
            self.route = route
            self.view.viewport().update()

    def _paint_progress(self, painter: BoardPainter) -> None:
        """Draw the words found so far, the hints, and the hidden message once it is solved."""
        game, qt = self._session.game, painter.qt
        qt.setRenderHint(QPainter.RenderHint.Antialiasing)
        for number, (word, route) in enumerate(game.found.items()):
            path = capsule(route, CAPSULE_RADIUS)
            edge = QPen(colours.word_colour(number).darker(125), 0.03)
            edge.setStyle(Qt.PenStyle.DashLine if word in game.revealed else Qt.PenStyle.SolidLine)
            qt.fillPath(path, colours.word_colour(number, 45 if word in game.revealed else 105))
            qt.strokePath(path, edge)
        for cell in game.filled_blanks():
            painter.draw_letters({game.board.letter(cell) or "": [cell]}, painter.ink)
        marks.draw_rings(painter, game.hinted_cells())
        if game.is_solved():
            gold = QColor("#e0a800")
            painter.draw_boxes(game.board.message_cells, gold, colours.faded(gold, 70))
        elif self.workspace.book.look_of(self.workspace.item).mark_first_letters:
            grey = colours.faded(painter.ink, 45)
            painter.draw_boxes((game.board.routes[word][0] for word in game.left()), grey, grey)
