import pytest

from game_cases import GAME_CASES
from letterloom.puzzle.board import Board
from letterloom.puzzle.play.game import Game, traced
from letterloom.puzzle.routes import route_towards


@pytest.mark.parametrize(("puzzle", "traces"), GAME_CASES)
def test_each_trace_gets_the_verdict_that_the_web_page_gives(puzzle, traces):
    game = Game(board=Board(puzzle))
    for first, last, kind, text in traces:
        route = route_towards(first, last[0] - first[0], last[1] - first[1], puzzle.area)
        game, verdict = traced(game, route)
        assert (verdict.kind, verdict.word and puzzle.word(verdict.word).text) == (kind, text)
