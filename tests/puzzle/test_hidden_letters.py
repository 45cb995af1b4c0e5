"""What of a word is hidden in the grid, and what is only printed."""

from dataclasses import replace

import pytest

import letterloom
from letterloom.book.settings.table import SETTINGS
from letterloom.engine.runs import lay_out
from letterloom.engine.steps import finish
from letterloom.lists.word_list import Entry
from letterloom.puzzle.audit.fairness import audit
from letterloom.puzzle.board import Board
from letterloom.puzzle.edits.entries import add_entries, rename_word
from letterloom.puzzle.existing_grids import puzzle_from_grid
from letterloom.puzzle.values import Puzzle, Word
from letterloom.text.languages import detect_language
from samples import DATA, problems


def hidden(words, **options):
    return {w.text: "".join(w.letters) for w in letterloom.make(words, seed=1, **options).words}


def test_text_in_brackets_is_printed_and_not_hidden():
    words = {
        "(le) lapin": "LAPIN",
        "[la] poule": "POULE",
        "canard (m (pl))": "CANARD",
        "ami(e)": "AMI",
        "(chien)": "CHIEN",
        "a) chat": "ACHAT",
    }
    assert hidden(list(words)) == words
    assert hidden(["先生（せんせい）", "学校"]) == {"先生（せんせい）": "先生", "学校": "学校"}


def test_a_message_keeps_what_is_in_brackets():
    puzzle = SETTINGS["message"].set_in(Puzzle(), "Well (very) done")
    assert "".join(puzzle.message.letters) == "WELLVERYDONE"


@pytest.mark.parametrize(
    ("words", "letters"),
    [
        (
            (DATA / "french.txt").read_text("utf-8").splitlines(),
            "CHAT CHIEN CHÈVRE ÂNE HÉRISSON GRENOUILLE ÉCUREUIL OISEAUX",
        ),
        (["der Hund", "die Katze", "das Pferd", "Dieb"], "HUND KATZE PFERD DIEB"),
        (["el perro", "el/la estudiante", "los gatos", "lago"], "PERRO ESTUDIANTE GATOS LAGO"),
        (["The Hobbit", "the", "die cast"], "HOBBIT THE DIECAST"),
    ],
)
def test_one_setting_leaves_the_languages_articles_out(words, letters):
    assert " ".join(hidden(words, articles="omit").values()) == letters
    assert next(iter(hidden(words).values())) == words[0].replace(" ", "").upper()


def test_articles_tell_the_language_only_if_most_words_have_them():
    assert detect_language(["le chat", "la poule", "le lapin", "les ours"]) == "fr"
    assert detect_language(["Los Angeles", "Las Vegas", "El Paso", *["Ohio"] * 4]) == "en"
    assert detect_language(["a cat", "a dog", "a hen"]) == "en"


def test_a_stored_word_keeps_its_letters_until_it_is_typed_again():
    stored = Word(id=1, text="canard (m)", letters=tuple("CANARDM"))
    puzzle = finish(lay_out(Puzzle(words=(stored,))))
    assert problems(puzzle) == []
    puzzle = add_entries(puzzle, [Entry("chèvre"), Entry("hérisson")])[0]
    puzzle = rename_word(SETTINGS["case"].set_in(puzzle, "lower"), 1, "canard (m)")
    assert (puzzle.language, puzzle.word(1).letters) == ("fr", tuple("canardm"))
    assert rename_word(puzzle, 1, "canard (f)").word(1).letters == tuple("canard")


def test_letters_that_are_neither_spelling_are_still_a_fault():
    wrong = Word(id=1, text="canard (m)", letters=tuple("M" + "CANARD"))
    assert problems(finish(lay_out(replace(Puzzle(), words=(wrong,)))))


def test_a_grid_that_lacks_the_articles_is_solved():
    entries = list(map(Entry, ["le chat", "le coq", "la vache"]))
    assert not puzzle_from_grid("CHATX\nOZZZZ\nQZZZZ\nVACHE", entries).unplaced


def test_another_ending_is_printed_and_not_hidden():
    words = {
        "cansado/a": "CANSADO",
        "bueno/a/os/as": "BUENO",
        "heureux / -euse": "HEUREUX",
        "Lehrer/innen": "LEHRER",
        "amigo/a mayor (m/f)": "AMIGOMAYOR",
        "Hund, -e": "HUND",
        "meus/a/um": "MEUS",
        "schola f. (scholae)": "SCHOLA",
        "Malcolm F.": "MALCOLMF",
        "he/she": "HESHE",
        "AC/DC": "ACDC",
        "out/in": "OUTIN",
    }
    assert hidden(list(words)) == words


def test_a_stored_word_keeps_the_ending_that_it_hid():
    stored = Word(id=1, text="cansado/a (adj)", letters=tuple("CANSADOA"))
    puzzle = finish(lay_out(Puzzle(words=(stored,))))
    assert problems(puzzle) == []
    assert SETTINGS["case"].set_in(puzzle, "lower").word(1).letters == tuple("cansadoa")


def test_signs_that_get_no_cell_are_pointed_out():
    texts = ["Notepad++", "Notepad#", "H₂O", "3.14", "mother-in-law", "E. coli", "cat (m/f)"]
    puzzle, said = add_entries(Puzzle(), list(map(Entry, texts)))
    assert said[0].startswith("Left out: “Notepad#”. The grid has no place for “#”")
    notes = audit(Board(puzzle)).notes
    assert [note.text for note in notes] == [
        "The grid has only letters and digits, so signs are left out: "
        "“Notepad++” (NOTEPAD), “H₂O” (HO), “3.14” (314)."
    ]
