"""What the interface calls the eight directions."""

from letterloom.base.translation import tr
from letterloom.puzzle.directions import Direction


def direction_names() -> dict[Direction, str]:
    return {
        "E": tr("Right"),
        "SE": tr("Down and right"),
        "S": tr("Down"),
        "SW": tr("Down and left"),
        "W": tr("Left"),
        "NW": tr("Up and left"),
        "N": tr("Up"),
        "NE": tr("Up and right"),
    }
