"""Turn the bytes of a text file into text, in whatever encoding it was saved."""

import re
from contextlib import suppress

from letterloom.base.errors import LetterloomError
from letterloom.base.translation import quoted, tr

# The encodings that the preview offers.
ENCODINGS = (
    *("utf-8", "utf-16", *(f"windows-{number}" for number in range(1250, 1258))),
    *("cp874", "mac-roman", "cp932", "gb18030", "cp949", "cp950"),
)
_CERTAIN = ("utf-8", "utf-8-sig", "utf-16", "utf-32")  # the last three have a byte order mark
# With the Baltic code page among the guesses, Italian à often turns into ą.
_GUESSED = {*ENCODINGS, *_CERTAIN, "utf-16-le", "utf-16-be"} - {"windows-1257"}
_CONTROL_CODE = re.compile("[\x00-\x08\x0e-\x19\x1b]")


def decode(data: bytes, encoding: str | None = None) -> tuple[str, list[str]]:
    """The text of a file, and a notice if its encoding had to be guessed."""
    name = encoding or _encoding_of(data)
    try:
        text = data.decode(name).rstrip("\0\x1a") if name else None
    except UnicodeError as error:
        raise _refusal(tr("It is damaged, or its encoding is not {name}.", name=name)) from error
    except (LookupError, ValueError) as error:
        raise _refusal(tr("{name} is not a known encoding.", name=quoted(name))) from error
    if text is None or _CONTROL_CODE.search(text):
        raise _refusal(
            tr("It cannot be a word list, because it is not text, or has control codes in it.")
        )
    notice = tr(
        "The encoding was guessed to be {name}. If letters look wrong, choose another.", name=name
    )
    return text, [] if encoding or name in _CERTAIN else [notice]


def _encoding_of(data: bytes) -> str:
    """The likeliest encoding, or "" if the data is not text."""
    # Valid UTF-8 needs no guess, unless zero bytes show that it is UTF-16.
    with suppress(UnicodeError):
        if "\0" not in data.decode("utf-8").rstrip("\0"):
            return "utf-8-sig"
    import chardet  # slow to load

    found = chardet.detect(
        data.rstrip(b"\x1a"),  # the mark with which DOS ends a file
        prefer_superset=True,
        compat_names=False,
        include_encodings=_GUESSED,
        no_match_encoding="cp932",  # chardet often finds no match for a list all in hiragana
    )
    return (found["encoding"] or "").replace("cp125", "windows-125")


def _refusal(cause: str) -> LetterloomError:
    advice = tr(
        "Save it as UTF-8 text, or choose an encoding such as windows-1252 "
        "(--encoding on the command line)."
    )
    return LetterloomError(f"{cause} {advice}")
