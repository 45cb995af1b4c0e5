from zipfile import ZipFile

import pytest

import letterloom
from letterloom.base.errors import LetterloomError
from letterloom.book.book import Book
from letterloom.book.spellcheck.checking import check_list, suggestions_for
from letterloom.book.spellcheck.doubts import by_word, lists_in
from letterloom.book.spellcheck.mending import with_correction, with_right_spellings
from letterloom.book.spellcheck.notices import spelling_notices
from letterloom.cli.main import main
from letterloom.lists.topics import theme, topic_names
from letterloom.lists.word_list import Entry
from letterloom.puzzle.edits.entries import add_entries, set_message, set_presentation, set_title
from letterloom.puzzle.settings import Settings
from letterloom.puzzle.values import Puzzle
from letterloom.text.spellcheck import client
from letterloom.text.spellcheck.dictionaries import Dictionaries
from letterloom.text.spellcheck.installed import add_dictionary
from letterloom.text.spellcheck.tokens import words_in
from samples import copies_of, finished_set, made

GERMAN = "Hund, Katze, Maus, Pferd, Schwein, Fuchs, Vogl"
AFFIXES = "SET UTF-8\nTRY eaiou\n"
GERMAN_WORDS = "7\nHund\nKatze\nMaus\nPferd\nSchwein\nFuchs\nVogel\n"


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("LETTERLOOM_HOME", str(tmp_path / "home"))


def listing(text, title="", language=None):
    """A puzzle of entries such as `word: clue`, with commas between them."""
    entries = [Entry(*each.split(": ")) for each in text.split(", ")]
    blank = Puzzle(settings=Settings(language=language), language=language or "en")
    return set_title(add_entries(blank, entries)[0], title)


def checked(*arguments, **options):
    return check_list(listing(*arguments, **options), Dictionaries())


def doubted(*arguments, **options):
    return [doubt.text for doubt in checked(*arguments, **options).doubts]


def doubts_of(book):
    lists = lists_in(book).items()
    return by_word({first: check_list(puzzle, Dictionaries()) for first, puzzle in lists})


def german_files(folder, name="de_DE"):
    (folder / f"{name}.aff").write_text(AFFIXES)
    (folder / f"{name}.dic").write_text(GERMAN_WORDS)
    return folder / f"{name}.dic"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("rock ’n’ roll", ["rock", "roll"]),
        ("étudiant(e), acteur/trice", ["étudiant", "acteur"]),
        ("Ends in -ing, begins with un- or ele___", ["Ends", "in", "begins", "with", "or"]),
        ("H2O, the 3rd, at https://example.org/wrng", ["the", "at"]),
        ("The NHS's well-known HQ", ["The", "NHS's", "well-known"]),
        ("ICE CREAM", ["ICE", "CREAM"]),
    ],
)
def test_only_what_a_dictionary_can_judge_is_picked_out(text, words):
    assert words_in(text) == words


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("recieve, colour, color, centre, center, realise, realize", ["recieve"]),
        ("monday, PARIS, dna, RECIEVE, Missisippi", ["RECIEVE", "Missisippi"]),
        (
            "ice creem, well-knwon, sun-warmed, o’clock, run (vb), big (larje)",
            ["creem", "knwon", "larje"],
        ),
        ("recieve, seperate, freind, wierd", ["recieve", "seperate", "freind", "wierd"]),
        ("perro, gato, caballo, vaca, oveja, pingüino, conejjo, Pittsburgh", ["conejjo"]),
        ("le chat, l’éléphant, le chien, la giraffe, cheval (m)", ["giraffe"]),
        ("Chien, Cheval, Oiseau, Poisson, Lapin, Elephant", ["Elephant"]),
        ("cão, leão, ônibus, autocarro, cachoro", ["cachoro"]),
        ("hond, paard, konijn, schaap, olifannt", ["olifannt"]),
        ("кошка, соба́ка, лошадь, карова, robot", ["карова"]),
        ("ΣΚΥΛΟΣ, ΓΑΤΑ, άλογο, σκίλος", ["σκίλος"]),
        ("żaba, łoś, żyraffa, niedźwiedź, ñandú", ["żyraffa", "ñandú"]),
        ("dog, perro, horse, caballo, sheep, oveja, rabbit, conejo, mowse", ["mowse"]),
    ],
)
def test_a_list_is_checked_in_the_language_of_its_words(text, wrong):
    assert doubted(text) == wrong


def test_no_built_in_topic_is_doubted():
    dictionaries = Dictionaries()
    for topic in map(theme, topic_names()):
        puzzle = set_title(add_entries(Puzzle(), topic.entries)[0], topic.title)
        assert check_list(puzzle, dictionaries)[:2] == ((), "")


def test_a_language_that_was_set_is_not_second_guessed():
    result = checked("perro, caballo, oveja, conejo, pájaro", language="en")
    assert (len(result.doubts), result.seems_foreign) == (5, True)


def test_clues_and_titles_are_checked_and_may_be_in_another_language():
    spanish = "perro: dog, caballo: hosre, oveja: sheep, conejo: rabbit, vaca: cow"
    found = [(x.text, x.part, x.language) for x in checked(spanish, "Los anmales: Farm").doubts]
    assert found == [("hosre", "clue", "en"), ("anmales", "title", "es")]
    assert doubted("dog: chien, horse: cheval, bird: oiseau, sheep: mouton, fish: poissn") == [
        "poissn"
    ]
    assert doubted("dog: собака, cow: карова") == ["карова"]


def test_a_language_with_no_dictionary_is_named_and_nothing_is_doubted():
    for words, name in ((GERMAN, "German"), ("כלב, חתול", "Hebrew")):
        result = checked(words, "Tiere")
        assert not result.doubts
        assert f"was guessed ({name}). If that is wrong, set it" in result.gap
    assert (
        "there is no dictionary for this language (German)." in checked(GERMAN, language="de").gap
    )
    result = checked("dog: Hund, bear: Bär, lion: Löwe, bird: Vögel, freind: Freund")
    assert [x.text for x in result.doubts] == ["freind"]
    assert "clues were not checked" in result.gap


def test_the_systems_dictionary_is_found(tmp_path, monkeypatch):
    german_files(tmp_path)
    monkeypatch.setenv("DICPATH", str(tmp_path))
    assert doubted(GERMAN) == ["Vogl"]


@pytest.mark.parametrize("kind", ["pair", "nameless pair", "extension"])
def test_a_dictionary_can_be_added_and_outlives_its_file(tmp_path, kind):
    path = german_files(tmp_path, "index" if kind == "nameless pair" else "de_DE")
    if kind == "extension":
        with ZipFile(path := tmp_path / "dict-de.oxt", "w") as archive:
            archive.writestr("de/de_DE.aff", AFFIXES)
            archive.writestr("de/de_DE.dic", GERMAN_WORDS)
            archive.writestr("de/hyph_de_DE.dic", "UTF-8")
    assert add_dictionary(path, "de" if kind == "nameless pair" else "en") == ["de"]
    path.unlink()
    assert doubted(GERMAN) == ["Vogl"]


@pytest.mark.parametrize("name", ["alone.dic", "de_DE.dic", "words.oxt"])
def test_a_file_that_is_no_dictionary_is_refused_by_name(tmp_path, name):
    german_files(tmp_path)
    (tmp_path / name).write_text("Hund\nKatze\n")
    with pytest.raises(LetterloomError, match=f"{name}.*no Hunspell dictionary"):
        add_dictionary(tmp_path / name, "de")
    assert checked(GERMAN).gap


def test_a_damaged_dictionary_is_named_and_the_others_still_work(tmp_path):
    add_dictionary(german_files(tmp_path), "de")
    (tmp_path / "home" / "dictionaries" / "de_DE.zip").write_bytes(b"damaged")
    assert "de_DE.zip” could not be read" in checked(GERMAN, language="de").gap
    assert doubted("recieve, cat") == ["recieve"]


def test_checking_goes_on_after_the_dictionaries_process_has_been_ended():
    assert doubted("freind") == ["freind"]
    client._process.kill()
    assert doubted("wierd, cat") == ["wierd"]


def test_several_suggestions_are_made_and_none_is_rude():
    def suggestions(word):
        puzzle = listing(word)
        return suggestions_for(checked(word).doubts[0], puzzle, Dictionaries())

    assert {"color", "colour"} <= set(suggestions("colur"))
    assert "bitch" in Dictionaries().suggestions("bitchh", "en")
    assert "bitch" not in suggestions("bitchh")


def test_a_correction_reaches_every_place_and_keeps_its_capitals():
    one = listing("Freind: A freind's freind-ship, cat", "FREIND")
    book = Book.of([one, listing("freind, dog")])
    places = doubts_of(book)[0]
    one, two = with_correction(book, places, "Friend").puzzles
    assert (one.words[0].text, one.title, two.words[0].text) == ("Friend", "FRIEND", "friend")
    assert one.words[0].clue == "A friend's friend-ship"


@pytest.mark.parametrize(
    ("typed", "meant"), [("Thier", "Their"), ("teh", "the"), ("wich", "which")]
)
def test_a_near_and_common_word_is_suggested_first(typed, meant):
    doubt = checked(typed, language="en").doubts[0]
    assert suggestions_for(doubt, listing(typed), Dictionaries())[0] == meant


def test_a_correction_reaches_a_passage_that_is_not_printed():
    text = "Temprature matters.\nThe temprature is low. It is cold becuase of it."
    puzzle = set_presentation(made(["temprature", "cold"]), passage=text)
    for book in (Book.of([puzzle]), finished_set(puzzle, copies_of(2))):
        [places] = doubts_of(book)
        passages = {
            x.presentation.passage for x in with_correction(book, places, "temperature").puzzles
        }
        assert passages == {text.replace("emprature", "emperature")}


def test_the_hidden_message_and_a_passage_that_gives_clues_are_checked_and_corrected():
    puzzle = set_presentation(listing("lava: The _____ is hot."), passage="The lava is hot. Wierd.")
    book = Book.of([set_message(puzzle, "wierd rock")])
    [places] = doubts_of(book)
    assert [doubt.part for _, doubt in places] == ["message", "passage"]
    assert "“wierd” in the hidden message" in next(spelling_notices(book))
    [puzzle] = with_correction(book, places, "weird").puzzles
    assert puzzle.message.text == "weird rock"
    assert puzzle.presentation.passage == "The lava is hot. Weird."


def test_a_merged_word_gives_its_clue_to_one_that_has_none_on_every_sheet():
    book = finished_set(made([("seperate", "Seperate ways"), "separate", "cat"]), copies_of(2))
    for puzzle in with_correction(book, doubts_of(book)[0], "separate").puzzles:
        assert [(x.text, x.clue) for x in puzzle.words] == [
            ("separate", "Separate ways"),
            ("cat", None),
        ]


def test_a_class_set_has_its_doubt_once_and_every_sheet_takes_the_correction():
    book = finished_set(made(["recieve", "cat"]), copies_of(3))
    [places] = doubts_of(book)
    assert len(places) == 1
    assert {x.words[0].text for x in with_correction(book, places, "receive").puzzles} == {
        "receive"
    }


def test_a_word_that_is_right_is_right_in_any_capitals_and_in_every_list():
    book = Book.of([listing("Zorblat: Zorblat’s home"), listing("ZORBLAT, wierd")])
    book = with_right_spellings(book, [doubts_of(book)[0][0][1]])
    [notice] = spelling_notices(book)
    assert notice.startswith("Puzzle 2: Check the spelling of “wierd”. Suggestions: “weird”")


def test_make_checks_only_when_asked_and_check_always_does(tmp_path, capsys):
    (words := tmp_path / "words.txt").write_text("recieve\ncolour\ncolor\n")
    document = str(tmp_path / "a.loom")
    for arguments, is_said in (
        (["make", str(words), "-o", document], False),
        (["make", str(words), "--check-spelling"], True),
        (["export", document, "--check-spelling", "-o", str(tmp_path / "a.txt")], True),
        (["check", document], True),
    ):
        assert main(arguments) == 0
        said = capsys.readouterr().err
        assert ("“recieve”. Suggestions: “receive”" in said) == is_said
        assert "“colo" not in said


def test_python_gives_doubts_as_warnings():
    with pytest.warns(UserWarning, match="“recieve”"):
        letterloom.make(["recieve", "cat"], check_spelling=True)
