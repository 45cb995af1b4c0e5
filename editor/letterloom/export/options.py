"""What an export can be told, beyond the document itself."""

from dataclasses import dataclass

from letterloom.base.errors import require_range
from letterloom.base.translation import tr

DPI_RANGE = (30, 1200)


@dataclass(frozen=True)
class PictureOptions:
    dpi: int = 300
    grid_only: bool = False
    transparent: bool = False

    def __post_init__(self) -> None:
        require_range(tr("resolution in dpi"), self.dpi, *DPI_RANGE)
