"""Colours with a meaning can be read and told apart, with each kind of colour blindness."""

from itertools import combinations, pairwise
from math import dist

import pytest

from letterloom.ui import theme
from letterloom.ui.widgets import colours

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))  # white is 1, 1, 1
CLEARLY_APART = 20  # in CIELAB, where about 2 can just be seen
pytestmark = pytest.mark.parametrize("vision", VISIONS)


@pytest.fixture(params=[theme.LIGHT, theme.DARK], ids=["light", "dark"])
def palette(request, qapp):
    return theme._palette(request.param)


def times(matrix, vector):
    return [min(1, max(0, sum(a * b for a, b in zip(row, vector, strict=True)))) for row in matrix]


def seen(colour, vision):
    linear = [x / 12.92 if x < 0.04 else ((x + 0.055) / 1.055) ** 2.4 for x in colour.getRgbF()[:3]]
    return times(TO_XYZ, times(VISIONS[vision], linear))


def contrast(one, other, vision):
    darker, lighter = sorted(seen(colour, vision)[1] + 0.05 for colour in (one, other))
    return lighter / darker


def distance(one, other, vision):
    def lab(colour):
        x, y, z = (v ** (1 / 3) if v > 0.0089 else 7.787 * v + 0.138 for v in seen(colour, vision))
        return 116 * y, 500 * (x - y), 200 * (y - z)

    return dist(lab(one), lab(other))


def on_paper(colour, palette):
    return colours.mixed(palette.base().color(), colour, colour.alphaF())


def test_letters_can_be_read_on_every_ribbon(palette, vision):
    board = colours.board_colours(palette)
    found = [colours.word_colour(number, 105) for number in range(8)]
    ribbons = *board.plain, *board.receding, board.crossing
    for ground in (*(x.fill for x in ribbons), *(x.start for x in ribbons), *found):
        assert contrast(palette.text().color(), on_paper(ground, palette), vision) >= 4.5
    assert contrast(palette.highlightedText().color(), board.selected.fill, vision) >= 4.5


def test_the_selection_and_its_crossings_stand_out_by_lightness_alone(palette, vision):
    board = colours.board_colours(palette)
    for rest in board.receding:
        for strong in (board.selected.fill, board.crossing.edge, board.pin):
            assert contrast(strong, on_paper(rest.fill, palette), vision) >= 3
        assert distance(board.crossing.start, rest.start, vision) >= CLEARLY_APART
    assert contrast(board.crossing.start, board.selected.fill, vision) >= 3


def test_good_doubtful_and_wrong_can_be_read_and_told_apart(palette, vision):
    kinds = colours.good_colour, colours.doubt_colour, colours.problem_colour
    signs = [kind(palette) for kind in kinds]
    for sign in signs:
        assert contrast(sign, palette.base().color(), vision) >= 4.5
    for one, other in (*combinations(signs, 2), (signs[2], palette.highlight().color())):
        assert distance(one, other, vision) >= CLEARLY_APART, (one.name(), other.name())


def test_words_found_one_after_another_differ_in_colour(palette, vision):
    found = [on_paper(colours.word_colour(number, 105), palette) for number in range(9)]
    for one, other in pairwise(found):
        assert distance(one, other, vision) >= CLEARLY_APART / 2, (one.name(), other.name())
