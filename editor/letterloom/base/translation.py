"""The hook through which all text for people passes.

The editor plugs Qt's translator in here, so that the parts with no Qt are translated too.
"""

import unicodedata
from collections.abc import Callable, Sequence

_translate: Callable[[str], str] = str


def use_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(template: str, /, **values: object) -> str:
    """Translate `template`, which must be a literal, then fill in its `{names}`."""
    return _translate(template).format(**values)


def phrase(text: str) -> str:
    """Mark a literal for translation and return it unchanged. Show it later with `translated`."""
    return text


def translated(text: str) -> str:
    return _translate(text) if text else ""


def quoted(text: str, most: int = 60) -> str:
    """Text in quotation marks for a message, shortened to `most` characters."""
    shown = text if len(text) <= most else text[: most - 1] + "…"
    # Isolated, or a sentence that begins with a Hebrew word would be set right to left.
    if any(unicodedata.bidirectional(character) in ("R", "AL") for character in shown):
        shown = f"\u2068{shown}\u2069"
    return f"“{shown}”"


def quoted_list(texts: Sequence[str], most: int = 6) -> str:
    """Several texts for a message: “cat”, “dog” and 3 more."""
    shown = ", ".join(map(quoted, texts[:most]))
    if len(texts) <= most:
        return shown
    return tr("{first} and {count} more", first=shown, count=len(texts) - most)


def first_few(texts: Sequence[str], most: int = 5) -> str:
    """Up to `most` texts with commas and no quotation marks: A1, A2, …"""
    return ", ".join([*texts[:most], "…"] if len(texts) > most else texts)
