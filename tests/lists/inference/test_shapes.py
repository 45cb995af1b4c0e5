# ruff: noqa: E501
"""Lists in the shapes that people give them. None of these is one of the sample files."""

import json

import pytest

from letterloom.base.errors import LetterloomError
from letterloom.lists.choices import Choices
from letterloom.lists.reader import read_bytes, read_file, read_pasted
from letterloom.lists.reading import AmbiguousListError
from letterloom.lists.typed import read_typed
from readings import brief, said
from samples import DATA

PETS = "cat\ndog\nowl\nhen\n"
TWO = "Pets> cat|dog|owl // Farm> cow|pig|hen"


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        (PETS + "\nNote: due on Friday", "Note: due"),
        (PETS + "Homework: learn them all", "Homework"),
        (PETS + "\nHinweis: bis zum Freitag", "Hinweis"),
        (PETS + "\nwww.example.org/pets", "example"),
        (PETS + "\nWrite each word three times, then draw it.", "Write each"),
        (PETS + "\n# the end", "the end"),
        (PETS + "\nrows=12\ncolumns=12\nbackwards=false", "rows=12"),
        ("width: 12\nheight: 12\n\n" + PETS, "width"),
        ("// made for class four\n" + PETS, "made for"),
        ("Name: __________   Date: ______\n\n" + PETS, "Name"),
        ("Find these words in the grid below.\n" + PETS, "Find these"),
        (PETS + "\n© 2026 The Puzzle Club", "Puzzle Club"),
        (PETS + "\nQCATZ\nXDOGB\nLWOVV\nKHENP\nZZQJX", "QCATZ"),
        ("c,a,t,z\nd,o,g,b\nl,w,o,v\nh,e,n,p\n\n" + PETS, "c,a,t,z"),
        ("cat, dog,\nowl, hen\n\nNote: due on Friday", "Note"),
    ],
)
def test_what_stands_beside_a_list_is_left_out_and_named(text, left_out):
    reading = read_pasted(text)
    assert brief(reading) == "cat|dog|owl|hen"
    assert left_out in said(reading)


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("bar: a measure\nnote: one sound\nrest: silence", "bar=a measure|note=one sound|rest=silence"),
        ("Bar: a measure\nRest: silence\nNote: one sound", "Bar=a measure|Rest=silence|Note=one sound"),
        ("Bar: a measure\nRest: silence\n\nNote: test on Friday", "Bar=a measure|Rest=silence"),
        ("theme: the main idea\nplot: what happens", "theme=the main idea|plot=what happens"),
        ("one = 1\ntwo = 2\nten = 10", "one=1|two=2|ten=10"),
        ("name\ndate\nclass\nteacher", "name|date|class|teacher"),
        ("rain\nsnow\nhail\nmist\nwind\nrains\nsnowy", "rain|snow|hail|mist|wind|rains|snowy"),
        ("Level 1\nLevel 2\nLevel 3", "Level 1|Level 2|Level 3"),
        ("Ohio\nUnited States of America\nUtah", "Ohio|United States of America|Utah"),
        ("Mount Rushmore\nGrand Canyon\nNew York City", "Mount Rushmore|Grand Canyon|New York City"),
        ("over the moon\nhit the hay\nspill the beans", "over the moon|hit the hay|spill the beans"),
        ("le chat\nla chèvre\nles oiseaux", "le chat|la chèvre|les oiseaux"),
        ("he/she\ncat\ndog\nowl", "he/she|cat|dog|owl"),
        ("United States of America", "United States of America"),
        ("cat (n, pl), dog (n), owl", "cat (n, pl)|dog (n)|owl"),
        ("cat (see: kitten)\ndog\nowl", "cat (see: kitten)|dog|owl"),
        ("**cat**\n**dog**\n**owl**", "cat|dog|owl"),
        ("- **cat**: purrs\n- **dog**: barks", "cat=purrs|dog=barks"),
        ("cat::purrs\ndog::barks a lot\nice cream::cold", "cat=purrs|dog=barks a lot|ice cream=cold"),
        ("cat=purrs\ndog=barks", "cat=purrs|dog=barks"),
        ("cat -> purrs\ndog -> barks", "cat=purrs|dog=barks"),
        ("cat|It purrs a lot\ndog|It barks, and bites", "cat=It purrs a lot|dog=It barks, and bites"),
        ("cat, it purrs and naps\ndog, it barks, and it bites", "cat=it purrs and naps|dog=it barks, and it bites"),
        ("CAT A pet that purrs\nSEA LION A seal with ears", "CAT=A pet that purrs|SEA LION=A seal with ears"),
        ("Cat A pet that purrs.\nDog It barks at night.", "Cat=A pet that purrs.|Dog=It barks at night."),
        ("кошка cat\nморской лев sea lion", "кошка=cat|морской лев=sea lion"),
        ("先生 teacher\n食べ物 food", "先生=teacher|食べ物=food"),
        ("cat\nIt purrs when it is happy\ndog\nIt barks at the door", "cat=It purrs when it is happy|dog=It barks at the door"),
        ("manger;to eat\nboire;to drink\nlire;to read", "manger=to eat|boire=to drink|lire=to read"),
        ("•\tcat – purrs\n•\tdog – barks", "cat=purrs|dog=barks"),
        ("o\tcat\no\tice cream\n§\towl", "cat|ice cream|owl"),
        ("\uf0d8\tcat\n\uf0d8\tdog", "cat|dog"),
        ("(i)\tcat\n(ii)\tdog\n(iii)\towl", "cat|dog|owl"),
        ("Pets\n1)\tcat\n2)\tdog", "Pets> cat|dog"),
        ("1.\tcat\t3.\towl\n2.\tdog\t4.\then", "cat|owl|dog|hen"),
        ("1.\tcat\tIt purrs a lot\n2.\tdog\tIt barks a lot", "cat=It purrs a lot|dog=It barks a lot"),
        ("No.\tWord\tClue\na.\tcat\tPurrs\nb.\tdog\tBarks", "cat=Purrs|dog=Barks"),
        ('"cat\ndog\nowl"', "cat|dog|owl"),
        ("cat\n#N/A\ndog\n#REF!", "cat|dog"),
        ("#separator:Semicolon\n#html:true\n<b>cat</b>;It purrs<br>a lot\ndog;It barks &amp; bites", "cat=It purrs a lot|dog=It barks & bites"),
        ("id,word,picture,clue\nk1,cat,cat.png,Purrs\nk2,dog,dog.png,Barks", "cat=Purrs|dog=Barks"),
        ("Level,Word\neasy,cat\neasy,dog\nhard,gnu\nhard,yak", "cat|dog|gnu|yak"),
        ("Pets\n====\ncat\ndog", "Pets> cat|dog"),
    ],
)  # fmt: skip
def test_one_list_is_understood(text, reading):
    assert brief(read_pasted(text)) == reading


@pytest.mark.parametrize(
    "text",
    [
        "Pets:\ncat\ndog\nowl\nFarm:\ncow\npig\nhen",
        "Pets:\n\ncat, dog, owl\n\nFarm:\n\ncow, pig, hen",
        "Pets\n\ncat\ndog\nowl\n\nFarm\n\ncow\npig\nhen",
        "Pets\ncat, dog, owl\n\nFarm\ncow, pig, hen",
        "Pets\n1. cat\n2. dog\n3. owl\nFarm\n1. cow\n2. pig\n3. hen",
        "Pets\na) cat\nb) dog\nc) owl\n\nFarm\na) cow\nb) pig\nc) hen",
        "Pets\n----\ncat\ndog\nowl\n\nFarm\n----\ncow\npig\nhen",
        "[Pets]\ncat\ndog\nowl\n[Farm]\ncow\npig\nhen",
        "**Pets**\n- cat\n- dog\n- owl\n\n**Farm**\n- cow\n- pig\n- hen",
        "=== Pets ===\ncat\ndog\nowl\n\n=== Farm ===\ncow\npig\nhen",
        "Theme: Pets\ncat\ndog\nowl\n\nTheme: Farm\ncow\npig\nhen",
        "Title: Pets\nWords: cat, dog, owl\n\nTitle: Farm\nWords: cow, pig, hen",
        "# Book\n## Pets\n### Words\ncat\ndog\n### Bonus words\nowl\n## Farm\ncow\npig\nhen",
        "# Book\n\nFor year two.\n\n## Pets\n\nSmall ones first.\n\n* cat\n* dog\n* owl\n\n## Farm\n\n* cow\n* pig\n* hen",
        "## Pets\n| Word |\n|---|\n| cat |\n| dog |\n| owl |\n## Farm\n| Word |\n|---|\n| cow |\n| pig |\n| hen |",
        "Theme,Word\nPets,cat\nFarm,cow\nPets,dog\nFarm,pig\nPets,owl\nFarm,hen",
        "Word\tPuzzle\ncat\tPets\ndog\t\nowl\t\ncow\tFarm\npig\t\nhen\t",
        "Pets,cat\nPets,dog\nPets,owl\nFarm,cow\nFarm,pig\nFarm,hen",
        "Pets\tcat\n\tdog\n\towl\nFarm\tcow\n\tpig\n\then",
        "title,words\nPets,cat|dog|owl\nFarm,cow|pig|hen",
        'Title,Word List\nPets,"cat\ndog\nowl"\nFarm,"cow\npig\nhen"',
        "Title\tWords\nPets\tcat; dog; owl\nFarm\tcow; pig; hen",
        "Title,Word 1,Word 2,Word 3\nPets,cat,dog,owl\nFarm,cow,pig,hen",
        '{"Pets": ["cat", "dog", "owl"], "Farm": ["cow", "pig", "hen"]}',
        '{"version": 2, "data": {"Pets": ["cat", "dog", "owl"], "Farm": ["cow", "pig", "hen"]}}',
        '[{"name": "Pets", "wordList": "cat, dog, owl"}, {"name": "Farm", "wordList": "cow, pig, hen"}]',
        '{"theme": "Pets", "items": ["cat", "dog", "owl"]}\n{"theme": "Farm", "items": ["cow", "pig", "hen"]}',
        json.dumps([{"topic": t, "term": w} for t, ws in (("Pets", "cat dog owl"), ("Farm", "cow pig hen")) for w in ws.split()]),
        json.dumps({"puzzles": [{"title": t, "grid": [list("ABCD")] * 4, "words": [{"text": w, "row": 1} for w in ws.split()]} for t, ws in (("Pets", "cat dog owl"), ("Farm", "cow pig hen"))]}),
    ],
)  # fmt: skip
def test_a_file_that_says_so_is_split(text):
    assert brief(read_pasted(text)) == TWO
    assert brief(read_pasted(text, Choices(split="none"))).count("|") == 5


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("Week 1\ncat\ndog\nWeek 2\ncow\npig", "Week 1> cat|dog // Week 2> cow|pig"),
        ("Week 1: cat, dog, owl\nWeek 2: cow, pig, hen", "Week 1> cat|dog|owl // Week 2> cow|pig|hen"),
        ("Pets: cat, dog, owl, rat\nFarm: cow, pig, hen, ram", "Pets> cat|dog|owl|rat // Farm> cow|pig|hen|ram"),
        ("Puzzle 1 - Pets\ncat\ndog\n\nPuzzle 2 - Farm\ncow\npig", "Puzzle 1 - Pets> cat|dog // Puzzle 2 - Farm> cow|pig"),
        ("Week 1\tWeek 2\ncat\tcow\ndog\tpig\nowl\t", "Week 1> cat|dog|owl // Week 2> cow|pig"),
        ("Week,Word\n1,cat\n1,dog\n2,cow\n2,pig", "Week 1> cat|dog // Week 2> cow|pig"),
        ("Pets:\ncat: purrs\ndog: barks\n\nFarm:\ncow: moos\npig: grunts", "Pets> cat=purrs|dog=barks // Farm> cow=moos|pig=grunts"),
        ("Pets\t\ncat\tIt purrs a lot\ndog\tIt barks a lot\n\nFarm\t\ncow\tIt gives us milk\npig\tIt rolls in mud", "Pets> cat=It purrs a lot|dog=It barks a lot // Farm> cow=It gives us milk|pig=It rolls in mud"),
        ("# A\n## One\ncat\ndog\n# B\n## One\ncow\npig", "A: One> cat|dog // B: One> cow|pig"),
        ('["cat", "ice cream", 1969]', "cat|ice cream|1969"),
        ('{"cat": "Purrs", "title": "A name"}', "cat=Purrs|title=A name"),
        ('[["cat", "It purrs a lot"], ["dog", "It barks a lot"]]', "cat=It purrs a lot|dog=It barks a lot"),
        ('{"title": "Pets", "words": {"cat": "Purrs", "dog": "Barks"}}', "Pets> cat=Purrs|dog=Barks"),
        ('[["cat", "dog", "owl"], ["cow", "pig", "hen"]]', "Puzzle 1> cat|dog|owl // Puzzle 2> cow|pig|hen"),
    ],
)  # fmt: skip
def test_titles_and_clues_stay_with_their_lists(text, reading):
    assert brief(read_pasted(text)) == reading


@pytest.mark.parametrize(
    ("text", "choices", "reading"),
    [
        ("cat\ndog\nowl\n\ncow\npig\nhen", {"split": "blocks"}, "cat|dog|owl // cow|pig|hen"),
        ("PETS\nCat\nDog\n\nFARM\nCow\nPig", {"split": "blocks"}, "PETS> Cat|Dog // FARM> Cow|Pig"),
        ("Pets\nCat\nDog\n\nFarm\nCow\nPig", {"split": "blocks", "header": True}, "Pets> Cat|Dog // Farm> Cow|Pig"),
        ("Pets,Farm\ncat,cow\ndog,pig\nowl,hen", {"split": "columns"}, TWO),
        ("cat,cow\ndog,pig", {"split": "columns"}, "cat|dog // cow|pig"),
        ("Pets,,Farm,\ncat,It purrs a lot,cow,It gives us milk\ndog,It barks a lot,,", {"split": "columns"}, "Pets> cat=It purrs a lot|dog=It barks a lot // Farm> cow=It gives us milk"),
        ("Pets,cat,dog,owl\nFarm,cow,pig,hen", {"split": "rows"}, TWO),
        ("Pets: cat, dog, owl\nFarm: cow, pig, hen", {"split": "rows"}, TWO),
        ("cat, dog, owl\ncow, pig", {"split": "rows"}, "cat|dog|owl // cow|pig"),
        ("Word,Level\ncat,easy\ndog,easy\ngnu,hard\nyak,hard", {"split": "groups"}, "easy> cat|dog // hard> gnu|yak"),
        ("Paris, France\nRome, Italy", {"separator": "none"}, "Paris, France|Rome, Italy"),
        ("cat is purring\ndog is barking", {"separator": " is "}, "cat=purring|dog=barking"),
        ("cat dog\nowl hen", {"column": "all"}, "cat|dog|owl|hen"),
        ("great white shark", {"column": "1"}, "great white shark"),
        ("Pets\nCat\nDog\nFarm\nCow\nPig", {"line_marks": {0: "title", 3: "title"}}, "Pets> Cat|Dog // Farm> Cow|Pig"),
        ("cat\npurrs\nmisc\ndog", {"line_marks": {1: "clue", 2: "ignored"}}, "cat=purrs|dog"),
        (PETS + "\nNote: due", {"line_marks": {4: "word"}, "separator": "none"}, "cat|dog|owl|hen|Note: due"),
        ("a,cat,x\na,dog,y\nb,cow,z\nb,pig,w", {"column_marks": {0: "title", 1: "word", 2: "clue"}}, "a> cat=x|dog=y // b> cow=z|pig=w"),
    ],
)  # fmt: skip
def test_what_the_user_settles_is_obeyed(text, choices, reading):
    assert brief(read_pasted(text, Choices(**choices))) == reading


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("otter a playful animal of rivers\nheron a tall bird that wades", "as long as sentences"),
        (
            "It was the first day of the holidays and nobody had any idea what to do.\n" * 2,
            "as long as",
        ),
        ("Pets,Farm\ncat,cow\ndog,pig", "more than one could hold"),
    ],
)
def test_real_doubt_is_a_question_and_every_way_out_settles_it(text, cause):
    with pytest.raises(AmbiguousListError, match=cause) as asked:
        read_pasted(text)
    assert len(asked.value.options) > 1
    for option in asked.value.options:
        assert read_pasted(text, Choices(**{option.name: option.value})).lists


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        ("cat\ndog\nowl\n\ncow\npig\nhen", "split blocks"),
        ("happy: glad, merry, jolly\nsad: blue, glum, low", "split rows"),
        ("many hands make light work\nlook before you leap out", "separator"),
    ],
)
def test_a_lesser_doubt_is_said_with_the_choice_that_settles_it(text, choice):
    assert list(read_pasted(text).doubts.values()) == [choice]


def test_a_book_of_titled_blocks_is_summed_up():
    assert read_file(DATA / "book-60.txt").summary() == "60 puzzles, 15 words each"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "[" * 1_000_000, "nested over the limit of 20"),
        (lambda: '{"a":' * 21 + "1" + "}" * 21, "nested over the limit of 20"),
        (lambda: '["cat", "dog",\n oops]', "line 2, column 2"),
        (lambda: json.dumps([f"w{n}x" for n in range(5001)]), "limit of 5,000 words"),
        (
            lambda: json.dumps({f"T{n}": ["ab", "cd"] for n in range(1001)}),
            "limit of 1,000 puzzles",
        ),
        (lambda: json.dumps(["x" * 1001, "cat"]), "limit of 1,000 characters"),
        (lambda: json.dumps({"width": [], "height": {}}), "holds no words"),
    ],
)
def test_the_limits_hold_for_json(make, cause):
    with pytest.raises(LetterloomError, match=cause):
        read_bytes(make().encode())


@pytest.mark.parametrize(
    ("line", "likely", "other"),
    [
        ("United States of America", "United States of America", "United|States|of|America"),
        ("ice  cream", "ice cream", "ice|cream"),
        ("cat", "cat", ""),
        ("Week 5", "Week 5", "Week|5"),
        ("(le) lapin", "(le) lapin", ""),
        ("cat, dog; owl", "cat|dog|owl", "cat, dog; owl"),
        ("Washington, D.C.", "Washington|D.C.", "Washington, D.C."),
        ("Note: one sound, long or short", "Note=one sound, long or short", ""),
        ("?!", "", ""),
    ],
)
def test_a_typed_line_is_one_entry_unless_it_has_separators(line, likely, other):
    shown = ["|".join("=".join(filter(None, x)) for x in each) for each in read_typed(line)]
    assert shown == [likely, other]


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ('Here you are:\n\n```json\n{"Pets": ["cat", "dog"]}\n```\nEnjoy!', "Pets> cat|dog"),
        ('// pets\n["cat", "dog"]', "cat|dog"),
        (
            "#separator:tab\ncat;it purrs a lot\ndog;it barks a lot",
            "cat=it purrs a lot|dog=it barks a lot",
        ),
    ],
)
def test_a_list_is_found_in_its_wrapping(text, reading):
    assert brief(read_pasted(text)) == reading


def test_a_stray_nul_does_not_make_a_list_utf_16():
    with pytest.raises(LetterloomError, match="control codes"):
        read_bytes(b"kettle\nladle\nwhisk\0\nsieve\n")
