"""Each language's script and alphabet, and detecting the language of a word list."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from letterloom.base.errors import user_error
from letterloom.base.translation import phrase_in, quoted, tr_in, translated
from letterloom.text.articles import languages_by_articles

UNKNOWN = "und"
_A_TO_Z = "abcdefghijklmnopqrstuvwxyz"


class Language(NamedTuple):
    name: str  # in English; `language_name` gives it for people
    script: str
    alphabet: str = ""  # the letters in their own right, in dictionary order
    accented: str = ""  # further letters, which count as variants of those


# Where several fit a list equally well, the earliest is taken.
LANGUAGES = {
    "en": Language(phrase_in("language", "English"), "LATIN", _A_TO_Z),
    "es": Language(
        phrase_in("language", "Spanish"), "LATIN", "abcdefghijklmnñopqrstuvwxyz", "áéíóúü"
    ),
    "fr": Language(phrase_in("language", "French"), "LATIN", _A_TO_Z, "àâæçéèêëîïôœùûüÿ"),
    "de": Language(phrase_in("language", "German"), "LATIN", _A_TO_Z, "äöüß"),
    "it": Language(phrase_in("language", "Italian"), "LATIN", _A_TO_Z, "àèéìòù"),
    "pt": Language(phrase_in("language", "Portuguese"), "LATIN", _A_TO_Z, "áàâãçéêíóôõú"),
    "nl": Language(phrase_in("language", "Dutch"), "LATIN", _A_TO_Z, "éèëïöü"),
    "sv": Language(phrase_in("language", "Swedish"), "LATIN", _A_TO_Z + "åäö", "é"),
    "fi": Language(phrase_in("language", "Finnish"), "LATIN", _A_TO_Z + "åäö", "šž"),
    "da": Language(phrase_in("language", "Danish"), "LATIN", _A_TO_Z + "æøå", "é"),
    "no": Language(phrase_in("language", "Norwegian"), "LATIN", _A_TO_Z + "æøå", "éòô"),
    "tr": Language(
        phrase_in("language", "Turkish"), "LATIN", "abcçdefgğhıijklmnoöprsştuüvyz", "âîû"
    ),
    "pl": Language(phrase_in("language", "Polish"), "LATIN", "aąbcćdeęfghijklłmnńoóprsśtuwyzźż"),
    "cs": Language(
        phrase_in("language", "Czech"), "LATIN", "abcčdefghijklmnopqrřsštuvwxyzž", "áďéěíňóťúůý"
    ),
    "hu": Language(
        phrase_in("language", "Hungarian"), "LATIN", "abcdefghijklmnoöpqrstuüvwxyz", "áéíóőúű"
    ),
    "ro": Language(
        phrase_in("language", "Romanian"), "LATIN", "aăâbcdefghiîjklmnopqrsștțuvwxyz", "şţ"
    ),
    "eo": Language(phrase_in("language", "Esperanto"), "LATIN", "abcĉdefgĝhĥijĵklmnoprsŝtuŭvz"),
    "lt": Language(
        phrase_in("language", "Lithuanian"), "LATIN", "aąbcčdeęėfghiįyjklmnoprsštuųūvzž"
    ),
    "lv": Language(phrase_in("language", "Latvian"), "LATIN", "aābcčdeēfgģhiījkķlļmnņoprsštuūvzž"),
    "vi": Language(
        phrase_in("language", "Vietnamese"),
        "LATIN",
        "aăâbcdđeêghiklmnoôơpqrstuưvxy",
        "àáãèéìíòóõùúýĩũ" + "".join(map(chr, range(0x1EA1, 0x1EFA, 2))),
    ),
    "fil": Language(phrase_in("language", "Filipino"), "LATIN", "abcdefghijklmnñopqrstuvwxyz"),
    "cy": Language(phrase_in("language", "Welsh"), "LATIN", "abcdefghijlmnoprstuwy", "âêîôûŵŷáëïö"),
    "hr": Language(phrase_in("language", "Croatian"), "LATIN", "abcčćdđefghijklmnoprsštuvzž"),
    "sk": Language(
        phrase_in("language", "Slovak"), "LATIN", "aäbcčdefghijklmnoôpqrsštuvwxyzž", "áďéíĺľňóŕťúý"
    ),
    "el": Language(
        phrase_in("language", "Greek"), "GREEK", "αβγδεζηθικλμνξοπρστυφχψω", "άέήίόύώϊϋΐΰς"
    ),
    "ru": Language(
        phrase_in("language", "Russian"), "CYRILLIC", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
    ),
    "uk": Language(
        phrase_in("language", "Ukrainian"), "CYRILLIC", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"
    ),
    "bg": Language(
        phrase_in("language", "Bulgarian"), "CYRILLIC", "абвгдежзийклмнопрстуфхцчшщъьюя"
    ),
    "sr": Language(phrase_in("language", "Serbian"), "CYRILLIC", "абвгдђежзијклљмнњопрстћуфхцчџш"),
    "he": Language(phrase_in("language", "Hebrew"), "HEBREW", "אבגדהוזחטיכלמנסעפצקרשת", "ךםןףץ"),
    "ar": Language(
        phrase_in("language", "Arabic"), "ARABIC", "ابتثجحخدذرزسشصضطظعغفقكلمنهوي", "ءآأؤإئةى"
    ),
    "fa": Language(
        phrase_in("language", "Persian"), "ARABIC", "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی", "ءآأؤئ"
    ),
    "hi": Language(phrase_in("language", "Hindi"), "DEVANAGARI"),
    "th": Language(phrase_in("language", "Thai"), "THAI"),
    "ja": Language(
        phrase_in("language", "Japanese"),
        "HIRAGANA",
        "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん",
    ),
    "ko": Language(phrase_in("language", "Korean"), "HANGUL"),
    "zh": Language(phrase_in("language", "Chinese"), "HAN"),
}
# These are detected only where no other language fits as well. A French list would otherwise be
# taken for Welsh too, and its filler would lose the letters that Welsh lacks.
ADDED_LATER = ("cy", "hr", "sk")
# A character that several scripts share, such as the Japanese ー, belongs to the earliest.
_SCRIPTS = """LATIN GREEK CYRILLIC HAN KATAKANA HIRAGANA HANGUL ARABIC HEBREW DEVANAGARI THAI TAMIL
    ADLAM ARMENIAN BALINESE BENGALI BOPOMOFO CHEROKEE COPTIC ETHIOPIC GEORGIAN GLAGOLITIC GOTHIC
    GUJARATI GURMUKHI JAVANESE KANNADA KHMER LAO MALAYALAM MONGOLIAN MYANMAR NKO OGHAM ORIYA RUNIC
    SINHALA SUNDANESE SYRIAC TAGALOG TELUGU THAANA TIBETAN TIFINAGH VAI YI""".split()  # noqa: SIM905
_ALIASES = {"nb": "no", "nn": "no", "iw": "he", "tl": "fil"}
_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{1,8})*")
# Below this share of accented words, they are taken for loans such as "café".
_LEAST_ACCENTED_SHARE = 0.15


@lru_cache(maxsize=64)
def primary_tag(tag: str) -> str:
    """The language in a BCP 47 tag: `pt` for `pt-BR`."""
    tidy = tag.lower().replace("_", "-")
    if not _TAG.fullmatch(tidy):
        raise user_error(
            "{tag} is not a language tag. Use one such as en, de or pt-BR.", tag=quoted(tag)
        )
    primary = tidy.partition("-")[0]
    return _ALIASES.get(primary, primary)


def language_of(tag: str) -> Language:
    """The language for a tag such as `pt-BR`. An unknown one has no script or alphabet."""
    return LANGUAGES.get(primary_tag(tag)) or Language(tag, "")


def language_name(tag: str) -> str:
    """What the interface calls a language. One that is not listed is called by its tag."""
    if tag == UNKNOWN:
        return tr_in("language", "unknown")
    known = LANGUAGES.get(primary_tag(tag))
    return translated(known.name) if known else tag


def language_names(tags: Iterable[str] = LANGUAGES) -> dict[str, str]:
    """The names of these languages by their tags, in the order of the names."""
    names = {tag: language_name(tag) for tag in tags}
    # Decomposed, so that “Árabe” sorts with the other names in A.
    order = sorted(names, key=lambda tag: unicodedata.normalize("NFD", names[tag]))
    return {tag: names[tag] for tag in order}


@lru_cache(maxsize=4096)
def script_of(letter: str) -> str:
    """A letter's Unicode script, such as LATIN or THAI. 0 to 9 are DIGIT, and the rest OTHER."""
    first = letter[0]
    if first < "\u0250":  # where the Latin blocks end
        return "LATIN" if first.isalpha() else "DIGIT" if first.isdecimal() else "OTHER"
    import regex  # slow to load, and most Latin text never needs it

    return next((x for x in _SCRIPTS if regex.match(rf"\p{{scx={x}}}", first)), "OTHER")


def is_right_to_left(text: str) -> bool:
    """Whether most of the letters in `text` are written from right to left."""
    if text.isascii():
        return False
    kinds = Counter(map(unicodedata.bidirectional, text))
    return kinds["R"] + kinds["AL"] > kinds["L"]


def runs_right_to_left(line: str, otherwise: bool) -> bool:
    """Whether a line is set right to left. Gives `otherwise` for a line with no letters."""
    return is_right_to_left(line) if any(map(str.isalpha, line)) else otherwise


def detect_language(texts: Sequence[str]) -> str:
    return candidate_languages(texts)[0]


def candidate_languages(texts: Sequence[str]) -> tuple[str, ...]:
    """The tags of the languages that best fit the texts' letters and articles, likeliest first."""
    by_letters, by_articles = _languages_by_letters(texts), languages_by_articles(texts)
    if by_articles and by_letters == ("en",) and "en" not in by_articles:
        foreign = set(filter(str.isalpha, "".join(texts).lower()))
        known = (LANGUAGES[tag].alphabet + LANGUAGES[tag].accented + _A_TO_Z for tag in by_articles)
        return tuple(compress(by_articles, map(foreign.issubset, known))) or by_letters
    return tuple(tag for tag in by_letters if tag in by_articles) or by_letters


def _languages_by_letters(texts: Sequence[str]) -> tuple[str, ...]:
    if "".join(texts).isascii():
        return ("en",)
    words = [text.replace("İ", "ı").lower() for text in texts]
    letters = Counter(filter(str.isalpha, "".join(words)))
    scripts: Counter[str] = Counter()
    for letter, count in letters.items():
        scripts[script_of(letter)] += count
    if not scripts:
        return ("en",)
    script = scripts.most_common(1)[0][0]
    if script in ("HAN", "KATAKANA") and scripts["HIRAGANA"] + scripts["KATAKANA"]:
        return ("ja",)
    non_ascii = {
        letter for letter in letters if script_of(letter) == script and not letter.isascii()
    }
    if script == "LATIN":
        accented = sum(not non_ascii.isdisjoint(word) for word in words)
        has_dotless_i = any("ı" in text for text in texts)
        is_rare = accented < max(2, _LEAST_ACCENTED_SHARE * len(words)) or non_ascii == {"é"}
        if is_rare and not has_dotless_i and "ß" not in non_ascii:
            return ("en",)
    fits = {
        tag: len(non_ascii.intersection(language.alphabet + language.accented))
        for tag, language in LANGUAGES.items()
        if language.script == script
    }
    most = max(fits.values(), default=0)
    # A mixed list must not get Turkish capitals for the sake of one or two names.
    if script == "LATIN" and most < 0.8 * len(non_ascii):
        return ("en",)
    best = tuple(tag for tag, fit in fits.items() if fit == most)
    return tuple(tag for tag in best if tag not in ADDED_LATER) or best or (UNKNOWN,)
