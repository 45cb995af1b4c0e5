"""What a person can settle about a word list that could be read in several ways."""

from dataclasses import dataclass
from typing import Literal

from letterloom.base.errors import LetterloomError

LIST_SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", ".ods", ".docx")
ALL_COLUMNS = "all"


@dataclass(frozen=True)
class Choices:
    """None leaves the matter to the reader."""

    encoding: str | None = None
    sheet: str | None = None  # a name, or a number from 1
    column: str | None = None  # a heading, a number from 1, or "all"
    header: bool | None = None
    is_pool: bool = False  # which may be longer than a list


class AmbiguousListError(LetterloomError):
    """`options` maps each value that would settle the matter to a description of it."""

    def __init__(
        self, message: str, matter: Literal["sheet", "column"], options: dict[str, str]
    ) -> None:
        super().__init__(message)
        self.matter = matter
        self.options = options
