"""The result of reading a file or pasted text: its lists, and what was assumed or is in doubt."""

from dataclasses import dataclass, field

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import tr, tr_plural, with_commas
from letterloom.lists.choices import Choices, Question, Source, Split
from letterloom.lists.rows import Marks, Table
from letterloom.lists.word_list import WordList, merged_notices


@dataclass(kw_only=True)
class Reading:
    lists: list[WordList]
    title: str = ""  # of them all, if there are several
    split: Split = "none"
    notices: list[str] = field(default_factory=list)
    title_notice: str = ""
    # Notices that are worth a look before going on, each with the choice that would settle it.
    doubts: dict[str, str] = field(default_factory=dict)
    question: Question | None = None  # without an answer, this is only a guess
    choices: Choices = field(default_factory=Choices)  # that it was read with
    is_one_puzzle: bool = False  # in which the lists' titles are subheadings
    was_shown: bool = False  # to the user, who accepted it
    sources: tuple[Source, ...] = ()  # its file, if it came from one
    # For the preview. A reading of several tabs shows the first.
    table: Table | None = None
    marks: Marks | None = None
    separators: list[str] = field(default_factory=list)
    tabs: dict[str, str] = field(default_factory=dict)

    def summary(self) -> str:
        counts = sorted(len(each.entries) for each in self.lists)
        if len(counts) < 2 or self.is_one_puzzle:
            return tr_plural("{count:,} word", "{count:,} words", sum(counts))
        least, most = counts[0], counts[-1]
        each = tr_plural("{count:,} word each", "{count:,} words each", most)
        if least < most:
            each = tr_plural(
                "{least:,} to {count:,} word each",
                "{least:,} to {count:,} words each",
                most,
                least=least,
            )
        return with_commas([tr_plural("{count:,} puzzle", "{count:,} puzzles", len(counts)), each])

    def all_notices(self, but_titles: bool = False) -> list[str]:
        """Every doubt and notice. With several lists, a notice about one begins with its title."""
        if len(self.lists) == 1:
            (only,) = self.lists
            title = [self.title_notice] if self.title_notice and not but_titles else []
            return [
                *self.doubts,
                *title,
                *self.notices,
                *only.notices,
                *merged_notices(only.repeats),
            ]
        merged = [word for each in self.lists for word in each.repeats]
        own = (
            f"{each.title or tr('Puzzle {number}', number=number)}: {notice}"
            for number, each in enumerate(self.lists, 1)
            for notice in each.notices
        )
        return [*self.doubts, *self.notices, *merged_notices(merged), *own]


class AmbiguousListError(LetterloomError):
    """The user must pick one of `options`. `guess` is the likeliest reading, for the preview."""

    def __init__(self, question: Question, guess: Reading) -> None:
        super().__init__(question.text)
        self.options, self.guess = question.options, guess


class NoWordsError(LetterloomError):
    def __init__(self, message: str, guess: Reading) -> None:
        super().__init__(message)
        self.guess = guess
