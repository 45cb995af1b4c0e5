import json

import pytest

from letterloom.base.errors import LetterloomError
from letterloom.book.class_sets.class_lists import read_pupils, repeated_names_notice
from letterloom.cli.main import main
from letterloom.lists.files.tables import tabs_of, text_tab
from office_files import xlsx
from samples import DATA, list_path

ROSTERS = json.loads((DATA / "rosters" / "expected.json").read_bytes())


def pairs(tab):
    return [[pupil.name, pupil.level] for pupil in read_pupils(tab).pupils]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ROSTERS)
def test_a_saved_class_list_gives_names_and_levels(name, encoding):
    text = (DATA / "rosters" / name).read_text().replace("\n", "\r\n")
    assert pairs(tabs_of(text.encode(encoding))[0]) == ROSTERS[name]


@pytest.mark.parametrize(
    ("text", "pupils"),
    [
        ("Name\r\n1. Ana\r\n\r\n2) Ben \r\nAna", "Ana|Ben|Ana"),
        ("Smith, Jo\nBen, Hard\nCy\teasy", "Smith, Jo|Ben:hard|Cy:easy"),
        ("Ana, Ben, Cy", "Ana|Ben|Cy"),
        ("Ana\tLopez\nHardy", "Ana Lopez|Hardy"),
        ("Name,Level\nAna, easy", "Ana:easy"),
        ("Name\tLevel\nAna, easy", "Ana:easy"),
        ("Pupils:\nAna - easy\nBen (hard)", "Ana:easy|Ben:hard"),
        ("Room 4\nAna\nBen\nTotal: 2", "Ana|Ben"),
        ("1\tAna\tana@school.test\n2\tBen\tben@school.test", "Ana|Ben"),
        ("Ana,easy,needs glasses\nBen,hard,", "Ana:easy|Ben:hard"),
        ("Ana,easy,Dyslexia\nBen,hard,", "Ana:easy|Ben:hard"),
        ("Ana Lopez,Dyslexia\nBen Wu,", "Ana Lopez|Ben Wu"),
        ("Ana,ADHD\nBen,", "Ana|Ben"),
        ("Kid;Tier\nAna;easy\nBen;hard", "Ana:easy|Ben:hard"),
        ("ID,Surname,Forename,Parent name\n7,Lopez,Ana,Eva", "Ana Lopez"),
        ("First name,Full name\nAna,Ana Lopez", "Ana Lopez"),
        ("Nom;Prénom;Niveau\nRoy;Zoé;facile", "Zoé Roy:easy"),
        ("Name,Group\nAna,easy\nBen,\nName,Group\nCy,Hard", "Ana:easy|Ben|Cy:hard"),
        ('Name,Notes\n"Smith, Jo","line one\nline two"', "Smith, Jo"),
        ('Jo "JJ" Smith\n"Red" Wu', 'Jo "JJ" Smith|"Red" Wu'),
        ("1\n2\n3", "1|2|3"),
    ],
)
def test_names_are_read_as_teachers_paste_them(text, pupils):
    assert "|".join(":".join(filter(None, pair)) for pair in pairs(text_tab(text))) == pupils


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Name,Notes\nAna,shy", "not used: “Notes”"),
        ("Name,Level\nAna,2", "“2” was not used"),
        ("Ana,needs glasses\nBen,", "“needs glasses”"),
        ("Ana,Lopez\nBen,Wu", "as one name"),
    ],
)
def test_what_was_left_out_or_assumed_is_said(text, said):
    assert said in " ".join(read_pupils(text_tab(text)).notices)


@pytest.mark.parametrize("text", ["", " \n,,\n", "Name,Level\n,easy", "Name,Level"])
def test_a_list_without_names_is_refused(text):
    with pytest.raises(LetterloomError, match="no names"):
        read_pupils(text_tab(text))


def test_repeated_names_are_pointed_out():
    pupils = read_pupils(text_tab("Ana\nBen\nana\nCy")).pupils
    assert "“Ana”" in repeated_names_notice(pupils)
    assert repeated_names_notice(pupils[:2]) == ""


def test_a_workbook_gives_a_sheet_for_each_pupil_and_prints_no_note(tmp_path, capsys):
    rows = [["Room 4"], [], ["Pupil", "Notes", "Level"], ["Ana", "glasses", "Easy"], ["Ana"]]
    (tmp_path / "class.xlsx").write_bytes(xlsx({"Class": rows}))
    names, out = f"--names={tmp_path / 'class.xlsx'}", tmp_path / "a.json"
    assert main(["make", str(list_path("months")), names, "-o", str(out)]) == 0
    sheets = json.loads(out.read_bytes())["puzzles"]
    assert [(x["pupil"], x["level"]) for x in sheets] == [("Ana", "easy"), ("Ana", "medium")]
    assert "More than one pupil is called “Ana”" in capsys.readouterr().err


@pytest.mark.parametrize(
    "text",
    [
        "Clase 3.º B\nAna: fácil\nLuis (difícil)\nEva",
        "Classe de CM1\nAna : facile\nLuis - difficile\nEva",
        "Klasse 4b\nAna (leicht)\nLuis: schwer\nEva",
        "Turma 3A\nAna – fácil\nLuis (Difícil)\nEva",
        "الصف الثالث\nAna، سهل\nLuis (صعب)\nEva",
    ],
)
def test_a_class_list_is_understood_in_each_of_the_windows_languages(text):
    assert pairs(text_tab(text)) == [["Ana", "easy"], ["Luis", "hard"], ["Eva", ""]]


def test_a_register_with_two_surnames_keeps_the_first_names():
    names = ["García López, Lucía", "Sanz Gil, Ana", "de la Torre Ruiz, Juan Carlos", "Mohamed"]
    assert pairs(text_tab("\n".join(names))) == [[name, ""] for name in names]


def test_notes_on_a_few_pupils_are_left_out_with_a_word_on_keeping_a_name():
    read = read_pupils(text_tab("Ana Smith, Dyslexia\nBen Jones\nCy Lee, Glasses\nDi Khan"))
    assert [pupil.name for pupil in read.pupils] == ["Ana Smith", "Ben Jones", "Cy Lee", "Di Khan"]
    assert "without a comma" in read.notices[-1]


def test_a_file_of_far_too_many_lines_is_refused_before_it_is_cut_into_cells():
    with pytest.raises(LetterloomError, match="limit"):
        tabs_of(b"Ana\n" * 400_000)
    assert pairs(tabs_of(b"Ana\r\nBen" + b"\r\n" * 400_000)[0]) == [["Ana", ""], ["Ben", ""]]
