"""Bullets, numbering and quotation marks: what stands around a word without being part of it."""

import re
from collections.abc import Sequence

_BULLET = re.compile(r"(?:[•◦▪▫■□●○‣⁃·☐☑☒✓✔➢➤►▶→\uf0a7\uf0b7]\s*|[-*+–—>]\s+)+(?:\[[ xX]?\]\s*)?")
_DASH_BULLET = re.compile(r"[-*–—](?=\w)")
_NUMBER = re.compile(r"[(#]?\d{1,4}(?:[.)]{1,2}(?!\d)|\s*[:–—-]\s)\s*")
_LETTER = re.compile(r"\(?(?:[A-Za-z]|[ivxIVX]{1,5})[.)]\s+")
_BARE_NUMBER = re.compile(r"#?(\d{1,4})\s+")
_QUOTES = {'"': '"', "“": "”", "„": "“", "«": "»", "'": "'"}


def without_markers(lines: Sequence[str]) -> list[str]:
    """A marker that could belong to a word (`7 dwarfs`, `E. coli`) goes only if it is a pattern."""
    lines = [_without(_BULLET, line) for line in lines]
    for pattern in (_DASH_BULLET, _LETTER):
        marks = [match[0] for line in lines if (match := pattern.match(line))]
        is_sequence = pattern is _DASH_BULLET or len(set(marks)) == len(marks)
        if len(marks) > max(1, 0.7 * len(lines)) and is_sequence:
            lines = [_without(pattern, line) for line in lines]
    numbers = [_number_of(line) for line in lines]
    stripped = []
    for index, line in enumerate(lines):
        number = numbers[index]
        follows = index > 0 and number is not None and numbers[index - 1] == number - 1
        leads = number is not None and numbers[index + 1 : index + 2] == [number + 1]
        bare = _without(_NUMBER, line)
        if bare == line and (follows or leads):
            bare = _without(_BARE_NUMBER, line)
        stripped.append(_unquoted(bare))
    return stripped


def _without(pattern: re.Pattern[str], line: str) -> str:
    match = pattern.match(line)
    return (line[match.end() :] or line) if match else line


def _number_of(line: str) -> int | None:
    match = _NUMBER.match(line) or _BARE_NUMBER.match(line)
    return int(re.sub(r"\D", "", match[0])) if match else None


def _unquoted(text: str) -> str:
    is_quoted = len(text) > 2 and _QUOTES.get(text[0]) == text[-1] and text[0] not in text[1:-1]
    return text[1:-1].strip() or text if is_quoted else text
