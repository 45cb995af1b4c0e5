import pytest

from letterloom.text.directions import character_directions


@pytest.mark.parametrize(
    ("text", "base", "expected"),
    [
        ("אב 12", True, "RRRLL"),
        ("אב 50% c", True, "RRRLLLRL"),
        ("a 3.5 b", True, "LLLLLLL"),
        ("١٢ ١٢", False, "LLRLL"),
        ("a ١٢", True, "LRLL"),
        ("ب 5%", True, "RRLR"),
    ],
)
def test_signs_and_digits_run_as_unicode_says(text, base, expected):
    assert "".join("LR"[way] for way in character_directions(text, base)) == expected
