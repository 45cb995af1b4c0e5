import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from letterloom.base.errors import LetterloomError
from letterloom.book.book import Book
from letterloom.export.plain import as_json, as_text
from letterloom.storage import documents
from samples import DATA, LISTS, made, problems

# Neither file may ever change: they stand for every document that format 1 has saved.
SAMPLE = DATA / "format-1.loom"
SAMPLE_EXPORT = DATA / "format-1.json"


def test_the_format_1_sample_opens_whole():
    book, saved = documents.load(SAMPLE), json.loads(SAMPLE.read_bytes())
    assert json.loads(as_json(book)) == json.loads(SAMPLE_EXPORT.read_bytes())
    assert {name: getattr(book.look, name) for name in saved["style"]} == saved["style"]
    for puzzle, record in zip(book.puzzles, saved["puzzles"], strict=True):
        settings = {name: getattr(puzzle.settings, name) for name in record["settings"]}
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
    book = Book((made(name, shape="star", title='"Quoted" \\ title'), made(["a", "cat"], size=2)))
    documents.save(book, tmp_path / "a.loom")
    assert documents.load(tmp_path / "a.loom") == book


def changed(change):
    document = json.loads(SAMPLE.read_bytes())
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
        (changed(lambda d, p: d.update(format=2)), "format 2, from a newer Letterloom"),
        (changed(lambda d, p: d.update(puzzles=[])), "at least one puzzle"),
        (changed(lambda d, p: d.update(puzzles=[p] * 1001)), "limit of 1,000 puzzles"),
        (changed(lambda d, p: p.update(words=p["words"] * 999)), "limit of 5,000 words"),
        (changed(lambda d, p: p.update(rows=10**6)), "limit of 250 cells a side"),
        (changed(lambda d, p: p["settings"].update(size=[300, 3])), "limit of 250 cells a side"),
        (changed(lambda d, p: p.update(rows="ten")), "rows"),
        (changed(lambda d, p: p["filler"].pop()), "filler does not have the board's size"),
        (changed(lambda d, p: p["settings"].update(methd="scan")), "“methd” is not a setting"),
        (changed(lambda d, p: d["style"].update(margin=900)), "margin"),
        (changed(lambda d, p: p["words"][0].update(at=[0, 99, "E"])), "does not lie on the board"),
        (changed(lambda d, p: p["words"][0].update(letters="\\input x")), "is not one letter"),
        (changed(lambda d, p: p["words"][1].update(id=1)), "same id"),
        (changed(lambda d, p: p.update(title="a\n\\bye")), "line break"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_name_and_cause(tmp_path, data, cause):
    (tmp_path / "bad.loom").write_bytes(data)
    with pytest.raises(LetterloomError, match=f"bad.loom.*{cause}"):
        documents.load(tmp_path / "bad.loom")


@given(
    st.randoms(use_true_random=False),
    st.sampled_from([None, -1, 0, 3, 10**30, "", "E", "A B", [], {}, True]),
)
def test_any_damaged_value_is_refused_or_usable(rng, junk):
    def damage(node, _):
        while True:
            key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
            if not (node[key] and isinstance(node[key], dict | list) and rng.random() < 0.9):
                node[key] = junk
                return
            node = node[key]

    try:
        book = documents.decode(
            changed(lambda document, puzzle: damage(rng.choice([document, puzzle, puzzle]), None))
        )
    except LetterloomError as error:
        assert str(error).endswith(".")
    else:
        assert as_text(book)
        assert all(isinstance(text, str) for puzzle in book.puzzles for text in problems(puzzle))


def test_older_formats_pass_through_each_migration_in_turn(monkeypatch):
    monkeypatch.setattr(documents, "FORMAT", 2)
    monkeypatch.setitem(documents.MIGRATIONS, 1, lambda raw: raw | {"puzzles": raw["puzzles"][:1]})
    assert len(documents.load(SAMPLE).puzzles) == 1
