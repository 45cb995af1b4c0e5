import json
from base64 import b64decode
from pathlib import Path

import pytest

from letterloom.cli.main import main
from letterloom.storage import documents
from paper_trail import pdf_texts
from samples import list_path

MAKE = ["make", str(list_path("months")), "--names=names.txt", "--seed=1"]


@pytest.fixture(autouse=True)
def names(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("names.txt").write_text("Name,Level\nAnya,easy\nBenedict,hard\nCyrus,hard\n")
    Path("out").mkdir()


def written():
    return sorted(path.name for path in Path("out").iterdir())


def test_each_pupil_gets_a_file_with_their_own_sheet_and_number_and_no_level():
    assert main([*MAKE, "--each", "--per-page=2", "-o", "out/week.pdf"]) == 0
    assert written() == ["week-Anya.pdf", "week-Benedict.pdf", "week-Cyrus.pdf"]
    sheet, key = pdf_texts("out/week-Benedict.pdf")
    assert ("Benedict" in sheet, "No. 2" in sheet, "Answer key" in key) == (True, True, True)
    assert [x for x in ("Anya", "Cyrus", "Hard") if x in sheet + key] == []


@pytest.mark.parametrize("suffix", [".html", ".loom", ".json", ".txt", ".tex", ".svg"])
def test_a_pupils_file_holds_nothing_of_the_others(suffix):
    assert main([*MAKE, "--each", "--key=none", "-o", f"out/a{suffix}"]) == 0
    text = Path(f"out/a-Anya{suffix}").read_text("utf-8")
    if suffix == ".html":
        text += b64decode(text.split('id="book">')[1].split("<")[0]).decode()
    assert ("Anya" in text, "Benedict" in text, "Cyrus" in text) == (True, False, False)


def test_the_keys_can_go_to_one_file_for_the_teacher():
    assert main([*MAKE, "--each", "-o", "out/a.pdf", "--key-file=keys.pdf"]) == 0
    assert len(pdf_texts("out/a-Anya.pdf")) == 1
    assert all(name in pdf_texts("keys.pdf")[0] for name in ("Anya", "Benedict", "Cyrus", "Hard"))


def test_any_names_give_safe_files_that_differ():
    names = ["../../Ana", "ana", "Ana", "a/b\\c:d?", "???", "字" * 200, "Zoë.", "Ana (3)"]
    Path("names.txt").write_text("\n".join(["Name", *names]), "utf-8")
    assert main([*MAKE, "--each", "-o", "out/a.json"]) == 0
    pupils = {x: json.loads(Path("out", x).read_bytes())["puzzles"][0]["pupil"] for x in written()}
    assert sorted(pupils.values()) == sorted(names)
    assert len({name.casefold() for name in pupils}) == len(names)
    assert {"a-a b c d.json", "a-5.json", "a-Zoë.json"} <= pupils.keys()


def test_one_pupils_file_can_be_made_again_under_the_same_name():
    assert main([*MAKE, "-o", "a.loom"]) == 0
    book = documents.load(Path("a.loom"))
    documents.save(book.only(book.positions.keys() - {1}), Path("a.loom"))
    assert main(["export", "a.loom", "--each", "--puzzles=3", "-o", "out/a.txt"]) == 0
    assert written() == ["a-Cyrus.txt"]


def test_puzzles_are_named_by_number_and_title():
    assert main(["make", "--theme=space", "--theme=animals", "--each", "-o", "out/a.txt"]) == 0
    assert written() == ["a-1 Space.txt", "a-2 Animals.txt"]


@pytest.mark.parametrize("each", [[], ["--each"]])
def test_a_page_of_every_name_is_announced_before_it_is_written(capsys, each):
    assert main([*MAKE, *each, "-o", "no-folder/a.html"]) == 2
    said = capsys.readouterr().err
    assert ("every pupil’s name" in said, "iPhone" in said) == (not each, True)
