"""Which format is written, and the ways in which a file is refused."""

from letterloom.base.errors import LetterloomError, user_error

APPLICATION = "letterloom"
FORMAT = 3


class UnsupportedFormatError(LetterloomError):
    """A file that this release cannot read, though another release may."""


def damaged(cause: str) -> LetterloomError:
    return user_error("It is damaged: {cause}.", cause=cause)
