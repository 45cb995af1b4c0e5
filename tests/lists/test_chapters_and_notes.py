"""Columns that say something about each list, and not about each word."""

import pytest

from letterloom.lists.reader import read_bytes

EXPECTED = [
    ("Trees", "Oak", "Oaks live long.", ["acorn", "bark", "leaf"]),
    ("Trees", "Elm", "", ["twig", "root", "sap"]),
    ("Birds", "Owls", "They hunt, at night.", ["beak", "wing", "claw"]),
]
SHAPES = {
    "a list in a cell": """Chapter,Title,Fun fact,Words
Trees,Oak,Oaks live long.,"acorn, bark, leaf"
Trees,Elm,,"twig, root, sap"
Birds,Owls,"They hunt, at night.","beak, wing, claw"
""",
    "a word a cell": """Title,Chapter,Note,Word 1,Word 2,Word 3
Oak,Trees,Oaks live long.,acorn,bark,leaf
Elm,,,twig,root,sap
Owls,Birds,"They hunt, at night.",beak,wing,claw
""",
    "a word a row": "Chapter,Puzzle,Word,Introduction\n"
    + "".join(f'{a},{b},{word},"{note}"\n' for a, b, note, words in EXPECTED for word in words),
    "merged cells": """Chapter,Title,Note,Word
Trees,Oak,Oaks live long.,acorn
,,,bark
,,,leaf
,Elm,,twig
,,,root
,,,sap
Birds,Owls,"They hunt, at night.",beak
,,,wing
,,,claw
""",
    "rows of their own": """Chapter,Title,Note,Word
Trees,,,
,Oak,Oaks live long.,
,,,acorn
,,,bark
,,,leaf
,Elm,,
,,,twig
,,,root
,,,sap
Birds,,,
,Owls,"They hunt, at night.",
,,,beak
,,,wing
,,,claw
""",
}


def read(text):
    reading = read_bytes(text.encode(), ".csv")
    found = [
        (x.chapter, x.title, x.note, [entry.text for entry in x.entries]) for x in reading.lists
    ]
    return found, reading


@pytest.mark.parametrize("shape", SHAPES)
def test_each_list_gets_its_chapter_and_note(shape):
    found, reading = read(SHAPES[shape])
    assert (found, reading.title) == (EXPECTED, "")
    assert not any(entry.clue for each in reading.lists for entry in each.entries)
    assert not [x for x in reading.all_notices() if "Left out" in x or "not used" in x]


def test_lessons_of_one_number_in_two_chapters_are_two_lists():
    rows = [
        f"{chapter},1,{word}"
        for chapter, (*_, words) in zip("12", EXPECTED, strict=False)
        for word in words
    ]
    found, _ = read("\n".join(["Chapter,Lesson,Word", *rows]))
    assert [x[:2] for x in found] == [("Chapter 1", "Lesson 1"), ("Chapter 2", "Lesson 1")]


def test_with_no_titles_a_chapter_is_a_list():
    found, _ = read(
        "Chapter,Word\n" + "".join(f"{x[1]},{word}\n" for x in EXPECTED for word in x[3])
    )
    assert [x[:2] for x in found] == [("", "Oak"), ("", "Elm"), ("", "Owls")]


def test_notes_about_single_words_are_not_printed_and_that_is_said():
    rows = "".join(f"{x[1]},{word},Ask about {word}\n" for x in EXPECTED for word in x[3])
    found, reading = read(f"Title,Word,Notes\n{rows}")
    assert [x[2] for x in found] == [""] * 3
    assert "These columns were not used: Notes." in reading.notices


def test_a_row_that_is_added_at_the_foot_goes_with_its_chapter():
    found, _ = read(SHAPES["a list in a cell"] + 'Trees,Ash,,"keys, bud, grey"\n')
    assert [x[1] for x in found] == ["Oak", "Elm", "Ash", "Owls"]


@pytest.mark.parametrize(
    "headings",
    [
        "Capítulo,Título,Nota,Palabra",
        "Chapitre,Titre,Note,Mot",
        "Kapitel,Titel,Anmerkung,Wort",
        "Capítulo,Título,Nota,Palavra",
        "الفصل,العنوان,ملاحظة,الكلمة",
    ],
)
def test_the_headings_may_be_in_any_of_the_windows_languages(headings):
    text = SHAPES["merged cells"].replace("Chapter,Title,Note,Word", headings)
    assert read(text)[0] == EXPECTED
