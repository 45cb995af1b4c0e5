from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from letterloom.book.book import Book
from letterloom.book.look import FONTS, KEYS_A_PAGE, PAPERS, Look, local_paper
from letterloom.book.styles import READY_STYLES
from letterloom.book.wording import Matter, Metadata, Wording
from letterloom.export.collation import dictionary_order
from letterloom.export.typesetter import Typesetter
from letterloom.sheet.bank import bank_texts
from letterloom.sheet.pages import Pagination
from letterloom.sheet.primitives import BankColumn, Grid, Line, Text
from samples import made

typesetter = cache(Typesetter)


def paginate(puzzles, look, **parts):
    pagination = Pagination(
        Book.of(puzzles, look=look, **parts), typesetter().measure, dictionary_order
    )
    return list(pagination), list(pagination.warnings)


def lines_on(page):
    return [line for part in page.flattened() if isinstance(part, Text) for line in part.lines]


def boxes(page):
    """The ink of each line of text, grid and rule, as left, top, right and bottom."""
    parts = [p for i in page.items for p in (i.parts() if isinstance(i, BankColumn) else [i])]
    for part in parts:
        if isinstance(part, Grid):
            yield (
                part.x,
                part.y,
                part.x + part.cell * part.area.columns,
                part.y + part.cell * part.area.rows,
            )
        elif isinstance(part, Line):
            xs, ys = zip(*part.points, strict=True)
            yield min(xs), min(ys) - 0.1, max(xs), max(ys) + 0.1
        else:
            for line, baseline in part.baselines():
                width = typesetter().measure(line, page.font, part.bold) * part.size
                left = (
                    part.x
                    + (part.width - width) * {"left": 0, "centre": 0.5, "right": 1}[part.align]
                )
                yield left, baseline - 0.8 * part.size, left + width, baseline + 0.25 * part.size


PROSE = st.one_of(
    st.just(""),
    st.sampled_from(["Week 5", "W" * 150, "שבוע 5"]),
    st.integers(1, 40).map(lambda count: " ".join(["rather longer"] * count)),
)
LOOKS = st.builds(
    Look,
    paper=st.sampled_from(list(PAPERS)),
    font=st.sampled_from(list(FONTS)),
    margin=st.integers(7, 30),
    text_size=st.integers(8, 24),
    bank=st.sampled_from(["words", "clues", "scrambled", "count"]),
    keys_per_page=st.sampled_from(KEYS_A_PAGE),
    **dict.fromkeys(
        [
            "landscape",
            "large_print",
            "show_name",
            "show_date",
            "show_title",
            "tick_boxes",
            "page_numbers",
            "mirror_margins",
        ],
        st.booleans(),
    ),
)

OTHER_PARTS = st.fixed_dictionaries(
    {
        "wording": st.builds(
            Wording, instructions=PROSE, footer=PROSE, name_label=PROSE, key_label=PROSE
        ),
        "metadata": st.builds(Metadata, title=PROSE, author=PROSE),
        "matter": st.builds(Matter, title_page=st.booleans()),
    }
)


@cache
def sample(name):
    return made(
        ["Llanfairpwllgwyngyllgogerychwyrndrobwll", "Bala"] if name == "long" else name,
        message="Well done, all of you" * (name == "months"),
    )


@given(
    LOOKS,
    OTHER_PARTS,
    st.sampled_from(["months", "elements", "hebrew", "phrases", "long"]),
    PROSE,
    PROSE,
    st.integers(1, 3),
)
def test_nothing_overlaps_or_leaves_the_margins(look, parts, name, title, clue, copies):
    puzzle = sample(name)
    words = tuple(replace(w, clue=clue if w.id % 7 == 1 else "A short clue") for w in puzzle.words)
    pages, warnings = paginate([replace(puzzle, title=title, words=words)] * copies, look, **parts)
    margin = look.margin * 72 / 25.4 - 0.2
    for page in pages:
        (x, y), (width, height), found = page.origin, page.size, list(boxes(page))
        for left, top, right, bottom in found:
            assert margin <= x + left <= x + right <= width - margin
            assert margin <= y + top <= y + bottom <= height - margin
        for a, b in combinations(found, 2):
            assert (
                min(a[2], b[2]) - max(a[0], b[0]) < 0.01 or min(a[3], b[3]) - max(a[1], b[1]) < 0.01
            )
        for part in page.flattened():
            if isinstance(part, Text):
                assert part.size >= look.least_type()
            elif isinstance(part, Grid) and part.size < look.least_type():
                assert any("below" in warning for warning in warnings)


def test_a_long_bank_flows_on_and_lists_every_word_once():
    puzzle = sample("elements")
    pages, _ = paginate([puzzle], Look(paper="a5", key="none"))
    listed = [line for page in pages for line in lines_on(page)]
    assert len(pages) > 1
    assert all(listed.count(word.text) == 1 for word in puzzle.words)


def test_a_bank_is_set_smaller_rather_than_spill_a_few_words():
    pages, _ = paginate([made("us-states", title="States")], Look(landscape=True, key="none"))
    assert len(pages) == 1


def test_the_bank_is_in_balanced_columns_that_follow_the_script():
    def columns(name):
        page = paginate([made(name)], Look())[0][0]
        return [item for item in page.items if isinstance(item, BankColumn)]

    assert [len(column.entries) for column in columns("word-families")] == [4, 4, 3, 3]
    first, *_, last = columns("hebrew")
    assert first.x > last.x


@pytest.mark.parametrize("bank", ["clues", "scrambled", "count"])
def test_a_pupils_page_carries_no_answers(bank):
    puzzle = sample("months")
    sheet, key = paginate([puzzle], Look(bank=bank))[0]
    assert not any(item.answers for item in sheet.items if isinstance(item, Grid))
    for answer in (*(word.text for word in puzzle.words), puzzle.message.text):
        assert answer.lower() not in " ".join(lines_on(sheet)).lower()
        assert answer in lines_on(key)


def test_a_scramble_is_never_the_word_nor_a_rude_one():
    puzzle = made(["this", "on"])
    scrambles = {
        tuple(bank_texts(replace(puzzle, seed=s), Look(bank="scrambled"), False, dictionary_order))
        for s in range(200)
    }
    assert {second for _, second in scrambles} == {"NO"}
    assert not {first for first, _ in scrambles} & {"THIS", "SHIT"}


def test_each_part_of_a_sheet_can_be_switched_off():
    off = dict.fromkeys(
        ["show_title", "show_instructions", "show_name", "show_date", "show_legend", "show_footer"],
        False,
    )
    page = paginate([made("months", title="Months")], Look(**off), wording=Wording(footer="4B"))[0][
        0
    ]
    assert {type(item) for item in page.items} == {Grid, BankColumn}


def test_small_letters_bring_a_warning_with_a_remedy():
    assert paginate([sample("months")], READY_STYLES["large-print"])[1] == []
    (warning,) = paginate([sample("elements")], READY_STYLES["large-print"])[1]
    assert "below 18 pt. Use larger paper" in warning
    assert "below 7 pt" in paginate([made(["cat"], size=100)], Look())[1][0]


def test_a_key_without_filler_shows_only_the_words():
    (key,), _ = paginate([made(["cat"], size=5)], Look(key="only", key_style="no-filler"))
    grid = next(item for item in key.items if isinstance(item, Grid))
    assert sorted(letter for letter, _, _ in grid.placed_letters()) == ["A", "C", "T"]


def test_a_book_has_a_title_page_numbers_mirrored_margins_and_keys_at_the_back():
    pages, _ = paginate(
        [sample("months")] * 9,
        READY_STYLES["book"],
        metadata=Metadata(title="Nine"),
        matter=Matter(title_page=True),
    )
    assert "Nine" in lines_on(pages[0])
    assert [page.is_key for page in pages] == [False] * 10 + [True] * 3
    assert [lines_on(page)[-1] for page in pages[1:]] == [str(number) for number in range(2, 14)]
    assert pages[2].origin[0] - pages[1].origin[0] == pytest.approx(0.375 * 72)


@pytest.mark.parametrize(
    ("name", "paper"), [("en_US.UTF-8", "letter"), ("en_GB", "a4"), ("C", "a4")]
)
def test_the_paper_follows_the_locale(name, paper):
    assert local_paper(name) == paper
