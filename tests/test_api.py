import inspect
import pickle
import subprocess
import sys

import pytest

import letterloom
from brute_force import broken_rules


def test_the_public_interface_keeps_its_names():
    assert set(letterloom.__all__) >= {
        "make",
        "FinishedPuzzle",
        "PlacedWord",
        "UnplacedWord",
        "LetterloomError",
        "IncompleteError",
        "__version__",
    }
    parameters = inspect.signature(letterloom.make).parameters
    defaults = {name: parameter.default for name, parameter in parameters.items()}
    assert defaults.items() >= {
        "size": "auto", "directions": "medium", "method": "weave", "overlap": "cross", "seed": None,
        "title": "", "language": None, "shape": None, "message": "", "filler": "natural",
        "filler_letters": "", "favour_diagonals": False, "effort": 1, "case": "upper",
        "accents": "keep", "sharp_s": "ss", "block": (), "screen": True, "allow_partial": False,
    }.items()  # fmt: skip


def test_make_returns_a_finished_puzzle_and_records_its_seed():
    words = ["ice cream", "cat", "Cat", "level"]
    puzzle = letterloom.make(words, size=(9, 10), directions=["E", "nw"])
    assert (puzzle.rows, puzzle.columns) == (9, 10)
    assert [word.text for word in puzzle.words] == ["ice cream", "cat", "level"]
    assert broken_rules(puzzle) == set()
    assert puzzle == letterloom.make(words, size="9x10", directions="E,NW", seed=puzzle.seed)


def test_make_does_not_import_qt():
    code = "import sys, letterloom; letterloom.make(['cat'], shape='heart')"
    code += "; print('PySide6' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_a_word_that_does_not_fit_is_never_dropped_quietly():
    with pytest.raises(letterloom.IncompleteError, match="hamster") as raised:
        letterloom.make(["cat", "hamster"], size=3, seed=1)
    partial = letterloom.make(["cat", "hamster"], size=3, seed=1, allow_partial=True)
    assert pickle.loads(pickle.dumps(raised.value)).puzzle == partial
    assert partial.unplaced == (
        letterloom.UnplacedWord("hamster", "7 letters do not fit on a 3 × 3 board"),
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"size": 251}, "limit of 250"),
        ({"size": "big"}, "not a size"),
        ({"size": 0}, "at least one row"),
        ({"directions": "E,UP"}, "“UP” is not a choice for “direction”"),
        ({"directions": []}, "At least one direction"),
        ({"method": "magic"}, "weave, scatter, scan"),
        ({"seed": 1.5}, "whole number"),
        ({"shape": "blob"}, "not a shape"),
        ({"filler": "custom"}, "at least one letter"),
        ({"message": "?!"}, "at least one letter"),
    ],
)
def test_a_bad_option_is_refused_with_the_cause(options, cause):
    with pytest.raises(letterloom.LetterloomError, match=cause):
        letterloom.make(["cat"], **options)


@pytest.mark.parametrize("words", ["cat dog", {"cat", "dog"}, ["cat", 7]])
def test_words_must_be_a_sequence_of_strings(words):
    with pytest.raises(TypeError, match="sequence of strings"):
        letterloom.make(words)
