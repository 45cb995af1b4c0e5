"""Languages by name."""

from functools import cache

from babel import Locale


@cache
def language_name(tag: str) -> str:
    """As the interface calls it, in English."""
    return str(Locale("en").languages.get(tag, tag))
