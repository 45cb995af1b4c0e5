"""Read a list of pupils, and the description of a level."""

import re
from dataclasses import replace
from typing import Any, cast, get_args

from letterloom.base.errors import require_choice, require_range, user_error
from letterloom.base.limits import MAX_PUZZLES, MAX_WORDS, check_puzzle_count
from letterloom.base.translation import quoted, tr
from letterloom.book.book import LevelName
from letterloom.book.class_sets.levels import Level
from letterloom.book.look import BankContent
from letterloom.book.settings.parsing import parse_preset_or_directions
from letterloom.text.letters import checked_line

LEVELS: tuple[LevelName, ...] = ("easy", "medium", "hard")
_LEVEL_PARTS = ("sheets", "words", "directions", "bank", "first-letters")
_NUMBERING = re.compile(r"^\s*(?:\d{1,4}(?:[.)]\s*|\t)|[-•*]\s+)")
_LEVEL_AFTER = re.compile(rf"[,;\t]\s*({'|'.join(LEVELS)})\s*$", re.IGNORECASE)
_HEADING = re.compile("(names?|pupils?|students?|first name( last name)?)([,; ]+level)?:?")


def read_pupils(text: str) -> list[tuple[str, LevelName]]:
    """Read a name from each line, with a level if one follows a comma or tab. Repeats stay."""
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) == 1 and len(re.findall("[,;]", lines[0])) > 1:
        lines = re.split("[,;]", lines[0])
    check_puzzle_count(len(lines))
    pupils = []
    for line in lines:
        level = _LEVEL_AFTER.search(line[-200:])
        name = checked_line(_NUMBERING.sub("", line[: -len(level[0])] if level else line))
        pupils.append((name.strip('"').strip(), cast(LevelName, level[1].lower() if level else "")))
    if len(pupils) > 1 and _HEADING.fullmatch(pupils[0][0].casefold()):
        del pupils[0]
    return [pupil for pupil in pupils if pupil[0]]


def parse_level(given: str, sheets: int) -> Level:
    """Read a level such as `easy words=10 directions=E,S`. `sheets` is its default count."""
    name, *parts = given.lower().split() or [""]
    require_choice(tr("level"), name, LEVELS)
    level = Level(name=cast(LevelName, name), sheets=sheets)
    for part in parts:
        key, _, value = part.partition("=")
        require_choice(tr("part of a level"), key, _LEVEL_PARTS)
        change: dict[str, Any] = {"marks_first_letters": True}
        if key in ("sheets", "words"):
            if not re.fullmatch("[0-9]{1,9}", value):
                raise user_error("{part} needs a number.", part=quoted(part))
            most = MAX_PUZZLES if key == "sheets" else MAX_WORDS
            require_range(tr("number of {what}", what=key), int(value), 1, most)
            change = {key: int(value)}
        elif key == "bank":
            require_choice(tr("bank"), value, get_args(BankContent))
            change = {key: value}
        elif key == "directions":
            change = {key: parse_preset_or_directions(value)}
        elif value:
            raise user_error("first-letters takes no value. Leave it out to switch it off.")
        level = replace(level, **change)
    return level
