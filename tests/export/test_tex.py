import shutil
import subprocess
from dataclasses import replace

import pypdfium2
import pytest
from PIL import ImageChops, ImageFilter

from letterloom.book.book import Book
from letterloom.book.look import Look
from letterloom.book.styles import READY_STYLES, with_ready_style
from letterloom.book.wording import Wording
from letterloom.puzzle.board import Board
from samples import AWKWARD, export, made, word_list

ENGINES = ["pdflatex", "xelatex", "lualatex"]


def run_tex(book, folder, engine):
    if not shutil.which(engine):
        pytest.skip(f"{engine} is not installed")
    export(book, [folder / "a.tex"])
    command = [engine, "-interaction=nonstopmode", "-halt-on-error", "a.tex"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")


def compiled(book, folder, engine):
    result = run_tex(book, folder, engine)
    assert result.returncode == 0, result.stdout[-2000:]
    assert "Overfull" not in result.stdout
    return pypdfium2.PdfDocument((folder / "a.pdf").read_bytes())


def text_of(page):
    return "".join(page.get_textpage().get_text_range().split())


@pytest.mark.parametrize("engine", ENGINES)
def test_the_users_text_prints_as_typed(tmp_path, engine):
    signs = "a--b ``c'' \"d\" e|f [g] ?` ,, <<h>>"
    puzzle = made([("R2-D2", signs), ("Q&A", AWKWARD)], title=AWKWARD, message="#1 & 100%")
    look = Look(bank="clues")
    wording = Wording(footer=AWKWARD, instructions=signs)
    sheet, key = map(
        text_of, compiled(Book.of((puzzle,), look=look, wording=wording), tmp_path, engine)
    )
    assert sheet.count("".join(AWKWARD.split())) == 3
    assert sheet.count("".join(signs.split())) == 2
    assert "#1&100%" in key
    assert "Q&A" in key


@pytest.mark.parametrize("engine", ENGINES)
def test_latin_greek_and_cyrillic_compile_everywhere(tmp_path, engine):
    names = ["german", "spanish", "turkish", "greek", "russian", "phrases"]
    puzzles = [made(name, title=word_list(name)[0]) for name in names]
    puzzles.append(made(["école", "σχολείο", "школа"], title="École, Σχολείο, Школа", case="lower"))
    pages = compiled(Book.of(tuple(puzzles)), tmp_path, engine)
    assert (tmp_path / "a.tex").read_text("utf-8").startswith("% !TeX program = pdflatex\n")
    assert len(pages) == 14
    assert "Straße" in text_of(pages[0])
    assert "карандаш" in text_of(pages[4])  # a bitmap font would give no text


@pytest.mark.parametrize("engine", ENGINES[1:])
def test_other_scripts_compile_under_the_unicode_engines(tmp_path, engine):
    lists = [
        "hebrew",
        "arabic",
        "hindi",
        "japanese",
        ["โรงเรียน", "หนังสือ"],
        ["tiếng", "Việt"],
        ["학교", "친구"],
    ]
    pages = compiled(Book.of(tuple(map(made, lists)), look=Look(key="none")), tmp_path, engine)
    assert (tmp_path / "a.tex").read_text("utf-8").startswith("% !TeX program = xelatex\n")
    assert len(pages) == len(lists)
    assert "さくら" in text_of(pages[3])


@pytest.mark.parametrize("engine", ENGINES[1:])
@pytest.mark.parametrize("name", ["hebrew", "arabic", "hindi", "months"])
def test_tex_draws_the_same_page_as_the_pdf(tmp_path, engine, name):
    first, second = word_list(name)[:2]
    puzzle = made(name, title=f"{first} 25 ({second})", shape="heart", message=first[::-1])
    book = Book.of((puzzle,), look=Look(ruling="lines", bank="scrambled"))
    export(book, [tmp_path / "qt.pdf"])
    for pair in zip(
        compiled(book, tmp_path, engine), pypdfium2.PdfDocument(tmp_path / "qt.pdf"), strict=True
    ):
        pictures = (page.render(1).to_pil().convert("L").crop((0, 0, 590, 840)) for page in pair)
        blurred = (picture.filter(ImageFilter.BoxBlur(4)) for picture in pictures)
        assert ImageChops.difference(*blurred).getextrema()[1] < 80


@pytest.mark.parametrize("engine", ENGINES)
def test_a_missing_letter_is_an_error_and_never_a_gap(tmp_path, engine):
    assert (
        run_tex(Book.of((made(["cat"], title="A \U0010fffd"),)), tmp_path, engine).returncode != 0
    )


@pytest.mark.parametrize("engine", ENGINES)
def test_a_grid_of_100_by_100_compiles(tmp_path, engine):
    puzzle = made("elements", size=100)
    pages = compiled(Book.of((puzzle,), look=Look(paper="a3", ruling="lines")), tmp_path, engine)
    assert "".join(Board(puzzle).letters[99]) in text_of(pages[0])


@pytest.mark.parametrize("name", READY_STYLES)
def test_each_style_has_as_many_pages_as_its_pdf(tmp_path, name):
    book = with_ready_style(Book.of((made("months"), made("officers"))), name)
    book = replace(book, look=replace(book.look, key_style="no-filler"))
    export(book, [tmp_path / "qt.pdf"])
    assert len(compiled(book, tmp_path, "pdflatex")) == len(
        pypdfium2.PdfDocument(tmp_path / "qt.pdf")
    )


def test_the_grid_and_words_are_readable_in_the_source(tmp_path):
    puzzle = made("officers")
    export(Book.of((puzzle,)), [tmp_path / "a.tex"])
    source = (tmp_path / "a.tex").read_text("utf-8")
    assert all(rf"\Row{{{' '.join(row)}}}" in source for row in Board(puzzle).letters)
    assert r"\Tick{pilot}" in source
