"""Text in brackets is printed, and is not hidden in the grid."""

import re

BRACKETED = r"\([^()]*\)|\[[^\[\]]*\]|（[^（）]*）|【[^【】]*】"
_BRACKETED = re.compile(BRACKETED)


def outside_brackets(text: str) -> str:
    """`text` with every bracketed part removed. The result may be empty."""
    while not text.isalnum() and _BRACKETED.search(text):  # brackets may nest
        text = _BRACKETED.sub("", text).strip()
    return text
