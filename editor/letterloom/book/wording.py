"""What a book says apart from its puzzles."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Metadata:
    title: str = ""
    author: str = ""


@dataclass(frozen=True, kw_only=True)
class Wording:
    """The phrases on a sheet. An empty one stands for the usual one."""

    instructions: str = ""
    name_label: str = ""
    date_label: str = ""
    footer: str = ""
    key_label: str = ""


@dataclass(frozen=True, kw_only=True)
class Matter:
    """The pages before and after the puzzles."""

    title_page: bool = False
