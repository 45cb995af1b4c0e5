"""The built-in word lists."""

from letterloom.base.errors import require_choice
from letterloom.base.resources import resource_names, resource_text
from letterloom.base.translation import tr
from letterloom.lists.word_list import Entry, WordList

DEFAULT_COUNT = 15


def theme_names() -> tuple[str, ...]:
    return resource_names("themes", ".txt")


def theme(name: str) -> WordList:
    """A theme's file has its title on the first line, and its words after that."""
    require_choice(tr("theme"), name.lower(), theme_names())
    title, _, words = resource_text("themes", f"{name.lower()}.txt").partition("\n")
    return WordList([Entry(word) for word in words.splitlines() if word], title)
