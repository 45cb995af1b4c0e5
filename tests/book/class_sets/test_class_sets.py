import json
from pathlib import Path

import pytest

from letterloom.book.book import Book
from letterloom.book.class_sets.levels import Level, with_class_set
from letterloom.book.class_sets.pupils import read_pupils
from letterloom.book.jobs.work import finish_work
from letterloom.book.look import Look
from letterloom.cli.main import main
from letterloom.engine.steps import finish
from letterloom.puzzle.edits.placing import pin
from letterloom.sheet.layout.primitives import Ornament
from letterloom.storage import documents
from paper_trail import grids_on, lines_on, paginate, paginated, pdf_texts
from samples import directions_in, list_path, made, problems, word_list

MONTHS = str(list_path("months"))


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def a_set(puzzle, levels, alike=False, **look):
    return finish(
        finish_work(with_class_set(Book.of([puzzle], look=Look(**look)), 1, levels, alike))
    )


def test_each_level_has_its_own_count_words_directions_and_bank():
    Path("a.txt").write_text(
        "".join(f"{x}: The month after {n} others\n" for n, x in enumerate(word_list("months")))
    )
    levels = [
        "easy sheets=2 words=5 bank=translations first-letters",
        "medium bank=clues-and-words",
        "hard directions=W,N bank=clues",
    ]
    options = [x for level in levels for x in ("--level", level)]
    assert main(["make", "a.txt", "--title=Year", *options, "-o", "a.loom", "-o", "a.json"]) == 0
    book = documents.load(Path("a.loom"))
    assert [len(p.routes) for p in book.puzzles] == [5, 5, 12, 12]
    assert set(directions_in(book.puzzles[3])) == {"W", "N"}
    assert not [problem for puzzle in book.puzzles for problem in problems(puzzle)]
    pages = list(paginated(book))
    easy, _, medium, hard, *keys = (" ".join(lines_on(page)) for page in pages)
    assert "May\u00a0– The month after 4 others" in easy
    assert ("April\u00a0· August" in medium, "April" in hard) == (True, False)
    assert [len(grids_on(page)[0].block.marked("spot")) > 2 for page in pages[:4]] == [
        True,
        True,
        False,
        False,
    ]
    assert not [name for name in ("Easy", "Medium", "Hard") if name in easy + medium + hard]
    assert "Hard" in keys[3]
    titles = [puzzle["title"] for puzzle in json.loads(Path("a.json").read_bytes())["puzzles"]]
    assert titles == ["Year (Easy)", "Year (Easy)", "Year (Medium)", "Year (Hard)"]


def test_levels_are_told_apart_only_by_a_small_shape():
    book = a_set(made("months"), [Level(name=x) for x in ("easy", "medium", "hard")], key="none")
    marks = [page.items[0] for page in paginated(book)]
    assert [len(mark.points) for mark in marks] == [24, 3, 4]


@pytest.mark.parametrize(
    "level", ["eazy", "easy words=x", "easy sheets=0", "easy bank=no", "hard what", ""]
)
def test_a_bad_level_is_refused(level, capsys):
    assert main(["make", MONTHS, "--level", level]) == 2
    assert capsys.readouterr().err.startswith("letterloom: ")


def test_a_pinned_backwards_word_does_not_stay_on_an_easy_sheet():
    puzzle = made("months", directions="W")
    (easy,) = a_set(pin(puzzle, [1]), [Level(name="easy")]).puzzles
    assert set(directions_in(easy)) == {"E", "S"}


@pytest.mark.parametrize(
    ("text", "pupils"),
    [
        ("Name\r\n1. Ana\r\n\r\n2) Ben \r\nAna", [("Ana", ""), ("Ben", ""), ("Ana", "")]),
        ("Smith, Jo\nBen, Hard\nCy\teasy", [("Smith, Jo", ""), ("Ben", "hard"), ("Cy", "easy")]),
        ("Ana, Ben, Cy", [("Ana", ""), ("Ben", ""), ("Cy", "")]),
        ("Ana\tLopez\nHardy", [("Ana Lopez", ""), ("Hardy", "")]),
    ],
)
def test_names_are_read_as_teachers_paste_them(text, pupils):
    assert read_pupils(text) == pupils


def test_each_name_is_on_its_sheet_and_its_key():
    Path("names.txt").write_text("Ana\nZoë\nBen <b>\n", "utf-16")
    assert main(["make", MONTHS, "--names=names.txt", "--per-page=2", "-o", "a.pdf"]) == 0
    first, second, keys = pdf_texts("a.pdf")
    assert ["Ana" in first, "Zoë" in first, "Ben <b>" in second, "Ana" in second] == [True] * 3 + [
        False
    ]
    assert all(f"No. {n} · {name}" in keys for n, name in enumerate(["Ana", "Zoë", "Ben <b>"], 1))
    assert main(["make", MONTHS, "--names=names.txt", "-o", "names.txt"]) == 2


def test_sheets_that_are_alike_share_one_key_a_level():
    levels = [Level(name="easy", pupils=("Ana", "Ben")), Level(name="hard", sheets=3)]
    pages = list(paginated(a_set(made("months"), levels, alike=True, keys_per_page=4)))
    letters = [str(grid.block.letters) for page in pages for grid in grids_on(page)]
    assert [letters.index(each) for each in letters] == [0, 0, 2, 2, 2, 0, 2]


@pytest.mark.parametrize(("count", "cuts"), [(2, 1), (4, 2)])
def test_one_puzzle_is_repeated_to_fill_a_page_that_is_to_be_cut(count, cuts):
    (sheet, key), warnings = paginate([made("officers")], Look(per_page=count))
    (lines,) = (item.lines for item in sheet.items if isinstance(item, Ornament))
    assert (len(grids_on(sheet)), len(grids_on(key)), len(lines), warnings) == (count, 1, cuts, [])


@pytest.mark.parametrize("alike", [False, True])
def test_the_easy_board_is_no_larger_than_the_hard_one(alike):
    levels = [Level(name=name, sheets=2) for name in ("easy", "hard")]
    puzzles = a_set(made("spelling-20"), levels, alike).puzzles
    assert len({puzzle.area for puzzle in puzzles}) == 1
    assert (puzzles[2] == puzzles[3]) == alike


@pytest.mark.parametrize(("pupils", "count"), [((), 2), (("Isla",), 1)])
def test_a_lone_sheet_fills_its_page_with_copies_unless_it_has_a_name(pupils, count):
    (page,) = paginated(a_set(made(["cat"]), [Level(pupils=pupils)], per_page=2, key="none"))
    assert len(grids_on(page)) == count
