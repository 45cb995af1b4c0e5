"""Which format is written, and the ways in which a file is refused."""

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import tr

APPLICATION = "letterloom"
FORMAT = 3


class UnsupportedFormatError(LetterloomError):
    """The file is not known to be damaged: another release may read it."""


def damaged(cause: str) -> LetterloomError:
    return LetterloomError(tr("It is damaged: {cause}.", cause=cause))
