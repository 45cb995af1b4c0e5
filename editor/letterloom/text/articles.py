"""The articles that may stand before a listed noun, in each language that has them."""

import re
from collections.abc import Sequence
from functools import lru_cache

# One that ends in an apostrophe is joined to its noun. An underscore stands for a space.
_ARTICLES = {
    "en": "the a an",
    "es": "el la los las un una unos unas",
    "fr": "le la les l' un une des du de_la de_l'",
    "de": "der die das ein eine",
    "it": "il lo la i gli le l' un uno una un'",
    "pt": "o a os as um uma uns umas",
    "nl": "de het een 't",
    "sv": "en ett",
    "da": "en et",
    "no": "en ei et",
    "hu": "a az egy",
    "ro": "un o",
    "eo": "la",
    "fil": "ang",
    "el": "ο η το οι τα ένας μια μία ένα",
}
_FEWEST_TO_TELL = 3


@lru_cache(maxsize=32)
def _article_pattern(language: str) -> re.Pattern[str]:
    articles = _ARTICLES.get(language, "").split()
    one = "|".join(article.replace("'", "['’]").replace("_", " ") for article in articles) or "(?!)"
    # Textbooks write `el/la estudiante`.
    return re.compile(rf"(?:{one})(?: ?/ ?(?:{one}))?(?: |(?<=['’]) ?)(?=\w)", re.IGNORECASE)


def without_article(text: str, language: str) -> str:
    found = _article_pattern(language).match(text)
    return text[found.end() :] if found else text


def languages_by_articles(texts: Sequence[str]) -> list[str]:
    """The languages whose articles begin most of the texts, as German's do in `der Hund`."""
    if "".join(texts[:200]).isalpha():
        return []
    phrases = [
        text for text in texts[:200] if " " in text[:9] or "'" in text[:3] or "’" in text[:3]
    ]
    least = max(_FEWEST_TO_TELL, len(texts[:200]) / 2)
    if len(phrases) < least:
        return []
    counts = {tag: sum(bool(_article_pattern(tag).match(x)) for x in phrases) for tag in _ARTICLES}
    most = max(counts.values())
    return [tag for tag, count in counts.items() if count == most >= least]


def is_article(text: str) -> bool:
    return any(text.lower() in articles.split() for articles in _ARTICLES.values())
