"""What can be told of the web page without a browser."""

import re
import subprocess
import sys

import pytest

from letterloom.base.resources import resource_folder
from letterloom.book.book import Book
from letterloom.book.look import Look
from letterloom.book.phrases import PHRASES
from letterloom.cli.main import main
from letterloom.puzzle.edits.entries import set_presentation
from letterloom.puzzle.picture import Picture
from samples import export, list_path, made


def page_of(book, folder):
    export(book, [folder / "a.html"])
    return (folder / "a.html").read_text("utf-8")


def test_a_book_of_50_puzzles_is_under_190_kb(tmp_path):
    make = ["make", str(list_path("spelling-20")), "--size", "15", "--copies", "50"]
    assert main([*make, "--title", "Spelling", "-o", str(tmp_path / "a.html")]) == 0
    assert (tmp_path / "a.html").stat().st_size < 190_000


def test_the_source_holds_no_readable_answer_and_is_the_same_each_time(tmp_path):
    puzzle = made([("walrus", "It has tusks"), ("penguin", "It waddles")], message="Brilliant")
    book = Book.of([puzzle], look=Look(bank="clues"))
    page = page_of(book, tmp_path)
    assert not re.search("walrus|penguin|brilliant", page, re.IGNORECASE)
    assert page == page_of(book, tmp_path)


def test_a_picture_is_stored_once(tmp_path):
    puzzle = set_presentation(made(["dog", "cat"]), picture=Picture(emoji="🐕"))
    book = Book.of([puzzle] * 3, look=Look(pictures=True))
    assert page_of(book, tmp_path).count("<symbol") == 2


def test_every_file_of_script_and_style_is_in_the_page(tmp_path):
    page = page_of(Book.of([made(["cat"])]), tmp_path)
    for path in resource_folder("web").iterdir():
        lines = (
            line.strip().removeprefix("export ") for line in path.read_text("utf-8").split("\n")
        )
        code = (x for x in lines if not x.startswith(("import ", "//", "/*", "* ", "*/")))
        assert [x for x in code if x not in page and not x.endswith("*/")] == []


def test_the_script_asks_for_no_phrase_that_is_missing():
    script = "".join(path.read_text("utf-8") for path in resource_folder("web").glob("*.js"))
    asked = set(re.findall(r'"(play-[a-z-]+)"', script))
    assert len(asked) > 20
    assert asked <= PHRASES.keys()


def test_a_teacher_is_told_of_missing_clues(tmp_path):
    book = Book.of([made([("cat", "It purrs"), "dog"])] * 2, look=Look(bank="clues"))
    (lacking,) = export(book, [tmp_path / "a.html"]).warnings
    assert "“dog”" in lacking


def test_the_page_is_the_same_whatever_is_done_with_the_keys(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    make = ["make", str(list_path("months")), "--seed", "1"]
    assert main([*make, "-o", "a.html"]) == main([*make, "--key", "only", "-o", "b.html"]) == 0
    assert (tmp_path / "a.html").read_bytes() == (tmp_path / "b.html").read_bytes()
    assert main([*make, "-o", "c.html", "--key-file", "key.pdf"]) == 2
    assert "web page" in capsys.readouterr().err


def test_a_page_without_pictures_needs_none_of_qts_graphics(tmp_path):
    arguments = ["make", "--theme", "space", "-o", str(tmp_path / "a.html")]
    code = (
        "import sys; from letterloom.cli.main import main; "
        f"sys.exit(main({arguments!r}) or 'PySide6.QtGui' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("hints", ["-1", "1000"])
def test_an_impossible_number_of_hints_is_refused_before_any_work(tmp_path, capsys, hints):
    assert main(["make", "missing.txt", "--hints", hints, "-o", str(tmp_path / "a.html")]) == 2
    assert "“number of hints” must be from 0 to 999" in capsys.readouterr().err
