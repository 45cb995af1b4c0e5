"""The words of one puzzle."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from letterloom.base.limits import MAX_TEXT
from letterloom.base.translation import quoted_list, tr, tr_plural
from letterloom.text.brackets import signs_in
from letterloom.text.letters import Spelling

_BETWEEN_MEANINGS = re.compile(r";|(?<=[.?!]) ")


class Entry(NamedTuple):
    text: str
    clue: str | None = None


class Repeat(NamedTuple):
    """An entry that was merged into an earlier one with the same letters."""

    text: str
    kept: Entry  # the earlier entry, with the clue that it has now
    outcome: Literal["merged", "clue taken", "clues joined", "clue too long", "other signs"]


@dataclass
class WordList:
    entries: list[Entry]
    title: str = ""
    notices: list[str] = field(default_factory=list)
    repeats: list[Repeat] = field(default_factory=list)  # that were merged as it was read
    language: str | None = None  # if it is known, and need not be detected
    has_pictures: bool = False
    is_for_beginners: bool = False
    chapter: str = ""
    note: str = ""
    groups: dict[str, str] = field(default_factory=dict)  # subheadings, by the text of an entry


def merge_repeats(
    entries: Iterable[Entry], spelling: Spelling, taken: Iterable[Entry] = ()
) -> tuple[list[Entry], list[Repeat]]:
    """Keep one entry of those that hide the same letters, and none that is `taken` already.

    The kept entry has the clues of them all. Also returns the repeats.
    """
    kept = {spelling.hidden_letters(entry.text) or entry.text: entry for entry in taken}
    first_new, repeats = len(kept), []
    for entry in entries:
        key = spelling.hidden_letters(entry.text) or entry.text
        if key in kept:
            repeats.append(_merged(kept[key], entry))
            entry = repeats[-1].kept
        kept[key] = entry
    return list(kept.values())[first_new:], repeats


def _merged(first: Entry, repeat: Entry) -> Repeat:
    if _signs(first.text) != _signs(repeat.text):  # the clue for C# is no clue for C++
        return Repeat(repeat.text, first, "other signs")
    if repeat.clue and not first.clue:
        return Repeat(repeat.text, first._replace(clue=repeat.clue), "clue taken")
    known = _meanings(first.clue)
    new = [meaning for key, meaning in _meanings(repeat.clue).items() if key not in known]
    if not (first.clue and new):
        return Repeat(repeat.text, first, "merged")
    clue = first.clue + (" " if first.clue[-1] in ".?!;" else "; ") + "; ".join(new)
    if len(clue) > MAX_TEXT:
        return Repeat(repeat.text, first, "clue too long")
    return Repeat(repeat.text, first._replace(clue=clue), "clues joined")


def _meanings(clue: str | None) -> dict[str, str]:
    """The parts of a clue, each under a form in which capitals and a last stop do not count."""
    parts = (part.strip() for part in _BETWEEN_MEANINGS.split(clue or ""))
    return {part.casefold().rstrip("."): part for part in parts if part}


def _signs(text: str) -> str:
    return signs_in(Spelling().hidden_part(text))


def merged_notices(repeats: Sequence[Repeat]) -> list[str]:
    """Notices that name the words that were repeated, and say what became of their clues."""

    def having(*outcomes: str) -> list[str]:
        return list(dict.fromkeys(each.text for each in repeats if each.outcome in outcomes))

    notices = []
    if plain := having("merged", "clue taken"):
        notices.append(tr("Repeats were merged: {words}.", words=quoted_list(plain)))
    if joined := having("clues joined"):
        text = tr(
            "Repeated with another meaning: {words}. The word is listed once, and its clue has "
            "every meaning.",
            words=quoted_list(joined),
        )
        notices.append(text)
    if too_long := having("clue too long"):
        text = tr_plural(
            "A further clue for {words} was left out: a clue may have {count:,} character in all.",
            "A further clue for {words} was left out: a clue may have {count:,} characters in all.",
            MAX_TEXT,
            words=quoted_list(too_long),
        )
        notices.append(text)
    if signed := having("other signs"):
        signs = (_signs(x.text) or _signs(x.kept.text) for x in repeats if x.text in signed)
        text = tr(
            "Left out: {words}. The grid has no place for {signs}, and another word has the same "
            "letters. Spell the signs out to keep both.",
            words=quoted_list(signed),
            signs=quoted_list(list(dict.fromkeys("".join(signs)))),
        )
        notices.append(text)
    return notices
