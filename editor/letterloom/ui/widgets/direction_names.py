"""What the interface calls the eight directions."""

from letterloom.base.translation import tr_in
from letterloom.puzzle.directions import Direction


def direction_names() -> dict[Direction, str]:
    return {
        "E": tr_in("the way a word runs", "Right"),
        "SE": tr_in("the way a word runs", "Down and right"),
        "S": tr_in("the way a word runs", "Down"),
        "SW": tr_in("the way a word runs", "Down and left"),
        "W": tr_in("the way a word runs", "Left"),
        "NW": tr_in("the way a word runs", "Up and left"),
        "N": tr_in("the way a word runs", "Up"),
        "NE": tr_in("the way a word runs", "Up and right"),
    }
