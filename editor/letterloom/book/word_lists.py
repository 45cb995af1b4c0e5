"""Every built-in word list by name, with the picture lists in each language of the sheets."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import (
    interface_language,
    quoted,
    tr,
    tr_in,
    translated,
    with_commas,
)
from letterloom.book.phrases import Phrasebook, sheet_languages
from letterloom.lists.searching import Search
from letterloom.lists.topics import (
    SUBJECTS,
    keywords,
    school_list_names,
    theme,
    theme_names,
    topic_names,
)
from letterloom.lists.word_list import Entry, WordList
from letterloom.text.languages import language_names
from letterloom.text.letters import Spelling, can_be_hidden
from letterloom.text.picture_names import named_pictures, suggested_pictures

# Pictures that a young child can name.
PICTURE_LISTS = {
    "animals": "🐕🐈🐄🐖🐎🐐🐇🐘🦒🦓🐒🦊🐻🐸🐢🐍🐟🦉🦆🐧🦋🐌🐜🦀🐙🦈🐬🐊🦔🐅🦢🦜",
    "food": "🍌🍇🍋🍐🍓🍍🍉🍒🍅🥕🥔🧅🥦🥒🍞🥚🍕🍔🍪🍭🥪🥐🍄🥥🥑🍿🧄",
    "things": "🚲🚌🚜🚁🚀✈⛺🏠🚪🛏🪑🔑🔨✂✏🔔🥁🎸🎺🎈👑👓🧦🧤👗🧣☂🕯🪜🧹🥄🧲",
}
_MOST_LETTERS = 10
_MOST_SUGGESTIONS = 4
_NOT_A_PLAIN_WORD = re.compile("[ -]|の顔|字型")  # Japanese has no spaces in "face of a fox"


def picture_list_name(kind: str, language: str) -> str:
    return f"pictures-{kind}" if language == "en" else f"pictures-{kind}-{language}"


class Listing(NamedTuple):
    """A list's place among the others."""

    name: str
    label: str
    headings: tuple[str, ...]  # its group, and any group within that


def listings() -> list[Listing]:
    """Every built-in list, in the order in which they are offered."""

    def titled(heading: str, names: Sequence[str]) -> list[Listing]:
        rows = (Listing(name, theme(name).title, (heading,)) for name in names)
        return sorted(rows, key=lambda row: row.label.removeprefix("The "))

    found = [
        row
        for subject, heading in SUBJECTS.items()
        for row in titled(translated(heading), topic_names(subject))
    ]
    for name in sorted(school_list_names(), key=lambda name: not name.startswith("sight")):
        kind, stage, *_ = name.split("-")
        title = theme(name).title
        if kind == "sight":
            found.append(Listing(name, title, (tr_in("group of word lists", "Sight words"),)))
        else:
            label = tr("Stage {number}: {title}", number=stage, title=title)
            found.append(Listing(name, label, (tr_in("group of word lists", "Phonics"),)))
    labels = tr("Animals"), tr("Food"), tr("Everyday things")
    languages = language_names(sheet_languages())
    for tag in sorted(languages, key=lambda tag: tag != interface_language()):
        headings = tr("With pictures"), languages[tag]
        for kind, label in zip(PICTURE_LISTS, labels, strict=True):
            found.append(Listing(picture_list_name(kind, tag), label, headings))
    return found + titled(tr_in("group of word lists", "Themes"), theme_names())


def rank_built_in(search: Search, listing: Listing) -> int | None:
    """How well a built-in list matches a search, where 0 is best, or None if it does not."""
    about = (listing.name, keywords(listing.name), *listing.headings)
    return search.rank(listing.label, about, built_in_list(listing.name))


def built_in_list(name: str) -> WordList:
    if (name := name.lower()) in (*theme_names(), *school_list_names(), *topic_names()):
        return theme(name)
    for language in sheet_languages():
        for kind in PICTURE_LISTS:
            if name == picture_list_name(kind, language):
                return _picture_list(kind, language)
    raise _unknown_theme(name)


def _unknown_theme(name: str) -> LetterloomError:
    """The error for a name that no list has. It suggests lists of a like name or subject."""
    from difflib import get_close_matches  # imported late, to keep start-up light

    search, rows = Search(name), listings()
    about = [x.name for x in rows if search.matches(f"{x.label} {keywords(x.name)}")]
    alike = get_close_matches(name, [x.name for x in rows], cutoff=0.75)
    likely = list(dict.fromkeys(alike + about if search.terms else []))[:_MOST_SUGGESTIONS]
    parts = (
        tr("{name} is not a known theme.", name=quoted(name)),
        tr("The nearest: {names}.", names=with_commas(likely)) if likely else "",
        tr("Run “letterloom themes” to see them all."),
    )
    return LetterloomError(" ".join(filter(None, parts)))


@cache
def _picture_list(kind: str, language: str) -> WordList:
    """A word list of the pictures of one kind whose name in `language` is one short word."""
    spelling, names = Spelling(language), dict[str, str]()
    for emoji, name, _ in named_pictures(language):
        if emoji in PICTURE_LISTS[kind] and not _NOT_A_PLAIN_WORD.search(name):
            letters = spelling.letters(name)
            if can_be_hidden(letters) and len(letters) <= _MOST_LETTERS:
                names[name] = emoji
    # Keep only the names that suggest the right picture with no other words as context.
    unambiguous = [x for x in names if suggested_pictures((x,), language) == [names[x]]]
    title = Phrasebook({}, language)(kind)
    return WordList(
        list(map(Entry, unambiguous)),
        title,
        language=None if language == "en" else language,
        has_pictures=True,
        is_for_beginners=True,
    )
