"""The built-in themes and lists for school."""

from letterloom.base.resources import resource_names, resource_text
from letterloom.lists.word_list import Entry, WordList

DEFAULT_COUNT = 15


def theme_names() -> tuple[str, ...]:
    return resource_names("themes", ".txt")


def school_list_names() -> tuple[str, ...]:
    return resource_names("school", ".txt")


def theme(name: str) -> WordList:
    """A built-in theme or school list, by name. The first line of its file is the title."""
    folder = "school" if name in school_list_names() else "themes"
    title, _, words = resource_text(folder, f"{name}.txt").partition("\n")
    entries = [Entry(word) for word in words.splitlines() if word]
    return WordList(entries, title, is_for_beginners=folder == "school")
