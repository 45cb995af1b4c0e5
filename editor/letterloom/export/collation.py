"""The order of each language's dictionaries, from the ICU library that comes with Qt."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cmp_to_key

from letterloom.text.letters import without_punctuation

_NUMBER = re.compile(r"[0-9]+")


def dictionary_order(texts: Sequence[str], language: str) -> list[int]:
    """The positions of `texts`, sorted letter by letter, and numbers by their value."""
    bare = list(map(without_punctuation, texts))
    # English needs no rules, and text must still come out on a server where Qt cannot load.
    if language != "en" or not "".join(bare).isascii():
        with suppress(ImportError):
            return _collated(bare, language)
    plain = [_NUMBER.sub(lambda number: number[0].zfill(30), text.lower()) for text in bare]
    return sorted(range(len(texts)), key=plain.__getitem__)


def _collated(texts: Sequence[str], language: str) -> list[int]:
    from PySide6.QtCore import QCollator, QLocale, Qt

    locale = QLocale(language)
    if locale.language() in (QLocale.Language.Turkish, QLocale.Language.Azerbaijani):
        # The dotless i comes between h and i. As Qt calls it, Windows puts it after i.
        texts = [re.sub("[Iı]", "hzzz", text).replace("İ", "i") for text in texts]
    collator = QCollator(QLocale("en") if locale.language() == QLocale.Language.C else locale)
    collator.setNumericMode(True)
    collator.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    keys = list(map(cmp_to_key(collator.compare), texts))
    return sorted(range(len(texts)), key=keys.__getitem__)
