"""From bytes to text, in whatever encoding the list was saved."""

import codecs
import re
from collections import Counter
from itertools import pairwise

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import quoted, tr
from letterloom.text.languages import script_of

# Each code page, with the languages written in it: their letters beyond ASCII, commonest first.
# Where two fit a file equally well, the earlier is taken.
CODE_PAGES = {
    "windows-1252": ("éèàêçôîâûùëïœü", "áíóéñúü", "äüöß", "ãçáéíóêõúâô", "åäöé", "æøåé", "àèìòù"),
    "windows-1250": ("łęążóśćńź", "íáěéžřčýšůúňťď", "áéöőüóíúű", "ăîâşţ", "čšžćđ"),
    "windows-1254": ("ıüşçğöâİ",),
    "windows-1257": ("ėšųįžąūčę", "āīēšūņļžķčģ", "õäüöšž"),
    "windows-1251": ("оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъёіїєґ",),
    "windows-1253": ("αοιετσνηυρπκμλςωάίέόδγήχύθφώβξζψϊϋΐΰ",),
    "windows-1255": ("יוהלארתבמשנםעדקחפכסןגטצזךףץ",),
    "windows-1256": ("اليمونرتبةعدسفهكقأحجشطصىخإضزثذغئظءآؤپچژگک",),
    "cp874": ("านรอกเงม่้ยลวดทัีิตสบะปแคหพขจุูชใไำืึ็โ์ผถศซณธษญฟภฝฉฐฮ๊๋",),
    "mac-roman": ("éèàêçôîâûùëïœü", "áíóéñúü", "äüöß"),
}
EAST_ASIAN = ("cp932", "gb18030", "cp949", "cp950")
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_IN_TEXT = re.compile("[\x00-\x08\x0e-\x19\x1b]")
_PUNCTUATION = "‘’“”–—…•·«»¿¡°€£\xa0\xad،؛؟"
_SAMPLE_BYTES = 20_000
_CONVINCING = 0.62


def decode(data: bytes, encoding: str | None = None) -> tuple[str, list[str]]:
    """The text, and a notice if its encoding had to be guessed."""
    certain = encoding or next(
        (name for bom, name in _BYTE_ORDER_MARKS if data.startswith(bom)), ""
    )
    if not certain and b"\0" not in data.rstrip(b"\0") and _is_utf_8(data):
        certain = "utf-8"
    name = certain or _guess(data)
    try:
        text = data.decode(name).rstrip("\0\x1a")
    except UnicodeError as error:
        if not certain:
            raise _not_text() from error
        raise LetterloomError(
            tr("It is damaged, or its encoding is not {name}. Choose another encoding.", name=name)
        ) from error
    except (LookupError, ValueError) as error:
        raise LetterloomError(
            tr("{name} is not a known encoding. Try utf-8 or windows-1252.", name=quoted(name))
        ) from error
    if _NOT_IN_TEXT.search(text):
        raise _not_text()
    notice = tr(
        "The encoding was guessed to be {name}. If letters look wrong, choose another.", name=name
    )
    return text, [] if certain else [notice]


def _not_text() -> LetterloomError:
    return LetterloomError(
        tr("It cannot be a word list, because it is not text, or has control codes in it.")
    )


def _is_utf_8(data: bytes) -> bool:
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # Legacy text almost never looks like UTF-8 by chance, so a mix is a damaged file.
        repaired = data[:_SAMPLE_BYTES].decode("utf-8", "replace")
        bad = repaired.count("\ufffd")
        return sum(not character.isascii() for character in repaired) - bad > 3 * bad
    return True


def _guess(data: bytes) -> str:
    sample = data[:_SAMPLE_BYTES]
    if b"\0" in sample:
        if sample.isascii() and 2 * sample.count(b"\0") < sample.count(b"\n"):
            raise _not_text()  # in UTF-16, every line break has one
        # UTF-16 with no mark: the high bytes are the ones that hardly vary.
        return "utf-16-le" if len(set(sample[1::2])) <= len(set(sample[::2])) else "utf-16-be"
    if _NOT_IN_TEXT.search(sample.decode("latin-1")):
        raise _not_text()
    # A list is too short for the statistics of running text, so its letters are judged instead.
    fits = {name: _fit(sample.decode(name, "replace"), name) for name in CODE_PAGES}
    best = max(fits, key=fits.__getitem__)
    return best if fits[best] >= _CONVINCING else _east_asian(sample) or best


def _fit(text: str, code_page: str) -> float:
    """Up to 1, for text whose letters are those of one language, in words of one script."""
    letters = Counter(
        character if character == "İ" else character.lower()
        for character in text
        if not character.isascii() and character not in _PUNCTUATION
    )
    if not letters:
        return 1
    is_latin = script_of(CODE_PAGES[code_page][0]) == "LATIN"
    # A few accents say little by their frequency, but the letters of a whole alphabet say much.
    slope = 0 if is_latin else 0.6
    known = max(
        sum(
            count * (1 - slope * alphabet.index(letter) / len(alphabet))
            for letter, count in letters.items()
            if letter in alphabet
        )
        for alphabet in CODE_PAGES[code_page]
    )
    odd = 0.0
    for first, second in pairwise(text):
        if first.isalpha() and second.isalpha() and not (first + second).isascii():
            odd += (first.islower() and second.isupper()) or first in "ςךםןףץة"
            if is_latin:
                odd += 0.6 * (not first.isascii() and not second.isascii())
            else:
                odd += first.isascii() != second.isascii()
    return (known - odd) / letters.total()


def _east_asian(sample: bytes) -> str | None:
    from charset_normalizer import from_bytes

    whole_lines = sample[: sample.rfind(b"\n") + 1] if len(sample) == _SAMPLE_BYTES else sample
    match = from_bytes(whole_lines, cp_isolation=list(EAST_ASIAN)).best()
    return match.encoding if match else None
