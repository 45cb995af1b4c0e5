"""Which format is written, and the ways in which a file is refused."""

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import tr

APPLICATION = "letterloom"
FORMAT = 2


class NewerFormatError(LetterloomError):
    """Nothing is wrong with the file: a later release can read it."""


def damaged(cause: str) -> LetterloomError:
    return LetterloomError(tr("It is damaged: {cause}.", cause=cause))
