"""The order of each language's dictionaries, from the ICU library that comes with Qt."""

import re
from collections.abc import Sequence
from functools import cmp_to_key

from letterloom.text.letters import without_punctuation


def dictionary_order(texts: Sequence[str], language: str) -> list[int]:
    """The positions of `texts`, sorted letter by letter, and numbers by their value."""
    from PySide6.QtCore import QCollator, QLocale, Qt  # late: JSON and documents sort nothing

    bare, locale = list(map(without_punctuation, texts)), QLocale(language)
    if locale.language() in (QLocale.Language.Turkish, QLocale.Language.Azerbaijani):
        # The dotless i comes between h and i. As Qt calls it, Windows puts it after i.
        bare = [re.sub("[Iı]", "hzzz", text).replace("İ", "i") for text in bare]
    collator = QCollator(QLocale("en") if locale.language() == QLocale.Language.C else locale)
    collator.setNumericMode(True)
    collator.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    keys = list(map(cmp_to_key(collator.compare), bare))
    return sorted(range(len(texts)), key=keys.__getitem__)
