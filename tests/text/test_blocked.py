import json
from dataclasses import replace

import pytest

from letterloom.puzzle.audit.fairness import audit_board
from letterloom.puzzle.board import Board
from letterloom.storage import documents
from samples import DATA, by_hand, made, problems, request


@pytest.mark.parametrize(
    ("language", "rude", "ordinary"),
    [
        ("el", "σκατά μαλάκα σεξ", "ναι χαλί επάνω σκυλάκι κόκορας βαρέλι"),
        ("uk", "сука лайно курва", "м'яч матір диплом писати півень синиця"),
        ("hi", "चूतिया लंड गांड", "बंदर जानवर उल्लू खाते छोड़ गधा"),
    ],
)
def test_rude_words_are_blocked_and_ordinary_ones_are_not(language, rude, ordinary):
    puzzle = request(["word"], language=language)
    blocked, letters = set(puzzle.blocked_words()), puzzle.spelling().letters
    assert blocked >= set(map(letters, rude.split()))
    assert blocked.isdisjoint(map(letters, ordinary.split()))


def test_a_rude_word_of_two_clusters_is_found():
    puzzle = by_hand([["घ", "र"], ["लं", "ड"]], {"घर": (0, 0, "E")})
    assert "“लंड”" in problems(puzzle)[0]
    assert problems(replace(puzzle, blocked_edition=2)) == []


def test_a_greek_grid_that_was_saved_before_there_was_a_list_stays_fair(tmp_path):
    saved = json.loads((DATA / "format-2.loom").read_bytes())
    record = {"id": 1, "title": "", "seed": 1, "language": "el", "right_to_left": False}
    record |= {"rows": 2, "columns": 5, "filler": ["_ _ _ _ Β", "Σ Κ Α Τ Α"]}
    record["words"] = [{"id": 1, "text": "γάτα", "letters": "Γ Α Τ Α", "at": [0, 0, "E"]}]
    saved["puzzles"], saved["defaults"] = [record], {}
    (path := tmp_path / "old.loom").write_text(json.dumps(saved), "utf-8")
    documents.save(documents.load(path), path)
    (item,) = documents.load(path).items
    found = audit_board(Board(item.puzzle))
    assert (found.problems, item.jobs, item.puzzle.filler[1]) == ((), (), tuple("ΣΚΑΤΑ"))
    assert "“ΣΚΑΤΑ”" in found.notes[0].text


@pytest.mark.parametrize(
    ("words", "rude"),
    [
        ("perro gato caballo vaca oveja", "CULO"),
        ("chien chat cheval vache mouton", "MERDE"),
        ("Hund Katze Pferd Kuh Schaf", "ARSCH"),
    ],
)
def test_a_list_with_no_accents_is_screened_in_the_language_that_its_sheet_is_in(words, rude):
    puzzle = made(words.split())
    assert tuple(rude) in puzzle.blocked_words()
    assert tuple(rude) not in puzzle.blocked_words(edition=2)  # so a saved grid stays fair
    assert tuple(rude) not in made(words.split(), language="en").blocked_words()
