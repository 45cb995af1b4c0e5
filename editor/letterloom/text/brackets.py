"""Text in brackets is printed, and is not hidden in the grid."""

import re

BRACKETED = r"\([^()]*\)|\[[^\[\]]*\]|（[^（）]*）|【[^【】]*】"
_BRACKETED = re.compile(BRACKETED)


def outside_brackets(text: str) -> str:
    """It is empty if the whole text is in brackets."""
    while not text.isalnum() and _BRACKETED.search(text):  # brackets may nest
        text = _BRACKETED.sub("", text).strip()
    return text
