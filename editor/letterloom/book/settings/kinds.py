"""The kinds of value that a setting can take. Each kind has its own control and option."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from letterloom.text.letters import checked_line


class Choice(NamedTuple):
    """A setting that takes one of a few values. `labels` has the text shown for each."""

    labels: Mapping[Any, str]


class Switch(NamedTuple):
    pass


class Number(NamedTuple):
    least: int
    most: int
    unit: str = ""
    least_means: str = ""  # shown in place of the least number


class Typed(NamedTuple):
    """A setting that is typed as text. A `live` one applies at each keystroke, not on Enter."""

    hint: str = ""
    live: bool = True
    parse: Callable[[Any], Any] = checked_line
    show: Callable[[Any], str] = str
    may_repeat: bool = False  # on the command line
    has_paragraphs: bool = False
    may_be_long: bool = False  # one line of text, whose field grows to show it whole


class Special(NamedTuple):
    """A setting with a custom control in the panel. The command line takes it as text."""

    parse: Callable[[Any], Any]
    comes_in_steps: bool = False
    each_is: str = ""  # if the option may be repeated, what one of its values is called


Kind = Choice | Switch | Number | Typed | Special
