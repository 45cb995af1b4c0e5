"""The cases that the game in Python and the game in JavaScript must both pass."""

import json

import pytest

from letterloom.puzzle.edits.words import set_role
from samples import DATA, by_hand, id_of


def _case(case):
    puzzle = by_hand(case["rows"], case["words"])
    puzzle = set_role(puzzle, [id_of(puzzle, text) for text in case.get("bonus", ())], "bonus")
    traces = [(tuple(first), tuple(last), *rest) for first, last, *rest in case["traces"]]
    return pytest.param(puzzle, traces, id=case["name"])


GAME_CASES = list(map(_case, json.loads((DATA / "game-cases.json").read_bytes())))
