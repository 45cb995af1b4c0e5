import io
import json
import os
import signal
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from driver import wait_until
from letterloom.cli.main import main
from letterloom.export.formats import FORMATS, Format
from letterloom.export.options import Output
from letterloom.lists.topics import theme
from letterloom.storage.documents import load
from samples import DATA, list_path
from systems import for_signals, link_or_skip, linux_only, not_on_windows

LETTERLOOM = [sys.executable, "-m", "letterloom"]
SPELLING = list_path("spelling-20")
NO_DISPLAY = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and k != "QT_QPA_PLATFORM"}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        return main(list(map(str, arguments))), *capsys.readouterr()

    return run


def test_the_json_export_follows_the_contract(run):
    options = [
        "--size",
        "1x3",
        "--directions",
        "E",
        "--seed",
        7,
        "--title",
        "Pets",
        "--allow-partial",
    ]
    status, _, said = run("make", "-", *options, "-o", "a.json", typed="cat\nhamster")
    assert (status, "hamster" in said) == (1, True)
    word = {
        "text": "cat",
        "letters": ["C", "A", "T"],
        "clue": None,
        "row": 0,
        "column": 0,
        "direction": "E",
        "bonus": False,
        "cells": [[0, 0], [0, 1], [0, 2]],
    }
    assert json.loads(Path("a.json").read_bytes()) == {
        "format": 1,
        "puzzles": [
            {
                "title": "Pets",
                "chapter": None,
                "note": None,
                "pupil": None,
                "level": None,
                "rows": 1,
                "columns": 3,
                "seed": 7,
                "difficulty": 1.8,
                "grid": [["C", "A", "T"]],
                "words": [word | {"group": None}],
                "path": "straight",
                "absent": [],
                "blanks": [],
                "unplaced": [
                    {"text": "hamster", "reason": "7 letters do not fit on a 1 × 3 board"}
                ],
            }
        ],
    }


def test_without_an_output_the_puzzle_is_printed(run):
    status, printed, said = run("make", SPELLING, "--seed", 1, "--key", "none")
    assert (status, said) == (0, "")
    assert "neighbour" in printed
    assert "Answer key" not in printed


def test_an_incomplete_puzzle_writes_nothing(run):
    status, printed, said = run(
        "make", "-", "--size", 5, "-o", "a.pdf", typed="cat\nphotosynthesis"
    )
    assert (status, printed, os.listdir()) == (1, "", [])
    assert "“photosynthesis” is not placed: 14 letters" in said


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["make"], "Give a word list"),
        (["make", "missing.txt"], "“missing.txt”: It cannot be opened"),
        (["make", "."], "cannot be opened"),
        (["make", SPELLING, "-o", "a.doc"], "does not name a format"),
        (["make", SPELLING, "-o", "no/a.pdf"], "folder does not exist"),
        (["make", SPELLING, "-o", SPELLING], "one of the inputs"),
        (["make", SPELLING, "--size", 251], "limit of 250 cells a side"),
        (["make", SPELLING, "--copies", 1001], "limit of 1,000 puzzles"),
        (["make", SPELLING, "--copies", 0], "copies” must be from 1"),
        (["make", SPELLING, "--margin", 99], "margin"),
        (["make", "--theme", "nope"], "not a known theme"),
        (["check", SPELLING], "damaged"),
        (["mak"], "neither a file nor a command"),
    ],
)
def test_bad_input_gets_status_2_and_the_cause(run, arguments, cause):
    status, printed, said = run(*arguments)
    assert (status, printed, os.listdir()) == (2, "", [])
    assert cause in said


def test_an_ambiguous_list_names_the_option_that_settles_it(run):
    Path("two.csv").write_text("cat,gato\ndog,perro\n")
    status, _, said = run("make", "two.csv")
    assert (status, "--column 2: gato, perro" in said) == (2, True)
    assert "perro" in run("make", "two.csv", "--column", 2)[1]


def test_a_guessed_encoding_is_named_with_its_option(run):
    said = run("make", DATA / "imports" / "windows-1252.txt")[2]
    assert "guessed to be windows-1252" in said
    assert "--encoding" in said


def test_thirty_copies_with_no_key_are_thirty_numbered_pages(run):
    assert run("make", SPELLING, "--copies", 30, "--key", "none", "-o", "a.pdf")[0] == 0
    pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument("a.pdf")]
    assert len(pages) == 30
    assert all(f"No. {number}" in text for number, text in enumerate(pages, 1))


def test_a_saved_document_is_checked_and_exported_without_moving_a_letter(run):
    assert (
        run("make", "--theme", "space", "--count", 9, SPELLING, "-o", "a.loom", "-o", "a.json")[0]
        == 0
    )
    assert run("check", "a.loom")[:2] == (
        0,
        "2 puzzles checked: every word is placed and appears once.\n",
    )
    assert (
        run("export", "a.loom", "--style", "book", "--paper", "6x9", "-o", "b.json", "-o", "b.pdf")[
            0
        ]
        == 0
    )
    assert Path("b.json").read_bytes() == Path("a.json").read_bytes()
    assert len(pypdfium2.PdfDocument("b.pdf")) == 6


def test_check_names_what_is_wrong(run):
    status, _, said = run("check", DATA / "format-1.loom")
    assert (status, "Puzzle 3: “Donaudampfschiff” is not placed" in said) == (1, True)


def test_solve_gives_a_key_or_names_what_is_missing(run):
    Path("grid.txt").write_text("c a t\no q q\nw q q\n")
    assert "cow: row 1, column 1, S" in run("solve", "grid.txt", "-", typed="cat\ncow")[1]
    status, _, said = run("solve", "grid.txt", "-", "-o", "a.loom", typed="cat\ndog")
    assert (status, "“dog” is not placed: it is missing" in said) == (1, True)


def test_make_needs_no_display(tmp_path):
    command = [*LETTERLOOM, "make", SPELLING, "-o", tmp_path / "a.png", "--dpi", "50"]
    assert subprocess.run(command, env=NO_DISPLAY, capture_output=True).stderr == b""
    assert (tmp_path / "a-key.png").exists()


@linux_only("other systems always have a display")
@pytest.mark.parametrize("platform", [{}, {"QT_QPA_PLATFORM": "no-such-platform"}])
def test_with_no_display_the_editor_points_to_make(platform):
    editor = subprocess.run(LETTERLOOM, env=NO_DISPLAY | platform, capture_output=True, text=True)
    assert (editor.returncode, "letterloom make" in editor.stderr) == (2, True)


@linux_only("elsewhere Qt's wheels bring all that it needs")
@pytest.mark.parametrize(
    ("library", "package", "arguments"),
    [
        ("libxcb-cursor.so.0", "libxcb-cursor0", []),
        ("libEGL.so.1", "libegl1", []),
        ("libEGL.so.1", "libegl1", ["make", SPELLING, "-o", "a.pdf"]),
    ],
)
def test_a_library_that_qt_lacks_is_named_with_its_package(tmp_path, library, package, arguments):
    (tmp_path / library).touch()  # found before the real one, and it cannot be loaded
    variables = NO_DISPLAY | {"LD_LIBRARY_PATH": str(tmp_path), "DISPLAY": "never opened"}
    result = subprocess.run(
        [*LETTERLOOM, *arguments], env=variables, cwd=tmp_path, capture_output=True, text=True
    )
    advice = result.stderr.splitlines()[-1]
    assert (result.returncode, library in advice, "display" in advice) == (2, True, False)
    assert package in advice.partition("sudo apt install")[2].split()


def test_a_library_that_cannot_be_loaded_is_reported_in_any_systems_words(monkeypatch, capsys):
    def fail(_):
        cause = "DLL load failed while importing QtGui"
        raise ImportError(cause, path="QtGui" + EXTENSION_SUFFIXES[0])

    monkeypatch.setattr("letterloom.cli.main._run_command", fail)
    assert main(["make", str(SPELLING)]) == 2
    assert "A library cannot be loaded: DLL load failed" in capsys.readouterr().err


def test_a_closed_pipe_ends_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run([*LETTERLOOM, "make", SPELLING], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (result.returncode, result.stderr) == (141, b"")


@not_on_windows("Windows has no pseudo-terminals that Python can open")
def test_long_work_shows_progress_on_a_terminal_and_ctrl_c_ends_it_quietly(tmp_path):
    screen, terminal = os.openpty()
    options = ["--size", "smallest", "--effort", "100", "-o", tmp_path / "a.pdf"]
    with subprocess.Popen(
        [*LETTERLOOM, "make", list_path("us-states"), *options],
        stderr=terminal,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        shown = os.read(screen, 200)
        process.send_signal(signal.SIGINT)
    os.write(terminal, b"\n")  # so that there is something to read, whatever was left
    shown += os.read(screen, 5000)
    os.close(terminal)
    os.close(screen)
    assert b"of 50 placed" in shown
    assert (process.returncode, b"Traceback" in shown, list(tmp_path.iterdir())) == (130, False, [])


def contents():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


@pytest.mark.parametrize(
    "arguments",
    [
        "make words.txt --shape logo.png -o logo.png",
        "make words.txt --shape logo-key.png -o logo.png",
        "make words.txt --shape sheet-2.png --copies 2 -o sheet.png",
        "make words.txt -o link.txt",
        "make words.txt -o second-name.txt",
        "solve grid.txt words.txt -o grid.txt",
        "export book.loom --copies 2 -o book.loom",
    ],
)
def test_no_output_or_page_of_one_replaces_an_input(run, arguments):
    Path("words.txt").write_text("cat\ncow")
    Path("grid.txt").write_text("cat\noqq\nwqq")
    if "link.txt" in arguments:
        link_or_skip(Path("link.txt"), "words.txt")
    os.link("words.txt", "second-name.txt")
    picture = Image.new("L", (20, 20), "white")
    picture.paste("black", (4, 4, 16, 16))
    for name in ("logo.png", "logo-key.png", "sheet-2.png"):
        picture.save(name)
    run("make", "words.txt", "-o", "book.loom")
    before = contents()
    status, _, said = run(*arguments.split())
    assert (status, "is one of the inputs" in said, contents()) == (2, True, before)


def test_a_list_that_is_redirected_in_is_an_input_too(tmp_path):
    (path := tmp_path / "words.txt").write_text("cat\ncow")
    with path.open() as words:
        result = subprocess.run(
            [*LETTERLOOM, "make", "-", "-o", path], stdin=words, capture_output=True
        )
    assert (result.returncode, path.read_text()) == (2, "cat\ncow")


def test_two_outputs_may_not_share_a_name_but_one_may_be_given_twice(run):
    status, _, said = run("make", SPELLING, "-o", "a.png", "-o", "a-key.png")
    assert (status, "both be written to “a-key.png”" in said, os.listdir()) == (2, True, [])
    assert run("make", SPELLING, "-o", "a.svg", "-o", Path.cwd() / "a.svg")[0] == 0


def test_pages_left_from_a_longer_export_are_named_and_kept(run):
    assert run("make", SPELLING, "--copies", 3, "-o", "a.svg")[2] == ""
    status, _, said = run("make", SPELLING, "--copies", 2, "-o", "a.svg")
    assert (status, len(os.listdir())) == (0, 6)
    assert said.endswith("earlier one: “a-3.svg”, “a-key-3.svg”.\n")


def test_a_new_row_and_its_writer_are_all_that_a_format_needs(run, monkeypatch):
    def writer(order):
        return Output([order.path], lambda _: [order.book.title().encode()])

    monkeypatch.setitem(FORMATS, ".title", Format("Title", writer))
    assert run("make", SPELLING, "--title", "Week 5", "-o", "a.title")[0] == 0
    assert contents() == {"a.title": b"Week 5"}


def test_each_theme_makes_a_puzzle_and_one_given_twice_draws_twice(run):
    themes = ["--theme=space", "--theme=farm", "--theme=space"]
    assert run("make", *themes, "--seed", 1, "-o", "a.json")[0] == 0
    puzzles = json.loads(Path("a.json").read_bytes())["puzzles"]
    assert [puzzle["title"] for puzzle in puzzles] == [
        theme(name).title for name in ("space", "farm", "space")
    ]
    assert len({tuple(word["text"] for word in puzzle["words"]) for puzzle in puzzles}) == 3


@for_signals("SIGTERM", "SIGHUP")
def test_being_told_to_end_during_an_export_leaves_no_file(tmp_path, number):
    command = [*LETTERLOOM, "make", SPELLING, "--copies", "300", "-o", tmp_path / "a.png"]
    with subprocess.Popen(
        command, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)
    ) as process:
        wait_until(lambda: any(tmp_path.iterdir()))
        process.send_signal(number)
    assert (process.returncode, list(tmp_path.iterdir())) == (-number, [])


def test_a_notice_that_only_mentions_encoding_does_not_point_to_the_option(run):
    said = run("make", "-", typed="encoding\ncipher\nencoding")[2]
    assert ("Repeats were merged" in said, "--encoding" in said) == (True, False)


def test_a_book_in_one_file_names_the_words_that_it_repeats(tmp_path, capsys):
    source, saved = tmp_path / "book.md", str(tmp_path / "book.loom")
    source.write_text("# Animals\n## Pets\ncat\nhen\n## Farm\ncow\nhen\n")
    assert main(["make", str(source), "--copies", "2", "-o", saved]) == 0
    assert "2 puzzles, 2 words each" in capsys.readouterr().err
    assert main(["check", saved]) == 0
    assert capsys.readouterr().err == "“hen” is in puzzles 1, 3.\n"
    assert load(Path(saved)).title() == "Animals"


def test_a_file_in_doubt_is_refused_with_the_options_that_settle_it(tmp_path, capsys):
    (source := tmp_path / "a.csv").write_text("Pets,Farm\ncat,cow\ndog,pig\n")
    assert main(["make", str(source)]) == 2
    assert "--split columns: each column is a puzzle" in capsys.readouterr().err
    assert main(["make", str(source), "--split", "columns"]) == 0
    assert "2. Farm" in capsys.readouterr().out
