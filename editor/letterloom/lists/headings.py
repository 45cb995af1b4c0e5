"""Tell titles, headings and clues from words."""

import re
from collections.abc import Sequence
from itertools import pairwise

from letterloom.lists.markers import without_markers

Row = list[str]

# A lone cell with one of these is surely a heading. The others could as well be a word.
PLAIN_HEADINGS = {"word", "words", "word list", "wordlist", "term", "terms", "vocabulary", "vocab"}
WORD_HEADINGS = PLAIN_HEADINGS | {
    "answer", "answers", "entry", "keyword", "key word", "spelling", "spellings", "spelling word",
    "spelling words", "vocabulary word", "vocabulary words", "solution", "wort", "wörter",
    "begriff", "mot", "mots", "palabra", "palabras", "parola", "palavra", "woord", "kelime",
    "слово", "λέξη", "מילה", "كلمة",
}  # fmt: skip
CLUE_HEADINGS = {
    "clue", "clues", "definition", "definitions", "hint", "hints", "meaning", "meanings",
    "description", "question", "translation", "hinweis", "bedeutung", "définition", "indice",
    "pista", "definición", "definizione", "dica", "ipucu", "подсказка", "определение", "ορισμός",
    "רמז",
}  # fmt: skip
_TITLE_WORDS = re.compile(
    r"\b(words?|list|spellings?|vocabulary|week|unit|lesson)\b", re.IGNORECASE
)


def as_title(text: str) -> str:
    return re.sub(r"^(#+ |title: )", "", text, flags=re.IGNORECASE).rstrip(":： ")


def looks_like_clues(cells: Sequence[str]) -> bool:
    """Clues are phrases, where words are mostly one token or two."""
    lengths = [len(cell.split()) for cell in cells if cell]
    return bool(lengths) and sum(lengths) / len(lengths) >= 2.3


def is_header(row: Row) -> bool:
    names = [heading_key(cell) for cell in row]
    has_clue = any(name in CLUE_HEADINGS for name in names)
    has_word = any(name in WORD_HEADINGS for name in names)
    # "Solution: a solid dissolved in a liquid" is a word with its clue.
    unknown = [name for name in names if name not in WORD_HEADINGS | CLUE_HEADINGS]
    is_terse = (has_clue and has_word) or all(len(name.split()) < 3 for name in unknown)
    return count_filled(row) > 1 and (has_clue or has_word) and is_terse


def heading_key(cell: str) -> str:
    return re.sub(r"\(.*\)|[*:_]", " ", cell[:60].casefold()).strip()


def count_filled(row: Row) -> int:
    return sum(map(bool, row))


def sounds_like_title(text: str) -> bool:
    return " " in text and bool(_TITLE_WORDS.search(text))


def is_titled(cells: list[str]) -> bool:
    """Whether the first of a column of cells is its title. Empty cells set one apart."""
    first, body = cells[0], [cell for cell in cells[1:] if cell]
    if not body:
        return False
    if as_title(first) != first:
        return True
    bare = without_markers(body)
    is_list_marked = all(plain != marked for plain, marked in zip(bare, body, strict=True))
    if len(body) > 1 and is_list_marked and without_markers([first, *body])[0] == first:
        return True
    tokens = len(first.split())
    longer = tokens > max(len(text.split()) for text in bare)
    if sounds_like_title(first) and (longer or not cells[1] or first[0].isupper()):
        return True
    gaps = sum(not cell and bool(before) for before, cell in pairwise(cells))
    set_apart = not cells[1] and len(body) > 1 and gaps <= max(1, len(body) // 4)
    stands_out = first[0].isupper() and not any(text[0].isupper() for text in bare[:3])
    return set_apart and (longer or stands_out or (tokens > 1 and first[0].isupper()))
