"""The names that people give to columns, lists and parts of lists."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from letterloom.lists.choices import Mark
from letterloom.lists.inference.plausibility import count_tokens
from letterloom.text.languages import LANGUAGES

# A lone cell with one of these is surely a heading. The others could as well be a word.
PLAIN_HEADINGS = ("word", "words", "word list", "wordlist", "term", "terms", "vocabulary", "vocab")
# What a column or a key holds, by its name without accents. The earlier name is the better.
_NAMES = {
    "word": f"{', '.join(PLAIN_HEADINGS)}, answer, answers, entry, entries, keyword, keywords, "
    "key word, key words, spelling, spellings, spelling word, spelling words, vocabulary word, "
    "vocabulary words, headword, word bank, solution, wort, worter, begriff, vokabel, mot, mots, "
    "palabra, palabras, parola, parole, palavra, palavras, woord, woorden, kelime, слово, слова, "
    "λεξη, מילה, كلمة, الكلمة, الكلمات, 单词, 單字, 単語, 단어, "
    "expression, lemma, front, phrase, text",
    "clue": "clue, clues, definition, definitions, def, hint, hints, meaning, meanings, gloss, "
    "translation, description, question, back, hinweis, bedeutung, ubersetzung, indice, "
    "traduction, pista, definicion, traduccion, significado, definizione, dica, ipucu, подсказка, "
    "определение, перевод, ορισμος, רמז, تلميح, التلميح, المعنى, "
    "释义, 意味, 뜻, sentence, example",
    "title": "book title, puzzle title, puzzle name, list title, list name, title, topic, theme, "
    "titel, titre, titulo, titolo, thema, tema, тема, العنوان, puzzle, list, lesson, week, unit, "
    "chapter, puzzle id, puzzle number, puzzle no, puzzle #",
    "name": "name, label, category, categoria, categorie, kategorie, nom, nombre, nome",
    "list": "puzzles, pages, lists, items, data, cards",
    "other": "id, no, #, pos, type, part of speech, gender, level, difficulty, tags, note, notes, "
    "pronunciation, phonetic, ipa, pinyin, romaji, reading, image, audio",
    "language": ", ".join(f"{tag}, {each.name.casefold()}" for tag, each in LANGUAGES.items())
    + ", latin, deutsch, englisch, franzosisch, spanisch, francais, anglais, allemand, espagnol, "
    "espanol, ingles, aleman, frances, italiano, inglese, portugues, nederlands, engels, polski, "
    "русскии, англиискии, 中文, 英文, 日本語, 英語",
}
# Beside a column of titles, these say something about each list and not about each word.
_ABOUT_A_LIST: dict[Mark, str] = {
    "chapter": "chapter, chapter title, chapter name, section, kapitel, chapitre, capitulo, "
    "capitolo, hoofdstuk, rozdział, глава, الفصل",
    "note": "note, notes, puzzle note, fun fact, fun facts, fact, did you know?, introduction, "
    "intro, einleitung, introduccion, introduzione, introducao, nota, anmerkung, ملاحظة",
}
_ROLES = {name: role for role, names in reversed(_NAMES.items()) for name in names.split(", ")}
_RANKS = {name: rank for rank, name in enumerate(", ".join(_NAMES.values()).split(", "))}

_TITLE_WORDS = re.compile(r"(?i)\b(words?|list|spellings?|vocabulary|week|unit|lesson)\b")
NUMBERED_TITLE = (
    r"(?i:(?:\w+ )??(?:week|wk|unit|lesson|list|puzzle|word ?search|chapter|level|set|day|part|page"
    r"|theme|topic|term|module|group|woche|lektion|liste|semaine|leçon|unité|semana|unidad|"
    r"lección|lista|settimana|lezione|les|урок|неделя)\.? ?(?:#|no\.? ?)?"
    r"(?:\d{1,4}[a-z]?|one|two|three|four|five|six|seven|eight|nine|ten)\b)"
)
GENERIC_TITLE = (
    r"(?i:(?:(?:find|circle) )?(?:(?:the|these|hidden|following) )*words?"
    r"(?: ?list| bank| to find| to look for)?)"
)
_MORE = r"(?i:(?:bonus|challenge|extra|extension|review|revision|more|tricky)(?: words?)?)"
is_numbered_title = re.compile(NUMBERED_TITLE).match  # as `Puzzle 12: Birds` is
is_generic_title = re.compile(GENERIC_TITLE).fullmatch  # which names no topic, as `Words to find`
continues_a_list = re.compile(f"{GENERIC_TITLE}|{_MORE}").fullmatch  # as `Bonus words` does


def plain_heading(cell: str) -> str:
    """A heading in a form to compare: `Word_List (English):` and `wordList` give `word list`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", cell[:60])
    return " ".join(re.sub(r"\(.*\)|[*:_.]", " ", spaced.casefold()).split())


@lru_cache(maxsize=1024)
def _known_name(cell: str) -> str:
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", plain_heading(cell)))
    return re.sub(r"^(word|term|answer) ?\d+$", "entry", unicodedata.normalize("NFC", bare))


def role_of(cell: str) -> str:
    """What a column with this heading holds, such as "word" or "clue". Empty if it is not known."""
    return _ROLES.get(_known_name(cell), "")


def role_by_parts(cell: str) -> str:
    """The role of a heading, or else that of one of its parts, as `en` is of `word_en`."""
    parts = set(map(role_of, re.split("[ -]", plain_heading(cell))[:3]))
    return role_of(cell) or next((x for x in ("other", "clue", "language") if x in parts), "")


def mark_about_a_list(cell: str) -> Mark | None:
    name = _known_name(cell)
    return next((mark for mark, x in _ABOUT_A_LIST.items() if name in x.split(", ")), None)


def rank_of(cell: str) -> int:
    """A key that sorts the headings of one role, with the best first."""
    return _RANKS.get(_known_name(cell), len(_RANKS))


def is_header(cells: Sequence[str]) -> bool:
    """Whether a row's cells are names of columns, such as `Word` and `Clue`."""
    names = [cell for cell in cells if cell]
    known = [cell for cell in names if role_of(cell)]
    roles = set(map(role_of, known))
    if len(known) > 1 and (len(roles) > 1 or roles <= {"word", "language"}):
        return 3 * len(known) >= len(names) or {"word", "clue"} <= roles
    # `answer` can be a spelling word, and `Solution` can be followed by its clue.
    is_sure = any(x[0].isupper() or x in (*PLAIN_HEADINGS, "clue", "definition") for x in known)
    is_terse = len(names) > 1 and all(len(name.split()) < 3 for name in names)
    return is_sure and is_terse and role_of(known[0]) in ("word", "clue")


def sounds_like_title(text: str) -> bool:
    return " " in text and count_tokens(text) < 10 and bool(_TITLE_WORDS.search(text))
