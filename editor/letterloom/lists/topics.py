"""The built-in lists that are kept as files: themes, lists for early readers, and topics.

A file's first line is its title. Each other line is a word, a `word: clue` or a `#` comment.
"""

from letterloom.base.resources import resource_names, resource_text
from letterloom.base.translation import phrase, phrase_in
from letterloom.lists.word_list import Entry, WordList

DEFAULT_COUNT = 15
# The folders of topics, whose words have clues, and their headings.
SUBJECTS = {
    "seasons": phrase("Seasons and the school year"),
    "holidays": phrase("Holidays and festivals"),
    "science": phrase("Science"),
    "history": phrase_in("school subject", "History"),
    "geography": phrase("Geography"),
}
_KEYWORDS = "# Keywords: "


def theme_names() -> tuple[str, ...]:
    return resource_names("themes", ".txt")


def school_list_names() -> tuple[str, ...]:
    return resource_names("school", ".txt")


def topic_names(*subjects: str) -> tuple[str, ...]:
    """The names of the topics in these subjects, or in all of them if none is given."""
    folders = (f"topics/{subject}" for subject in subjects or SUBJECTS)
    return tuple(name for folder in folders for name in resource_names(folder, ".txt"))


def theme(name: str) -> WordList:
    """A built-in theme, school list or topic, by name."""
    title, *lines = _lines_of(name)
    rows = (line.partition(": ") for line in lines if line and not line.startswith("#"))
    entries = [Entry(word, clue or None) for word, _, clue in rows]
    return WordList(entries, title, is_for_beginners=name in school_list_names())


def keywords(name: str) -> str:
    """Other names that a topic may be looked for under, such as "fall" for Autumn."""
    lines = _lines_of(name) if name in topic_names() else []
    return " ".join(x.removeprefix(_KEYWORDS) for x in lines if x.startswith(_KEYWORDS))


def _lines_of(name: str) -> list[str]:
    folders = ("themes", "school", *(f"topics/{subject}" for subject in SUBJECTS))
    folder = next(folder for folder in folders if name in resource_names(folder, ".txt"))
    return resource_text(folder, f"{name}.txt").splitlines()
