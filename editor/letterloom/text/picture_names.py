"""The bundled line pictures, and what each is called in each language."""

import re
from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from letterloom.base.resources import resource_names, resource_text
from letterloom.text.articles import without_article
from letterloom.text.brackets import outside_brackets
from letterloom.text.letters import graphemes

# These words mean other things too. They get their picture only among others of its kind.
_HOMONYMS = {
    "en": "bat mouse seal turkey cricket fly ram bug rock bank wheel seat watch ring pick link "
    "kiss mate sake chestnut olive rose boot web torch football key ticket label gear earth "
    "sponge shower balloon skull pen",
    "fr": "souris avocat pêche glace vague fraise clé lion poisson orange café feuille livre",
    "de": "maus birne bank schloss fliege hahn schlange drache krebs nagel orange eis blatt ball",
    "es": "ratón gato llama mono lima banco vela mango pila naranja café hoja",
    "it": "pesca topo riccio riso",
    "pt": "peru manga rato banco vela macaco laranja folha",
    "nl": "muis bank bij blad",
    "pl": "mysz zamek klucz",
    "ru": "мышь ключ замок лук лист машина",
    "uk": "миша ключ замок місяць листок машина",
    "tr": "fare gül ay el top",
    "he": "ספר עלה כדור",
    "ar": "ورقة",
}
# Their pictures show something else, or too little to name.
_NEVER_SUGGESTED = set("🍳🚧🌁🌀🕳💫💥🃏📎🪧🧉🍶🤳💏💒🏏🪾")
_SELECTORS = re.compile("[\ufe0e\ufe0f]")
_VOWEL_POINTS = re.compile("[\u05b0-\u05bc\u05c1\u05c2\u064b-\u0652]")  # Hebrew and Arabic
_FEWEST_OF_A_KIND = 3


class NamedPicture(NamedTuple):
    """A bundled picture, with its name and search keywords in one language."""

    emoji: str
    name: str
    keywords: tuple[str, ...]


@cache
def picture_groups() -> dict[str, str]:
    """Each emoji that has a picture, and the group that it belongs to."""
    rows = (line.split("\t") for line in resource_text("pictures", "groups.tsv").splitlines())
    return {emoji: group for group, emojis in rows for emoji in emojis}


@cache
def named_pictures(language: str) -> tuple[NamedPicture, ...]:
    """The pictures with their names in `language`. Empty if the language has no names."""
    if language == "groups" or language not in resource_names("pictures", ".tsv"):
        return ()
    lines = resource_text("pictures", f"{language}.tsv").splitlines()
    rows = (f"{line}\t".split("\t") for line in lines)
    return tuple(NamedPicture(row[0], row[1], tuple(row[2].casefold().split("|"))) for row in rows)


@cache
def _emoji_by_name(language: str) -> dict[str, str]:
    """The pictures that are safe to suggest, by their lower-case names."""
    counts = Counter(each.name.casefold() for each in named_pictures(language))
    named = (*named_pictures(language), *named_pictures(f"{language}-everyday"))
    sure = (x for x in named if counts[x.name.casefold()] < 2 and x.emoji not in _NEVER_SUGGESTED)
    return {each.name.casefold(): each.emoji for each in sure}


def is_emoji(letter: str) -> bool:
    """Whether one grapheme is meant as a picture, and not as a sign such as © or ♥."""
    if letter[0] < "\u2190" and "\u20e3" not in letter:
        return False
    import regex  # slow to load

    return bool(
        regex.match(
            r"\p{Emoji_Presentation}|\p{Emoji}\ufe0f|(?=[\U0001f000-\U0001faff])\p{Emoji}", letter
        )
    )


def as_bundled_picture(text: str) -> str:
    """The emoji that `text` consists of, without variation selectors, or "" if it is not one."""
    bare = _SELECTORS.sub("", text.strip())
    is_one = len(graphemes(bare)) == 1 and (bare in picture_groups() or is_emoji(text.strip()))
    return bare if is_one else ""


def typed_emoji(text: str) -> str:
    """The first emoji in `text`, or ""."""
    return "" if text.isascii() else next(filter(is_emoji, graphemes(text)), "")


def plain_name(text: str, language: str) -> str:
    """A word as it is compared with pictures' names: lower case, with no brackets or article."""
    name = without_article(outside_brackets(text).strip(), language).casefold()
    return _VOWEL_POINTS.sub("", name)


def _singular(name: str, language: str) -> str:
    """The singular of an English plural, if a picture has that name. Otherwise `name` itself."""
    if language != "en" or name in _emoji_by_name(language):
        return name
    stems = (name.removesuffix("s"), re.sub("(?<=[xho])es$", "", name), re.sub("ies$", "y", name))
    return next((stem for stem in stems if stem in _emoji_by_name(language)), name)


@lru_cache(maxsize=64)
def suggested_pictures(texts: tuple[str, ...], language: str) -> list[str]:
    """For each text, the emoji with exactly that name, or "". A wrong one is worse than none."""
    names = [_singular(plain_name(text, language), language) for text in texts]
    groups = picture_groups()
    found = [_emoji_by_name(language).get(name, "") for name in names]
    doubtful = _HOMONYMS.get(language, "").split()
    sure = Counter(
        groups.get(x) for x, name in zip(found, names, strict=True) if x and name not in doubtful
    )
    least = max(_FEWEST_OF_A_KIND, len(texts) / 4)
    return [
        as_bundled_picture(typed_emoji(text))
        or (emoji if name not in doubtful or sure[groups.get(emoji)] >= least else "")
        for text, name, emoji in zip(texts, names, found, strict=True)
    ]


def search_pictures(query: str, language: str) -> list[NamedPicture]:
    """The pictures whose names or keywords match, in `language` or English, best match first."""
    wanted, ranked = plain_name(query, language), dict[str, tuple[int, NamedPicture]]()
    for tag in dict.fromkeys((f"{language}-everyday", language, "en-everyday", "en")):
        for each in named_pictures(tag):
            name = each.name.casefold()
            tests = (
                name == wanted,
                wanted in name.split(),
                wanted in each.keywords or wanted.removesuffix("s") in (name, *each.keywords),
                any(word.startswith(wanted) for word in (*name.split(), *each.keywords)),
            )
            if each.emoji == as_bundled_picture(query) or any(tests):
                rank = tests.index(True) if wanted and any(tests) else 0
                ranked.setdefault(each.emoji, (rank, each))
    return [each for _, each in sorted(ranked.values(), key=lambda pair: pair[0])]
