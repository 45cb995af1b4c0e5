"""The functions through which all text for people passes, and the gettext catalogues behind them.

Only the editor chooses a language, so the command line stays in English. The first arguments of
`tr`, `tr_plural`, `tr_in`, `phrase` and `phrase_in` must be literals, because
`packaging/catalogues.py` finds the messages by reading the source.
"""

import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache
from gettext import GNUTranslations, NullTranslations
from string import Formatter

from letterloom.base.resources import resource_folder, resource_names

RIGHT_TO_LEFT = ("ar", "he")

_language = "en"
_messages = NullTranslations()


@cache
def catalogue(kind: str, language: str) -> NullTranslations:
    """The catalogue of the "interface", or of the sheets' "wording". English needs none."""
    if language == "en":
        return NullTranslations()
    with (resource_folder(kind) / f"{language}.mo").open("rb") as file:
        return GNUTranslations(file)


def interface_languages() -> tuple[str, ...]:
    return ("en", *resource_names("interface", ".mo"))


def interface_language() -> str:
    return _language


def use_language(language: str) -> None:
    global _language, _messages
    _language, _messages = language, catalogue("interface", language)


def tr(template: str, /, **values: object) -> str:
    """Translate `template`, then fill in its `{names}`."""
    return filled(_messages.gettext(template), values)


def tr_plural(one: str, many: str, count: int, /, **values: object) -> str:
    """Translate a message that depends on `count`, which it can show as `{count}`."""
    return filled(_messages.ngettext(one, many, count), {"count": count, **values})


def tr_in(context: str, template: str, /, **values: object) -> str:
    """Translate a message that has several meanings in English. `context` names this one."""
    return filled(_messages.pgettext(context, template), values)


class _TextInContext(str):
    context: str


def phrase(text: str) -> str:
    """Mark a text for translation and return it unchanged. Show it later with `translated`."""
    return text


def phrase_in(context: str, text: str) -> str:
    """Mark a text for translation, as `phrase` does, in the meaning that `context` names."""
    marked = _TextInContext(text)
    marked.context = context
    return marked


def translated(text: str) -> str:
    if isinstance(text, _TextInContext):
        return _messages.pgettext(text.context, text)
    return _messages.gettext(text) if text else ""


class _LocalNumbers(Formatter):
    """Writes `{limit:,}` and `{rating:.1f}` with the marks of the interface's language."""

    def format_field(self, value: object, format_spec: str) -> str:
        text = format(value, format_spec)
        if not isinstance(value, int | float):
            return text
        thousands = tr_in("between thousands", ",")
        decimals = tr_in("before decimals", ".")
        return text.translate({ord(","): thousands, ord("."): decimals})


def filled(template: str, values: Mapping[str, object]) -> str:
    """A translated `template` with its `{names}` filled in."""
    if _language == "en" or not values:
        return template.format_map(values)
    return _LocalNumbers().vformat(template, (), values)


def quoted(text: str, most: int = 60) -> str:
    """Text in quotation marks for a message, shortened to `most` characters."""
    shown = text if len(text) <= most else text[: most - 1] + "…"
    # Isolated, or a sentence that begins with a word of the other direction would take its own.
    if _language in RIGHT_TO_LEFT or any(
        unicodedata.bidirectional(character) in ("R", "AL") for character in shown
    ):
        shown = f"\u2068{shown}\u2069"
    return tr_in("quotation marks", "“{text}”", text=shown)


def with_commas(texts: Sequence[str]) -> str:
    return tr_in("between the items of a list", ", ").join(texts)


def quoted_list(texts: Sequence[str], most: int = 6) -> str:
    """Several texts for a message: “cat”, “dog” and 3 more."""
    shown = with_commas([*map(quoted, texts[:most])])
    if len(texts) <= most:
        return shown
    return tr_plural(
        "{first} and {count} more", "{first} and {count} more", len(texts) - most, first=shown
    )


def first_few(texts: Sequence[str], most: int = 5) -> str:
    """Up to `most` texts with commas and no quotation marks: A1, A2, …"""
    return with_commas([*texts[:most], "…"] if len(texts) > most else texts)
