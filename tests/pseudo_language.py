"""A made-up language, in which "Open" is "[Óþéñ]". Any plain English left over stands out."""

import re
from contextlib import contextmanager
from gettext import NullTranslations
from string import ascii_letters

from PySide6.QtCore import QTranslator
from PySide6.QtWidgets import QApplication

from letterloom.base import translation

GROWTH = 1.35
_ACCENTED = str.maketrans(ascii_letters, "áƀçďéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ")
# Placeholders, and the names that every translation keeps.
_KEPT = re.compile(r"(\{\{|\}\}|\{[^{}]*\}|%\w|Letterloom|MIT)")


def pseudo(text, growth=GROWTH):
    """The text accented, in brackets and longer, with its placeholders and mnemonic intact."""
    parts = _KEPT.split(text)
    wording = "".join(parts[::2])
    if not (letters := len(re.findall("[A-Za-z]", wording))):
        return text
    # Letters are doubled all through the text, so that it wraps as a real language would.
    share, owed = max(0, round(len(wording) * (growth - 1)) - 2) / letters, 0.5

    def lengthened(letter):
        nonlocal owed
        extra, owed = divmod(owed + share, 1)
        return letter[0] + letter[0].lower() * int(extra)

    parts[::2] = [re.sub("[A-Za-z]", lengthened, x).translate(_ACCENTED) for x in parts[::2]]
    return f"[{''.join(parts)}]"


class _OwnMessages(NullTranslations):
    def gettext(self, message):
        return pseudo(message)

    def pgettext(self, context, message):
        return pseudo(message)

    def ngettext(self, one, many, count):
        return pseudo(one if count == 1 else many)


class _QtsMessages(QTranslator):
    """Stands in for Qt's own catalogue, which has the standard buttons and the names of keys."""

    def isEmpty(self):
        return False

    def translate(self, context, text, *_):
        return text.translate(_ACCENTED) if context == "QShortcut" else pseudo(text)


@contextmanager
def pseudo_language():
    before, translator = translation._messages, _QtsMessages()
    translation._messages = _OwnMessages()
    QApplication.installTranslator(translator)
    try:
        yield
    finally:
        QApplication.removeTranslator(translator)
        translation._messages = before
