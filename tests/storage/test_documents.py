import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from letterloom.base.errors import LetterloomError
from letterloom.book.book import Book
from letterloom.book.defaults import Defaults
from letterloom.book.jobs.queue import Job
from letterloom.book.settings.table import SETTINGS
from letterloom.export.collation import dictionary_order
from letterloom.export.plain import as_json, as_text
from letterloom.puzzle.edits.entries import set_presentation
from letterloom.puzzle.picture import Picture
from letterloom.puzzle.settings import Settings
from letterloom.puzzle.values import Presentation
from letterloom.sheet.content.sections import Content
from letterloom.storage import documents, migrations
from samples import DATA, LISTS, made, problems

# The samples of a released format never change: they stand for every document that it has saved.
SAMPLE = DATA / "format-1.loom"
SAMPLE_EXPORT = DATA / "format-1.json"
SAMPLE_2 = DATA / "format-2.loom"
SAMPLE_3 = DATA / "format-3.loom"


def test_the_format_1_sample_opens_whole():
    book, saved = documents.load(SAMPLE), json.loads(SAMPLE.read_bytes())
    added_since = ("bonus", "difficulty", "cells", "pupil", "level", "chapter", "note")
    added_since += ("path", "absent", "blanks", "group")
    exported = json.loads(
        as_json(book), object_hook=lambda d: {k: d[k] for k in d if k not in added_since}
    )
    assert exported == json.loads(SAMPLE_EXPORT.read_bytes())
    assert saved["style"] == {name: SETTINGS[name].value_in(book) for name in saved["style"]}
    for puzzle, record in zip(book.puzzles, saved["puzzles"], strict=True):
        settings = {
            name: getattr(puzzle.settings, SETTINGS[name].field or name)
            for name in record["settings"]
        }
        assert json.loads(json.dumps(settings)) == record["settings"]
        assert puzzle.pinned == {word["id"] for word in record["words"] if word.get("pinned")}
        assert [[*cell, letter] for cell, letter in puzzle.typed.items()] == record.get("typed", [])
        assert (puzzle.language, puzzle.right_to_left) == (
            record["language"],
            record["right_to_left"],
        )
    heart, hebrew, _, painted = book.puzzles
    assert (heart.shape.name, heart.message.text) == ("heart", "Well done!")
    assert (hebrew.shape.kind, painted.shape.kind) == ("image", "painted")
    assert problems(heart) == []
    assert documents.decode(documents.encode(book)) == book


@pytest.mark.parametrize("name", LISTS)
def test_a_document_reopens_exactly_as_saved(name, tmp_path):
    book = Book.of(
        (made(name, shape="star", title='"Quoted" \\ title'), made(["a", "cat"], size=2))
    )
    documents.save(book, tmp_path / "a.loom")
    assert documents.load(tmp_path / "a.loom") == book


def pupil_in(document):
    return document["class_sets"][0]["roster"]["pupils"][0]


def changed(change, sample=SAMPLE):
    document = json.loads(sample.read_bytes())
    change(document, document["puzzles"][0])
    return json.dumps(document).encode()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "cut short"),
        (SAMPLE.read_bytes()[:900], "cut short"),
        (b"[" * 100_000, "nested too deeply"),
        (b"\xff\xfe\x00", "damaged"),
        (b'{"format": 1}', "not a Letterloom document"),
        (changed(lambda d, p: d.update(format=4)), "format 4, from a newer Letterloom"),
        (changed(lambda d, p: d.update(puzzles=[])), "at least one puzzle"),
        (changed(lambda d, p: d.update(puzzles=[p] * 1001)), "limit of 1,000 puzzles"),
        (changed(lambda d, p: p.update(words=p["words"] * 999)), "limit of 5,000 words"),
        (changed(lambda d, p: p.update(rows=10**6)), "limit of 250 cells a side"),
        (changed(lambda d, p: p["settings"].update(size=[300, 3])), "limit of 250 cells a side"),
        (changed(lambda d, p: p.update(rows="ten")), "rows"),
        (changed(lambda d, p: p["filler"].pop()), "filler does not have the board's size"),
        (changed(lambda d, p: p["settings"].update(methd="scan")), "unknown field `methd`"),
        (changed(lambda d, p: d["style"].update(margin=900)), "margin"),
        (changed(lambda d, p: p["words"][0].update(at=[0, 99, "E"])), "does not lie on the board"),
        (changed(lambda d, p: p["words"][0].update(letters="\\input x")), "is not one letter"),
        (changed(lambda d, p: p["words"][1].update(id=1)), "same id"),
        (changed(lambda d, p: p.update(title="a\n\\bye")), "line break"),
        (changed(lambda d, p: d["puzzles"].append(p), SAMPLE_2), "two puzzles have the same id"),
        (changed(lambda d, p: d["pictures"].clear(), SAMPLE_2), "picture of a shape is missing"),
        (changed(lambda d, p: p["settings"].update(x=1), SAMPLE_2), "unknown field `x`"),
        (changed(lambda d, p: p.update(look={"bank": "all"}), SAMPLE_2), "bank"),
        (changed(lambda d, p: d["look"].update(text_size=12.5), SAMPLE_3), "text_size"),
        (changed(lambda d, p: d["look"].update(garland=1), SAMPLE_3), "garland.*newer Letterloom"),
        (changed(lambda d, p: p.update(settings={"x": 1}), SAMPLE_3), "“x”.*newer Letterloom"),
        (
            changed(lambda d, p: p.update(look={"paper": "a5"}), SAMPLE_3),
            "its own value for the setting “paper”",
        ),
        (changed(lambda d, p: d["matter"].update(back_pages=["a.txt"]), SAMPLE_3), "back_pages"),
        (changed(lambda d, p: d["puzzles"].pop(), SAMPLE_3), "pupils and its sheets do not match"),
        (changed(lambda d, p: pupil_in(d).update(number=0), SAMPLE_3), "no number of its own"),
        (changed(lambda d, p: pupil_in(d).pop("layout"), SAMPLE_3), "does not match the list"),
        (changed(lambda d, p: pupil_in(d).update(name="a\nb"), SAMPLE_3), "line break"),
        (changed(lambda d, p: p["presentation"].update(note="a\nb"), SAMPLE_3), "line break"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_name_and_cause(tmp_path, data, cause):
    (tmp_path / "bad.loom").write_bytes(data)
    with pytest.raises(LetterloomError, match=f"bad.loom.*{cause}"):
        documents.load(tmp_path / "bad.loom")


@given(
    st.sampled_from([SAMPLE, SAMPLE_2, SAMPLE_3]),
    st.randoms(use_true_random=False),
    st.sampled_from([None, -1, 0, 3, 10**30, "", "E", "A B", [], {}, True]),
)
def test_any_damaged_value_is_refused_or_usable(sample, rng, junk):
    def damage(node, _):
        while True:
            key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
            if not (node[key] and isinstance(node[key], dict | list) and rng.random() < 0.9):
                node[key] = junk
                return
            node = node[key]

    try:
        book = documents.decode(
            changed(
                lambda document, puzzle: damage(
                    rng.choice([document, puzzle, document.get("class_sets", puzzle)]), None
                ),
                sample,
            )
        )
    except LetterloomError as error:
        assert str(error).endswith(".")
    else:
        assert as_text(Content(book, dictionary_order))
        assert all(isinstance(text, str) for puzzle in book.puzzles for text in problems(puzzle))


def test_the_format_3_sample_is_written_back_byte_for_byte():
    book = documents.load(SAMPLE_3)
    assert documents.encode(book) == SAMPLE_3.read_bytes()
    assert book.puzzles[0].presentation == Presentation(
        title="Heart", note="Did you know?", picture=Picture(emoji="🦁"), chapter="One"
    )


@pytest.mark.parametrize("name", ["format-2.loom", "format-2-class.loom", "format-2-drifted.loom"])
def test_every_setting_and_text_of_a_format_2_document_is_migrated(name):
    book, saved = documents.load(DATA / name), json.loads((DATA / name).read_bytes())
    for part in ("metadata", "look", "wording", "matter"):
        own = {name: getattr(getattr(book, part), name) for name in saved[part]}
        for name in own.keys() & {"front_pages", "back_pages"}:
            own[name] = [page[:2] for page in own[name]]
        assert json.loads(json.dumps(own)) == saved[part]
    for item, record in zip(book.items, saved["puzzles"], strict=True):
        puzzle, settings = item.puzzle, saved["defaults"]["settings"] | record.get("settings", {})
        settings["blocks_rude_words"] = settings.pop("screen")
        settings |= {"ligatures": "keep", "digraphs": False, "digraph_exceptions": []}
        settings |= {"path": "straight", "blanks": 0}
        assert json.loads(json.dumps(vars(puzzle.settings))) == settings
        assert (puzzle.title, item.look) == (record["title"], record.get("look", {}))
        assert bool(puzzle.presentation.picture) == ("picture" in record)
        assert puzzle.blocked_edition == (1 if record.get("has_old_screen") else 2)
    assert documents.decode(documents.encode(book)) == book


def test_the_format_2_sample_opens_whole():
    book = documents.load(SAMPLE_2)
    assert book.puzzles[:4] == documents.load(SAMPLE).puzzles
    assert [item.id for item in book.items[:4]] == [7, 2, 3, 4]
    assert book.items[4].jobs == (
        Job(kind="copy", original=7),
        Job(kind="reroll words", seed=5, words=(2,)),
    )
    assert [book.look_of(item).bank for item in book.items[:2]] == ["scrambled", "clues"]


def test_a_picture_is_stored_once_and_a_puzzle_stores_only_its_own_settings():
    hebrew = documents.load(SAMPLE).puzzles[1]
    harder = replace(hebrew, settings=replace(hebrew.settings, effort=9))
    saved = json.loads(documents.encode(Book.of([hebrew] * 30 + [harder])))
    assert len(saved["pictures"]) == 1
    assert saved["puzzles"][-1]["settings"] == {"directions": ["S", "SW", "W", "NW"], "effort": 9}


def test_a_reason_is_saved_as_a_code_whatever_language_format_1_had_it_in():
    def translate(document, _):
        document["puzzles"][2]["words"][2]["unplaced"]["reason"] = "zu lang"

    saved = json.loads(documents.encode(documents.decode(changed(translate))))
    reasons = [word.get("unplaced") for word in saved["puzzles"][2]["words"]]
    assert reasons[2:] == ["longer than the board", "too short"]


def test_a_migration_that_fails_is_reported_and_names_the_file(monkeypatch):
    monkeypatch.setitem(migrations.MIGRATIONS, 1, lambda record: {}["lost"])
    with pytest.raises(LetterloomError, match=r"format-1\.loom.*converted from format 1.*lost"):
        documents.load(SAMPLE)


def test_an_encoder_that_is_used_again_notices_every_change():
    encoder, book = documents.Encoder(), documents.load(SAMPLE)
    renamed = replace(book.items[0], puzzle=set_presentation(book.puzzles[0], title="New"))
    for edited in (
        book,
        book.updated(renamed),
        replace(book, defaults=Defaults(settings=Settings())),
    ):
        assert documents.decode(encoder.encode(edited)) == edited
