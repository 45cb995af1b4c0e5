"""Bring the gettext catalogues up to date. Run it after changing a message or a translation.

Each `interface/TAG.po` gets the messages that the source has now, with new ones left empty. Every
`.po` is then compiled to the `.mo` beside it, which is quick to load and is committed too.
"""

import ast
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "editor" / "letterloom"
RESOURCES = ROOT / "resources" / "letterloom_resources"
# The functions that mark a message, and what their first arguments are.
MARKERS = {
    "tr": ("english",),
    "phrase": ("english",),
    "user_error": ("english",),
    "tr_plural": ("english", "plural"),
    "tr_in": ("context", "english"),
    "phrase_in": ("context", "english"),
}


class Message(NamedTuple):
    english: str
    plural: str = ""
    context: str = ""


def messages_in(path: Path) -> Iterator[Message]:
    """The messages that one source file marks for translation, in order."""
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if parts := MARKERS.get(getattr(call.func, "id", "")):
            yield Message(**dict(zip(parts, map(ast.literal_eval, call.args), strict=False)))


def interface_messages() -> list[Message]:
    """Every message once. The command line's own are left out, since it stays in English."""
    paths = (path for path in sorted(SOURCE.rglob("*.py")) if path.parent.name != "cli")
    return list(dict.fromkeys(message for path in paths for message in messages_in(path)))


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(path: Path, messages: list[Message]) -> int:
    """Give a catalogue just these messages, and return how many it has yet to translate."""
    old, new = read(path), Catalog()
    new.mime_headers = old.mime_headers
    for english, plural, context in messages:
        known = old.get(english, context or None)
        is_same = known is not None and known.pluralizable == bool(plural)
        empty = ("",) * old.num_plurals if plural else ""
        text = known.string if known and is_same else empty
        added = new.add((english, plural) if plural else english, text, context=context or None)
        added.flags.clear()
    heading, body = path.read_text("utf-8").split("\n\n")[0].rstrip().encode(), BytesIO()
    write_po(body, new, width=0, omit_header=True)
    path.write_bytes(heading + b"\n\n" + body.getvalue().rstrip() + b"\n")
    return sum(not any(message.string or ()) for message in new if message.id)


def compiled(path: Path) -> bytes:
    catalogue, data = read(path), BytesIO()
    # A fixed date, or every run would change every file.
    catalogue.creation_date = datetime(2000, 1, 1, tzinfo=UTC)
    write_mo(data, catalogue)
    return data.getvalue()


def main() -> None:
    messages = interface_messages()
    for path in sorted(RESOURCES.glob("interface/*.po")):
        if missing := update(path, messages):
            print(f"{path.name} has {missing} messages to translate.")
    for path in RESOURCES.glob("*/*.po"):
        path.with_suffix(".mo").write_bytes(compiled(path))


if __name__ == "__main__":
    main()
