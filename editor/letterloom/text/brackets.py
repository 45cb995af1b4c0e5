"""Text in brackets is printed, and is not hidden in the grid."""

import re

BRACKETED = r"\([^()]*\)|\[[^\[\]]*\]|（[^（）]*）|【[^【】]*】"
_BRACKETED = re.compile(BRACKETED)


def outside_brackets(text: str) -> str:
    """`text` without what is in brackets, which may leave nothing."""
    while not text.isalnum() and _BRACKETED.search(text):  # brackets may nest
        text = _BRACKETED.sub("", text).strip()
    return text
