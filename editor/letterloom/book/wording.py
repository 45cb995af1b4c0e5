"""The texts that a book prints apart from its puzzles."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass(frozen=True, kw_only=True)
class Metadata:
    title: str = ""
    subtitle: str = ""
    author: str = ""


@dataclass(frozen=True, kw_only=True)
class Wording:
    language: str = ""  # empty: that of the words
    instructions: str = ""  # empty: the usual ones for the kind of bank
    footer: str = ""
    phrases: Mapping[str, str] = field(default_factory=dict)  # the user's own, by name


class TextPage(NamedTuple):
    heading: str
    text: str  # a paragraph a line

    @property
    def is_dedication(self) -> bool:
        """Whether the page is short and has no heading, so that its text is centred."""
        return not self.heading and len(self.text) < 400


@dataclass(frozen=True, kw_only=True)
class Matter:
    """The pages before and after the puzzles."""

    title_page: bool = False
    copyright: str = ""
    contents: bool = False
    how_to_play: bool = False
    divider: bool = False
    front_pages: tuple[TextPage, ...] = ()
    back_pages: tuple[TextPage, ...] = ()
