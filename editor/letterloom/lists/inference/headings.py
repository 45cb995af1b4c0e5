"""The names that people give to columns, lists and parts of lists."""

import re
from collections.abc import Sequence

from letterloom.lists.inference.plausibility import count_tokens
from letterloom.text.languages import LANGUAGES

# A lone cell with one of these is surely a heading. The others could as well be a word.
PLAIN_HEADINGS = {"word", "words", "word list", "wordlist", "term", "terms", "vocabulary", "vocab"}
WORD_HEADINGS = PLAIN_HEADINGS | {
    "answer", "answers", "entry", "entries", "keyword", "keywords", "key word", "key words",
    "spelling", "spellings", "spelling word", "spelling words", "vocabulary word",
    "vocabulary words", "headword", "word bank", "solution", "wort", "wörter", "begriff", "mot",
    "mots", "palabra", "palabras", "parola", "parole", "palavra", "palavras", "woord", "woorden",
    "kelime", "слово", "слова", "λέξη", "מילה", "كلمة",
}  # fmt: skip
CLUE_HEADINGS = {
    "clue", "clues", "definition", "definitions", "hint", "hints", "meaning", "meanings",
    "description", "question", "translation", "sentence", "hinweis", "bedeutung", "définition",
    "indice", "pista", "definición", "definizione", "dica", "ipucu", "подсказка", "определение",
    "ορισμός", "רמז",
}  # fmt: skip
KNOWN_HEADINGS = WORD_HEADINGS | CLUE_HEADINGS
# Of a column that says which puzzle a row belongs to. The earlier makes the better title.
TITLE_HEADINGS = (
    "puzzle title", "puzzle name", "list title", "list name", "title", "topic", "theme", "titel",
    "titre", "título", "titolo", "thema", "thème", "tema", "тема", "puzzle", "list", "lesson",
    "week", "unit", "chapter", "puzzle id", "puzzle number", "puzzle no", "puzzle #",
)  # fmt: skip
LANGUAGE_NAMES = {language.name.casefold() for language in LANGUAGES.values()} | {
    "latin", "deutsch", "englisch", "français", "anglais", "español", "inglés", "italiano",
    "inglese", "português", "nederlands", "engels",
}  # fmt: skip

_TITLE_WORDS = re.compile(
    r"\b(words?|list|spellings?|vocabulary|week|unit|lesson)\b", re.IGNORECASE
)
_NUMBERED = re.compile(
    r"(?:\w+ )??(?:week|wk|unit|lesson|list|puzzle|word ?search|chapter|level|set|day|part|page|"
    r"theme|topic|term|module|group|woche|lektion|liste|semaine|leçon|unité|semana|unidad|"
    r"lección|lista|settimana|lezione|les|урок|неделя)\.? ?(?:#|no\.? ?)?"
    r"(?:\d{1,4}[a-z]?|one|two|three|four|five|six|seven|eight|nine|ten)\b",
    re.IGNORECASE,
)
_GENERIC_TITLE = re.compile(
    r"(?:(?:find|circle) )?(?:(?:the|these|hidden|following) )*words?"
    r"(?: ?list| bank| to find| to look for)?",
    re.IGNORECASE,
)
_CONTINUATION = re.compile(
    r"(?:bonus|challenge|extra|extension|review|revision|more|tricky)(?: words?)?", re.IGNORECASE
)


def plain_heading(cell: str) -> str:
    """A heading in a form to compare: `Word_List (English):` and `wordList` give `word list`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", cell[:60])
    return " ".join(re.sub(r"\(.*\)|[*:_.]", " ", spaced.casefold()).split())


def is_header(cells: Sequence[str]) -> bool:
    """Whether a row's cells are names of columns, such as `Word` and `Clue`."""
    names = [plain_heading(cell) for cell in cells if cell]
    has_clue = any(name in CLUE_HEADINGS for name in names)
    has_word = any(name in WORD_HEADINGS for name in names)
    # "Solution: a solid dissolved in a liquid" is a word with its clue.
    unknown = [name for name in names if name not in KNOWN_HEADINGS]
    is_terse = (has_clue and has_word) or all(len(name.split()) < 3 for name in unknown)
    return len(names) > 1 and (has_clue or has_word) and is_terse


def sounds_like_title(text: str) -> bool:
    return " " in text and count_tokens(text) < 10 and bool(_TITLE_WORDS.search(text))


def is_numbered_title(text: str) -> bool:
    """Whether text begins like `Week 5` or `Puzzle 12: Birds`."""
    return bool(_NUMBERED.match(text))


def is_generic_title(title: str) -> bool:
    """Whether a title only announces words and names no topic, as `Words to find` does."""
    return bool(_GENERIC_TITLE.fullmatch(title))


def continues_a_list(title: str) -> bool:
    """Whether a title, such as `Bonus words`, adds to the list above instead of starting one."""
    return is_generic_title(title) or bool(_CONTINUATION.fullmatch(title))
