"""What reading a list gives."""

from dataclasses import dataclass, field

from letterloom.words.entries import Entry


@dataclass
class WordList:
    entries: list[Entry]
    title: str = ""
    notices: list[str] = field(default_factory=list)
    columns: dict[str, str] = field(default_factory=dict)  # the other ways to read a table
    sheets: dict[str, str] = field(default_factory=dict)
    encoding_was_guessed: bool = False
